//! What a monster does about turning to slime or to stone.

use luckstone_content::Property;
use luckstone_world::*;

use crate::scenario::Scenario;

/// A hardy monster just east of the hero, with only these belongings.
fn beside(game: Scenario, name: &str, belongings: &[&str]) -> (Scenario, Actor) {
    let mut game = game.with_monster(&format!("hostile {name}"), 1, 0);
    let monster = game.world().monsters().next().unwrap();
    let world = game.world_mut();
    world.pack(monster).collect::<Vec<_>>().into_iter().for_each(|item| world.discard_item(item));
    for actor in [HERO, monster] {
        (world[actor].hp, world[actor].max_hp) = (500, 500);
    }
    for wish in belongings {
        let item = game.wish(wish);
        game.world_mut().link(item, Holder::Pack(monster));
    }
    (game, monster)
}

/// The same, with the hero's pet slime at its side.
fn beset_by_slime(name: &str, belongings: &[&str]) -> (Scenario, Actor) {
    let (game, monster) = beside(Scenario::room(1), name, belongings);
    let mut game = game.with_monster("tame green slime", 1, 1);
    let slime = game.world().monster_at(game.pos().offset(1, 1)).unwrap();
    let it = &mut game.world_mut()[slime];
    (it.hp, it.max_hp, it.level) = (500, 500, 20);
    (game, monster)
}

fn cockatrice_wielder() -> Scenario {
    Scenario::room(1).wearing("uncursed leather gloves").wielding("cockatrice corpse")
}

#[test]
fn a_fire_breather_burns_its_slime_away() {
    let (mut game, hound) = beset_by_slime("hell hound pup", &[]);
    game.retry("ss", "breathes fire on itself.").expect("slime is burned away!");
    assert_eq!(game.world().species(hound).name, "hell hound pup");
}

#[test]
fn a_scroll_of_fire_burns_a_monster_s_slime_away() {
    let (mut game, ogre) = beset_by_slime("ogre", &["uncursed scroll of fire"]);
    game.retry("ss", "The ogre's slime is burned away!");
    assert!(game.world().species(ogre).name == "ogre" && game.world().pack(ogre).count() == 0);
}

#[test]
fn a_confused_monster_wastes_its_scroll_of_fire() {
    let (mut game, ogre) = beset_by_slime("ogre", &["uncursed scroll of fire"]);
    game.endow(ogre, Property::Confused).retry("ss", "starts turning green.").expect("Oh, what a pretty fire!");
    assert_eq!(game.world().species(ogre).name, "green slime");
}

#[test]
fn a_sliming_monster_steps_into_a_fire_trap() {
    let (mut game, ogre) = beset_by_slime("ogre", &[]);
    let pos = game.pos().offset(2, 0);
    game.world_mut().put_trap(Trap { seen: false, ..Trap::new(TrapKind::Fire, pos) });
    game.retry("ss", "onto a fire trap!").expect("The ogre's slime is burned away!");
    assert_eq!(game.world().species(ogre).name, "ogre");
}

#[test]
fn acid_cures_a_monster_of_stoning_at_a_price() {
    let (mut game, ogre) = beside(cockatrice_wielder(), "ogre", &["potion of acid"]);
    game.retry("Fl", "The ogre quaffs").expect("very bad case of stomach acid.").expect("The ogre seems limber!");
    assert!(game.world()[ogre].hp < 500 && game.world().pack(ogre).count() == 0);
}

#[test]
fn tinned_lizard_saves_only_a_monster_that_can_open_it() {
    let (mut game, _) = beside(cockatrice_wielder(), "ogre", &["tin of lizard meat", "tin opener"]);
    game.retry("Fl", "The ogre opens and eats the contents of").expect("The ogre seems limber!");
    let (mut game, _) = beside(cockatrice_wielder(), "ogre", &["tin of lizard meat"]);
    assert!(!game.retry("Fl", "The ogre turns to stone.").said("slowing down"));
}
