//! A game's review: its progress, its graph and its summary.

use super::{AnalysisBoard, Mode, evaluation, in_mode, retry::Retry};
use crate::{
    app::{
        frame::{Draw, Frame, Pass, Step},
        job::JobHandle,
        kit::{self, Button, Cut, Text, icon},
        notices::Notices,
        platform,
        semantics::{self, Kind},
        settings::ActiveOptions,
        theme::{Themed, fonts},
    },
    games::chess::{
        Options,
        document::Document,
        jobs::{AnalysisJob, EngineError},
        notes,
        review::{Judgement, Review, Reviewer},
        tree::{NodeId, ROOT},
    },
};
use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut};
use bevy_egui::egui::{Align2, Color32, Mesh, Rect, Sense, Shape, Stroke, StrokeKind, Ui, lerp, pos2};
use shakmaty::Color;
use std::collections::BTreeMap;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Pass,
        (
            poll.in_set(Step::React).run_if(in_mode(Mode::Study)),
            draw.in_set(Draw::Dialogs).run_if(in_mode(Mode::Study)),
        ),
    );
}

pub struct Report {
    reviewer: Reviewer,
    /// The jobs that are running, by the index of their position.
    jobs: BTreeMap<usize, JobHandle<AnalysisJob>>,
    /// The index of the reviewed game in the file, and that game's main line.
    subject: (usize, Vec<NodeId>),
    /// As far as it has come.
    review: Review,
    is_open: bool,
}

/// What the player has asked for in the dialog.
enum Choice {
    Cancel,
    Retry(Box<Retry>),
    Save,
}

fn subject(document: &Document) -> (usize, Vec<NodeId>) {
    (document.index(), document.tree().path(document.tree().end_of(ROOT)))
}

fn ink(ui: &Ui, slip: Judgement) -> Color32 {
    ui.colours().series[[0, 4, 2][slip as usize]]
}

