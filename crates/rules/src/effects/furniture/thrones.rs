//! What a throne does for one who sits on it, kicks it, or pays into it.

use crate::create::Spawn;
use crate::levelgen::courtier;
use crate::prelude::*;

const STIRS: Chance = Chance::one_in(3);
const VANISHES: Chance = Chance::one_in(3);
const GIVES_WAY: Chance = Chance::one_in(3);
const OPENS_FLOOR: Chance = Chance::one_in(4);
const COURT_DISPERSES: Chance = Chance::one_in(10);
const AUDIENCE: Dice = Dice::new(1, 10);
const CURSED_BLINDNESS: Dice = Dice::new(1, 100).plus(249);
const DRONING: Dice = Dice::new(1, 30);
const PRETZEL: Dice = Dice::new(1, 7).plus(15);
const WRECKAGE: Dice = Dice::new(1, 200);
const ORNAMENTS: Dice = Dice::new(1, 201).plus(299);
const MOST_GEMS: i32 = 6;
/// A hero who is within the first of full health gains the second.
const NEARLY_WHOLE: i32 = 5;
const FORTIFYING: i32 = 4;

impl Game<'_> {
    pub(crate) fn sit_on_throne(&mut self) {
        if self.rng.happens(STIRS) {
            self.stir_throne();
        } else if self.species(HERO).is(Trait::Prince) {
            self.say("You feel very comfortable here.");
        } else {
            self.say("You feel somehow out of place...");
        }
        let here = self.hero_pos();
        if self.terrain(here) == Terrain::Throne && self.rng.happens(VANISHES) {
            self.set_terrain(here, Terrain::Floor);
            self.say("The throne vanishes in a puff of logic.");
        }
    }

    fn stir_throne(&mut self) {
        let (attribute, luck) = (self.random_attribute(), self.luck());
        let title = if self[HERO].gender == Gender::Female { "Dame" } else { "Sire" };
        match self.rng.die(13) {
            1 => {
                let (loss, damage) = (self.rng.between(3..=6), self.rng.die(10));
                self.adjust_attribute(attribute, -loss);
                self.hurt(HERO, damage, &Blame::killed_by("a cursed throne"));
            }
            2 => _ = self.adjust_attribute(attribute, 1),
            3 => self.electrify_throne(),
            4 => self.refresh_sovereign(),
            5 => self.confiscate_gold(),
            6 if self.hero.luck + self.rng.below(5) < 0 => {
                self.say("You feel your luck is changing.");
                self.change_luck(1);
            }
            6 => _ = self.make_wish(),
            7 => {
                self.echo_in_hall(&format!("Thy audience hath been summoned, {title}!"));
                (0..self.rng.roll(AUDIENCE)).for_each(|_| _ = self.summon_courtier());
            }
            8 => {
                self.echo_in_hall(&format!("By thine Imperious order, {title}..."));
                self.wipe_out_by_decree();
            }
            9 => self.curse_usurper(luck),
            10 => self.grant_royal_vision(luck),
            11 if luck < 0 => {
                self.say("You feel threatened.");
                self.aggravate_monsters();
            }
            11 => {
                self.say("You feel a wrenching sensation.");
                self.teleport(HERO);
            }
            12 => self.grant_insight(),
            _ => {
                self.say("Your mind turns into a pretzel!");
                self.suffer(Property::Confused, PRETZEL);
            }
        }
    }

    /// Into up to four things, or one time in five into everything.
    fn grant_insight(&mut self) {
        self.say("You are granted an insight!");
        if self.pack(HERO).next().is_some() && self.pack(HERO).all(|item| self.is_fully_identified(item)) {
            return self.say("You have already identified all of your possessions.");
        }
        let count = self.rng.below(5) as usize;
        self.identify_some(if count == 0 { usize::MAX } else { count });
    }

    fn echo_in_hall(&mut self, words: &str) {
        self.say("A voice echoes:");
        self.say(format!("\"{words}\""));
    }

    fn summon_courtier(&mut self) -> Option<Actor> {
        let species = courtier(self)?;
        self.spawn(Spawn::of(species).at(self.hero_pos()))
    }

    fn electrify_throne(&mut self) {
        let (size, most) = if self.has(HERO, Property::ShockResistance) { ("An", 6) } else { ("A massive", 30) };
        self.say(format!("{size} electric shock shoots through your body!"));
        let damage = self.rng.die(most);
        self.hurt(HERO, damage, &Blame::killed_by("an electric chair"));
        self.abuse(Attribute::Constitution);
    }

    fn refresh_sovereign(&mut self) {
        self.say("You feel much, much better!");
        if self.is_polymorphed() && self[HERO].hp >= self[HERO].max_hp - NEARLY_WHOLE {
            self[HERO].max_hp += FORTIFYING;
        }
        let (hp, max_hp) = self.own_hit_points();
        if *hp >= *max_hp - NEARLY_WHOLE {
            *max_hp += FORTIFYING;
        }
        self.heal_both_bodies();
        self.hero.record.face_smeared_until = 0;
        for ill in Property::Blinded | Property::Sick | Property::FoodPoisoned | Property::WoundedLegs {
            self.set_timeout(HERO, ill, 0);
        }
    }

    fn confiscate_gold(&mut self) {
        match self.find_held(Holder::Pack(HERO), ItemKind::GOLD_PIECE) {
            Some(gold) => {
                self.destroy(gold);
                self.say("You notice you have no money!");
            }
            None => self.say("You feel a strange sensation."),
        }
    }

    fn curse_usurper(&mut self, luck: i32) {
        self.echo_in_hall("A curse upon thee for sitting upon this most holy throne!");
        if luck <= 0 {
            return self.curse_pack();
        } else if !self.is_blind(HERO) {
            self.say("A cloud of darkness falls upon you.");
        }
        self.suffer(Property::Blinded, CURSED_BLINDNESS);
        let loss = self.rng.die(luck.min(2));
        self.change_luck(-loss);
    }

    fn grant_royal_vision(&mut self, luck: i32) {
        if luck >= 0 && !self[HERO].properties.intrinsic.contains(Property::SeeInvisible) {
            self.say("Your vision becomes clear.");
            self.grant(HERO, Property::SeeInvisible);
        } else if self.is_here(LevelTrait::NoMapping) {
            self.say("A terrible drone fills your head!");
            self.suffer(Property::Confused, DRONING);
        } else {
            self.say("An image forms in your mind.");
            Rect::MAP.squares().for_each(|pos| self.chart(pos));
        }
    }

    /// Luck shakes its ornaments loose, and bad luck wrecks it. Returns whether anything gave, besides the foot.
    pub(crate) fn jolt_throne(&mut self, throne: Pos) -> bool {
        let (luck, is_stripped) = (self.luck(), self.is_marked(throne, Mark::Looted));
        if (luck < 0 || is_stripped) && self.rng.happens(GIVES_WAY) {
            self.set_terrain(throne, Terrain::Floor);
            self.shed_gold(throne, WRECKAGE);
            self.say(self.seen_or("CRASH!  You destroy the throne.", "CRASH!  You destroy it."));
        } else if luck > 0 && !is_stripped && self.rng.happens(GIVES_WAY) {
            self.shed_gold(throne, ORNAMENTS);
            for _ in 0..(luck + 1).min(MOST_GEMS) {
                let gem = self.random_gem();
                self.place(gem, throne);
            }
            self.mark(throne, Mark::Looted);
            self.say(self.seen_or("You kick loose some ornamental coins and gems!", "You kick something loose!"));
        } else if self.rng.happens(OPENS_FLOOR) && !self.dungeon.is_bottom(self.level.id) {
            self.open_floor_under_hero();
        } else {
            return false;
        }
        true
    }

    fn open_floor_under_hero(&mut self) {
        self.say(format!("The {} opens up under you!", self.surface_name(self.hero_pos())));
        let is_held_up = self.is_airborne(HERO) || self.hero.held_by.is_some() || !self.can_fall_through();
        match self.level_below().filter(|_| !is_held_up) {
            Some(_) if self.species(HERO).size >= Size::Huge => self.say("You don't fit through."),
            Some(below) => {
                self.fall_down_shaft(below);
                return self.say("The hole in the ceiling above you closes up.");
            }
            None => self.say("You don't fall in."),
        }
        self.say("The opening under you closes up.");
    }

    fn shed_gold(&mut self, pos: Pos, amount: Dice) {
        let amount = self.rng.roll(amount);
        let gold = self.new_gold(amount as u32);
        self.place(gold, pos);
    }

    /// Gold that a confused hero parts with on a throne goes to the nearest chest, or else to a new courtier. Returns
    /// whether either took it.
    pub(crate) fn pay_exchequer(&mut self, gold: ItemId) -> bool {
        let here = self.hero_pos();
        let chests =
            self.littered().iter().filter_map(|pos| Some((pos, self.find_held(Holder::Floor(pos), ItemKind::CHEST)?)));
        if let Some((_, coffers)) = chests.min_by_key(|(pos, _)| pos.distance_squared(here)) {
            self.say("\"Thank you for your contribution to reduce the debt.\"");
            self.put_in(coffers, gold);
            let chest = &mut self[coffers];
            chest.state = (chest.state | ItemState::Locked) - ItemState::BrokenLock;
            chest.known -= Known::Contents;
            return true;
        }
        let Some(official) = (!self.is_marked(here, Mark::Looted)).then(|| self.summon_courtier()).flatten() else {
            return false;
        };
        self.give(official, gold);
        self.say("The exchequer accepts your contribution.");
        if self.rng.happens(COURT_DISPERSES) {
            self.mark(here, Mark::Looted);
        }
        true
    }
}
