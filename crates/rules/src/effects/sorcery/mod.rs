//! Monsters casting spells: choosing one, and getting it out. They cast only at the hero.

mod cleric;
mod mage;

use super::zaps::Source;
use crate::prelude::*;

const TRIES: usize = 40;
/// A spell is fumbled if a roll below ten times the caster's level is below this.
const FUMBLE: i32 = 20;
const CONFUSED_FUMBLE: i32 = 100;
const SELF_HEALING: Dice = Dice::new(3, 6);
const BOLT_IS_CAST: Chance = Chance::new(2, 3);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Sorcery {
    PsiBolt,
    CureSelf,
    HasteSelf,
    Stun,
    Disappear,
    Weaken,
    DestroyArmor,
    CurseItems,
    Aggravate,
    SummonNasties,
    DoubleTrouble,
    TouchOfDeath,
    OpenWounds,
    Confuse,
    Paralyse,
    Blind,
    SummonInsects,
    Lightning,
    FirePillar,
    Geyser,
    /// Of no school: the one element that the attack has.
    Elemental(Harm),
}

impl Sorcery {
    fn needs_no_target(self) -> bool {
        use Sorcery::*;
        matches!(self, CureSelf | HasteSelf | Disappear | Aggravate | SummonNasties | DoubleTrouble | SummonInsects)
    }
}

/// Whether a monster could turn invisible, and would: a friend stays where the hero can see it.
pub(crate) fn cares_to_vanish(world: &World, monster: Actor) -> bool {
    !world.has(monster, Property::Invisible)
        && !world.worn(monster).any(|item| world.def(item).blocks.contains(Property::Invisible))
        && (world[monster].is_hostile() || world.has(HERO, Property::SeeInvisible))
}

fn has_school(attack: &Attack) -> bool {
    attack.means == Means::Cast && matches!(attack.harm, Harm::MageSpell | Harm::ClericalSpell)
}

