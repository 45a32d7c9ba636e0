//! Finds out when a pairing code on screen has been used, by polling the account's list of devices.

use super::{Action, Outcome, Page, Task};
use crate::{
    account,
    api::account::{Device, PAIRING_MINUTES},
    app::frame::Timed,
    play::{Games, PlayerId},
    store::CachedStore,
};
use bevy_egui::egui::Context;

/// In seconds.
const POLL_INTERVAL: f64 = 3.0;

/// Its times are on egui's clock.
pub(super) struct PairingWatch {
    task: Option<Task<account::Result<Outcome>>>,
    due: f64,
    expires: f64,
}

impl PairingWatch {
    pub(super) fn new(now: f64) -> Self {
        Self { task: None, due: now + POLL_INTERVAL, expires: now + PAIRING_MINUTES as f64 * 60.0 }
    }

    /// Returns the page to go to, once a device that is not `known` has signed in or the code has expired.
    pub(super) fn poll(
        &mut self,
        known: &[Device],
        games: Games,
        player: &PlayerId,
        store: &mut CachedStore,
        ctx: &Context,
    ) -> Option<Page> {
        if self.task.is_none() && ctx.has_come(self.due) {
            let player = player.clone();
            self.task = Some(Task::new(games, move |device| Action::ListDevices.run(device, player)));
        }
        let outcome = Task::poll(&mut self.task, store, ctx)?;
        self.due = ctx.time() + POLL_INTERVAL;
        let is_new = |device: &Device| known.iter().all(|other| other.id != device.id);
        match outcome {
            Ok(Outcome::Devices(devices)) if devices.iter().any(is_new) => Some(Page::Manage(devices)),
            _ if ctx.time() >= self.expires => Some(Page::Main),
            _ => None,
        }
    }
}
