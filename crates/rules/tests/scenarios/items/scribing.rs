//! Fine points of engraving, of writing with a marker, and of choosing a spell.

use luckstone_content::ItemKind;
use luckstone_world::*;

use crate::scenario::Scenario;

fn written(game: &Scenario) -> Option<&str> {
    game.world().level.engraving_at(game.pos()).map(|engraving| engraving.text.as_str())
}

#[test]
fn a_blade_that_goes_dull_cannot_write_any_more() {
    let mut game = Scenario::room(1);
    game.act("E{dagger}Elbereth\n").expect("You cannot write any more.");
    assert_eq!(written(&game), Some("Elberet"));
}

#[test]
fn a_wand_of_fire_writes_from_the_air_and_one_of_striking_does_not() {
    let game =
        Scenario::room(1).carrying("uncursed wand of fire named A").carrying("uncursed wand of striking named B");
    let mut game = game.wearing("uncursed ring of levitation");
    game.act("E{named B}").expect("You can't reach the floor.");
    assert_eq!(written(game.act("E{named A}Elbereth\n")), Some("Elbereth"));
}

#[test]
fn a_cancelled_wand_crumbles_on_the_floor() {
    let mut game = Scenario::room(1).carrying("uncursed wand of striking (0:-1)");
    assert!(!game.act("E{wand}").expect("turns to dust.").expect("with your dust.").carries("wand"));
}

#[test]
fn an_epitaph_can_only_be_added_to() {
    let mut game = Scenario::room(1).carrying("uncursed wand of fire").standing_on(Terrain::Grave);
    let pos = game.pos();
    game.world_mut().level.engravings.push(Engraving { pos, text: "Gone".to_owned(), medium: Medium::Carved });
    game.act("E{wand}").expect("You cannot wipe out the message");
    game.act("E{dagger}").expect("add to the epitaph on the headstone");
    assert_eq!(written(game.type_keys("!\n")), Some("Gone!"));
}

#[test]
fn a_towel_is_dried_by_wiping_the_floor() {
    let mut game = Scenario::room(1).carrying("moist towel");
    let towel = game.carried("towel").unwrap();
    game.world_mut()[towel].enchantment = 1;
    game.act("E-x\nE{towel}").expect("towel dries out.");
    assert!(written(&game).is_none() && !game.carries("moist"));
}

#[test]
fn an_unknown_scroll_is_copied_by_its_label_and_not_by_its_name() {
    let kind = ItemKind::SCROLL_OF_LIGHT;
    let mut game =
        Scenario::room(1).carrying("uncursed magic marker (0:90)").carrying("4 uncursed scrolls of blank paper");
    let copies = |game: &Scenario| game.world().pack(HERO).filter(|&item| game.world()[item].kind == kind).count();
    game.world_mut().hero.luck = -10;
    let label = game.world().appearance(kind).unwrap();
    game.act(&format!("a{{marker}}{{unlabeled}}{label}\n")).expect("You fail to write that.");
    game.world_mut().call_kind(kind, "glow");
    game.act("a{marker}{unlabeled}light\n").expect("You don't know how to write that.");
    assert_eq!(copies(&game), 0);
    assert_eq!(copies(game.act("a{marker}{unlabeled}glow\n")), 1);
}

#[test]
fn without_menus_a_spell_is_chosen_by_its_letter() {
    let mut game = Scenario::dungeon(1, "wiz-hum-mal-neu", "menustyle:traditional");
    let energy = game.world().hero.energy;
    game.type_keys("Zz").expect("Cast which spell? [a-b *?]").expect("You don't know that spell.");
    assert!(game.type_keys("a>").world().hero.energy < energy);
}
