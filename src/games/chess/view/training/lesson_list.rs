//! The dialog that lists the lessons and the drills.

use crate::{
    app::kit::{self, Button, Cut},
    games::chess::lessons::{COURSE, Drill},
    play::{Person, ResultsSummary},
};
use bevy_egui::egui::{Rect, Ui};

pub enum Choice {
    Lesson(usize),
    Drill(&'static Drill),
}

pub fn show(ui: &mut Ui, results: &ResultsSummary, player: &Person) -> Option<Choice> {
    let lessons = COURSE.lessons.iter().enumerate().map(|(index, lesson)| {
        let button = Button::new(tr!(format!("lesson-{}", lesson.id))).ticked(lesson.is_done(results, player));
        (button, Choice::Lesson(index))
    });
    let chosen = in_pairs(ui, lessons.collect());
    kit::heading(ui, tr!("lesson-drills"));
    let drills = COURSE
        .drills
        .iter()
        .map(|drill| (Button::new(tr!(format!("lesson-drill-{}", drill.id))), Choice::Drill(drill)));
    in_pairs(ui, drills.collect()).or(chosen)
}

fn in_pairs(ui: &mut Ui, buttons: Vec<(Button, Choice)>) -> Option<Choice> {
    let (columns, mut row, mut chosen) = (if kit::is_narrow(ui) { 1 } else { 2 }, Rect::NOTHING, None);
    for (index, (button, choice)) in buttons.into_iter().enumerate() {
        if index % columns == 0 {
            row = kit::line(ui, Button::HEIGHT);
        }
        if button.put(ui, row.column(index % columns, columns)) {
            chosen = Some(choice);
        }
    }
    chosen
}
