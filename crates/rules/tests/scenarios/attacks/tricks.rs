//! Dodges, thefts and other turns that a fight with the hero can take.

use luckstone_content::{LevelTrait, Property, Slot, SpeciesId};
use luckstone_world::{HERO, Holder, Status};

use super::ring::{FULL, Ring, grant, novice, valkyrie};
use super::{facing, hardy, in_form, newest, repeat_until};
use crate::scenario::Scenario;

/// A monster to the east is given something, in a slot or not.
fn handing_over(mut game: Scenario, wish: &str, slot: Option<Slot>) -> Scenario {
    let (item, foe) = (game.wish(wish), newest(&game));
    let world = game.world_mut();
    world.link(item, Holder::Pack(foe));
    slot.into_iter().for_each(|slot| world.put_in_slot(foe, slot, item));
    game
}

#[test]
fn a_leprechaun_dodges_and_the_hero_stumbles_after_it() {
    let mut ring = Ring::new(valkyrie(), "leprechaun").with(|world, foe| world[foe].status |= Status::Fleeing);
    ring.assert_said(Ring::strike, "You miss wildly and stumble forwards.", 1.0 / 7.0);
    let (mut game, foe, post) = (ring.game, ring.foe, ring.foe_was.pos);
    let stumbles = (0..80).any(|_| {
        game.world_mut().move_creature(HERO, ring.hero_was.pos);
        game.world_mut().move_creature(foe, post);
        game.world_mut().refresh_view();
        game.type_keys("l").said("stumble")
    });
    assert!(stumbles && game.pos() == post);
}

#[test]
fn a_silver_ring_sears_through_no_glove() {
    let mut ring = Ring::new(valkyrie().wearing("uncursed silver ring"), "imp");
    ring.assert_said(Ring::strike, "Your silver ring sears the imp's flesh!", 1.0);
    let gloved = valkyrie().wearing("uncursed silver ring").wearing("uncursed leather gloves");
    Ring::new(gloved, "imp").assert_said(Ring::strike, "sears", 0.0);
}

#[test]
fn a_knight_may_strike_a_thief_in_flight() {
    for is_thief in [false, true] {
        let mut ring = Ring::new(novice("kni-hum-mal-law"), "monkey");
        ring.foe_was.status |= Status::Fleeing;
        if is_thief {
            ring.game = ring.game.carrying("apple");
            ring.foe_was.status -= Status::Fleeing;
            ring.foe_was.level = 40;
            assert!(ring.suffer().said("The monkey tries to run away with"));
            ring.foe_was.status = ring.game.world()[ring.foe].status;
        }
        assert_ne!(ring.strike().said("You caitiff!"), is_thief);
    }
}

#[test]
fn a_quantum_mechanic_does_not_kill_whom_it_sends_away() {
    let mut ring = Ring::against_a_veteran(valkyrie(), "quantum mechanic").with(|world, _| world[HERO].hp = 1);
    assert!(ring.suffer().said("Your position suddenly seems very uncertain!"));
    ring.game.back_out();
    assert_eq!(ring.game.world().hero.record.deaths, 0);
}

#[test]
fn blows_wake_a_sleeper() {
    repeat_until(&mut facing(1, "homunculus"), "s", "The combat suddenly awakens you.");
}

#[test]
fn a_thick_hide_makes_nothing_of_kicks() {
    let mut ring = Ring::against_a_veteran(in_form(1, "mumak"), "pony");
    ring.assert_said(Ring::suffer, "kicks", 0.0);
    ring.assert_said(Ring::suffer, "bites", 1.0);
}

#[test]
fn a_cancelled_wight_makes_do_with_its_blade() {
    let mut ring =
        Ring::against_a_veteran(valkyrie(), "barrow wight").with(|world, foe| world[foe].status |= Status::Cancelled);
    ring.game = handing_over(ring.game, "uncursed +20 long sword", Some(Slot::Weapon));
    assert!(ring.damage_taken(5).0 > 20);
}

#[test]
fn a_form_answers_even_the_blow_that_ends_it() {
    let mut ring = Ring::against_a_veteran(in_form(1, "cockatrice"), "jackal").with(|world, _| world[HERO].hp = 1);
    assert!(ring.suffer().said("The jackal turns to stone.") && !ring.game.world().is_polymorphed());
}

