//! A WebSocket on a thread of its own, which sleeps until either end has something to say.

use super::wake;
use crate::{app::platform::SocketEvent, play::Millis, protocol::HEARTBEAT};
use futures_util::{SinkExt, StreamExt};
use std::time::{Duration, Instant};
use tokio::{
    sync::mpsc::{self, UnboundedReceiver, UnboundedSender},
    time::timeout,
};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};

const MAX_MESSAGE_BYTES: usize = 1 << 20;
const TIMEOUT: Duration = Duration::from_secs(10);

enum Outgoing {
    Text(String),
    Timeout(Duration),
}

/// It is closed when dropped.
pub struct Socket {
    outgoing: UnboundedSender<Outgoing>,
    incoming: UnboundedReceiver<(SocketEvent, Instant)>,
}

impl Socket {
    pub fn open(url: &str, hello: String) -> Self {
        let ((outgoing, to_send), (events, incoming), url) =
            (mpsc::unbounded_channel(), mpsc::unbounded_channel(), url.to_owned());
        outgoing.send(Outgoing::Text(hello)).ok();
        std::thread::spawn(move || {
            let report = |event| events.send((event, Instant::now())).map(|()| wake()).ok();
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            if let Ok(runtime) = &runtime {
                runtime.block_on(exchange_messages(&url, to_send, &report));
            }
            report(SocketEvent::Closed);
        });
        Self { outgoing, incoming }
    }

    pub fn send(&self, text: String) {
        self.outgoing.send(Outgoing::Text(text)).ok();
    }

    /// Sets how long a silence closes the connection.
    pub fn set_timeout(&self, silence: Millis) {
        self.outgoing.send(Outgoing::Timeout(Duration::from_millis(silence))).ok();
    }

    /// The next thing that has happened, and how long ago.
    pub fn poll(&mut self) -> Option<(SocketEvent, Millis)> {
        self.incoming.try_recv().ok().map(|(event, when)| (event, when.elapsed().as_millis() as Millis))
    }
}

/// Returns when the connection ends, for whatever reason.
async fn exchange_messages(
    url: &str,
    mut to_send: UnboundedReceiver<Outgoing>,
    report: &impl Fn(SocketEvent) -> Option<()>,
) -> Option<()> {
    // With MongoDB built in there are two providers, and rustls will not choose.
    #[allow(
        deprecated,
        reason = "the other provider takes minutes to build, and a game's moves are no lasting secret"
    )]
    rustls::crypto::ring::default_provider().install_default().ok();
    let config = WebSocketConfig::default().max_message_size(Some(MAX_MESSAGE_BYTES));
    let connecting = tokio_tungstenite::connect_async_with_config(url, Some(config), true);
    let (mut socket, _) = timeout(TIMEOUT, connecting).await.ok()?.ok()?;
    let (mut last_message, mut silence) = (tokio::time::Instant::now(), TIMEOUT);
    loop {
        tokio::select! {
            outgoing = to_send.recv() => {
                let message = match outgoing {
                    Some(Outgoing::Text(text)) => Message::text(text),
                    Some(Outgoing::Timeout(longest)) => {
                        silence = longest;
                        continue;
                    }
                    None => Message::Close(None),
                };
                let is_last = message.is_close();
                timeout(TIMEOUT, socket.send(message)).await.ok()?.ok()?;
                if is_last {
                    return None;
                }
            }
            message = tokio::time::timeout_at(last_message + silence, socket.next()) => {
                last_message = tokio::time::Instant::now();
                match message.ok()??.ok()? {
                    Message::Text(text) if text != HEARTBEAT => report(SocketEvent::Text(text.to_string()))?,
                    _ => {}
                }
            }
        }
    }
}
