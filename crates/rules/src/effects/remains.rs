//! What the dead leave: corpses, statues, scales and horns, and now and then a find.

use crate::prelude::*;

const DEATH_DROP: Chance = Chance::one_in(6);
/// A small monster's death drop weighs no more than this.
const POCKET_WEIGHT: i32 = 30;
/// How long dead the undead are when they fall.
const UNDEAD_CORPSE_AGE: Turn = 100;
/// Of a dragon that has been dead before.
const REGROWN_SCALES_LAST: Chance = Chance::one_in(20);
/// Of a unicorn that has been dead before.
const REGROWN_HORN_LASTS: Chance = Chance::one_in(2);

impl Game<'_> {
    /// The tiny mostly make no more than a rock. What the game cannot be won without is never sealed in.
    pub(super) fn leave_statue(&mut self, victim: Actor) {
        let (species, pos) = (self.species(victim), self[victim].pos);
        let is_pebble = species.size == Size::Tiny && !self.rng.one_in(2 + i32::from(species.frequency > 2));
        let falls_out =
            |&item: &ItemId| is_pebble || self[item].kind == ItemKind::BOULDER || self.def(item).is(ItemTrait::Unique);
        for item in self.pack(victim).filter(falls_out).collect::<Vec<_>>() {
            self.place(item, pos);
        }
        if is_pebble {
            self.remove_creature(victim);
            let rock = self.new_item(ItemKind::ROCK);
            self.place(rock, pos);
            return;
        }
        self.smother_lights(victim);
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

    pub(super) fn leave_death_drop(&mut self, victim: Actor) {
        let species = self.species(victim);
        if species.generation.contains(Generation::NoCorpse)
            || !self.rng.happens(DEATH_DROP)
            || species.class == MonsterClass::Kop
            || self[victim].is(Status::Cloned)
        {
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

    pub(super) fn leave_remains(&mut self, victim: Actor, blame: &Blame) {
        let (creature, species) = (self[victim], self.species(victim));
        if let Some(blast) = species.attack_by(Means::DeathBlast) {
            let damage = self.rng.roll(blast.dice);
            let cause = format!("{} explosion", Noun::singular(species_with_article(species)).possessive());
            let (name, blame) =
                (format!("{}'s explosion", species.name), Blame::killed_by(cause).because_of(blame.culprit));
            return self.explode(creature.pos, &Blast::of_force(&name, damage, blame));
        }
        if (species.class == MonsterClass::Lich || creature.species == SpeciesId::VLAD_THE_IMPALER)
            && self.sees(creature.pos)
        {
            self.say(format!("{} body crumbles into dust.", self.the(victim).possessive()));
        }
        let odds = self.odds_of_remains(victim);
        if !self.rng.happens(odds) {
            return;
        }
        for remains in &species.remains {
            let is_horn = remains.item == ItemKind::UNICORN_HORN;
            let is_regrown = creature.is(Status::Revived) && (is_horn || species.class == MonsterClass::Dragon);
            let odds = match is_regrown {
                true if is_horn => REGROWN_HORN_LASTS,
                true => REGROWN_SCALES_LAST,
                false => remains.chance.unwrap_or(Chance::ALWAYS),
            };
            let count = if self.rng.happens(odds) { self.rng.roll(remains.count) } else { 0 };
            if is_horn && is_regrown && count == 0 {
                self.report(victim, |unicorn| {
                    format!("{} recently regrown horn crumbles to dust.", unicorn.possessive())
                });
            }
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
            if kind == ItemKind::UNICORN_HORN && owner.is(Status::Revived) {
                self[item].state |= ItemState::Regrown;
            }
            self.place(item, owner.pos);
        }
    }

    /// Golems and people of note always leave something, as do big things and lizards that are no clones; the rare and
    /// the tiny seldom do.
    pub(super) fn odds_of_remains(&self, victim: Actor) -> Chance {
        let species = self.species(victim);
        let is_sturdy = species.is_large() || species.class == MonsterClass::Lizard && species.is(Trait::NeverRots);
        let is_of_note = species.is(Trait::Adventurer) || matches!(species.voice, Voice::Sell | Voice::Rider);
        if is_sturdy && !self[victim].is(Status::Cloned) || is_of_note || species.class == MonsterClass::Golem {
            return Chance::ALWAYS;
        }
        Chance::one_in(2 + u16::from(species.frequency < 2) + u16::from(species.size == Size::Tiny))
    }
}
