//! A game in PGN's export format.

use super::tags::{self, ROSTER};
use crate::games::chess::{
    fen,
    tree::{ROOT, Step, Tree},
};
use shakmaty::{CastlingMode, Chess, Position};

const WIDTH: usize = 79;

/// The game, ended by an empty line.
pub fn write(tree: &Tree) -> String {
    let mut page = Page { text: header(tree) + "\n", column: 0, opening: 0 };
    let mut interrupted = true;
    page.comment(&tree[ROOT].comment);
    for step in tree.steps() {
        match step {
            Step::Move { id, number, side, san } => {
                let node = &tree[id];
                page.comment(&node.preface);
                page.word(&match side.is_white() {
                    true => format!("{number}. {san}"),
                    false if interrupted => format!("{number}... {san}"),
                    false => san.to_string(),
                });
                node.glyphs.iter().for_each(|glyph| page.word(&format!("${glyph}")));
                page.comment(&node.comment);
                interrupted = !node.comment.is_empty();
            }
            Step::BeginVariation => (page.opening, interrupted) = (page.opening + 1, true),
            Step::EndVariation => {
                page.put(")", "");
                interrupted = true;
            }
        }
    }
    page.word(tree.result());
    page.text + "\n\n"
}

fn header(tree: &Tree) -> String {
    let mut others = tree.tags.clone();
    let mut take = |name: &str| others.iter().position(|(key, _)| key == name).map(|at| others.remove(at).1);
    let mut header = String::new();
    for (name, unknown) in ROSTER.into_iter().zip(["?", "?", "????.??.??", "?", "?", "?", "*"]) {
        header += &tags::write(name, &take(name).filter(|value| !value.is_empty()).unwrap_or(unknown.into()));
    }
    let (start, chess960) = (fen::write(&tree.start), tree.start.castles().mode() == CastlingMode::Chess960);
    let variant = take("Variant");
    if let Some(variant) = if chess960 { Some("Chess960".into()) } else { variant } {
        header += &tags::write("Variant", &variant);
    }
    take("SetUp");
    if take("FEN").is_some() || chess960 || start != fen::write(&Chess::new()) {
        header = header + &tags::write("SetUp", "1") + &tags::write("FEN", &start);
    }
    others.iter().fold(header, |header, (name, value)| header + &tags::write(name, value))
}

/// Movetext, wrapped between words.
struct Page {
    text: String,
    column: usize,
    /// Brackets that wait for the next word.
    opening: usize,
}

impl Page {
    fn word(&mut self, word: &str) {
        let brackets = "(".repeat(std::mem::take(&mut self.opening));
        self.put(&(brackets + word), " ");
    }

    fn put(&mut self, word: &str, gap: &str) {
        let length = word.chars().count();
        if self.column > 0 && self.column + gap.len() + length > WIDTH {
            self.text.push('\n');
            self.column = 0;
        }
        // At the start of a line these would read as an escape or a tag.
        let risky = word.starts_with('%') || (word.starts_with('[') && !word.starts_with("[%"));
        let gap = if self.column > 0 {
            gap
        } else if risky {
            " "
        } else {
            ""
        };
        self.text.extend([gap, word]);
        self.column += gap.len() + length;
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
                match words.next_if(|_| word.contains("[%") && !word.ends_with(']')) {
                    Some(value) => self.word(&format!("{word} {value}")),
                    None => self.word(word),
                }
            }
        }
    }
}
