//! After a loss: whether it could have been avoided, and how.

use super::{mark::Mark, marks};
use crate::{
    app::job::JobHandle,
    games::mines::{
        grid::Cell,
        jobs::{Alternative, LossCause, PostMortem},
        rules::{Face, Mines},
        solver::Proof,
    },
    play::Session,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    /// Why the cell that was hit had to be a mine.
    Mine,
    /// What the player could have done.
    Alternative,
}

pub struct Coach {
    /// The game as it was before the last move.
    pub before: Session<Mines>,
    fatal: Cell,
    job: JobHandle<PostMortem>,
    /// The page that is on screen.
    pub page: Option<Page>,
}

impl Coach {
    /// None unless the game is lost.
    pub fn of(session: &Session<Mines>) -> Option<Self> {
        let fatal = session.game().faces().iter().position(|&face| face == Face::Exploded)?;
        Some(Self { before: session.practice(session.actions() - 1), fatal, job: JobHandle::default(), page: None })
    }

    pub fn poll(&mut self) {
        self.job.ask(PostMortem(self.before.game().position(), self.fatal));
    }

    /// None until it is known, and for a position that is too complex to solve.
    fn cause(&self) -> Option<&LossCause> {
        self.job.answer()?.as_ref().ok()
    }

    pub fn summary(&self) -> Option<String> {
        let cause = self.cause()?;
        Some(match cause.alternative {
            Alternative::Safe(_) => tr!("mines-coach-avoidable"),
            Alternative::Guess(..) if cause.mine.is_some() => tr!("mines-coach-certain"),
            Alternative::Guess(..) => tr!("mines-coach-luck"),
        })
    }

    /// The proof that the cell was a mine, while that is shown. Without a proof there is only the other page.
    pub fn shown_mine_proof(&self) -> Option<&Proof> {
        self.cause()?.mine.as_ref().filter(|_| self.page == Some(Page::Mine))
    }

    /// The cell that the page is about.
    pub fn subject(&self) -> Cell {
        match self.cause().map(|cause| &cause.alternative) {
            _ if self.shown_mine_proof().is_some() => self.fatal,
            Some(Alternative::Safe(proof)) => proof.safe.first().copied().unwrap_or(self.fatal),
            Some(Alternative::Guess(cell, _)) => *cell,
            None => self.fatal,
        }
    }

    /// The page in words and in marks.
    pub fn lesson(&self) -> (String, Vec<(Cell, Mark)>) {
        let explained = |proof| (marks::explain(proof, self.before.game()), marks::of_proof(proof));
        let Some(cause) = self.cause() else { return (String::new(), vec![(self.fatal, Mark::Press)]) };
        let (words, mut marks) = match (self.shown_mine_proof(), &cause.alternative) {
            (Some(proof), _) | (None, Alternative::Safe(proof)) => explained(proof),
            (None, &Alternative::Guess(best, _)) if best == self.fatal => (tr!("mines-coach-best"), Vec::new()),
            (None, &Alternative::Guess(best, risk)) => (tr!("mines-coach-guess", risk = risk), vec![(best, Mark::Try)]),
        };
        marks.push((self.fatal, Mark::Press));
        let words = match cause.mine {
            None => format!("{} {words}", tr!("mines-coach-risk", risk = cause.risk)),
            Some(_) if self.page == Some(Page::Mine) => format!("{} {words}", tr!("mines-coach-certain")),
            Some(_) => words,
        };
        (words, marks)
    }
}
