//! Picks, whips, hooks and other tools, where they may go wrong.

use luckstone_content::{Attribute, Property, Slot};
use luckstone_world::*;

use crate::scenario::Scenario;

fn with_pick() -> Scenario {
    Scenario::room(1).tough().wielding("uncursed pick-axe")
}

fn with_whip(drawing: &str) -> Scenario {
    let game = Scenario::dungeon(1, "arc-hum-mal-law", "").redrawn(drawing).tough();
    game.arranged(|world| world.hero.attributes.base[Attribute::Dexterity] = 18)
}

#[test]
fn a_pick_or_a_whip_can_be_turned_on_oneself() {
    assert!(with_pick().when("a{pick}.", "You hit yourself with").is_hurt());
    assert!(with_whip("@").when("a{bullwhip}>", "You hit your foot").is_hurt());
}

#[test]
fn an_axe_is_no_use_on_stone_or_in_a_web() {
    let with_axe = |drawing| Scenario::map(1, drawing).tough().wielding("uncursed axe");
    assert!(with_axe("@0.").when("a{axe}l", "vibrates violently!").is_hurt());
    let mut game = with_axe("@..").with_hidden_trap(TrapKind::Web, 1, 0);
    assert!(game.time("a{axe}l") >= 2 && game.said("entangled in the web."));
}

#[test]
fn a_pick_joins_pits_and_breaks_a_bear_trap() {
    let game = with_pick().stuck_in(TrapKind::Pit).with_known_trap(TrapKind::Pit, 1, 0);
    let (next, mut game) = (game.spot(1, 0), game.when("a{pick}l", "You clear some debris"));
    assert_eq!(game.type_keys("l").expect("You move into an adjacent pit.").pos(), next);
    let game = with_pick().stuck_in(TrapKind::Bear).when("a{pick}>", "You destroy the bear trap");
    assert_eq!(game.trap_kind_at(game.pos()), None);
    assert!(with_pick().stuck_in(TrapKind::Bear).when("a{pick}>", "in the foot.").is_hurt());
}

#[test]
fn a_fumbler_may_drop_the_pick() {
    assert!(!with_pick().gifted_with(Property::Fumbling).when("a{pick}>", "You fumble and drop").carries("pick-axe"));
}

#[test]
fn a_grave_may_hold_a_corpse() {
    let game = Scenario::room(1).tough().carrying("wand of digging (0:3)").with_ground(Terrain::Grave, 0, 0);
    let game = game.when("z{wand}>", "You unearth a corpse.");
    assert!(game.world().pile(game.pos()).any(|item| game.world().short_name(item).contains("corpse")));
}

#[test]
fn a_whip_hauls_its_wielder_from_a_pit_and_snares_what_is_below() {
    let game = with_whip("@{.").stuck_in(TrapKind::Pit);
    let fountain = game.spot(1, 0);
    assert_eq!(game.when("a{bullwhip}l", "You yank yourself out of the pit!").pos(), fountain);
    let game = with_whip("@..").on_floor("uncursed dart").wearing("uncursed ring of levitation");
    assert!(game.when("a{bullwhip}>", " - a dart").carries("dart"));
}

#[test]
fn a_whip_can_snatch_a_weapon() {
    let mut game = with_whip("@..").with_monster("hostile hill orc", 1, 0);
    let (orc, mace) = (game.other(), game.wish("uncursed mace"));
    let game = game.arranged(|world| {
        world.link(mace, Holder::Pack(orc));
        world.put_in_slot(orc, Slot::Weapon, mace);
        world[orc].mind.frozen = 100;
    });
    assert!(game.when("a{bullwhip}l", "You snatch the mace!").carries("mace"));
}

#[test]
fn a_hook_pulls_in_a_tiny_monster() {
    let game = Scenario::room(1).tough().wielding("uncursed grappling hook").with_monster("hostile newt", 2, 0);
    let newt = game.other();
    let game = game.arranged(|world| world[newt].mind.frozen = 100);
    let game = game.when("a{weapon in}ll.", "You pull in the newt!");
    assert!(game.world()[newt].pos.is_beside(game.pos()));
}

