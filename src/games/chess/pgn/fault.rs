//! The errors that make a game unreadable, and the warnings about a game that was read.

use crate::games::chess::{fen::FenError, notation::MoveError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", match .place {
    Some(place) => tr!("pgn-fault-at", line = *.line, place = place.as_str(), cause = .cause.to_string()),
    None => tr!("pgn-fault", line = *.line, cause = .cause.to_string()),
})]
pub struct Fault {
    pub line: u64,
    /// The move, as `12... Nf6`.
    pub place: Option<String>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error(transparent)]
    Move(#[from] MoveError),
    #[error("{}", tr!("pgn-bad-fen", cause = .0.to_string()))]
    Fen(#[from] FenError),
    #[error("{}", tr!("pgn-variant", variant = .0.as_str()))]
    Variant(String),
    #[error("{}", tr!("pgn-unclosed-comment"))]
    UnclosedComment,
    #[error("{}", tr!("pgn-unclosed-variation"))]
    UnclosedVariation,
    #[error("{}", tr!("pgn-stray-bracket"))]
    StrayBracket,
    #[error("{}", tr!("pgn-after-result"))]
    AfterResult,
    #[error("{}", tr!("pgn-too-deep", most = super::MAX_NESTING))]
    TooDeep,
    #[error("{}", tr!("pgn-too-large", megabytes = super::MAX_BYTES >> 20, plies = super::MAX_PLIES, tags = super::MAX_TAGS))]
    TooLarge,
}

/// A warning about something odd that did not stop a game from being read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Warning {
    #[error("{}", tr!("pgn-title", line = *.0, text = .1.as_str()))]
    Title(u64, String),
    #[error("{}", tr!("pgn-tail", line = *.0, text = .1.as_str()))]
    Tail(u64, String),
    #[error("{}", tr!("pgn-odd-tag", line = *.0, tag = .1.as_str()))]
    OddTag(u64, String),
    #[error("{}", tr!("pgn-misnumbered", line = *.line, written = *.written, place = .place.as_str()))]
    Misnumbered { line: u64, written: u32, place: String },
    #[error("{}", tr!("pgn-two-results", line = *.line, kept = .kept.as_str(), other = .other.as_str()))]
    TwoResults { line: u64, kept: String, other: String },
    #[error("{}", tr!("pgn-unknown-result", line = *.line, kept = .kept.as_str(), given = .given.as_str()))]
    UnknownResult { line: u64, kept: String, given: String },
}

/// The start of a user's text, made printable, for quoting in a message.
pub fn excerpt(text: &str) -> String {
    let mut short: String = text.trim().chars().take(41).collect();
    if short.chars().count() > 40 {
        short.pop();
        short.push('…');
    }
    crate::text::printable(&short)
}
