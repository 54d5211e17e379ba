//! Blows that take something and run.

use super::Blow;
use crate::effects::forms::Part;
use crate::prelude::*;

/// What a leprechaun takes at the least from a purse of at least so much.
const LEAST_TAKEN: [(u32, u32); 5] = [(10_000, 5000), (5000, 1000), (1000, 500), (500, 100), (50, 25)];
const PRIZE_IS_TAKEN: Chance = Chance::one_in(20);
/// In order of desire, each with what can be taken for it.
const RELICS: [(ItemKind, Option<ItemKind>); 4] = [
    (ItemKind::AMULET_OF_YENDOR, Some(ItemKind::CHEAP_PLASTIC_IMITATION_OF_THE_AMULET_OF_YENDOR)),
    (ItemKind::BELL_OF_OPENING, Some(ItemKind::BELL)),
    (ItemKind::BOOK_OF_THE_DEAD, None),
    (ItemKind::CANDELABRUM_OF_INVOCATION, None),
];
const JINX_TAKES: Chance = Chance::one_in(10);
const BEAST_UNDOES_STRAPS: Chance = Chance::one_in(10);
const PLAIN_THIEF_LEAVES: Chance = Chance::new(2, 3);
const WORN_IS_LIKELIER: i32 = 5;
/// The most that an animal makes off with.
const BEASTS_LOAD: i32 = 34;

