use luckstone_content::{Skill, SkillLevel};
use luckstone_world::{Glyph, HERO};

use crate::scenario::Scenario;

fn mounted(game: Scenario) -> Scenario {
    let mut game = game.with_monster("tame saddled warhorse", 1, 0);
    assert!(game.type_keys("#ride\nly").said("You mount the"), "{}", game.messages());
    game
}

#[test]
fn a_rider_is_shown_as_the_steed_and_takes_it_down_the_stairs() {
    let mut game = mounted(Scenario::map(1, "@.>."));
    assert!(matches!(game.world().shown(game.pos()), Glyph::Ridden(_)) && game.screen().contains("Ride"));
    assert_eq!(game.type_keys("l>").world().depth(), 2);
    let steed = game.world().steed().expect("it came along");
    assert!(game.type_keys("#ride\n").said("You dismount the"));
    assert!(game.world()[steed].pos.distance(game.pos()) <= 2 && game.world().steed().is_none());
}

#[test]
fn an_unskilled_rider_cannot_reach_the_floor() {
    let mut game = mounted(Scenario::room(2).with_item("apple", 1, 0));
    assert!(!game.type_keys(",").carries("apple"));
    game.world_mut().hero.skills.of[Skill::Riding].level = SkillLevel::Basic;
    assert!(game.type_keys(",").carries("apple"));
}

#[test]
fn a_steed_that_is_kicked_gallops_until_it_has_had_enough() {
    let mut game = mounted(Scenario::room(3));
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (100, 100);
    let replies: Vec<_> =
        (0..11).map_while(|_| game.world().steed().map(|_| game.type_keys("\x04y").messages())).collect();
    assert!(replies.last().unwrap().contains("You are thrown off"), "{replies:?}");
    assert!(replies[..replies.len() - 1].iter().all(|reply| reply.contains("gallops!")));
    assert!((81..=91).contains(&game.world()[HERO].hp));
}

#[test]
fn a_lance_jousts_only_from_the_saddle() {
    let armed = |seed| {
        let mut game = Scenario::room_as(seed, "kni-hum-mal-law");
        game.type_keys("#levelchange\n20\n");
        game.wielding("+5 lance")
    };
    for (game, jousts) in [(mounted(armed(4)), true), (armed(4), false)] {
        let mut game = game.with_monster("sleeping hostile baluchitherium", 0, 1);
        let (foe, post) = (game.world().monsters().last().unwrap(), game.pos().offset(0, 1));
        let charge = |_| {
            let world = game.world_mut();
            world.move_creature(foe, post);
            (world[foe].hp, world[foe].max_hp, world[foe].movement) = (500, 500, -100);
            game.type_keys("Fj").said("You joust")
        };
        assert_eq!((0..25).any(charge), jousts);
    }
}

#[test]
fn a_rider_who_is_no_longer_the_shape_for_it_is_off_at_once() {
    let mut game = mounted(Scenario::room(5));
    assert!(game.type_keys("#polyself\nwolf\n").said("You can no longer ride") && game.world().steed().is_none());
    let steed = game.world().monsters().next().unwrap();
    let beside = game.pos().offset(1, 0);
    game.world_mut().move_creature(steed, beside);
    assert!(game.type_keys("#ride\nln").said("You won't fit on a saddle."));
}

#[test]
fn a_sleeping_steed_needs_kicking_more_than_once() {
    let mut game = mounted(Scenario::room(6));
    let steed = game.world().steed().unwrap();
    game.world_mut()[steed].mind.frozen = 100;
    let replies: String = (0..12).map(|_| game.type_keys("\x04y").messages()).collect();
    assert!(replies.contains("stirs.") && replies.contains("does not respond.") && !replies.contains("gallops"));
}

#[test]
fn getting_off_leaves_the_hurt_legs_with_the_steed() {
    let mut game = mounted(Scenario::room(7));
    game.world_mut()[HERO].properties.set_turns_left(luckstone_content::Property::WoundedLegs, 50);
    game.world_mut().recount_properties(HERO);
    assert!(!game.type_keys("#ride\n").world().has(HERO, luckstone_content::Property::WoundedLegs));
}
