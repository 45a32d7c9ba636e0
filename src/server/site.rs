//! Serves the static files of the browser version.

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
    let folder = match folder {
        Some(folder) if !is_hidden => folder,
        _ => return (StatusCode::NOT_FOUND, if path == "/" { NO_SITE } else { "" }).into_response(),
    };
    let Ok(mut response) = ServeDir::new(&folder).precompressed_br().precompressed_gzip().try_call(request).await
    else {
        return StatusCode::NOT_FOUND.into_response();
    };
    // A release's folder is named after its content, so its files never change.
    let is_immutable = path.starts_with("/release-") && response.status().as_u16() < 400;
    let cache_control = if is_immutable { "public, max-age=31536000, immutable" } else { "no-cache" };
    // The page is read for each request, so that the site can be replaced while the server runs.
    let page = match path.as_str() {
        "/" | "/index.html" => tokio::fs::read_to_string(folder.join("index.html")).await.unwrap_or_default(),
        _ => String::new(),
    };
    let headers = response.headers_mut();
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(cache_control));
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    // The first would be offered as a download, and the second read in a legacy encoding.
    if ["/LICENSE", "/THIRD-PARTY.txt"].contains(&path.as_str()) {
        headers.insert(header::CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    }
    if let Ok(policy) = content_security_policy(&page).parse() {
        headers.insert(header::CONTENT_SECURITY_POLICY, policy);
    }
    response.map(Body::new)
}

/// A policy that allows the site's own files and the inline scripts of `page`.
fn content_security_policy(page: &str) -> String {
    let scripts = page.split("<script>").skip(1).filter_map(|rest| Some(rest.split_once("</script>")?.0));
    let hashes: String = scripts.map(|code| format!(" 'sha256-{}'", STANDARD.encode(Sha256::digest(code)))).collect();
    format!(
        "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'{hashes}; style-src 'self' 'unsafe-inline'; \
         img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
}
