//! Where a pet wants to go: to food, to something to fetch, or to the hero.

use super::fetching::{is_fetchable, is_laden};
use super::is_cursed;
use crate::ai::roaming::Bent;
use crate::ai::{foraging, steps};
use crate::effects::pets::Appeal;
use crate::prelude::*;

/// The squared distance from which it always makes for the hero.
const TOO_FAR: i32 = 9;
const DRIFTS_BACK: Chance = Chance::one_in(4);
/// How far it looks for a way toward a hero who is out of sight.
const LOOKOUT: i8 = 9;

pub(super) fn choose(game: &mut Game, monster: Actor, pet: Pet) -> (Pos, Bent) {
    let (pos, hero) = (game[monster].pos, game.hero_pos());
    if game.has(monster, Property::Confused) {
        return (hero, Bent::Wander);
    }
    if game[monster].leash.is_some() || game[monster].vow.is_some() {
        return (hero, Bent::Approach);
    }
    let is_laden = is_laden(game, monster);
    if let Some(prize) = tempting_square(game, monster, pet, is_laden) {
        return (prize, Bent::Approach);
    }
    let gap = pos.distance_squared(hero);
    let is_drawn = gap >= TOO_FAR
        || gap > 1
            && (!game.terrain(hero).is_room()
                || game.turn < pet.called_until
                || game.rng.happens(DRIFTS_BACK)
                || is_laden && !game.rng.one_in(pet.fetching.into()));
    let bent = match game[monster].is(Status::Fleeing) {
        _ if is_drawn => Bent::Approach,
        true => Bent::Retreat,
        false if game.pack(HERO).any(|item| game.appeal(monster, item) == Appeal::Treat) => Bent::Approach,
        false => Bent::Wander,
    };
    (if game.in_line_of_sight(pos) { hero } else { way_to_hero(game, monster) }, bent)
}

/// Out of the hero's sight it follows footprints, or makes for the spot in its view that is nearest to them.
fn way_to_hero(game: &mut Game, monster: Actor) -> Pos {
    let (pos, hero) = (game[monster].pos, game.hero_pos());
    if let Some(print) = steps::footprint_beside(game, pos) {
        game[monster].mind.waypoint = None;
        return print;
    }
    if let Some(waypoint) = game[monster].mind.waypoint.take().filter(|&waypoint| waypoint != pos) {
        return waypoint;
    }
    let view = &game.field_of_view(pos) & &Rect::around(pos, LOOKOUT).into();
    let nearest = view.iter().min_by_key(|spot| spot.distance_squared(hero)).filter(|&spot| spot != pos);
    game[monster].mind.waypoint = nearest;
    nearest.unwrap_or(hero)
}

/// The best food nearby that it is in the mood for, or else something to fetch. It fetches only where the hero can
/// watch, and goes to a curse only for food when it is starving.
fn tempting_square(game: &mut Game, monster: Actor, pet: Pet, is_laden: bool) -> Option<Pos> {
    let pos = game[monster].pos;
    let nearby = game.littered() & &Rect::around(pos, foraging::SEARCH_RADIUS).into();
    let wants_to_fetch =
        !is_laden && game.in_line_of_sight(pos) && (!game.level.is_lit(pos) || game.level.is_lit(game.hero_pos()));
    let (mut food, mut toy) = (None::<(Appeal, i32, Pos)>, None);
    for spot in nearby.iter() {
        let appeal = game.pile(spot).map(|item| game.appeal(monster, item)).min().unwrap_or(Appeal::None);
        if appeal <= Appeal::Edible {
            if (pet.wasted > 0 || !is_cursed(game, spot)) && has_way(game, monster, pos, spot, &mut Region::default()) {
                food = food.into_iter().chain([(appeal, spot.distance_squared(pos), spot)]).min();
            }
        } else if wants_to_fetch
            && toy.is_none()
            && !is_cursed(game, spot)
            && game.pile(spot).any(|item| is_fetchable(game, monster, item))
            && foraging::can_get_at(game, monster, spot)
            && game.has_clear_line(pos, spot)
            && i32::from(pet.fetching) > game.rng.below(8)
        {
            toy = Some(spot);
        }
    }
    let least = if game.turn >= pet.hungry_at { Appeal::Edible } else { Appeal::Treat };
    food.map_or(toy, |(appeal, _, spot)| (appeal <= least).then_some(spot))
}

/// Whether it could get there by steps that each bring it nearer.
fn has_way(world: &World, monster: Actor, from: Pos, to: Pos, tried: &mut Region) -> bool {
    let species = world.species(monster);
    let is_passable = |pos: Pos| match world.terrain(pos) {
        terrain if terrain.is_solid() => !species.traits.is_disjoint(Trait::PassesWalls | Trait::Tunnels),
        terrain => !terrain.is_shut_door() && foraging::can_get_at(world, monster, pos),
    };
    tried.insert(from);
    from == to
        || from.neighbours().any(|next| {
            next.distance_squared(to) < from.distance_squared(to)
                && !tried.contains(next)
                && is_passable(next)
                && has_way(world, monster, next, to, tried)
        })
}
