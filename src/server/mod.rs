//! `parlour serve`: the browser version, and rooms for two. See `docs/hosting.md` and `docs/protocol.md`.

mod hall;
mod keeper;
mod limits;
mod room;
mod routes;
mod site;
mod socket;
mod storage;
#[cfg(test)]
mod tests;

use axum::{Extension, Router};
use hall::Hall;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use limits::{Client, Limits};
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

const SWEEP_EVERY: Duration = Duration::from_secs(60);
const HEADER_PATIENCE: Duration = Duration::from_secs(10);
/// Enough to fetch the site over a very slow line.
const LONGEST_DOWNLOAD: Duration = Duration::from_secs(600);
const STOP_PATIENCE: Duration = Duration::from_secs(5);

pub struct Config {
    pub listen: String,
    /// A file, or a MongoDB URL.
    pub database: PathBuf,
    pub web: Option<PathBuf>,
    pub proxies: usize,
    pub most_rooms: u64,
    pub most_connections: usize,
    pub away_seconds: u32,
}

struct Server {
    hall: Arc<Hall>,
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
        let interrupted = interruption().map_err(|cause| cause.to_string())?;
        let listener = TcpListener::bind(&config.listen).await;
        serve(listener.map_err(|cause| format!("cannot listen on {}: {cause}", config.listen))?, config, interrupted)
            .await
    });
    runtime.shutdown_timeout(Duration::from_secs(1));
    served
}

#[cfg(unix)]
fn interruption() -> io::Result<impl Future<Output = ()>> {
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
fn interruption() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}

pub async fn serve(listener: TcpListener, config: Config, interrupted: impl Future<Output = ()>) -> Result<(), String> {
    let storage = storage::open(&config.database).await?;
    let hall = Arc::new(Hall::new(storage, i64::from(config.away_seconds) * 1000, config.most_rooms));
    hall.sweep().await?;
    let hearer = hall.clone();
    hall.storage.watch(Box::new(move |change| hearer.hear(change))).await?;

    let (stop, stopping) = watch::channel(());
    let server =
        Arc::new(Server { hall, limits: Limits::new(config.most_connections), proxies: config.proxies, stopping });
    let address = listener.local_addr().map_err(|cause| cause.to_string())?;
    let (shared, site) = (server.hall.storage.is_shared(), config.web.is_some());
    tracing::info!(
        url = format!("http://{address}/"),
        database = server.hall.storage.name(),
        shared,
        site,
        "listening"
    );
    tokio::select! {
        () = accept(listener, &server, routes::router(server.clone(), config.web)) => {}
        () = keep_house(&server) => {}
        () = interrupted => {}
    }

    tracing::info!("stopping");
    stop.send_replace(());
    let emptied = async {
        while !(server.hall.is_empty() && server.limits.pages.is_empty() && server.limits.sockets.is_empty()) {
            time::sleep(Duration::from_millis(10)).await;
        }
    };
    time::timeout(STOP_PATIENCE, emptied).await.ok();
    tracing::info!("stopped");
    Ok(())
}

async fn keep_house(server: &Server) {
    loop {
        time::sleep(SWEEP_EVERY).await;
        server.limits.tidy();
        server.hall.sweep().await.map_err(hall::unavailable).ok();
    }
}

/// axum's own loop has no limit on connections, and no time limit on a request's headers.
async fn accept(listener: TcpListener, server: &Server, router: Router) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                let client = (server.proxies == 0).then(|| Client::of(peer.ip(), &Default::default(), 0));
                if let Some(place) = server.limits.pages.take(client) {
                    let conversation = speak_http(stream, peer.ip(), router.clone(), server.stopping.clone());
                    tokio::spawn(async move { (time::timeout(LONGEST_DOWNLOAD, conversation).await, drop(place)) });
                }
            }
            Err(cause) => {
                tracing::warn!(%cause, "a connection could not be accepted");
                time::sleep(Duration::from_millis(200)).await;
            }
        }
    }
}

async fn speak_http(stream: TcpStream, peer: IpAddr, router: Router, mut stopping: watch::Receiver<()>) {
    stream.set_nodelay(true).ok();
    let mut http = hyper::server::conn::http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_PATIENCE).max_buf_size(32 << 10);
    let service = TowerToHyperService::new(router.layer(Extension(peer)));
    let mut connection = std::pin::pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    tokio::select! {
        _ = connection.as_mut() => return,
        _ = stopping.changed() => connection.as_mut().graceful_shutdown(),
    }
    connection.await.ok();
}
