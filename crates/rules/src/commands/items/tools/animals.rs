//! Leashes, saddles and figurines.

use crate::prelude::*;

const MOST_LEASHED: usize = 2;

/// The square that the player points at, and the monster there. Down is the steed.
fn ask_neighbour(game: &mut Game, verb: &str) -> Result<(Pos, Option<Actor>), Cancelled> {
    match game.ask_heading()? {
        Heading::Compass(direction) => Ok((game.hero_pos() + direction, game.monster_at(game.hero_pos() + direction))),
        Heading::Down if game.steed().is_some() => Ok((game.hero_pos(), game.steed())),
        _ => game.refuse(format!("{verb} yourself?  Very funny...")),
    }
}

pub(super) fn use_leash(game: &mut Game, leash: ItemId) -> Outcome {
    let held = game.leashed_by(leash);
    if held.is_none() && game.leashed_pets().len() >= MOST_LEASHED {
        return game.refuse("You cannot leash any more pets.");
    }
    let (pos, pet) = ask_neighbour(game, "Leash")?;
    let Some(pet) = pet else {
        game.forget_unseen(pos);
        game.say("There is no creature there.");
        return Ok(Time::Spent);
    };
    let (name, species) = (game.your(pet), game.species(pet));
    let is_shapeless = species.traits.is_superset(Trait::Limbless | Trait::Headless);
    let outcome = match held {
        _ if !game.can_spot(pet) && game.steed() != Some(pet) && game.shown(pos) != Glyph::Unseen => {
            game.mark_if_unseen(pet);
            format!("You fail to {}leash something.", if held.is_some() { "un" } else { "" })
        }
        None if !game[pet].is_tame() => format!("{name} cannot be leashed!"),
        Some(_) if !game[pet].is_tame() => format!("{name} is not leashed!"),
        None if game[pet].leash.is_some() => format!("This {} is already leashed.", game.bare_name(pet)),
        None if species.is(Trait::Unsolid) => "The leash would just fall off.".to_owned(),
        None if is_shapeless => format!("{name} has no extremities the leash would fit."),
        None if game[pet].species == SpeciesId::LONG_WORM => {
            format!("The leash won't fit onto {name}.")
        }
        None => {
            game[pet].leash = Some(leash);
            game[pet].status -= Status::Asleep;
            game.hero.leads_pets = true;
            format!("You slip the leash around {name}.")
        }
        Some(held) if held != pet => "This leash is not attached to that creature.".to_owned(),
        Some(_) if game[leash].is_cursed() => {
            game.learn(leash, Known::Sanctity);
            "The leash would not come off!".to_owned()
        }
        Some(_) => {
            game[pet].leash = None;
            format!("You remove the leash from {name}.")
        }
    };
    game.behold(leash);
    game.touch(pos);
    game.say(outcome);
    Ok(Time::Spent)
}

pub(super) fn use_saddle(game: &mut Game, saddle: ItemId) -> Outcome {
    let Some(steed) = ask_neighbour(game, "Saddle")?.1.filter(|&steed| game.can_spot(steed)) else {
        game.say("I see nobody there.");
        return Ok(Time::Spent);
    };
    let (name, species) = (game.the(steed), game.species(steed));
    let is_touch_fatal = game.equipped(HERO, Slot::Gloves).is_none() && !game.has(HERO, Property::StoningResistance);
    if game.equipped(steed, Slot::Saddle).is_some() {
        game.say(format!("{name} doesn't need another one."));
    } else if species.is(Trait::PetrifiesOnTouch) && is_touch_fatal {
        game.say(format!("You touch {name}."));
        game.petrify_by(&format!("attempting to saddle {}", an(&species.name)));
    } else if species.does(Harm::Seduce) {
        game.say("Shame on you!");
        game.abuse(Attribute::Wisdom);
    } else if species.is(Trait::Minion) || game[steed].mind.post.is_some() {
        game.say(format!("I think {name} would mind."));
    } else if !species.takes_a_saddle() {
        game.say("You can't saddle such a creature.");
    } else if game.world.rng.below(100) < saddling_chance(game, saddle, steed) {
        game.say(format!("You put the saddle on {name}."));
        game.give(steed, saddle);
        game.equip(steed, Slot::Saddle, saddle);
    } else {
        game.say(format!("{name} resists!"));
    }
    Ok(Time::Spent)
}

