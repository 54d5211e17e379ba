//! Games with packs: their saves say which, and their scores and bones are kept apart.

use std::fs;

use luckstone_content::SpeciesId;

use crate::Ground;

fn without_packs(ground: &mut Ground) {
    ground.options += ",pack:none";
}

#[test]
fn a_save_brings_its_own_packs() {
    let mut ground = Ground::new("pack:wazhack,pack:grunthack");
    let saved = ground.play("sssSy").assert_saved();
    without_packs(&mut ground);
    let resumed = ground.play("Sy").assert_untroubled();
    assert_eq!(resumed.turn(), saved.turn());
    assert_eq!(resumed.world.unwrap().content.edition(), "grunthack,wazhack");
    ground.options += ",pack:sporkhack";
    ground.play("Sy").assert_said("goes on as it began, with grunthack,wazhack.").assert_saved();
}

#[test]
fn a_save_opens_when_the_players_own_pack_is_gone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack.toml"), "name = \"swift\"").unwrap();
    fs::write(folder.path().join("newts.toml"), "[species.newt]\nspeed = 30").unwrap();
    let mut ground = Ground::new(&format!("pack:{}", folder.path().display()));
    ground.play("sSy").assert_saved();
    drop(folder);
    ground.options = Ground::new("").options;
    assert_eq!(ground.play("Sy").assert_untroubled().world.unwrap().content.species[SpeciesId::NEWT].speed, 30);
}

#[test]
fn scores_are_kept_apart() {
    let mut ground = Ground::new("pack:wazhack,!disclose");
    ground.play_meddling(&format!("{}#quit\ry", crate::MEDDLE), |world| world.hero.record.points = 77);
    assert!(
        ground.text("scores/wazhack/xlogfile").contains("points=77")
            && ground.text("scores/wazhack/record").contains("Ada")
    );
    assert!(ground.text("xlogfile").is_empty() && !ground.path("record").exists());
}

#[test]
fn the_first_question_leads_to_a_menu_of_packs() {
    let mut ground = Ground::new("");
    ground.options = "name:Ada,!legacy".to_owned();
    let played = ground.play("v:Evil\r:Grunt\r\r v:WazHack\r\ra Sy").assert_saved();
    assert_eq!(played.world.unwrap().content.edition(), "wazhack");
}
