//! Dying: life saving, remains, and what a kill does for or against the hero.

use crate::prelude::*;

/// How often the undead leave nothing in a graveyard.
const GRAVEYARD_CLAIMS: Chance = Chance::new(2, 3);
const DEATH_DROP: Chance = Chance::one_in(6);
/// A small monster's death drop weighs no more than this.
const POCKET_WEIGHT: i32 = 30;
/// How long dead the undead are when they fall.
const UNDEAD_CORPSE_AGE: Turn = 100;
/// A hero who is brought back with less than the first is given the second.
const HUNGRY_AT_REVIVAL: i32 = 500;
const NUTRITION_AFTER_REVIVAL: i32 = 900;

impl Game<'_> {
    pub(super) fn hero_dies(&mut self, blame: &Blame) {
        self[HERO].hp = 0;
        self.hero.record.deaths += 1;
        self.hero.record.slayer = blame.culprit.filter(|&foe| self.is_alive(foe)).map(|foe| self[foe].species);
        if matches!(blame.fate, Fate::Died | Fate::Poisoned) && !blame.is_told {
            self.say("You die...");
        }
        if self.spend_life_saving(HERO) {
            self.adjust_attribute_quietly(Attribute::Constitution, -1);
        } else if self.settings.mode != Mode::Normal && !self.confirm_warily(Paranoia::Die, "Die?") {
            self.say("OK, so you don't die.");
        } else {
            let epitaph = blame.epitaph(self);
            return self.end(blame.fate, epitaph);
        }
        self.revive_hero(blame.fate);
    }

    fn revive_hero(&mut self, fate: Fate) {
        let least = (2 * self.hero_level()).max(10);
        self[HERO].max_hp = self[HERO].max_hp.max(least);
        self[HERO].hp = self[HERO].max_hp;
        if self.hero.nutrition < HUNGRY_AT_REVIVAL || fate == Fate::Choked {
            self.change_nutrition(NUTRITION_AFTER_REVIVAL - self.hero.nutrition);
        }
        self.expel_hero();
        self.hero.held_by = None;
        self.hero.helpless = None;
        self.make_helpless(1, Helplessness::Reviving);
    }

    /// Uses up a worn amulet of life saving, if there is one.
    fn spend_life_saving(&mut self, victim: Actor) -> bool {
        let Some(amulet) = self.worn(victim).find(|&item| self.def(item).confers == Some(Property::LifeSaving)) else {
            return false;
        };
        if victim == HERO || self.sees(self[victim].pos) {
            let saved = self.the(victim);
            self.say("But wait...");
            self.say(format!("{} medallion {}!", saved.possessive(), self.seen_or("begins to glow", "feels warm")));
            self.say(format!("{} much better!", saved.does(if victim == HERO { "feel" } else { "look" })));
            self.say("The medallion crumbles to dust!");
            self.discover(self[amulet].kind);
        }
        self.use_up(amulet);
        true
    }

    pub(super) fn monster_dies(&mut self, victim: Actor, blame: &Blame) {
        let species = self.species(victim);
        let seen = self.announce_death(victim, blame);
        if self.spend_life_saving(victim) {
            self[victim].max_hp = self[victim].max_hp.max(10);
            self[victim].hp = self[victim].max_hp;
            self[victim].mind.frozen = 0;
            return self.outlive_death(victim, blame.is_hero());
        }
        if blame.fate != Fate::Petrified && (self.rises_from_guise(victim) || self.drop_pretence(victim)) {
            return;
        }
        if self.engulfer() == Some(victim) {
            self.collapse_around_hero(victim);
        }
        let (pos, worth) = (self[victim].pos, self.experience_for(victim));
        if self.steed() == Some(victim) {
            self.say(format!("You fall off of {}!", self.the(victim)));
        }
        // In death a shapeshifter is what it was born.
        let as_human = species.other_form.filter(|_| species.class != MonsterClass::Human);
        if let Some(own) = self[victim].true_species.or(as_human) {
            self[victim].species = own;
        }
        let kind = self[victim].species;
        self.hero.record.census[kind].died = self.hero.record.census[kind].died.saturating_add(1);
        self.forget_unseen(pos);
        self.wind_up_shop(victim);
        self.note_death_for_quest(victim);
        if species.is(Trait::Relentless) {
            self.note_wizards_death();
        }
        let is_laid_to_rest =
            self.is_here(LevelTrait::Graveyard) && species.is(Trait::Undead) && self.rng.happens(GRAVEYARD_CLAIMS);
        let leaves_nothing = is_laid_to_rest || self.is_here(LevelTrait::Rogue);
        if blame.fate == Fate::Petrified {
            self.leave_statue(victim);
        } else {
            self.spill(Holder::Pack(victim), pos);
            self.remove_creature(victim);
            if blame.is_hero() && !leaves_nothing && !species.generation.contains(Generation::NoCorpse) {
                self.leave_death_drop(victim);
            }
            if blame.leaves_remains && (!leaves_nothing || species.attack_by(Means::DeathBlast).is_some()) {
                self.leave_remains(victim, blame);
            }
        }
        if blame.is_hero() {
            self.hero.record.breaches[Conduct::Pacifist] += 1;
            self.judge_kill(victim);
            self.gain_experience(worth, 0);
        } else if self[victim].is_tame() && !seen {
            self.say(match blame.fate {
                Fate::Starved => self.sober_or("You feel sad for a moment.", "You feel bummed for a moment."),
                _ => "You have a sad feeling for a moment, then it passes.",
            });
        }
    }

    /// Returns whether the hero learnt of it.
    fn announce_death(&mut self, victim: Actor, blame: &Blame) -> bool {
        let lifeless = self.species(victim).is_lifeless();
        if blame.fate == Fate::Petrified {
            return self.report(victim, |victim| format!("{victim} turns to stone."));
        }
        if blame.is_hero() {
            let name = match self.the(victim).text {
                name if self[victim].is_tame() && name != "it" => {
                    let article = if self.goes_by_name(victim) { "" } else { "the " };
                    format!("{article}poor {}", self.bare_name(victim))
                }
                name => name,
            };
            self.say(format!("You {} {name}!", if lifeless { "destroy" } else { "kill" }));
            return true;
        }
        let seen = self.sees(self[victim].pos);
        if seen {
            let how = if blame.fate == Fate::Starved {
                "starves."
            } else if blame.fate == Fate::Drowned {
                "drowns."
            } else if blame.fate == Fate::Burned {
                "burns to a crisp."
            } else if lifeless {
                "is destroyed!"
            } else {
                "is killed!"
            };
            self.say(format!("{} {how}", self.the(victim)));
        }
        seen
    }

    fn leave_statue(&mut self, victim: Actor) {
        let statue = self.plain_item(ItemKind::STATUE);
        self[statue].species = Some(self[victim].species);
        self[statue].name = self[victim].name;
        self[statue].spirit = Some(self.spirit_of(victim, false));
        for item in self.pack(victim).collect::<Vec<_>>() {
            self.put_in(statue, item);
        }
        self.remove_creature(victim);
        self.place(statue, self[victim].pos);
    }

    fn leave_death_drop(&mut self, victim: Actor) {
        let species = self.species(victim);
        if !self.rng.happens(DEATH_DROP) || species.class == MonsterClass::Kop || self[victim].is(Status::Cloned) {
            return;
        }
        let item = self.random_item(None);
        let is_big = self.weight(item) > POCKET_WEIGHT || self.def(item).is(ItemTrait::Bulky);
        if species.size < Size::Medium && is_big && self[item].kind != ItemKind::FIGURINE {
            self.destroy(item);
        } else {
            self.place(item, self[victim].pos);
        }
    }

    fn leave_remains(&mut self, victim: Actor, blame: &Blame) {
        let (creature, species) = (self[victim], self.species(victim));
        if let Some(blast) = species.attack_by(Means::DeathBlast) {
            let damage = self.rng.roll(blast.dice);
            let cause = format!("{} explosion", Noun::singular(species_with_article(species)).possessive());
            let (name, blame) =
                (format!("{}'s explosion", species.name), Blame::killed_by(cause).because_of(blame.culprit));
            return self.explode(creature.pos, &Blast::of_force(&name, damage, blame));
        }
        if species.class == MonsterClass::Lich && self.sees(creature.pos) {
            self.say(format!("{} body crumbles into dust.", self.the(victim).possessive()));
        }
        if !self.rng.happens(odds_of_remains(species)) {
            return;
        }
        for remains in &species.remains {
            let count = if self.rng.happens(remains.chance.unwrap_or(Chance::ALWAYS)) {
                self.rng.roll(remains.count)
            } else {
                0
            };
            self.scatter_remains(remains.item, count.max(0) as u32, &creature);
        }
        let body =
            species.corpse_of.or(Some(creature.species).filter(|_| !species.generation.contains(Generation::NoCorpse)));
        if let Some(body) = body {
            let corpse = self.new_corpse(body);
            self[corpse].name = creature.name;
            let is_remembered = creature.is_tame()
                || creature.keeper.is_some()
                || species.is_unique()
                || species.class == MonsterClass::Troll;
            self[corpse].spirit = is_remembered.then(|| self.spirit_of(victim, blame.is_hero()));
            if species.corpse_of.is_some() && species.is(Trait::Undead) {
                self[corpse].made = self.turn.saturating_sub(UNDEAD_CORPSE_AGE);
                if self.settings.assistance.safeguards && self.sees(creature.pos) {
                    let long_ago = self[corpse].made;
                    self.note_corpse(corpse, long_ago);
                }
            }
            self.place(corpse, creature.pos);
        }
    }

    fn scatter_remains(&mut self, kind: ItemKind, count: u32, owner: &Creature) {
        let stacks = self.content.items[kind].is(ItemTrait::Stacks);
        for _ in 0..if stacks { count.min(1) } else { count } {
            let item = self.plain_item(kind);
            self[item].quantity = if stacks { count } else { 1 };
            if kind == ItemKind::STATUE {
                self[item].species = Some(owner.species);
            }
            self.place(item, owner.pos);
        }
    }
}

/// Big things and lizards always leave something; the rare and the tiny seldom do.
pub(super) fn odds_of_remains(species: &Species) -> Chance {
    let is_lasting =
        species.class == MonsterClass::Golem || species.class == MonsterClass::Lizard && species.is(Trait::NeverRots);
    if species.is_large() || is_lasting || matches!(species.voice, Voice::Sell | Voice::Rider) {
        return Chance::ALWAYS;
    }
    Chance::one_in(2 + u16::from(species.frequency < 2) + u16::from(species.size == Size::Tiny))
}
