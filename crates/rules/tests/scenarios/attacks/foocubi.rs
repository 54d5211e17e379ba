//! An encounter with a succubus or an incubus, from the first glance to the fee.

use luckstone_content::Attribute::{self, Charisma, Constitution, Intelligence, Wisdom};
use luckstone_content::{Property, Slot};
use luckstone_world::{Attitude, HERO, Helpless, Helplessness, Status, Trap, TrapKind, World};

use super::hardy;
use super::ring::{FULL, grant, novice, valkyrie};
use super::scene::{Change, IDLE, Scene, shaped};
use crate::sampling::assert_odds;
use crate::scenario::Scenario;

const ATTRACTED: &str = "You feel very attracted to";
const EMBRACE: &str = "lie in each other's arms...";
const WORSTED: &str = "seems to have enjoyed it more than you...";
/// With this Charisma the hero always has a say.
const CHARMING: i32 = 20;
const PLAIN: i32 = 3;

fn knight() -> Scenario {
    novice("kni-hum-mal-law")
}

fn scoring(scene: Scene, attribute: Attribute, score: i32) -> Scene {
    scene.with(|world, _| world.hero.attributes.base[attribute] = score)
}

fn wooed(game: Scenario, demon: &str, charisma: i32) -> Scene {
    scoring(Scene::attacked_by(game, demon), Charisma, charisma)
}

#[test]
fn a_demon_seduces_only_one_of_the_other_sex_who_can_see_it() {
    wooed(valkyrie(), "incubus", PLAIN).always(ATTRACTED).always("murmurs sweet nothings").always(EMBRACE);
    wooed(knight(), "succubus", PLAIN).always(ATTRACTED);
    wooed(valkyrie(), "succubus", PLAIN).never(ATTRACTED);
    for demon in ["succubus", "incubus"] {
        wooed(shaped("wolf"), demon, PLAIN).never(ATTRACTED);
    }
    let mut unseen = wooed(valkyrie(), "incubus", PLAIN).with(|world, it| grant(world, it, Property::Invisible));
    unseen.never(ATTRACTED);
    unseen.given(Property::SeeInvisible).until(ATTRACTED);
}

#[test]
fn nothing_comes_of_it_if_the_demon_is_cancelled_or_tired_or_the_hero_asleep() {
    let cancelled: Change = |world, it| world[it].status |= Status::Cancelled;
    let tired: Change = |world, it| world[it].mind.recharging = 50;
    let asleep: Change = |world, _| world.hero.helpless = Some(Helpless { turns: 1, cause: Helplessness::Asleep });
    wooed(valkyrie(), "incubus", PLAIN).with(cancelled).never(ATTRACTED).never("headache");
    wooed(valkyrie(), "incubus", PLAIN).with(tired).always("as though he has got a headache.").never(ATTRACTED);
    wooed(knight(), "succubus", PLAIN).with(tired).always("as though she has got a headache.");
    wooed(valkyrie(), "incubus", PLAIN).with(asleep).always("seems dismayed at your lack of response.");
}

#[test]
fn the_hero_has_a_say_in_undressing_by_charisma_in_twenty() {
    const ORDER: &str = "\"Take off your cloak; it's in the way.\"";
    let cloaked = |charisma| wooed(valkyrie().wearing("uncursed leather cloak"), "incubus", charisma);
    cloaked(CHARMING).always("while helping you undress.").always("\"Shall I remove your cloak, ");
    cloaked(CHARMING - 1).until(ORDER);
    assert!(cloaked(5).assert_said(ORDER, 0.75).until(ORDER).said(EMBRACE));
}

#[test]
fn one_who_keeps_a_cloak_on_keeps_the_suit_under_it_and_is_left_with_praise() {
    for (hero, demon, praise) in [(valkyrie(), "incubus", "sweet lady"), (knight(), "succubus", "nice guy")] {
        let dressed = hero.wearing("uncursed leather jacket").wearing("uncursed leather cloak");
        let mut scene = wooed(dressed, demon, CHARMING).typing("sn");
        scene.always(&format!("\"You're such a {praise}; I wish...\"")).never("your suit").never(EMBRACE);
        assert_eq!(scene.typing("syy").until(EMBRACE).world().worn(HERO).count(), 0);
    }
}

