//! Where a game turned, and how well each side played, on Lichess's scale.

use super::{
    engine::{Eval, Situation},
    jobs::{Opinion, Question},
    notes::Notes,
    tree::{self, NodeId, ROOT, Tree},
};
use serde::Serialize;
use shakmaty::{ByColor, Color, Move, Position, san::SanPlus};

/// For each position. Tests look less deep, to be quick.
const NODES: u64 = if cfg!(test) { 4000 } else { 160_000 };
/// How much of a better line is written down.
const BETTER_PLIES: usize = 6;
/// A longer game is refused: no real one comes near.
pub const MOST_PLIES: usize = 1200;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Slip {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Slip {
    pub const ALL: [Self; 3] = [Self::Inaccuracy, Self::Mistake, Self::Blunder];

    /// By the points of winning chance that a move gives away.
    pub fn of(drop: f64) -> Option<Self> {
        Self::ALL.into_iter().zip([5.0, 10.0, 15.0]).rfind(|&(_, least)| drop >= least).map(|(slip, _)| slip)
    }

    pub fn glyph(self) -> u8 {
        [6, 2, 4][self as usize]
    }

    pub fn id(self) -> &'static str {
        ["inaccuracy", "mistake", "blunder"][self as usize]
    }
}

/// One move of the main line, judged.
pub struct Judged {
    pub id: NodeId,
    pub before: Situation,
    pub san: String,
    pub best: Vec<Move>,
    /// White's score before it.
    pub eval: Eval,
    drop: f64,
}

impl Judged {
    pub fn side(&self) -> Color {
        self.before.position().turn()
    }

    pub fn slip(&self) -> Option<Slip> {
        Slip::of(self.drop)
    }

    pub fn best_san(&self) -> Option<String> {
        self.best.first().map(|&best| SanPlus::from_move(self.before.position().clone(), best).to_string())
    }

    /// What a move here gives away, if White's score after it is this.
    pub fn drop_to(&self, after: Eval) -> f64 {
        (self.eval.seen_by(self.side()).chance() - after.seen_by(self.side()).chance()).max(0.0)
    }

    fn accuracy(&self) -> f64 {
        (103.1668 * (-0.043544 * self.drop).exp() - 2.1669).clamp(0.0, 100.0)
    }
}

/// A review in the making: it has a question for each position of the main line.
pub struct Reviewer {
    path: Vec<NodeId>,
    situations: Vec<Situation>,
    opinions: Vec<Opinion>,
    engine: Option<String>,
}

impl Reviewer {
    pub fn new(tree: &Tree, engine: Option<String>) -> Result<Self, String> {
        let (path, mut situations) = (tree.path(tree.end_of(ROOT)), vec![Situation::new(tree.start.clone())]);
        if path.len() > MOST_PLIES {
            return Err(tr!("review-too-long", most = MOST_PLIES / 2));
        }
        for (index, &id) in path.iter().enumerate() {
            situations.push(situations[index].clone().after_step(tree[id].played));
        }
        Ok(Self { path, situations, opinions: Vec::new(), engine })
    }

    /// How many positions are done, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.opinions.len(), self.situations.len())
    }

    pub fn question(&self) -> Option<Question> {
        self.situations.get(self.opinions.len()).map(|situation| self.question_on(situation.clone()))
    }

    pub fn question_on(&self, situation: Situation) -> Question {
        Question { situation, nodes: NODES, lines: 1, engine: self.engine.clone() }
    }

    pub fn hear(&mut self, opinion: Opinion) {
        self.opinions.push(opinion);
    }

    /// Once every question has been answered. `tree` is the one that it began with.
    pub fn finish(&self, tree: &Tree) -> Review {
        let judge = |((&id, before), opinions): ((&NodeId, &Situation), &[Opinion])| {
            let (best, played) = (before.read_line(&opinions[0].lines[0].1), tree[id].played);
            let san = super::notation::play_and_name(&mut before.position().clone(), played).to_string();
            let mut judged = Judged { id, before: before.clone(), san, best, eval: opinions[0].eval(), drop: 0.0 };
            // After the best move, a change of score is only the engine's seeing further.
            if played.is_some() && played != judged.best.first().copied() {
                judged.drop = judged.drop_to(opinions[1].eval());
            }
            judged
        };
        let moves = self.path.iter().zip(&self.situations).zip(self.opinions.windows(2)).map(judge).collect();
        Review { moves, evals: self.opinions.iter().map(Opinion::eval).collect() }
    }
}

pub struct Review {
    pub moves: Vec<Judged>,
    /// White's score at the start, and after each move.
    pub evals: Vec<Eval>,
}