#[test]
fn a_gas_spore_of_a_hero_blows_up_when_hit() {
    let mut game = Ring::against_a_veteran(in_form(1, "gas spore"), "jackal").game;
    repeat_until(&mut game, "s", "You explode!");
    assert!(!game.world().is_polymorphed() && game.world()[newest(&game)].hp <= FULL - 4);
}

#[test]
fn rust_ends_the_form_of_an_iron_golem_who_cannot_change() {
    let mut ring = Ring::against_a_veteran(in_form(1, "iron golem"), "rust monster")
        .with(|world, _| grant(world, HERO, Property::Unchanging));
    assert!(ring.suffer().said("You rust!"));
    assert!(!ring.game.world().is_polymorphed() && ring.game.world().hero.record.deaths == 0);
}

#[test]
fn a_light_of_a_hero_blinds_with_its_flash() {
    let mut ring = Ring::new(in_form(1, "yellow light"), "ogre");
    assert!(ring.strike().said("is blinded by your flash of light!") && ring.game.world().is_blind(ring.foe));
}

#[test]
fn a_thief_of_a_hero_takes_one_thing_unless_there_is_a_suit_to_charm_off() {
    for (form, taken) in [("monkey", 1), ("wood nymph", 4)] {
        let mut ring = Ring::new(in_form(1, form), "ogre");
        for (wish, slot) in [
            ("apple", None),
            ("pear", None),
            ("leather jacket", Some(Slot::Suit)),
            ("carrot", None),
            ("9 gold pieces", None),
        ] {
            ring.game = handing_over(ring.game, wish, slot);
        }
        let world = ring.strike().world();
        assert_eq!((world.pack(HERO).count(), world.gold(HERO)), (taken, 0), "{form}");
    }
}

#[test]
fn one_that_wields_a_cockatrice_is_stoned_by_the_loss_of_its_gloves() {
    let mut ring =
        Ring::new(in_form(1, "monkey"), "ogre").with(|world, _| grant(world, HERO, Property::StoningResistance));
    ring.game = handing_over(ring.game, "cockatrice corpse", Some(Slot::Weapon));
    ring.game = handing_over(ring.game, "leather gloves", Some(Slot::Gloves));
    assert!(ring.strike().said("The ogre turns to stone."), "{}", ring.game.messages());
}

#[test]
fn tentacles_suck_in_slime() {
    let mut ring = Ring::new(in_form(1, "mind flayer"), "green slime");
    assert!(ring.strike().said("You suck in some slime") && ring.game.world().has(HERO, Property::Sliming));
}

#[test]
fn a_captive_that_would_flee_cannot() {
    let mut ring = Ring::new(in_form(1, "large mimic"), "ogre");
    ring.strike();
    let (foe, world) = (ring.foe, ring.game.world_mut());
    (world[foe].status, world[foe].movement) = (Status::Fleeing.into(), 12);
    assert!(ring.game.type_keys("s").said("cannot escape from you!"));
    assert!(ring.game.type_keys("#polyself\njackal\n").said("is no longer in your clutches."));
}

#[test]
fn a_confused_holder_wanders_off() {
    let mut game = facing(1, "rope golem");
    let foe = newest(&game);
    game.world_mut().hero.held_by = Some(foe);
    assert!((0..30).all(|_| game.type_keys("s").world().hero.held_by.is_some()));
    assert!((0..60).any(|_| {
        grant(game.world_mut(), foe, Property::Confused);
        game.type_keys("s").world().hero.held_by.is_none()
    }));
}

#[test]
fn a_vortex_of_a_hero_works_on_what_it_engulfs_and_unmasks_a_vampire() {
    let mut ring = Ring::new(in_form(1, "ice vortex"), "ogre");
    ring.assert_said(Ring::strike, "is freezing to death!", 0.5);
    Ring::new(in_form(1, "ice vortex"), "shade").assert_said(Ring::strike, "Your attempt to surround", 1.0);
    let mut ring = Ring::new(in_form(1, "ice vortex"), "vampire bat")
        .with(|world, foe| world[foe].true_species = Some(SpeciesId::VAMPIRE));
    ring = ring.with(|world, _| grant(world, HERO, Property::MonsterDetection));
    assert!(ring.strike().said("It turns into a vampire."), "{}", ring.game.messages());
}

