//! A replay's longest hesitations: their marks, their dialog, and the offer of a drill.

use super::{MinesView, lessons};
use crate::{
    app::{
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass, Presses, Step},
        game::ActiveGame,
        job::JobHandle,
        kit::{self, Button, Text, icon},
        replay::{Command, Commentary, Playback, Recording},
    },
    games::mines::{
        hesitations::{Hesitation, HesitationsJob, slowest_pattern},
        rules::Mines,
        solver::Pattern,
    },
    i18n,
    play::Millis,
};
use bevy::prelude::*;

const TITLE: &str = "mines-hesitations";
const MAX_MARKED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    let is_replayed = || resource_exists::<Recording<Mines>>;
    app.add_systems(Pass, comment.in_set(Step::React).run_if(is_replayed())).add_systems(
        Pass,
        show_dialog.in_set(Draw::Dialogs).run_if(is_replayed()).run_if(in_state(Dialog::Custom(TITLE))),
    );
}

#[derive(Default)]
pub struct Hesitations {
    job: Option<HesitationsJob>,
    handle: JobHandle<HesitationsJob>,
}

impl Hesitations {
    fn all(&self) -> &[Hesitation] {
        self.handle.answer().map_or(&[], Vec::as_slice)
    }

    fn marked(&self) -> impl Iterator<Item = &Hesitation> {
        self.all().iter().take(MAX_MARKED)
    }

    /// The marked one that came after this many actions.
    pub fn after(&self, actions: usize) -> Option<&Hesitation> {
        self.marked().find(|hesitation| hesitation.actions == actions)
    }
}

fn seconds(millis: Millis) -> String {
    tr!("mines-seconds", seconds = millis.saturating_add(500) / 1000)
}

fn simplest_move(hesitation: &Hesitation) -> String {
    match &hesitation.simplest {
        Some(proof) => {
            let name = proof
                .pattern()
                .map_or_else(|| tr!("mines-numbers-together", count = proof.numbers.len()), Pattern::name);
            tr!("mines-simplest", pattern = name)
        }
        None => tr!("mines-no-safe-cell"),
    }
}

fn describe_slowest((pattern, millis): (Pattern, Millis)) -> String {
    tr!("mines-slowest", pattern = pattern.name(), time = seconds(millis))
}

fn comment(
    recording: Res<Recording<Mines>>,
    active: Res<ActiveGame<Mines>>,
    mut view: ResMut<MinesView>,
    mut playback: ResMut<Playback>,
) {
    let hesitations = &mut view.hesitations;
    if hesitations.handle.answer().is_none() {
        let job = hesitations.job.get_or_insert_with(|| HesitationsJob::of(&recording.0));
        hesitations.handle.ask(job.clone());
    }
    let words = match hesitations.after(active.actions()) {
        Some(found) => {
            Some(format!("{} {}", tr!("mines-hesitated", time = seconds(found.millis)), simplest_move(found)))
        }
        None if active.actions() == recording.0.actions() => slowest_pattern(hesitations.all()).map(describe_slowest),
        None => None,
    };
    let marks: Vec<_> = hesitations.marked().map(|hesitation| hesitation.actions).collect();
    let button = (!marks.is_empty()).then_some((TITLE, Dialog::Custom(TITLE)));
    playback.commentary = Commentary { marks, words, button };
}

fn show_dialog(
    view: Res<MinesView>,
    frame: Res<Frame>,
    mut presses: ResMut<Presses>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    let mut chosen = None;
    let is_closed = kit::dialog(&frame.ctx, &tr!(TITLE), |ui| {
        for hesitation in view.hesitations.marked() {
            let title = tr!("mines-hesitation", time = seconds(hesitation.millis), at = i18n::clock(hesitation.at));
            let rect = kit::line(ui, kit::list_row_height(ui));
            if kit::list_row(ui, rect, &title, &simplest_move(hesitation)) {
                chosen = Some(hesitation.actions);
            }
        }
        if let Some(slowest @ (pattern, _)) = slowest_pattern(view.hesitations.all()) {
            Text::new(describe_slowest(slowest)).centred().show(ui);
            if Button::new(tr!("mines-drill-it")).icon(icon::GRADUATION_CAP).primary().show(ui) {
                lessons::open_drill(pattern, &mut commands);
            }
        }
    });
    if let Some(actions) = chosen {
        presses.trigger(Command::Show(actions));
    }
    if is_closed || chosen.is_some() {
        dialogs.close();
    }
}
