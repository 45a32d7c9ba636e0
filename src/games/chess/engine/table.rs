//! The transposition table, which caches search results by position.

use super::MATE_THRESHOLD;
use shakmaty::Move;

/// A compact code that is unique among a position's moves, and never 0.
pub fn move_code(played: Move) -> u16 {
    let from = played.from().map_or(0, |square| square as u16);
    from << 6 | played.to() as u16 | played.promotion().map_or(0, |role| role as u16) << 12
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    /// The low half of the Zobrist key. The high half chooses the slot.
    key_check: u32,
    pub best: u16,
    score: i16,
    pub eval: i16,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    /// The score with a mate counted from the root. It is stored with a mate counted from the entry's own position.
    pub fn score(self, ply: usize) -> i32 {
        shift_mate(self.score.into(), -(ply as i32))
    }

    /// Whether the entry proves on which side of `limit` the true score lies.
    pub fn allows_cutoff(self, ply: usize, limit: i32) -> bool {
        self.bound == Bound::Exact || (self.bound == Bound::Lower) == (self.score(ply) >= limit)
    }
}

fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= MATE_THRESHOLD { score + score.signum() * plies } else { score }
}

pub struct TranspositionTable(Vec<Entry>);

/// A search result to be stored.
pub struct NewEntry {
    pub best: Option<Move>,
    pub score: i32,
    pub eval: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl TranspositionTable {
    pub fn new(megabytes: usize) -> Self {
        Self(vec![Entry::default(); (megabytes << 20) / size_of::<Entry>()])
    }

    fn index(&self, key: u64) -> usize {
        (((key >> 32) * self.0.len() as u64) >> 32) as usize
    }

    pub fn probe(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.index(key)]).filter(|entry| entry.key_check == key as u32)
    }

    pub fn store(&mut self, key: u64, ply: usize, NewEntry { best, score, eval, depth, bound }: NewEntry) {
        let old = self.probe(key);
        let index = self.index(key);
        if old.is_none_or(|old| bound == Bound::Exact || depth + 4 > old.depth.into()) {
            let best = best.map(move_code).or(old.map(|old| old.best)).unwrap_or(0);
            let score = shift_mate(score, ply as i32) as i16;
            self.0[index] =
                Entry { key_check: key as u32, best, score, eval: eval as i16, depth: depth.min(127) as i8, bound };
        }
    }
}
