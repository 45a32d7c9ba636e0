//! Draws what everyone sees around the cards: the clock, or the two scores.

use super::grid::CardGrid;
use crate::{
    app::{
        board,
        frame::Frame,
        game::{ActiveGame, PanelArea},
        kit::{self, Cut, Text, icon},
        theme::Themed,
    },
    games::memory::{options::Mode, rules::Memory},
    i18n,
    play::{Rules, Seat, Session},
};
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, vec2};

pub fn draw(active: Res<ActiveGame<Memory>>, frame: Res<Frame>, mut panel: ResMut<PanelArea>) {
    let ui = &frame.screen_ui("memory");
    let grid = CardGrid::new(ui, active.game());
    grid.layout.paint_card(ui);
    board::hold_focus(ui, grid.geometry.rect);
    head(ui, grid.layout.head, &active);
    panel.0 = grid.layout.foot;
}

pub fn name(session: &Session<Memory>, seat: Seat) -> String {
    if seat == 1 && session.game().setup().mode == Mode::Computer {
        tr!("computer")
    } else {
        session.player(seat).to_string()
    }
}

fn head(ui: &Ui, rect: Rect, session: &Session<Memory>) {
    let (game, colours) = (session.game(), ui.colours());
    if game.has_two_seats() {
        for (seat, rect) in (0..).zip(rect.columns::<2>()) {
            let (ink, active) = (
                [colours.accent, colours.series[4]][usize::from(seat)],
                seat == game.to_act() && game.outcome(0).is_none(),
            );
            ui.painter().rect(
                rect,
                12,
                colours.raised,
                Stroke::new(if active { 3.0 } else { 0.0 }, ink),
                StrokeKind::Inside,
            );
            let mut inside = rect.shrink(8.0);
            let badge = Rect::from_center_size(inside.cut_left(32.0).center(), vec2(32.0, 32.0));
            ui.painter().rect_filled(badge, [16, 6][usize::from(seat)], ink);
            Text::new(game.pairs_of(seat)).size(18.0).bold().ink(colours.on_accent).centred().put(ui, badge);
            Text::new(name(session, seat)).size(15.0).bold().elide().put(ui, inside);
        }
        return;
    }
    let found = format!("{} / {}", game.pairs_of(0), game.setup().cards.len() / 2);
    let Some(left) = game.time_left(session.elapsed()) else { return kit::gauge(ui, rect, icon::CARDS, found) };
    kit::gauge(ui, rect.column(0, 2), icon::CARDS, found);
    kit::gauge(ui, rect.column(1, 2), icon::TIMER, i18n::clock(left.next_multiple_of(1000)));
}
