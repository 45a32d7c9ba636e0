//! A file that is open for study, with one of its games on the board.

use super::{
    history,
    notes::Notes,
    pgn::{self, Fault, PgnFile},
    tree::{NodeId, ROOT, Tree},
};
use serde::{Deserialize, Serialize};
use shakmaty::{Chess, Move};
use std::collections::BTreeSet;

/// Which of a file's games differ from it, and which one is on the board.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Changes {
    indices: Vec<usize>,
    shown: usize,
}

pub struct Document {
    /// A random number that stays the same until the file is read again or saved.
    origin: u64,
    pgn_file: PgnFile,
    /// Which of the file's games is on the board.
    index: usize,
    tree: Tree,
    /// The move that is shown.
    pub at: NodeId,
    /// Changes with every edit or change of game. It starts at a random value, so that two documents never share one.
    revision: u64,
    /// Whether the game on the board differs from its entry in `pgn_file`.
    edited: bool,
    /// The indices of the games that differ from the file.
    unsaved: BTreeSet<usize>,
}

impl Document {
    pub fn blank(start: Chess) -> Self {
        let mut tree = Tree::new(start);
        tree.set_tag("Date", &history::date(crate::play::now()));
        Self::of(tree)
    }

    /// A document with a single game, shown at its last move.
    pub fn of(tree: Tree) -> Self {
        let at = tree.end_of(ROOT);
        Self {
            origin: rand::random(),
            pgn_file: PgnFile::default(),
            index: 0,
            tree,
            at,
            revision: rand::random(),
            edited: true,
            unsaved: BTreeSet::new(),
        }
    }

    /// Opens the file's game at `index`.
    pub fn open(pgn_file: PgnFile, index: usize) -> Result<Self, Fault> {
        let tree = pgn_file.tree(index)?;
        Ok(Self { pgn_file, index, at: ROOT, edited: false, ..Self::of(tree) })
    }

    /// Takes in the same file, read again in another encoding. The place in it and the unsaved changes stay.
    pub fn reread(&mut self, other: Self) {
        let is_same_game = self.index < other.pgn_file.entries.len();
        let (index, path) = (self.index, self.tree.path(self.at));
        let moves: Vec<_> = path.into_iter().filter_map(|id| self.tree[id].played).collect();
        *self = Self { unsaved: std::mem::take(&mut self.unsaved), ..other };
        if is_same_game && self.select(index).is_ok() {
            self.at = moves.into_iter().try_fold(ROOT, |at, played| self.tree.find(at, played)).unwrap_or(ROOT);
        }
    }

    pub fn pgn_file(&self) -> &PgnFile {
        &self.pgn_file
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    pub fn origin(&self) -> u64 {
        self.origin
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
        self.origin = rand::random();
    }

    pub fn mark_all_unsaved(&mut self) {
        self.unsaved.extend(0..self.pgn_file.entries.len());
    }

    /// The games that differ from the file: where they belong, and their PGN. The one on the board comes first.
    pub fn changes(&self) -> (Changes, String) {
        let shown = self.unsaved.contains(&self.index).then(|| (self.index, pgn::write(&self.tree)));
        let others = self.unsaved.iter().filter(|&&index| index != self.index && index < self.pgn_file.entries.len());
        let others = others.filter_map(|&index| Some((index, pgn::write(&self.pgn_file.tree(index).ok()?))));
        let (indices, games): (_, Vec<_>) = shown.into_iter().chain(others).unzip();
        (Changes { indices, shown: self.index }, games.join("\n"))
    }

    /// Puts the games of `changed`, which has been read from the PGN of [`Self::changes`], back in their places.
    pub fn apply(&mut self, changes: &Changes, changed: &Self) -> Result<(), Fault> {
        let mut games: Vec<_> = changes.indices.iter().copied().zip(0..changed.pgn_file.entries.len()).collect();
        games.sort_unstable();
        for (index, source) in games {
            let index = index.min(self.pgn_file.entries.len());
            self.pgn_file.put(index, &changed.pgn_file.tree(source)?)?;
            self.unsaved.insert(index);
        }
        // The game that was shown may be the readable part of one that is refused.
        let shown = if changes.shown < self.pgn_file.entries.len() { changes.shown } else { self.index };
        self.select(shown)?;
        self.at = self.tree.end_of(ROOT);
        Ok(())
    }

    pub fn edit(&mut self) -> &mut Tree {
        self.revision = self.revision.wrapping_add(1);
        self.edited = true;
        self.unsaved.insert(self.index);
        &mut self.tree
    }

    pub fn edit_notes(&mut self, change: impl FnOnce(&mut Notes)) {
        let at = self.at;
        let mut notes = Notes::parse(&self.tree[self.at].comment);
        change(&mut notes);
        self.edit()[at].comment = notes.comment();
    }

    /// Goes to the move if the tree has it, and otherwise adds it, as a variation if another move follows already.
    pub fn play(&mut self, played: Move) {
        let at = self.outside_finished_game();
        self.at = self.tree.find(at, played).unwrap_or_else(|| self.edit().add(at, Some(played)));
    }

    /// The move that is shown, unless it is a finished game's last. Then it is a variation that repeats that move, which
    /// is PGN's only way to go on without making the game longer.
    fn outside_finished_game(&mut self) -> NodeId {
        let (at, tree) = (self.at, &self.tree);
        if at == ROOT || tree.result() == "*" || at != tree.end_of(ROOT) {
            return at;
        }
        let (parent, last) = (tree[at].parent, tree[at].played);
        let repeated = tree[parent].children[1..].iter().copied().find(|&other| tree[other].played == last);
        repeated.unwrap_or_else(|| self.edit().add(parent, last))
    }

    /// Writes the game on the board back to its entry in `pgn_file`.
    pub fn commit(&mut self) -> Result<(), Fault> {
        if self.edited {
            self.pgn_file.put(self.index, &self.tree)?;
            self.edited = false;
        }
        Ok(())
    }

    /// Switches to another game of the file, keeping the changes to the current one.
    pub fn select(&mut self, index: usize) -> Result<(), Fault> {
        self.commit()?;
        self.show(self.pgn_file.tree(index)?, index);
        Ok(())
    }

    /// Shows the readable moves of one of the file's refused games. If they are edited or saved they become a new
    /// game, so that the refused one keeps its text.
    pub fn select_part(&mut self, part: Tree) -> Result<(), Fault> {
        self.commit()?;
        self.show(part, self.pgn_file.entries.len());
        self.at = self.tree.end_of(ROOT);
        Ok(())
    }

    fn show(&mut self, tree: Tree, index: usize) {
        self.tree = tree;
        self.index = index;
        self.at = ROOT;
        self.revision = self.revision.wrapping_add(1);
    }

    /// The whole file, with the game on the board in it.
    pub fn bytes(&mut self) -> Result<Vec<u8>, Fault> {
        if self.index == self.pgn_file.entries.len() {
            self.edited = true;
        }
        self.commit()?;
        self.pgn_file.bytes()
    }

    /// The whole file, to be read in another encoding and given to [`Self::reread`].
    pub fn bytes_for(&mut self, encoding: &'static encoding_rs::Encoding) -> Result<Vec<u8>, Fault> {
        self.commit()?;
        self.pgn_file.bytes_for(encoding, &self.unsaved)
    }
}
