//! The controls beside the board: the moves, the tools and the verdict.

use super::{Analyse, ChessView, Command, command::Choice, end_early, is_offered_draw, online_side, verdict};
use crate::{
    app::{
        board,
        dialog::Dialog,
        frame::{Frame, Presses},
        game::{ActiveGame, PanelArea, Role, SharedControls},
        kit::{self, Button, Cut, GAP, TOUCH, Text, Verdict, icon},
        settings::ActiveOptions,
        stack,
        theme::Themed,
    },
    games::chess::{
        GAME, Options,
        rules::Match,
        view::{moves, opening_name, opponents::Picker, typed_move},
    },
    play::{Rules, Session},
    store::CachedStore,
};
use bevy::prelude::{Commands, NonSend, Res, ResMut};
use bevy_egui::egui::{Rect, Ui, vec2};
use shakmaty::{Chess, Position};

const STATUS: f32 = 28.0;
const OPENING: f32 = 18.0;
const MIN_MOVES: f32 = 24.0;
/// With less height than this, the choice of an opponent takes the place of the status too.
const MIN_PICKER: f32 = 58.0;
/// With this height, Play again has a row of its own.
const ROOMY_VERDICT: f32 = 204.0;
/// The most height that the moves take on a stacked screen.
const STACKED_MOVES: f32 = 150.0;

pub fn draw(
    active: Res<ActiveGame<Match>>,
    role: Res<Role>,
    view: Res<ChessView>,
    frame: Res<Frame>,
    panel: Res<PanelArea>,
    options: Res<ActiveOptions<Options>>,
    store: NonSend<CachedStore>,
    mut presses: ResMut<Presses>,
    mut shared: SharedControls,
    mut commands: Commands,
) {
    let (ui, game, mut rect) = (&mut frame.screen_ui("chess-controls"), active.game(), panel.0);
    if let Some(answer) = view.board.ask_promotion(ui, game.turn()) {
        presses.trigger(Command::Promote(answer));
    }
    let (tools, is_stacked, summary) = (tools(&view, game, *role), ui.is_stacked(), store.summary(&GAME));
    let picker = game.computer().filter(|_| game.can_choose_opponent() && view.pending.is_none());
    let picker = picker.map(|computer| Picker { chosen: computer.level, rating: summary.rating(active.owner()) });
    // A tall panel has room to name its tools.
    let columns = if rect.height() > 400.0 && picker.is_none() { 2 } else { tools.len() };
    let tools_place = rect.cut_bottom(tools.len().div_ceil(columns) as f32 * (TOUCH + GAP) - GAP);
    let mut choice = None;
    if let Some(ending) = game.ending() {
        // Online there are more buttons, which need another row to keep their labels.
        let roomy = ROOMY_VERDICT + if role.is_online() { Button::HEIGHT + GAP } else { 0.0 };
        let place = rect.cut_top(if rect.height() >= roomy + 3.0 * MIN_MOVES {
            roomy
        } else if role.is_online() && rect.height() >= Verdict::TWO_ROWS {
            Verdict::TWO_ROWS
        } else {
            Verdict::HEIGHT
        });
        choice = verdict::show(ui, place, ending, &active, *role, summary, &mut shared);
    } else if typed_move::is_shown(ui, &options) {
        let place = if is_stacked { stack::row(ui, TOUCH) } else { rect.cut_top(TOUCH) };
        let may_move = !game.computer_to_move() && online_side(*role) != Some(!game.turn()) && view.pending.is_none();
        let typed = typed_move::show(ui, place, may_move.then(|| game.line().position()), &mut presses);
        choice = typed.map(|played| Choice::Run(Command::Typed(played)));
    } else if is_stacked {
        status(ui, &view, &active, *role).stack(ui);
    } else if picker.is_none() || !(TOUCH..STATUS + GAP + MIN_PICKER).contains(&rect.height()) {
        status(ui, &view, &active, *role).put(ui, rect.cut_top(STATUS));
    }
    let level;
    if is_stacked {
        level = picker.and_then(|picker| picker.stack(ui));
        board::zoom_button(ui);
        choice = kit::stack_tools(ui, tools).or(choice);
    } else if let Some(picker) = picker.filter(|_| rect.height() < TOUCH) {
        // Few of the tools have a use before the first move.
        level = picker.put(ui, tools_place);
    } else {
        level = picker.and_then(|picker| picker.put(ui, rect));
        choice = toolbar(ui, tools_place, columns, tools, game.ending().is_some()).or(choice);
    }
    if picker.is_none()
        && let Some(plies) = show_moves(ui, rect, &view, game)
    {
        presses.trigger(Command::Show(plies));
    }
    if let Some(level) = level {
        presses.trigger(Command::Opponent(level));
    }
    match choice {
        Some(Choice::Run(command)) => presses.trigger(command),
        Some(Choice::Open(dialog)) => shared.dialogs.open(dialog),
        Some(Choice::Analyse(request)) => commands.trigger(request),
        None => {}
    }
}

