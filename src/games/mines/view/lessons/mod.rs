//! The screen for lessons and drills.

mod list;
mod panel;

use super::{
    controls::{Controls, Request},
    field::Field,
    mark::Mark,
    marks,
    ripple::Ripple,
    tiles::Scene,
};
use crate::{
    app::{
        bar, board,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass, Step},
        job::JobHandle,
        nav::{Arriving, Leaving, Navigate},
        platform,
        settings::{ActiveOptions, ActiveSettings},
        sound::{PlaySound, Sound},
        sprites::SpritePool,
    },
    games::mines::{
        GAME, LESSONS, Options,
        grid::Cell,
        lessons::{self, COURSE, Drill, Exercise, RESULTS, Slip, Task},
        rules::Action,
        solver::Pattern,
    },
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Key;

const LIST: Dialog = Dialog::Custom(LESSONS);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(arrive)
        .add_observer(|_: On<Leaving>, mut commands: Commands| commands.remove_resource::<LessonScreen>());
    let systems = (
        update.in_set(Step::Input),
        draw.in_set(Draw::Screen),
        list::show.in_set(Draw::Dialogs).run_if(in_state(LIST)),
    );
    app.add_systems(Pass, systems.run_if(resource_exists::<LessonScreen>));
}

/// The drill that the screen is to open with.
#[derive(Resource)]
struct WantedDrill(Pattern);

pub fn open_drill(pattern: Pattern, commands: &mut Commands) {
    commands.insert_resource(WantedDrill(pattern));
    commands.write_message(Navigate::Extra(&GAME, LESSONS));
}

#[derive(Resource)]
struct LessonScreen {
    exercise: Exercise,
    /// In a drill, how many of its tasks have been solved in a row, without a slip or the answer.
    streak: Option<usize>,
    /// The drill's next task, while it is being found.
    next: Option<(Drill, JobHandle<Drill>)>,
    controls: Controls,
    ripple: Ripple,
    /// What was wrong with the last move.
    slip: Option<Slip>,
    shows_answer: bool,
    is_flawless: bool,
}

impl LessonScreen {
    fn new(task: Task, streak: Option<usize>) -> Self {
        let exercise = Exercise::new(task);
        let (controls, ripple) = (Controls::default(), Ripple::new(exercise.game()));
        Self { exercise, streak, next: None, controls, ripple, slip: None, shows_answer: false, is_flawless: true }
    }

    fn lesson(pattern: Pattern) -> Self {
        Self::new(COURSE[pattern as usize].clone(), None)
    }

    fn drill(pattern: Pattern) -> Self {
        let mut screen = Self { streak: Some(0), ..Self::lesson(pattern) };
        screen.deal();
        screen
    }

    fn pattern(&self) -> Pattern {
        self.exercise.task.pattern
    }

    fn deal(&mut self) {
        self.next = Some((Drill { pattern: self.pattern(), seed: rand::random() }, JobHandle::default()));
    }

    fn is_last_lesson(&self) -> bool {
        self.streak.is_none() && self.pattern() as usize + 1 == COURSE.len()
    }

    /// Goes to the drill's next task or the next lesson. After the last lesson comes a game.
    fn go_on(&mut self, commands: &mut Commands) {
        if self.streak.is_some() {
            self.deal();
        } else if self.is_last_lesson() {
            commands.write_message(Navigate::Continue(&GAME));
        } else {
            *self = Self::lesson(COURSE[self.pattern() as usize + 1].pattern);
        }
    }

    fn show_answer(&mut self) {
        self.shows_answer = true;
        self.is_flawless = false;
        self.slip = None;
    }

    /// Returns the move's sound.
    fn play(&mut self, action: &Action, now: f64) -> Option<Sound> {
        let played = self.exercise.play(action);
        if played == Ok(false) {
            return None;
        }
        self.slip = played.err();
        self.is_flawless &= played.is_ok();
        self.ripple.spread(self.exercise.game(), now);
        if self.exercise.is_done() {
            self.streak = self.streak.map(|streak| if self.is_flawless { streak + 1 } else { 0 });
            return Some(Sound::Win);
        }
        Some(match action {
            _ if played.is_err() => Sound::Unmark,
            Action::Flag(_) => Sound::Mark,
            _ => Sound::Tap,
        })
    }

