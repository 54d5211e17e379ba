//! A vault's guard: when one comes, what is asked, and what becomes of the answer.

mod passage;
mod route;

use crate::create::Spawn;
use crate::prelude::*;

const ROUNDS_EVERY: u32 = 30;
const TRIES_FOR_A_NAME: usize = 5;
const OWNERS_NAMES: [&str; 3] = ["Croesus", "Kroisos", "Creosote"];

impl Game<'_> {
    fn vault_around(&self, pos: Pos) -> Option<usize> {
        self.level.rooms.iter().position(|room| room.kind == RoomKind::Vault && room.floor.contains(pos))
    }

    /// The hero has come to a square.
    #[inline]
    pub(super) fn notice_vault(&mut self, pos: Pos) {
        let turns = self.level.vigil.turns_in_vault;
        self.level.vigil.turns_in_vault = self.vault_around(pos).map(|_| turns.unwrap_or(0));
    }

    /// A shrill noise in a vault brings the guard at once.
    pub(crate) fn call_the_guard(&mut self) {
        self.level.vigil.turns_in_vault.iter_mut().for_each(|turns| *turns = ROUNDS_EVERY - 1);
    }

    pub(crate) fn vault_guard(&self) -> Option<Actor> {
        self.level.vigil.escort.as_ref()?.guard.filter(|&guard| self.is_present(guard))
    }

    /// Once a turn.
    #[inline]
    pub(crate) fn patrol_vaults(&mut self) {
        if self.level.vigil.escort.is_some() {
            self.close_passage();
        }
        if let Some(turns) = &mut self.level.vigil.turns_in_vault {
            *turns += 1;
            if turns.is_multiple_of(ROUNDS_EVERY) && self.level.vigil.escort.is_none() && !self.is_over() {
                self.send_guard();
            }
        }
    }

    fn send_guard(&mut self) {
        let Some(vault) = self.vault_around(self.hero_pos()) else { return };
        let Some(mut ahead) = self.route_out_of(vault) else { return };
        let Some(gap) = ahead.pop().filter(|&gap| self.occupant(gap).is_none()) else { return };
        self.level.vigil.escort =
            Some(Escort { guard: None, vault, ahead, opened: Vec::new(), has_set_out: false, warnings: 1 });
        self.open_passage(gap);
        let Some(guard) = self.spawn(Spawn::of(SpeciesId::GUARD).at(gap).attitude(Attitude::Peaceful)) else { return };
        self.change_escort(|escort| escort.guard = Some(guard));
        self.refresh_view();
        self.say(match self.can_spot(guard) {
            true => "Suddenly one of the Vault's guards enters!",
            false => "Someone else has entered the Vault.",
        });
        if self.challenge(guard) == Verdict::Leaves {
            self.remove_creature(guard);
            self.close_passage();
        }
    }

    pub(crate) fn change_escort(&mut self, change: impl FnOnce(&mut Escort)) {
        self.level.vigil.escort.as_mut().map(change);
    }

    fn challenge(&mut self, guard: Actor) -> Verdict {
        if self.engulfer().is_some() {
            self.keeper_says(guard, "What's going on here?");
            if !self.can_spot(guard) {
                self.say("The other presence vanishes.");
            }
            return Verdict::Leaves;
        }
        if self.hero.helpless.take_if(|helpless| helpless.cause == Helplessness::Fainted).is_some() {
            self.hero.hunger = self.hero.hunger.min(Hunger::Fainting);
            self.say("You revive.");
        }
        if self[HERO].disguise.is_some() || self[HERO].is(Status::Hidden) {
            if let Some(Glyph::Object(kind)) = self[HERO].disguise
                && kind != ItemKind::GOLD_PIECE
            {
                self.keeper_says(guard, format!("Hey!  Who left that {} in here?", self.content.items[kind].name));
            }
            self.say(format!("Puzzled, {} turns around and leaves.", self.they(guard)));
            return Verdict::Leaves;
        }
        if self.hero.helpless.is_some()
            || self.has(HERO, Property::Strangled)
            || self.species(HERO).voice == Voice::Silent
        {
            self.say_or_sign(guard, "I'll be back when you're ready to speak to me!", "huffs and turns to leave.");
            return Verdict::Leaves;
        }
        self.interrupt();
        let name = self.ask_for_name();
        if self.hero.alignment == Alignment::Lawful && !name.to_lowercase().starts_with(&self.hero.name.to_lowercase())
        {
            self.adjust_record(-1);
        }
        if OWNERS_NAMES.iter().any(|owner| owner.eq_ignore_ascii_case(&name)) {
            if self.hero.record.census[SpeciesId::CROESUS].died == 0 {
                self.say_or_sign(guard, "Oh, yes, of course.  Sorry to have disturbed you.", "waves goodbye.");
                return Verdict::Leaves;
            }
            self.say_or_sign(
                guard,
                "Back from the dead, are you?  I'll remedy that!",
                "mouths something and looks very angry!",
            );
            self.set_attitude(guard, Attitude::Hostile);
            return Verdict::Stays;
        }
        self.say_or_sign(guard, "I don't know you.", "doesn't appear to recognize you.");
        let (purse, hidden) = (self.gold(HERO), self.stashed_gold());
        if purse == 0 && hidden == 0 {
            self.say_or_sign(guard, "Please follow me.", "stomps and beckons.");
            return Verdict::Stays;
        }
        if purse == 0 {
            self.say_or_sign(guard, "You have hidden gold.", "glares at your stuff.");
        }
        self.keeper_says(guard, "Most likely all your gold was stolen from this vault.");
        self.say_or_sign(
            guard,
            "Please drop that gold and follow me.",
            "holds out {their} palm and beckons with {their} other hand.",
        );
        Verdict::Stays
    }

    fn ask_for_name(&mut self) -> String {
        let question = match self.has(HERO, Property::Deaf) {
            true => "You are required to supply your name. -",
            false => "\"Hello stranger, who are you?\" -",
        };
        let mut answers = (0..TRIES_FOR_A_NAME).map_while(|_| self.ask_line(question).ok());
        answers.find(|name| !name.is_empty()).unwrap_or_default()
    }

    /// The hero is making away with gold for good.
    #[inline]
    pub(crate) fn waste_gold(&mut self, item: ItemId, verb: &str) {
        let is_watching = |&guard: &Actor| {
            let is_alert = self[guard].attitude == Attitude::Peaceful && !self.is_blind(guard);
            is_alert && self.in_line_of_sight(self[guard].pos) && self.hero_acts && self.gold_in(item) > 0
        };
        if let Some(guard) = self.vault_guard().filter(is_watching) {
            self.keeper_says(guard, format!("How dare you {verb} that gold, scoundrel!"));
            self.set_attitude(guard, Attitude::Hostile);
        }
    }

    /// The guard has caught gold that the hero threw.
    pub(crate) fn impound_gold(&mut self, guard: Actor) {
        self.keeper_says(
            guard,
            match (self.gold(HERO), self.stashed_gold()) {
                (1.., _) => "Drop the rest and follow me.",
                (0, 1..) => "You still have hidden gold.  Drop it now.",
                (0, 0) if self[guard].is_hostile() => "I'll take that; now get moving.",
                (0, 0) => "I'll take care of that; please move along.",
            },
        );
    }
}

#[derive(PartialEq, Eq)]
enum Verdict {
    Stays,
    Leaves,
}
