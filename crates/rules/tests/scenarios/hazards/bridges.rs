use luckstone_content::LevelTrait;
use luckstone_world::{Direction, Terrain, TuneLore};

use crate::scenario::Scenario;

/// The span is just east of the hero, and the gate beyond it.
fn at_the_gate(seed: u64, lowered: bool) -> Scenario {
    let game = Scenario::map(seed, "...|..\n.@.|..\n...|..").tough().on_a_level_that_is(LevelTrait::Stronghold);
    let span = game.spot(1, 0);
    game.arranged(|world| {
        world.dungeon.tune = *b"ABBEG";
        assert!(world.build_drawbridge(span, Direction::East, lowered));
    })
}

fn is_lowered(game: &Scenario) -> bool {
    game.world().level.drawbridges[0].is_lowered()
}

#[test]
fn gears_and_tumblers_lead_to_the_tune() {
    let mut game = at_the_gate(1, false).carrying("wooden flute");
    game.act("a{flute}nabcdb\n").expect("You hear 1 tumbler click and 2 gears turn.");
    game.act("a{flute}ngaaaa\n").expect("You hear 2 tumblers click.");
    assert!(!is_lowered(&game) && game.world().hero.knows_tune == TuneLore::HeardOf);
    game.act("a{flute}nahbeg\n").expect("You see a drawbridge coming down!");
    assert!(is_lowered(&game));
    game.act("a{flute}ny").expect("Play the passtune?").expect("You see a drawbridge coming up!");
    assert_eq!(game.world().terrain(game.spot(1, 0)), Terrain::Moat);
}

#[test]
fn opening_lowers_it_on_whoever_swims_below() {
    let mut game = at_the_gate(2, false).carrying("wand of opening (0:5)").with_monster("hostile giant eel", 1, 0);
    game.act("z{wand}l");
    assert!(is_lowered(&game) && game.world().monsters().count() == 0, "{}", game.messages());
    let inside = game.spot(3, 0);
    assert_eq!(game.type_keys("lll").pos(), inside);
}

#[test]
fn locking_raises_it_and_crushes_what_is_in_the_gate() {
    let game = at_the_gate(3, true).carrying("wand of locking (0:5)").with_item("long sword", 2, 0);
    let mut game = game.with_monster("hostile brown mold", 2, 0);
    game.act("z{wand}l").expect("crushed by the falling portcullis!");
    assert!(!is_lowered(&game) && game.world().littered().is_empty());
}

#[test]
fn striking_wrecks_it_and_leaves_the_moat() {
    let mut game = at_the_gate(4, false).carrying("wand of striking (0:5)");
    game.act("z{wand}l").expect("The portcullis of the drawbridge falls into the moat!");
    assert!(game.world().level.drawbridges.is_empty() && game.world().terrain(game.spot(2, 0)).is_walkable());
    assert_eq!(game.world().terrain(game.spot(1, 0)), Terrain::Moat);
}

#[test]
fn hands_feet_and_picks_do_nothing_to_it() {
    let mut game = at_the_gate(5, false).carrying("pick-axe").with_ground(Terrain::Floor, 1, 0);
    game.type_keys("ll").expect("That drawbridge is up!");
    game.type_keys("ol").expect("There is no obvious way to open the drawbridge.");
    game.act("a{pick-axe}l").expect("too hard to dig into.");
    game.type_keys("\x04l").expect("The drawbridge is unaffected.");
}

#[test]
fn a_bridge_opened_by_any_means_needs_no_more_hints() {
    for wand in ["wand of opening (0:5)", "wand of striking (0:5)"] {
        let mut game = at_the_gate(2, false).carrying(wand);
        assert!(game.act("z{wand}l").world().hero.record.has_opened_castle, "{wand}");
        assert_eq!(game.world().hero.knows_tune, TuneLore::Nothing);
    }
}
