//! Leashes, saddles, figurines and eggs.

use luckstone_content::{Slot, SpeciesId};

use crate::scenario::Scenario;

fn leading(leash: &str) -> Scenario {
    let mut game = Scenario::room(1).carrying(leash).with_monster("tame pony", 1, 0);
    game.act("a{leash}l").expect("You slip the leash around your");
    game
}

fn pin_down_pet(game: &mut Scenario) {
    let pet = game.monster();
    game.world_mut()[pet].mind.frozen = 100;
}

#[test]
fn a_leashed_pet_keeps_close_and_comes_to_another_level() {
    let mut game = leading("uncursed leash");
    game.act("d{leash}").expect("The leash is tied around your hand.");
    for _ in 0..30 {
        game.act("s");
        assert!(game.world()[game.monster()].pos.distance(game.pos()) <= 2);
    }
    pin_down_pet(&mut game);
    game.act("hh");
    let pet = game.monster();
    game.world_mut()[pet].mind.frozen = 0;
    assert!(game.act("\x162\n").carries("leash (attached to a pony)"));
}

#[test]
fn a_leash_pulls_and_then_snaps() {
    let mut game = leading("uncursed leash");
    pin_down_pet(&mut game);
    assert!(!game.act("hh").said("leash"));
    game.act("h").expect("You pull on the leash.").act("hh").expect("leash snaps loose!");
    assert!(!game.carries("attached"));
}

#[test]
fn a_cursed_leash_stays_on_and_chokes() {
    let mut game = leading("cursed leash");
    let (pet, east) = (game.monster(), game.pos().offset(1, 0));
    game.world_mut().move_creature(pet, east);
    pin_down_pet(&mut game);
    game.act("a{leash}l").expect("The leash would not come off!");
    game.act("hhhhh").expect("is choked by the leash!").expect("to death!");
    assert_eq!(game.world().monsters().count(), 0);
}

#[test]
fn a_saddle_goes_on_a_pony_and_is_looted_off_it() {
    let mut game = Scenario::room_as(1, "kni-hum-mal-law").carrying("uncursed saddle").with_monster("tame pony", 1, 0);
    pin_down_pet(&mut game);
    while game.carries("saddle") {
        game.act("a{saddle}l");
    }
    assert!(game.world().equipped(game.monster(), Slot::Saddle).is_some());
    assert!(game.act("#loot\nly").carries("saddle"));
    let mut game = Scenario::room(1).carrying("saddle").with_monster("tame kitten", 1, 0);
    game.act("a{saddle}l").expect("You can't saddle such a creature.");
}

#[test]
fn a_blessed_figurine_is_tame_eight_times_in_ten() {
    let is_tame = |&seed: &u64| {
        let mut game = Scenario::room(seed).carrying("blessed figurine of a lichen");
        game.act("a{figurine}l");
        game.world()[game.monster()].is_tame()
    };
    assert!((68..=92).contains(&(0..100).filter(is_tame).count()));
}

#[test]
fn only_a_cursed_figurine_comes_to_life_in_the_pack() {
    for (sanctity, stirs) in [("cursed", true), ("uncursed", false)] {
        let mut game = Scenario::room(1).carrying(&format!("{sanctity} figurine of a lichen"));
        game.world_mut().turn += 9200;
        assert_eq!(game.act("s").said("out of your pack!"), stirs);
    }
}

#[test]
fn a_carried_dragon_egg_hatches_tame_between_151_and_200_turns() {
    let mut game = Scenario::room(1).carrying("red dragon egg");
    assert!(game.act("149s").carries("egg"));
    game.act("52s").expect("You see a baby red dragon fly out of your pack!");
    assert!(game.world()[game.monster()].is_tame());
    assert!(game.world().hero.record.census[SpeciesId::RED_DRAGON].egg_is_known);
}

#[test]
fn three_trolls_in_four_rise_within_fifty_turns() {
    let rises = |&seed: &u64| {
        let mut game = Scenario::room(seed).with_item("troll corpse", 7, 3);
        game.act("50s").world().monsters().next().is_some()
    };
    assert!((35..=54).contains(&(0..60).filter(rises).count()));
}
