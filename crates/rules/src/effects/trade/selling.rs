//! What the hero leaves on a shop's floor: sold, credited, confiscated or merely left there.

use super::zorkmids;
use crate::effects::invocation::SOCKETS;
use crate::prelude::*;

/// How the offers that come up during one command are answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Selling {
    /// What is thrown or slips from the hand is sold without a question.
    Unasked,
    Asking,
    All,
    Nothing,
}

impl Game<'_> {
    /// Leaves `NoCharge` on whatever is still the hero's afterwards.
    pub(super) fn offer_to_shop(&mut self, shop: ShopId, item: ItemId, is_into_own_box: bool) {
        let (is_gold, parts) =
            (|game: &Self, it: ItemId| game[it].kind == ItemKind::GOLD_PIECE, self.with_contents(item));
        let (gold, wares): (Vec<_>, Vec<_>) =
            parts.into_iter().filter(|&it| self[it].claim == Claim::FromHero).partition(|&it| is_gold(self, it));
        let Some(keeper) = self.attendant_of(shop).filter(|_| self.is_visiting(shop)) else { return };
        let cash = gold.iter().map(|&it| self[it].quantity).fold(0, u32::saturating_add);
        let wanted: Vec<_> =
            wares.iter().copied().filter(|&it| !is_into_own_box && self.offer_for(shop, it) > 0).collect();
        let offer = wanted.iter().map(|&it| self.offer_for(shop, it)).fold(0, u32::saturating_add);
        let worth = offer.saturating_add(cash);
        if worth == 0 {
            wares.iter().for_each(|&it| self[it].claim = Claim::NoCharge);
            if !is_into_own_box && !self.is_unpaid(item) {
                self.turn_down(shop, keeper, item);
            }
            return;
        }
        self.rouse_keeper(keeper);
        if self[keeper].is_hostile() {
            return self.say_or_sign(keeper, "Thank you, scum!", "smirks with satisfaction.");
        }
        if let Some(books) = self[keeper].keeper.as_mut().filter(|books| books.robbed > 0) {
            books.robbed = books.robbed.saturating_sub(worth);
            self.keeper_says(keeper, "Thank you for your contribution to restock this recently plundered shop.");
            return;
        }
        wares.iter().for_each(|&it| self[it].claim = Claim::NoCharge);
        if cash > 0 {
            self.deposit(shop, cash);
        }
        if offer > 0 && self.strike_bargain(shop, keeper, item, &wanted, offer) {
            wanted.into_iter().for_each(|it| self[it].claim = Claim::None);
        }
    }

    /// Those who sell candles know the Candelabrum, and the one of them who is a character has advice about it.
    fn turn_down(&mut self, shop: ShopId, keeper: Actor, item: ItemId) {
        let name = self.keeper_name(keeper);
        if self.def(item).tool != Some(Tool::Candelabrum) || self.shop(shop).kind != ShopKind::LIGHTING_STORE {
            return self.say(format!("{name} seems uninterested."));
        }
        let is_character = self.trade_of(shop).town_keeper.as_ref().is_some_and(|character| character.name == name);
        if !is_character || self.dungeon.is_invoked {
            return self.say_or_sign(
                keeper,
                "I won't stock that.  Take it out of here!",
                "shakes {their} head in refusal.",
            );
        }
        let (attached, missing) = (self[item].enchantment, SOCKETS - self[item].enchantment);
        let gesture =
            format!("seems {} that you want to sell that.", if missing > 0 { "horrified" } else { "concerned" });
        self.say_or_sign(keeper, "No thanks, I'd hang onto that if I were you.", gesture);
        if missing > 0 {
            let candles = counted(missing, if attached > 0 { "more candle" } else { "candle" });
            self.keeper_says(keeper, format!("You'll need {candles} to go along with it."));
        }
    }

    /// Gold pays off the debt, and the rest is credit.
    fn deposit(&mut self, shop: ShopId, amount: u32) {
        let account = &mut self.shop_mut(shop).account;
        let (debt, added) = (account.debt, amount.saturating_sub(account.debt));
        (account.debt, account.loan) = (debt.saturating_sub(amount), account.loan.saturating_sub(amount));
        account.credit = account.credit.saturating_add(added);
        let credit = account.credit;
        if debt > 0 {
            self.say(if debt > amount { "Your debt is partially paid off." } else { "Your debt is paid off." });
        }
        if added > 0 && credit == added {
            self.say(format!("You have established {} credit.", zorkmids(added)));
        } else if added > 0 {
            self.say(format!("{} added to your credit; total is now {}.", zorkmids(added), zorkmids(credit)));
        }
    }

    /// Returns whether the hero sold.
    fn strike_bargain(&mut self, shop: ShopId, keeper: Actor, item: ItemId, wanted: &[ItemId], offer: u32) -> bool {
        let (name, funds) = (self.keeper_name(keeper), self.gold(keeper));
        if funds == 0 {
            return self.sell_for_credit(shop, keeper, item, offer);
        }
        let (goods, them) = self.name_for_sale(item, wanted);
        let is_part_sold = !wanted.contains(&item) && self.is_unpaid(item);
        let (only, price) = (if offer > funds { " only" } else { "" }, offer.min(funds));
        if wanted == [item] && offer <= funds {
            self.note_offer(item, offer);
        }
        let coins = counted(price, "gold piece");
        if !self.agrees_to_sell(format!("{name} offers{only} {coins} for {goods}.  Sell {them}?")) {
            return false;
        }
        self.hand_over_gold(keeper, HERO, price);
        match self.selling {
            Selling::Unasked => {
                self.tell_of_deal(shop, item, "relinquish", &format!("and receive {coins} in compensation"))
            }
            _ if is_part_sold => self.tell_of_deal(shop, item, "sold some items inside", &format!("for {coins}")),
            _ => self.tell_of_deal(shop, item, "sold", &format!("for {coins}")),
        }
        true
    }

    /// What an offer is for, and the pronoun for it.
    fn name_for_sale(&self, item: ItemId, wanted: &[ItemId]) -> (String, &'static str) {
        let inside = wanted.iter().filter(|&&it| it != item).map(|&it| self[it].quantity).fold(0, u32::saturating_add);
        let (items, them) = if inside == 1 { ("item", "it") } else { ("items", "them") };
        let whose = if self.creditor_for(item).is_some() { "the" } else { "your" };
        let name = format!("{whose} {}", self.short_name(item));
        match (wanted.contains(&item), inside) {
            (true, 0) => (name, self.the_item(item).pronoun()),
            (true, _) if self.is_unpaid(item) => (format!("{name} and {items} inside"), "them"),
            (true, _) => (format!("{name} and its contents"), "them"),
            (false, _) => (format!("your {items} in {name}"), them),
        }
    }

    /// A keeper with no gold left offers nine tenths as much in credit.
    fn sell_for_credit(&mut self, shop: ShopId, keeper: Actor, item: ItemId, offer: u32) -> bool {
        let credit = (offer - offer.div_ceil(10)).max(1);
        if self.selling == Selling::Asking {
            self.say(format!("{} cannot pay you at present.", self.keeper_name(keeper)));
        }
        let goods = self.unbilled_name(item, self[item].quantity);
        if !self.agrees_to_sell(format!("Will you accept {} in credit for {goods}?", zorkmids(credit))) {
            return false;
        }
        let account = &mut self.shop_mut(shop).account;
        let terms = format!("{} in {}credit", zorkmids(credit), if account.credit > 0 { "additional " } else { "" });
        account.credit = account.credit.saturating_add(credit);
        let (verb, link) =
            if self.selling == Selling::Unasked { ("relinquish", "and acquire") } else { ("traded", "for") };
        self.tell_of_deal(shop, item, verb, &format!("{link} {terms}"));
        true
    }

    fn agrees_to_sell(&mut self, question: String) -> bool {
        if self.selling != Selling::Asking {
            return self.selling != Selling::Nothing;
        }
        let answer = self.choose(&question, "ynaq", Some('y')).unwrap_or('q');
        match answer {
            'a' => self.selling = Selling::All,
            'q' => self.selling = Selling::Nothing,
            _ => {}
        }
        matches!(answer, 'y' | 'a')
    }

    /// "You bought a dagger for 5 gold pieces." A keeper names the plain goods of their own trade.
    pub(crate) fn tell_of_deal(&mut self, shop: ShopId, item: ItemId, verb: &str, terms: &str) {
        use ItemClass::{Armor, Scroll, Spellbook, Weapon};
        let (def, kind) = (self.def(item), self[item].kind);
        let is_plain = !def.is(ItemTrait::Magic)
            && (matches!(def.class, Weapon | Armor | Scroll | Spellbook) || def.tool == Some(Tool::Mirror));
        let is_news = is_plain && self.deals_in(shop, item) && def.appearance.is_some() && !self.knows_kind(kind);
        self[item].known |= Known::Appearance;
        if is_news {
            self.discover(kind);
        }
        let (quantity, name) = (self[item].quantity, self.unbilled_name(item, self[item].quantity));
        self.say(match is_news {
            true => format!("{name}; you {verb} {} {terms}.", if quantity == 1 { "it" } else { "them" }),
            false => format!("You {verb} {name} {terms}."),
        });
    }
}
