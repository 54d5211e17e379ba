//! Quaffing and dipping.

use crate::prelude::*;

/// With a longer name, a question would not fit on one line.
const ROOM_FOR_NAME: usize = 50;
const ROOM_FOR_GIVEN_NAME: usize = 11;

fn is_potion(world: &World, item: ItemId) -> Suits {
    Suits::only_if(world.def(item).draught.is_some())
}

pub(super) fn quaff(game: &mut Game) -> Outcome {
    if game.has(HERO, Property::Strangled) {
        return game.refuse("If you can't breathe air, how can you drink liquid?");
    }
    let is_in_reach = game.can_reach_floor() && game.item_in_mind.is_none();
    match game.terrain(game.hero_pos()) {
        Terrain::Fountain if is_in_reach && game.confirm("Drink from the fountain?") => game.drink_from_fountain(),
        Terrain::Sink if is_in_reach && game.confirm("Drink from the sink?") => game.drink_from_sink(),
        _ if game.hero.is_underwater && game.item_in_mind.is_none() && game.confirm("Drink the water around you?") => {
            game.say("Do you know what lives in this water?");
        }
        _ => {
            let potion = ItemPrompt::new("drink", &is_potion).ask(game)?.item;
            game.drink(potion);
        }
    }
    Ok(Time::Spent)
}

pub(super) fn dip(game: &mut Game) -> Outcome {
    let item =
        ItemPrompt::new("dip", &|world, item| Suits::only_if(world.def(item).class != ItemClass::Coin)).ask(game)?.item;
    if game.is_covered(item) {
        return game.refuse(format!("You need to take off what covers {} to dip it.", game.owned_item(item)));
    }
    let (name, terrain) = (name_for_question(game, item), game.terrain(game.hero_pos()));
    let water = match terrain {
        Terrain::Fountain => Some("fountain"),
        Terrain::Forge => Some("forge"),
        terrain if terrain.is_water() => Some(game.liquid_name(game.hero_pos())),
        _ => None,
    };
    if water.is_some_and(|water| game.confirm(format!("Dip {name} into the {water}?"))) {
        let is_clumsy_rider = game.steed().is_some() && game.skill_level(Skill::Riding) < SkillLevel::Basic;
        if game.has(HERO, Property::Levitation) {
            game.say(format!("You are floating high above the {}.", water.unwrap_or_default()));
        } else if let Some(steed) = game.steed().filter(|_| is_clumsy_rider && !terrain.is_furniture()) {
            game.say(format!("You aren't skilled enough to reach from {}.", game.your(steed)));
        } else if terrain == Terrain::Fountain {
            game.dip_in_fountain(item);
        } else if terrain == Terrain::Forge {
            game.dip_in_forge(item);
        } else {
            game.soak_through(item);
        }
        return Ok(Time::Spent);
    }
    let potion = ItemPrompt::new(&format!("dip {name} into"), &is_potion).ask(game)?.item;
    if potion == item && game[item].quantity == 1 {
        return game.refuse("That is a potion bottle, not a Klein bottle!");
    }
    game.dip_into(item, potion);
    Ok(Time::Spent)
}

/// To make it fit, a name that it was given is cut; then its condition is left out; and then all but what it is.
fn name_for_question(world: &World, item: ItemId) -> String {
    if !world.settings.verbose {
        return world.the_item(item).pronoun().to_owned();
    }
    let full = world.full_name(item);
    if full.len() <= ROOM_FOR_NAME {
        return full;
    }
    let given = world[item].name.map(|name| world.text(name)).filter(|name| name.len() > ROOM_FOR_GIVEN_NAME);
    let cut = |text: String| match given {
        Some(name) => text.replace(name, &format!("{name:.kept$}...", kept = ROOM_FOR_GIVEN_NAME - "...".len())),
        None => text,
    };
    let plain = world.name_without(item, world[item].quantity, Detail::Condition.into());
    let simplest = || format!("the {}", world.kind_name(world[item].kind));
    [full, plain].into_iter().map(cut).find(|name| name.len() <= ROOM_FOR_NAME).unwrap_or_else(simplest)
}
