//! The names of openings. They are Lichess's, from the crate esca, and are in English in every language.

use super::{
    fen,
    line::Line,
    notation,
    tree::{NodeId, ROOT, Tree},
};
use crate::play::Job;
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move, Position};

/// No named line is longer.
const MAX_PLIES: usize = 40;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opening {
    pub eco: String,
    pub name: String,
}

/// A request for the names of a game's first positions.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct OpeningJob {
    /// From the starting position on. Chess960 has none.
    fens: Vec<String>,
}

impl OpeningJob {
    pub fn of_line(line: &Line) -> Self {
        Self::new(line.after(0), line.plies().iter().map(|ply| Some(ply.played)))
    }

    pub fn of_node(tree: &Tree, id: NodeId) -> Self {
        Self::new(&tree.start, tree.path(id).into_iter().map(|step| tree[step].played))
    }

    fn new(start: &Chess, moves: impl Iterator<Item = Option<Move>>) -> Self {
        if start.castles().mode().is_chess960() {
            return Self { fens: Vec::new() };
        }
        let (mut position, mut fens) = (start.clone(), vec![fen::write(start)]);
        for played in moves.take(MAX_PLIES) {
            notation::play(&mut position, played);
            fens.push(fen::write(&position));
        }
        Self { fens }
    }

    /// How many positions it has in common with `other`, from the start.
    pub fn shared_positions(&self, other: &Self) -> usize {
        self.fens.iter().zip(&other.fens).take_while(|(own, others)| own == others).count()
    }
}

impl Job for OpeningJob {
    const NAME: &str = "chess-opening";
    /// Each name, with the number of plies that lead to it.
    type Output = Vec<(usize, Opening)>;

    fn run(&self) -> Self::Output {
        // Only the worker's module has the names, so that the page's stays small.
        if cfg!(all(target_arch = "wasm32", feature = "gui")) {
            return Vec::new();
        }
        let name = |fen: &String| {
            let found = esca::openings::lookup(&esca::Position::from_fen(fen).ok()?)?;
            Some(Opening { eco: found.eco.into(), name: found.name.into() })
        };
        self.fens.iter().enumerate().filter_map(|(plies, fen)| Some((plies, name(fen)?))).collect()
    }
}

/// The opening of the main line.
pub fn of_game(tree: &Tree) -> Option<Opening> {
    OpeningJob::of_node(tree, tree.end_of(ROOT)).run().pop().map(|(_, opening)| opening)
}

#[test]
fn a_game_has_the_name_of_its_last_named_position_however_it_got_there() {
    let name = |text: &str| {
        let tree = super::pgn::read_tree(text);
        of_game(&tree).map(|opening| format!("{} {}", opening.eco, opening.name))
    };
    assert_eq!(name("1. e4 e5 2. Nf3 Nc6 3. Bb5 h6 4. a3 *").as_deref(), Some("C60 Ruy Lopez"));
    assert_eq!(name("1. Nf3 Nc6 2. e4 e5 3. Bb5 *").as_deref(), Some("C60 Ruy Lopez"));
    assert_eq!(name("[FEN \"4k3/8/8/8/8/8/8/R3K3 w - - 0 1\"]\n1. Ra2 *"), None);
}