/// A slip's sign, on the corner of the square that its move went to.
pub fn badge(ui: &Ui, square: Rect, slip: Judgement) {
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

impl AnalysisBoard {
    /// Drops a review that is of another game than the one on the board, or of other moves.
    pub(super) fn drop_stale_review(&mut self) {
        if self.report.as_ref().is_some_and(|report| report.subject != subject(&self.document)) {
            self.report = None;
            self.retry = None;
        }
    }

    /// Begins a review with this engine, or shows the review that there is.
    pub(super) fn open_review(&mut self, engine: Option<String>, notices: &mut Notices) {
        if let Some(report) = &mut self.report {
            report.is_open = true;
        } else if self.document.tree().next(ROOT).is_some() {
            match Reviewer::new(self.document.tree(), engine) {
                Ok(reviewer) => {
                    self.report = Some(Report {
                        review: reviewer.review(self.document.tree()),
                        reviewer,
                        jobs: BTreeMap::new(),
                        subject: subject(&self.document),
                        is_open: true,
                    })
                }
                Err(cause) => notices.toast(cause),
            }
        }
    }
}

fn poll(analysis: ResMut<AnalysisBoard>, options: Res<ActiveOptions<Options>>, mut notices: Notices) {
    let analysis = analysis.into_inner();
    if let Some(arrival) = analysis.arrival.take_if(|arrival| arrival.revision == analysis.document.revision()) {
        analysis.study.board.near = arrival.near;
        if arrival.with_review {
            analysis.open_review(options.engine.clone(), &mut notices);
        }
    }
    analysis.drop_stale_review();
    if let Some(report) = &mut analysis.report
        && let Err(fault) = report.poll(&mut analysis.document, analysis.place.is_some())
    {
        notices.warn(evaluation::describe(&fault, options.engine.as_deref()));
        analysis.report = None;
    }
}

fn draw(analysis: ResMut<AnalysisBoard>, frame: Res<Frame>) {
    let analysis = analysis.into_inner();
    let Some(report) = analysis.report.as_mut().filter(|report| report.is_open) else { return };
    let document = &mut analysis.document;
    let opening = analysis.study.opening(document, document.tree().end_of(document.at)).cloned();
    let mut choice = None;
    let closed = kit::dialog(&frame.ctx, &tr!("review"), |ui| {
        if let Some(opening) = &opening {
            Text::new(format!("{} {}", opening.eco, opening.name)).size(15.0).soft().centred().show(ui);
        }
        summary(ui, &report.review, document);
        if report.is_done() {
            choice = next_steps(ui, &report.review);
        } else {
            let (done, all) = report.reviewer.progress();
            kit::progress(ui, done as f32 / all as f32);
            Text::new(tr!("review-progress", done = done / 2, all = all / 2)).soft().centred().show(ui);
            choice = Button::new(tr!("cancel")).show(ui).then_some(Choice::Cancel);
        }
    });
    report.is_open = !closed && choice.is_none();
    match choice {
        Some(Choice::Retry(retry)) => analysis.retry = Some(*retry),
        Some(Choice::Save) => analysis.save_as(None),
        Some(Choice::Cancel) => analysis.report = None,
        None => {}
    }
}

impl Report {
    pub fn is_done(&self) -> bool {
        self.review.moves.len() == self.review.plies
    }

    /// The finished review.
    pub fn review(&self) -> Option<&Review> {
        self.is_done().then_some(&self.review)
    }

    pub fn so_far(&self) -> &Review {
        &self.review
    }

    /// Takes the answers that have come, and starts the next jobs. Returns whether there were any.
    fn take_answers(&mut self) -> Result<bool, EngineError> {
        // With more jobs than threads, no thread waits for a frame to hand it the next one.
        let open: Vec<_> =
            self.reviewer.open_jobs().take(self.reviewer.parallelism(2 * platform::job_threads())).collect();
        let mut has_answers = false;
        for (index, job) in open {
            if let Some(answer) = self.jobs.entry(index).or_default().take(job) {
                self.jobs.remove(&index);
                self.reviewer.add_analysis(index, answer?);
                has_answers = true;
            }
        }
        Ok(has_answers)
    }

    /// Carries the review on, and annotates the document when it is done.
    fn poll(&mut self, document: &mut Document, is_file: bool) -> Result<(), EngineError> {
        if !self.take_answers()? {
            return Ok(());
        }
        while self.take_answers()? {}
        self.review = self.reviewer.review(document.tree());
        if self.is_done() {
            let unsaved = document.is_unsaved();
            self.review.annotate(document.edit());
            // A review can be made again, so it counts as unsaved only where it makes the board differ from a file.
            if !unsaved && !is_file {
                document.mark_saved();
            }
        }
        Ok(())
    }

    pub fn reviewer(&self) -> &Reviewer {
        &self.reviewer
    }
}

fn summary(ui: &mut Ui, review: &Review, document: &mut Document) {
    let rect = kit::line(ui, if ui.content_rect().height() > 500.0 { 110.0 } else { 60.0 });
    document.at = graph(ui, rect, review, document.at).unwrap_or(document.at);
    let sides = [Color::White, Color::Black];
    let inks = Judgement::ALL.map(|slip| ink(ui, slip));
    let mut row = |height, label: Text, figure: &dyn Fn(Color) -> Text| {
        let figures = sides.map(|side| figure(side).words);
        let mut rect =
            kit::line(ui, if kit::is_narrow(ui) && !label.words.is_empty() { height + 28.0 } else { height });
        ui.add_space(-6.0);
        let [white, black] = sides.map(|side| tr!(format!("chess-{side}")));
        semantics::label(ui, rect, format!("{} {white} {}, {black} {}", label.words, figures[0], figures[1]));
        let [left, middle, right] = if kit::is_narrow(ui) {
            let [left, right] = rect.cut_bottom(height).columns();
            [left, rect.shrink2([12.0, 0.0].into()), right]
        } else {
            rect.columns()
        };
        semantics::note(ui, Kind::Cell, middle, || (label.words.clone(), figures.join(" ")));
        if !label.words.is_empty() {
            label.centred().put(ui, middle.expand2([12.0, 0.0].into()));
        }
        figure(Color::White).centred().put(ui, left);
        figure(Color::Black).centred().put(ui, right);
    };
    let name = |side: Color| {
        document.tree().tag(side.fold_wb("White", "Black")).map_or_else(|| tr!(format!("chess-{side}")), String::from)
    };
    row(22.0, Text::new(""), &|side| Text::new(name(side)).size(15.0).bold().elide());
    row(36.0, Text::new(tr!("review-accuracy")).soft(), &|side| Text::new(accuracy(review, side)).size(28.0).bold());
    let count = |side, slip| {
        review.moves.iter().filter(|reviewed| reviewed.side() == side && reviewed.judgement() == Some(slip)).count()
    };
    for (slip, ink) in Judgement::ALL.into_iter().zip(inks) {
        let label = format!("{} {}", tr!(format!("review-{}", slip.id())), notes::sign(slip.glyph()));
        row(24.0, Text::new(label).size(15.0).ink(ink), &|side| Text::new(count(side, slip)).size(18.0).bold());
    }
    ui.add_space(8.0);
}

fn accuracy(review: &Review, side: Color) -> String {
    review.accuracy(side).map_or("–".into(), |accuracy| tr!("percent", number = accuracy.round() as u32))
}

fn next_steps(ui: &mut Ui, review: &Review) -> Option<Choice> {
    let sides = [Color::White, Color::Black];
    let [white, black] = sides.map(|side| format!("{} {}", tr!(format!("chess-{side}")), accuracy(review, side)));
    semantics::live(ui, &format!("{}: {white}, {black}", tr!("review-accuracy")));
    kit::heading(ui, tr!("review-retry"));
    let mut choice = None;
    for (side, rect) in sides.into_iter().zip(kit::parts::<2>(ui, Button::HEIGHT)) {
        let retry = Retry::of(review, side);
        if Button::new(tr!(format!("chess-{side}")))
            .icon(icon::ARROW_U_UP_LEFT)
            .spoken(format!("{}: {}", tr!("review-retry"), tr!(format!("chess-{side}"))))
            .primary()
            .enabled(retry.is_some())
            .put(ui, rect)
        {
            choice = retry.map(Box::new).map(Choice::Retry);
        }
    }
    choice.or(Button::new(tr!("review-save")).icon(icon::DOWNLOAD_SIMPLE).show(ui).then_some(Choice::Save))
}

/// White's chances through the game, with a dot on each slip. Returns the move that is pressed or dragged to.
pub fn graph(ui: &Ui, rect: Rect, review: &Review, shown: NodeId) -> Option<NodeId> {
    let (response, colours) = (ui.interact(rect, ui.id().with("graph"), Sense::CLICK | Sense::DRAG), ui.colours());
    let (inside, last) = (rect.shrink(5.0), review.moves.len());
    let along = |index: usize| lerp(inside.x_range(), index as f32 / review.plies.max(1) as f32);
    let point = |index: usize| {
        let chance = review.evals.get(index).map_or(0.5, |eval| eval.chance() as f32 / 100.0);
        pos2(along(index), lerp(inside.bottom()..=inside.top(), chance))
    };
    ui.painter().rect(rect, 8, evaluation::DARK, Stroke::new(1.0, colours.line), StrokeKind::Inside);
    let mut white = Mesh::default();
    for index in 0..=last {
        white.colored_vertex(point(index), evaluation::LIGHT);
        white.colored_vertex(pos2(point(index).x, inside.bottom()), evaluation::LIGHT);
    }
    for corner in 0..2 * last as u32 {
        white.add_triangle(corner, corner + 1, corner + 2);
    }
    ui.painter().add(white);
    ui.painter().add(Shape::line((0..=last).map(point).collect(), Stroke::new(1.0, evaluation::LIGHT)));
    ui.painter().hline(inside.x_range(), inside.center().y, Stroke::new(1.0, Color32::GRAY));
    if let Some(index) = review.moves.iter().position(|reviewed| reviewed.id == shown) {
        ui.painter().vline(point(index + 1).x, inside.y_range(), Stroke::new(2.5, colours.tile));
    }
    for (index, slip) in
        review.moves.iter().enumerate().filter_map(|(index, reviewed)| Some((index, reviewed.judgement()?)))
    {
        ui.painter().circle(
            point(index + 1),
            3.0 + slip as usize as f32,
            ink(ui, slip),
            Stroke::new(1.0, colours.surface),
        );
    }
    semantics::note(ui, Kind::Cell, rect, || ("graph".into(), String::new()));
    let share = (response.interact_pointer_pos()?.x - inside.left()) / inside.width();
    Some(
        ((share * review.plies as f32).round() as usize)
            .min(last)
            .checked_sub(1)
            .map_or(ROOT, |index| review.moves[index].id),
    )
}
