//! How a stored game is named, in the list and over its replay.

use crate::{
    i18n,
    play::{Game, GameResult, Outcome, Ranking, Score},
};

/// How the game ended.
pub fn title(game: &Game, result: &GameResult) -> String {
    let time = i18n::exact_time(result.millis);
    let winner = result.seats().find(|(_, outcome)| *outcome == Outcome::Won).map(|(name, _)| name);
    let title = match winner {
        _ if result.score.outcomes.contains(&Outcome::Drawn) => tr!("drawn"),
        _ if result.score.details.contains_key(Score::RESTARTED) => tr!("replay-restarted-at", time = time),
        Some(name) if result.players.len() > 1 => tr!("wins", name = name.to_string()),
        Some(_) if game.ranking == Ranking::Fastest => tr!("replay-won-in", time = time),
        None if game.ranking == Ranking::Fastest => tr!("replay-lost-at", time = time),
        Some(_) => tr!("replay-won"),
        None => tr!("replay-lost"),
    };
    if result.score.is_assisted() { format!("{title} · {}", tr!("assisted")) } else { title }
}

pub fn players(result: &GameResult) -> String {
    result.players.iter().map(ToString::to_string).collect::<Vec<_>>().join(" – ")
}

/// The level, the date and the players.
pub fn byline(game: &Game, result: &GameResult) -> String {
    let when_and_who = format!("{} · {}", i18n::date(result.finished), players(result));
    // An unranked game, such as hangman with a friend's word, may be at none of the named levels.
    let level = &result.score.level;
    if result.is_online() {
        format!("{} · {when_and_who}", tr!("online-game"))
    } else if game.levels.iter().any(|known| level.split('/').next() == Some(known)) {
        format!("{} · {when_and_who}", game.level_name(level))
    } else {
        when_and_who
    }
}
