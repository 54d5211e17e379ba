//! Blows that burn, freeze, shock, corrode or disenchant, and what the elements do to golems.

use super::Blow;
use crate::prelude::*;

const ACID_BURNS_HERO: Chance = Chance::one_in(3);
const ACID_EATS_ARMOR: Chance = Chance::one_in(30);
const ACID_EATS_WEAPON: Chance = Chance::one_in(6);
const JEWELLERY: [Option<Slot>; 5] =
    [None, Some(Slot::RightRing), Some(Slot::LeftRing), Some(Slot::Amulet), Some(Slot::Eyes)];

/// The classes that an element gets at in the hero's pack, each if the attacker's level beats a roll below the number.
fn exposed_classes(element: Element) -> &'static [(ItemClass, i32)] {
    match element {
        Element::Fire => &[(ItemClass::Scroll, 20), (ItemClass::Potion, 20), (ItemClass::Spellbook, 25)],
        Element::Cold => &[(ItemClass::Potion, 20)],
        Element::Shock => &[(ItemClass::Wand, 20), (ItemClass::Ring, 20)],
        Element::Acid => &[],
    }
}

pub(super) fn element_in(harm: Harm) -> Option<Element> {
    match harm {
        Harm::Fire => Some(Element::Fire),
        Harm::Cold => Some(Element::Cold),
        Harm::Shock => Some(Element::Shock),
        Harm::Acid => Some(Element::Acid),
        _ => None,
    }
}

