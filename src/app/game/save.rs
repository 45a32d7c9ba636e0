//! Saves a local game as it goes, keeps its phase in step with it, and stores its result when it is over.

use super::{
    ActiveGame, Role,
    result::{Celebration, LatestResult},
};
use crate::{
    app::{
        frame::{Frame, Pass, Step},
        nav::Phase,
    },
    play::{Millis, Outcome, Rules, Selection, SessionKind},
    store::CachedStore,
};
use bevy::prelude::*;

/// How much playing time a crash can lose.
const CLOCK_SAVED_EVERY: Millis = 2000;

pub(super) fn plugin<R: Rules>(app: &mut App) {
    app.add_systems(Pass, save_progress::<R>.in_set(Step::React).run_if(is_local::<R>))
        .add_systems(OnEnter(Phase::Over), store_result::<R>.run_if(is_local::<R>));
}

fn is_local<R: Rules>(game: Option<Res<ActiveGame<R>>>, role: Option<Res<Role>>) -> bool {
    game.is_some() && role.is_some_and(|role| *role == Role::Local)
}

/// Brings the saved game up to date, unless only the clock has moved, and by no more than `slack`.
pub(super) fn save<R: Rules>(game: &mut ActiveGame<R>, store: &mut CachedStore, slack: Millis) {
    if game.actions() == game.saved_actions && game.elapsed() - game.saved_elapsed <= slack {
        return;
    }
    game.saved_actions = game.actions();
    game.saved_elapsed = game.elapsed();
    store.save(game.id(), game.game().is_underway().then(|| game.session.saved()));
}

fn save_progress<R: Rules>(
    mut game: ResMut<ActiveGame<R>>,
    mut store: NonSendMut<CachedStore>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
) {
    let has_changed = game.actions() != game.saved_actions;
    // An action after the end has taken the ending back.
    if has_changed && let Some(id) = game.result.take() {
        store.delete_results(Selection::Ids(vec![id]));
    }
    if has_changed && game.game().score().is_some() {
        // This enters `Over` anew if the game was taken back and ended again within the frame.
        next_phase.set(Phase::Over);
        return;
    }
    if *phase.get() == Phase::Over && game.result.is_none() {
        next_phase.set(Phase::Playing);
    }
    let slack = if game.paused { 0 } else { CLOCK_SAVED_EVERY };
    save(&mut game, &mut store, slack);
}

fn store_result<R: Rules>(
    mut game: ResMut<ActiveGame<R>>,
    mut store: NonSendMut<CachedStore>,
    mut latest: ResMut<LatestResult>,
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let Some(result) = game.session.result() else { return };
    if game.kind() != Some(&SessionKind::Practice) {
        store.add_result(result.clone(), game.record());
    }
    // The saved game is deleted after the result is added, so a crash between the two loses neither.
    save(&mut game, &mut store, 0);
    let outcome = match &result.score.outcomes[..] {
        outcomes if outcomes.contains(&Outcome::Won) => Outcome::Won,
        [Outcome::Drawn, ..] => Outcome::Drawn,
        _ => Outcome::Lost,
    };
    Celebration::start(&mut commands, outcome, frame.ctx.time());
    game.result = Some(result.id.clone());
    *latest = LatestResult::of(&game.session, result, store.loaded_summary(R::GAME));
}
