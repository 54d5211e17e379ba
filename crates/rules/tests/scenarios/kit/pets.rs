use luckstone_content::{Property, SpeciesId};
use luckstone_world::{Actor, Attitude, Pet};

use super::{comes_to_say, equipped, facing, sturdy};
use crate::scenario::Scenario;

fn bond(game: &mut Scenario, pet: Actor) -> &mut Pet {
    let Attitude::Tame(bond) = &mut game.world_mut()[pet].attitude else { panic!("it is no pet") };
    bond
}

/// A pet that has been hungry for that many turns, shut in a cell with the hero and some food.
fn at_table(seed: u64, pet: &str, food: &str, hungry_for: u32) -> (Scenario, Actor) {
    let mut game = sturdy(Scenario::map(seed, "@..")).wearing("leather gloves");
    game.world_mut().turn = 1000;
    let (mut game, pet) =
        equipped(game.with_item(&format!("uncursed {food}"), 2, 0), &format!("tame {pet}"), 1, 0, &[]);
    bond(&mut game, pet).hungry_at = if hungry_for > 0 { 1000 - hungry_for } else { 5000 };
    (game, pet)
}

fn eats(pet: &str, food: &str, hungry_for: u32) -> bool {
    let (mut game, pet) = at_table(1, pet, food, hungry_for);
    let before = bond(&mut game, pet).tameness;
    game.type_keys("........");
    bond(&mut game, pet).tameness > before
}

#[test]
fn hunger_widens_a_pets_diet() {
    assert!(eats("dog", "jackal corpse", 0));
    assert!(!eats("dog", "food ration", 0) && eats("dog", "food ration", 1));
    assert!(!eats("dog", "apple", 1) && eats("dog", "apple", 600));
    assert!(!eats("dog", "cockatrice corpse", 600) && !eats("dog", "kobold corpse", 600));
    assert!(!eats("dwarf", "dwarf corpse", 1) && eats("hill orc", "hill orc corpse", 1));
    assert!(eats("rust monster", "dagger", 0) && !eats("rust monster", "silver dagger", 1));
}

#[test]
fn some_flesh_changes_a_pet() {
    let (mut game, dog) = at_table(2, "dog", "chameleon corpse", 0);
    assert!(comes_to_say(&mut game, "The dog eats", 8));
    assert_ne!(game.world()[dog].species, SpeciesId::DOG);

    let (mut game, dog) = at_table(2, "dog", "wraith corpse", 0);
    let level = game.world()[dog].level;
    assert!(comes_to_say(&mut game, "The dog eats", 8) && game.world()[dog].level == level + 1);

    let (mut game, _) = at_table(2, "dog", "glob of green slime", 600);
    assert!(comes_to_say(&mut game, "turns into a green slime!", 12));
}

#[test]
fn a_pet_passes_for_something_else_while_it_eats_a_mimic() {
    let (mut game, dog) = at_table(3, "dog", "small mimic corpse", 0);
    assert!(comes_to_say(&mut game, "appear where the dog was!", 8));
    assert!(game.world()[dog].disguise.is_some());
    assert!(game.type_keys("12.").world()[dog].disguise.is_none());
}

#[test]
fn a_treat_after_a_delivery_trains_a_pet() {
    let (game, dog) = facing(4, "tame dog", 1, 0, &["uncursed dagger"]);
    let mut game = game.carrying("uncursed tripe ration");
    assert!(comes_to_say(&mut game, "The dog drops", 40));
    let (before, beside) = (bond(&mut game, dog).fetching, game.pos().offset(1, 0));
    game.world_mut().move_creature(dog, beside);
    assert!(game.type_keys(&format!("t{}l", game.letter("tripe"))).said("The dog catches"));
    assert!(bond(&mut game, dog).fetching > before + 5);
}

#[test]
fn a_pet_keeps_the_tools_that_it_has_a_use_for() {
    let (mut game, dwarf) = facing(5, "tame dwarf", 1, 0, &["uncursed skeleton key", "uncursed towel"]);
    assert!(comes_to_say(&mut game, "drops a towel", 80));
    assert!(super::has(game.type_keys("40."), dwarf, "key"));
}

#[test]
fn a_pet_shoots_at_a_foe_but_not_past_the_hero() {
    let cell = "
        .}.}@}.}.";
    for (foe_at, shoots) in [(4, true), (-2, false)] {
        let (game, _) = equipped(sturdy(Scenario::map(6, cell)), "tame hobbit", 2, 0, &["30 uncursed daggers"]);
        let (mut game, _) = equipped(game, "sleeping hostile rothe", foe_at, 0, &[]);
        let hobbit = game.world().monster_at(game.pos().offset(2, 0)).unwrap();
        let daggers = game.world().pack(hobbit).next().unwrap();
        game.world_mut().put_in_slot(hobbit, luckstone_content::Slot::Weapon, daggers);
        assert_eq!(comes_to_say(&mut game, "at the rothe!", 6), shoots);
    }
}

