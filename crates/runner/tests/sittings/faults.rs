//! A disk that fails at each write, sync, rename and removal in turn.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;

/// Plays some keys once for each step of the disk: with that step alone failing, and with all from it on.
fn at_every_step(start: &Ground, keys: &str, check: impl Fn(Ground, Played)) {
    for fault in 0.. {
        let steps = Arc::new(AtomicUsize::new(0));
        for is_lasting in [false, true] {
            let (mut ground, steps) = (start.copy(), steps.clone());
            steps.store(0, Relaxed);
            ground.disk = Disk::failing(move |_| {
                let step = steps.fetch_add(1, Relaxed);
                step == fault || is_lasting && step > fault
            });
            let played = ground.play(keys);
            ground.disk = Disk::default();
            check(ground, played);
        }
        if steps.load(Relaxed) <= fault {
            return assert!(fault > 20);
        }
    }
}

#[test]
fn no_fault_in_a_save_loses_the_game_or_is_taken_for_trickery() {
    let start = Ground::three_levels(Mode::Wizard);
    let first_turn = start.copy().play("").turn();
    at_every_step(&start, "s\x164\rsSy", |mut ground, played| {
        let resumed = ground.play("").assert_untroubled();
        match played.parting {
            Ok(_) => assert_eq!(resumed.turn(), played.turn()),
            Err(_) => assert!(played.messages.contains("cannot") && resumed.turn() >= first_turn),
        }
        assert!(resumed.world.unwrap().other_levels.len() >= 2);
    });
}

#[test]
fn a_game_that_ends_through_a_fault_is_logged_once() {
    at_every_step(&Ground::three_levels(Mode::Normal), "#quit\ry", |mut ground, _| {
        let resumed = ground.play("");
        assert!(!resumed.messages.contains("trick"), "{}", resumed.messages);
        let is_still_on = resumed.world.is_some_and(|world| !world.is_over() && !world.other_levels.is_empty());
        assert_eq!(ground.text("xlogfile").lines().count(), usize::from(!is_still_on));
    });
}
