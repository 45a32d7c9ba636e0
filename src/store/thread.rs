//! Runs the [`StoreWriter`] on its own thread, so that no frame waits for the disk.

use super::{Store, writer::StoreWriter};
use std::{
    sync::mpsc::{self, RecvTimeoutError, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

/// How often an idle writer looks whether another window has written. SQLite cannot tell it.
const WATCH_INTERVAL: Duration = Duration::from_millis(400);

/// Dropping this blocks until the thread has finished its queued work.
pub struct WriterThread {
    /// Wakes the writer, with an optional channel to signal completion.
    wakeups: Sender<Option<Sender<()>>>,
    thread: Option<JoinHandle<()>>,
}

impl WriterThread {
    /// Starts the thread. It calls `wake` when it has left something in the queue for the app.
    pub fn start(mut writer: StoreWriter, mut store: impl Store + Send + 'static, wake: fn()) -> Self {
        let (wakeups, receiver) = mpsc::channel();
        let thread = thread::spawn(move || {
            loop {
                let first = match receiver.recv_timeout(WATCH_INTERVAL) {
                    Ok(first) => first,
                    Err(RecvTimeoutError::Timeout) if writer.is_behind(&mut store) => None,
                    Err(RecvTimeoutError::Timeout) => continue,
                    Err(RecvTimeoutError::Disconnected) => return,
                };
                // Dropping these senders at the end of the iteration unblocks the callers of `wait`.
                let _completions: Vec<_> = [first].into_iter().chain(receiver.try_iter()).collect();
                if writer.process_queue(&mut store) {
                    wake();
                }
            }
        });
        Self { wakeups, thread: Some(thread) }
    }

    pub fn notify(&self) {
        self.wakeups.send(None).ok();
    }

    /// Blocks until the writer has attempted all queued work.
    pub fn wait(&self) {
        let (completion, done) = mpsc::channel();
        self.wakeups.send(Some(completion)).ok();
        done.recv().ok();
    }
}

impl Drop for WriterThread {
    fn drop(&mut self) {
        // Replacing the sender closes the channel, which ends the thread's loop.
        self.wakeups = mpsc::channel().0;
        if let Some(thread) = self.thread.take() {
            thread.join().ok();
        }
    }
}
