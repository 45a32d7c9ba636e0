//! Jobs on threads.

use crate::play::Job;
use std::{
    sync::{
        Mutex, OnceLock,
        mpsc::{self, Receiver, TryRecvError},
    },
    thread,
};

/// A search recurses, with a list of moves in each call.
const STACK: usize = 16 << 20;

/// Wakes the sleeping app, from any thread.
pub(super) static WAKE: OnceLock<Box<dyn Fn() + Send + Sync>> = OnceLock::new();

pub fn wake() {
    WAKE.get().inspect(|wake| wake());
}

/// A thread needs no time to load.
pub fn prepare_jobs() {}

/// Work on a thread of its own.
pub struct Aside<T>(Mutex<Receiver<T>>);

impl<T: Send + 'static> Aside<T> {
    pub fn start(work: impl FnOnce() -> T + Send + 'static) -> Self {
        let (sender, answers) = mpsc::channel();
        let thread =
            thread::Builder::new().stack_size(STACK).spawn(move || sender.send(work()).map(|()| wake()).is_ok());
        // A test's frames do not depend on the machine's speed.
        if cfg!(test) {
            thread.ok().and_then(|thread| thread.join().ok());
        }
        Self(Mutex::new(answers))
    }

    /// Once it has ended: its answer, unless it could not be run.
    pub fn poll(&mut self) -> Option<Option<T>> {
        match self.0.get_mut().ok()?.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => Some(ended.ok()),
        }
    }
}

pub type Running<J> = Aside<<J as Job>::Answer>;

pub fn start_job<J: Job>(job: J) -> Running<J> {
    Aside::start(move || job.run())
}
