//! Each way of tampering with a playground, and what only looks like one.

use super::*;

const MANIFEST: &str = "save/Ada/game.save";
const SPARE: &str = "save/Ada/game.spare";
const JOURNAL: &str = "save/Ada/game.journal";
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
    tamper(|folder| fs::remove_file(folder.join(MANIFEST)).unwrap()).assert_said("That is trickery");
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

#[test]
fn a_manifest_of_another_game_put_in_during_play() {
    let (other, mut ground) = (Ground::three_levels(Mode::Normal), Ground::three_levels(Mode::Normal));
    let path = ground.path(MANIFEST);
    let played = ground.play_meddling(&format!("{MEDDLE}Sy"), |_| _ = fs::copy(other.path(MANIFEST), &path).unwrap());
    assert_forfeit(&ground, played);
}

#[test]
fn between_sittings_a_wizard_gets_away_with_a_substitution_and_not_with_a_removal() {
    let start = Ground::three_levels(Mode::Wizard);
    let mut ground = start.copy();
    fs::copy(ground.path(LEVEL_3), ground.path(LEVEL_1)).unwrap();
    let world = ground.play("Sy").assert_said("very tricky wizard").assert_saved().world.unwrap();
    assert_eq!(world.other_levels.len(), 2);

    let mut ground = start.copy();
    fs::remove_file(ground.path(MANIFEST)).unwrap();
    let played = ground.play("");
    assert_forfeit(&ground, played);
}

#[test]
fn with_no_spare_of_its_own_to_go_on_from_even_a_wizards_game_is_over() {
    let (start, other) = (Ground::three_levels(Mode::Wizard), Ground::three_levels(Mode::Wizard));
    let mut later = start.copy();
    later.play("sSy").assert_saved();
    // No spare, that of another game, and one from an earlier moment.
    for spare in [None, Some(other.path(SPARE)), Some(start.path(SPARE))] {
        let mut ground = later.copy();
        fs::copy(ground.path(LEVEL_3), ground.path(LEVEL_1)).and_then(|_| fs::remove_file(ground.path(SPARE))).unwrap();
        spare.into_iter().for_each(|spare| _ = fs::copy(spare, ground.path(SPARE)).unwrap());
        let played = ground.play("");
        assert_forfeit(&ground, played);
    }
}

#[test]
fn a_damaged_level_with_no_spare_is_a_loss_and_no_trickery() {
    let mut ground = Ground::three_levels(Mode::Normal);
    fs::write(ground.path(LEVEL_1), "?").and_then(|()| fs::remove_file(ground.path(SPARE))).unwrap();
    assert!(ground.play("").parting.unwrap_err().to_string().contains("it is damaged"));
    assert!(ground.path(MANIFEST).exists());
}

#[test]
fn a_spare_that_is_missing_or_of_another_game_is_not_needed() {
    let (start, mut other) = (Ground::three_levels(Mode::Normal), Ground::three_levels(Mode::Normal));
    other.play("sssSy").assert_saved();
    let sound = start.copy().play("").state();
    for spare in [None, Some(other.path(SPARE))] {
        let mut ground = start.copy();
        fs::remove_file(ground.path(SPARE)).unwrap();
        spare.into_iter().for_each(|spare| _ = fs::copy(spare, ground.path(SPARE)).unwrap());
        assert!(ground.play("").assert_untroubled().state() == sound);
    }
}

#[test]
fn a_spare_that_a_crash_left_ahead_of_the_rest_is_played_from() {
    let mut ground = Ground::three_levels(Mode::Normal);
    let mut later = ground.copy();
    let turn = later.play("sssSy").assert_saved().turn();
    fs::copy(later.path(SPARE), ground.path(SPARE)).and_then(|_| fs::remove_file(ground.path(JOURNAL))).unwrap();
    let played = ground.play("").assert_saved();
    assert!(played.turn() == turn && !played.messages.contains("trick"));
}

#[test]
fn the_keys_of_another_games_journal_are_not_typed() {
    let (mut ground, mut other) = (Ground::three_levels(Mode::Normal), Ground::three_levels(Mode::Normal));
    let turn = ground.copy().play("").turn();
    other.play(&format!("sssss{KILL}"));
    fs::copy(other.path(JOURNAL), ground.path(JOURNAL)).unwrap();
    assert_eq!(ground.play("").assert_said("The journal was damaged or missing").turn(), turn);
}

#[test]
fn a_level_is_written_again_only_if_it_may_have_changed() {
    let mut ground = Ground::three_levels(Mode::Wizard);
    let (paths, mut seen) = ([LEVEL_1, LEVEL_3].map(|name| ground.path(name)), Vec::new());
    let keys = format!("{MEDDLE}\x163\r\x162\r{MEDDLE}Sy");
    ground
        .play_meddling(&keys, |_| seen.push(paths.each_ref().map(|path| fs::read(path).unwrap())))
        .assert_untroubled();
    assert!(seen[0][0] == seen[1][0] && seen[0][1] != seen[1][1]);
}
