//! Sensing monsters and objects from afar.

use super::potions::Clue;
use crate::prelude::*;

const LASTING_DETECTION: Dice = Dice::new(1, 40).plus(20);
/// With this many turns of it in store, more adds only one.
const AMPLE_DETECTION: i32 = 300;

impl Game<'_> {
    /// Shows the hero and these alone, for the player to look over; then the map comes back.
    pub(crate) fn show_vision(&mut self, message: &str, goal: &str, sensed: &[(Pos, Glyph)]) {
        let here = self.hero_pos();
        let mut vision = Grid::default();
        sensed.iter().for_each(|&(pos, glyph)| vision[pos] = glyph);
        if vision[here] == Glyph::default() {
            vision[here] = Glyph::Monster(self[HERO].species);
        }
        self.browse(vision, message, goal);
    }

    /// The player moves the cursor over something that is shown in place of the map.
    pub(crate) fn browse(&mut self, vision: Grid<Glyph>, message: &str, goal: &str) {
        self.set_vision(Some(vision));
        let _ = self.ask_position(message, goal, self.hero_pos());
        self.set_vision(None);
    }

    /// Blessed, it lasts a while; cursed, the monsters sense the hero too.
    pub(crate) fn detect_monsters(&mut self, sanctity: Sanctity) -> Clue {
        let sensed: Vec<_> =
            self.monsters().map(|monster| (self[monster].pos, Glyph::Monster(self[monster].species))).collect();
        if sanctity == Sanctity::Blessed {
            let left = self[HERO].properties.turns_left(Property::MonsterDetection);
            let turns = if left >= AMPLE_DETECTION { 1 } else { self.rng.roll(LASTING_DETECTION) };
            let was_sensing = self.has(HERO, Property::MonsterDetection);
            self.add_timeout(HERO, Property::MonsterDetection, turns);
            if sensed.is_empty() {
                self.say("You feel lonely.");
                return Clue::Vague;
            }
            return Clue::plain_if(!was_sensing);
        }
        if sensed.is_empty() {
            return self.feel_strange(self.sober_or("You feel threatened.", "You get the heebie jeebies."));
        }
        let sleepers: Vec<_> = self
            .monsters()
            .filter(|&it| sanctity == Sanctity::Cursed && (self[it].is(Status::Asleep) || self[it].mind.frozen > 0))
            .collect();
        for &sleeper in &sleepers {
            self[sleeper].status -= Status::Asleep;
            self[sleeper].mind.frozen = 0;
        }
        let echo = if sleepers.is_empty() { "" } else { "  Monsters sense the presence of you." };
        self.show_vision(&format!("You sense the presence of monsters.{echo}"), "monster of interest", &sensed);
        self.exercise(Attribute::Wisdom);
        Clue::Plain
    }

    /// Blessed, it shows them as if seen up close; cursed, it is fooled by mimics.
    pub(crate) fn detect_objects(&mut self, sanctity: Sanctity) -> Clue {
        if sanctity == Sanctity::Blessed {
            self.all_items().collect::<Vec<_>>().into_iter().for_each(|item| self[item].known |= Known::Appearance);
        }
        let was_stale = self.forget_the_stale(|_| true);
        let posers = self.monsters().filter_map(|it| Some((self[it].pos, self[it].disguise?)));
        let mimics = posers.filter(|(_, looks)| sanctity == Sanctity::Cursed && looks.is_item()).collect();
        match self.detect_with_likenesses("You detect the presence of objects.", |_, _| true, mimics) {
            true => {}
            false if was_stale => self.say("You detect the absence of objects."),
            false if self.pile(self.hero_pos()).next().is_some() => self.say("You sense objects nearby."),
            false => return self.feel_strange("You feel a lack of something."),
        }
        self.exercise(Attribute::Wisdom);
        Clue::Plain
    }

    /// Maps the wanted items on the floor or under it, in boxes and on monsters; returns whether there were any.
    pub(crate) fn detect_items(&mut self, message: &str, is_wanted: impl Fn(&World, ItemId) -> bool) -> bool {
        self.detect_with_likenesses(message, is_wanted, Vec::new())
    }

    /// The same, with some monsters that pass for such things.
    pub(super) fn detect_with_likenesses(
        &mut self,
        message: &str,
        is_wanted: impl Fn(&World, ItemId) -> bool,
        likenesses: Vec<(Pos, Glyph)>,
    ) -> bool {
        let located = self
            .all_items()
            .filter(|&item| is_wanted(self, item))
            .filter_map(|item| Some((self.item_pos(item)?, item)));
        let is_topmost = |pos, item| self.pile(pos).find(|&other| is_wanted(self, other)).is_none_or(|top| top == item);
        let afar = located.filter(|&(pos, item)| pos != self.hero_pos() && is_topmost(pos, item));
        let above: Vec<_> = afar.map(|(pos, item)| (pos, self.item_glyph(item))).collect();
        let mut sensed: Vec<_> = self.with_buried(|world, buried| {
            let wanted = buried.iter().filter(|&&(pos, item)| pos != world.hero_pos() && is_wanted(world, item));
            wanted.map(|&(pos, item)| (pos, world.item_glyph(item))).collect()
        });
        sensed.extend(above.into_iter().chain(likenesses));
        if !sensed.is_empty() {
            sensed.iter().for_each(|&(pos, glyph)| self.remember(pos, glyph));
            self.show_vision(message, "object of interest", &sensed);
        }
        !sensed.is_empty()
    }
}
