//! What time does to items: corpses rot, unless they are on ice, and lights burn down.

use crate::prelude::*;

/// The turns of fuel left at which a light gives warning.
const LAMP_WARNINGS: &[u16] = &[150, 100, 50, 25];
const CANDLE_WARNINGS: &[u16] = &[75, 15];

impl Game<'_> {
    pub(crate) fn item_timer_due(&mut self, item: ItemId, event: ItemEvent) {
        match event {
            ItemEvent::RotAway => self.rot_away(item),
            ItemEvent::BurnOut => self.burn_down(item),
            ItemEvent::Hatch => self.hatch(item),
            ItemEvent::Revive => self.rise_again(item),
            ItemEvent::Animate => self.stir_figurine(item),
            ItemEvent::Explode => self.fuse_ends(item, None),
            ItemEvent::ExplodeForHero => self.fuse_ends(item, Some(HERO)),
        }
    }

    fn rot_away(&mut self, corpse: ItemId) {
        if self.is_carried(corpse) {
            let rots = self.the_item(corpse).verb("rot");
            let (wielded, stop) = if self.wielded(HERO) == Some(corpse) { ("wielded ", '!') } else { ("", '.') };
            self.say(format!("Your {wielded}{} {rots} away{stop}", self.short_name(corpse)));
        }
        self.destroy(corpse);
    }

    /// Like `put_in`, but an ice box stops a corpse's clock: while it is there, `made` holds its age.
    pub(crate) fn stow(&mut self, container: ItemId, item: ItemId) {
        if self[container].kind == ItemKind::ICE_BOX && self[item].kind == ItemKind::CORPSE {
            self[item].made = self.turn.saturating_sub(self[item].made);
            self.set_timer(item, None);
        }
        self.put_in(container, item);
    }

    /// Like `take`, but a corpse from an ice box starts to age again.
    pub(crate) fn take_out(&mut self, item: ItemId, count: u32) -> ItemId {
        let on_ice = matches!(self[item].holder(), Holder::Container(outer) if self[outer].kind == ItemKind::ICE_BOX);
        let part = self.take(item, count);
        if on_ice && self[part].kind == ItemKind::CORPSE {
            self[part].made = self.turn.saturating_sub(self[part].made);
            self.start_rotting(part);
        }
        part
    }

    /// Sets a light burning. While it burns, `fuel` is what will be left at its next warning.
    pub(crate) fn kindle(&mut self, item: ItemId) {
        self[item].state |= ItemState::Lit;
        self.lights_changed();
        if self[item].kind == ItemKind::MAGIC_LAMP {
            return;
        }
        let warnings = match self.def(item) {
            def if def.is(ItemTrait::Lamp) => LAMP_WARNINGS,
            def if def.is(ItemTrait::Candle) || def.tool == Some(Tool::Candelabrum) => CANDLE_WARNINGS,
            _ => &[],
        };
        let fuel = self[item].fuel;
        let next = warnings.iter().copied().find(|&left| left < fuel).unwrap_or(0);
        self[item].fuel = next;
        let due = self.turn + Turn::from(fuel - next);
        self.set_timer(item, Some(Timer { due, event: ItemEvent::BurnOut }));
    }

    /// Puts a light out, keeping the fuel that it has not burnt.
    pub(crate) fn extinguish(&mut self, item: ItemId) {
        if let Some(timer) = self[item].timer().filter(|timer| timer.event == ItemEvent::BurnOut) {
            self[item].fuel += timer.due.saturating_sub(self.turn) as u16;
            self.set_timer(item, None);
        }
        self[item].state -= ItemState::Lit;
        self.lights_changed();
    }

    fn burn_down(&mut self, item: ItemId) {
        if !self.is_blind(HERO) && self.item_pos(item).is_some_and(|pos| self.is_carried(item) || self.sees(pos)) {
            self.say(self.dwindling(item));
            if self[item].fuel == 0 && self.def(item).is(ItemTrait::Candle) {
                self.say(if self[item].quantity == 1 { "Its flame dies." } else { "Their flames die." });
            }
        }
        match self[item].fuel {
            0 if self.def(item).is(ItemTrait::Lamp) => self.extinguish(item),
            0 if self.def(item).tool == Some(Tool::Candelabrum) => {
                self.extinguish(item);
                (self[item].enchantment, self[item].extra_weight) = (0, 0);
            }
            0 => self.destroy(item),
            _ => self.kindle(item),
        }
    }

    fn dwindling(&self, item: ItemId) -> String {
        let (light, fuel) = (self.owned_item(item), self[item].fuel);
        if self.def(item).is(ItemTrait::Candle) {
            let flame = if self[item].quantity == 1 { "flame flickers" } else { "flames flicker" };
            return match fuel {
                0 => format!("{} consumed!", light.does("are")),
                1..=15 => format!("{} {flame} low!", light.possessive()),
                _ => format!("{} getting short.", light.does("are")),
            };
        }
        if self.def(item).tool == Some(Tool::Candelabrum) {
            let (candle, flame) =
                if self[item].enchantment == 1 { ("candle is", "flame") } else { ("candles are", "flames") };
            let flames = Noun {
                text: format!("{} {flame}", light.possessive()),
                person: if self[item].enchantment == 1 { Person::Singular } else { Person::Plural },
            };
            return match fuel {
                0 => format!("{}.", flames.does("die")),
                1..=15 => format!("{} low!", flames.does("flicker")),
                _ => format!("{} {candle} getting short.", light.possessive()),
            };
        }
        match (self[item].kind, fuel) {
            (ItemKind::POTION_OF_OIL, _) => format!("{} burnt away.", light.does("have")),
            (ItemKind::BRASS_LANTERN, 0) => format!("{light} has run out of power."),
            (ItemKind::BRASS_LANTERN, _) => format!("{light} is getting dim."),
            (_, 0) => format!("{light} has gone out."),
            (_, 1..=25) => format!("{light} seems about to go out."),
            (_, 26..=50) => format!("{light} flickers considerably."),
            _ => format!("{light} flickers."),
        }
    }
}
