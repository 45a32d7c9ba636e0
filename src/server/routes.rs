//! The HTTP routes.

use super::{
    Server,
    accounts::{self, Caller},
    client::Client,
    limits, origin, site, socket,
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
use futures_util::StreamExt;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::json;
use std::{net::IpAddr, sync::Arc, time::Duration};
use tokio::time;

const MAX_ACCOUNT_CALL_BYTES: usize = 4 << 20;
const MAX_GROUP_CALL_BYTES: usize = 256 << 10;
/// How long a call's body may take to arrive.
const BODY_TIMEOUT: Duration = Duration::from_secs(120);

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
        .route(&format!("/{}", api::account::SIGN_IN_PATH), post(sign_in))
        .route(&format!("/{}", api::account::PATH), post(account))
        .route(&format!("/{}", api::group::PATH), post(group))
        .route(&format!("/{}", api::server::PATH), post(introduce))
        .route(&format!("/{}", api::server::PROOF_PATH), post(prove))
        .route_layer(middleware::from_fn_with_state(server.clone(), take_turn))
        .route("/healthz", get(health))
        .route("/api/results", get(results))
        .route("/api/play", get(play))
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
    } else if is_api && let Err(cause) = origin::check(request.headers(), &server.limits.options) {
        server.limits.log_refusal(cause);
        error(StatusCode::FORBIDDEN, cause)
    } else {
        next.run(request).await
    };
    for (name, value) in DEFAULT_HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn take_turn(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    request: Request,
    next: Next,
) -> Response {
    let turn = server.limits.turns.call(client.address).await;
    // In a task of its own, the call keeps its turn to its end even if the caller hangs up.
    let Ok((response, turn)) = tokio::spawn(async { (next.run(request).await, turn) }).await else {
        return Refusal::Unavailable.into_response();
    };
    if !response.status().is_success() {
        return response;
    }
    // The end of a stream is not asked for until the connection has taken what came before it.
    response.map(|body| Body::from_stream(body.into_data_stream().inspect(move |_| _ = &turn)))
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
            Self::WrongCode | Self::KeyTooNew | Self::NotMember | Self::NotMaker | Self::NeedsAccount => {
                StatusCode::FORBIDDEN
            }
            Self::NameTaken | Self::AccountFull | Self::GroupFull | Self::ServerFull => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::TooMany => StatusCode::TOO_MANY_REQUESTS,
            Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, Json(Failure { fault: self, error: self.to_string() })).into_response()
    }
}

async fn read_call<T: DeserializeOwned + Send + 'static>(
    server: &Server,
    client: Client,
    body: Body,
    max_bytes: usize,
) -> Result<T, Refusal> {
    let bytes = time::timeout(BODY_TIMEOUT, body::to_bytes(body, max_bytes)).await;
    let bytes = bytes.ok().and_then(Result::ok).ok_or(Refusal::TooLarge)?;
    let call = server.limits.turns.compute(client.address, move || serde_json::from_slice(&bytes).ok());
    call.await.flatten().ok_or(Refusal::Malformed)
}

fn log_if_full(server: &Server, refusal: &Refusal) {
    if *refusal == Refusal::ServerFull {
        server.limits.log_refusal("--max-accounts");
    }
}

fn bearer(headers: &HeaderMap) -> Option<&str> {
    headers.get(header::AUTHORIZATION)?.to_str().ok()?.strip_prefix("Bearer ")
}

async fn introduce(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Result<Json<api::server::Introduction>, Refusal> {
    let IgnoredAny = read_call(&server, client, body, limits::MAX_MESSAGE_BYTES).await?;
    Ok(Json(server.identity.introduce()))
}

async fn prove(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Result<Json<String>, Refusal> {
    Ok(Json(server.identity.prove(&read_call(&server, client, body, limits::MAX_MESSAGE_BYTES).await?)))
}

async fn sign_in(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    body: Body,
) -> Result<Json<api::account::SignedIn>, Refusal> {
    let request = read_call(&server, client, body, limits::MAX_MESSAGE_BYTES).await?;
    let signed_in = accounts::sign_in(&server.documents, &server.limits, client, request).await;
    signed_in.map(Json).inspect_err(|refusal| log_if_full(&server, refusal))
}

async fn account(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    body: Body,
) -> Result<Response, Refusal> {
    let token = bearer(&headers).ok_or(Refusal::SignedOut)?;
    // The token is checked before a stranger's body is taken in, and again since that may have taken a while.
    Caller::of(&server.documents, token).await?;
    let call = read_call(&server, client, body, MAX_ACCOUNT_CALL_BYTES).await?;
    let json = Caller::of(&server.documents, token).await?.execute(call, &server.limits, client).await?;
    Ok(([(header::CONTENT_TYPE, "application/json")], json).into_response())
}

async fn group(
    State(server): State<Arc<Server>>,
    Extension(client): Extension<Client>,
    headers: HeaderMap,
    body: Body,
) -> Result<Json<Option<api::group::Table>>, Refusal> {
    let call = read_call(&server, client, body, MAX_GROUP_CALL_BYTES).await?;
    let owner = match Caller::of(&server.documents, bearer(&headers).unwrap_or_default()).await {
        Err(Refusal::SignedOut) => None,
        caller => Some(caller?.into_owner()),
    };
    let table = server.groups.execute(&server.limits, client, owner, call).await;
    table.map(Json).inspect_err(|refusal| log_if_full(&server, refusal))
}
