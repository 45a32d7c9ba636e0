//! Seating an online game: the table follows what the server says, and what is done at it goes there.

use super::{Table, View};
use crate::{
    app::{Shell, sound::Sound},
    play::{Duel, Outcome, Rules, Session},
    protocol::{Deed, Fault},
};
use bevy::prelude::*;
use serde::Deserialize;

type Sight<V> = <<V as View>::Duel as Duel>::Sight;

/// Which round is on the table, and which revision of the visit it shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Shown(u32, u64);

/// The game as the server has told it, with this player's actions that it has not yet answered.
fn see<V: View>(shell: &Shell) -> Option<(Session<V::Rules>, Sight<V>)> {
    let (visit, round) = (shell.online.visit.as_ref()?, shell.online.round()?);
    let ((state, told), sight) = (visit.state.as_ref()?, Sight::<V>::deserialize(&round.sight).ok()?);
    let mut players = vec![state.you.name.clone(), state.rival.as_ref()?.name.clone()];
    players.rotate_left(usize::from(round.seat).min(1));
    let mut session = Session::remote::<V::Duel>(&sight, round.seat, players, round.ending.is_some())?;
    session.set_clock(round.elapsed, *told);
    for request in visit.waiting().filter(|request| request.round == round.number && round.ending.is_none()) {
        if let Deed::Act { action } = &request.deed {
            Deserialize::deserialize(action).ok().map(|action| session.act(action));
        }
    }
    Some((session, sight))
}

pub fn follow<V: View>(mut commands: Commands, table: Option<ResMut<Table<V>>>, mut shell: Shell) {
    let Some(revision) = shell.online.visit.as_ref().map(|visit| visit.revision) else { return };
    let is_ours = shell.online.state().is_some_and(|state| state.game == V::Rules::GAME.id);
    let Some((shown, ending)) =
        shell.online.round().filter(|_| is_ours).map(|round| (Shown(round.number, revision), round.ending))
    else {
        return commands.remove_resource::<Table<V>>();
    };
    if table.as_ref().is_some_and(|table| table.shown == shown) {
        return;
    }
    let Some((mut session, sight)) = see::<V>(&shell) else {
        return shell.online.visit.iter_mut().for_each(|visit| visit.give_up(Fault::TooOld));
    };
    match table.filter(|table| table.shown.0 == shown.0) {
        Some(mut table) => {
            std::mem::swap(&mut table.session, &mut session);
            let table = &mut *table;
            table.view.hear(session.game(), &table.session, &sight, &mut shell);
            (table.shown, table.kept.0) = (shown, table.session.actions());
            if let Some((outcome, _)) = ending.filter(|_| !session.is_called_off()) {
                shell.sounds.play([Sound::Win, Sound::Draw, Sound::Lose][outcome as usize]);
                table.won_at = (outcome == Outcome::Won).then(|| shell.frame.ctx.time());
            }
        }
        None => {
            let mut table = Table::<V> { shown, ..Table::new(session, &mut shell) };
            table.view.hear(table.session.game(), &table.session, &sight, &mut shell);
            if ending.is_none() {
                shell.sounds.play(Sound::Right);
            }
            commands.insert_resource(table);
        }
    }
}

/// Sends what has been done since the last time.
pub fn send<V: View>(table: &mut Table<V>, shell: &mut Shell) {
    let sent = std::mem::replace(&mut table.kept.0, table.session.actions());
    for (_, _, action) in &table.session.played()[sent..] {
        shell.online.ask(Deed::Act { action: serde_json::json!(action) });
    }
}
