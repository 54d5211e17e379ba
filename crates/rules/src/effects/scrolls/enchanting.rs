//! Scrolls that work on armour and on weapons.

use super::Reading;
use crate::effects::potions::Clue;
use crate::prelude::*;

/// Beyond these enchantments, more is likely to destroy the thing.
const SAFE_FOR_ARMOR: i32 = 3;
const SAFE_FOR_ELVEN_ARMOR: i32 = 5;
const SAFE_FOR_WEAPON: i32 = 5;
const WEAPON_EVAPORATES: Chance = Chance::new(2, 3);
const WARNS_OF_LIMIT: Chance = Chance::one_in(7);
/// From here on a scroll seldom adds anything.
const SATURATED: i32 = 9;
const WORST_ARMOR: i8 = -7;

impl Game<'_> {
    /// What covers the body, unless a smaller piece comes up: each does one time in four.
    pub(crate) fn some_armor(&mut self, wearer: Actor) -> Option<ItemId> {
        let mut chosen = self.outermost_armor(wearer);
        for slot in [Slot::Helm, Slot::Gloves, Slot::Boots, Slot::Shield] {
            if let Some(piece) = self.equipped(wearer, slot)
                && (chosen.is_none() || self.rng.one_in(4))
            {
                chosen = Some(piece);
            }
        }
        chosen
    }

    fn roll_improvement(&mut self, item: ItemId, sanctity: Sanctity) -> i32 {
        match (sanctity, i32::from(self[item].enchantment)) {
            (Sanctity::Cursed, _) => -1,
            (_, enchantment @ SATURATED..) => self.rng.one_in(enchantment).into(),
            (Sanctity::Blessed, enchantment) => self.rng.die(3 - enchantment / 3),
            (Sanctity::Uncursed, _) => 1,
        }
    }

    /// "your dagger violently glows blue".
    fn glowing(&self, item: ItemId, is_violent: bool, color: &str) -> String {
        let (name, how) = (self.owned_item(item), if is_violent { "violently " } else { "" });
        match self.is_blind(HERO) {
            true => format!("{name} {how}{}", name.verb("vibrate")),
            false => format!("{name} {how}{} {}", name.verb("glow"), self.hue(color)),
        }
    }

    fn add_enchantment(&mut self, item: ItemId, amount: i32, color: &str) {
        let time = if amount.abs() > 1 { "while" } else { "moment" };
        self.say(format!("{} for a {time}.", self.glowing(item, amount == 0, color)));
        if amount < 0 {
            self.spoil_goods(item, "disenchant");
        }
        self[item].enchantment = self[item].enchantment.saturating_add(amount as i8);
        self.reprice(item);
    }

    fn evaporate(&mut self, item: ItemId, color: &str) {
        let verb = self.owned_item(item).verb("evaporate");
        self.say(format!("{} for a while, then {verb}.", self.glowing(item, true, color)));
        self.destroy(item);
    }

    pub(super) fn enchant_armor(&mut self, reading: Reading) -> Clue {
        let Some(armor) = self.some_armor(HERO) else {
            for attribute in [Attribute::Constitution, Attribute::Strength] {
                if reading.is_cursed() { self.abuse(attribute) } else { self.exercise(attribute) }
            }
            return self
                .feel_strange(self.seen_or("Your skin glows then fades.", "Your skin feels warm for a moment."));
        };
        if reading.is_confused {
            return self.proof(armor, reading, "black");
        }
        let is_special = self.def(armor).is(ItemTrait::Elven)
            || self[armor].kind == ItemKind::CORNUTHAUM && self.role().is(RoleTrait::Arcane);
        let safe = if is_special { SAFE_FOR_ELVEN_ARMOR } else { SAFE_FOR_ARMOR };
        let (color, way) = if reading.is_cursed() { ("black", -1) } else { ("silver", 1) };
        let strain = way * i32::from(self[armor].enchantment);
        if strain > safe && !self.rng.one_in(strain) {
            self.evaporate(armor, color);
            return Clue::Vague;
        }
        if let Some(mail) = self.def(armor).hardens_into.filter(|_| !reading.is_cursed()) {
            self.say(format!("{} merges and hardens!", self.owned_item(armor)));
            self[armor].kind = mail;
            self[armor].enchantment = self[armor].enchantment.saturating_add(reading.is_blessed().into());
            self[armor].known |= Known::Enchantment;
            self.pass_on_sanctity(armor, reading.sanctity);
            self.reprice(armor);
            return Clue::Vague;
        }
        let amount = self.roll_improvement(armor, reading.sanctity);
        self.add_enchantment(armor, amount, color);
        self.pass_on_sanctity(armor, reading.sanctity);
        if i32::from(self[armor].enchantment) > safe && (is_special || self.rng.happens(WARNS_OF_LIMIT)) {
            let name = self.owned_item(armor);
            self.say(format!("{name} suddenly {} {}.", name.verb("vibrate"), self.seen_or("unexpectedly", "again")));
        }
        Clue::plain_if(amount != 0 && self[armor].known.contains(Known::Enchantment))
    }

    /// An uncursed scroll lifts a curse, but leaves a blessing.
    pub(super) fn pass_on_sanctity(&mut self, item: ItemId, sanctity: Sanctity) {
        if sanctity != Sanctity::Uncursed || self[item].is_cursed() {
            self[item].sanctity = sanctity;
        }
    }

    /// Mends a thing and makes it proof against erosion; a cursed scroll takes the proofing away.
    fn proof(&mut self, item: ItemId, reading: Reading, cursed_color: &str) -> Clue {
        let name = self.owned_item(item);
        if self.is_blind(HERO) {
            self[item].known -= Known::Proofing;
            self.say(format!("{} warm for a moment.", name.does("feel")));
        } else {
            self[item].known |= Known::Proofing;
            let cover = match self[item].slot() {
                _ if reading.is_cursed() => format!("mottled {} glow", self.hue(cursed_color)),
                Some(Slot::Shield) => format!("shimmering {} layer", self.hue("golden")),
                _ => format!("shimmering {} shield", self.hue("golden")),
            };
            self.say(format!("{} covered by a {cover}!", name.does("are")));
        }
        if reading.is_cursed() {
            if self[item].is(ItemState::Proofed) {
                self.spoil_goods(item, "degrade");
            }
            self[item].state -= ItemState::Proofed;
            return Clue::Vague;
        }
        self[item].state |= ItemState::Proofed;
        if self[item].erosion() > 0 {
            (self[item].rust, self[item].corrosion) = (0, 0);
            self.say(format!("{} as good as new!", name.does(self.seen_or("look", "feel"))));
        }
        Clue::Vague
    }

    pub(super) fn unmake_armor(&mut self, reading: Reading) -> Clue {
        let Some(armor) = self.some_armor(HERO) else {
            self.abuse(Attribute::Strength);
            self.abuse(Attribute::Constitution);
            return self.feel_strange(if reading.is_confused { "Your bones itch." } else { "Your skin itches." });
        };
        if reading.is_confused {
            self.say(format!("{} for a moment.", self.glowing(armor, false, "purple")));
            if self[armor].is(ItemState::Proofed) && !reading.is_cursed() {
                self.spoil_goods(armor, "degrade");
            }
            self[armor].state -= ItemState::Proofed;
            if reading.is_cursed() {
                self[armor].state |= ItemState::Proofed;
            }
        } else if reading.is_cursed() && self[armor].is_cursed() {
            self.say(format!("{}.", self.owned_item(armor).does("vibrate")));
            self[armor].enchantment -= i8::from(self[armor].enchantment > WORST_ARMOR);
            let turns = self.rng.between(10..=19);
            self.stun(HERO, turns);
        } else {
            self.disintegrate_armor(armor);
            return Clue::Plain;
        }
        Clue::Vague
    }

    /// A piece that the hero is wearing.
    pub(crate) fn disintegrate_armor(&mut self, armor: ItemId) {
        self.say(match self[armor].slot() {
            Some(Slot::Cloak) => "Your cloak crumbles and turns to dust!",
            Some(Slot::Shirt) => "Your shirt crumbles into tiny threads and falls apart!",
            Some(Slot::Helm) if self.material(armor).is_metallic() => "Your helm turns to dust and is blown away!",
            Some(Slot::Helm) => "Your hat turns to dust and is blown away!",
            Some(Slot::Gloves) => "Your gloves vanish!",
            Some(Slot::Boots) => "Your boots disintegrate!",
            Some(Slot::Shield) => "Your shield crumbles away!",
            _ => "Your armor turns to dust and falls to the floor!",
        });
        self.destroy(armor);
        if let Some(corpse) = self.wielded(HERO).filter(|&held| self.is_fatal_to_touch(held)) {
            self.touch_fatally(corpse);
        }
    }

    pub(super) fn enchant_weapon(&mut self, reading: Reading) -> Clue {
        let held = self.wielded(HERO);
        let can_be_proofed = |&item: &ItemId| {
            self.def(item).is_weapon_like() || matches!(self.def(item).class, ItemClass::Ball | ItemClass::Chain)
        };
        if let Some(weapon) = held.filter(can_be_proofed).filter(|_| reading.is_confused) {
            return self.proof(weapon, reading, "purple");
        }
        let Some(weapon) = held.filter(|&item| self.def(item).is_weapon_like()) else {
            return self.enchant_hands(reading);
        };
        let amount = self.roll_improvement(weapon, reading.sanctity);
        let (color, way) = if reading.is_cursed() { ("black", -1) } else { ("blue", 1) };
        match (self[weapon].kind, reading.is_cursed()) {
            (ItemKind::WORM_TOOTH, false) => return self.recast_tooth(weapon, ItemKind::CRYSKNIFE, "sharper"),
            (ItemKind::CRYSKNIFE, true) => return self.recast_tooth(weapon, ItemKind::WORM_TOOTH, "duller"),
            _ => {}
        }
        let is_renowned = self.artifact(weapon).is_some_and(|it| !it.is(ArtifactTrait::Nameable));
        if is_renowned && amount < 0 {
            if !self.is_blind(HERO) {
                let name = self.owned_item(weapon);
                self.say(format!("{name} faintly {} {}.", name.verb("glow"), self.hue(color)));
            }
            return Clue::Vague;
        }
        if way * i32::from(self[weapon].enchantment) > SAFE_FOR_WEAPON && self.rng.happens(WEAPON_EVAPORATES) {
            self.evaporate(weapon, color);
            return Clue::Vague;
        }
        self.add_enchantment(weapon, amount, color);
        if amount > 0 {
            self.pass_on_sanctity(weapon, Sanctity::Uncursed);
        }
        if self.is_artifact_that(weapon, ArtifactTrait::AbsorbsCurses) && self[weapon].enchantment >= 0 {
            let twinge = if amount > 1 && self[weapon].enchantment > 1 { "flinches" } else { "itches" };
            self.say(format!("Your right hand {twinge}!"));
        }
        if i32::from(self[weapon].enchantment) > SAFE_FOR_WEAPON
            && (self.def(weapon).is(ItemTrait::Elven)
                || self[weapon].artifact.is_some()
                || self.rng.happens(WARNS_OF_LIMIT))
        {
            let name = self.owned_item(weapon);
            self.say(format!("{name} suddenly {} unexpectedly.", name.verb("vibrate")));
        }
        let knew_of_curse = reading.scroll.is_some_and(|scroll| self.knowledge_of(scroll).contains(Known::Sanctity));
        let shows = !self.is_blind(HERO) && self[weapon].known.contains(Known::Enchantment);
        Clue::plain_if(shows && (amount > 0 || amount < 0 && knew_of_curse))
    }

    /// With no weapon to work on, it still frees the hand of whatever else is welded there.
    fn enchant_hands(&mut self, reading: Reading) -> Clue {
        if reading.is_cursed() {
            self.abuse(Attribute::Dexterity);
            return self.feel_strange("Your hands itch.");
        }
        self.exercise(Attribute::Dexterity);
        let Some(stuck) = self.wielded(HERO).filter(|&item| self.is_welded(item)) else {
            return self.feel_strange("Your hands twitch.");
        };
        self[stuck].sanctity = Sanctity::Uncursed;
        let aura = format!("{} with {} aura.", self.owned_item(stuck).does("glow"), an(self.hue("amber")));
        self.feel_strange(self.seen_or(&aura, "Your right hand tingles."))
    }

    /// A stack fuses into one.
    fn recast_tooth(&mut self, weapon: ItemId, kind: ItemKind, edge: &str) -> Clue {
        let change = if self[weapon].quantity > 1 { "fuse, and become" } else { "is" };
        self.say(format!("{} {change} much {edge} now.", self.owned_item(weapon)));
        if kind != ItemKind::CRYSKNIFE {
            self.spoil_goods(weapon, "degrade");
        }
        (self[weapon].kind, self[weapon].quantity) = (kind, 1);
        self.reprice(weapon);
        self[weapon].state -= ItemState::Proofed;
        if kind == ItemKind::CRYSKNIFE {
            self.pass_on_sanctity(weapon, Sanctity::Uncursed);
        }
        Clue::plain_if(kind == ItemKind::CRYSKNIFE)
    }
}
