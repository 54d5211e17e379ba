//! What each part of the language builds.

use luckstone_content::{ItemKind, LevelTrait, Property, SpeciesId};
use luckstone_world::*;

use super::{in_hall, try_build};

fn hall(statements: &str) -> World {
    try_build(0, &in_hall(statements)).unwrap()
}

fn at(x: i8, y: i8) -> Pos {
    Pos::new(1 + x, 1 + y)
}

fn trees(selection: &str) -> usize {
    hall(&format!("TERRAIN: {selection}, 'T'")).squares_of(Terrain::Tree).count()
}

/// The gold that some statements put on one square.
fn gold(seed: u64, statements: &str) -> u32 {
    let world = try_build(seed, &in_hall(statements)).unwrap();
    world.pile(at(1, 1)).map(|item| world[item].quantity).sum()
}

#[test]
fn each_selection_picks_its_squares() {
    for (selection, squares) in [
        ("(3,3)", 1),
        ("fillrect(1,1,4,3)", 12),
        ("rect(1,1,4,3)", 10),
        ("line (0,0), (8,4)", 9),
        ("grow((4,4))", 9),
        ("grow(north|south, (4,4))", 3),
        ("circle((8,4), 2, filled)", 21),
        ("ellipse((8,4), 3, 1, filled)", 17),
        ("filter(fillrect(0,0,3,3), fillrect(2,2,5,5))", 4),
        ("filter(' ', fillrect(19,0,22,0))", 2),
        ("filter(0%, fillrect(0,0,9,8))", 0),
        ("filter(complement fillrect(1,0,20,8), floodfill(1,1))", 9),
        ("(1,1) & (2,2) & (rect(5,5,6,6))", 6),
        ("filter(fillrect(6,2,10,6), gradient(square, (1 - 2), (8,4)))", 16),
    ] {
        assert_eq!(trees(selection), squares, "{selection}");
    }
    assert!(trees("randline (0,4), (20,4), 8") >= 21);
}

#[test]
fn numbers_loops_and_functions_work_as_in_any_language() {
    for (statements, total) in [
        ("GOLD: 2 + 3 * 4 - 10 / 3 % 2, (1,1)", 13),
        ("$n = 0 FOR $i = 4 TO 1 { $n = $n * 10 + $i } GOLD: $n, (1,1)", 4321),
        ("LOOP [3d1] { GOLD: 5, (1,1) }", 15),
        ("$a = { 1, 20, 300 } SHUFFLE: $a GOLD: $a[0] + $a[1] + $a[5], (1,1)", 321),
        ("IF [2 >= 3] { GOLD: 1, (1,1) } ELSE { GOLD: 2, (1,1) } [100%]: GOLD: 10, (1,1) [0%]: GOLD: 100, (1,1)", 12),
        (
            "$n = 1 SWITCH [$n] { CASE 0: GOLD: 1, (1,1) CASE 1: GOLD: 2, (1,1) CASE 2: GOLD: 4, (1,1) BREAK DEFAULT: GOLD: 8, (1,1) }",
            6,
        ),
        ("FUNCTION pay($sum:int, $why:str) { GOLD: $sum, (1,1) } pay(3, \"a\") pay(4, \"b\")", 7),
        ("GOLD: 1, (1,1) EXIT GOLD: 2, (1,1)", 1),
        ("$where = selection: (1,1) GOLD: 9, rndcoord($where)", 9),
    ] {
        assert_eq!(gold(0, statements), total, "{statements}");
    }
    let switched = |seed| gold(seed, "SWITCH [2] { CASE 0: GOLD: 1, (1,1) BREAK CASE 1: GOLD: 2, (1,1) }");
    assert_eq!((0..20).map(switched).collect::<std::collections::BTreeSet<_>>(), [1, 2].into());
}

#[test]
fn a_monster_is_as_it_is_described() {
    let world = hall(
        "MONSTER: ('@', \"soldier\"), (2,2), \"Bob\", peaceful, asleep, female, invisible, paralyzed:5 { OBJECT: \"apple\", quantity:3 }",
    );
    let monster = world.monster_at(at(2, 2)).unwrap();
    let creature = &world[monster];
    assert_eq!(
        (creature.species, creature.attitude, creature.mind.frozen),
        (SpeciesId::SOLDIER, Attitude::Peaceful, 5)
    );
    assert!(
        creature.is(Status::Asleep)
            && world.has(monster, Property::Invisible)
            && world.text(creature.name.unwrap()) == "Bob"
    );
    assert_eq!(
        world.pack(monster).map(|item| (world[item].kind, world[item].quantity)).collect::<Vec<_>>(),
        [(ItemKind::APPLE, 3)]
    );
}

