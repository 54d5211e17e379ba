//! Charging wands, rings and tools, and the energy of a confused reader.

use super::Reading;
use crate::effects::inventory::LAMP_CAPACITY;
use crate::effects::potions::Clue;
use crate::prelude::*;

/// A wand recharged this many times is sure to explode; the odds rise as the cube.
const MOST_RECHARGES: u8 = 7;
const MOST_WISHES: i32 = 3;

impl Game<'_> {
    pub(super) fn offer_charging(&mut self, reading: Reading) -> Clue {
        if reading.is_confused {
            self.charge_reader(reading.sanctity);
            return Clue::Vague;
        }
        self.announce_scroll(reading, "This is a charging scroll.");
        if let Ok(item) = self.ask_what_to_charge() {
            self.recharge(item, reading.sanctity);
        }
        Clue::Plain
    }

    /// The list leaves out what the hero cannot know to take a charge.
    pub(crate) fn ask_what_to_charge(&mut self) -> Result<ItemId, Cancelled> {
        let judge = |world: &World, item| {
            let (def, kind) = (world.def(item), world[item].kind);
            let is_listed = match def.class {
                ItemClass::Wand => true,
                ItemClass::Ring => def.is(ItemTrait::Charged) && world.knows_kind(kind),
                _ if def.is(ItemTrait::Lamp) => def.refill.is_some() || !world.knows_kind(kind),
                _ => def.refill.is_some() && world.knows_kind(kind),
            };
            if is_listed { Suits::Well } else { Suits::Quietly }
        };
        Ok(ItemPrompt::new("charge", &judge).ask(self)?.item)
    }

    fn charge_reader(&mut self, sanctity: Sanctity) {
        if sanctity == Sanctity::Cursed {
            self.hero.energy = 0;
            return self.say("You feel discharged.");
        }
        self.say("You feel charged up!");
        let surge = self.rng.dice(if sanctity == Sanctity::Blessed { 6 } else { 4 }, 4);
        self.hero.max_energy = self.hero.max_energy.max(self.hero.energy + surge);
        self.hero.energy = self.hero.max_energy;
    }

    pub(crate) fn recharge(&mut self, item: ItemId, sanctity: Sanctity) {
        let def = self.def(item);
        match (def.class, def.refill) {
            (_, Some(refill)) => self.refill(item, refill, sanctity),
            (ItemClass::Wand, _) => self.recharge_wand(item, sanctity),
            (ItemClass::Ring, _) if def.is(ItemTrait::Charged) => self.recharge_ring(item, sanctity),
            _ => self.say("You have a feeling of loss."),
        }
    }

    fn recharge_wand(&mut self, wand: ItemId, sanctity: Sanctity) {
        let grants_wishes = self.def(wand).zap == Some(Zap::Wish);
        let limit = match self.def(wand).aim {
            _ if grants_wishes => MOST_WISHES,
            Some(Aim::None) => 15,
            _ => 8,
        };
        self[wand].enchantment = self[wand].enchantment.max(0);
        let wear = i32::from(self[wand].recharges).pow(3);
        if wear > 0 && (grants_wishes || self.rng.below(i32::from(MOST_RECHARGES).pow(3)) < wear) {
            let excess = self.rng.die(limit);
            return self.burst_wand(wand, excess);
        }
        self[wand].recharges += 1;
        if sanctity == Sanctity::Cursed {
            return self.discharge(wand);
        }
        let most = if grants_wishes { limit } else { self.rng.between(limit - 4..=limit) };
        let offered = if sanctity == Sanctity::Blessed { most } else { self.rng.die(most) };
        let charges = offered.max(i32::from(self[wand].enchantment) + 1);
        self.set_charges(wand, charges, i8::MAX);
        if grants_wishes && charges > limit {
            self.burst_wand(wand, 1);
        } else {
            self.glow_with_charge(wand, (charges >= limit).then_some("blue"));
        }
    }

    /// The mightier the wand, the bigger the die that each charge rolls.
    fn burst_wand(&mut self, wand: ItemId, excess: i32) {
        let die = match self.def(wand).zap {
            Some(Zap::Wish) => 12,
            Some(Zap::Beam(Beam::Cancel | Beam::Polymorph | Beam::TurnUndead) | Zap::Ray { kind: Ray::Death, .. }) => {
                10
            }
            Some(Zap::Ray { kind, .. }) if kind != Ray::Sleep => 8,
            Some(Zap::Nothing) => 4,
            _ => 6,
        };
        let count = (i32::from(self[wand].enchantment) + excess).max(2);
        let damage = self.rng.dice(count, die);
        self.say(format!("{} vibrates violently and explodes!", self.owned_item(wand)));
        self.destroy(wand);
        self.batter(HERO, damage, &Blame::killed_by("an exploding wand"));
        self.abuse(Attribute::Strength);
    }

    fn recharge_ring(&mut self, ring: ItemId, sanctity: Sanctity) {
        let (name, enchantment) = (self.owned_item(ring), i32::from(self[ring].enchantment));
        if enchantment > self.rng.below(7) || enchantment <= -5 {
            self.say(format!("{name} pulsates momentarily, then explodes!"));
            let damage = self.rng.die(3 * enchantment.abs());
            self.destroy(ring);
            self.batter(HERO, damage, &Blame::killed_by("an exploding ring"));
            return;
        }
        let change = match sanctity {
            Sanctity::Cursed => -self.rng.die(2),
            Sanctity::Uncursed => 1,
            Sanctity::Blessed => self.rng.die(3),
        };
        self.say(format!("{name} spins {}clockwise for a moment.", if change < 0 { "counter" } else { "" }));
        if change < 0 {
            self.spoil_goods(ring, "disenchant");
        }
        self[ring].enchantment += change as i8;
    }

    fn refill(&mut self, tool: ItemId, refill: Refill, sanctity: Sanctity) {
        let (had, is_blessed) = (i32::from(self[tool].enchantment), sanctity == Sanctity::Blessed);
        let is_dry = refill == Refill::Ink && self[tool].recharges > 0;
        if self.def(tool).is(ItemTrait::Charged) && !is_dry {
            self[tool].recharges = (self[tool].recharges + 1).min(MOST_RECHARGES);
        }
        let (charges, limit) = match refill {
            Refill::Fuel => return self.refuel(tool, sanctity),
            _ if sanctity == Sanctity::Cursed => return self.discharge(tool),
            Refill::Ink if is_dry && had < 3 => return self.say("Your marker seems permanently dried out."),
            Refill::Ink if is_dry => return self.say("Nothing happens."),
            Refill::Ink | Refill::Supplies if is_blessed => match had + self.rng.between(15..=30) {
                ..=50 => (50, i8::MAX),
                sum => (sum.max(75), i8::MAX),
            },
            Refill::Ink | Refill::Supplies => ((had + self.rng.between(10..=20)).max(50), i8::MAX),
            Refill::Peals => (had + self.rng.die(if is_blessed { 3 } else { 1 }), 5),
            Refill::Visions if is_blessed => (6, 6),
            Refill::Visions if had >= 5 => return self.say("Nothing happens."),
            Refill::Visions => (had + 1, 5),
            Refill::Helpings if is_blessed => (had + self.rng.between(6..=if had <= 10 { 15 } else { 10 }), 50),
            Refill::Helpings => (had + self.rng.die(5), 50),
            Refill::Tunes => (had + self.rng.dice(1 + sanctity.sign(), 4), 20),
        };
        self.set_charges(tool, charges, limit);
        let plain_color = matches!(refill, Refill::Ink | Refill::Supplies).then_some("white");
        self.glow_with_charge(tool, if is_blessed { Some("blue") } else { plain_color });
    }

    fn refuel(&mut self, lamp: ItemId, sanctity: Sanctity) {
        let was_lit = self[lamp].is(ItemState::Lit);
        self.extinguish(lamp);
        if sanctity == Sanctity::Cursed {
            self.discharge(lamp);
            if was_lit && !self.is_blind(HERO) {
                self.say(format!("{} out!", self.the_item(lamp).does("go")));
            }
            return;
        }
        let is_blessed = sanctity == Sanctity::Blessed;
        self[lamp].fuel =
            (self[lamp].fuel + if is_blessed { LAMP_CAPACITY } else { LAMP_CAPACITY / 2 }).min(LAMP_CAPACITY);
        self.glow_with_charge(lamp, is_blessed.then_some("blue"));
        if was_lit {
            self.kindle(lamp);
        }
    }

    fn set_charges(&mut self, item: ItemId, charges: i32, limit: i8) {
        self[item].enchantment = charges.min(limit.into()) as i8;
    }

    /// A blessing keeps the charges in.
    fn discharge(&mut self, item: ItemId) {
        if self[item].is_blessed() || self[item].enchantment <= 0 && self[item].fuel == 0 {
            return self.say("Nothing happens.");
        }
        self.say(format!("{} briefly.", self.owned_item(item).does("vibrate")));
        self.spoil_goods(item, "uncharge");
        (self[item].enchantment, self[item].fuel) = (0, 0);
    }

    fn glow_with_charge(&mut self, item: ItemId, color: Option<&str>) {
        let glows = self.owned_item(item).does(self.seen_or("glow", "vibrate"));
        self.say(match color {
            Some(_) if self.is_blind(HERO) => format!("{glows} for a moment."),
            Some(color) => format!("{glows} {} for a moment.", self.hue(color)),
            None => format!("{glows} briefly."),
        });
    }
}
