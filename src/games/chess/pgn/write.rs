//! Writes a game in PGN's export format.

use super::{
    date,
    tags::{self, ROSTER},
};
use crate::games::chess::{
    fen,
    tree::{ROOT, Step, Tree},
};
use shakmaty::{CastlingMode, Chess, Position};

const WIDTH: usize = 79;
const DATE_TAGS: [&str; 3] = ["Date", "EventDate", "UTCDate"];

/// The game's text, ending in an empty line.
pub fn write(tree: &Tree) -> String {
    let mut out = LineWrapper { text: header(tree) + "\n", column: 0, pending_brackets: 0 };
    let mut needs_number = true;
    out.comment(&tree[ROOT].comment);
    for step in tree.steps() {
        match step {
            Step::Move { id, number, side, san } => {
                let node = &tree[id];
                out.comment(&node.preface);
                if side.is_white() {
                    out.word(&format!("{number}. {san}"));
                } else if needs_number {
                    out.word(&format!("{number}... {san}"));
                } else {
                    out.word(&san.to_string());
                }
                for glyph in &node.glyphs {
                    out.word(&format!("${glyph}"));
                }
                out.comment(&node.comment);
                needs_number = !node.comment.is_empty();
            }
            Step::BeginVariation => {
                out.pending_brackets += 1;
                needs_number = true;
            }
            Step::EndVariation => {
                out.append(")", "");
                needs_number = true;
            }
        }
    }
    out.word(tree.result());
    out.text + "\n\n"
}

/// The roster's tags, and then the others in ASCII order.
fn header(tree: &Tree) -> String {
    let mut tags = tree.tags.clone();
    let mut set = |name: &str, value: Option<String>| {
        tags.retain(|(key, _)| key != name);
        tags.extend(value.map(|value| (name.into(), value)));
    };
    let start = fen::write(&tree.start);
    let is_chess960 = tree.start.castles().mode() == CastlingMode::Chess960;
    if is_chess960 {
        set("Variant", Some("Chess960".into()));
    }
    let is_set_up = tree.tag("FEN").is_some() || is_chess960 || start != fen::write(&Chess::new());
    set("SetUp", is_set_up.then(|| "1".into()));
    set("FEN", is_set_up.then_some(start));
    for name in DATE_TAGS {
        let Some(text) = tree.tag(name) else { continue };
        let date = date::read(text);
        set(name, Some(date.pgn));
        if !date.is_whole {
            set(&format!("{name}Text"), Some(text.into()));
        }
    }

    let mut header = String::new();
    for (name, unknown) in ROSTER.into_iter().zip(["?", "?", "????.??.??", "?", "?", "?", "*"]) {
        let value = tags.iter().position(|(key, _)| key == name).map(|at| tags.remove(at).1);
        header +=
            &tags::write(name, &value.filter(|value| !value.is_empty() && value != "?").unwrap_or(unknown.into()));
    }
    tags.sort_by(|(name, _), (other, _)| name.cmp(other));
    for (name, value) in &tags {
        header += &tags::write(name, value);
    }
    header
}

/// Collects movetext, wrapping its lines between words.
struct LineWrapper {
    text: String,
    column: usize,
    /// How many opening brackets to write before the next word.
    pending_brackets: usize,
}

impl LineWrapper {
    fn word(&mut self, word: &str) {
        let brackets = "(".repeat(std::mem::take(&mut self.pending_brackets));
        self.append(&(brackets + word), " ");
    }

    fn append(&mut self, word: &str, separator: &str) {
        let length = word.chars().count();
        if self.column > 0 && self.column + separator.len() + length > WIDTH {
            self.text.push('\n');
            self.column = 0;
        }
        // At the start of a line these would read as an escape or a tag.
        let risky = word.starts_with('%') || (word.starts_with('[') && !word.starts_with("[%"));
        let separator = if self.column > 0 {
            separator
        } else if risky {
            " "
        } else {
            ""
        };
        self.text.extend([separator, word]);
        self.column += separator.len() + length;
    }

    fn comment(&mut self, comment: &str) {
        if comment.is_empty() {
            return;
        }
        for (index, paragraph) in format!("{{ {comment} }}").split("\n\n").enumerate() {
            if index > 0 {
                self.text.push_str("\n\n");
                self.column = 0;
            }
            let mut words = paragraph.split(' ').peekable();
            while let Some(word) = words.next() {
                // Some readers miss a command that is split over two lines.
                let is_open_command = word.contains("[%") && !word.ends_with(']');
                if is_open_command && let Some(value) = words.next() {
                    self.word(&format!("{word} {value}"));
                } else {
                    self.word(word);
                }
            }
        }
    }
}
