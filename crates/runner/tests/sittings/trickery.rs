//! Each way of tampering with a playground, and what only looks like one.

use super::*;

const LEVEL_1: &str = "save/Ada/main-01.level";
const LEVEL_3: &str = "save/Ada/main-03.level";

#[track_caller]
pub(super) fn assert_forfeit(ground: &Ground, played: Played) {
    assert!(matches!(played.assert_said("That is trickery").parting, Ok(Parting::Over(_))));
    assert!(ground.text("xlogfile").lines().last().unwrap().contains("\tdeath=trickery\t"));
    assert!(files_in(&ground.path("bones")).is_empty() && !ground.path("save/Ada").exists());
}

/// It ends an ordinary game both between sittings and during one. Returns what it does to a wizard's.
fn tamper(deed: impl Fn(&Path)) -> Played {
    let mut ground = Ground::three_levels(Mode::Normal);
    deed(ground.folder.path());
    let played = ground.play("");
    assert_forfeit(&ground, played);

    let [_, wizards] = [Mode::Normal, Mode::Wizard].map(|mode| {
        let mut ground = Ground::three_levels(mode);
        let folder = ground.folder.path().to_owned();
        let played = ground.play_meddling(&format!("{MEDDLE}Sy"), |_| deed(&folder));
        if mode == Mode::Wizard {
            return Some(played.assert_said("You are a very tricky wizard, it seems."));
        }
        assert_forfeit(&ground, played);
        None
    });
    wizards.unwrap()
}

#[test]
fn a_removed_level_ends_even_a_wizards_game() {
    tamper(|folder| fs::remove_file(folder.join(LEVEL_1)).unwrap()).assert_said("That is trickery");
}

#[test]
fn a_removed_manifest() {
    tamper(|folder| fs::remove_file(folder.join("save/Ada/game.save")).unwrap()).assert_said("That is trickery");
}

#[test]
fn a_level_under_the_name_of_another() {
    tamper(|folder| _ = fs::copy(folder.join(LEVEL_3), folder.join(LEVEL_1)).unwrap()).assert_saved();
}

#[test]
fn a_level_of_another_game() {
    let other = Ground::three_levels(Mode::Normal);
    tamper(|folder| _ = fs::copy(other.path(LEVEL_1), folder.join(LEVEL_1)).unwrap()).assert_saved();
}

#[test]
fn an_unchanged_level_from_an_earlier_sitting() {
    let mut ground = Ground::three_levels(Mode::Normal);
    let (path, bytes) = (ground.path(LEVEL_1), fs::read(ground.path(LEVEL_1)).unwrap());
    let played = ground.play_meddling(&format!("{MEDDLE}Sy"), |_| fs::write(&path, &bytes).unwrap());
    assert_forfeit(&ground, played);
}

#[test]
fn a_level_copied_back_without_a_restart_is_caught_at_the_next_change_of_level() {
    let mut ground = Ground::three_levels(Mode::Wizard);
    let (path, mut copy) = (ground.path(LEVEL_1), None);
    let played = ground.play_meddling(&format!("{MEDDLE}\x161\r\x162\r{MEDDLE}\x161\r"), |_| match &copy {
        None => copy = fs::read(&path).ok(),
        Some(bytes) => fs::write(&path, bytes).unwrap(),
    });
    played.assert_said("very tricky wizard").assert_saved();
}

#[test]
fn an_earlier_save_or_that_of_a_finished_game_copied_back() {
    for keys in ["sSy", "#quit\ry"] {
        let mut ground = Ground::three_levels(Mode::Normal);
        let backup = copy_of(&ground.path("save"));
        ground.play(keys);
        copy_files(backup.path(), &ground.path("save"));
        let played = ground.play("");
        assert_forfeit(&ground, played);
    }
}

#[test]
fn life_saving_is_no_help() {
    let mut ground = Ground::three_levels(Mode::Wizard);
    ground.play("\x17amulet of life saving\rPe").assert_said("(being worn)");
    fs::remove_file(ground.path(LEVEL_3)).unwrap();
    let played = ground.play("");
    assert!(!played.messages.contains("But wait"));
    assert_forfeit(&ground, played);
}

#[test]
fn a_moved_playground_is_no_trickery() {
    Ground::three_levels(Mode::Normal).copy().play("sSy").assert_untroubled();
}
