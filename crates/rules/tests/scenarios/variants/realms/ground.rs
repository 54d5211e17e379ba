use luckstone_tty::{feature_number, symbol_of};

use super::*;

fn standing_on(cover: Cover, level: &str) -> Scenario {
    let mut game = visit(1, level);
    send_away(&mut game, None);
    let world = game.world();
    let is_clear = |pos| world.level.cover_at(pos) == Some(cover) && world.pile(pos).next().is_none();
    let pos = Rect::MAP.squares().find(|&pos| is_clear(pos) && is_clear(pos + Direction::East)).unwrap();
    stand_at(&mut game, pos);
    game
}

#[test]
fn a_blade_engraves_on_grass_sand_and_soil_without_dulling() {
    for (cover, blade) in [(Cover::Grass, "crystal sword"), (Cover::Sand, "long sword"), (Cover::Soil, "crystal sword")]
    {
        let mut game = standing_on(cover, "law-tower2");
        let sword = game.wish(&format!("uncursed +2 {blade}"));
        let letter = game.world()[sword].letter.unwrap();
        game.type_keys(&format!("E{letter}Elbereth\n"));
        assert!(
            game.said(&format!("You engrave in the {}", cover.name())) && !game.said("dull"),
            "{}",
            game.messages()
        );
        let engraving = game.world().level.engraving_at(game.pos()).unwrap();
        assert_eq!((engraving.text.as_str(), engraving.medium), ("Elbereth", Medium::Carved));
        assert_eq!(game.world()[sword].enchantment, 2);
    }
}

#[test]
fn grass_has_its_own_name_and_colour_and_the_floors_number() {
    let mut game = standing_on(Cover::Grass, "law-orchard");
    assert!(game.type_keys(";l.").said("grass"), "{}", game.messages());
    let (grass, floor) = (game.world().shown(game.pos() + Direction::East), Glyph::Terrain(Feature::Floor));
    assert_eq!(feature_number(grass), feature_number(floor));
    assert_ne!(symbol_of(game.world().content, grass).color, symbol_of(game.world().content, floor).color);
}
