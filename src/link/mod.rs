//! Addresses of screens, and links that carry a game. They are the part of a URL after `#`, so any
//! static host serves them. What one release makes, every later one opens.

mod card;
mod invite;
mod payload;
#[cfg(test)]
mod tests;

pub use invite::{Code, GroupCode, Invite, PairingCode, Site};
pub use payload::SharePayload;

use crate::play::{Challenge, Day, DayCard, Game, Games, Player};
use std::fmt;

/// Browsers accept far longer links, but messaging apps do not.
pub const MAX_CHARACTERS: usize = 32_000;

/// Stands for the game in the link to a day's card.
static CARD: Game = Game::companion("day");

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Address {
    #[default]
    Home,
    /// The unfinished game, or else a new one.
    Play(&'static Game),
    Menu(&'static Game),
    /// Today's game.
    Daily(&'static Game),
    Day(&'static Game, Day),
    /// A friend's results of one day.
    Card(DayCard),
    Replays(&'static Game),
    Extra(&'static Game, &'static str),
    Shared(&'static Game, SharePayload),
    Room(Invite),
    Group(Invite<GroupCode>),
    /// Offers to sign this device in to an account.
    Pairing(Invite<PairingCode>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LinkError {
    #[error("{}", tr!("link-unknown"))]
    Unknown,
    #[error("{}", tr!("link-damaged"))]
    Damaged,
    #[error("{}", tr!("link-newer"))]
    Newer,
    #[error("{}", tr!("link-too-long", most = MAX_CHARACTERS))]
    TooLong,
}

/// Whether pasted text is meant as a link, and is not PGN that mentions one.
pub fn resembles(text: &str) -> bool {
    !text.contains(['[', '{']) && (text.contains("#/") || text.contains("%23/"))
}

impl Address {
    /// Reads the link in a message, whichever site it names, or a code. A mail program may have wrapped it.
    pub fn parse(message: &str, games: Games) -> Result<Self, LinkError> {
        if let Some(address) = Self::of_code(message) {
            return Ok(address);
        }
        let (before, rest) = message.split_once("#/").or(message.split_once("%23/")).ok_or(LinkError::Unknown)?;
        let in_route = |c: char| c.is_ascii_alphanumeric() || "-_/".contains(c);
        let (mut route, mut first_fault) = (String::new(), None);
        for line in rest.lines().take(MAX_CHARACTERS / 60) {
            route.extend(line.trim_start_matches([' ', '>']).chars().take_while(|&c| in_route(c)).take(MAX_CHARACTERS));
            match Self::of_route(&route, games) {
                Ok(address) => return Ok(address.with_site(Site::from_end_of(before))),
                Err(LinkError::TooLong) => return Err(LinkError::TooLong),
                Err(fault) => first_fault = first_fault.or(Some(fault)),
            }
        }
        first_fault.map_or(Ok(Self::Home), Err)
    }

    fn of_code(typed: &str) -> Option<Self> {
        let room = Invite::of_code(typed).map(Self::Room);
        room.or(Invite::of_code(typed).map(Self::Group)).or(Invite::of_code(typed).map(Self::Pairing))
    }

    /// Only an invitation has a site.
    fn with_site(self, site: Option<Site>) -> Self {
        match self {
            Self::Room(invite) => Self::Room(Invite { site, ..invite }),
            Self::Group(invite) => Self::Group(Invite { site, ..invite }),
            Self::Pairing(invite) => Self::Pairing(Invite { site, ..invite }),
            other => other,
        }
    }

    fn of_route(route: &str, games: Games) -> Result<Self, LinkError> {
        if route.len() >= MAX_CHARACTERS {
            return Err(LinkError::TooLong);
        }
        let parts: Vec<_> = route.split('/').filter(|part| !part.is_empty()).collect();
        let Some((game, rest)) = parts.split_first() else { return Ok(Self::Home) };
        match game.to_ascii_lowercase().as_str() {
            "room" => return Invite::of_code(&rest.concat()).map(Self::Room).ok_or(LinkError::Damaged),
            "group" => return Invite::of_code(&rest.concat()).map(Self::Group).ok_or(LinkError::Damaged),
            "pair" => return Invite::of_code(&rest.concat()).map(Self::Pairing).ok_or(LinkError::Damaged),
            _ => {}
        }
        if game.eq_ignore_ascii_case(CARD.id) {
            return card::unpack(SharePayload::decode(&CARD, &rest.concat())?)
                .map(Self::Card)
                .ok_or(LinkError::Damaged);
        }
        let game = games.by_id(&game.to_ascii_lowercase()).ok_or(LinkError::Unknown)?;
        match *rest {
            [] => Ok(Self::Play(game)),
            ["menu"] => Ok(Self::Menu(game)),
            ["replays"] => Ok(Self::Replays(game)),
            ["daily"] if game.daily => Ok(Self::Daily(game)),
            ["daily", day] if game.daily => Ok(Self::Day(game, Day(day.parse().or(Err(LinkError::Damaged))?))),
            ["shared", code] => Ok(Self::Shared(game, SharePayload::decode(game, code)?)),
            ["shared", ..] => Err(LinkError::Damaged),
            [name] => {
                let extra = game.extras.iter().find(|extra| short_name(extra) == name);
                Ok(Self::Extra(game, extra.ok_or(LinkError::Unknown)?))
            }
            _ => Err(LinkError::Unknown),
        }
    }

    /// Whether the link carries a result, and so the name of whoever shares it.
    pub fn has_sender(&self) -> bool {
        matches!(self, Self::Card(_) | Self::Shared(_, SharePayload { challenge: Some(_), .. }))
    }

    /// With this player as the one whose result it carries.
    pub fn sent_by(mut self, player: &Player) -> Self {
        if let Self::Card(DayCard { name, ids: sender, .. })
        | Self::Shared(_, SharePayload { challenge: Some(Challenge { name, .. }), sender, .. }) = &mut self
        {
            (*name, *sender) = (player.name.clone(), player.public_ids());
        }
        self
    }

    /// The whole link, on the site at this URL.
    pub fn on(&self, site: &str) -> Result<String, LinkError> {
        let (site, fragment) = (site.split('#').next().unwrap_or_default().trim(), self.to_string());
        let scheme = if site.contains("://") || site.is_empty() { "" } else { "https://" };
        if fragment.len() >= MAX_CHARACTERS {
            return Err(LinkError::TooLong);
        }
        Ok(format!("{scheme}{site}{fragment}"))
    }
}

/// An extra's message without its game: `analysis` of `chess-analysis`.
fn short_name(extra: &str) -> &str {
    extra.split_once('-').map_or(extra, |(_, name)| name)
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Home => write!(f, "#/"),
            Self::Play(game) => write!(f, "#/{}", game.id),
            Self::Menu(game) => write!(f, "#/{}/menu", game.id),
            Self::Daily(game) => write!(f, "#/{}/daily", game.id),
            Self::Day(game, day) => write!(f, "#/{}/daily/{}", game.id, day.0),
            Self::Card(card) => write!(f, "#/{}/{}", CARD.id, card::pack(card).encode(&CARD)),
            Self::Replays(game) => write!(f, "#/{}/replays", game.id),
            Self::Extra(game, extra) => write!(f, "#/{}/{}", game.id, short_name(extra)),
            Self::Room(invite) => write!(f, "#/room/{}", invite.code),
            Self::Group(invite) => write!(f, "#/group/{}", invite.code),
            Self::Pairing(invite) => write!(f, "#/pair/{}", invite.code),
            Self::Shared(game, payload) => write!(f, "#/{}/shared/{}", game.id, payload.encode(game)),
        }
    }
}
