//! The hero polymorphed: which shape it is to be.

mod anatomy;
mod becoming;
mod fits;
mod lycanthropy;
mod remaking;
mod shedding;

pub(crate) use anatomy::Part;

use strum::IntoEnumIterator;

use crate::create::find_species;
use crate::prelude::*;

const TRIES: usize = 5;
const IS_REMADE_INSTEAD: Chance = Chance::one_in(5);
const SYSTEM_SHOCK: Dice = Dice::new(1, 30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    /// By a potion, a wand, a trap or a ring: chosen only with polymorph control.
    Imposed,
    /// By a wizard's command: chosen, and sure.
    Commanded,
}

impl Game<'_> {
    pub(crate) fn polymorph_hero(&mut self, change: Change) {
        if self.has(HERO, Property::Unchanging) {
            return self.say("You fail to transform!");
        }
        let (has_control, bent) = (self.has(HERO, Property::PolymorphControl), self.natural_change());
        let is_sure = change == Change::Commanded;
        if !has_control && !is_sure && bent.is_none() && self.rng.below(20) > self.attribute(Attribute::Constitution) {
            self.say("You shudder for a moment.");
            let damage = self.rng.roll(SYSTEM_SHOCK);
            self.hurt(HERO, damage, &Blame::killed_by("a system shock"));
            return self.abuse(Attribute::Constitution);
        }
        let can_choose = is_sure || self.controls_change();
        let chosen = match can_choose.then(|| self.ask_form()) {
            Some(Err(Cancelled)) if is_sure => return self.say("Never mind."),
            answer => answer.and_then(Result::ok).flatten(),
        };
        let Some(form) = chosen.or(bent).or_else(|| self.random_form_in(None)) else { return };
        if self.species(HERO).guises.contains_key(&form) {
            return self.take_guise(form);
        }
        let is_natural = bent == Some(form);
        if self.is_own_kind(form) || !is_sure && !is_natural && self.rng.happens(IS_REMADE_INSTEAD) {
            return self.remake_hero();
        }
        if let Some(scales) = self.equipped(HERO, Slot::Suit).filter(|&suit| self.dragon_of(suit) == Some(form)) {
            self.merge_with(scales, form);
        }
        self.assume_form(form);
    }

    /// A vampire who has a say in it may turn down one of its lesser shapes.
    pub(crate) fn take_guise(&mut self, guise: SpeciesId) {
        if !self.controls_change() || self.confirm(format!("Become {}?", an(&self.content.species[guise].name))) {
            self.assume_form(guise);
        }
    }

    /// Mail goes back to being the scales that it was made of.
    fn merge_with(&mut self, suit: ItemId, dragon: SpeciesId) {
        let mut shed = self.content.species[dragon].remains.iter().map(|remains| remains.item);
        match shed.find(|&scales| self.content.items[scales].hardens_into == Some(self[suit].kind)) {
            Some(scales) => {
                self.say(format!("{} reverts to scales as you merge with them.", self.owned_item(suit)));
                self[suit].kind = scales;
            }
            None => self.say("You merge with your scaly armor."),
        }
        self.equip(HERO, Slot::Skin, suit);
    }

    /// The shape that scales, lycanthropy or a vampire's nature would give the hero.
    fn natural_change(&mut self) -> Option<SpeciesId> {
        let scales = self.equipped(HERO, Slot::Suit).and_then(|suit| self.dragon_of(suit));
        let beast = self.hero.lycanthropy.map(|beast| if self.is_polymorphed() { self.race().species } else { beast });
        scales.or(beast).or_else(|| self.vampire_guise(self[HERO].species))
    }

    /// One of the lesser shapes of a vampire.
    pub(crate) fn vampire_guise(&mut self, vampire: SpeciesId) -> Option<SpeciesId> {
        let guises = self.world.content.species[vampire].guises.iter();
        self.rng.weighted(guises.map(|(&guise, &weight)| (guise, weight.into())))
    }

    /// The dragon whose scales these are, or were made from.
    pub(super) fn dragon_of(&self, suit: ItemId) -> Option<SpeciesId> {
        let is_source = |remains: &Remains| {
            let kind = self[suit].kind;
            self.def(suit).material == Material::DragonHide
                && (remains.item == kind || self.content.items[remains.item].hardens_into == Some(kind))
        };
        self.content.species.iter().find(|(_, species)| species.remains.iter().any(is_source)).map(|(id, _)| id)
    }

    /// `None` leaves it to chance.
    fn ask_form(&mut self) -> Result<Option<SpeciesId>, Cancelled> {
        for _ in 0..TRIES {
            let text = self.ask_line("Become what kind of monster? [type the name]")?;
            if ["*", "random"].contains(&text.as_str()) {
                return Ok(None);
            }
            match find_species(self.content, &text) {
                None if let Some(class) = class_named(self.content, &text) => match self.random_form_in(Some(class)) {
                    Some(form) => return Ok(Some(form)),
                    None => self.say("You can't polymorph into any of those."),
                },
                None => self.say("I've never heard of such monsters."),
                Some(form) if self.is_own_kind(form) || self.can_become(form) => return Ok(Some(form)),
                Some(form) => {
                    self.say(format!("You can't polymorph into {}.", species_with_article(&self.content.species[form])))
                }
            }
        }
        self.say("That's enough tries!");
        Ok(None)
    }

    fn can_become(&self, form: SpeciesId) -> bool {
        !self.content.species[form].is(Trait::NoPolymorph) || self.hero.lycanthropy == Some(form)
    }

    fn is_own_kind(&self, form: SpeciesId) -> bool {
        [SpeciesId::HUMAN, self.race().species, self.own_species()].contains(&form)
            || self.content.species[form].is(self.race().kin) && self.can_become(form)
    }

    /// With no class, from any.
    fn random_form_in(&mut self, class: Option<MonsterClass>) -> Option<SpeciesId> {
        let fits =
            |species: &Species| !species.is(Trait::NoPolymorph) && class.is_none_or(|class| class == species.class);
        let forms: Vec<_> =
            self.content.species.iter().filter(|(_, species)| fits(species)).map(|(id, _)| id).collect();
        self.rng.pick(&forms)
    }
}

/// By its symbol, or by any of its names.
pub(crate) fn class_named(content: &Content, name: &str) -> Option<MonsterClass> {
    let describes =
        |class: &MonsterClass| content.class_name(*class).split(" or ").any(|it| it.eq_ignore_ascii_case(name));
    name.parse().ok().and_then(MonsterClass::from_symbol).or_else(|| MonsterClass::iter().find(describes))
}
