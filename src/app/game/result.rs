//! What is said about a game that has just ended, and its sound and confetti.

use crate::{
    app::{
        dialog::SharedLink,
        frame::{Draw, Frame, Pass},
        kit,
        nav::Phase,
        sound::{PlaySound, Sound},
    },
    i18n,
    link::{Address, SharePayload},
    play::{Challenge, GameResult, Mark, Outcome, ResultsSummary, Rules, Session, SessionKind},
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LatestResult>()
        .add_systems(Pass, draw_confetti.after(Draw::Controls).before(Draw::Menus).run_if(in_state(Phase::Over)));
}

/// The last local game that ended. It stays after the game is closed, for the leaderboard to point out.
#[derive(Resource, Default)]
pub struct LatestResult {
    pub result: Option<GameResult>,
    /// Its place on its level's leaderboard, from 1.
    place: Option<usize>,
    /// The player's wins in a row at its level, if it is ranked.
    streak: usize,
    /// What a daily or a shared game has done for the player.
    remark: Option<String>,
    /// The link to its deal, with its result to beat.
    pub(super) link: Option<SharedLink>,
}

impl LatestResult {
    /// `summary` already counts the result.
    pub(super) fn of<R: Rules>(session: &Session<R>, result: GameResult, summary: &ResultsSummary) -> Self {
        let level = &result.score.level;
        let streak = match summary.statistics(&session.player(0), level) {
            Some(figures) if result.score.ranked => figures.streak,
            _ => 0,
        };
        let place = summary.standings(level).iter().position(|row| row.latest == result.id).map(|index| index + 1);
        Self { place, streak, remark: remark(session, summary), link: challenge_link(session), result: Some(result) }
    }

    /// The remark on a daily or shared game, or else the place on the leaderboard.
    pub fn place_line(&self) -> Option<String> {
        self.remark.clone().or(self.place.map(|place| tr!("place", place = place)))
    }

    /// The remark on a daily or shared game, or else the winning streak.
    pub fn streak_line(&self) -> Option<String> {
        self.remark.clone().or((self.streak > 0).then(|| tr!("streak-now", count = self.streak)))
    }
}

/// What a finished game has done for the streak, or against the friend's result.
fn remark<R: Rules>(session: &Session<R>, summary: &ResultsSummary) -> Option<String> {
    match session.kind()? {
        SessionKind::Daily(day) => {
            let (streak, done) = summary.daily_streak(&session.player(0), *day);
            done.then(|| tr!("daily-streak", count = streak))
        }
        SessionKind::Shared(challenge) => Some(challenge.as_ref()?.describe_comparison(session.mark()?)),
        SessionKind::Practice => None,
    }
}

/// The link to a finished game with its result to beat, and words to send with it.
fn challenge_link<R: Rules>(session: &Session<R>) -> Option<SharedLink> {
    let (mark, game) = (session.mark()?, R::GAME.name());
    let payload =
        SharePayload { deal: session.game().pack()?, challenge: Some(Challenge { name: session.player(0), mark }) };
    let game = match session.kind() {
        Some(SessionKind::Daily(day)) => format!("{game}, {}", i18n::calendar(day.date())),
        Some(SessionKind::Practice) => return None,
        _ => game,
    };
    let words = tr!(if mark == Mark::Lost { "share-lost" } else { "share-won" }, game = game, mark = mark.describe());
    Some(SharedLink { address: Address::Shared(R::GAME, payload), words })
}

/// How the open game ended for the player, and when on egui's clock.
#[derive(Resource)]
pub struct Celebration {
    outcome: Outcome,
    since: f64,
}

impl Celebration {
    pub fn start(commands: &mut Commands, outcome: Outcome, now: f64) {
        commands.insert_resource(Self { outcome, since: now });
        commands.write_message(PlaySound(match outcome {
            Outcome::Won => Sound::Win,
            Outcome::Drawn => Sound::Draw,
            Outcome::Lost => Sound::Lose,
        }));
    }
}

fn draw_confetti(celebration: Option<Res<Celebration>>, frame: Res<Frame>) {
    if let Some(celebration) = celebration
        && celebration.outcome == Outcome::Won
    {
        kit::confetti(&frame.screen_ui("confetti"), celebration.since);
    }
}
