use luckstone_content::{ItemKind, Property};
use luckstone_world::{HERO, Terrain, Trap, TrapKind};

use crate::scenario::Scenario;

fn zap(game: &mut Scenario, wand: &str, way: char) {
    let wand = game.wish(&format!("uncursed wand of {wand} (0:5)"));
    game.type_keys(&format!("z{}{way}", game.world()[wand].letter.unwrap()));
}

#[test]
fn a_ray_comes_back_off_a_wall() {
    let mut game = Scenario::room(1);
    game.type_keys("L");
    zap(&mut game, "sleep", 'l');
    assert!(
        game.said("The sleep ray bounces!") && (game.said("hits you!") || game.said("whizzes by you!")),
        "{}",
        game.messages()
    );
    assert!(game.world().knows_kind(ItemKind::WAND_OF_SLEEP));
}

#[test]
fn digging_makes_a_doorway_and_a_corridor_or_a_way_down() {
    let mut game = Scenario::room(2);
    let start = game.pos();
    zap(&mut game, "digging", 'j');
    assert!(matches!(game.world().terrain(start.offset(0, 4)), Terrain::Door(_)));
    assert_eq!(game.world().terrain(start.offset(0, 5)), Terrain::Corridor);
    zap(&mut game, "digging", '>');
    assert_eq!(game.world().depth(), 2);
}

#[test]
fn beams_work_on_things_along_their_path() {
    let mut game = Scenario::map(3, "@.0..").with_item("newt corpse", 1, 0);
    zap(&mut game, "striking", 'l');
    assert!(game.said("The boulder falls apart."));
    zap(&mut game, "undead turning", 'l');
    assert_eq!(game.world().monsters().count(), 1);
}

#[test]
fn a_potion_works_wears_off_and_names_its_kind() {
    let mut game = Scenario::room(4).carrying("2 blessed potions of confusion");
    game.type_keys(&format!("q{}", game.letter("potion")));
    assert!(game.world().has(HERO, Property::Confused) && game.carries("potion of confusion"));
    assert!(game.type_keys("20.").said("You feel less confused now."));
}

#[test]
fn holy_water_lifts_a_curse_and_a_unicorn_horn_purifies() {
    let mut game = Scenario::room(5).carrying("cursed unicorn horn").carrying("holy water");
    game.type_keys(&format!("#dip\n{}{}\x1b", game.letter("horn"), game.letter("potion")));
    assert!(game.carries("uncursed unicorn horn") && !game.carries("potion"));
    let mut game = game.carrying("potion of blindness");
    assert!(game.type_keys(&format!("#dip\n{}{}\x1b", game.letter("horn"), game.letter("potion"))).said("clears."));
    assert!(game.carries("clear potion"));
}

#[test]
fn a_potion_dropped_down_a_hole_breaks() {
    let mut game = Scenario::room(5).carrying("20 potions of water");
    let pos = game.pos();
    game.world_mut().put_trap(Trap { seen: true, ..Trap::new(TrapKind::Hole, pos) });
    let keys = format!("d1{}", game.letter("potion"));
    assert!((0..20).any(|_| game.type_keys(&keys).said("You hear a muffled crash.")));
}

#[test]
fn a_corpse_on_ice_ages_at_half_the_pace() {
    let mut game = Scenario::room(5).with_item("newt corpse", 1, 0);
    let pos = game.pos().offset(1, 0);
    game.world_mut().put_terrain(pos, Terrain::Ice { over_moat: false });
    let world = game.type_keys("99s99s").world();
    let age = world.turn - world[world.pile(pos).next().unwrap()].made;
    assert!(age.abs_diff(world.turn / 2) <= 10, "{age} on turn {}", world.turn);
}

#[test]
fn of_a_monster_that_a_ray_kills_only_the_death_is_told() {
    let mut game = Scenario::room(1).carrying("wand of death").with_monster("hostile ogre", 1, 0);
    let wand = game.letter("wand");
    assert!(game.type_keys(&format!("z{wand}l")).said("You kill the ogre!") && !game.said("hits the ogre"));
}

#[test]
fn a_frost_horn_shoots_a_bolt_of_cold() {
    let mut game = Scenario::map(1, "@..|").wearing("ring of cold resistance").carrying("frost horn (0:3)");
    let horn = game.letter("horn");
    assert!(game.type_keys(&format!("a{horn}yl")).said("The bolt of cold bounces!"));
}
