//! What players choose, as RON that they may also edit by hand.

mod edit;
mod fields;
mod profile;

pub use edit::Edit;

use crate::{
    i18n::Language,
    play::{Game, GameOptions, Games, Name, Person, PlayerId, Players, options},
    text,
    within::Within,
};
use fields::Field;
use profile::Profile;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

const VERSION: u32 = 1;
/// How many pictures a player can choose from.
pub const AVATARS: u32 = 18;
/// Far more than any real file, and read in a moment.
pub const MAX_BYTES: usize = 1 << 20;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: Within<1, VERSION>,
    /// Who is playing now.
    pub player: Person,
    /// Players to be added to the device. Like any name in the file, they are replaced by ids when it is next written.
    #[serde(rename = "players")]
    named_players: Vec<Name>,
    /// The device's players, as they were last given to [`Self::identify`].
    #[serde(skip)]
    players: Players,
    /// Who sits opposite in a game for two.
    pub opponent: Person,
    /// Without one, the system's is used.
    pub language: Option<Language>,
    pub theme: Theme,
    pub accent: Accent,
    /// These two are for the players who have no [`Sight`] of their own.
    interface_size: InterfaceSize,
    pub high_contrast: bool,
    /// It is moved into `profiles`, where each of its fields can be changed by itself.
    sight: BTreeMap<PlayerId, Sight>,
    profiles: BTreeMap<PlayerId, Profile>,
    pub reduced_motion: bool,
    /// In per cent.
    pub volume: Within<0, 100>,
    pub muted: bool,
    /// Where the browser version is hosted, for the links that the native app makes.
    pub site: String,
    /// Each game's id, and its options as RON. In the file they are fields like those above.
    #[serde(skip)]
    game_options: Vec<(&'static str, String)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Within::nearest(VERSION),
            player: Person::default(),
            named_players: Vec::new(),
            players: Players::default(),
            opponent: Name::guest().into(),
            language: None,
            theme: Theme::System,
            accent: Accent::Teal,
            interface_size: Within::nearest(100),
            high_contrast: false,
            sight: BTreeMap::new(),
            profiles: BTreeMap::new(),
            reduced_motion: false,
            volume: Within::nearest(70),
            muted: false,
            site: option_env!("PARLOUR_SITE").unwrap_or("http://127.0.0.1:8080/").into(),
            game_options: Vec::new(),
        }
    }
}

/// In per cent.
type InterfaceSize = Within<75, 200>;

/// The display settings that each player has for themselves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    pub interface_size: InterfaceSize,
    pub high_contrast: bool,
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

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("settings-fault", line = *.line, cause = .cause.as_str()))]
pub struct SettingsError {
    pub line: usize,
    pub cause: String,
}

impl From<ron::error::SpannedError> for SettingsError {
    fn from(fault: ron::error::SpannedError) -> Self {
        Self { line: fault.span.end.line, cause: fault.code.to_string() }
    }
}

fn is_from_newer_release(fields: &[Field]) -> bool {
    fields.iter().any(|field| field.is("version") && field.value.parse().is_ok_and(|version: u32| version > VERSION))
}

impl Settings {
    /// The defaults, with those of each game.
    pub fn new(games: Games) -> Self {
        Self::from_ron("()", games).expect("every setting has a default")
    }

    pub fn parse(bytes: &[u8], games: Games) -> Result<Self, SettingsError> {
        if bytes.len() > MAX_BYTES {
            return Err(SettingsError { line: 1, cause: tr!("settings-too-large") });
        }
        let text = text::decode(bytes);
        if text.trim().is_empty() {
            return Ok(Self::new(games));
        }
        let fault = match Self::from_ron(&text, games) {
            Ok(settings) => return Ok(settings),
            Err(fault) => fault,
        };
        match fields::read(&text, games) {
            // A newer release may have choices that this one lacks. Those settings get their defaults.
            Ok(mut fields) if is_from_newer_release(&fields) => {
                fields
                    .retain(|field| Self::from_ron(&fields::write(std::slice::from_ref(field), games), games).is_ok());
                Ok(Self::from_ron(&fields::write(&fields, games), games)?)
            }
            _ => Err(fault.into()),
        }
    }

