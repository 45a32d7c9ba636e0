//! A file that is open for study, with one of its games on the board.

use super::{
    history,
    notes::Notes,
    pgn::{self, Entry, Fault, PgnFile},
    tree::{NodeId, ROOT, Tree},
};
use shakmaty::{Chess, Move};
use std::collections::BTreeSet;

pub struct Document {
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
            pgn_file: PgnFile::default(),
            index: 0,
            tree,
            at,
            revision: rand::random(),
            edited: true,
            unsaved: BTreeSet::new(),
        }
    }

    /// Opens the first readable game. If there is none, the error is the first game's fault, or `None` for an empty
    /// file.
    pub fn open(pgn_file: PgnFile) -> Result<Self, Option<Fault>> {
        let index = pgn_file.entries.iter().position(|entry| entry.fault.is_none()).unwrap_or(0);
        let tree = pgn_file.entries.get(index).ok_or(None)?.tree()?;
        Ok(Self { pgn_file, index, at: ROOT, edited: false, ..Self::of(tree) })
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

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn is_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn mark_saved(&mut self) {
        self.unsaved.clear();
    }

    pub fn mark_all_unsaved(&mut self) {
        self.unsaved.extend(0..self.pgn_file.entries.len());
    }

    /// The games that differ from the file, as PGN. The one on the board comes first.
    pub fn unsaved_text(&self) -> String {
        let mut games = Vec::new();
        if self.unsaved.contains(&self.index) {
            games.push(pgn::write(&self.tree));
        }
        let others = self.unsaved.iter().filter(|&&index| index != self.index);
        games.extend(
            others.filter_map(|&index| self.pgn_file.entries.get(index)?.tree().ok()).map(|tree| pgn::write(&tree)),
        );
        games.join("\n")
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
        let at = self.at;
        self.at = self.tree.find(at, played).unwrap_or_else(|| self.edit().add(at, Some(played)));
    }

    /// Writes the game on the board back to its entry in `pgn_file`.
    pub fn commit(&mut self) -> Result<(), Fault> {
        if self.edited {
            self.pgn_file.put(self.index, Entry::new(&self.tree)?);
            self.edited = false;
        }
        Ok(())
    }

    /// Switches to another game of the file, keeping the changes to the current one.
    pub fn select(&mut self, index: usize) -> Result<(), Fault> {
        self.commit()?;
        self.tree = self.pgn_file.entries[index].tree()?;
        self.index = index;
        self.at = ROOT;
        self.revision = self.revision.wrapping_add(1);
        Ok(())
    }

    /// The text of the whole file.
    pub fn text(&mut self) -> Result<String, Fault> {
        self.commit()?;
        self.pgn_file.text()
    }
}
