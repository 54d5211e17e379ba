use luckstone_content::SpeciesId;
use luckstone_world::{RoomKind, World};

use super::count;
use crate::sampling::{TRIALS, assert_gear_in, assert_odds, sample_in};
use crate::scenario::Scenario;

#[test]
fn a_sergeant_has_a_gun_a_blade_grenades_and_the_usual_kit() {
    let names = ["assault rifle", "auto shotgun", "bullet", "shotgun shell", "frag grenade", "gas grenade"];
    let kits = sample_in("slashem", "sergeant", |world, it| {
        let has = |name| count(world, world.pack(it), name);
        (
            names.map(has),
            ["knife", "dagger", "grenade launcher", "spear", "bugle", "K-ration", "flail", "mace"].map(has),
        )
    });
    for ([rifle, shotgun, bullets, shells, frag, gas], [knives, daggers, .., flail, mace]) in kits.iter().copied() {
        assert!(rifle + shotgun == 1 && knives + daggers >= 1 && flail + mace == 0);
        assert!((6 * rifle..=64 * rifle).contains(&bullets) && (6 * shotgun..=24 * shotgun).contains(&shells));
        assert!(frag * gas == 0 && (3..=7).contains(&(frag + gas)));
    }
    assert_odds("rifle", kits.iter().filter(|kit| kit.0[0] > 0).count(), TRIALS, 0.5);
    assert_odds("frag", kits.iter().filter(|kit| kit.0[4] > 0).count(), TRIALS, 0.5);
    let spare_knife = 0.75 * 6.0 / 7.0 / 4.0;
    for (index, odds) in [0.5 + spare_knife / 2.0, 0.625, 0.2, 1.0 / 7.0, 1.0 / 3.0, 1.0 / 3.0].into_iter().enumerate()
    {
        assert_odds(&format!("item {index}"), kits.iter().filter(|kit| kit.1[index] > 0).count(), TRIALS, odds);
    }
}

#[test]
fn without_firearms_a_sergeant_has_a_flail_or_a_mace() {
    assert_gear_in("slashem+nofirearms", "sergeant", &[("flail", 0.5), ("mace", 0.5), ("bullet", 0.0)]);
}

#[test]
fn some_soldiers_have_rifles() {
    assert_gear_in("slashem", "soldier", &[("assault rifle", 1.0 / 3.0), ("frag grenade", 0.125)]);
}

fn sleepers(world: &World) -> Vec<SpeciesId> {
    let is_billeted = |pos| world.level.room_at(pos).is_some_and(|room| room.kind == RoomKind::Barracks);
    world.monsters().filter(|&it| is_billeted(world[it].pos)).map(|it| world[it].species).collect()
}

/// All who are found in the barracks of ordinary levels.
fn billeted(packs: &str, are_soldiers_genocided: bool) -> Vec<SpeciesId> {
    let mut found = Vec::new();
    for seed in 0..8 {
        let mut game = Scenario::dungeon_in(packs, seed, "val");
        game.world_mut().hero.record.census[SpeciesId::SOLDIER].genocided = are_soldiers_genocided;
        for depth in 15..=20 {
            found.extend(sleepers(game.type_keys(&format!("\x16{depth}\n")).world()));
        }
    }
    found
}

#[test]
fn random_barracks_come_only_after_soldiers_are_genocided_and_hold_mostly_random_monsters() {
    assert_eq!(billeted("slashem", false), []);
    let found = billeted("slashem", true);
    let sergeants = found.iter().filter(|&&it| it == SpeciesId::SERGEANT).count();
    assert!(sergeants > 0);
    assert_odds("sergeants", sergeants, found.len(), 0.15);
    assert!(billeted("slashem+nobarracks", false).contains(&SpeciesId::SOLDIER));
}

#[test]
fn the_castles_barracks_are_full_of_soldiers() {
    let found = sleepers(Scenario::dungeon_in("slashem", 1, "val").type_keys("\x16castle\n").world());
    assert!(found.len() > 10);
    assert_odds("soldiers", found.iter().filter(|&&it| it == SpeciesId::SOLDIER).count(), found.len(), 0.8);
}
