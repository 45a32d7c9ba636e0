//! Game review: finds the mistakes and rates each side's accuracy, on Lichess's scale.

use super::{
    coach::{BestLine, Explanation},
    engine::{Eval, PositionHistory},
    jobs::{Analysis, AnalysisJob},
    judgement::Judgement,
    notes::Notes,
    puzzles::Puzzle,
    tree::{NodeId, ROOT, Tree},
};
use shakmaty::{ByColor, Color, Move, Position, san::SanPlus};

/// How many plies of a better line are added as a variation.
const BETTER_PLIES: usize = 6;
const TURNING_POINTS: usize = 3;
/// A longer game is refused. No real game comes near this length.
pub const MAX_PLIES: usize = 1200;

/// The review of one move of the main line.
pub struct ReviewedMove {
    pub id: NodeId,
    pub before: PositionHistory,
    pub san: String,
    pub best: Vec<Move>,
    /// White's score before the move.
    pub eval: Eval,
    /// The percentage points of winning chance that the move loses.
    drop: f64,
    judgement: Option<Judgement>,
    /// Why it is a slip, or else why it is a good move that was hard to find.
    pub explanation: Option<Explanation>,
}

impl ReviewedMove {
    fn new(id: NodeId, played: Option<Move>, before: &PositionHistory, [own, next]: [&Analysis; 2]) -> Self {
        let (was, best) = own.best_line(before);
        let now = next.eval().for_side(before.position().turn());
        let san = super::notation::play_and_name(&mut before.position().clone(), played).to_string();
        // After the best move, a change of score only means that the engine now sees further.
        let (drop, judgement) = if played.is_none() || played == best.first().copied() {
            (0.0, None)
        } else if was == Eval::Mates(1) && now != Eval::Mates(0) {
            // Lichess lets a slower mate pass, but a mate in one that was missed is worth knowing of.
            (was.chance() - now.chance(), Judgement::of(was, now).or(Some(Judgement::Inaccuracy)))
        } else {
            ((was.chance() - now.chance()).max(0.0), Judgement::of(was, now))
        };
        let mut reviewed =
            Self { id, before: before.clone(), san, best, eval: own.eval(), drop, judgement, explanation: None };
        reviewed.explanation = match played {
            Some(played) if judgement.is_some() => {
                let (eval, moves) = next.best_line(&before.clone().after(played));
                Some(Explanation::of_slip(
                    before.position(),
                    played,
                    reviewed.best_line(),
                    BestLine { eval, moves: &moves },
                ))
            }
            Some(played) if reviewed.best.first() == Some(&played) => {
                Explanation::of_good_move(before.position(), reviewed.best_line())
            }
            _ => None,
        };
        reviewed
    }

    pub fn best_line(&self) -> BestLine<'_> {
        BestLine { eval: self.eval.for_side(self.side()), moves: &self.best }
    }

    /// The position, with the best move as its solution.
    pub fn puzzle(&self) -> Puzzle {
        Puzzle { start: self.before.position().clone(), line: self.best.clone(), plies: 1, rating: 0 }
    }

    pub fn side(&self) -> Color {
        self.before.position().turn()
    }

    pub fn judgement(&self) -> Option<Judgement> {
        self.judgement
    }

    pub fn is_praised(&self) -> bool {
        self.judgement.is_none() && self.explanation.is_some()
    }

    pub fn best_san(&self) -> Option<String> {
        self.best.first().map(|&best| SanPlus::from_move(self.before.position().clone(), best).to_string())
    }

    fn accuracy(&self) -> f64 {
        (103.1668 * (-0.043544 * self.drop).exp() - 2.1669).clamp(0.0, 100.0)
    }
}

/// A review in progress. It has an analysis job for each position of the main line, and takes their answers in any
/// order.
pub struct Reviewer {
    path: Vec<NodeId>,
    histories: Vec<PositionHistory>,
    analyses: Vec<Option<Analysis>>,
    engine: Option<String>,
}

impl Reviewer {
    pub fn new(tree: &Tree, engine: Option<String>) -> Result<Self, String> {
        let path = tree.path(tree.end_of(ROOT));
        let mut histories = vec![PositionHistory::new(tree.start.clone())];
        if path.len() > MAX_PLIES {
            return Err(tr!("review-too-long", most = MAX_PLIES / 2));
        }
        for (index, &id) in path.iter().enumerate() {
            histories.push(histories[index].clone().after_move_or_null(tree[id].played));
        }
        Ok(Self { path, analyses: vec![None; histories.len()], histories, engine })
    }

