//! A view's handle on work that is done off the drawing thread.

use super::platform::{Running, start_job};
use crate::play::Job;
use std::task::Poll;

/// Holds one job and its answer. A view asks for what it needs in every frame, and so never gets a stale answer.
pub struct JobHandle<J: Job>(Option<(J, Progress<J>)>);

enum Progress<J: Job> {
    Running(Running<J>),
    Done(J::Output),
}

impl<J: Job> Default for JobHandle<J> {
    fn default() -> Self {
        Self(None)
    }
}

impl<J: Job> JobHandle<J> {
    /// Starts the job, unless it is the one already held, and returns its answer once there is one.
    /// The answer's arrival wakes the app.
    pub fn ask(&mut self, job: J) -> Option<&J::Output> {
        self.0.take_if(|(old, _)| *old != job);
        let (job, progress) = self.0.get_or_insert_with(|| (job.clone(), Progress::Running(start_job(job))));
        if let Progress::Running(running) = progress
            && let Poll::Ready(answer) = running.poll()
        {
            // If no thread or worker could run it, a slow frame is better than no game.
            *progress = Progress::Done(answer.unwrap_or_else(|| job.run()));
        }
        self.answer()
    }

    /// What [`Self::ask`] returned last.
    pub fn answer(&self) -> Option<&J::Output> {
        match &self.0 {
            Some((_, Progress::Done(answer))) => Some(answer),
            _ => None,
        }
    }

    /// Like [`Self::ask`], but hands the answer over and forgets the job.
    pub fn take(&mut self, job: J) -> Option<J::Output> {
        self.ask(job)?;
        match self.0.take() {
            Some((_, Progress::Done(answer))) => Some(answer),
            _ => None,
        }
    }
}