impl Game<'_> {
    /// The hero loses part of a purse, and a monster all of it. Only the hero takes damage besides.
    pub(super) fn steal_gold(&mut self, blow: &Blow, damage: i32) -> i32 {
        let Blow { attacker: thief, defender: victim, .. } = *blow;
        let is_spared = self.is_cancelled(thief) || self.species(victim).class == self.species(thief).class;
        if !is_spared && victim == HERO {
            self.pick_heros_purse(thief);
        } else if let Some(purse) = self.find_held(Holder::Pack(victim), ItemKind::GOLD_PIECE).filter(|_| !is_spared) {
            self.give(thief, purse);
            let from = self.the(victim);
            self.report(thief, |name| match thief {
                HERO => "Your purse feels heavier.".to_owned(),
                _ => format!("{name} steals some gold from {from}."),
            });
            if thief != HERO {
                self.vanish(thief);
            }
        }
        if victim == HERO { damage } else { 0 }
    }

    /// A random part of the hero's gold, and all of it if that is little.
    pub(crate) fn handful_of_gold(&mut self) -> u32 {
        let total = self.gold(HERO).min(i32::MAX as u32);
        let least = match LEAST_TAKEN.into_iter().find(|&(purse, _)| total >= purse) {
            Some((50, _)) if total >= 100 => 50,
            found => found.map_or(total, |(_, least)| least),
        };
        self.rng.between(least as i32..=total as i32) as u32
    }

    /// Gold underfoot goes first, if there is more of it.
    fn pick_heros_purse(&mut self, thief: Actor) {
        let total = self.gold(HERO).min(i32::MAX as u32);
        let underfoot = self.find_held(Holder::Floor(self.hero_pos()), ItemKind::GOLD_PIECE);
        if let Some(gold) = underfoot.filter(|&gold| self[gold].quantity > total || self.rng.one_in(5)) {
            self.give(thief, gold);
            let feet = match self.part_of(HERO, Part::Foot) {
                _ if self.species(HERO).is(Trait::Slithers) => "coils".to_owned(),
                foot => plural(foot.trim_start_matches("rear ")),
            };
            let place = if self.is_airborne(HERO) { "beneath" } else { "between" };
            self.say(format!("{} quickly snatches some gold from {place} your {feet}!", self.the(thief)));
            if total == 0 || self.rng.one_in(5) {
                self.get_away(thief);
            }
        } else if let Some(purse) = self.find_held(Holder::Pack(HERO), ItemKind::GOLD_PIECE) {
            let amount = self.handful_of_gold();
            let loot = self.take(purse, amount);
            self.give(thief, loot);
            self.say("Your purse feels lighter.");
            self.get_away(thief);
        }
    }

    pub(super) fn steal(&mut self, blow: &Blow) {
        let Blow { attacker: thief, defender: victim, .. } = *blow;
        match (thief, victim) {
            (HERO, _) => self.strip_monster(victim),
            (_, HERO) => self.rob_hero(thief),
            _ if self.is_cancelled(thief) => {}
            _ => self.rob_monster(thief, victim),
        }
    }

    /// The hero takes one thing, or everything from a monster that can be charmed out of its suit; but never gold.
    fn strip_monster(&mut self, victim: Actor) {
        let is_nymph = self.species(HERO).class == MonsterClass::Nymph;
        let is_alluring = is_nymph || self.species(HERO).does(Harm::Seduce) && self.can_seduce(HERO, victim);
        let suit = self.equipped(victim, Slot::Suit).filter(|_| is_alluring);
        let (name, their) = (self.the(victim), self.their(victim));
        if suit.is_some() {
            self.say(match self.can_seduce(HERO, victim) {
                true => format!("You seduce {name}, who starts to take off {their} clothes."),
                false => format!("You charm {name}, who gladly hands over {their} possessions."),
            });
        }
        let goods = self.pack(victim).filter(|&item| self.def(item).class != ItemClass::Coin && Some(item) != suit);
        for item in goods.take(if suit.is_some() { usize::MAX } else { 1 }).chain(suit).collect::<Vec<_>>() {
            if !self.is_alive(victim) {
                return;
            }
            let (slot, loot) = (self[item].slot(), self.take(item, u32::MAX));
            if slot == Some(Slot::Suit) && suit.is_some() {
                self.say(format!("{name} finishes taking off {their} suit."));
            }
            self.say("You steal:");
            if let Some(loot) = self.hold_or_drop(loot).filter(|&loot| !self.is_over() && self.is_fatal_to_touch(loot))
            {
                return self.touch_fatally(loot);
            }
            if slot == Some(Slot::Gloves) {
                self.touch_own_weapon(victim, HERO);
            }
        }
    }

    /// A pet takes nothing cursed.
    fn rob_monster(&mut self, thief: Actor, victim: Actor) {
        let is_wanted = |&item: &ItemId| !self[thief].is_tame() || !self[item].is_cursed();
        let Some(loot) = self.pack(victim).find(is_wanted).filter(|_| self.steed() != Some(victim)) else { return };
        let was_gloves = self[loot].slot() == Some(Slot::Gloves);
        self.unequip(loot);
        let (name, from) = (self.full_name(loot), self.the(victim));
        self.report(thief, |thief| format!("{thief} steals {name} from {from}!"));
        if self.pocket(thief, loot) && self.species(thief).class == MonsterClass::Nymph {
            self.vanish(thief);
        }
        if was_gloves && self.is_alive(victim) {
            self.touch_own_weapon(victim, thief);
        }
    }

    fn rob_hero(&mut self, thief: Actor) {
        let (name, is_beast) = (self.the(thief), self.species(thief).is(Trait::Animal));
        if !is_beast && (self.species(HERO).does(Harm::CharmTheft) || self.species(HERO).does(Harm::Seduce)) {
            let talk = match self.pack(thief).next() {
                Some(_) => "brags about the goods some dungeon explorer provided",
                None => "makes some remarks about how difficult theft is lately",
            };
            self.say(format!("{name} {talk}."));
            return self.vanish(thief);
        }
        if self.is_cancelled(thief) {
            if !is_beast {
                self.spurn(thief);
            }
            return;
        }
        match self.choose_loot(thief) {
            None => {
                let why = if self.gold(HERO) > 0 { "isn't interested in gold." } else { "there is nothing to steal!" };
                self.say(self.seen_or(
                    format!("{name} tries to rob you, but {why}"),
                    "Somebody tries to rob you, but finds nothing to steal.".to_owned(),
                ));
                self.get_away(thief);
            }
            Some(loot) if self.is_still(HERO) && self.hero.promised.is_some_and(|(promised, _)| promised == loot) => {}
            Some(loot) if self.is_beyond_taking(thief, loot) => self.give_up_on(thief, loot),
            Some(loot) if !is_beast && self[loot].is_worn() && self.def(loot).armor.is_some() => {
                self.charm_off(thief, loot)
            }
            Some(loot) => {
                let was_chained = self.is_fetter(loot) && self.unpunish();
                self.make_off_with(thief, loot, if was_chained { "removed your chain and stole" } else { "stole" }, '.')
            }
        }
    }

    fn spurn(&mut self, thief: Actor) {
        let (tries, seems) =
            if self[HERO].gender == Gender::Female { ("charm", "unaffected") } else { ("seduce", "uninterested") };
        let name = self.bare_name(thief);
        self.report(thief, |_| format!("The plain {name} tries to {tries} you, but you seem {seems}."));
        if self.rng.happens(PLAIN_THIEF_LEAVES) {
            self.vanish(thief);
        }
    }

    /// A ring of adornment on show is irresistible. What is under something else gives way to what covers it.
    fn choose_loot(&mut self, thief: Actor) -> Option<ItemId> {
        let gloves = self.equipped(HERO, Slot::Gloves);
        let adornment = self.worn(HERO).find(|&item| self[item].kind == ItemKind::RING_OF_ADORNMENT);
        if adornment.is_some() && gloves.is_none() && !self.species(thief).is(Trait::Animal) {
            return adornment;
        }
        let has_suit = self.equipped(HERO, Slot::Suit).is_some();
        let is_counted = |&item: &ItemId| match self[item].slot() {
            Some(Slot::Skin) => false,
            Some(Slot::Cloak) => !has_suit,
            _ => self.def(item).class != ItemClass::Coin,
        };
        let weigh = |item: ItemId| (item, if self[item].is_worn() { WORN_IS_LIKELIER } else { 1 });
        let choices: Vec<_> = self.pack(HERO).filter(is_counted).map(weigh).collect();
        let chosen = self.rng.weighted(choices.into_iter())?;
        match self[chosen].slot() {
            Some(Slot::LeftRing | Slot::RightRing | Slot::Gloves) if gloves.is_some() => self.wielded(HERO).or(gloves),
            Some(Slot::Suit | Slot::Shirt) => self.outermost_armor(HERO),
            _ => Some(chosen),
        }
    }

    /// An animal is foiled by a curse, by weight, and mostly by straps.
    fn is_beyond_taking(&mut self, thief: Actor, loot: ItemId) -> bool {
        if !self.species(thief).is(Trait::Animal) {
            return self[loot].kind == ItemKind::BOULDER;
        }
        let is_worn = self[loot].is_worn();
        let is_strapped = is_worn && self.def(loot).armor.is_some() && self.def(loot).delay > 0;
        is_worn && self[loot].is_cursed()
            || self.is_welded(loot)
            || self.weight_of_some(loot, 1) > BEASTS_LOAD
            || is_strapped && !self.rng.happens(BEAST_UNDOES_STRAPS)
    }

    fn give_up_on(&mut self, thief: Actor, loot: ItemId) {
        let verb = self.rng.pick(&["steal", "snatch", "grab", "take"]).unwrap_or_default();
        self.say(format!("{} tries to {verb} {} but gives up.", self.the(thief), self.owned_item(loot)));
        let temptations = self.pack(HERO).count() as i32;
        if self.rng.one_in(temptations / 5 + 2) {
            self.get_away(thief);
        }
    }

    /// The hero takes the armour off, and the thief waits for as long as that takes.
    fn charm_off(&mut self, thief: Actor, armor: ItemId) {
        let (delay, piece, name) = (self.def(armor).delay, armor_noun(self, armor), self.bare_name(thief));
        let (hands, takes) = match delay {
            _ if self[armor].is_cursed() => ("let her take", "helps you to take"),
            0 => ("hand over", "you take"),
            _ => ("start removing", "you start taking"),
        };
        self.say(match (self[HERO].gender, self.can_spot(thief)) {
            (Gender::Female, true) => format!("{} charms you.  You gladly {hands} your {piece}.", self.the(thief)),
            (Gender::Female, false) => format!("She charms you.  You gladly {hands} your {piece}."),
            (Gender::Male, true) => format!("The beautiful {name} seduces you and {takes} off your {piece}."),
            (Gender::Male, false) => format!("She seduces you and {takes} off your {piece}."),
        });
        self.hero.helpless.take_if(|helpless| helpless.cause.is_unconscious());
        if delay == 0 || self.hero.helpless.is_some() {
            return self.make_off_with(thief, armor, "stole", '.');
        }
        self.make_helpless(delay.into(), Helplessness::Disrobing);
        self.hero.promised = Some((armor, thief));
        self.tear_off(armor);
    }

    /// The hero has finished taking off what a thief asked for.
    pub(crate) fn hand_over_armor(&mut self) {
        if let Some((armor, thief)) = self.hero.promised.take()
            && self.exists(armor)
            && self.is_carried(armor)
            && self.is_alive(thief)
            && self.is_within_reach(thief, HERO)
        {
            self.make_off_with(thief, armor, "steals", '!');
        }
    }

    /// Takes something out of use, with all that comes of that.
    pub(super) fn tear_off(&mut self, item: ItemId) {
        let was_worn = self[item].is_worn();
        self.unequip(item);
        if was_worn && self.exists(item) {
            self.notice_removal(item);
        }
        if let Some(corpse) = self.wielded(HERO).filter(|&held| self.is_fatal_to_touch(held)) {
            self.touch_fatally(corpse);
        }
    }

    fn make_off_with(&mut self, thief: Actor, loot: ItemId, verb: &str, stop: char) {
        self.interrupt();
        self.tear_off(loot);
        if self.is_alive(thief) && self.exists(loot) {
            self.say(format!("{} {verb} {}{stop}", self.the(thief), self.full_name(loot)));
            let name = self.full_name(loot);
            self[thief].status |= Status::Thief;
            if self.pocket(thief, loot) {
                if self.species(thief).is(Trait::Animal) {
                    self.report(thief, |beast| format!("{beast} tries to run away with {name}."));
                }
                self.get_away(thief);
            }
        }
    }

    /// Returns whether the thief outlived the touch of it.
    fn pocket(&mut self, thief: Actor, loot: ItemId) -> bool {
        let is_deadly = self.is_petrifying(loot) && self.equipped(thief, Slot::Gloves).is_none();
        self.give(thief, loot);
        if is_deadly {
            self.petrify(thief, &Blame::by(HERO));
        }
        self.is_alive(thief)
    }

    fn get_away(&mut self, thief: Actor) {
        self.put_to_flight(thief, 0);
        if !self.species(thief).is(Trait::Animal) {
            self.vanish(thief);
        }
    }

    /// A quest artifact first, and then the Amulet or a means of invocation. All but the Wizard may pick a likeness.
    fn choose_prize(&mut self, thief: Actor) -> Option<ItemId> {
        let mut prizes: Vec<_> =
            self.pack(HERO).filter(|&item| self.is_artifact_that(item, ArtifactTrait::Quest)).collect();
        if prizes.is_empty() {
            let (relic, likeness) =
                RELICS.into_iter().find(|&(relic, _)| self.find_held(Holder::Pack(HERO), relic).is_some())?;
            let likeness = likeness.filter(|_| !self.species(thief).is(Trait::Relentless));
            prizes
                .extend(self.pack(HERO).filter(|&item| self[item].kind == relic || Some(self[item].kind) == likeness));
        }
        self.rng.pick(&prizes)
    }

    pub(super) fn steal_prize(&mut self, blow: &Blow) {
        if blow.defender != HERO || !self.rng.happens(PRIZE_IS_TAKEN) {
            return;
        }
        let Some(prize) = self.choose_prize(blow.attacker) else { return };
        self.tear_off(prize);
        if self.is_alive(blow.attacker) && self.exists(prize) {
            self.say(format!("{} steals {}!", self.the(blow.attacker), self.full_name(prize)));
            self.give(blow.attacker, prize);
            if self.species(blow.attacker).is(Trait::Teleports) {
                self.vanish(blow.attacker);
            }
        }
    }

    /// By night a gremlin takes an intrinsic from the hero, and the magic from a monster.
    pub(super) fn jinx(&mut self, blow: &Blow) {
        let Blow { attacker, defender, .. } = *blow;
        if !self.settings.calendar.night || self.is_cancelled(attacker) || !self.rng.happens(JINX_TAKES) {
            return;
        }
        if !self.report(attacker, |gremlin| format!("{}.", gremlin.does("chuckle"))) {
            self.hear("laughter.");
        }
        if self[defender].species == SpeciesId::CLAY_GOLEM {
            self.report(defender, |golem| format!("Some writing vanishes from {} head!", golem.possessive()));
            self.unmake(defender, &Blame::by(attacker));
        } else if defender == HERO {
            self.lose_intrinsic();
        } else {
            self[defender].status |= Status::Cancelled;
        }
    }
}
