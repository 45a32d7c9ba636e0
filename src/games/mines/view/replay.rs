//! Watching a stored game again.

use super::{
    field::{Field, Ripple},
    marks::{self, Mark},
    panel,
};
use crate::{
    app::{
        Shell,
        board::{self, Seating},
        frame::{Draw, Step},
        kit::{self, Button, Cut, TOUCH, Text, icon},
        lens::Lens,
        nav::{Go, Phase, Screen},
        screens::bar,
    },
    games::mines::{GAME, rules::Mines},
    i18n,
    play::{GameResult, Millis, Name, Outcome, Session},
};
use bevy::prelude::{App, IntoScheduleConfigs, OnExit, ResMut, Resource, SystemCondition, in_state};
use bevy_egui::egui::{Key, Rect, Ui};
use std::time::Duration;

/// In quarters of the real speed.
const SPEEDS: [Millis; 5] = [4, 8, 16, 32, 2];
const FRAME: Duration = Duration::from_millis(33);
const PAGE: usize = 30;

pub(super) fn plugin(app: &mut App) {
    let watching = in_state(Phase::Extra).and_then(in_state(Screen::Game(&GAME)));
    app.init_resource::<Cinema>()
        .add_systems(Draw, show.in_set(Step::Screen).run_if(watching))
        .add_systems(OnExit(Phase::Extra), |mut cinema: ResMut<Cinema>| *cinema = Cinema::default());
}

#[derive(Resource, Default)]
struct Cinema {
    replay: Option<Replay>,
    /// While the list is open.
    listing: Option<Listing>,
}

#[derive(Default)]
struct Listing {
    /// How many games it has passed over.
    passed: usize,
    page: Vec<GameResult>,
    /// What `passed` and the number of all games were when the page was read.
    read: (usize, usize),
}

struct Replay {
    result: GameResult,
    whole: Session<Mines>,
    /// The game as far as it is shown.
    shown: Session<Mines>,
    at: Millis,
    /// The time of the last frame, while it plays.
    playing: Option<f64>,
    speed: usize,
    ripple: Ripple,
    lens: Lens,
}

fn show(mut cinema: ResMut<Cinema>, mut shell: Shell) {
    let (cinema, mut ui) = (&mut *cinema, bar::show(&mut shell, bar::Place::Table(&GAME), Some(tr!("mines-replays"))));
    let mut wanted = shell.nav.replay.take();
    let is_listed = match &mut cinema.replay {
        Some(replay) => replay.draw(&mut ui, &mut shell),
        None => wanted.is_none() && cinema.listing.is_none(),
    };
    cinema.listing = cinema.listing.take().or(is_listed.then(Listing::default));
    if let Some(listing) = &mut cinema.listing
        && kit::dialog(&ui, &tr!("mines-replays"), |ui| wanted = list(ui, listing, &mut shell))
    {
        cinema.listing = None;
        if cinema.replay.is_none() {
            shell.nav.go(Go::Menu(&GAME));
        }
    }
    if let Some(result) = wanted {
        match Replay::open(result, ui.time(), &mut shell) {
            Ok(replay) => *cinema = Cinema { replay: Some(replay), listing: None },
            Err(fault) => shell.notices.say(fault),
        }
        ui.request_repaint();
    }
}

fn title(result: &GameResult) -> String {
    let outcome = if result.score.outcomes == [Outcome::Won] { "mines-replay-won" } else { "mines-replay-lost" };
    let title = tr!(outcome, time = i18n::exact_time(result.millis));
    if result.score.details.contains_key("assisted") { format!("{title} · {}", tr!("assisted")) } else { title }
}

fn byline(result: &GameResult) -> String {
    let player = result.players.first().cloned().unwrap_or_default();
    format!("{} · {} · {player}", GAME.level_name(&result.score.level), i18n::date(result.finished))
}

/// A page of the stored games, the latest first. Returns the one that was pressed.
fn list(ui: &mut Ui, Listing { passed, page, read }: &mut Listing, shell: &mut Shell) -> Option<GameResult> {
    let (count, mut pressed) = (shell.library.digest(&GAME).count(), None);
    if count == 0 {
        let rect = kit::line(ui, 90.0);
        Text::new(tr!("statistics-empty")).soft().centred().put(ui, rect);
    }
    if std::mem::replace(read, (*passed, count)) != *read {
        *page = shell.library.page(&GAME, *passed, PAGE);
    }
    for result in page {
        let rect = kit::line(ui, 60.0);
        let (is_pressed, face) = Button::new(title(result)).put_blank(ui, rect);
        let (top, bottom) = face.shrink2([12.0, 3.0].into()).split_top_bottom_at_fraction(0.58);
        Text::new(title(result)).bold().put(ui, top);
        Text::new(byline(result)).size(13.0).soft().elide().put(ui, bottom);
        pressed = pressed.or(is_pressed.then(|| result.clone()));
    }
    if count > PAGE {
        let [newer, older] = kit::line(ui, Button::HEIGHT).columns();
        *passed -= PAGE * usize::from(Button::new(tr!("mines-replay-newer")).enabled(*passed > 0).put(ui, newer));
        *passed +=
            PAGE * usize::from(Button::new(tr!("mines-replay-older")).enabled(*passed + PAGE < count).put(ui, older));
    }
    pressed
}

#[derive(Clone, Copy, PartialEq)]
enum Command {
    Back,
    Play,
    Forward,
    Speed,
    List,
}

