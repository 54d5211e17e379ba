//! Corridors that a level asks for, and squares that it picks by their light.

use luckstone_rules::{Access, survey};
use luckstone_world::Terrain;

use super::{in_hall, try_build};

#[test]
fn a_corridor_joins_two_rooms_with_or_without_naming_their_doors() {
    for corridor in ["CORRIDOR: (0, east, 0), (1, west, 0)", "CORRIDOR: 0, 1"] {
        let text = format!(
            "LEVEL: \"pair\"
            ROOM: \"ordinary\", lit, (1,3), (center,center), (4,3) {{
                ROOMDOOR: false, open, east, 1
                STAIR: random, up
            }}
            ROOM: \"ordinary\", lit, (4,3), (center,center), (4,3) {{
                ROOMDOOR: false, open, west, 1
                STAIR: random, down
            }}
            {corridor}"
        );
        for seed in 0..5 {
            let world = try_build(seed, &text).unwrap();
            assert!(world.squares_of(Terrain::Corridor).count() > 20, "{corridor}");
            assert!(survey(&world).iter().all(|goal| goal.access == Access::OnFoot), "{corridor}");
        }
    }
}

#[test]
fn a_filter_tells_lit_floor_from_dark() {
    for (light, squares) in [("lit", 6), ("unlit", 14)] {
        let statements = format!(
            "TERRAIN: fillrect(0,0,4,3), ('.', unlit)
            TERRAIN: fillrect(0,0,2,1), ('.', lit)
            TERRAIN: filter(('.', {light}), fillrect(0,0,4,3)), 'T'"
        );
        assert_eq!(try_build(0, &in_hall(&statements)).unwrap().squares_of(Terrain::Tree).count(), squares, "{light}");
    }
}
