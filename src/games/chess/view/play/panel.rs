//! The controls beside the board: the moves, the tools and the verdict.

use super::{Analyse, ChessView, Command, draw::name, end_early, is_offered_draw, online_side};
use crate::{
    app::{
        art::Art,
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
        GAME, Options, ladder,
        line::Ending,
        rules::Match,
        view::{moves, typed_move},
    },
    play::{ResultsSummary, Rules, Session},
    store::CachedStore,
};
use bevy::prelude::{Commands, NonSend, Res, ResMut};
use bevy_egui::egui::{Rect, Ui};
use shakmaty::Position;

const STATUS: f32 = 28.0;
/// The most height that the moves take on a stacked screen.
const STACKED_MOVES: f32 = 150.0;

/// What a button does.
enum Choice {
    Run(Command),
    Open(Dialog),
    Analyse(Analyse),
}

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
    let (tools, is_stacked) = (tools(&view, game, *role), ui.is_stacked());
    // A tall panel has room to name its tools.
    let columns = if rect.height() > 400.0 { 2 } else { tools.len() };
    let tools_place = rect.cut_bottom(tools.len().div_ceil(columns) as f32 * (TOUCH + GAP) - GAP);
    let mut choice = None;
    if let Some(ending) = game.ending() {
        let place = rect.cut_top(Verdict::HEIGHT);
        choice = verdict(ui, place, ending, &active, *role, store.summary(&GAME), &mut shared);
    } else if typed_move::is_shown(ui, &options) {
        let place = if is_stacked { stack::row(ui, TOUCH) } else { rect.cut_top(TOUCH) };
        let may_move = !game.computer_to_move() && online_side(*role) != Some(!game.turn()) && view.pending.is_none();
        let typed = typed_move::show(ui, place, may_move.then(|| game.line().position()), &mut presses);
        choice = typed.map(|played| Choice::Run(Command::Typed(played)));
    } else if is_stacked {
        status(ui, &view, game, *role).stack(ui);
    } else {
        status(ui, &view, game, *role).put(ui, rect.cut_top(STATUS));
    }
    if is_stacked {
        board::zoom_button(ui);
        choice = kit::stack_tools(ui, tools).or(choice);
        rect = stack::row(ui, moves::height(game.line().plies()).min(STACKED_MOVES));
    } else {
        choice = kit::toolbar(ui, tools_place, columns, tools).or(choice);
    }
    if rect.height() >= 24.0
        && let Some(plies) = moves::list(ui, rect, game.line().plies(), view.shown_plies(game))
    {
        presses.trigger(Command::Show(plies));
    }
    match choice {
        Some(Choice::Run(command)) => presses.trigger(command),
        Some(Choice::Open(dialog)) => shared.dialogs.open(dialog),
        Some(Choice::Analyse(request)) => commands.trigger(request),
        None => {}
    }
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
        tools.push(match game.computer() {
            Some(_) => tool("hint", icon::LIGHTBULB, !is_over && !game.computer_to_move(), Command::Hint),
            None => tool(
                "chess-redo",
                icon::ARROW_U_UP_RIGHT,
                !is_over && game.line().next_to_redo().is_some(),
                Command::Redo,
            ),
        });
    }
    tools.push(tool("chess-flip", icon::ARROWS_DOWN_UP, true, Command::Flip));
    if is_over {
        tools.push((button("chess-analyse", icon::MAGNIFYING_GLASS), Choice::Analyse(Analyse { with_review: false })));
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

fn status(ui: &Ui, view: &ChessView, game: &Match, role: Role) -> Text {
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
    Text::new(words).size(18.0).bold().ink(ink).centred()
}

fn verdict(
    ui: &Ui,
    rect: Rect,
    ending: Ending,
    session: &Session<Match>,
    role: Role,
    summary: &ResultsSummary,
    shared: &mut SharedControls,
) -> Option<Choice> {
    let (reason, computer) = (ending.describe(), session.game().computer());
    let mut buttons =
        vec![(Button::new(tr!("review")).icon(icon::CHART_LINE), Choice::Analyse(Analyse { with_review: true }))];
    if role.is_online() {
        let verdict = shared.online_verdict(|_| reason)?;
        return shared.verdict_with(ui, rect, &GAME, verdict, buttons);
    }
    let (art, title, mut detail) = match (ending.winner, computer) {
        (Some(side), Some(computer)) if side == computer.side() => ("app/robot", tr!("you-lost"), reason),
        (Some(_), Some(_)) => ("app/trophy", tr!("you-won"), reason),
        (Some(side), None) => {
            ("app/trophy", tr!("chess-wins", side = side.to_string()), format!("{} · {reason}", name(session, side)))
        }
        (None, _) => ("app/scales", tr!("drawn"), reason),
    };
    if session.game().is_assisted() {
        detail += &format!(" · {}", tr!("assisted"));
    }
    if let Some(level) = computer.map(|computer| computer.level)
        && let Some(next) = ladder::suggestion(summary, &session.player(0), level)
    {
        let (sign, words) = (
            if next.get() > level.get() { icon::TREND_UP } else { icon::TREND_DOWN },
            tr!("chess-try-level", level = next.get()),
        );
        detail += &format!("\n{words}");
        buttons.push((Button::new(words).icon(sign), Choice::Run(Command::TryLevel(next))));
    }
    shared.verdict_with(ui, rect, &GAME, Verdict { art: Art::named(art), title, detail }, buttons)
}
