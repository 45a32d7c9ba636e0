//! Builds a game's tree by running pgn-reader over its normalised movetext.

use super::{
    Game, ParsedGame,
    fault::{Cause, Fault, Warning, excerpt},
    split::{MoveNumber, RawGame, RawMove},
    variant, words,
};
use crate::games::chess::{
    fen,
    notation::{self, MoveError, Notation},
    tree::{self, NodeId, ROOT, Tree},
};
use pgn_reader::{Nag, RawComment, SanPlus, Skip, Visitor};
use shakmaty::{Chess, Position};
use std::{io::Read, mem, ops::ControlFlow};

/// Without `keep_moves`, the moves are checked but not stored, and the tree has only its tags.
pub fn build(mut raw: RawGame, keep_moves: bool) -> ParsedGame {
    let mut warnings = mem::take(&mut raw.warnings);
    let (mut game, mut before_fault) = match start_position(&raw) {
        Ok(start) => match play(&raw, start, keep_moves, &mut warnings) {
            (game, None) => (Ok(game), None),
            (game, Some(fault)) => (Err(fault), Some(game)),
        },
        Err(fault) => (Err(fault), None),
    };
    let first_line = raw.tags.first().map_or(1, |(line, _)| *line);
    let mut tags: Vec<_> = mem::take(&mut raw.tags).into_iter().map(|(_, tag)| tag).collect();
    if let Some(Game { tree, .. }) = &mut before_fault {
        tree.tags.clone_from(&tags);
        tree.set_tag("Result", "*");
    }
    if let Ok(Game { tree, .. }) = &mut game {
        tree.tags = mem::take(&mut tags);
        let tagged = tree.tag("Result").map(String::from);
        let (line, ended) = raw.result.unwrap_or((first_line, "*"));
        let kept = tagged.as_deref().and_then(words::result).unwrap_or(ended);
        if let Some(tag) = tagged.filter(|tag| words::result(tag).is_none()) {
            warnings.push(Warning::UnknownResult { line, kept: kept.into(), given: excerpt(&tag) });
        } else if ended != "*" && ended != kept {
            warnings.push(Warning::TwoResults { line, kept: kept.into(), other: ended.into() });
        }
        tree.set_tag("Result", kept);
    }
    ParsedGame { game, before_fault, tags, text: raw.text, warnings }
}

fn start_position(raw: &RawGame) -> Result<Chess, Fault> {
    if let Some(fault) = raw.fault.as_ref().filter(|fault| fault.cause == Cause::TooLarge) {
        return Err(fault.clone());
    }
    let tag = |name: &str| raw.tags.iter().find(|(_, (key, value))| key == name && !value.is_empty() && value != "?");
    let mut mode = None;
    if let Some((line, (_, name))) = tag("Variant") {
        let unsupported = |_| Fault { line: *line, place: None, cause: Cause::Variant(excerpt(name)) };
        mode = variant::castling_mode(name).map_err(unsupported)?;
    }
    let Some((line, (_, text))) = tag("FEN") else { return Ok(Chess::new()) };
    fen::parse(text, mode).map_err(|cause| Fault { line: *line, place: None, cause: cause.into() })
}

/// Returns the game as far as it can be read, and what stopped the reading.
fn play(raw: &RawGame, start: Chess, keep_moves: bool, warnings: &mut Vec<Warning>) -> (Game, Option<Fault>) {
    let line = Line { last: ROOT, started: false, before: start.clone(), after: start.clone(), plies: 0 };
    let mut builder = Builder {
        raw,
        keep_moves,
        tree: Tree::new(start),
        line,
        outer: Vec::new(),
        moves_read: 0,
        suspects_passed: 0,
        number_offset: None,
        misnumbered: None,
        partial_comment: Vec::new(),
        preface: String::new(),
        glyphs: Vec::new(),
    };
    // Near the end of its input pgn-reader refills its buffer at every word, so padding is added after the game.
    let padded = raw.movetext.as_slice().chain(&b"\n\n"[..]).chain(&[b'['; 256][..]);
    let played = pgn_reader::Reader::new(padded).read_game(&mut builder);
    let fault = match (played.ok().flatten().flatten(), raw.fault.clone()) {
        // In another language R or B may be a different piece, which reads as an illegal move before any foreign
        // letter appears. The foreign letter is then the better explanation.
        (Some(_), Some(fault @ Fault { cause: Cause::Move(MoveError::Foreign { .. }), .. })) | (Some(fault), _) => {
            Some(fault)
        }
        (None, Some(fault)) => Some(builder.with_move_number(fault)),
        (None, None) => {
            assert_eq!(builder.moves_read, raw.moves.len(), "pgn-reader skipped a normalised move");
            builder.unclosed_last_comment()
        }
    };
    builder.flush_pending();
    if fault.is_none() {
        warnings.extend(builder.misnumbered);
    }
    let main_line = builder.outer.into_iter().next().unwrap_or(builder.line);
    (Game { tree: builder.tree, plies: main_line.plies, end: main_line.after }, fault)
}

