//! A game's moves with their comments. The main line stands in two columns where there is room, and variations run on
//! as text, indented by their depth.

use super::graph;
use crate::{
    app::{
        kit::{self, Text},
        theme::Themed,
    },
    games::chess::{
        document::Document,
        judgement::Judgement,
        notes::{self, Notes},
        tree::{NodeId, ROOT, Step, Tree},
        view::moves,
    },
};
use bevy_egui::egui::{Pos2, Rect, Stroke, Ui, UiBuilder, pos2, vec2};
use shakmaty::Color;

const ROW: f32 = 28.0;
const NUMBER: f32 = 40.0;
/// Below this height the main line is running text too, which shows more of it.
const MIN_TABLE_HEIGHT: f32 = 5.0 * ROW;
const INDENT: f32 = 12.0;
/// Deeper variations are indented no further.
const MAX_INDENTS: usize = 5;
/// A longer comment is read in full where it is edited.
const MAX_COMMENT_LENGTH: usize = 3000;

struct Span {
    rect: Rect,
    text: Text,
    /// The move that a press on it shows, and its name with its number. Comments have none.
    node: Option<(NodeId, String)>,
    depth: usize,
}

/// Laid out once for each change of the game or the width.
#[derive(Default)]
pub struct Outline {
    /// The revision, the width, whether it is a table, and whether the theme is dark.
    made_for: Option<(u64, f32, bool, bool)>,
    is_table: bool,
    spans: Vec<Span>,
    pen: Pos2,
    depth: usize,
    width: f32,
    /// How far it is scrolled.
    offset: f32,
}

