//! A WebSocket of the page's. The other half is `web/socket.js`.

use crate::{app::platform::SocketEvent, play::Millis, protocol::HEARTBEAT};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = openSocket)]
    fn open_socket(url: &str, hello: &str, beat: &str) -> u32;
    #[wasm_bindgen(js_name = setSocketTimeout)]
    fn set_socket_timeout(id: u32, millis: u32);
    #[wasm_bindgen(js_name = sendOnSocket)]
    fn send_on_socket(id: u32, text: &str);
    #[wasm_bindgen(js_name = pollSocket)]
    fn poll_socket(id: u32) -> Option<String>;
    #[wasm_bindgen(js_name = closeSocket)]
    fn close_socket(id: u32);
}

/// It is closed when dropped.
pub struct Socket(u32);

impl Socket {
    pub fn open(url: &str, hello: String) -> Self {
        Self(open_socket(url, &hello, HEARTBEAT))
    }

    /// Sets how long a silence closes the connection.
    pub fn set_timeout(&self, silence: Millis) {
        set_socket_timeout(self.0, silence as u32);
    }

    pub fn send(&self, text: String) {
        send_on_socket(self.0, &text);
    }

    /// The next thing that has happened, and how long ago.
    pub fn poll(&mut self) -> Option<(SocketEvent, Millis)> {
        let (text, age): (Option<String>, _) = serde_json::from_str(&poll_socket(self.0)?).ok()?;
        Some((text.map_or(SocketEvent::Closed, SocketEvent::Text), age))
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        close_socket(self.0);
    }
}
