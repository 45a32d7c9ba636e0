//! After a loss: whether it could have been avoided, and how.

use super::{mark::Mark, marks};
use crate::{
    app::job::JobHandle,
    games::mines::{
        grid::Cell,
        jobs::{LossCause, PostMortem},
        rules::{Face, Mines},
    },
    play::Session,
};

pub struct Coach {
    /// The game as it was before the last move.
    pub before: Session<Mines>,
    fatal: Cell,
    job: JobHandle<PostMortem>,
    /// Whether the lesson is on screen.
    pub is_open: bool,
}

impl Coach {
    /// None unless the game is lost.
    pub fn of(session: &Session<Mines>) -> Option<Self> {
        let fatal = session.game().faces().iter().position(|&face| face == Face::Exploded)?;
        Some(Self { before: session.practice(session.actions() - 1), fatal, job: JobHandle::default(), is_open: false })
    }

    pub fn poll(&mut self) {
        self.job.ask(PostMortem(self.before.game().position(), self.fatal));
    }

    /// None until it is known, and for a position that is too complex to solve.
    fn cause(&self) -> Option<LossCause> {
        self.job.answer()?.clone().ok()
    }

    pub fn summary(&self) -> Option<String> {
        Some(match self.cause()? {
            LossCause::Avoidable { .. } => tr!("mines-coach-avoidable"),
            LossCause::BadLuck { risk: 100, .. } => tr!("mines-coach-certain"),
            LossCause::BadLuck { .. } => tr!("mines-coach-luck"),
        })
    }

    /// The lesson in words and in marks. The first mark is the one to see.
    pub fn lesson(&self) -> (String, Vec<(Cell, Mark)>) {
        let (risk, words, mut marks) = match self.cause() {
            None => return (String::new(), vec![(self.fatal, Mark::Press)]),
            Some(LossCause::Avoidable { risk, proof }) => {
                (risk, marks::explain(&proof, self.before.game()), marks::of_proof(&proof))
            }
            Some(LossCause::BadLuck { risk, best, .. }) if best == self.fatal => {
                (risk, tr!("mines-coach-best"), Vec::new())
            }
            Some(LossCause::BadLuck { risk, best, best_risk }) => {
                (risk, tr!("mines-coach-guess", risk = best_risk), vec![(best, Mark::Try)])
            }
        };
        marks.push((self.fatal, Mark::Press));
        let own = if risk == 100 { tr!("mines-coach-certain") } else { tr!("mines-coach-risk", risk = risk) };
        (format!("{own} {words}"), marks)
    }
}
