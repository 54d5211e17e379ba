//! What ordinary rooms hold.

use super::{doors, is_bare};
use crate::create::Spawn;
use crate::prelude::*;

const MONSTER: Chance = Chance::one_in(3);
const GOLD: Chance = Chance::one_in(3);
const FOUNTAIN: Chance = Chance::one_in(10);
const SINK: Chance = Chance::one_in(60);
const FOUNTAIN_IS_ENCHANTED: Chance = Chance::one_in(7);
const ALTAR: Chance = Chance::one_in(60);
const STATUE: Chance = Chance::one_in(20);
const ITEM: Chance = Chance::one_in(3);
const BELL_ON_GRAVE: Chance = Chance::one_in(10);
/// Each item after the first has one chance in this many.
const ANOTHER_ITEM: i32 = 5;
const MOST_OF_ANYTHING: i32 = 100;

pub(super) fn furnish_rooms(game: &mut Game) {
    for index in 0..game.level.rooms.len() {
        let Room { floor, kind, .. } = game.level.rooms[index];
        if kind == RoomKind::Ordinary {
            add_dangers(game, floor);
            if !game.is_here(LevelTrait::Rogue) {
                add_furniture(game, floor);
                add_graffiti(game, floor);
            }
            add_loot(game, floor);
        }
    }
}

fn add_dangers(game: &mut Game, floor: Rect) {
    if let Some(pos) = spot_if(game, if game.bears_the_amulet() { Chance::ALWAYS } else { MONSTER }, floor)
        && let Some(monster) = game.settle(Spawn::random().alone(), pos)
        && game[monster].species == SpeciesId::GIANT_SPIDER
        && is_bare(game, pos)
    {
        game.put_trap(Trap::new(TrapKind::Web, pos));
    }
    let trap_odds = (8 - game.difficulty() / 6).max(2);
    for _ in 1..game.rng.streak(trap_odds, MOST_OF_ANYTHING) {
        super::traps::add_random_trap(game, floor);
    }
}

fn add_furniture(game: &mut Game, floor: Rect) {
    let altar = Terrain::Altar(game.random_alignment());
    let grave = Chance::one_in((80 - 2 * game.depth()).max(2) as u16);
    let forge = game.content.switches.rooms.forge.map(|chance| (chance, Terrain::Forge));
    let usual = [(FOUNTAIN, Terrain::Fountain), (SINK, Terrain::Sink), (ALTAR, altar), (grave, Terrain::Grave)];
    for (chance, furniture) in usual.into_iter().chain(forge) {
        if game.rng.happens(chance)
            && let Some(pos) =
                game.spot_where(floor, |world, pos| is_bare(world, pos) && !doors::is_by_door(world, pos))
        {
            game.put_terrain(pos, furniture);
            if furniture == Terrain::Grave {
                mark_grave(game, pos);
            } else if furniture == Terrain::Fountain && game.rng.happens(FOUNTAIN_IS_ENCHANTED) {
                game.mark(pos, Mark::Enchanted);
            }
        }
    }
}

fn mark_grave(game: &mut Game, pos: Pos) {
    if game.rng.happens(BELL_ON_GRAVE) {
        game.place_new(ItemKind::BELL, pos);
        game.engrave(pos, "Saved by the bell!".to_owned(), Medium::Headstone);
    } else {
        game.raise_headstone(pos);
    }
}

fn add_loot(game: &mut Game, floor: Rect) {
    if let Some(pos) = spot_if(game, GOLD, floor) {
        game.place_some_gold(pos);
    }
    if !game.is_here(LevelTrait::Rogue) {
        add_statue_and_box(game, floor);
    }
    if game.rng.happens(ITEM) {
        for _ in 0..game.rng.streak(ANOTHER_ITEM, MOST_OF_ANYTHING) {
            let pos = game.spot_in(floor);
            game.place_random(None, pos);
        }
    }
}

fn add_statue_and_box(game: &mut Game, floor: Rect) {
    if let Some(pos) = spot_if(game, STATUE, floor) {
        game.place_new(ItemKind::STATUE, pos);
    }
    // Two levels in five have a box, however many rooms they have.
    if let Some(pos) = spot_if(game, Chance::one_in(game.level.rooms.len() as u16 * 5 / 2), floor) {
        game.place_box(pos);
    }
}

fn add_graffiti(game: &mut Game, floor: Rect) {
    if let Some(pos) = spot_if(game, Chance::one_in(27 + 3 * game.depth().unsigned_abs() as u16), floor)
        && game.terrain(pos) == Terrain::Floor
    {
        let text = game.random_graffiti();
        game.engrave(pos, text, Medium::Graffiti);
    }
}

fn spot_if(game: &mut Game, chance: Chance, floor: Rect) -> Option<Pos> {
    game.rng.happens(chance).then(|| game.spot_in(floor))
}

impl Game<'_> {
    pub(crate) fn random_alignment(&mut self) -> Alignment {
        self.rng.pick(&[Alignment::Lawful, Alignment::Neutral, Alignment::Chaotic]).unwrap_or(Alignment::Neutral)
    }

    /// Makes a grave with a random epitaph.
    pub(crate) fn raise_headstone(&mut self, pos: Pos) {
        let content = self.content;
        let epitaph = self.random_line(&content.prose.epitaphs.lines);
        self.put_terrain(pos, Terrain::Grave);
        self.engrave(pos, epitaph.to_owned(), Medium::Headstone);
    }
}
