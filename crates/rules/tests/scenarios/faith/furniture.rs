//! Fountains, sinks, thrones and headstones, drunk from and kicked.

use luckstone_content::{Attribute, ItemClass, ItemKind, LevelTrait};
use luckstone_world::*;

use super::*;

fn at_fountain(seed: u64) -> Scenario {
    standing_on(sturdy(Scenario::room(seed)), Terrain::Fountain)
}

/// To the west of the hero.
fn beside(terrain: Terrain, seed: u64) -> (Scenario, Pos) {
    let mut game = sturdy(Scenario::room(seed));
    let pos = game.pos().offset(-1, 0);
    game.world_mut().put_terrain(pos, terrain);
    (game, pos)
}

#[test]
fn an_enchanted_fountain_raises_every_attribute_of_the_lucky_once() {
    let game = first_to_say("makes you feel great", |seed| {
        let mut game = at_fountain(seed);
        let (here, world) = (game.pos(), game.world_mut());
        world.mark(here, Mark::Enchanted);
        world.hero.luck = 4;
        world.hero.attributes.base = world.hero.attributes.base.map(|_, _| 9);
        world.hero.attributes.peak = world.hero.attributes.base.map(|_, _| 10);
        typed(game, "qy")
    });
    assert_eq!((game.world().attribute(Attribute::Wisdom), game.world().attribute(Attribute::Strength)), (11, 11));
    assert!(!game.world().is_marked(game.pos(), Mark::Enchanted));
}

#[test]
fn a_grateful_demon_grants_a_wish_and_goes() {
    let mut game =
        (0..2000).map(|seed| typed(at_fountain(seed), "qy")).find(|it| it.said("grants you a wish")).unwrap();
    game.type_keys("oilskin sack\n");
    assert!(game.carries("bag") && game.world().monsters().next().is_none());
}

#[test]
fn a_dip_may_lift_a_curse() {
    let game = first_to_say("The water glows for a moment.", |seed| {
        let game = at_fountain(seed).carrying("cursed luckstone");
        let letter = game.letter("stone");
        typed(game, &format!("#dip\n{letter}y"))
    });
    assert!(!game.world()[game.carried("stone").unwrap()].is_cursed());
}

#[test]
fn a_long_name_is_shortened_so_that_the_question_fits_one_line() {
    let question = |wish: &str, sort: &str| {
        let mut game = at_fountain(1).wielding(wish);
        let letter = game.letter(sort);
        game.type_keys(&format!("#dip\n{letter}")).messages()
    };
    assert!(question("greased thoroughly corroded trident", "trident").contains("Dip a trident (weapon in hand) into"));
    assert!(question("rusty mace", "mace").contains("Dip a rusty mace (weapon in hand) into"));
    assert!(question("mace named Skullsplitter of Old", "mace").contains("a mace named Skullsplitter of Old (weapon"));
    assert!(
        question("rusty mace named Skullsplitter of Old", "mace").contains("a rusty mace named Skullspl... (weapon")
    );
}

#[test]
fn the_watch_warns_once_about_the_towns_fountain() {
    let mut game = first_to_say("Hey, stop using that fountain!", |seed| {
        typed(with_trait(at_fountain(seed), LevelTrait::Town).with_monster("peaceful watchman", 4, 0), "qy")
    });
    let watchman = game.world().monsters().find(|&it| game.world().species(it).name == "watchman").unwrap();
    assert!(game.world().terrain(game.pos()) == Terrain::Fountain && !game.world()[watchman].is_hostile());
    assert!(game.type_keys("qyy").said("The fountain dries up!"), "{}", game.messages());
    assert!(game.world()[watchman].is_hostile());
}

#[test]
fn a_sink_has_one_ring_one_pudding_and_one_dish_washer() {
    let (mut game, sink) = beside(Terrain::Sink, 1);
    let mut finds = [0; 3];
    for _ in 0..400 {
        game.type_keys("\x04h");
        for (count, sign) in finds.iter_mut().zip(["ring shining", "black ooze", "dish washer"]) {
            *count += usize::from(game.said(sign));
        }
        game.back_out();
        let world = game.world_mut();
        world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
        world.pile(sink).collect::<Vec<_>>().into_iter().for_each(|ring| world.discard_item(ring));
        world.sweep();
        world[HERO].properties.set_turns_left(luckstone_content::Property::WoundedLegs, 0);
        world.recount_properties(HERO);
    }
    assert_eq!(finds, [1; 3]);
}

#[test]
fn a_sink_may_break_into_a_fountain_or_yield_a_ring() {
    let drink = |seed| typed(standing_on(Scenario::room(seed), Terrain::Sink), "qy");
    let game = first_to_say("The pipes break!", drink);
    assert_eq!(game.world().terrain(game.pos()), Terrain::Fountain);
    let game = first_to_say("You find a ring in the sink!", drink);
    assert!(game.world().pile(game.pos()).any(|item| game.world().def(item).class == ItemClass::Ring));
}

#[test]
fn a_kicked_throne_rewards_the_lucky_and_breaks_for_the_unlucky() {
    let kick = |luck, seed| {
        let (mut game, _) = beside(Terrain::Throne, seed);
        game.world_mut().hero.luck = luck;
        typed(game, "\x04h")
    };
    let game = first_to_say("ornamental coins and gems", |seed| kick(2, seed));
    let (world, throne) = (game.world(), game.pos().offset(-1, 0));
    let count =
        |class| world.pile(throne).filter(|&it| world.def(it).class == class).map(|it| world[it].quantity).sum();
    assert!(3_u32 == count(ItemClass::Gem) && (300..=500).contains(&count(ItemClass::Coin)));
    let game = first_to_say("You destroy the throne.", |seed| kick(-1, seed));
    assert_eq!(game.world().terrain(throne), Terrain::Floor);
}

#[test]
fn a_confused_hero_on_a_throne_pays_into_the_coffers() {
    let game = first_to_say("reduce the debt", |seed| {
        let room = Scenario::room(seed).carrying("500 gold pieces").with_item("unlocked chest", 3, 0);
        let mut game = standing_on(room, Terrain::Throne);
        game.world_mut()[HERO].properties.set_turns_left(luckstone_content::Property::Confused, 20);
        game.world_mut().recount_properties(HERO);
        typed(game, "#loot\n")
    });
    let chest = game.world().find_held(Holder::Floor(game.pos().offset(3, 0)), ItemKind::CHEST).unwrap();
    assert!(game.world().gold(HERO) <= 400 && game.world()[chest].is(ItemState::Locked));
}

#[test]
fn toppling_a_headstone_is_unlawful() {
    let game = first_to_say("topples over and breaks", |seed| typed(beside(Terrain::Grave, seed).0, "\x04h"));
    assert_eq!((game.world().terrain(game.pos().offset(-1, 0)), game.world().hero.piety.record), (Terrain::Floor, -1));
}
