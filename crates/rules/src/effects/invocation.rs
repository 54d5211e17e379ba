//! The rite on the vibrating square that opens the way to the Sanctum.

use crate::prelude::*;

/// The candles that the Candelabrum holds.
pub(crate) const SOCKETS: i8 = 7;
/// The Bell counts for this many turns after it is rung.
const BELL_ECHOES: Turn = 5;
const TURNS_UNTIL_NOTICED: Dice = Dice::new(2, 6);
const RINGS: i8 = 6;

impl Game<'_> {
    pub(crate) fn is_on_vibrating_square(&self) -> bool {
        let is_the_square = |trap: Trap| trap.kind == TrapKind::VibratingSquare;
        self.trap_at(self.hero_pos()).is_some_and(is_the_square) && self.dungeon.is_above_the_sanctum(self.level.id)
    }

    fn is_ablaze(&self, candelabrum: ItemId) -> bool {
        self[candelabrum].enchantment == SOCKETS && self[candelabrum].is(ItemState::Lit)
    }

    pub(crate) fn hero_feels_vibration(&mut self) {
        let pos = self.hero_pos();
        self.reveal_trap(pos);
        let place = match self.steed() {
            Some(steed) => format!("beneath {}", self.your(steed)),
            None if self.is_airborne(HERO) => "beneath you".to_owned(),
            None => "under your feet".to_owned(),
        };
        self.interrupt();
        self.say(format!("You feel a strange vibration {place}."));
        let candelabrum = self.find_held(Holder::Pack(HERO), ItemKind::CANDELABRUM_OF_INVOCATION);
        if let Some(candelabrum) = candelabrum.filter(|&it| self.is_ablaze(it)) {
            self.say(format!(
                "{} {}!",
                self.the_item(candelabrum),
                self.seen_or("glows with a strange light", "throbs palpably")
            ));
        }
    }

    /// The Book has been read on the square.
    pub(crate) fn perform_invocation(&mut self, book: ItemId) {
        let held = |kind| self.find_held(Holder::Pack(HERO), kind);
        match (held(ItemKind::BELL_OF_OPENING), held(ItemKind::CANDELABRUM_OF_INVOCATION)) {
            _ if self[book].is_cursed() => self.say("The runes appear scrambled.  You can't read them!"),
            (Some(bell), Some(candelabrum)) => self.test_relics(bell, candelabrum),
            (bell, candelabrum) => {
                self.say("A chill runs down your spine.");
                if bell.is_none() {
                    self.hear("a faint chime...");
                }
                if candelabrum.is_none() {
                    self.say("Vlad's doppelganger is amused.");
                }
            }
        }
    }

    fn test_relics(&mut self, bell: ItemId, candelabrum: ItemId) {
        let is_ringing = self.hero.record.bell_rung_at.is_some_and(|then| self.turn - then < BELL_ECHOES);
        let is_ablaze = self.is_ablaze(candelabrum);
        if is_ringing && self[bell].is_cursed() || is_ablaze && self[candelabrum].is_cursed() {
            self.say("The invocation fails!");
            self.say("At least one of your artifacts is cursed...");
        } else if is_ringing && is_ablaze {
            self.open_the_sanctum();
        } else {
            self.say("You have a feeling that something is amiss...");
            self.raise_the_dead();
        }
    }

    /// Stairs appear in a ring of fire traps, on an island in a moat.
    fn open_the_sanctum(&mut self) {
        self.say("The floor shakes violently under you!");
        self.say("The walls around you begin to bend and crumble!");
        let centre = self.hero_pos();
        let inside_the_maze = Rect::MAP.grown(-2);
        for pos in Rect::around(centre, RINGS).squares().filter(|&pos| inside_the_maze.contains(pos)) {
            self.remake_square(pos, ring_of(centre, pos));
        }
        self[HERO].trapped = 0;
        self.put_terrain(centre, Terrain::StairsDown);
        self.level.stairs_down = Some(centre);
        self.say("You are standing at the top of a stairwell leading down!");
        let soon = self.rng.roll(TURNS_UNTIL_NOTICED) as u16;
        let countdown = &mut self.hero.record.harassed_in;
        *countdown = Some(countdown.map_or(soon, |later| later.min(soon)));
        self.dungeon.is_invoked = true;
    }

    fn remake_square(&mut self, pos: Pos, ring: i8) {
        if ring > RINGS || self.terrain(pos).is_stairs() {
            return;
        }
        let is_moat = matches!(ring, 4 | 5);
        self.remove_trap(pos);
        for boulder in self.pile(pos).filter(|&item| self[item].kind == ItemKind::BOULDER).collect::<Vec<_>>() {
            self.destroy(boulder);
        }
        if ring < RINGS {
            self.set_lit(pos, true);
        }
        self.put_terrain(pos, if is_moat { Terrain::Moat } else { Terrain::Floor });
        if ring == 1 {
            self.put_trap(Trap { seen: true, ..Trap::new(TrapKind::Fire, pos) });
        }
        if let Some(monster) = self.monster_at(pos).filter(|_| ring > 0) {
            self.land(monster);
        }
    }
}

/// The rings are a little wider than they are tall, and all but the first have their corners cut.
fn ring_of(centre: Pos, pos: Pos) -> i8 {
    let (across, down) = ((pos.x - centre.x).abs(), (pos.y - centre.y).abs());
    let down = down + i8::from(down >= 3);
    across.max(down) + i8::from(across == down && across >= 2)
}
