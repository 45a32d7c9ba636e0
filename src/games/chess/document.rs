//! A file that is open for study, with one of its games on the board.

use super::{
    history,
    notes::Notes,
    pgn::{Book, Entry, Fault},
    tree::{NodeId, ROOT, Tree},
};
use shakmaty::{Chess, Move};

pub struct Document {
    book: Book,
    /// Which of the book's games is on the board.
    index: usize,
    tree: Tree,
    /// The move that is shown.
    pub at: NodeId,
    /// Changes whenever the game on the board does, and is never the same for two documents.
    revision: u64,
    /// Whether the board's game differs from its entry.
    edited: bool,
    /// Whether anything differs from the file.
    pub unsaved: bool,
}

impl Document {
    pub fn blank(start: Chess) -> Self {
        let mut tree = Tree::new(start);
        tree.set_tag("Date", &history::date(crate::play::now()));
        Self::of(tree)
    }

    /// A single game, shown at its last move.
    pub fn of(tree: Tree) -> Self {
        let at = tree.end_of(ROOT);
        Self { book: Book::default(), index: 0, tree, at, revision: rand::random(), edited: true, unsaved: false }
    }

    /// Opens the first game that can be read. If none can, gives the first fault, if there is a game at all.
    pub fn open(book: Book) -> Result<Self, Option<Fault>> {
        let index = book.entries.iter().position(|entry| entry.fault.is_none()).unwrap_or(0);
        let tree = book.entries.get(index).ok_or(None)?.tree()?;
        Ok(Self { book, index, at: ROOT, edited: false, ..Self::of(tree) })
    }

    pub fn book(&self) -> &Book {
        &self.book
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

    pub fn edit(&mut self) -> &mut Tree {
        (self.revision, self.edited, self.unsaved) = (self.revision.wrapping_add(1), true, true);
        &mut self.tree
    }

    pub fn edit_notes(&mut self, change: impl FnOnce(&mut Notes)) {
        let (at, mut notes) = (self.at, Notes::parse(&self.tree[self.at].comment));
        change(&mut notes);
        self.edit()[at].comment = notes.comment();
    }

    /// Follows the move if it is there, and otherwise adds it: after a different move, as a variation.
    pub fn play(&mut self, played: Move) {
        let at = self.at;
        self.at = self.tree.find(at, played).unwrap_or_else(|| self.edit().add(at, Some(played)));
    }

    /// Puts the board's game in its entry.
    pub fn commit(&mut self) -> Result<(), Fault> {
        if self.edited {
            self.book.put(self.index, Entry::new(&self.tree)?);
            self.edited = false;
        }
        Ok(())
    }

    /// Takes up another game of the file. Changes to this one are kept.
    pub fn select(&mut self, index: usize) -> Result<(), Fault> {
        self.commit()?;
        self.tree = self.book.entries[index].tree()?;
        (self.index, self.at, self.revision) = (index, ROOT, self.revision.wrapping_add(1));
        Ok(())
    }

    /// The whole file.
    pub fn text(&mut self) -> Result<String, Fault> {
        self.commit()?;
        self.book.text()
    }
}
