//! A shopkeeper's voice, purse and temper.

use super::zorkmids;
use crate::prelude::*;

impl Game<'_> {
    /// Known to the hero whether or not the keeper is in sight.
    pub(crate) fn keeper_name(&self, keeper: Actor) -> String {
        if self.has(HERO, Property::Hallucinating) && !self.is_over() {
            let mut names = self.content.shops.iter().flat_map(|(_, shop)| &shop.keepers);
            let choice = self.whim(self[keeper].pos, names.clone().count().max(1));
            if let Some(name) = names.nth(choice) {
                return name.clone();
            }
        }
        self[keeper].name.map_or_else(|| self.the(keeper).text, |name| self.text(name).to_owned())
    }

    /// "Asidonhopo's general store".
    pub(crate) fn shop_sign(&self, shop: ShopId, keeper: Actor) -> String {
        format!("{} {}", Noun::singular(self.keeper_name(keeper)).possessive(), self.trade_of(shop).name)
    }

    /// "him" or "her".
    pub(crate) fn him_or_her(&self, keeper: Actor) -> &'static str {
        if self[keeper].gender == Gender::Female { "her" } else { "him" }
    }

    /// "Hello, Agent!"
    pub(super) fn salutation(&self) -> String {
        format!("{}, {}!", self.role().shop_greeting.as_ref().unwrap_or(&self.role().greeting), self.hero.name)
    }

    pub(super) fn insult(&self) -> &'static str {
        match self[HERO].gender {
            _ if self.species(HERO).is(Trait::Demon) => "fiend",
            _ if !self.species(HERO).is(Trait::Humanoid) => "beast",
            Gender::Male => "cad",
            Gender::Female => "minx",
        }
    }

    pub(super) fn is_heard(&self, keeper: Actor) -> bool {
        let can_speak = !self[keeper].is_inert() && !self.species(keeper).is(Trait::Animal);
        can_speak && self.species(keeper).voice != Voice::Silent && !self.has(HERO, Property::Deaf)
    }

    /// Returns whether the hero heard.
    pub(crate) fn keeper_says(&mut self, keeper: Actor, words: impl AsRef<str>) -> bool {
        let is_heard = self.is_heard(keeper);
        if is_heard {
            self.say(format!("\"{}\"", words.as_ref()));
        }
        is_heard
    }

    /// `gesture` follows the speaker's name, for a hero who cannot hear the words; "{their}" in it is filled in.
    pub(crate) fn say_or_sign(&mut self, speaker: Actor, words: impl AsRef<str>, gesture: impl AsRef<str>) {
        if !self.keeper_says(speaker, words) && !self[speaker].is_inert() {
            self.say(format!(
                "{} {}",
                self.keeper_name(speaker),
                gesture.as_ref().replace("{their}", self.their(speaker))
            ));
        }
    }

    /// Money is the one thing that always brings a keeper round.
    pub(crate) fn rouse_keeper(&mut self, keeper: Actor) {
        if self[keeper].is_inert() {
            let recovers = if self[keeper].is(Status::Asleep) { "wakes up" } else { "can move again" };
            self.report(keeper, |keeper| format!("{keeper} {recovers}."));
            self[keeper].status -= Status::Asleep;
            self[keeper].mind.frozen = 0;
        }
    }

    pub(crate) fn hand_over_gold(&mut self, from: Actor, to: Actor, amount: u32) {
        if let Some(purse) = self.find_held(Holder::Pack(from), ItemKind::GOLD_PIECE).filter(|_| amount > 0) {
            let coins = self.take(purse, amount);
            self.give(to, coins);
        }
    }

    /// The hero's gold, with their credit.
    pub(crate) fn means_at(&self, shop: ShopId) -> u32 {
        self.gold(HERO).saturating_add(self.shop(shop).account.credit)
    }

    /// Credit goes before cash, and any payment counts against what was stolen.
    pub(crate) fn pay_keeper(&mut self, keeper: Actor, amount: u32) {
        let credit = self.shop_kept_by(keeper).map_or(0, |shop| {
            let account = &mut self.shop_mut(shop).account;
            let spent = account.credit.min(amount);
            account.credit -= spent;
            spent
        });
        match credit {
            0 => {}
            all if all == amount => self.say("The price is deducted from your credit."),
            _ => self.say("The price is partially covered by your credit."),
        }
        self.hand_over_gold(HERO, keeper, amount - credit);
        self.change_keeper(keeper, |books| books.robbed = books.robbed.saturating_sub(amount));
    }

    pub(crate) fn change_keeper(&mut self, keeper: Actor, change: impl FnOnce(&mut Keeper)) {
        self[keeper].keeper.as_mut().map(change);
    }

    pub(crate) fn robbed_of(&self, keeper: Actor) -> u32 {
        self[keeper].keeper.map_or(0, |books| books.robbed)
    }

    pub(crate) fn is_pursuing(&self, monster: Actor) -> bool {
        self[monster].keeper.is_some_and(|books| books.is_pursuing)
    }

    /// A keeper who has been calmed but not paid has caught up with the hero.
    pub(crate) fn dun(&mut self, keeper: Actor) {
        self.say_or_sign(
            keeper,
            format!("{}  Didn't you forget to pay?", self.salutation()),
            "holds out {their} upturned hand.",
        );
    }

    /// The keeper has caught gold that the hero threw.
    pub(crate) fn accept_thrown_gold(&mut self, keeper: Actor, amount: u32) {
        let robbed = self.robbed_of(keeper);
        if robbed > 0 {
            let partly = if robbed > amount { "partially " } else { "" };
            self.say(format!("The amount {partly}covers {} recent losses.", self.their(keeper)));
            self.change_keeper(keeper, |books| books.robbed = robbed.saturating_sub(amount));
            if amount >= robbed {
                self.appease_keeper(keeper);
            }
        } else if let Some(shop) = self.shop_kept_by(keeper).filter(|_| !self[keeper].is_hostile()) {
            let account = &mut self.shop_mut(shop).account;
            account.credit = account.credit.saturating_add(amount);
            self.say(format!("You have {} in credit.", zorkmids(self.shop(shop).account.credit)));
        } else {
            self.keeper_says(keeper, "Thanks, scum!");
        }
    }

    /// All is forgiven: the keeper goes home, and the police and the watch stand down.
    pub(crate) fn appease_keeper(&mut self, keeper: Actor) {
        let Some(books) = self[keeper].keeper else { return };
        let (was_angry, name) = (self[keeper].is_hostile(), self.keeper_name(keeper));
        self.set_attitude(keeper, Attitude::Peaceful);
        self[keeper].keeper = Some(Keeper { robbed: 0, is_pursuing: false, ..books });
        self.judge_honesty(1);
        let shop = self.shop_kept_by(keeper);
        if shop.is_some_and(|shop| self.attendant_of(shop).is_some()) {
            if was_angry {
                self.say(format!("{name} calms down."));
            }
        } else if shop.is_some() {
            self.send_keeper_home(keeper);
        } else {
            if self.can_spot(keeper) {
                self.say(format!("Satisfied, {name} suddenly disappears!"));
            }
            self.send_to_level(keeper, books.home);
        }
        if self[keeper].is(Status::Staff) {
            self.open_ranks();
        }
        self.lower_bars(None);
        if !self.monsters().any(|other| self[other].keeper.is_some() && self[other].is_hostile()) {
            self.dismiss_police();
            self.calm_the_watch();
        }
    }

    pub(crate) fn send_keeper_home(&mut self, keeper: Actor) {
        let Some(post) = self.shop_kept_by(keeper).map(|shop| self.shop(shop).post) else { return };
        self[keeper].mind.post = Some(post);
        self.bring_keeper_to(keeper, post);
    }

    /// To that square, or the nearest vacant one.
    pub(super) fn bring_keeper_to(&mut self, keeper: Actor, pos: Pos) {
        if self.occupant(pos).is_none() && self.terrain(pos).is_walkable() {
            self.move_creature(keeper, pos);
        } else if self[keeper].pos != pos {
            self.warp_beside(keeper, pos);
        }
    }

    /// With no one to pay, the goods are anyone's.
    pub(crate) fn wind_up_shop(&mut self, keeper: Actor) {
        if let Some(shop) = self.shop_kept_by(keeper) {
            self.close_account(shop);
            self.shop_mut(shop).damage.clear();
            self.shop_mut(shop).account.unavenged = self.robbed_of(keeper);
            self.lower_bars(Some(keeper));
        }
    }

    pub(crate) fn close_account(&mut self, shop: ShopId) {
        for item in self.unpaid_goods(shop).collect::<Vec<_>>() {
            self[item].claim = Claim::None;
        }
        self.shop_mut(shop).account = Account::default();
    }
}
