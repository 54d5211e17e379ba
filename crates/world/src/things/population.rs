//! Who is on the level, and where.

use luckstone_content::{Generation, Species, SpeciesId, Trait};

use super::{Actor, Creature, HERO, Holder, ItemId, Status};
use crate::map::Pos;
use crate::world::World;

const BIRTH_LIMIT: u16 = 120;

impl World {
    /// Genocided, or born as often as it can be.
    #[inline]
    pub fn is_extinct(&self, id: SpeciesId) -> bool {
        let (species, tally) = (&self.content.species[id], self.hero.record.census[id]);
        let limit = match species.born.limit {
            Some(limit) => limit,
            None if species.is_unique() => 1,
            None if species.generation.contains(Generation::NeverRandom) => u16::MAX,
            None => BIRTH_LIMIT,
        };
        tally.genocided || tally.born >= limit
    }

    #[inline]
    pub fn species(&self, actor: Actor) -> &'static Species {
        &self.content.species[self[actor].species]
    }

    #[inline]
    pub fn hero_pos(&self) -> Pos {
        self[HERO].pos
    }

    /// The hero or the monster on a square.
    #[inline]
    pub fn occupant(&self, pos: Pos) -> Option<Actor> {
        self.index.occupants.get(pos).flatten()
    }

    #[inline]
    pub fn monster_at(&self, pos: Pos) -> Option<Actor> {
        self.occupant(pos).filter(|&actor| actor != HERO)
    }

    /// Whether the creature is alive and on this level. Any id may be asked about, however old.
    #[inline]
    pub fn is_present(&self, actor: Actor) -> bool {
        self.creatures.get(actor).is_some_and(|creature| !creature.is(Status::Gone))
    }

    /// Whether an id can still be read, as that of the dead can until the next sweep.
    #[inline]
    pub fn has_record(&self, actor: Actor) -> bool {
        self.creatures.get(actor).is_some()
    }

    /// A monster's level, the level of the hero's form, or else their experience level.
    #[inline]
    pub fn hit_dice(&self, actor: Actor) -> i32 {
        if actor == HERO && self.is_polymorphed() { self.species(HERO).level } else { self[actor].level }.into()
    }

    /// The living monsters, oldest first.
    pub fn monsters(&self) -> impl DoubleEndedIterator<Item = Actor> {
        self.roster.iter().copied().filter(|&actor| !self[actor].is(Status::Gone))
    }

    /// The monsters, oldest first, with any that are gone but not yet swept away. Within an action it only grows.
    #[inline]
    pub fn roster(&self) -> &[Actor] {
        &self.roster
    }

    /// The pet at the other end of a leash.
    pub fn leashed_by(&self, leash: ItemId) -> Option<Actor> {
        self.hero.leads_pets.then(|| self.monsters().find(|&pet| self[pet].leash == Some(leash))).flatten()
    }

    /// Adds a monster on its square, which must be vacant.
    pub fn add_creature(&mut self, creature: Creature) -> Actor {
        let actor = self.creatures.insert(creature);
        self.roster.push(actor);
        self.occupy(actor, creature.pos);
        self.recount_properties(actor);
        actor
    }

    /// Moves a creature to a vacant square, and no more: `relocate` in the rules is what springs traps.
    #[inline]
    pub fn move_creature(&mut self, actor: Actor, to: Pos) {
        self.lift_creature(actor);
        self.occupy(actor, to);
    }

    pub fn swap_creatures(&mut self, one: Actor, other: Actor) {
        let (here, there) = (self[one].pos, self[other].pos);
        self.lift_creature(other);
        self.move_creature(one, there);
        self.occupy(other, here);
    }

    #[inline]
    pub fn steed(&self) -> Option<Actor> {
        self.hero.ride.map(|ride| ride.steed)
    }

    /// The hero moves onto a monster's square and its back. While ridden it is no square's occupant, and goes where
    /// the hero goes; moving it by itself ends the ride.
    pub fn seat_hero_on(&mut self, steed: Actor) {
        let pos = self[steed].pos;
        self.lift_creature(steed);
        self.hero.ride = Some(crate::Ride { steed, steps: 0, gallop: 0 });
        self.move_creature(HERO, pos);
        self.note_change_of_body();
    }

    #[inline]
    pub fn engulfer(&self) -> Option<Actor> {
        self.hero.engulfed.map(|engulfed| engulfed.by)
    }

    /// The hero is inside no monster any more, and sees the level again.
    pub fn end_engulfing(&mut self) {
        if self.hero.engulfed.take().is_some() {
            self.hero.held_by = None;
            self.touch_all();
        }
    }

    /// A dying engulfer falls on the hero's square. It must be removed next.
    pub fn collapse_around_hero(&mut self, engulfer: Actor) {
        self.lift_creature(engulfer);
        self[engulfer].pos = self.hero_pos();
    }

    pub fn unseat_hero(&mut self, to: Pos) {
        if let Some(steed) = self.steed() {
            let pos = self.hero_pos();
            self.lift_creature(steed);
            self.move_creature(HERO, to);
            self.occupy(steed, pos);
        }
    }

    /// Takes a monster out of play with whatever it still holds. Its record can be read until the next sweep.
    pub fn remove_creature(&mut self, actor: Actor) {
        let pos = self[actor].pos;
        self.discard_held(Holder::Pack(actor));
        self.lift_creature(actor);
        self[actor].pos = pos;
        self[actor].status |= Status::Gone;
        self.has_dead = true;
        if self.hero.held_by == Some(actor) {
            self.hero.held_by = None;
        }
    }

    /// Frees the records of all that is gone. Ids held across this must be checked before use.
    #[inline]
    pub fn sweep(&mut self) {
        while let Some(item) = self.discarded.pop() {
            self.items.remove(item);
        }
        if std::mem::take(&mut self.has_dead) {
            let creatures = &mut self.creatures;
            self.roster.retain(|&actor| {
                let gone = creatures.at(actor).is(Status::Gone);
                if gone {
                    creatures.remove(actor);
                }
                !gone
            });
        }
    }

    #[inline]
    pub fn lift_creature(&mut self, actor: Actor) {
        self.drop_tail(actor);
        if actor == HERO || self.engulfer() == Some(actor) {
            self.end_engulfing();
        }
        self.hero.holding.take_if(|held| actor == HERO || actor == *held);
        if self.steed() == Some(actor) {
            self.hero.ride = None;
            self.recount_properties(HERO);
            self.note_change_of_body();
            self.touch_creature(HERO);
        }
        let pos = std::mem::take(&mut self[actor].pos);
        if self.occupant(pos) == Some(actor) {
            self.index.occupants[pos] = None;
            self.index.occupied.remove(pos);
            self.touch(pos);
            self.view.sight_is_stale |= self.view.may_have_lights;
        }
    }

    #[inline]
    fn occupy(&mut self, actor: Actor, pos: Pos) {
        debug_assert!(pos.on_map() && self.occupant(pos).is_none(), "{pos:?} is not vacant");
        self[actor].pos = pos;
        if let Some(steed) = self.steed().filter(|_| actor == HERO) {
            self[steed].pos = pos;
        }
        self.index.occupants[pos] = Some(actor);
        self.index.occupied.insert(pos);
        self.touch(pos);
        self.view.may_have_lights |= self.species(actor).is(Trait::Glows);
        self.view.sight_is_stale |= actor == HERO || self.view.may_have_lights;
    }
}
