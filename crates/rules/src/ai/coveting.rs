//! Covetous monsters, which never walk: they warp to what they want, to the hero, and to the stairs to heal.

use super::{IN_RANGE, Progress, conflict, foraging, steps};
use crate::prelude::*;

const HARASSES: Chance = Chance::one_in(5);
const HARASSES_WHILE_FLEEING: Chance = Chance::one_in(33);
/// The most that it heals in an action, out of the hero's range, and the least hurt that it bothers with.
const HEALING: i32 = 8;

/// In order of desire. Any quest artifact is the last, or the second once the others have done their work.
const PRIZES: [(Trait, Option<ItemKind>); 5] = [
    (Trait::WantsAmulet, Some(ItemKind::AMULET_OF_YENDOR)),
    (Trait::WantsBook, Some(ItemKind::BOOK_OF_THE_DEAD)),
    (Trait::WantsBell, Some(ItemKind::BELL_OF_OPENING)),
    (Trait::WantsCandelabrum, Some(ItemKind::CANDELABRUM_OF_INVOCATION)),
    (Trait::WantsQuestArtifact, None),
];

pub(super) fn scheme(game: &mut Game, monster: Actor) {
    // A keeper or a priest in a covetous shape still has a place to mind.
    if game[monster].mind.post.is_some() {
        return;
    }
    if let Some(prize) = sought_prize(game, monster) {
        return go_after(game, monster, prize);
    }
    if game[monster].hp < game[monster].max_hp && withdraw(game, monster) == Time::Spent {
        return;
    }
    let odds = if game[monster].is(Status::Fleeing) { HARASSES_WHILE_FLEEING } else { HARASSES };
    if game.is_alive(monster) && game.rng.happens(odds) {
        warp_to_hero(game, monster);
    }
}

/// In place of a step, it attacks a monster beside it that has its prize.
pub(super) fn wrest(game: &mut Game, monster: Actor) -> Progress {
    match sought_prize(game, monster).map(|prize| game[prize].holder()) {
        Some(Holder::Pack(owner)) if owner != HERO && steps::can_reach(game, monster, game[owner].pos) => {
            conflict::set_upon(game, monster, owner);
            Progress::Busy
        }
        _ => Progress::Stayed,
    }
}

/// Something on the level that it wants and lacks, unless it is too hurt to care.
fn sought_prize(world: &World, monster: Actor) -> Option<ItemId> {
    let species = world.species(monster);
    let thirds_needed = if species.is(Trait::Relentless) { 1 } else { 2 };
    if 3 * world[monster].hp < thirds_needed * world[monster].max_hp {
        return None;
    }
    let wants = |desire| species.is(desire) || desire == Trait::WantsQuestArtifact && world.is_nemesis(monster);
    let mut prizes = PRIZES;
    if world.dungeon.is_invoked {
        prizes[1..].rotate_right(1);
    }
    prizes.into_iter().filter(|&(desire, _)| wants(desire)).find_map(|(_, kind)| {
        let is_prize = |&item: &ItemId| match kind {
            Some(kind) => world[item].kind == kind,
            None => world.is_artifact_that(item, ArtifactTrait::Quest),
        };
        let is_to_be_had = |&item: &ItemId| match world[item].holder() {
            Holder::Pack(_) if kind != Some(ItemKind::AMULET_OF_YENDOR) => true,
            Holder::Pack(owner) => !world.species(owner).is(Trait::Relentless) && world[owner].mind.post.is_none(),
            holder => matches!(holder, Holder::Floor(_)),
        };
        let lacks_it = !world.pack(monster).any(|item| is_prize(&item));
        lacks_it.then(|| world.all_items().filter(is_prize).find(is_to_be_had)).flatten()
    })
}

fn go_after(game: &mut Game, monster: Actor, prize: ItemId) {
    match game[prize].holder() {
        Holder::Pack(HERO) => warp_to_hero(game, monster),
        Holder::Pack(owner) => game.warp_beside(monster, game[owner].pos),
        Holder::Floor(pos) if pos == game.hero_pos() => warp_to_hero(game, monster),
        Holder::Floor(pos) if game.occupant(pos).is_none_or(|occupant| occupant == monster) => {
            game[monster].trapped = 0;
            game.move_creature(monster, pos);
            foraging::pick_up(game, monster, prize);
        }
        _ if game.rng.happens(HARASSES) => warp_to_hero(game, monster),
        _ => {}
    }
}

/// Goes to the way out, to block them, and heals there if the hero is far enough away. Within the Wizard's tower it
/// flits about instead, the more often the worse it is hurt.
fn withdraw(game: &mut Game, monster: Actor) -> Time {
    let (here, is_climbed) = (game[monster].pos, game.extent().entry.number > 1);
    let ways = game.level.stairways().filter(|&pos| !game.is_warded(pos));
    let way_out = ways.min_by_key(|&pos| game.terrain(pos).leads_up() == is_climbed);
    if game.is_warded(here) {
        let odds = 3 + game[monster].hp / 10;
        if game.rng.one_in(odds) {
            game.teleport_at_random(monster);
        }
    } else if let Some(stairs) = way_out.filter(|&stairs| stairs != here) {
        if let Some(squatter) = game.monster_at(stairs) {
            game.warp_beside(squatter, stairs);
        }
        match game.occupant(stairs) {
            None => game.relocate(monster, stairs),
            Some(_) => game.warp_beside(monster, stairs),
        }
    }
    let creature = &game[monster];
    if creature.pos.distance_squared(game.hero_pos()) <= IN_RANGE || creature.hp > creature.max_hp - HEALING {
        return Time::Free;
    }
    let mended = game.rng.die(HEALING);
    game.heal(monster, mended);
    Time::Spent
}

fn warp_to_hero(game: &mut Game, monster: Actor) {
    let was_in_view = game.can_spot(monster);
    game.warp_beside(monster, game.hero_pos());
    if game.is_alive(monster) && game[monster].status.insert(Status::Familiar) && !was_in_view && game.can_spot(monster)
    {
        game.say(format!("{} suddenly {}!", game.a(monster), game.seen_or("appears", "arrives")));
    }
}
