//! Temples: entering one, sheltering in one, and harming its priest.

use super::{DEVOUT, SINFUL};
use crate::create::Spawn;
use crate::effects::forms::Part;
use crate::effects::zaps::Source;
use crate::prelude::*;

/// How long before each of a temple's greetings is given again.
const INTONING_RESTS: Dice = Dice::new(10, 500);
const GREETING_RESTS: Dice = Dice::new(10, 100);
const FEELING_RESTS: Dice = Dice::new(10, 20);
const EERIE_FEELINGS: [&str; 3] =
    ["You have an eerie feeling...", "You feel like you are being watched.", "A shiver runs down your {spine}."];
const FEELS_EERIE: Chance = Chance::new(3, 4);
const GHOST_WALKS: Chance = Chance::one_in(5);
const TERROR_TURNS: i32 = 3;
const GOD_AVENGES_BLOW: Chance = Chance::one_in(2);
const AVENGING_BOLT: Dice = Dice::new(6, 6);
const THREATS: [&str; 3] = [
    " roars in anger:  \"Thou shalt suffer!\"",
    "'s voice booms:  \"How darest thou harm my servant!\"",
    " roars:  \"Thou dost profane my shrine!\"",
];

impl Game<'_> {
    /// The floor of the temple that has this square within it or for a door.
    pub(crate) fn temple_at(&self, pos: Pos) -> Option<Rect> {
        let is_door = || matches!(self.terrain(pos), Terrain::Door(_));
        let holds = |room: &Room| room.contains(pos) || is_door() && room.touches(pos);
        self.level.rooms.iter().find(|room| room.kind == RoomKind::Temple && holds(room)).map(|room| room.floor)
    }

    /// The altar of a temple's priest who is in that temple, whatever has become of it.
    pub(crate) fn altar_tended_by(&self, priest: Actor) -> Option<Pos> {
        let altar = self[priest].vow.and(self[priest].mind.post)?;
        (self.temple_at(altar)? == self.temple_at(self[priest].pos)?).then_some(altar)
    }

    /// Whether a priest is at home, and the altar there is still their god's.
    pub(super) fn keeps_a_shrine(&self, priest: Actor) -> bool {
        let is_intact = |altar| self.terrain(altar) == Terrain::Altar(self.allegiance(priest)) && self.is_shrine(altar);
        self.altar_tended_by(priest).is_some_and(is_intact)
    }

    /// The priest of the temple that the hero is in.
    pub(super) fn priest_at_hand(&self) -> Option<Actor> {
        let temple = self.temple_at(self.hero_pos())?;
        self.monsters().find(|&it| self.altar_tended_by(it).is_some_and(|altar| self.temple_at(altar) == Some(temple)))
    }

    #[inline]
    pub(crate) fn is_hero_in_temple(&self) -> bool {
        self.level.vigil.temple.is_some()
    }

    /// Whether a square is in the hero's own god's temple, where no wild monster will come or strike at them.
    #[inline]
    pub(crate) fn is_sanctuary_from(&self, monster: Actor, pos: Pos) -> bool {
        self.is_hero_in_temple() && self[monster].is_hostile() && self.shelters_hero_from(self.species(monster), pos)
    }

    fn shelters_hero_from(&self, species: &Species, pos: Pos) -> bool {
        let is_friend = |it| self.allegiance(it) == self.hero.alignment && !self[it].is_hostile();
        !species.is(Trait::Minion)
            && species.voice != Voice::Rider
            && self.hero.piety.record > SINFUL
            && self.temple_at(pos) == self.temple_at(self.hero_pos())
            && self.priest_at_hand().is_some_and(|priest| is_friend(priest) && self.keeps_a_shrine(priest))
    }

    /// Greets a hero who has just come to a temple from outside it.
    #[inline]
    pub(crate) fn notice_temple(&mut self, pos: Pos) {
        match self.temple_at(pos) {
            Some(floor) => self.enter_temple(Pos::new(floor.left, floor.top)),
            None => self.level.vigil.temple = None,
        }
    }

    fn enter_temple(&mut self, temple: Pos) {
        if self.level.vigil.temple.replace(temple) == Some(temple) {
            return;
        }
        let Some(priest) = self.priest_at_hand() else { return self.haunt_temple() };
        let last = self.level.vigil.pilgrimages.extract_if(.., |visit| visit.temple == temple).next();
        let mut visit = last.unwrap_or(Pilgrimage { temple, ..Pilgrimage::default() });
        self.receive_pilgrim(priest, &mut visit);
        self.level.vigil.pilgrimages.push(visit);
    }

    fn receive_pilgrim(&mut self, priest: Actor, visit: &mut Pilgrimage) {
        let is_high = self[priest].species == SpeciesId::HIGH_PRIEST;
        let is_heard = !self[priest].is_inert() && !self.has(HERO, Property::Deaf);
        if is_heard && self.turn >= visit.next_intoning {
            let speaker = match self[priest].gender {
                _ if !self.can_see(priest) => "A nearby voice".to_owned(),
                Gender::Male if is_high => "The high priest".to_owned(),
                Gender::Female if is_high => "The high priestess".to_owned(),
                _ => self.the(priest).text,
            };
            self.say(format!("{speaker} intones:"));
            (visit.next_intoning, visit.next_greeting) = (self.turn + self.rng.roll(INTONING_RESTS) as Turn, 0);
        }
        if is_high && self.allegiance(priest) == Alignment::Unaligned {
            return self.denounce_intruder(priest, is_heard);
        }
        if is_heard && self.turn >= visit.next_greeting {
            let state = if self.keeps_a_shrine(priest) { "sacred" } else { "desecrated" };
            self.go_on_to_say(format!("Pilgrim, you enter a {state} place!"));
            visit.next_greeting = self.turn + self.rng.roll(GREETING_RESTS) as Turn;
        }
        // In heaven the feeling would give away whose temple it is.
        if !is_high {
            self.feel_temple(priest, visit);
        }
    }

    /// Moloch's high priest turns hostile of his own accord, so that killing him is no crime.
    fn denounce_intruder(&mut self, priest: Actor, is_heard: bool) {
        if is_heard && self[priest].is_hostile() {
            self.go_on_to_say("You desecrate this place by your presence!");
        } else if is_heard {
            self.go_on_to_say("Infidel, you have entered Moloch's Sanctum!");
            self.go_on_to_say("Be gone!");
        }
        self.set_attitude(priest, Attitude::Hostile);
        self[priest].status -= Status::BornPeaceful;
    }

    fn feel_temple(&mut self, priest: Actor, visit: &mut Pilgrimage) {
        let is_own = self.keeps_a_shrine(priest) && self.allegiance(priest) == self.hero.alignment;
        let (is_peace, feeling) = match self.hero.piety.record {
            _ if !is_own => (false, "You have a forbidding feeling..."),
            ..=SINFUL => (false, "You have a strange forbidding feeling..."),
            DEVOUT.. => (true, "You experience a sense of peace."),
            _ => (true, "You experience an unusual sense of peace."),
        };
        if self.turn >= visit.next_feeling || is_peace != visit.felt_peace {
            self.say(feeling);
            (visit.next_feeling, visit.felt_peace) = (self.turn + self.rng.roll(FEELING_RESTS) as Turn, is_peace);
        }
    }

    fn haunt_temple(&mut self) {
        if let Some(feeling) = self.rng.pick(&EERIE_FEELINGS).filter(|_| self.rng.happens(FEELS_EERIE)) {
            self.say(feeling.replace("{spine}", self.part_of(HERO, Part::Spine)));
        }
        let spawn = Spawn::of(SpeciesId::GHOST).attitude(Attitude::Hostile).at(self.hero_pos());
        let Some(ghost) = self.rng.happens(GHOST_WALKS).then(|| self.spawn(spawn)).flatten() else { return };
        self.say(match self.hero.record.census[SpeciesId::GHOST].born {
            _ if !self.can_spot(ghost) => "You sense a presence close by!",
            ..5 => "An enormous ghost appears next to you!",
            5..10 => "A ghost appears next to you!",
            _ => "A ghost appears next to you.",
        });
        self.say("You are frightened to death, and unable to move.");
        self.make_helpless(TERROR_TURNS, Helplessness::Frightened);
    }

    /// The hero has done something to the altar here. A priest who has lost it by that is free to roam.
    pub(super) fn outrage_priest(&mut self) {
        if let Some(priest) = self.priest_at_hand() {
            self.anger(priest);
            if !self.keeps_a_shrine(priest) {
                self[priest].mind.post = None;
            }
        }
    }

    /// The hero has struck a monster, whose god may answer with lightning if it is a priest in their temple.
    #[inline]
    pub(crate) fn avenge_blow_on(&mut self, priest: Actor) {
        let is_sacrilege = self.is_hero_in_temple() && self.has_record(priest) && self.keeps_a_shrine(priest);
        if !is_sacrilege || !self.rng.happens(GOD_AVENGES_BLOW) {
            return;
        }
        let Some((origin, direction)) = self[priest].mind.post.and_then(|altar| self.line_of_wrath(altar)) else {
            return;
        };
        let threat = self.rng.pick(&THREATS).unwrap_or_default();
        self.say(format!("{}{threat}", self.god_of(self.allegiance(priest))));
        self.send_ray(Ray::Lightning, AVENGING_BOLT, Source::wand(priest), origin, direction);
        self.abuse(Attribute::Wisdom);
    }

    /// From the altar if the hero is in line with it, and otherwise from one of the walls.
    fn line_of_wrath(&mut self, altar: Pos) -> Option<(Pos, Direction)> {
        let (hero, floor) = (self.hero_pos(), self.temple_at(altar)?);
        let is_lined_up =
            |world: &World, pos: Pos| pos != hero && pos.in_line_with(hero) && world.has_clear_line(pos, hero);
        let walls = [(hero.x, floor.top), (hero.x, floor.bottom), (floor.left, hero.y), (floor.right, hero.y)];
        let wall = self.rng.pick(&walls).map(|(x, y)| Pos::new(x, y))?;
        let origin = [altar, wall].into_iter().find(|&pos| is_lined_up(self, pos))?;
        Some((origin, origin.direction_to(hero)?))
    }

    /// What can be heard of a service in a temple other than the one that the hero is in.
    pub(crate) fn sound_of_worship(&mut self) -> Option<String> {
        let is_at_work = |&it: &Actor| {
            self.keeps_a_shrine(it)
                && !self[it].is_inert()
                && self[it].species != SpeciesId::HIGH_PRIEST
                && self.temple_at(self[it].pos) != self.temple_at(self.hero_pos())
        };
        let priest = self.monsters().find(is_at_work)?;
        let god = self.god_as_heard(self.allegiance(priest));
        let is_watched = self.can_see(priest) || self[priest].mind.post.is_some_and(|altar| self.sees(altar));
        let kinds = 3 + i32::from(self.has(HERO, Property::Hallucinating));
        Some(match self.rng.below(kinds) {
            3 => "a strident plea for donations.".to_owned(),
            2 if !is_watched => "an animal carcass being offered in sacrifice.".to_owned(),
            1 => format!("someone beseeching {god}."),
            _ => format!("someone praising {god}."),
        })
    }
}