#[test]
fn a_welded_weapon_keeps_only_gloves_on() {
    for (weapon, garment, is_asked) in [
        ("uncursed dagger", "leather gloves", true),
        ("cursed dagger", "leather gloves", false),
        ("cursed dagger", "low boots", true),
    ] {
        let game = valkyrie().wearing(&format!("uncursed {garment}")).wielding(weapon);
        assert_eq!(wooed(game, "incubus", CHARMING).play().said("Shall I remove"), is_asked, "{weapon}, {garment}");
    }
}

#[test]
fn it_is_over_when_taking_off_boots_drops_the_hero_into_a_trap_that_parts_them() {
    let game = valkyrie().wearing("uncursed leather gloves").wearing("uncursed levitation boots");
    let scene = wooed(game, "incubus", CHARMING).typing("syH.");
    let mut scene = scene.with(|world, _| world.put_trap(Trap::new(TrapKind::Teleport, world.hero_pos())));
    let there = scene.start[scene.other].pos;
    assert!(scene.sometimes(|game| !game.pos().is_beside(there)));
    scene.assert_chance("goes on", 0.0, |game| {
        !game.pos().is_beside(there) && (game.said("your gloves") || game.said(EMBRACE))
    });
}

#[test]
fn a_succubus_wants_a_ring_of_adornment_that_she_can_see() {
    const REQUEST: &str = "looks pretty.  May I have it?";
    let adorned = || knight().wearing("uncursed +0 ring of adornment");
    for (keys, keeps) in [("sy", false), ("sn", true)] {
        assert_eq!(wooed(adorned(), "succubus", CHARMING).typing(keys).until(REQUEST).carries("ring"), keeps);
    }
    assert!(!wooed(adorned(), "succubus", PLAIN).until("and takes it.").carries("ring"));
    wooed(adorned().wearing("uncursed leather gloves"), "succubus", CHARMING).never(REQUEST);
    wooed(knight().carrying("ring of warning"), "succubus", CHARMING).never(REQUEST);
}

#[test]
fn an_incubus_wants_to_see_a_ring_of_adornment_worn() {
    const REQUEST: &str = "looks pretty.  Would you wear it for me?";
    const RING: &str = "uncursed +0 ring of adornment";
    let is_worn = |game: &Scenario| game.world().equipped(HERO, Slot::RightRing).is_some();
    for (keys, wears) in [("sy", true), ("sn", false)] {
        let mut scene = wooed(valkyrie().carrying(RING), "incubus", CHARMING).typing(keys);
        assert_eq!(is_worn(scene.until(REQUEST)), wears);
    }
    let mut scene = wooed(valkyrie().carrying(RING), "incubus", PLAIN);
    let game = scene.until("on your finger.");
    assert!(is_worn(game) && !game.said(REQUEST));
    wooed(valkyrie().wearing(RING), "incubus", CHARMING).never(REQUEST);
    wooed(valkyrie().carrying(RING).wearing("uncursed leather gloves"), "incubus", CHARMING).never(REQUEST);
}

#[test]
fn only_the_chaotic_gain_favour_by_it() {
    for (hero, gain) in [("rog-hum-fem-cha", 1), ("val-hum-fem-law", 0)] {
        let mut scene = wooed(novice(hero), "incubus", PLAIN).with(|world, _| world.hero.piety.record = 0);
        assert_eq!(scene.until(EMBRACE).world().hero.piety.record, gain, "{hero}");
    }
}

#[test]
fn charisma_and_intelligence_decide_who_has_the_better_of_it_but_never_for_certain() {
    let matched = |charisma, intelligence| scoring(wooed(valkyrie(), "incubus", charisma), Intelligence, intelligence);
    matched(10, 7).assert_said(WORSTED, 17.0 / 35.0);
    let (mut gifted, plays) = (matched(25, 25), 4000);
    assert_odds("worsted", (0..plays).filter(|_| gifted.play().said(WORSTED)).count(), plays, 2.0 / 35.0);
}

