//! The highest favour: a title, resistances, and a sword or a book.

use crate::prelude::*;

const REGALIA: Properties = enumset::enum_set!(
    Property::SeeInvisible
        | Property::FireResistance
        | Property::ColdResistance
        | Property::ShockResistance
        | Property::SleepResistance
        | Property::PoisonResistance
);

impl Game<'_> {
    pub(super) fn crown(&mut self) {
        let god = self.hero.alignment;
        let is_heirloom = |it: &Artifact| {
            it.is(ArtifactTrait::Crowning)
                && it.alignment == Some(god)
                && it.race.is_none_or(|race| race == self.hero.race)
        };
        let sword = match god {
            _ if let Some((heirloom, _)) = self.content.artifacts.iter().find(|(_, it)| is_heirloom(it)) => heirloom,
            Alignment::Lawful => ArtifactId::EXCALIBUR,
            Alignment::Neutral => ArtifactId::VORPAL_BLADE,
            Alignment::Chaotic | Alignment::Unaligned => ArtifactId::STORMBRINGER,
        };
        let weapon = self.wielded(HERO).filter(|&held| self.def(held).is_weapon_like());
        let is_in_hand = weapon.is_some_and(|held| self[held].artifact == Some(sword));
        self.hero.piety.crowned_by = Some(god);
        self.change_properties(HERO, |sources| sources.intrinsic |= REGALIA);
        self.proclaim(
            god,
            match god {
                Alignment::Lawful => "I crown thee...  The Hand of Elbereth!",
                Alignment::Neutral => "Thou shalt be my Envoy of Balance!",
                _ if self.is_made(sword) && !is_in_hand || self.coronation_book().is_some() => {
                    "Thou art chosen to take lives for My Glory!"
                }
                _ => "Thou art chosen to steal souls for My Glory!",
            },
        );
        self.permit_skill_with(self.content.artifacts[sword].base);
        if let Some(book) = self.coronation_book() {
            self.present_book(book);
            weapon.filter(|_| self.place_of_spell(book).is_some()).into_iter().for_each(|it| self.perfect_weapon(it));
        } else if let Some(weapon) = self.present_sword(sword, weapon) {
            self.perfect_weapon(weapon);
        } else {
            self.say("You feel unworthy.");
        }
        self.grant_skill_slot();
    }

    /// What those who have little use for a sword are given instead.
    fn coronation_book(&self) -> Option<ItemKind> {
        let held = self.wielded(HERO).and_then(|weapon| self[weapon].artifact);
        let book = match self.hero.role {
            RoleId::WIZARD if !matches!(held, Some(ArtifactId::VORPAL_BLADE | ArtifactId::STORMBRINGER)) => {
                ItemKind::SPELLBOOK_OF_FINGER_OF_DEATH
            }
            RoleId::MONK if held.is_none() => ItemKind::SPELLBOOK_OF_RESTORE_ABILITY,
            _ => return None,
        };
        self.find_held(Holder::Pack(HERO), book).is_none().then_some(book)
    }

    fn present_book(&mut self, kind: ItemKind) {
        let book = self.new_item(kind);
        self[book].sanctity = Sanctity::Blessed;
        self.learn(book, Known::Sanctity);
        self.lay_at_heros_feet(book, "A spellbook");
        self.hero.piety.gifts += 1;
    }

    /// The sword of the fountain is made from the one in hand, and the others from nothing. Returns the weapon that
    /// the god now has in mind.
    fn present_sword(&mut self, artifact: ArtifactId, weapon: Option<ItemId>) -> Option<ItemId> {
        let sword = &self.world.content.artifacts[artifact];
        let is_black = artifact == ArtifactId::STORMBRINGER;
        if let Some(held) = weapon.filter(|&held| self[held].artifact == Some(artifact)) {
            match artifact {
                ArtifactId::VORPAL_BLADE => self.say(format!("{} goes snicker-snack!", self.owned_item(held))),
                ArtifactId::STORMBRINGER => self.say("Your black sword hums ominously!"),
                _ => {}
            }
            self.discover_artifact(held);
            return weapon;
        } else if self.is_made(artifact) {
            return weapon;
        }
        let gift = if sword.is(ArtifactTrait::FromFountain) {
            let Some(held) = weapon.filter(|&it| self[it].kind == sword.base && self[it].artifact.is_none()) else {
                return weapon;
            };
            if !self.is_blind(HERO) {
                self.say("Your sword shines brightly for a moment.");
            }
            self.make_artifact(held, artifact);
            held
        } else {
            let gift = self.plain_item(sword.base);
            self.make_artifact(gift, artifact);
            self.lay_at_heros_feet(gift, if is_black { "A black sword" } else { "A sword" });
            gift
        };
        self.hero.piety.gifts += 1;
        self.exists(gift).then(|| self.discover_artifact(gift)).map(|()| gift)
    }

    fn perfect_weapon(&mut self, weapon: ItemId) {
        let record = &mut self[weapon];
        (record.sanctity, record.rust, record.corrosion) = (Sanctity::Blessed, 0, 0);
        record.enchantment = record.enchantment.max(1);
        record.state |= ItemState::Proofed;
        record.known |= Known::Sanctity | Known::Proofing;
        self.permit_skill_with(self[weapon].kind);
    }
}