/// In percent.
fn saddling_chance(world: &World, saddle: ItemId, steed: Actor) -> i32 {
    let rapport = match world[steed].attitude {
        Attitude::Tame(pet) => 2 * i32::from(pet.tameness) + 20 * world.hero_level(),
        Attitude::Hostile | Attitude::Peaceful => 5 * world.hero_level() - 10 * i32::from(world[steed].level),
    };
    let skill = match world.skill_level(Skill::Riding) {
        SkillLevel::Restricted | SkillLevel::Unskilled => -20,
        SkillLevel::Basic => 0,
        SkillLevel::Skilled => 15,
        SkillLevel::Expert | SkillLevel::Master | SkillLevel::GrandMaster => 30,
    };
    let clumsiness = Property::Confused | Property::Fumbling | Property::SlipperyFingers;
    let is_riding_gear =
        |item: ItemId| world.appearance(world[item].kind).is_some_and(|looks| looks.starts_with("riding"));
    let grip = match world[HERO].properties.active().is_disjoint(clumsiness) {
        true => 10 * i32::from(world.worn(HERO).any(is_riding_gear)),
        false => -20,
    };
    let gifts = world.attribute(Attribute::Dexterity) + world.attribute(Attribute::Charisma) / 2;
    gifts + rapport + skill + grip + 20 * i32::from(world.role().is(RoleTrait::Chivalrous))
        - 50 * i32::from(world[saddle].is_cursed())
}

/// Looting a saddled monster.
pub(crate) fn unsaddle(game: &mut Game, steed: Actor, saddle: ItemId) -> Outcome {
    let name = game.content.species[game[steed].species].name.as_str();
    if game.choose(&format!("Do you want to remove the saddle from the {name}?"), "ynq", Some('n'))? != 'y' {
        return Ok(Time::Free);
    }
    if game[saddle].is_cursed() {
        game.say(format!("You can't.  The saddle seems to be stuck to the {name}."));
    } else {
        let saddle = game.take(saddle, 1);
        game.hold_or_drop(saddle);
    }
    Ok(Time::Spent)
}

pub(super) fn use_figurine(game: &mut Game, figurine: ItemId) -> Outcome {
    let here = game.hero_pos();
    let (pos, deed) = match game.ask_heading()? {
        Heading::Compass(direction) => (here + direction, "set the figurine beside you"),
        _ if game.terrain(here).is_air() || game.terrain(here).is_water() => (here, "release the figurine"),
        Heading::Up => (here, "toss the figurine into the air"),
        Heading::Down | Heading::Oneself => (here, "set the figurine on the ground"),
    };
    let fits = game[figurine].species.is_some_and(|species| game.is_habitable(species, pos));
    match game.terrain(pos) {
        _ if !pos.on_map() => game.say("You cannot put the figurine there."),
        Terrain::Tree if !fits => game.say("You cannot place a figurine in a tree!"),
        terrain if terrain.is_solid() && !fits => game.say("You cannot place a figurine in solid rock!"),
        _ if game.has_boulder(pos) && !fits => game.say("You cannot fit the figurine on the boulder."),
        _ => {
            game.say(format!("You {deed} and it {}transforms.", game.seen_or("", "supposedly ")));
            match game.animate_figurine(figurine, pos) {
                Some(monster) if game[monster].is_hostile() => game.say("You get a bad feeling about this."),
                Some(_) => {}
                None => {
                    game.say("The figurine writhes and then shatters into pieces!");
                    game.destroy(figurine);
                }
            }
        }
    }
    Ok(Time::Spent)
}