impl Replay {
    fn open(result: GameResult, now: f64, shell: &mut Shell) -> Result<Self, String> {
        let record = shell.library.record(&result.id).ok_or_else(|| tr!("mines-replay-gone"))?;
        let whole = Session::<Mines>::replay(&record, Name::default()).map_err(|fault| fault.to_string())?;
        let shown = whole.practice(0);
        let (ripple, lens) = (Ripple::new(shown.game()), Lens::default());
        Ok(Self { result, whole, shown, at: 0, playing: Some(now), speed: 0, ripple, lens })
    }

    fn length(&self) -> Millis {
        self.whole.times().last().unwrap_or(0)
    }

    /// Shows the game after this many actions.
    fn show_after(&mut self, actions: usize, now: f64) {
        if actions != self.shown.actions() {
            self.shown = self.whole.practice(actions);
            self.ripple.spread(self.shown.game(), self.shown.game().focus(), now);
        }
    }

    fn seek(&mut self, at: Millis, now: f64) {
        self.at = at.min(self.length());
        self.show_after(self.whole.times().take_while(|&time| time <= at).count(), now);
    }

    /// Says whether the list of games was asked for.
    fn draw(&mut self, ui: &mut Ui, shell: &mut Shell) -> bool {
        let (grid, now) = (self.whole.game().grid(), ui.time());
        let seating = Field::seat(ui, grid, &mut self.lens);
        self.playing.take_if(|_| shell.frame.hidden_for.is_some());
        // It waits behind a dialog, as it does for a frame behind the list that it was chosen from.
        if let Some(last) = self.playing.as_mut().map(|last| std::mem::replace(last, now))
            && !kit::dialog_is_open(ui)
        {
            self.seek(
                self.at.saturating_add(((now - last) * 250.0 * SPEEDS[self.speed] as f64).round() as Millis),
                now,
            );
            self.playing = (self.at < self.length()).then_some(now);
            ui.request_repaint_after(FRAME);
        }
        let inputs = board::inputs(ui, self.lens.view());
        let keys =
            inputs.into_iter().filter(|&input| !self.lens.feel(input)).filter_map(|input| match input.key()? {
                Key::ArrowLeft => Some(Command::Back),
                Key::ArrowRight => Some(Command::Forward),
                Key::Space | Key::P => Some(Command::Play),
                _ => None,
            });
        let mut commands: Vec<_> = keys.collect();
        self.lens.rest(ui);
        commands.extend(self.panel(ui, &seating));

        let (field, game) = (Field::new(ui, &self.lens, grid), self.shown.game());
        field.draw(ui, game, &self.ripple, &[], None, &mut shell.stage);
        marks::paint(ui, &field, game, (self.shown.actions() > 0).then_some((game.focus(), Mark::Press)));
        self.lens.paint_bars(ui);
        commands.iter().for_each(|&command| self.obey(command, ui));
        commands.contains(&Command::List)
    }

    fn obey(&mut self, command: Command, ui: &Ui) {
        let (done, all, now) = (self.shown.actions(), self.whole.actions(), ui.time());
        ui.request_repaint();
        match command {
            Command::Back | Command::Forward => {
                self.show_after(
                    if matches!(command, Command::Back) { done.saturating_sub(1) } else { all.min(done + 1) },
                    now,
                );
                (self.at, self.playing) = (self.shown.elapsed(), None);
            }
            Command::Play => {
                self.at = if done == all { 0 } else { self.at };
                self.playing = self.playing.is_none().then_some(now);
            }
            Command::Speed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Command::List => {}
        }
    }

    fn panel(&mut self, ui: &Ui, seating: &Seating) -> Option<Command> {
        let (mut rect, game) = (seating.foot, self.shown.game());
        let [counter, clock] = seating.head.columns();
        panel::gauges(ui, counter, clock, game, self.at);
        let (tools, scrubber) = (rect.cut_bottom(TOUCH), rect.cut_bottom(TOUCH).translate([0.0, 4.0].into()));
        let mut words = Rect::from_center_size(rect.center(), [rect.width(), rect.height().min(130.0)].into());
        if words.height() > 100.0 {
            Text::new(title(&self.result)).size(18.0).bold().centred().put(ui, words.cut_top(26.0));
            Text::new(byline(&self.result)).size(15.0).soft().centred().wrap_anywhere().put(ui, words.cut_top(44.0));
        }
        Text::new(game.figures().map(|figures| figures.describe(self.at)).unwrap_or_default())
            .size(15.0)
            .soft()
            .centred()
            .put(ui, words);

        let share = self.at as f32 / self.length().max(1) as f32;
        if let Some(share) = kit::slider(ui, scrubber, &tr!("mines-replay-time"), share) {
            self.playing = None;
            self.seek((f64::from(share) * self.length() as f64).round() as Millis, ui.time());
        }
        let tool = |message, icon, command| (Button::new(tr!(message)).icon(icon), command);
        let speed = if SPEEDS[self.speed] < 4 { "½×".into() } else { format!("{}×", SPEEDS[self.speed] / 4) };
        let buttons = vec![
            tool("mines-replay-back", icon::CARET_LEFT, Command::Back),
            if self.playing.is_some() {
                tool("pause", icon::PAUSE, Command::Play)
            } else {
                tool("mines-replay", icon::PLAY, Command::Play)
            },
            tool("mines-replay-forward", icon::CARET_RIGHT, Command::Forward),
            (Button::new(speed), Command::Speed),
            tool("mines-replays", icon::LIST_NUMBERS, Command::List),
        ];
        kit::toolbar(ui, tools, 5, buttons)
    }
}
