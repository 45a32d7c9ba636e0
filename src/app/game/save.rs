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
        notices::Notices,
        store::StoreChanged,
    },
    play::{GameResult, Millis, Outcome, Rules, Selection, SessionKind},
    store::CachedStore,
};
use bevy::prelude::*;

/// How much playing time a crash can lose.
const CLOCK_SAVED_EVERY: Millis = 2000;

pub(super) fn plugin<R: Rules>(app: &mut App) {
    let judge_again = judge::<R>.run_if(on_message::<StoreChanged>).run_if(in_state(Phase::Over));
    app.add_systems(Pass, (save_progress::<R>, judge_again).chain().in_set(Step::React).run_if(is_local::<R>))
        .add_systems(OnEnter(Phase::Over), (store_result::<R>, judge::<R>).chain().run_if(is_local::<R>));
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
        store.save(saved);
    }
    game.saved_actions = game.actions();
}

fn save_progress<R: Rules>(
    mut game: ResMut<ActiveGame<R>>,
    mut id: ResMut<LocalGameId>,
    mut store: NonSendMut<CachedStore>,
    phase: Res<State<Phase>>,
    mut next_phase: ResMut<NextState<Phase>>,
    mut notices: Notices,
) {
    let has_changed = game.actions() != game.saved_actions;
    // An action after the end has taken the ending back.
    if has_changed && game.has_result {
        game.has_result = false;
        let is_final = game.game().is_result_final();
        if !is_final {
            store.delete_results(Selection::Ids(vec![game.id().into()]));
        } else if game.kind().is_none() {
            notices.toast(tr!("result-stands"));
        }
        game.session.start_over(is_final);
    }
    id.0 = Some(game.id().into());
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
    frame: Res<Frame>,
    mut commands: Commands,
) {
    let Some(result) = game.session.result().filter(|_| !game.has_result) else { return };
    game.has_result = true;
    game.stored_record = game.record();
    game.saved_actions = game.actions();
    let outcome = match &result.score.outcomes[..] {
        outcomes if outcomes.contains(&Outcome::Won) => Outcome::Won,
        [Outcome::Drawn, ..] => Outcome::Drawn,
        _ => Outcome::Lost,
    };
    Celebration::start(&mut commands, outcome, frame.ctx.time());
    // Another window may have restarted this game meanwhile.
    let restart = GameResult::restart_id(game.id());
    if store.has_result(&restart) {
        store.delete_results(Selection::Ids(vec![restart]));
    }
    let is_practice = match game.kind() {
        Some(&SessionKind::Daily(day)) => store.summary(R::GAME).daily(&game.player(0), day).is_some(),
        kind => kind == Some(&SessionKind::Practice),
    };
    if is_practice { store.delete_save(game.id()) } else { store.add_result(result, game.stored_record.clone()) }
}

/// Works out the verdict from the summaries, which may be read only after the game has ended.
fn judge<R: Rules>(
    game: Res<ActiveGame<R>>,
    mut store: NonSendMut<CachedStore>,
    mut latest: ResMut<LatestResult>,
    games: Res<GameList>,
) {
    let Some(result) = game.session.result() else { return };
    let stored = store.summary(R::GAME).latest().find(|stored| stored.id == result.id).cloned();
    let mut dailies = Dailies { games: games.0, player: &game.player(0), store: &mut store };
    *latest = LatestResult::of(&game.session, stored.unwrap_or(result), &mut dailies);
}
