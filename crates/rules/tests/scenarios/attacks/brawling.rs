//! Fists, feet, and whatever else comes to hand.

use luckstone_content::SkillLevel::{GrandMaster, Unskilled};
use luckstone_content::{Attribute, ItemKind, Property, Skill};
use luckstone_world::{HERO, ItemId};

use super::measures::*;
use super::ring::{Ring, valkyrie};
use crate::sampling::assert_odds;
use crate::scenario::Scenario;

const MONK: &str = "mon-hum-mal-neu";
const KICK: &str = "\x04l";
const STAGGERS: &str = "staggers from your powerful strike!";

fn held(ring: &Ring) -> ItemId {
    ring.game.world().wielded(HERO).expect("something is wielded")
}

fn grand_master() -> Scenario {
    trained_to(GrandMaster, valkyrie())
}

#[test]
fn blessed_gloves_burn_the_undead() {
    let hero = valkyrie().wearing("blessed +0 leather gloves");
    assert_deals("gloves", Ring::new(hero, "ettin zombie"), (2, 6));
}

#[test]
fn only_a_trained_and_unarmoured_fist_staggers_and_only_what_is_small_and_soft() {
    // Half of all punches are scratches, and a grand master staggers with one in twenty of the rest.
    for (what, hero, foe, one_in) in [
        ("behind a shield", grand_master().wearing("uncursed small shield"), "wolf", 40),
        ("large", grand_master(), "rothe", 40),
        ("thick of hide", grand_master(), "gargoyle", 40),
        ("in a form", trained_to(GrandMaster, shaped("gnome lord")), "wolf", 40),
        ("unskilled", trained_to(Unskilled, recruit(MONK)), "wolf", 100),
    ] {
        let mut ring = Ring::new(hero, foe);
        assert_occurs(what, false, one_in, || ring.strike().said(STAGGERS));
    }
}

#[test]
fn a_staggering_punch_is_no_scratch_and_stuns_and_drives_back() {
    let mut ring = Ring::new(grand_master(), "wolf");
    for _ in 0..5 {
        assert_occurs("staggered", true, 40, || ring.strike().said(STAGGERS));
        let world = ring.game.world();
        assert_eq!((wound(&ring), world[ring.foe].pos), (2 + 3, ring.foe_was.pos.offset(1, 0)));
        assert!(world.has(ring.foe, Property::Stunned) && !ring.game.said("You hit"));
    }
}

#[test]
fn one_that_a_staggering_punch_kills_falls_where_it_stood() {
    let mut ring = Ring::new(grand_master(), "lizard").with(|world, foe| world[foe].hp = 2 + 3);
    assert_occurs("staggered", true, 40, || afresh(&mut ring, "Fl").game.said(STAGGERS));
    assert!(is_slain(&ring) && ring.game.world().pile(ring.foe_was.pos).next().is_some());
}

/// With a force of three, and up to seven for flair.
fn kicker(hero: &str) -> Scenario {
    scored(recruit(hero), Attribute::Constitution, 16)
}

#[test]
fn a_kick_goes_by_vigour_training_and_boots() {
    let shod = |boots| kicker(VALKYRIE).wearing(boots);
    for (what, hero, foe, span) in [
        ("barefoot", kicker(VALKYRIE), "rothe", (1, 3)),
        ("a monk", kicker(MONK), "rothe", (1, 3 + 7)),
        ("a thick hide", kicker(MONK), "crocodile", (0, 0)),
        ("kicking boots", shod("uncursed +0 kicking boots"), "rothe", (1, 8 + 7)),
        ("clumsy", gifted(shod("uncursed +0 kicking boots"), Property::Fumbling), "rothe", (1, 4 + 7)),
        ("blessed boots", shod("blessed +2 low boots"), "ettin zombie", (1 + 2 + 1, 3 + 2 + 4)),
        ("a ring", shod("uncursed +2 ring of increase damage"), "rothe", (3, 5)),
    ] {
        let mut ring = Ring::new(hero, foe);
        assert_span(what, span, || wound(afresh(&mut ring, KICK)));
    }
}

