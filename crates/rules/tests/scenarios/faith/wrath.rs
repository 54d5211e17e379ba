//! Angry gods.

use luckstone_content::{Alignment, LevelTrait, MonsterClass, Property};
use luckstone_world::*;

use super::*;

fn hateful_prayer(mut game: Scenario) -> Scenario {
    piety(&mut game).anger = 9;
    typed(game, PRAY)
}

#[test]
fn wrath_takes_protection_and_may_chain_the_hero() {
    let mut game = first_to_say("being punished", |seed| {
        let mut game = Scenario::room(seed);
        piety(&mut game).protection = 4;
        hateful_prayer(game)
    });
    assert!(game.world().fetters().is_some());
    assert_eq!(piety(&mut game).protection, 0);
}

#[test]
fn each_god_sends_his_own_kind_of_minion() {
    let kinds = [
        ("val-hum-fem-law", MonsterClass::Angel),
        ("bar-hum-mal-neu", MonsterClass::Elemental),
        ("rog-hum-mal-cha", MonsterClass::Demon),
    ];
    for (hero, class) in kinds {
        let game = first_to_say("Then die, mortal!", |seed| hateful_prayer(sturdy(Scenario::room_as(seed, hero))));
        let (world, minion) = (game.world(), game.world().monsters().next().unwrap());
        assert!(world.species(minion).class == class && world[minion].is_hostile());
        assert!(world.bare_name(minion).ends_with(&format!(" of {}", world.god_of(world.hero.alignment))));
    }
}

#[test]
fn lightning_kills_the_unprotected() {
    let mut game = first_to_say("You fry to a crisp!", |seed| hateful_prayer(Scenario::room(seed)));
    game.type_keys("y");
    assert_eq!(game.world().ending.as_ref().unwrap().epitaph, "killed by the wrath of Tyr");
}

#[test]
fn the_beam_takes_armour_down_to_what_reflects_it() {
    let game = first_to_say("I believe it not!", |seed| {
        let mut game =
            Scenario::room(seed).wearing("T-shirt").wearing("silver dragon scale mail").wearing("leather cloak");
        game.world_mut()[HERO].properties.intrinsic |= Property::DisintegrationResistance;
        game.world_mut().recount_properties(HERO);
        hateful_prayer(game)
    });
    assert!(game.said("It reflects from your armor."), "{}", game.messages());
    assert!(!game.carries("cloak") && !game.carries("shield") && game.carries("mail") && game.carries("shirt"));
}

#[test]
fn in_gehennom_it_is_moloch_who_answers() {
    let mut game = in_standing(with_trait(Scenario::room(1), LevelTrait::Hellish), 0);
    game.type_keys(PRAY);
    assert!(game.said("Tyr can't help you.") && game.said("Moloch is displeased") && !game.said("shimmering"));
    let mut knight = with_trait(Scenario::room_as(1, "kni-hum-mal-law"), LevelTrait::Hellish);
    assert!(knight.type_keys("#turn\n").said("Lugh can't help you."));
}

#[test]
fn sitting_or_writing_on_ones_own_altar_costs_wisdom_and_standing() {
    for keys in ["#sit\n", "E-"] {
        let mut game = typed(in_standing(at_altar(1, Alignment::Lawful), 5), keys);
        assert!(game.said("desecrate my altar") && game.said("You feel foolish!"));
        assert_eq!(piety(&mut game).record, 4);
    }
}
