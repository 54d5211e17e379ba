//! Unfinished business: with a keeper, a demon, one's armour and one's killer.

use luckstone_content::Property;

use super::*;

const WALL: Pos = Pos::new(13, 2);

#[test]
fn a_keeper_who_is_out_asks_nothing_for_damage() {
    let mut game = shop(1).with_purse(500).carrying("uncursed wand of digging");
    let keeper = game.world().keeper_of(0).unwrap();
    game.world_mut().move_creature(keeper, FAR_OUTSIDE);
    game.handle("z", "wand", "k");
    assert!(game.world().terrain(WALL).is_walkable() && !game.said("worth of damage"));
    assert!(!game.shopkeeper().is_hostile());
}

#[test]
fn damage_cannot_be_paid_off_by_one_who_leaves_the_level_in_the_act() {
    let mut game = shop(1).with_purse(500);
    game.jump_to(FAR_OUTSIDE);
    let world = game.world_mut();
    let damage = Damage { pos: DOOR, was: world.terrain(DOOR), when: world.turn, cost: 400 };
    world.level.shops[0].damage.push(damage);
    game.type_keys("\x162\n").must_say("Who dared break my door?");
    assert_eq!((game.world().depth(), game.world().gold(HERO)), (2, 500));
}

#[test]
fn a_wall_is_mended_around_one_who_can_walk_through_it() {
    for is_phasing in [false, true] {
        let mut game = shop(1).with_purse(500).carrying("uncursed wand of digging");
        game.handle("z", "wand", "ky").must_say("Mollified").type_keys("kk");
        assert_eq!(game.pos(), WALL);
        if is_phasing {
            game.endow(HERO, Property::Phasing);
        }
        game.type_keys("..........");
        assert_eq!(game.world().terrain(WALL).is_solid(), is_phasing);
    }
}

#[test]
fn a_demon_prince_brings_a_fainted_hero_round_to_hear_his_price() {
    let mut game = Scenario::map(10, "@.").carrying("1000 gold pieces");
    game.type_keys("\x07Geryon\ny");
    game.world_mut().hero.helpless = Some(Helpless { turns: 100, cause: Helplessness::Fainted });
    game.type_keys(".").must_say("You revive.").must_say("for safe passage.");
}

#[test]
fn interrupted_disrobing_is_taken_up_again_unless_something_is_dropped() {
    for drops in [false, true] {
        let mut game =
            Scenario::room(1).wearing("uncursed ring mail").carrying("ruby").with_monster("hostile jackal", 1, 0);
        (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (900, 900);
        game.type_keys("A[\n.\n").must_say("You stop disrobing.");
        if drops {
            game.handle("d", "red gem", "");
        }
        assert_eq!(game.type_keys("A").said("You continue disrobing."), !drops);
    }
}

fn epitaph(killer: &str, change: impl FnOnce(&mut Scenario, Actor)) -> String {
    let mut game = Scenario::room(1).with_monster(killer, 1, 0);
    let monster = game.world().monsters().next().unwrap();
    change(&mut game, monster);
    game.world_mut()[HERO].hp = 1;
    assert!((0..500).any(|_| game.type_keys(".").said("Die?")));
    game.type_keys("y").world().ending.clone().unwrap().epitaph
}

#[test]
fn a_named_killer_is_still_invisible_or_distorted() {
    let unseen = |game: &mut Scenario, killer: Actor| {
        game.endow(killer, Property::Invisible).world_mut()[killer].name = game.world_mut().intern("Ada");
    };
    assert_eq!(epitaph("hostile wolf", unseen), "killed by an invisible wolf called Ada");
    assert_eq!(epitaph("hostile ghost", unseen), "killed by the invisible ghost of Ada");
    let distorted = |game: &mut Scenario, killer: Actor| {
        game.endow(HERO, Property::Hallucinating).world_mut()[killer].name = game.world_mut().intern("Ada");
    };
    assert_eq!(epitaph("hostile wolf", distorted), "killed by a hallucinogen-distorted wolf called Ada");
}

#[test]
fn turning_to_stone_is_not_a_death_while_helpless() {
    let mut game = Scenario::room(1).carrying("uncursed cockatrice egg");
    game.handle("e", "egg", "");
    assert!((0..10).any(|_| game.type_keys(".").said("Die?")));
    let ending = game.type_keys("y").world().ending.clone().unwrap();
    assert_eq!((ending.fate, ending.while_helpless), (Fate::Petrified, None));
}
