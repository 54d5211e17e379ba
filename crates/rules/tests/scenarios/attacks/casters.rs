//! What is seen and heard of a spell that goes astray, and attackers with more than one end.

use luckstone_content::{Property, SpeciesId};
use luckstone_world::*;

use super::ring::{Ring, grant, valkyrie};
use super::{facing, hardy, newest, repeat_until};
use crate::scenario::Scenario;

#[test]
fn a_cancelled_caster_curses_a_displaced_image() {
    let mut game = facing(1, "kobold shaman");
    let (shaman, image, world) = (newest(&game), game.pos().offset(1, 1), game.world_mut());
    grant(world, HERO, Property::Displacement);
    world[shaman].status |= Status::Cancelled;
    world[shaman].mind.quarry = image;
    let is_cursed = (0..40).any(|_| {
        let (post, world) = (game.pos().offset(1, 0), game.world_mut());
        world.move_creature(shaman, post);
        world[shaman].mind.quarry = image;
        game.type_keys("s").said("points and curses at your displaced image.")
    });
    assert!(is_cursed);
}

#[test]
fn an_unseen_priest_is_heard_to_summon_insects() {
    let mut game = hardy(Scenario::room(3)).with_monster("hostile acolyte", 1, 0);
    let (priest, world) = (newest(&game), game.world_mut());
    world[priest].level = 9;
    grant(world, priest, Property::Invisible);
    grant(world, HERO, Property::MagicResistance);
    // Scales on the eyes would hide the insects too.
    let is_heard = (0..200).any(|_| {
        let world = game.world_mut();
        world[HERO].properties.set_turns_left(Property::Blinded, 0);
        world.recount_properties(HERO);
        game.type_keys("s").said("someone summoning")
    });
    assert!(is_heard);
    game.must_say("You hear someone summoning something, and insects appear.");
}

#[test]
fn a_long_worm_bites_for_the_segment_under_its_head() {
    let mut ring = Ring::against_a_veteran(valkyrie(), "long worm");
    assert_eq!(ring.suffer().messages().matches("The long worm bites!").count(), 2);
}

#[test]
fn a_shape_that_cannot_be_seen_may_be_smelt() {
    let mut game = hardy(Scenario::room_as(1, "val-dwa-fem-law")).with_monster("hostile chameleon", 1, 0);
    let (shifter, world) = (newest(&game), game.world_mut());
    world.settings.steers_shifting = true;
    (world[shifter].species, world[shifter].properties) = (SpeciesId::JACKAL, Default::default());
    world.recount_properties(shifter);
    world.move_creature(shifter, world.hero_pos().offset(4, 0));
    world[shifter].mind.frozen = 200;
    // In the dark only the warm show.
    world.set_lit(world[shifter].pos, false);
    world.refresh_view();
    repeat_until(&mut game, "s", "into what?");
    game.type_keys("kobold zombie\n").must_say("The jackal disappears!").must_say("You smell rotting flesh.");
}
