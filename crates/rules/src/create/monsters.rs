//! New monsters, alone or in groups.

use crate::prelude::*;

const SMALL_GROUP: i32 = 3;
const LARGE_GROUP: i32 = 10;
const ANGEL_HAS_A_GOD: Chance = Chance::one_in(3);
const DEVOTEE_STRAYS: Chance = Chance::one_in(3);
const SPECIES_TRIES: usize = 50;

/// What is asked of a new monster; the rest is rolled.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spawn {
    species: Option<SpeciesId>,
    pos: Option<Pos>,
    attitude: Option<Attitude>,
    god: Option<Alignment>,
    alone: bool,
    empty_handed: bool,
    asleep: bool,
}

impl Spawn {
    /// Only a monster of random species brings its group.
    pub(crate) fn random() -> Self {
        Self::default()
    }

    pub(crate) fn of(species: SpeciesId) -> Self {
        Self { species: Some(species), ..Self::default() }
    }

    /// There, or on the nearest vacant square.
    pub(crate) fn at(self, pos: Pos) -> Self {
        Self { pos: Some(pos), ..self }
    }

    /// A priest or a minion "of" that god, who is Moloch if unaligned. It is peaceful only if its god is the hero's,
    /// unless it is given an attitude; a hostile one of the hero's own god is a renegade.
    pub(crate) fn serving(self, god: Alignment) -> Self {
        Self { god: Some(god), ..self }
    }

    pub(crate) fn alone(self) -> Self {
        Self { alone: true, ..self }
    }

    pub(crate) fn empty_handed(self) -> Self {
        Self { empty_handed: true, ..self }
    }

    pub(crate) fn attitude(self, attitude: Attitude) -> Self {
        Self { attitude: Some(attitude), ..self }
    }

    pub(crate) fn asleep(self) -> Self {
        Self { asleep: true, ..self }
    }
}

