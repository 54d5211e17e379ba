//! `#loot`: the containers underfoot, or else what a neighbour has.

use super::{bungling, choose_containers, containers_at, rummage};
use crate::commands::items::floor::pick_from_innards;
use crate::commands::items::tools::unsaddle;
use crate::commands::items::{require_floor_in_reach, time_if};
use crate::prelude::*;

const CONFUSED_REVERSAL: Chance = Chance::new(5, 6);
const CONFUSED_FAILURE: Chance = Chance::one_in(2);
const BAG_BITE: Dice = Dice::new(1, 10);

pub(crate) fn loot(game: &mut Game) -> Outcome {
    game.require_bearable_load()?;
    let is_confused = game.has(HERO, Property::Confused);
    if is_confused && game.rng.happens(CONFUSED_REVERSAL) && bungling::loot_backwards(game) {
        return Ok(Time::Spent);
    } else if is_confused && game.rng.happens(CONFUSED_FAILURE) {
        game.say("Being confused, you find nothing to loot.");
        return Ok(Time::Spent);
    }
    let here = game.hero_pos();
    if game.skips_floor {
        return loot_neighbour(game);
    }
    let containers = if game.engulfer().is_some() { Vec::new() } else { containers_at(game, here) };
    let is_bare = containers.is_empty();
    if !is_bare {
        require_access(game)?;
        if game.feel_pile() {
            return Ok(Time::Spent);
        }
        let chosen = choose_containers(game, containers, "loot", "Loot which containers?")?;
        if !chosen.is_empty() {
            return open_each(game, &chosen);
        }
    } else if game.terrain(here) == Terrain::Grave {
        game.say("You need to dig up the grave to effectively loot it...");
    }
    if here.neighbours().any(|pos| game.monster_at(pos).is_some()) {
        loot_neighbour(game)
    } else if is_bare {
        game.refuse("You don't find anything here to loot.")
    } else {
        Ok(Time::Free)
    }
}

fn require_access(game: &mut Game) -> Result<(), Cancelled> {
    require_floor_in_reach(game)?;
    let terrain = game.terrain(game.hero_pos());
    if terrain.is_liquid() {
        let liquid = if terrain.is_water() { "water" } else { "lava" };
        game.refuse(format!("You cannot loot things that are deep in the {liquid}."))
    } else if game.is_on_brink() {
        game.refuse("You cannot reach the bottom of the pit.")
    } else if !game.has_free_hand() {
        game.refuse("Without a free hand, you cannot loot anything.")
    } else {
        Ok(())
    }
}

/// A bite or a trap puts an end to the looting.
fn open_each(game: &mut Game, containers: &[ItemId]) -> Outcome {
    let mut spent = false;
    for &container in containers {
        if !game.exists(container) {
            continue;
        }
        let known = game[container].known;
        game.learn(container, Known::Lock);
        if game[container].is(ItemState::Locked) {
            let name = if containers.len() == 1 { "it".to_owned() } else { game.the_item(container).text };
            game.say(match known.contains(Known::Lock) {
                true => format!("{name} is locked."),
                false => format!("Hmmm, {name} turns out to be locked."),
            });
            continue;
        }
        let manner = if known.contains(Known::Contents) { "" } else { "carefully " };
        game.say(format!("You {manner}open {}...", game.the_item(container)));
        if game.def(container).tool == Some(Tool::BagOfTricks) {
            be_bitten(game, container);
            return Ok(Time::Spent);
        } else if game[container].is(ItemState::Trapped) {
            return rummage(game, container);
        }
        spent |= matches!(rummage(game, container), Ok(Time::Spent));
    }
    time_if(spent)
}

fn be_bitten(game: &mut Game, bag: ItemId) {
    game.say("It develops a huge set of teeth and bites you!");
    game.recognise(bag);
    let damage = game.rng.roll(BAG_BITE);
    game.batter(HERO, damage, &Blame::killed_by("a carnivorous bag"));
}

/// A hero who cannot be sure of the direction loses the turn whatever comes of it.
fn loot_neighbour(game: &mut Game) -> Outcome {
    let heading = game.ask_heading_with("Loot in what direction?")?;
    let pos = match heading {
        _ if let Some(engulfer) = game.engulfer() => return pick_from_innards(game, engulfer),
        Heading::Compass(direction) => game.hero_pos() + direction,
        _ if !containers_at(game, game.hero_pos()).is_empty() => {
            let containers = containers_at(game, game.hero_pos());
            let chosen = choose_containers(game, containers, "loot", "Loot which containers?")?;
            return open_each(game, &chosen);
        }
        Heading::Up => {
            game.say("You don't find anything to loot on the ceiling.");
            return Ok(Time::Spent);
        }
        Heading::Down | Heading::Oneself => return Ok(Time::Free),
    };
    let monster = game.monster_at(pos);
    if let Some((steed, saddle)) = monster.and_then(|steed| Some((steed, game.equipped(steed, Slot::Saddle)?))) {
        return unsaddle(game, steed, saddle);
    }
    game.say(match monster {
        _ if containers_at(game, pos).is_empty() => "You don't find anything there to loot.".to_owned(),
        Some(monster) => format!("You can't loot anything there with {} in the way.", game.the(monster)),
        None => "You have to be at a container to loot it.".to_owned(),
    });
    time_if(game.has(HERO, Property::Confused) || game.has(HERO, Property::Stunned))
}
