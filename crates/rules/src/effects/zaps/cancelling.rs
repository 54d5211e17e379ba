//! Cancellation: the magic goes out of a creature or an item.

use super::Source;
use crate::prelude::*;

impl Game<'_> {
    /// Only a hero who turns it on themselves loses the magic in their pack.
    pub(crate) fn cancel(&mut self, target: Actor, source: Source) {
        if target == source.caster {
            self.pack(target).collect::<Vec<_>>().into_iter().for_each(|item| self.cancel_item(item));
        }
        if self[target].species == SpeciesId::CLAY_GOLEM {
            if target == HERO && self.is_blind(HERO) {
                self.say(format!("You feel {} headed.", self.sober_or("light", "dark")));
            } else {
                self.report(target, |golem| format!("Some writing vanishes from {} head!", golem.possessive()));
            }
            self.hurt(target, self[target].hp, &Blame::by(source.caster));
        } else if target == HERO {
            if !self.has(HERO, Property::Unchanging) {
                self.return_to_own_form();
            } else if self.is_polymorphed() {
                self.say("Your amulet grows hot for a moment, then cools.");
            }
        } else {
            self.restore_true_shape(target);
            self[target].true_species = None;
            self[target].status |= Status::Cancelled;
            self.unmask(target);
        }
    }

    /// Takes away enchantment, charges, blessing, writing and virtue.
    pub(crate) fn cancel_item(&mut self, id: ItemId) {
        let before = self[id];
        self.strip_magic(id);
        let after = std::mem::replace(&mut self[id], before);
        if (after.kind, after.enchantment) != (before.kind, before.enchantment) {
            self.spoil_goods(id, "cancel");
        } else if before.kind == ItemKind::POTION_OF_WATER && before.sanctity != after.sanctity {
            self.spoil_goods(id, if before.is_cursed() { "uncurse" } else { "unbless" });
        }
        let claim = self[id].claim;
        self[id] = after;
        self[id].claim = claim;
    }

    fn strip_magic(&mut self, id: ItemId) {
        let (def, kind) = (self.def(id), self[id].kind);
        self[id].sanctity = Sanctity::Uncursed;
        let is_proof = matches!(kind, ItemKind::WAND_OF_CANCELLATION | ItemKind::SPELLBOOK_OF_CANCELLATION);
        if is_proof || kind == ItemKind::MAGIC_LAMP || def.is(ItemTrait::Unique) && def.class != ItemClass::Tool {
            return;
        }
        let is_magic = def.is(ItemTrait::Magic);
        let has_virtue = is_magic || def.is_weapon_like() || def.class == ItemClass::Armor;
        if has_virtue && def.is(ItemTrait::Charged) {
            self[id].enchantment = if def.class == ItemClass::Wand { -1 } else { 0 };
        }
        self[id].kind = match (def.class, kind) {
            (ItemClass::Scroll, _) if is_magic => ItemKind::SCROLL_OF_BLANK_PAPER,
            (ItemClass::Spellbook, _) if is_magic => ItemKind::SPELLBOOK_OF_BLANK_PAPER,
            (_, ItemKind::POTION_OF_SICKNESS | ItemKind::POTION_OF_SEE_INVISIBLE) => ItemKind::POTION_OF_FRUIT_JUICE,
            (ItemClass::Potion, _) if is_magic || kind == ItemKind::POTION_OF_ACID => ItemKind::POTION_OF_WATER,
            _ => kind,
        };
        if self[id].kind == ItemKind::POTION_OF_WATER {
            self[id].state -= ItemState::Diluted;
        }
        if kind == ItemKind::CORPSE && self[id].timer().is_some() {
            self.set_timer(id, None);
            self.start_rotting(id);
        }
        self.item_pos(id).into_iter().for_each(|pos| self.touch(pos));
    }
}
