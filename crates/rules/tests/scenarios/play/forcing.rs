use luckstone_content::Attribute;
use luckstone_world::{HERO, Holder, ItemId, ItemState, Known, LockMethod};

use super::assert_odds;
use crate::scenario::Scenario;

fn at_chest(seed: u64, weapon: &str) -> (Scenario, ItemId) {
    let mut game = Scenario::room(seed).on_floor("untrapped locked empty chest");
    game.type_keys("T");
    let game = game.wielding(weapon);
    let chest = game.world().pile(game.pos()).next().unwrap();
    (game, chest)
}

/// Locks the chest again, whatever became of it, and forces it. Returns the actions that were tried.
fn force_again(game: &mut Scenario, chest: ItemId) -> u32 {
    game.world_mut()[chest].state = ItemState::Locked.into();
    game.world_mut().hero.nutrition = 900;
    let start = game.world().turn;
    game.type_keys("#force\ny");
    game.world().turn - start - 1
}

#[test]
fn each_action_succeeds_twice_the_large_die_in_a_hundred() {
    let (mut game, chest) = at_chest(1, "cursed +0 long sword");
    let (mut actions, mut successes) = (0, 0);
    for _ in 0..400 {
        actions += force_again(&mut game, chest) as usize;
        successes += usize::from(game.said("You succeed in forcing the lock."));
    }
    assert_odds(successes, actions, 0.24);
}

#[test]
fn the_hero_gives_up_after_fifty_actions() {
    let (mut game, chest) = at_chest(2, "cursed +0 knife");
    let longest = (0..60).map(|_| force_again(&mut game, chest)).max();
    assert_eq!(longest, Some(51));
}

#[test]
fn a_cursed_blade_never_breaks() {
    let (mut game, chest) = at_chest(3, "cursed thoroughly rusty orcish dagger");
    (0..100).for_each(|_| _ = force_again(&mut game, chest));
    assert!(game.world().wielded(HERO).is_some());
}

#[test]
fn a_blade_breaks_by_its_erosion_and_enchantment() {
    for (blades, survives) in [("+0", 992.0 / 1000.0), ("thoroughly rusty -7", 962.0 / 1007.0)] {
        let (mut game, chest) = at_chest(4, &format!("uncursed {blades} knife"));
        let knives = game.world().wielded(HERO).unwrap();
        let (mut actions, mut broken) = (0, 0);
        for _ in 0..300 {
            game.world_mut()[knives].quantity = 2;
            actions += force_again(&mut game, chest).min(50) as usize;
            broken += usize::from(game.said("broke!"));
        }
        assert_odds(broken, actions, 1.0 - survives);
    }
}

#[test]
fn a_blunt_weapon_wrecks_a_third_of_chests_with_their_potions_and_a_third_of_the_rest() {
    let (mut wrecked, mut shredded) = (0, 0);
    for seed in 0..150 {
        let (mut game, chest) = at_chest(seed, "uncursed +0 quarterstaff");
        game.world_mut().learn_kind(luckstone_content::ItemKind::POTION_OF_SPEED);
        for wish in ["3 potions of speed", "scroll of light"] {
            let item = game.wish(wish);
            game.world_mut().link(item, Holder::Container(chest));
        }
        while game.world().exists(chest) && !game.world()[chest].is(ItemState::BrokenLock) {
            force_again(&mut game, chest);
        }
        if !game.world().exists(chest) {
            wrecked += 1;
            shredded += usize::from(game.said("is torn to shreds!"));
            assert!(game.said("potions of speed shatter!") && game.said("Your knees"), "{}", game.messages());
            assert_eq!(game.world().pile(game.pos()).count(), usize::from(!game.said("shreds")));
        }
    }
    assert_odds(wrecked, 150, 1.0 / 3.0);
    assert_odds(shredded, wrecked, 1.0 / 3.0);
}

#[test]
fn prying_exercises_dexterity_and_bashing_strength() {
    for (weapon, attribute) in [("cursed long sword", Attribute::Dexterity), ("spear", Attribute::Strength)] {
        let gained: i32 = (0..20)
            .map(|seed| {
                let (mut game, chest) = at_chest(seed, weapon);
                game.world_mut().hero.attributes.base[attribute] = 9;
                force_again(&mut game, chest);
                game.world().hero.attributes.exercise[attribute]
            })
            .sum();
        assert!(gained > 0, "{weapon}");
    }
}

