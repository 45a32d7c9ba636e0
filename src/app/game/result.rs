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
    play::{Challenge, GameResult, Mark, Outcome, Ranking, ResultsSummary, Rules, Session, SessionKind},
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
    /// Whether it tops a leaderboard of times.
    pub(super) is_best_time: bool,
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
        let streak = match summary.statistics(&session.player(0), &result.score.level) {
            Some(figures) if result.score.ranked => figures.streak,
            _ => 0,
        };
        let (rows, is_assisted) = (summary.standings(&R::GAME.peer_key(&result)), result.score.is_assisted());
        let place = rows.iter().position(|row| row.latest == result.id).map(|index| index + 1);
        let (remark, link) = (remark(session, summary, is_assisted), challenge_link(session, is_assisted));
        let is_best_time = place == Some(1) && R::GAME.ranking == Ranking::Fastest;
        Self { place, is_best_time, streak, remark, link, result: Some(result) }
    }

    /// The remark on a daily or shared game, or else the place on the leaderboard. The first place has a badge instead.
    pub fn place_line(&self) -> Option<String> {
        self.remark.clone().or(self.place.filter(|&place| place > 1).map(|place| tr!("place", place = place)))
    }

    /// The remark on a daily or shared game, or else the winning streak.
    pub fn streak_line(&self) -> Option<String> {
        self.remark.clone().or((self.streak > 0).then(|| tr!("streak-now", count = self.streak)))
    }
}

/// What a finished game has done for the streak, or against the friend's result.
fn remark<R: Rules>(session: &Session<R>, summary: &ResultsSummary, is_assisted: bool) -> Option<String> {
    match session.kind()? {
        SessionKind::Daily(day) => {
            let (streak, done) = summary.daily_streak(&session.player(0), *day);
            done.then(|| tr!("daily-streak", count = streak))
        }
        SessionKind::Shared(_) if is_assisted => None,
        SessionKind::Shared(challenge) => Some(challenge.as_ref()?.describe_comparison(session.mark()?)),
        SessionKind::Practice => None,
    }
}

/// The link to a finished game, and words to send with it. A win with help is no result to beat.
fn challenge_link<R: Rules>(session: &Session<R>, is_assisted: bool) -> Option<SharedLink> {
    let (mark, game) = (session.mark()?, R::GAME.name());
    let (message, challenge) = match mark {
        Mark::Lost => ("share-lost", Some(mark)),
        _ if is_assisted => ("share-assisted", None),
        _ => ("share-won", Some(mark)),
    };
    let challenge = challenge.map(|mark| Challenge { name: session.player(0), mark });
    let payload = SharePayload { deal: session.game().pack()?, challenge };
    let game = match session.kind() {
        Some(SessionKind::Daily(day)) => format!("{game}, {}", i18n::calendar(day.date())),
        Some(SessionKind::Practice) => return None,
        _ => game,
    };
    let words = tr!(message, game = game, mark = mark.describe());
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
