//! Monsters that are called up or sent away: nasties, insects, demons, and a were-creature's pack.

use crate::create::Spawn;
use crate::prelude::*;

const MOST_NASTIES: usize = 10;
const HELL_SENDS_DEMON: Chance = Chance::one_in(10);
const DEMON_CALLS: Chance = Chance::one_in(13);
const DEMONS_COME_PAIRED: Chance = Chance::one_in(4);
const WERE_CALLS: Chance = Chance::one_in(10);
const BEAST_TURNS_HUMAN: Chance = Chance::one_in(30);
const LEAST_INSECTS: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Common,
    Lord,
    Prince,
}

fn rank_of(demon: &Species) -> Rank {
    match demon {
        _ if demon.is(Trait::Prince) => Rank::Prince,
        _ if demon.is(Trait::Lord) => Rank::Lord,
        _ => Rank::Common,
    }
}

/// Moloch is served by demons of any alignment.
fn side_of(god: Alignment) -> i8 {
    if god == Alignment::Unaligned { 0 } else { god.sign() as i8 }
}

impl Game<'_> {
    /// Awake and hostile, beside where the summoner takes the hero to be.
    fn conjure(&mut self, summoner: Actor, species: SpeciesId) -> Option<Actor> {
        let quarry = Some(self[summoner].mind.quarry).filter(|pos| pos.on_map()).unwrap_or(self.hero_pos());
        let pos = self.vacant_near(quarry, species)?;
        let monster = self.spawn(Spawn::of(species).at(pos).attitude(Attitude::Hostile))?;
        self[monster].status -= Status::Asleep;
        Some(monster)
    }

    /// Awake, at or beside a square, unless there are no more of its kind.
    pub(crate) fn stir_up(&mut self, species: SpeciesId, pos: Pos) -> Option<Actor> {
        let monster = (!self.is_extinct(species)).then(|| self.spawn(Spawn::of(species).at(pos)))??;
        self.rouse(monster);
        Some(monster)
    }

    /// A monster vanishes with all that it has, but for what the game cannot be won without.
    pub(crate) fn take_leave(&mut self, monster: Actor) {
        let pos = self[monster].pos;
        for relic in self.pack(monster).filter(|&item| self.def(item).is(ItemTrait::Unique)).collect::<Vec<_>>() {
            self.place(relic, pos);
        }
        self.remove_creature(monster);
    }

    pub(super) fn summon_nasties(&mut self, summoner: Actor) {
        let (count, place) =
            (self.send_nasties(Some(summoner)), self.place_mistaken_by(summoner).unwrap_or(" from nowhere"));
        match count {
            0 => {}
            _ if self.species(summoner).is(Trait::Relentless) => {
                self.say(format!("\"Destroy the thief, my pet{}!\"", if count == 1 { "" } else { "s" }))
            }
            1 => self.say(format!("A monster appears{place}!")),
            _ => self.say(format!("Monsters appear{place}!")),
        }
    }

    /// Where a summoner who is wrong about the hero's square has put what it called.
    fn place_mistaken_by(&self, summoner: Actor) -> Option<&'static str> {
        let place =
            if self.has_eyes_on_hero(summoner) { " around your displaced image" } else { " around a spot near you" };
        (self[summoner].mind.quarry != self.hero_pos()).then_some(place)
    }

    /// Each wave goes on until it brings one that is neutral or of the summoner's alignment. Returns how many came.
    pub(super) fn send_nasties(&mut self, summoner: Option<Actor>) -> usize {
        if self.is_here(LevelTrait::Hellish) && self.rng.happens(HELL_SENDS_DEMON) {
            let rank = if self.rng.one_in(20) {
                Rank::Prince
            } else if self.rng.one_in(4) {
                Rank::Lord
            } else {
                Rank::Common
            };
            let demon = self.demon_up_to(rank, 0);
            let count = 1 + usize::from(self.comes_paired(demon));
            return (0..count).filter_map(|_| self.conjure(summoner.unwrap_or(HERO), demon?)).count();
        }
        let (own, most_waves) = (summoner.map(|summoner| self.species(summoner)), (self.hero_level() / 3).max(1));
        let (mut waves, mut count) = (self.rng.die(most_waves), 0);
        for _ in 0..2 * MOST_NASTIES {
            let Some(id) = self.random_species_with(Trait::Summoned).filter(|_| waves > 0 && count < MOST_NASTIES)
            else {
                break;
            };
            let species = &self.world.content.species[id];
            // A caster does not call its betters, who would call more.
            let is_rival =
                species.attack_by(Means::Cast).is_some() && own.is_some_and(|own| species.difficulty >= own.difficulty);
            let classes = own.map(|own| (own.class, species.class));
            let is_foe = matches!(
                classes,
                Some((MonsterClass::Demon, MonsterClass::Angel) | (MonsterClass::Angel, MonsterClass::Demon))
            );
            if let Some(nasty) = (!is_rival && !is_foe).then(|| self.conjure(summoner.unwrap_or(HERO), id)).flatten() {
                let delay = self.rng.die(4);
                self.tire(nasty, delay);
                count += 1;
                waves -=
                    i32::from([0, own.map_or(0, |own| own.alignment.signum())].contains(&species.alignment.signum()));
            }
        }
        count
    }

    /// Snakes, if there are no insects left.
    pub(super) fn summon_insects(&mut self, summoner: Actor) {
        let has_insects = self.random_of_class(MonsterClass::Ant).is_some();
        let most = self.hit_dice(summoner) / 2;
        let mut swarm = Vec::new();
        for _ in 0..=self.rng.die(most).max(LEAST_INSECTS) {
            let species = self.random_of_class(if has_insects { MonsterClass::Ant } else { MonsterClass::Snake });
            swarm.extend(species.and_then(|species| self.conjure(summoner, species)));
        }
        if !self.can_spot(summoner) {
            return self.overhear_summoning(&swarm, if has_insects { "insect" } else { "snake" });
        }
        let deed = match has_insects {
            _ if swarm.is_empty() => "casts at a clump of sticks, but nothing happens.".to_owned(),
            true => format!("summons insects{}!", self.place_mistaken_by(summoner).unwrap_or_default()),
            false => "transforms a clump of sticks into snakes!".to_owned(),
        };
        self.say(format!("{} {deed}", self.the(summoner)));
    }

    fn overhear_summoning(&mut self, swarm: &[Actor], vermin: &str) {
        let sight = match swarm.iter().filter(|&&it| self.can_spot(it) && !self.is_unconscious()).count() {
            0 => {
                self.hear(format!("someone summoning {vermin}s."));
                return;
            }
            1 => format!("{} appears.", an(vermin)),
            _ => format!("{vermin}s appear."),
        };
        if !self.hear(format!("someone summoning something, and {sight}")) {
            self.say(sight);
        }
    }

    /// What a demon or a were-creature may do as it closes with the hero.
    pub(crate) fn call_for_help(&mut self, monster: Actor) {
        if self.is_cancelled(monster) || self[monster].true_species.is_some() {
            return;
        }
        if self.species(monster).is(Trait::Were) {
            self.howl_for_pack(monster);
        } else if self.rng.happens(DEMON_CALLS) {
            self.summon_demons(monster);
        }
    }

    fn howl_for_pack(&mut self, were: Actor) {
        let changes = match self.species(were).class {
            MonsterClass::Human => Chance::one_in(if self.settings.calendar.night { 3 } else { 5 }),
            _ => BEAST_TURNS_HUMAN,
        };
        if self.rng.happens(changes) && !self.has(HERO, Property::ProtectionFromShapeChangers) {
            self.shift_were(were);
        }
        if self.rng.happens(WERE_CALLS) {
            let is_seen = self.report(were, |were| format!("{were} summons help!"));
            let before = self.roster().len();
            let count = self.summon_pack(were);
            let shows = self.roster()[before..].iter().any(|&helper| self.can_spot(helper));
            match count {
                0 if is_seen => self.say("But none comes."),
                0 => {}
                _ if shows => {}
                _ => self.say("You feel hemmed in."),
            }
        }
    }

    fn summon_demons(&mut self, summoner: Actor) {
        if self.wielded_artifact(HERO, ArtifactTrait::BafflesDemons).is_some() {
            self.report(summoner, |summoner| format!("{summoner} looks puzzled for a moment."));
            return;
        }
        let own = rank_of(self.species(summoner));
        let rank = match own {
            Rank::Prince if self.rng.one_in(20) => Some(Rank::Prince),
            Rank::Prince if self.rng.one_in(4) => Some(Rank::Lord),
            Rank::Lord if self.rng.one_in(50) => Some(Rank::Prince),
            Rank::Lord | Rank::Common if self.rng.one_in(20) => Some(Rank::Lord),
            Rank::Common if !self.rng.one_in(6) => None,
            _ => Some(Rank::Common),
        };
        let side = self.species(summoner).alignment.signum();
        let called = match rank {
            Some(rank) => self.demon_up_to(rank, side),
            None if self.species(summoner).is_unique() => None,
            None if self.is_extinct(self[summoner].species) => self.random_demon(Rank::Common, side),
            None => Some(self[summoner].species),
        };
        let is_pair = own != Rank::Common && self.comes_paired(called);
        for _ in 0..=usize::from(is_pair) {
            if let Some(demon) = called.and_then(|species| self.conjure(summoner, species)) {
                let name = self.a(demon);
                self.report(demon, |_| format!("{name} appears in a cloud of smoke!"));
            }
        }
    }

    fn comes_paired(&mut self, demon: Option<SpeciesId>) -> bool {
        demon.is_some_and(|demon| rank_of(&self.content.species[demon]) == Rank::Common)
            && self.rng.happens(DEMONS_COME_PAIRED)
    }

    pub(super) fn common_demon(&mut self, god: Alignment) -> Option<SpeciesId> {
        self.random_demon(Rank::Common, side_of(god))
    }

    pub(super) fn demon_lord(&mut self, god: Alignment) -> Option<SpeciesId> {
        self.random_demon(Rank::Lord, side_of(god))
    }

    /// One of that rank, or else of the highest below it that has any to send. No lord comes to the Planes.
    fn demon_up_to(&mut self, rank: Rank, side: i8) -> Option<SpeciesId> {
        let highest = if self.is_here(LevelTrait::Endgame) { Rank::Common } else { rank };
        let mut ranks = [Rank::Prince, Rank::Lord, Rank::Common].into_iter().filter(|&rank| rank <= highest);
        ranks.find_map(|rank| self.random_demon(rank, side))
    }

    /// One of that rank and the sign of that alignment, that can still come.
    fn random_demon(&mut self, rank: Rank, side: i8) -> Option<SpeciesId> {
        let answers = |&(id, species): &(SpeciesId, &Species)| {
            let is_free = match species.is_unique() {
                true => self.hero.record.census[id].born == 0,
                false => species.frequency > 0 && !self.is_extinct(id),
            };
            let is_demon = species.class == MonsterClass::Demon && species.is(Trait::Demon);
            is_demon && is_free && rank_of(species) == rank && (side == 0 || species.alignment.signum() == side)
        };
        let demons = self.content.species.iter().filter(answers);
        let demons: Vec<_> = demons.map(|(id, species)| (id, i32::from(species.frequency.max(1)))).collect();
        self.rng.weighted(demons.iter().copied())
    }

    /// A hero who fights unarmed as a demon is sometimes sent a tame one instead. Returns whether they were.
    pub(super) fn is_sent_a_demon(&mut self) -> bool {
        let form = self.species(HERO);
        let may_call = form.is(Trait::Demon) && form.has_habit(Habit::CallsHelp) && self.wielded(HERO).is_none();
        if !may_call || !self.rng.happens(DEMON_CALLS) {
            return false;
        }
        self.say("Some hell-p has arrived!");
        let side = self.hero.alignment.sign() as i8;
        let other = self.rng.one_in(6).then(|| self.random_demon(Rank::Common, side)).flatten();
        let species = other.unwrap_or(self[HERO].species);
        self.spawn(Spawn::of(species).at(self.hero_pos()).attitude(self.newly_tame(species)));
        self.exercise(Attribute::Wisdom);
        true
    }
}
