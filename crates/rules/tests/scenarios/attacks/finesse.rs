//! dNetHack's grazes, focus and stop thrusts, in the hero's hands and in a monster's.

use luckstone_content::SkillLevel;
use luckstone_world::{Conduct, Pos};

use super::measures::*;
use super::ring::Ring;

const SWORD: &str = "uncursed shatterproof +0 crystal sword";

fn expert(sword: &str) -> Ring {
    Ring::new(trained_to(SkillLevel::Expert, recruit_in("dnethack")).wielding(sword), "jackal")
}

fn swordsman(pet: &str, foe: &str) -> Baiting {
    Baiting::beside(recruit_in("dnethack"), pet, foe).using(SWORD)
}

fn breaches(ring: &Ring) -> u32 {
    ring.game.world().hero.record.breaches[Conduct::Weaponless]
}

#[test]
fn the_heros_graze_is_a_hit_with_a_weapon() {
    let mut ring = expert(SWORD);
    // This leaves an accuracy of one.
    ring.luck = 1 - (BEGINNER + 7 + 3);
    assert!(ring.strike().said("You graze the jackal."));
    assert_eq!((wound(&ring), breaches(&ring)), (2, 1));
}

#[test]
fn a_monsters_graze_carries_none_of_its_fire_and_is_no_deed_of_the_heros() {
    let mut baiting = swordsman("Brighid Eladrin", "gargoyle");
    baiting.ring.game.world_mut()[baiting.pet].level = 1;
    let ring = baiting.round();
    let grazes = ring.game.messages().matches("grazes the gargoyle").count() as i32;
    assert!(grazes > 0 && !ring.game.said("fire"), "{}", ring.game.messages());
    assert_eq!((wound(ring), breaches(ring)), (2 * grazes, 0));
}

#[test]
fn a_monster_spends_accuracy_on_focus_only_against_uneven_armour() {
    // Prowess is worth five, and four levels three.
    swordsman("damned pirate", "jackal").assert_sure_from("bare", 12);
    let Baiting { ring, pet } = swordsman("damned pirate", "jackal");
    Baiting { ring: foe_using(ring, "uncursed +0 leather helm"), pet }.assert_sure_from("helmed", 15);
}

#[test]
fn an_expert_who_focuses_never_strikes_the_armour() {
    for focuses in [false, true] {
        let ring = foe_using(expert("uncursed shatterproof +3 crystal sword"), "uncursed +0 crystal plate mail");
        let mut ring = ring.with(|world, _| world.hero.targets_weak_points = focuses);
        // The least is two for the dice, four for the enchantment and two for skill.
        assert_occurs("lessened", !focuses, 8, || wound(afresh(&mut ring, "Fl")) < 8);
    }
}

/// The wounds of 40 blows come to about that much each.
#[track_caller]
fn assert_about(what: &str, mean: i32, mut wound: impl FnMut() -> i32) {
    let found = (0..40).map(|_| wound()).sum::<i32>() / 40;
    assert!((found - mean).abs() <= 4, "{what}: {found}, not about {mean}");
}

#[test]
fn a_charge_is_stopped_with_the_swords_dice_again_unless_the_two_are_locked_together() {
    for (is_held, mean) in [(false, 2 * (9 + 2)), (true, 9 + 2)] {
        let mut ring = expert(SWORD);
        ring.foe_was.mind.trail[0] = ring.foe_was.pos.offset(1, 0);
        assert_about("the hero", mean, || {
            let holder = is_held.then_some(ring.foe);
            reset(&mut ring).hero.held_by = holder;
            ring.game.type_keys("Fl");
            wound(&ring)
        });
    }
    let mut baiting = swordsman("damned pirate", "jackal");
    let Pos { x, y } = baiting.ring.foe_was.pos;
    baiting.ring.foe_was.mind.trail[0] = Pos::new(x - 1, y);
    assert_about("a monster", 7 + 2 * 9, || wound(baiting.round()));
}
