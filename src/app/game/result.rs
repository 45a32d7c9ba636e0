//! What is said about a game that has just ended, and its sound and confetti.

use crate::{
    app::{
        daily::Dailies,
        dialog::{Dialog, SharedLink},
        frame::{Draw, Frame, Pass},
        kit,
        nav::{Navigate, Offer, Phase},
        sound::{PlaySound, Sound},
    },
    link::{Address, SharePayload},
    play::{Challenge, Day, Game, GameResult, Mark, Outcome, Ranking, Rules, Session, SessionKind},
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
    /// The link to its deal with its result to beat, or to the day's card.
    pub(super) link: Option<SharedLink>,
    /// What its verdict offers in place of Play again, with the words for the button.
    pub sequel: Option<(String, Offer)>,
    /// A second way on, such as the same deal as practice, with its message.
    pub(super) alternative: Option<(&'static str, Offer)>,
    /// Whether its deal was fixed, so that a new game is unlike it.
    pub(super) is_fixed: bool,
}

impl LatestResult {
    /// The store already counts the result.
    pub(super) fn of<R: Rules>(session: &Session<R>, result: GameResult, dailies: &mut Dailies) -> Self {
        let summary = dailies.store.summary(R::GAME);
        let streak = match summary.statistics(&session.player(0), &result.score.level) {
            Some(figures) if result.score.ranked => figures.streak,
            _ => 0,
        };
        let (rows, is_assisted) = (summary.standings(&R::GAME.peer_key(&result)), result.score.is_assisted());
        let place = rows.iter().position(|row| row.latest == result.id).map(|index| index + 1);
        let mut latest = Self {
            place,
            is_best_time: place == Some(1) && R::GAME.ranking == Ranking::Fastest,
            streak,
            link: challenge_link(session, is_assisted),
            is_fixed: session.kind().is_some(),
            result: Some(result),
            ..Self::default()
        };
        match (session.kind(), session.game().rung()) {
            (Some(&SessionKind::Daily(day)), _) => latest.add_day(session, day, dailies),
            (Some(SessionKind::Shared(Some(challenge))), _) if !is_assisted => {
                latest.remark = session.mark().map(|mark| challenge.describe_comparison(mark));
            }
            (None, Some(index)) => latest.add_rung(R::GAME, index, session.mark() != Some(Mark::Lost)),
            _ => {}
        }
        latest
    }

    fn add_day<R: Rules>(&mut self, session: &Session<R>, day: Day, dailies: &mut Dailies) {
        let (streak, is_won) = dailies.store.summary(R::GAME).daily_streak(dailies.player, day);
        self.remark = if dailies.result(R::GAME, day).is_some_and(|first| first.id != session.id()) {
            Some(tr!("daily-first-counts"))
        } else {
            dailies.comparison(R::GAME, day).or(is_won.then(|| tr!("daily-streak", count = streak)))
        };
        self.link = Some(dailies.card(day));
        self.sequel = Some(dailies.sequel(day));
        let practice = Navigate::Practice(R::GAME, serde_json::json!(session.setup()));
        self.alternative = Some(("daily-practise", Offer::Go(practice)));
    }

    fn add_rung(&mut self, game: &'static Game, index: usize, is_won: bool) {
        let (again, list) = (Offer::Go(Navigate::Rung(game, index)), Offer::Open(Dialog::Ladder(game)));
        let (message, sequel, alternative) = if !is_won {
            ("play-again", again, ("ladder", list))
        } else if index + 1 < (game.ladder)().len() {
            ("ladder-next", Offer::Go(Navigate::Rung(game, index + 1)), ("play-again", again))
        } else {
            ("ladder", list, ("play-again", again))
        };
        self.sequel = Some((tr!(message), sequel));
        self.alternative = Some(alternative);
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

/// The link to a finished game, and words to send with it. A win with help is no result to beat.
fn challenge_link<R: Rules>(session: &Session<R>, is_assisted: bool) -> Option<SharedLink> {
    if session.kind() == Some(&SessionKind::Practice) {
        return None;
    }
    let (mark, game) = (session.mark()?, R::GAME.name());
    let (message, challenge) = match mark {
        Mark::Lost => ("share-lost", Some(mark)),
        _ if is_assisted => ("share-assisted", None),
        _ => ("share-won", Some(mark)),
    };
    let challenge = challenge.map(|mark| Challenge { name: session.player(0).name, mark });
    let payload = SharePayload { challenge, ..SharePayload::of(session.game().pack()?) };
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
