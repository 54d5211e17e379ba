//! Listening to monsters, to oneself and to walls.

use crate::commands::info::piety_adverb;
use crate::commands::items::{require_floor_in_reach, require_free_hand, time_if};
use crate::prelude::*;

const CURSED_MISHEARS: Chance = Chance::one_in(2);
const MONSTER_SYMPTOMS: [(Property, &str); 3] =
    [(Property::Confused, "confused"), (Property::Blinded, "blind"), (Property::Stunned, "stunned")];
const HERO_SYMPTOMS: [(Property, &str); 11] = [
    (Property::FoodPoisoned, "dying from food poisoning"),
    (Property::Sick, "dying from illness"),
    (Property::Stoning, "solidifying"),
    (Property::Sliming, "becoming slimy"),
    (Property::Strangled, "being strangled"),
    (Property::Vomiting, "nauseated"),
    (Property::Confused, "confused"),
    (Property::Blinded, "blind"),
    (Property::Stunned, "stunned"),
    (Property::WoundedLegs, "injured leg"),
    (Property::SlipperyFingers, "slippery hands"),
];

/// The first use in an action is free.
pub(super) fn listen(game: &mut Game, stethoscope: ItemId) -> Outcome {
    if game.has(HERO, Property::Deaf) {
        return game.refuse("You can't hear anything!");
    }
    require_free_hand(game)?;
    let heading = game.ask_heading()?;
    let now = game.actions;
    let is_repeat = game.hero.last_listened.replace(now) == Some(now);
    match heading {
        Heading::Up => game.say("You can't reach the ceiling."),
        Heading::Down => listen_to_floor(game)?,
        _ if game[stethoscope].is_cursed() && game.rng.happens(CURSED_MISHEARS) => _ = game.hear("your heart beat."),
        Heading::Oneself => game.say(hero_status(game)),
        Heading::Compass(direction) => listen_to_square(game, game.hero_pos() + direction),
    }
    time_if(is_repeat)
}

fn listen_to_floor(game: &mut Game) -> Result<(), Cancelled> {
    require_floor_in_reach(game)?;
    let here = game.hero_pos();
    game.say(
        post_mortem(game, here).unwrap_or_else(|| format!("The {} seems healthy enough.", game.surface_name(here))),
    );
    Ok(())
}

fn post_mortem(world: &World, pos: Pos) -> Option<String> {
    world.pile(pos).find_map(|item| match world[item].kind {
        ItemKind::CORPSE => Some("You determine that that unfortunate being is dead.".to_owned()),
        ItemKind::STATUE => Some(format!("{} is in fine health for a statue.", world.the_item(item))),
        _ => None,
    })
}

fn listen_to_square(game: &mut Game, pos: Pos) {
    if let Some(monster) = game.monster_at(pos) {
        return examine(game, monster);
    }
    if !pos.on_map() {
        return game.say("You hear a faint typing noise.");
    }
    if game.forget_unseen(pos) {
        game.say("The invisible monster must have moved.");
    }
    let secret = if game.terrain(pos) == Terrain::SecretCorridor { "passage" } else { "door" };
    if game.reveal_secret(pos) {
        game.say(format!("You hear a hollow sound.  This must be a secret {secret}!"));
    } else {
        game.say(post_mortem(game, pos).as_deref().unwrap_or("You hear nothing special."));
    }
}

fn examine(game: &mut Game, monster: Actor) {
    let name = an(&game.bare_name(monster));
    if game[monster].disguise.is_some() {
        game.say(format!("That thing is really {name}."));
    } else if !game.can_spot(monster) {
        game.say(format!("There is {name} {}there.", if game[monster].is(Status::Hidden) { "hidden " } else { "" }));
    }
    game.unmask(monster);
    game.say(monster_status(game, monster));
    game.mark_if_unseen(monster);
}

fn monster_status(world: &World, monster: Actor) -> String {
    let creature = &world[monster];
    let before = [
        (creature.is_tame(), "tame"),
        (creature.attitude == Attitude::Peaceful, "peaceful"),
        (creature.mind.eating > 0, "eating"),
        (creature.is(Status::Cancelled), "cancelled"),
    ];
    let after = [
        (creature.is(Status::Asleep), "asleep"),
        (!creature.is(Status::Asleep) && creature.mind.frozen > 0, "can't move"),
        (!creature.is_inert() && (creature.is(Status::Waiting) || creature.is(Status::Meditating)), "meditating"),
        (creature.is(Status::Fleeing), "scared"),
        (creature.trapped > 0, "trapped"),
        (world.has(monster, Property::Fast) || world.has(monster, Property::VeryFast), "fast"),
        (world.has(monster, Property::Slow), "slow"),
        (world.has(monster, Property::Invisible), "invisible"),
        (world.hero.held_by == Some(monster), "holding you"),
    ];
    let symptoms = MONSTER_SYMPTOMS.map(|(property, word)| (world.has(monster, property), word));
    let species = world.species(monster);
    let name = if world.goes_by_name(monster) { world.bare_name(monster) } else { format!("the {}", species.name) };
    let alignment = match species.alignment {
        i8::MIN => Alignment::Unaligned,
        -127..0 => Alignment::Chaotic,
        0 => Alignment::Neutral,
        1.. => Alignment::Lawful,
    };
    status(world, monster, &format!("{name} ({})", alignment.name()), before.into_iter().chain(symptoms).chain(after))
}

fn hero_status(world: &World) -> String {
    let is_very_fast = world.has(HERO, Property::VeryFast);
    let others = [
        (world[HERO].trapped > 0, "trapped"),
        (is_very_fast, "very fast"),
        (!is_very_fast && world.has(HERO, Property::Fast), "fast"),
        (world.has(HERO, Property::Invisible), "invisible"),
    ];
    let symptoms = HERO_SYMPTOMS.map(|(property, word)| (world.has(HERO, property), word));
    let subject = format!("{} ({}{})", world.hero.name, piety_adverb(world), world.hero.alignment.name());
    status(world, HERO, &subject, symptoms.into_iter().chain(others))
}

fn status(world: &World, actor: Actor, subject: &str, notes: impl Iterator<Item = (bool, &'static str)>) -> String {
    let notes: String = notes.filter(|&(applies, _)| applies).flat_map(|(_, note)| [", ", note]).collect();
    let Creature { level, hp, max_hp, .. } = world[actor];
    format!("Status of {subject}:  Level {level}  HP {hp}({max_hp})  AC {}{notes}.", world.armor_class(actor))
}
