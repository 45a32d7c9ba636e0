//! Reads a file of games in the background, a slice at a time, so that it can be shown and cancelled.

use super::unread::Unread;
use crate::{
    app::platform::BackgroundTask,
    files::{Incoming, Place},
    games::chess::{
        GAME,
        document::{Changes, Document},
        fen, history,
        pgn::{self, FileReader, PgnFile},
        rules::Match,
    },
    i18n,
    play::Session,
    store::{CachedStore, ResultsReader, TaskHandle},
    text::Guess,
};
use bevy::platform::time::Instant;
use std::{
    io::{self, Read},
    task::Poll,
    time::Duration,
};

/// How long a file is read between two frames.
const SLICE: Duration = Duration::from_millis(30);
/// A longer text is not searched for a FEN.
const MAX_FEN_BYTES: u64 = 4096;

/// A document and the file that it came from, or why there is none.
pub type Loaded = Result<(Document, Option<Place>), Box<Unread>>;

/// What the text that is being read is.
#[derive(Clone, PartialEq)]
pub enum Origin {
    File,
    PasteDialog,
    /// The open file, to be read in another encoding.
    OpenDocument,
    /// The file that the games on the board, which are from a draft, belong to.
    Draft(Changes),
}

pub struct Loading {
    step: Step,
    pub origin: Origin,
    /// The share of the file that has been read, from 0 to 1.
    pub share: f32,
    pub games: usize,
}

enum Step {
    /// The games played here are first written as PGN.
    History(TaskHandle<History>),
    /// The next slice, and whether it was the last.
    Slice(BackgroundTask<(PartialRead, io::Result<bool>)>),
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
    reader: FileReader<Box<dyn Read + Send + Sync>>,
    place: Option<Place>,
    size: u64,
}

impl Loading {
    pub fn file(file: Incoming, origin: Origin, guess: Option<Guess>) -> Self {
        PartialRead::new(file, guess).start_slice(origin)
    }

    pub fn history(store: &mut CachedStore) -> Self {
        Self { step: Step::History(store.spawn_task(read_history)), origin: Origin::File, share: 0.0, games: 0 }
    }

    pub fn poll(&mut self) -> Option<Finished> {
        let slice = match &mut self.step {
            Step::History(history) => return history.take().map(Finished::History),
            Step::Slice(slice) => slice.poll(),
        };
        let loaded = match slice {
            Poll::Pending => return None,
            Poll::Ready(Some((partial, Ok(false)))) => {
                *self = partial.start_slice(self.origin.clone());
                return None;
            }
            Poll::Ready(Some((partial, Ok(true)))) => partial.finish(),
            Poll::Ready(Some((_, Err(cause)))) => Err(Unread::because(cause)),
            Poll::Ready(None) => Err(Unread::because(io::Error::from(io::ErrorKind::Interrupted))),
        };
        Some(Finished::File(Box::new(loaded)))
    }
}

/// Reads a short text synchronously.
pub fn load_at_once(text: Vec<u8>) -> Loaded {
    PartialRead::new(Incoming::text(text), None).finish()
}

fn read_history(reader: &mut ResultsReader) -> History {
    let (mut text, mut faults) = (String::new(), Vec::new());
    for result in reader.results(&[GAME.id]).iter().rev() {
        match reader.record(&result.id).map(|record| Session::<Match>::of_result(result, &record)) {
            Some(Ok(session)) => text += &pgn::write(&history::tree(&session, result.finished)),
            Some(Err(fault)) => faults.push(fault.to_string()),
            None => {}
        }
    }
    History { pgn: text, faults }
}

impl PartialRead {
    fn new(Incoming { place, size, bytes }: Incoming, guess: Option<Guess>) -> Self {
        Self { reader: FileReader::new(bytes, guess), place, size }
    }

    fn start_slice(mut self, origin: Origin) -> Loading {
        let (bytes, games) = self.reader.progress();
        let (share, language) = (bytes as f32 / self.size.max(1) as f32, i18n::language());
        let slice = BackgroundTask::start(move || {
            i18n::set_language(Some(language));
            let read = self.advance();
            (self, read)
        });
        Loading { step: Step::Slice(slice), origin, share, games }
    }

    /// Reads for a while, and says whether the end was reached.
    fn advance(&mut self) -> io::Result<bool> {
        let start = Instant::now();
        while start.elapsed() < SLICE {
            if !self.reader.read_game()? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn finish(self) -> Loaded {
        let pgn_file = self.reader.finish().map_err(Unread::because)?;
        if let Some(index) = pgn_file.entries.iter().position(|entry| entry.fault.is_none()) {
            return Ok((Document::open(pgn_file, index).map_err(Unread::because)?, self.place));
        }
        let part = pgn_file.tree_before_fault(0);
        if part.is_none()
            && self.size < MAX_FEN_BYTES
            && let Some(text) = as_fen(&pgn_file)
        {
            let refused = |cause: fen::FenError| Unread::because(tr!("fen-refused", cause = cause.to_string()));
            return Ok((Document::blank(fen::parse(&text, None).map_err(refused)?), None));
        }
        let fault = pgn_file.entries.first().and_then(|entry| entry.fault.as_ref());
        Err(Box::new(Unread { cause: fault.map_or_else(|| tr!("pgn-no-games"), ToString::to_string), part }))
    }
}

/// The file's text, if it looks like a FEN.
fn as_fen(pgn_file: &PgnFile) -> Option<String> {
    let text = crate::text::decode_as(&pgn_file.bytes().ok()?, pgn_file.guess.as_ref());
    fen::looks_like_fen(&text).then_some(text)
}
