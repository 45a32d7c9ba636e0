//! The HTTP routes.

use super::{
    Server,
    limits::{self, Client},
    site, socket,
};
use crate::protocol::{Fault, Query};
use axum::{
    Extension, Json, Router,
    extract::{self, Request, State, WebSocketUpgrade, rejection::QueryRejection},
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use serde_json::json;
use std::{net::IpAddr, path::PathBuf, sync::Arc};

/// Added to every response that does not set them itself.
const DEFAULT_HEADERS: [(&str, &str); 7] = [
    ("cache-control", "no-store"),
    ("content-security-policy", "default-src 'none'; frame-ancestors 'none'"),
    ("cross-origin-opener-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

/// Builds the router. Each request must carry its peer's `IpAddr` as an extension.
pub fn router(server: Arc<Server>, web: Option<PathBuf>) -> Router {
    Router::new()
        .route("/healthz", get(health))
        .route("/api/results", get(results))
        .route("/api/play", get(play))
        .fallback(move |request| site::serve(web, request))
        .layer(middleware::from_fn_with_state(server.clone(), limit_and_add_headers))
        .with_state(server)
}

fn error(status: StatusCode, cause: impl ToString) -> Response {
    let retry = (status != StatusCode::BAD_REQUEST).then_some([(header::RETRY_AFTER, "1")]);
    (status, retry, Json(json!({ "error": cause.to_string() }))).into_response()
}

async fn limit_and_add_headers(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = Client::of(peer, request.headers(), server.proxies);
    request.extensions_mut().insert(client);
    let mut response = match server.limits.requests.check_key(&client) {
        Ok(()) => next.run(request).await,
        Err(_) => error(StatusCode::TOO_MANY_REQUESTS, Fault::TooFast),
    };
    for (name, value) in DEFAULT_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn health(State(server): State<Arc<Server>>) -> Response {
    match server.rooms.storage.results(None, None, 1).await {
        Ok(_) => Json(json!({ "status": "ok" })).into_response(),
        Err(_) => error(StatusCode::SERVICE_UNAVAILABLE, Fault::Unavailable),
    }
}

async fn results(State(server): State<Arc<Server>>, query: Result<extract::Query<Query>, QueryRejection>) -> Response {
    match query
        .map_err(|cause| cause.body_text())
        .and_then(|query| server.rooms.validate_query(&query).map(|()| query.0))
    {
        Err(cause) => error(StatusCode::BAD_REQUEST, cause),
        Ok(query) => match server.rooms.results(query).await {
            Ok(page) => Json(page).into_response(),
            Err(fault) => error(StatusCode::SERVICE_UNAVAILABLE, fault),
        },
    }
}

async fn play(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    upgrade: WebSocketUpgrade,
) -> Response {
    // The default buffers would take a quarter of a megabyte for each player.
    upgrade
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_frame_size(limits::MAX_MESSAGE_BYTES)
        .max_message_size(limits::MAX_MESSAGE_BYTES)
        .on_upgrade(move |socket| socket::serve(server, client, socket))
}
