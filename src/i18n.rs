//! All text that players read, through Fluent. The messages are in `assets/locales`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use serde::{Deserialize, Serialize};
use std::{cell::RefCell, sync::LazyLock};

/// Each language's tag and messages.
const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The page is built with all the messages only of English, and fetches those of other languages.
#[cfg(all(target_arch = "wasm32", feature = "gui"))]
static FETCHED: [std::sync::OnceLock<String>; LOCALES.len()] = [const { std::sync::OnceLock::new() }; LOCALES.len()];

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

/// A language that the app has messages in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(transparent)]
pub struct Language(&'static str);

impl Language {
    const ENGLISH: Self = Self("en");

    pub fn all() -> impl Iterator<Item = Self> {
        LOCALES.iter().map(|(tag, _)| Self(tag))
    }

    /// The first supported language among locales such as `fi-FI` or `hu_HU.UTF-8`.
    fn first_of(locales: impl IntoIterator<Item = String>) -> Option<Self> {
        let is_for = |locale: &str, language: Self| {
            locale.split(['-', '_', '.']).next().is_some_and(|tag| tag.eq_ignore_ascii_case(language.0))
        };
        locales.into_iter().find_map(|locale| Self::all().find(|&language| is_for(&locale, language)))
    }

    /// The language that the system or the browser prefers. In tests it is always English, so that they run the same on
    /// every machine.
    pub fn of_system() -> Self {
        static PREFERRED: LazyLock<Option<Language>> = LazyLock::new(|| Language::first_of(sys_locale::get_locales()));
        if cfg!(test) { Self::ENGLISH } else { PREFERRED.unwrap_or(Self::ENGLISH) }
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The language's name in that language.
    pub fn name(self) -> String {
        self.source().lines().find_map(|line| line.strip_prefix("language-name = ")).unwrap_or(self.0).into()
    }

    /// Where the page puts the language's messages once they have come. English needs none.
    #[cfg(all(target_arch = "wasm32", feature = "gui"))]
    pub fn fetched(self) -> Option<&'static std::sync::OnceLock<String>> {
        Self::all().zip(&FETCHED).find(|&(language, _)| language == self && self != Self::ENGLISH).map(|(_, slot)| slot)
    }

    fn source(self) -> &'static str {
        #[cfg(all(target_arch = "wasm32", feature = "gui"))]
        if let Some(messages) = self.fetched().and_then(|slot| slot.get()) {
            return messages;
        }
        LOCALES.iter().find(|(tag, _)| *tag == self.0).map_or("", |(_, source)| source)
    }

    /// The language's messages, with English as the fallback for any that are missing.
    fn bundle(self) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new(self.0.parse().into_iter().collect());
        // egui would draw the isolation marks as boxes.
        bundle.set_use_isolating(false);
        let mut languages = vec![Self::ENGLISH];
        if self != Self::ENGLISH {
            languages.push(self);
        }
        for language in languages {
            let resource = FluentResource::try_new(language.source().into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let tag = String::deserialize(source)?;
        let choices = Self::all().map(Self::tag).collect::<Vec<_>>().join(", ");
        Self::first_of([tag.clone()])
            .ok_or_else(|| serde::de::Error::custom(tr!("not-one-of", value = tag, choices = choices)))
    }
}

thread_local! {
    /// This thread's language and its messages. The command line never changes it, so scripts always get English.
    static CURRENT: RefCell<(Language, FluentBundle<FluentResource>)> = RefCell::new((Language::ENGLISH, Language::ENGLISH.bundle()));
}

pub fn language() -> Language {
    CURRENT.with_borrow(|(language, _)| *language)
}

/// Sets this thread's language. `None` selects the system's language. On the page it stays as it is if the messages
/// have not come.
pub fn set_language(chosen: Option<Language>) {
    let wanted = chosen.unwrap_or_else(Language::of_system);
    #[cfg(all(target_arch = "wasm32", feature = "gui"))]
    if wanted.fetched().is_some_and(|slot| slot.get().is_none()) {
        return;
    }
    switch_to(wanted);
}

fn switch_to(wanted: Language) {
    if wanted != language() {
        CURRENT.set((wanted, wanted.bundle()));
    }
}

/// Calls `words` in each language, for recognising what the app or its user has written in any of them.
/// Its messages must be among `IN_EVERY_LANGUAGE` in `build.rs`.
pub fn in_every_language<T>(words: impl Fn() -> T) -> Vec<T> {
    let current = language();
    let in_language = |language| {
        switch_to(language);
        words()
    };
    let all = Language::all().map(in_language).collect();
    switch_to(current);
    all
}

/// Formats a message for [`tr!`]. A missing message or argument panics in tests. Otherwise a missing message is shown
/// as its id.
pub fn message(id: &str, arguments: Option<&FluentArgs>) -> String {
    CURRENT.with_borrow(|(_, bundle)| {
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

/// A time to the millisecond: `7.250 s`, and from 100 seconds `17:14.321`.
pub fn exact_time(millis: u64) -> String {
    let part = format!("{:03}", millis % 1000);
    if millis < 100_000 {
        tr!("exact-time", seconds = (millis / 1000).to_string(), millis = part)
    } else {
        tr!("decimal", whole = clock(millis), part = part)
    }
}

/// A number given in hundredths: `1.25`.
pub fn hundredths(number: u64) -> String {
    tr!("decimal", whole = (number / 100).to_string(), part = format!("{:02}", number % 100))
}

/// The local day of a moment given in Unix milliseconds.
pub fn day(moment: i64) -> chrono::NaiveDate {
    chrono::DateTime::from_timestamp_millis(moment).unwrap_or_default().with_timezone(&chrono::Local).date_naive()
}

pub fn date(moment: i64) -> String {
    calendar(day(moment))
}

/// Such as "today at 14:05", for a moment of today.
pub fn time_of_day(moment: i64) -> String {
    use chrono::Timelike;
    let time = chrono::DateTime::from_timestamp_millis(moment).unwrap_or_default().with_timezone(&chrono::Local);
    tr!("today-at", hour = time.hour(), minute = format!("{:02}", time.minute()))
}

/// Such as "December 2026".
pub fn month(day: chrono::NaiveDate) -> String {
    use chrono::Datelike;
    let names = tr!("months");
    tr!("month", month = names.split(' ').nth(day.month0() as usize).unwrap_or_default(), year = day.year().to_string())
}

pub fn calendar(day: chrono::NaiveDate) -> String {
    use chrono::Datelike;
    tr!("date", day = day.day(), month = day.month(), year = day.year().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{BTreeMap, BTreeSet};

    /// Each message's id and the arguments that it uses.
    fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
        let (mut all, mut id) = (BTreeMap::<_, BTreeSet<_>>::new(), "");
        for line in language.source().lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if line.starts_with(char::is_alphabetic) {
                id = line.split(' ').next().unwrap();
                assert!(!all.contains_key(id), "{id} stands twice in {language:?}");
            }
            let arguments = line.split('$').skip(1).filter_map(|rest| rest.split([' ', '}']).next());
            all.entry(id).or_default().extend(arguments);
        }
        all
    }

    #[test]
    fn every_language_has_every_message_and_no_argument_of_its_own() {
        let english = messages(Language::ENGLISH);
        assert_eq!(Language::all().map(Language::name).collect::<Vec<_>>(), ["English", "Suomi", "Magyar"]);
        for language in Language::all() {
            assert_eq!(FluentResource::try_new(language.source().into()).err().map(|(_, faults)| faults), None);
            let own = messages(language);
            let (ids, english_ids): (BTreeSet<_>, BTreeSet<_>) = (own.keys().collect(), english.keys().collect());
            assert_eq!(ids.symmetric_difference(&english_ids).next(), None, "{language:?}");
            assert_eq!(own.iter().find(|(id, arguments)| !arguments.is_subset(&english[*id])), None, "{language:?}");
        }
    }

    #[test]
    #[cfg(feature = "gui")]
    fn the_font_has_every_glyph_of_every_message() {
        for language in Language::all() {
            assert_eq!(
                crate::app::theme::fonts::missing(&(language.source().to_uppercase() + language.source())),
                Vec::<char>::new(),
                "{language:?}"
            );
        }
    }

    #[test]
    fn the_first_supported_language_is_chosen() {
        let first =
            |locales: &[&str]| Language::first_of(locales.iter().map(|&locale| locale.into())).map(Language::tag);
        assert_eq!(
            [first(&["sv-FI", "fi-FI", "en"]), first(&["hu_HU.UTF-8"]), first(&["C", "fil"])],
            [Some("fi"), Some("hu"), None]
        );
    }

    #[test]
    fn plurals_dates_and_decimals_are_each_languages_own() {
        let noon = chrono::NaiveDate::from_ymd_opt(2026, 12, 25).unwrap().and_hms_opt(12, 0, 0).unwrap();
        let noon = noon.and_local_timezone(chrono::Local).unwrap().timestamp_millis();
        let sample = |tag: &str| {
            set_language(Language::first_of([tag.into()]));
            [tr!("study-count", count = 1), tr!("study-count", count = 2), exact_time(7050), date(noon)]
        };
        assert_eq!(sample("en"), ["1 game", "2 games", "7.050 s", "25 Dec 2026"]);
        assert_eq!(sample("fi"), ["1 peli", "2 peliä", "7,050 s", "25.12.2026"]);
        assert!(
            matches!(&sample("hu"), [one, two, time, day] if one[1..] == two[1..] && time.starts_with("7,050") && day.starts_with("2026. dec. 25"))
        );
    }
}
