//! The buttons for the three hands, and the verdict.

use super::{RpsView, arena, hands, input::Choose};
use crate::{
    app::{
        art::Art,
        frame::{Frame, Presses},
        game::{ActiveGame, LatestResult, PanelArea, Role, SharedControls},
        kit::{self, Button, Cut, Text, Verdict},
        stack,
        theme::Themed,
    },
    games::rps::{
        GAME,
        ladder::Robot,
        rules::{Bout, Hand},
    },
    play::Outcome,
};
use bevy::prelude::{Res, ResMut};
use bevy_egui::egui::{Rect, Ui};

pub fn draw(
    active: Res<ActiveGame<Bout>>,
    role: Res<Role>,
    view: Res<RpsView>,
    frame: Res<Frame>,
    panel: Res<PanelArea>,
    mut presses: ResMut<Presses>,
    mut shared: SharedControls,
) {
    let (ui, mut rect, bout) = (&frame.screen_ui("rps-controls"), panel.0, active.game());
    let ending = if role.is_online() {
        shared.online_verdict(|_| points(bout))
    } else {
        bout.outcome().map(|outcome| verdict(bout, outcome, &shared.latest))
    };
    if let Some(ending) = ending {
        return shared.verdict(ui, rect, &GAME, ending);
    }
    let options = if ui.is_stacked() {
        rect = stack::row(ui, 210.0);
        stack::reveal_new(ui, rect.expand(kit::GAP), "hands");
        Some(stack::row(ui, Button::HEIGHT))
    } else if rect.height() > 150.0 {
        Some(rect.cut_bottom(Button::HEIGHT))
    } else {
        // The menu has the options too, but no way to resign.
        role.is_online().then(|| rect.cut_right(kit::TOUCH))
    };
    if let Some(hand) = choices(ui, rect, view.count.as_ref().map(|count| count.hand).or(view.held)) {
        presses.trigger(Choose(hand));
    }
    if let Some(rect) = options {
        shared.options_button(ui, rect, &GAME);
    }
}

/// Returns the hand that was pressed.
fn choices(ui: &Ui, mut rect: Rect, selected: Option<Hand>) -> Option<Hand> {
    let stacked = rect.height() > 200.0;
    let mut chosen = None;
    for (index, hand) in Hand::ALL.into_iter().enumerate() {
        let place = if stacked {
            rect.cut_top((rect.height() + kit::GAP) / (3 - index) as f32 - kit::GAP)
        } else {
            rect.column(index, 3)
        };
        let name = hands::name(hand);
        let button = if selected == Some(hand) { Button::new(&name).selected(true) } else { Button::new(&name) };
        let (pressed, face) = button.put_blank(ui, place);
        let mut inside = face.shrink(6.0);
        let (picture, label): (Rect, _) = match stacked {
            true => (inside.cut_left(inside.width() * 0.4), Text::new(name).size(22.0)),
            false => (inside.cut_top(inside.height() - 30.0), Text::new(name).centred()),
        };
        hands::art(hand).paint(ui, picture);
        label.bold().put(ui, inside);
        if pressed {
            chosen = Some(hand);
        }
    }
    chosen
}

fn points(bout: &Bout) -> String {
    let [own, its] = bout.points();
    format!("{own}–{its}")
}

fn verdict(bout: &Bout, outcome: Outcome, latest: &LatestResult) -> Verdict {
    let habit = bout.habit().map_or("none".into(), |habit| format!("{habit:?}").to_lowercase());
    let robot = Robot::of(&bout.options);
    let mut detail = match robot {
        _ if bout.options.learner => tr!(format!("rps-habit-{habit}")),
        Some(robot) => tr!(format!("rps-robot-{}-habit", robot.id())),
        None => points(bout),
    };
    if let Some(line) = latest.streak_line() {
        detail += &format!("\n{line}");
    }
    match outcome {
        Outcome::Won => Verdict { art: Art::named("app/trophy"), title: tr!("you-won"), detail },
        _ => Verdict { art: arena::face(bout), title: tr!("rps-robot-wins"), detail },
    }
}
