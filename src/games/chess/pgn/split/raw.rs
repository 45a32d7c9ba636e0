//! What the splitter hands to the builder.

use crate::games::chess::{
    notation::ShortCapture,
    pgn::fault::{Fault, Warning},
};

/// A game that has been split off and normalised, but whose moves have not been checked.
#[derive(Default)]
pub struct RawGame {
    pub text: String,
    /// Each tag with its line number.
    pub tags: Vec<(u64, (String, String))>,
    /// The normalised movetext, up to the first fault.
    pub movetext: Vec<u8>,
    /// One for each move in `movetext`.
    pub moves: Vec<RawMove>,
    pub has_variations: bool,
    pub result: Option<(u64, &'static str)>,
    /// The first fault. Its `place` is only the word, because the move number is not known yet.
    pub fault: Option<Fault>,
    pub suspect_comments: Vec<SuspectComment>,
    pub warnings: Vec<Warning>,
}

/// What the movetext cannot tell pgn-reader about a move.
#[derive(Clone, Copy)]
pub struct RawMove {
    pub line: u64,
    pub number: Option<MoveNumber>,
    /// The movetext has a null move in its place.
    pub short_capture: Option<ShortCapture>,
}

#[derive(Clone, Copy)]
pub struct MoveNumber {
    pub value: u32,
    /// As in `12...`, before a move of Black's.
    pub has_ellipsis: bool,
}

/// A comment that has an opening brace in it, and so may be an unclosed one that has run on to the end of the next.
#[derive(Clone, Copy)]
pub struct SuspectComment {
    pub line: u64,
    pub moves_before: usize,
    /// Whether its text reads as the moves that would then be missing.
    pub has_moves: bool,
}

impl RawGame {
    /// An empty game, whose buffers will hold one a little longer than `last`.
    pub fn with_room_for(last: &Self) -> Self {
        let room = |length: usize| (length + length / 2).min(16 << 10);
        Self {
            text: String::with_capacity(room(last.text.len())),
            tags: Vec::with_capacity(room(last.tags.len())),
            movetext: Vec::with_capacity(room(last.movetext.len())),
            moves: Vec::with_capacity(room(last.moves.len())),
            ..Self::default()
        }
    }
}
