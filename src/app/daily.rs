//! Where a player stands in a day's games, alone and against friends.

use super::{
    dialog::{Dialog, Dialogs, SharedLink},
    frame::{Draw, Frame, Pass},
    nav::{Arriving, GameList, Navigate, Offer, Screen, UnplayableDay},
    notices::Notices,
    settings::ActiveSettings,
};
use crate::{
    i18n,
    link::Address,
    play::{Challenge, DailyMark, DailyResult, Day, DayCard, Friend, Friends, Game, Games, Person, SessionKind, Slot},
    store::{CachedStore, notes::PlayerNote},
};
use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_card).add_systems(Pass, wake_at_midnight.in_set(Draw::Finish).run_if(in_state(Screen::Home)));
    app.add_observer(|_: On<UnplayableDay>, mut notices: Notices| notices.warn(tr!("daily-not-yet")));
}

fn wake_at_midnight(frame: Res<Frame>) {
    frame.ctx.request_repaint_after(Day::time_left());
}

pub enum Status {
    New,
    Begun,
    Done(DailyResult),
}

/// One player's daily games.
pub struct Dailies<'a> {
    pub games: Games,
    pub player: &'a Person,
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

    pub fn status(&self, game: &'static Game, day: Day) -> Status {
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

    /// The day's card. It gives no deal away. The Share dialog adds who sends it.
    pub fn card(&self, day: Day) -> SharedLink {
        let mut lines = vec![format!("{} · {}", tr!("app-name"), i18n::calendar(day.date()))];
        let mut card = DayCard { day, name: self.player.name.clone(), ids: Vec::new(), marks: Default::default() };
        for game in self.games.dailies() {
            let result = self.result(game, day);
            lines.push(format!("{}: {}", game.name(), result.map_or("–".into(), DailyResult::describe)));
            card.marks.extend(result.and_then(DailyResult::fair_mark).map(|mark| (game.id.into(), mark)));
        }
        SharedLink { address: Address::Card(card), words: lines.join("\n") }
    }

    pub fn friends(&self) -> Friends {
        Friends::parse(self.store.note(&PlayerNote::Friends.key(&self.player.id)))
    }

    pub fn change_friends(&mut self, change: impl Fn(&mut Friends) + Send + Sync + 'static) {
        self.store.edit_note(&PlayerNote::Friends.key(&self.player.id), move |note| {
            let mut friends = Friends::parse(note);
            change(&mut friends);
            serde_json::json!(friends).to_string()
        });
    }

    /// Whether the player has sent it themselves. A card from before ids can only be told by its name and its marks.
    pub fn is_own(&self, card: &DayCard) -> bool {
        let player = self.store.player(self.player);
        if !card.ids.is_empty() {
            return player.ids().any(|id| card.ids.contains(&id.public()));
        }
        let is_own = |(game, sent): (&String, &DailyMark)| {
            self.own_mark(card.day, game).is_some_and(|own| own.mark == sent.mark)
        };
        player.has_been_called(&card.name) && card.marks.iter().all(is_own)
    }

    /// Keeps a friend's marks. The player's own link changes nothing.
    pub fn add_friend(&mut self, mut card: DayCard, notices: &mut Notices) {
        card.marks.retain(|id, _| self.games.by_id(id).is_some_and(|game| game.daily));
        if self.is_own(&card) {
            return;
        } else if self.friends().contradicts(&card) {
            notices.warn(tr!("daily-card-known", name = card.name.as_str()));
        }
        self.change_friends(move |friends| friends.add(card.clone()));
    }

    pub fn own_mark(&self, day: Day, game: &str) -> Option<DailyMark> {
        self.result(self.games.by_id(game)?, day)?.fair_mark()
    }

    /// Such as `3–1`, the player's wins first.
    pub fn tally(&self, friend: &Friend) -> String {
        let [own, theirs] = friend.tally(|day, game| self.own_mark(day, game));
        format!("{own}–{theirs}")
    }

    /// How the player's result compares with that of the best friend who has sent theirs on the same deal.
    pub fn comparison(&self, game: &'static Game, day: Day) -> Option<String> {
        let (own, friends) = (self.own_mark(day, game.id)?, self.friends());
        let marks = friends.sorted().into_iter().filter_map(|(_, friend)| Some((friend, friend.mark(day, game.id)?)));
        let (friend, theirs) = marks
            .filter(|(_, theirs)| theirs.deal == own.deal)
            .min_by(|one, other| one.1.mark.compare(other.1.mark))?;
        let words = Challenge { name: friend.name.clone(), mark: theirs.mark }.describe_comparison(own.mark);
        Some(format!("{words} ({})", self.tally(friend)))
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
        let mut dailies = Dailies { games: games.0, player: &settings.player, store: &mut store };
        dailies.add_friend(card.clone(), &mut notices);
    }
    if card.day.is_playable() {
        dialogs.open(Dialog::Day(card.day));
    } else {
        notices.warn(tr!("daily-not-yet"));
    }
}
