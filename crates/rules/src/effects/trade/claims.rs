//! What each move of an item means to the shops of the level.

use crate::prelude::*;

impl Game<'_> {
    /// The claim that an item, or part of it, will be under once it is taken from where it is.
    pub(in crate::effects) fn claim_in_transit(&self, item: ItemId) -> Claim {
        let claim = self[item].claim;
        match self.outermost_holder(item) {
            _ if self.level.shops.is_empty() || matches!(claim, Claim::Unpaid { .. }) => claim,
            Holder::Pack(HERO) if !self.is_fetter(item) => Claim::FromHero,
            Holder::Floor(_) => self.vendor_of(item).map_or(claim.at_rest(), Claim::FromShelf),
            Holder::Pack(_) => Claim::None,
            Holder::Container(_) | Holder::Nothing | Holder::Gone => claim,
        }
    }

    /// An item is about to leave its holder.
    #[inline]
    pub(in crate::effects) fn note_origin(&mut self, item: ItemId) {
        if !self.level.shops.is_empty() && self[item].holder() != Holder::Nothing {
            for part in self.with_contents(item) {
                self[part].claim = self.claim_in_transit(part);
            }
        }
    }

    /// An item in transit is about to come to a holder, or with `Gone` to an end.
    #[inline]
    pub(in crate::effects) fn settle_claims(&mut self, item: ItemId, holder: Holder) {
        if !self.level.shops.is_empty() {
            self.change_hands(item, holder);
        }
    }

    fn change_hands(&mut self, item: ItemId, holder: Holder) {
        let outermost = if let Holder::Container(outer) = holder { self.outermost_holder(outer) } else { holder };
        match outermost {
            Holder::Pack(HERO) => self.bill_for_taking(item),
            Holder::Floor(pos) => return self.leave_on_floor(item, pos, holder),
            Holder::Gone => self.write_off(item),
            // What a monster takes by itself is not the hero's fault.
            Holder::Pack(taker) if !self.is_heros_doing() || self[taker].keeper.is_some() => {
                self.strike_from_bill(item)
            }
            Holder::Pack(_) => self.charge_for_loss(item),
            Holder::Container(_) | Holder::Nothing => return,
        }
        self.change_claims(item, |claim| if claim == Claim::NoCharge { Claim::None } else { claim.at_rest() });
    }

    fn leave_on_floor(&mut self, item: ItemId, pos: Pos, holder: Holder) {
        let (shop, display) = (self.shop_at(pos), self.shop_displaying(pos));
        match self.claimant_of(item) {
            Some(owner) if Some(owner) != shop => self.charge_for_loss(item),
            Some(_) if display.is_none() && self.is_heros_doing() => self.bill_for_taking(item),
            _ => {}
        }
        let Some(shop) = display else {
            return self
                .change_claims(item, |claim| if claim == Claim::NoCharge { Claim::None } else { claim.at_rest() });
        };
        if self.with_contents(item).into_iter().any(|part| self[part].claim == Claim::FromHero) {
            let is_into_own_box = matches!(holder, Holder::Container(outer) if self[outer].claim == Claim::NoCharge);
            self.offer_to_shop(shop, item, is_into_own_box);
        }
        self.change_claims(item, |claim| if claim == Claim::NoCharge { claim } else { Claim::None });
    }

    /// The shop that an item in transit, or something in it, belongs to.
    pub(super) fn claimant_of(&self, item: ItemId) -> Option<ShopId> {
        self.with_contents(item).into_iter().find_map(|part| self.creditor_for(part).or_else(|| self.vendor_of(part)))
    }

    pub(super) fn change_claims(&mut self, item: ItemId, change: impl Fn(Claim) -> Claim) {
        for part in self.with_contents(item) {
            self[part].claim = change(self[part].claim);
        }
    }

    /// No shop has any more to do with an item or its contents.
    pub(crate) fn strike_from_bill(&mut self, item: ItemId) {
        self.change_claims(item, |_| Claim::None);
    }
}
