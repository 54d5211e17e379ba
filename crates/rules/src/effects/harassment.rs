//! What comes of taking the Amulet or killing its keeper: its warmth, and the Wizard's spite from afar.

use std::ops::RangeInclusive;

use crate::create::Spawn;
use crate::prelude::*;

const FIRST_RESPITE: RangeInclusive<i32> = 50..=299;
const LATER_RESPITES: RangeInclusive<i32> = 50..=249;
const AMULET_SPEAKS: Chance = Chance::one_in(15);
/// By the squared distance to a portal.
const WARMTHS: [(i32, &str); 3] = [(9, "hot!"), (64, "very warm."), (144, "warm.")];
const WIZARD_NOTICES: Chance = Chance::one_in(40);

#[derive(Clone, Copy)]
enum Spite {
    Unease,
    Curse,
    Aggravation,
    Nasties,
    Return,
}

impl Game<'_> {
    /// Once a turn.
    #[inline]
    pub(crate) fn endure_the_wizard(&mut self) {
        if self.bears_the_amulet() {
            self.heed_the_amulet();
        }
        match self.hero.record.harassed_in {
            None => {}
            Some(_) if self.has(HERO, Property::Invulnerable) => {}
            Some(turns @ 2..) => self.hero.record.harassed_in = Some(turns - 1),
            Some(_) => {
                self.hero.record.harassed_in = Some(self.rng.between(LATER_RESPITES) as u16);
                self.harass();
            }
        }
    }

    pub(super) fn note_wizards_death(&mut self) {
        let respite = self.rng.between(FIRST_RESPITE) as u16;
        self.hero.record.harassed_in.get_or_insert(respite);
    }

    fn heed_the_amulet(&mut self) {
        let amulet = self.find_held(Holder::Pack(HERO), ItemKind::AMULET_OF_YENDOR);
        let amulet = amulet.filter(|&it| matches!(self[it].slot(), Some(Slot::Amulet | Slot::Weapon)));
        let portal = self.level.traps().iter().find(|trap| trap.kind == TrapKind::MagicPortal).map(|trap| trap.pos);
        if let (Some(amulet), Some(portal)) = (amulet, portal)
            && self.rng.happens(AMULET_SPEAKS)
            && let Some((_, warmth)) =
                WARMTHS.iter().find(|(reach, _)| portal.distance_squared(self.hero_pos()) <= *reach)
        {
            self.say(format!("{} {warmth}", self.the_item(amulet).does("feel")));
        }
        let is_sleeping_wizard = |&it: &Actor| self.species(it).is(Trait::Relentless) && self[it].is(Status::Asleep);
        let sleeper = self.monsters().find(is_sleeping_wizard);
        if let Some(wizard) = sleeper
            && self.rng.happens(WIZARD_NOTICES)
        {
            self[wizard].status -= Status::Asleep;
            if !self[wizard].pos.is_beside(self.hero_pos()) {
                self.say("You get the creepy feeling that somebody noticed your taking the Amulet.");
            }
        }
    }

    /// He cannot come to the Astral Plane.
    fn harass(&mut self) {
        let elsewhere = i32::from(!self.is_here(LevelTrait::Astral));
        let odds = [
            (Spite::Unease, 1 + elsewhere),
            (Spite::Curse, 1),
            (Spite::Aggravation, 1),
            (Spite::Nasties, 1),
            (Spite::Return, elsewhere),
        ];
        match self.rng.weighted(odds.into_iter()).unwrap_or(Spite::Unease) {
            Spite::Unease => self.say("You feel vaguely nervous."),
            Spite::Curse => {
                if !self.is_blind(HERO) {
                    self.say("You notice a black glow surrounding you.");
                }
                self.curse_pack();
            }
            Spite::Aggravation => self.aggravate_monsters(),
            Spite::Nasties => _ = self.send_nasties(None),
            Spite::Return => self.bring_back_the_wizard(),
        }
    }

    /// From the dead, or from between levels; one who is alive on some level stays there.
    pub(super) fn bring_back_the_wizard(&mut self) {
        let (tally, here) = (self.hero.record.census[SpeciesId::WIZARD_OF_YENDOR], self.hero_pos());
        let (wizard, deed) = if tally.born <= tally.died {
            (self.spawn(Spawn::of(SpeciesId::WIZARD_OF_YENDOR).at(here)), "kill")
        } else {
            (self.recall_migrant(SpeciesId::WIZARD_OF_YENDOR), "elude")
        };
        let Some(wizard) = wizard else { return };
        self.set_attitude(wizard, Attitude::Hostile);
        self[wizard].status -= Status::Asleep | Status::Waiting;
        if tally.born <= tally.died {
            self[wizard].status |= Status::Revived;
        }
        if self.is_here(LevelTrait::Earthen) {
            let book = self.new_item(ItemKind::SPELLBOOK_OF_DIG);
            self.give(wizard, book);
        }
        if !self.has(HERO, Property::Deaf) {
            self.say("A voice booms out...");
            self.say(format!("\"So thou thought thou couldst {deed} me, fool.\""));
        }
    }
}
