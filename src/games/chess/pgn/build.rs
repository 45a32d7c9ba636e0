//! Builds a game's tree by running pgn-reader over its normalised movetext.

use super::{
    Game, ParsedGame,
    fault::{Cause, Fault, Warning, excerpt},
    split::RawGame,
    words,
};
use crate::games::chess::{
    fen,
    notation::{self, MoveError},
    tree::{self, NodeId, ROOT, Tree},
};
use pgn_reader::{Nag, RawComment, SanPlus, Skip, Visitor};
use shakmaty::{CastlingMode, Chess, Position};
use std::{io::Read, mem, ops::ControlFlow};

/// Without `keep_moves`, the moves are checked but not stored, and the tree has only its tags.
pub fn build(mut raw: RawGame, keep_moves: bool) -> ParsedGame {
    let mut warnings = mem::take(&mut raw.warnings);
    let mut game = play(&raw, keep_moves, &mut warnings);
    let first_line = raw.tags.first().map_or(1, |(line, _)| *line);
    let mut tags: Vec<_> = mem::take(&mut raw.tags).into_iter().map(|(_, tag)| tag).collect();
    if let Ok(Game { tree, .. }) = &mut game {
        tree.tags = mem::take(&mut tags);
        let tagged = tree.tag("Result").map(String::from);
        let (line, ended) = raw.result.unwrap_or((first_line, "*"));
        let kept = tagged.as_deref().and_then(words::result).unwrap_or(ended);
        let other = match tagged {
            Some(tag) if words::result(&tag).is_none() => Some(tag),
            _ if ended != "*" && ended != kept => Some(ended.into()),
            _ => None,
        };
        if let Some(other) = other {
            warnings.push(Warning::TwoResults { line, kept: kept.into(), other: excerpt(&other) });
        }
        tree.set_tag("Result", kept);
    }
    ParsedGame { game, tags, text: raw.text, warnings }
}

fn start_position(raw: &RawGame) -> Result<Chess, Fault> {
    let tag = |name: &str| raw.tags.iter().find(|(_, (key, value))| key == name && !value.is_empty() && value != "?");
    let mut mode = None;
    if let Some((line, (_, variant))) = tag("Variant") {
        let plain = variant.to_lowercase().replace([' ', '-', '_'], "");
        if ["chess960", "960", "fischerandom", "fischerrandom", "fischerrandomchess", "freestyle", "frc"]
            .contains(&&*plain)
        {
            mode = Some(CastlingMode::Chess960);
        } else if !["standard", "chess", "normal", "classical", "fromposition", "orthodox"].contains(&&*plain) {
            return Err(Fault { line: *line, place: None, cause: Cause::Variant(excerpt(variant)) });
        }
    }
    let Some((line, (_, text))) = tag("FEN") else { return Ok(Chess::new()) };
    fen::parse(text, mode).map_err(|cause| Fault { line: *line, place: None, cause: cause.into() })
}

fn play(raw: &RawGame, keep_moves: bool, warnings: &mut Vec<Warning>) -> Result<Game, Fault> {
    if let Some(fault) = raw.fault.as_ref().filter(|fault| matches!(fault.cause, Cause::BadTag | Cause::TooLarge)) {
        return Err(fault.clone());
    }
    let start = start_position(raw)?;
    let line = Line { last: ROOT, started: false, before: start.clone(), after: start.clone(), plies: 0 };
    let mut builder = Builder {
        raw,
        keep_moves,
        tree: Tree::new(start),
        line,
        outer: Vec::new(),
        moves_read: 0,
        number_offset: None,
        misnumbered: None,
        partial_comment: Vec::new(),
        preface: String::new(),
        glyphs: Vec::new(),
    };
    // Near the end of its input pgn-reader refills its buffer at every word, so padding is added after the game.
    let padded = raw.movetext.as_slice().chain(&b"\n\n"[..]).chain(&[b'['; 256][..]);
    let played = pgn_reader::Reader::new(padded).read_game(&mut builder);
    match (played.ok().flatten().flatten(), raw.fault.clone()) {
        // In another language R or B may be a different piece, which reads as an illegal move before any foreign
        // letter appears. The foreign letter is then the better explanation.
        (Some(_), Some(fault @ Fault { cause: Cause::Move(MoveError::Foreign { .. }), .. })) | (Some(fault), _) => {
            Err(fault)
        }
        (None, Some(fault)) => Err(builder.with_move_number(fault)),
        (None, None) => {
            assert_eq!(builder.moves_read, raw.moves.len(), "pgn-reader passed over a tidied move");
            builder.flush_pending();
            if let Some(warning) = builder.misnumbered {
                warnings.push(warning);
            }
            Ok(Game { tree: builder.tree, plies: builder.line.plies, end: builder.line.after })
        }
    }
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
        let (line, number) = self.raw.moves[self.moves_read];
        let position = &self.line.after;
        let resolved = notation::resolve(san, position);
        let fault = |line, cause| {
            Flow::Break(Some(Fault { line, place: Some(format!("{} {san}", notation::number(position))), cause }))
        };
        // An unclosed comment runs to the end of the next comment, so the moves between the two are missing.
        if let Some((opened, moves)) = self.raw.suspect_comment
            && (moves..moves + 2).contains(&self.moves_read)
            && (resolved.is_err() || number.is_some_and(|number| number != position.fullmoves().get()))
        {
            return fault(opened, Cause::UnclosedComment);
        }
        let played = match resolved {
            Ok(played) => played,
            Err(cause) => return fault(line, cause.into()),
        };
        if let Some(written) = number {
            let offset = i64::from(written) - i64::from(position.fullmoves().get());
            if *self.number_offset.get_or_insert(offset) != offset {
                self.misnumbered.get_or_insert_with(|| Warning::Misnumbered {
                    line,
                    written,
                    place: format!("{} {san}", notation::number(position)),
                });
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
