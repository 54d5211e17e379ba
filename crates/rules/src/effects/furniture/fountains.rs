//! Drinking from fountains and dipping in them, and their overflowing and drying up.

use crate::prelude::*;

const DRIES_UP: Chance = Chance::one_in(3);
/// How often nothing more comes of a dip that has wetted something.
const WETTING_IS_ALL: Chance = Chance::one_in(2);
const SNAKES: std::ops::RangeInclusive<i32> = 2..=6;
const RETCHING: std::ops::RangeInclusive<i32> = 11..=30;
const BAD_WATER_CURSES: Chance = Chance::one_in(5);
/// Less the depth, the percent odds that a demon is grateful.
const GRATITUDE: i32 = 20;
/// With this much luck of their own, an enchanted fountain raises all of the hero's attributes.
const GREAT_LUCK: i32 = 4;
const FLOODS_WITHIN: i8 = 7;
const LOOSE_CHANGE: u32 = 10;
const SUBSIDES: &str = "The fountain bubbles furiously for a moment, then calms.";

impl Game<'_> {
    pub(crate) fn drink_from_fountain(&mut self) {
        let here = self.hero_pos();
        let is_enchanted = self.is_marked(here, Mark::Enchanted);
        match self.rng.die(30) {
            ..=9 => {
                self.say("The cool draught refreshes you.");
                let nutrition = self.rng.die(10);
                self.change_nutrition(nutrition);
                if is_enchanted {
                    return;
                }
            }
            _ if is_enchanted && self.hero.luck >= 0 => return self.drink_enchanted_water(here),
            19 => self.enlighten(),
            20 => {
                self.say("The water is foul!  You gag and vomit.");
                let lost = self.rng.between(RETCHING);
                self.bring_up_water(lost);
            }
            21 => self.drink_contaminated_water(),
            22 => self.let_out_snakes(),
            23 => self.let_out_demon(),
            24 => self.drink_cursed_water(),
            25 => self.glimpse_stalker(),
            26 => {
                self.detect_monsters(Sanctity::Uncursed);
                self.exercise(Attribute::Wisdom);
            }
            27 if self.mark(here, Mark::Looted) => self.find_gem_in_fountain(),
            27 | 28 => self.let_out_nymph(),
            29 => {
                self.say("This water gives you bad breath!");
                self.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| self.put_to_flight(monster, 0));
            }
            30 if !self.gush(here) => self.say("Your thirst is quenched."),
            30 => {}
            _ => self.say("This tepid water is tasteless."),
        }
        self.drain_fountain(here, HERO);
    }

    pub(crate) fn dip_in_fountain(&mut self, item: ItemId) {
        let here = self.hero_pos();
        if self.reshape_artifact(item, Basin::Fountain) {
            return;
        } else if self.offer_to_fountain(item) {
            return self.answer_for_fountain(here);
        } else if self.soak_through(item) && (!self.exists(item) || self.rng.happens(WETTING_IS_ALL)) {
            return;
        }
        match self.rng.die(30) {
            16 => self[item].sanctity = Sanctity::Cursed,
            17..=20 if self[item].is_cursed() => {
                if !self.is_blind(HERO) {
                    self.say("The water glows for a moment.");
                }
                self[item].sanctity = Sanctity::Uncursed;
            }
            17..=20 => self.say("A feeling of loss comes over you."),
            21 => self.let_out_demon(),
            22 => self.let_out_nymph(),
            23 => self.let_out_snakes(),
            24 if self.mark(here, Mark::Looted) => self.find_gem_in_fountain(),
            24 | 25 if !self.gush(here) => self.say("Water sprays all over you."),
            26 => self.say("A strange tingling runs up your arm."),
            27 => self.say("You feel a sudden chill."),
            28 => self.bathe_in_fountain(),
            29 if self.mark(here, Mark::Looted) => self.find_coins_in_fountain(),
            _ => {}
        }
        self.drain_fountain(here, HERO);
    }

    fn drink_enchanted_water(&mut self, fountain: Pos) {
        self.say("Wow!  This makes you feel great!");
        self.hero.attributes.base = self.hero.attributes.peak;
        self.gain_ability(if self.hero.luck >= GREAT_LUCK { Sanctity::Blessed } else { Sanctity::Uncursed });
        self.say("A wisp of vapor escapes the fountain...");
        self.exercise(Attribute::Wisdom);
        self.unmark(fountain, Mark::Enchanted);
    }

    /// Whatever bad food was in the hero goes with it.
    pub(super) fn bring_up_water(&mut self, nutrition: i32) {
        self.change_nutrition(-nutrition);
        self.cure(Property::FoodPoisoned);
        self.make_helpless(2, Helplessness::Vomiting);
    }

    fn drink_contaminated_water(&mut self) {
        self.say("The water is contaminated!");
        if self.has(HERO, Property::PoisonResistance) {
            self.say(format!("Perhaps it is runoff from the nearby {} farm.", self.settings.fruit));
            let damage = self.rng.die(4);
            self.hurt(HERO, damage, &Blame::killed_by("an unrefrigerated sip of juice"));
            return;
        }
        let (damage, weakness) = (self.rng.die(10), self.rng.between(3..=6));
        self.lose_strength(weakness);
        self.hurt(HERO, damage, &Blame::killed_by("contaminated water"));
        self.abuse(Attribute::Constitution);
    }

    fn drink_cursed_water(&mut self) {
        self.say("This water's no good!");
        let lost = self.rng.between(RETCHING);
        self.change_nutrition(-lost);
        self.abuse(Attribute::Constitution);
        for item in self.pack(HERO).filter(|&item| self.def(item).class != ItemClass::Coin).collect::<Vec<_>>() {
            if self.rng.happens(BAD_WATER_CURSES) {
                self[item].sanctity = Sanctity::Cursed;
            }
        }
    }

    fn glimpse_stalker(&mut self) {
        self.say(match (self.is_blind(HERO), self.has(HERO, Property::Invisible)) {
            (false, _) => "You see an image of someone stalking you.  But it disappears.",
            (true, true) => "You feel transparent.",
            (true, false) => "You feel very self-conscious.  Then it passes.",
        });
        self.grant(HERO, Property::SeeInvisible);
        self.exercise(Attribute::Wisdom);
    }

    fn let_out_snakes(&mut self) {
        if self.is_extinct(SpeciesId::WATER_MOCCASIN) {
            return self.say(SUBSIDES);
        } else if self.is_blind(HERO) {
            self.hear("something hissing!");
        } else {
            self.say("An endless stream of snakes pours forth!");
        }
        for _ in 0..self.rng.between(SNAKES) {
            self.stir_up(SpeciesId::WATER_MOCCASIN, self.hero_pos());
        }
    }

    fn let_out_demon(&mut self) {
        let Some(demon) = self.stir_up(SpeciesId::WATER_DEMON, self.hero_pos()) else { return self.say(SUBSIDES) };
        let sight = format!("You unleash {}!", self.a(demon));
        self.say(self.seen_or(sight.as_str(), "You feel the presence of evil."));
        let odds = GRATITUDE - self.difficulty();
        if self.rng.percent(odds) {
            let (their, they) = if self[demon].gender == Gender::Female { ("her", "she") } else { ("his", "he") };
            self.say(format!("Grateful for {their} release, {they} grants you a wish!"));
            self.take_leave(demon);
            self.make_wish();
        }
    }

    fn let_out_nymph(&mut self) {
        match (self.stir_up(SpeciesId::WATER_NYMPH, self.hero_pos()), self.is_blind(HERO)) {
            (Some(nymph), false) => self.say(format!("You attract {}!", self.a(nymph))),
            (Some(_), true) => _ = self.hear("a seductive voice."),
            (None, false) => self.say("A large bubble rises to the surface and pops."),
            (None, true) => _ = self.hear("a loud pop."),
        }
    }

    fn find_gem_in_fountain(&mut self) {
        self.say(self.seen_or("You spot a gem in the sparkling waters!", "You feel a gem here!"));
        let gem = self.random_gem();
        self.place(gem, self.hero_pos());
        self.exercise(Attribute::Wisdom);
    }

    /// More have been thrown in, the nearer the top of the dungeon it is.
    fn find_coins_in_fountain(&mut self) {
        let levels = i32::from(self.extent().levels.saturating_sub(self.level.id.number)) + 1;
        let amount = self.rng.die(2 * levels) + 5;
        let coins = self.new_gold(amount as u32);
        self.place(coins, self.hero_pos());
        if !self.is_blind(HERO) {
            self.say("Far below you, you see coins glistening in the water.");
        }
        self.exercise(Attribute::Wisdom);
    }

    fn bathe_in_fountain(&mut self) {
        self.say("An urge to take a bath overwhelms you.");
        let purse = self.find_held(Holder::Pack(HERO), ItemKind::GOLD_PIECE);
        let Some(purse) = purse.filter(|&gold| self[gold].quantity > LOOSE_CHANGE) else { return };
        let amount = self.handful_of_gold() / LOOSE_CHANGE;
        let lost = self.take(purse, amount.max(1));
        self.destroy(lost);
        self.say("You lost some of your money in the fountain!");
        let here = self.hero_pos();
        self.unmark(here, Mark::Looted);
        self.abuse(Attribute::Wisdom);
    }

    /// Water wells up on some squares of one colour of the chequerboard, the nearer the likelier. Returns whether any.
    fn gush(&mut self, fountain: Pos) -> bool {
        let mut has_gushed = false;
        for pos in (&self.field_of_view(fountain) & &disc(fountain, FLOODS_WITHIN)).iter() {
            let is_lasting = |trap: Trap| matches!(trap.kind, TrapKind::MagicPortal | TrapKind::VibratingSquare);
            let is_open = (pos.x + pos.y) % 2 == 0
                && self.terrain(pos) == Terrain::Floor
                && pos != self.hero_pos()
                && !self.has_boulder(pos)
                && !self.trap_at(pos).is_some_and(is_lasting)
                && pos
                    .neighbours()
                    .all(|near| !matches!(self.terrain(near), Terrain::Door(_) | Terrain::SecretDoor(_)));
            if is_open && self.rng.one_in(1 + pos.distance(fountain)) {
                if !std::mem::replace(&mut has_gushed, true) {
                    self.say("Water gushes forth from the overflowing fountain!");
                }
                self.set_terrain(pos, Terrain::Pool);
            }
        }
        has_gushed
    }

    /// A fountain that is dug into overflows, and is no more.
    pub(crate) fn burst_fountain(&mut self, fountain: Pos, digger: Actor) {
        if !self.gush(fountain) {
            self.say("Water sprays all over you.");
        }
        self.mark(fountain, Mark::Forbidden);
        self.drain_fountain(fountain, digger);
    }

    /// Each use may be the last. In a town the hero is warned first, and then the next use is.
    pub(crate) fn drain_fountain(&mut self, pos: Pos, user: Actor) {
        let is_forbidden = self.is_marked(pos, Mark::Forbidden);
        if self.terrain(pos) != Terrain::Fountain || !is_forbidden && !self.rng.happens(DRIES_UP) {
            return;
        } else if user == HERO && self.in_town(pos) && self.mark(pos, Mark::Forbidden) {
            return self.warn_off_fountain(pos);
        } else if user == HERO && self.is_wizard() && !self.confirm("Dry up fountain?") {
            return;
        }
        if self.sees(pos) {
            self.say("The fountain dries up!");
        }
        self.set_terrain(pos, Terrain::Floor);
        if user == HERO {
            self.answer_for_fountain(pos);
        }
    }

    fn warn_off_fountain(&mut self, fountain: Pos) {
        match self.witness_in_town(fountain) {
            Some(watchman) => self.yell(watchman, "Hey, stop using that fountain!"),
            None => self.say("The flow reduces to a trickle."),
        }
    }

    fn answer_for_fountain(&mut self, pos: Pos) {
        if self.in_town(pos) {
            self.anger_the_watch();
        }
    }
}
