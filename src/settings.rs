//! What players choose, as RON that they may also edit by hand.

use crate::{
    games::{chess, hangman, memory, mines, rps},
    i18n::Language,
    play::Name,
    text,
};
use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
/// Far more than any real file, and read in a moment.
pub const MOST_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    version: Within<1, VERSION>,
    /// Who is playing now.
    pub player: Name,
    /// Everyone who uses this device.
    pub players: Vec<Name>,
    /// Who sits opposite in a game for two.
    pub opponent: Name,
    /// Without one, the system's is used.
    pub language: Option<Language>,
    pub theme: Theme,
    pub accent: Accent,
    /// In per cent.
    pub interface_size: Within<75, 200>,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    /// In per cent.
    pub volume: Within<0, 100>,
    pub muted: bool,
    /// Where the browser version is hosted, for the links that the native app makes.
    pub site: String,
    pub mines: mines::Options,
    pub chess: chess::Options,
    pub hangman: hangman::Options,
    pub memory: memory::Options,
    pub rps: rps::Options,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Within(VERSION),
            player: Name::default(),
            players: vec![Name::default()],
            opponent: Name::guest(),
            language: None,
            theme: Theme::System,
            accent: Accent::Teal,
            interface_size: Within(100),
            high_contrast: false,
            reduced_motion: false,
            volume: Within(70),
            muted: false,
            site: option_env!("PARLOUR_SITE").unwrap_or("http://127.0.0.1:8080/").into(),
            mines: mines::Options::default(),
            chess: chess::Options::default(),
            hangman: hangman::Options::default(),
            memory: memory::Options::default(),
            rps: rps::Options::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Theme {
    System,
    Light,
    Dark,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Accent {
    Teal,
    Blue,
    Violet,
    Rose,
    Amber,
}

/// A whole number from `LEAST` to `MOST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "i64", into = "i64")]
pub struct Within<const LEAST: u32, const MOST: u32>(u32);

impl<const LEAST: u32, const MOST: u32> Within<LEAST, MOST> {
    pub fn nearest(number: u32) -> Self {
        Self(number.clamp(LEAST, MOST))
    }

    pub fn get(self) -> u32 {
        self.0
    }

    /// The number `step` away, or the limit on that side.
    pub fn stepped(self, step: i32) -> Self {
        Self::nearest(self.0.saturating_add_signed(step))
    }
}

impl<const LEAST: u32, const MOST: u32> TryFrom<i64> for Within<LEAST, MOST> {
    type Error = String;

    fn try_from(number: i64) -> Result<Self, String> {
        let within = u32::try_from(number).ok().filter(|number| (LEAST..=MOST).contains(number));
        within.map(Self).ok_or_else(|| tr!("out-of-range", number = number, least = LEAST, most = MOST))
    }
}

impl<const LEAST: u32, const MOST: u32> From<Within<LEAST, MOST>> for i64 {
    fn from(number: Within<LEAST, MOST>) -> Self {
        number.0.into()
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("settings-fault", line = *.line, cause = .cause.as_str()))]
pub struct SettingsError {
    pub line: usize,
    pub cause: String,
}

impl Settings {
    pub fn parse(bytes: &[u8]) -> Result<Self, SettingsError> {
        if bytes.len() > MOST_BYTES {
            return Err(SettingsError { line: 1, cause: tr!("settings-too-large") });
        }
        let text = text::decode(bytes);
        if text.trim().is_empty() {
            return Ok(Self::default());
        }
        let forgiving = ron::Options::default().with_default_extension(ron::extensions::Extensions::IMPLICIT_SOME);
        let mut settings: Self = forgiving
            .from_str(&text)
            .map_err(|fault| SettingsError { line: fault.span.end.line, cause: fault.code.to_string() })?;
        settings.switch_to(settings.player.clone());
        Ok(settings)
    }

    pub fn to_ron(&self) -> String {
        let layout = ron::ser::PrettyConfig::new().escape_strings(false).compact_arrays(true).depth_limit(2);
        ron::ser::to_string_pretty(self, layout).expect("settings are plain data") + "\n"
    }

    /// Makes `name` the current player, and one of this device's players.
    pub fn switch_to(&mut self, name: Name) {
        if !self.players.contains(&name) {
            self.players.push(name.clone());
        }
        self.player = name;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_reads_the_same_however_an_editor_saved_it() {
        let mut settings = Settings::default();
        settings.switch_to(Name::new("Väinö \"V\" \\").unwrap());
        let text = settings.to_ron();
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        let marked = format!("\u{feff}// mine\r{}", text.replace('\n', "\r\n")).into_bytes();
        for bytes in [text.into_bytes(), utf16, windows, marked] {
            assert_eq!(Settings::parse(&bytes).as_ref(), Ok(&settings));
        }
    }

    #[test]
    fn what_is_left_out_has_its_default() {
        let settings = Settings::parse(b"(theme: Dark, player: \"Ann\")").unwrap();
        assert_eq!((settings.theme, settings.volume.get(), settings.players.len()), (Theme::Dark, 70, 2));
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (line, cause) in [
            ("theme: Purple,", "Purple"),
            ("volume: 150,", "from 0 to 100"),
            ("colour: Teal,", "colour"),
            ("language: \"sv\",", "en, fi, hu"),
            ("memory: (pairs: 7),", "3, 6, 8"),
            ("player: \" \",", "name"),
            ("mines: (custom: (width: 40, height: 9, mines: 9)),", "from 5 to 32"),
        ] {
            let fault = Settings::parse(format!("(\n  muted: true,\n  {line}\n)").as_bytes()).unwrap_err();
            assert!(fault.line == 3 && fault.cause.contains(cause), "{line}: {fault}");
        }
    }
}
