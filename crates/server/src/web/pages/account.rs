//! A player's options, SSH keys and password.

use axum::Form;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use luckstone_content::decode_text;
use maud::{Markup, html};

use super::entrance::password_field;
use super::{complaint, page, ssh_command};
use crate::accounts::{Denial, ssh_keys_in};
use crate::database::Account;
use crate::games::notes_on;
use crate::web::visit::Visit;

#[derive(serde::Deserialize)]
pub(in crate::web) struct Text {
    text: String,
}

#[derive(serde::Deserialize)]
pub(in crate::web) struct Passwords {
    old: String,
    new: String,
}

/// Notes on a change that was made, or why it was not.
type Change = Result<Vec<String>, Denial>;

pub(in crate::web) async fn show(visit: Visit) -> Markup {
    account_page(&visit, None)
}

/// A stranger becomes a guest, who can have options too.
pub(in crate::web) async fn set_options(mut visit: Visit, Form(Text { text }): Form<Text>) -> Result<Response, Denial> {
    let mut cookie = None;
    if visit.account.is_none() {
        let (guest, sign_in) = visit.work(Visit::new_guest).await?;
        (visit.account, cookie) = (Some(guest), Some(sign_in));
    }
    visit.account.iter_mut().for_each(|account| account.options = decode_text(text.clone().into()));
    let change = visit.work(|visit| {
        let Account { id, options, .. } = visit.player()?;
        visit.server.allow_change(*id)?;
        let notes = notes_on(options)?;
        visit.server.database.set_options(*id, options)?;
        visit.server.hall.put_away(*id);
        Ok(notes)
    });
    Ok((cookie, answer(&visit, change.await)).into_response())
}

pub(in crate::web) async fn set_keys(mut visit: Visit, Form(Text { text }): Form<Text>) -> Response {
    visit.account.iter_mut().for_each(|account| account.ssh_keys.clone_from(&text));
    let change = visit.work(move |visit| {
        let account = Some(visit.player()?).filter(|account| !account.is_guest()).ok_or(Denial::Stranger)?;
        visit.server.allow_change(account.id)?;
        let lines: Vec<_> = ssh_keys_in(&text)?.iter().map(ToString::to_string).collect();
        Ok(visit.server.database.set_ssh_keys(account.id, &lines.join("\n")).map(|()| Vec::new())?)
    });
    answer(&visit, change.await)
}

/// Every other browser is signed out, and every connection closed.
pub(in crate::web) async fn set_password(visit: Visit, Form(given): Form<Passwords>) -> Response {
    let change = async {
        let (server, account) = (&visit.server, visit.player()?);
        server.allow_change(account.id)?;
        let id = server.check_password(visit.address, &account.name, &given.old).await?.id;
        let hash = server.hash(&given.new).await?;
        let cookie = visit.work(move |visit| {
            visit.server.database.set_password_hash(id, &hash)?;
            visit.server.database.sign_out_everywhere(id)?;
            visit.server.hall.put_away(id);
            visit.sign_in(id)
        });
        cookie.await
    };
    match change.await {
        Ok(cookie) => (cookie, answer(&visit, Ok(Vec::new()))).into_response(),
        Err(denial) => answer(&visit, Err(denial)),
    }
}

/// What was typed is shown again even if it was refused.
fn answer(visit: &Visit, change: Change) -> Response {
    (change.as_ref().map_or_else(Denial::status, |_| StatusCode::OK), account_page(visit, Some(&change)))
        .into_response()
}

fn account_page(visit: &Visit, change: Option<&Change>) -> Markup {
    let account = visit.account.as_ref();
    let body = html! {
        @match change {
            Some(Ok(notes)) => div.good role="status" { p { "Saved." } ul { @for note in notes { li { (note) } } } },
            Some(Err(denial)) => (complaint(Some(denial))),
            None => {},
        }
        form.card method="post" action="/account/options" {
            h2 { label for="options" { "Options" } }
            p { "Paste your .nethackrc. It holds here and over SSH, but cannot ask for wizard mode or name files." }
            // A browser drops the first line end.
            textarea #options name="text" rows="14" spellcheck="false" placeholder="OPTIONS=time,showexp,!autopickup" {
                "\n" (account.map_or("", |account| &account.options))
            }
            button.primary { "Save options" }
        }
        @if let Some(account) = account.filter(|account| !account.is_guest()) {
            form.card method="post" action="/account/keys" {
                h2 { label for="keys" { "SSH keys" } }
                p { "One public key to a line. Then: " (ssh_command(visit, &account.name)) }
                textarea #keys name="text" rows="4" spellcheck="false" { (account.ssh_keys) }
                button.primary { "Save keys" }
            }
            form.card.narrow method="post" action="/account/password" {
                h2 { "Password" }
                (password_field("Current password", "old", "current-password"))
                (password_field("New password", "new", "new-password"))
                button.primary { "Change password" }
            }
            form.row method="post" action="/sign-out" {
                a.button href={ "/players/" (account.name) } { "Your games" }
                button { "Sign out" }
            }
        }
    };
    page(visit, account.map_or("Options", |account| &account.name), body)
}
