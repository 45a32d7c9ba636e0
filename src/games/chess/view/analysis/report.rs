//! A game's review on the analysis board: running it, keeping it, and walking through its slips.

use super::{AnalysisBoard, Mode, evaluation, in_mode, in_play};
use crate::{
    app::{
        frame::{Pass, Step},
        job::JobHandle,
        notices::Notices,
        platform,
        settings::{ActiveOptions, ActiveSettings},
    },
    games::chess::{
        Options,
        document::Document,
        jobs::{AnalysisJob, EngineError},
        kept_reviews,
        review::{Review, ReviewedMove, Reviewer},
        tree::{NodeId, ROOT, Tree},
    },
    play::{GameResult, Player},
    store::CachedStore,
};
use bevy::prelude::{App, IntoScheduleConfigs, Local, NonSendMut, Res, ResMut};
use shakmaty::Color;
use std::collections::BTreeMap;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Pass, poll.in_set(Step::React).run_if(in_mode(Mode::Study)));
}

/// Which of a side's slips Previous and Next go through.
#[derive(Clone, Copy, PartialEq)]
pub enum Walk {
    TurningPoints,
    AllSlips,
}

pub struct Report {
    reviewer: Reviewer,
    /// The jobs that are running, by the index of their position.
    jobs: BTreeMap<usize, JobHandle<AnalysisJob>>,
    /// The index of the reviewed game in the file, and that game's main line.
    subject: (usize, Vec<NodeId>),
    /// As far as it has come.
    review: Review,
    /// Whether the store has been asked for it.
    is_looked_up: bool,
    /// Whether the player has pressed Review for it.
    is_asked_for: bool,
    /// The player, and the document's revision, for which it was last stored or found to be.
    kept_for: Option<(Player, u64)>,
    /// Whether its card is beside the board.
    pub is_open: bool,
    /// Whether the card has the summary, even at a move that there is something to say about.
    pub shows_summary: bool,
    pub walk: Walk,
}

fn subject(document: &Document) -> (usize, Vec<NodeId>) {
    (document.index(), document.tree().path(document.tree().end_of(ROOT)))
}

impl AnalysisBoard {
    /// Drops a review that is of another game than the one on the board, or of other moves.
    pub(super) fn drop_stale_review(&mut self) {
        if self.report.as_ref().is_some_and(|report| report.subject != subject(&self.document)) {
            self.report = None;
            self.retry = None;
        }
    }

    /// Begins a review with this engine, or shows or hides the review that there is.
    pub(super) fn toggle_review(&mut self, engine: Option<String>, notices: &mut Notices) {
        if let Some(report) = &mut self.report {
            report.is_open = !report.is_open;
            report.shows_summary = true;
        } else if self.document.tree().next(ROOT).is_some() {
            match Reviewer::new(self.document.tree(), engine) {
                Ok(reviewer) => self.report = Some(Report::new(reviewer, &self.document)),
                Err(cause) => notices.toast(cause),
            }
        }
    }

    /// A finished game that was played here shows its review unasked, if it has one. A file's game does not, since a
    /// review changes it.
    fn find_kept_review(&self, engine: Option<String>, store: &mut CachedStore) -> Option<Report> {
        let tree = self.document.tree();
        if self.place.is_some() || tree.tag("Site") != Some("Parlour") || tree.result() == "*" {
            return None;
        }
        let mut reviewer = Reviewer::new(tree, engine).ok()?;
        let is_kept = find_kept(tree, store).iter().any(|(_, record)| kept_reviews::restore(&mut reviewer, record));
        is_kept.then(|| Report { is_asked_for: false, ..Report::new(reviewer, &self.document) })
    }
}

/// The reviews of a game that anyone on the device has kept, with their records.
fn find_kept(tree: &Tree, store: &mut CachedStore) -> Vec<(GameResult, String)> {
    let mut ids = kept_reviews::ids(tree, store.players());
    ids.retain(|id| store.has_result(id));
    ids.iter().filter_map(|id| store.finished_game(id)).collect()
}

