//! Opens the game that the player has gone to, and closes the one that they leave.

use super::{ActiveGame, LocalGameId, Role, View, result::Celebration, save};
use crate::{
    app::{
        daily::Dailies,
        frame::{Frame, Presses},
        nav::{Arriving, GameList, Leaving, Location, Navigate, Phase, daily_address},
        notices::Notices,
        settings::{ActiveOptions, ActiveSettings},
        sprites,
    },
    link::{Address, LinkError, SharePayload},
    play::{Challenge, DailyMark, Day, DayCard, Person, RecordError, Rules, Selection, Session, SessionKind, Slot},
    store::CachedStore,
};
use bevy::prelude::*;

pub(super) fn plugin<V: View>(app: &mut App) {
    app.add_observer(leave::<V>).add_observer(arrive::<V>);
}

/// Puts a game on screen, with a new view.
pub fn open_game<V: View>(commands: &mut Commands, session: Session<V::Rules>, role: Role, view: V) {
    commands.insert_resource(view);
    commands.insert_resource(role);
    commands.insert_resource(ActiveGame::saved(session));
}

/// Opens a game for the players at this device, in the phase that it is in.
pub(super) fn open_local<V: View>(commands: &mut Commands, session: Session<V::Rules>, now: f64) {
    let phase =
        if session.is_over() { NextState::Pending(Phase::Over) } else { NextState::PendingIfNeq(Phase::Playing) };
    commands.insert_resource(phase);
    let view = V::new(&session, Role::Local, now);
    open_game(commands, session, Role::Local, view);
}

/// Takes the game off the screen, with its view and its entities.
pub fn close_game<V: View>(world: &mut World) {
    world.remove_resource::<V>();
    world.remove_resource::<Role>();
    world.remove_resource::<ActiveGame<V::Rules>>();
    world.remove_resource::<Celebration>();
    world.resource_mut::<LocalGameId>().0 = None;
    world.resource_mut::<Presses>().clear();
    sprites::despawn_pieces(world);
}

fn leave<V: View>(
    _: On<Leaving>,
    game: Option<ResMut<ActiveGame<V::Rules>>>,
    role: Option<Res<Role>>,
    mut store: NonSendMut<CachedStore>,
    mut commands: Commands,
) {
    let (Some(mut game), Some(role)) = (game, role) else { return };
    if *role == Role::Local {
        save::save(&mut game, &mut store, 0);
    }
    commands.queue(close_game::<V>);
}

fn arrive<V: View>(
    arriving: On<Arriving>,
    options: Res<ActiveOptions<V::Options>>,
    settings: Res<ActiveSettings>,
    games: Res<GameList>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
    mut commands: Commands,
) {
    let (ours, player) = (V::Rules::GAME, &settings.player);
    let found = match &arriving.0 {
        Navigate::New(game) | Navigate::Replace(game, ..) if *game == ours => None,
        Navigate::Continue(game) if *game == ours => latest(player, &store),
        Navigate::Resume(game, id) if *game == ours => by_id(id, player, &mut store).or_else(|| latest(player, &store)),
        to if let Some((game, day)) = to.daily()
            && game == ours
            && ours.daily_companion.is_none() =>
        {
            daily::<V>(day, &options, player, &mut store).map(Ok)
        }
        Navigate::Shared(game, payload) if *game == ours && !V::OPENS_LINKS => {
            let dailies = &mut Dailies { games: games.0, player, store: &mut store };
            return follow_link::<V>(payload, &options, dailies, frame.ctx.time(), &mut notices, &mut commands);
        }
        Navigate::Rung(game, index) if *game == ours => rung::<V>(*index, player, &store).map(Ok),
        Navigate::Practice(game, setup) if *game == ours => {
            let session = |setup| Ok(Session::on(SessionKind::Practice, setup, player.clone()));
            serde_json::from_str(&setup.to_string()).ok().map(session)
        }
        _ => return,
    };
    let session = match found {
        Some(Ok(session)) => session,
        unusable => {
            if let Some(Err(fault)) = unusable {
                notices.warn(fault.to_string());
            }
            let (setup, players) = V::deal(&options, &settings, &mut store);
            Session::new(setup, players, player.clone())
        }
    };
    if matches!(arriving.0, Navigate::Resume(..)) {
        commands.insert_resource(Location(address(&session)));
    }
    open_local::<V>(&mut commands, session, frame.ctx.time());
}

