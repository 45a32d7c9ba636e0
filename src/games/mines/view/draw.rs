//! Draws the minefield with its marks, the counter and the clock.

use super::{MinesView, field::HEAD, mark::Mark, marks, tiles::Scene};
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
    let (ui, game) = (&frame.screen_ui("mines"), active.game());
    let field = view.field(ui, game);
    let layout = &field.layout;
    layout.show(ui);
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
    kit::gauge(ui, counter, icon::FLAG, "mines-left", game.mines_left().to_string());
    kit::gauge(ui, clock, icon::TIMER, "time-used", i18n::clock(active.elapsed()));

    if active.is_paused() {
        return;
    }
    let (options, cursor) = (&view.options, view.controls.cursor);
    let scene = Scene { game, options, ripple: Some(&view.ripple), pressed: &[], cursor, marks: &[] };
    if let Some(coach) = view.open_coach() {
        let (before, marks) = (coach.before.game(), coach.lesson().1);
        Scene { game: before, ripple: None, marks: &marks, ..scene }.draw(ui, &field, &mut sprites);
        marks::paint(ui, &field, before, marks);
    } else if let Some(proof) = view.hesitations.after(active.actions()).and_then(|found| found.simplest.as_ref()) {
        let marks = marks::of_proof(proof);
        Scene { marks: &marks, ..scene }.draw(ui, &field, &mut sprites);
        marks::spotlight(ui, &field, game, &[&proof.numbers[..], &proof.safe].concat());
        marks::paint(ui, &field, game, marks);
    } else {
        let (pressed, marks) = (view.pressed_cells(ui, &field, &active), view.hints.marks(game));
        Scene { pressed: &pressed, marks: &marks, ..scene }.draw(ui, &field, &mut sprites);
        view.hints.paint(ui, &field, game, marks);
    }
    if *role == Role::Spectator && active.actions() > 0 {
        marks::paint(ui, &field, game, [(game.focus(), Mark::Press)]);
    }
}