/// The main line or a variation, as far as it has been read.
struct Line {
    last: NodeId,
    /// Whether this line has a move yet. Until then, `last` is the node that it branches from.
    started: bool,
    before: Chess,
    after: Chess,
    plies: usize,
}

struct Builder<'a> {
    raw: &'a RawGame,
    keep_moves: bool,
    tree: Tree,
    line: Line,
    outer: Vec<Line>,
    moves_read: usize,
    /// How many of the suspect comments have turned out to be closed.
    suspects_passed: usize,
    /// How far the written move numbers are ahead of the true ones, going by the first of them.
    number_offset: Option<i64>,
    /// A warning on the first move number that has a different offset.
    misnumbered: Option<Warning>,
    /// The pieces so far of a comment that pgn-reader delivers in several calls.
    partial_comment: Vec<u8>,
    /// The comment and glyphs before a line's first move, held until that move is read.
    preface: String,
    glyphs: Vec<u8>,
}

type Flow<T = ()> = ControlFlow<Option<Fault>, T>;

impl Builder<'_> {
    /// Adds the move number to a fault that the splitter found.
    fn with_move_number(&self, fault: Fault) -> Fault {
        let number = notation::number(&self.line.after);
        let place = match (&fault.cause, fault.place) {
            (Cause::Move(_), Some(word)) => format!(
                "{number} {}",
                word.rsplit_once('.').map_or(&*word, |(_, bare)| if bare.is_empty() { &word } else { bare })
            ),
            (_, word) => format!("{number} {}", word.unwrap_or_default()).trim_end().into(),
        };
        Fault { place: Some(place), ..fault }
    }

    /// Whether a written move number is the one of the move to be made in `position`.
    fn is_number_of(&self, number: MoveNumber, position: &Chess) -> bool {
        i64::from(number.value) == i64::from(position.fullmoves().get()) + self.number_offset.unwrap_or(0)
    }

    /// An unclosed comment runs to the end of the next comment, so the moves between the two are missing. That shows in
    /// the two moves after it. Returns the line of such a comment.
    fn unclosed_comment(&mut self, number: Option<MoveNumber>, is_legal: bool) -> Option<u64> {
        while let Some(suspect) = self.raw.suspect_comments.get(self.suspects_passed)
            && suspect.moves_before <= self.moves_read
        {
            let is_second_move = self.moves_read > suspect.moves_before;
            match number {
                _ if !is_legal => return Some(suspect.line),
                Some(number) if !self.is_number_of(number, &self.line.after) => return Some(suspect.line),
                None if !is_second_move => break,
                None if suspect.has_moves => return Some(suspect.line),
                _ => self.suspects_passed += 1,
            }
        }
        None
    }

    /// At the end of the game no move is left to show that a comment with moves in it was closed.
    fn unclosed_last_comment(&self) -> Option<Fault> {
        let suspect = self.raw.suspect_comments[self.suspects_passed..].iter().find(|suspect| suspect.has_moves)?;
        Some(Fault { line: suspect.line, place: None, cause: Cause::UnclosedComment })
    }

    /// A variation whose first move has the number of the move after the bracket, as in `2. Nf3 (2... e5)`, continues the
    /// line. PGN has no form for that, so it becomes a variation that repeats the last move: `2. Nf3 (2. Nf3 e5)`.
    fn continue_outer_line(&mut self, written: Notation, number: MoveNumber, line: u64) {
        let Some(outer) = self.outer.last() else { return };
        if !self.is_number_of(number, &outer.after) || number.has_ellipsis != outer.after.turn().is_black() {
            return;
        }
        if notation::resolve(written, &outer.after).is_err() && notation::resolve(written, &self.line.after).is_ok() {
            let place = format!("{} {written}", notation::number(&self.line.after));
            self.misnumbered.get_or_insert(Warning::Misnumbered { line, written: number.value, place });
            return;
        }
        self.line.after.clone_from(&outer.after);
        if self.keep_moves {
            self.line.last = self.tree.add(self.line.last, self.tree[outer.last].played);
            self.tree[self.line.last].preface = mem::take(&mut self.preface);
        }
    }

    /// Appends a comment and glyphs that no move followed to the last move's comment.
    fn flush_pending(&mut self) {
        let node = &mut self.tree[self.line.last];
        tree::append(&mut node.comment, &mem::take(&mut self.preface));
        for glyph in self.glyphs.drain(..) {
            tree::append(&mut node.comment, &format!("${glyph}"));
        }
    }
}

