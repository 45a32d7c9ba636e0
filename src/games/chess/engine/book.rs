//! The opening book: real lines, from which a level chooses its first moves.

use super::node::key;
use rand::{Rng, seq::IndexedRandom};
use serde::Deserialize;
use shakmaty::{Chess, Move, Position, san::San};
use std::{collections::HashMap, ops::RangeInclusive, sync::LazyLock};

#[derive(Deserialize)]
struct Repertoire {
    /// The lowest and the highest level that plays these lines.
    levels: (u32, u32),
    lines: Vec<String>,
}

struct Entry {
    played: Move,
    levels: RangeInclusive<u32>,
}

/// By the position's key, so that a transposition stays in the book. A move has an entry for each line that it is in.
static BOOK: LazyLock<HashMap<u64, Vec<Entry>>> = LazyLock::new(|| {
    let repertoires: Vec<Repertoire> =
        ron::from_str(include_str!("../../../../assets/config/chess-book.ron")).expect("the book is valid");
    let mut book = HashMap::<_, Vec<_>>::new();
    for Repertoire { levels: (lowest, highest), lines } in repertoires {
        for line in lines {
            let mut position = Chess::new();
            for word in line.split(' ') {
                let played = word.parse::<San>().ok().and_then(|san| san.to_move(&position).ok());
                let played = played.unwrap_or_else(|| panic!("{word} is not legal in {line}"));
                book.entry(key(&position)).or_default().push(Entry { played, levels: lowest..=highest });
                position.play_unchecked(played);
            }
        }
    }
    book
});

/// One of the level's book moves that `is_allowed`. The more lines a move is in, the more often it is chosen.
pub fn choose(position: &Chess, level: u32, is_allowed: impl Fn(Move) -> bool, random: &mut impl Rng) -> Option<Move> {
    let entries = BOOK.get(&key(position))?.iter().filter(|entry| entry.levels.contains(&level));
    let moves: Vec<_> = entries.map(|entry| entry.played).filter(|&played| is_allowed(played)).collect();
    moves.choose(random).copied().filter(|&played| position.is_legal(played))
}
