//! Water freezing, ice melting, and walking on it.

use crate::prelude::*;

/// Ice that magic made lasts this long; with a roll past the longest, it lasts for good.
const ICE_LASTS: Dice = Dice::new(1, 2000).plus(49);
const LONGEST_THAW: i32 = 2000;
/// A corpse on ice ages at half the pace; it is given back the difference this often.
const CHILL_EVERY: Turn = 20;

impl Game<'_> {
    /// Freezes water or lava, or firms up ice that was going to melt. Returns whether there was something to freeze.
    pub(crate) fn freeze_ground(&mut self, pos: Pos) -> bool {
        let terrain = self.terrain(pos);
        let due = self.level.thaws.extract_if(.., |&mut (at, _)| at == pos).next().map(|(_, due)| due);
        match terrain {
            Terrain::Lava => self.solidify_lava(pos),
            Terrain::Water if self.sees(pos) => self.say("The water freezes for a moment."),
            Terrain::Water => _ = self.hear("a soft crackling."),
            Terrain::Pool | Terrain::Moat => self.ice_over(pos, terrain == Terrain::Moat),
            _ => {}
        }
        if matches!(terrain, Terrain::Pool | Terrain::Moat) || due.is_some() {
            let turns = self.rng.roll(ICE_LASTS);
            let due = (self.turn + turns as Turn).max(due.unwrap_or(0));
            self.level.thaws.extend((turns <= LONGEST_THAW).then_some((pos, due)));
        }
        terrain.is_liquid()
    }

    /// What had sunk there is sealed under the ice.
    fn ice_over(&mut self, pos: Pos, over_moat: bool) {
        if self.sees(pos) {
            self.say(if over_moat { "The moat is bridged with ice!" } else { "The water freezes." });
        } else {
            self.hear("a crackling sound.");
        }
        self.set_terrain(pos, Terrain::Ice { over_moat });
        self.bury_pile(pos);
        self.monster_at(pos).into_iter().for_each(|swimmer| _ = self.unmask(swimmer));
    }

    /// A mine or a bear trap that was set on it sinks with the rest.
    pub(crate) fn melt_ice(&mut self, pos: Pos, sight: &str) {
        self.level.thaws.retain(|&(at, _)| at != pos);
        let Terrain::Ice { over_moat } = self.terrain(pos) else { return };
        if self.sees(pos) {
            self.say(sight);
        }
        self.dismantle_snare(pos);
        self.set_terrain(pos, if over_moat { Terrain::Moat } else { Terrain::Pool });
    }

    #[inline]
    pub(crate) fn thaw(&mut self) {
        while let Some(&(pos, _)) = self.level.thaws.iter().find(|&&(_, due)| due <= self.turn) {
            self.melt_ice(pos, "Some ice melts away.");
        }
        if self.turn.is_multiple_of(CHILL_EVERY) {
            self.chill_corpses();
        }
    }

    fn chill_corpses(&mut self) {
        let is_on_ice = |item: &Item| matches!(item.holder(), Holder::Floor(pos) if self.terrain(pos).is_ice());
        let chilled = self.all_items().filter(|&item| self[item].kind == ItemKind::CORPSE && is_on_ice(&self[item]));
        for corpse in chilled.collect::<Vec<_>>() {
            self[corpse].made = self.turn.min(self[corpse].made + CHILL_EVERY / 2);
            let delayed = self[corpse].timer().map(|timer| Timer { due: timer.due + CHILL_EVERY / 2, ..timer });
            self.set_timer(corpse, delayed);
        }
    }

    /// A step on ice may end in a slip, less often for those at home in the cold.
    #[inline]
    pub(crate) fn tread_on_ice(&mut self) {
        let has_grip = self.is_airborne(HERO)
            || self.species(HERO).is(Trait::Whirly)
            || self.species(HERO).innate.contains(Property::ColdResistance)
            || self
                .equipped(HERO, Slot::Boots)
                .is_some_and(|boots| self.appearance(self[boots].kind) == Some("snow boots"));
        let odds = if self.has(HERO, Property::ColdResistance) { 3 } else { 2 };
        if !has_grip && self.rng.one_in(odds) {
            self.set_timeout(HERO, Property::Fumbling, 1);
        }
        if self.has(HERO, Property::Warning) {
            self.sense_thaw();
        }
    }

    fn sense_thaw(&mut self) {
        let here = self.hero_pos();
        match self.level.thaws.iter().find(|&&(pos, _)| pos == here).map(|&(_, due)| due.saturating_sub(self.turn)) {
            Some(..5) => self.say("The ice, is gonna BREAK!"),
            Some(5..10) => self.say("You feel the ice shift beneath you!"),
            Some(10..15) => self.say("The ice seems very soft and slushy."),
            _ => {}
        }
    }
}
