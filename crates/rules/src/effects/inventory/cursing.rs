//! A curse laid on the hero's pack, and the artifacts that turn it aside.

use crate::prelude::*;

const MOST_CURSES: i32 = 6;
const REACHES_SADDLE: Chance = Chance::one_in(4);
const BLADE_ABSORBS: Chance = Chance::new(19, 20);
const WILFUL_ONE_RESISTS: Chance = Chance::new(4, 5);

impl Game<'_> {
    /// Some things at random lose a blessing or gain a curse; fewer, if the hero is warded against magic.
    pub(crate) fn curse_pack(&mut self) {
        if let Some(blade) = self.wielded_artifact(HERO, ArtifactTrait::AbsorbsCurses)
            && self.rng.happens(BLADE_ABSORBS)
        {
            return self.say(format!("You feel a malignant aura surround {}.", self.striking_name(blade)));
        }
        if self.has(HERO, Property::MagicResistance) {
            self.say("You feel a malignant aura surround you.");
        }
        let wards = self[HERO].properties.active() & (Property::MagicResistance | Property::HalfSpellDamage);
        let items: Vec<_> = self.pack(HERO).filter(|&item| self.def(item).class != ItemClass::Coin).collect();
        for _ in 0..self.rng.die(MOST_CURSES / (1 + wards.len() as i32)) {
            let Some(item) = self.rng.pick(&items).filter(|&item| !self[item].is_cursed()) else { continue };
            if self.is_artifact_that(item, ArtifactTrait::Wilful) && self.rng.happens(WILFUL_ONE_RESISTS) {
                self.say(format!("{}!", self.the_item(item).does("resist")));
            } else {
                self[item].sanctity = if self[item].is_blessed() { Sanctity::Uncursed } else { Sanctity::Cursed };
            }
        }
        let saddle =
            self.steed().and_then(|steed| self.equipped(steed, Slot::Saddle)).filter(|&it| !self[it].is_cursed());
        if let Some(saddle) = saddle.filter(|_| self.rng.happens(REACHES_SADDLE)) {
            self.curse_saddle(saddle);
        }
        self.lights_changed();
    }

    fn curse_saddle(&mut self, saddle: ItemId) {
        let (sanctity, glow) =
            if self[saddle].is_blessed() { (Sanctity::Uncursed, "brown") } else { (Sanctity::Cursed, "black") };
        self[saddle].sanctity = sanctity;
        if !self.is_blind(HERO) {
            self.say(format!("{} glows {}.", self.owned_item(saddle), self.hue(glow)));
            self.learn(saddle, Known::Sanctity);
        }
    }
}
