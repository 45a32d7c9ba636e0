//! Chance and the time of day. All that reaches a game or the store comes from here, so that a test can fix both.

use rand::{RngExt, SeedableRng, rngs::ChaCha8Rng};
#[cfg(test)]
use std::cell::Cell;

#[cfg(test)]
thread_local! {
    /// While a test has set this, its thread's chance follows from it.
    pub static SEED: Cell<Option<u64>> = const { Cell::new(None) };
    /// While a test has set this, it is the time on its thread.
    pub static FIXED_TIME: Cell<Option<i64>> = const { Cell::new(None) };
    /// How far a test has put its own thread's calendar forward.
    pub static SKIPPED_MILLIS: Cell<i64> = const { Cell::new(0) };
}

/// A new random generator.
pub fn chance() -> ChaCha8Rng {
    #[cfg(test)]
    if let Some(seed) = SEED.get() {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        SEED.set(Some(random.random()));
        return random;
    }
    ChaCha8Rng::from_rng(&mut rand::rng())
}

/// A random id for a game or a result, unique across all devices.
pub fn fresh_id() -> String {
    format!("{:032x}", chance().random::<u128>())
}

/// The current time, in Unix milliseconds.
pub fn now() -> i64 {
    let now = chrono::Utc::now().timestamp_millis();
    #[cfg(test)]
    let now = FIXED_TIME.get().unwrap_or(now) + SKIPPED_MILLIS.get();
    now
}
