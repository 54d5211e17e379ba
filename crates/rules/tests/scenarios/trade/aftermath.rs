//! Repairs to a shop, a demon's price, the last page, and how rivals, mimics and odd bodies appear.

use luckstone_content::{Property, Slot, Trait};

use super::*;
use crate::items::{morphed, summon_unique};
use crate::places::visit;

fn shop_with_trap(kind: TrapKind, pos: Pos) -> Scenario {
    let mut game = shop(1);
    game.world_mut().put_trap(Trap::new(kind, pos));
    game
}

#[test]
fn a_keeper_removes_a_pit() {
    let pit = Pos::new(11, 3);
    let mut game = shop_with_trap(TrapKind::Pit, pit);
    game.type_keys("ssssssssss").must_say("Suddenly, a trap is removed from the floor!");
    assert!(game.world().trap_at(pit).is_none());
}

#[test]
fn a_keeper_beside_a_bear_trap_picks_it_up() {
    let mut game = shop_with_trap(TrapKind::Bear, Pos::new(15, 3));
    let (keeper, world) = (game.world().keeper_of(0).unwrap(), game.world_mut());
    world.turn += 10;
    world.level.shops[0].damage.push(Damage { pos: Pos::new(15, 3), was: Terrain::Floor, when: 1, cost: 0 });
    game.type_keys("sss").must_say("Asidonhopo untraps a bear");
    assert!(game.world().find_held(Holder::Pack(keeper), ItemKind::BEARTRAP).is_some());
}

#[test]
fn a_deaf_vandal_far_off_sees_the_keeper_rage() {
    let mut game = shop(1).carrying("uncursed wand of striking");
    game.jump_to(Pos::new(19, 4)).endow(HERO, Property::Deaf);
    let keeper = game.world().keeper_of(0).unwrap();
    game.world_mut().move_creature(keeper, Pos::new(11, 3));
    let door = Door { state: DoorState::Closed, trapped: false, in_horizontal_wall: false };
    game.world_mut().put_terrain(DOOR, Terrain::Door(door));
    game.handle("z", "wand", "h").must_say("that someone decided to destroy");
}

#[test]
fn a_deaf_hero_cannot_bargain_with_a_demon_prince() {
    let mut game = Scenario::room(1).carrying("1000 gold pieces");
    let prince = summon_unique(&mut game, "Asmodeus", 1);
    let world = game.endow(HERO, Property::Deaf).world_mut();
    (world[HERO].hp, world[HERO].max_hp) = (5000, 5000);
    assert!((0..10).any(|_| game.type_keys("s").said("seems to be demanding something.")));
    assert!(game.world()[prince].is_hostile());
}

#[test]
fn the_last_page_of_an_escape_counts_gems_by_kind() {
    let mut game = Scenario::room(1).carrying("3 rubies").carrying("2 worthless pieces of red glass");
    game.wish("2 worthless pieces of blue glass");
    let mut world = game.world().clone();
    world.ending = Some(Ending { fate: Fate::Escaped, epitaph: "escaped".into(), while_helpless: None });
    let lines = luckstone_rules::full_disclosure(&world);
    for line in ["       3 rubies (worth 10500 zorkmids),", "       4 worthless pieces of colored glass,"] {
        assert!(lines.iter().any(|it| it == line), "{lines:?}");
    }
}

#[test]
fn the_genocided_have_no_tombstone() {
    let has_stone = |fate| {
        let mut world = Scenario::room(1).world().clone();
        world.ending = Some(Ending { fate, epitaph: "gone".into(), while_helpless: None });
        luckstone_rules::full_disclosure(&world).iter().any(|line| line.contains("HERE LIES"))
    };
    assert!(has_stone(Fate::Died) && !has_stone(Fate::Genocided));
}

#[test]
fn an_end_on_an_elemental_plane_does_not_say_which() {
    let mut world = visit(1, "earth").world().clone();
    world.ending = Some(Ending { fate: Fate::Quit, epitaph: "quit".into(), while_helpless: None });
    let lines = luckstone_rules::full_disclosure(&world);
    assert!(lines.iter().any(|line| line.starts_with("You quit in The Elemental Planes with")), "{lines:?}");
}

#[test]
fn one_who_ends_with_the_amulet_is_credited_with_it() {
    let mut game = Scenario::room(1);
    let mut amulet = Item::new(ItemKind::AMULET_OF_YENDOR);
    amulet.letter = Some('Z');
    let amulet = game.world_mut().add_item(amulet);
    game.world_mut().link(amulet, Holder::Pack(HERO));
    game.type_keys("#quit\ny");
    assert_eq!(game.world().ending.as_ref().unwrap().epitaph, "quit (with the Amulet)");
}

#[test]
fn champions_dress_as_their_roles_do() {
    let mut checked = 0;
    for seed in 0..8 {
        let game = visit(seed, "astral");
        let world = game.world();
        for rival in world.monsters().filter(|&it| world.species(it).is(Trait::Adventurer)) {
            let worn = |slot| world.equipped(rival, slot).map(|item| world[item].kind);
            if world[rival].species == SpeciesId::MONK {
                assert_eq!((worn(Slot::Cloak), worn(Slot::Suit)), (Some(ItemKind::ROBE), None));
            } else {
                assert!(worn(Slot::Suit).is_some());
            }
            assert!(world[rival].species != SpeciesId::WIZARD || worn(Slot::Shield).is_none());
            checked += 1;
        }
    }
    assert!(checked >= 20);
}

#[test]
fn a_mimic_beside_the_oracle_may_pass_for_a_fountain() {
    let passes_for_fountain = |seed| {
        let mut game = visit(seed, "oracle");
        let world = game.world_mut();
        let oracle = world.monsters().find(|&it| world[it].species == SpeciesId::ORACLE).unwrap();
        let seat = world[oracle].pos;
        world.remove_creature(oracle);
        world.sweep();
        world.move_creature(HERO, seat);
        world.refresh_view();
        let world = game.type_keys("\x07small mimic\n").world();
        world.monsters().any(|it| world[it].disguise == Some(Glyph::Terrain(Feature::Fountain)))
    };
    assert!((0..16).any(passes_for_fountain));
}

#[test]
fn a_jelly_has_a_front_for_a_face() {
    morphed(Scenario::room(1), "blue jelly").type_keys("#wipe\n").must_say("Your front is already clean.");
}
