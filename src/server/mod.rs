//! `parlour serve`: the browser version, and rooms for two. See `docs/hosting.md` and `docs/protocol.md`.

mod actor;
mod limits;
mod registry;
mod room;
mod room_store;
mod routes;
mod site;
mod socket;
mod storage;
#[cfg(test)]
mod tests;

use crate::play::Games;
use axum::{Extension, Router};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use limits::{Client, Limits};
use registry::RoomRegistry;
use room_store::RoomStore;
use std::{
    io::{self, IsTerminal},
    net::IpAddr,
    path::PathBuf,
    sync::Arc,
    time::Duration,
};
use tokio::{
    net::{TcpListener, TcpStream},
    signal,
    sync::watch,
    time,
};

const SWEEP_INTERVAL: Duration = Duration::from_secs(60);
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// The longest that an HTTP connection may last. It is enough to fetch the site over a very slow line.
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(600);
const STOP_TIMEOUT: Duration = Duration::from_secs(5);

pub struct Config {
    pub games: Games,
    pub listen: String,
    /// A file, or a MongoDB URL.
    pub database: PathBuf,
    pub web: Option<PathBuf>,
    pub proxies: usize,
    pub max_rooms: u64,
    pub max_connections: usize,
    pub away_seconds: u32,
}

struct Server {
    rooms: Arc<RoomStore>,
    registry: Arc<RoomRegistry>,
    limits: Limits,
    proxies: usize,
    /// Changes once, when the server is to stop.
    stopping: watch::Receiver<()>,
}

/// Serves until it is interrupted or terminated.
pub fn run(config: Config) -> Result<(), String> {
    let log = tracing_subscriber::fmt().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    if io::stderr().is_terminal() {
        log.init()
    } else {
        log.json().flatten_event(true).with_ansi(false).init()
    }
    let runtime = tokio::runtime::Runtime::new().map_err(|cause| cause.to_string())?;
    let served = runtime.block_on(async {
        let interrupted = shutdown_signal().map_err(|cause| cause.to_string())?;
        let listener = TcpListener::bind(&config.listen).await;
        serve(listener.map_err(|cause| format!("cannot listen on {}: {cause}", config.listen))?, config, interrupted)
            .await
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

pub async fn serve(listener: TcpListener, config: Config, interrupted: impl Future<Output = ()>) -> Result<(), String> {
    let storage = storage::open(&config.database).await?;
    let away_timeout = i64::from(config.away_seconds) * 1000;
    let rooms = Arc::new(RoomStore::new(config.games, storage, away_timeout, config.max_rooms));
    rooms.sweep().await?;
    let registry = Arc::new(RoomRegistry::new(rooms.clone()));
    let subscriber = registry.clone();
    rooms.storage.watch(Box::new(move |change| subscriber.on_change(change))).await?;

    let (stop, stopping) = watch::channel(());
    let limits = Limits::new(config.max_connections);
    let server = Arc::new(Server { rooms, registry, limits, proxies: config.proxies, stopping });
    let address = listener.local_addr().map_err(|cause| cause.to_string())?;
    tracing::info!(
        url = format!("http://{address}/"),
        database = server.rooms.storage.name(),
        shared = server.rooms.storage.is_shared(),
        site = config.web.is_some(),
        "listening"
    );
    tokio::select! {
        () = accept(listener, &server, routes::router(server.clone(), config.web)) => {}
        () = sweep_periodically(&server) => {}
        () = interrupted => {}
    }

    tracing::info!("stopping");
    stop.send_replace(());
    let drained = async {
        while !(server.registry.is_empty() && server.limits.http.is_empty() && server.limits.sockets.is_empty()) {
            time::sleep(Duration::from_millis(10)).await;
        }
    };
    time::timeout(STOP_TIMEOUT, drained).await.ok();
    tracing::info!("stopped");
    Ok(())
}

async fn sweep_periodically(server: &Server) {
    loop {
        time::sleep(SWEEP_INTERVAL).await;
        server.limits.prune();
        if let Err(cause) = server.rooms.sweep().await {
            room_store::log_failure(&cause);
        }
    }
}

/// Accepts connections. This replaces axum's own loop, which limits neither the number of connections nor the time that
/// a request's headers may take.
async fn accept(listener: TcpListener, server: &Server, router: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let client = (server.proxies == 0).then(|| Client::of(peer.ip(), &Default::default(), 0));
                if let Some(permit) = server.limits.http.try_acquire(client) {
                    let serving = serve_http(stream, peer.ip(), router.clone(), server.stopping.clone());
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

async fn serve_http(stream: TcpStream, peer: IpAddr, router: Router, mut stopping: watch::Receiver<()>) {
    stream.set_nodelay(true).ok();
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(32 << 10);
    let service = TowerToHyperService::new(router.layer(Extension(peer)));
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}