/// A link to a recent day's deal leads to the player's own daily game.
fn follow_link<V: View>(
    payload: &SharePayload,
    options: &V::Options,
    dailies: &mut Dailies,
    now: f64,
    notices: &mut Notices,
    commands: &mut Commands,
) {
    let game = V::Rules::GAME;
    if let Some(day) = day_of::<V>(payload, options) {
        if let Some(Challenge { name, mark }) = payload.challenge.clone() {
            let marks = [(game.id.into(), DailyMark { mark, deal: Some(crc32fast::hash(&payload.deal)) })].into();
            let card = DayCard { day, name, ids: payload.sender.clone(), marks };
            if !dailies.is_own(&card) {
                notices.toast(tr!("daily-from-friend", name = card.name.as_str(), mark = mark.describe()));
            }
            dailies.add_friend(card, notices);
        }
        commands.write_message(Navigate::Day(game, day));
    } else if let Some(session) = shared(payload, dailies.player, dailies.store) {
        open_local::<V>(commands, session, now);
    } else {
        notices.warn(LinkError::Damaged.to_string());
        commands.write_message(Navigate::Home);
    }
}

type Found<R> = Option<Result<Session<R>, RecordError>>;

/// The player's latest own game, or else the latest shared or practice game.
fn latest<R: Rules>(player: &Person, store: &CachedStore) -> Found<R> {
    let saves = store.saves(R::GAME, Slot::Unfinished, player);
    saves.iter().find(|saved| saved.kind().is_none()).or(saves.first()).copied().map(Session::resume)
}

fn by_id<R: Rules>(id: &str, player: &Person, store: &mut CachedStore) -> Found<R> {
    let Some(saved) = store.find_save(id).cloned() else {
        let (result, record) = store.finished_game(id)?;
        // Someone else's game stays theirs.
        let owner = result.players.first().filter(|_| !result.players.contains(player)).unwrap_or(player);
        return Some(Session::reopen(id, &record, &result.players, owner));
    };
    let resumed = Session::resume(&saved);
    if let Ok(session) = &resumed
        && saved.slot == Slot::Restarted.key(R::GAME)
    {
        store.save(session.saved());
        if let Some(result) = session.result_if_restarted() {
            store.delete_results(Selection::Ids(vec![result.id]));
        }
    }
    Some(resumed)
}

/// A day's game, as far as it has been played. One that is done shows its ending.
fn daily<V: View>(
    day: Day,
    options: &V::Options,
    player: &Person,
    store: &mut CachedStore,
) -> Option<Session<V::Rules>> {
    let game = V::Rules::GAME;
    if let Some(id) = store.summary(game).daily(player, day).map(|result| result.id.clone()) {
        let ended = store.finished_game(&id).and_then(|(result, record)| Session::of_result(&result, &record).ok());
        return ended.or_else(|| Some(Session::on(SessionKind::Practice, V::daily(day, options)?, player.clone())));
    }
    let saves = store.saves(game, Slot::Daily, player);
    let saved = saves.iter().find(|saved| saved.kind() == Some(SessionKind::Daily(day)));
    let begun = saved.and_then(|saved| Session::resume(saved).ok());
    begun.or_else(|| Some(Session::daily(day, V::daily(day, options)?, &store.player(player))))
}

/// Today or yesterday, if the link is to that day's deal.
fn day_of<V: View>(payload: &SharePayload, options: &V::Options) -> Option<Day> {
    let deal = |day| V::Rules::start(&V::daily(day, options)?).pack();
    [Day::today(), Day::today().previous()].into_iter().find(|&day| deal(day).as_ref() == Some(&payload.deal))
}

/// A ladder's step, as far as it has been played.
fn rung<V: View>(index: usize, player: &Person, store: &CachedStore) -> Option<Session<V::Rules>> {
    let saves = store.saves(V::Rules::GAME, Slot::Unfinished, player);
    let mut resumed = saves.iter().filter_map(|saved| Session::<V::Rules>::resume(saved).ok());
    let begun = resumed.find(|session| session.game().rung() == Some(index));
    begun.or_else(|| Some(Session::new(V::deal_rung(index)?, vec![player.clone()], player.clone())))
}

/// A link's game, as far as it has been played.
fn shared<R: Rules>(payload: &SharePayload, player: &Person, store: &CachedStore) -> Option<Session<R>> {
    let is_own = store.player(player).ids().any(|id| payload.sender.contains(&id.public()));
    let kind = SessionKind::Shared(payload.challenge.clone().filter(|_| !is_own));
    let fresh = Session::<R>::on(kind, R::unpack(&payload.deal)?, player.clone());
    let is_same = |old: &Session<R>| old.kind() == fresh.kind() && old.game().pack().as_ref() == Some(&payload.deal);
    let saves = store.saves(R::GAME, Slot::Unfinished, player);
    let resumed = saves.iter().filter_map(|saved| Session::resume(saved).ok()).find(is_same);
    Some(resumed.unwrap_or(fresh))
}

fn address<R: Rules>(session: &Session<R>) -> Address {
    match (session.kind(), session.game().pack()) {
        (Some(SessionKind::Daily(day)), _) => daily_address(R::GAME, *day),
        (Some(SessionKind::Shared(challenge)), Some(deal)) => {
            Address::Shared(R::GAME, SharePayload { challenge: challenge.clone(), ..SharePayload::of(deal) })
        }
        _ => Address::Play(R::GAME),
    }
}
