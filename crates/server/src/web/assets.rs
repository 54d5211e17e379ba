//! The files of `web/`, which are part of the program.

use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;

use crate::accounts::Denial;

macro_rules! embedded {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../../web/", $name)))),*] };
}

const FILES: &[(&str, &str)] = embedded![
    "colors.css",
    "connection.js",
    "controls.js",
    "game.css",
    "icon.svg",
    "main.js",
    "map.css",
    "map.js",
    "page.js",
    "panels.js",
    "prompts.js",
    "replay.js",
    "site.css"
];

pub(super) async fn asset(Path(name): Path<String>) -> Result<impl IntoResponse, Denial> {
    let (_, text) = FILES.iter().find(|(known, _)| *known == name).ok_or(Denial::Missing("file"))?;
    let kind = match name.rsplit('.').next() {
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    Ok(([(header::CONTENT_TYPE, kind)], *text))
}
