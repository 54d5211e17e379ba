//! The Brands and their reshaping, forges, Callandor and Arcor Kerym.

use luckstone_content::{Alignment, ItemKind, Material, Property};

use super::*;
use crate::sampling::assert_odds;

const BRANDS: [(&str, Terrain); 2] = [("Fire Brand", Terrain::Forge), ("Frost Brand", Terrain::Fountain)];

fn kind_of(game: &Scenario, artifact: &str) -> &'static str {
    &game.world().def(game.carried(artifact).unwrap()).name
}

#[test]
fn a_brand_can_be_wished_for_as_a_crystal_sword_unless_that_is_switched_off() {
    for (packs, is_made) in [
        (PACK, true),
        ("notdnethack", true),
        ("dnethack+nocrystalbrands", false),
        ("dnethack+nocrystalbrands,notdnethack", false),
    ] {
        for (brand, _) in BRANDS {
            let mut game = fighter_in(packs, "val", 1);
            let sword = game.wish(&format!("crystal sword named {brand}"));
            assert_eq!((game.world()[sword].artifact.is_some(), kind_of(&game, brand)), (is_made, "crystal sword"));
        }
    }
}

#[test]
fn a_brand_is_reshaped_by_one_who_carries_a_crystal_sword_or_is_skilled() {
    for (brand, basin) in BRANDS {
        let dip = format!("#dip\n{{{brand}}}y");
        let mut game = on(fighter(1), basin).carrying(brand);
        game.act(&dip).expect("you have no other shape in mind");
        for mut game in
            [game.carrying("crystal sword"), trained(on(fighter(1), basin).carrying(brand), SkillLevel::Skilled)]
        {
            game.act(&dip).type_keys("a").expect("flows into the shape of a crystal sword!");
            assert_eq!(kind_of(&game, brand), "crystal sword");
            game.act(&dip).type_keys("a").expect("flows into the shape of a long sword!");
            assert!(game.world().is_brittle(game.carried(brand).unwrap()));
        }
    }
    let mut game = trained(on(fighter(1), Terrain::Forge).carrying("Frost Brand"), SkillLevel::Skilled);
    game.act("#dip\n{Frost Brand}y").expect("gets warm");
}

#[test]
fn a_brand_that_grows_too_large_for_one_hand_is_put_away() {
    let mut game = trained(on(Scenario::room_in(PACK, 1), Terrain::Forge), SkillLevel::Skilled).wielding("Fire Brand");
    game.act("#dip\n{Fire Brand}ya").expect("It now needs both hands");
    assert_eq!(game.world().wielded(HERO), None);
}

#[test]
fn a_brand_adds_its_blow_again_by_the_victims_resistance() {
    // Glass and obsidian make a long sword's die a d10.
    assert_mean("uncursed +0 Fire Brand", "jackal", 2.0 * 5.5 + 21.0);
    assert_mean("uncursed +0 Fire Brand", "fire ant", 1.5 * 5.5 - 0.25);
    assert_mean("uncursed +0 Fire Brand", "kobold zombie", 3.0 * 5.5 + 21.0);
    assert_mean("uncursed +0 Frost Brand", "jackal", 2.0 * 5.5 + 27.0);
    assert_mean("uncursed +0 Frost Brand", "kobold zombie", 1.5 * 5.5 + 13.25);
}

#[test]
fn a_forge_burns_the_wearer_of_metal_and_is_out_of_a_levitators_reach() {
    let mut game = on(fighter(1), Terrain::Forge).wearing("uncursed iron shoes");
    game.act("#dip\n{shoes}y").expect("you are burned!");
    assert!((1..=16).contains(&(PLENTY - game.world()[HERO].hp)));
    let mut game = game.wearing("uncursed ring of levitation");
    game.act("#dip\n{shoes}y").expect("You are floating high above the forge.");
}

#[test]
fn a_hammer_and_luck_beat_rust_out_at_a_forge() {
    for (tool, luck, mends) in [("war hammer", 1, true), ("war hammer", 0, false), ("church-hammer", 1, false)] {
        let mut game = on(fighter(1), Terrain::Forge).wielding(tool).carrying("very rusty corroded axe");
        game.world_mut().hero.luck = luck;
        let is_mended = (0..12).any(|_| game.act("#dip\n{axe}y").said("You hammer some of the damage out"));
        assert_eq!((is_mended, game.carries("a rusty axe")), (mends, mends));
    }
}

fn caster(hero: &str) -> Scenario {
    let mut game = fighter_in(PACK, hero, 1).wielding("uncursed Callandor");
    let world = game.world_mut();
    world.hero.spells = vec![KnownSpell { book: ItemKind::SPELLBOOK_OF_FORCE_BOLT, forgotten_at: Turn::MAX / 2 }];
    game
}

