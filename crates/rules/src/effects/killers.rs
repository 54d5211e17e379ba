//! How a tombstone names the monster that killed the hero.

use crate::prelude::*;

#[derive(Clone, Copy)]
enum Article {
    None,
    Definite,
    Indefinite,
}

impl Article {
    fn of(species: &Species) -> Self {
        match () {
            _ if species.is(Trait::ProperName) => Self::None,
            _ if species.is_unique() => Self::Definite,
            _ => Self::Indefinite,
        }
    }
}

/// With what it really was and how it seemed: "an invisible chameleon imitating a wolf".
pub(super) fn name_of_killer(world: &World, killer: Actor) -> String {
    let (article, identity) = identify(world, killer);
    let invisible = if world.has(killer, Property::Invisible) { "invisible " } else { "" };
    let is_distorted = world.has(HERO, Property::Hallucinating) && world.can_spot(killer);
    let name = format!("{invisible}{}{identity}", if is_distorted { "hallucinogen-distorted " } else { "" });
    match article {
        Article::None => name,
        Article::Definite => format!("the {name}"),
        Article::Indefinite => an(&name),
    }
}

fn identify(world: &World, killer: Actor) -> (Article, String) {
    let (creature, shape) = (&world[killer], world.species(killer));
    let nature = &world.content.species[creature.nature()];
    let is_shifted = creature.nature() != creature.species;
    let identity = match creature.name.map(|name| world.text(name)) {
        _ if let Some(guise) = creature.guise => {
            format!("{} disguised as {}", nature.name, species_with_article(&world.content.species[guise]))
        }
        _ if is_shifted && nature.class == MonsterClass::Vampire => {
            format!("{} in {} form", nature.name, shape.name.trim_start_matches("vampire "))
        }
        _ if is_shifted => format!("{} imitating {}", nature.name, species_with_article(shape)),
        Some(name) if creature.species == SpeciesId::GHOST => return (Article::Definite, format!("ghost of {name}")),
        Some(name) if creature.keeper.is_some() || shape.voice == Voice::Sell => {
            let honorific = if creature.gender == Gender::Female { "Ms." } else { "Mr." };
            return (Article::None, format!("{honorific} {name}, the shopkeeper"));
        }
        Some(name) => format!("{} called {name}", shape.name),
        None if creature.vow.is_some() => without_article(&world.true_name(killer)).to_owned(),
        // Only one who has a temple is the high priest.
        None if creature.species == SpeciesId::HIGH_PRIEST => return (Article::Indefinite, shape.name.clone()),
        None => shape.name.clone(),
    };
    (Article::of(nature), identity)
}

fn without_article(name: &str) -> &str {
    ["the ", "an ", "a "].into_iter().find_map(|article| name.strip_prefix(article)).unwrap_or(name)
}
