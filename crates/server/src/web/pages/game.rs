//! The frame of a game that is played, watched or replayed. `web/main.js` fills it in.

use axum::extract::Path;
use luckstone_rules::commands;
use maud::{Markup, html};

use super::lists::find_game;
use super::{Page, document};
use crate::accounts::Denial;
use crate::database::Kind;
use crate::web::visit::Visit;

const PAD: [(&str, &str); 9] = [
    ("NorthWest", "north-west"),
    ("North", "north"),
    ("NorthEast", "north-east"),
    ("West", "west"),
    ("", "wait, or yourself"),
    ("East", "east"),
    ("SouthWest", "south-west"),
    ("South", "south"),
    ("SouthEast", "south-east"),
];
const AT_HAND: [(&str, &str); 7] = [
    ("autoexplore", "Explore"),
    ("search", "Search"),
    ("pickup", "Pick up"),
    ("inventory", "Items"),
    ("fire", "Fire"),
    ("up", "Go up"),
    ("down", "Go down"),
];
const TERMINALS_OWN: [(&str, &str); 3] =
    [("help", "explain the game"), ("options", "change options"), ("save", "save and leave")];

pub(in crate::web) async fn own(visit: Visit) -> Markup {
    frame(&visit, "Your game", "play", "play/own", player_controls())
}

pub(in crate::web) async fn daily(visit: Visit) -> Markup {
    frame(&visit, "Today's dungeon", "play", "play/daily", player_controls())
}

pub(in crate::web) async fn watched(visit: Visit, Path((name, kind)): Path<(String, Kind)>) -> Page {
    let name = visit.server.find_account(&name).await?.ok_or(Denial::Missing("player"))?.name;
    let title = format!("Watching {name}");
    Ok(frame(
        &visit,
        &title,
        "watch",
        &format!("watch/{name}/{}", kind.name()),
        html! { p.quiet #controls { (title) } },
    ))
}

pub(in crate::web) async fn replayed(visit: Visit, Path(id): Path<i64>) -> Page {
    let player = visit.work(move |visit| find_game(visit, id)).await?.player;
    Ok(frame(&visit, &format!("A game of {player}'s"), "replay", &format!("replay/{id}"), replay_controls()))
}

fn frame(visit: &Visit, title: &str, mode: &str, socket: &str, controls: Markup) -> Markup {
    let main = html! {
        main #game data-mode=(mode) data-socket={ "/socket/" (socket) } {
            h1.unseen { (title) }
            noscript { p.complaint { "The game needs JavaScript here. It can be played over SSH without." } }
            div #top { p #message {} div #answers {} }
            div #stage {
                div #viewport tabindex="0" role="application" aria-label="The map. Keys go to the game." {
                    div #map aria-hidden="true" {}
                }
                pre #notice hidden {}
                div #tip hidden {}
                div #window role="dialog" aria-label="From the game" tabindex="-1" hidden {}
            }
            section #status aria-label="Status" {}
            section #history aria-label="Messages" tabindex="0" {}
            aside #side { h2 { "Inventory" } div #inventory {} pre #card hidden {} }
            (controls)
            section.unseen aria-label="Nearby" { h2 { "Nearby" } ul #nearby {} }
            div.unseen #said role="log" aria-live="polite" {}
            dialog #farewell {}
            p #link role="status" { "Connecting…" }
        }
        script type="module" src="/assets/main.js" {}
    };
    document(title, visit.account.as_ref(), main)
}

fn player_controls() -> Markup {
    let mut all: Vec<_> =
        commands().filter(|it| !it.wizard_only).map(|it| (it.name, it.help)).chain(TERMINALS_OWN).collect();
    all.sort_unstable();
    html! {
        div #controls {
            div #pad {
                @for (direction, name) in PAD { button data-step=(direction) aria-label=(name) {} }
            }
            div #actions {
                @for (name, label) in AT_HAND { button data-command=(name) { (label) } }
                button #escape { "Esc" }
                button #more { "More…" }
            }
        }
        dialog #commands aria-label="Commands" {
            form.row method="dialog" {
                input #any-key placeholder="Type any key" aria-label="Type any key"
                    autocapitalize="off" autocomplete="off";
                button autofocus { "Close" }
            }
            div { @for (name, help) in all { button data-command=(name) { b { (name) } " " (help) } } }
        }
    }
}

fn replay_controls() -> Markup {
    html! {
        div.row #controls {
            button #back aria-label="One key back" { "‹" }
            button.primary #toggle { "Play" }
            button #forth aria-label="One key on" { "›" }
            input #position type="range" min="0" max="0" value="0" aria-label="Position";
            select #speed aria-label="Keys a second" {
                @for keys in [2, 5, 20, 100] { option value=(keys) selected[keys == 5] { (keys) " keys/s" } }
            }
        }
    }
}