    /// The names in a file that are no settings and may be mistyped. A newer release's file has none.
    pub fn unknown_names(bytes: &[u8], games: Games) -> Vec<String> {
        let (known, found) = (Self::new(games).fields(games), fields::read(&text::decode(bytes), games));
        match found {
            Ok(found) if !is_from_newer_release(&found) => {
                let unknown = found.iter().filter(|field| !known.iter().any(|known| known.has_name_of(field)));
                unknown.map(Field::full_name).collect()
            }
            _ => Vec::new(),
        }
    }

    fn fields(&self, games: Games) -> Vec<Field> {
        fields::read(&self.to_ron(), games).expect("the settings can be read back")
    }

    fn from_ron(text: &str, games: Games) -> ron::error::SpannedResult<Self> {
        let mut settings: Self = options::parser().from_str(text)?;
        for game in games {
            settings.game_options.push((game.id, (game.read_options)(text, game.id)?));
        }
        Ok(settings)
    }

    pub fn to_ron(&self) -> String {
        let mut text = options::to_ron(self).trim_end_matches(')').to_owned();
        for (id, options) in &self.game_options {
            text += &format!("    {id}: {},\n", options.replace('\n', "\n    "));
        }
        text + ")\n"
    }

    /// The current player's.
    pub fn options<O: GameOptions>(&self, game: &Game) -> O {
        let own = self.profile().map(|profile| profile.options(game, self.common_options(game)));
        let read = |text: &str| options::parser().from_str(text).ok();
        own.as_deref().and_then(read).or_else(|| read(self.common_options(game))).unwrap_or_default()
    }

    fn common_options(&self, game: &Game) -> &str {
        self.game_options.iter().find(|(id, _)| *id == game.id).map_or("()", |(_, text)| text)
    }

    /// On a device that several players share, they become the current player's own.
    pub fn set_options<O: GameOptions>(&mut self, game: &Game, chosen: &O) {
        if self.players.listed().count() > 1 || self.profile().is_some_and(Profile::has_options) {
            let before = options::to_ron(&self.options::<O>(game));
            self.profile_mut().change_options(game, &before, &options::to_ron(chosen));
        } else if let Some((_, text)) = self.game_options.iter_mut().find(|(id, _)| *id == game.id) {
            *text = options::to_ron(chosen);
        }
    }

    pub fn players(&self) -> &Players {
        &self.players
    }

    pub fn named_players(&self) -> &[Name] {
        &self.named_players
    }

    /// Refers to each player by their id, in place of a name or an alias. If the current player is gone, another takes
    /// over.
    pub fn identify(&mut self, players: &Players) {
        self.players = players.clone();
        self.named_players.clear();
        players.identify(&mut self.opponent);
        if let Some(current) = players.get(&self.player.id).or(players.listed().next()) {
            self.player = current.person();
        }
        let mut profiles = Vec::from_iter(std::mem::take(&mut self.profiles));
        let owner = |id: &PlayerId| players.get(id).map_or(id.clone(), |player| player.id.clone());
        // What has been typed into the file under a name comes last, and wins.
        profiles.sort_by_key(|(id, _)| (!id.is_random(), *id == owner(id)));
        for (id, profile) in profiles {
            self.profiles.entry(owner(&id)).or_default().0.extend(profile.0);
        }
        for (id, sight) in std::mem::take(&mut self.sight) {
            self.profiles.entry(owner(&id)).or_default().change_sight(None, sight);
        }
    }

    /// The index of a player's picture. Until they choose one, it follows from the first name or id that they had.
    pub fn avatar(&self, person: &Person) -> u32 {
        let player = self.players.of(person);
        let first = player.aliases.iter().find(|alias| !alias.is_random()).unwrap_or(&player.id);
        let chosen = self.profiles.get(&player.id).and_then(Profile::avatar);
        chosen.unwrap_or_else(|| crc32fast::hash(first.as_str().as_bytes())) % AVATARS
    }

    pub fn set_avatar(&mut self, index: u32) {
        self.profile_mut().set_avatar(index);
    }

