//! The lesson screen.

use super::{
    capture_board::CaptureBoard,
    lesson_list::{self, Choice},
};
use crate::{
    app::{
        bar,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass, Presses, Step},
        kit::{self, Button, icon},
        nav::{Arriving, Navigate},
        settings::{ActiveOptions, ActiveSettings},
        sound::PlaySound,
        theme::Themed,
    },
    games::chess::{
        LESSONS, Options,
        engine::{Level, MAX_LEVEL},
        lessons::{COURSE, Lesson, RESULTS, Task},
        rules::{Computer, Setup, StartPosition},
        view::{
            board::BoardPainter,
            extra,
            play_from_here::to_practice,
            solving::{Feedback, Solving},
            task_panel::{self, Press, TaskPanel},
        },
    },
    store::CachedStore,
};
use bevy::prelude::*;
use shakmaty::Color;

const LIST: Dialog = Dialog::Custom("chess-lessons");

pub(super) fn plugin(app: &mut App) {
    let is_shown = extra::is_shown(LESSONS);
    app.add_observer(arrive).add_systems(
        Pass,
        (
            update.in_set(Step::Input).run_if(is_shown),
            draw.in_set(Draw::Screen).run_if(is_shown),
            choose.in_set(Draw::Dialogs).run_if(in_state(LIST)),
        ),
    );
}

#[derive(Resource)]
struct LessonScreen {
    /// The indices of the lesson, and of its step.
    lesson: usize,
    step: usize,
    board: StepBoard,
}

enum StepBoard {
    Capture(CaptureBoard),
    Find(Box<Solving>),
}

impl LessonScreen {
    fn at(lesson: usize, step: usize) -> Self {
        let board = match COURSE.lessons[lesson].steps[step].start() {
            Task::Capture(task) => StepBoard::Capture(CaptureBoard::new(task)),
            Task::Find(exercise) => StepBoard::Find(Box::new(Solving::new(*exercise))),
        };
        Self { lesson, step, board }
    }

    fn lesson(&self) -> &'static Lesson {
        &COURSE.lessons[self.lesson]
    }

    fn is_step_done(&self) -> bool {
        match &self.board {
            StepBoard::Capture(board) => board.task.is_done(),
            StepBoard::Find(solving) => solving.exercise.is_over(),
        }
    }

    /// Goes to the next step or lesson. After the last comes the list, with its drills.
    fn go_on(&mut self, dialogs: &mut Dialogs) {
        if self.step + 1 < self.lesson().steps.len() {
            *self = Self::at(self.lesson, self.step + 1);
        } else if self.lesson + 1 < COURSE.lessons.len() {
            *self = Self::at(self.lesson + 1, 0);
        } else {
            dialogs.open(LIST);
        }
    }
}

/// Opens the first lesson that the player has not done, or the list if they have done all.
fn arrive(
    arriving: On<Arriving>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    if !matches!(arriving.0, Navigate::Extra(_, LESSONS)) {
        return;
    }
    let results = store.summary(&RESULTS);
    let first = COURSE.lessons.iter().position(|lesson| !lesson.is_done(results, &settings.player));
    commands.insert_resource(LessonScreen::at(first.unwrap_or(0), 0));
    if first.is_none() {
        dialogs.open(LIST);
    }
}

fn update(
    mut screen: ResMut<LessonScreen>,
    options: Res<ActiveOptions<Options>>,
    settings: Res<ActiveSettings>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
    mut feedback: Feedback,
    mut dialogs: Dialogs,
) {
    let ui = &frame.screen_ui("lesson-input");
    let wants_next = match &mut screen.board {
        StepBoard::Find(solving) => solving.update(ui, &options, &mut feedback),
        StepBoard::Capture(board) => {
            let (sound, wants_next) = board.update(ui, task_panel::layout(ui).board);
            feedback.sounds.write_batch(sound.map(PlaySound));
            wants_next
        }
    };
    let (lesson, player) = (screen.lesson(), &settings.player);
    if screen.is_step_done()
        && screen.step + 1 == lesson.steps.len()
        && !lesson.is_done(store.summary(&RESULTS), player)
    {
        store.add_result(lesson.result(player), "{}".into());
    }
    if wants_next {
        screen.go_on(&mut dialogs);
    }
}

fn draw(
    mut screen: ResMut<LessonScreen>,
    frame: Res<Frame>,
    mut painter: BoardPainter,
    mut presses: ResMut<Presses>,
    mut dialogs: Dialogs,
) {
    let (ui, lesson, is_done) = (&mut frame.screen_ui("lesson"), screen.lesson(), screen.is_step_done());
    bar::title(&frame, tr!("chess-lessons"));
    let next = Button::new(tr!("chess-next")).icon(icon::ARROW_RIGHT).enabled(is_done);
    let mut panel = TaskPanel {
        title: tr!(format!("lesson-{}", lesson.id)),
        subtitle: Some(format!("{} / {}", screen.step + 1, lesson.steps.len())),
        corner: Button::new(tr!("lesson-all")).icon(icon::LIST_CHECKS),
        picture: Color::White.king(),
        message: lesson.prompt(screen.step),
        ink: ui.colours().text,
        left: Some(Button::new(tr!("lesson-again")).icon(icon::ARROW_U_UP_LEFT)),
        right: next.primary(),
    };
    let press = match &mut screen.board {
        StepBoard::Find(solving) => solving.draw(ui, panel, &mut painter, &mut presses),
        StepBoard::Capture(board) => {
            let layout = task_panel::layout(ui);
            layout.show(ui);
            board.draw(ui, layout.board, &mut painter);
            panel.picture = board.task.board().piece_at(board.task.piece()).unwrap_or(panel.picture);
            panel.message = format!("{}\n{}", tr!(format!("illegal-{}", lesson.id)), panel.message);
            if is_done {
                (panel.message, panel.ink) = (tr!("puzzle-solved"), ui.colours().good);
            }
            panel.show(ui, &layout)
        }
    };
    match press {
        Some(Press::Corner) => dialogs.open(LIST),
        Some(Press::Left) => *screen = LessonScreen::at(screen.lesson, screen.step),
        Some(Press::Right) => screen.go_on(&mut dialogs),
        None => return,
    }
    ui.request_repaint();
}

fn choose(
    frame: Res<Frame>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    let mut choice = None;
    let is_closed = kit::dialog(&frame.ctx, &tr!("chess-lessons"), |ui| {
        choice = lesson_list::show(ui, store.summary(&RESULTS), &settings.player);
    });
    if is_closed || choice.is_some() {
        dialogs.close();
    }
    match choice {
        Some(Choice::Lesson(index)) => commands.insert_resource(LessonScreen::at(index, 0)),
        Some(Choice::Drill(drill)) => {
            let computer = Some(Computer { level: Level::nearest(MAX_LEVEL), white: false });
            commands.write_message(to_practice(&Setup {
                position: Some(StartPosition(drill.position())),
                computer,
                ..Setup::default()
            }));
        }
        None => {}
    }
}
