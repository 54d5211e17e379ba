use luckstone_world::{HERO, Holder, Status, Terrain};

use crate::scenario::Scenario;

#[test]
fn a_unicorn_never_steps_into_line() {
    let mut game = Scenario::room(1).with_monster("peaceful white unicorn", 2, 1);
    let unicorn = game.newest();
    assert!(!game.rest_until(60, |game| game.world()[unicorn].pos.in_line_with(game.pos())));
}

#[test]
fn a_leprechaun_richer_than_the_hero_keeps_away() {
    let mut game = Scenario::room(2).with_monster("hostile leprechaun", 2, 0);
    let (leprechaun, gold) = (game.newest(), game.wish("500 gold pieces"));
    game.world_mut().link(gold, Holder::Pack(leprechaun));
    game.world_mut()[leprechaun].status -= Status::Asleep;
    assert!(!game.rest_until(20, |game| game.world()[leprechaun].pos.is_beside(game.pos())));
}

#[test]
fn a_displaced_hero_draws_blows_on_the_image() {
    let mut game = Scenario::room(3).hardy().wearing("cloak of displacement").with_monster("hostile wolf", 1, 1);
    assert!(game.type_keys(&"hl".repeat(20)).said("The wolf strikes at your displaced image and misses you!"));
}

#[test]
fn an_eel_keeps_to_water_and_suffers_out_of_it() {
    let mut game = Scenario::map(4, "@...}}}").with_monster("hostile giant eel", 5, 0);
    let eel = game.newest();
    assert!(!game.rest_until(20, |game| game.world().terrain(game.world()[eel].pos) != Terrain::Pool));
    let mut game = Scenario::room(4).hardy().with_monster("hostile giant eel", 5, 0);
    let eel = game.newest();
    assert!(game.rest_until(30, |game| game.world()[eel].hp < game.world()[eel].max_hp - 2));
    assert!(game.world()[eel].is(Status::Fleeing));
}

#[test]
fn a_gremlin_multiplies_in_water() {
    let mut game = Scenario::map(5, "@  }}}").with_monster("hostile gremlin", 4, 0);
    assert!(game.rest_until(10, |game| game.world().monsters().count() > 2));
}

#[test]
fn a_xorn_eats_metal_and_a_cube_eats_or_carries_everything() {
    let mut game = Scenario::map(6, "@....").hardy().with_item("dagger", 3, 0).with_monster("hostile xorn", 4, 0);
    assert!(game.rest_until_told(5, "The xorn eats a dagger!"));
    assert!(game.world()[game.newest()].mind.eating > 0);
    let game = Scenario::map(6, "@....").hardy().with_item("dagger", 3, 0).with_item("food ration", 3, 0);
    let mut game = game.with_monster("hostile gelatinous cube", 4, 0);
    assert!(game.rest_until_told(10, "The gelatinous cube eats a food ration!") && game.said("engulfs a dagger."));
    assert!(game.world().littered().is_empty());
}

#[test]
fn a_purple_worm_attacks_a_shrieker_in_its_way() {
    let game = Scenario::map(7, "@....").hardy().with_monster("hostile shrieker", 3, 0);
    assert!(game.with_monster("hostile purple worm", 4, 0).rest_until_told(10, "the shrieker"));
}

#[test]
fn a_rider_shoves_its_way_through_a_crowd() {
    let game = Scenario::map(8, "@....").hardy().with_monster("hostile brown mold", 3, 0);
    assert!(game.with_famine(4).rest_until_told(5, "moves the brown mold out of"));
}

#[test]
fn a_hurt_lich_heals_on_the_stairs() {
    let mut game = Scenario::map(9, "@            <").hardy().with_monster("hostile master lich", 13, 0);
    let (lich, stairs) = (game.newest(), game.pos().offset(13, 0));
    let aside = stairs.offset(5, 0);
    game.world_mut().put_terrain(aside, Terrain::Floor);
    game.world_mut().move_creature(lich, aside);
    game.world_mut()[lich].hp = 5;
    game.type_keys(".....");
    assert_eq!(game.world()[lich].pos, stairs);
    assert!(game.world()[lich].hp > 7);
}

#[test]
fn a_lich_warps_to_the_book_of_the_dead_and_takes_it() {
    let game = Scenario::map(10, "@     .     .").hardy().with_item("Book of the Dead", 6, 0);
    let mut game = game.with_monster("hostile master lich", 12, 0);
    let lich = game.newest();
    let has_book = |game: &Scenario| game.world().pack(lich).any(|it| game.world().def(it).name == "Book of the Dead");
    assert!(game.rest_until(3, has_book));
}

#[test]
fn monsters_wander_past_a_hero_who_is_hidden() {
    let mut found_at_once = 0;
    for seed in 0..8 {
        let mut game = Scenario::room(seed).shaped_as("trapper");
        game.type_keys("#monster\n");
        game = game.with_monster("hostile jackal", 7, 0);
        found_at_once += usize::from(game.rest_until(2, |game| !game.world()[HERO].is(Status::Hidden)));
    }
    assert!(found_at_once <= 1);
}

#[test]
fn nothing_slips_between_the_segments_of_a_worm() {
    let mut game = Scenario::map(1, "@.--\n-..-\n--..").hardy().with_monster("peaceful long worm", 3, 2);
    let (worm, here) = (game.newest(), game.pos());
    game = game.with_monster("hostile jackal", 2, 2);
    let (jackal, world) = (game.newest(), game.world_mut());
    world.put_terrain(here.offset(1, 2), luckstone_world::Terrain::Floor);
    world.move_creature(worm, here.offset(2, 1));
    world.lay_tail(worm, [here.offset(1, 2)]);
    world[worm].movement = -1000;
    assert!(!game.rest_until(10, |game| game.world()[jackal].pos.y < here.y + 2));
}

#[test]
fn a_worm_that_is_coiled_round_the_hero_bites_for_each_segment() {
    let mut game = Scenario::room(1).hardy().with_monster("hostile long worm", 1, 0);
    let (worm, here, world) = (game.newest(), game.pos(), game.world_mut());
    world.lay_tail(worm, [here.offset(1, 1), here.offset(0, 1), here.offset(0, 2)]);
    (world[worm].movement, world[worm].level) = (12, 40);
    assert_eq!(game.type_keys("s").messages().matches("bites").count(), 4);
}

#[test]
fn a_gnome_lights_its_candle_only_in_the_dark() {
    for (floor, is_lit) in [(',', true), ('.', false)] {
        let row = floor.to_string().repeat(60);
        let mut game = Scenario::map(1, &format!("{row}\n{row}\n{row}\n{row}\n{row}\n{row}\n{row}@"));
        game.type_keys("\x07100 gnome\n\x07100 gnome\n\x07100 gnome\n");
        let world = game.world();
        let is_candle = |&item: &_| world.def(item).is(luckstone_content::ItemTrait::Candle);
        let candles: Vec<_> = world.all_items().filter(is_candle).collect();
        assert!(
            !candles.is_empty() && candles.iter().all(|&it| world[it].is(luckstone_world::ItemState::Lit) == is_lit)
        );
    }
}