    fn profile(&self) -> Option<&Profile> {
        self.profiles.get(&self.player.id)
    }

    fn profile_mut(&mut self) -> &mut Profile {
        self.profiles.entry(self.player.id.clone()).or_default()
    }

    /// The current player's.
    pub fn sight(&self) -> Sight {
        let common = Sight { interface_size: self.interface_size, high_contrast: self.high_contrast };
        self.profile().map_or(common, |profile| profile.sight(common))
    }

    pub fn set_sight(&mut self, sight: Sight) {
        let before = self.sight();
        if sight != before {
            self.profile_mut().change_sight(Some(before), sight);
        }
    }

    /// Makes someone the current player. If they are new to the device, they start with the usual options.
    pub fn switch_to(&mut self, player: Person, is_new: bool) {
        self.player = player;
        if is_new && self.profile().is_none() {
            self.profile_mut().start_from_defaults();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{ALL, chess};

    #[test]
    fn a_file_reads_the_same_however_an_editor_saved_it() {
        let mut settings = Settings::new(ALL);
        let engine = Some("C:\\Engines\\\"new\"\nline".into());
        settings.set_options(&chess::GAME, &chess::Options { engine, ..Default::default() });
        settings.player = Name::new("Väinö \"V\" \\").unwrap().into();
        let text = settings.to_ron();
        let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let windows = encoding_rs::WINDOWS_1252.encode(&text).0.into_owned();
        let marked = format!("\u{feff}// mine\r{}", text.replace('\n', "\r\n")).into_bytes();
        for bytes in [text.into_bytes(), utf16, windows, marked] {
            assert_eq!(Settings::parse(&bytes, ALL).as_ref(), Ok(&settings));
        }
    }

    #[test]
    fn what_is_left_out_has_its_default() {
        let settings = Settings::parse(b"(theme: Dark, player: \"Ann\")", ALL).unwrap();
        assert_eq!((settings.theme, settings.volume.get(), settings.player.name.as_str()), (Theme::Dark, 70, "Ann"));
    }

    #[test]
    fn unknown_names_are_pointed_out_and_spoil_nothing() {
        let file = b"(colour: Teal, muted: true, rps: (best_of: 3, learner: true))";
        assert!(Settings::parse(file, ALL).unwrap().muted);
        assert_eq!(Settings::unknown_names(file, ALL), ["colour", "rps.best_of"]);
    }

    #[test]
    fn a_newer_releases_settings_are_read_as_far_as_they_are_known_and_are_kept() {
        let file =
            b"(version: 2, theme: Dark, accent: Lime, pet: Cat(lives: 9) // mine\n, chess: (level: 99, coach: true))";
        let before = Settings::parse(file, ALL).unwrap();
        assert_eq!((before.theme, before.accent), (Theme::Dark, Accent::Teal));
        assert!(Settings::unknown_names(file, ALL).is_empty());

        let mut after = Settings { muted: true, ..before.clone() };
        after.set_options(&chess::GAME, &chess::Options { chess960: true, ..Default::default() });
        let written = Edit::between(&before, &after, ALL).apply(file).unwrap();
        assert_eq!(Settings::parse(written.as_bytes(), ALL), Ok(after));
        for kept in ["version: 2", "accent: Lime", "pet: Cat(lives: 9),", "level: 99", "coach: true"] {
            assert!(written.contains(kept), "{kept} is not in {written}");
        }
    }

    #[test]
    fn a_fault_is_named_with_its_line() {
        for (line, cause) in [
            ("theme: Purple,", "Purple"),
            ("volume: 150,", "from 0 to 100"),
            ("language: \"sv\",", "en, fi, hu"),
            ("memory: (pairs: 7),", "3, 6, 8"),
            ("players: [\" \"],", "name"),
            ("rps: (), rps: (),", "rps"),
            ("mines: (custom: (width: 40, height: 9, mines: 9)),", "from 5 to 32"),
        ] {
            let fault = Settings::parse(format!("(\n  muted: true,\n  {line}\n)").as_bytes(), ALL).unwrap_err();
            assert!(fault.line == 3 && fault.cause.contains(cause), "{line}: {fault}");
        }
    }
}
