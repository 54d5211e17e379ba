//! Wiping out a species or a class of monsters, or calling in more of them.

use strum::IntoEnumIterator;

use super::Reading;
use crate::create::{Spawn, find_species};
use crate::effects::potions::Clue;
use crate::prelude::*;

const TRIES: usize = 5;
const SENT_IN: Dice = Dice::new(1, 3).plus(3);

impl Game<'_> {
    pub(super) fn offer_genocide(&mut self, reading: Reading) -> Clue {
        self.announce_scroll(reading, "You have found a scroll of genocide!");
        if reading.is_blessed() {
            _ = self.wipe_out_a_class();
            return Clue::Plain;
        }
        let named = if reading.is_confused { Ok(self.own_species()) } else { self.ask_species_to_wipe_out() };
        if reading.is_cursed() {
            named.ok().or_else(|| self.random_species()).into_iter().for_each(|species| self.send_in(species));
        } else if let Ok(species) = named {
            let cause = if reading.is_confused { "genocidal confusion" } else { "a scroll of genocide" };
            self.wipe_out(&[species], cause);
        }
        Clue::Plain
    }

    pub(crate) fn wipe_out_by_decree(&mut self) {
        if let Ok(species) = self.ask_species_to_wipe_out() {
            self.wipe_out(&[species], "an imperious order");
        }
    }

    /// `Cancelled` if the player wants none.
    fn ask_victims(&mut self, question: &str) -> Result<String, Cancelled> {
        let answer = self.ask_line(question)?;
        let declines = ["none", "nothing"].iter().any(|word| answer.eq_ignore_ascii_case(word));
        if declines { Err(Cancelled) } else { Ok(answer) }
    }

    fn ask_species_to_wipe_out(&mut self) -> Result<SpeciesId, Cancelled> {
        for _ in 0..TRIES {
            let answer = self.ask_victims("What monster do you want to genocide? [type the name]")?;
            match species_named(self.content, &answer) {
                None => self.say("Such creatures do not exist in this world."),
                Some(id) if self.is_wiped_out(id) => self.say("Such creatures no longer exist in this world."),
                Some(id) if self.is_own_people(id) => return Ok(id),
                Some(id) => {
                    let species = &self.content.species[id];
                    let virtue = i32::from(species.is(Trait::Demon)) - i32::from(species.is(Trait::Human));
                    self.adjust_record(virtue * self.hero.alignment.sign());
                    if self.may_wipe_out(id) {
                        return Ok(id);
                    }
                    if !self.has(HERO, Property::Deaf) {
                        self.say("A thunderous voice booms through the caverns:");
                        self.say("\"No, mortal!  That will not be done.\"");
                    }
                }
            }
        }
        self.refuse("That's enough tries!")
    }

    fn wipe_out_a_class(&mut self) -> Result<(), Cancelled> {
        let content = self.content;
        for _ in 0..TRIES {
            let answer = self.ask_victims("What class of monsters do you wish to genocide?")?;
            if answer == "*" && self.is_wizard() {
                self.clear_level_of_monsters();
                return Ok(());
            }
            let Some(class) = class_named(content, &answer) else {
                let what = if answer.len() == 1 { "symbol" } else { "response" };
                self.say(format!("That {what} does not represent any monster."));
                continue;
            };
            let members = content.species.iter().filter(|(_, species)| species.class == class).map(|(id, _)| id);
            let (doomed, spared): (Vec<_>, Vec<_>) = members.partition(|&id| self.may_wipe_out(id));
            if !doomed.is_empty() {
                spared.into_iter().for_each(|id| self.tell_why_spared(id));
                self.wipe_out(&doomed, "a scroll of genocide");
                return Ok(());
            }
            self.say(match spared.into_iter().any(|id| self.is_wiped_out(id)) {
                true => "All such monsters are already nonexistent.",
                false => "You aren't permitted to genocide such monsters.",
            });
        }
        self.refuse("That's enough tries!")
    }

    fn clear_level_of_monsters(&mut self) {
        let monsters: Vec<Actor> = self.monsters().collect();
        monsters.iter().for_each(|&monster| self.remove_creature(monster));
        self.say(format!("Eliminated {}.", counted(monsters.len() as u32, "monster")));
    }

    /// The people of other roles' quests go unmentioned.
    fn tell_why_spared(&mut self, id: SpeciesId) {
        let (species, role) = (&self.content.species[id], self.role());
        let is_of_a_quest = matches!(species.voice, Voice::Leader | Voice::Nemesis | Voice::Guardian);
        if self.is_wiped_out(id) {
            self.say(format!("All {} are already nonexistent.", plural(&species.name)));
        } else if !is_of_a_quest || [role.leader, role.nemesis, role.guardian].contains(&id) {
            let name = if species.is_unique() { species_with_article(species) } else { plural(&species.name) };
            self.say(format!("You aren't permitted to genocide {name}."));
        }
    }

    pub(crate) fn is_wiped_out(&self, id: SpeciesId) -> bool {
        self.hero.record.census[id].genocided
    }

    fn is_own_people(&self, id: SpeciesId) -> bool {
        id == self.role().species || Some(id) == self.role().female_species || id == self.race().species
    }

    fn may_wipe_out(&self, id: SpeciesId) -> bool {
        let is_allowed =
            self.content.species[id].generation.contains(Generation::Genocidable) || self.is_own_people(id);
        is_allowed && !self.is_wiped_out(id)
    }

    /// `cause` is what kills a hero who is one of them.
    fn wipe_out(&mut self, doomed: &[SpeciesId], cause: &str) {
        let mut doomed: Vec<_> = doomed.iter().map(|&id| self.content.rank_of(id)).collect();
        doomed.sort();
        doomed.dedup();
        for &id in &doomed {
            for &breed in &self.world.content.species[id].breeds {
                self.hero.record.census[breed].genocided = true;
            }
            self.say(format!("Wiped out all {}.", plural(&self.content.species[id].name)));
            let was_gone = std::mem::replace(&mut self.hero.record.census[id].genocided, true);
            self.hero.record.breaches[Conduct::Genocideless] += u32::from(!was_gone);
        }
        self.remove_the_wiped_out();
        if doomed.contains(&self[HERO].species) && self.is_polymorphed() {
            self.wear_out_body(&Blame::killed_by(cause));
        }
        if self.is_polymorphed() && doomed.iter().any(|&id| self.is_own_people(id)) {
            self.say("You feel dead inside.");
        } else if doomed.iter().any(|&id| self.is_own_people(id)) {
            self.say("You die.");
            let blame = Blame::killed_by(cause).with_fate(Fate::Genocided);
            let has_amulet = self.has(HERO, Property::LifeSaving);
            self.slay(HERO, &blame);
            if has_amulet {
                self.say("Unfortunately you are still genocided...");
                self.slay(HERO, &blame);
            }
        }
    }

    /// Those of a species that is no more drop what they carry, and are gone.
    pub(crate) fn remove_the_wiped_out(&mut self) {
        for monster in self.monsters().filter(|&monster| self.is_wiped_out(self[monster].species)).collect::<Vec<_>>() {
            let Creature { species, pos, .. } = self[monster];
            self.hero.record.census[species].died = self.hero.record.census[species].died.saturating_add(1);
            self.spill(Holder::Pack(monster), pos);
            self.remove_creature(monster);
        }
    }

    fn send_in(&mut self, id: SpeciesId) {
        let species = &self.content.species[id];
        let (spawn, wanted) = (Spawn::of(id).at(self.hero_pos()).empty_handed(), self.rng.roll(SENT_IN));
        let arrivals =
            (0..wanted).filter(|_| !species.is_unique() && !self.is_extinct(id) && self.spawn(spawn).is_some());
        let news = match arrivals.count() {
            0 => "Nothing happens.".to_owned(),
            1 => format!("Sent in {}.", an(&species.name)),
            _ => format!("Sent in some {}.", plural(&species.name)),
        };
        self.say(news);
    }
}

fn species_named(content: &Content, name: &str) -> Option<SpeciesId> {
    find_species(content, ["a ", "an ", "the "].iter().find_map(|article| name.strip_prefix(article)).unwrap_or(name))
}

/// By its symbol, by a word of its description, or by one of its members.
fn class_named(content: &Content, name: &str) -> Option<MonsterClass> {
    if let Ok(symbol) = name.parse() {
        return MonsterClass::from_symbol(symbol);
    }
    let is_named = |word: &str| word.eq_ignore_ascii_case(name) || plural(word).eq_ignore_ascii_case(name);
    let describes = |class: &MonsterClass| {
        let description = content.class_name(*class);
        is_named(description) || description.split(" or ").chain(description.split(' ')).any(is_named)
    };
    MonsterClass::iter().find(describes).or_else(|| Some(content.species[species_named(content, name)?].class))
}