fn poll(
    mut seen_revision: Local<Option<(u64, usize)>>,
    analysis: ResMut<AnalysisBoard>,
    options: Res<ActiveOptions<Options>>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
) {
    let analysis = analysis.into_inner();
    if let Some(arrival) = analysis.arrival.take_if(|arrival| arrival.revision == analysis.document.revision()) {
        analysis.study.board.near = arrival.near;
        if arrival.with_review {
            analysis.toggle_review(options.engine.clone(), &mut notices);
        }
    }
    analysis.drop_stale_review();
    let revision = (analysis.document.revision(), analysis.document.index());
    if seen_revision.replace(revision) != Some(revision) && analysis.report.is_none() {
        analysis.report = analysis.find_kept_review(options.engine.clone(), &mut store);
    }
    // A review that is on the board already counts for the next player too, or for one who has corrected their name.
    if let Some(report) = analysis.report.as_mut().filter(|report| report.is_done()) {
        report.keep(analysis.document.tree(), store.player(&settings.player), revision.0, &mut store);
    }
    let Some(report) = analysis.report.as_mut().filter(|report| !report.is_done()) else { return };
    let (tree, player) = (analysis.document.tree(), store.player(&settings.player));
    let is_new = !std::mem::replace(&mut report.is_looked_up, true);
    if is_new && in_play::is_online_game(tree, tree.end_of(ROOT), &store) {
        notices.toast(tr!("engine-barred"));
        analysis.report = None;
        return;
    }
    if is_new {
        analysis.study.board.near = kept_reviews::own_side(tree, &player).unwrap_or(analysis.study.board.near);
        find_kept(tree, &mut store).iter().any(|(_, record)| kept_reviews::restore(&mut report.reviewer, record));
    }
    match report.take_answers() {
        Ok(has_answers) if has_answers || is_new => report.review = report.reviewer.review(tree),
        Ok(_) => {}
        Err(fault) => {
            notices.warn(evaluation::describe(&fault, options.engine.as_deref()));
            analysis.report = None;
            return;
        }
    }
    if report.is_done() {
        report.keep(tree, player, revision.0, &mut store);
        let was_unsaved = analysis.document.is_unsaved();
        // The player may have edited the game, and what this review wrote into it earlier.
        if report.review.is_written_in(tree) || was_unsaved && !report.is_asked_for {
            return;
        }
        report.review.annotate(analysis.document.edit());
        // A review can be made again, so it counts as unsaved only where it makes the board differ from a file.
        if !was_unsaved && analysis.place.is_none() {
            analysis.document.mark_saved();
        }
    }
}

impl Report {
    fn new(reviewer: Reviewer, document: &Document) -> Self {
        let subject = subject(document);
        Self {
            review: Review { moves: Vec::new(), evals: Vec::new(), plies: subject.1.len() },
            reviewer,
            jobs: BTreeMap::new(),
            subject,
            is_looked_up: false,
            is_asked_for: true,
            kept_for: None,
            is_open: true,
            shows_summary: true,
            walk: Walk::TurningPoints,
        }
    }

    /// Stores the finished review as this player's, unless it adds nothing to those that are kept.
    fn keep(&mut self, tree: &Tree, player: Player, revision: u64, store: &mut CachedStore) {
        let subject = Some((player.clone(), revision));
        if !store.is_loaded() || self.kept_for == subject {
            return;
        }
        self.kept_for = subject;
        if !find_kept(tree, store).iter().any(|(kept, _)| kept_reviews::is_enough(kept, tree, &player)) {
            let (result, record) = kept_reviews::keep(tree, &self.reviewer, &self.review, &player);
            store.add_result(result, record);
        }
    }

    pub fn is_done(&self) -> bool {
        self.review.moves.len() == self.review.plies
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The review of a move of the main line, with its index.
    pub fn of_move(&self, id: NodeId) -> Option<(usize, &ReviewedMove)> {
        self.review.moves.iter().enumerate().find(|(_, reviewed)| reviewed.id == id)
    }

    /// The indices of the moves that a walk stops at.
    pub fn stops(&self, walk: Walk, side: Color) -> Vec<usize> {
        match walk {
            Walk::TurningPoints => self.review.turning_points(side),
            Walk::AllSlips => self.review.slips(side),
        }
    }

    /// The walk's next stop after the move that is shown, or its last before it. From the summary it starts anew.
    pub fn neighbour(&self, document: &Document, side: Color, is_forward: bool) -> Option<NodeId> {
        let path = document.tree().path(document.at);
        let plies = path.iter().zip(&self.subject.1).take_while(|(shown, main)| shown == main).count();
        let mut stops = self.stops(self.walk, side).into_iter();
        let index = match is_forward {
            true => stops.find(|&index| self.shows_summary || index >= plies),
            false => stops.rfind(|&index| self.shows_summary || index + 1 < plies),
        };
        Some(self.review.moves[index?].id)
    }

    /// Takes the answers that have come, and starts the next jobs. Returns whether there were any.
    fn take_answers(&mut self) -> Result<bool, EngineError> {
        // With more jobs than threads, no thread waits for a frame to hand it the next one.
        let count = self.reviewer.parallelism(2 * platform::job_threads());
        let before = self.reviewer.progress();
        loop {
            let progress = self.reviewer.progress();
            for (index, job) in self.reviewer.open_jobs().take(count).collect::<Vec<_>>() {
                if let Some(answer) = self.jobs.entry(index).or_default().take(job) {
                    self.jobs.remove(&index);
                    self.reviewer.add_analysis(index, answer?);
                }
            }
            if self.reviewer.progress() == progress {
                return Ok(progress != before);
            }
        }
    }
}
