//! Checks a daily game of any [`Rules`] by playing its record again.

use super::{DailyCheck, Day, Mark, Millis, Replayed, Rules, Session, SessionKind};
use serde_json::Value;

/// No hand makes moves faster than this, on average over a game.
const MIN_MOVE_MILLIS: Millis = 30;

impl DailyCheck {
    /// For a game whose deals are the setups of `R`.
    pub const fn of<R: Rules>(deals: fn(Day) -> Vec<Value>) -> Option<Self> {
        // A browser checks nothing, so the code is kept out of its download.
        if cfg!(target_arch = "wasm32") { None } else { Some(Self { deals, replay: replay::<R> }) }
    }
}

fn replay<R: Rules>(record: &str, day: Day, deals: &[Value]) -> Option<Replayed> {
    #[derive(serde::Deserialize)]
    struct Dealt<S> {
        setup: S,
    }
    // The deal is compared first, so that the rules never run on a stranger's setup.
    let Dealt::<R::Setup> { setup } = serde_json::from_str(record).ok()?;
    if !deals.contains(&serde_json::json!(setup)) {
        return None;
    }
    let session = Session::<R>::replay(record).ok()?;
    let is_in_order = session.played().iter().map(|(at, ..)| *at).chain([session.elapsed()]).is_sorted();
    if !is_in_order || session.kind() != Some(&SessionKind::Daily(day)) {
        return None;
    }
    let (mark, moves) = (session.mark()?, session.played().len() as Millis);
    if matches!(mark, Mark::Time(millis) if millis < moves * MIN_MOVE_MILLIS) {
        return None;
    }
    Some(Replayed { mark, is_assisted: session.game().score()?.is_assisted(), deal: session.deal_checksum() })
}
