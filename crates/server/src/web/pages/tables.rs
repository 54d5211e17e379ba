//! Games as the rows of a table.

use maud::{Markup, html};

use crate::database::{Kind, Listed};
use crate::games::Brief;

pub(super) fn edition_name(packs: &str) -> &str {
    if packs.is_empty() { "classic" } else { packs }
}

pub(super) fn date(unix_time: i64) -> String {
    chrono::DateTime::from_timestamp(unix_time, 0).unwrap_or_default().format("%F").to_string()
}

pub(super) fn live(briefs: &[Brief]) -> Markup {
    html! {
        @if briefs.is_empty() {
            p.quiet { "No one is playing. " a href="/play" { "Be the first." } }
        } @else {
            table {
                thead {
                    tr {
                        th { "Player" } th { "Role" } th.wide { "Game" }
                        th.number { "Depth" } th.number { "Turn" } th.number.wide { "Idle" } th {}
                    }
                }
                tbody {
                    @for brief in briefs {
                        tr {
                            td { a href={ "/players/" (brief.player) } { (brief.player) } }
                            td { (brief.role) }
                            td.wide {
                                @if brief.kind == Kind::Daily { "daily" }
                                @else { (edition_name(&brief.content.edition())) }
                            }
                            td.number { (brief.depth) }
                            td.number { (brief.turn) }
                            td.number.wide { (brief.last_key.elapsed().as_secs()) " s" }
                            td.number { a href={ "/watch/" (brief.player) "/" (brief.kind.name()) } { "Watch" } }
                        }
                    }
                }
            }
        }
    }
}

pub(super) fn ranked(games: &[Listed]) -> Markup {
    finished(games, true)
}

pub(super) fn by_time(games: &[Listed]) -> Markup {
    finished(games, false)
}

fn finished(games: &[Listed], is_ranking: bool) -> Markup {
    html! {
        @if games.is_empty() {
            p.quiet { "No game has ended here yet." }
        } @else {
            table {
                thead {
                    tr {
                        @if is_ranking { th.number { "No." } }
                        th { "Player" } th.number { "Points" } th.wide { "Role" } th { "Fate" }
                        th.number.wide { "Depth" } th.number.wide { "Turns" } th.number.wide { "Ended" }
                    }
                }
                tbody {
                    @for (place, Listed { game, player, outcome }) in (1..).zip(games) {
                        tr.win[outcome.is_win] {
                            @if is_ranking { td.number { (place) } }
                            td { a href={ "/players/" (player) } { (player) } }
                            td.number { (outcome.points) @if !outcome.is_ranked { " (explore)" } }
                            td.wide { (outcome.role) }
                            td { a href={ "/games/" (game) } { (outcome.death) } }
                            td.number.wide { (outcome.deepest) }
                            td.number.wide { (outcome.turns) }
                            td.number.wide { (date(outcome.ended)) }
                        }
                    }
                }
            }
        }
    }
}
