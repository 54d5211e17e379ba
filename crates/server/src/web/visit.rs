//! Who a request is from, and the cookie that says so.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, Method, header};
use cookie::{Cookie, SameSite};

use crate::accounts::Denial;
use crate::database::{Account, SIGN_IN_LASTS};
use crate::limits::Refusal;
use crate::{Server, aside};

pub(super) type SetCookie = [(HeaderName, String); 1];

#[derive(Clone)]
pub(super) struct Visit {
    pub(super) server: Arc<Server>,
    pub(super) address: IpAddr,
    /// As the visitor wrote it, without the port.
    pub(super) host: String,
    pub(super) account: Option<Account>,
    pub(super) token: Option<String>,
}

impl FromRequestParts<Arc<Server>> for Visit {
    type Rejection = Denial;

    /// Anything that may act for the visitor is refused if another site's page has sent it.
    async fn from_request_parts(parts: &mut Parts, server: &Arc<Server>) -> Result<Self, Denial> {
        let text = |name: &'static str| parts.headers.get_all(name).iter().map(|it| it.to_str().unwrap_or_default());
        let (public_url, host) = (server.config.public_url.as_ref(), text("host").next().unwrap_or_default());
        if parts.method != Method::GET || parts.headers.contains_key(header::UPGRADE) {
            let own = public_url.cloned().unwrap_or_else(|| format!("http://{host}"));
            server.unless(text("origin").all(|origin| origin.eq_ignore_ascii_case(&own)), Refusal::Origin)?;
        }
        let peer = parts.extensions.get::<SocketAddr>().ok_or(Denial::Failure)?.ip().to_canonical();
        // Only the last entry is the proxy's own word.
        let forwarded =
            text("x-forwarded-for").next_back().and_then(|list| list.rsplit(',').next()?.trim().parse().ok());
        let address = forwarded.filter(|_| public_url.is_some() && peer.is_loopback()).unwrap_or(peer);
        let token = text("cookie").find_map(|cookies| token_in(cookies, server));
        let host = public_url.map_or(host, String::as_str).parse::<axum::http::Uri>().unwrap_or_default();
        let host = host.host().unwrap_or("HOST").to_owned();
        let visit = Self { server: server.clone(), address, host, account: None, token };
        let account = match visit.token.clone() {
            Some(token) => visit.work(move |visit| Ok(visit.server.database.account_signed_in(&token)?)).await?,
            None => None,
        };
        Ok(Self { account, ..visit })
    }
}

impl Visit {
    /// For whatever waits for the disk.
    pub(super) async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Visit) -> Result<T, Denial> + Send + 'static,
    ) -> Result<T, Denial> {
        let visit = self.clone();
        aside(move || work(&visit)).await
    }

    pub(super) fn player(&self) -> Result<&Account, Denial> {
        self.account.as_ref().ok_or(Denial::Stranger)
    }

    pub(super) fn sign_in(&self, account: i64) -> Result<SetCookie, Denial> {
        Ok(self.cookie(&self.server.database.sign_in(account)?))
    }

    /// An empty token removes it.
    pub(super) fn cookie(&self, token: &str) -> SetCookie {
        let lasts = cookie::time::Duration::seconds(if token.is_empty() { 0 } else { SIGN_IN_LASTS });
        let cookie = Cookie::build((cookie_name(&self.server), token)).path("/").max_age(lasts);
        [(
            header::SET_COOKIE,
            cookie.http_only(true).same_site(SameSite::Lax).secure(is_secure(&self.server)).to_string(),
        )]
    }
}

fn token_in(cookies: &str, server: &Server) -> Option<String> {
    let own = Cookie::split_parse(cookies).flatten().find(|cookie| cookie.name() == cookie_name(server))?;
    Some(own.value().to_owned())
}

fn is_secure(server: &Server) -> bool {
    server.config.public_url.as_ref().is_some_and(|url| url.starts_with("https:"))
}

/// With that prefix, a browser takes it only from this very host.
fn cookie_name(server: &Server) -> &'static str {
    if is_secure(server) { "__Host-luckstone" } else { "luckstone" }
}