impl Game<'_> {
    /// `None` if there is no room for it, or no such species any more.
    pub(crate) fn spawn(&mut self, spawn: Spawn) -> Option<Actor> {
        let pos = self.birthplace(spawn)?;
        let species = spawn.species.or_else(|| self.random_species_for(pos))?;
        let rank = self.content.rank_of(species);
        let tally = &mut self.hero.record.census[rank];
        if tally.genocided {
            return None;
        }
        tally.born = tally.born.saturating_add(1);
        let species = self.draw_breed(species);
        let creature = self.roll_creature(species, pos, spawn);
        let monster = self.add_creature(creature);
        self.cast_for_quest(monster);
        self.take_cover(monster);
        if spawn.species.is_none() && !spawn.alone {
            self.bring_group(monster, spawn);
        }
        if self.species(monster).is(Trait::GrowsATail) {
            self.sprout_tail(monster);
        }
        // One that starts in another shape has nothing to its name.
        if !self.begin_shifting(monster) && !spawn.empty_handed && !self.is_here(LevelTrait::Rogue) {
            self.outfit(monster);
            self.entrust_bell(monster);
            self.share_plunder(monster);
        }
        Some(monster)
    }

    /// The attitude of a newly tamed monster.
    pub(crate) fn newly_tame(&self, species: SpeciesId) -> Attitude {
        let tameness = if self.content.species[species].is(Trait::Domestic) { 10 } else { 5 };
        let fetching = self.attribute(Attribute::Charisma) as u8;
        let hungry_at = self.turn + 1000;
        Attitude::Tame(Pet {
            tameness,
            hungry_at,
            fetching,
            wasted: 0,
            grievances: 0,
            called_until: 0,
            delivered_at: None,
        })
    }

    fn birthplace(&mut self, spawn: Spawn) -> Option<Pos> {
        let Some(pos) = spawn.pos else { return self.vacant_anywhere(spawn.species) };
        let species = spawn.species.unwrap_or(SpeciesId::HUMAN);
        let is_fit = self.occupant(pos).is_none() && self.is_habitable(species, pos);
        if is_fit { Some(pos) } else { self.vacant_near(pos, species) }
    }

    fn random_species_for(&mut self, pos: Pos) -> Option<SpeciesId> {
        for tries in 0..SPECIES_TRIES {
            let species = self.random_species()?;
            // Its boulders could spoil a puzzle, so it has to be drawn twice.
            let is_spoiler =
                tries == 0 && self.is_here(LevelTrait::Puzzle) && self.content.species[species].is(Trait::ThrowsRocks);
            if !is_spoiler && self.is_vacant_for(Some(species), pos) {
                return Some(species);
            }
        }
        None
    }

    fn roll_creature(&mut self, id: SpeciesId, pos: Pos, spawn: Spawn) -> Creature {
        let species = &self.content.species[id];
        let mut creature = Creature::new(id, pos);
        creature.level = self.level_for(id);
        if matches!(species.voice, Voice::Leader | Voice::Nemesis) {
            creature.mind.known_traps = EnumSet::all();
        } else if self.is_here(LevelTrait::Puzzle) && !species.is(Trait::Mindless) {
            creature.mind.known_traps = TrapKind::Pit | TrapKind::Hole;
        }
        creature.max_hp = self.roll_hit_points(id, creature.level);
        creature.hp = creature.max_hp;
        if species.is(Trait::Female) || !species.is(Trait::Male) && self.rng.one_in(2) {
            creature.gender = Gender::Female;
        }
        creature.attitude = spawn
            .attitude
            .unwrap_or_else(|| if self.rolls_peaceful(id) { Attitude::Peaceful } else { Attitude::Hostile });
        self.take_vow(&mut creature, spawn);
        let born = &species.born;
        let dozes = self.comes_up(born.asleep) || self.is_making_level() && self.comes_up(born.found_asleep);
        // The Amulet wakes all but those that are always born asleep.
        let is_asleep = spawn.asleep || dozes && (born.asleep == Some(Chance::ALWAYS) || !self.bears_the_amulet());
        let statuses = [
            (Status::Asleep, is_asleep),
            (Status::BornPeaceful, !creature.is_hostile()),
            (Status::Waiting, species.is(Trait::WaitsToSeeHero)),
            (Status::Meditating, species.is(Trait::WaitsUntilAdjacent)),
        ];
        creature.status = statuses.into_iter().filter(|&(_, holds)| holds).map(|(status, _)| status).collect();
        if born.invisible {
            creature.properties.intrinsic |= Property::Invisible;
        }
        // The one member of its class that is no bat is the raven.
        if species.class == MonsterClass::Bat && id != SpeciesId::RAVEN && self.is_here(LevelTrait::Hellish) {
            creature.properties.intrinsic |= Property::Fast;
        }
        if !born.names.is_empty() {
            let name = &born.names[self.rng.below(born.names.len() as i32) as usize];
            creature.name = self.intern(name);
        }
        if spawn.pos == Some(self.hero_pos()) {
            creature.mind.quarry = self.hero_pos();
        }
        creature
    }

    /// Every priest serves some god, and so do some Angels.
    fn take_vow(&mut self, creature: &mut Creature, spawn: Spawn) {
        let is_called = self.content.species[creature.species].voice == Voice::Priest
            || creature.species == SpeciesId::ANGEL && self.rng.happens(ANGEL_HAS_A_GOD);
        let (god, strays) = match spawn.god {
            Some(god) => (god, false),
            None if is_called => (self.random_alignment(), self.rng.happens(DEVOTEE_STRAYS)),
            None => return,
        };
        let is_coaligned = god == self.hero.alignment;
        let usual = if is_coaligned == strays { Attitude::Hostile } else { Attitude::Peaceful };
        creature.attitude = spawn.attitude.unwrap_or(usual);
        let is_renegade = if is_coaligned { creature.is_hostile() } else { strays && !creature.is_hostile() };
        creature.vow = Some(Vow { god, is_renegade });
        creature.mind.known_traps = EnumSet::all();
    }

    fn take_cover(&mut self, monster: Actor) {
        let (species, pos) = (self.species(monster), self[monster].pos);
        if species.class == MonsterClass::Mimic {
            return self.disguise(monster);
        }
        if species.born.under_item && self.is_making_level() {
            let cover = self.random_item(None);
            self.place(cover, pos);
        }
        let is_under_item = species.born.under_item && species.is(Trait::HidesUnder) && self.pile(pos).next().is_some();
        if is_under_item || species.class == MonsterClass::Eel && self.terrain(pos).is_water() {
            self[monster].status |= Status::Hidden;
        }
    }

    /// Groups are smaller while the hero is a beginner, and hold only those that roll hostile.
    fn bring_group(&mut self, leader: Actor, spawn: Spawn) {
        let (species, generation) = (self.content.rank_of(self[leader].species), self.species(leader).generation);
        let most = if generation.contains(Generation::SmallGroups) && self.rng.one_in(2) {
            SMALL_GROUP
        } else if generation.contains(Generation::LargeGroups) {
            if self.rng.one_in(3) { SMALL_GROUP } else { LARGE_GROUP }
        } else {
            return;
        };
        let mercy = match self.hero_level() {
            ..3 => 4,
            3..5 => 2,
            _ => 1,
        };
        let mut last = self[leader].pos;
        for _ in 0..(self.rng.die(most) / mercy).max(1) {
            let member = Spawn { species: Some(species), ..spawn }.at(last).attitude(Attitude::Hostile);
            if !self.rolls_peaceful(species)
                && let Some(member) = self.spawn(member)
            {
                last = self[member].pos;
            }
        }
    }
}
