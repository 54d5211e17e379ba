//! Fees for using goods that have not been paid for.

use super::zorkmids;
use crate::prelude::*;

const WAND_FEE_DIVISOR: u32 = 4;
const LIBRARY_DISCOUNT_DIVISOR: u32 = 5;
const INTERJECTS: Chance = Chance::one_in(3);

impl Game<'_> {
    /// Call this before the charge is spent.
    pub(crate) fn charge_for_use(&mut self, item: ItemId) {
        let Some((shop, price)) = self.price_of_borrowed(item) else { return };
        let (def, is_last) = (self.def(item), self[item].enchantment <= 1);
        let fee = match (def.usage_fee, def.class) {
            (Some(UsageFee::Flat(fee)), _) => fee.into(),
            (Some(UsageFee::PartUntilLast(_)), _) | (None, ItemClass::Wand) if is_last => price,
            (Some(UsageFee::Part(parts) | UsageFee::PartUntilLast(parts)), _) => price / u32::from(parts.get()),
            (None, ItemClass::Wand) => price / WAND_FEE_DIVISOR,
            (None, ItemClass::Spellbook) => price - price / LIBRARY_DISCOUNT_DIVISOR,
            (None, _) => return,
        };
        let words = match def.class {
            ItemClass::Spellbook => {
                let rebuke = format!("This is no free library, {}!  ", self.insult());
                let more = if self.shop(shop).account.debt > 0 { " an additional" } else { "" };
                format!("{}You owe{more} {}.", if self.rng.one_in(2) { &rebuke } else { "" }, zorkmids(fee))
            }
            ItemClass::Potion => format!("That will cost you {} (Yendorian Fuel Tax).", zorkmids(fee)),
            _ => self.usage_notice(fee),
        };
        self.levy(shop, fee, words);
    }

    /// Tipping out all the charges at once costs the whole price.
    pub(crate) fn charge_for_emptying(&mut self, item: ItemId) {
        if let Some((shop, price)) = self.price_of_borrowed(item) {
            let cries = self.interjections(["Whoa!  ", "Watch it!  "]);
            self.levy(shop, price, format!("{cries}Emptying that will cost you {}.", zorkmids(price)));
        }
    }

    /// Letting the djinni out of a lamp costs a third more than the lamp.
    pub(crate) fn charge_for_djinni(&mut self, lamp: ItemId) {
        if let Some((shop, price)) = self.price_of_borrowed(lamp) {
            let fee = price.saturating_add(price / 3);
            let words = self.usage_notice(fee);
            self.levy(shop, fee, words);
        }
    }

    fn price_of_borrowed(&self, item: ItemId) -> Option<(ShopId, u32)> {
        let is_spent = self.def(item).is(ItemTrait::Charged) && self[item].enchantment <= 0;
        let shop = self.creditor_for(item).filter(|&shop| !is_spent && self.attendant_of(shop).is_some())?;
        Some((shop, self.with_grudge(shop, self.list_price(shop, item))))
    }

    fn usage_notice(&mut self, fee: u32) -> String {
        format!("{}Usage fee, {}.", self.interjections(["Hey!  ", "Ahem.  "]), zorkmids(fee))
    }

    fn interjections(&mut self, cries: [&str; 2]) -> String {
        cries.into_iter().filter(|_| self.rng.happens(INTERJECTS)).collect()
    }

    fn levy(&mut self, shop: ShopId, fee: u32, words: String) {
        let Some(keeper) = self.keeper_of(shop).filter(|_| fee > 0) else { return };
        if self.keeper_says(keeper, words) {
            self.exercise(Attribute::Wisdom);
        }
        let account = &mut self.shop_mut(shop).account;
        account.debt = account.debt.saturating_add(fee);
    }
}
