//! The powers of forms, where they work on someone.

use luckstone_content::Property;
use luckstone_world::*;

use crate::items::{morphed, swallowed};
use crate::scenario::Scenario;

const USE: &str = "#monster\n";

fn shaped(form: &str) -> Scenario {
    let mut game = morphed(Scenario::room(1), form);
    let world = game.world_mut();
    (world.hero.energy, world[HERO].hp, world[HERO].max_hp) = (100, 900, 900);
    game
}

/// The other is two squares to the east, with 100 hit points, and takes no actions.
fn shaped_near(form: &str, other: &str) -> (Scenario, Actor) {
    let mut game = shaped(form).with_monster(other, 2, 0);
    let monster = game.world().monster_at(game.pos().offset(2, 0)).unwrap();
    let it = &mut game.world_mut()[monster];
    (it.hp, it.max_hp, it.movement) = (100, 100, -1000);
    (game, monster)
}

#[test]
fn a_fiery_gaze_and_a_mind_blast_hurt() {
    for (form, sign) in [("pyrolisk", "with a fiery gaze!"), ("mind flayer", "You lock in on the jackal's mind.")] {
        let (mut game, jackal) = shaped_near(form, "hostile jackal");
        assert!(game.retry(USE, sign).world()[jackal].hp < 100, "{form}");
    }
}

#[test]
fn gazing_at_a_floating_eye_freezes_the_hero() {
    let (mut game, _) = shaped_near("umber hulk", "hostile floating eye");
    let start = game.world().turn;
    assert!(game.type_keys(USE).must_say("frozen by the floating eye's gaze").world().turn > start + 2);
}

#[test]
fn spit_blinds_and_a_shriek_wakes() {
    let (mut game, jackal) = shaped_near("cobra", "hostile jackal");
    assert!((0..30).any(|_| game.type_keys("#monster\nl").world().is_blind(jackal)));
    let (mut game, jackal) = shaped_near("shrieker", "hostile jackal");
    game.world_mut()[jackal].status |= Status::Asleep;
    assert!(!game.type_keys(USE).must_say("You shriek.").world()[jackal].is(Status::Asleep));
}

#[test]
fn a_spider_spins_a_web_but_not_in_a_vortex() {
    let mut game = shaped("giant spider");
    game.type_keys(USE);
    assert!(game.world().trap_at(game.pos()).is_some_and(|trap| trap.kind == TrapKind::Web));
    swallowed(shaped("giant spider"), "dust vortex").type_keys(USE).must_say("The web is swept away!");
}

#[test]
fn a_were_creature_calls_its_pack() {
    let mut game = Scenario::room(1);
    game.world_mut().hero.lycanthropy = Some(luckstone_content::SpeciesId::WEREWOLF);
    let mut game = morphed(game, "werewolf");
    game.world_mut().hero.energy = 10;
    let world = game.type_keys(USE).must_say("You call upon your brethren").world();
    assert!(world.monsters().any(|it| world[it].is_tame()));
}

#[test]
fn a_demons_blow_may_bring_a_tame_demon() {
    let (mut game, jackal) = shaped_near("vrock", "hostile jackal");
    let east = game.pos().offset(1, 0);
    game.world_mut().move_creature(jackal, east);
    let world = game.retry("Fl", "Some hell-p has arrived!").world();
    assert!(world.monsters().any(|it| world[it].is_tame()));
}

#[test]
fn the_deaf_and_the_dumb_cannot_chat() {
    shaped("lichen").type_keys("#chat\n").must_say("As a lichen, you cannot speak.");
    Scenario::room(1).endow(HERO, Property::Deaf).type_keys("#chat\n").must_say("when you cannot hear?");
}
