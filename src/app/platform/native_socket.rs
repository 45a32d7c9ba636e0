//! A WebSocket on a thread of its own, which sleeps until either end has something to say.

use super::{Heard, wake};
use crate::{
    play::Millis,
    protocol::{BEAT, SILENT_SECONDS},
};
use futures_util::{SinkExt, StreamExt};
use std::time::{Duration, Instant};
use tokio::{
    sync::mpsc::{self, UnboundedReceiver, UnboundedSender},
    time::timeout,
};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

const LONGEST_MESSAGE: usize = 1 << 20;
const PATIENCE: Duration = Duration::from_secs(10);

/// It is closed when dropped.
pub struct Socket {
    outgoing: UnboundedSender<String>,
    incoming: UnboundedReceiver<(Heard, Instant)>,
}

impl Socket {
    pub fn open(url: &str, hello: String) -> Self {
        let ((outgoing, to_send), (teller, incoming), url) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel(), url.to_owned());
        outgoing.send(hello).ok();
        std::thread::spawn(move || {
            let tell = |heard| teller.send((heard, Instant::now())).map(|()| wake()).ok();
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            runtime.as_ref().ok().and_then(|runtime| runtime.block_on(converse(&url, to_send, &tell)));
            tell(Heard::Closed);
        });
        Self { outgoing, incoming }
    }

    pub fn send(&self, text: String) {
        self.outgoing.send(text).ok();
    }

    /// The next thing that has happened, and how long ago.
    pub fn poll(&mut self) -> Option<(Heard, Millis)> {
        self.incoming.try_recv().ok().map(|(heard, when)| (heard, when.elapsed().as_millis() as Millis))
    }
}

async fn converse(
    url: &str,
    mut to_send: UnboundedReceiver<String>,
    tell: &impl Fn(Heard) -> Option<()>,
) -> Option<()> {
    // With MongoDB built in there are two providers, and rustls will not choose.
    #[allow(
        deprecated,
        reason = "the other provider takes minutes to build, and a game's moves are no lasting secret"
    )]
    rustls::crypto::ring::default_provider().install_default().ok();
    let config = WebSocketConfig::default().max_message_size(Some(LONGEST_MESSAGE));
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
    let (mut socket, _) = timeout(PATIENCE, connecting).await.ok()?.ok()?;
    let mut heard = tokio::time::Instant::now();
    loop {
        tokio::select! {
            text = to_send.recv() => {
                let message = text.map_or(Message::Close(None), Message::text);
                let is_last = message.is_close();
                timeout(PATIENCE, socket.send(message)).await.ok()?.ok().filter(|()| !is_last)?;
            }
            message = tokio::time::timeout_at(heard + Duration::from_secs(SILENT_SECONDS), socket.next()) => {
                heard = tokio::time::Instant::now();
                match message.ok()??.ok()? {
                    Message::Text(text) if text != BEAT => tell(Heard::Text(text.to_string()))?,
                    _ => {}
                }
            }
        }
    }
}
