//! Rooms with a sleeping monster on nearly every square, and what those lie among.

use super::{RoomIndex, is_bare};
use crate::create::Spawn;
use crate::prelude::*;

const ANTS: [SpeciesId; 3] = [SpeciesId::SOLDIER_ANT, SpeciesId::FIRE_ANT, SpeciesId::GIANT_ANT];
/// For each level of depth.
const HOARD: i32 = 500;
const ROYAL_COFFERS: i32 = 50;

/// The squares of a room but those along the wall with its first door, or in an irregular one those beside that door.
pub(super) fn beyond_the_threshold(room: &Room) -> Vec<Pos> {
    let (floor, door) = (room.floor, room.doors.first().copied());
    let is_threshold = move |pos: Pos, door: Pos| {
        if room.shape.is_some() {
            pos.distance(door) <= 1
        } else if (floor.left..=floor.right).contains(&door.x) {
            pos.y.abs_diff(door.y) == 1
        } else {
            pos.x.abs_diff(door.x) == 1
        }
    };
    floor.squares().filter(|&pos| room.contains(pos) && !door.is_some_and(|door| is_threshold(pos, door))).collect()
}

pub(super) fn fill(game: &mut Game, index: RoomIndex) {
    let room = game.level.rooms[index].clone();
    if room.kind == RoomKind::Court {
        let high_court = roll_high_court(game);
        enthrone(game, &room, high_court);
        if let Some(court) = high_court {
            return attend(game, &room, court);
        }
    }
    let mut hoard = HOARD * game.difficulty();
    for pos in beyond_the_threshold(&room) {
        if !game.terrain(pos).is_room() {
            continue;
        }
        if let Some(dweller) = dweller(game, &room, pos) {
            game.settle(dweller.asleep(), pos);
        }
        litter(game, &room, pos, &mut hoard);
    }
}

/// The courts of special levels are as they were planned.
fn roll_high_court(game: &mut Game) -> Option<&'static HighCourt> {
    let court = game.world.content.switches.rooms.high_court.as_ref()?;
    let is_due = game.depth() >= court.least_depth.into() && game.landmark_of(game.level.id).is_none();
    (is_due && game.rng.happens(court.chance)).then_some(court)
}

fn attend(game: &mut Game, room: &Room, court: &HighCourt) {
    for pos in beyond_the_threshold(room) {
        let is_taken = game.terrain(pos).is_room() && game.rng.happens(court.attendance);
        if let Some(species) = game.rng.pick(&court.courtiers).filter(|_| is_taken) {
            seat(game, court, species, pos);
        }
    }
}

fn seat(game: &mut Game, court: &HighCourt, species: SpeciesId, pos: Pos) {
    if let Some(noble) = game.settle(Spawn::of(species).attitude(Attitude::Hostile).asleep().empty_handed(), pos) {
        game.issue(noble, &game.world.content.loadouts[court.loadout].gear);
        game.dress_at_once(noble);
    }
}

/// A throne that the level's plan has put there already is the one used.
fn enthrone(game: &mut Game, room: &Room, high_court: Option<&HighCourt>) {
    let is_free = |world: &World, pos| room.contains(pos) && is_bare(world, pos) && world.occupant(pos).is_none();
    let planned = game.squares_of(Terrain::Throne).find(|&pos| room.contains(pos));
    let Some(throne) = planned.or_else(|| game.spot_where(room.floor, is_free)) else { return };
    game.put_terrain(throne, Terrain::Throne);
    let depth = game.difficulty();
    let ruler = match game.rng.die(depth) {
        10.. => SpeciesId::OGRE_KING,
        6.. => SpeciesId::ELVENKING,
        3.. => SpeciesId::DWARF_KING,
        _ => SpeciesId::GNOME_KING,
    };
    if let Some(court) = high_court {
        seat(game, court, court.ruler, throne);
    } else if let Some(ruler) = game.settle(Spawn::of(ruler).attitude(Attitude::Hostile).asleep(), throne) {
        let sceptre = game.new_item(ItemKind::MACE);
        game.give(ruler, sceptre);
    }
    let (pos, amount) =
        (game.spot_where(room.floor, is_free).unwrap_or(throne), 10 + game.rng.below(ROYAL_COFFERS * depth));
    if let Some(coffers) = game.place_new(ItemKind::CHEST, pos) {
        let gold = game.new_gold(amount as u32);
        game.put_in(coffers, gold);
    }
}

