//! The commands embedded in PGN comments (clocks, scores, arrows and marked squares), and annotation glyphs.

use super::{line::landing, tree};
use crate::play::Millis;
use shakmaty::{Move, Square};

/// Each glyph's number (NAG) and its symbols, the usual one first.
pub const GLYPHS: &[(u8, &[&str])] = &[
    (1, &["!"]),
    (2, &["?"]),
    (3, &["!!", "‼"]),
    (4, &["??", "⁇"]),
    (5, &["!?", "⁉"]),
    (6, &["?!", "⁈"]),
    (7, &["□"]),
    (10, &["="]),
    (13, &["∞", "~"]),
    (14, &["+=", "⩲", "+/="]),
    (15, &["=+", "⩱", "=/+"]),
    (16, &["±", "+/-"]),
    (17, &["-/+", "∓"]),
    (18, &["+-", "+--"]),
    (19, &["-+", "--+"]),
    (22, &["⊙", "⨀"]),
    (32, &["⟳"]),
    (36, &["↑"]),
    (40, &["→"]),
    (44, &["=/∞", "=∞"]),
    (132, &["⇆", "⇄"]),
    (138, &["⊕", "⨁"]),
    (140, &["∆", "Δ"]),
    (142, &["⌓"]),
    (146, &["N", "TN"]),
];

/// What stands between a comment's own words and a review's.
const REVIEW_LABEL: &str = "| Parlour:";
/// More than a remark or an explanation has.
const MAX_MARKED_WORDS: usize = 80;

pub fn glyph(sign: &str) -> Option<u8> {
    GLYPHS.iter().find(|(_, signs)| signs.contains(&sign)).map(|(number, _)| *number)
}

pub fn sign(glyph: u8) -> String {
    GLYPHS.iter().find(|(number, _)| *number == glyph).map_or_else(|| format!("${glyph}"), |(_, signs)| signs[0].into())
}

/// An arrow, or a ring round one square if `from` equals `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Arrow {
    /// `G`, `R`, `Y` or `B`.
    pub colour: char,
    pub from: Square,
    pub to: Square,
}

/// A parsed comment: its text and its `[%name value]` commands. Unknown commands are kept unchanged.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Notes {
    pub words: String,
    commands: Vec<(String, String)>,
}

impl Notes {
    pub fn parse(comment: &str) -> Self {
        let mut notes = Self::default();
        let mut rest = comment;
        let mut words = String::new();
        while let Some((before, (command, after))) =
            rest.split_once("[%").and_then(|(a, b)| Some((a, b.split_once(']')?)))
        {
            let (name, value) = command.split_once(' ').unwrap_or((command, ""));
            notes.commands.push((name.into(), value.trim().into()));
            words = words + before + " ";
            rest = after;
        }
        tree::append(&mut notes.words, &(words + rest));
        notes
    }

    pub fn comment(&self) -> String {
        let mut comment = String::new();
        tree::append(&mut comment, self.words.trim());
        for (name, value) in &self.commands {
            tree::append(&mut comment, &format!("[%{}]", format!("{name} {value}").trim_end()));
        }
        comment
    }

    /// Adds a review's remark, set off from any words that are there, unless those have it already. `glyph` is the one
    /// that the review has given the move.
    pub fn add_remark(&mut self, remark: &str, glyph: Option<u8>) {
        if !self.words.contains(remark) {
            let words = if self.words.is_empty() { remark.into() } else { format!("{REVIEW_LABEL} {remark}") };
            tree::append(&mut self.words, &words);
            self.set("remark", &format!("{} {}", checksum(&words), glyph.unwrap_or(0)));
        }
    }

    /// Adds the coach's sentence to the words. Its checksum is kept as a command, by which it can be found again.
    pub fn add_explanation(&mut self, sentence: &str) {
        let is_set_off = self.words.is_empty() || self.has("remark");
        let words = if is_set_off { sentence.into() } else { format!("{REVIEW_LABEL} {sentence}") };
        tree::append(&mut self.words, &words);
        self.set("why", &checksum(&words));
    }

    /// Takes the coach's sentence out of the words, unless someone has edited it.
    pub fn remove_explanation(&mut self) {
        self.remove_marked("why");
    }

    /// Takes a review's remark out likewise, and returns the glyph that came with it.
    pub fn remove_remark(&mut self) -> Option<u8> {
        self.remove_marked("remark")?.parse().ok()
    }

