//! The browser version's files.

use axum::{
    body::Body,
    extract::Request,
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use base64::{Engine, engine::general_purpose::STANDARD};
use sha2::{Digest, Sha256};
use std::path::PathBuf;
use tower_http::services::ServeDir;

const NO_SITE: &str = "This Parlour server hosts online games, but not the browser version.\n\
                       To add it, run `scripts/web build` and start the server with `--web web/dist`.\n";

pub async fn serve(folder: Option<PathBuf>, request: Request) -> Response {
    let path = request.uri().path().to_owned();
    let is_hidden = path.contains("/.") || path.to_ascii_lowercase().contains("%2e");
    let Some(folder) = folder.filter(|_| !is_hidden) else {
        return (StatusCode::NOT_FOUND, if path == "/" { NO_SITE } else { "" }).into_response();
    };
    let Ok(mut response) = ServeDir::new(&folder).precompressed_br().precompressed_gzip().try_call(request).await
    else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // A release's folder is named after its content.
    let is_lasting = path.starts_with("/release-") && response.status().as_u16() < 400;
    let lifetime = if is_lasting { "public, max-age=31536000, immutable" } else { "no-cache" };
    // It is read each time, so that the site can be replaced under a running server.
    let page = match path.as_str() {
        "/" | "/index.html" => tokio::fs::read_to_string(folder.join("index.html")).await.unwrap_or_default(),
        _ => String::new(),
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(lifetime));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    headers.extend(policy(&page).parse().map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    response.map(Body::new)
}

/// Allows the site's own files, and the scripts that stand in `page`.
fn policy(page: &str) -> String {
    let scripts = page.split("<script>").skip(1).filter_map(|rest| Some(rest.split_once("</script>")?.0));
    let hashes: String = scripts.map(|code| format!(" 'sha256-{}'", STANDARD.encode(Sha256::digest(code)))).collect();
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'self' 'unsafe-inline'; \
         img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
}
