//! Using things under water, inside a monster, aloft and in the saddle.

use luckstone_content::{Property, Slot};
use luckstone_world::*;

use super::{mounted, swallowed};
use crate::scenario::Scenario;

fn apply(game: &mut Scenario, wish: &str, answers: &str) -> ItemId {
    let item = game.wish(wish);
    game.type_keys(&format!("a{}{answers}", game.world()[item].letter.unwrap()));
    item
}

#[test]
fn nothing_burns_or_rings_under_water() {
    let mut game = Scenario::map(1, "}}}}\n}@}}\n}}}}").wearing("amulet of magical breathing");
    game.type_keys("l");
    assert!(game.world().hero.is_underwater);
    let cases = [
        ("oil lamp", "This is not a diving lamp."),
        ("wax candle", "fire and water don't mix"),
        ("expensive camera", "would void the warranty"),
        ("tin whistle", "You blow bubbles"),
        ("bell", "But the sound is muffled."),
    ];
    for (wish, outcome) in cases {
        let item = apply(&mut game, wish, "");
        assert!(!game.expect(outcome).world()[item].is(ItemState::Lit));
    }
    let scroll = game.wish("uncursed scroll of fire");
    game.type_keys(&format!("r{}", game.world()[scroll].letter.unwrap())).expect("vaporizes violently!");
}

#[test]
fn there_is_little_room_inside_a_monster() {
    let mut game = swallowed(Scenario::room(2), "trapper");
    let cases = [
        ("wax candle", "", "elbow-room"),
        ("figurine of a newt", "", "You don't have enough room in here."),
        ("uncursed expensive camera", "l", "You take a picture of the trapper's stomach."),
        ("uncursed stethoscope", "<", "Status of the trapper"),
        ("skeleton key", "", "You can't lock or unlock the trapper."),
    ];
    for (wish, answers, outcome) in cases {
        apply(&mut game, wish, answers);
        game.expect(outcome);
    }
    game.type_keys("#force\n").expect("You can't force anything from inside here.");
    game.type_keys(",").expect("You pick up the trapper's tongue.");
    apply(&mut game, "uncursed Bell of Opening (0:3)", "");
    assert!(game.world().engulfer().is_none());
}

#[test]
fn writing_inside_a_jelly_dissolves() {
    swallowed(Scenario::room(2), "ochre jelly").type_keys("E-").expect("Your message dissolves...");
}

#[test]
fn slowing_a_vortex_opens_it() {
    let mut game = swallowed(Scenario::room(2), "dust vortex").carrying("wand of slow monster (0:20)");
    assert!((0..20).any(|_| game.act("z{wand}l").said("A huge hole opens up...")));
    assert!(game.world().engulfer().is_none());
}

#[test]
fn no_trap_is_set_from_the_air() {
    let mut game = Scenario::room(0).wearing("uncursed ring of levitation");
    apply(&mut game, "land mine", "");
    game.expect("You can't set a trap while levitating!");
}

#[test]
fn holy_water_thrown_down_reaches_a_cursed_saddle() {
    let mut game = mounted(1);
    let saddle = game.world().equipped(game.world().steed().unwrap(), Slot::Saddle).unwrap();
    game.world_mut()[saddle].sanctity = Sanctity::Cursed;
    let is_freed = (0..12).any(|_| {
        let water = game.wish("holy water");
        !game.type_keys(&format!("t{}>\x1b", game.world()[water].letter.unwrap())).world()[saddle].is_cursed()
    });
    assert!(is_freed);
}

#[test]
fn a_rider_listens_to_the_steed_and_leashes_it() {
    let mut game = mounted(1);
    apply(&mut game, "uncursed stethoscope", ">");
    game.expect("Status of");
    apply(&mut game, "uncursed leash", ">");
    game.expect("You slip the leash around");
}

#[test]
fn a_fumbling_rider_falls_off() {
    let mut game = mounted(1).wearing("uncursed fumble boots");
    assert!((0..300).any(|turn| game.type_keys(if turn % 2 == 0 { "h" } else { "l" }).world().steed().is_none()));
}

#[test]
fn taking_off_a_blindfold_does_not_cure_blindness() {
    let mut game = Scenario::room(0).wearing("uncursed blindfold").carrying("cream pie");
    game.act("R");
    game.act("a{pie}P{blindfold}R").expect("You still cannot see.");
    assert!(game.world().has(HERO, Property::Blinded));
}

#[test]
fn a_carrot_does_not_clean_the_face() {
    let mut game = Scenario::room(3).carrying("5 cream pies").carrying("uncursed carrot");
    let carrot = game.letter("carrot");
    assert!(game.act(&format!("a{{pie}}a{{pie}}a{{pie}}e{carrot}")).world().is_blind(HERO));
}

#[test]
fn a_cursed_loadstone_stays_out_of_a_bag() {
    let mut game = Scenario::room(0).carrying("sack").carrying("cursed loadstone");
    game.act("a{bag}s{stone}").expect("The stone won't leave your person.");
}

#[test]
fn tipping_a_can_of_grease_wastes_it() {
    let mut game = Scenario::room(0);
    let can = game.wish("can of grease (0:5)");
    assert_eq!(game.act("#tip\n{can}").expect("Some grease spills onto the floor.").world()[can].enchantment, 4);
}

#[test]
fn an_engulfer_suffers_from_a_blast_and_a_sharp_blade_inside_it() {
    let mut game = swallowed(Scenario::room(2), "trapper").carrying("uncursed scroll of fire");
    game.act("r{scroll}").expect("The trapper gets heartburn!");
    let mut game = swallowed(Scenario::room_as(2, "sam-hum-mal-law").wielding("Tsurugi of Muramasa"), "trapper");
    let trapper = game.monster();
    let is_sliced = (0..150).any(|_| {
        game.world_mut()[trapper].mind.frozen = 100;
        game.type_keys("Fl").said("You slice the trapper wide open!")
    });
    assert!(is_sliced && game.world().engulfer().is_none());
}

#[test]
fn a_curse_on_the_pack_may_reach_the_saddle() {
    let mut game = mounted(1).with_monster("hostile lich", 1, 0);
    let (lich, steed) = (game.world().monsters().next_back().unwrap(), game.world().steed().unwrap());
    let saddle = game.world().equipped(steed, Slot::Saddle).unwrap();
    let is_cursed = (0..1500).any(|_| {
        let world = game.world_mut();
        for it in [HERO, lich, steed] {
            (world[it].hp, world[it].max_hp) = (500, 500);
        }
        (world[lich].level, world[lich].mind.recharging, world.hero.nutrition) = (11, 0, 900);
        game.type_keys("s").world()[saddle].is_cursed()
    });
    assert!(is_cursed);
}
