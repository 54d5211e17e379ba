//! Putting goods on the bill when they are taken, used up, spoilt or lost.

use super::zorkmids;
use crate::prelude::*;

/// The last is only for a demigod, and the first only for others.
const COMPLIMENTS: [&str; 5] = ["good", "honored", "most gracious", "esteemed", "most renowned and sacred"];

impl Game<'_> {
    /// The hero gets hold of something, which may be or contain a shop's goods.
    pub(super) fn bill_for_taking(&mut self, item: ItemId) {
        let goods: Vec<_> =
            self.with_contents(item).into_iter().filter_map(|it| Some((it, self.vendor_of(it)?))).collect();
        let Some(&(_, shop)) = goods.first() else { return };
        if !self.is_visiting(shop) {
            return self.charge_for_loss(item);
        }
        let (mut gold, mut has_wares) = (0_u32, false);
        for (part, _) in goods {
            self[part].claim = if self[part].kind == ItemKind::GOLD_PIECE {
                gold = gold.saturating_add(self[part].quantity);
                Claim::None
            } else {
                has_wares = true;
                self.add_to_bill(shop, part);
                if part == item {
                    self.note_asking_price(shop, item);
                }
                Claim::Unpaid { shop, price: self.list_price(shop, part) }
            };
        }
        let Some(keeper) = self.keeper_of(shop) else { return };
        if has_wares {
            self.quote_price(keeper, item);
        }
        if gold > 0 {
            self.lend_gold(shop, keeper, gold);
        }
    }

    fn add_to_bill(&mut self, shop: ShopId, item: ItemId) {
        let mut taken = std::mem::take(&mut self.shop_mut(shop).account.taken);
        let unpaid: Vec<_> = self.unpaid_goods(shop).collect();
        taken.retain(|other| *other != item && unpaid.contains(other));
        taken.push(item);
        self.shop_mut(shop).account.taken = taken;
    }

    fn quote_price(&mut self, keeper: Actor, item: ItemId) {
        let (quantity, name) = (self[item].quantity, self.short_name_of_some(item, 1));
        let (own, all) = (self.amount_due(item), self.with_contents(item).into_iter().map(|it| self.amount_due(it)));
        let total = all.fold(0, u32::saturating_add);
        let (price, inside) =
            (zorkmids(total / quantity), if own > 0 && total > own { " and its contents" } else { "" });
        if !self.is_heard(keeper) {
            let each = if quantity > 1 { " each" } else { "" };
            return self.say(format!("The list price of {}{inside} is {price}{each}.", self.the_item(item)));
        }
        let which = match quantity {
            2.. => "per",
            _ if own == 0 => "for the contents of this",
            _ => "for this",
        };
        let address = if self[keeper].is_hostile() {
            "scum;".to_owned()
        } else {
            let fitting = if self.is_demigod() { &COMPLIMENTS[1..] } else { &COMPLIMENTS[..COMPLIMENTS.len() - 1] };
            format!("{} {}; only", self.rng.pick(fitting).unwrap_or_default(), self.honorific())
        };
        self.say(format!("\"For you, {address} {price} {which} {name}{inside}.\""));
    }

    fn honorific(&self) -> &'static str {
        let body = self.species(HERO);
        let (hers, his) = match body.class {
            MonsterClass::Vampire => ("dark lady", "dark lord"),
            _ if body.is(Trait::Elf) && self.is_polymorphed() => ("hiril", "hir"),
            _ if body.is(Trait::Human) || !self.is_polymorphed() => ("lady", "sir"),
            _ => ("creature", "creature"),
        };
        if self[HERO].gender == Gender::Female { hers } else { his }
    }

    /// Gold picked up in a shop comes out of credit, and beyond that is owed.
    fn lend_gold(&mut self, shop: ShopId, keeper: Actor, amount: u32) {
        let account = &mut self.shop_mut(shop).account;
        let (credit, had_debt) = (account.credit, account.debt > 0);
        let lent = amount.saturating_sub(credit);
        account.credit = credit.saturating_sub(amount);
        (account.debt, account.loan) = (account.debt.saturating_add(lent), account.loan.saturating_add(lent));
        if credit > amount {
            self.say(format!("Your credit is reduced by {}.", zorkmids(amount)));
        } else if credit > 0 {
            self.say("Your credit is erased.");
        }
        if lent > 0 && had_debt {
            self.say(format!("Your debt increases by {}.", zorkmids(lent)));
        } else if lent > 0 {
            self.say(format!("You owe {} {}.", self.keeper_name(keeper), zorkmids(lent)));
        }
    }

    /// What the hero had picked up stays on the bill. What they destroy where it lies, or by throwing it, is owed for.
    pub(super) fn write_off(&mut self, item: ItemId) {
        if !self[item].is(ItemState::Thrown) {
            for part in self.with_contents(item) {
                if let Claim::Unpaid { shop, price } = self[part].claim {
                    self.list_as_used_up(shop, part, price);
                }
            }
        }
        self.charge_for_loss(item);
    }

    /// Stock that the hero uses up where it lies goes on the bill.
    pub(crate) fn use_up_in_place(&mut self, item: ItemId) {
        let is_billed = |&shop: &ShopId| self.is_heros_doing() && self.is_visiting(shop) && self.gold_in(item) == 0;
        if let Some(shop) = self.vendor_of(item).filter(is_billed) {
            self[item].claim = Claim::Unpaid { shop, price: self.list_price(shop, item) };
            let (quantity, name) = (self[item].quantity, self.the_item(item));
            let each = if quantity > 1 { " each" } else { "" };
            self.say(format!("{name} will cost you {}{each}.", zorkmids(self.amount_due(item) / quantity)));
        }
        self.destroy(item);
    }

    fn list_as_used_up(&mut self, shop: ShopId, item: ItemId, price: u32) {
        let name = self.name_without(item, self[item].quantity, Detail::Use | Detail::Debt);
        let goods = UsedUp { name, cost: price.saturating_mul(self.units(item)) };
        self.shop_mut(shop).account.used_up.push(goods);
        self[item].claim =
            if matches!(self.outermost_holder(item), Holder::Floor(_)) { Claim::NoCharge } else { Claim::None };
    }

    /// An item in transit is out of its shop for good. Stock is charged for only if that is the hero's doing.
    pub(crate) fn charge_for_loss(&mut self, item: ItemId) {
        let Some(shop) = self.claimant_of(item) else { return };
        let cost = |part: ItemId| match self.vendor_of(part).filter(|_| self.is_heros_doing()) {
            Some(_) if self[part].kind == ItemKind::GOLD_PIECE => self[part].quantity,
            Some(_) => self.asking_price(shop, part),
            None => self.amount_due(part),
        };
        let (own, total) = (cost(item), self.with_contents(item).into_iter().map(cost).fold(0, u32::saturating_add));
        let what = match self[item].quantity {
            _ if own == 0 => " for its contents",
            _ if total > own => " for it and its contents",
            _ if self[item].kind == ItemKind::GOLD_PIECE => "",
            1 => " for it",
            _ => " for them",
        };
        self.strike_from_bill(item);
        if total > 0 {
            self.hold_liable(shop, total, what);
        }
    }

    /// A customer runs up a debt. Anyone else is a thief.
    fn hold_liable(&mut self, shop: ShopId, amount: u32, for_what: &str) {
        let Some(keeper) = self.keeper_of(shop) else { return };
        if !self.is_visiting(shop) || self[keeper].is_hostile() {
            return self.cry_thief(keeper, amount);
        }
        let account = &mut self.shop_mut(shop).account;
        let (credit, left) = (account.credit, amount.saturating_sub(account.credit));
        (account.credit, account.debt) = (credit.saturating_sub(amount), account.debt.saturating_add(left));
        self.say(match (credit.saturating_sub(amount), left) {
            (0, 0) => "You have no credit remaining.".to_owned(),
            (remaining, 0) => format!("You have {} credit remaining.", zorkmids(remaining)),
            _ => {
                let still = if credit > 0 { "still " } else { "" };
                format!("You {still}owe {} {}{for_what}!", self.keeper_name(keeper), zorkmids(left))
            }
        });
    }

    /// Call this before an item is made worth less: "You `verb` that, you pay for it!" It is the hero's from then on.
    pub(crate) fn spoil_goods(&mut self, item: ItemId, verb: &str) {
        let (shop, price) = match (self[item].claim, self.vendor_of(item)) {
            (Claim::Unpaid { shop, price }, _) => (shop, price),
            (_, Some(shop)) if self.is_heros_doing() && self[item].kind != ItemKind::GOLD_PIECE => {
                (shop, self.list_price(shop, item))
            }
            _ => return,
        };
        let Some(keeper) = self.keeper_of(shop) else { return };
        if !self.is_visiting(shop) {
            self.cry_thief(keeper, self.asking_price(shop, item));
            self[item].claim = Claim::NoCharge;
            return;
        }
        let (that, it) = if self[item].quantity == 1 { ("that", "it") } else { ("those", "them") };
        let name = if self.is_carried(item) { format!(" {}", self.short_name(item)) } else { String::new() };
        self.keeper_says(keeper, format!("You {verb} {that}{name}, you pay for {it}!"));
        self.list_as_used_up(shop, item, price);
    }

    /// Unpaid goods that have been improved cost more.
    pub(crate) fn reprice(&mut self, item: ItemId) {
        if let Claim::Unpaid { shop, price } = self[item].claim {
            self[item].claim = Claim::Unpaid { shop, price: price.max(self.list_price(shop, item)) };
        }
    }

    /// Unpaid glass is no longer sold as a jewel once the hero knows it for what it is.
    pub(crate) fn revalue_gems(&mut self, kind: ItemKind) {
        if self.content.items[kind].class != ItemClass::Gem {
            return;
        }
        for item in self.all_items().filter(|&item| self[item].kind == kind).collect::<Vec<_>>() {
            if let Some(shop) = self.creditor_for(item) {
                self[item].claim = Claim::Unpaid { shop, price: self.list_price(shop, item) };
            }
        }
    }

    /// Call this before an item is replaced by another. Stock is not charged for, but its keeper will not forgive it.
    pub(crate) fn resent_transmuting(&mut self, item: ItemId) {
        let Some(keeper) = self.vendor_of(item).and_then(|shop| self.keeper_of(shop)) else { return };
        self.change_claims(item, |_| Claim::NoCharge);
        if self.is_heros_doing() && !self.is_pursuing(keeper) {
            self.enrage_keeper(keeper);
        }
    }
}
