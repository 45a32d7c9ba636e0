//! An HTTP call of the page's. The other half is `web/http.js`.

use crate::{
    account::{self, Post, Response},
    play::Name,
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = parlourHost)]
extern "C" {
    #[wasm_bindgen(js_name = startCall)]
    fn start_call(url: &str, token: Option<String>, json: &str) -> u32;
    #[wasm_bindgen(js_name = pollCall)]
    fn poll_call(id: u32) -> Option<String>;
    #[wasm_bindgen(js_name = dropCall)]
    fn drop_call(id: u32);
    #[wasm_bindgen(js_name = userAgent)]
    pub fn user_agent() -> String;
}

pub struct HttpCall(u32);

impl HttpCall {
    pub fn start(Post { url, token, json }: Post) -> Self {
        Self(start_call(&url, token, &json))
    }

    /// `None` until it has ended, which wakes the app.
    pub fn poll(&mut self) -> Option<Response> {
        let answer = poll_call(self.0)?;
        Some(answer.split_once(' ').and_then(|(status, body)| Some((status.parse().ok()?, body.into()))))
    }
}

impl Drop for HttpCall {
    fn drop(&mut self) {
        drop_call(self.0);
    }
}

pub fn device_name() -> Name {
    let agent = user_agent();
    // The order matters: Chrome's user agent also has Safari in it, and Android's has Linux.
    let find = |names: &[&'static str]| names.iter().copied().find(|name| agent.contains(name));
    let system = find(&["Android", "iPhone", "iPad", "Windows", "Mac", "Linux"]);
    account::device_name(find(&["Firefox", "Chrome", "Safari"]).unwrap_or("Parlour"), system.unwrap_or_default())
}
