//! A view's way to have a job done off the drawing thread.

use super::platform::{Running, start_job};
use crate::play::Job;

/// Holds one job and its answer. A view asks for what it needs in every frame, and so never gets a stale answer.
pub struct Errand<J: Job>(Option<(J, State<J>)>);

/// The answer, or what is working it out.
type State<J> = Result<<J as Job>::Answer, Running<J>>;

impl<J: Job> Default for Errand<J> {
    fn default() -> Self {
        Self(None)
    }
}

impl<J: Job> Errand<J> {
    /// The answer, once it is there; its coming wakes the app. A different job takes the place of the last.
    pub fn ask(&mut self, job: J) -> Option<&J::Answer> {
        self.0.take_if(|(old, _)| *old != job);
        let (job, state) = self.0.get_or_insert_with(|| (job.clone(), Err(start_job(job))));
        if let Some(answer) = state.as_mut().err().and_then(Running::<J>::poll) {
            // Where no thread or worker could do it, a slow frame is better than no game.
            *state = Ok(answer.unwrap_or_else(|| job.run()));
        }
        state.as_ref().ok()
    }

    /// The same for an answer that is used once.
    pub fn take(&mut self, job: J) -> Option<J::Answer> {
        self.ask(job)?;
        self.0.take()?.1.ok()
    }
}
