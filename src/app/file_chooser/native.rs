//! Choosing files in a native window.

use super::FileChoice;
use crate::{
    app::{
        kit::{self, Button, Field, Text},
        platform::BackgroundTask,
    },
    files::{Incoming, Place},
};
use bevy_egui::egui::Context;
use std::{
    path::{Path, PathBuf},
    task::Poll,
    time::{Duration, Instant},
};

/// A dialog that returns sooner than this was never shown, since nobody cancels so fast.
const NEVER_SHOWN: Duration = Duration::from_millis(400);

/// Asks for a file with the system's dialog or, on a desktop that has none, by its path.
#[derive(Default)]
pub struct FileChooser {
    /// The name to suggest, when saving.
    saving: Option<String>,
    system: Option<(Instant, BackgroundTask<Option<PathBuf>>)>,
    typed: Option<String>,
}

impl FileChooser {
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
            // macOS has no list of filters to choose "All files" from, so there nothing is filtered.
            None if cfg!(target_os = "macos") => Box::pin(rfd::AsyncFileDialog::new().pick_file()),
            None => Box::pin(dialog.add_filter(tr!("file-all"), &["*"]).pick_file()),
        };
        self.system =
            Some((Instant::now(), BackgroundTask::start(|| bevy::tasks::block_on(answer).map(PathBuf::from))));
    }

    pub fn poll(&mut self, ctx: &Context) -> Option<FileChoice> {
        let mut path = None;
        if let Some((asked, dialog)) = &mut self.system
            && let Poll::Ready(answer) = dialog.poll()
        {
            let was_shown = asked.elapsed() >= NEVER_SHOWN;
            self.system = None;
            path = answer.flatten();
            let suggestion = std::env::home_dir().unwrap_or_default().join(self.saving.as_deref().unwrap_or_default());
            self.typed = (path.is_none() && !was_shown).then(|| suggestion.display().to_string());
        }
        let path = path.or_else(|| self.ask_path(ctx))?;
        Some(if self.saving.is_some() { FileChoice::Save(Place::new(&path)) } else { open(&path) })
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
        if closed || path.is_some() {
            self.typed = None;
        }
        path
    }
}

fn open(path: &Path) -> FileChoice {
    Incoming::open(path)
        .map_or_else(|cause| FileChoice::Fault(format!("{}: {cause}", path.display())), FileChoice::Open)
}

/// A file that was dropped on the window in this frame.
pub fn dropped(ctx: &Context) -> Option<FileChoice> {
    ctx.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())).map(|path| open(&path))
}
