//! What Play, Play again and a restart do, and which unfinished game they drop.

use super::{LatestResult, LocalGameId, unfinished::Titles};
use crate::{
    app::{
        connection::Online,
        dialog::{Dialog, Dialogs},
        frame::{Draw, Frame, Pass},
        kit,
        nav::{Arriving, Fate, Navigate, Offer},
        notices::{Notice, Notices},
        settings::ActiveSettings,
    },
    play::{Game, Rules, Saved, Session, SessionKind, Slot},
    protocol::Command,
    store::CachedStore,
};
use bevy::prelude::*;

/// How many restarted games a player can bring back, in each game.
const MAX_RESTARTED: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_game).add_systems(Pass, confirm_replace.in_set(Draw::Dialogs));
}

pub(super) fn rules_plugin<R: Rules>(app: &mut App) {
    app.add_observer(drop_replaced::<R>);
}

/// Starts a new game. In a room it asks for a rematch instead, once the round has ended.
///
/// It takes the place of the open game or, from a menu, of the player's latest own game. A daily or shared game stays.
#[derive(Event, Clone, Copy)]
pub enum StartGame {
    AskFirst(&'static Game),
    /// Offers to bring the replaced game back.
    AtOnce(&'static Game),
    /// After a game, does what the verdict's main button does.
    Next(&'static Game),
}

fn start_game(
    start: On<StartGame>,
    open: Res<LocalGameId>,
    settings: Res<ActiveSettings>,
    store: NonSend<CachedStore>,
    mut online: ResMut<Online>,
    latest: Res<LatestResult>,
    mut notices: Notices,
    mut dialogs: Dialogs,
    mut commands: Commands,
) {
    if let Some(round) = online.round() {
        if round.ending.is_some() {
            online.request(Command::Rematch);
        }
        return;
    }
    if let (StartGame::Next(_), Some((_, offer))) = (*start, &latest.sequel) {
        return offer.clone().follow(&mut commands);
    }
    let (StartGame::AskFirst(game) | StartGame::AtOnce(game) | StartGame::Next(game)) = *start;
    let open_save = open.0.as_ref().and_then(|id| store.find_save(id));
    if open_save.as_ref().is_some_and(|saved| matches!(saved.kind(), Some(SessionKind::Daily(_)))) {
        notices.toast(tr!("daily-kept"));
    }
    let replaced = match &open.0 {
        Some(_) => open_save.filter(|saved| matches!(saved.kind(), None | Some(SessionKind::Practice))),
        None => store.saves(game, Slot::Unfinished, &settings.player).into_iter().find(|saved| saved.kind().is_none()),
    };
    let to = match (*start, replaced) {
        (StartGame::AskFirst(_), Some(saved)) => return dialogs.open(Dialog::Replace(game, saved.id.clone())),
        (_, Some(saved)) => Navigate::Replace(game, saved.id.clone(), Fate::SetAside),
        (_, None) => Navigate::New(game),
    };
    commands.write_message(to);
}

fn confirm_replace(
    mut question: Local<Option<String>>,
    mut dialogs: Dialogs,
    frame: Res<Frame>,
    titles: Res<Titles>,
    store: NonSend<CachedStore>,
    mut navigate: MessageWriter<Navigate>,
) {
    let Dialog::Replace(game, id) = dialogs.current().clone() else {
        *question = None;
        return;
    };
    let question = question.get_or_insert_with(|| {
        let saved = store.find_save(&id);
        let message =
            if saved.is_some_and(|saved| titles.is_loss(game, saved)) { "replace-loss" } else { "replace-question" };
        tr!(message, game = saved.map_or_else(|| game.name(), |saved| titles.full_name(game, saved)))
    });
    if let Some(is_sure) = kit::confirm(&frame.ctx, &tr!("replace-title"), question.clone(), tr!("new-game")) {
        dialogs.close();
        if is_sure {
            navigate.write(Navigate::Replace(game, id, Fate::Deleted));
        }
    }
}

/// Runs after the game has been saved on leaving it.
fn drop_replaced<R: Rules>(arriving: On<Arriving>, mut store: NonSendMut<CachedStore>, mut notices: Notices) {
    let Navigate::Replace(game, id, fate) = &arriving.0 else { return };
    if *game != R::GAME {
        return;
    }
    let Some(saved) = store.find_save(id).cloned() else { return };
    if let Some(result) = Session::<R>::resume(&saved).ok().and_then(|session| session.result_if_restarted()) {
        store.add_result(result, saved.record.clone());
    }
    if *fate == Fate::Deleted {
        return store.delete_save(id);
    }
    let mut older = store.saves(game, Slot::Restarted, &saved.owner);
    older.retain(|older| older.id != *id);
    // It has to be the last to go, even if the clock has been put back.
    let updated = older.first().map_or(i64::MIN, |latest| latest.updated.saturating_add(1)).max(crate::play::now());
    for surplus in older.iter().skip(MAX_RESTARTED - 1).map(|older| older.id.clone()).collect::<Vec<_>>() {
        store.delete_save(&surplus);
    }
    store.save(Saved { slot: Slot::Restarted.key(game), updated, ..saved });
    let offer = Offer::Go(Navigate::Resume(game, id.clone()));
    notices.toast(Notice::offering(tr!("restarted-note", game = game.name()), tr!("restarted-undo"), offer));
}
