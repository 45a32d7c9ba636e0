//! Generates positions for tuning. The engine plays quick games against itself, and random moves from their positions
//! lead to the kind of positions that a search visits.

use super::{
    Engine, Limits, PositionHistory,
    exchange::{material_gain, wins_at_least},
};
use rand::{Rng, RngExt, seq::IndexedRandom};
use shakmaty::{Chess, Move, Position};

/// How many consecutive positions of the result derive from the same position of a game.
pub const SIBLINGS: usize = 4;
const NODES: u64 = 150;
const RANDOM_PLIES: usize = 6;
const PLIES_APART: usize = 5;
/// The share of random moves that may lose material, so that all kinds of material imbalance occur.
const CARELESS_SHARE: f64 = 0.1;

/// Generates at least `count` quiet positions.
pub fn collect(count: usize, random: &mut impl Rng) -> Vec<Chess> {
    let mut positions = Vec::new();
    let mut engine = Engine::new(1);
    while positions.len() < count {
        let mut history = PositionHistory::new(Chess::new());
        for ply in 0.. {
            let position = history.position();
            let played = if ply < RANDOM_PLIES {
                random_move(position, random)
            } else {
                let report = engine.search(&history, &Limits::nodes(NODES), |_| true);
                match report.best() {
                    Some(best) if report.lines[0].0.centipawns().abs() < 600 && position.halfmoves() < 24 => Some(best),
                    _ => None,
                }
            };
            let Some(played) = played else { break };
            if ply >= RANDOM_PLIES && ply % PLIES_APART == 0 {
                let attempts = (0..2 * SIBLINGS).filter_map(|_| random_quiet_position(position, random));
                let siblings: Vec<_> = attempts.take(SIBLINGS).collect();
                if siblings.len() == SIBLINGS {
                    positions.extend(siblings);
                }
            }
            history = history.after(played);
        }
    }
    positions
}

/// A random legal move, usually one that does not lose material.
fn random_move(position: &Chess, random: &mut impl Rng) -> Option<Move> {
    let moves = position.legal_moves();
    let is_careless = random.random_bool(CARELESS_SHARE);
    for attempts_left in (0..8).rev() {
        let played = *moves.choose(random)?;
        if is_careless || attempts_left == 0 || wins_at_least(position, played, 0) {
            return Some(played);
        }
    }
    None
}

/// Plays a few random moves, and then every capture that wins material. Returns `None` if that ends in check or with
/// no legal move.
fn random_quiet_position(from: &Chess, random: &mut impl Rng) -> Option<Chess> {
    let mut position = from.clone();
    for _ in 0..random.random_range(1..=4) {
        position.play_unchecked(random_move(&position, random)?);
    }
    loop {
        let moves = position.legal_moves();
        let wins = moves.iter().copied().filter(|&played| wins_at_least(&position, played, 50));
        match wins.max_by_key(|&played| 16 * material_gain(played) - played.role() as i32) {
            Some(played) => position.play_unchecked(played),
            None => return (!moves.is_empty() && !position.is_check()).then_some(position),
        }
    }
}