    /// Removes a command, and the words whose checksum its value begins with. If those were there, returns the rest of
    /// the value.
    fn remove_marked(&mut self, name: &str) -> Option<String> {
        let value = self.values(name).next()?.to_owned();
        self.commands.retain(|(key, _)| key != name);
        let (sum, rest) = value.split_once(' ').unwrap_or((&value, ""));
        let sum = u32::from_str_radix(sum, 16).ok()?;
        let mut words: Vec<_> = self.words.split_inclusive(char::is_whitespace).collect();
        let found = (0..words.len()).rev().find_map(|start| {
            let mut hasher = crc32fast::Hasher::new();
            let is_last = |word: &&str| {
                hasher.update(word.trim().as_bytes());
                hasher.clone().finalize() == sum
            };
            Some(start..=start + words[start..].iter().take(MAX_MARKED_WORDS).position(is_last)?)
        })?;
        words.drain(found);
        self.words = words.concat().trim().into();
        Some(rest.into())
    }

    fn values<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        self.commands.iter().filter(move |(key, _)| key == name).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, name: &str) -> bool {
        self.values(name).next().is_some()
    }

    /// Sets a command's value, replacing any earlier one.
    pub fn set(&mut self, name: &str, value: &str) {
        self.commands.retain(|(key, _)| key != name);
        self.commands.push((name.into(), value.into()));
    }

    pub fn clock(&self) -> Option<Millis> {
        let mut parts = self.values("clk").next()?.split(':');
        let seconds = parts.try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
        Some((seconds * 1000.0).round() as Millis)
    }

    /// White's advantage in pawns, as `+0.35`, or a mate, as `#-3`.
    pub fn score(&self) -> Option<String> {
        let score = self.values("eval").next()?.split(',').next()?;
        match score.strip_prefix('#') {
            Some(moves) => Some(format!("#{}", moves.parse::<i16>().ok()?)),
            None => Some(format!("{:+.2}", score.parse::<f32>().ok()?.clamp(-999.0, 999.0))),
        }
    }

    pub fn arrows(&self) -> Vec<Arrow> {
        self.values("csl").chain(self.values("cal")).flat_map(|list| list.split(',')).filter_map(Arrow::parse).collect()
    }

    /// Adds an arrow, changes its colour, or removes it if it is already there in that colour.
    pub fn toggle(&mut self, arrow: Arrow) {
        let (name, to) = if arrow.from == arrow.to { ("csl", String::new()) } else { ("cal", arrow.to.to_string()) };
        let elsewhere = |item: &&str| Arrow::parse(item).is_none_or(|old| (old.from, old.to) != (arrow.from, arrow.to));
        let mut items: Vec<_> =
            self.values(name).flat_map(|list| list.split(',')).filter(elsewhere).map(String::from).collect();
        if !self.arrows().contains(&arrow) {
            items.push(format!("{}{}{to}", arrow.colour, arrow.from));
        }
        self.commands.retain(|(key, _)| key != name);
        if !items.is_empty() {
            self.commands.push((name.into(), items.join(",")));
        }
    }
}

/// It leaves out the spaces, which a PGN file may have turned into line breaks.
fn checksum(sentence: &str) -> String {
    format!("{:08x}", crc32fast::hash(sentence.split_whitespace().collect::<String>().as_bytes()))
}

impl Arrow {
    pub fn of_move(played: Move, colour: char) -> Self {
        Self { colour, from: played.from().unwrap_or(played.to()), to: landing(played) }
    }

    fn parse(item: &str) -> Option<Self> {
        let item = item.trim();
        let from = item.get(1..3)?.parse().ok()?;
        let to = if item.len() == 3 { from } else { item.get(3..)?.parse().ok()? };
        Some(Self { colour: item.chars().next()?, from, to })
    }
}

#[test]
fn a_comment_is_parsed_and_written_with_nothing_lost() {
    let mut notes =
        Notes::parse("[%eval -0.3,22] Best. [%clk 1:02:03.5][%csl Re5][%cal Ga1a8, Yb1c3] [%odd x] So there.");
    assert_eq!(
        (notes.words.as_str(), notes.clock(), notes.score()),
        ("Best. So there.", Some(3_723_500), Some("-0.30".into()))
    );
    assert_eq!(notes.arrows().iter().map(|arrow| arrow.colour).collect::<String>(), "RGY");
    notes.toggle(Arrow { colour: 'R', from: Square::E5, to: Square::E5 });
    notes.toggle(Arrow { colour: 'B', from: Square::A1, to: Square::A8 });
    assert_eq!(notes.comment(), "Best. So there. [%eval -0.3,22] [%clk 1:02:03.5] [%odd x] [%cal Yb1c3,Ba1a8]");
}