#[test]
fn an_item_is_as_it_is_described() {
    let world = hall(
        "CONTAINER: ('(', \"chest\"), (2,2), locked, not_trapped { OBJECT: \"elven dagger\", cursed, -2, greased, name:\"Sting\" }",
    );
    let chest = world.pile(at(2, 2)).next().unwrap();
    assert!(world[chest].is(ItemState::Locked) && !world[chest].is(ItemState::Trapped));
    let [dagger] = world.contents(chest).map(|item| world[item]).collect::<Vec<_>>()[..] else {
        panic!("more than a dagger")
    };
    assert!(
        dagger.is_cursed() && dagger.enchantment == -2 && dagger.is(ItemState::Greased) && dagger.artifact.is_some()
    );
}

#[test]
fn rooms_get_their_doors_corridors_and_trade() {
    let text = "LEVEL: \"town\"
        ROOM: \"ordinary\", lit, (3,3), (center,center), (15,9) {
            SUBROOM: \"tool shop\", lit, (2,2), (4,3) { ROOMDOOR: false, closed, east, 1 }
            STAIR: random, up
        }
        ROOM: \"ordinary\", random, random, random, random { STAIR: random, down }
        RANDOM_CORRIDORS";
    for seed in 0..30 {
        let world = try_build(seed, text).unwrap();
        let shop = &world.level.rooms[1];
        assert_eq!(shop.doors, [Pos::new(shop.floor.right + 1, shop.floor.top + 1)]);
        assert!(world.monsters().any(|monster| world[monster].species == SpeciesId::SHOPKEEPER));
        assert!(luckstone_rules::survey(&world).iter().all(|goal| goal.access == luckstone_rules::Access::OnFoot));
    }
}

#[test]
fn a_premapped_level_with_pits_is_a_puzzle() {
    let world = hall("FLAGS: premapped, noteleport TRAP: \"pit\", (20,8)");
    assert!(world.is_here(LevelTrait::Puzzle) && world.is_here(LevelTrait::NoTeleport));
    assert!(world.trap_at(at(20, 8)).unwrap().seen);
}

#[test]
fn a_premapped_floor_looks_lit_until_it_is_in_view() {
    let mut world = hall("FLAGS: premapped STAIR: (0,0), up TERRAIN: line (10,0), (10,8), '|'");
    world.refresh_view();
    assert_eq!(world.shown(at(15, 4)), Glyph::Terrain(Feature::Floor));
    assert_eq!(world.shown(at(5, 4)), Glyph::Terrain(Feature::DarkFloor));
}

#[test]
fn a_rough_line_leaves_out_its_far_end() {
    let world = hall("TERRAIN: randline (0,0), (8,8), 1, 'T'");
    assert_eq!((world.terrain(at(7, 7)), world.terrain(at(8, 8))), (Terrain::Tree, Terrain::Floor));
}

#[test]
fn what_is_cut_off_gets_a_way_in() {
    let world = hall("FLAGS: inaccessibles TERRAIN: rect(2,2,6,6), '-' ALTAR: (4,4), law, altar STAIR: (12,4), up");
    assert!(luckstone_rules::survey(&world).iter().all(|goal| goal.access == luckstone_rules::Access::OnFoot));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = in_hall("# a comment\nMONSTER: ('d', \"jackal\"), (3,3), asleep\nTERRAIN: rect(5,1,9,5), '|'\n");
    let picture = |text: &str| {
        let world = try_build(0, text).unwrap();
        Rect::MAP.squares().map(|pos| (world.terrain(pos), world.occupant(pos))).collect::<Vec<_>>()
    };
    let saved = [
        clean.replace('\n', "\r\n"),
        clean.replace('\n', "\r"),
        format!("\u{feff}{clean}"),
        clean.replace('\n', "  \n"),
        clean.to_lowercase(),
        clean.replace(", ", " ,\t"),
    ];
    for text in saved {
        assert!(picture(&text) == picture(&clean), "{text:?}");
    }
}