    /// How many positions are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.analyses.iter().flatten().count(), self.histories.len())
    }

    /// The jobs that have no answer yet, each with its position's index.
    pub fn open_jobs(&self) -> impl Iterator<Item = (usize, AnalysisJob)> {
        let open = (0..self.histories.len()).filter(|&index| self.analyses[index].is_none());
        open.map(|index| (index, AnalysisJob::quick(self.histories[index].clone(), self.engine.clone())))
    }

    /// How many jobs to run at once. Another engine is one process, which answers one question at a time.
    pub fn parallelism(&self, cores: usize) -> usize {
        if self.engine.is_some() { 1 } else { cores }
    }

    pub fn engine(&self) -> Option<&str> {
        self.engine.as_deref()
    }

    pub fn add_analysis(&mut self, index: usize, analysis: Analysis) {
        self.analyses[index] = Some(analysis);
    }

    /// The review as far as the answers reach without a gap. `tree` must be the one given to [`Self::new`].
    pub fn review(&self, tree: &Tree) -> Review {
        let analyses: Vec<_> = self.analyses.iter().map_while(Option::as_ref).collect();
        let mut moves: Vec<ReviewedMove> = Vec::new();
        for ((&id, before), pair) in self.path.iter().zip(&self.histories).zip(analyses.windows(2)) {
            let mut reviewed = ReviewedMove::new(id, tree[id].played, before, [pair[0], pair[1]]);
            // A combination is praised once, at its first move.
            if reviewed.judgement.is_none()
                && moves.iter().rev().skip(1).step_by(2).take(3).any(ReviewedMove::is_praised)
            {
                reviewed.explanation = None;
            }
            moves.push(reviewed);
        }
        Review { moves, evals: analyses.iter().map(|analysis| analysis.eval()).collect(), plies: self.path.len() }
    }

    /// The answers so far, in the order of their positions.
    pub fn analyses(&self) -> impl Iterator<Item = &Analysis> {
        self.analyses.iter().flatten()
    }
}

pub struct Review {
    pub moves: Vec<ReviewedMove>,
    /// White's score at the start, and after each move.
    pub evals: Vec<Eval>,
    /// The game's length, which `moves` reaches when the review is done.
    pub plies: usize,
}

