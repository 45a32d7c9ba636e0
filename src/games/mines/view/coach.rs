//! After a loss: whether it could have been avoided, and how.

use super::marks::{self, Mark};
use crate::{
    app::errand::Errand,
    games::mines::{
        grid::Cell,
        jobs::{Lesson, PostMortem},
        rules::{Face, Mines},
    },
    play::Session,
};

pub struct Coach {
    /// The game as it was before the last move.
    pub before: Session<Mines>,
    fatal: Cell,
    errand: Errand<PostMortem>,
    /// Whether the lesson is on screen.
    pub is_open: bool,
}

impl Coach {
    /// There is one for a game that is lost.
    pub fn of(session: &Session<Mines>) -> Option<Self> {
        let fatal = session.game().faces().iter().position(|&face| face == Face::Exploded)?;
        Some(Self { before: session.practice(session.actions() - 1), fatal, errand: Errand::default(), is_open: false })
    }

    /// None until it is known, and for a position that is too tangled.
    fn lesson(&mut self) -> Option<Lesson> {
        self.errand.ask(PostMortem(self.before.game().position(), self.fatal))?.clone().ok()
    }

    pub fn summary(&mut self) -> Option<String> {
        Some(match self.lesson()? {
            Lesson::Avoidable { .. } => tr!("mines-coach-avoidable"),
            Lesson::BadLuck { risk: 100, .. } => tr!("mines-coach-certain"),
            Lesson::BadLuck { .. } => tr!("mines-coach-luck"),
        })
    }

    /// The lesson in words and in marks. The first mark is the one to see.
    pub fn teach(&mut self) -> (String, Vec<(Cell, Mark)>) {
        let (risk, words, mut marks) = match self.lesson() {
            None => return (String::new(), vec![(self.fatal, Mark::Press)]),
            Some(Lesson::Avoidable { risk, proof }) => {
                (risk, marks::explain(&proof, self.before.game()), marks::of_proof(&proof))
            }
            Some(Lesson::BadLuck { risk, best, .. }) if best == self.fatal => {
                (risk, tr!("mines-coach-best"), Vec::new())
            }
            Some(Lesson::BadLuck { risk, best, best_risk }) => {
                (risk, tr!("mines-coach-guess", risk = best_risk), vec![(best, Mark::Try)])
            }
        };
        marks.push((self.fatal, Mark::Press));
        let own = if risk == 100 { tr!("mines-coach-certain") } else { tr!("mines-coach-risk", risk = risk) };
        (format!("{own} {words}"), marks)
    }
}
