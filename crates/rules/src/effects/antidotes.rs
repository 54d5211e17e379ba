//! Monsters curing themselves of stone, slime, blindness and a reeling head.

use super::digestion::effects_of;
use crate::prelude::*;

const STOMACH_ACID: Dice = Dice::new(1, 15);
const BREATH_ON_SELF: Dice = Dice::new(1, 6);
const BREATH_TIRES: Chance = Chance::one_in(3);
const BREATH_RETURNS: Dice = Dice::new(1, 10).plus(4);
const WAND_ON_SELF: Dice = Dice::new(2, 6);
const SMALL_BURN: i32 = 4;
/// The movement that a hasty meal costs.
const ONE_ACTION: i16 = 12;

/// Whether it has the wits to use what it carries.
#[inline]
pub(crate) fn has_wits(species: &Species) -> bool {
    species.traits.is_disjoint(Trait::Animal | Trait::Mindless)
}

pub(crate) fn is_slimeproof(world: &World, monster: Actor) -> bool {
    let species = world.species(monster);
    species.is(Trait::Fiery) || species.does(Harm::Slime) || species.class == MonsterClass::Ghost
}

impl Game<'_> {
    /// Whose meat a monster could get at in a corpse or a tin.
    fn meat_within_reach(&self, monster: Actor, item: ItemId) -> Option<SpeciesId> {
        let opens_tins = |tool: ItemId| {
            self.def(tool).tool == Some(Tool::TinOpener)
                || matches!(self.def(tool).skill(), Some(Skill::Dagger | Skill::Knife))
        };
        let can_open = || match self.wielded(monster).filter(|&weapon| self.is_welded(weapon)) {
            Some(weapon) => opens_tins(weapon),
            None => self.pack(monster).any(opens_tins),
        };
        self[item].species.filter(|_| {
            self[item].kind == ItemKind::CORPSE
                || self[item].kind == ItemKind::TIN && !self.species(monster).is(Trait::Animal) && can_open()
        })
    }

    pub(crate) fn is_steadying(&self, monster: Actor, item: ItemId) -> bool {
        let meat = self.meat_within_reach(monster, item);
        meat.is_some_and(|meat| effects_of(self.content, meat).any(|effect| effect == MealEffect::Steady))
    }

    pub(crate) fn cures_stoning(&self, monster: Actor, item: ItemId) -> bool {
        self.def(item).draught == Some(Draught::Acid)
            || self.meat_within_reach(monster, item).is_some_and(|meat| {
                let is_safe = meat != SpeciesId::GREEN_SLIME || is_slimeproof(self, monster);
                self.content.species[meat].is(Trait::Acidic) && is_safe
                    || effects_of(self.content, meat).any(|effect| effect == MealEffect::StopStoning)
            })
    }

    fn can_help_itself(&self, monster: Actor) -> bool {
        !self[monster].is_inert() && self[monster].mind.eating == 0
    }

    /// Returns whether a monster that is turning to stone had something for it, though that may have killed it.
    pub(super) fn fend_off_stone(&mut self, monster: Actor, culprit: Actor) -> bool {
        let is_able = self.can_help_itself(monster) && !self.has(monster, Property::StoningResistance);
        let Some(cure) = self.pack(monster).find(|&item| is_able && self.cures_stoning(monster, item)) else {
            return false;
        };
        self.revoke(monster, Property::Fast);
        self.report(monster, |monster| format!("{monster} is slowing down."));
        self.take_antidote(monster, cure, culprit);
        if self.is_alive(monster) {
            let name = self.the(monster);
            let (sober, trippy) =
                (format!("{name} seems limber!"), format!("What a pity - {name} just ruined a future piece of art!"));
            let news = self.sober_or(sober, trippy);
            self.report(monster, |_| news);
            self[monster].movement -= ONE_ACTION;
        }
        true
    }

    /// A monster swallows a lizard, or something acid.
    pub(crate) fn take_antidote(&mut self, monster: Actor, stack: ItemId, culprit: Actor) {
        let (is_steadying, (turns, nutrition)) = (self.is_steadying(monster, stack), self.helping(monster, stack));
        let (name, is_food) = (self.full_name_of_some(stack, 1), self.def(stack).class == ItemClass::Food);
        let (verb, sound) = match self[stack].kind {
            ItemKind::TIN => ("opens and eats the contents of", "chewing."),
            _ if is_food => ("eats", "chewing."),
            _ => ("quaffs", "drinking."),
        };
        let burns = !is_steadying && self[stack].kind != ItemKind::TIN && !self.has(monster, Property::AcidResistance);
        if !self.report(monster, |monster| format!("{monster} {verb} {name}.")) {
            self.hear(sound);
        }
        self.use_up(stack);
        if is_food {
            let now = self.turn;
            self[monster].mind.eating = turns.min(255) as u8;
            self.change_bond(monster, |pet| pet.hungry_at = pet.hungry_at.max(now) + nutrition as Turn);
        }
        if is_steadying {
            self.steady(monster);
        } else if burns {
            self.report(monster, |monster| format!("{monster} has a very bad case of stomach acid."));
            let damage = self.rng.roll(STOMACH_ACID);
            self.hurt(monster, damage, &Blame::by(culprit));
        }
    }

    /// Ends a monster's confusion and stunning.
    pub(crate) fn steady(&mut self, monster: Actor) {
        if self.has(monster, Property::Confused) || self.has(monster, Property::Stunned) {
            self.rid_of(monster, Property::Confused);
            self.rid_of(monster, Property::Stunned);
            self.report(monster, |monster| format!("{monster} seems steadier now."));
        }
    }

    pub(crate) fn restore_sight(&mut self, monster: Actor) {
        if self.is_blind(monster) {
            self.rid_of(monster, Property::Blinded);
            self.report(monster, |monster| format!("{monster} can see again."));
        }
    }

    fn rid_of(&mut self, monster: Actor, ailment: Property) {
        self.revoke(monster, ailment);
        self.set_timeout(monster, ailment, 0);
    }

    /// A monster becomes a green slime at once, unless it can set fire to itself.
    pub(crate) fn turn_to_slime(&mut self, monster: Actor, culprit: Actor) {
        let is_spared = is_slimeproof(self, monster)
            || self.hero.record.census[SpeciesId::GREEN_SLIME].genocided
            || self.can_help_itself(monster) && self.burn_off_slime(monster, culprit);
        if !is_spared {
            self.turn_into(monster, SpeciesId::GREEN_SLIME);
        }
    }

    /// Returns whether it found a fire, and got into it.
    fn burn_off_slime(&mut self, monster: Actor, culprit: Actor) -> bool {
        let Some(fire) = self.fire_at_hand(monster) else { return false };
        let is_green = matches!(self.species(monster).color, Color::Green | Color::BrightGreen);
        let change = if is_green && !self.has(HERO, Property::Hallucinating) { "into ooze" } else { self.hue("green") };
        self.report(monster, |monster| format!("{monster} starts turning {change}."));
        self.revoke(monster, Property::Fast);
        let (pos, blame) = (self[monster].pos, Blame::by(culprit));
        match fire {
            Fire::Breath => {
                self.report(monster, |monster| format!("{monster} breathes fire on itself."));
                if self.rng.happens(BREATH_TIRES) {
                    self[monster].mind.recharging = self.rng.roll(BREATH_RETURNS) as _;
                }
                self.scorch_self(monster, BREATH_ON_SELF, &blame);
            }
            Fire::Wand(wand) if self.wave_at_self(monster, wand) => {
                self.learn_by_watching(monster, wand);
                self.scorch_self(monster, WAND_ON_SELF, &blame);
            }
            Fire::Wand(_) => return !self.is_alive(monster),
            Fire::Scroll(stack) => {
                let (scroll, reading) = self.read_aloud(monster, stack);
                if reading.is_confused {
                    self.report(monster, |_| "Oh, what a pretty fire!".to_owned());
                    return false;
                }
                self.learn_by_watching(monster, scroll);
                let (damage, blame) = (self.roll_scroll_fire(reading.sanctity), Blame::killed_by("a tower of flame"));
                self.explode(pos, &Blast::of(Ray::Fire, "tower of flame", damage, blame.because_of(Some(culprit))));
            }
            Fire::Trap(trap) => {
                let deed = match self.gait_of(monster, "move") {
                    _ if trap.pos == pos => self.the(monster).does("trigger"),
                    "float" => format!("{} over", self.the(monster).does("float")),
                    gait => format!("{} onto", self.the(monster).does(gait)),
                };
                self.report(monster, |_| format!("{deed} {} fire trap!", if trap.seen { "the" } else { "a" }));
                self.move_creature(monster, trap.pos);
                self.spring_trap(monster, trap);
            }
        }
        if self.is_alive(monster) {
            self.report(monster, |monster| format!("{} slime is burned away!", monster.possessive()));
            self[monster].movement -= ONE_ACTION;
        }
        true
    }

    fn fire_at_hand(&self, monster: Actor) -> Option<Fire> {
        let (creature, species) = (&self[monster], self.species(monster));
        let breathes_it = species.attack_by(Means::Breath).is_some_and(|breath| breath.harm == Harm::Fire);
        if breathes_it && !creature.is(Status::Cancelled) && creature.mind.recharging == 0 {
            return Some(Fire::Breath);
        }
        let carried = self.pack(monster).find_map(|item| match (self.def(item).zap, self.def(item).script) {
            (Some(Zap::Ray { kind: Ray::Fire, .. }), _) if self[item].enchantment > 0 => Some(Fire::Wand(item)),
            (_, Some(Script::Fire)) if !self.is_blind(monster) => Some(Fire::Scroll(item)),
            _ => None,
        });
        let can_move = species.speed > 0 && creature.trapped == 0;
        let near = creature.pos.neighbours().filter(|&pos| can_move && self.occupant(pos).is_none());
        let trap = [creature.pos]
            .into_iter()
            .chain(near)
            .filter_map(|pos| self.trap_at(pos))
            .find(|trap| trap.kind == TrapKind::Fire);
        carried.or(trap.map(Fire::Trap)).filter(|_| has_wits(species))
    }

    fn scorch_self(&mut self, monster: Actor, dice: Dice, blame: &Blame) {
        if !self.has(monster, Property::FireResistance) {
            let damage = self.rng.roll(dice);
            self.hurt(monster, damage, blame);
            if self.is_alive(monster) {
                self.report(monster, |monster| {
                    format!("{monster} is burned{}", if damage > SMALL_BURN { '!' } else { '.' })
                });
            }
        }
    }
}

#[derive(Clone, Copy)]
enum Fire {
    Breath,
    Wand(ItemId),
    Scroll(ItemId),
    Trap(Trap),
}
