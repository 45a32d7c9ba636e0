//! How far a replay has come, and the commands that move it.

use crate::{
    app::{
        board,
        dialog::Dialog,
        frame::{Frame, Pass, Step, dialog_is_open},
        nav::Leaving,
    },
    play::{Game, GameResult, Millis},
};
use bevy::prelude::*;
use bevy_egui::egui::Key;
use std::time::Duration;

/// Each with its label, in the order in which the button goes through them.
const SPEEDS: [(f64, &str); 5] = [(1.0, "1×"), (2.0, "2×"), (4.0, "4×"), (8.0, "8×"), (0.5, "½×")];
const FRAME: Duration = Duration::from_millis(33);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(execute)
        .add_observer(|_: On<Leaving>, mut commands: Commands| commands.remove_resource::<Playback>())
        .add_systems(Pass, (advance, read_keys).in_set(Step::Input).run_if(resource_exists::<Playback>));
}

/// A point at which the board changes.
pub struct Stop {
    /// On the replay's own timeline.
    pub at: Millis,
    /// How many of the game's actions have been played there.
    pub actions: usize,
}

/// What a game's view has to say about the replay.
#[derive(Default)]
pub struct Commentary {
    /// The points that are marked on the slider, as counts of actions.
    pub marks: Vec<usize>,
    /// They take the place of the note.
    pub words: Option<String>,
    /// The message of a further button, and the dialog that it opens.
    pub button: Option<(&'static str, Dialog)>,
}

#[derive(Resource)]
pub struct Playback {
    pub game: &'static Game,
    pub result: GameResult,
    pub step_messages: [&'static str; 2],
    /// The game's own line about the point that is shown.
    pub note: String,
    pub commentary: Commentary,
    stops: Vec<Stop>,
    /// How many stops have been passed.
    passed: usize,
    at: Millis,
    is_playing: bool,
    /// The last frame's time, on egui's clock.
    last_frame: Option<f64>,
    /// An index into [`SPEEDS`].
    speed: usize,
}

#[derive(Event, Clone, Copy)]
pub enum Command {
    Back,
    Forward,
    TogglePlay,
    NextSpeed,
    /// To a share of the whole, from 0 to 1.
    Seek(f32),
    /// To the point after this many actions.
    Show(usize),
}

impl Playback {
    pub fn new(game: &'static Game, result: GameResult, stops: Vec<Stop>, step_messages: [&'static str; 2]) -> Self {
        Self {
            game,
            result,
            step_messages,
            note: String::new(),
            commentary: Commentary::default(),
            stops,
            passed: 0,
            at: 0,
            is_playing: true,
            last_frame: None,
            speed: 0,
        }
    }

    /// What is said about the point that is shown.
    pub fn remark(&self) -> &str {
        self.commentary.words.as_ref().unwrap_or(&self.note)
    }

    pub fn at(&self) -> Millis {
        self.at
    }

    /// How many of the game's actions are to be shown.
    pub fn actions(&self) -> usize {
        self.stops[..self.passed].last().map_or(0, |stop| stop.actions)
    }

    /// From 0 to 1.
    pub fn share(&self) -> f32 {
        self.at as f32 / self.length().max(1) as f32
    }

    /// The places of the commentary's marks, from 0 to 1.
    pub fn marked_shares(&self) -> impl Iterator<Item = f32> {
        let marked = self.stops.iter().filter(|stop| self.commentary.marks.contains(&stop.actions));
        marked.map(|stop| stop.at as f32 / self.length().max(1) as f32)
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn speed_label(&self) -> &'static str {
        SPEEDS[self.speed].1
    }

    fn length(&self) -> Millis {
        self.stops.last().map_or(0, |stop| stop.at)
    }

    fn seek(&mut self, at: Millis) {
        self.at = at.min(self.length());
        self.passed = self.stops.iter().take_while(|stop| stop.at <= at).count();
    }

    fn step_to(&mut self, passed: usize) {
        self.passed = passed.min(self.stops.len());
        self.at = self.stops[..self.passed].last().map_or(0, |stop| stop.at);
        self.is_playing = false;
    }
}

/// Plays on. A replay waits behind a dialog, and stops when its page has been hidden.
fn advance(mut playback: ResMut<Playback>, frame: Res<Frame>) {
    let now = frame.ctx.time();
    let seconds = now - playback.last_frame.replace(now).unwrap_or(now);
    if frame.hidden_for.is_some() {
        playback.is_playing = false;
    }
    if playback.is_playing && !dialog_is_open(&frame.ctx) {
        let at = playback.at.saturating_add((seconds * 1000.0 * SPEEDS[playback.speed].0).round() as Millis);
        playback.seek(at);
        playback.is_playing = at < playback.length();
        frame.ctx.request_repaint_after(FRAME);
    }
}

fn read_keys(frame: Res<Frame>, mut commands: Commands) {
    for key in board::keys(&frame.screen_ui("replay-keys")) {
        match key {
            Key::ArrowLeft => commands.trigger(Command::Back),
            Key::ArrowRight => commands.trigger(Command::Forward),
            Key::Space | Key::P => commands.trigger(Command::TogglePlay),
            _ => {}
        }
    }
}

fn execute(command: On<Command>, playback: ResMut<Playback>) {
    let playback = playback.into_inner();
    match *command {
        Command::Back => playback.step_to(playback.passed.saturating_sub(1)),
        Command::Forward => playback.step_to(playback.passed + 1),
        Command::TogglePlay if playback.is_playing => playback.is_playing = false,
        Command::TogglePlay => {
            if playback.passed == playback.stops.len() {
                playback.step_to(0);
            }
            playback.is_playing = true;
        }
        Command::NextSpeed => playback.speed = (playback.speed + 1) % SPEEDS.len(),
        Command::Show(actions) => playback.step_to(playback.stops.partition_point(|stop| stop.actions <= actions)),
        Command::Seek(share) => {
            playback.seek((f64::from(share) * playback.length() as f64).round() as Millis);
            playback.is_playing = false;
        }
    }
}
