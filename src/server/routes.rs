//! The HTTP routes.

use super::{
    Server,
    accounts::{self, Caller},
    limits::{self, Client},
    origin, site, socket,
};
use crate::{
    api::{self, Failure, Refusal},
    protocol::{Fault, Query},
};
use axum::{
    Extension, Json, Router,
    body::{self, Body},
    extract::{self, Request, State, WebSocketUpgrade, rejection::QueryRejection},
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use std::{net::IpAddr, sync::Arc};

const MAX_ACCOUNT_CALL_BYTES: usize = 4 << 20;
const MAX_GROUP_CALL_BYTES: usize = 256 << 10;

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
pub fn router(server: Arc<Server>) -> Router {
    let web = server.web.clone();
    Router::new()
        .route("/healthz", get(health))
        .route("/api/results", get(results))
        .route("/api/play", get(play))
        .route(&format!("/{}", api::account::SIGN_IN_PATH), post(sign_in))
        .route(&format!("/{}", api::account::PATH), post(account))
        .route(&format!("/{}", api::group::PATH), post(group))
        .fallback(move |request| site::serve(web, request))
        .layer(middleware::from_fn_with_state(server.clone(), limit_and_add_headers))
        .with_state(server)
}

fn error(status: StatusCode, cause: impl ToString) -> Response {
    let retry = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE)
        .then_some([(header::RETRY_AFTER, "1")]);
    (status, retry, Json(json!({ "error": cause.to_string() }))).into_response()
}

async fn limit_and_add_headers(
    State(server): State<Arc<Server>>,
    Extension(peer): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let client = Client::of(peer, request.headers(), server.limits.options.proxies);
    request.extensions_mut().insert(client);
    let is_api = request.uri().path().starts_with("/api/");
    let mut response = if !server.limits.allows_request(client) {
        error(StatusCode::TOO_MANY_REQUESTS, Fault::TooFast)
    } else if is_api && !origin::is_allowed(request.headers(), &server.limits.options) {
        server.limits.log_refusal("--origin");
        error(StatusCode::FORBIDDEN, "pages of that origin may not use this server")
    } else {
        next.run(request).await
    };
    for (name, value) in DEFAULT_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn health(State(server): State<Arc<Server>>) -> Response {
    if server.rooms.health.is_writable().await {
        Json(json!({ "status": "ok" })).into_response()
    } else {
        error(StatusCode::SERVICE_UNAVAILABLE, Fault::Unavailable)
    }
}

async fn results(State(server): State<Arc<Server>>, query: Result<extract::Query<Query>, QueryRejection>) -> Response {
    let query = match query {
        Ok(extract::Query(query)) => query,
        Err(rejection) => return error(StatusCode::BAD_REQUEST, rejection.body_text()),
    };
    if let Err(cause) = server.rooms.validate_query(&query) {
        return error(StatusCode::BAD_REQUEST, cause);
    }
    match server.rooms.results(query).await {
        Ok(page) => Json(page).into_response(),
        Err(Fault::Private) => error(StatusCode::FORBIDDEN, Fault::Private),
        Err(fault) => error(StatusCode::SERVICE_UNAVAILABLE, fault),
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

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Malformed | Self::BadRecord => StatusCode::BAD_REQUEST,
            Self::SignedOut | Self::WrongKey => StatusCode::UNAUTHORIZED,
            Self::WrongCode | Self::NotMember | Self::NotMaker => StatusCode::FORBIDDEN,
            Self::NameTaken | Self::AccountFull | Self::GroupFull | Self::ServerFull => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooMany => StatusCode::TOO_MANY_REQUESTS,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(Failure { fault: self, error: self.to_string() })).into_response()
    }
}

async fn read_call<T: DeserializeOwned>(body: Body, max_bytes: usize) -> Result<T, Refusal> {
    let bytes = body::to_bytes(body, max_bytes).await.or(Err(Refusal::TooLarge))?;
    serde_json::from_slice(&bytes).or(Err(Refusal::Malformed))
}

fn log_if_full(server: &Server, refusal: &Refusal) {
    if *refusal == Refusal::ServerFull {
        server.limits.log_refusal("--max-accounts");
    }
}

async fn sign_in(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Result<Json<api::account::SignedIn>, Refusal> {
    let request = read_call(body, limits::MAX_MESSAGE_BYTES).await?;
    let signed_in = accounts::sign_in(&server.documents, &server.limits, client, request).await;
    signed_in.map(Json).inspect_err(|refusal| log_if_full(&server, refusal))
}

async fn account(State(server): State<Arc<Server>>, headers: HeaderMap, body: Body) -> Result<Json<Value>, Refusal> {
    let bearer = headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.strip_prefix("Bearer "));
    let token = bearer.ok_or(Refusal::SignedOut)?;
    // The token is checked before a stranger's body is taken in, and again since that may have taken a while.
    Caller::of(&server.documents, token).await?;
    let call = read_call(body, MAX_ACCOUNT_CALL_BYTES).await?;
    Caller::of(&server.documents, token).await?.execute(call).await.map(Json)
}

async fn group(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Result<Json<Option<api::group::Table>>, Refusal> {
    let call = read_call(body, MAX_GROUP_CALL_BYTES).await?;
    let table = server.groups.execute(&server.limits, client, call).await;
    table.map(Json).inspect_err(|refusal| log_if_full(&server, refusal))
}
