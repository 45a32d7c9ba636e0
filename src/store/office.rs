//! The clerk on a thread of its own, so that no frame waits for the disk.

use super::{Store, clerk::Clerk};
use std::{
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
};

/// Dropping it waits until all is written.
pub struct Office {
    /// A ring may bring one who waits for the work to be done.
    bell: Sender<Option<Sender<()>>>,
    thread: Option<JoinHandle<()>>,
}

impl Office {
    /// `wake` is called when there is something for the app in the tray.
    pub fn start(mut clerk: Clerk, mut store: impl Store + Send + 'static, wake: fn()) -> Self {
        let (bell, rings) = mpsc::channel();
        let thread = thread::spawn(move || {
            while let Ok(ring) = rings.recv() {
                // Those who wait go on when their senders are dropped.
                let _waiting: Vec<_> = [ring].into_iter().chain(rings.try_iter()).collect();
                if clerk.work(&mut store) {
                    wake();
                }
            }
        });
        Self { bell, thread: Some(thread) }
    }

    pub fn ring(&self) {
        self.bell.send(None).ok();
    }

    /// Returns when all that is in the tray has been tried.
    pub fn wait(&self) {
        let (waiting, done) = mpsc::channel();
        self.bell.send(Some(waiting)).ok();
        done.recv().ok();
    }
}

impl Drop for Office {
    fn drop(&mut self) {
        self.bell = mpsc::channel().0;
        self.thread.take().map(JoinHandle::join);
    }
}
