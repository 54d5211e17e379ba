//! Coming in as a guest, signing up, in and out.

use axum::Form;
use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};

use super::{complaint, page};
use crate::accounts::{Denial, NAME_LENGTH, PASSWORD_LENGTH};
use crate::database::Account;
use crate::web::visit::{SetCookie, Visit};

#[derive(Default, serde::Deserialize)]
pub(in crate::web) struct Credentials {
    name: String,
    password: String,
}

/// The game's page asks this first. One who is signed in stays so, for longer.
pub(in crate::web) async fn guest(visit: Visit) -> Result<SetCookie, Denial> {
    visit.work(Visit::admit_guest).await
}

impl Visit {
    pub(super) fn admit_guest(&self) -> Result<SetCookie, Denial> {
        if let (Some(_), Some(token)) = (&self.account, &self.token) {
            self.server.database.renew_sign_in(token)?;
            return Ok(self.cookie(token));
        }
        Ok(self.new_guest()?.1)
    }

    pub(super) fn new_guest(&self) -> Result<(Account, SetCookie), Denial> {
        self.server.allow_new_account(self.address)?;
        let id = self.server.database.add_guest()?;
        Ok((self.server.database.account(id)?, self.sign_in(id)?))
    }

    fn guest(&self) -> Option<i64> {
        self.account.as_ref().filter(|account| account.is_guest()).map(|account| account.id)
    }
}

pub(in crate::web) async fn sign_up_form(visit: Visit) -> Markup {
    sign_up_page(&visit, "", None)
}

pub(in crate::web) async fn sign_up(visit: Visit, Form(given): Form<Credentials>) -> Result<Response, Denial> {
    match visit.server.sign_up(visit.address, visit.guest(), &given.name, &given.password).await {
        Ok(account) => {
            let cookie = visit.work(move |visit| {
                visit.server.database.sign_out_everywhere(account)?;
                visit.sign_in(account)
            });
            Ok((cookie.await?, Redirect::to("/play")).into_response())
        }
        Err(denial) => Ok((denial.status(), sign_up_page(&visit, &given.name, Some(&denial))).into_response()),
    }
}

pub(in crate::web) async fn sign_in_form(visit: Visit) -> Markup {
    sign_in_page(&visit, "", None)
}

pub(in crate::web) async fn sign_in(visit: Visit, Form(given): Form<Credentials>) -> Result<Response, Denial> {
    Ok(match visit.server.check_password(visit.address, &given.name, &given.password).await {
        Ok(account) => (visit.work(move |visit| visit.sign_in(account.id)).await?, Redirect::to("/")).into_response(),
        Err(denial) => (denial.status(), sign_in_page(&visit, &given.name, Some(&denial))).into_response(),
    })
}

pub(in crate::web) async fn sign_out(visit: Visit) -> Result<(SetCookie, Redirect), Denial> {
    visit.work(|visit| Ok(visit.token.iter().try_for_each(|token| visit.server.database.sign_out(token))?)).await?;
    visit.account.iter().for_each(|account| visit.server.hall.put_away(account.id));
    Ok((visit.cookie(""), Redirect::to("/")))
}

fn sign_up_page(visit: &Visit, name: &str, denial: Option<&Denial>) -> Markup {
    let body = html! {
        p {
            @if visit.guest().is_some() { "Your game, scores and options come with you. " }
            "An account works in any browser and over SSH. No address is asked for, so keep the password safe."
        }
        (complaint(denial))
        (form("/sign-up", "Sign up", name, "new-password"))
    };
    page(visit, "Sign up", body)
}

fn sign_in_page(visit: &Visit, name: &str, denial: Option<&Denial>) -> Markup {
    let body = html! {
        @if visit.guest().is_some() {
            p { "Signing in leaves your guest game behind for good. To keep it, " a href="/sign-up" { "sign up" } "." }
        }
        (complaint(denial))
        (form("/sign-in", "Sign in", name, "current-password"))
    };
    page(visit, "Sign in", body)
}

fn form(action: &str, button: &str, name: &str, kind_of_password: &str) -> Markup {
    html! {
        form.card.narrow method="post" action=(action) {
            label {
                "Name"
                input name="name" value=(name) required maxlength=(NAME_LENGTH.end()) autocomplete="username"
                    autocapitalize="off" autofocus;
            }
            (password_field("Password", "password", kind_of_password))
            button.primary { (button) }
        }
    }
}

pub(super) fn password_field(label: &str, name: &str, kind: &str) -> Markup {
    html! {
        label {
            (label)
            input type="password" name=(name) required minlength=(PASSWORD_LENGTH.start()) autocomplete=(kind);
        }
    }
}
