//! The theft of things: what a thief chooses, what foils it, and how it gets away.

use luckstone_content::{ItemKind, Property, Slot, SpeciesId};
use luckstone_world::{
    Actor, HERO, Helpless, Helplessness, Holder, ItemId, Sanctity, Status, Terrain, Trap, TrapKind, World,
};

use super::hardy;
use super::ring::{novice, valkyrie};
use super::scene::{Change, IDLE, Scene, punished, put, recast, shaped};
use crate::scenario::Scenario;

const STOLE: &str = " stole ";
const GIVES_UP: &str = "but gives up.";
const CANCELLED: Change = |world, it| world[it].status |= Status::Cancelled;

fn nymph(game: Scenario) -> Scene {
    Scene::attacked_by(game, "wood nymph")
}

fn monkey(game: Scenario) -> Scene {
    Scene::attacked_by(game, "monkey")
}

/// With five things more, none of them in use.
fn cluttered(game: Scenario) -> Scenario {
    ["apple", "pear", "melon", "banana", "carrot"].into_iter().fold(game, Scenario::carrying)
}

fn dress(world: &mut World, monster: Actor, kind: ItemKind, slot: Slot) -> ItemId {
    let item = put(world, kind, Holder::Pack(monster));
    world.put_in_slot(monster, slot, item);
    item
}

#[test]
fn a_thief_flees_with_its_loot_and_a_nymph_vanishes_too() {
    for (thief, vanishes) in [("wood nymph", true), ("monkey", false)] {
        let mut scene = Scene::attacked_by(valkyrie().carrying("apple"), thief);
        let (it, post) = (scene.other, scene.start[scene.other].pos);
        scene.assert_chance(thief, 1.0, |game| game.said("stole an apple.") && game.world()[it].is(Status::Fleeing));
        assert_eq!((0..5).any(|_| scene.play().world()[it].pos != post), vanishes, "{thief}");
    }
}

#[test]
fn a_nymph_only_gossips_with_a_fellow_charmer_but_a_monkey_robs_her() {
    for form in ["water nymph", "succubus"] {
        nymph(shaped(form).carrying("apple")).always("how difficult theft is lately.").never(STOLE);
    }
    let laden: Change = |world, it| _ = put(world, ItemKind::APPLE, Holder::Pack(it));
    nymph(shaped("water nymph")).with(laden).always("brags about the goods");
    monkey(shaped("water nymph").carrying("apple")).always(STOLE);
}

#[test]
fn a_cancelled_thief_takes_nothing_and_a_nymph_is_spurned() {
    nymph(valkyrie().carrying("apple")).with(CANCELLED).always("tries to charm you, but you seem unaffected.");
    nymph(novice("kni-hum-mal-law")).with(CANCELLED).always("tries to seduce you, but you seem uninterested.");
    monkey(valkyrie().carrying("apple")).with(CANCELLED).never(STOLE).never("tries to");
}

#[test]
fn gold_and_a_dragons_own_scales_are_not_there_to_be_stolen() {
    nymph(valkyrie()).always("but there is nothing to steal!");
    nymph(valkyrie().carrying("5 gold pieces")).always("but isn't interested in gold.");
    let mut dragon = valkyrie().wearing("uncursed red dragon scales");
    assert!(dragon.type_keys("#polyself\nred dragon\n").world().equipped(HERO, Slot::Skin).is_some());
    nymph(hardy(dragon)).always("but there is nothing to steal!");
}

#[test]
fn a_sleeper_is_robbed_and_a_prisoner_stays_chained_when_something_else_is_taken() {
    let asleep: Change = |world, _| world.hero.helpless = Some(Helpless { turns: 1, cause: Helplessness::Asleep });
    nymph(valkyrie().carrying("apple")).with(asleep).always("stole an apple.");
    assert!(nymph(punished(valkyrie()).carrying("apple")).until("stole an apple.").world().fetters().is_some());
}

#[test]
fn a_ring_of_adornment_on_show_is_what_a_nymph_takes_but_no_more_to_a_monkey_than_anything_worn() {
    let adorned = || cluttered(valkyrie()).wearing("uncursed ring of adornment");
    let is_lost = |game: &Scenario| !game.carries("ring");
    nymph(adorned()).assert_chance("nymph", 1.0, is_lost);
    monkey(adorned()).assert_chance("monkey", 0.5, is_lost);
    let mut gloved = nymph(adorned().wearing("uncursed leather gloves"));
    gloved.assert_chance("gloved", 0.0, |game| is_lost(game) && !game.said("your gloves"));
}

#[test]
fn a_cloak_is_taken_for_the_suit_under_it_and_the_two_count_as_one() {
    let is_lost = |game: &Scenario| !game.carries("cloak");
    monkey(cluttered(valkyrie()).wearing("uncursed leather cloak")).assert_chance("alone", 0.5, is_lost);
    let suited = cluttered(valkyrie()).wearing("uncursed leather jacket").wearing("uncursed leather cloak");
    monkey(suited).assert_chance("over a suit", 0.5, is_lost).never("jacket");
}

