//! What a drawbridge does to those in its way, and how it sounds to one who cannot see it.

use luckstone_content::{ItemKind, Property};
use luckstone_world::{Direction, HERO, Terrain};

use crate::scenario::Scenario;

const LOWERED: bool = true;
const RAISED: bool = false;

/// The span is just east of the hero, and the gate beyond it.
fn bridge_over(ground: Terrain, is_lowered: bool, wand: &str) -> Scenario {
    let game = Scenario::map(1, "...|..\n.@.|..\n...|..").tough();
    let span = game.spot(1, 0);
    let game = game.arranged(|world| {
        assert!(world.build_drawbridge(span, Direction::East, RAISED));
        world.put_terrain(span, ground);
        world.put_drawbridge(world.level.drawbridges[0], is_lowered);
    });
    game.carrying(&format!("uncursed wand of {wand} (0:5)"))
}

fn is_deserted(game: &Scenario) -> bool {
    game.world().monsters().next().is_none()
}

#[test]
fn the_blind_hear_what_a_drawbridge_does() {
    for (ground, is_lowered, wand, sound) in [
        (Terrain::Moat, RAISED, "opening", "You hear gears turning and chains rattling."),
        (Terrain::Moat, LOWERED, "locking", "You hear chains rattling and gears turning."),
        (Terrain::Moat, LOWERED, "striking", "You hear a loud *SPLASH*!"),
        (Terrain::Floor, LOWERED, "striking", "You hear a loud *CRASH*!"),
    ] {
        bridge_over(ground, is_lowered, wand).gifted_with(Property::Blinded).act("z{wand}l").expect(sound);
    }
}

#[test]
fn a_drawbridge_over_dry_ground_disintegrates() {
    let mut game = bridge_over(Terrain::Floor, LOWERED, "striking");
    assert!(game.act("z{wand}l").expect("The drawbridge disintegrates!").world().level.drawbridges.is_empty());
}

#[test]
fn span_and_portcullis_pass_through_a_xorn() {
    let mut game = bridge_over(Terrain::Floor, RAISED, "opening").with_monster("peaceful xorn", 1, 0);
    assert!(!is_deserted(game.act("z{wand}l").expect("The drawbridge passes through the xorn!")));
    let mut game = bridge_over(Terrain::Moat, LOWERED, "locking").with_monster("peaceful xorn", 2, 0);
    assert!(!is_deserted(game.act("z{wand}l").expect("The portcullis passes through the xorn!")));
}

#[test]
fn a_raven_may_dodge_the_portcullis() {
    let game = bridge_over(Terrain::Moat, LOWERED, "locking").with_monster("peaceful raven", 2, 0);
    assert!(!is_deserted(&game.when("z{wand}l", "The portcullis misses the raven!")));
}

#[test]
fn an_unseen_victim_of_the_portcullis_is_heard() {
    let game = bridge_over(Terrain::Moat, LOWERED, "locking").with_monster("hostile brown mold", 2, 0);
    assert!(is_deserted(game.gifted_with(Property::Blinded).act("z{wand}l").expect("You hear a crushing sound.")));
}

#[test]
fn a_rising_span_crushes_what_lies_on_it_but_not_the_bell() {
    let game = bridge_over(Terrain::Moat, LOWERED, "locking").with_item("long sword", 1, 0);
    let mut game = game.with_item("Bell of Opening", 1, 0);
    let world = game.act("z{wand}l").expect("You hear smashing and crushing.").world();
    let left: Vec<_> = world.littered().iter().flat_map(|pos| world.pile(pos)).map(|it| world[it].kind).collect();
    assert_eq!(left, [ItemKind::BELL_OF_OPENING]);
}

#[test]
fn a_hero_who_raises_the_span_from_on_it_may_be_crushed() {
    let mut game = bridge_over(Terrain::Moat, LOWERED, "locking").mortal();
    game.type_keys("l").endow(HERO, Property::Fumbling).act("z{wand}l");
    game.expect("You tumble towards the closed portcullis!");
    assert!(game.epitaph().contains("crushed to death by a closing drawbridge"), "{}", game.epitaph());
}

#[test]
fn a_wreck_kills_those_in_the_gate_and_on_the_span() {
    for (dx, fate) in [(2, "is blown apart by flying debris."), (1, "is hit by a huge chunk of metal!")] {
        let game = bridge_over(Terrain::Floor, LOWERED, "striking").with_monster("hostile brown mold", dx, 0);
        assert!(is_deserted(&game.when("z{wand}l", fate)));
    }
}

#[test]
fn a_monster_tipped_into_lava_dies_unless_it_resists_fire() {
    let tipped = |name: &str| {
        let game = bridge_over(Terrain::Lava, LOWERED, "locking").with_monster(&format!("peaceful {name}"), 1, 0);
        game.when("z{wand}l", "falls from the bridge.")
    };
    let game = tipped("jackal");
    assert!(is_deserted(&game) && game.world().littered().is_empty());
    let mut game = tipped("hell hound");
    let hound = game.expect("The hell hound burns slightly.").other();
    assert_ne!(game.world().terrain(game.world()[hound].pos), Terrain::Lava);
}

#[test]
fn an_iron_golem_tipped_into_the_moat_may_rust() {
    let game = bridge_over(Terrain::Moat, LOWERED, "locking").with_monster("peaceful iron golem", 1, 0);
    let whole = game.world()[game.other()].max_hp;
    let game = game.when("z{wand}l", "The iron golem rusts.");
    assert!((2..=12).contains(&(whole - game.world()[game.other()].max_hp)));
}
