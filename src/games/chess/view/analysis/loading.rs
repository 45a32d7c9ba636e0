//! Reads a file of games in the background, a slice at a time, so that it can be shown and cancelled.

use crate::{
    app::platform::BackgroundTask,
    files::{Incoming, Place},
    games::chess::{
        GAME,
        document::Document,
        fen, history,
        pgn::{self, PgnFile, Reader},
        rules::Match,
    },
    i18n,
    play::{Name, Session},
    store::{CachedStore, ResultsReader, TaskHandle},
};
use bevy::platform::time::Instant;
use std::{
    io::{self, Read},
    task::Poll,
    time::Duration,
};

/// How long a file is read between two frames.
const SLICE: Duration = Duration::from_millis(30);

/// A document and the file that it came from, or why there is none.
pub type Loaded = Result<(Document, Option<Place>), String>;

pub struct Loading {
    step: Step,
    /// The share of the file that has been read, from 0 to 1.
    pub share: f32,
    pub games: usize,
}

enum Step {
    /// The games played here are first written as PGN.
    History(TaskHandle<History>),
    /// The next slice, and whether it was the last.
    Slice(BackgroundTask<(PartialRead, Result<bool, String>)>),
}

/// The games played here as PGN, the latest first.
pub struct History {
    pub pgn: String,
    /// What is wrong with the games that are left out.
    pub faults: Vec<String>,
}

/// What a [`Loading`] ends with.
pub enum Finished {
    History(History),
    File(Box<Loaded>),
}

struct PartialRead {
    reader: Reader<Box<dyn Read + Send + Sync>>,
    pgn_file: PgnFile,
    place: Option<Place>,
    size: u64,
}

impl Loading {
    pub fn file(file: Incoming) -> Self {
        PartialRead::new(file).start_slice()
    }

    pub fn history(store: &mut CachedStore) -> Self {
        Self { step: Step::History(store.spawn_task(read_history)), share: 0.0, games: 0 }
    }

    pub fn poll(&mut self) -> Option<Finished> {
        let slice = match &mut self.step {
            Step::History(history) => return history.take().map(Finished::History),
            Step::Slice(slice) => slice.poll(),
        };
        let loaded = match slice {
            Poll::Pending => return None,
            Poll::Ready(Some((partial, Ok(false)))) => {
                *self = partial.start_slice();
                return None;
            }
            Poll::Ready(Some((partial, Ok(true)))) => partial.finish(),
            Poll::Ready(Some((_, Err(cause)))) => Err(cause),
            Poll::Ready(None) => Err(io::Error::from(io::ErrorKind::Interrupted).to_string()),
        };
        Some(Finished::File(Box::new(loaded)))
    }
}

/// For a text so short that nobody waits for it.
pub fn load_at_once(text: Vec<u8>) -> Loaded {
    let mut partial = PartialRead::new(Incoming::text(text));
    partial.advance(Duration::MAX)?;
    partial.finish()
}

fn read_history(reader: &mut ResultsReader) -> History {
    let (mut text, mut faults) = (String::new(), Vec::new());
    for result in reader.results(&[GAME.id]).iter().rev() {
        match reader.record(&result.id).map(|record| Session::<Match>::replay(&record, Name::default())) {
            Some(Ok(session)) => text += &pgn::write(&history::tree(&session, result.finished)),
            Some(Err(fault)) => faults.push(fault.to_string()),
            None => {}
        }
    }
    History { pgn: text, faults }
}

impl PartialRead {
    fn new(Incoming { place, size, bytes }: Incoming) -> Self {
        Self { reader: Reader::tags_only(bytes), pgn_file: PgnFile::default(), place, size }
    }

    fn start_slice(mut self) -> Loading {
        let (share, games) = (self.reader.bytes_read() as f32 / self.size.max(1) as f32, self.pgn_file.entries.len());
        let language = i18n::language();
        let slice = BackgroundTask::start(move || {
            i18n::set_language(Some(language));
            let read = self.advance(SLICE);
            (self, read)
        });
        Loading { step: Step::Slice(slice), share, games }
    }

    /// Reads for a while, and says whether the end was reached.
    fn advance(&mut self, slice: Duration) -> Result<bool, String> {
        let start = Instant::now();
        while start.elapsed() < slice {
            let Some(parsed) = self.reader.next() else { return Ok(true) };
            self.pgn_file.push(parsed.map_err(|cause| cause.to_string())?);
        }
        Ok(false)
    }

    fn finish(mut self) -> Loaded {
        self.pgn_file.end(self.reader);
        // A FEN is no game, but it is a position.
        let readable = self.pgn_file.entries.iter().any(|entry| entry.fault.is_none());
        if !readable
            && self.size < 4096
            && let Ok(text) = self.pgn_file.text()
            && fen::looks_like_fen(&text)
        {
            let start = fen::parse(&text, None).map_err(|cause| tr!("fen-refused", cause = cause.to_string()))?;
            return Ok((Document::blank(start), None));
        }
        let document = Document::open(self.pgn_file)
            .map_err(|fault| fault.map_or_else(|| tr!("pgn-no-games"), |fault| fault.to_string()))?;
        Ok((document, self.place))
    }
}
