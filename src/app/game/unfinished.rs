//! The games that a player can go on with: what Continue does, and the dialog that lists them all.

use crate::{
    app::{
        connection::SavedSeat,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit::{self, Button, Cut, TOUCH, icon},
        nav::{Navigate, Offer},
        settings::ActiveSettings,
    },
    i18n,
    play::{Day, Game, Person, Rules, Saved, Session, SessionKind, Slot},
    store::CachedStore,
};
use bevy::prelude::*;
use bevy_egui::egui::{Ui, vec2};
use std::collections::BTreeMap;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Titles>().add_systems(Pass, draw.in_set(Draw::Dialogs));
}

pub(super) fn rules_plugin<R: Rules>(app: &mut App) {
    let describe: Describe = |saved| match Session::<R>::resume(saved) {
        Ok(session) => (session.game().describe(), session.result_if_restarted().is_some()),
        Err(_) => (None, false),
    };
    app.world_mut().resource_mut::<Titles>().0.insert(R::GAME.id, describe);
}

/// What Continue does, if there is anything to continue. Today's daily game has its own tile, and does not count.
pub fn to_continue(game: &'static Game, player: &Person, store: &CachedStore) -> Option<Offer> {
    let resume = |saved: &Saved| Navigate::Resume(game, saved.id.clone());
    let mut ways: Vec<_> = rooms(game, store).iter().filter_map(SavedSeat::invite).map(Navigate::Room).collect();
    ways.extend(store.saves(game, Slot::Unfinished, player).into_iter().map(resume));
    ways.extend(store.saves(game, Slot::Daily, player).into_iter().filter(|saved| is_past(saved)).map(resume));
    if ways.len() > 1 { Some(Offer::Open(Dialog::Unfinished(game))) } else { ways.pop().map(Offer::Go) }
}

/// Whether the list has more to offer than Continue and Play: a game that only it can open, or drop.
pub fn needs_list(game: &'static Game, player: &Person, store: &CachedStore) -> bool {
    !store.saves(game, Slot::Restarted, player).is_empty()
        || store.saves(game, Slot::Daily, player).into_iter().any(is_past)
        || store.saves(game, Slot::Unfinished, player).into_iter().any(|saved| saved.kind().is_some())
}

/// Whether a daily game is of another day than today.
fn is_past(saved: &Saved) -> bool {
    saved.kind() != Some(SessionKind::Daily(Day::today()))
}

fn rooms(game: &Game, store: &CachedStore) -> Vec<SavedSeat> {
    let mut seats = SavedSeat::underway(store);
    seats.retain(|seat| seat.game.as_deref() == Some(game.id));
    seats
}

/// Gives a saved game's name, and whether replacing it counts as a loss.
type Describe = fn(&Saved) -> (Option<String>, bool);

/// Names saved games, with each game's [`Rules::describe`] by its id. That plays the game again, so keep the name.
#[derive(Resource, Default)]
pub(super) struct Titles(BTreeMap<&'static str, Describe>);

impl Titles {
    fn title(&self, game: &Game, saved: &Saved) -> String {
        match saved.kind() {
            None => self.0.get(game.id).and_then(|describe| describe(saved).0).unwrap_or_else(|| game.name()),
            Some(SessionKind::Daily(day)) => format!("{}, {}", tr!("daily"), i18n::calendar(day.date())),
            Some(SessionKind::Shared(None)) => tr!("shared-game"),
            Some(SessionKind::Shared(Some(challenge))) => format!("{}, {}", tr!("shared-game"), challenge.name),
            Some(SessionKind::Practice) => tr!("practice"),
        }
    }

    pub fn is_loss(&self, game: &Game, saved: &Saved) -> bool {
        self.0.get(game.id).is_some_and(|describe| describe(saved).1)
    }

    pub fn full_name(&self, game: &Game, saved: &Saved) -> String {
        format!("{} · {}", self.title(game, saved), byline(game, saved))
    }
}

fn byline(game: &Game, saved: &Saved) -> String {
    let is_today = i18n::day(saved.updated) == Day::today().date();
    let when = if is_today { i18n::time_of_day(saved.updated) } else { i18n::date(saved.updated) };
    let played = format!("{} · {when}", i18n::clock(saved.elapsed()));
    if saved.slot == Slot::Restarted.key(game) { format!("{} · {played}", tr!("restarted")) } else { played }
}

struct Row {
    title: String,
    byline: String,
    to: Navigate,
    /// The daily games of the last seven days stay, since their first attempts count against friends and in groups.
    can_drop: bool,
}

fn read_rows(game: &'static Game, player: &Person, titles: &Titles, store: &CachedStore) -> Vec<Row> {
    let mut rows = Vec::new();
    for seat in rooms(game, store) {
        if let Some(invite) = seat.invite() {
            let title = tr!("online-against", name = seat.rival_name());
            rows.push(Row { title, byline: tr!("online-game"), to: Navigate::Room(invite), can_drop: false });
        }
    }
    let week_ago = (0..7).fold(Day::today(), |day, _| day.previous());
    for slot in [Slot::Unfinished, Slot::Daily, Slot::Restarted] {
        for saved in store.saves(game, slot, player) {
            let to = Navigate::Resume(game, saved.id.clone());
            let can_drop = !matches!(saved.kind(), Some(SessionKind::Daily(day)) if day > week_ago);
            rows.push(Row { title: titles.title(game, saved), byline: byline(game, saved), to, can_drop });
        }
    }
    rows
}

struct List {
    rows: Vec<Row>,
    /// The index of the row that a question is about.
    to_drop: Option<usize>,
}

fn draw(
    mut open: Local<Option<List>>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    titles: Res<Titles>,
    settings: Res<ActiveSettings>,
    mut store: NonSendMut<CachedStore>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::Unfinished(game) = *dialogs.current() else {
        *open = None;
        return;
    };
    let list =
        open.get_or_insert_with(|| List { rows: read_rows(game, &settings.player, &titles, &store), to_drop: None });
    if let Some(index) = list.to_drop {
        let Row { title, byline, .. } = &list.rows[index];
        let question = tr!("replace-question", game = format!("{title} · {byline}"));
        let Some(is_sure) = kit::confirm(&frame.ctx, &tr!("delete-title"), question, tr!("delete")) else { return };
        list.to_drop = None;
        if is_sure && let Navigate::Resume(_, id) = list.rows.remove(index).to {
            store.delete_save(&id);
        }
    } else if list.rows.is_empty() || kit::dialog(&frame.ctx, &tr!("unfinished"), |ui| show(ui, list, &mut navigate)) {
        dialogs.close();
    }
}

fn show(ui: &mut Ui, list: &mut List, navigate: &mut MessageWriter<Navigate>) {
    for (index, row) in list.rows.iter().enumerate() {
        let mut rect = kit::line(ui, kit::list_row_height(ui));
        let bin = if kit::is_narrow(ui) { kit::line(ui, TOUCH) } else { rect.cut_right(TOUCH).shrink2(vec2(0.0, 6.0)) };
        if kit::list_row(ui, rect, &row.title, &row.byline) {
            navigate.write(row.to.clone());
        }
        let delete = Button::new(tr!("delete-place", place = index + 1)).icon(icon::TRASH).quiet();
        if row.can_drop && delete.put(ui, bin) {
            list.to_drop = Some(index);
        }
    }
}
