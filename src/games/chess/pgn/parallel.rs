//! Reads on two cores: a second thread splits the text into games while the caller's thread builds them.

use super::{ParsedGame, Reader, build::build, split::RawGame};
use std::{
    io::{self, Read},
    sync::mpsc::{self, TrySendError},
    thread,
};

/// Roughly how much text goes into one batch.
const BATCH_BYTES: usize = 64 << 10;

enum Batch {
    Raw(Vec<RawGame>),
    Built(Vec<ParsedGame>),
    Failed(io::Error),
}

impl<R: Read + Send> Reader<R> {
    /// Calls `on_game` with each game in the file's order, and the number of bytes read so far.
    pub fn for_each_parallel<E>(
        &mut self,
        mut on_game: impl FnMut(io::Result<ParsedGame>, u64) -> Result<(), E>,
    ) -> Result<(), E> {
        let keep_moves = self.keep_moves;
        let build_batch = move |batch| match batch {
            Batch::Raw(raw_games) => Batch::Built(raw_games.into_iter().map(|raw| build(raw, keep_moves)).collect()),
            other => other,
        };
        thread::scope(|threads| {
            let (sender, batches) = mpsc::sync_channel(4);
            threads.spawn(move || {
                while let Some(batch) = self.next_batch() {
                    // Building is the slower half, so this thread builds a batch itself whenever the channel is full.
                    let sent = match sender.try_send((batch, self.bytes_read())) {
                        Err(TrySendError::Full((batch, bytes))) => sender.send((build_batch(batch), bytes)).is_ok(),
                        tried => tried.is_ok(),
                    };
                    if !sent {
                        return;
                    }
                }
            });
            for (batch, bytes) in batches {
                match batch {
                    Batch::Raw(raw_games) => {
                        for raw in raw_games {
                            on_game(Ok(build(raw, keep_moves)), bytes)?;
                        }
                    }
                    Batch::Built(games) => {
                        for game in games {
                            on_game(Ok(game), bytes)?;
                        }
                    }
                    Batch::Failed(cause) => on_game(Err(cause), bytes)?,
                }
            }
            Ok(())
        })
    }

    fn next_batch(&mut self) -> Option<Batch> {
        let mut raw_games = Vec::new();
        let mut bytes = 0;
        while bytes < BATCH_BYTES
            && let Some(raw) = self.next_raw_game()
        {
            bytes += raw.text.len().max(512);
            raw_games.push(raw);
        }
        if raw_games.is_empty() { self.failure.take().map(Batch::Failed) } else { Some(Batch::Raw(raw_games)) }
    }
}
