//! Opens the game that the player has gone to, and closes the one that they leave.

use super::{ActiveGame, Role, View, result::Celebration, save};
use crate::{
    app::{
        frame::{Frame, Presses},
        nav::{Arriving, Leaving, Navigate},
        notices::Notices,
        settings::{ActiveOptions, ActiveSettings},
        sprites,
    },
    link::{LinkError, SharePayload},
    play::{Day, Name, Rules, Session, SessionKind},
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

/// Takes the game off the screen, with its view and its entities.
pub fn close_game<V: View>(world: &mut World) {
    world.remove_resource::<V>();
    world.remove_resource::<Role>();
    world.remove_resource::<ActiveGame<V::Rules>>();
    world.remove_resource::<Celebration>();
    world.resource_mut::<Presses>().clear();
    sprites::despawn_pieces(world);
}

fn leave<V: View>(
    leaving: On<Leaving>,
    game: Option<ResMut<ActiveGame<V::Rules>>>,
    role: Option<Res<Role>>,
    mut store: NonSendMut<CachedStore>,
    mut commands: Commands,
) {
    let (Some(mut game), Some(role)) = (game, role) else { return };
    if *role == Role::Local {
        let is_daily = matches!(game.kind(), Some(SessionKind::Daily(_)));
        if leaving.0 == Navigate::New(V::Rules::GAME) && !is_daily {
            store.save(game.id(), None);
        } else {
            save::save(&mut game, &mut store, 0);
        }
    }
    commands.queue(close_game::<V>);
}

fn arrive<V: View>(
    arriving: On<Arriving>,
    options: Res<ActiveOptions<V::Options>>,
    settings: Res<ActiveSettings>,
    frame: Res<Frame>,
    mut store: NonSendMut<CachedStore>,
    mut notices: Notices,
    mut commands: Commands,
) {
    let (ours, player) = (V::Rules::GAME, &settings.player);
    let deal = |store: &mut CachedStore| {
        let (setup, players) = V::deal(&options, &settings, store);
        Session::new(setup, players, player.clone())
    };
    let session = match &arriving.0 {
        Navigate::New(game) if *game == ours => Some(deal(&mut store)),
        Navigate::Continue(game) if *game == ours => match store.unfinished(ours.id, player).map(Session::resume) {
            Some(Ok(session)) => Some(session),
            Some(Err(fault)) => {
                notices.warn(fault.to_string());
                Some(deal(&mut store))
            }
            None => Some(deal(&mut store)),
        },
        Navigate::Daily(game) if *game == ours => daily::<V>(&options, player, &mut store),
        Navigate::Shared(game, payload) if *game == ours && !V::OPENS_LINKS => shared(payload, player, &mut store),
        _ => return,
    };
    match session {
        Some(session) => {
            let view = V::new(&session, Role::Local, frame.ctx.time());
            open_game(&mut commands, session, Role::Local, view);
        }
        None => {
            notices.warn(LinkError::Damaged.to_string());
            commands.write_message(Navigate::Home);
        }
    }
}

/// Today's game, as far as it has been played.
fn daily<V: View>(options: &V::Options, player: &Name, store: &mut CachedStore) -> Option<Session<V::Rules>> {
    let today = Day::today();
    let saved = store.unfinished(&V::Rules::GAME.daily_slot(), player);
    match saved.and_then(|saved| Session::resume(saved).ok()) {
        Some(session) if session.kind() == Some(&SessionKind::Daily(today)) => return Some(session),
        Some(stale) => store.save(stale.id(), None),
        None => {}
    }
    Some(Session::on(SessionKind::Daily(today), V::daily(today, options)?, player.clone()))
}

/// A link's game, as far as it has been played: a reload opens the link again.
fn shared<R: Rules>(payload: &SharePayload, player: &Name, store: &mut CachedStore) -> Option<Session<R>> {
    let kind = SessionKind::Shared(payload.challenge.clone());
    let fresh = Session::<R>::on(kind, R::unpack(&payload.deal)?, player.clone());
    let is_same = |old: &Session<R>| old.kind() == fresh.kind() && old.game().pack().as_ref() == Some(&payload.deal);
    let resumed = store.unfinished(R::GAME.id, player).and_then(|saved| Session::resume(saved).ok());
    Some(resumed.filter(is_same).unwrap_or(fresh))
}
