//! Positions to tune on: those of quick games, each strayed from in several ways as a search strays from it.

use super::{
    Engine, Limits, Situation,
    exchange::{gain, wins_at_least},
};
use rand::{Rng, RngExt, seq::IndexedRandom};
use shakmaty::{Chess, Move, Position};

/// How many positions in a row come from one.
pub const SIBLINGS: usize = 4;
const NODES: u64 = 150;
const RANDOM_PLIES: usize = 6;
const PLIES_APART: usize = 5;
/// The share of random moves that may give something away, so that material of every kind meets.
const CARELESS: f64 = 0.1;

/// At least `count` quiet positions.
pub fn collect(count: usize, random: &mut impl Rng) -> Vec<Chess> {
    let (mut positions, mut engine) = (Vec::new(), Engine::new(1));
    while positions.len() < count {
        let mut situation = Situation::new(Chess::new());
        for ply in 0.. {
            let position = situation.position();
            let played = if ply < RANDOM_PLIES {
                whim(position, random)
            } else {
                let report = engine.search(&situation, &Limits::nodes(NODES), |_| true);
                report.best().filter(|_| report.lines[0].0.centipawns().abs() < 600 && position.halfmoves() < 24)
            };
            let Some(played) = played else { break };
            if ply >= RANDOM_PLIES && ply % PLIES_APART == 0 {
                let strays = (0..2 * SIBLINGS).filter_map(|_| stray(position, random));
                positions.extend(
                    Some(strays.take(SIBLINGS).collect::<Vec<_>>())
                        .filter(|all| all.len() == SIBLINGS)
                        .into_iter()
                        .flatten(),
                );
            }
            situation = situation.after(played);
        }
    }
    positions
}

fn whim(position: &Chess, random: &mut impl Rng) -> Option<Move> {
    let (moves, is_careless) = (position.legal_moves(), random.random_bool(CARELESS));
    let tries = std::iter::from_fn(|| moves.choose(random).copied()).take(8);
    tries
        .enumerate()
        .find(|&(tried, played)| is_careless || tried == 7 || wins_at_least(position, played, 0))
        .map(|(_, played)| played)
}

/// A few random moves on, and then after the captures that win something.
fn stray(from: &Chess, random: &mut impl Rng) -> Option<Chess> {
    let mut position = from.clone();
    for _ in 0..random.random_range(1..=4) {
        position.play_unchecked(whim(&position, random)?);
    }
    loop {
        let moves = position.legal_moves();
        let wins = moves.iter().copied().filter(|&played| wins_at_least(&position, played, 50));
        match wins.max_by_key(|&played| 16 * gain(played) - played.role() as i32) {
            Some(played) => position.play_unchecked(played),
            None => return (!moves.is_empty() && !position.is_check()).then_some(position),
        }
    }
}