#[test]
fn a_kick_that_is_more_than_a_tap_is_practice_for_a_martial_artist() {
    for (hero, odds) in [(kicker(MONK), 2.0 / 3.0), (kicker(VALKYRIE).wearing("uncursed +0 kicking boots"), 0.0)] {
        let mut ring = Ring::new(hero, "rothe");
        ring.game.world_mut().hero.skills.of[Skill::BareHands].practice = 0;
        (0..90).for_each(|_| _ = afresh(&mut ring, KICK));
        assert_odds("practice", ring.game.world().hero.skills.of[Skill::BareHands].practice as usize, 90, odds);
    }
}

#[test]
fn what_is_no_weapon_hurts_by_its_weight_and_its_silver() {
    for (thing, foe, span) in [
        ("food ration", "newt", (1, 1)),
        ("food ration", "shade", (0, 0)),
        ("Bell of Opening", "homunculus", (2, 21)),
        ("+0 silver arrow", "homunculus", (2, 22)),
        ("heavy iron ball", "wolf", (1, 25)),
    ] {
        assert_deals(&format!("{thing} on {foe}"), wielder(&format!("uncursed {thing}"), foe), span);
    }
    let strong = scored(valkyrie(), Attribute::Strength, 18).wearing("uncursed +3 ring of increase damage");
    assert_deals("with Strength and a ring", Ring::new(strong.wielding("uncursed food ration"), "newt"), (6, 6));
}

#[test]
fn a_heavier_ball_adds_a_die_but_does_no_more_than_its_most() {
    let mut ring = wielder("uncursed heavy iron ball", "wolf");
    let ball = held(&ring);
    ring.game.world_mut()[ball].extra_weight = 320;
    let wounds: Vec<i32> = (0..300).map(|_| wound(afresh(&mut ring, "Fl"))).collect();
    assert!(wounds.iter().all(|wound| (2..=25).contains(wound)));
    // Of the 200 rolls of d25 and d8, 44 come to 25 or more.
    assert_odds("the most", wounds.iter().filter(|&&wound| wound == 25).count(), 300, 0.22);
}

#[test]
fn a_heavier_ball_adds_nothing_to_a_monsters_blow_on_a_shade() {
    for (foe, adds) in [("ogre", true), ("shade", false)] {
        let mut baiting = Baiting::new("hill orc", foe).using("cursed heavy iron ball");
        let ball = baiting.ring.game.world().wielded(baiting.pet).expect("the orc holds the ball");
        baiting.ring.game.world_mut()[ball].extra_weight = 320;
        // The orc's own die has six faces.
        assert_occurs(foe, adds, 10, || wound(baiting.round()) > 6);
        assert!(baiting.ring.game.said("iron ball at the"), "{}", baiting.ring.game.messages());
    }
}

#[test]
fn a_wet_towel_stings_and_is_mostly_wrung_out_by_it() {
    let mut ring = wielder("uncursed towel", "newt");
    let (towel, mut wounds, mut wrung) = (held(&ring), Vec::new(), 0);
    for _ in 0..80 {
        ring.game.world_mut()[towel].enchantment = 3;
        wounds.push(wound(afresh(&mut ring, "Fl")));
        let wetness = ring.game.world()[towel].enchantment;
        assert!([2, 3].contains(&wetness));
        wrung += usize::from(wetness == 2);
    }
    assert_eq!((wounds.iter().min(), wounds.iter().max()), (Some(&1), Some(&4)));
    assert_odds("wrung", wrung, 80, 0.75);
    assert_deals("charges are not wetness", wielder("uncursed magic marker", "newt"), (1, 1));
}

