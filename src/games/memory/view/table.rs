//! Draws what everyone sees around the cards: the clock, or the two scores.

use super::{cards, grid::CardGrid, speech::name};
use crate::{
    app::{
        board::{self, BoardLayout},
        frame::Frame,
        game::{ActiveGame, PanelArea},
        kit::{self, Cut, Text, icon},
        semantics,
        theme::Themed,
    },
    games::memory::rules::Memory,
    i18n,
    play::{Rules, Session},
};
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Stroke, StrokeKind, Ui, vec2};

pub fn draw(active: Res<ActiveGame<Memory>>, frame: Res<Frame>, mut panel: ResMut<PanelArea>) {
    let ui = &frame.screen_ui("memory");
    let grid = CardGrid::new(ui, active.game());
    grid.layout.show(ui);
    board::hold_focus(ui, grid.geometry.rect);
    head(ui, &grid.layout, &active);
    panel.0 = grid.layout.foot;
}

fn head(ui: &Ui, layout: &BoardLayout, session: &Session<Memory>) {
    let (game, colours, rect) = (session.game(), ui.colours(), layout.head);
    if game.has_two_seats() {
        for (seat, rect) in (0..).zip(layout.two_heads(ui)) {
            semantics::label(ui, rect, format!("{}: {}", name(session, seat), game.pairs_of(seat)));
            let ink = cards::seat_colour(colours, seat);
            let active = seat == game.to_act() && game.outcome(0).is_none();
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
    let Some(left) = game.time_left(session.elapsed()) else {
        return kit::gauge(ui, rect, icon::CARDS, "memory-found", found);
    };
    let [pairs, clock] = rect.columns();
    kit::gauge(ui, pairs, icon::CARDS, "memory-found", found);
    kit::gauge(ui, clock, icon::TIMER, "time-left", i18n::clock(left.next_multiple_of(1000)));
}
