//! An HTTP call on a thread of its own.

use super::wake;
use crate::{
    account::{self, Post, Response, blocking},
    play::Name,
};
use std::sync::mpsc;

pub struct HttpCall(mpsc::Receiver<Response>);

impl HttpCall {
    pub fn start(post: Post) -> Self {
        let (sender, response) = mpsc::channel();
        std::thread::spawn(move || {
            sender.send(blocking::post(post, blocking::CALL_TIMEOUT)).ok();
            wake();
        });
        Self(response)
    }

    /// `None` until it has ended, which wakes the app.
    pub fn poll(&mut self) -> Option<Response> {
        self.0.try_recv().ok()
    }
}

pub fn device_name() -> Name {
    account::device_name("Parlour", std::env::consts::OS)
}
