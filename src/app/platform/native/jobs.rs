//! Jobs on threads.

use super::wake;
pub use crate::play::cores as job_threads;
use crate::play::{JOB_STACK, Job};
use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver, TryRecvError},
    },
    task::Poll,
    thread,
};

#[cfg(test)]
thread_local! {
    /// While a test has set this, no task has an answer yet.
    pub static DELAY_ANSWERS: std::cell::Cell<bool> = const { std::cell::Cell::new(false) };
}

/// Does nothing: unlike a Web Worker, a thread needs no time to load.
pub fn prepare_jobs() {}

/// Work on a thread of its own, which wakes the app when it is done.
pub struct BackgroundTask<T>(Mutex<Receiver<T>>);

impl<T: Send + 'static> BackgroundTask<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answers) = mpsc::channel();
        #[cfg(test)]
        let seed = crate::play::SEED.get();
        let thread = thread::Builder::new().stack_size(JOB_STACK).spawn(move || {
            #[cfg(test)]
            crate::play::SEED.set(seed);
            if sender.send(work()).is_ok() {
                wake();
            }
        });
        // Tests wait here, so that their frames do not depend on the machine's speed.
        if cfg!(test)
            && let Ok(thread) = thread
        {
            thread.join().ok();
        }
        Self(Mutex::new(answers))
    }

    /// The answer; `Ready(None)` if the work could not be run.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        #[cfg(test)]
        if DELAY_ANSWERS.get() {
            return Poll::Pending;
        }
        match self.0.get_mut().map(|answers| answers.try_recv()) {
            Ok(Ok(answer)) => Poll::Ready(Some(answer)),
            Ok(Err(TryRecvError::Empty)) => Poll::Pending,
            _ => Poll::Ready(None),
        }
    }
}

pub type Running<J> = BackgroundTask<<J as Job>::Output>;

pub fn start_job<J: Job>(job: J) -> Running<J> {
    BackgroundTask::start(move || job.run())
}
