//! Draws the minefield with its marks, the counter and the clock.

use super::{
    MinesView,
    field::{Field, HEAD, Ripple},
    marks::{self, Mark},
};
use crate::{
    app::{
        board,
        frame::Frame,
        game::{ActiveGame, PanelArea, Role},
        kit::{self, Cut, GAP, icon},
        sprites::SpritePool,
    },
    games::mines::rules::Mines,
    i18n,
};
use bevy::prelude::{Res, ResMut};

pub fn draw(
    active: Res<ActiveGame<Mines>>,
    role: Res<Role>,
    view: Res<MinesView>,
    frame: Res<Frame>,
    mut sprites: ResMut<SpritePool>,
    mut panel: ResMut<PanelArea>,
) {
    let (ui, game) = (&mut frame.screen_ui("mines"), active.game());
    let (layout, field) = (Field::layout(ui, game.grid()), view.field(ui, game));
    layout.paint_card(ui);
    board::hold_focus(ui, layout.board);
    panel.0 = layout.foot;

    let mut head = layout.head;
    let [counter, clock] = if *role == Role::Spectator {
        head.columns()
    } else {
        // The face goes between them.
        let width = ((head.width() - HEAD) / 2.0 - GAP).min(130.0);
        [head.cut_left(width), head.cut_right(width)]
    };
    kit::gauge(ui, counter, icon::FLAG, game.mines_left().to_string());
    kit::gauge(ui, clock, icon::TIMER, i18n::clock(active.elapsed()));

    if active.is_paused() {
        return;
    }
    if let Some(coach) = view.coach.as_ref().filter(|coach| coach.is_open) {
        let before = coach.before.game();
        field.draw(ui, before, &Ripple::new(before), &[], None, &mut sprites);
        marks::paint(ui, &field, before, coach.lesson().1);
    } else {
        let pressed = view.pressed_cells(ui, &active, *role);
        field.draw(ui, game, &view.ripple, &pressed, view.cursor, &mut sprites);
        view.hints.paint(ui, &field, game);
    }
    if *role == Role::Spectator && active.actions() > 0 {
        marks::paint(ui, &field, game, [(game.focus(), Mark::Press)]);
    }
    view.pan_zoom.paint_bars(ui);
}
