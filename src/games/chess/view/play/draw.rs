//! Draws the board and the two players, and says where everything stands.

use super::ChessView;
use crate::{
    app::{
        board::{BoardLayout, LayoutRequest},
        frame::Frame,
        game::{ActiveGame, PanelArea, Role},
        kit::{Cut, GAP, TOUCH, Verdict},
        semantics, stack,
        theme::Themed,
    },
    games::chess::{
        engine::Level,
        history,
        rules::{Action, Match},
        view::{
            arrows,
            board::BoardPainter,
            opponents,
            seats::{self, Seat},
            speech,
        },
    },
    i18n,
    play::{Millis, Session},
};
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Ui, Vec2};
use shakmaty::Color;

pub struct Places {
    pub layout: BoardLayout,
    /// The near player's strip, if there is room for it. The far player's is the layout's head.
    near: Option<Rect>,
    controls: Rect,
}

impl Places {
    pub fn new(ui: &Ui, game: &Match, role: Role) -> Self {
        let has_verdict = game.ending().is_some() && role != Role::Spectator;
        let full = seats::HEIGHT + GAP + Verdict::HEIGHT + GAP + TOUCH;
        // In a short window, the board gets the move list's line until the verdict needs it.
        let is_cramped = ui.max_rect().height() < 520.0 && !has_verdict && role != Role::Spectator;
        let foot = (full - if is_cramped { 84.0 } else { 36.0 }, full + 160.0);
        let layout = BoardLayout::new(
            ui,
            LayoutRequest { board: Vec2::splat(1000.0), head: seats::HEIGHT, foot, panel: LayoutRequest::WIDE_PANEL },
        );
        let mut controls = layout.foot;
        let near = if ui.is_stacked() {
            Some(controls.with_max_y(controls.top() + GAP + seats::HEIGHT).cut_bottom(seats::HEIGHT))
        } else if has_verdict && controls.height() < full {
            // In a short window the verdict takes the near player's place.
            None
        } else if layout.wide {
            Some(controls.cut_bottom(seats::HEIGHT))
        } else {
            Some(controls.cut_top(seats::HEIGHT))
        };
        Self { layout, near, controls }
    }
}

pub fn name(session: &Session<Match>, side: Color) -> String {
    history::name(session, side, Level::title)
}

/// Online, the mover's clock runs on until the server has their move.
fn time_left(session: &Session<Match>, side: Color) -> Option<Millis> {
    let (game, now) = (session.game(), session.elapsed());
    let clock = game.clock()?;
    let is_unanswered = session.unanswered().any(|action| matches!(action, Action::Move(_)));
    if is_unanswered && game.line().plies().len() > 1 {
        let increment = if side == game.turn() { 0 } else { Millis::from(clock.control().increment) * 1000 };
        Some(clock.left(side, !game.turn(), now).saturating_sub(increment))
    } else {
        game.time_left(side, now)
    }
}

/// Both clocks, in words.
pub fn clocks(session: &Session<Match>) -> String {
    let clock = |side| Some(format!("{} {}", speech::side_name(side), i18n::clock(time_left(session, side)?)));
    clock(Color::White)
        .zip(clock(Color::Black))
        .map_or_else(|| tr!("chess-said-no-clock"), |(white, black)| format!("{white}, {black}"))
}

pub fn draw(
    active: Res<ActiveGame<Match>>,
    role: Res<Role>,
    view: Res<ChessView>,
    frame: Res<Frame>,
    mut painter: BoardPainter,
    mut panel: ResMut<PanelArea>,
) {
    let (ui, game) = (&frame.screen_ui("chess"), active.game());
    let Places { layout, near, controls } = Places::new(ui, game, *role);
    layout.show(ui);
    panel.0 = controls;
    for (side, rect) in [(!view.near(), Some(layout.head)), (view.near(), near)] {
        let Some(rect) = rect else { continue };
        stack::extend_to(ui, rect.bottom());
        let (name, clock) = (name(&active, side), time_left(&active, side));
        let to_move = game.ending().is_none() && game.turn() == side;
        let computer = game.computer().filter(|computer| computer.side() == side);
        let face = computer.map(|computer| opponents::face(computer.level));
        Seat { side, name, face, clock, start: game.line().after(0), position: view.position(game), to_move }
            .put(ui, rect);
    }
    let scene = view.scene(game, *role, view.pending.as_ref());
    let squares = view.board.draw(ui, layout.board, &scene, &mut painter);
    if scene.movable
        && let Some(best) = view.computer.hint()
    {
        arrows::paint_move(ui, &squares, best, 'G');
        semantics::live(ui, &format!("{}: {}", tr!("hint"), speech::played(scene.position, best)));
    }
}
