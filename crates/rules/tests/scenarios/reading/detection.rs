//! Potions of detection, and the crystal ball.

use luckstone_content::Attribute;

use crate::scenario::Scenario;

#[test]
fn object_detection_tells_what_is_afar_underfoot_gone_or_nowhere() {
    let quaff = |game: Scenario| {
        let mut game = game.carrying("uncursed potion of object detection");
        game.act("q{potion}");
        game
    };
    quaff(Scenario::room(0).with_item("apple", 3, 0)).expect("You detect the presence of objects.");
    quaff(Scenario::room(0).on_floor("apple")).expect("You sense objects nearby.");
    quaff(Scenario::room(0)).expect("You have a strange feeling");
}

#[test]
fn cursed_monster_detection_frees_the_paralysed() {
    let mut game =
        Scenario::room(0).with_monster("hostile lichen", 6, 0).carrying("cursed potion of monster detection");
    let lichen = game.only_monster();
    game.world_mut()[lichen].mind.frozen = 100;
    game.act("q{potion}\x1b").expect("Monsters sense the presence of you.");
    assert_eq!(game.world()[lichen].mind.frozen, 0);
}

#[test]
fn a_crystal_ball_answers_an_idle_symbol_with_a_landmark() {
    let mut game = Scenario::room(0).carrying("uncursed crystal ball (0:5)");
    game.world_mut().hero.attributes.base[Attribute::Intelligence] = 25;
    game.act("a{orb}<");
    assert!(game.said("below") || game.said("far away"), "{}", game.messages());
    assert!(game.world().hero.helpless.is_none());
}

#[test]
fn gold_detection_finds_a_gold_golem_and_cursed_object_detection_a_mimic() {
    let mut game = Scenario::room(0).with_monster("hostile gold golem", 6, 0);
    game.read_new("uncursed scroll of gold detection", "").expect("and sense gold!");
    for (sanctity, is_fooled) in [("cursed", true), ("uncursed", false)] {
        let mut game = Scenario::room(0)
            .with_monster("hostile small mimic", 6, 0)
            .carrying(&format!("{sanctity} potion of object detection"));
        let (mimic, world) = (game.only_monster(), game.world_mut());
        world.pack(mimic).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
        world[mimic].disguise = Some(luckstone_world::Glyph::Object(luckstone_content::ItemKind::APPLE));
        assert_eq!(game.act("q{potion}").said("presence of objects"), is_fooled);
    }
}
