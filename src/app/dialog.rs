//! Which dialog is open.

use crate::{
    link::{Address, GroupCode, Invite, PairingCode},
    play::{Day, Game},
};
use bevy::{ecs::system::SystemParam, prelude::*};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Dialog>();
}

#[derive(States, Clone, Debug, Default, PartialEq, Eq, Hash)]
pub enum Dialog {
    #[default]
    None,
    Settings,
    Players,
    Backup,
    About,
    /// The current player's account, or a code to sign in with.
    Account(Option<Invite<PairingCode>>),
    /// The current player's groups, or a code to join one with.
    Groups(Option<Invite<GroupCode>>),
    Hosting,
    Keys,
    OpenLink,
    Share(SharedLink),
    /// One day's games, with the calendar.
    Day(Day),
    Ladder(&'static Game),
    Options(&'static Game),
    Leaderboard(&'static Game),
    Statistics(&'static Game),
    Replays(&'static Game),
    Help(&'static Game),
    Friend(&'static Game),
    OnlineResults(&'static Game),
    /// In a room, the list of games to go on with.
    ChangeGame,
    Resign,
    Unfinished(&'static Game),
    /// Asks before a new game takes the place of the unfinished one with this id.
    Replace(&'static Game, String),
    /// One that a game draws itself, by the message of its title.
    Custom(&'static str),
}

/// A link, and the words to send with it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SharedLink {
    pub address: Address,
    pub words: String,
}

/// Reads and changes the [`Dialog`] state.
#[derive(SystemParam)]
pub struct Dialogs<'w> {
    current: Res<'w, State<Dialog>>,
    next: ResMut<'w, NextState<Dialog>>,
}

impl Dialogs<'_> {
    pub fn current(&self) -> &Dialog {
        self.current.get()
    }

    pub fn open(&mut self, dialog: Dialog) {
        NextState::set_if_neq(&mut self.next, dialog);
    }

    pub fn close(&mut self) {
        self.open(Dialog::None);
    }
}
