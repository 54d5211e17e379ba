//! The gear that a new body bursts, slips out of or cannot hold.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn shed_gear(&mut self, actor: Actor) {
        use Slot::*;
        let second = self.equipped(actor, AlternateWeapon).filter(|_| actor == HERO && self.hero.two_weapons);
        for slot in [Suit, Cloak, Shirt, Gloves, Shield, Helm, Boots, Weapon, Saddle] {
            let Some(item) = self.equipped(actor, slot).filter(|_| self.is_alive(actor)) else { continue };
            let body = self.species(actor);
            let is_kept = match slot {
                Weapon => body.can_wield() && (actor == HERO || body.has_habit(Habit::Armed)),
                Shield if self.wielded(actor).is_some_and(|weapon| self.is_two_handed(weapon)) => false,
                Saddle => body.takes_a_saddle(),
                _ => self.fits_body(actor, item),
            };
            if is_kept {
                continue;
            }
            let bursts = matches!(slot, Suit | Cloak | Shirt) && body.bursts_armor() && !self.withstands(item, 0, 100);
            self.describe_shedding(actor, slot, item, bursts);
            if bursts {
                self.destroy(item);
            } else if slot == Weapon && actor == HERO {
                self.let_go_of(item);
                second.into_iter().for_each(|second| self.let_go_of(second));
            } else {
                self.place(item, self[actor].pos);
            }
            if bursts && slot == Suit && actor == HERO {
                self.abuse(Attribute::Strength);
            }
        }
        if actor != HERO && self.is_alive(actor) && !self.species(actor).is(Trait::ThrowsRocks) {
            while let Some(boulder) = self.find_held(Holder::Pack(actor), ItemKind::BOULDER) {
                self.place(boulder, self[actor].pos);
            }
        }
    }

    /// What is welded or clings leaves the hand, but not the pack.
    fn let_go_of(&mut self, weapon: ItemId) {
        if !self.exists(weapon) || !self.is_carried(weapon) {
            return;
        }
        if self.is_welded(weapon) || self.clings(weapon) {
            self.unequip(weapon);
        } else {
            self.place(weapon, self.hero_pos());
        }
    }

    fn describe_shedding(&mut self, actor: Actor, slot: Slot, item: ItemId, bursts: bool) {
        use Slot::*;
        let (body, who, their) = (self.species(actor), self.the(actor), self.their(actor));
        let (whose, is_whirly, floor) = (who.possessive(), body.is(Trait::Whirly), self.surface_name(self[actor].pos));
        let noun = armor_noun(self, item);
        let news = match slot {
            Suit if bursts => format!("{} out of {their} armor!", who.does("break")),
            Suit => format!("{whose} armor falls around {}!", who.pronoun()),
            Cloak if bursts => format!("{whose} {noun} tears apart!"),
            Cloak if is_whirly => format!("{whose} {noun} falls, unsupported!"),
            Cloak => format!("{} out of {their} {noun}!", who.does("shrink")),
            Shirt if bursts => format!("{whose} shirt rips to shreds!"),
            Shirt if is_whirly => format!("{} right through {their} shirt!", who.does("seep")),
            Shirt => format!("{} much too small for {their} shirt!", who.does("become")),
            Gloves => format!("{} {their} gloves!", who.does("drop")),
            Shield if body.can_wield() => format!("{who} can no longer hold {}!", self.owned_item(item)),
            Shield => format!("{who} can no longer hold {their} shield!"),
            Helm if actor != HERO => format!("{whose} helmet falls to the {floor}!"),
            Helm => format!("{whose} {noun} falls to the {floor}!"),
            Boots if is_whirly => format!("{whose} boots fall away!"),
            Boots => format!(
                "{whose} boots {} off {their} feet!",
                if body.size == Size::Tiny { "slide" } else { "are pushed" }
            ),
            Saddle => format!("{whose} saddle falls off."),
            _ if actor != HERO => format!("{who} drops {}.", self.an_item(item)),
            _ => {
                let is_stuck = self.is_welded(item) || self.clings(item);
                format!("You find you must {} {}!", if is_stuck { "release" } else { "drop" }, self.owned_item(item))
            }
        };
        match slot {
            _ if self.report(actor, |_| news) => {}
            Suit => _ = self.hear(if bursts { "a cracking sound." } else { "a thud." }),
            Cloak | Shirt if bursts => _ = self.hear("a ripping sound."),
            Shield | Helm => _ = self.hear("a clank."),
            _ => {}
        }
    }
}
