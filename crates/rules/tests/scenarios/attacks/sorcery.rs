use luckstone_content::Property;
use luckstone_world::{HERO, Status};

use super::{facing, hardy, newest, repeat_until};
use crate::scenario::Scenario;

/// The monster is in line with the hero, behind water that it will not cross.
fn across_water(name: &str) -> Scenario {
    hardy(Scenario::map(1, "@}}.")).with_monster(&format!("hostile {name}"), 3, 0)
}

#[test]
fn hounds_breathe_and_nagas_spit_from_a_distance() {
    repeat_until(&mut across_water("hell hound"), "s", "The hell hound breathes fire!");
    repeat_until(&mut across_water("black naga"), "s", "The black naga spits venom!");
}

#[test]
fn a_cancelled_breather_only_coughs() {
    let mut game = across_water("hell hound");
    let hound = newest(&game);
    game.world_mut()[hound].status |= Status::Cancelled;
    repeat_until(&mut game, "s", "The hell hound coughs.");
    assert_eq!(game.world()[HERO].hp, 5000);
}

#[test]
fn a_caster_that_cannot_reach_the_hero_casts_only_on_itself() {
    let mut game = across_water("golden naga");
    for _ in 0..200 {
        game.type_keys("s");
    }
    assert!(game.world().has(newest(&game), Property::Fast) && game.world()[HERO].hp == 5000);
}

#[test]
fn a_caster_curses_while_it_recovers() {
    repeat_until(&mut facing(2, "kobold shaman"), "s", "points at you, then curses.");
}

#[test]
fn a_priest_calls_down_lightning_fire_and_water() {
    for text in ["A bolt of lightning", "A pillar of fire", "A sudden geyser"] {
        let mut game = hardy(Scenario::map(3, "@.")).with_monster("hostile acolyte", 1, 0);
        let priest = newest(&game);
        game.world_mut()[priest].level = 14;
        game.world_mut()[HERO].properties.intrinsic |= Property::FreeAction;
        repeat_until(&mut game, "s", text);
    }
}
