//! What a new body frees the hero from, and what it can do.

use luckstone_content::{ItemKind, Property, Slot, SpeciesId};
use luckstone_world::{HERO, Trap, TrapKind};

use crate::scenario::Scenario;

fn light_footed() -> Scenario {
    let mut game = Scenario::room(1);
    let world = game.world_mut();
    for item in world.pack(HERO).collect::<Vec<_>>() {
        world.take_from_slot(item);
        world.discard_item(item);
    }
    (world.hero.energy, world.hero.max_energy) = (100, 100);
    game
}

fn turn_into<'a>(game: &'a mut Scenario, form: &str) -> &'a mut Scenario {
    game.type_keys(&format!("#polyself\n{form}\n"))
}

fn on_trap(kind: TrapKind) -> Scenario {
    let mut game = light_footed();
    let trap = Trap::new(kind, game.pos());
    game.world_mut().put_trap(trap);
    game
}

#[test]
fn the_small_slip_from_a_bear_trap_and_spiders_from_a_web() {
    for (kind, form, is_freed) in [
        (TrapKind::Bear, "newt", true),
        (TrapKind::Bear, "ogre", false),
        (TrapKind::Web, "newt", false),
        (TrapKind::Web, "cave spider", true),
    ] {
        let mut game = on_trap(kind);
        game.world_mut()[HERO].trapped = 5;
        assert_eq!(turn_into(&mut game, form).world()[HERO].trapped == 0, is_freed, "{form}");
    }
}

#[test]
fn the_formless_slip_their_chain() {
    let mut game = light_footed().carrying("uncursed scroll of punishment");
    game.type_keys(&format!("r{}", game.letter("scroll")));
    assert!(
        turn_into(&mut game, "fog cloud").said("You slip out of the iron chain.") && game.world().fetters().is_none()
    );
}

#[test]
fn a_golem_that_is_turning_to_stone_is_a_stone_golem() {
    let mut game = light_footed();
    game.world_mut()[HERO].properties.set_turns_left(Property::Stoning, 5);
    game.world_mut().recount_properties(HERO);
    assert_eq!(turn_into(&mut game, "straw golem").world()[HERO].species, SpeciesId::STONE_GOLEM);
    assert!(!game.world().has(HERO, Property::Stoning));
}

#[test]
fn mail_that_is_merged_with_is_scales_again() {
    let mut game = light_footed().wearing("uncursed red dragon scale mail");
    assert!(turn_into(&mut game, "red dragon").said("reverts to scales as you merge with them."));
    assert_eq!(game.world()[game.world().equipped(HERO, Slot::Skin).unwrap()].kind, ItemKind::RED_DRAGON_SCALES);
}

#[test]
fn each_garment_comes_off_in_its_own_way_and_a_welded_weapon_stays_in_the_pack() {
    let mut game = light_footed()
        .wearing("T-shirt")
        .wearing("leather armor")
        .wearing("robe")
        .wearing("low boots")
        .wielding("cursed dagger");
    turn_into(&mut game, "newt");
    for news in [
        "Your armor falls around you!",
        "You shrink out of your robe!",
        "much too small for your shirt!",
        "Your boots slide off your feet!",
        "You find you must release",
    ] {
        assert!(game.said(news), "{news} {}", game.messages());
    }
    assert!(game.carries("dagger") && game.world().wielded(HERO).is_none());
}

#[test]
fn a_demon_lets_go_of_silver() {
    let mut game = light_footed().wielding("uncursed silver saber");
    assert!(turn_into(&mut game, "horned devil").said("You can't handle") && game.world().wielded(HERO).is_none());
}

#[test]
fn a_lycanthrope_with_control_may_stay_a_beast() {
    let mut game = light_footed().wearing("uncursed ring of polymorph control");
    game.world_mut().hero.lycanthropy = Some(SpeciesId::WEREWOLF);
    turn_into(&mut game, "werewolf").world_mut().hero.form.as_mut().unwrap().turns_left = 1;
    assert!(game.type_keys("s").said("Remain in beast form?"));
    assert!((190..400).contains(&game.type_keys("y").world().hero.form.unwrap().turns_left));
}

#[test]
fn a_web_ends_some_traps_and_is_lost_on_others() {
    for (kind, news, is_left) in [
        (TrapKind::SqueakyBoard, "is muffled", false),
        (TrapKind::RollingBoulder, "jamming the trigger", false),
        (TrapKind::Teleport, "Your webbing vanishes!", true),
    ] {
        let mut game = on_trap(kind);
        assert!(turn_into(&mut game, "giant spider").type_keys("#monster\n").said(news));
        assert_eq!(game.world().trap_at(game.pos()).is_some(), is_left);
    }
}

#[test]
fn a_gaze_passes_over_pets_and_asks_about_the_peaceful() {
    let mut game = light_footed().with_monster("tame kitten", 2, 0).with_monster("peaceful gnome", -2, 0);
    assert!(turn_into(&mut game, "umber hulk").type_keys("#monster\ny").said("Really confuse the gnome?"));
    assert!(game.said("You avoid gazing at your kitten.") && game.said("Your gaze confuses the gnome!"));
}

#[test]
fn a_hen_is_told_how_to_lay() {
    assert!(turn_into(&mut light_footed(), "queen bee").said("Use the command #sit to lay an egg."));
}

#[test]
fn a_form_with_no_head_cannot_be_strangled() {
    let mut game = light_footed().wearing("amulet of strangulation");
    assert!(game.type_keys("s").world().has(HERO, Property::Strangled));
    assert!(turn_into(&mut game, "acid blob").said("You are no longer being strangled."));
    assert_eq!(game.type_keys("ssssss").world().hero.record.deaths, 0);
}

#[test]
fn a_giant_that_changes_shape_drops_its_boulder() {
    let mut game = light_footed().with_monster("hostile stone giant", 3, 0);
    let (giant, world) = (game.world().monsters().last().unwrap(), game.world_mut());
    let boulder = world.add_item(luckstone_world::Item::new(ItemKind::BOULDER));
    world.link(boulder, luckstone_world::Holder::Pack(giant));
    (world[giant].true_species, world[giant].mind.frozen) = (Some(SpeciesId::CHAMELEON), 50);
    let game = game.wearing("ring of protection from shape changers");
    assert!(game.world().has_boulder(game.world()[giant].pos));
}