#[test]
fn a_dogs_legs_are_not_a_humans() {
    Ring::against_a_veteran(in_form(1, "jackal"), "xan").assert_said(Ring::suffer, " rear leg!", 1.0);
}

#[test]
fn an_engulfer_that_is_fooled_gulps_air() {
    let mut game =
        hardy(Scenario::room(1)).wearing("uncursed cloak of displacement").with_monster("hostile trapper", 1, 0);
    let (trapper, here) = (newest(&game), game.pos());
    assert!((0..40).any(|_| {
        let world = game.world_mut();
        world.move_creature(trapper, here.offset(1, 0));
        (world[trapper].mind.quarry, world[trapper].mind.recharging, world[trapper].movement) =
            (here.offset(0, 1), 9, 12);
        game.type_keys("s").said("The trapper gulps some air!")
    }));
}

#[test]
fn a_nymph_takes_the_chain_off_with_the_ball() {
    let mut game = valkyrie().carrying("uncursed scroll of punishment");
    game.type_keys(&format!("r{}", game.letter("scroll")));
    let ball = game.world().fetters().unwrap().ball;
    game.world_mut()[ball].letter = Some('z');
    game.world_mut().link(ball, Holder::Pack(HERO));
    let mut ring = Ring::against_a_veteran(game, "wood nymph");
    assert!(ring.suffer().said("removed your chain and stole") && ring.game.world().fetters().is_none());
}

#[test]
fn a_hero_in_hiding_is_seldom_shot_at() {
    let shots = |keys: &str| {
        let mut game = in_form(1, "trapper").with_monster("hostile winter wolf cub", 4, 0);
        let (wolf, post) = (newest(&game), game.pos().offset(4, 0));
        game.type_keys(keys);
        let is_shot = |_: &_| {
            let world = game.world_mut();
            world.move_creature(wolf, post);
            (world[wolf].trapped, world[wolf].mind.recharging, world[HERO].movement) = (0, 0, 24);
            world[wolf].movement = 12;
            game.type_keys("s").said("blast of frost")
        };
        (0..40).filter(is_shot).count()
    };
    assert!(shots("") > 15 && shots("#monster\n") < 5);
}

#[test]
fn bats_are_fast_in_gehennom() {
    for (name, is_fast) in [("bat", true), ("raven", false)] {
        let mut game = Scenario::room(1);
        game.world_mut().level.traits |= LevelTrait::Hellish;
        let game = game.with_monster(name, 3, 0);
        assert_eq!(game.world().has(newest(&game), Property::Fast), is_fast);
    }
}

#[test]
fn no_prince_comes_in_peace_to_the_bearer_of_excalibur() {
    for (sword, is_hostile) in [("long sword", false), ("Excalibur", true)] {
        let mut game = Scenario::room(1).wielding(sword);
        game.type_keys("\x07Asmodeus\ny");
        assert_eq!(game.world()[newest(&game)].is_hostile(), is_hostile);
    }
}

#[test]
fn a_nemesis_may_snatch_a_plain_bell_for_the_silver_one() {
    let mut game =
        hardy(Scenario::room(1)).carrying("Bell of Opening").carrying("bell").carrying("bell").carrying("bell");
    game.type_keys("\x07hostile Lord Surtur\ny");
    let (thief, world) = (newest(&game), game.world_mut());
    world[thief].status = Default::default();
    repeat_until(&mut game, "s", "steals a bell!");
}

#[test]
fn a_swallowed_zombie_sickens_for_a_moment_only() {
    let mut sickened = 0;
    for seed in 0..3 {
        let mut ring = Ring::new(in_form(seed, "trapper"), "kobold zombie");
        sickened += u64::from(ring.strike().said("You feel sick."));
        assert!(!ring.game.world().has(HERO, Property::FoodPoisoned));
    }
    assert!(sickened > 0);
}

