//! What a god would see as wrong with the hero, and how a prayer would be taken.

use enumset::EnumSet;
use luckstone_content::{Alignment, Attribute, ItemKind, Property, Slot, Trait};

use super::{Hunger, Reception};
use crate::map::{Pos, Terrain};
use crate::things::{Encumbrance, HERO, ItemId};
use crate::world::World;

/// The prayer timeouts at or below which a god will hear of a major and of a minor trouble.
const URGENT_TIMEOUT: i32 = 200;
const PRESSING_TIMEOUT: i32 = 100;
/// So few hit points are always a major trouble.
pub const CRITICAL_HIT_POINTS: i32 = 5;
/// What is worn there is uncursed in this order.
const URGENT_CURSES: [Slot; 11] = {
    use Slot::*;
    [Gloves, Shield, Cloak, Suit, Helm, Boots, Shirt, Amulet, LeftRing, RightRing, Eyes]
};

/// From the gravest to the slightest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Stoning,
    Sliming,
    Strangling,
    Lava,
    Sickness,
    Starvation,
    Gas,
    Wounds,
    Lycanthropy,
    /// Too weakened to carry the load.
    Collapse,
    Entombment,
    /// A cursed thing that keeps the hero aloft, blind or without the use of their hands.
    CripplingCurse(ItemId),
    Handlessness,
    Punishment,
    Curse(ItemId),
    DulledSenses,
    LostAttributes,
    Lameness,
    Hunger,
    /// Stunning, confusion or hallucination.
    Daze(Property),
}

impl Trouble {
    pub fn is_major(self) -> bool {
        use Trouble::*;
        !matches!(self, Punishment | Curse(_) | DulledSenses | LostAttributes | Lameness | Hunger | Daze(_))
    }
}

impl World {
    pub fn worst_trouble(&self) -> Option<Trouble> {
        self.major_trouble().or_else(|| self.minor_trouble())
    }

    /// The god of the altar underfoot, or else the hero's.
    pub fn god_in_earshot(&self) -> Alignment {
        self.altar_underfoot().unwrap_or(self.hero.alignment)
    }

    pub fn altar_underfoot(&self) -> Option<Alignment> {
        if let Terrain::Altar(god) = self.terrain(self.hero_pos()) { Some(god) } else { None }
    }

    /// How a prayer would be taken now, leaving aside that a neutral god sometimes notices the undead.
    pub fn reception(&self) -> Reception {
        let (piety, own, god) = (&self.hero.piety, self.hero.alignment, self.god_in_earshot());
        let patience =
            self.worst_trouble().map_or(0, |it| if it.is_major() { URGENT_TIMEOUT } else { PRESSING_TIMEOUT });
        let merit = match (own, god) {
            (Alignment::Lawful, Alignment::Chaotic) | (Alignment::Chaotic, Alignment::Lawful) => -piety.record,
            _ if own != god => piety.record / 2,
            _ => piety.record,
        };
        match () {
            _ if god == Alignment::Lawful && self.species(HERO).is(Trait::Undead) => Reception::Abhorred,
            _ if piety.prayer_timeout > patience => Reception::TooSoon,
            _ if self.luck() < 0 || piety.anger > 0 || merit < 0 => Reception::Undeserved,
            _ if own != god => Reception::Misdirected,
            _ => Reception::Welcome,
        }
    }

    fn major_trouble(&self) -> Option<Trouble> {
        let (has, scores) = (|property| self.has(HERO, property), &self.hero.attributes);
        let is_sapped = scores.peak[Attribute::Strength] - scores.base[Attribute::Strength] > 3;
        let troubles = [
            (Trouble::Stoning, has(Property::Stoning)),
            (Trouble::Sliming, has(Property::Sliming)),
            (Trouble::Strangling, has(Property::Strangled)),
            (Trouble::Lava, self.hero.mire.is_some()),
            (Trouble::Sickness, has(Property::Sick) || has(Property::FoodPoisoned)),
            (Trouble::Starvation, self.hero.hunger >= Hunger::Weak),
            (Trouble::Gas, self.is_choking_on_gas()),
            (Trouble::Wounds, self.is_critically_hurt()),
            (Trouble::Lycanthropy, self.hero.lycanthropy.is_some()),
            (Trouble::Collapse, is_sapped && self.encumbrance() >= Encumbrance::Overtaxed),
            (Trouble::Entombment, self.is_entombed()),
        ];
        let boots = self.cursed_in(Slot::Boots).filter(|&it| self.def(it).confers == Some(Property::Levitation));
        let blindfold = self.cursed_in(Slot::Eyes).filter(|_| has(Property::Blindfolded));
        first_of(troubles)
            .or_else(|| boots.or_else(|| self.curse_on_ring_of(Property::Levitation)).map(Trouble::CripplingCurse))
            .or_else(|| self.trouble_with_hands())
            .or(blindfold.map(Trouble::CripplingCurse))
    }

    fn minor_trouble(&self) -> Option<Trouble> {
        let (lasts, scores) = (|property| self[HERO].properties.turns_left(property), &self.hero.attributes);
        let is_lowered = |attribute: Attribute| scores.base[attribute] < scores.peak[attribute];
        let troubles = [
            (Trouble::DulledSenses, lasts(Property::Blinded) > 1 || lasts(Property::Deaf) > 1),
            (Trouble::LostAttributes, EnumSet::all().iter().any(is_lowered)),
            (Trouble::Lameness, self.has(HERO, Property::WoundedLegs) && self.steed().is_none()),
            (Trouble::Hunger, self.hero.hunger >= Hunger::Hungry),
        ];
        let mut dazes = [Property::Stunned, Property::Confused, Property::Hallucinating].into_iter();
        (self.fetters().is_some() || self.hero.magic.tether.is_some())
            .then_some(Trouble::Punishment)
            .or_else(|| self.worst_curse().map(Trouble::Curse))
            .or(first_of(troubles))
            .or_else(|| dazes.find(|&daze| lasts(daze) > 0).map(Trouble::Daze))
    }

