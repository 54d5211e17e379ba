//! The trap on a box or a chest.

use crate::prelude::*;

const DUDS: [&str; 5] = [
    "the explosive charge is a dud",
    "the electric charge is grounded",
    "the flame fizzles out",
    "the poisoned needle misses",
    "the gas cloud blows away",
];

/// What the hero was doing to a chest when its trap went off.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Meddling {
    Opening,
    Disarming,
    Kicking,
}

impl Game<'_> {
    /// Returns whether the chest was destroyed.
    pub(crate) fn spring_chest_trap(&mut self, chest: ItemId) -> bool {
        self.set_off_chest(chest, Meddling::Opening);
        !self.exists(chest)
    }

    /// Luck makes a dud likelier, and the worst outcomes rarer.
    pub(crate) fn set_off_chest(&mut self, chest: ItemId, meddling: Meddling) {
        self[chest].state -= ItemState::Trapped;
        self.say(if meddling == Meddling::Disarming { "You set it off!" } else { "You trigger a trap!" });
        let luck = self.luck();
        if self.rng.below(13 + luck) > 7 {
            let dud = self.rng.pick(&DUDS).unwrap_or_default();
            return self.say(format!("But luckily {dud}!"));
        }
        let name = self.the_item(chest);
        let worst = if self.rng.one_in(20) { 26 } else { 13 - luck };
        match self.rng.below(worst) {
            21.. => self.blow_up_chest(chest),
            17.. => {
                self.say(format!("A cloud of noxious gas billows from {name}."));
                self.poison_from_chest("the gas cloud", Attribute::Strength, 15, "a cloud of poison gas");
            }
            13.. => {
                let part = match meddling {
                    Meddling::Opening => "hand",
                    Meddling::Disarming => "finger",
                    Meddling::Kicking => "leg",
                };
                self.say(format!("You feel a needle prick your {part}."));
                self.poison_from_chest("the needle", Attribute::Constitution, 10, "a poisoned needle");
            }
            9.. if self.hero.is_underwater => self.scald(&name.text),
            9.. => {
                self.say(format!("A tower of flame bursts from {name}!"));
                self.engulf_in_flame(HERO);
            }
            6.. => self.jolt_from_chest(),
            3.. if self.has(HERO, Property::FreeAction) => self.say("You momentarily stiffen."),
            3.. => {
                self.say("Suddenly you are frozen in place!");
                let turns = self.rng.dice(5, 6);
                self.make_helpless(turns, Helplessness::Paralysed);
                self.abuse(Attribute::Dexterity);
            }
            _ => {
                self.say(format!("A cloud of {} gas billows from {name}.", self.seen_or("purple", "pungent")));
                let (stunned, dazed) = (self.rng.between(16..=22), self.rng.between(16..=20));
                self.stun(HERO, stunned);
                self.add_timeout(HERO, Property::Hallucinating, dazed);
            }
        }
    }

    fn blow_up_chest(&mut self, chest: ItemId) {
        self.say(format!("{} explodes!", self.the_item(chest)));
        let blame = Blame::killed_by(format!("an exploding {}", self.def(chest).name));
        let doomed = match self[chest].holder() {
            Holder::Floor(pos) => self.pile(pos).filter(|&item| !self.def(item).is(ItemTrait::Unique)).collect(),
            _ => vec![chest],
        };
        doomed.into_iter().for_each(|item| self.destroy(item));
        self.make_noise();
        let damage = self.rng.dice(6, 6);
        self.batter(HERO, damage, &blame);
        self.abuse(Attribute::Strength);
    }

    fn poison_from_chest(&mut self, source: &str, saps: Attribute, deadly_one_in: i32, cause: &str) {
        self.poison(HERO, Poison { source, saps, dose: Dose::Full(deadly_one_in), blame: &Blame::killed_by(cause) });
        self.abuse(Attribute::Constitution);
    }

    fn jolt_from_chest(&mut self) {
        let blame = Blame::killed_by("an electric shock");
        self.say("You are jolted by a surge of electricity!");
        if self.has(HERO, Property::ShockResistance) {
            self.say("You don't seem to be affected.");
        } else {
            let damage = self.rng.dice(4, 4);
            self.hurt(HERO, damage, &blame);
        }
        self.ravage_pack(HERO, Element::Shock, &blame);
    }
}
