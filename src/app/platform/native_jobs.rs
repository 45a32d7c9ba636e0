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

pub struct Running<J: Job>(Mutex<Receiver<J::Answer>>);

impl<J: Job> Running<J> {
    pub fn start(job: J) -> Self {
        let (sender, answers) = mpsc::channel();
        let thread =
            thread::Builder::new().stack_size(STACK).spawn(move || sender.send(job.run()).map(|()| wake()).is_ok());
        // A test's frames do not depend on the machine's speed.
        if cfg!(test) {
            thread.ok().and_then(|thread| thread.join().ok());
        }
        Self(Mutex::new(answers))
    }

    /// Once it has ended: its answer, unless it could not be run.
    pub fn poll(&mut self) -> Option<Option<J::Answer>> {
        match self.0.get_mut().ok()?.try_recv() {
            Err(TryRecvError::Empty) => None,
            ended => Some(ended.ok()),
        }
    }
}
