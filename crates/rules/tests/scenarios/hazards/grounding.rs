use luckstone_content::Property;
use luckstone_world::{HERO, Holder, Terrain, TrapKind};

use crate::scenario::Scenario;

fn floats(game: &Scenario) -> bool {
    game.world().has(HERO, Property::Levitation)
}

/// The hero has pushed a boulder into the pit where the ball lay.
fn tethered() -> Scenario {
    let mut game = Scenario::map(1, "......\n.@0...\n......\n......\n......").carrying("uncursed scroll of punishment");
    game.act("r{scroll}");
    let (fetters, pit) = (game.world().fetters().unwrap(), game.spot(2, 0));
    game.world_mut().link(fetters.ball, Holder::Floor(pit));
    game.world_mut().link(fetters.chain, Holder::Floor(pit.offset(-1, 1)));
    let mut game = game.with_known_trap(TrapKind::Pit, 2, 0);
    game.type_keys("l").expect("The iron ball gets buried!");
    game
}

#[test]
fn a_buried_ball_holds_the_hero_until_it_is_wrenched_up() {
    let mut game = tethered();
    game.type_keys("h").expect("You move within the chain's reach.");
    let limit = game.pos();
    assert_eq!(game.type_keys("h").expect("You are chained to the buried ball.").pos(), limit);
    assert!((0..70).any(|_| game.type_keys("h").said("You finally wrench the ball free.")));
    assert!(game.world().fetters().is_some() && game.world().level.buried.is_empty());
}

#[test]
fn a_buried_ball_comes_along_to_another_level_unless_the_curse_is_lifted() {
    assert!(tethered().type_keys("\x162\n").world().fetters().is_some());
    let mut game = tethered().carrying("uncursed scroll of remove curse");
    game.act("r{scroll}").expect("The clasp on your leg vanishes.");
    assert!(game.world().fetters().is_none() && game.world().hero.magic.tether.is_none());
}

#[test]
fn a_bear_trap_holds_down_a_hero_who_would_float() {
    let mut game =
        Scenario::room(1).tough().with_hidden_trap(TrapKind::Bear, 1, 0).carrying("uncursed ring of levitation");
    game.act("lP{ring}r").expect("You float up slightly, but your leg is still stuck.");
    assert!(!floats(&game));
    assert!((0..8).any(|_| game.type_keys("y").said("You finally wriggle free.")) && floats(&game));
}

#[test]
fn there_is_no_levitating_in_rock() {
    let game = Scenario::map(1, "@|..").gifted_with(Property::Phasing);
    let mut game = game.gifted_with(Property::Levitation);
    assert!(!floats(game.type_keys("l").expect("You can't levitate in here.")));
    assert!(floats(game.type_keys("l").expect("You start to float in the air!")));
}

#[test]
fn a_floating_hero_is_offered_the_fountain_but_cannot_reach_it() {
    let mut game = Scenario::room(1).with_ground(Terrain::Fountain, 0, 0).gifted_with(Property::Levitation);
    game.act("#dip\n{dagger}y").expect("into the fountain?").expect("You are floating high above the fountain.");
}

#[test]
fn a_cursed_leash_holds_back_a_hero_with_no_room_for_the_pet() {
    let game = Scenario::map(1, "|||||..\n|>|@...\n|||||..").with_monster("tame little dog", 1, 0);
    let mut game = game.carrying("cursed leash");
    game.act("a{leash}l");
    let cell = game.spot(-2, 0);
    let mut game = game.arranged(|world| world.move_creature(HERO, cell));
    game.type_keys(">").expect("You are held back by your pet!");
    game.type_keys("\x162\n").expect("You shudder for a moment.");
    assert_eq!(game.world().depth(), 1);
}
