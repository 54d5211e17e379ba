//! Experience, levels and practice.

use crate::prelude::*;

const POINTS_PER_EXPERIENCE: u64 = 4;
const FARMED_AFTER: [u32; 6] = [20, 40, 80, 120, 180, 240];

/// The experience that it takes to rise above a level.
pub fn experience_to_leave(level: i32) -> u64 {
    match level {
        ..1 => 0,
        1..10 => 10 << level,
        10..20 => 10_000 << (level - 10),
        _ => 10_000_000 * (level as u64 - 19),
    }
}

impl Game<'_> {
    /// What killing this monster is worth: its level squared, and more for all that makes it dangerous.
    pub(super) fn experience_for(&self, monster: Actor) -> u64 {
        let (species, level) = (self.species(monster), i32::from(self[monster].level));
        // What it wears does not count.
        let armor = i32::from(species.armor_class);
        let for_armor = match armor {
            ..0 => 2 * (7 - armor),
            0..3 => 7 - armor,
            _ => 0,
        };
        let for_speed = match species.speed {
            ..=12 => 0,
            13..=18 => 3,
            _ => 5,
        };
        let for_attacks: i32 = species.attacks.iter().map(|attack| self.attack_worth(attack, species, level)).sum();
        let for_might = 7 * level * i32::from(species.is(Trait::Nasty)) + 50 * i32::from(level > 8);
        let worth = (1 + level * level + for_armor + for_speed + for_attacks + for_might) as u64;
        if self[monster].status.is_disjoint(Status::Revived | Status::Cloned) {
            return worth;
        }
        // Killing the same thing over again is worth half as much for each of these tallies that is passed.
        let kills = u32::from(self.hero.record.census[self[monster].nature()].died) + 1;
        FARMED_AFTER.iter().filter(|&&tally| kills > tally).fold(worth, |worth, _| worth.div_ceil(2))
    }

    fn attack_worth(&self, attack: &Attack, species: &Species, level: i32) -> i32 {
        use Harm::*;
        let for_means = match attack.means {
            Means::Passive | Means::Claw | Means::Bite | Means::Kick | Means::Butt => 0,
            Means::Weapon => 5,
            Means::Cast => 10,
            _ => 3,
        };
        let for_harm = match attack.harm {
            Physical => 0,
            MagicMissile | Fire | Cold | Sleep | Disintegration | Shock | PoisonStrength | Acid => 2 * level,
            DrainLife | Petrify | Slime => 50,
            Wrap if species.class == MonsterClass::Eel && !self.has(HERO, Property::MagicalBreathing) => level + 1000,
            _ => level,
        };
        for_means + for_harm + if attack.dice.max() > 23 { level } else { 0 }
    }

    /// Experience also scores; `points` only score.
    pub(crate) fn gain_experience(&mut self, experience: u64, points: u64) {
        self.hero.experience += experience;
        self.hero.record.points += POINTS_PER_EXPERIENCE * experience + points;
        let level = self.hero_level();
        if self[HERO].level < MAX_EXPERIENCE_LEVEL && self.hero.experience >= experience_to_leave(level) {
            self.hero.experience = self.hero.experience.min(experience_to_leave(level + 1) - 1);
            self.rise();
        }
    }

    /// A level that comes as a gift, with just enough experience for it.
    pub(crate) fn gain_level(&mut self) {
        self.say("You feel more experienced.");
        if self[HERO].level < MAX_EXPERIENCE_LEVEL {
            self.hero.experience = experience_to_leave(self.hero_level());
        }
        self.rise();
    }

    /// To a random point on the way to the next level.
    pub(crate) fn advance_within_level(&mut self) {
        let (floor, ceiling) = (experience_to_leave(self.hero_level() - 1), experience_to_leave(self.hero_level()));
        let thousandths = self.rng.below(1000) as u64;
        self.hero.experience = self.hero.experience.max(floor + (ceiling - floor) * thousandths / 1000);
    }

    fn rise(&mut self) {
        let (hit_points, energy) = (self.roll_hit_point_gain(), self.roll_energy_gain());
        let (hp, max_hp) = self.own_hit_points();
        (*hp, *max_hp) = (*hp + hit_points, *max_hp + hit_points);
        self.hero.max_energy += energy;
        self.hero.energy += energy;
        if self[HERO].level == MAX_EXPERIENCE_LEVEL {
            return;
        }
        self[HERO].level += 1;
        self.hero.level_gains.push((hit_points, energy));
        let level = self[HERO].level;
        self.say(format!(
            "Welcome {}to experience level {level}.",
            if level <= self.hero.peak_level { "back " } else { "" }
        ));
        self.hero.peak_level = self.hero.peak_level.max(level);
        self.recount_gains();
        self.grant_skill_slot();
    }

    /// Rolls every level's gains again, up to a new level. What came from elsewhere shrinks or grows a little.
    pub(super) fn regrow_to(&mut self, level: u8) {
        let (old_level, Creature { hp, max_hp, .. }) = (self[HERO].level, self[HERO]);
        let (energy, max_energy) = (self.hero.energy, self.hero.max_energy);
        let gained = self.hero.level_gains.drain(..).fold((0, 0), |sum, gain| (sum.0 + gain.0, sum.1 + gain.1));
        let mut new = [max_hp - gained.0, max_energy - gained.1].map(|rest| (rest * self.rng.between(8..=11) + 5) / 10);
        for reached in 1..level {
            self[HERO].level = reached;
            let gain = (self.roll_hit_point_gain(), self.roll_energy_gain());
            self.hero.level_gains.push(gain);
            new = [new[0] + gain.0, new[1] + gain.1];
        }
        let [new_hp, new_energy] = new.map(|most| most.max(level.into()));
        (self[HERO].level, self[HERO].max_hp, self[HERO].hp) = (level, new_hp, (hp * new_hp / max_hp).max(1));
        (self.hero.max_energy, self.hero.energy) = (new_energy, energy * new_energy / max_energy.max(1));
        self.hero.peak_level = level.max(self.hero.peak_level - old_level.saturating_sub(level));
        self.hero.experience = experience_to_leave(i32::from(level) - 1);
        self.advance_within_level();
        self.recount_gains();
        (old_level..level).for_each(|_| self.grant_skill_slot());
        (level..old_level).for_each(|_| self.revoke_skill_slot());
    }

    fn growth(&self, of: &Growth) -> Dice {
        if self[HERO].level < self.role().high_from_level { of.low } else { of.high }
    }

    fn roll_hit_point_gain(&mut self) -> i32 {
        let (by_role, by_race) = (self.growth(&self.role().hit_points), self.growth(&self.race().hit_points));
        let by_constitution = match self.attribute(Attribute::Constitution) {
            ..=3 => -2,
            4..=6 => -1,
            7..=14 => 0,
            15..=16 => 1,
            17 => 2,
            18 => 3,
            _ => 4,
        };
        (self.rng.roll(by_role) + self.rng.roll(by_race) + by_constitution).max(1)
    }

    /// The two dice and half of Wisdom make one die, counted from 0.
    fn roll_energy_gain(&mut self) -> i32 {
        let (by_role, by_race) = (self.growth(&self.role().energy), self.growth(&self.race().energy));
        let die = self.attribute(Attribute::Wisdom) / 2 + i32::from(by_role.sides + by_race.sides);
        let gain = self.rng.below(die) + i32::from(by_role.bonus + by_race.bonus);
        (gain * i32::from(self.role().energy.percent.unwrap_or(100)) / 100).max(1)
    }

    /// Drains a level. Losing the first is death if there is anyone to blame.
    pub(crate) fn lose_level(&mut self, blame: Option<&Blame>) {
        let level = self.hero_level();
        if level > 1 || blame.is_some() {
            self.say(format!("{} level {level}.", self.role().farewell));
        }
        if level == 1 {
            self.hero.experience = 0;
            return blame.into_iter().for_each(|blame| self.slay(HERO, blame));
        }
        self[HERO].level -= 1;
        self.hero.experience = self.hero.experience.min(experience_to_leave(level - 1) - 1);
        let (hit_points, energy) = self.hero.level_gains.pop().unwrap_or_default();
        let (hp, max_hp) = self.own_hit_points();
        *max_hp = (*max_hp - hit_points).max(1);
        *hp = (*hp - hit_points).clamp(1, *max_hp);
        self.hero.max_energy = (self.hero.max_energy - energy).max(0);
        self.hero.energy = (self.hero.energy - energy).clamp(0, self.hero.max_energy);
        self.recount_gains();
        self.revoke_skill_slot();
    }

    /// Brings the properties that come with experience into line with the level.
    fn recount_gains(&mut self) {
        let gains = self.role().gains.iter().chain(&self.race().gains);
        let due: Properties = gains.filter(|gain| gain.level <= self[HERO].level).map(|gain| gain.property).collect();
        let sources = self[HERO].properties;
        for property in (due ^ sources.from_experience) - sources.intrinsic {
            if let Some((gained, lost)) = feeling_of(property) {
                self.say(format!("You feel {}!", if due.contains(property) { gained } else { lost }));
            }
        }
        self.change_properties(HERO, |sources| sources.from_experience = due);
    }

    pub(crate) fn grant_skill_slot(&mut self) {
        let advanceable =
            |game: &Self| game.hero.skills.of.iter().filter(|&(skill, _)| game.can_advance(skill)).count();
        let before = advanceable(self);
        self.hero.skills.slots += 1;
        if advanceable(self) > before {
            self.say("You feel more confident in your skills.");
        }
    }

    fn revoke_skill_slot(&mut self) {
        if self.hero.skills.slots == 0
            && let Some(skill) = self.hero.skills.advanced.pop()
        {
            use SkillLevel::*;
            let level = &mut self.hero.skills.of[skill].level;
            *level = [Unskilled, Unskilled, Unskilled, Basic, Skilled, Expert, Master][*level as usize];
            self.hero.skills.slots += self.slots_to_advance(skill);
        }
        self.hero.skills.slots = (self.hero.skills.slots - 1).max(0);
    }

    pub(crate) fn practise(&mut self, skill: Skill, amount: u32) {
        if self.skill_level(skill) == SkillLevel::Restricted {
            return;
        }
        let could_advance = self.can_advance(skill);
        self.hero.skills.of[skill].practice += amount;
        if !could_advance && self.can_advance(skill) {
            let kind = match skill.group() {
                SkillGroup::Weapon => "weapon",
                SkillGroup::Spellcasting => "spell casting",
                SkillGroup::Fighting => "fighting",
            };
            self.say(format!("You feel more confident in your {kind} skills."));
        }
    }
}

/// How the hero feels on growing into a property, and on being drained out of it.
fn feeling_of(property: Property) -> Option<(&'static str, &'static str)> {
    Some(match property {
        Property::Fast => ("quick", "slow"),
        Property::Stealth => ("stealthy", "less stealthy"),
        Property::Searching => ("perceptive", "unaware"),
        Property::Warning => ("sensitive", "less sensitive"),
        Property::PoisonResistance => ("healthy", "less healthy"),
        Property::FireResistance => ("cool", "warmer"),
        Property::ColdResistance => ("warm", "cooler"),
        Property::ShockResistance => ("insulated", "conductive"),
        Property::SleepResistance => ("awake", "tired"),
        Property::TeleportControl => ("controlled", "uncontrolled"),
        _ => return None,
    })
}
