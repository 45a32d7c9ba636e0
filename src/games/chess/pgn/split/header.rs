//! Takes in a game's tags, and notices where those of the next game begin.

use super::{Section, Splitter};
use crate::games::chess::pgn::{
    MAX_TAGS,
    fault::{Cause, Warning, excerpt},
    tags, words,
};

impl Splitter {
    /// Consumes the tag that `text` begins with, and returns the rest.
    pub(super) fn tag<'a>(&mut self, text: &'a str) -> &'a str {
        let read = tags::read(text);
        let is_malformed = read.is_none();
        let ((name, value), rest) = read.unwrap_or_else(|| tags::repair(text));
        if self.section > Section::Tags {
            self.finish();
        } else if self.section == Section::Tags {
            if self.after_blank && self.raw.tags.last().is_some_and(|(line, _)| *line < self.line) {
                self.tag_gap = Some((self.raw.tags.len(), self.raw.text.len()));
            }
            if self.begins_next_header(&name, &value) {
                self.split_header();
            }
        }
        self.resolve_prose();
        self.section = Section::Tags;
        if self.raw.tags.len() == MAX_TAGS {
            self.fail(self.line, None, Cause::TooLarge);
            return rest;
        }
        if is_malformed {
            self.raw.warnings.push(Warning::OddTag(self.line, excerpt(&tags::write(&name, &value))));
            self.unclosed_tag = (!text.contains(']')).then_some(self.line);
        }
        if name == "Result" && words::result(&value).is_none() && !value.contains(['{', '}', '?']) {
            self.odd_result = Some(value.clone());
        }
        self.raw.tags.push((self.line, (name, value)));
        rest
    }

    /// Adds `line` to the last tag's value, if that tag was broken over two lines.
    pub(super) fn continue_tag(&mut self, line: &str) -> bool {
        if self.unclosed_tag == Some(self.line - 1)
            && let Some(more) = tags::continuation(line)
            && let Some((_, (_, value))) = self.raw.tags.last_mut()
        {
            *value = format!("{value} {more}");
            self.raw.warnings.pop();
            return true;
        }
        false
    }

    /// Whether this tag shows that the tags before it were a game without moves.
    fn begins_next_header(&mut self, name: &str, value: &str) -> bool {
        if !["Event", "White", "Black", "FEN"].contains(&name) {
            return false;
        }
        let position_of = |wanted: &str| self.raw.tags.iter().position(|(_, (known, _))| known == wanted);
        let follows_gap = self.tag_gap.is_some_and(|(tags, _)| tags == self.raw.tags.len());
        let first = match position_of(name) {
            // Some programs write the FEN twice.
            Some(first) if name == "FEN" && self.tag_gap.is_none() && self.raw.tags[first].1.1 == value => {
                return false;
            }
            Some(first) => first,
            None => return name == "Event" && follows_gap && position_of("FEN").is_some(),
        };
        self.tag_gap.take_if(|(tags, _)| *tags <= first);
        true
    }

    /// Ends the game at the last empty line among its tags, or else here.
    fn split_header(&mut self) {
        let (tags, text) = self.tag_gap.unwrap_or((self.raw.tags.len(), self.raw.text.len()));
        let next = (self.raw.tags.split_off(tags), self.raw.text.split_off(text));
        let has_result = next.0.iter().any(|(_, (name, _))| name == "Result");
        let odd_result = self.odd_result.take_if(|_| has_result);
        self.finish();
        (self.raw.tags, self.raw.text) = next;
        self.odd_result = odd_result;
    }
}
