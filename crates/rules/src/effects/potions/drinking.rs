//! What each potion does to the hero who drinks it. Some spells work the same way.

use super::Clue;
use crate::create::Spawn;
use crate::effects::forms::Part;
use crate::prelude::*;

/// A milky or a smoky potion has an occupant one time in this many, and less often the more have been let out.
const OCCUPANT_ODDS: i32 = 13;
const BRIEF_INVISIBILITY: Dice = Dice::new(1, 15).plus(30);
const BRIEF_SEEING: Dice = Dice::new(1, 100).plus(749);
const WATER_BURN: Dice = Dice::new(2, 6);

impl Game<'_> {
    /// Drinks one of a stack.
    pub(crate) fn drink(&mut self, stack: ItemId) {
        let potion = self.take(stack, 1);
        if !self.releases_occupant(potion) {
            self.swallow_potion(potion);
        }
        self.destroy(potion);
    }

    pub(crate) fn swallow_potion(&mut self, potion: ItemId) {
        if let Some(draught) = self.def(potion).draught {
            let clue = self.take_from_bottle(draught, self[potion]);
            if clue == Clue::None {
                self.say(format!(
                    "You have a {} feeling for a moment, then it passes.",
                    self.sober_or("peculiar", "normal")
                ));
            }
            self.learn_from_use(potion, clue);
        }
    }

    /// Two potions do more than the spells of the same name.
    fn take_from_bottle(&mut self, draught: Draught, dose: Item) -> Clue {
        let mends_legs = self.has(HERO, Property::WoundedLegs) && !dose.is_cursed() && self.steed().is_none();
        if matches!(draught, Draught::Haste(_)) && mends_legs {
            self.set_timeout(HERO, Property::WoundedLegs, 0);
            return Clue::Vague;
        }
        let clue = self.take_draught(draught, dose);
        if draught == Draught::RestoreAbility {
            self.restore_levels(dose.sanctity);
        }
        clue
    }

    /// Who, once in a while, turns out to be in a bottle as it is opened.
    pub(crate) fn occupant_of(&mut self, potion: ItemId) -> Option<SpeciesId> {
        let species = match self.appearance(self[potion].kind) {
            Some("milky") => SpeciesId::GHOST,
            Some("smoky") => SpeciesId::DJINNI,
            _ => return None,
        };
        let odds = OCCUPANT_ODDS + 2 * i32::from(self.hero.record.census[species].born);
        (!self.is_extinct(species) && self.rng.one_in(odds)).then_some(species)
    }

    fn releases_occupant(&mut self, potion: ItemId) -> bool {
        let Some(species) = self.occupant_of(potion) else { return false };
        if species == SpeciesId::DJINNI {
            self.release_djinni(self[potion].sanctity);
        } else if self.spawn(Spawn::of(species).at(self.hero_pos())).is_some() {
            if self.is_blind(HERO) {
                self.say("As you open the bottle, something emerges.");
                return true;
            }
            self.say("As you open the bottle, an enormous ghost emerges!");
            self.say("You are frightened to death, and unable to move.");
            self.make_helpless(3, Helplessness::Frightened);
        }
        true
    }

    /// It grants a wish, joins the hero, makes peace, vanishes or attacks; a blessing favours the first and a curse the last.
    pub(crate) fn release_djinni(&mut self, sanctity: Sanctity) {
        let Some(djinni) = self.spawn(Spawn::of(SpeciesId::DJINNI).at(self.hero_pos())) else {
            return self.say("It turns out to be empty.");
        };
        self.say(format!("In a cloud of smoke, {} emerges!", self.a(djinni)));
        let odds = [[1, 1, 1, 1, 16], [1, 1, 1, 1, 1], [16, 1, 1, 1, 1]][sanctity as usize];
        match self.rng.weighted(odds.into_iter().enumerate()) {
            Some(0) => {
                self.say("\"I am in your debt.  I will grant one wish!\"");
                self.remove_creature(djinni);
                self.make_wish();
            }
            Some(1) => {
                self.say("\"Thank you for freeing me!\"");
                self.tame(djinni);
            }
            Some(2) => {
                self.say("\"You freed me!\"");
                self.set_attitude(djinni, Attitude::Peaceful);
            }
            Some(3) => {
                self.say(format!("\"It is about time!\"  {} vanishes.", capitalized(&self.the(djinni).text)));
                self.remove_creature(djinni);
            }
            _ => {
                self.say("\"You disturbed me, fool!\"");
                self.set_attitude(djinni, Attitude::Hostile);
            }
        }
    }

    /// `dose` is the potion, or a record that stands for one.
    pub(crate) fn take_draught(&mut self, draught: Draught, dose: Item) -> Clue {
        let sanctity = dose.sanctity;
        match draught {
            Draught::Afflict { property, turns } => self.succumb(property, turns, sanctity),
            Draught::Heal { amount, growth, potency } => self.drink_healing(amount, growth, potency, sanctity),
            Draught::Paralyse(turns) => self.stiffen(turns, sanctity),
            Draught::Sleep(turns) => self.doze(turns, sanctity),
            Draught::Haste(turns) => self.haste(turns, sanctity),
            Draught::Levitate(turns) => self.levitate(turns, sanctity),
            Draught::Invisibility => self.fade(sanctity),
            Draught::SeeInvisible => self.clear_sight(dose),
            Draught::GainAbility => self.gain_ability(sanctity),
            Draught::RestoreAbility => self.restore_ability(sanctity),
            Draught::GainLevel => self.drink_experience(sanctity),
            Draught::GainEnergy => self.gain_energy(sanctity),
            Draught::Enlighten => self.drink_insight(sanctity),
            Draught::DetectMonsters => self.detect_monsters(sanctity),
            Draught::DetectObjects => self.detect_objects(sanctity),
            Draught::Polymorph => {
                self.say(self.sober_or("You feel a little strange.", "You feel a little normal."));
                if !self.has(HERO, Property::Unchanging) {
                    self.polymorph(HERO);
                }
                Clue::Plain
            }
            Draught::Booze => self.drink_booze(dose),
            Draught::Sickness => self.drink_poison(sanctity),
            Draught::FruitJuice => {
                self.change_nutrition((2 + sanctity.sign()) * if dose.is(ItemState::Diluted) { 5 } else { 10 });
                self.taste_juice(dose)
            }
            Draught::Acid => self.drink_acid(sanctity),
            Draught::Oil => self.drink_oil(dose),
            Draught::Water => self.drink_water(sanctity),
        }
    }

    fn succumb(&mut self, affliction: Property, turns: ByBlessing<Dice>, sanctity: Sanctity) -> Clue {
        let is_felt = |game: &Self| {
            if affliction == Property::Blinded { game.is_blind(HERO) } else { game.has(HERO, affliction) }
        };
        let (was_felt, turns) = (is_felt(self), self.roll_by_blessing(turns, sanctity));
        self.add_timeout(HERO, affliction, turns);
        let is_new = is_felt(self) && !was_felt;
        if is_new {
            self.say(match affliction {
                Property::Blinded => "A cloud of darkness falls upon you.",
                Property::Hallucinating => "Oh wow!  Everything looks so cosmic!",
                _ => self.sober_or("Huh, What?  Where am I?", "What a trippy feeling!"),
            });
        }
        if is_new && affliction == Property::Confused && self.has(HERO, Property::Hallucinating) {
            return Clue::Vague;
        }
        Clue::plain_if(is_new)
    }

    fn stiffen(&mut self, turns: ByBlessing<Dice>, sanctity: Sanctity) -> Clue {
        if self.has(HERO, Property::FreeAction) {
            self.say("You stiffen momentarily.");
        } else {
            self.say(match self.steed() {
                _ if self.has(HERO, Property::Levitation) || !self.has_ceiling() => {
                    "You are motionlessly suspended.".to_owned()
                }
                Some(_) => "You are frozen in place!".to_owned(),
                None => {
                    let feet = plural(self.part_of(HERO, Part::Foot));
                    format!("Your {feet} are frozen to the {}!", self.surface_name(self.hero_pos()))
                }
            });
            let turns = self.roll_by_blessing(turns, sanctity);
            self.make_helpless(turns, Helplessness::Paralysed);
            self.abuse(Attribute::Dexterity);
        }
        Clue::Plain
    }

    fn doze(&mut self, turns: ByBlessing<Dice>, sanctity: Sanctity) -> Clue {
        let turns = self.roll_by_blessing(turns, sanctity);
        let slept = !self.has(HERO, Property::FreeAction) && self.put_to_sleep(HERO, turns);
        self.say(if slept { "You suddenly fall asleep!" } else { "You yawn." });
        Clue::Plain
    }

    fn haste(&mut self, turns: ByBlessing<Dice>, sanctity: Sanctity) -> Clue {
        let was_very_fast = self.has(HERO, Property::VeryFast);
        self.say(match (was_very_fast, self.has(HERO, Property::Fast)) {
            (true, _) => "Your legs get new energy.",
            (false, true) => "You are suddenly moving faster.",
            (false, false) => "You are suddenly moving much faster.",
        });
        self.exercise(Attribute::Dexterity);
        let turns = self.roll_by_blessing(turns, sanctity);
        self.add_timeout(HERO, Property::VeryFast, turns);
        if was_very_fast { Clue::Vague } else { Clue::Plain }
    }

    fn levitate(&mut self, turns: ByBlessing<Dice>, sanctity: Sanctity) -> Clue {
        let (was_aloft, turns) = (self.has(HERO, Property::Levitation), self.roll_by_blessing(turns, sanctity));
        self.add_timeout(HERO, Property::Levitation, turns);
        self.hero.can_land_at_will = sanctity == Sanctity::Blessed;
        if sanctity != Sanctity::Cursed {
            return Clue::plain_if(!was_aloft);
        }
        let pos = self.hero_pos();
        if let Some(above) =
            self.stairs_lead_to(pos).filter(|_| self.terrain(pos).leads_up() && self.level.id != LevelId::FIRST)
        {
            self.go_to_level(above, Arrival::Stairs);
            return Clue::Plain;
        }
        if !self.has_ceiling() {
            return Clue::plain_if(!was_aloft);
        }
        self.say_of_body("You hit your {head} on the ceiling.");
        let worst =
            self.equipped(HERO, Slot::Helm).map_or(10, |helm| if self.material(helm).is_metallic() { 3 } else { 6 });
        let damage = self.rng.die(worst);
        self.batter(HERO, damage, &Blame::killed_by("colliding with the ceiling"));
        Clue::Plain
    }

    fn fade(&mut self, sanctity: Sanctity) -> Clue {
        let is_noticed = !self.has(HERO, Property::Invisible) && !self.is_blind(HERO);
        self.grant_if_blessed(Property::Invisible, sanctity, BRIEF_INVISIBILITY);
        if sanctity == Sanctity::Cursed {
            self.say("For some reason, you feel your presence is known.");
            self.aggravate_monsters();
        }
        Clue::plain_if(is_noticed)
    }

    fn clear_sight(&mut self, dose: Item) -> Clue {
        self.taste_juice(dose);
        if !dose.is_cursed() {
            self.set_timeout(HERO, Property::Blinded, 0);
        }
        let sees_self_again =
            self.has(HERO, Property::Invisible) && !self.has(HERO, Property::SeeInvisible) && !self.is_blind(HERO);
        self.grant_if_blessed(Property::SeeInvisible, dose.sanctity, BRIEF_SEEING);
        if !sees_self_again {
            return Clue::Vague;
        }
        self.say("You can see through yourself, but you are visible!");
        Clue::Plain
    }

    fn grant_if_blessed(&mut self, property: Property, sanctity: Sanctity, otherwise: Dice) {
        if sanctity == Sanctity::Blessed {
            self.grant(HERO, property);
        } else {
            let turns = self.rng.roll(otherwise);
            self.add_timeout(HERO, property, turns);
        }
    }

    fn taste_juice(&mut self, dose: Item) -> Clue {
        let watered = if dose.is(ItemState::Diluted) { "reconstituted " } else { "" };
        let fruit = &self.settings.fruit;
        self.say(match (dose.is_cursed(), self.has(HERO, Property::Hallucinating)) {
            (true, false) => "Yecch!  This tastes rotten.".to_owned(),
            (true, true) => "Yecch!  This tastes overripe.".to_owned(),
            (false, false) => format!("This tastes like {watered}{fruit} juice."),
            (false, true) => format!("This tastes like 10% real {watered}{fruit} juice all-natural beverage."),
        });
        Clue::Vague
    }

    fn drink_booze(&mut self, dose: Item) -> Clue {
        let is_diluted = dose.is(ItemState::Diluted);
        let (watered, drink) =
            (if is_diluted { "watered down " } else { "" }, self.sober_or("liquid fire", "dandelion wine"));
        self.say(format!("Ooph!  This tastes like {watered}{drink}!"));
        if !dose.is_blessed() {
            let turns = self.rng.dice(3, 8);
            self.add_timeout(HERO, Property::Confused, turns);
        }
        self.heal(HERO, (!is_diluted).into());
        self.change_nutrition(10 * (2 + dose.sanctity.sign()));
        self.abuse(Attribute::Wisdom);
        if dose.is_cursed() {
            self.say("You pass out.");
            let turns = self.rng.die(15);
            self.make_helpless(turns, Helplessness::Drunk);
        }
        Clue::Vague
    }

    /// A Healer is immune.
    fn drink_poison(&mut self, sanctity: Sanctity) -> Clue {
        self.say("Yecch!  This stuff tastes like poison.");
        let (resists, is_immune) = (self.has(HERO, Property::PoisonResistance), self.hero.role == RoleId::HEALER);
        if sanctity == Sanctity::Blessed || resists {
            let state = if sanctity == Sanctity::Blessed { "mildly stale" } else { "biologically contaminated" };
            self.say(format!("(But in fact it was {state} {} juice.)", self.settings.fruit));
        }
        let damage = match sanctity {
            Sanctity::Blessed if is_immune => 0,
            _ if is_immune => {
                self.say("Fortunately, you have been immunized.");
                0
            }
            Sanctity::Blessed => 1,
            _ => {
                let attribute = self.random_attribute();
                let loss = if resists { 1 } else { self.rng.between(3..=6) };
                self.sap(attribute, loss);
                self.abuse(Attribute::Constitution);
                if resists {
                    self.rng.die(2)
                } else {
                    self.rng.die(10) + if sanctity == Sanctity::Cursed { 5 } else { 0 }
                }
            }
        };
        let killer =
            if sanctity == Sanctity::Blessed { "a mildly contaminated potion" } else { "a contaminated potion" };
        self.hurt(HERO, damage, &Blame::killed_by(killer));
        if self.has(HERO, Property::Hallucinating) {
            self.say("You are shocked back to your senses!");
            self.set_timeout(HERO, Property::Hallucinating, 0);
        }
        Clue::Plain
    }

    fn drink_acid(&mut self, sanctity: Sanctity) -> Clue {
        if self.has(HERO, Property::AcidResistance) {
            self.say(self.sober_or("This tastes sour.", "This tastes tangy."));
        } else {
            self.say(["This burns a lot!", "This burns like acid!", "This burns a little!"][sanctity as usize]);
            let damage = self.roll_by_blessing(super::ACID_BURN, sanctity);
            self.batter(HERO, damage, &Blame::killed_by("a potion of acid"));
            self.abuse(Attribute::Constitution);
        }
        self.cure(Property::Stoning);
        Clue::Vague
    }

    fn drink_oil(&mut self, dose: Item) -> Clue {
        if dose.is(ItemState::Lit) && self.species(HERO).is(Trait::Fiery) {
            self.say("Ahh, a refreshing drink.");
            self.exercise(Attribute::Wisdom);
            return Clue::Plain;
        }
        self.abuse(Attribute::Wisdom);
        if dose.is(ItemState::Lit) {
            self.say_of_body("You burn your {face}.");
            self.burn_away_slime(HERO);
            let count = if self.has(HERO, Property::FireResistance) { 1 } else { 3 };
            let damage = self.rng.dice(count, 4);
            self.hurt(HERO, damage, &Blame::killed_by("a burning potion of oil"));
        } else {
            self.say(if dose.is_cursed() { "This tastes like castor oil." } else { "That was smooth!" });
        }
        Clue::Plain
    }

    /// Holy water burns the chaotic, and unholy water the lawful.
    fn drink_water(&mut self, sanctity: Sanctity) -> Clue {
        match sanctity {
            Sanctity::Blessed
                if self.hero.alignment == Alignment::Chaotic
                    && let Some(beast) = self.hero.lycanthropy.take() =>
            {
                self.say(format!("Your affinity to {} disappears!", plural(&self.content.species[beast].name)));
                self.change_properties(HERO, |_| {});
                self.quell_beast();
            }
            Sanctity::Blessed => self.cure_lycanthropy(),
            Sanctity::Cursed if !self.is_polymorphed() => self.unleash_beast(),
            _ => {}
        }
        let is_unholy = !self.species(HERO).traits.is_disjoint(Trait::Undead | Trait::Demon);
        match (sanctity, if is_unholy { Alignment::Chaotic } else { self.hero.alignment }) {
            (Sanctity::Uncursed, _) => {
                self.say("This tastes like water.");
                let nutrition = self.rng.die(10);
                self.change_nutrition(nutrition);
                return Clue::Plain;
            }
            (Sanctity::Blessed, Alignment::Chaotic) | (Sanctity::Cursed, Alignment::Lawful) => {
                self.say("This burns like acid!");
                self.abuse(Attribute::Constitution);
                let (damage, kind) =
                    (self.rng.roll(WATER_BURN), if sanctity == Sanctity::Blessed { "holy" } else { "unholy" });
                self.batter(HERO, damage, &Blame::killed_by(format!("a potion of {kind} water")));
            }
            (Sanctity::Cursed, Alignment::Chaotic) => {
                self.say("You feel quite proud of yourself.");
                let amount = self.rng.roll(WATER_BURN);
                self.heal(HERO, amount);
                self.exercise(Attribute::Constitution);
            }
            (Sanctity::Blessed, _) => {
                self.say("You feel full of awe.");
                self.cure_sickness();
                self.exercise(Attribute::Wisdom);
                self.exercise(Attribute::Constitution);
            }
            (Sanctity::Cursed, _) => {
                self.say("You feel full of dread.");
                self.abuse(Attribute::Constitution);
            }
        }
        Clue::Vague
    }
}
