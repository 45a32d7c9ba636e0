//! A game's review: its progress, its graph and its summary.

use super::{advisor, retry::Retry};
use crate::{
    app::{
        Shell,
        errand::Errand,
        kit::{self, Button, Cut, Text, icon},
        probe::{self, Kind},
        theme::{Themed, fonts},
    },
    games::chess::{
        document::Document,
        jobs::Question,
        notes,
        review::{Review, Reviewer, Slip},
        tree::{NodeId, ROOT},
    },
};
use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Sense, Shape, Stroke, StrokeKind, Ui, lerp, pos2};
use shakmaty::Color;

pub struct Report {
    reviewer: Reviewer,
    errand: Errand<Question>,
    /// Which game of the file it is of, and that game's main line.
    subject: (usize, Vec<NodeId>),
    review: Option<Review>,
    pub is_open: bool,
}

/// What the player has asked for in the dialog.
pub enum Wish {
    Cancel,
    Retry(Box<Retry>),
    Save,
}

fn subject(document: &Document) -> (usize, Vec<NodeId>) {
    (document.index(), document.tree().path(document.tree().end_of(ROOT)))
}

fn ink(ui: &Ui, slip: Slip) -> Color32 {
    ui.colours().series[[0, 4, 2][slip as usize]]
}

/// A slip's sign, on the corner of the square that its move went to.
pub fn badge(ui: &Ui, square: Rect, slip: Slip) {
    let (radius, colours) = ((square.width() * 0.2).max(10.0), ui.colours());
    let centre = square.right_top() + [-0.8 * radius, 0.8 * radius].into();
    ui.painter().circle(centre, radius, ink(ui, slip), Stroke::new(1.5, colours.surface));
    ui.painter().text(
        centre,
        Align2::CENTER_CENTER,
        notes::sign(slip.glyph()),
        fonts::text(radius.floor() + 1.0, true),
        colours.surface,
    );
}

impl Report {
    pub fn begin(document: &Document, shell: &mut Shell) -> Option<Self> {
        let reviewer = Reviewer::new(document.tree(), shell.settings.chess.engine.clone())
            .map_err(|cause| shell.notices.say(cause))
            .ok()?;
        Some(Self { reviewer, errand: Errand::default(), subject: subject(document), review: None, is_open: true })
    }

