//! However a sitting ends, the next goes on from the same place.

use std::ops::ControlFlow;

use luckstone_runner::{Divergence, play_back};
use luckstone_store::{Entry, Recording};
use luckstone_world::Rng;

use super::*;

/// Many of them ask a question, so that a script is often cut in the middle of one.
const COMMANDS: [&str; 14] =
    ["h", "j", "k", "l", "L", "5s", "tbl", "db", ",", "i\x1b", "\x04h", "\x162\r", "\x163\r", "\x17apple\r"];

fn script(seed: u64) -> Vec<char> {
    let mut rng = Rng::new(seed, 0);
    (0..25).flat_map(|_| rng.pick(&COMMANDS).unwrap().chars()).chain("\x1b\x1b".chars()).collect()
}

fn replayed(recording: &Recording) -> Result<Option<World>, Divergence> {
    let mut last = None;
    play_back(recording, &mut |_, world, _| {
        last = Some(world.clone());
        ControlFlow::Continue(())
    })?;
    Ok(last)
}

#[test]
fn leaving_or_dying_at_any_key_gives_the_same_future_and_the_same_replay() {
    for seed in 0..3 {
        let keys = script(seed);
        let future = Ground::new("playmode:debug").play(&String::from_iter(&keys)).state();
        for cut in 0..keys.len() {
            let (before, after) = (String::from_iter(&keys[..cut]), String::from_iter(&keys[cut..]));
            let mut ground = Ground::new("playmode:debug");
            ground.play(&if (cut as u64 + seed).is_multiple_of(2) { before } else { format!("{before}{KILL}") });
            let mut played = ground.play(&after).assert_untroubled();
            assert!(played.state() == future, "seed {seed}, cut at key {cut}");
            played.world = replayed(&Recording::open(&ground.path("save/Ada/game.journal")).unwrap()).unwrap();
            assert!(played.state() == future, "the replay of seed {seed}, cut at key {cut}");
        }
    }
}

#[test]
fn another_build_resumes_from_the_last_whole_command() {
    let mut ground = Ground::new("");
    let turn = ground.play("sssd").turn();
    ground.build = 2;
    assert_eq!(ground.play("").assert_said("typed to another version").assert_saved().turn(), turn);
}

#[test]
fn a_panic_undoes_the_command_and_leaves_a_report() {
    let mut ground = Ground::new("");
    let played = ground.play(&format!("ssd{PANIC}sSy")).assert_said("a test's doing").assert_said("A report is in");
    assert_eq!(played.assert_saved().turn(), 4);
    let report = Recording::open(&files_in(&ground.path("report"))[0]).unwrap();
    assert!(matches!(report.entries[..], [(_, Entry::Scene(_)), (_, Entry::Key { key: b'd', .. })]));
    assert_eq!(replayed(&report).unwrap().unwrap().turn, 3);
}

#[test]
fn a_name_in_play_is_refused() {
    let mut ground = Ground::new("");
    let _first = Playground::open(ground.folder.path()).unwrap().claim("Ada").unwrap();
    assert!(ground.play("").parting.unwrap_err().to_string().contains("is being played at this moment"));
}

#[test]
fn a_finished_game_leaves_a_dumplog_and_a_replay_that_can_be_verified() {
    let mut ground = Ground::new("");
    assert!(matches!(ground.play("sss#quit\ry").parting, Ok(Parting::Over(_))));
    let dumplog = fs::read_to_string(&files_in(&ground.path("dumplog"))[0]).unwrap();
    for part in [
        "Game began 2",
        "Ada, lawful female dwarven Valkyrie",
        "Dlvl:1",
        "Really quit?",
        "a - ",
        "+1 long sword (weapon in",
        "You quit in The Dungeons of Doom",
    ] {
        assert!(dumplog.contains(part), "no {part:?} in {dumplog}");
    }
    let mut recording = Recording::open(&files_in(&ground.path("replay"))[0]).unwrap();
    assert!(replayed(&recording).unwrap().unwrap().is_over());
    recording.entries.remove(2);
    assert!(matches!(replayed(&recording), Err(Divergence::Differs { key: 2, turn: 2 })));
}

#[test]
fn only_heroes_with_a_save_are_listed_and_a_retired_name_leaves_nothing() {
    let ground = Ground::three_levels(Mode::Normal);
    let playground = Playground::on(Disk::default(), ground.folder.path()).unwrap();
    let before = files_in(&ground.path("save"));
    drop(playground.claim("Bo").unwrap());
    assert_eq!(playground.saved_names(), ["Ada"]);
    playground.retire("Bo");
    assert_eq!(files_in(&ground.path("save")), before);
}
