//! Who can be engulfed, for how long, and what each engulfer does to the hero meanwhile.

use luckstone_content::{Attribute, ItemKind, Property};
use luckstone_world::{
    Door, DoorState, Engulfed, HERO, Helpless, Helplessness, Holder, ItemState, Status, Terrain, Trap, TrapKind,
};

use super::ring::{grant, novice, valkyrie};
use super::scene::{Change, IDLE, Scene, ensnare, put, recast, shaped, wounds};
use crate::scenario::Scenario;

const ENGULFS: &str = "engulfs you!";

/// The engulfer has one action, with many more to come.
fn inside(game: Scenario, engulfer: &str) -> Scene {
    Scene::attacked_by(game, "air elemental").with(|world, by| {
        recast(world, by, engulfer);
        (world.hero.engulfed, world.hero.held_by) = (Some(Engulfed { by, attacks_left: 20 }), Some(by));
    })
}

/// It does nothing, and the hero types the keys.
fn acting_inside(game: Scenario, engulfer: &str, keys: &'static str) -> Scene {
    inside(game, engulfer).typing(keys).with(|world, it| world[it].movement = IDLE)
}

/// With no resistance of any kind.
fn archeologist() -> Scenario {
    novice("arc-hum-mal-law")
}

#[test]
fn nothing_huge_is_engulfed_nor_anything_in_rock_or_from_a_shut_door() {
    Scene::attacked_by(shaped("ogre"), "air elemental").always(ENGULFS);
    Scene::attacked_by(shaped("hill giant"), "air elemental").never(ENGULFS);
    let in_rock: Change = |world, _| world.put_terrain(world.hero_pos(), Terrain::Stone);
    Scene::attacked_by(shaped("xorn"), "air elemental").with(in_rock).never(ENGULFS);
    let door = Terrain::Door(Door { state: DoorState::Closed, trapped: false, in_horizontal_wall: false });
    Scene::attacked_by(valkyrie(), "fog cloud").with(|world, it| world.put_terrain(world[it].pos, door)).never(ENGULFS);
}

#[test]
fn being_engulfed_frees_from_any_trap_but_a_pit_under_a_boulder() {
    let gulp = || Scene::attacked_by(valkyrie(), "air elemental");
    let pit: Change = |world, _| ensnare(world, HERO, TrapKind::Pit);
    let boulder: Change = |world, _| _ = put(world, ItemKind::BOULDER, Holder::Floor(world.hero_pos()));
    gulp().with(boulder).always(ENGULFS).never("released");
    gulp().with(pit).always("You are released from the trap!");
    gulp().with(|world, _| ensnare(world, HERO, TrapKind::Web)).always("You are released from the web!");
    gulp().with(pit).with(boulder).never(ENGULFS);
}

#[test]
fn a_cockatrice_is_the_death_of_an_engulfer_of_flesh_unless_it_is_put_out_in_time() {
    Scene::attacked_by(shaped("cockatrice"), "trapper").until("The trapper turns to stone.");
    inside(shaped("cockatrice"), "trapper").always("The trapper very hurriedly regurgitates you!");
    let mut scene = Scene::attacked_by(shaped("cockatrice"), "air elemental");
    scene.always("pummeled").never("hurriedly");
}

#[test]
fn a_lamp_goes_out_inside() {
    let mut game = valkyrie().carrying("uncursed oil lamp");
    let lamp = game.act("a{lamp}").carried("(lit)").unwrap();
    assert!(!Scene::attacked_by(game, "air elemental").until(ENGULFS).world()[lamp].is(ItemState::Lit));
}

