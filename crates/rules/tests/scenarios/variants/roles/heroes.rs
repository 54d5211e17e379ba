use luckstone_content::{Property, Slot, Trait};

use super::*;

/// A hero in good standing, in a bare room, and the letter of the artifact that they hold.
fn with_prize(hero: &str, artifact: &str) -> (Scenario, char) {
    let mut game = Scenario::dungeon_in(PACK, 1, hero).redrawn("|@..|");
    game.world_mut().hero.piety.record = 10;
    let item = game.wish(&format!("uncursed {artifact}"));
    assert!(game.world().is_own_quest_artifact(item), "{}", game.messages());
    let letter = game.world()[item].letter.unwrap();
    (game, letter)
}

#[test]
fn each_role_starts_armed_and_dressed_with_a_rank_and_a_god() {
    let heroes = [
        ("bin", "Exile", "sickle"),
        ("nob", "Pargar", "rapier"),
        ("pir", "Landlubber", "scimitar"),
        ("ana", "Survivor", "short sword"),
        ("and", "Survivor", "long sword"),
    ];
    for (hero, rank, weapon) in heroes {
        let game = Scenario::dungeon_in(PACK, 1, hero);
        let world = game.world();
        assert!(game.screen().contains(&format!(" the {rank} ")), "{}", game.screen());
        assert_eq!(world.def(world.wielded(HERO).unwrap()).name, weapon);
        assert!(world.pack(HERO).all(|item| world.def(item).armor.is_none() || world[item].slot().is_some()));
        assert_eq!(world.content.roles[world.hero.piety.pantheon].gods.len(), 3);
    }
}

#[test]
fn an_android_is_a_clockwork_automaton_that_neither_sleeps_nor_is_poisoned() {
    let mut game = Scenario::dungeon_in(PACK, 1, "and-random-fem");
    assert!(game.type_keys("\x18").said("clockwork Gynoid"), "{}", game.messages());
    assert!(game.world().has(HERO, Property::SleepResistance) && game.world().has(HERO, Property::PoisonResistance));
}

#[test]
fn a_priest_may_serve_the_new_gods_but_never_none() {
    let pantheon = |seed| {
        let game = Scenario::dungeon_in(PACK, seed, "pri");
        &game.world().content.roles[game.world().hero.piety.pantheon]
    };
    let pantheons: Vec<_> = (0..60).map(pantheon).collect();
    assert!(pantheons.iter().all(|role| role.gods.len() == 3));
    assert!(pantheons.iter().any(|role| ["Pirate", "Nobleman"].contains(&&*role.name)));
}

#[test]
fn the_new_roles_have_champions_on_the_astral_plane() {
    let mut met = Vec::new();
    for seed in 0..6 {
        let game = visit(seed, "val", LandmarkId::ASTRAL);
        let world = game.world();
        let champions = world.monsters().filter(|&it| world.species(it).is(Trait::Adventurer));
        met.extend(champions.map(|it| (world.content.key(world[it].species), gear(world, it).len())));
    }
    let newcomers = ["exile", "nobleman", "pirate", "anachrononaut", "android"];
    assert!(met.iter().any(|(name, _)| newcomers.contains(name)) && met.iter().all(|&(_, items)| items > 3), "{met:?}");
}

#[test]
fn the_treasury_of_proteus_changes_what_it_holds() {
    let (mut game, letter) = with_prize("pir", "Treasury of Proteus");
    let chest = game.world().carried_quest_artifact().unwrap();
    for _ in 0..6 {
        let ring = game.wish("ring of hunger");
        game.world_mut().link(ring, Holder::Container(chest));
    }
    assert!(game.type_keys(&format!("#invoke\n{letter}")).said("shifts and settles"), "{}", game.messages());
    let world = game.world();
    assert!(world.contents(chest).filter(|&item| world.def(item).name != "ring of hunger").count() >= 3);
    assert!(world.has(HERO, Property::MagicResistance));
}

#[test]
fn the_other_prizes_give_their_powers() {
    let prizes = [
        ("bin", "Pen of the Void", 'w', Property::DrainResistance),
        ("nob", "Mantle of Heaven", 'W', Property::ShockResistance),
        ("ana", "Annulus", 'w', Property::HalfSpellDamage),
        ("and", "Second Hand", 'w', Property::VeryFast),
    ];
    for (hero, artifact, command, power) in prizes {
        let (mut game, letter) = with_prize(hero, artifact);
        if let Some(cloak) = game.world().equipped(HERO, Slot::Cloak).and_then(|item| game.world()[item].letter) {
            game.type_keys(&format!("T{cloak}")).back_out();
        }
        assert!(game.type_keys(&format!("{command}{letter}")).world().has(HERO, power), "{hero}: {}", game.messages());
    }
}