#[test]
fn a_poor_rider_may_drop_a_trap_or_set_it_off() {
    let rider = |trap| Scenario::room(1).tough().carrying(trap).mounted();
    assert!(!rider("uncursed beartrap").when("a{beartrap}y", "You drop the bear trap!").carries("beartrap"));
    assert!(rider("uncursed land mine").when("a{land mine}y", "KAABLAMM").is_hurt());
}

#[test]
fn a_cursed_towel_pushes_lenses_off() {
    let game = Scenario::room(1).wearing("uncursed lenses").carrying("cursed towel").when("a{towel}", "lenses off.");
    assert!(!game.carries("lenses"));
}

#[test]
fn a_cursed_bell_summons_a_nymph_and_a_cursed_horn_sickens() {
    let game = Scenario::room(1).carrying("cursed bell").when("a{bell}", "You summon");
    assert!(game.world().species(game.other()).name.ends_with("nymph"));
    let game = Scenario::room(1).carrying("cursed unicorn horn").when("a{horn}", "deathly sick.");
    assert!(game.world().has(HERO, Property::Sick));
}

#[test]
fn a_fine_player_charms_a_snake() {
    let game = Scenario::room(1).tough().carrying("wooden flute").with_monster("hostile garter snake", 3, 0);
    let game = game.arranged(|world| world[HERO].level = 30).when("a{flute}y", "sways with the music");
    assert!(!game.world()[game.other()].is_hostile());
}

#[test]
fn a_mirror_freezes_a_floating_eye_whoever_it_is() {
    let game = Scenario::room(1).carrying("uncursed mirror").with_monster("hostile floating eye", 1, 0);
    let mut game = game.when("a{glass}l", "is frozen by its reflection.");
    assert!(game.world()[game.other()].mind.frozen > 0);
    game.act("a{glass}.").expect("You look as");
    let mut game = Scenario::room(1).carrying("uncursed mirror").in_the_form_of("floating eye");
    game.act("a{glass}.").expect("You've frozen yourself!").expect("You can move again.");
}

#[test]
fn a_tin_opener_is_wielded_and_used() {
    let mut game = Scenario::room(1).carrying("uncursed tin opener").carrying("tin of spinach");
    let tin = game.world().pack(HERO).find(|&it| game.world()[it].kind == luckstone_content::ItemKind::TIN).unwrap();
    let keys = format!("a{{opener}}{}", game.world()[tin].letter.unwrap());
    game.act(&keys).expect("You now wield").expect("It contains spinach.");
}

#[test]
fn a_gray_stone_takes_streaks_from_soft_things() {
    let game = Scenario::room(1).carrying("uncursed luckstone").carrying("wax candle");
    game.carrying("uncursed club")
        .act("a{gray}{candle}")
        .expect("waxy streaks")
        .act("a{gray}{club}")
        .expect("wooden streaks");
}

#[test]
fn a_tunneller_chews_through_a_door_and_a_boulder() {
    let mut game = Scenario::map(1, "@L0|").in_the_form_of("rock mole");
    let end = game.spot(2, 0);
    game.type_keys("llllll").expect("You chew through the door.").expect("You eat the boulder.");
    assert_eq!(game.pos(), end);
}

#[test]
fn what_is_taken_off_takes_its_gift_along() {
    let gifts = [
        ("uncursed speed boots", "T{boots}", "You feel yourself slow down.", Property::VeryFast),
        ("uncursed ring of invisibility", "R", "Your body seems to unfade...", Property::Invisible),
        ("uncursed amulet of strangulation", "R", "You can breathe more easily!", Property::Strangled),
    ];
    for (wish, keys, loss, gift) in gifts {
        assert!(!Scenario::room(1).wearing(wish).act(keys).expect(loss).world().has(HERO, gift));
    }
}
