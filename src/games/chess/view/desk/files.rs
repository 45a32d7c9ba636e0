//! Opening and saving, without dropping unsaved work unasked.

use super::{ANALYSIS, Desk, games, sheets::Sheet};
use crate::{
    app::{
        Shell,
        kit::{self, Text},
        nav::Go,
        platform::{self, Aside, Chosen, Incoming, Place},
    },
    games::chess::{
        GAME,
        document::Document,
        fen, history,
        pgn::{self, Book, Reader},
        rules::Match,
    },
    i18n,
    play::{Name, Session},
    store::{Answer, Shelf},
};
use bevy::platform::time::Instant;
use std::{io::Read, time::Duration};

/// How long a file is read between two frames.
const SLICE: Duration = Duration::from_millis(30);
/// The whole file is held in memory.
const LARGEST_FILE: u64 = 1 << 30;

/// Something that drops what is on the desk.
pub enum Drastic {
    Take(Box<Document>, Option<Place>),
    Quit,
}

/// What waits for the player to choose a file.
pub enum Saving {
    /// The desk's document, and what to do once it is saved.
    Document(Option<Drastic>),
    Text(String),
}

/// A file that is being opened.
pub struct Loading {
    step: Step,
    /// The share that has been read, and how many games.
    done: (f32, usize),
}

enum Step {
    /// The games played here are first made into a file.
    History(Answer<(String, Vec<String>)>),
    /// The next slice of it, and whether that was the last.
    Slice(Aside<(Progress, Result<bool, String>)>),
}

struct Progress {
    reader: Reader<Box<dyn Read + Send + Sync>>,
    book: Book,
    place: Option<Place>,
    size: u64,
}

impl Desk {
    pub(super) fn ask(&mut self, drastic: Drastic, shell: &mut Shell) {
        if self.document.unsaved {
            self.sheet = Some(Sheet::Unsaved(drastic));
        } else {
            self.go_ahead(drastic, shell);
        }
    }

    pub(super) fn go_ahead(&mut self, drastic: Drastic, shell: &mut Shell) {
        self.document.unsaved = false;
        let Drastic::Take(document, place) = drastic else { return shell.nav.go(Go::Quit) };
        (self.document, self.place, self.editor, self.study) = (*document, place, None, Default::default());
        let book = self.document.book();
        self.sheet = (book.entries.len() > 1).then(|| Sheet::Games(games::List::default()));
        if let Some(remark) = book.remarks.first() {
            shell.notices.say(remark.to_string());
        }
        shell.nav.go(ANALYSIS);
    }

    pub(super) fn load(&mut self, file: Incoming) {
        if file.size > LARGEST_FILE {
            self.sheet = Some(Sheet::Fault(tr!("file-too-large", gigabytes = LARGEST_FILE >> 30)));
        } else {
            self.loading = Some(Progress::new(file).go_on());
        }
    }

    /// For a text so short that nobody waits for it.
    pub(super) fn load_at_once(&mut self, text: Vec<u8>, shell: &mut Shell) {
        let mut progress = Progress::new(Incoming::text(text));
        let read = progress.advance(Duration::MAX);
        self.take_up(read.and_then(|_| progress.finish()), shell);
    }

    pub(super) fn open_history(&mut self, shell: &mut Shell) {
        self.loading = Some(Loading { step: Step::History(shell.library.ask(history)), done: (0.0, 0) });
    }

    pub(super) fn save(&mut self, then: Option<Drastic>, shell: &mut Shell) {
        match self.place.clone() {
            Some(place) => self.write(place, Saving::Document(then), shell),
            None => self.save_as(&super::file_name(self.document.tree()), Saving::Document(then)),
        }
    }

    pub(super) fn save_as(&mut self, name: &str, saving: Saving) {
        self.chooser.ask_save(name);
        self.saving = Some(saving);
    }

    fn write(&mut self, mut place: Place, saving: Saving, shell: &mut Shell) {
        let text = match &saving {
            Saving::Text(text) => Ok(text.clone()),
            Saving::Document(_) => self.document.text().map_err(|fault| fault.to_string()),
        };
        if let Err(cause) = text.and_then(|text| place.write(&text).map_err(|cause| cause.to_string())) {
            self.sheet = Some(Sheet::Fault(tr!("file-unsaved", name = place.name(), cause = cause)));
            return;
        }
        shell.notices.say(tr!("file-saved", name = place.name()));
        if let Saving::Document(then) = saving {
            (self.place, self.document.unsaved) = (Some(place), false);
            if let Some(drastic) = then {
                self.go_ahead(drastic, shell);
            }
        }
    }

