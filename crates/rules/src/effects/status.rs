//! The line that a stethoscope or a wand of probing gives about a creature.

use crate::prelude::*;
use crate::reports::piety_adverb;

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

impl Game<'_> {
    pub(crate) fn report_status(&mut self, actor: Actor) {
        self.say(if actor == HERO { hero_status(self) } else { monster_status(self, actor) });
    }
}

fn monster_status(world: &World, monster: Actor) -> String {
    let creature = &world[monster];
    let tame = match creature.attitude {
        Attitude::Tame(pet) if world.is_wizard() => {
            format!("tame ({}; hungry {}; apport {})", pet.tameness, pet.hungry_at, pet.fetching)
        }
        _ => "tame".to_owned(),
    };
    let before = [
        (creature.is_tame(), tame.as_str()),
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
    let name = match creature.vow {
        _ if world.goes_by_name(monster) => world.bare_name(monster),
        Some(_) => format!("the {}", world.bare_name(monster)),
        None => format!("the {}", species.name),
    };
    let alignment = world.allegiance(monster);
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

fn status<'a>(world: &World, actor: Actor, subject: &str, notes: impl Iterator<Item = (bool, &'a str)>) -> String {
    let notes: String = notes.filter(|&(applies, _)| applies).flat_map(|(_, note)| [", ", note]).collect();
    let Creature { level, hp, max_hp, .. } = world[actor];
    format!("Status of {subject}:  Level {level}  HP {hp}({max_hp})  AC {}{notes}.", world.armor_class(actor))
}