#[test]
fn a_weapon_is_taken_for_the_gloves_that_hold_it_but_not_for_a_ring_on_a_bare_hand() {
    let armed = || valkyrie().wearing("uncursed ring of warning").wielding("uncursed dagger");
    monkey(armed().wearing("uncursed leather gloves")).assert_chance("gloved", 1.0, |game| !game.carries("dagger"));
    monkey(armed()).assert_chance("bare", 5.0 / 6.0, |game| !game.carries("ring"));
}

#[test]
fn a_monkey_is_foiled_by_a_curse_on_what_is_in_use_and_mostly_by_straps() {
    for (row, game, odds) in [
        ("a hat", valkyrie().wearing("uncursed fedora"), 0.0),
        ("a cursed hat", valkyrie().wearing("cursed fedora"), 1.0),
        ("a cursed hat in the pack", valkyrie().carrying("cursed fedora"), 0.0),
        ("a welded dagger", valkyrie().wielding("cursed dagger"), 1.0),
        ("boots", valkyrie().wearing("uncursed low boots"), 0.9),
        ("boots in the pack", valkyrie().carrying("uncursed low boots"), 0.0),
        ("an amulet", valkyrie().wearing("uncursed amulet of ESP"), 0.0),
    ] {
        monkey(game).assert_chance(row, odds, |game| game.said(GIVES_UP));
    }
}

#[test]
fn a_monkey_makes_off_with_nothing_heavier_than_thirty_four() {
    for (darts, text) in [(19, STOLE), (20, GIVES_UP)] {
        let mut game = valkyrie();
        let (sack, darts) = (game.wish("uncursed empty sack"), game.wish(&format!("{darts} darts")));
        game.world_mut().link(darts, Holder::Container(sack));
        monkey(game).always(text);
    }
}

#[test]
fn a_monkey_that_is_foiled_is_the_slower_to_leave_the_more_there_is_to_tempt_it() {
    for (swords, odds) in [(1, 0.5), (15, 0.2)] {
        let mut scene = monkey((0..swords).fold(valkyrie(), |game, _| game.carrying("uncursed long sword")));
        let it = scene.other;
        scene.assert_chance("fled", odds, |game| game.world()[it].is(Status::Fleeing));
    }
}

#[test]
fn a_nymph_charms_off_armour_that_is_worn_and_waits_if_that_takes_time() {
    for (game, charm, theft) in [
        (valkyrie().wearing("uncursed fedora"), "You gladly hand over your hat.", STOLE),
        (valkyrie().wearing("cursed fedora"), "You gladly let her take your hat.", STOLE),
        (valkyrie().wearing("uncursed low boots"), "You gladly start removing your boots.", " steals "),
    ] {
        nymph(game).always(charm).until(theft);
    }
    nymph(valkyrie().carrying("fedora")).always(STOLE).never("gladly");
}

#[test]
fn armour_that_was_promised_is_taken_only_from_the_pack_by_a_thief_who_is_still_there() {
    let rows: [(&str, Change, f64); 4] = [
        ("waiting", |_, _| {}, 1.0),
        ("gone off", |world, it| world.move_creature(it, world.hero_pos().offset(-2, 0)), 0.0),
        ("dead", |world, it| world.remove_creature(it), 0.0),
        ("dropped", |world, _| world.link(world.hero.promised.unwrap().0, Holder::Floor(world.hero_pos())), 0.0),
    ];
    for (row, change, odds) in rows {
        let mut game = valkyrie();
        let boots = game.wish("uncursed low boots");
        let scene = nymph(game).with(|world, it| {
            (world.hero.promised, world[it].movement) = (Some((boots, it)), IDLE);
            world.hero.helpless = Some(Helpless { turns: 1, cause: Helplessness::Disrobing });
        });
        scene.with(change).assert_chance(row, odds, |game| game.said(" steals "));
    }
}

#[test]
fn boots_that_burn_as_they_come_off_over_lava_are_not_stolen() {
    for thief in ["monkey", "wood nymph"] {
        let scene = Scene::attacked_by(valkyrie().wearing("uncursed levitation boots"), thief).typing("sn");
        let mut scene = scene.with(|world, _| world.put_terrain(world.hero_pos(), Terrain::Lava));
        let game = scene.until("You burn to a crisp");
        assert!(game.said("don't die"), "{}", game.messages());
        assert!(!game.said(STOLE) && !game.said(" steals "), "{}", game.messages());
    }
}

