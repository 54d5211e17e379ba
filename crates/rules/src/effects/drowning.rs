//! Creatures in deep water: sinking, swimming, crawling out and drowning.

use super::riding::Dismount;
use crate::prelude::*;

const WATER_SEEPS_IN: Chance = Chance::one_in(5);
const GREMLIN_BREEDS: Chance = Chance::new(2, 3);
const RUST: Dice = Dice::new(2, 6);
/// Gear that cannot be got out of in time.
const HARD_TO_SHED: [Slot; 9] = {
    use Slot::*;
    [Suit, Shirt, Cloak, Gloves, Boots, LeftRing, RightRing, Amulet, Eyes]
};

impl Game<'_> {
    /// It has no surface to keep above, and no bottom to fill.
    pub(crate) fn is_open_water(&self, pos: Pos) -> bool {
        self.terrain(pos) == Terrain::Water && self.is_here(LevelTrait::Submerged)
    }

    fn keeps_dry(&self, actor: Actor) -> bool {
        !self.is_open_water(self[actor].pos) && (self.is_aloft(actor) || self.has(actor, Property::WaterWalking))
    }

    pub(super) fn enter_water(&mut self, actor: Actor) {
        if self.keeps_dry(actor) {
            return;
        }
        if actor == HERO {
            return self.hero_enters_water();
        }
        if self.is_at_home_in_water(actor) {
            return self.drench_swimmer(actor);
        }
        if !self.escapes_by_teleport(actor) {
            self.slay(actor, &Blame::of(Fate::Drowned, "drowned"));
        }
        if self.is_alive(actor) {
            self.soak_all(Holder::Pack(actor));
        }
    }

    /// A monster that can live in water keeps its things dry, unless the water gets into the monster itself.
    fn drench_swimmer(&mut self, monster: Actor) {
        let species = self.species(monster);
        if species.is(Trait::BreedsInWater) && self.rng.happens(GREMLIN_BREEDS) {
            self.soak_all(Holder::Pack(monster));
            self.nested(|game| _ = game.divide(monster));
        } else if species.is(Trait::MetalBody) && self.rng.happens(WATER_SEEPS_IN) {
            self.report(monster, |monster| format!("{monster} rusts."));
            self.soak_all(Holder::Pack(monster));
            let damage = self.rng.roll(RUST);
            if self.hurt(monster, damage, &Blame::killed_by("rusting away")) {
                self[monster].max_hp = (self[monster].max_hp - damage).max(self[monster].hp);
            }
        }
    }

    pub(super) fn escapes_by_teleport(&mut self, monster: Actor) -> bool {
        let pos = self[monster].pos;
        if self.species(monster).is(Trait::Teleports) && !self.is_here(LevelTrait::NoTeleport) {
            self.teleport(monster);
        }
        self[monster].pos != pos
    }

    /// A steed that cannot live where it has been ridden dies under the hero; one that can is left there.
    /// Returns whether the hero is still on that square.
    pub(super) fn lose_steed_to_liquid(&mut self) -> bool {
        let (pos, Some(steed)) = (self.hero_pos(), self.steed()) else { return true };
        let is_lava = self.terrain(pos) == Terrain::Lava;
        let survives = if is_lava { self.species(steed).is(Trait::Fiery) } else { self.is_at_home_in_water(steed) };
        self.say(format!("{} falls into the {}!", self.the(steed), self.surface_name(pos)));
        if !survives {
            self.slay(steed, &Blame::by(HERO));
            self.adjust_record(-1);
        }
        self.dismount(Dismount::Unfit);
        self.is_alive(HERO) && self.hero_pos() == pos
    }

    fn hero_enters_water(&mut self) {
        let (pos, is_at_home) = (self.hero_pos(), self.is_at_home_in_water(HERO));
        let (was_under, is_open) = (self.hero.is_underwater, self.is_here(LevelTrait::Submerged));
        if was_under && is_at_home && !self.rng.happens(WATER_SEEPS_IN) || !self.lose_steed_to_liquid() {
            return;
        }
        if !was_under {
            self.interrupt();
            let verb = if is_open { "plunge" } else { "fall" };
            self.say(format!("You {verb} into the water{}", if is_at_home { '.' } else { '!' }));
            if !is_open && !self.has(HERO, Property::Swimming) {
                self.say(self.sober_or("You sink like a rock.", "You sink like the Titanic."));
            }
        }
        self.drench_hero();
        if was_under && is_at_home || !self.is_alive(HERO) || self.hero_pos() != pos {
            return;
        }
        self.leashed_pets().into_iter().for_each(|pet| self.slip_leash(pet));
        if self.is_at_home_in_water(HERO) {
            self.submerge(is_open);
        } else if !self.teleports_from_water() && !self.crawls_out(is_open) {
            self.drown_hero();
        }
    }

    fn drench_hero(&mut self) {
        self.soak_all(Holder::Pack(HERO));
        self.breed_when_wet(HERO);
        if self.species(HERO).is(Trait::MetalBody) {
            self.say("You rust!");
            let damage = self.rng.roll(RUST);
            if self.batter(HERO, damage, &Blame::killed_by("rusting away")) && self.species(HERO).is(Trait::MetalBody) {
                self[HERO].max_hp = (self[HERO].max_hp - damage).max(self[HERO].hp);
            }
        }
    }

    pub(super) fn breed_when_wet(&mut self, actor: Actor) {
        if self.species(actor).is(Trait::BreedsInWater) && self.rng.happens(GREMLIN_BREEDS) {
            self.divide(actor);
        }
    }

    fn submerge(&mut self, is_open: bool) {
        if self.needs_no_air(HERO) {
            self.say("But you aren't drowning.");
            if !is_open {
                self.say(self.sober_or("You touch bottom.", "Your keel hits the bottom."));
            }
        }
        self.set_underwater(true);
    }

    fn set_underwater(&mut self, is_underwater: bool) {
        self.hero.is_underwater = is_underwater;
        self.touch_all();
    }

    /// A hero who was under water comes up, if they have left it or can no longer stay down.
    #[inline]
    pub(crate) fn surface(&mut self) {
        if !self.hero.is_underwater {
            return;
        }
        let terrain = self.terrain(self.hero_pos());
        let message = match terrain {
            Terrain::Lava => "You leave the water...",
            Terrain::Air => "You pop into an air bubble.",
            Terrain::Ice { .. } => "You are on solid ice again.",
            _ if !terrain.is_water() => "You are on solid land again.",
            _ if !self.keeps_dry(HERO) => return,
            _ if self.has(HERO, Property::Levitation) => "You pop out of the water like a cork!",
            _ if self.is_airborne(HERO) => "You fly out of the water.",
            _ => "You slowly rise above the surface.",
        };
        self.set_underwater(false);
        self.say(message);
    }

    fn teleports_from_water(&mut self) -> bool {
        let (pos, has_control) = (self.hero_pos(), self.has(HERO, Property::TeleportControl));
        let can_try = self.has(HERO, Property::Teleportitis) && !self.is_unconscious();
        if can_try && (has_control || self.rng.below(3) < self.luck() + 2) {
            self.say("You attempt a teleport spell.");
            if self.is_here(LevelTrait::NoTeleport) {
                self.say("The attempted teleport spell fails.");
            } else {
                self.teleport(HERO);
            }
        }
        self.hero_pos() != pos
    }

    fn crawls_out(&mut self, is_open: bool) -> bool {
        if self.hero.helpless.take_if(|it| matches!(it.cause, Helplessness::Asleep | Helplessness::Fainted)).is_some() {
            self.hero.hunger = self.hero.hunger.min(Hunger::Fainting);
            self.say("Suddenly you wake up!");
        }
        let here = self.hero_pos();
        let can_move = self.species(HERO).speed > 0
            && self.hero.helpless.is_none_or(|helpless| helpless.cause == Helplessness::Stumbling);
        let banks: Vec<Pos> = here.neighbours().filter(|&pos| can_move && self.is_bank(here, pos)).collect();
        let Some(bank) = self.rng.pick(&banks) else { return false };
        self.say("You try to crawl out of the water.");
        if !is_open && !self.dumps_ballast() {
            self.say("But in vain.");
            return false;
        }
        self.say("Pheew!  That was close.");
        self.relocate(HERO, bank);
        true
    }

    fn is_bank(&self, from: Pos, pos: Pos) -> bool {
        let is_slanting = from.distance_squared(pos) == 2;
        let is_awkward =
            self.is_strait(pos) || self.species(HERO).is(Trait::NoDiagonals) || !self.can_squeeze(HERO, from, pos);
        self.occupant(pos).is_none()
            && !self.terrain(pos).is_liquid()
            && self.is_habitable(self[HERO].species, pos)
            && !(is_slanting && is_awkward)
    }

    /// Lets go of things at random until the hero is light enough to climb. Returns whether that could be done.
    fn dumps_ballast(&mut self) -> bool {
        let bearable = if self.fetters().is_some() { Encumbrance::Unencumbered } else { Encumbrance::Burdened };
        if self.encumbrance() > bearable {
            self.say("You dump some of your gear to lose weight...");
        }
        while self.encumbrance() > bearable {
            let is_loose = |&item: &ItemId| match self[item].slot() {
                Some(slot) if HARD_TO_SHED.contains(&slot) => false,
                Some(Slot::Weapon) => !self.is_welded(item),
                Some(slot) => !slot.is_worn() || !self[item].is_cursed(),
                None => !self.clings(item),
            };
            let loose: Vec<_> = self.pack(HERO).filter(is_loose).collect();
            let Some(item) = self.rng.pick(&loose) else { return false };
            self.place(item, self.hero_pos());
        }
        true
    }

    fn drown_hero(&mut self) {
        let pos = self.hero_pos();
        let place =
            if self.terrain(pos) == Terrain::Water { "deep water".to_owned() } else { an(self.liquid_name(pos)) };
        self.say("You drown.");
        self.slay(HERO, &Blame::of(Fate::Drowned, format!("drowned in {place}")));
        self.wash_ashore();
    }

    /// A hero who is brought back from a death in water or lava is put somewhere safe.
    pub(super) fn wash_ashore(&mut self) {
        let is_dry = |world: &World, pos| !world.terrain(pos).is_liquid();
        if self.is_over() {
            return;
        }
        if let Some(pos) = self.random_landing(HERO, is_dry) {
            self.set_underwater(false);
            let place = if self.terrain(pos).is_air() { "in an air bubble" } else { "on land" };
            self.say(format!("You find yourself back {place}."));
            self.relocate(HERO, pos);
        }
    }
}
