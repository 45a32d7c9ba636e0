//! Wakes the sleeping app, at once or after a delay.

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use std::{
    sync::{
        OnceLock,
        mpsc::{self, RecvTimeoutError},
    },
    time::Duration,
};

static EVENT_LOOP: OnceLock<EventLoopProxy<WinitUserEvent>> = OnceLock::new();

/// Asks for a frame, from any thread. It does nothing in an app that has no window.
pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.get() {
        event_loop.send_event(WinitUserEvent::WakeUp).ok();
    }
}

/// Wakes the sleeping app after a while.
pub struct Alarm(mpsc::Sender<Option<Duration>>);

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        let event_loop = (**world.resource::<EventLoopProxyWrapper>()).clone();
        EVENT_LOOP.get_or_init(|| event_loop.clone());
        let (sender, waits) = mpsc::channel();
        std::thread::spawn(move || {
            let mut wait: Option<Duration> = None;
            loop {
                wait = match waits.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(wait) => wait,
                    Err(RecvTimeoutError::Timeout) if event_loop.send_event(WinitUserEvent::WakeUp).is_ok() => None,
                    Err(_) => return,
                };
            }
        });
        Self(sender)
    }
}

impl Alarm {
    /// Replaces the last setting.
    pub fn set(&self, wait: Option<Duration>) {
        self.0.send(wait).ok();
    }
}
