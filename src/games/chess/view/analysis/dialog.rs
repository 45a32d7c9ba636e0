//! Which of the analysis board's dialogs is open, with what has been typed in it.

use super::{DiscardingAction, unread::Unread};
use crate::games::chess::{document::Document, notes::Notes, pgn::ROSTER, tree::Tree};

pub enum AnalysisDialog {
    Fault(String),
    Unread(Box<Unread>),
    Unsaved(DiscardingAction),
    /// Asks before a position that is being set up is lost.
    DropPosition(DiscardingAction),
    /// With the reason why its text was last refused.
    Paste(Option<Box<Unread>>),
    Games,
    /// The roster's tags but the result, as typed.
    Details(Vec<String>),
    /// The comments before and after the move, as typed.
    Annotate(String, String),
    /// Asks before a line is deleted.
    Delete,
    Help,
    #[cfg(not(target_arch = "wasm32"))]
    Engine(super::engines::Choice),
}

impl AnalysisDialog {
    pub fn details(tree: &Tree) -> Self {
        Self::Details(ROSTER[..6].iter().map(|name| tree.tag(name).unwrap_or_default().to_owned()).collect())
    }

    pub fn annotate(document: &Document) -> Self {
        let node = &document.tree()[document.at];
        Self::Annotate(node.preface.clone(), Notes::parse(&node.comment).words)
    }
}