impl Outline {
    /// Returns the move that was pressed.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, document: &Document) -> Option<NodeId> {
        let mut ui = ui.new_child(UiBuilder::new().id_salt("outline").max_rect(rect));
        let is_table = rect.height() >= MIN_TABLE_HEIGHT && rect.width() > 260.0;
        let wanted = Some((document.revision(), rect.width() - 8.0, is_table, ui.colours().dark));
        let follow = moves::has_changed(&ui, document.at) || self.made_for != wanted;
        if self.made_for != wanted {
            *self =
                Self { made_for: wanted, is_table, width: rect.width() - 8.0, offset: self.offset, ..Self::default() };
            self.lay_out(&ui, document.tree());
        }
        let (mut pressed, mut scroll) = (None, kit::scroll());
        if follow {
            scroll = scroll.vertical_scroll_offset(self.offset_for(document.at, rect.height()));
        }
        let shown = scroll.show(&mut ui, |ui| {
            let origin = kit::line(ui, self.pen.y).min.to_vec2();
            for span in self.spans.iter().filter(|span| ui.is_rect_visible(span.rect.translate(origin))) {
                let rect = span.rect.translate(origin);
                for level in 0..span.depth.min(MAX_INDENTS) {
                    ui.painter().vline(
                        origin.x + 4.0 + INDENT * level as f32,
                        rect.y_range(),
                        Stroke::new(2.0, ui.colours().line),
                    );
                }
                match &span.node {
                    Some((id, name)) => {
                        let is_pressed = moves::move_button(ui, rect, *id, name, span.text.clone(), *id == document.at);
                        if is_pressed {
                            pressed = Some(*id);
                        }
                    }
                    None => {
                        span.text.clone().put(ui, rect.shrink2(vec2(4.0, 0.0)));
                    }
                }
            }
        });
        self.offset = shown.state.offset.y;
        pressed
    }

    /// The nearest scroll offset that shows a move. A little of what follows shows too, since its comment comes after it.
    fn offset_for(&self, id: NodeId, height: f32) -> f32 {
        let span = self.spans.iter().find(|span| span.node.as_ref().is_some_and(|(node, _)| *node == id));
        let top = span.map_or(0.0, |span| span.rect.top());
        self.offset.max(top + 3.0 * ROW - height).min(top).min(self.pen.y - height).max(0.0)
    }

    fn lay_out(&mut self, ui: &Ui, tree: &Tree) {
        self.comment(ui, &tree[ROOT].comment);
        let mut interrupted = true;
        for step in tree.steps() {
            let Step::Move { id, number, side, san } = step else {
                self.depth = if step == Step::BeginVariation { self.depth + 1 } else { self.depth - 1 };
                self.new_line();
                interrupted = true;
                continue;
            };
            self.comment(ui, &tree[id].preface);
            let is_in_table = self.is_table && self.depth == 0;
            let mut words = san.to_string();
            for &glyph in tree[id].glyphs.iter().take(4) {
                words.extend([if glyph > 6 { " " } else { "" }, &notes::sign(glyph)]);
            }
            let number = format!("{number}{}", side.fold_wb(".", "…"));
            let name = if side.is_white() || interrupted { format!("{number} {words}") } else { words.clone() };
            let mut text = Text::new(if is_in_table { &words } else { &name }).size(15.0).elide();
            if let Some(slip) = Judgement::ALL.into_iter().find(|slip| tree[id].glyphs.contains(&slip.glyph())) {
                text = text.ink(graph::ink(ui, slip));
            }
            if is_in_table {
                let score = Notes::parse(&tree[id].comment).score();
                self.table_cell(text.bold(), (id, name), (number, side), score);
            } else {
                self.inline(ui, if self.depth == 0 { text.bold() } else { text }.centred(), Some((id, name)));
            }
            interrupted = self.comment(ui, &tree[id].comment);
        }
        if tree.result() != "*" {
            if self.is_table {
                self.new_line();
            }
            self.inline(ui, Text::new(super::games::result(tree.result())).size(15.0).bold().soft(), None);
        }
        self.new_line();
    }

    /// Puts a move of the main line in its side's column, with its score. A row begins with the move's number.
    fn table_cell(
        &mut self,
        text: Text,
        node: (NodeId, String),
        (number, side): (String, Color),
        score: Option<String>,
    ) {
        let width = (self.width - NUMBER) / 2.0;
        let left = NUMBER + side.fold_wb(0.0, width);
        if side.is_white() || self.pen.x != left {
            self.new_line();
            let text = Text::new(number).size(14.0).soft().right().elide().unspoken();
            self.spans.push(Span {
                rect: Rect::from_min_size(self.pen, vec2(NUMBER, ROW)),
                text,
                node: None,
                depth: 0,
            });
        }
        let mut cell = Rect::from_min_size(pos2(left, self.pen.y), vec2(width, ROW));
        if let Some(score) = score {
            let rect;
            (cell, rect) = cell.split_left_right_at_x(cell.right() - 52.0);
            self.spans.push(Span {
                rect,
                text: Text::new(score).size(13.0).soft().right().elide().unspoken(),
                node: None,
                depth: 0,
            });
        }
        self.spans.push(Span { rect: cell, text, node: Some(node), depth: 0 });
        self.pen.x = left + width;
    }

    fn left(&self) -> f32 {
        INDENT * self.depth.min(MAX_INDENTS) as f32
    }

    fn new_line(&mut self) {
        let used = self.spans.last().map_or(0.0, |span| span.rect.bottom());
        self.pen = pos2(self.left(), used);
    }

    fn inline(&mut self, ui: &Ui, text: Text, node: Option<(NodeId, String)>) {
        let width = (text.measure(ui, f32::INFINITY).x + 9.0).min(self.width - self.left());
        if self.pen.x + width > self.width {
            self.new_line();
        }
        self.spans.push(Span { rect: Rect::from_min_size(self.pen, vec2(width, ROW)), text, node, depth: self.depth });
        self.pen.x += width;
    }

    /// Says whether the comment had any words to show.
    fn comment(&mut self, ui: &Ui, comment: &str) -> bool {
        let mut notes = Notes::parse(comment);
        // The review's card has the explanation.
        notes.remove_explanation();
        let mut words = notes.words;
        if words.is_empty() {
            return false;
        }
        if let Some((end, _)) = words.char_indices().nth(MAX_COMMENT_LENGTH) {
            words.truncate(end);
            words.push('…');
        }
        let text = Text::new(words).size(14.0).soft().wrap_anywhere();
        if !(self.is_table && self.depth == 0)
            && text.measure(ui, f32::INFINITY).x + 9.0 < self.width - self.pen.x
            && !text.words.contains('\n')
        {
            self.inline(ui, text, None);
        } else {
            self.new_line();
            let width = self.width - self.left();
            let rect = Rect::from_min_size(self.pen, vec2(width, text.measure(ui, width - 8.0).y + 8.0));
            self.spans.push(Span { rect, text, node: None, depth: self.depth });
            self.new_line();
        }
        true
    }
}