    pub fn is_of(&self, document: &Document) -> bool {
        self.subject == subject(document)
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Carries the review on, and shows its dialog.
    pub fn attend(&mut self, ui: &Ui, document: &mut Document, shell: &mut Shell) -> Option<Wish> {
        while let Some(answer) = self.reviewer.question().and_then(|question| self.errand.take(question)) {
            match answer {
                Ok(opinion) => self.reviewer.hear(opinion),
                Err(fault) => {
                    advisor::warn(&fault, shell);
                    return Some(Wish::Cancel);
                }
            }
        }
        let ((done, all), mut wish) = (self.reviewer.progress(), None);
        if done == all && self.review.is_none() {
            let (review, unsaved) = (self.review.insert(self.reviewer.finish(document.tree())), document.unsaved);
            review.annotate(document.edit());
            ui.request_repaint();
            // It can be made again, so it is nothing to be asked about on leaving.
            document.unsaved = unsaved;
        }
        let closed = self.is_open
            && kit::dialog(ui, &tr!("review"), |ui| match &self.review {
                Some(review) => wish = self.summary(ui, review, document),
                None => {
                    kit::progress(ui, done as f32 / all as f32);
                    Text::new(tr!("review-progress", done = done / 2, all = all / 2)).soft().centred().show(ui);
                    wish = Button::new(tr!("cancel")).show(ui).then_some(Wish::Cancel);
                }
            });
        self.is_open &= !closed && wish.is_none();
        wish.or((closed && self.review.is_none()).then_some(Wish::Cancel))
    }

    fn summary(&self, ui: &mut Ui, review: &Review, document: &mut Document) -> Option<Wish> {
        let rect = kit::line(ui, if ui.content_rect().height() > 500.0 { 110.0 } else { 60.0 });
        document.at = graph(ui, rect, review, document.at).unwrap_or(document.at);
        let sides = [Color::White, Color::Black];
        let inks = Slip::ALL.map(|slip| ink(ui, slip));
        let mut row = |height, label: Text, figure: &dyn Fn(Color) -> Text| {
            let [left, middle, right] = kit::line(ui, height).columns();
            ui.add_space(-6.0);
            probe::note(ui, Kind::Cell, middle, || {
                (label.words.clone(), sides.map(|side| figure(side).words).join(" "))
            });
            label.centred().put(ui, middle.expand2([12.0, 0.0].into()));
            figure(Color::White).centred().put(ui, left);
            figure(Color::Black).centred().put(ui, right);
        };
        let name = |side: Color| {
            document
                .tree()
                .tag(side.fold_wb("White", "Black"))
                .map_or_else(|| tr!(format!("chess-{side}")), String::from)
        };
        row(22.0, Text::new(""), &|side| Text::new(name(side)).size(15.0).bold().elide());
        let accuracy = |side| {
            review.accuracy(side).map_or("–".into(), |accuracy| tr!("percent", number = accuracy.round() as u32))
        };
        row(36.0, Text::new(tr!("review-accuracy")).soft(), &|side| Text::new(accuracy(side)).size(28.0).bold());
        let count = |side, slip| {
            review.moves.iter().filter(|judged| judged.side() == side && judged.slip() == Some(slip)).count()
        };
        for (slip, ink) in Slip::ALL.into_iter().zip(inks) {
            let label = format!("{} {}", tr!(format!("review-{}", slip.id())), notes::sign(slip.glyph()));
            row(24.0, Text::new(label).size(15.0).ink(ink), &|side| Text::new(count(side, slip)).size(18.0).bold());
        }
        ui.add_space(8.0);
        kit::heading(ui, tr!("review-retry"));
        let mut wish = None;
        for (side, rect) in sides.into_iter().zip(kit::line(ui, Button::HEIGHT).columns::<2>()) {
            let retry = Retry::of(review, side);
            if Button::new(tr!(format!("chess-{side}")))
                .icon(icon::ARROW_U_UP_LEFT)
                .primary()
                .enabled(retry.is_some())
                .put(ui, rect)
            {
                wish = retry.map(Box::new).map(Wish::Retry);
            }
        }
        wish.or(Button::new(tr!("review-save")).icon(icon::DOWNLOAD_SIMPLE).show(ui).then_some(Wish::Save))
    }

    pub fn reviewer(&self) -> &Reviewer {
        &self.reviewer
    }
}

/// White's chances through the game, with a dot on each slip. Returns the move that is pressed or dragged to.
pub fn graph(ui: &Ui, rect: Rect, review: &Review, shown: NodeId) -> Option<NodeId> {
    let (response, colours) = (ui.interact(rect, ui.id().with("graph"), Sense::CLICK | Sense::DRAG), ui.colours());
    let (inside, last) = (rect.shrink(5.0), review.moves.len());
    let point = |index: usize| {
        let chance = review.evals[index].chance() as f32 / 100.0;
        pos2(lerp(inside.x_range(), index as f32 / last.max(1) as f32), lerp(inside.bottom()..=inside.top(), chance))
    };
    ui.painter().rect(rect, 8, advisor::DARK, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    let mut white = Mesh::default();
    for index in 0..=last {
        white.colored_vertex(point(index), advisor::LIGHT);
        white.colored_vertex(pos2(point(index).x, inside.bottom()), advisor::LIGHT);
    }
    (0..2 * last as u32).for_each(|corner| white.add_triangle(corner, corner + 1, corner + 2));
    ui.painter().add(white);
    ui.painter().add(Shape::line((0..=last).map(point).collect(), Stroke::new(1.0, advisor::LIGHT)));
    ui.painter().hline(inside.x_range(), inside.center().y, Stroke::new(1.0, Color32::GRAY));
    if let Some(index) = review.moves.iter().position(|judged| judged.id == shown) {
        ui.painter().vline(point(index + 1).x, inside.y_range(), Stroke::new(2.5, colours.tile));
    }
    for (index, slip) in review.moves.iter().enumerate().filter_map(|(index, judged)| Some((index, judged.slip()?))) {
        ui.painter().circle(
            point(index + 1),
            3.0 + slip as usize as f32,
            ink(ui, slip),
            Stroke::new(1.0, colours.surface),
        );
    }
    probe::note(ui, Kind::Cell, rect, || ("graph".into(), String::new()));
    let share = (response.interact_pointer_pos()?.x - inside.left()) / inside.width();
    Some(((share * last as f32).round() as usize).min(last).checked_sub(1).map_or(ROOT, |index| review.moves[index].id))
}