    /// A lesson rings its numbers from the start, and a drill once the player has slipped.
    fn marks(&self) -> Vec<(Cell, Mark)> {
        let [safe, mines] = if self.shows_answer { self.exercise.remaining() } else { Default::default() };
        let is_ringed = self.streak.is_none() || !self.is_flawless || self.exercise.is_done();
        let numbers = if is_ringed { self.exercise.task.numbers.clone() } else { Vec::new() };
        let groups = [(numbers, Mark::Ring), (safe, Mark::Safe), (mines, Mark::Mine)];
        groups.into_iter().flat_map(|(cells, mark)| cells.into_iter().map(move |cell| (cell, mark))).collect()
    }
}

/// The player's options, but with the default controls, which the lessons describe.
fn lesson_options(options: &Options) -> Options {
    Options { cell_size: None, left_click_chords: true, flag_around: false, dim_satisfied: false, ..*options }
}

/// Opens the first lesson that the player has not done, or the list if they have done all.
fn arrive(
    arriving: On<Arriving>,
    wanted: Option<Res<WantedDrill>>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    if !matches!(arriving.0, Navigate::Extra(_, LESSONS)) {
        return;
    }
    platform::prepare_jobs();
    if let Some(wanted) = wanted {
        commands.remove_resource::<WantedDrill>();
        return commands.insert_resource(LessonScreen::drill(wanted.0));
    }
    let results = store.summary(&RESULTS);
    let first = COURSE.iter().find(|task| !lessons::is_done(task.pattern, results, &settings.player));
    commands.insert_resource(LessonScreen::lesson(first.unwrap_or(&COURSE[0]).pattern));
    if first.is_none() {
        dialogs.open(LIST);
    }
}

fn update(
    screen: ResMut<LessonScreen>,
    options: Res<ActiveOptions<Options>>,
    settings: Res<ActiveSettings>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
    mut commands: Commands,
) {
    let (ui, screen, options) = (&frame.screen_ui("mines-lesson-input"), screen.into_inner(), lesson_options(&options));
    if let Some((drill, job)) = &mut screen.next {
        if let Some(task) = job.take(*drill) {
            *screen = LessonScreen::new(task, screen.streak);
        }
        return;
    }
    let field = Field::new(ui, screen.exercise.game().grid(), &options);
    for request in screen.controls.read(ui, &field, screen.exercise.game(), &options, false) {
        match request {
            Request::Gesture(gesture) => {
                for action in screen.controls.actions(gesture, screen.exercise.game(), &options) {
                    if let Some(sound) = screen.play(&action, ui.time()) {
                        commands.write_message(PlaySound(sound));
                    }
                }
            }
            Request::Key(Key::H) => screen.show_answer(),
            Request::Key(Key::N) if screen.exercise.is_done() => {
                ui.request_repaint();
                return screen.go_on(&mut commands);
            }
            Request::Key(_) => {}
        }
    }
    let (pattern, player) = (screen.pattern(), &settings.player);
    if screen.exercise.is_done() && !lessons::is_done(pattern, store.summary(&RESULTS), player) {
        store.add_result(lessons::result(pattern, player), "{}".into());
    }
}

fn draw(
    mut screen: ResMut<LessonScreen>,
    options: Res<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut sprites: ResMut<SpritePool>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    let (ui, game, options) = (&frame.screen_ui("mines-lesson"), screen.exercise.game(), &lesson_options(&options));
    bar::title(&frame, tr!(if screen.streak.is_some() { "mines-drill" } else { LESSONS }));
    let field = Field::new(ui, game.grid(), options);
    field.layout.show(ui);
    board::hold_focus(ui, field.layout.board);
    // The lesson's own board stands in for a drill's first task, and must not flash by.
    if screen.next.is_none() || screen.exercise.is_done() {
        let (pressed, marks, cursor) =
            (screen.controls.pressed(ui, &field, game), screen.marks(), screen.controls.cursor);
        Scene { game, options, ripple: Some(&screen.ripple), pressed: &pressed, cursor, marks: &marks }.draw(
            ui,
            &field,
            &mut sprites,
        );
        marks::paint(ui, &field, game, marks);
    }
    match panel::show(ui, &field, &screen, frame.touch) {
        Some(panel::Press::List) => dialogs.open(LIST),
        Some(panel::Press::Answer) => screen.show_answer(),
        Some(panel::Press::Flagging) => screen.controls.flagging = !screen.controls.flagging,
        Some(panel::Press::Drill) => *screen = LessonScreen::drill(screen.pattern()),
        Some(panel::Press::Next) => screen.go_on(&mut commands),
        None => return,
    }
    ui.request_repaint();
}
