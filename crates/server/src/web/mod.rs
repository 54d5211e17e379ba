//! The web site: its routes, and the limits on one connection.

mod assets;
mod messages;
mod pages;
mod sockets;
mod visit;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use axum::body::Body;
use axum::extract::{DefaultBodyLimit, Path, Request, State};
use axum::http::{HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tower_http::services::ServeFile;
use tower_layer::Layer;

use crate::accounts::Denial;
use crate::games::{LIVE_LOG, MAX_OPTIONS_BYTES};
use crate::limits::{Pass, Refusal};
use crate::{Error, Server, aside};
use pages::{account, entrance, game, lists};

/// A form spells each byte in up to three.
const MAX_BODY_BYTES: usize = 3 * MAX_OPTIONS_BYTES + 1024;
const MAX_HEAD_BYTES: usize = 16 << 10;
const TIME_FOR_A_REQUEST: Duration = Duration::from_secs(20);
const TIME_FOR_A_REFUSAL: Duration = Duration::from_secs(1);
/// A WebSocket outlives it.
const LONGEST_CONNECTION: Duration = Duration::from_secs(600);
const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(crate) fn site(server: &Arc<Server>) -> Router {
    Router::new()
        .route("/", get(lists::home))
        .route("/play", get(game::own))
        .route("/daily", get(game::daily))
        .route("/watch", get(lists::live))
        .route("/watch/{name}/{kind}", get(game::watched))
        .route("/scores", get(lists::scores))
        .route("/players/{name}", get(lists::player))
        .route("/games/{id}", get(lists::finished))
        .route("/games/{id}/dumplog", get(lists::dumplog))
        .route("/games/{id}/replay", get(game::replayed))
        .route("/guest", post(entrance::guest))
        .route("/sign-up", get(entrance::sign_up_form).post(entrance::sign_up))
        .route("/sign-in", get(entrance::sign_in_form).post(entrance::sign_in))
        .route("/sign-out", post(entrance::sign_out))
        .route("/account", get(account::show))
        .route("/account/options", post(account::set_options))
        .route("/account/keys", post(account::set_keys))
        .route("/account/password", post(account::set_password))
        .route("/socket/play/{kind}", get(sockets::play))
        .route("/socket/watch/{name}/{kind}", get(sockets::watch))
        .route("/socket/replay/{id}", get(sockets::replay))
        .route("/xlogfile", get(xlogfile))
        .route("/xlogfile/{packs}", get(xlogfile))
        .route("/livelog", get(live_log))
        .route("/health", get(health))
        .route("/metrics", get(metrics))
        .route("/assets/{name}", get(assets::asset))
        .fallback(async || Denial::Missing("page"))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(guard))
        .with_state(server.clone())
}

pub(crate) async fn attend(site: Router, mut stream: TcpStream, peer: SocketAddr, pass: Result<Pass, Refusal>) {
    if let Err(refusal) = &pass {
        let refuse = async {
            // Closing with the request unread would reset the connection, and lose the answer.
            _ = stream.read(&mut [0; 4096]).await?;
            let head = "HTTP/1.1 503 Service Unavailable\r\ncontent-type: text/plain\r\nconnection: close";
            stream.write_all(format!("{head}\r\n\r\n{refusal}\n").as_bytes()).await
        };
        _ = timeout(TIME_FOR_A_REFUSAL, refuse).await;
        return;
    }
    let service = TowerToHyperService::new(Extension(peer).layer(site));
    let mut builder = hyper::server::conn::http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(TIME_FOR_A_REQUEST).max_buf_size(MAX_HEAD_BYTES);
    _ = timeout(LONGEST_CONNECTION, builder.serve_connection(TokioIo::new(stream), service).with_upgrades()).await;
}

/// The scheme and the host of an operator's address for the site, as a browser would give them.
pub(crate) fn origin_in(url: &str) -> Result<String, Error> {
    let parsed = url.trim().to_lowercase().parse::<Uri>().ok().filter(|uri| uri.path() == "/" && uri.query().is_none());
    let origin = parsed.and_then(|uri| {
        let usual_port = [("http", ":80"), ("https", ":443")].into_iter().find(|it| Some(it.0) == uri.scheme_str())?;
        Some(format!("{}://{}", usual_port.0, uri.authority()?.as_str().trim_end_matches(usual_port.1)))
    });
    origin.ok_or_else(|| Error::Unusable(format!("{url:?} is not a site's address, such as https://example.org")))
}

async fn guard(request: Request, next: Next) -> Response {
    let late = |_| (StatusCode::REQUEST_TIMEOUT, "The request took too long.\n").into_response();
    let mut response = timeout(TIME_FOR_A_REQUEST, next.run(request)).await.unwrap_or_else(late);
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "private, no-cache"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn xlogfile(State(server): State<Arc<Server>>, packs: Option<Path<String>>, request: Request) -> Response {
    text_file(server.playground.xlogfile(packs.as_deref().map_or("", String::as_str)), request).await
}

async fn live_log(State(server): State<Arc<Server>>, request: Request) -> Response {
    text_file(server.config.folder.join(LIVE_LOG), request).await
}

/// Scoreboards ask for just the range that is new to them.
async fn text_file(path: PathBuf, request: Request) -> Response {
    let Ok(mut response) = ServeFile::new(path).try_call(request).await else {
        return Denial::Missing("log").into_response();
    };
    response.headers_mut().insert(header::CONTENT_TYPE, HeaderValue::from_static("text/plain; charset=utf-8"));
    response.map(Body::new)
}

async fn health(State(server): State<Arc<Server>>) -> Result<&'static str, Denial> {
    Ok(aside(move || server.database.check()).await.map(|()| "ok\n")?)
}

async fn metrics(State(server): State<Arc<Server>>) -> impl IntoResponse {
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], server.figures())
}