impl Visitor for Builder<'_> {
    type Tags = ();
    type Movetext = ();
    type Output = Option<Fault>;

    fn begin_tags(&mut self) -> Flow {
        Flow::Continue(())
    }

    fn begin_movetext(&mut self, (): ()) -> Flow {
        Flow::Continue(())
    }

    fn san(&mut self, (): &mut (), SanPlus { san, .. }: SanPlus) -> Flow {
        let RawMove { line, number, short_capture } = self.raw.moves[self.moves_read];
        let written = short_capture.map_or(Notation::San(san), Notation::Short);
        if !self.line.started
            && let Some(number) = number
        {
            self.continue_outer_line(written, number, line);
        }
        let resolved = notation::resolve(written, &self.line.after);
        let unclosed = self.unclosed_comment(number, resolved.is_ok());
        let position = &self.line.after;
        let place = || format!("{} {written}", notation::number(position));
        let played = match (unclosed, resolved) {
            (Some(line), _) => {
                return Flow::Break(Some(Fault { line, place: Some(place()), cause: Cause::UnclosedComment }));
            }
            (None, Err(cause)) => return Flow::Break(Some(Fault { line, place: Some(place()), cause: cause.into() })),
            (None, Ok(played)) => played,
        };
        if let Some(MoveNumber { value, .. }) = number {
            let offset = i64::from(value) - i64::from(position.fullmoves().get());
            if *self.number_offset.get_or_insert(offset) != offset {
                self.misnumbered.get_or_insert_with(|| Warning::Misnumbered { line, written: value, place: place() });
            }
        }
        let line = &mut self.line;
        if self.keep_moves {
            line.last = self.tree.add(line.last, played);
            let node = &mut self.tree[line.last];
            node.preface = mem::take(&mut self.preface);
            node.glyphs = mem::take(&mut self.glyphs);
        }
        if self.raw.has_variations {
            line.before.clone_from(&line.after);
        }
        notation::play(&mut line.after, played);
        line.started = true;
        line.plies += 1;
        self.moves_read += 1;
        Flow::Continue(())
    }

    fn nag(&mut self, (): &mut (), Nag(glyph): Nag) -> Flow {
        if self.line.started {
            self.tree[self.line.last].glyphs.push(glyph);
        } else {
            self.glyphs.push(glyph);
        }
        Flow::Continue(())
    }

    fn partial_comment(&mut self, (): &mut (), part: RawComment<'_>) -> Flow {
        self.partial_comment.extend(part.as_bytes());
        Flow::Continue(())
    }

    fn comment(&mut self, (): &mut (), end: RawComment<'_>) -> Flow {
        self.partial_comment.extend(end.as_bytes());
        let opens_variation = !self.line.started && !self.outer.is_empty();
        let comment = if opens_variation { &mut self.preface } else { &mut self.tree[self.line.last].comment };
        if self.keep_moves {
            tree::append(comment, String::from_utf8_lossy(&self.partial_comment).trim());
        }
        self.partial_comment.clear();
        Flow::Continue(())
    }

    fn begin_variation(&mut self, (): &mut ()) -> Flow<Skip> {
        let last = self.tree[self.line.last].parent;
        let before = self.line.before.clone();
        let variation = Line { last, started: false, after: before.clone(), before, plies: 0 };
        self.outer.push(mem::replace(&mut self.line, variation));
        Flow::Continue(Skip(false))
    }

    fn end_variation(&mut self, (): &mut ()) -> Flow {
        if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
        self.flush_pending();
        Flow::Continue(())
    }

    fn end_game(&mut self, (): ()) -> Option<Fault> {
        None
    }
}
