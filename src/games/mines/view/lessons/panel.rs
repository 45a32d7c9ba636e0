//! What stands beside a lesson's field: its name, what to do, and its buttons.

use super::LessonScreen;
use crate::{
    app::{
        board,
        kit::{self, Button, Cut, TOUCH, Text, icon},
        semantics, stack,
        theme::Themed,
    },
    games::mines::{
        lessons::COURSE,
        solver::Pattern,
        view::{field::Field, marks, speech},
    },
};
use bevy_egui::egui::{Rect, Ui, vec2};

#[derive(Clone, Copy)]
pub enum Press {
    List,
    Answer,
    Flagging,
    Drill,
    Next,
}

pub fn show(ui: &Ui, field: &Field, screen: &LessonScreen, is_touch: bool) -> Option<Press> {
    let (mut head, mut foot) = (field.layout.head, field.layout.foot);
    let corner = Rect::from_center_size(head.cut_right(TOUCH).center(), vec2(TOUCH, TOUCH));
    let listed = Button::new(tr!("lesson-all")).icon(icon::LIST_CHECKS).put(ui, corner).then_some(Press::List);
    let progress = match screen.streak {
        Some(count) => tr!("streak", count = count),
        None => format!("{} / {}", screen.pattern() as usize + 1, COURSE.len()),
    };
    if screen.pattern() == Pattern::Count {
        let place = if ui.is_stacked() { stack::row(ui, TOUCH) } else { head.cut_right(64.0) };
        kit::gauge(ui, place, icon::FLAG, "mines-left", screen.exercise.game().mines_left().to_string());
    }
    let (top, bottom) = head.split_top_bottom_at_fraction(0.58);
    Text::new(screen.pattern().name()).size(19.0).bold().heading(2).put(ui, top);
    Text::new(progress).size(14.0).soft().put(ui, bottom);

    let text = words(ui, screen, is_touch).centred().unspoken();
    let places: Vec<_> = screen.marks().into_iter().map(|(cell, mark)| (field.spot(cell), mark)).collect();
    let spoken = format!("{}\n{}", text.words, speech::marks(&places));
    semantics::live(ui, &spoken);
    if ui.is_stacked() {
        semantics::label(ui, text.stack(ui), spoken);
        let pressed = kit::stack_tools(ui, buttons(screen));
        board::zoom_button(ui);
        return pressed.or(listed);
    }
    let row = if kit::is_strip(foot) { kit::strip_buttons(&mut foot, 240.0) } else { foot.cut_bottom(TOUCH) };
    semantics::label(ui, foot, spoken);
    text.size(if foot.height() > 200.0 { 18.0 } else { 16.0 }).put(ui, foot);
    kit::toolbar(ui, row, 2, buttons(screen)).or(listed)
}

fn words(ui: &Ui, screen: &LessonScreen, is_touch: bool) -> Text {
    let id = screen.pattern().id();
    if screen.exercise.is_done() {
        let message = if screen.is_last_lesson() { "mines-lessons-done" } else { "puzzle-solved" };
        return Text::new(tr!(message)).bold().ink(ui.colours().good);
    }
    if let Some(slip) = screen.slip {
        return Text::new(slip).bold().ink(ui.colours().danger);
    }
    let input = if is_touch { "touch" } else { "mouse" };
    match screen.streak {
        None => Text::new(tr!(format!("mines-lesson-{id}"), input = input)),
        Some(_) if marks::is_number_pattern(screen.pattern()) => {
            Text::new(tr!("mines-drill-pattern", pattern = screen.pattern().name()))
        }
        Some(_) => Text::new(tr!(format!("mines-drill-{id}"))),
    }
}

fn buttons(screen: &LessonScreen) -> Vec<(Button, Press)> {
    let button = |message, icon| Button::new(tr!(message)).icon(icon);
    if !screen.exercise.is_done() {
        let flag = button("mines-flag", icon::FLAG).selected(screen.controls.flagging);
        return vec![(flag, Press::Flagging), (button("mines-show-me", icon::LIGHTBULB), Press::Answer)];
    }
    let next =
        if screen.is_last_lesson() { button("play", icon::PLAY) } else { button("mines-next", icon::ARROW_RIGHT) };
    let mut buttons = vec![(next.primary(), Press::Next)];
    if screen.streak.is_none() {
        buttons.insert(0, (button("mines-drill", icon::ARROW_CLOCKWISE), Press::Drill));
    }
    buttons
}