impl Review {
    /// The average of two means of the moves' accuracies: the harmonic mean, and a mean weighted by how much the
    /// winning chances vary around each move.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        let chances: Vec<_> = self.evals.iter().map(|eval| eval.chance()).collect();
        let width = (self.moves.len() / 10).clamp(2, 8).min(chances.len());
        let volatility = |index: usize| {
            let window = &chances[(index + 2).saturating_sub(width)..][..width];
            let mean = window.iter().sum::<f64>() / width as f64;
            (window.iter().map(|chance| (chance - mean).powi(2)).sum::<f64>() / width as f64).sqrt().clamp(0.5, 12.0)
        };
        let own = self.moves.iter().enumerate().filter(|(_, reviewed)| reviewed.side() == side);
        let own: Vec<_> = own.map(|(index, reviewed)| (reviewed.accuracy(), volatility(index))).collect();
        let sum = |term: fn(&(f64, f64)) -> f64| own.iter().map(term).sum::<f64>();
        let weighted = sum(|(accuracy, weight)| accuracy * weight) / sum(|(_, weight)| *weight);
        (!own.is_empty()).then(|| (weighted + own.len() as f64 / sum(|(accuracy, _)| 1.0 / accuracy.max(1.0))) / 2.0)
    }

    /// The indices of a side's slips.
    pub fn slips(&self, side: Color) -> Vec<usize> {
        let is_slip = |reviewed: &ReviewedMove| reviewed.side() == side && reviewed.judgement.is_some();
        (0..self.moves.len()).filter(|&index| is_slip(&self.moves[index])).collect()
    }

    /// The few of a side's slips that cost most, in the order of the game. An inaccuracy is one only in a game with
    /// nothing worse.
    pub fn turning_points(&self, side: Color) -> Vec<usize> {
        let mut slips = self.slips(side);
        let is_serious = |&index: &usize| self.moves[index].judgement >= Some(Judgement::Mistake);
        if slips.iter().any(is_serious) {
            slips.retain(is_serious);
        }
        slips.sort_by(|&first, &second| self.moves[second].drop.total_cmp(&self.moves[first].drop));
        slips.truncate(TURNING_POINTS);
        slips.sort_unstable();
        slips
    }

    pub fn accuracies(&self) -> ByColor<Option<f64>> {
        ByColor::new_with(|side| self.accuracy(side).map(|accuracy| (accuracy * 10.0).round() / 10.0))
    }

    fn accuracy_tags(&self) -> impl Iterator<Item = (&str, String)> {
        let ByColor { white, black } = self.accuracies();
        let tags = [("WhiteAccuracy", white), ("BlackAccuracy", black)];
        tags.into_iter().filter_map(|(name, accuracy)| Some((name, format!("{:.1}", accuracy?))))
    }

    /// Whether [`Self::annotate`] has added this very review to the game before.
    pub fn is_written_in(&self, tree: &Tree) -> bool {
        let has_eval = |reviewed: &ReviewedMove| Notes::parse(&tree[reviewed.id].comment).has("eval");
        self.moves.iter().any(has_eval) && self.accuracy_tags().all(|(name, value)| tree.tag(name) == Some(&value))
    }

    /// Adds the review to the game. All that is there stays, but for the remarks of an earlier review of ours.
    pub fn annotate(&self, tree: &mut Tree) {
        for (name, value) in self.accuracy_tags() {
            tree.set_tag(name, &value);
        }
        for (reviewed, &eval) in self.moves.iter().zip(&self.evals[1..]) {
            let (mut notes, glyphs) = (Notes::parse(&tree[reviewed.id].comment), &mut tree[reviewed.id].glyphs);
            if !matches!(eval, Eval::Mates(0) | Eval::Mated(0)) && !notes.has("eval") {
                notes.set("eval", eval.to_string().trim_start_matches('+'));
            }
            notes.remove_explanation();
            let earlier = notes.remove_remark();
            glyphs.retain(|&glyph| Some(glyph) != earlier);
            if let Some((slip, best)) = reviewed.judgement().zip(reviewed.best_san()) {
                // A glyph with which the game's annotator has judged the move is kept.
                let glyph = glyphs.iter().all(|glyph| !(1..=6).contains(glyph)).then(|| slip.glyph());
                glyphs.splice(..0, glyph);
                notes.add_remark(&slip.remark(&best), glyph);
                let parent = tree[reviewed.id].parent;
                if tree.find(parent, reviewed.best[0]).is_none() {
                    let mut at = parent;
                    for &played in reviewed.best.iter().take(BETTER_PLIES) {
                        at = tree.add(at, Some(played));
                    }
                }
            }
            if reviewed.judgement.is_some()
                && let Some(explanation) = &reviewed.explanation
            {
                notes.add_explanation(&explanation.text());
            }
            tree[reviewed.id].comment = notes.comment();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::chess::pgn, play::Job};

    #[test]
    fn the_figures_are_on_lichesss_scale() {
        let tree = pgn::read_tree("1. e4 e5 2. Nf3 Nc6 *");
        let mut reviewer = Reviewer::new(&tree, None).unwrap();
        for (index, score) in [0, -60, 60, -130, -130].into_iter().enumerate().rev() {
            assert!(reviewer.review(&tree).moves.is_empty());
            reviewer.add_analysis(index, Analysis { depth: 1, lines: vec![(Eval::Centipawns(score), Vec::new())] });
        }
        let review = reviewer.review(&tree);
        let slips: Vec<_> = review.moves.iter().map(ReviewedMove::judgement).collect();
        assert_eq!(slips, [Some(Judgement::Inaccuracy), Some(Judgement::Mistake), Some(Judgement::Blunder), None]);
        assert_eq!(review.accuracies(), ByColor { white: Some(56.5), black: Some(70.6) });
    }

    #[test]
    fn a_blunder_gets_its_mark_and_a_better_line_and_nothing_is_lost_or_doubled() {
        let mut tree = pgn::read_tree("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 { Oops [%clk 0:01:00] } 4. Qxf7# 1-0");
        let mut annotate = || {
            let mut reviewer = Reviewer::new(&tree, None).unwrap();
            for (index, job) in reviewer.open_jobs().collect::<Vec<_>>() {
                reviewer.add_analysis(index, job.run().unwrap());
            }
            reviewer.review(&tree).annotate(&mut tree);
            pgn::write(&tree).replace('\n', " ")
        };
        let (once, twice) = (annotate(), annotate());
        assert!(
            once.contains("Nf6 $4 { Oops | Parlour: Blunder. ")
                && once.contains("After Nf6, Qxf7# is checkmate. [%clk 0:01:00] [%eval #1] [%remark "),
            "{once}"
        );
        assert_eq!(once, twice);
    }

    #[test]
    fn a_review_keeps_a_files_own_remarks_and_evaluations_and_replaces_only_its_own() {
        let mut tree = pgn::read_tree("1. e4 { Hmm } e5 $6 { Inaccuracy. c5 was best. [%eval 0.55] } *");
        let mut annotate = |scores: [i32; 3]| {
            let mut reviewer = Reviewer::new(&tree, None).unwrap();
            for (index, (score, best)) in scores.into_iter().zip(["g1f3", "e7e5", "g1f3"]).enumerate() {
                let lines = vec![(Eval::Centipawns(score), vec![best.into()])];
                reviewer.add_analysis(index, Analysis { depth: 1, lines });
            }
            reviewer.review(&tree).annotate(&mut tree);
            pgn::write(&tree).replace('\n', " ")
        };
        let (harsh, mild) = (annotate([0, -300, -300]), annotate([0, 0, 0]));
        assert!(harsh.contains("1. e4 $4 { Hmm | Parlour: Blunder. Nf3 was best. No lost piece"), "{harsh}");
        assert!(mild.contains("1. e4 { Hmm [%eval"), "{mild}");
        for text in [harsh, mild] {
            assert!(text.contains("e5 $6 { Inaccuracy. c5 was best. [%eval 0.55] } *"), "{text}");
        }
    }
}