#[test]
fn only_locking_magic_mends_a_forced_lock() {
    let (game, chest) = at_chest(5, "cursed long sword");
    let mut game = game.carrying("skeleton key").carrying("wand of opening (0:5)");
    force_again(&mut game, chest);
    assert!(game.world()[chest].is(ItemState::BrokenLock));

    game.type_keys(&format!("a{}.y", game.letter("key")));
    assert!(game.said("You can't fix its broken lock"));
    game.type_keys(&format!("z{}>", game.letter("wand")));
    assert!(game.world()[chest].is(ItemState::BrokenLock));

    let locking = game.wish("wand of locking (0:5)");
    game.type_keys(&format!("z{}>", game.world()[locking].letter.unwrap()));
    assert_eq!(game.world()[chest].state, ItemState::Locked);
}

#[test]
fn only_some_weapons_will_do_and_declining_is_not_forcing_the_issue() {
    for weapon in ["flail", "bow", "bullwhip", "arrow", "apple"] {
        let (mut game, _) = at_chest(6, weapon);
        assert!(game.type_keys("#force\n").said("You can't force anything"), "{weapon}");
    }
    let (mut game, _) = at_chest(6, "mace");
    assert!(game.type_keys("#force\nn").said("You decide not to force the issue."));
}

#[test]
fn an_interrupted_attempt_is_resumed() {
    let (game, _) = at_chest(7, "cursed knife");
    let mut game = game.with_monster("hostile lichen", 1, 0);
    assert!(game.type_keys("#force\ny").said("You stop forcing the lock."), "{}", game.messages());
    assert!(game.type_keys("#force\n").said("You resume your attempt to force the lock."));
}

#[test]
fn the_method_and_the_odds_go_by_the_weapon() {
    use LockMethod::*;
    let table = [
        ("dagger", Prying, 6),
        ("axe", Prying, 8),
        ("+5 long sword", Prying, 24),
        ("silver saber", Prying, 16),
        ("club", Bashing, 6),
        ("pick-axe", Bashing, 6),
        ("-3 lance", Bashing, 16),
    ];
    for (weapon, method, chance) in table {
        let stopped = (0..10).find_map(|seed| {
            let mut game = at_chest(seed, &format!("cursed {weapon}")).0.with_monster("hostile lichen", 1, 0);
            game.type_keys("#force\ny").expect(if method == Prying {
                "into a crack and pry."
            } else {
                "You start bashing it"
            });
            game.world().hero.unfinished_lock
        });
        assert_eq!(stopped.map(|work| (work.method, work.chance)), Some((method, chance)), "{weapon}");
    }
}

#[test]
fn each_reason_not_to_force_takes_no_time() {
    for (weapon, reason) in [("flail", "with that weapon."), ("apple", "without a proper weapon.")] {
        let (mut game, _) = at_chest(6, weapon);
        assert_eq!(game.time("#force\n"), 0);
        game.expect(reason);
    }
    let (mut game, _) = at_chest(6, "uncursed mace");
    assert_eq!(game.time("#force\nq"), 0);
    game.type_keys("w-#force\n").expect("when not wielding a weapon.");
    let mut game = at_chest(6, "mace").0.wearing("ring of levitation");
    assert_eq!(game.time("#force\n"), 0);
    game.expect("You cannot reach the floor.");
}

#[test]
fn a_lock_that_needs_no_forcing_is_pointed_out() {
    for (state, word) in [(ItemState::BrokenLock.into(), "broken"), (Default::default(), "unlocked")] {
        let (mut game, chest) = at_chest(6, "mace");
        game.world_mut()[chest].state = state;
        game.world_mut()[chest].known |= Known::Lock;
        assert_eq!(game.time("#force\n"), 1);
        game.expect(&format!("There is a chest here, but its lock is already {word}."));
        assert!(game.world()[chest].known.contains(Known::Lock));
    }
    let (mut game, chest) = at_chest(6, "mace");
    assert!(game.type_keys("#force\nn").world()[chest].known.contains(Known::Lock));
}

