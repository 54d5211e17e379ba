//! Theft, the keeper's pursuit, and the police.

use super::zorkmids;
use crate::create::Spawn;
use crate::prelude::*;

const SQUAD_DIE: i32 = 5;
const STRONGEST_SQUAD: i32 = 100;
/// How far a keeper leaps after a debtor who is falling through the floor.
const LEAP: i32 = 5;

impl Game<'_> {
    /// The hero is out of a shop. `is_by_the_door` if they have only just stepped out.
    pub(super) fn abscond(&mut self, shop: ShopId, is_by_the_door: bool) {
        let Some(keeper) = self.keeper_of(shop) else { return self.close_account(shop) };
        if !self.owes(shop) {
            return;
        }
        let (owed, credit) = (self.owed_to(shop), self.shop(shop).account.credit);
        self.rouse_keeper(keeper);
        self.close_account(shop);
        if credit >= owed {
            return self.say(format!("Your credit of {} is used to cover your shopping bill.", zorkmids(credit)));
        }
        self.say("You escaped the shop without paying!");
        self.say(format!("You stole {} worth of merchandise.", zorkmids(owed - credit)));
        self.judge_honesty(-1);
        self.set_in_pursuit(keeper, owed - credit);
        self.raise_alarm(shop, keeper, is_by_the_door);
    }

    /// Honesty pleases the lawful gods and displeases the chaotic; nothing else is expected of a rogue.
    pub(super) fn judge_honesty(&mut self, honesty: i32) {
        if !self.role().is(RoleTrait::Thievish) {
            self.adjust_record(honesty * self.hero.alignment.sign());
        }
    }

    pub(crate) fn set_in_pursuit(&mut self, keeper: Actor, loss: u32) {
        self.change_keeper(keeper, |books| {
            (books.robbed, books.is_pursuing) = (books.robbed.saturating_add(loss), true)
        });
        self.set_attitude(keeper, Attitude::Hostile);
    }

    pub(super) fn cry_thief(&mut self, keeper: Actor, loss: u32) {
        let is_news = !self.is_pursuing(keeper);
        if is_news && self.can_see(keeper) && self.is_heard(keeper) {
            self.say(format!("{} booms: \"{}, you are a thief!\"", self.keeper_name(keeper), self.hero.name));
        } else if is_news {
            self.hear("a scream, \"Thief!\"");
        }
        self.set_in_pursuit(keeper, loss);
        self.anger_the_watch();
    }

    /// Whatever is on the bill counts as stolen.
    pub(crate) fn enrage_keeper(&mut self, keeper: Actor) {
        let loss = self.shop_kept_by(keeper).map_or(0, |shop| {
            let loss = self.owed_to(shop).saturating_sub(self.shop(shop).account.credit);
            self.close_account(shop);
            loss
        });
        let temper = if self[keeper].is_hostile() { "is furious" } else { "gets angry" };
        self.say(format!("{} {temper}!", self.keeper_name(keeper)));
        self.set_in_pursuit(keeper, loss);
    }

    /// One squad comes to a thief at the door. For one who is further off, there is another at the way down.
    fn raise_alarm(&mut self, shop: ShopId, keeper: Actor, is_by_the_door: bool) {
        let is_heard = !self.has(HERO, Property::Deaf);
        if is_heard {
            self.say("An alarm sounds!");
        }
        let has_watch = self.monsters().any(|monster| self.is_on_watch(monster));
        self.anger_the_watch();
        let (police, portal) = (self.trade_of(shop).police.as_ref(), self.portal_out());
        if let Some(portal) = portal.filter(|_| police.is_some_and(|police| police.bars)) {
            self.raise_bars(portal);
        }
        let is_manned = |police: &&Police| police.ranks.iter().any(|rank| !self.is_extinct(rank.species));
        let Some(police) = police.filter(is_manned) else {
            if is_heard && !has_watch {
                self.say("But no one seems to respond to it.");
            }
            return;
        };
        let is_by_the_door = is_by_the_door && !police.guards_portal;
        if self.settings.verbose {
            self.say(format!("{} {}!", police.name, if is_by_the_door { "appear" } else { "are after you" }));
        }
        let stations = if is_by_the_door {
            [Some(self.hero_pos()), None]
        } else if let Some(portal) = portal.filter(|_| police.guards_portal) {
            [self.vacant_near(portal, SpeciesId::HUMAN), Some(self[keeper].pos)]
        } else {
            [self.level.stairs_down, Some(self[keeper].pos)]
        };
        stations.into_iter().flatten().for_each(|pos| self.send_squad(police, pos));
    }

    fn send_squad(&mut self, police: &Police, pos: Pos) {
        let strength = match police.strength {
            Some(dice) => self.rng.roll(dice).min(STRONGEST_SQUAD),
            None => self.difficulty() + self.rng.die(SQUAD_DIE),
        };
        for rank in &police.ranks {
            let count = strength / i32::from(rank.one_per.get()) + i32::from(rank.extra);
            for _ in 0..if self.is_extinct(rank.species) { 0 } else { count } {
                if let Some(officer) = self.spawn(Spawn::of(rank.species).at(pos).attitude(Attitude::Hostile)) {
                    self[officer].status |= Status::CalledOut;
                }
            }
        }
    }

    pub(super) fn dismiss_police(&mut self) {
        let squad: Vec<_> =
            self.monsters().filter(|&it| self[it].is(Status::CalledOut) && !self[it].is_tame()).collect();
        let seen: Vec<_> = squad.iter().filter(|&&it| self.can_spot(it)).map(|&it| self.species(it)).collect();
        squad.into_iter().for_each(|officer| self.remove_creature(officer));
        if let Some(species) = seen.first() {
            let of_class = self.content.class_name(species.class).rsplit(' ').next();
            let noun = of_class.filter(|_| species.class == MonsterClass::Kop).unwrap_or(&species.name);
            let (who, vanish) = if seen.len() == 1 { (noun.to_owned(), "vanishes") } else { (plural(noun), "vanish") };
            self.say(format!("The {who} (disappointed) {vanish} into thin air."));
        }
    }

    /// A debtor who drops through the floor within the keeper's reach leaves behind all that is not in use.
    pub(super) fn grab_backpack(&mut self, shop: ShopId) {
        let is_able = |&keeper: &Actor| {
            self[keeper].pos.distance(self.hero_pos()) <= LEAP
                && !self[keeper].is_inert()
                && !self.species(keeper).is(Trait::Limbless)
        };
        let Some(keeper) = self.attendant_of(shop).filter(is_able).filter(|_| self.owes(shop)) else { return };
        let (name, leaps) = (self.keeper_name(keeper), !self[keeper].pos.is_beside(self.hero_pos()));
        if leaps {
            self.bring_keeper_to(keeper, self.hero_pos());
        }
        if !self.is_alive(keeper) || !self[keeper].pos.is_beside(self.hero_pos()) {
            return self.say(format!("{name} curses you in anger and frustration!"));
        }
        self.say(format!("{name} {}grabs your backpack!", if leaps { "leaps, and " } else { "" }));
        let is_loose = |&item: &ItemId| {
            let is_stowed = match self[item].slot() {
                None | Some(Slot::Quiver) => true,
                Some(slot) => slot == Slot::AlternateWeapon && !self.hero.two_weapons,
            };
            is_stowed && self.leashed_by(item).is_none() && !self.is_fetter(item)
        };
        for item in self.pack(HERO).filter(is_loose).collect::<Vec<_>>() {
            self.give(keeper, item);
        }
    }
}
