//! Scrolls that work on gear, in their rarer cases.

use luckstone_content::{ItemKind, Property};
use luckstone_world::*;

use crate::scenario::Scenario;

/// With nothing in the pack.
fn bare(seed: u64) -> Scenario {
    let mut game = Scenario::room(seed);
    let world = game.world_mut();
    world.pack(HERO).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    game
}

fn confused(mut game: Scenario) -> Scenario {
    game.world_mut()[HERO].properties.set_turns_left(Property::Confused, 50);
    game.world_mut().recount_properties(HERO);
    game
}

/// Reads a scroll, answering its question with the one thing in the pack, and returns what that thing then is.
fn after_reading(game: &mut Scenario, scroll: &str) -> Item {
    let item = game.world().pack(HERO).next().unwrap();
    let letter = game.world()[item].letter.unwrap();
    game.wish(scroll);
    if !game.act("r{scroll}").is_between_commands() && game.said("want to charge") {
        game.type_keys(&letter.to_string());
    }
    let after = game.world()[item];
    game.back_out();
    after
}

#[test]
fn scales_harden_into_mail() {
    let mail = after_reading(&mut bare(1).wearing("+0 red dragon scales"), "blessed scroll of enchant armor");
    assert_eq!((mail.kind, mail.enchantment), (ItemKind::RED_DRAGON_SCALE_MAIL, 1));
}

#[test]
fn too_much_enchantment_mostly_evaporates_a_thing() {
    let evaporates = |mut game: Scenario, scroll: &str| {
        game.wish(scroll);
        game.act("r{scroll}").said("evaporate") && !game.carries("+7")
    };
    assert!((1..4).any(|seed| evaporates(bare(seed).wearing("+7 ring mail"), "uncursed scroll of enchant armor")));
    assert!((1..6).any(|seed| evaporates(bare(seed).wielding("+7 axe"), "uncursed scroll of enchant weapon")));
}

#[test]
fn confused_reading_proofs_armor_or_takes_the_proofing_off() {
    let mail = after_reading(&mut confused(bare(1).wearing("rusty ring mail")), "uncursed scroll of enchant armor");
    assert!(mail.is(ItemState::Proofed) && mail.rust == 0);
    for scroll in ["cursed scroll of enchant armor", "uncursed scroll of destroy armor"] {
        let mut game = confused(bare(1).wearing("rustproof ring mail"));
        assert!(!after_reading(&mut game, scroll).is(ItemState::Proofed), "{scroll}");
    }
}

#[test]
fn two_curses_weaken_armor_and_stun_its_wearer() {
    let mut game = bare(1).wearing("cursed +0 ring mail");
    assert_eq!(after_reading(&mut game, "cursed scroll of destroy armor").enchantment, -1);
    assert!(game.world().has(HERO, Property::Stunned));
}

#[test]
fn enchant_weapon_frees_the_hand_of_a_cursed_tin_opener() {
    assert!(
        !after_reading(&mut bare(1).wielding("cursed tin opener"), "uncursed scroll of enchant weapon").is_cursed()
    );
}

#[test]
fn each_sort_of_thing_takes_its_own_charge() {
    for (thing, sanctity, charges) in [
        ("+0 ring of adornment", "uncursed", 1..=1),
        ("+0 ring of adornment", "cursed", -2..=-1),
        ("uncursed wand of light (0:3)", "cursed", 0..=0),
        ("wand of light (0:3)", "blessed", 11..=15),
        ("crystal ball (0:1)", "blessed", 6..=6),
        ("crystal ball (0:1)", "uncursed", 2..=2),
        ("magic marker (0:1)", "blessed", 50..=50),
        ("horn of plenty (0:1)", "uncursed", 2..=6),
        ("magic flute (0:1)", "blessed", 3..=9),
    ] {
        let after = after_reading(&mut bare(1).carrying(thing), &format!("{sanctity} scroll of charging"));
        assert!(charges.contains(&after.enchantment), "{thing}, {sanctity}: {}", after.enchantment);
    }
}

#[test]
fn charging_fills_a_lamp_or_empties_it_and_fills_a_confused_reader() {
    for (scroll, fuel) in [("blessed scroll of charging", 1500), ("cursed scroll of charging", 0)] {
        assert_eq!(after_reading(&mut bare(1).carrying("uncursed oil lamp"), scroll).fuel, fuel);
    }
    let mut game = confused(bare(1).carrying("uncursed scroll of charging"));
    let most = game.world().hero.max_energy;
    assert!(game.act("r{scroll}").world().hero.max_energy >= most + 4);
}

#[test]
fn the_reader_of_identify_chooses_from_a_menu() {
    let mut game = bare(1).carrying("wand of light").carrying("ruby").carrying("cursed scroll of identify");
    game.act("r{scroll}\n").expect("What would you like to identify first?").expect("Choose an item");
    game.act("{wand}\n");
    assert!(game.carries("wand of light") && !game.carries("ruby"));
}

#[test]
fn a_confused_reader_of_fire_is_only_singed() {
    let mut game = confused(bare(1).carrying("uncursed scroll of fire"));
    let health = game.world()[HERO].hp;
    assert_eq!(game.act("r{scroll}").expect("you burn your hands").world()[HERO].hp, health - 1);
}

#[test]
fn a_class_is_genocided_by_its_description() {
    let mut game = bare(1).carrying("blessed scroll of genocide");
    game.act("r{scroll}qqq\n").expect("does not represent any monster");
    game.type_keys("angelic being\n")
        .expect("aren't permitted")
        .type_keys("nymphs\n")
        .expect("Wiped out all wood nymphs.");
}
