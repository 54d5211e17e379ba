//! Dying: life saving, and what a kill does for or against the hero.

use crate::create::Spawn;
use crate::prelude::*;

/// How often the undead leave nothing in a graveyard.
const GRAVEYARD_CLAIMS: Chance = Chance::new(2, 3);
/// Of a dead Kop's coming back by the stairs, and again of its coming back anywhere.
const KOP_RETURNS_ONE_IN: i32 = 5;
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

    /// No amulet saves a monster that is not alive.
    pub(super) fn life_saver_of(&self, wearer: Actor) -> Option<ItemId> {
        let is_savable = wearer == HERO || !self.species(wearer).is_lifeless() || self.is_vampire_in_guise(wearer);
        self.worn(wearer).find(|&item| is_savable && self.def(item).confers == Some(Property::LifeSaving))
    }

    /// Uses up a worn amulet of life saving, if there is one.
    fn spend_life_saving(&mut self, victim: Actor) -> bool {
        let Some(amulet) = self.life_saver_of(victim) else { return false };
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
        if blame.fate == Fate::Petrified && self.shifts_out_of_stone(victim) {
            return;
        }
        let seen = self.announce_death(victim, blame);
        let is_saved = self.spend_life_saving(victim);
        if is_saved && self.hero.record.census[self[victim].species].genocided {
            self.report(victim, |victim| format!("Unfortunately, {victim} is still genocided..."));
        } else if is_saved {
            if blame.is_hero() && !self.sees(self[victim].pos) {
                self.say("Maybe not...");
            }
            self[victim].max_hp = self[victim].max_hp.max(10);
            self[victim].hp = self[victim].max_hp;
            self[victim].mind.frozen = 0;
            return self.outlive_death(victim, blame.is_hero());
        }
        if blame.fate != Fate::Petrified && (self.rises_from_guise(victim) || self.drop_pretence(victim)) {
            return;
        }
        let was_around_hero = self.engulfer() == Some(victim);
        if was_around_hero {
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
        self.count_death(victim);
        self.forget_unseen(pos);
        self.wind_up_shop(victim);
        self.note_death_for_quest(victim);
        if species.is(Trait::Relentless) {
            self.note_wizards_death();
        }
        let is_laid_to_rest =
            self.is_here(LevelTrait::Graveyard) && species.is(Trait::Undead) && self.rng.happens(GRAVEYARD_CLAIMS);
        let is_walled_in = self.terrain(pos).is_solid() || self.terrain(pos).is_shut_door();
        let leaves_nothing = is_laid_to_rest || is_walled_in || was_around_hero || self.is_here(LevelTrait::Rogue);
        if blame.fate == Fate::Petrified {
            self.leave_statue(victim);
        } else {
            self.spill(Holder::Pack(victim), pos);
            self.remove_creature(victim);
            if blame.is_hero() && blame.leaves_remains && !leaves_nothing && pos != self.hero_pos() {
                self.leave_death_drop(victim);
            }
            if blame.leaves_remains && (!leaves_nothing || species.attack_by(Means::DeathBlast).is_some()) {
                self.leave_remains(victim, blame);
            }
        }
        if self.trap_at(pos).is_some_and(|trap| trap.kind.is_pit()) && self.occupant(pos).is_none() {
            self.settle_boulder(pos);
        }
        if species.class == MonsterClass::Kop && !self.is_over() {
            self.replace_kop(self[victim].species);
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

    pub(super) fn count_death(&mut self, victim: Actor) {
        let kind = self[victim].species;
        let died = &mut self.hero.record.census[kind].died;
        *died = died.saturating_add(1);
    }

    fn replace_kop(&mut self, rank: SpeciesId) {
        let spawn = match (self.rng.below(KOP_RETURNS_ONE_IN), self.level.stairs_down) {
            (0, Some(stairs)) => Spawn::of(rank).at(stairs),
            (0 | 1, _) => Spawn::of(rank),
            _ => return,
        };
        if let Some(kop) = self.spawn(spawn) {
            self[kop].status |= Status::CalledOut;
        }
    }

    /// Returns whether the hero learnt of it.
    fn announce_death(&mut self, victim: Actor, blame: &Blame) -> bool {
        let lifeless = self.species(victim).is_lifeless();
        if blame.is_told {
            return true;
        }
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
}