#[test]
fn the_loss_of_what_was_worn_is_felt() {
    const NOISY: &str = "You sure are noisy.";
    nymph(novice("wiz-hum-mal-neu").wearing("uncursed ring of stealth")).always(NOISY);
    nymph(novice("wiz-hum-mal-neu").carrying("uncursed ring of stealth")).never(NOISY);
}

#[test]
fn only_a_suit_that_is_charmed_off_a_monster_is_taken_off_by_it() {
    let suited: Change = |world, it| _ = dress(world, it, ItemKind::LEATHER_JACKET, Slot::Suit);
    let laden: Change = |world, it| _ = put(world, ItemKind::APPLE, Holder::Pack(it));
    for (form, times) in [("wood nymph", 1), ("monkey", 0)] {
        let mut scene = Scene::attacking(shaped(form), "ogre").with(suited);
        assert_eq!(scene.until("jacket").messages().matches("finishes taking off").count(), times, "{form}");
    }
    let told = Scene::attacking(shaped("wood nymph"), "ogre").with(suited).with(laden).play().messages();
    let places = ["apple", "finishes taking off", "jacket"].map(|text| told.find(text));
    assert!(places[0].is_some() && places.is_sorted(), "{told}");
}

#[test]
fn stealing_a_cockatrices_corpse_with_bare_hands_is_fatal() {
    let mut scene = Scene::attacking(shaped("wood nymph"), "ogre").with(|world, it| {
        let corpse = put(world, ItemKind::CORPSE, Holder::Pack(it));
        world[corpse].species = Some(SpeciesId::COCKATRICE);
    });
    scene.until("Touching a cockatrice corpse is a fatal mistake.");
}

/// A pet thief, and an ogre that has only an apple.
fn robbing_an_ogre(thief: &str, sanctity: Sanctity) -> Scene {
    let (scene, ogre) = Scene::between(thief, "ogre");
    scene.with(|world, _| {
        let apple = put(world, ItemKind::APPLE, Holder::Pack(ogre));
        world[apple].sanctity = sanctity;
    })
}

#[test]
fn a_pet_robs_a_monster_of_what_is_not_cursed_and_a_nymph_then_vanishes() {
    const THEFT: &str = "steals an apple from the ogre!";
    for (thief, vanishes) in [("wood nymph", true), ("monkey", false)] {
        let mut scene = robbing_an_ogre(thief, Sanctity::Uncursed);
        let (it, post) = (scene.other, scene.start[scene.other].pos);
        assert_eq!((0..10).any(|_| scene.until(THEFT).world()[it].pos != post), vanishes, "{thief}");
    }
    robbing_an_ogre("monkey", Sanctity::Cursed).never(THEFT);
    robbing_an_ogre("monkey", Sanctity::Uncursed).with(CANCELLED).never(THEFT);
}

#[test]
fn a_monster_robbed_of_the_gloves_in_which_it_holds_a_cockatrice_is_stone() {
    let (scene, ogre) = Scene::between("monkey", "ogre");
    let mut scene = scene.with(|world, _| {
        dress(world, ogre, ItemKind::LEATHER_GLOVES, Slot::Gloves);
        let corpse = dress(world, ogre, ItemKind::CORPSE, Slot::Weapon);
        (world[corpse].species, world[corpse].sanctity) = (Some(SpeciesId::COCKATRICE), Sanctity::Cursed);
    });
    assert!(scene.until("gloves from the ogre!").said("The ogre turns to stone."));
}

#[test]
fn a_nemesis_takes_a_relic_and_nothing_else_one_time_in_twenty() {
    let scene = Scene::attacked_by(cluttered(valkyrie()).carrying("Bell of Opening"), "ogre");
    let mut scene = scene.with(|world, it| recast(world, it, "Lord Surtur"));
    scene.assert_said("steals", 0.05);
    assert!((0..4).all(|_| !scene.until("steals").carries("bell")));
}

#[test]
fn by_night_a_gremlin_laughs_one_time_in_ten_and_takes_the_magic_from_a_monster() {
    let night: Change = |world, _| world.settings.calendar.night = true;
    let mut scene = Scene::attacked_by(valkyrie(), "gremlin").with(night);
    assert!(!scene.assert_said("chuckles.", 0.1).until("The gremlin chuckles.").said("laughter"));
    scene.given(Property::Blinded).until("You hear laughter.");
    let (scene, ogre) = Scene::between("gremlin", "ogre");
    assert!(scene.with(night).until("chuckles.").world()[ogre].is(Status::Cancelled));
}

#[test]
fn a_thief_of_levitation_is_left_behind_by_a_hero_who_falls_through_the_floor() {
    let scene = nymph(valkyrie().wearing("uncursed ring of levitation"));
    let mut scene = scene.with(|world, _| world.put_trap(Trap::new(TrapKind::Hole, world.hero_pos())));
    assert!(scene.sometimes(|game| game.world().depth() > 1));
}