#[test]
fn a_boomerang_swung_in_the_hand_splinters_one_time_in_four() {
    // Enchantment makes up for the luck that would keep it whole.
    let mut ring = wielder("200 uncursed +20 boomerangs", "newt");
    let stack = held(&ring);
    ring.luck = 0;
    let mut broken = Vec::new();
    for _ in 0..200 {
        ring.game.world_mut()[stack].quantity = 2;
        if ring.strike().said("As you hit the newt, one of your boomerangs breaks into splinters.") {
            broken.push(wound(&ring));
        }
    }
    assert_odds("broken", broken.len(), 200, 0.25);
    assert_eq!((broken.iter().min(), broken.iter().max()), (Some(&2), Some(&3)));
    ring.game.world_mut()[stack].quantity = 1;
    assert_occurs("the last", true, 4, || ring.strike().said("As you hit the newt, your boomerang breaks"));
    assert!(!ring.game.carries("boomerang"));
}

#[test]
fn garlic_repels_even_a_shade() {
    assert!(wielder("uncursed clove of garlic", "shade").strike().said("The shade turns to flee."));
}

#[test]
fn the_mirror_of_merlin_mostly_survives_a_blow() {
    let survives = |_| {
        let knight = recruit("kni-hum-mal-law").wielding("uncursed The Magic Mirror of Merlin");
        !Ring::new(knight, "newt").strike().said("You break")
    };
    assert!((0..4).any(survives));
}

#[test]
fn a_cockatrice_turns_only_a_live_egg_to_stone() {
    for (foe, age, hardens) in [("cockatrice", 400, true), ("cockatrice", 401, false), ("newt", 1, false)] {
        let mut ring = Ring::new(gifted(valkyrie(), Property::StoningResistance).wielding("uncursed egg"), foe);
        let (egg, world) = (held(&ring), reset(&mut ring));
        (world[egg].made, world[egg].species, world.turn) = (10, None, 10 + age);
        let game = ring.game.type_keys("Fl");
        let has_rock = game.world().pack(HERO).any(|item| game.world()[item].kind == ItemKind::ROCK);
        assert_eq!((has_rock, game.said("Splat!")), (hardens, !hardens), "{foe}, {age} turns old");
    }
}

#[test]
fn a_pie_is_told_of_by_what_it_lands_on_and_what_the_hero_sees() {
    for (hero, foe, text) in [
        (valkyrie(), "newt", "The cream pie splashes over the newt's face!"),
        (valkyrie(), "gas spore", "The cream pie splashes over the gas spore!"),
        (valkyrie(), "lichen", "Splat!"),
        (gifted(valkyrie(), Property::Blinded), "newt", "Splat!"),
    ] {
        let mut ring = Ring::new(hero.wielding("uncursed cream pie"), foe);
        assert!(ring.strike().said(text), "{text}: {}", ring.game.messages());
    }
}

/// Spits until it lands.
fn spit(ring: &mut Ring) -> &Ring {
    assert_occurs("a hit", true, 2, || {
        reset(ring).hero.energy = 50;
        !ring.game.type_keys("#monster\nl").said("misses")
    });
    ring
}

#[test]
fn the_heros_venom_blinds_what_has_eyes_and_burns_what_does_not_resist() {
    for (hero, foe, text, damage) in [
        (shaped("cobra"), "newt", "The venom blinds the newt!", 0..=0),
        (shaped("cobra"), "lichen", "Splash!", 0..=0),
        (gifted(shaped("cobra"), Property::Blinded), "newt", "Splash!", 0..=0),
        (shaped("black naga"), "newt", "Your venom burns the newt!", 2..=12),
        (shaped("black naga"), "acid blob", "Your venom hits the acid blob harmlessly.", 0..=0),
    ] {
        let mut ring = Ring::new(hero, foe);
        assert!(spit(&mut ring).game.said(text), "{text}: {}", ring.game.messages());
        assert!(damage.contains(&wound(&ring)), "{text}");
    }
}
