//! Fetches the messages of the languages that the page is built without.

use crate::{
    app::{dialog::Dialog, platform, settings::ActiveSettings},
    i18n::{self, Language},
};
use bevy::prelude::*;
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = pageLanguage)]
    fn page_language() -> String;
}

/// A failure wakes the app, so without a pause it would try again without end.
const RETRY_AFTER: Duration = Duration::from_secs(2);

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, fetch_needed);
}

/// `web/loader.js` has fetched the HTML home page's language beside the module.
pub fn take_first() {
    if let Some(language) = Language::all().find(|language| language.tag() == page_language()) {
        fetch(language);
    }
}

/// Fetches the chosen language, and in Settings all of them, so that another takes effect at once.
fn fetch_needed(
    settings: Res<ActiveSettings>,
    dialog: Res<State<Dialog>>,
    time: Res<Time<Real>>,
    mut paused_until: Local<Duration>,
) {
    if time.elapsed() < *paused_until {
        return;
    }
    let chosen = settings.language.unwrap_or_else(Language::of_system);
    for language in Language::all().filter(|&language| language == chosen || *dialog == Dialog::Settings) {
        if let Fetch::Failed = fetch(language) {
            *paused_until = time.elapsed() + RETRY_AFTER;
        }
    }
    i18n::set_language(Some(chosen));
}

enum Fetch {
    Waiting,
    Done,
    Failed,
}

fn fetch(language: Language) -> Fetch {
    let Some(slot) = language.fetched().filter(|slot| slot.get().is_none()) else { return Fetch::Done };
    match platform::fetch_text(&format!("{}.ftl", language.tag())) {
        None => Fetch::Waiting,
        // A host may answer for a missing file with the home page.
        Some(text) if !text.contains("language-name =") => Fetch::Failed,
        Some(text) => {
            slot.get_or_init(|| text);
            Fetch::Done
        }
    }
}