#[test]
fn callandor_serves_only_one_who_began_male() {
    for (hero, serves) in [("kni-hum-mal-law", true), ("kni-hum-fem-law", false)] {
        let game = caster(hero);
        assert_eq!(kind_of(&game, "Callandor"), "crystal sword");
        let powers = [Property::HalfSpellDamage, Property::EnergyRegeneration].map(|it| game.world().has(HERO, it));
        assert_eq!((powers, game.world().channels_spells()), ([serves; 2], serves));
    }
}

#[test]
fn spells_through_callandor_are_easier_and_doubled_and_cost_sanity() {
    let cast = |hero| {
        let mut game = facing(caster(hero), "jackal");
        let (jackal, (mut worked, mut tainted, mut most)) = (newest(&game), (0, 0, 0));
        for _ in 0..200 {
            let world = game.world_mut();
            (world[jackal].hp, world[jackal].max_hp, world[jackal].mind.frozen) = (PLENTY, PLENTY, 100);
            (world.hero.energy, world.hero.nutrition, world.hero.magic.sane_at) = (50, 900, 0);
            for fit in [Property::Confused, Property::Hallucinating] {
                world[HERO].properties.set_turns_left(fit, 0);
            }
            if !game.type_keys("Za").said("You fail") {
                let world = game.type_keys("l").world();
                (worked, tainted) = (worked + 1, tainted + world.lost_sanity() as usize);
                most = most.max(PLENTY - world[jackal].hp);
            }
        }
        (worked, tainted, most)
    };
    let (man, woman) = (cast("sam-hum-mal-law"), cast("sam-hum-fem-law"));
    assert!(man.0 > woman.0 + 30 && woman.1 == 0 && woman.2 <= 25 && man.2 > 40, "{man:?} {woman:?}");
    assert_odds("tainted", man.1, man.0, 0.95);
}

#[test]
fn a_mind_with_no_sanity_left_has_fits_and_recovers_in_time() {
    let mut game = caster("kni-hum-mal-law");
    game.world_mut().lose_sanity(100);
    game.type_keys("\x18   ").expect("Your sanity is 0 out of 100.");
    let mut cast = || {
        game.world_mut().hero.energy = 50;
        game.type_keys("Zal").said("Madness overtakes you!")
    };
    assert!((0..40).any(|_| cast()));
    assert!(game.world().has(HERO, Property::Hallucinating));
    game.world_mut().turn += 5000;
    assert_eq!(game.world().lost_sanity(), 50);
}

#[test]
fn callandor_is_a_lawful_gods_gift() {
    let mut game = on(fighter(1), Terrain::Altar(Alignment::Lawful));
    let world = game.world_mut();
    world.artifacts.made =
        world.content.artifacts.iter().filter(|it| it.1.name != "Callandor").map(|it| it.0).collect();
    let mut offer = || {
        game.wish("newt corpse");
        game.world_mut().hero.piety.prayer_timeout = 0;
        game.act("#offer\n{newt}").said("Use my gift wisely!")
    };
    assert!((0..150).any(|_| offer()));
    assert!(game.world().pile(game.pos()).any(|gift| game.world().identified_name(gift).contains("Callandor")));
}

#[test]
fn a_lawful_elf_is_crowned_with_an_iron_crystal_sword() {
    let pray = |seed| {
        let mut game = on(fighter_in(PACK, "ran-elf-mal-cha", seed), Terrain::Altar(Alignment::Lawful));
        let hero = &mut game.world_mut().hero;
        (hero.alignment, hero.luck, hero.piety.record, hero.piety.prayer_timeout) = (Alignment::Lawful, 10, 20, 0);
        game.type_keys("#pray\nyn").said("I crown thee").then_some(game)
    };
    let game = (0..200).find_map(pray).expect("a crowning");
    let (world, sword) = (game.world(), game.world().pile(game.pos()).next().unwrap());
    assert!(world.identified_name(sword).contains("Arcor Kerym"));
    let figures = (world.def(sword).name.as_str(), world.material(sword), world.weight(sword));
    assert_eq!(figures, ("crystal sword", Material::Iron, 40));
}

#[test]
fn arcor_kerym_smites_the_unholy_heals_and_cannot_be_wished_for() {
    assert_mean("uncursed +0 Arcor Kerym", "kobold zombie", 7.0 + 5.5);
    assert_mean("blessed +0 Arcor Kerym", "kobold zombie", 7.0 + 5.5 + 2.5 + 11.0);
    let mut game = fighter(1).wielding("Arcor Kerym");
    game.world_mut()[HERO].hp = 2;
    assert!(game.act("#invoke\n{Arcor}").world()[HERO].hp > PLENTY / 2);
    assert!(game.world().has(HERO, Property::DrainResistance));
    let mut game = fighter(1).carrying("uncursed wand of wishing named mine");
    game.world_mut().settings.mode = Mode::Normal;
    game.act("z{mine}Arcor Kerym\n").expect("but it disappears!");
}