/// After a game the last tool is Review, which keeps its label in a single row too.
fn toolbar(ui: &Ui, mut rect: Rect, columns: usize, mut tools: Vec<(Button, Choice)>, is_over: bool) -> Option<Choice> {
    if !is_over || columns < tools.len() {
        return kit::toolbar(ui, rect, columns, tools);
    }
    let review = tools.split_off(tools.len() - 1);
    let others = rect.cut_left(tools.len() as f32 * (TOUCH + GAP - 2.0) - GAP);
    kit::toolbar(ui, others, tools.len(), tools).or(kit::toolbar(ui, rect, 1, review))
}

/// The opening's name and the moves, as far as there is room. Returns the count of plies that was pressed.
fn show_moves(ui: &mut Ui, mut rect: Rect, view: &ChessView, game: &Match) -> Option<usize> {
    let shown = view.shown_plies(game);
    let opening = view.opening.after(shown).map(opening_name::label);
    if ui.is_stacked() {
        if let Some(opening) = opening {
            opening.put(ui, stack::row(ui, 2.0 * OPENING));
        }
        rect = stack::row(ui, moves::height(game.line()).min(STACKED_MOVES));
    } else if rect.height() >= OPENING + MIN_MOVES && game.line().after(0) == &Chess::new() {
        // The line is kept free for the name, so that the moves do not jump when one comes.
        let lines = if rect.height() > 150.0 { 2.0 } else { 1.0 };
        let place;
        (place, rect) = rect.split_top_bottom_at_y(rect.top() + lines * OPENING);
        if let Some(opening) = opening {
            opening.put(ui, place.translate(vec2(0.0, -GAP / 2.0)));
        }
    }
    if rect.height() >= MIN_MOVES { moves::list(ui, rect, game.line(), shown) } else { None }
}

fn tools(view: &ChessView, game: &Match, role: Role) -> Vec<(Button, Choice)> {
    let button = |message: &str, icon| Button::new(tr!(message)).icon(icon);
    let tool = |message, icon, enabled, command| (button(message, icon).enabled(enabled), Choice::Run(command));
    let is_over = game.ending().is_some();
    if view.pending.is_some() && !is_over {
        let confirm = (button("chess-confirm", icon::CHECK).primary(), Choice::Run(Command::Confirm(true)));
        return vec![tool("cancel", icon::X, true, Command::Confirm(false)), confirm];
    }
    let mut tools = vec![
        tool("chess-previous", icon::CARET_LEFT, view.shown_plies(game) > 0, Command::Step(-1)),
        tool("chess-next", icon::CARET_RIGHT, view.browsing.is_some(), Command::Step(1)),
    ];
    if role == Role::Local {
        tools.push(tool("chess-undo", icon::ARROW_U_UP_LEFT, game.can_undo(), Command::Undo));
    }
    if role == Role::Local && !is_over {
        tools.push(match game.computer() {
            Some(_) => tool("hint", icon::LIGHTBULB, !game.computer_to_move(), Command::Hint),
            None => tool("chess-redo", icon::ARROW_U_UP_RIGHT, game.line().next_to_redo().is_some(), Command::Redo),
        });
    }
    tools.push(tool("chess-flip", icon::ARROWS_DOWN_UP, true, Command::Flip));
    if is_over {
        tools.push((button("review", icon::CHART_LINE), Choice::Analyse(Analyse { with_review: true })));
    } else if let Some(side) = online_side(role) {
        tools.push(if is_offered_draw(game, role) {
            (button("chess-accept-draw", icon::HANDSHAKE).primary(), Choice::Run(Command::OfferDraw))
        } else {
            let can_offer = game.is_underway() && game.draw_offer() != Some(side);
            tool("chess-offer-draw", icon::HANDSHAKE, can_offer, Command::OfferDraw)
        });
        tools.push((button("online-resign", icon::FLAG_CHECKERED), Choice::Open(Dialog::Resign)));
    } else {
        tools.push((
            button("chess-end-early", icon::HANDSHAKE).enabled(game.is_underway()),
            Choice::Open(end_early::DIALOG),
        ));
    }
    tools
}

fn status(ui: &Ui, view: &ChessView, session: &Session<Match>, role: Role) -> Text {
    let game = session.game();
    let (position, colours) = (game.line().position(), ui.colours());
    let side = position.turn().to_string();
    let (words, ink) = match view.browsing {
        Some(_) => (tr!("chess-looking-back"), colours.soft),
        None if game.computer_to_move() => (tr!("chess-thinking"), colours.soft),
        None if is_offered_draw(game, role) => (tr!("chess-draw-offered"), colours.accent),
        None if position.is_check() => (tr!("chess-in-check", side = side), colours.danger),
        None if online_side(role) == Some(position.turn()) => (tr!("online-your-turn"), colours.accent),
        None => (tr!("chess-to-move", side = side), colours.text),
    };
    let words = if session.kind().is_some() { format!("{} · {words}", tr!("practice")) } else { words };
    Text::new(words).size(18.0).bold().ink(ink).centred()
}
