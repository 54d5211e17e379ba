//! The front page, live games, leaderboards, players and finished games.

use axum::extract::{Path, Query};
use maud::{Markup, html};
use russh::keys::HashAlg;

use super::tables::{self, date, edition_name};
use super::{Page, document, page, ssh_command};
use crate::Error;
use crate::accounts::Denial;
use crate::database::{Board, Listed, today};
use crate::web::visit::Visit;

const ON_THE_FRONT_PAGE: usize = 5;

pub(in crate::web) async fn home(visit: Visit) -> Page {
    visit.work(front_page).await
}

fn front_page(visit: &Visit) -> Page {
    let server = &visit.server;
    let first =
        |board| server.database.scores(board).map(|games| Vec::from_iter(games.into_iter().take(ON_THE_FRONT_PAGE)));
    let (day, live) = (today(), server.hall.briefs());
    let main = html! {
        main {
            section.banner {
                div {
                    h1 { "The Amulet of Yendor is down there." }
                    p { "NetHack 3.6.7 and its variants. Every key is saved, so leave whenever you like." }
                    p.row { a.button.primary href="/play" { "Play now" } a.button href="/daily" { "Today's dungeon" } }
                    p.quiet { "No account is needed. With one: " (ssh_command(visit, "NAME")) }
                }
                (vignette())
            }
            h2 { a href="/watch" { "Playing now" } }
            (tables::live(&live[..live.len().min(ON_THE_FRONT_PAGE)]))
            h2 { a href="/scores" { "Best games" } }
            (tables::ranked(&first(Board::Best { packs: "" })?))
            h2 { a href={ "/scores?day=" (day) } { "Today's dungeon" } }
            (tables::ranked(&first(Board::Day(&day))?))
            h2 { "Lately ended" }
            (tables::by_time(&first(Board::Latest)?))
            footer.quiet {
                p { "For scoreboards: " a href="/xlogfile" { "xlogfile" } " and " a href="/livelog" { "livelog" } "." }
                p { "SSH host key: " code { (server.host_key.fingerprint(HashAlg::Sha256)) } }
            }
        }
    };
    Ok(document("NetHack", visit.account.as_ref(), main))
}

fn vignette() -> Markup {
    html! {
        pre.vignette aria-hidden="true" {
            "┌───────────┐\n│··" b.yellow { "$" } "······" b.red { "D" } "·│\n│·" b.white { "f@" } "········" b.brown { "+" } "\n│·····"
            b.lightgreen { "*" } "··" b.white { ">" } "··│\n└───────────┘"
        }
    }
}

pub(in crate::web) async fn live(visit: Visit) -> Markup {
    page(&visit, "Playing now", tables::live(&visit.server.hall.briefs()))
}

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub(in crate::web) struct Filter {
    pack: String,
    role: String,
    day: String,
}

pub(in crate::web) async fn scores(visit: Visit, Query(filter): Query<Filter>) -> Page {
    visit.work(move |visit| scores_page(visit, &filter)).await
}

fn scores_page(visit: &Visit, Filter { pack, role, day }: &Filter) -> Page {
    let (database, packs) = (&visit.server.database, if pack == edition_name("") { "" } else { pack });
    let board = match () {
        () if !day.is_empty() => Board::Day(day),
        () if !role.is_empty() => Board::BestOfRole { packs, role },
        () => Board::Best { packs },
    };
    let (mut editions, mut roles): (Vec<_>, Vec<_>) = database.boards()?.into_iter().unzip();
    editions.push(String::new());
    for list in [&mut editions, &mut roles] {
        list.sort();
        list.dedup();
    }
    let body = html! {
        div.row.filters {
            form.row action="/scores" {
                label {
                    "Game"
                    select name="pack" { @for it in &editions { option selected[it == packs] { (edition_name(it)) } } }
                }
                label {
                    "Role"
                    select name="role" {
                        option value="" { "any" }
                        @for it in &roles { option selected[it == role] { (it) } }
                    }
                }
                button { "Show" }
            }
            form.row action="/scores" {
                label {
                    "Daily dungeon of"
                    input type="date" name="day" value=(if day.is_empty() { today() } else { day.clone() });
                }
                button { "Show the day" }
            }
        }
        (tables::ranked(&database.scores(board)?))
    };
    Ok(page(visit, if day.is_empty() { "Best games" } else { "The daily dungeon" }, body))
}

pub(in crate::web) async fn player(visit: Visit, Path(name): Path<String>) -> Page {
    visit.work(move |visit| player_page(visit, &name)).await
}

fn player_page(visit: &Visit, name: &str) -> Page {
    let database = &visit.server.database;
    let account = database.account_named(name)?.ok_or(Denial::Missing("player"))?;
    let (games, wins, best) = database.totals(account.id)?;
    let live = Vec::from_iter(visit.server.hall.briefs().into_iter().filter(|brief| *brief.player == account.name));
    let body = html! {
        (figures(&[
            ("Games", &games), ("Ascensions", &wins), ("Best score", &best), ("Here since", &date(account.created)),
        ]))
        @if !live.is_empty() { h2 { "Playing now" } (tables::live(&live)) }
        h2 { "Latest games" }
        (tables::by_time(&database.scores(Board::Player(account.id))?))
    };
    Ok(page(visit, &account.name, body))
}

fn figures(figures: &[(&str, &dyn std::fmt::Display)]) -> Markup {
    html! { dl.figures { @for (name, figure) in figures { div { dt { (name) } dd { (figure) } } } } }
}

pub(super) fn find_game(visit: &Visit, id: i64) -> Result<Listed, Denial> {
    visit.server.database.scores(Board::Game(id))?.pop().ok_or(Denial::Missing("finished game"))
}

fn read_dumplog(visit: &Visit, game: &Listed) -> Result<String, Denial> {
    let path = visit.server.config.folder.join(game.outcome.dumplog.as_ref().ok_or(Denial::Missing("dumplog"))?);
    Ok(std::fs::read_to_string(&path).map_err(Error::in_file("read", &path))?)
}

pub(in crate::web) async fn dumplog(visit: Visit, Path(id): Path<i64>) -> Result<String, Denial> {
    visit.work(move |visit| read_dumplog(visit, &find_game(visit, id)?)).await
}

pub(in crate::web) async fn finished(visit: Visit, Path(id): Path<i64>) -> Page {
    visit.work(move |visit| finished_page(visit, &find_game(visit, id)?)).await
}

fn finished_page(visit: &Visit, listed: &Listed) -> Page {
    let Listed { game, player, outcome } = listed;
    let body = html! {
        p { a href={ "/players/" (player) } { (player) } ", " (outcome.hero) ": " (outcome.death) "." }
        (figures(&[
            ("Points", &outcome.points), ("Depth", &outcome.deepest), ("Turns", &outcome.turns),
            ("Game", &edition_name(&outcome.packs)), ("Ended", &date(outcome.ended)),
        ]))
        p.row {
            a.button.primary href={ "/games/" (game) "/replay" } { "Replay" }
            a.button href={ "/games/" (game) "/dumplog" } { "Dumplog as text" }
        }
        pre.card tabindex="0" { (read_dumplog(visit, listed).unwrap_or_else(|denial| denial.to_string())) }
    };
    Ok(page(visit, &format!("Game {game}"), body))
}
