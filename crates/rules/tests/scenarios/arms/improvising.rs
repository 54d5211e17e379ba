//! Hitting with things that are not weapons.

use luckstone_content::{ItemKind, Property};
use luckstone_world::*;

use super::{CAVEMAN, champion, span};
use crate::scenario::Scenario;

fn swinging(thing: &str, foe: &str) -> Scenario {
    champion(1, CAVEMAN).wearing("uncursed leather gloves").wielding(&format!("uncursed {thing}")).with_dummy(foe)
}

#[test]
fn damage_goes_by_weight_or_by_the_size_of_a_corpse() {
    assert_eq!(span(&swinging("plate mail", "ogre").wounds("Fl", 60)), (1, 4));
    assert_eq!(span(&swinging("bow", "ogre").wounds("Fl", 30)), (1, 2));
    assert_eq!(span(&swinging("heavy iron ball", "ogre").wounds("Fl", 200)), (1, 25));
    assert_eq!(swinging("jackal corpse", "ogre").wounds("Fl", 5), [2].into());
}

#[test]
fn a_cockatrices_corpse_or_egg_turns_the_target_to_stone() {
    for thing in ["cockatrice corpse", "cockatrice egg"] {
        assert_eq!(swinging(thing, "ogre").act("Fl").expect("The ogre turns to stone.").lies_at("statue"), Some(1));
    }
}

#[test]
fn a_cockatrice_turns_eggs_to_rocks() {
    let mut game = swinging("2 lizard eggs", "cockatrice");
    game.act("Fl").expect("The eggs aren't alive any more...");
    assert_eq!(game.world().wielded(HERO).map(|rocks| game.world()[rocks].kind), Some(ItemKind::ROCK));
}

#[test]
fn fragile_things_break_on_the_target() {
    let mut game = swinging("mirror", "ogre");
    assert_eq!(game.act("Fl").expect("That's bad luck!").world().hero.luck, -2);
    assert!(!swinging("expensive camera", "ogre").act("Fl").expect("Congratulations!").carries("camera"));
    let mut game = swinging("2 potions of blindness", "ogre");
    game.act("Fl\x1b").expect("crashes on the ogre's head");
    assert!(game.world().has(game.foe(), Property::Blinded) && game.carries("potion"));
}

#[test]
fn garlic_routs_only_the_undead() {
    let flees = |foe| {
        let mut game = swinging("clove of garlic", foe);
        let foe = game.foe();
        game.act("Fl").world()[foe].is(Status::Fleeing)
    };
    assert!(flees("human zombie") && !flees("ogre"));
}

#[test]
fn iron_divides_a_pudding_and_wood_does_not() {
    let puddings = |weapon| swinging(weapon, "brown pudding").act("Fl").world().monsters().count();
    assert_eq!([puddings("dagger"), puddings("quarterstaff")], [2, 1]);
}

#[test]
fn a_rogue_strikes_the_fleeing_from_behind() {
    let mut game = champion(1, "rog-hum-mal-cha").with_dummy("ogre");
    let ogre = game.foe();
    game.world_mut()[ogre].status |= Status::Fleeing;
    game.world_mut()[ogre].mind.fleeing = 100;
    assert!(!game.until("Fl", "You strike the ogre from behind!").said("You hit"));
}

#[test]
fn oilskin_slips_out_of_a_hug() {
    let mut game = champion(1, CAVEMAN).wearing("uncursed oilskin cloak").with_monster("hostile rope golem", 1, 0);
    assert!((0..60).any(|_| game.act("s").said("grabs you, but cannot hold onto your slippery")));
    assert_eq!(game.world().hero.held_by, None);
}
