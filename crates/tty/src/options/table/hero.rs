//! The options that a new game is made from.

use luckstone_content::{Pack, SpeciesId};
use luckstone_world::Mode;

use super::Row;
use crate::character::Aspect;
use crate::options::values::{self, MODES, PETS, name_of, one_of};

macro_rules! aspect {
    ($name:literal, $aspect:expr, $takes:literal, $help:literal) => {
        Row::value($name, $takes, $help, |o, text| values::aspect(o, $aspect, text), |o| values::wanted(o, $aspect))
            .with_content()
    };
}

macro_rules! pet_name {
    ($name:literal, $species:expr, $help:literal) => {
        Row::value(
            $name,
            "a name",
            $help,
            |o, text| values::pet_name(o, $species, text),
            |o| {
                let named = o.settings.pet_names.iter().find(|(species, _)| *species == $species);
                named.map(|(_, name)| name.clone()).unwrap_or_default()
            },
        )
        .at_start()
    };
}

pub(super) const ROWS: &[Row] = &[
    Row::value("name", "a name", "the hero's name; Ada-val-dwa also chooses the hero", values::name, |o| {
        o.name.clone().unwrap_or_default()
    })
    .with_content(),
    aspect!("role", Aspect::Role, "a role, or random", "the hero's role").aliases(&["character"]),
    aspect!("race", Aspect::Race, "a race, or random", "the hero's race"),
    aspect!("gender", Aspect::Gender, "male, female or random", "the hero's gender"),
    aspect!("align", Aspect::Alignment, "lawful, neutral, chaotic or random", "the hero's alignment")
        .aliases(&["alignment"]),
    Row::value(
        "male",
        "nothing",
        "short for gender:male",
        |o, text| values::gender_flag(o, ["male", "female"], text),
        |_| String::new(),
    )
    .with_content(),
    Row::value(
        "female",
        "nothing",
        "short for gender:female",
        |o, text| values::gender_flag(o, ["female", "male"], text),
        |_| String::new(),
    )
    .with_content(),
    Row::value(
        "pettype",
        "cat, dog, horse, random or none",
        "the first pet, where the role leaves a choice",
        |o, text| one_of(text, PETS).map(|pet| o.settings.pet = pet),
        |o| name_of(o.settings.pet, PETS),
    )
    .aliases(&["pet"])
    .at_start(),
    pet_name!("catname", SpeciesId::KITTEN, "the name of a first kitten"),
    pet_name!("dogname", SpeciesId::LITTLE_DOG, "the name of a first dog"),
    pet_name!("horsename", SpeciesId::PONY, "the name of a first pony"),
    Row::value(
        "playmode",
        "normal, explore or debug",
        "only a normal game is scored",
        |o, text| one_of(text, MODES).map(|mode| o.settings.mode = mode),
        |o| name_of(o.settings.mode, MODES),
    )
    .confined_to(|o, text| match one_of(text, MODES)? {
        Mode::Wizard => Err("wizard mode is not allowed here".to_owned()),
        mode => {
            o.settings.mode = mode;
            Ok(())
        }
    })
    .at_start(),
    Row::value(
        "pack",
        "a name, a folder or none",
        "play with a variant",
        |o, text| values::pack(o, text, Pack::named),
        |o| o.packs.iter().map(|pack| format!("{pack}\n")).collect(),
    )
    .confined_to(|o, text| values::pack(o, text, Pack::named_among_shipped))
    .adds()
    .at_start(),
    Row::value("levels", "a folder", "use its .des files for the levels of their names", values::levels, |o| {
        o.level_folders.join("\n")
    })
    .naming_a_path()
    .adds()
    .with_content(),
    Row::switch("bones", "find and leave the levels of the dead", |o| &mut o.settings.bones).at_start().on_for_people(),
    Row::switch("legacy", "show the introduction", |o| &mut o.settings.legacy).at_start(),
];
