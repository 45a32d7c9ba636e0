//! Saves a local game as it goes, keeps its phase in step with it, and stores its result when it is over.

use super::{
    ActiveGame, LocalGameId,
    active::is_local,
    result::{Celebration, LatestResult},
};
use crate::{
    app::{
        daily::Dailies,
        frame::{Frame, Pass, Step},
        nav::{GameList, Phase},
    },
    play::{Millis, Outcome, Rules, Selection, Session, SessionKind},
    store::CachedStore,
};
use bevy::prelude::*;

/// How much playing time a crash can lose.
const CLOCK_SAVED_EVERY: Millis = 2000;

pub(super) fn plugin<R: Rules>(app: &mut App) {
    app.add_systems(Pass, save_progress::<R>.in_set(Step::React).run_if(is_local::<R>))
        .add_systems(OnEnter(Phase::Over), store_result::<R>.run_if(is_local::<R>));
}

/// Brings the saved game up to date, unless only the clock has moved, and by no more than `slack`.
pub(super) fn save<R: Rules>(game: &mut ActiveGame<R>, store: &mut CachedStore, slack: Millis) {
    let (elapsed, was_paused) = game.saved_clock;
    let has_moved = game.actions() != game.saved_actions;
    let is_clock_due = game.elapsed().saturating_sub(elapsed) > slack || game.is_paused() != was_paused;
    if game.is_unfinished() && (has_moved || (is_clock_due && !game.is_dropped)) {
        let saved = game.session.saved();
        game.stored_record = saved.record.clone();
        game.saved_clock = (game.elapsed(), game.is_paused());
        game.is_dropped = false;
        store.save(game.id(), Some(saved));
    } else if game.is_over() && has_moved {
        store.save(game.id(), None);
    }
    game.saved_actions = game.actions();
}

fn save_progress<R: Rules>(
    mut game: ResMut<ActiveGame<R>>,
    mut id: ResMut<LocalGameId>,
    mut store: NonSendMut<CachedStore>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
) {
    id.0 = Some(game.id().into());
    let has_changed = game.actions() != game.saved_actions;
    // An action after the end has taken the ending back.
    if has_changed && game.has_result {
        game.has_result = false;
        store.delete_results(Selection::Ids(vec![game.id().into()]));
    }
    if has_changed && game.is_over() {
        // This enters `Over` anew if the game was taken back and ended again within the frame.
        next_phase.set(Phase::Over);
        return;
    }
    if *phase.get() == Phase::Over && !game.has_result {
        next_phase.set(Phase::Playing);
    }
    save(&mut game, &mut store, CLOCK_SAVED_EVERY);
}

/// A finished game that has been opened again has its result already, and only gets its verdict.
fn store_result<R: Rules>(
    mut game: ResMut<ActiveGame<R>>,
    mut store: NonSendMut<CachedStore>,
    mut latest: ResMut<LatestResult>,
    games: Res<GameList>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let Some(result) = game.session.result() else { return };
    if !game.has_result {
        game.has_result = true;
        game.stored_record = game.record();
        // Another window may have made the day's first attempt meanwhile.
        store.refresh();
        let summary = store.loaded_summary(R::GAME);
        let is_practice = match game.kind() {
            Some(&SessionKind::Daily(day)) => summary.daily(&game.player(0), day).is_some(),
            kind => kind == Some(&SessionKind::Practice),
        };
        // Or it may have restarted this game.
        let restart = Session::<R>::restart_id(game.id());
        if summary.latest().any(|earlier| earlier.id == restart) {
            store.delete_results(Selection::Ids(vec![restart]));
        }
        if !is_practice {
            store.add_result(result.clone(), game.stored_record.clone());
        }
        // The saved game is deleted after the result is added, so a crash between the two loses neither.
        save(&mut game, &mut store, 0);
        let outcome = match &result.score.outcomes[..] {
            outcomes if outcomes.contains(&Outcome::Won) => Outcome::Won,
            [Outcome::Drawn, ..] => Outcome::Drawn,
            _ => Outcome::Lost,
        };
        Celebration::start(&mut commands, outcome, frame.ctx.time());
    }
    let stored = store.loaded_summary(R::GAME).latest().find(|stored| stored.id == result.id).cloned();
    let mut dailies = Dailies { games: games.0, player: &game.player(0), store: &mut store };
    *latest = LatestResult::of(&game.session, stored.unwrap_or(result), &mut dailies);
}
