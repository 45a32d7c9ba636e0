//! A game's moves as running text, with comments, and variations indented by their depth.

use crate::{
    app::{
        kit::{self, Text},
        theme::Themed,
    },
    games::chess::{
        document::Document,
        notes::{self, Notes},
        tree::{NodeId, ROOT, Step, Tree},
        view::moves,
    },
};
use bevy_egui::egui::{Pos2, Rect, Stroke, Ui, UiBuilder, pos2, vec2};

const ROW: f32 = 28.0;
const INDENT: f32 = 12.0;
/// Deeper variations are indented no further.
const MAX_INDENTS: usize = 5;
/// A longer comment is read in full where it is edited.
const MAX_COMMENT_LENGTH: usize = 3000;

struct Span {
    rect: Rect,
    text: Text,
    /// The move that a press on it shows; comments have none.
    node: Option<NodeId>,
    depth: usize,
}

/// Laid out once for each change of the game or the width.
#[derive(Default)]
pub struct Outline {
    made_for: Option<(u64, f32)>,
    spans: Vec<Span>,
    pen: Pos2,
    depth: usize,
    width: f32,
}

impl Outline {
    /// Returns the move that was pressed.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, document: &Document) -> Option<NodeId> {
        let mut ui = ui.new_child(UiBuilder::new().id_salt("outline").max_rect(rect));
        let wanted = Some((document.revision(), rect.width() - 8.0));
        let follow = moves::has_changed(&ui, document.at) || self.made_for != wanted;
        if self.made_for != wanted {
            *self = Self { made_for: wanted, width: rect.width() - 8.0, ..Self::default() };
            self.lay_out(&ui, document.tree());
        }
        let mut pressed = None;
        kit::scroll().show(&mut ui, |ui| {
            let origin = kit::line(ui, self.pen.y).min.to_vec2();
            let current = self.spans.iter().find(|span| span.node == Some(document.at)).or(self.spans.first());
            if follow && let Some(span) = current {
                // A little of what follows shows too, since a move's comment comes after it.
                ui.scroll_to_rect(
                    span.rect
                        .translate(origin)
                        .with_max_y(origin.y + span.rect.top() + (3.0 * ROW).min(rect.height() - 12.0)),
                    None,
                );
            }
            for span in self.spans.iter().filter(|span| ui.is_rect_visible(span.rect.translate(origin))) {
                let rect = span.rect.translate(origin);
                for level in 0..span.depth.min(MAX_INDENTS) {
                    ui.painter().vline(
                        origin.x + 4.0 + INDENT * level as f32,
                        rect.y_range(),
                        Stroke::new(2.0, ui.colours().line),
                    );
                }
                match span.node {
                    Some(id) if moves::move_button(ui, rect, id, span.text.clone(), id == document.at) => {
                        pressed = Some(id)
                    }
                    Some(_) => {}
                    None => drop(span.text.clone().put(ui, rect.shrink2(vec2(4.0, 0.0)))),
                }
            }
        });
        pressed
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
            let mut words = if side.is_white() || interrupted {
                format!("{number}{} {san}", side.fold_wb(".", "…"))
            } else {
                san.to_string()
            };
            for &glyph in tree[id].glyphs.iter().take(4) {
                words.extend([if glyph > 6 { " " } else { "" }, &notes::sign(glyph)]);
            }
            let text = Text::new(words).size(15.0).centred().elide();
            self.inline(ui, if self.depth == 0 { text.bold() } else { text }, Some(id));
            interrupted = self.comment(ui, &tree[id].comment);
        }
        if tree.result() != "*" {
            self.inline(ui, Text::new(super::games::result(tree.result())).size(15.0).bold().soft(), None);
        }
        self.new_line();
    }

    fn left(&self) -> f32 {
        INDENT * self.depth.min(MAX_INDENTS) as f32
    }

    fn new_line(&mut self) {
        let used = self.spans.last().map_or(0.0, |span| span.rect.bottom());
        self.pen = pos2(self.left(), used);
    }

    fn inline(&mut self, ui: &Ui, text: Text, node: Option<NodeId>) {
        let width = (text.measure(ui, f32::INFINITY).x + 9.0).min(self.width - self.left());
        if self.pen.x + width > self.width {
            self.new_line();
        }
        self.spans.push(Span { rect: Rect::from_min_size(self.pen, vec2(width, ROW)), text, node, depth: self.depth });
        self.pen.x += width;
    }

    /// Says whether the comment had any words to show.
    fn comment(&mut self, ui: &Ui, comment: &str) -> bool {
        let words = Notes::parse(comment).words;
        if words.is_empty() {
            return false;
        }
        let words = words
            .char_indices()
            .nth(MAX_COMMENT_LENGTH)
            .map_or(words.clone(), |(end, _)| format!("{}…", &words[..end]));
        let text = Text::new(words).size(14.0).soft().wrap_anywhere();
        if text.measure(ui, f32::INFINITY).x + 9.0 < self.width - self.pen.x && !text.words.contains('\n') {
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