/// A hero of the fifth level, short of energy and hit points, with an even chance of faring well.
fn middling() -> Scene {
    let mut game = valkyrie();
    game.type_keys("#levelchange\n5\n");
    wooed(hardy(game), "incubus", 10).with(|world, _| {
        let scores = &mut world.hero.attributes;
        (scores.base[Intelligence], scores.base[Constitution], scores.base[Wisdom]) = (7, 10, 10);
        scores.exercise = Default::default();
        (world.hero.energy, world.hero.max_energy, world[HERO].hp) = (20, 50, FULL - 100);
    })
}

#[test]
fn there_are_five_ways_to_fare_ill_and_five_to_fare_well() {
    type Outcome = (&'static str, fn(&World) -> bool);
    let outcomes: [Outcome; 10] = [
        ("You feel drained of energy.", |it| it.hero.energy == 0 && (40..=49).contains(&it.hero.max_energy)),
        ("You are down in the dumps.", |it| it.attribute(Constitution) == 9),
        ("Your senses are dulled.", |it| it.attribute(Wisdom) == 9),
        ("You feel out of shape.", |it| it.hero_level() == 4),
        ("You feel exhausted.", |it| (6..=15).contains(&(FULL - 100 - it[HERO].hp))),
        ("your full potential.", |it| it.hero.energy == it.hero.max_energy && (51..=55).contains(&it.hero.energy)),
        ("You feel good enough to do it again.", |it| it.attribute(Constitution) == 11),
        ("You will always remember this...", |it| it.attribute(Wisdom) == 11),
        ("That was a very educational experience.", |it| it.hero_level() == 6),
        ("You feel restored to health!", |it| it[HERO].hp == FULL),
    ];
    let mut scene = middling();
    for (text, holds) in outcomes {
        assert!((0..3).all(|_| holds(scene.until(text).world())), "{text}");
    }
    assert_eq!(scene.given(Property::DrainResistance).until("You have a curious feeling...").world().hero_level(), 5);
}

#[test]
fn a_score_that_rises_is_exercised_and_one_that_falls_is_abused() {
    let mut scene = middling();
    for (text, sign) in [("You will always remember this...", 1), ("Your senses are dulled.", -1)] {
        assert!(scene.sometimes(|game| game.said(text) && game.world().hero.attributes.exercise[Wisdom] == sign));
    }
}

#[test]
fn one_encounter_in_twenty_five_wears_the_demon_out() {
    let mut scene = wooed(valkyrie(), "incubus", PLAIN);
    let demon = scene.other;
    let is_worn_out = |game: &Scenario| game.world()[demon].is(Status::Cancelled);
    assert!(scene.assert_chance("worn out", 0.04, is_worn_out).sometimes(is_worn_out));
}

#[test]
fn the_charming_refuse_to_pay_and_the_penniless_need_not() {
    // A hero of the first level who loses one dies of it, and is asked for nothing.
    let seasoned = |game, demon| wooed(game, demon, CHARMING).given(Property::DrainResistance);
    seasoned(valkyrie(), "incubus").always("demands that you pay him, but you refuse...");
    seasoned(knight(), "succubus").always("demands that you pay her, but you refuse...");
    wooed(valkyrie(), "incubus", PLAIN).until("\"It's on the house!\"");
    let pet = Scene::of(valkyrie().with_monster("tame incubus", 1, 0), "#chat\nl");
    scoring(pet, Charisma, CHARMING).always(EMBRACE).never("demands");
}

#[test]
fn the_fee_is_five_hundred_and_up_to_ten_more_than_the_purse_or_a_fifth_of_that_among_friends() {
    for (attitude, purse, least, most) in
        [(Attitude::Hostile, 600, 501..=560, 600..=600), (Attitude::Peaceful, 200, 100..=102, 139..=142)]
    {
        let scene = wooed(valkyrie().carrying(&format!("{purse} gold pieces")), "incubus", PLAIN).typing("#chat\nl");
        let mut scene = scene.with(|world, it| (world[it].attitude, world[it].movement) = (attitude, IDLE));
        let paid =
            |game: &Scenario| game.said("for services rendered!").then(|| purse - game.world().gold(HERO) as i32);
        let fees = scene.extremes(200, paid);
        assert!(least.contains(&fees.0) && most.contains(&fees.1), "{attitude:?}: {fees:?}");
    }
}
