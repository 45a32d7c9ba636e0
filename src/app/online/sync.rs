//! Keeps the open game in step with the server: the server's state replaces it, and its actions are sent there.

use super::OnlineView;
use crate::{
    app::{
        connection::{Online, PollServer},
        frame::{Frame, Pass, Step},
        game::{ActiveGame, Celebration, GameChanged, Role, close_game, open_game},
        nav::Screen,
        sound::{PlaySound, Sound},
    },
    play::{OnlineRules, Person, Rules, Session},
    protocol::{Command, Fault},
};
use bevy::prelude::*;
use serde::Deserialize;

type PlayerView<V> = <<V as OnlineView>::Online as OnlineRules>::PlayerView;

pub(super) fn plugin<V: OnlineView>(app: &mut App) {
    app.add_systems(
        Pass,
        (receive::<V>.in_set(Step::Prepare).after(PollServer), send::<V::Rules>.in_set(Step::React))
            .run_if(in_state(Screen::Room)),
    );
}

/// What the open game was made from.
#[derive(Clone, Copy, Default, PartialEq)]
struct Source {
    round: u32,
    /// Of the connection.
    revision: u64,
}

/// The game as the server last sent it, with this player's unanswered actions played on top.
fn read_session<V: OnlineView>(online: &Online) -> Option<(Session<V::Rules>, PlayerView<V>)> {
    let (room, round) = (online.room.as_ref()?, online.round()?);
    let (state, received_at) = room.state.as_ref()?;
    let player_view = PlayerView::<V>::deserialize(&round.view).ok()?;
    let (setup, game) = V::Online::from_view(&player_view)?;
    let mut players = vec![Person::from(state.you.name.clone()), Person::stranger(state.rival.as_ref()?.name.clone())];
    if round.seat != 0 {
        players.reverse();
    }
    let mut session = Session::remote(setup, game, players, round.seat, round.ending.is_some(), V::Online::predict)?;
    session.set_clock(round.elapsed, *received_at);
    for request in room.unanswered().filter(|request| request.round == round.number && round.ending.is_none()) {
        if let Command::Act { action } = &request.command
            && let Ok(action) = Deserialize::deserialize(action)
        {
            session.act(action).ok();
        }
    }
    Some((session, player_view))
}

fn receive<V: OnlineView>(
    mut online: ResMut<Online>,
    active: Option<ResMut<ActiveGame<V::Rules>>>,
    view: Option<ResMut<V>>,
    open_role: Option<Res<Role>>,
    mut shown: Local<Source>,
    mut changes: MessageWriter<GameChanged<V::Rules>>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let is_ours = online.state().is_some_and(|state| state.game == V::Rules::GAME.id);
    let (true, Some(room), Some(round)) = (is_ours, &online.room, online.round()) else {
        if active.is_some() {
            commands.queue(close_game::<V>);
        }
        return;
    };
    // After a change of game, the last one is closed first.
    if active.is_none() && open_role.is_some() {
        return frame.ctx.request_repaint();
    }
    let source = Source { round: round.number, revision: room.revision };
    let role = if room.is_watching { Role::Spectator } else { Role::Online(round.seat) };
    let (ending, now) = (round.ending, frame.ctx.time());
    if active.is_some() && *shown == source {
        return;
    }
    let Some((session, player_view)) = read_session::<V>(&online) else {
        if let Some(room) = &mut online.room {
            room.give_up(Fault::TooOld);
        }
        commands.queue(close_game::<V>);
        return;
    };
    if let Some(room) = &mut online.room {
        room.seat.position = V::position(session.game());
        room.has_clock = V::has_clock(session.game());
        if room.is_watching {
            room.watch_note = V::new(&session, role, now).watch_note(&player_view, &session);
        }
    }
    match (active, view) {
        (Some(mut active), Some(mut view)) if shown.round == source.round => {
            view.on_server_view(&player_view, &session);
            changes.write(GameChanged { before: active.game().clone(), after: session.game().clone(), action: None });
            if !active.is_ended_by_server()
                && role.is_online()
                && let Some((outcome, _)) = ending
            {
                Celebration::start(&mut commands, outcome, now);
            }
            *active = ActiveGame::saved(session);
        }
        _ => {
            let mut view = V::new(&session, role, now);
            view.on_server_view(&player_view, &session);
            commands.queue(close_game::<V>);
            open_game(&mut commands, session, role, view);
            if ending.is_none() && role.is_online() {
                commands.write_message(PlaySound(Sound::Right));
            }
        }
    }
    *shown = source;
}

/// Sends the actions that have been applied since the last frame.
fn send<R: Rules>(active: Option<ResMut<ActiveGame<R>>>, mut online: ResMut<Online>) {
    let Some(mut active) = active else { return };
    for (_, _, action) in &active.played()[active.saved_actions..] {
        online.request(Command::Act { action: serde_json::json!(action) });
    }
    active.saved_actions = active.actions();
}