impl Game<'_> {
    /// From beside the hero. Returns whether a spell was cast.
    pub(crate) fn cast_at_hero(&mut self, caster: Actor, attack: Attack) -> bool {
        for _ in 0..TRIES {
            let spell = self.choose_sorcery(caster, attack.harm);
            if !self.is_pointless(caster, spell) {
                return self.cast_sorcery(caster, attack, spell);
            }
        }
        false
    }

    /// On the move, a caster thinks of one spell for each of its attacks, and casts the first that needs no target.
    pub(crate) fn cast_in_passing(&mut self, caster: Actor) {
        for &attack in self.species(caster).attacks.iter().filter(|attack| has_school(attack)) {
            let spell = self.choose_sorcery(caster, attack.harm);
            if spell.needs_no_target() && !self.is_pointless(caster, spell) && self.cast_sorcery(caster, attack, spell)
            {
                return;
            }
        }
    }

    /// An elemental spell from a distance is a ray.
    pub(crate) fn cast_bolt(&mut self, caster: Actor, attack: Attack, direction: Direction) {
        if has_school(&attack) {
            return;
        } else if self.is_cancelled(caster) {
            return self.curse_in_vain(caster, false);
        } else if !self.rng.happens(BOLT_IS_CAST) {
            return;
        }
        let ray = self.ray_of_breath(attack.harm);
        self.interrupt();
        self.report(caster, |caster| format!("{caster} zaps you with {}!", an(ray.name())));
        self.shoot_ray(ray, Dice::new(attack.dice.count, 6), Source::wand(caster), Heading::Compass(direction));
    }

    fn choose_sorcery(&mut self, caster: Actor, school: Harm) -> Sorcery {
        match school {
            Harm::MageSpell => self.choose_mage_spell(caster),
            Harm::ClericalSpell => self.choose_clerical_spell(caster),
            element => Sorcery::Elemental(element),
        }
    }

    /// A roll below the caster's level, mostly rolled down again while it is beyond the school's highest.
    fn roll_circle(&mut self, caster: Actor, highest: i32) -> i32 {
        let level = self.hit_dice(caster);
        let mut circle = self.rng.below(level);
        while circle > highest && !self.rng.one_in(highest + 1) {
            circle = self.rng.below(circle);
        }
        circle
    }

    fn is_pointless(&mut self, caster: Actor, spell: Sorcery) -> bool {
        let (creature, is_at_peace) = (self[caster], !self[caster].is_hostile());
        match spell {
            Sorcery::CureSelf => creature.hp == creature.max_hp,
            Sorcery::HasteSelf => self.has(caster, Property::Fast),
            Sorcery::Disappear => !cares_to_vanish(self, caster),
            Sorcery::SummonNasties | Sorcery::SummonInsects => is_at_peace || !self.in_line_of_sight(creature.pos),
            Sorcery::DoubleTrouble => {
                let doubles = self.monsters().filter(|&other| self[other].species == creature.species).count();
                is_at_peace || creature.species != SpeciesId::WIZARD_OF_YENDOR || doubles > 1
            }
            Sorcery::Aggravate => {
                let is_dormant = |it: Actor| self[it].is_inert() || self[it].is(Status::Waiting);
                is_at_peace || !self.monsters().any(is_dormant) && !self.rng.one_in(100)
            }
            Sorcery::Blind => self.has(HERO, Property::Blinded),
            _ => false,
        }
    }

    fn cast_sorcery(&mut self, caster: Actor, attack: Attack, spell: Sorcery) -> bool {
        let (level, is_aimed) = (self.hit_dice(caster), !spell.needs_no_target());
        if !self.is_charged(caster) || level == 0 {
            self.curse_in_vain(caster, !is_aimed);
            return false;
        }
        if has_school(&attack) {
            self.tire(caster, (10 - level).max(2));
        }
        let name = if self.can_spot(caster) { self.the(caster).text } else { "something".to_owned() };
        if is_aimed && self[caster].mind.quarry != self.hero_pos() {
            let is_wet = self.terrain(self[caster].mind.quarry) == Terrain::Water;
            self.say(format!("{name} casts a spell at {}!", if is_wet { "empty water" } else { "thin air" }));
            return false;
        }
        self.interrupt();
        if self.rng.below(10 * level) < if self.has(caster, Property::Confused) { CONFUSED_FUMBLE } else { FUMBLE } {
            if !self.has(HERO, Property::Deaf) {
                self.report(caster, |caster| format!("The air crackles around {caster}."));
            }
            return false;
        }
        if is_aimed || self.can_spot(caster) {
            self.say(format!("{name} casts a spell{}!", if is_aimed { " at you" } else { "" }));
        }
        let Dice { count, sides, .. } = if attack.dice.sides > 0 { attack.dice } else { Dice::new(1, 6) };
        let force = self.rng.dice(level / 2 + i32::from(count), sides.into());
        let damage = self.work_sorcery(caster, spell, self.past_wards(force));
        if self.is_alive(caster) {
            self.hurt(HERO, damage, &Blame::by(caster));
        }
        true
    }

    fn curse_in_vain(&mut self, caster: Actor, is_unaimed: bool) {
        let deed = match self[caster].mind.quarry == self.hero_pos() {
            _ if is_unaimed => "all around, then curses",
            _ if self[HERO].is(Status::Hidden) => "and curses in your general direction",
            true => "at you, then curses",
            false if self.has_eyes_on_hero(caster) => "and curses at your displaced image",
            false => "and curses in your general direction",
        };
        if !self.report(caster, |caster| format!("{caster} points {deed}."))
            && (self.turn.is_multiple_of(4) || self.rng.one_in(4))
        {
            self.hear("a mumbled curse.");
        }
    }

    /// What is left of a spell's damage or duration, for a hero who takes half.
    fn past_wards(&self, amount: i32) -> i32 {
        if self.has(HERO, Property::HalfSpellDamage) { (amount + 1) / 2 } else { amount }
    }

    fn is_magic_resistant(&self) -> bool {
        self.has(HERO, Property::MagicResistance)
    }

    /// Returns the damage to the hero.
    fn work_sorcery(&mut self, caster: Actor, spell: Sorcery, force: i32) -> i32 {
        match spell {
            Sorcery::PsiBolt => return self.loose_psi_bolt(force),
            Sorcery::OpenWounds => return self.open_wounds(force),
            Sorcery::Lightning => return self.call_lightning(caster),
            Sorcery::FirePillar => return self.raise_fire_pillar(caster),
            Sorcery::Geyser => return self.raise_geyser(),
            Sorcery::Elemental(harm) => return self.envelop(caster, harm, force),
            Sorcery::CureSelf => {
                self.report(caster, |caster| format!("{caster} looks better."));
                let healing = self.rng.roll(SELF_HEALING);
                self.heal(caster, healing);
            }
            Sorcery::CurseItems => {
                self.say("You feel as if you need some help.");
                self.curse_pack();
            }
            Sorcery::Aggravate => {
                self.say("You feel that monsters are aware of your presence.");
                self.aggravate_monsters();
            }
            Sorcery::HasteSelf => self.haste_caster(caster),
            Sorcery::Disappear => self.hide_caster(caster),
            Sorcery::Stun => self.set_hero_reeling(),
            Sorcery::Weaken => self.weaken_hero(caster),
            Sorcery::DestroyArmor => self.blast_armor(),
            Sorcery::SummonNasties => self.summon_nasties(caster),
            Sorcery::DoubleTrouble => self.double_caster(caster),
            Sorcery::TouchOfDeath => self.cast_touch_of_death(caster),
            Sorcery::Confuse => self.confuse_hero(caster),
            Sorcery::Paralyse => self.hold_hero(caster),
            Sorcery::Blind => self.scale_eyes(),
            Sorcery::SummonInsects => self.summon_insects(caster),
        }
        0
    }

    fn envelop(&mut self, caster: Actor, harm: Harm, force: i32) -> i32 {
        let (element, sensation) = match harm {
            Harm::Fire => (Element::Fire, "You're enveloped in flames."),
            Harm::Cold => (Element::Cold, "You're covered in frost."),
            _ => {
                self.say("You are hit by a shower of missiles!");
                if self.is_magic_resistant() {
                    self.say("The missiles bounce off!");
                    return 0;
                }
                let missiles = self.hit_dice(caster) / 2 + 1;
                return self.rng.dice(missiles, 6);
            }
        };
        self.say(sensation);
        if element == Element::Fire {
            self.burn_away_slime(HERO);
        }
        if !self.shrugs_off_element(HERO, element, force) {
            return force;
        }
        self.say("But you resist the effects.");
        0
    }
}
