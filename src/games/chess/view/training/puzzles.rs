//! The puzzle screen.

use super::{puzzle_file::PuzzleFile, puzzle_modes};
use crate::{
    app::{
        bar,
        daily::Dailies,
        dialog::{Dialog, Dialogs, SharedLink},
        frame::{Draw, Frame, Pass, Presses, Step},
        kit::{self, Button, Text, icon},
        nav::{Arriving, GameList, Location, Navigate, Phase},
        notices::Notices,
        platform,
        settings::{ActiveOptions, ActiveSettings},
        theme::Themed,
    },
    games::chess::{
        GAME, Options, PUZZLES, kept_reviews,
        puzzles::{
            Exercise, Mode, Puzzle, Tolerance,
            progress::{Progress, RESULTS},
        },
        view::{
            board::BoardPainter,
            extra,
            solving::{Feedback, Solving},
            task_panel::{Press, TaskPanel},
        },
    },
    i18n,
    link::{Address, LinkError, SharePayload},
    play::{Day, Outcome, Person},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::Ui;
use shakmaty::Position;
use std::task::Poll;

const MODES: Dialog = Dialog::Custom("chess-puzzles");

pub(super) fn plugin(app: &mut App) {
    let is_shown = extra::is_shown(PUZZLES);
    app.init_resource::<PuzzleScreen>().add_observer(arrive).add_systems(
        Pass,
        (
            update.in_set(Step::Input).run_if(is_shown),
            draw.in_set(Draw::Screen).run_if(is_shown),
            choose_mode.in_set(Draw::Dialogs).run_if(in_state(MODES)),
        ),
    );
}

#[derive(Resource, Default)]
struct PuzzleScreen {
    file: PuzzleFile,
    /// There is none until the next one has been chosen.
    attempt: Option<Attempt>,
    /// The day whose puzzle has been asked for.
    day: Option<Day>,
}

struct Attempt {
    solving: Solving,
    source: Source,
    /// Who began it, and on which day.
    player: Person,
    day: Day,
    /// The player's rating and streak before it.
    before: (u32, usize),
    is_recorded: bool,
    /// Whether it is a daily puzzle that has had its first try.
    is_practice: bool,
}

enum Source {
    File(Mode),
    /// One of the player's own blunders, with the move that they made.
    Blunder(String),
    Link,
}

impl Attempt {
    fn new(exercise: Exercise, source: Source, player: &Person, store: &CachedStore) -> Self {
        let progress = Progress { results: store.summary(&RESULTS), player };
        let before = (progress.rating(), progress.streaks().0);
        Self {
            solving: Solving::new(exercise),
            source,
            player: player.clone(),
            day: Day::today(),
            before,
            is_recorded: false,
            is_practice: false,
        }
    }

    /// Stores the outcome of the first try, as soon as there is one.
    fn record(&mut self, store: &mut CachedStore) {
        let exercise = &self.solving.exercise;
        let Some(outcome) = exercise.outcome().filter(|_| !self.is_recorded) else { return };
        self.is_recorded = true;
        let progress = Progress { results: store.summary(&RESULTS), player: &self.player };
        let result = match self.source {
            Source::File(mode) => {
                progress.result(&exercise.puzzle, mode, self.day, outcome, &store.player(&self.player))
            }
            Source::Blunder(_) => Some(kept_reviews::retry_result(&exercise.puzzle, &self.player, outcome)),
            Source::Link => None,
        };
        if let Some(result) = result {
            store.add_result(result, exercise.record());
        }
    }

    fn title(&self) -> String {
        match self.source {
            Source::File(mode) => mode.name(),
            Source::Blunder(_) => tr!("puzzle-own"),
            Source::Link => tr!("puzzle-shared"),
        }
    }

    /// Where the player stands in this way of playing.
    fn standing(&self, store: &CachedStore) -> Option<String> {
        let progress = Progress { results: store.summary(&RESULTS), player: &self.player };
        let (rating, (streak, best)) = (progress.rating(), progress.streaks());
        let change = i64::from(rating) - i64::from(self.before.0);
        Some(match self.source {
            Source::File(Mode::Streak) if self.solving.exercise.outcome() == Some(Outcome::Lost) => {
                tr!("puzzle-streak-ended", count = self.before.1, best = best)
            }
            Source::File(Mode::Streak) => tr!("puzzle-streak", count = streak, best = best),
            Source::File(Mode::Daily) if self.is_practice => tr!("practice"),
            Source::File(Mode::Daily) => match progress.results.daily_streak(&self.player, self.day) {
                (count, true) => tr!("daily-streak", count = count),
                _ => i18n::calendar(self.day.date()),
            },
            Source::File(_) if change != 0 => {
                tr!("chess-rating-change", rating = rating, change = format!("{change:+}"))
            }
            Source::File(_) => tr!("puzzle-rating", rating = rating),
            Source::Blunder(_) | Source::Link => return None,
        })
    }

    fn prompt(&self) -> String {
        let side = self.solving.exercise.puzzle.start.turn().to_string();
        match &self.source {
            Source::Blunder(san) => {
                format!("{}. {}", tr!("chess-to-move", side = side), tr!("review-retry-find", san = format!("{san}??")))
            }
            _ => tr!("puzzle-find", side = side),
        }
    }

    fn link(&self) -> SharedLink {
        let exercise = &self.solving.exercise;
        let deal = [&[extra::PUZZLE_LINK], exercise.puzzle.row().as_bytes()].concat();
        SharedLink { address: Address::Shared(&GAME, SharePayload::of(deal)), words: tr!("puzzle-share") }
    }
}

fn arrive(
    arriving: On<Arriving>,
    mut screen: ResMut<PuzzleScreen>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut notices: Notices,
    mut commands: Commands,
) {
    screen.attempt = None;
    screen.day = arriving.0.daily().filter(|(game, _)| **game == GAME).map(|(_, day)| day);
    if screen.day.is_some() {
        commands.insert_resource(NextState::PendingIfNeq(Phase::Extra));
        return platform::prepare_jobs();
    }
    let row = match &arriving.0 {
        Navigate::Extra(_, PUZZLES) => return platform::prepare_jobs(),
        Navigate::Shared(game, payload) if **game == GAME => extra::shared_puzzle(payload),
        _ => None,
    };
    let Some(row) = row else { return };
    match str::from_utf8(row).ok().and_then(Puzzle::parse) {
        Some(puzzle) => {
            screen.attempt =
                Some(Attempt::new(Exercise::new(puzzle, Tolerance::Exact), Source::Link, &settings.player, &store));
            commands.insert_resource(NextState::PendingIfNeq(Phase::Extra));
        }
        None => {
            notices.warn(LinkError::Damaged.to_string());
            commands.write_message(Navigate::Home);
        }
    }
}

impl PuzzleScreen {
    /// The next puzzle: one of the player's own blunders if that is due, and else the mode's. `None` if there is no file.
    fn choose(&mut self, mode: Mode, player: &Person, store: &CachedStore) -> Poll<Option<Attempt>> {
        let (mode, today) = self.day.map_or((mode, Day::today()), |day| (Mode::Daily, day));
        let due = if mode == Mode::Rated {
            kept_reviews::due(store.summary(&kept_reviews::RESULTS), player, today)
        } else {
            Vec::new()
        };
        if let Some((puzzle, blunder)) = due.into_iter().find_map(|blunder| Some((blunder.puzzle()?, blunder))) {
            let exercise = Exercise::new(puzzle, Tolerance::NoSlip(blunder.eval));
            return Poll::Ready(Some(Attempt::new(exercise, Source::Blunder(blunder.san), player, store)));
        }
        self.file.poll().map(|puzzles| {
            let puzzle = Progress { results: store.summary(&RESULTS), player }.next(puzzles, mode, today)?.clone();
            let attempt = Attempt::new(Exercise::new(puzzle, Tolerance::Exact), Source::File(mode), player, store);
            let is_practice = mode == Mode::Daily && store.summary(&RESULTS).daily(player, today).is_some();
            Some(Attempt { day: today, is_recorded: is_practice, is_practice, ..attempt })
        })
    }

    /// Leaves the puzzle. After the daily one comes the rest of its day.
    fn go_on(&mut self, dailies: &Dailies, commands: &mut Commands) {
        if let Some(day) = self.day {
            return dailies.sequel(day).1.follow(commands);
        }
        self.attempt = None;
        commands.insert_resource(Location(Address::Extra(&GAME, PUZZLES)));
    }
}

fn update(
    mut screen: ResMut<PuzzleScreen>,
    options: Res<ActiveOptions<Options>>,
    settings: Res<ActiveSettings>,
    games: Res<GameList>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
    mut feedback: Feedback,
    mut commands: Commands,
) {
    screen.attempt.take_if(|attempt| attempt.player != settings.player);
    if screen.attempt.is_none() {
        match screen.choose(options.puzzles, &settings.player, &store) {
            Poll::Pending => return,
            Poll::Ready(Some(attempt)) => screen.attempt = Some(attempt),
            Poll::Ready(None) => {
                feedback.notices.warn(tr!("puzzle-unfetched"));
                commands.write_message(Navigate::Menu(&GAME));
            }
        }
    }
    let Some(attempt) = &mut screen.attempt else { return };
    let wants_next = attempt.solving.update(&frame.screen_ui("puzzle-input"), &options, &mut feedback);
    attempt.record(&mut store);
    if wants_next {
        screen.go_on(&Dailies { games: games.0, player: &settings.player, store: &mut store }, &mut commands);
        frame.ctx.request_repaint();
    }
}

fn draw(
    screen: ResMut<PuzzleScreen>,
    settings: Res<ActiveSettings>,
    games: Res<GameList>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
    mut painter: BoardPainter,
    mut presses: ResMut<Presses>,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    let (ui, screen) = (&mut frame.screen_ui("puzzle"), screen.into_inner());
    let dailies = Dailies { games: games.0, player: &settings.player, store: &mut store };
    bar::title(&frame, tr!("chess-puzzles"));
    let Some(attempt) = &mut screen.attempt else { return show_waiting(ui) };
    let exercise = &attempt.solving.exercise;
    let next = match screen.day.filter(|_| exercise.outcome().is_some()) {
        Some(day) => dailies.sequel(day).0,
        None => tr!("chess-next"),
    };
    let next = Button::new(next).icon(icon::ARROW_RIGHT);
    let panel = TaskPanel {
        title: attempt.title(),
        subtitle: attempt.standing(dailies.store),
        corner: Button::new(tr!("puzzle-choose")).icon(icon::SLIDERS_HORIZONTAL),
        picture: exercise.puzzle.start.turn().king(),
        message: attempt.prompt(),
        ink: ui.colours().text,
        left: (!matches!(attempt.source, Source::Blunder(_)))
            .then(|| Button::new(tr!("share")).icon(icon::SHARE_NETWORK)),
        right: if exercise.is_over() { next.primary() } else { next.enabled(exercise.outcome().is_some()) },
    };
    let press = attempt.solving.draw(ui, panel, &mut painter, &mut presses);
    attempt.record(dailies.store);
    match press {
        Some(Press::Corner) => dialogs.open(MODES),
        Some(Press::Left) => {
            dialogs.open(Dialog::Share(screen.day.map_or_else(|| attempt.link(), |day| dailies.card(day))))
        }
        Some(Press::Right) => {
            screen.go_on(&dailies, &mut commands);
            ui.request_repaint();
        }
        None => {}
    }
}

fn show_waiting(ui: &Ui) {
    Text::new(tr!("puzzle-fetching")).soft().centred().put(ui, ui.max_rect());
}

fn choose_mode(
    screen: Res<PuzzleScreen>,
    mut options: ResMut<ActiveOptions<Options>>,
    frame: Res<Frame>,
    mut dialogs: Dialogs,
    mut navigate: MessageWriter<Navigate>,
) {
    let (mut mode, mut is_chosen) = (if screen.day.is_some() { Mode::Daily } else { options.puzzles }, false);
    if kit::dialog(&frame.ctx, &tr!("chess-puzzles"), |ui| is_chosen = puzzle_modes::show(ui, &mut mode)) {
        dialogs.close();
    }
    if is_chosen && mode == Mode::Daily {
        navigate.write(Navigate::Daily(&GAME));
    } else if is_chosen {
        options.puzzles = mode;
        navigate.write(Navigate::Extra(&GAME, PUZZLES));
    }
}
