//! Where a player stands in a day's games, alone and against friends.

use super::{
    dialog::{Dialog, Dialogs, SharedLink},
    nav::{Arriving, GameList, Navigate, Offer, UnplayableDay},
    notices::Notices,
    settings::ActiveSettings,
};
use crate::{
    i18n,
    link::Address,
    play::{Challenge, DailyResult, Day, DayCard, Friends, Game, Games, Mark, Name, SessionKind, Slot},
    store::{CachedStore, merge::List},
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_card);
    app.add_observer(|_: On<UnplayableDay>, mut notices: Notices| notices.warn(tr!("daily-not-yet")));
}

pub enum Status {
    New,
    Begun,
    Done(DailyResult),
}

/// One player's daily games.
pub struct Dailies<'a> {
    pub games: Games,
    pub player: &'a Name,
    pub store: &'a mut CachedStore,
}

impl Dailies<'_> {
    pub fn result(&self, game: &'static Game, day: Day) -> Option<&DailyResult> {
        self.store.summary(game.daily_results()).daily(self.player, day)
    }

    /// How many days in a row the player has won, up to today or yesterday.
    pub fn streak(&self, game: &'static Game) -> usize {
        self.store.summary(game.daily_results()).daily_streak(self.player, Day::today()).0
    }

    pub fn status(&mut self, game: &'static Game, day: Day) -> Status {
        if let Some(result) = self.result(game, day) {
            return Status::Done(result.clone());
        }
        let saves = self.store.saves(game, Slot::Daily, self.player);
        if saves.iter().any(|saved| saved.kind() == Some(SessionKind::Daily(day))) {
            Status::Begun
        } else {
            Status::New
        }
    }

    /// What follows a finished game: the day's next one, or else its summary. With the words for its button.
    pub fn sequel(&self, day: Day) -> (String, Offer) {
        match self.games.dailies().find(|game| self.result(game, day).is_none()) {
            Some(game) => (tr!("daily-next", game = game.name()), Offer::Go(Navigate::Day(game, day))),
            None => (tr!("daily-summary"), Offer::Open(Dialog::Day(day))),
        }
    }

    /// The day's card. It gives no deal away.
    pub fn card(&self, day: Day) -> SharedLink {
        let mut lines = vec![format!("{} · {}", tr!("app-name"), i18n::calendar(day.date()))];
        let mut card = DayCard { day, name: self.player.clone(), marks: Default::default() };
        for game in self.games.dailies() {
            let result = self.result(game, day);
            lines.push(format!("{}: {}", game.name(), result.map_or("–".into(), DailyResult::describe)));
            card.marks.extend(result.and_then(DailyResult::fair_mark).map(|mark| (game.id.into(), mark)));
        }
        SharedLink { address: Address::Card(card), words: lines.join("\n") }
    }

    fn friends_note(&self) -> String {
        List::Friends.note(self.player)
    }

    pub fn friends(&mut self) -> Friends {
        serde_json::from_str(&self.store.note(&self.friends_note())).unwrap_or_default()
    }

    pub fn change_friends(&mut self, change: impl FnOnce(&mut Friends)) {
        let mut friends = self.friends();
        change(&mut friends);
        self.store.set_note(&self.friends_note(), serde_json::to_string(&friends).expect("marks are plain data"));
    }

    /// Keeps a friend's marks. The player's own link changes nothing.
    pub fn add_friend(&mut self, mut card: DayCard) {
        card.marks.retain(|id, _| self.games.by_id(id).is_some_and(|game| game.daily));
        let is_own = |(id, mark): (&String, &_)| self.own_mark(card.day, id) == Some(*mark);
        if card.name != *self.player || !card.marks.iter().all(is_own) {
            self.change_friends(|friends| friends.add(card));
        }
    }

    fn own_mark(&self, day: Day, game: &str) -> Option<Mark> {
        self.result(self.games.by_id(game)?, day)?.fair_mark()
    }

    /// Such as `3–1`, the player's wins first.
    pub fn tally(&self, friends: &Friends, friend: &Name) -> String {
        let [own, theirs] = friends.tally(friend, |day, game| self.own_mark(day, game));
        format!("{own}–{theirs}")
    }

    /// How the player's result compares with that of a friend who has sent theirs.
    pub fn comparison(&mut self, game: &'static Game, day: Day) -> Option<String> {
        let (own, friends) = (self.own_mark(day, game.id)?, self.friends());
        let (name, mark) = friends.marks(day, game.id).min_by(|one, other| one.1.compare(other.1))?;
        let words = Challenge { name: name.clone(), mark }.describe_comparison(own);
        Some(format!("{words} ({})", self.tally(&friends, name)))
    }
}

fn open_card(
    arriving: On<Arriving>,
    games: Res<GameList>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut dialogs: Dialogs,
    mut notices: Notices,
) {
    let Navigate::Card(card) = &arriving.0 else { return };
    // A friend's calendar may be a day ahead.
    if card.day.is_playable() || card.day.previous() == Day::today() {
        store.flush();
        Dailies { games: games.0, player: &settings.player, store: &mut store }.add_friend(card.clone());
    }
    if card.day.is_playable() {
        dialogs.open(Dialog::Day(card.day));
    } else {
        notices.warn(tr!("daily-not-yet"));
    }
}
