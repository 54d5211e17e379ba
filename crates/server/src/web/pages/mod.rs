//! The pages. Templates escape all that they are given, so a player's text stays text.

pub(super) mod account;
pub(super) mod entrance;
pub(super) mod game;
pub(super) mod lists;
mod tables;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use super::visit::Visit;
use crate::accounts::Denial;
use crate::database::Account;
use crate::limits::Refusal;

type Page = Result<Markup, Denial>;

fn document(title: &str, account: Option<&Account>, main: Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Luckstone" }
                link rel="icon" href="/assets/icon.svg";
                @for sheet in ["site", "colors", "game", "map"] {
                    link rel="stylesheet" href={ "/assets/" (sheet) ".css" };
                }
            }
            body {
                header {
                    a.brand href="/" { img src="/assets/icon.svg" alt=""; span { "Luckstone" } }
                    nav aria-label="Site" {
                        a href="/play" { "Play" }
                        a href="/daily" { "Daily" }
                        a href="/watch" { "Watch" }
                        a href="/scores" { "Scores" }
                    }
                    nav.own aria-label="Account" {
                        @match account {
                            Some(account) if !account.is_guest() => a href="/account" { (account.name) },
                            _ => {
                                a.wide href="/account" { "Options" }
                                a href="/sign-in" { "Sign in" }
                                a.marked href="/sign-up" { "Sign up" }
                            },
                        }
                    }
                }
                (main)
            }
        }
    }
}

fn page(visit: &Visit, title: &str, body: Markup) -> Markup {
    document(title, visit.account.as_ref(), html! { main { h1 { (title) } (body) } })
}

fn ssh_command(visit: &Visit, name: &str) -> Markup {
    html! { code { "ssh -p " (visit.server.config.ssh.port()) " " (name) "@" (visit.host) } }
}

fn complaint(denial: Option<&Denial>) -> Markup {
    html! { @if let Some(denial) = denial { p.complaint role="alert" { (denial) } } }
}

impl Denial {
    fn status(&self) -> StatusCode {
        match self {
            Denial::Mistake(_) => StatusCode::BAD_REQUEST,
            Denial::Limit(Refusal::Origin) => StatusCode::FORBIDDEN,
            Denial::Limit(_) => StatusCode::TOO_MANY_REQUESTS,
            Denial::Missing(_) => StatusCode::NOT_FOUND,
            Denial::Stranger => StatusCode::UNAUTHORIZED,
            Denial::Failure => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }
}

impl IntoResponse for Denial {
    fn into_response(self) -> Response {
        (self.status(), document("Sorry", None, html! { main { h1 { "Sorry" } (complaint(Some(&self))) } }))
            .into_response()
    }
}