impl Review {
    /// The mean of the moves' harmonic mean, and of a mean weighted by how much the chances swing near each.
    pub fn accuracy(&self, side: Color) -> Option<f64> {
        let chances: Vec<_> = self.evals.iter().map(|eval| eval.chance()).collect();
        let width = (self.moves.len() / 10).clamp(2, 8).min(chances.len());
        let swing = |index: usize| {
            let window = &chances[(index + 2).saturating_sub(width)..][..width];
            let mean = window.iter().sum::<f64>() / width as f64;
            (window.iter().map(|chance| (chance - mean).powi(2)).sum::<f64>() / width as f64).sqrt().clamp(0.5, 12.0)
        };
        let own = self.moves.iter().enumerate().filter(|(_, judged)| judged.side() == side);
        let own: Vec<_> = own.map(|(index, judged)| (judged.accuracy(), swing(index))).collect();
        let sum = |term: fn(&(f64, f64)) -> f64| own.iter().map(term).sum::<f64>();
        let weighted = sum(|(accuracy, weight)| accuracy * weight) / sum(|(_, weight)| *weight);
        (!own.is_empty()).then(|| (weighted + own.len() as f64 / sum(|(accuracy, _)| 1.0 / accuracy.max(1.0))) / 2.0)
    }

    pub fn accuracies(&self) -> ByColor<Option<f64>> {
        ByColor::new_with(|side| self.accuracy(side).map(|accuracy| (accuracy * 10.0).round() / 10.0))
    }

    /// Writes it into the game, beside what is there. Doing so again adds nothing.
    pub fn annotate(&self, tree: &mut Tree) {
        for (name, accuracy) in [("WhiteAccuracy", self.accuracies().white), ("BlackAccuracy", self.accuracies().black)]
        {
            accuracy.inspect(|accuracy| tree.set_tag(name, &format!("{accuracy:.1}")));
        }
        for (judged, &eval) in self.moves.iter().zip(&self.evals[1..]) {
            let mut notes = Notes::parse(&tree[judged.id].comment);
            if !matches!(eval, Eval::Mates(0) | Eval::Mated(0)) {
                notes.set("eval", eval.to_string().trim_start_matches('+'));
            }
            if let Some((slip, best)) = judged.slip().zip(judged.best_san()) {
                let remark = tr!(format!("review-{}-was", slip.id()), best = best);
                if !notes.words.contains(&remark) {
                    tree::append(&mut notes.words, &remark);
                }
                // The annotator's own judgement of the move stays.
                if tree[judged.id].glyphs.iter().all(|glyph| !(1..=6).contains(glyph)) {
                    tree[judged.id].glyphs.insert(0, slip.glyph());
                }
                let parent = tree[judged.id].parent;
                if tree.find(parent, judged.best[0]).is_none() {
                    judged.best.iter().take(BETTER_PLIES).fold(parent, |at, &played| tree.add(at, Some(played)));
                }
            }
            tree[judged.id].comment = notes.comment();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{games::chess::pgn, play::Job};

    fn read(text: &str) -> Tree {
        pgn::Reader::new(text.as_bytes()).next().unwrap().unwrap().game.ok().unwrap().tree
    }

    #[test]
    fn the_figures_are_on_lichesss_scale() {
        let tree = read("1. e4 e5 2. Nf3 Nc6 *");
        let mut reviewer = Reviewer::new(&tree, None).unwrap();
        for score in [0, -60, 60, -130, -130] {
            reviewer.hear(Opinion { depth: 1, lines: vec![(Eval::Centipawns(score), Vec::new())] });
        }
        let review = reviewer.finish(&tree);
        let slips: Vec<_> = review.moves.iter().map(Judged::slip).collect();
        assert_eq!(slips, [Some(Slip::Inaccuracy), Some(Slip::Mistake), Some(Slip::Blunder), None]);
        assert_eq!(review.accuracies(), ByColor { white: Some(56.5), black: Some(70.6) });
    }

    #[test]
    fn a_blunder_gets_its_mark_and_a_better_line_and_nothing_is_lost_or_doubled() {
        let mut tree = read("1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 { Oops [%clk 0:01:00] } 4. Qxf7# 1-0");
        let mut annotate = || {
            let mut reviewer = Reviewer::new(&tree, None).unwrap();
            while let Some(question) = reviewer.question() {
                reviewer.hear(question.run().unwrap());
            }
            reviewer.finish(&tree).annotate(&mut tree);
            pgn::write(&tree).replace('\n', " ")
        };
        let (once, twice) = (annotate(), annotate());
        assert!(
            once.contains("Nf6 $4 { Oops Blunder. ") && once.contains("[%clk 0:01:00] [%eval #1] } (3... "),
            "{once}"
        );
        assert_eq!(once, twice);
    }
}