#[test]
fn armour_and_constitution_put_off_digestion_and_a_strong_vortex_keeps_the_hero_longer() {
    // Digestion takes 9, less the armour class of 7, and a third of Constitution; and up to half of what the
    // monster's level is short of 25 more, or up to half of what it is beyond that less.
    for (engulfer, level, stay) in [("trapper", 12, (7, 13)), ("trapper", 30, (5, 7)), ("air elemental", 8, (2, 13))] {
        let scene = Scene::attacked_by(valkyrie().wearing("uncursed +2 small shield"), engulfer);
        let mut scene = scene.with(|world, it| {
            (world[it].level, world.hero.attributes.base[Attribute::Constitution]) = (level, 16);
        });
        let attacks = |game: &Scenario| game.world().hero.engulfed.map(|it| it.attacks_left + 1);
        assert_eq!(scene.extremes(150, attacks), stay, "{engulfer} of level {level}");
    }
}

#[test]
fn the_hero_is_put_out_in_the_end_or_at_once_if_huge_or_indigestible() {
    const EXPELLED: &str = "You get expelled!";
    let last: Change = |world, _| world.hero.engulfed.as_mut().unwrap().attacks_left = 1;
    inside(valkyrie(), "air elemental").given(Property::SlowDigestion).never(EXPELLED);
    inside(valkyrie(), "air elemental").with(last).always(EXPELLED).never("Obviously");
    inside(shaped("hill giant"), "air elemental").always(EXPELLED);
    let mut scene = inside(valkyrie(), "trapper").given(Property::SlowDigestion);
    scene.always("You get regurgitated!").always("Obviously the trapper doesn't like your taste.").never("digests");
    scene.with(|world, _| world.settings.verbose = false).never("Obviously");
}

#[test]
fn fog_harms_only_those_who_breathe_air_or_burn() {
    for (hero, engulfer, text, damage) in [
        (valkyrie(), "air elemental", "You are pummeled with debris!", (1, 10)),
        (valkyrie(), "fog cloud", "and can barely breathe!", (1, 6)),
        (shaped("salamander"), "fog cloud", "and are smoldering out!", (1, 6)),
        (shaped("crocodile"), "fog cloud", "and feel comforted.", (0, 0)),
        (shaped("kobold zombie"), "fog cloud", "and find it mildly uncomfortable.", (0, 0)),
    ] {
        let mut scene = inside(hero, engulfer);
        let (least, most) = scene.always(text).extremes(30, |game| Some(wounds(game, HERO)));
        assert!(least >= damage.0 && most <= damage.1, "{text} {least} to {most}");
    }
}

#[test]
fn acid_always_bites_and_the_other_elements_half_of_the_time_unless_resisted() {
    use Property::*;
    for (engulfer, odds, pain, dice, resistance, relief) in [
        ("ochre jelly", 1.0, "covered in slime!  It burns!", 3..=18, AcidResistance, "seemingly harmless goo."),
        ("energy vortex", 0.5, "crackles with electricity.", 1..=6, ShockResistance, "You seem unhurt."),
        ("ice vortex", 0.5, "You are freezing to death!", 1..=6, ColdResistance, "You feel mildly chilly."),
        ("fire vortex", 0.5, "You are burning to a crisp!", 1..=10, FireResistance, "You feel mildly hot."),
    ] {
        let mut scene = inside(archeologist(), engulfer);
        scene.assert_said(pain, odds);
        let (least, most) = scene.extremes(40, |game| game.said(pain).then(|| wounds(game, HERO)));
        assert!(dice.contains(&least) && dice.contains(&most) && least < most, "{engulfer}: {least} to {most}");
        assert_eq!(wounds(scene.given(resistance).until(relief), HERO), 0, "{engulfer}");
    }
}

#[test]
fn an_energy_vortex_drains_three_times_in_four_and_a_cancelled_one_does_nothing() {
    let scene = inside(archeologist(), "energy vortex");
    let mut scene = scene.with(|world, _| (world.hero.energy, world.hero.max_energy) = (50, 50));
    scene.assert_said("You feel your magical energy drain away", 0.75);
    scene.with(|world, it| world[it].status |= Status::Cancelled).never("energy").never("electricity");
}

