//! Coming into a shop and going out of it.

use crate::prelude::*;

impl Game<'_> {
    /// The hero has come to a square.
    #[inline]
    pub(in crate::effects) fn cross_shop_doors(&mut self) {
        if !self.level.shops.is_empty() {
            self.update_visit();
        }
    }

    fn update_visit(&mut self) {
        let here = self.hero_pos();
        let now = self.shop_at(here).map(|shop| Visit { shop, is_on_threshold: !self.shop(shop).floor.contains(here) });
        match (std::mem::replace(&mut self.level.vigil.visit, now), now) {
            (Some(was), Some(now)) if was.shop == now.shop => {
                if now.is_on_threshold && !was.is_on_threshold {
                    self.remind_to_pay(now.shop);
                }
            }
            (was, now) => {
                was.into_iter().for_each(|was| self.abscond(was.shop, was.is_on_threshold));
                now.into_iter().for_each(|now| self.greet_customer(now));
            }
        }
    }

    /// The hero is about to leave the level.
    pub(in crate::effects) fn leave_shops(&mut self, is_falling: bool) {
        self.flee_from_damage();
        if let Some(Visit { shop, .. }) = self.level.vigil.visit.take() {
            if is_falling {
                self.grab_backpack(shop);
            }
            self.abscond(shop, false);
        }
        if !self.level.shops.is_empty() {
            let is_claimed = |&item: &ItemId| matches!(self[item].claim, Claim::Unpaid { .. } | Claim::FromShelf(_));
            for item in self.all_items().filter(is_claimed).collect::<Vec<_>>() {
                self[item].claim = Claim::None;
            }
        }
    }

    /// The hero has come back to the level, where keepers have been getting home and making repairs.
    pub(in crate::effects) fn reopen_shops(&mut self) {
        for shop in 0..self.level.shops.len() as ShopId {
            let Some(keeper) = self.keeper_of(shop).filter(|&keeper| !self.is_pursuing(keeper)) else { continue };
            if self.attendant_of(shop).is_none() || self[keeper].mind.post.is_none() {
                self.send_keeper_home(keeper);
            }
            self.mend_premises(shop);
        }
    }

    fn remind_to_pay(&mut self, shop: ShopId) {
        if let Some(keeper) = self.attendant_of(shop).filter(|_| self.owes(shop)) {
            let (plea, gesture) = match self[keeper].is_hostile() {
                true => ("Don't you leave without paying!", "makes it clear that you need to pay before leaving!"),
                false => ("Please pay before leaving.", "points out that you need to pay before leaving."),
            };
            self.say_or_sign(keeper, format!("{}!  {plea}", self.hero.name), gesture);
        }
    }

    fn greet_customer(&mut self, Visit { shop, is_on_threshold }: Visit) {
        let Some(keeper) = self.attendant_of(shop) else { return self.find_untended(shop) };
        if self[keeper].is_inert() || self.is_pursuing(keeper) {
            return;
        }
        let (name, sign) = (self.keeper_name(keeper), self.shop_sign(shop, keeper));
        if self.has(HERO, Property::Invisible) {
            self.say(format!("{name} senses your presence."));
            return self.say_or_sign(keeper, "Invisible customers are not welcome!", "stands firm.");
        }
        if self[keeper].is_hostile() {
            let gesture = format!("seems furious over your return to {{their}} {}!", self.trade_of(shop).name);
            self.say_or_sign(keeper, format!("So, {}, you dare return to {sign}?!", self.hero.name), gesture);
        } else if self.robbed_of(keeper) > 0 && self.has(HERO, Property::Deaf) {
            self.say(format!("{name} is combing through {} inventory list.", self.their(keeper)));
        } else if self.robbed_of(keeper) > 0 {
            self.say(format!("{name} mutters imprecations against shoplifters."));
        } else {
            let again = if std::mem::replace(&mut self.shop_mut(shop).has_been_visited, true) { " again" } else { "" };
            if !self.keeper_says(keeper, format!("{}  Welcome{again} to {sign}!", self.salutation())) {
                self.say(format!("You enter {sign}{again}!"));
            }
        }
        if is_on_threshold {
            self.stop_at_door(keeper);
        }
    }

    /// The hero is sure of it only if all who are there are in plain sight.
    fn find_untended(&mut self, shop: ShopId) {
        let company: Vec<_> = self.monsters().filter(|&it| self.shop(shop).floor.contains(self[it].pos)).collect();
        let is_in_the_dark = self.is_blind(HERO) && !self.has(HERO, Property::Telepathy);
        let is_sure = !is_in_the_dark && company.iter().all(|&it| self.can_spot(it) && self[it].disguise.is_none());
        let state = if company.is_empty() && !is_in_the_dark { "deserted" } else { "untended" };
        self.say(format!("This shop {} {state}.", if is_sure { "is" } else { "seems to be" }));
    }

    /// A pick or a steed must stay outside, and the keeper hurries to see that it does.
    fn stop_at_door(&mut self, keeper: Actor) {
        let picks: Vec<_> = self.picks_in(Holder::Pack(HERO)).collect();
        let unwelcome = match picks[..] {
            [] => self.steed().map(|steed| self.your(steed).text),
            [first, ref others @ ..] if others.iter().any(|&other| self[other].kind != self[first].kind) => {
                Some("your digging tools".to_owned())
            }
            [first, ..] => {
                let noun =
                    if self[first].kind == ItemKind::DWARVISH_MATTOCK { "mattock" } else { &self.def(first).name };
                Some(format!("your {}", if picks.len() > 1 { plural(noun) } else { noun.to_owned() }))
            }
        };
        if let Some(what) = &unwelcome {
            let (words, manner) = match self[keeper].is_hostile() {
                true => (
                    format!(
                        "Leave {} outside.",
                        if picks.is_empty() { what.clone() } else { what.replacen("your", "the", 1) }
                    ),
                    "refuses",
                ),
                false => (format!("Will you please leave {what} outside?"), "is hesitant"),
            };
            self.say_or_sign(keeper, words, format!("{manner} to let you in with {what}."));
        }
        if !picks.is_empty()
            && picks.iter().all(|&it| self[it].kind == ItemKind::DWARVISH_MATTOCK)
            && !self.is_blind(HERO)
        {
            self.discover(ItemKind::DWARVISH_MATTOCK);
        }
        if unwelcome.is_some() || self.brings_a_pick() {
            self[keeper].movement += ACTION;
        }
    }

    fn picks_in(&self, holder: Holder) -> impl Iterator<Item = ItemId> {
        self.held_by(holder).filter(|&item| self.def(item).tool == Some(Tool::Pick))
    }

    /// In the pack, or underfoot if the hero is fast enough to snatch it up and dart in.
    pub(crate) fn brings_a_pick(&self) -> bool {
        let is_fast = self.has(HERO, Property::Fast) || self.has(HERO, Property::VeryFast);
        self.picks_in(Holder::Pack(HERO)).next().is_some()
            || is_fast && self.picks_in(Holder::Floor(self.hero_pos())).next().is_some()
    }

    /// The hero has taken something out of a bag.
    pub(crate) fn notice_smuggling(&mut self, item: ItemId) {
        let keeper = self.level.vigil.visit.and_then(|visit| self.attendant_of(visit.shop));
        if let Some(keeper) = keeper.filter(|_| self.def(item).tool == Some(Tool::Pick) && !self.is_unpaid(item)) {
            self.say_or_sign(
                keeper,
                format!("You sneaky {}!  Get out of here with that pick!", self.insult()),
                "glares at your pick!",
            );
        }
    }

    /// A pick thrown in from outside never flies past the keeper, though it may hit them. Returns whether it was
    /// caught on its way to that square.
    pub(crate) fn keeper_catches(&mut self, item: ItemId, landing: Pos) -> bool {
        let here = self.hero_pos();
        if self.def(item).tool != Some(Tool::Pick) {
            return false;
        }
        let catcher_at = |pos: Pos| {
            let is_from_outside =
                |&shop: &ShopId| self.shop(shop).floor.contains(pos) && !self.shop(shop).floor.contains(here);
            let keeper = self.attendant_of(self.shop_at(pos).filter(is_from_outside)?)?;
            (!self[keeper].is_inert() && self[keeper].pos.distance(pos) == 1).then_some((keeper, pos))
        };
        let Some((keeper, pos)) = here.line_to(landing).find_map(catcher_at) else { return false };
        if self.sees(pos) {
            self.say(format!("{} nimbly catches {}.", self.keeper_name(keeper), self.the_item(item)));
        }
        self.give(keeper, item);
        true
    }

    /// A broken door is no way to slip diagonally past a keeper who is blocking it.
    pub(crate) fn require_keepers_leave(&mut self, from: Pos, to: Pos) -> Result<(), Cancelled> {
        let Some(Visit { shop, .. }) = self.level.vigil.visit else { return Ok(()) };
        let (door, post) = (self.shop(shop).door, self.shop(shop).post);
        let Some(keeper) = self.attendant_of(shop).filter(|&it| self[it].pos == post && !self[it].is_inert()) else {
            return Ok(());
        };
        let is_invisible = self.has(HERO, Property::Invisible);
        let is_unwelcome = is_invisible || self.brings_a_pick() || self.steed().is_some();
        let is_blocked = to == door && (self.owes(shop) || self.robbed_of(keeper) > 0)
            || from == door && self.shop(shop).floor.contains(to) && is_unwelcome;
        if !is_blocked || from.distance_squared(to) != 2 {
            return Ok(());
        }
        let senses = if is_invisible { " senses your motion and" } else { "" };
        self.refuse(format!("{}{senses} blocks you.", self.keeper_name(keeper)))
    }
}
