//! Plays a tidied game through pgn-reader, into a tree.

use super::{
    Game, Reading,
    fault::{Cause, Fault, Remark, excerpt},
    split::Draft,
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

/// Without `whole`, the moves are checked but not kept, and the tree has only its tags.
pub fn build(mut draft: Draft, whole: bool) -> Reading {
    let mut remarks = mem::take(&mut draft.remarks);
    let mut game = play(&draft, whole, &mut remarks);
    let first_line = draft.tags.first().map_or(1, |(line, _)| *line);
    let mut tags: Vec<_> = mem::take(&mut draft.tags).into_iter().map(|(_, tag)| tag).collect();
    if let Ok(Game { tree, .. }) = &mut game {
        tree.tags = mem::take(&mut tags);
        let (tagged, (line, ended)) = (tree.tag("Result").map(String::from), draft.result.unwrap_or((first_line, "*")));
        let kept = tagged.as_deref().and_then(words::result).unwrap_or(ended);
        let other =
            tagged.filter(|tag| words::result(tag).is_none()).or((ended != "*" && ended != kept).then(|| ended.into()));
        remarks.extend(other.map(|other| Remark::TwoResults { line, kept: kept.into(), other: excerpt(&other) }));
        tree.set_tag("Result", kept);
    }
    Reading { game, tags, text: draft.text, remarks }
}

fn start(draft: &Draft) -> Result<Chess, Fault> {
    let tag = |name: &str| draft.tags.iter().find(|(_, (key, value))| key == name && !value.is_empty() && value != "?");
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

fn play(draft: &Draft, whole: bool, remarks: &mut Vec<Remark>) -> Result<Game, Fault> {
    if let Some(fault) = draft.fault.as_ref().filter(|fault| matches!(fault.cause, Cause::BadTag | Cause::TooLarge)) {
        return Err(fault.clone());
    }
    let start = start(draft)?;
    let line = Line { last: ROOT, started: false, before: start.clone(), after: start.clone(), plies: 0 };
    let mut builder = Builder {
        draft,
        whole,
        tree: Tree::new(start),
        line,
        outer: Vec::new(),
        seen: 0,
        offset: None,
        misnumbered: None,
        part: Vec::new(),
        preface: String::new(),
        glyphs: Vec::new(),
    };
    // Near the end of its input pgn-reader refills its buffer at every word, so the game is given something to be followed by.
    let padded = draft.movetext.as_slice().chain(&b"\n\n"[..]).chain(&[b'['; 256][..]);
    let played = pgn_reader::Reader::new(padded).read_game(&mut builder);
    match (played.ok().flatten().flatten(), draft.fault.clone()) {
        // Another language's R or B reads as an illegal move before a stranger letter gives it away.
        (Some(_), Some(fault @ Fault { cause: Cause::Move(MoveError::Foreign { .. }), .. })) | (Some(fault), _) => {
            Err(fault)
        }
        (None, Some(fault)) => Err(builder.numbered(fault)),
        (None, None) => {
            assert_eq!(builder.seen, draft.moves.len(), "pgn-reader passed over a tidied move");
            builder.settle();
            remarks.extend(builder.misnumbered);
            Ok(Game { tree: builder.tree, plies: builder.line.plies, end: builder.line.after })
        }
    }
}

/// The main line or a variation, as far as it has been read.
struct Line {
    last: NodeId,
    /// Whether `last` is a move of this line's own.
    started: bool,
    before: Chess,
    after: Chess,
    plies: usize,
}

struct Builder<'a> {
    draft: &'a Draft,
    whole: bool,
    tree: Tree,
    line: Line,
    outer: Vec<Line>,
    seen: usize,
    /// How far the written move numbers run ahead of the true ones, and the first that is out of step.
    offset: Option<i64>,
    misnumbered: Option<Remark>,
    /// The start of a comment that comes in pieces.
    part: Vec<u8>,
    /// What stands before a line's first move, and waits for it.
    preface: String,
    glyphs: Vec<u8>,
}

type Flow<T = ()> = ControlFlow<Option<Fault>, T>;

impl Builder<'_> {
    /// Adds the move number to a fault that the splitter found.
    fn numbered(&self, fault: Fault) -> Fault {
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

    /// Gives what still waits for a move to the last one instead.
    fn settle(&mut self) {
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
        let ((line, number), position) = (self.draft.moves[self.seen], &self.line.after);
        let resolved = notation::resolve(san, position);
        let fault = |line, cause| {
            Flow::Break(Some(Fault { line, place: Some(format!("{} {san}", notation::number(position))), cause }))
        };
        // A comment that was left open runs to the end of the next one, and swallows the moves between.
        if let Some((opened, moves)) = self.draft.doubtful_comment
            && (moves..moves + 2).contains(&self.seen)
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
            if *self.offset.get_or_insert(offset) != offset {
                self.misnumbered.get_or_insert_with(|| Remark::Misnumbered {
                    line,
                    written,
                    place: format!("{} {san}", notation::number(position)),
                });
            }
        }
        let line = &mut self.line;
        if self.whole {
            line.last = self.tree.add(line.last, played);
            let node = &mut self.tree[line.last];
            (node.preface, node.glyphs) = (mem::take(&mut self.preface), mem::take(&mut self.glyphs));
        }
        if self.draft.has_variations {
            line.before.clone_from(&line.after);
        }
        notation::play(&mut line.after, played);
        (line.started, line.plies) = (true, line.plies + 1);
        self.seen += 1;
        Flow::Continue(())
    }

    fn nag(&mut self, (): &mut (), Nag(glyph): Nag) -> Flow {
        if self.line.started { &mut self.tree[self.line.last].glyphs } else { &mut self.glyphs }.push(glyph);
        Flow::Continue(())
    }

    fn partial_comment(&mut self, (): &mut (), part: RawComment<'_>) -> Flow {
        self.part.extend(part.as_bytes());
        Flow::Continue(())
    }

    fn comment(&mut self, (): &mut (), end: RawComment<'_>) -> Flow {
        self.part.extend(end.as_bytes());
        let opens_variation = !self.line.started && !self.outer.is_empty();
        let comment = if opens_variation { &mut self.preface } else { &mut self.tree[self.line.last].comment };
        if self.whole {
            tree::append(comment, String::from_utf8_lossy(&self.part).trim());
        }
        self.part.clear();
        Flow::Continue(())
    }

    fn begin_variation(&mut self, (): &mut ()) -> Flow<Skip> {
        let (last, before) = (self.tree[self.line.last].parent, self.line.before.clone());
        let variation = Line { last, started: false, after: before.clone(), before, plies: 0 };
        self.outer.push(mem::replace(&mut self.line, variation));
        Flow::Continue(Skip(false))
    }

    fn end_variation(&mut self, (): &mut ()) -> Flow {
        if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
        self.settle();
        Flow::Continue(())
    }

    fn end_game(&mut self, (): ()) -> Option<Fault> {
        None
    }
}
