//! `parlour serve`: the browser version, rooms for two, accounts and groups. See `docs/hosting.md` and
//! `docs/protocol.md`.

mod accounts;
mod actor;
mod client;
mod compare;
mod documents;
mod group;
mod groups;
mod health;
mod identity;
mod limits;
mod origin;
mod registry;
pub mod results;
mod room;
mod room_store;
mod routes;
mod secret;
mod site;
mod socket;
mod storage;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "gui", test))]
mod thread;
mod turns;

#[cfg(any(feature = "gui", test))]
pub use thread::ServerThread;

use crate::{play::Games, server_options::ServerOptions};
use axum::{Extension, Router};
use client::Address;
use documents::Documents;
use groups::Groups;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use identity::Identity;
use limits::Limits;
use registry::RoomRegistry;
use room_store::RoomStore;
use std::{
    io::{self, IsTerminal},
    net::IpAddr,
    path::PathBuf,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};
use tokio::{
    net::{self, TcpListener, TcpSocket, TcpStream},
    signal,
    sync::watch,
    time,
};

const BACKLOG: u32 = 4096;
const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// The longest that an HTTP connection may last. It is enough to fetch the site over a very slow line.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(600);
const STOP_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Config {
    pub games: Games,
    /// A file, or a MongoDB URL.
    pub database: PathBuf,
    pub web: Option<PathBuf>,
    pub options: ServerOptions,
}

struct Server {
    identity: Identity,
    rooms: Arc<RoomStore>,
    registry: Arc<RoomRegistry>,
    documents: Arc<Documents>,
    groups: Groups,
    limits: Limits,
    web: Option<PathBuf>,
    /// Becomes true when the server is to stop.
    stopping: watch::Sender<bool>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Serves until it is interrupted or terminated.
pub fn run(address: &str, config: Config) -> Result<(), String> {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    if io::stderr().is_terminal() {
        log.init()
    } else {
        log.json().flatten_event(true).with_ansi(false).init()
    }
    let runtime = tokio::runtime::Runtime::new().map_err(|cause| cause.to_string())?;
    let served = runtime.block_on(async {
        let interrupted = shutdown_signal().map_err(|cause| cause.to_string())?;
        let listener = listen(address).await.map_err(|cause| format!("cannot listen on {address}: {cause}"))?;
        Server::open(config).await?.serve(listener, interrupted).await;
        Ok(())
    });
    runtime.shutdown_timeout(Duration::from_secs(1));
    served
}

#[cfg(unix)]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn shutdown_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// The usual backlog of 128 drops some of the connections of a class that loads the site together.
async fn listen(address: &str) -> io::Result<TcpListener> {
    let mut failure = io::ErrorKind::AddrNotAvailable.into();
    for address in net::lookup_host(address).await? {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() };
        let listener = socket.and_then(|socket| {
            // On Windows this would let a second server take the same port.
            socket.set_reuseaddr(cfg!(unix))?;
            socket.bind(address)?;
            socket.listen(BACKLOG)
        });
        match listener {
            Ok(listener) => return Ok(listener),
            Err(cause) => failure = cause,
        }
    }
    Err(failure)
}

impl Server {
    async fn open(Config { games, database, web, options }: Config) -> Result<Arc<Self>, String> {
        let storage = storage::open(&database, storage::User::Server).await?;
        let rooms = Arc::new(RoomStore::new(games, storage.clone(), &options));
        rooms.sweep().await?;
        let registry = Arc::new(RoomRegistry::new(rooms.clone()));
        let subscriber = registry.clone();
        storage.watch(Box::new(move |change| subscriber.on_change(change))).await?;
        let documents = Arc::new(Documents::new(storage));
        let identity = Identity::load(&documents).await.or(Err("the database cannot keep the server's id"))?;
        let (groups, limits) = (Groups::new(games, documents.clone()), Limits::new(options));
        Ok(Arc::new(Self {
            identity,
            rooms,
            registry,
            documents,
            groups,
            limits,
            web,
            stopping: watch::Sender::new(false),
        }))
    }

    async fn serve(self: Arc<Self>, listener: TcpListener, interrupted: impl Future<Output = ()>) {
        let storage = self.rooms.storage.clone();
        let url = listener.local_addr().map(|address| format!("http://{address}/")).unwrap_or_default();
        tracing::info!(
            url,
            database = storage.name(),
            shared = storage.is_shared(),
            site = self.web.is_some(),
            "listening"
        );
        if self.limits.max_players() < self.limits.options.max_connections {
            let players = self.limits.max_players();
            tracing::warn!(players, "the limit on open files leaves room for only so many; raise it with ulimit -n");
        }
        tokio::select! {
            () = accept(listener, &self, routes::router(self.clone())) => {}
            () = self.sweep_periodically() => {}
            () = self.rooms.health.watch() => {}
            () = interrupted => {}
        }

        tracing::info!("stopping");
        self.stopping.send_replace(true);
        let drained = async {
            while !self.registry.is_empty() || self.limits.has_connections() {
                time::sleep(Duration::from_millis(10)).await;
            }
        };
        time::timeout(STOP_TIMEOUT, drained).await.ok();
        tokio::task::spawn_blocking(move || storage.close()).await.ok();
        tracing::info!("stopped");
    }

    /// Returns once the server is to stop.
    async fn stopped(&self) {
        self.stopping.subscribe().wait_for(|&is_stopping| is_stopping).await.ok();
    }

    async fn sweep_periodically(&self) {
        loop {
            time::sleep(SWEEP_INTERVAL).await;
            self.limits.prune();
            if let Err(cause) = self.rooms.sweep().await {
                storage::log_failure(&cause);
            }
        }
    }
}

/// Accepts connections. This replaces axum's own loop, which limits neither the number of connections nor the time that
/// a request's headers may take.
async fn accept(listener: TcpListener, server: &Arc<Server>, router: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let client = if server.limits.options.proxies == 0 { Some(Address::of(peer.ip())) } else { None };
                if let Some(permit) = server.limits.admit_http(client) {
                    let serving = serve_http(stream, peer.ip(), router.clone(), server.clone());
                    tokio::spawn(async move {
                        time::timeout(DOWNLOAD_TIMEOUT, serving).await.ok();
                        drop(permit);
                    });
                }
            }
            Err(cause) => {
                tracing::warn!(%cause, "a connection could not be accepted");
                time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

async fn serve_http(stream: TcpStream, peer: IpAddr, router: Router, server: Arc<Server>) {
    stream.set_nodelay(true).ok();
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(32 << 10);
    let service = TowerToHyperService::new(router.layer(Extension(peer)));
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        () = server.stopped() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}
