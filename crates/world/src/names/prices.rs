//! Prices as the names of items show them.

use luckstone_content::ItemKind;

use super::counted;
use crate::things::{Holder, ItemId};
use crate::world::World;

impl World {
    /// The full name, and for something on the floor of the shop that the hero is in, what it costs.
    pub fn priced_name(&self, item: ItemId) -> String {
        let mut name = self.full_name(item);
        if self.settings.shows_weights && self.is_wizard() {
            name += &format!(" ({} aum)", self.weight(item));
        }
        let is_on_show = matches!(self.outermost_holder(item), Holder::Floor(pos)
            if self.shop_displaying(pos).is_some_and(|shop| self.is_visiting(shop)));
        if !is_on_show || self[item].kind == ItemKind::GOLD_PIECE || self.is_fetter(item) || self.is_unpaid(item) {
            return name;
        }
        match (self.price_with_contents(item), self.vendor_of(item)) {
            (0, _) => name + " (no charge)",
            (price, Some(_)) => format!("{name} (for sale, {})", counted(price, "zorkmid")),
            (price, None) => format!("{name} (contents, {})", counted(price, "zorkmid")),
        }
    }

    /// " (unpaid, 10 zorkmids)" for that many of a stack.
    pub(super) fn unpaid_note(&self, item: ItemId, count: u32) -> Option<String> {
        if !self.is_unpaid(item) {
            return None;
        }
        let whole: u64 = self.with_contents(item).into_iter().map(|goods| u64::from(self.amount_due(goods))).sum();
        let due = whole * u64::from(count) / u64::from(self[item].quantity);
        let what = if self.creditor_for(item).is_some() { "unpaid" } else { "contents" };
        Some(format!(" ({what}, {})", counted(due, "zorkmid")))
    }
}
