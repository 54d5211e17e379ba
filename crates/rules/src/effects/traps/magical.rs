//! Traps that work by magic.

use crate::create::Spawn;
use crate::effects::scrolls::Reading;
use crate::prelude::*;

const MAGIC_TRAP_BURSTS: Chance = Chance::one_in(30);
const MAGIC_TRAP_BURNS_MONSTER: Chance = Chance::one_in(21);

/// What gives away a statue that is alive.
#[derive(Clone, Copy)]
pub(crate) enum Waking {
    Noticed,
    /// By what would shatter it.
    Struck,
}

impl Game<'_> {
    /// The kind that works once leads into the level's vault.
    pub(super) fn whisk_away(&mut self, victim: Actor, trap: Trap) {
        if self.is_anchored(victim) || victim != HERO && self.is_here(LevelTrait::NoTeleport) {
            return;
        }
        if victim == HERO && self.is_held_by_pet() {
            return self.say("You shudder for a moment.");
        }
        self.report_vanishing(victim);
        let vault =
            self.level.rooms.iter().find(|room| trap.once && room.kind == RoomKind::Vault).map(|room| room.floor);
        if trap.once && victim == HERO {
            self.remove_trap(trap.pos);
        }
        match vault.and_then(|floor| floor.squares().find(|&pos| self.is_safe_landing(victim, pos))) {
            Some(pos) => self.relocate(victim, pos),
            None => self.teleport(victim),
        }
    }

    /// Nothing is whisked from the Planes, and a hero who resists magic from nowhere.
    fn is_anchored(&mut self, victim: Actor) -> bool {
        let stays = self.is_here(LevelTrait::Endgame) || victim == HERO && self.has(HERO, Property::MagicResistance);
        if stays && victim == HERO {
            self.say("You feel a wrenching sensation.");
        }
        stays
    }

    /// A monster that crosses it gives it away.
    pub(super) fn feel_vibration(&mut self, victim: Actor) {
        if victim == HERO {
            self.hero_feels_vibration();
        } else if !self.is_blind(HERO) {
            self.witness(victim, |victim| format!("You see a strange vibration beneath {victim}."));
        }
    }

    fn report_vanishing(&mut self, victim: Actor) {
        if victim != HERO {
            self.witness(victim, |victim| format!("{victim} suddenly disappears!"));
        }
    }

    pub(super) fn whisk_to_other_level(&mut self, victim: Actor, trap: Trap) {
        if victim == HERO {
            self.say_arrival_on("a level teleport trap");
        }
        if self.is_anchored(victim) {
            return;
        }
        if victim == HERO {
            self.say(
                self.seen_or("You are momentarily blinded by a flash of light.", "You are momentarily disoriented."),
            );
            self.remove_trap(trap.pos);
        }
        self.report_vanishing(victim);
        self.level_teleport(victim);
    }

    pub(crate) fn animate_statue(&mut self, pos: Pos, waking: Waking) {
        self.remove_trap(pos);
        let Some(statue) = self.find_held(Holder::Floor(pos), ItemKind::STATUE) else { return };
        let Some(model) = self[statue].species else { return };
        let spawn = Spawn::of(self.form_raised_from(statue, model)).at(pos).alone().empty_handed();
        let Some(monster) = self.spawn(spawn.attitude(Attitude::Hostile)) else { return };
        self.impersonate(monster, model);
        let deed = match self.species(monster).is_lifeless() {
            _ if !self.can_spot(monster) => "disappears",
            true => "moves",
            false => "comes to life",
        };
        let name = if self.sees(pos) { self.the_item(statue).text } else { "a statue".to_owned() };
        self.say(match waking {
            _ if pos == self.hero_pos() => format!("The statue {deed}!"),
            _ if self.has(HERO, Property::Hallucinating) => {
                format!("The {} suddenly seems more animated.", self.bare_name(monster))
            }
            Waking::Struck => format!("Instead of shattering, {name} suddenly {deed}!"),
            Waking::Noticed if self.can_spot(monster) => format!("You find {} posing as a statue.", self.a(monster)),
            Waking::Noticed => "You find something posing as a statue.".to_owned(),
        });
        if self.hero_acts && self[statue].is(ItemState::Historic) && self.hero.role == RoleId::ARCHEOLOGIST {
            self.say("You feel guilty that the historic statue is now gone.");
            self.adjust_record(-1);
        }
        self[monster].name = self[statue].name;
        for item in self.contents(statue).collect::<Vec<_>>() {
            self.give(monster, item);
        }
        self.destroy(statue);
        self.wear_best_armor(monster);
        self.rouse(monster);
        self.mark_if_unseen(monster);
    }

    pub(super) fn stir_magic(&mut self, victim: Actor, pos: Pos) {
        if victim != HERO {
            if self.rng.happens(MAGIC_TRAP_BURNS_MONSTER) {
                self.flame(victim);
            }
            return;
        }
        if self.rng.happens(MAGIC_TRAP_BURSTS) {
            self.remove_trap(pos);
            self.say("You are caught in a magical explosion!");
            let damage = self.rng.die(10);
            self.hurt(HERO, damage, &Blame::killed_by("a magical explosion"));
            self.say("Your body absorbs some of the magical energy!");
            self.hero.max_energy += 2;
            self.hero.energy = self.hero.max_energy;
            return;
        }
        match self.rng.die(20) {
            ..=9 => self.summon_with_a_roar(pos),
            10 | 11 => {}
            12 => self.flame(HERO),
            13 => self.say("A shiver runs up and down your spine!"),
            14 => _ = self.hear(self.sober_or("distant howling.", "the moon howling at you.")),
            15 => self.yearn_for_home(),
            16 => self.say("Your pack shakes violently!"),
            17 => self.say(self.sober_or("You smell charred flesh.", "You smell hamburgers.")),
            18 => self.say("You feel tired."),
            19 => {
                self.adjust_attribute(Attribute::Charisma, 1);
                pos.neighbours()
                    .for_each(|near| self.monster_at(near).into_iter().for_each(|monster| _ = self.tame(monster)));
            }
            _ => _ = self.work_script(Script::RemoveCurse, Reading::unwritten(Sanctity::Uncursed)),
        }
    }

    fn yearn_for_home(&mut self) {
        let is_near =
            self.is_here(LevelTrait::Quest) || self.dungeon.extent(BranchId::QUEST).entrance == Some(self.level.id);
        let oddly = if self[HERO].gender == Gender::Female { "oddly " } else { "" };
        self.say(match self.is_on(LandmarkId::HOME) {
            true => format!("You feel {oddly}like the prodigal son."),
            false => format!("You suddenly yearn for your {} homeland.", if is_near { "nearby" } else { "distant" }),
        });
    }

    fn summon_with_a_roar(&mut self, pos: Pos) {
        if !self.is_blind(HERO) && self.has(HERO, Property::BlindingResistance) {
            self.say("You see a flash of light!");
        } else if !self.is_blind(HERO) {
            self.say("You are momentarily blinded by a flash of light!");
            let turns = self.rng.between(10..=14);
            self.add_timeout(HERO, Property::Blinded, turns);
        }
        let is_heard = self.hear("a deafening roar!");
        if !is_heard {
            self.say("You feel rankled.");
        }
        let turns = self.rng.between(if is_heard { 30..=49 } else { 15..=19 });
        self.add_timeout(HERO, Property::Deaf, turns);
        for _ in 0..self.rng.die(4) {
            self.spawn(Spawn::random().at(pos));
        }
        self.wake_near(pos, 49);
    }

    /// It takes energy, and burns those whose magic resistance it fights with.
    pub(super) fn drain_magic(&mut self, victim: Actor) {
        let species = self.species(victim);
        if self.has(victim, Property::MagicResistance) {
            self.implode(victim);
        } else if victim == HERO {
            let level = self.hero_level();
            let energy = self.rng.die(level) + 1;
            self.drain_energy(energy);
        } else if !self[victim].is(Status::Cancelled)
            && species.attack_by(Means::Cast).or(species.attack_by(Means::Breath)).is_some()
        {
            self[victim].mind.recharging = self[victim].mind.recharging.saturating_add(self.rng.dice(2, 2) as u8);
            self.witness(victim, |victim| format!("{victim} seems lethargic."));
        }
    }

    /// A die for the resistance, another for halved damage, and one for each artifact that gives the resistance, but the Quest's.
    fn implode(&mut self, victim: Actor) {
        let halves = self.has(victim, Property::HalfPhysicalDamage) || self.has(victim, Property::HalfSpellDamage);
        let wards = self.pack(victim).filter(|&item| {
            self.artifact_gifts(item).contains(Property::MagicResistance) && !self.is_own_quest_artifact(item)
        });
        let dice = 1 + i32::from(halves) + wards.count().min(2) as i32;
        let damage = self.rng.dice(dice, 4);
        let damage = if self.has(victim, Property::Phasing) { (damage + 3) / 4 } else { damage };
        self.notice_trap_under(victim);
        if victim == HERO {
            self.say(match self[HERO].hp {
                hp if damage >= hp => "You feel unbearably torpid!",
                hp if damage >= hp / 4 => "You feel very lethargic.",
                _ => "You feel sluggish.",
            });
        }
        self.hurt(victim, damage, &Blame::killed_by("an anti-magic implosion"));
    }

    /// What energy cannot cover comes off its maximum.
    pub(crate) fn drain_energy(&mut self, amount: i32) {
        if self.hero.max_energy == 0 {
            return self.say("You feel momentarily lethargic.");
        }
        let is_more_than_there_is = amount > self.hero.max_energy.min(self.hero_level());
        let amount = if is_more_than_there_is { self.rng.die(amount) } else { amount };
        self.say(format!(
            "You feel your magical energy drain away{}",
            if amount > self.hero.energy { '!' } else { '.' }
        ));
        let shortfall = (amount - self.hero.energy).max(0);
        let shortfall = if shortfall > 0 { self.rng.die(shortfall) } else { 0 };
        self.hero.max_energy = (self.hero.max_energy - shortfall).max(0);
        self.hero.energy = (self.hero.energy - amount).max(0);
    }

    pub(super) fn warp_shape(&mut self, victim: Actor, pos: Pos) {
        if victim == HERO {
            self.say_arrival_on("a polymorph trap");
        }
        if self.has(victim, Property::MagicResistance) || self.has(victim, Property::Unchanging) {
            return if victim == HERO {
                self.say("You feel momentarily different.")
            };
        }
        if self.resists_magic(victim, 12) {
            return;
        }
        if victim == HERO {
            self.remove_trap(pos);
            self.steed().into_iter().for_each(|steed| self.warp_shape(steed, pos));
            self.say("You feel a change coming over you.");
        } else if self.steed() != Some(victim) {
            self.notice_trap_under(victim);
        }
        self.polymorph(victim);
    }
}