#[test]
fn the_rest_wait_while_the_hero_is_engulfed() {
    let mut game = facing(1, "fog cloud");
    let cloud = newest(&game);
    game.world_mut()[cloud].level = 40;
    repeat_until(&mut game, "s", "engulfs you!");
    let mut game = game.with_monster("hostile jackal", -5, 0);
    let (jackal, post) = (newest(&game), game.pos().offset(-5, 0));
    game.world_mut().hero.engulfed.as_mut().unwrap().attacks_left = 50;
    assert_eq!(game.type_keys("sss").world()[jackal].pos, post);
}

#[test]
fn nothing_is_thrown_on_the_rogue_level() {
    for is_rogue in [false, true] {
        let mut game = hardy(Scenario::room(1)).with_monster("hostile hobgoblin", 6, 0);
        game = handing_over(game, "9 daggers", None);
        if is_rogue {
            game.world_mut().level.traits |= LevelTrait::Rogue;
        }
        let world = game.world_mut();
        world.reattach(world.content);
        let world = game.type_keys("ssssss").world();
        let is_lying = |item: luckstone_world::ItemId| matches!(world[item].holder(), Holder::Floor(_));
        assert_ne!(world.all_items().any(is_lying), is_rogue);
    }
}

#[test]
fn a_swimmer_misjudges_where_a_hero_under_water_is() {
    let mut game = hardy(Scenario::map(1, "@}}}\n.}}}\n.}}}")).wearing("amulet of magical breathing");
    game.type_keys("ml");
    assert!(game.world().hero.is_underwater, "{}", game.messages());
    let mut game = game.with_monster("hostile shark", 1, 1);
    let (shark, post) = (newest(&game), game.pos().offset(1, 1));
    assert!((0..40).any(|_| {
        let world = game.world_mut();
        world.move_creature(shark, post);
        world[shark].mind.quarry = post;
        game.type_keys("s").said("is fooled by water reflections and misses!")
    }));
}

#[test]
fn boots_keep_their_speed_from_a_slowing_touch() {
    let booted = || Ring::against_a_veteran(valkyrie().wearing("uncursed speed boots"), "skeleton");
    booted().assert_said(Ring::suffer, "quickness", 0.0);
    let mut ring = booted().with(|world, _| grant(world, HERO, Property::Fast));
    ring.assert_said(Ring::suffer, "Your quickness feels less natural.", 0.25);
}

#[test]
fn a_helmet_turns_seven_tentacles_in_eight() {
    let mut ring = Ring::against_a_veteran(valkyrie().wearing("uncursed dunce cap"), "mind flayer");
    let count = |text: &str, part: &str| text.matches(part).count();
    let told: String = (0..150).map(|_| ring.suffer().messages()).collect();
    crate::sampling::assert_odds(
        "blocked",
        count(&told, "blocks the attack"),
        count(&told, "tentacles suck"),
        7.0 / 8.0,
    );
}

/// The newest monster is a shifter in that guise, and is made to be itself.
fn unmasked(mut game: Scenario, own: SpeciesId) -> Scenario {
    let shifter = newest(&game);
    game.world_mut()[shifter].true_species = Some(own);
    grant(game.world_mut(), HERO, Property::ProtectionFromShapeChangers);
    game.type_keys("s");
    game
}

#[test]
fn an_engulfer_that_turns_solid_is_all_but_burst() {
    let mut game = facing(1, "fog cloud");
    let cloud = newest(&game);
    game.world_mut()[cloud].level = 40;
    repeat_until(&mut game, "s", "engulfs you!");
    game.world_mut().hero.engulfed.as_mut().unwrap().attacks_left = 50;
    let game = unmasked(game, SpeciesId::CHAMELEON);
    assert!(game.said("You break out of") && game.world()[cloud].hp == 1 && game.world().engulfer().is_none());
}

#[test]
fn invisibility_goes_with_the_shape_that_has_it() {
    let game = unmasked(facing(1, "stalker"), SpeciesId::CHAMELEON);
    assert!(!game.world().has(newest(&game), Property::Invisible));
}

#[test]
fn no_magic_changes_an_erinys() {
    let mut ring = Ring::new(valkyrie().carrying("uncursed wand of polymorph (0:5)"), "erinys");
    let keys = format!("z{0}lz{0}lz{0}l", ring.game.letter("wand"));
    assert_eq!(ring.game.type_keys(&keys).world()[ring.foe].species, SpeciesId::ERINYS);
}