impl Game<'_> {
    pub(super) fn scorch(&mut self, blow: &Blow, damage: i32, element: Element) -> i32 {
        let Blow { attacker, defender, .. } = *blow;
        if !self.takes_effect(blow, Chance::ALWAYS) {
            return 0;
        }
        let (state, unfelt, spared) = match element {
            Element::Fire => ("on fire", "The fire doesn't feel hot!", "The fire doesn't heat"),
            Element::Cold => ("covered in frost", "The frost doesn't seem cold!", "The frost doesn't chill"),
            Element::Shock | Element::Acid => ("zapped", "The zap doesn't shock you!", "The zap doesn't shock"),
        };
        self.report(defender, |victim| match (defender, element) {
            (_, Element::Shock) => format!("{} {state}!", victim.does("get")),
            (HERO, _) => format!("You're {state}!"),
            _ => format!("{victim} is {state}!"),
        });
        if element == Element::Fire && self.species(defender).is(Trait::Kindling) {
            self.report(defender, |victim| match defender {
                HERO => "You go up in flames!".to_owned(),
                _ => format!("{victim} burns completely!"),
            });
            self.unmake(defender, &Blame::by(attacker).without_remains());
            return 0;
        }
        let resists = self.shrugs_off_element(defender, element, damage);
        if resists {
            self.report(
                defender,
                |victim| if defender == HERO { unfelt.to_owned() } else { format!("{spared} {victim}!") },
            );
        }
        self.reach_into_pack(attacker, defender, element);
        if resists { 0 } else { damage }
    }

    pub(super) fn reach_into_pack(&mut self, attacker: Actor, victim: Actor, element: Element) {
        if element == Element::Fire {
            self.burn_away_slime(victim);
        }
        let level = self.hit_dice(attacker);
        for &(class, difficulty) in exposed_classes(element) {
            if victim != HERO || level > self.rng.below(difficulty) {
                self.ravage_class(victim, element, class, &Blame::by(attacker));
            }
        }
    }

    /// Whether a creature resists an element. Golems of flesh and iron are mended by one, and slowed by others.
    pub(crate) fn shrugs_off_element(&mut self, victim: Actor, element: Element, damage: i32) -> bool {
        let healing = match (self[victim].species, element) {
            (SpeciesId::FLESH_GOLEM, Element::Shock) => (damage + 5) / 6,
            (SpeciesId::IRON_GOLEM, Element::Fire) => damage,
            (SpeciesId::FLESH_GOLEM, Element::Fire | Element::Cold) | (SpeciesId::IRON_GOLEM, Element::Shock) => {
                if victim != HERO && !self.has(victim, Property::Slow) {
                    self.slow(victim);
                }
                0
            }
            _ => 0,
        };
        if healing > 0 && self[victim].hp < self[victim].max_hp {
            self.heal(victim, healing);
            self.report(victim, |golem| match victim {
                HERO => "Strangely, you feel better than before.".to_owned(),
                _ => format!("{golem} seems healthier."),
            });
        }
        self.has(victim, element.resisted_by())
    }

    /// Destroys a body outright: the end of a monster, and of the hero's form.
    pub(super) fn undo(&mut self, victim: Actor, blame: &Blame) {
        self.hurt(victim, self[victim].hp, blame);
    }

    /// The same for a golem, whose ruin ends the form even of a hero who cannot change.
    pub(super) fn unmake(&mut self, golem: Actor, blame: &Blame) {
        if golem == HERO { self.return_to_own_form() } else { self.undo(golem, blame) }
    }

    pub(super) fn splash_acid(&mut self, blow: &Blow, damage: i32) -> i32 {
        let victim = blow.defender;
        if self.is_cancelled(blow.attacker) || victim == HERO && !self.rng.happens(ACID_BURNS_HERO) {
            return 0;
        }
        let resists = self.has(victim, Property::AcidResistance);
        let outcome = if resists { ", but it seems harmless." } else { "!  It burns!" };
        self.report(victim, |victim| format!("{} covered in acid{outcome}", victim.does("are")));
        if victim == HERO && !resists {
            self.abuse(Attribute::Strength);
        }
        if !blow.involves_hero() {
            if self.rng.happens(ACID_EATS_ARMOR) {
                self.erode_armor(victim, Erosion::Corrode);
            }
            if let Some(weapon) = self.wielded(victim).filter(|_| self.rng.happens(ACID_EATS_WEAPON)) {
                self.erode(weapon, Erosion::Corrode);
            }
        }
        if resists { 0 } else { damage }
    }

    /// Only the hero takes damage besides.
    pub(super) fn wear_away(&mut self, blow: &Blow, damage: i32, erosion: Erosion) -> i32 {
        let Blow { attacker, defender, .. } = *blow;
        if self.is_cancelled(attacker) {
            return damage;
        }
        let ruin = match erosion {
            Erosion::Rust if self[defender].species == SpeciesId::IRON_GOLEM => "You rust!",
            Erosion::Rot if self.species(defender).is(Trait::Perishable) => "You rot!",
            _ => {
                self.erode_armor(defender, erosion);
                return if defender == HERO { damage } else { 0 };
            }
        };
        self.report(
            defender,
            |golem| if defender == HERO { ruin.to_owned() } else { format!("{golem} falls to pieces!") },
        );
        self.unmake(defender, &Blame::by(attacker));
        0
    }

    pub(super) fn dispel_gear(&mut self, blow: &Blow) {
        if blow.defender == HERO && self.takes_effect(blow, Chance::ALWAYS) {
            let trinket = self.rng.pick(&JEWELLERY).flatten().and_then(|slot| self.equipped(HERO, slot));
            if let Some(item) = self.some_armor(HERO).or(trinket) {
                self.disenchant(item);
            }
        }
    }

    /// Takes a point of enchantment, or a charge, from what has any.
    pub(super) fn disenchant(&mut self, item: ItemId) {
        let def = self.def(item);
        let has_magic = def.is(ItemTrait::Charged) || def.is_weapon_like() || def.class == ItemClass::Armor;
        let is_warded = self.artifact(item).is_some_and(|artifact| artifact.in_use.contains(Property::DrainResistance));
        if has_magic && !is_warded && self[item].enchantment > 0 && !self.withstands(item, 10, 90) {
            self.spoil_goods(item, "drain");
            self[item].enchantment -= 1;
            if self.is_carried(item) {
                self.say(format!("{} less effective.", self.owned_item(item).does("seem")));
            }
        }
    }
}
