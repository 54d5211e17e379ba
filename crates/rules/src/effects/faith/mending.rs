//! How a god puts each trouble right.

use crate::prelude::*;

const WELL_FED: i32 = 900;
const PHASING_TURNS: Dice = Dice::new(4, 4).plus(4);
const FORTIFYING: Dice = Dice::new(1, 5);

impl Game<'_> {
    pub(super) fn mend_trouble(&mut self, trouble: Trouble) {
        match trouble {
            Trouble::Stoning => self.lift_ills(Property::Stoning.into(), "You feel more limber."),
            Trouble::Sliming => self.lift_ills(Property::Sliming.into(), "The slime disappears."),
            Trouble::Strangling => self.loose_noose(),
            Trouble::Lava => {
                self.say("You are back on solid ground.");
                self.hero.mire = None;
                self.carry_to_safety();
            }
            Trouble::Sickness => self.lift_ills(Property::Sick | Property::FoodPoisoned, "You feel better."),
            Trouble::Starvation | Trouble::Hunger => {
                self.say("Your stomach feels content.");
                self.fill_stomach();
            }
            Trouble::Gas => {
                let here = self.hero_pos();
                self.level.clouds.retain(|cloud| !cloud.covers(here));
                self.touch_all();
                self.say("The gas cloud enveloping you dissipates.");
            }
            Trouble::Wounds => self.close_wounds(),
            Trouble::Lycanthropy => self.cure_lycanthropy(),
            Trouble::Collapse => self.give_back_strength(),
            Trouble::Entombment => self.exhume_hero(),
            Trouble::CripplingCurse(item) | Trouble::Curse(item) => self.lift_curse_on(item),
            Trouble::Handlessness => {
                self.say("Your shape becomes uncertain.");
                self.return_to_own_form();
            }
            Trouble::Punishment => {
                self.say("Your chain disappears.");
                self.unpunish();
            }
            Trouble::DulledSenses => {
                if self.has(HERO, Property::Blinded) {
                    self.say_of_body("Your {eyes} feel better.");
                }
                self.cure_blindness(HERO);
            }
            Trouble::LostAttributes => {
                self.say(self.sober_or("You feel in good health again.", "There's a tiger in your tank."));
                self.hero.attributes.base = self.hero.attributes.peak;
            }
            Trouble::Lameness => self.cure(Property::WoundedLegs),
            Trouble::Daze(Property::Hallucinating) => {
                self.lift_ills(Property::Hallucinating.into(), "Looks like you are back in Kansas.");
            }
            Trouble::Daze(daze) => self.cure(daze),
        }
    }

    fn lift_ills(&mut self, ills: Properties, relief: &str) {
        self.say(relief);
        ills.iter().for_each(|ill| self.set_timeout(HERO, ill, 0));
    }

    fn loose_noose(&mut self) {
        let noose = self.worn(HERO).find(|&item| self.def(item).confers == Some(Property::Strangled));
        if let Some(amulet) = noose {
            self.say("Your amulet vanishes!");
            self.destroy(amulet);
        }
        self.lift_ills(Property::Strangled.into(), "You can breathe again.");
    }

    pub(super) fn fill_stomach(&mut self) {
        self.change_nutrition((WELL_FED - self.hero.nutrition).max(0));
    }

    /// A hero who is frail for their level is made sturdier too, and so is any borrowed body.
    fn close_wounds(&mut self) {
        self.say("You feel much better.");
        let (frail, boost) = (5 * self.hero_level() + 11, self.rng.roll(FORTIFYING));
        if self.is_polymorphed() {
            let most = (self[HERO].max_hp + self.rng.roll(FORTIFYING)).max(CRITICAL_HIT_POINTS + 1);
            (self[HERO].hp, self[HERO].max_hp) = (most, most);
        }
        let (hp, max_hp) = self.own_hit_points();
        *max_hp = (*max_hp + if *max_hp < frail { boost } else { 0 }).max(CRITICAL_HIT_POINTS + 1);
        *hp = *max_hp;
    }

    fn give_back_strength(&mut self) {
        let AttributeScores { base, peak, .. } = self.hero.attributes;
        let is_much = peak[Attribute::Strength] - base[Attribute::Strength] > 6;
        self.say(if is_much { "You feel much stronger." } else { "You feel stronger." });
        self.hero.attributes.base[Attribute::Strength] = peak[Attribute::Strength];
        self.curse_on_ring_of(Property::SustainAbility).into_iter().for_each(|item| self.lift_curse_on(item));
    }

    /// Even where nothing else can teleport. Returns whether there was anywhere to go.
    fn carry_to_safety(&mut self) -> bool {
        let here = self.hero_pos();
        let haven = self.random_landing(HERO, |_, pos| pos != here);
        haven.into_iter().for_each(|pos| self.relocate(HERO, pos));
        haven.is_some()
    }

    fn exhume_hero(&mut self) {
        if self.carry_to_safety() {
            self.say("Your surroundings change.");
        } else {
            self.suffer(Property::Phasing, PHASING_TURNS);
            self.say("You feel much slimmer.");
        }
    }

    pub(super) fn lift_curse_on(&mut self, item: ItemId) {
        let slot = self[item].slot();
        if !self.is_blind(HERO) || slot == Some(Slot::Eyes) && !self.has(HERO, Property::Blinded) {
            let name = match slot {
                Some(Slot::LeftRing) => Noun::singular("your left ring"),
                Some(Slot::RightRing) => Noun::singular("your right ring"),
                _ => self.owned_item(item),
            };
            self.say(format!("{name} softly {} amber.", name.verb("glow")));
            if !self.has(HERO, Property::Hallucinating) {
                self.learn(item, Known::Sanctity);
            }
        }
        self[item].sanctity = Sanctity::Uncursed;
        self.lights_changed();
    }
}