    /// The share of hit points that counts as low shrinks with rank.
    fn is_critically_hurt(&self) -> bool {
        let (hero, level) = (&self[HERO], self.hero_level());
        let share = 5 + ((level + 2) / 8).min(4);
        hero.hp <= CRITICAL_HIT_POINTS || hero.hp.saturating_mul(share) <= hero.max_hp.min(15 * level)
    }

    fn is_choking_on_gas(&self) -> bool {
        let body = self.species(HERO);
        self.is_in_cloud(self.hero_pos())
            && !body.is_lifeless()
            && !body.is(Trait::Breathless)
            && self[HERO].properties.active().is_disjoint(Property::PoisonResistance | Property::MagicalBreathing)
    }

    /// With rock, or boulders that cannot be pushed, on every side.
    fn is_entombed(&self) -> bool {
        let (here, body) = (self.hero_pos(), self.species(HERO));
        let is_jammed = |pos: Pos| {
            let beyond = pos.offset(pos.x - here.x, pos.y - here.y);
            self.has_boulder(pos) && (self.terrain(beyond).is_solid() || self.has_boulder(beyond))
        };
        let is_shut = |pos: Pos| match self.terrain(pos) {
            Terrain::SecretDoor(_) | Terrain::SecretCorridor => false,
            terrain => terrain.is_solid() || is_jammed(pos) && !body.is(Trait::ThrowsRocks),
        };
        !body.is(Trait::PassesWalls) && !self.has(HERO, Property::Phasing) && here.neighbours().all(is_shut)
    }

    fn trouble_with_hands(&self) -> Option<Trouble> {
        let is_handless = self.species(HERO).is(Trait::Handless);
        let binds_both = |&weapon: &ItemId| self.is_two_handed(weapon) || self.cursed_in(Slot::Shield).is_some();
        if let Some(weapon) = self.welded().filter(|weapon| is_handless || binds_both(weapon)) {
            Some(Trouble::CripplingCurse(weapon))
        } else if !is_handless || !self.is_polymorphed() {
            None
        } else if self.has(HERO, Property::Unchanging) {
            let fixes_form = |&it: &ItemId| self.def(it).confers == Some(Property::Unchanging);
            self.cursed_in(Slot::Amulet).filter(fixes_form).map(Trouble::CripplingCurse)
        } else {
            Some(Trouble::Handlessness)
        }
    }

    /// The cursed thing that keeps a ring with this property on the hero's finger.
    pub fn curse_on_ring_of(&self, property: Property) -> Option<ItemId> {
        [Slot::LeftRing, Slot::RightRing].into_iter().find_map(|hand| {
            self.equipped(HERO, hand).filter(|&ring| self.def(ring).confers == Some(property))?;
            let weapon = self.welded().filter(|&weapon| hand == Slot::RightRing || self.is_two_handed(weapon));
            weapon.or(self.cursed_in(Slot::Gloves)).or(self.cursed_in(hand))
        })
    }

    fn worst_curse(&self) -> Option<ItemId> {
        let mut cursed = self.pack(HERO).filter(|&item| self[item].is_cursed());
        let is_loadstone = |item: ItemId| self[item].kind == ItemKind::LOADSTONE;
        let fumbles = |slot| self.cursed_in(slot).filter(|&it| self.def(it).confers == Some(Property::Fumbling));
        let is_strained = self.encumbrance() >= Encumbrance::Strained;
        let is_in_the_way = |&it: &ItemId| self.is_two_handed(it) || self.equipped(HERO, Slot::RightRing).is_some();
        let mut worn = URGENT_CURSES.into_iter().filter_map(|slot| self.cursed_in(slot));
        (fumbles(Slot::Gloves).or(fumbles(Slot::Boots)))
            .or_else(|| self.pack(HERO).find(|&item| is_strained && is_loadstone(item) && self[item].is_cursed()))
            .or(self.welded().filter(is_in_the_way))
            .or_else(|| worn.find(|&item| !self.keeps_hero_in_the_fold(item)))
            .or(self.welded())
            .or(self.cursed_in(Slot::AlternateWeapon).filter(|_| self.hero.two_weapons))
            .or_else(|| cursed.find(|&item| is_loadstone(item) || self.confers_luck(item)))
            .or_else(|| self.equipped(self.steed()?, Slot::Saddle).filter(|&saddle| self[saddle].is_cursed()))
    }

    /// No god loosens the helm that has won him a follower.
    pub fn keeps_hero_in_the_fold(&self, item: ItemId) -> bool {
        self[item].kind == ItemKind::HELM_OF_OPPOSITE_ALIGNMENT && self[item].is_worn()
    }

    fn cursed_in(&self, slot: Slot) -> Option<ItemId> {
        self.equipped(HERO, slot).filter(|&item| self[item].is_cursed())
    }

    fn welded(&self) -> Option<ItemId> {
        self.wielded(HERO).filter(|&weapon| self.is_welded(weapon))
    }
}

fn first_of<const COUNT: usize>(troubles: [(Trouble, bool); COUNT]) -> Option<Trouble> {
    troubles.into_iter().find_map(|(trouble, holds)| holds.then_some(trouble))
}
