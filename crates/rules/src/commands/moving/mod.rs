//! Getting about, and staying put.

mod boulders;
mod brinks;
mod chewing;
mod destinations;
mod drifting;
mod mounting;
mod routes;
mod running;
mod searching;
mod stairs;
mod stepping;
mod struggling;
mod travel;
mod trekking;

pub(super) use running::{keep_running, start_run};
pub(crate) use searching::search_in_passing;
pub(super) use searching::{search, wait};
pub(super) use stepping::{fight, walk};
pub(super) use travel::travel_step;
pub(super) use trekking::go_on_trekking;

use super::Command;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("up", "go up a staircase", |game, _| stairs::go_up(game)).key(b'<'),
    Command::new("down", "go down a staircase", |game, _| stairs::go_down(game)).key(b'>'),
    Command::new("ride", "mount or dismount a saddled steed", |game, _| mounting::ride(game)).meta(b'R'),
    Command::new("search", "search for traps and secret doors", search).key(b's'),
    Command::new("wait", "rest for a turn", wait).key(b'.'),
    Command::new("travel", "travel to a place on the map", |game, _| travel::travel(game)).key(b'_'),
    Command::new("autoexplore", "explore until there is danger or a find", |game, _| trekking::set_out(game, None))
        .key(b'~')
        .completing()
        .assisting(|assistance| assistance.autoexplore),
    Command::new("goto", "travel to a place or an item on any level", |game, _| destinations::go_to(game))
        .key(b'|')
        .completing()
        .assisting(|assistance| assistance.journeys),
];