    pub(super) fn attend_files(&mut self, shell: &mut Shell) {
        let ctx = shell.frame.ctx.clone();
        let arrived = shell.nav.incoming.take().map(Chosen::Open).or_else(|| platform::dropped(&ctx));
        match arrived.or_else(|| self.chooser.poll(&ctx)) {
            Some(Chosen::Open(incoming)) => self.load(incoming),
            Some(Chosen::Save(place)) => {
                if let Some(saving) = self.saving.take() {
                    self.write(place, saving, shell);
                }
            }
            Some(Chosen::Fault(cause)) => self.sheet = Some(Sheet::Fault(tr!("file-unread", cause = cause))),
            None => {}
        }

        self.read_on(shell);
        if self.loading.is_some() {
            ctx.request_repaint();
        }
        self.loading.take_if(|loading| {
            kit::dialog(&ctx, &tr!("file-opening"), |ui| {
                kit::progress(ui, loading.done.0);
                Text::new(tr!("study-count", count = loading.done.1)).soft().show(ui);
            })
        });
    }

    fn read_on(&mut self, shell: &mut Shell) {
        if let Some(Loading { step: Step::History(history), .. }) = &mut self.loading
            && let Some((text, faults)) = history.take()
        {
            self.loading = None;
            faults.into_iter().for_each(|fault| shell.notices.warn(fault));
            if text.is_empty() { shell.notices.say(tr!("study-no-history")) } else { self.load(Incoming::text(text)) }
        }
        let Some(Loading { step: Step::Slice(slice), .. }) = &mut self.loading else { return };
        let Some(slice) = slice.poll() else { return };
        self.loading = None;
        let opened = match slice {
            Some((progress, Ok(false))) => return self.loading = Some(progress.go_on()),
            Some((progress, read)) => read.and_then(|_| progress.finish()),
            None => Err(std::io::Error::from(std::io::ErrorKind::Interrupted).to_string()),
        };
        self.take_up(opened, shell);
    }

    fn take_up(&mut self, opened: Result<Drastic, String>, shell: &mut Shell) {
        match opened {
            Ok(drastic) => self.ask(drastic, shell),
            Err(cause) => self.sheet = Some(Sheet::Fault(tr!("file-unread", cause = cause))),
        }
    }
}

/// The games played here as PGN, the latest first; and what is wrong with those that are left out.
fn history(shelf: &mut Shelf) -> (String, Vec<String>) {
    let (mut text, mut faults) = (String::new(), Vec::new());
    for result in shelf.results(&[GAME.id]).iter().rev() {
        match shelf.record(&result.id).map(|record| Session::<Match>::replay(&record, Name::default())) {
            Some(Ok(session)) => text += &pgn::write(&history::tree(&session, result.finished)),
            Some(Err(fault)) => faults.push(fault.to_string()),
            None => {}
        }
    }
    (text, faults)
}

impl Progress {
    fn new(Incoming { place, size, bytes }: Incoming) -> Self {
        Self { reader: Reader::checking(bytes), book: Book::default(), place, size }
    }

    fn go_on(mut self) -> Loading {
        let done = (self.reader.bytes_read() as f32 / self.size.max(1) as f32, self.book.entries.len());
        let language = i18n::language();
        let slice = Aside::start(move || {
            i18n::set_language(Some(language));
            let read = self.advance(SLICE);
            (self, read)
        });
        Loading { step: Step::Slice(slice), done }
    }

    /// Reads for a while, and says whether the end was reached.
    fn advance(&mut self, slice: Duration) -> Result<bool, String> {
        let start = Instant::now();
        while start.elapsed() < slice {
            let Some(reading) = self.reader.next() else { return Ok(true) };
            self.book.push(reading.map_err(|cause| cause.to_string())?);
        }
        Ok(false)
    }

    fn finish(mut self) -> Result<Drastic, String> {
        self.book.end(self.reader);
        // A FEN is no game, but it is a position.
        let readable = self.book.entries.iter().any(|entry| entry.fault.is_none());
        if let Some(text) =
            (!readable && self.size < 4096).then(|| self.book.text().ok()).flatten().filter(|text| fen::resembles(text))
        {
            let start = fen::parse(&text, None).map_err(|cause| tr!("fen-refused", cause = cause.to_string()))?;
            return Ok(Drastic::Take(Box::new(Document::blank(start)), None));
        }
        let document = Document::open(self.book)
            .map_err(|fault| fault.map_or_else(|| tr!("pgn-no-games"), |fault| fault.to_string()))?;
        Ok(Drastic::Take(Box::new(document), self.place))
    }
}
