//! Creating monsters by name or by class.

use crate::create::{Spawn, find_species};
use crate::effects::forms::class_named;
use crate::prelude::*;

const TRIES: usize = 5;
const MOST_AT_ONCE: u32 = 100;

#[derive(Clone, Copy)]
enum Sort {
    Any,
    Class(MonsterClass),
    Species(SpeciesId),
}

#[derive(Clone, Copy)]
enum Temper {
    Tame,
    Peaceful,
    Hostile,
}

#[derive(Clone, Copy, Default)]
struct Particulars {
    count: Option<u32>,
    temper: Option<Temper>,
    gender: Option<Gender>,
    is_asleep: bool,
    is_invisible: bool,
    is_saddled: bool,
}

pub(super) fn create(game: &mut Game, count: Option<u32>) -> Outcome {
    let (sort, particulars) = ask(game)?;
    let count = particulars.count.or(count).unwrap_or(1);
    if count > MOST_AT_ONCE {
        return game.refuse(format!("You can create at most {MOST_AT_ONCE} monsters at once."));
    }
    let made = if let Sort::Species(species) = sort { Sort::Species(stand_in(game, species)) } else { sort };
    for _ in 0..count {
        if let (Some(monster), Sort::Species(asked)) = (make(game, made, particulars), sort)
            && game[monster].true_species.is_some_and(|own| own != asked)
        {
            game.remould(monster, asked);
        }
    }
    Ok(Time::Free)
}

fn ask(game: &mut Game) -> Result<(Sort, Particulars), Cancelled> {
    for _ in 0..TRIES {
        let text = game.ask_line("Create what kind of monster? [type the name or symbol]")?;
        let mut particulars = Particulars::default();
        let name: Vec<_> = text.split(' ').skip_while(|word| particulars.take_word(word)).collect();
        match sort_named(game.content, &name.join(" ")) {
            Some(sort) => return Ok((sort, particulars)),
            None => game.say("I've never heard of such monsters."),
        }
    }
    game.refuse("That's enough tries!")
}

impl Particulars {
    fn take_word(&mut self, word: &str) -> bool {
        match word.to_lowercase().as_str() {
            "tame" => self.temper = Some(Temper::Tame),
            "peaceful" => self.temper = Some(Temper::Peaceful),
            "hostile" => self.temper = Some(Temper::Hostile),
            "male" => self.gender = Some(Gender::Male),
            "female" => self.gender = Some(Gender::Female),
            "sleeping" => self.is_asleep = true,
            "invisible" => self.is_invisible = true,
            "saddled" => self.is_saddled = true,
            digits if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) => {
                self.count = Some(digits.parse().unwrap_or(u32::MAX));
            }
            _ => return false,
        }
        true
    }
}

fn sort_named(content: &Content, name: &str) -> Option<Sort> {
    if name == "*" || name == "random" {
        return Some(Sort::Any);
    }
    let bare = ["a ", "an ", "the "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(name);
    find_species(content, bare).map(Sort::Species).or_else(|| class_named(content, bare).map(Sort::Class))
}

/// Those that are one of a kind, or that belong to a place, are made only if the player insists.
fn stand_in(game: &mut Game, id: SpeciesId) -> SpeciesId {
    let content = game.content;
    let species = &content.species[id];
    let instead = match species.voice {
        _ if species.class == MonsterClass::WormTail => return SpeciesId::LONG_WORM,
        Voice::Sell | Voice::Guard | Voice::Priest if !species.is(Trait::ProperName) => SpeciesId::HUMAN_ZOMBIE,
        _ if id == SpeciesId::ANGEL => SpeciesId::HUMAN_ZOMBIE,
        _ if species.is_unique() => SpeciesId::DOPPELGANGER,
        _ => return id,
    };
    let insists = game.confirm(format!("Creating {} instead; force {}?", content.species[instead].name, species.name));
    if insists { id } else { instead }
}

fn make(game: &mut Game, sort: Sort, particulars: Particulars) -> Option<Actor> {
    let species = match sort {
        Sort::Any => game.random_species()?,
        Sort::Class(class) => game.random_of_class(class)?,
        Sort::Species(species) => species,
    };
    let brings_a_group = matches!(sort, Sort::Any) && particulars.temper.is_none();
    let mut spawn = if brings_a_group { Spawn::random() } else { Spawn::of(species) }.at(game.hero_pos());
    if let Some(temper) = particulars.temper {
        spawn = spawn.attitude(match temper {
            Temper::Tame => game.newly_tame(species),
            Temper::Peaceful => Attitude::Peaceful,
            Temper::Hostile => Attitude::Hostile,
        });
    }
    let monster = game.spawn(if particulars.is_asleep { spawn.asleep() } else { spawn })?;
    let has_either_gender = game.species(monster).traits.is_disjoint(Trait::Male | Trait::Female);
    game[monster].gender = particulars.gender.filter(|_| has_either_gender).unwrap_or(game[monster].gender);
    if particulars.is_invisible {
        game[monster].properties.intrinsic |= Property::Invisible;
        game.recount_properties(monster);
    }
    if particulars.is_saddled && game.equipped(monster, Slot::Saddle).is_none() {
        game.saddle(monster);
    }
    Some(monster)
}
