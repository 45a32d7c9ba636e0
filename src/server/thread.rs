//! A server inside another program: the app that hosts for its own network, or a test.

use super::{Config, Server, listen};
use std::{net::SocketAddr, thread::JoinHandle};
use tokio::{runtime, sync::oneshot};

/// Dropping it stops the server, and waits until its database is closed.
pub struct ServerThread {
    pub address: SocketAddr,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl ServerThread {
    /// Listens on the first of the addresses that is free.
    pub fn start(addresses: &[&str], config: Config) -> Result<Self, String> {
        let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(|cause| cause.to_string())?;
        let listener = addresses.iter().find_map(|address| runtime.block_on(listen(address)).ok());
        let listener = listener.ok_or_else(|| format!("cannot listen on {}", addresses.join(", ")))?;
        let address = listener.local_addr().map_err(|cause| cause.to_string())?;
        let server = runtime.block_on(Server::open(config))?;
        let (stop, stopped) = oneshot::channel();
        let interrupted = async {
            stopped.await.ok();
        };
        let thread = std::thread::spawn(move || runtime.block_on(server.serve(listener, interrupted)));
        Ok(Self { address, running: Some((stop, thread)) })
    }
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            stop.send(()).ok();
            thread.join().ok();
        }
    }
}
