//! Monsters, and a hero in their shape, hiding and being found.

use crate::prelude::*;

const PIERCER_ON_HERO: Dice = Dice::new(4, 6);
const HERO_ON_MONSTER: Dice = Dice::new(3, 6);

impl Game<'_> {
    /// Brings a mimic or a hider into the open; returns whether it was one.
    pub(crate) fn unmask(&mut self, monster: Actor) -> bool {
        let creature = &mut self[monster];
        let was_hiding = creature.disguise.take().is_some() | creature.status.remove(Status::Hidden);
        if creature.guise.take().is_some() || was_hiding {
            self.touch_creature(monster);
        }
        was_hiding
    }

    fn conceal(&mut self, actor: Actor) {
        self[actor].status |= Status::Hidden;
        self.touch_creature(actor);
    }

    fn is_pinned(&self, actor: Actor) -> bool {
        self.hero.held_by.is_some_and(|holder| actor == HERO || actor == holder)
            || self[actor].trapped > 0 && !self.is_in_pit(actor)
    }

    /// Hides one that hides under things, or an eel, if its square allows; and otherwise leaves it in the open.
    pub(crate) fn seek_cover(&mut self, actor: Actor) {
        let (pos, is_eel) = (self[actor].pos, self.species(actor).class == MonsterClass::Eel);
        let is_safe = |item: ItemId| {
            self[item].kind != ItemKind::CORPSE
                || self.has(actor, Property::StoningResistance)
                || self[item].species.is_none_or(|body| !self.content.species[body].is(Trait::PetrifiesOnTouch))
        };
        let has_cover = if is_eel { self.terrain(pos).is_water() } else { self.pile(pos).any(is_safe) };
        if has_cover && !self.is_pinned(actor) && !self[actor].is_tame() {
            self.conceal(actor);
        } else {
            self.unmask(actor);
        }
    }

    /// A mimic takes a new disguise, and a piercer or a trapper its old place. Returns whether it did.
    pub(crate) fn hide_again(&mut self, monster: Actor) -> bool {
        let pos = self[monster].pos;
        let is_felt = pos.is_beside(self.hero_pos()) && self.senses(monster);
        if self[monster].is(Status::Cancelled) || self.is_pinned(monster) || is_felt {
            return false;
        }
        if self.species(monster).class == MonsterClass::Mimic {
            self.disguise(monster);
        } else if self.terrain(pos) == Terrain::Floor {
            self.conceal(monster);
        }
        self[monster].is(Status::Hidden) || self[monster].disguise.is_some()
    }

    /// What hiders do while the hero is on another level.
    pub(super) fn hide_unwatched(&mut self, monster: Actor) {
        let species = self.species(monster);
        if species.has_habit(Habit::TakesCover) {
            self.seek_cover(monster);
        } else if species.is(Trait::Hides) && self[monster].disguise.is_none() && self.rng.one_in(3) {
            self.hide_again(monster);
        }
    }

    /// What a hidden snake or eel is under.
    pub(crate) fn cover_name(&self, actor: Actor) -> String {
        let pos = self[actor].pos;
        match self.pile(pos).next() {
            _ if self.terrain(pos).is_water() => "the water".to_owned(),
            Some(item) if !self.is_blind(HERO) => self.full_name(item),
            _ => "something".to_owned(),
        }
    }

    /// A hidden monster gives itself away by hitting the hero.
    pub(super) fn break_cover(&mut self, monster: Actor) {
        if self[monster].is(Status::Hidden) {
            self.unmask(monster);
            if !self.senses_mind(monster) {
                self.say(format!("{} was hidden under {}!", self.a(monster), self.cover_name(monster)));
            }
        }
    }

    /// Whether it is on the ceiling or flat on the floor, so that the hero would walk onto its square unawares.
    pub(crate) fn lies_in_ambush(&self, monster: Actor) -> bool {
        self[monster].is(Status::Hidden) && self.species(monster).is(Trait::Hides) && !self.senses(monster)
    }

    /// The hero steps onto the square of a monster in ambush, which ends up beside them.
    pub(crate) fn walk_into_ambush(&mut self, monster: Actor) {
        let pos = self[monster].pos;
        self.interrupt();
        self.rouse(monster);
        self.swap_creatures(HERO, monster);
        let name = self.a(monster);
        match self[monster].attitude {
            _ if self.species(monster).class == MonsterClass::Piercer => {
                self.say(format!("{name} suddenly drops from the ceiling!"));
                if !self[monster].is_tame() {
                    self.drop_on(monster, HERO, PIERCER_ON_HERO);
                }
            }
            Attitude::Tame(_) => self.say(format!("{name} jumps near you from the ceiling.")),
            Attitude::Peaceful => {
                self.say(format!("You surprise {name}!"));
                self.set_attitude(monster, Attitude::Hostile);
            }
            Attitude::Hostile => self.say(format!("{name} attacks you by surprise!")),
        }
        if self.is_alive(monster) {
            self.warp_beside(monster, pos);
        }
        self.land(HERO);
    }

    /// A metal helmet turns a falling piercer. Oddly, the better the other armour, the surer the hit.
    fn drop_on(&mut self, piercer: Actor, victim: Actor, damage: Dice) {
        let name = self.the(victim);
        if self.equipped(victim, Slot::Helm).is_some_and(|helm| self.material(helm).is_metallic()) {
            let whose = if piercer == HERO { "Your" } else { "Its" };
            return self.say(format!("{whose} blow glances off {} helm.", name.possessive()));
        }
        let is_spared = (self.armor_class(victim) + 3 <= self.rng.die(20)) == (victim == HERO);
        let faller = if piercer == HERO { "piercer (you)".to_owned() } else { self.bare_name(piercer) };
        let (be, almost) = (if victim == HERO { "are" } else { "is" }, if is_spared { "almost " } else { "" });
        self.say(format!("{name} {be} {almost}hit by a falling {faller}!"));
        if !is_spared {
            let damage = self.rng.roll(damage);
            self.batter(victim, damage, &Blame::by(piercer));
        }
    }

    /// A monster spends its attack on finding a hero who is hidden or disguised.
    pub(crate) fn stumble_on_hero(&mut self, finder: Actor) {
        let (form, disguise) = (self.species(HERO), self[HERO].disguise);
        self.interrupt();
        self.unmask(HERO);
        if disguise.is_none() && form.is(Trait::Hides) && self.is_airborne(HERO) {
            return self.fall_from_ceiling(finder);
        }
        let hero = format!("{} named {}", form.name, self.hero.name);
        let revelation = match disguise {
            Some(_) if form.class == MonsterClass::Mimic => format!("That's {}", an(&hero)),
            Some(_) => format!("That {} is really {}", self.sober_or("gold piece", "orange"), an(&hero)),
            None if form.is(Trait::HidesUnder) => {
                format!("There's {} hiding under {}", an(&hero), self.cover_name(HERO))
            }
            None => format!("There's a hidden {hero} there"),
        };
        let sticks = disguise.is_some() && form.does(Harm::Stick);
        if sticks {
            self.hero.held_by.get_or_insert(finder);
        }
        if sticks && !self.can_see(finder) {
            self.say("It gets stuck on you.");
        } else if self.can_see(finder) || form.class == MonsterClass::Mimic {
            self.say(format!("Wait, {}!  {revelation}!", self.bare_name(finder)));
        } else {
            self.say(if disguise.is_some() {
                "Something disturbs you."
            } else {
                "It tries to move where you are hiding."
            });
        }
        if let Some(helpless) = self.hero.helpless.as_mut().filter(|it| it.cause == Helplessness::Mimicking) {
            helpless.turns = 1;
        }
    }

    fn fall_from_ceiling(&mut self, finder: Actor) {
        self.say("You fall from the ceiling!");
        if self.species(finder).class == MonsterClass::Eel || self[finder].segments > 0 {
            return self.say(format!("{} draws back as you drop!", self.the(finder)));
        }
        self.trade_places(HERO, finder);
        if self.species(HERO).class == MonsterClass::Piercer && self.is_alive(finder) {
            self.drop_on(HERO, finder, HERO_ON_MONSTER);
        }
    }
}
