//! dNetHack's roles, their quests and the army's kit.

mod heroes;
mod kit;
mod quests;

use luckstone_content::{BranchId, LandmarkId};
use luckstone_world::*;

use crate::scenario::Scenario;

const PACK: &str = "dnethack";
const ROLES: [&str; 5] = ["bin", "nob", "pir", "ana", "and"];

/// A hero too hardy to be killed, who has just come to a level.
fn arrive(seed: u64, hero: &str, level: impl Fn(&World) -> LevelId) -> Scenario {
    let mut game = Scenario::dungeon_in(PACK, seed, hero);
    let world = game.world_mut();
    (world[HERO].hp, world[HERO].max_hp) = (9999, 9999);
    let level = level(world);
    game.journey_to(level).back_out();
    assert_eq!(game.world().level.id, level);
    game
}

fn visit(seed: u64, hero: &str, landmark: LandmarkId) -> Scenario {
    arrive(seed, hero, |world| world.dungeon.level_of(landmark).unwrap())
}

fn on_quest_level(seed: u64, hero: &str, number: u8) -> Scenario {
    arrive(seed, hero, |_| LevelId { branch: BranchId::QUEST, number })
}

fn every(world: &World, species: &str) -> Vec<Actor> {
    world.monsters().filter(|&it| world.species(it).name == species).collect()
}

fn gear(world: &World, owner: Actor) -> Vec<&'static str> {
    world.pack(owner).map(|item| world.content.items[world[item].kind].name.as_str()).collect()
}

/// What `read` makes of each of some hundreds of monsters, created where the hero is with none ever extinct.
fn conjure<T>(game: &mut Scenario, hundreds: usize, what: &str, read: impl Fn(&World, Actor) -> T) -> Vec<T> {
    let mut found = Vec::new();
    for _ in 0..hundreds {
        let world = game.world_mut();
        world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
        world.sweep();
        world.content.species.iter().for_each(|(id, _)| world.hero.record.census[id].born = 0);
        let world = game.type_keys(&format!("\x07100 hostile {what}\n")).world();
        found.extend(world.monsters().map(|monster| read(world, monster)));
    }
    found
}
