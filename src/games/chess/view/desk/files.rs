//! Opening and saving, without dropping unsaved work unasked.

use super::{ANALYSIS, Desk, games, sheets::Sheet};
use crate::{
    app::{
        Shell,
        kit::{self, Text},
        nav::Go,
        platform::{self, Chosen, Incoming, Place},
    },
    games::chess::{
        GAME,
        document::Document,
        fen, history,
        pgn::{self, Book, Reader},
        rules::Match,
    },
    play::{Name, Session},
};
use bevy::platform::time::Instant;
use std::{io::Read, time::Duration};

/// How much of each frame goes to reading a file.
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

pub struct Loading {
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

    pub(super) fn load(&mut self, Incoming { place, size, bytes }: Incoming) {
        if size > LARGEST_FILE {
            self.sheet = Some(Sheet::Fault(tr!("file-too-large", gigabytes = LARGEST_FILE >> 30)));
        } else {
            self.loading = Some(Loading { reader: Reader::checking(bytes), book: Book::default(), place, size });
        }
    }

    /// For a text so short that nobody waits for it.
    pub(super) fn load_at_once(&mut self, text: Vec<u8>, shell: &mut Shell) {
        self.load(Incoming::text(text));
        while self.loading.is_some() {
            self.read_on(shell);
        }
    }

    pub(super) fn open_history(&mut self, shell: &mut Shell) {
        let mut text = String::new();
        for result in shell.library.results(GAME.id).iter().rev() {
            match shell.library.record(&result.id).map(|record| Session::<Match>::replay(&record, Name::default())) {
                Some(Ok(session)) => text += &pgn::write(&history::tree(&session, result.finished)),
                Some(Err(fault)) => shell.notices.warn(fault.to_string()),
                None => {}
            }
        }
        if text.is_empty() { shell.notices.say(tr!("study-no-history")) } else { self.load(Incoming::text(text)) }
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

        if self.loading.is_some() {
            ctx.request_repaint();
            self.read_on(shell);
        }
        self.loading.take_if(|loading| {
            kit::dialog(&ctx, &tr!("file-opening"), |ui| {
                kit::progress(ui, loading.reader.bytes_read() as f32 / loading.size.max(1) as f32);
                Text::new(tr!("study-count", count = loading.book.entries.len())).soft().show(ui);
            })
        });
    }

    fn read_on(&mut self, shell: &mut Shell) {
        let Some(mut loading) = self.loading.take() else { return };
        match loading.advance() {
            Ok(false) => self.loading = Some(loading),
            read => match read.and_then(|_| loading.finish()) {
                Ok(drastic) => self.ask(drastic, shell),
                Err(cause) => self.sheet = Some(Sheet::Fault(tr!("file-unread", cause = cause))),
            },
        }
    }
}

impl Loading {
    /// Reads for a moment, and says whether the end was reached.
    fn advance(&mut self) -> Result<bool, String> {
        let start = Instant::now();
        while start.elapsed() < SLICE {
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
