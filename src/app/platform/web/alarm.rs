//! Wakes the sleeping app. The other half is `web/page.js`.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use std::time::Duration;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(wake: &JsValue);
    #[wasm_bindgen(js_name = wakeAfter)]
    fn wake_after(millis: Option<f64>);
}

/// Wakes the sleeping app after a while.
pub struct Alarm;

impl FromWorld for Alarm {
    fn from_world(world: &mut World) -> Self {
        let event_loop = (**world.resource::<EventLoopProxyWrapper>()).clone();
        let wake = Closure::<dyn Fn() -> bool>::new(move || event_loop.send_event(WinitUserEvent::WakeUp).is_ok());
        on_wake(&wake.into_js_value());
        Self
    }
}

impl Alarm {
    /// Replaces the last setting.
    pub fn set(&self, wait: Option<Duration>) {
        wake_after(wait.map(|wait| wait.as_secs_f64() * 1000.0));
    }
}
