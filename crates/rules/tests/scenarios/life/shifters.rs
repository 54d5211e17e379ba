use luckstone_content::SpeciesId;
use luckstone_world::{Actor, Attitude, HERO, Holder};

use crate::scenario::Scenario;

fn beside(game: Scenario, name: &str) -> (Scenario, Actor) {
    let mut game = game.with_monster(name, 1, 0);
    (game.world_mut()[HERO].hp, game.world_mut()[HERO].max_hp) = (30_000, 30_000);
    let monster = game.world().monsters().next().unwrap();
    (game, monster)
}

#[test]
fn a_chameleon_keeps_changing_until_a_ring_forbids_it() {
    let (mut game, chameleon) = beside(Scenario::room(1), "sleeping peaceful chameleon");
    let mut shapes: Vec<_> = (0..40).map(|_| game.type_keys(".").world()[chameleon].species).collect();
    shapes.dedup();
    assert!(shapes.len() > 2, "{shapes:?}");
    let mut game = game.wearing("ring of protection from shape changers");
    assert!((0..20).all(|_| game.type_keys(".").world()[chameleon].species == SpeciesId::CHAMELEON));
}

#[test]
fn a_vampire_must_be_killed_twice() {
    let (mut game, vampire) = beside(Scenario::room(2).wielding("+99 long sword"), "sleeping hostile vampire");
    assert_ne!(game.world()[vampire].species, SpeciesId::VAMPIRE);
    assert!(game.type_keys("Fl").said("rises as a vampire!"), "{}", game.messages());
    assert_eq!(game.world()[vampire].species, SpeciesId::VAMPIRE);
}

#[test]
fn a_were_creature_goes_back_and_forth() {
    let (mut game, were) = beside(Scenario::room(3), "peaceful werejackal");
    let mut shapes: Vec<_> = (0..30).map(|_| game.type_keys("10s").world()[were].species).collect();
    shapes.dedup();
    assert!(shapes.len() > 2 && shapes.iter().all(|&id| game.world().content.species[id].name == "werejackal"));
}

#[test]
fn a_long_worm_trails_a_tail_that_a_blade_can_shorten() {
    let (mut game, worm) = beside(Scenario::room(4).wielding("+5 long sword"), "peaceful long worm");
    game.type_keys("#levelchange\n20\n");
    (game.world_mut()[worm].hp, game.world_mut()[worm].max_hp) = (900, 900);
    game.world_mut()[worm].segments = 6;
    assert!((0..60).any(|_| game.type_keys("5s").world().tail_of(worm).count() >= 5), "{}", game.screen());
    assert!(game.screen().contains('~'));
    let middle = game.world().tail_of(worm).nth(2).unwrap();
    let is_free = |pos| game.world().occupant(pos).is_none() && game.world().terrain(pos).is_walkable();
    let stand = middle.neighbours().find(|&pos| is_free(pos)).unwrap();
    let world = game.world_mut();
    world.move_creature(HERO, stand);
    (world[worm].attitude, world[worm].mind.frozen) = (Attitude::Hostile, 100);
    let key = char::from(luckstone_tty::key_for(stand.direction_to(middle).unwrap(), &game.tty().preferences));
    assert!((0..20).any(|_| game.type_keys(&format!("F{key}")).said("You cut")));
    assert_eq!(game.world().tail_of(worm).count(), 2);
}

#[test]
fn a_pet_that_the_hero_killed_is_raised_as_it_was_but_wild() {
    let game = Scenario::room(5).wielding("+99 long sword").carrying("wand of undead turning (0:5)");
    let (mut game, pet) = beside(game, "tame warhorse");
    let (pos, most) = (game.world()[pet].pos, game.world()[pet].max_hp);
    assert!(game.type_keys("Fl").said("You kill the poor warhorse!"));
    assert!(game.world().held_by(Holder::Floor(pos)).any(|item| game.world()[item].spirit.is_some()));
    game.type_keys(&format!("z{}l", game.letter("wand")));
    let risen = game.world()[game.world().monsters().next().unwrap()];
    assert!(!risen.is_tame() && risen.max_hp == most);
}
