//! What comes out of a sink when it is drunk from, kicked or broken.

use crate::effects::forms::Change;
use crate::prelude::*;

const SCALDING: Dice = Dice::new(1, 6);
const KICK_ONLY_RINGS: Chance = Chance::new(4, 5);
/// Of each thing that a harder kick may dislodge, in turn.
const DISLODGES: Chance = Chance::one_in(3);

impl Game<'_> {
    pub(crate) fn drink_from_sink(&mut self) {
        let here = self.hero_pos();
        match self.rng.below(20) {
            0 => self.say("You take a sip of very cold water."),
            1 => self.say("You take a sip of very warm water."),
            2 => self.sip_scalding_water(),
            3 => match self.stir_up(SpeciesId::SEWER_RAT, here) {
                Some(rat) if self.can_spot(rat) => self.say(format!("Eek!  There's {} in the sink!", self.a(rat))),
                Some(_) => self.say("Eek!  There's something squirmy in the sink!"),
                None => self.say("The sink seems quite dirty."),
            },
            4 => self.drink_potion_from_tap(),
            5 if self.dislodge_ring(here) => self.say("You find a ring in the sink!"),
            5 => self.say("Some dirty water backs up in the drain."),
            6 => self.break_sink(here),
            7 => {
                self.say("The water moves as though of its own will!");
                if self.stir_up(SpeciesId::WATER_ELEMENTAL, here).is_none() {
                    self.say("But it quiets down.");
                }
            }
            8 => {
                self.say("Yuk, this water tastes awful.");
                self.gain_experience(1, 0);
            }
            9 => {
                self.say("Gaggg... this tastes like sewage!  You vomit.");
                let queasiness = 30 - self.attribute(Attribute::Constitution);
                let lost = 10 + self.rng.die(queasiness);
                self.bring_up_water(lost);
            }
            10 => self.sip_toxic_waste(),
            11 => _ = self.hear("clanking from the pipes..."),
            12 => _ = self.hear("snatches of song from among the sewers..."),
            19 if self.has(HERO, Property::Hallucinating) => {
                self.say("From the murky drain, a hand reaches up... --oops--");
            }
            _ => {
                let warmth = self.rng.pick(&["cold", "warm", "hot"]).unwrap_or_default();
                self.say(format!("You take a sip of {warmth} water."));
            }
        }
    }

    fn sip_scalding_water(&mut self) {
        self.say("You take a sip of scalding hot water.");
        if self.has(HERO, Property::FireResistance) {
            return self.say("It seems quite tasty.");
        }
        let damage = self.rng.roll(SCALDING);
        self.hurt(HERO, damage, &Blame::killed_by("sipping boiling water"));
    }

    fn sip_toxic_waste(&mut self) {
        self.say("This water contains toxic wastes!");
        if !self.has(HERO, Property::Unchanging) {
            self.say("You undergo a freakish metamorphosis!");
            self.polymorph_hero(Change::Imposed);
        }
    }

    fn drink_potion_from_tap(&mut self) {
        let Some(kind) = self.random_kind_where(ItemClass::Potion, |kind, _| kind != ItemKind::POTION_OF_WATER) else {
            return;
        };
        let look = self.appearance(kind).filter(|_| !self.is_blind(HERO)).unwrap_or("odd");
        self.say(format!("Some {look} liquid flows from the faucet."));
        let potion = self.plain_item(kind);
        if !self.is_blind(HERO) && !self.has(HERO, Property::Hallucinating) {
            self.learn(potion, Known::Appearance);
        }
        self.swallow_potion(potion);
        self.destroy(potion);
    }

    /// Each sink has one. Returns whether this still did.
    fn dislodge_ring(&mut self, sink: Pos) -> bool {
        let has_ring = self.mark(sink, Mark::Looted);
        if has_ring {
            let ring = self.random_item(Some(ItemClass::Ring));
            self.place(ring, sink);
            self.exercise(Attribute::Wisdom);
        }
        has_ring
    }

    /// It becomes a fountain, with nothing in it to find.
    pub(crate) fn break_sink(&mut self, sink: Pos) {
        if self.sees(sink) || sink == self.hero_pos() {
            self.say("The pipes break!  Water spurts out!");
        }
        self.set_terrain(sink, Terrain::Fountain);
        self.mark(sink, Mark::Looted);
    }

    /// Returns whether the sink took the kick, and not the foot.
    pub(crate) fn jolt_sink(&mut self, sink: Pos) -> bool {
        let washer = if self[HERO].gender == Gender::Female { SpeciesId::INCUBUS } else { SpeciesId::SUCCUBUS };
        if self.rng.happens(KICK_ONLY_RINGS) {
            self.say(if self.has(HERO, Property::Deaf) { "Klunk!" } else { "Klunk!  The pipes vibrate noisily." });
        } else if self.dislodge_lodger(sink, Mark::Vacated, SpeciesId::BLACK_PUDDING) {
            self.say(self.seen_or("A black ooze gushes up from the drain!", "You hear a gushing sound."));
        } else if self.dislodge_lodger(sink, Mark::Unstaffed, washer) {
            self.say(self.seen_or("The dish washer returns!", "Something returns!"));
        } else if self.rng.happens(DISLODGES) {
            self.say(self.seen_or("Flupp!  Muddy waste pops up from the drain.", "Flupp!  You hear a sloshing sound."));
            if self.dislodge_ring(sink) && !self.is_blind(HERO) {
                self.say("You see a ring shining in its midst.");
            }
        } else {
            return false;
        }
        true
    }

    fn dislodge_lodger(&mut self, sink: Pos, once: Mark, species: SpeciesId) -> bool {
        self.rng.happens(DISLODGES) && self.mark(sink, once) && self.stir_up(species, sink).is_some()
    }
}
