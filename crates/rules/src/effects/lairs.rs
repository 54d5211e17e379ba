//! Walking into a room full of monsters.

use crate::prelude::*;

const SLEEPER_WAKES: Chance = Chance::one_in(3);

impl Game<'_> {
    /// Tells the hero, once, what sort of room this is.
    #[inline]
    pub(super) fn notice_room(&mut self, pos: Pos) {
        for index in 0..self.level.rooms.len() {
            let room = &mut self.level.rooms[index];
            if !room.entered && room.contains(pos) {
                room.entered = true;
                self.enter_room(index);
            }
        }
    }

    fn enter_room(&mut self, index: usize) {
        let room = &self.level.rooms[index];
        let (kind, is_soldier) =
            (room.kind, |it: Actor| room.contains(self[it].pos) && self.species(it).is(Trait::Mercenary));
        let message = match kind {
            RoomKind::Zoo => "Welcome to David's treasure zoo!",
            RoomKind::Swamp => self.seen_or("It looks rather muddy down here.", "It feels rather humid down here."),
            RoomKind::Court => "You enter an opulent throne room!",
            RoomKind::LeprechaunHall => "You enter a leprechaun hall!",
            RoomKind::Morgue if self.settings.calendar.midnight => "Run away!  Run away!",
            RoomKind::Morgue => "You have an uncanny feeling...",
            RoomKind::Beehive => "You enter a giant beehive!",
            RoomKind::CockatriceNest => "You enter a disgusting nest!",
            RoomKind::Anthole => "You enter an anthole!",
            RoomKind::Barracks if self.monsters().any(is_soldier) => "You enter a military barracks!",
            RoomKind::Barracks => "You enter an abandoned barracks.",
            RoomKind::Ordinary if self.is_here(LevelTrait::Delphi) && !room.has_rooms => {
                return self.welcome_to_delphi(index);
            }
            RoomKind::Ordinary | RoomKind::Vault | RoomKind::Shop(_) | RoomKind::Temple => return,
        };
        self.say(message);
        let causes_a_stir = matches!(kind, RoomKind::Court | RoomKind::Swamp | RoomKind::Morgue | RoomKind::Zoo);
        if causes_a_stir && !self.has(HERO, Property::Stealth) {
            for monster in self.monsters().collect::<Vec<_>>() {
                if self.rng.happens(SLEEPER_WAKES) {
                    self[monster].status -= Status::Asleep;
                }
            }
        }
    }

    fn welcome_to_delphi(&mut self, room: usize) {
        let is_at_home =
            |&it: &Actor| self.species(it).voice == Voice::Oracle && self.level.rooms[room].contains(self[it].pos);
        let Some(oracle) = self.monsters().find(is_at_home) else { return };
        self.say(match self[oracle].is_hostile() {
            true => format!("\"You're in Delphi, {}.\"", self.hero.name),
            false => format!("\"{}, {}, welcome to Delphi!\"", self.role().greeting, self.hero.name),
        });
    }
}