#[test]
fn juiblex_sickens_and_wounds_whom_he_can() {
    let mut scene = inside(valkyrie(), "Juiblex");
    scene.assert_chance("sick", 1.0, |game| game.world().has(HERO, Property::Sick) && wounds(game, HERO) >= 4);
    assert_eq!(wounds(scene.given(Property::SicknessResistance).until("You feel a slight illness."), HERO), 0);
}

#[test]
fn only_a_fiery_engulfer_burns_slime_away() {
    for (engulfer, text, cures) in [("fire vortex", "burning", true), ("ice vortex", "freezing", false)] {
        let mut scene = inside(archeologist(), engulfer).with(|world, _| {
            world[HERO].properties.set_turns_left(Property::Sliming, 10);
            world.recount_properties(HERO);
        });
        assert_ne!(scene.until(text).world().has(HERO, Property::Sliming), cures, "{engulfer}");
    }
}

#[test]
fn dust_blinds_open_and_bare_eyes_and_keeps_them_blind() {
    const BLINDED: &str = "You can't see in here!";
    let mut scene = inside(valkyrie(), "dust vortex");
    assert!(scene.always(BLINDED).play().world().is_blind(HERO));
    inside(valkyrie().wearing("lenses"), "dust vortex").never(BLINDED);
    let asleep: Change = |world, _| world.hero.helpless = Some(Helpless { turns: 1, cause: Helplessness::Asleep });
    inside(valkyrie(), "dust vortex").with(asleep).never(BLINDED);
    let mut scene = scene.with(|world, _| {
        world[HERO].properties.set_turns_left(Property::Blinded, 1);
        world.recount_properties(HERO);
    });
    assert!(scene.never(BLINDED).play().world().is_blind(HERO));
}

#[test]
fn each_engulfer_opens_in_its_own_manner() {
    for (engulfer, manner) in [
        ("ochre jelly", " with a squelch"),
        ("energy vortex", " in a shower of sparks"),
        ("ice vortex", " in a blast of frost"),
        ("air elemental", ""),
    ] {
        let mut scene = acting_inside(valkyrie().carrying("uncursed wand of opening (0:5)"), engulfer, "z{wand}h");
        scene.until(&format!("You get expelled from the {engulfer}{manner}!"));
    }
}

#[test]
fn a_wand_turned_on_oneself_does_not_reach_the_engulfer() {
    let game = valkyrie().carrying("uncursed wand of make invisible (0:5)");
    let mut scene = acting_inside(game, "trapper", "z{wand}.");
    let (trapper, world) = (scene.other, scene.play().world());
    assert!(world.has(HERO, Property::Invisible) && !world.has(trapper, Property::Invisible));
}

#[test]
fn only_a_stomach_digests_a_corpse_that_is_dropped_in_it() {
    for (engulfer, kept) in [("trapper", 0), ("air elemental", 1)] {
        let mut scene = acting_inside(valkyrie().carrying("newt corpse"), engulfer, "d{corpse}");
        let (engulfer, game) = (scene.other, scene.play());
        assert!(!game.carries("corpse") && game.world().pack(engulfer).count() == kept, "{}", game.messages());
    }
}

#[test]
fn a_reeling_engulfer_takes_the_hero_only_to_a_square_with_no_trap_and_no_one_else() {
    let reeling = |game: Scenario| inside(game, "trapper").with(|world, it| grant(world, it, Property::Confused));
    let moves = |mut scene: Scene| {
        let here = scene.start.hero_pos();
        (0..80).any(|_| scene.play().pos() != here)
    };
    let trapped: Change = |world, it| world.put_trap(Trap::new(TrapKind::Web, world[it].pos));
    assert!(moves(reeling(valkyrie().redrawn("@."))));
    assert!(!moves(reeling(valkyrie().redrawn("@.")).with(trapped)));
    assert!(!moves(reeling(valkyrie().redrawn(".@.").with_monster("hostile newt", -1, 0)).with(trapped)));
}