fn dweller(game: &mut Game, room: &Room, pos: Pos) -> Option<Spawn> {
    let floor = room.floor;
    let centre = Pos::new(floor.left + floor.width() as i8 / 2, floor.top + floor.height() as i8 / 2);
    let species = match room.kind {
        RoomKind::Zoo => return Some(Spawn::random()),
        RoomKind::Court => return Some(Spawn::of(courtier(game)?).attitude(Attitude::Hostile)),
        RoomKind::Barracks => return trooper(game),
        RoomKind::Morgue => game.random_undead()?,
        RoomKind::Beehive if pos == centre => SpeciesId::QUEEN_BEE,
        RoomKind::Beehive => SpeciesId::KILLER_BEE,
        RoomKind::LeprechaunHall => SpeciesId::LEPRECHAUN,
        RoomKind::CockatriceNest => SpeciesId::COCKATRICE,
        RoomKind::Anthole => {
            let first = (game.seeds.levels % 3) as usize + game.difficulty().unsigned_abs() as usize;
            ANTS.into_iter()
                .cycle()
                .skip(first)
                .take(ANTS.len())
                .find(|&ant| !game.hero.record.census[ant].genocided)?
        }
        RoomKind::Ordinary | RoomKind::Vault | RoomKind::Shop(_) | RoomKind::Temple | RoomKind::Swamp => return None,
    };
    Some(Spawn::of(species))
}

fn trooper(game: &mut Game) -> Option<Spawn> {
    let garrison = &game.world.content.switches.special_rooms.garrison;
    let rank = game.rng.weighted(garrison.ranks.iter().map(|&(rank, weight)| (rank, weight.into())))?;
    Some(if garrison.fills_gaps && game.is_extinct(rank) { Spawn::random().alone() } else { Spawn::of(rank) })
}

pub(crate) fn courtier(game: &mut Game) -> Option<SpeciesId> {
    let depth = game.difficulty();
    let class = match game.rng.below(60) + game.rng.below(3 * depth) {
        101.. => MonsterClass::Dragon,
        96.. => MonsterClass::Giant,
        86.. => MonsterClass::Troll,
        76.. => MonsterClass::Centaur,
        61.. => MonsterClass::Orc,
        46.. => return Some(SpeciesId::BUGBEAR),
        31.. => return Some(SpeciesId::HOBGOBLIN),
        16.. => MonsterClass::Gnome,
        _ => MonsterClass::Kobold,
    };
    game.random_of_class(class)
}

fn litter(game: &mut Game, room: &Room, pos: Pos, hoard: &mut i32) {
    match room.kind {
        RoomKind::Zoo | RoomKind::LeprechaunHall => {
            // Piles grow steeply away from the door, until the hoard runs out.
            let wanted = room.doors.first().map_or(*hoard, |door| door.distance_squared(pos).pow(2));
            let most = if wanted >= *hoard { 5 * game.difficulty() } else { wanted };
            *hoard -= most;
            let amount = 10 + game.rng.below(most);
            game.place_gold(amount, pos);
        }
        RoomKind::Morgue => bury(game, pos),
        RoomKind::Beehive if game.rng.one_in(3) => _ = game.place_new(ItemKind::LUMP_OF_ROYAL_JELLY, pos),
        RoomKind::Barracks if game.rng.one_in(20) => game.place_box(pos),
        RoomKind::CockatriceNest if game.rng.one_in(3) => add_petrified_adventurer(game, pos),
        RoomKind::Anthole if game.rng.one_in(3) => game.place_random(Some(ItemClass::Food), pos),
        _ => {}
    }
}

fn bury(game: &mut Game, pos: Pos) {
    if game.rng.one_in(5) {
        let adventurer = random_adventurer(game);
        let corpse = game.new_corpse(adventurer);
        game.place(corpse, pos);
    }
    if game.rng.one_in(10) {
        game.place_box(pos);
    }
    if game.rng.one_in(5) && is_bare(game, pos) {
        game.raise_headstone(pos);
    }
}

fn add_petrified_adventurer(game: &mut Game, pos: Pos) {
    let adventurer = random_adventurer(game);
    let statue = game.new_statue(adventurer);
    for _ in 0..game.rng.below(5) {
        let belonging = game.random_item(None);
        game.put_in(statue, belonging);
    }
    game.place(statue, pos);
}

fn random_adventurer(game: &mut Game) -> SpeciesId {
    let roles = game.content.roles.iter().map(|(_, role)| (role.species, 1));
    game.rng.weighted(roles).unwrap_or(SpeciesId::HUMAN)
}
