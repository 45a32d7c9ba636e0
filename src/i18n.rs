//! All text that players read, through Fluent. The messages are in `assets/locales`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// Each language's tag and messages.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));
const ENGLISH: &str = "en";

/// A message in the current language: `tr!("mines-left", count = 3)`.
macro_rules! tr {
    ($id:expr) => {
        $crate::i18n::message(::std::convert::AsRef::<str>::as_ref(&$id), None)
    };
    ($id:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut arguments = ::fluent_bundle::FluentArgs::new();
        $(arguments.set(stringify!($name), $value);)+
        $crate::i18n::message(::std::convert::AsRef::<str>::as_ref(&$id), Some(&arguments))
    }};
}

thread_local! {
    static BUNDLE: FluentBundle<FluentResource> = bundle(ENGLISH);
}

fn bundle(language: &str) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new(language.parse().into_iter().collect());
    // egui would draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    for (_, source) in LOCALES.iter().filter(|(tag, _)| *tag == language) {
        let resource = FluentResource::try_new((*source).to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

/// What [`tr!`] calls. A missing message or argument fails a test; a player sees the id.
pub fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    BUNDLE.with(|bundle| {
        let mut errors = Vec::new();
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, arguments, &mut errors).into_owned());
        if cfg!(test) {
            assert!(text.is_some() && errors.is_empty(), "message {id}: {errors:?}");
        }
        text.unwrap_or_else(|| id.to_owned())
    })
}

/// A time as a clock shows it: `0:07`, `12:34`, `1:02:03`.
pub fn clock(millis: u64) -> String {
    let seconds = millis / 1000;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// A time to the millisecond: `7.250 s`.
pub fn exact_time(millis: u64) -> String {
    tr!("exact-time", seconds = (millis / 1000).to_string(), millis = format!("{:03}", millis % 1000))
}

/// The local day of a moment given in Unix milliseconds.
pub fn day(moment: i64) -> chrono::NaiveDate {
    chrono::DateTime::from_timestamp_millis(moment).unwrap_or_default().with_timezone(&chrono::Local).date_naive()
}

pub fn date(moment: i64) -> String {
    use chrono::Datelike;
    let day = day(moment);
    tr!("date", day = day.day(), month = day.month(), year = day.year().to_string())
}

#[test]
fn every_language_parses() {
    for (tag, source) in LOCALES {
        assert_eq!(FluentResource::try_new((*source).to_owned()).err().map(|(_, faults)| faults), None, "{tag}");
    }
}
