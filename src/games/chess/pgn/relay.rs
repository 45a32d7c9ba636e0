//! Reading on two cores: one thread cuts the games out while the caller's plays them through.

use super::{Reader, Reading, build::build, split::Draft};
use std::{
    io::{self, Read},
    sync::mpsc::{self, TrySendError},
    thread,
};

/// About how much text is handed over at a time.
const BATCH_BYTES: usize = 64 << 10;

enum Batch {
    Cut(Vec<Draft>),
    Played(Vec<Reading>),
    Failed(io::Error),
}

impl<R: Read + Send> Reader<R> {
    /// Hands each game to `take` in the file's order, with the count of bytes read so far.
    pub fn relay<E>(&mut self, mut take: impl FnMut(io::Result<Reading>, u64) -> Result<(), E>) -> Result<(), E> {
        let whole = self.whole;
        let play = move |batch| match batch {
            Batch::Cut(drafts) => Batch::Played(drafts.into_iter().map(|draft| build(draft, whole)).collect()),
            other => other,
        };
        thread::scope(|threads| {
            let (sender, batches) = mpsc::sync_channel(4);
            threads.spawn(move || {
                while let Some(batch) = self.batch() {
                    // Playing is the slower half, so this thread takes a share of it whenever it is ahead.
                    let sent = match sender.try_send((batch, self.bytes_read())) {
                        Err(TrySendError::Full((batch, bytes))) => sender.send((play(batch), bytes)).is_ok(),
                        tried => tried.is_ok(),
                    };
                    if !sent {
                        return;
                    }
                }
            });
            batches.into_iter().try_for_each(|(batch, bytes)| match batch {
                Batch::Cut(drafts) => drafts.into_iter().try_for_each(|draft| take(Ok(build(draft, whole)), bytes)),
                Batch::Played(readings) => readings.into_iter().try_for_each(|reading| take(Ok(reading), bytes)),
                Batch::Failed(cause) => take(Err(cause), bytes),
            })
        })
    }

    fn batch(&mut self) -> Option<Batch> {
        let (mut drafts, mut bytes) = (Vec::new(), 0);
        while bytes < BATCH_BYTES
            && let Some(draft) = self.draft()
        {
            bytes += draft.text.len().max(512);
            drafts.push(draft);
        }
        if drafts.is_empty() { self.failure.take().map(Batch::Failed) } else { Some(Batch::Cut(drafts)) }
    }
}