#[test]
fn only_bashing_wakes_sleepers() {
    for (weapon, wakes) in [("cursed knife", false), ("club", true)] {
        let mut game = at_chest(8, weapon).0.with_monster("peaceful lichen", 3, 0);
        let lichen = game.world().monsters().next().unwrap();
        game.world_mut()[lichen].status |= luckstone_world::Status::Asleep;
        game.world_mut()[HERO].level = 10;
        assert_eq!(game.type_keys("#force\ny").world()[lichen].is(luckstone_world::Status::Asleep), !wakes, "{weapon}");
    }
}

#[test]
fn a_blade_that_breaks_ends_the_attempt_and_an_artifact_hardly_ever_does() {
    let (mut game, chest) = at_chest(4, "9 uncursed thoroughly rusty -7 knives");
    assert!((0..50).any(|_| {
        force_again(&mut game, chest);
        game.said("One of your knives broke!")
    }));
    assert!(game.expect("You give up your attempt to force the lock.").carries("8 "));
    assert!(game.world()[chest].is(ItemState::Locked));

    let (mut game, chest) = at_chest(4, "uncursed thoroughly rusty -7 Sting");
    (0..10).for_each(|_| _ = force_again(&mut game, chest));
    assert!(game.world().wielded(HERO).is_some());
}

#[test]
fn an_attempt_is_not_resumed_with_another_weapon() {
    let mut game = at_chest(7, "uncursed knife").0.with_monster("hostile lichen", 1, 0);
    game.type_keys("#force\ny").expect("You stop forcing the lock.");
    assert!(!game.act("w{long sword}#force\n").expect("force its lock?").said("resume"));
}

#[test]
fn what_is_wrecked_with_a_chest_is_told_by_its_material() {
    let fates = [
        ("wax candle", "crushed!"),
        ("apple", "pulped!"),
        ("meatball", "mashed!"),
        ("club", "splinters to fragments!"),
        ("dagger", "destroyed!"),
    ];
    let mut told = String::new();
    for seed in 0..60 {
        let (mut game, chest) = at_chest(seed, "uncursed lance");
        for (wish, _) in fates {
            let item = game.wish(&format!("cursed {wish}"));
            game.world_mut().link(item, Holder::Container(chest));
        }
        while game.world().exists(chest) {
            force_again(&mut game, chest);
        }
        told += &game.messages();
        if fates.iter().all(|(_, fate)| told.contains(fate)) {
            return;
        }
    }
    panic!("{told}");
}

#[test]
fn where_doors_can_be_forced_only_a_shut_one_in_reach_is() {
    use luckstone_world::{Door, DoorState, Terrain, Trap};
    let mut game = Scenario::room_in("slashem", 0).wielding("mace");
    let (here, pos) = (game.pos(), game.pos().offset(1, 0));
    game.type_keys("#force\nl").expect("You see no door there.");
    game.type_keys("#force\n<").expect("There isn't any sort of lock up there.");
    game.type_keys("#force\n.").expect("You decide not to force the issue.");
    let cases = [
        (DoorState::Missing, "has no door."),
        (DoorState::Broken, "is broken."),
        (DoorState::Open, "is already open."),
    ];
    for (state, reason) in cases {
        game.world_mut().put_terrain(pos, Terrain::Door(Door { state, trapped: false, in_horizontal_wall: false }));
        assert_eq!(game.time("#force\nl"), 0);
        game.expect(reason);
    }
    game.world_mut().put_trap(Trap::new(luckstone_content::TrapKind::Pit, here));
    game.world_mut()[HERO].trapped = 5;
    game.type_keys("#force\nl").expect("You can't reach it from here.");
}

#[test]
fn an_attempt_is_not_resumed_on_a_chest_that_has_moved_or_broken() {
    for is_moved in [true, false] {
        let (game, chest) = at_chest(7, "cursed knife");
        let mut game = game.with_monster("hostile lichen", 1, 0);
        let aside = game.type_keys("#force\ny").expect("You stop forcing the lock.").pos().offset(-1, 0);
        if is_moved {
            game.world_mut().link(chest, Holder::Floor(aside));
        } else {
            game.world_mut()[chest].state = ItemState::BrokenLock.into();
        }
        game.type_keys("#force\n").expect("You decide not to force the issue.");
    }
}
