use luckstone_content::{Content, Slot};

use super::*;
use crate::sampling::{assert_gear_in, assert_odds, sample_in};

const VALKYRIE: &str = "val-hum-fem-law";
const RATIONS: [&str; 2] = ["K-ration", "C-ration"];

fn has_rations(world: &World, owner: Actor) -> bool {
    gear(world, owner).iter().any(|item| RATIONS.contains(item))
}

fn in_the_law_quest() -> Scenario {
    arrive(1, VALKYRIE, |world| world.dungeon.extent(world.content.find("law").unwrap()).entry)
}

#[test]
fn a_sergeant_has_a_flail_or_a_mace_and_often_a_crossbow_or_a_sidearm() {
    let knife = 3.0 / 4.0 * 6.0 / 7.0 / 4.0;
    let odds =
        [("flail", 0.5), ("mace", 0.5), ("crossbow", 0.5), ("dagger", 0.25), ("spear", 1.0 / 7.0), ("knife", knife)];
    assert_gear_in(PACK, "sergeant", &odds);
}

#[test]
fn a_sergeants_crossbow_comes_with_three_to_thirty_eight_bolts() {
    let bolts = sample_in(PACK, "sergeant", |world, it| {
        let bolts = world.pack(it).find(|&item| world.def(item).name == "crossbow bolt");
        assert_eq!(bolts.is_some(), gear(world, it).contains(&"crossbow"));
        bolts.map(|bolts| world[bolts].quantity)
    });
    assert_eq!((bolts.iter().flatten().min(), bolts.iter().flatten().max()), (Some(&3), Some(&38)));
}

#[test]
fn a_sergeant_is_dealt_armour_for_each_slot_and_rations_and_a_bugle() {
    let suits = [
        ("splint mail", 8.0 / 15.0),
        ("banded mail", 4.0 / 15.0),
        ("ring mail", 8.0 / 75.0),
        ("studded leather armor", 4.0 / 75.0),
        ("leather armor", 1.0 / 25.0),
    ];
    let commonest = ["helmet", "buckler", "low boots", "gloves"].map(|item| (item, 2.0 / 3.0));
    let next = ["leather helm", "kite shield", "high boots", "gauntlets"].map(|item| (item, 1.0 / 6.0));
    let rest = [("war hat", 1.0 / 60.0), ("roundshield", 1.0 / 12.0), ("armored boots", 1.0 / 12.0), ("cloak", 0.5)];
    let extras = [("K-ration", 1.0 / 3.0), ("C-ration", 0.5), ("bugle", 1.0 / 3.0)];
    assert_gear_in(PACK, "sergeant", &[&suits[..], &commonest, &next, &rest, &extras].concat());
}

#[test]
fn armour_is_dealt_until_its_base_class_meets_the_target_whatever_its_enchantment() {
    // A watchman's target is nearer than a sergeant's, so he often meets it.
    let outfits = sample_in(PACK, "watchman", |world, it| {
        let armor = world.pack(it).filter_map(|item| world.def(item).armor.as_ref());
        let points: i8 = armor.map(|armor| armor.protection).sum();
        let needed = world.species(it).armor_class - world.species(it).born.target_armor_class.unwrap();
        (points >= needed, gear(world, it).contains(&"cloak"))
    });
    let (met, short): (Vec<_>, Vec<_>) = outfits.into_iter().partition(|&(has_met, _)| has_met);
    assert!(!met.is_empty() && met.iter().all(|&(_, has_cloak)| !has_cloak));
    assert_odds("cloaks", short.iter().filter(|outfit| outfit.1).count(), short.len(), 0.5);
}

#[test]
fn in_the_law_quest_the_army_wears_harmonium_and_has_no_rations() {
    let mut game = in_the_law_quest();
    for (rank, suit) in [("soldier", "scale mail"), ("sergeant", "scale mail"), ("captain", "plate")] {
        let outfits = conjure(&mut game, 1, rank, |world, it| {
            assert!(!has_rations(world, it));
            let worn = world.pack(it).filter(|&item| world.def(item).armor.is_some() && world[item].slot().is_some());
            let mut names: Vec<_> = worn.map(|item| world.def(item).name.clone()).collect();
            names.sort();
            names
        });
        let uniform = ["boots", "gauntlets", "helm", suit].map(|piece| format!("harmonium {piece}"));
        assert!(!outfits.is_empty() && outfits.iter().all(|outfit| *outfit == uniform), "{outfits:?}");
    }
}

#[test]
fn those_made_with_a_level_have_no_rations_even_in_barracks() {
    let game = visit(1, "tou", LandmarkId::GOAL);
    let army = [every(game.world(), "soldier"), every(game.world(), "sergeant")].concat();
    assert!(army.len() > 40 && !army.iter().any(|&it| has_rations(game.world(), it)));
}

#[test]
fn a_zombified_sergeant_is_armed_like_a_live_one_but_has_no_rations() {
    let odds = [("flail", 0.5), ("splint mail", 8.0 / 15.0), ("K-ration", 0.0), ("C-ration", 0.0)];
    assert_gear_in(PACK, "zombified sergeant", &odds);
    let mut game = Scenario::room_in(PACK, 1).with_monster("zombified sergeant", 1, 0);
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (999, 999);
    assert!(game.type_keys("ssssssss").said("The zombified sergeant wields"), "{}", game.messages());
}

#[test]
fn a_renamed_item_is_wished_for_by_either_name() {
    for (wish, name) in
        [("buckler", "buckler"), ("large shield", "kite shield"), ("cloak", "cloak"), ("leather cloak", "cloak")]
    {
        let mut game = Scenario::room_in(PACK, 1);
        let item = game.wish(wish);
        assert_eq!(game.world().def(item).name, name);
    }
}

#[test]
fn harmonium_is_never_random_and_looks_like_red_lacquer() {
    let game = Scenario::dungeon_in(PACK, 1, "wiz").redrawn("|@..|").wearing("uncursed +0 harmonium boots");
    let content: &Content = game.world().content;
    let pieces: Vec<_> = content.items.iter().filter(|(_, def)| def.name.starts_with("harmonium")).collect();
    assert!(pieces.len() == 5 && pieces.iter().all(|(_, def)| def.probability == 0));
    assert_eq!(game.carried("pair of red-lacquered boots"), game.world().equipped(HERO, Slot::Boots));
}

#[test]
fn the_keter_have_the_kops_letter() {
    let mut game = Scenario::room_in(PACK, 1).with_monster("Yesod Sephirah", 1, 0);
    assert!(game.type_keys(";l.").said("a Keter Sephirah (Yesod Sephirah"), "{}", game.messages());
}
