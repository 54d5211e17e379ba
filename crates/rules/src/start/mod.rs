//! A new game, and the words that open a session.

mod appearances;
mod audit;
mod body;
mod greeting;
mod kit;
mod plan;
mod preview;
mod training;

pub use audit::audit;
pub use greeting::{Session, welcome};
pub use kit::add_to_kit;
pub use preview::preview;

use crate::create::Spawn;
use crate::levelgen;
use crate::prelude::*;

const FIRST_MOVEMENT: i16 = 12;

/// The hero on the stairs of the first level, with a kit and a pet.
pub fn new_game(content: &'static Content, settings: Settings, seeds: Seeds, identity: Identity) -> World {
    new_game_at(content, settings, seeds, identity, 1)
}

/// The same at a depth on the way down through the main dungeon and Gehennom.
pub fn new_game_at(
    content: &'static Content,
    settings: Settings,
    seeds: Seeds,
    identity: Identity,
    depth: Depth,
) -> World {
    let mut world = World::new(content, settings, seeds, identity);
    world.dungeon = plan::draw(content, &mut Rng::new(seeds.levels, 1), world.is_wizard());
    if depth > 1 {
        world.level = world.planned_level(level_at(&world.dungeon, depth));
    }
    let mut nobody = Transcript::default();
    let game = &mut Game::new(&mut world, &mut nobody);
    appearances::shuffle(game);
    take_vows(game);
    kit::deal(game);
    training::train(game);
    body::build(game);
    levelgen::generate(game);
    arrive(game);
    bring_pet(game);
    world.sweep();
    world.refresh_view();
    world
}

fn level_at(dungeon: &Dungeon, depth: Depth) -> LevelId {
    let main = dungeon.extent(BranchId::MAIN);
    let goes_on =
        |extent: &&Extent| extent.entrance == Some(main.level_at(main.bottom())) && extent.top > main.bottom();
    dungeon.branches.iter().find(goes_on).filter(|_| depth > main.bottom()).unwrap_or(&main).level_at(depth)
}

fn take_vows(game: &mut Game) {
    let content = game.content;
    if game.role().gods.is_empty() {
        let pantheons = content.roles.iter().map(|(id, role)| (id, i32::from(!role.gods.is_empty())));
        game.hero.piety.pantheon = game.rng.weighted(pantheons).unwrap_or(game.hero.role);
    }
    game.hero.piety.record = game.role().alignment_record.into();
    game.hero.luck = game.settings.calendar.luck();
}

fn arrive(game: &mut Game) {
    let stairs = game.level.stairs_up.or_else(|| game.random_landing(HERO, |_, _| true)).unwrap_or(Pos::new(1, 1));
    if let Some(squatter) = game.occupant(stairs) {
        match game.vacant_near(stairs, game[squatter].species) {
            Some(aside) => game.move_creature(squatter, aside),
            None => game.remove_creature(squatter),
        }
    }
    game.move_creature(HERO, stairs);
    game[HERO].movement = FIRST_MOVEMENT;
    game.hero.record.deepest = game.depth();
}

fn bring_pet(game: &mut Game) {
    let role = game.role();
    let species = match (game.settings.pet, role.pet) {
        (PetChoice::None, _) => return,
        (_, Some(species)) => species,
        (PetChoice::Cat, _) => SpeciesId::KITTEN,
        (PetChoice::Any, _) if game.rng.one_in(2) => SpeciesId::KITTEN,
        (PetChoice::Dog | PetChoice::Any, _) => SpeciesId::LITTLE_DOG,
    };
    let spawn = Spawn::of(species).at(game.hero_pos()).attitude(game.newly_tame(species)).empty_handed();
    let Some(pet) = game.spawn(spawn) else { return };
    let chosen = game.settings.pet_names.iter().find(|(other, _)| *other == species).map(|(_, name)| name.clone());
    let name = chosen.or_else(|| role.dog_name.clone().filter(|_| species == SpeciesId::LITTLE_DOG));
    game[pet].name = name.and_then(|name| game.intern(&name));
    if game.species(pet).class == MonsterClass::Unicorn {
        let saddle = game.saddle(pet);
        game[saddle].known = EnumSet::all();
    }
}
