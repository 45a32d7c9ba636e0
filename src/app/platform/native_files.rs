//! Files and the clipboard, natively.

use super::{Aside, Chosen, Incoming};
use crate::app::kit::{self, Button, Field, Text};
pub use crate::files::Place;
use bevy_egui::egui::{Context, Event, Key};
use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// Nobody cancels a dialog this fast: one that is back so soon was never shown.
const NEVER_SHOWN: Duration = Duration::from_millis(400);

/// Asks for a file with the system's dialog or, on a desktop that has none, by its path.
#[derive(Default)]
pub struct Chooser {
    /// The name to suggest, when saving.
    saving: Option<String>,
    system: Option<(Instant, Aside<Option<PathBuf>>)>,
    typed: Option<String>,
}

impl Chooser {
    pub fn ask_open(&mut self, extension: &'static str) {
        self.ask(None, extension);
    }

    pub fn ask_save(&mut self, name: &str) {
        self.ask(Some(name.into()), name.rsplit('.').next().unwrap_or_default());
    }

    fn ask(&mut self, saving: Option<String>, extension: &str) {
        if self.system.is_some() {
            return;
        }
        self.saving = saving;
        if cfg!(test) {
            self.typed = Some(String::new());
            return;
        }
        let dialog =
            rfd::AsyncFileDialog::new().add_filter(extension.to_uppercase(), &[extension, &extension.to_uppercase()]);
        // macOS wants the dialog made on this thread; it can be waited for on any.
        let answer: std::pin::Pin<Box<dyn Future<Output = _> + Send>> = match &self.saving {
            Some(name) => Box::pin(dialog.set_file_name(name).save_file()),
            None => Box::pin(dialog.add_filter(tr!("file-all"), &["*"]).pick_file()),
        };
        self.system = Some((Instant::now(), Aside::start(|| bevy::tasks::block_on(answer).map(PathBuf::from))));
    }

    pub fn poll(&mut self, ctx: &Context) -> Option<Chosen> {
        let mut path = None;
        if let Some((asked, answer)) = self.system.as_mut().and_then(|(asked, dialog)| Some((*asked, dialog.poll()?))) {
            (self.system, path) = (None, answer.flatten());
            let suggestion = std::env::home_dir().unwrap_or_default().join(self.saving.as_deref().unwrap_or_default());
            self.typed = (path.is_none() && asked.elapsed() < NEVER_SHOWN).then(|| suggestion.display().to_string());
        }
        let path = path.or_else(|| self.ask_path(ctx))?;
        Some(if self.saving.is_some() { Chosen::Save(Place::new(&path)) } else { open(&path) })
    }

    fn ask_path(&mut self, ctx: &Context) -> Option<PathBuf> {
        let (typed, mut path) = (self.typed.as_mut()?, None);
        let title = tr!(if self.saving.is_some() { "file-save-as" } else { "file-open" });
        let closed = kit::dialog(ctx, &title, |ui| {
            Text::new(tr!("file-type-path")).soft().show(ui);
            let rect = kit::line(ui, Button::HEIGHT);
            let entered = Field::new(tr!("menu-file"), typed).eager().put(ui, rect).entered;
            let chosen = PathBuf::from(typed.trim().trim_matches(['"', '\'']));
            let replaces = self.saving.is_some() && chosen.is_file();
            let button =
                if replaces { Button::new(tr!("file-replace")).danger() } else { Button::new(&title).primary() };
            path = (button.show(ui) || (entered && !replaces)).then_some(chosen);
        });
        self.typed.take_if(|_| closed || path.is_some());
        path
    }
}

fn open(path: &Path) -> Chosen {
    Incoming::open(path).map_or_else(|cause| Chosen::Fault(format!("{}: {cause}", path.display())), Chosen::Open)
}

/// A file that was dropped on the window in this frame.
pub fn dropped(ctx: &Context) -> Option<Chosen> {
    ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())).map(|path| open(&path))
}

/// What was pasted in this frame, outside any field. bevy_egui sends it as text after the key.
pub fn pasted(ctx: &Context) -> Option<String> {
    ctx.input(|input| {
        input.events.windows(2).find_map(|pair| match pair {
            [Event::Key { key: Key::V, modifiers, .. }, Event::Text(text)] if modifiers.command => Some(text.clone()),
            _ => None,
        })
    })
}

pub fn copy(ctx: &Context, text: String) {
    // A test must not touch the clipboard of whoever runs it.
    if cfg!(test) {
        ctx.data_mut(|data| data.insert_temp("clipboard".into(), text));
    } else {
        ctx.copy_text(text);
    }
}

/// Natively, closing the window is a request that the app can hold up by itself.
pub fn guard_unsaved(_: bool) {}

/// A window is on no site; the settings name the one that its links lead to.
pub fn site() -> Option<String> {
    None
}

/// Only a browser can hand a link to another app.
pub fn can_send() -> bool {
    false
}

pub fn send(_words: &str, _link: &str) {}