#[test]
fn abuse_halves_tameness_when_the_hero_aggravates() {
    let game = sturdy(Scenario::room(7)).wearing("ring of aggravate monster");
    let (mut game, horse) = equipped(game, "tame warhorse", 1, 0, &[]);
    game.world_mut()[horse].mind.frozen = 100;
    assert!((0..10).any(|_| game.type_keys("Fl").said("You hit")));
    assert_eq!((bond(&mut game, horse).tameness, bond(&mut game, horse).grievances), (5, 1));
}

#[test]
fn a_pet_that_the_hero_kills_is_saved_as_no_pet() {
    let (mut game, gnome) = facing(8, "tame gnome", 1, 0, &["amulet of life saving"]);
    let world = game.world_mut();
    let amulet = world.pack(gnome).next().unwrap();
    world.put_in_slot(gnome, luckstone_content::Slot::Amulet, amulet);
    (world[gnome].hp, world[gnome].mind.frozen) = (1, 100);
    assert!((0..10).any(|_| game.type_keys("Fl").said("to look you in the eye.")));
    assert!(!game.world()[gnome].is_tame());
}

#[test]
fn a_pet_that_falls_to_another_level_goes_wild_in_time() {
    let mut game = sturdy(Scenario::map(9, "@>..")).with_monster("tame dog", 3, 0);
    let hole = game.pos().offset(2, 0);
    game.world_mut().put_trap(luckstone_world::Trap::new(luckstone_world::TrapKind::TrapDoor, hole));
    assert!((0..40).any(|_| game.type_keys(".").world().monsters().count() == 0));
    game.world_mut().turn += 3000;
    let world = game.type_keys("l>").world();
    assert!(world.monsters().any(|dog| world[dog].species == SpeciesId::DOG && !world[dog].is_tame()));
}

#[test]
fn who_can_be_tamed() {
    for (name, is_tame, is_hostile) in [("Archon", true, false), ("vrock", false, false), ("master lich", false, false)]
    {
        let attitude = (0..80).find_map(|seed| {
            let game = sturdy(Scenario::room(seed)).carrying("uncursed scroll of taming");
            let (mut game, monster) = equipped(game, &format!("sleeping hostile {name}"), 1, 0, &[]);
            let is_swayed = game.type_keys(&format!("r{}", game.letter("scroll"))).said("friendlier");
            is_swayed.then(|| (game.world()[monster].is_tame(), game.world()[monster].is_hostile()))
        });
        assert_eq!(attitude, Some((is_tame, is_hostile)), "{name}");
    }
}

#[test]
fn a_steed_grows_hungry_and_eats_what_it_is_ridden_to() {
    let game = sturdy(Scenario::room(11)).with_item("uncursed apple", 3, 0);
    let mut game = game.with_monster("tame saddled pony", 1, 0);
    let pony = game.type_keys("#ride\nly").world().steed().unwrap();
    game.world_mut().turn = 1000;
    bond(&mut game, pony).hungry_at = 400;
    assert!(comes_to_say(&mut game, "is confused from hunger.", 3));
    game.type_keys("ll...");
    assert!(!game.world().has(pony, Property::Confused) && bond(&mut game, pony).wasted == 0);
}

#[test]
fn a_hero_who_swaps_a_pet_into_deep_water_is_to_blame() {
    let is_blamed = (0..6).any(|seed| {
        let mut game = Scenario::map(seed, "@}.").wearing("water walking boots");
        game.type_keys("l");
        let mut game = game.with_monster("tame kitten", 1, 0);
        game.type_keys("l").said("You feel guilty about losing your pet like this.")
    });
    assert!(is_blamed);
}

#[test]
fn a_pet_breathes_at_a_foe_in_line_with_it() {
    let (game, _) = equipped(sturdy(Scenario::map(12, "@}.}.")), "tame winter wolf", 2, 0, &[]);
    let (mut game, _) = equipped(game, "sleeping hostile wolf", 4, 0, &[]);
    assert!(comes_to_say(&mut game, "The winter wolf breathes", 30));
}

#[test]
fn a_dog_that_eats_a_mimic_may_pass_for_a_sink() {
    let poses = |seed| {
        let mut game = Scenario::map(seed, "@..").with_item("small mimic corpse", 2, 0).with_monster("tame dog", 2, 0);
        (0..3).map(|_| game.type_keys("s").messages()).collect::<String>()
    };
    let seen: String = (0..12).map(poses).collect();
    assert!(
        ["a sink", "a housecat", "a tripe ration"].iter().all(|pose| seen.contains(&format!("You see {pose} appear")))
    );
}
