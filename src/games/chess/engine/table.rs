//! The transposition table: what is known of positions that have been searched.

use super::WON;
use shakmaty::Move;

/// Tells a move from the others in its position; never 0.
pub fn code(played: Move) -> u16 {
    let from = played.from().map_or(0, |square| square as u16);
    from << 6 | played.to() as u16 | played.promotion().map_or(0, |role| role as u16) << 12
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Bound {
    #[default]
    AtMost,
    AtLeast,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    check: u32,
    pub best: u16,
    score: i16,
    pub eval: i16,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    /// A mate is stored as counted from its position, and used as counted from the root.
    pub fn score(self, ply: usize) -> i32 {
        shift_mate(self.score.into(), -(ply as i32))
    }

    /// Whether its bound lies on the far side of `limit`.
    pub fn settles(self, ply: usize, limit: i32) -> bool {
        self.bound == Bound::Exact || (self.bound == Bound::AtLeast) == (self.score(ply) >= limit)
    }
}

fn shift_mate(score: i32, plies: i32) -> i32 {
    if score.abs() >= WON { score + score.signum() * plies } else { score }
}

pub struct Table(Vec<Entry>);

/// What a search has found of a position.
pub struct Finding {
    pub best: Option<Move>,
    pub score: i32,
    pub eval: i32,
    pub depth: i32,
    pub bound: Bound,
}

impl Table {
    pub fn new(megabytes: usize) -> Self {
        Self(vec![Entry::default(); (megabytes << 20) / size_of::<Entry>()])
    }

    fn place(&self, key: u64) -> usize {
        (((key >> 32) * self.0.len() as u64) >> 32) as usize
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        Some(self.0[self.place(key)]).filter(|entry| entry.check == key as u32)
    }

    pub fn put(&mut self, key: u64, ply: usize, Finding { best, score, eval, depth, bound }: Finding) {
        let (old, place) = (self.get(key), self.place(key));
        if old.is_none_or(|old| bound == Bound::Exact || depth + 4 > old.depth.into()) {
            let best = best.map(code).or(old.map(|old| old.best)).unwrap_or(0);
            let score = shift_mate(score, ply as i32) as i16;
            self.0[place] =
                Entry { check: key as u32, best, score, eval: eval as i16, depth: depth.min(127) as i8, bound };
        }
    }
}
