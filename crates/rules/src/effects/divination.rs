//! Sensing gold, food and traps from afar, and the hero's surroundings.

use super::potions::Clue;
use crate::prelude::*;

/// How far clairvoyance reaches to the left and upward; it is one more the other ways.
const CLAIRVOYANT_REACH: (i8, i8) = (9, 5);
const MUDDLED_SQUARE_IS_SENSED: Chance = Chance::one_in(7);

impl Game<'_> {
    /// Maps a square's terrain. A secret passage shows; a secret door does not.
    pub(crate) fn chart(&mut self, pos: Pos) {
        if self.terrain(pos) == Terrain::SecretCorridor {
            self.reveal_secret(pos);
        }
        self.map_square(pos);
    }

    /// Takes off the map the things of some classes that are no longer there; returns whether there were any.
    pub(super) fn forget_the_stale(&mut self, is_sought: impl Fn(ItemClass) -> bool) -> bool {
        let is_stale = |&pos: &Pos| {
            let shown = match self.level.remembered(pos) {
                Glyph::Object(kind) => Some(self.content.items[kind].class),
                Glyph::Corpse(_) => Some(ItemClass::Food),
                _ => None,
            };
            shown.is_some_and(&is_sought) && !self.pile(pos).any(|item| is_sought(self.def(item).class))
        };
        let stale: Vec<Pos> = Rect::MAP.squares().filter(is_stale).collect();
        for &pos in &stale {
            let ground = if self.level.explored().contains(pos) { self.ground_glyph(pos) } else { Glyph::default() };
            self.remember(pos, ground);
        }
        !stale.is_empty()
    }

    fn lies_underfoot(&self, is_wanted: impl Fn(&World, ItemId) -> bool) -> bool {
        self.pile(self.hero_pos()).any(|item| is_wanted(self, item))
    }

    /// Blessed, it finds all that is made of gold.
    pub(crate) fn detect_gold(&mut self, sanctity: Sanctity) -> Clue {
        let is_gold = |world: &World, item| {
            world.def(item).class == ItemClass::Coin
                || sanctity == Sanctity::Blessed && world.material(item) == Material::Gold
        };
        let was_stale = self.forget_the_stale(|class| class == ItemClass::Coin);
        let golems = self.monsters().filter(|&it| self[it].species == SpeciesId::GOLD_GOLEM);
        let golems = golems.map(|it| (self[it].pos, Glyph::Object(ItemKind::GOLD_PIECE))).collect();
        if self.detect_with_likenesses("You feel very greedy, and sense gold!", is_gold, golems) {
            self.exercise(Attribute::Wisdom);
        } else if self.lies_underfoot(is_gold) {
            self.say("You notice some gold between your feet.");
        } else if was_stale || self.gold(HERO) == 0 {
            self.feel_strange("You feel materially poor.");
            return Clue::plain_if(was_stale);
        } else {
            return self.feel_strange("You feel worried about your future financial situation.");
        }
        Clue::Plain
    }

    /// Food, or by mistake potions. A blessing leaves a nose for bad food.
    pub(crate) fn sniff_out(&mut self, class: ItemClass, sanctity: Sanctity) -> Clue {
        let what = if class == ItemClass::Food { "food" } else { "something" };
        let (is_blessed, had_nose) = (sanctity == Sanctity::Blessed, self.has(HERO, Property::FoodDetection));
        let starts_tingling = is_blessed && !had_nose;
        if is_blessed {
            self.grant(HERO, Property::FoodDetection);
        }
        let nose = match (is_blessed, had_nose) {
            (false, _) => "tingles",
            (true, false) => "starts to tingle",
            (true, true) => "continues to tingle",
        };
        let is_wanted = |world: &World, item| world.def(item).class == class;
        let was_stale = self.forget_the_stale(|shown| shown == class);
        if self.detect_items(&format!("Your nose {nose} and you smell {what}."), is_wanted) {
            self.exercise(Attribute::Wisdom);
            return Clue::Plain;
        }
        if self.lies_underfoot(is_wanted) {
            self.say(format!("You smell {what} nearby."));
        } else if was_stale && class == ItemClass::Food {
            self.say("You sense a lack of food nearby.");
        } else if starts_tingling {
            self.say("Your nose twitches then starts to tingle.");
            return Clue::Vague;
        } else {
            return self.feel_strange("Your nose twitches.");
        }
        if starts_tingling {
            self.say("Your nose starts to tingle.");
        }
        Clue::Plain
    }

    /// Those in doors and on boxes too. Cursed, it shows them all as gold. Returns whether there were any.
    pub(crate) fn detect_traps(&mut self, sanctity: Sanctity) -> bool {
        let is_rigged = |item: &ItemId| self.def(*item).is(ItemTrait::Lockable) && self[*item].is(ItemState::Trapped);
        let boxes = self.all_items().filter(is_rigged).filter_map(|item| self.item_pos(item));
        let doors = Rect::MAP.squares().filter(|&pos| self.door_at(pos).is_some_and(|door| door.trapped));
        let rigged = boxes.chain(doors).map(|pos| (pos, TrapKind::Bear));
        let traps: Vec<_> = rigged.chain(self.level.traps().iter().map(|trap| (trap.pos, trap.kind))).collect();
        if traps.is_empty() {
            return false;
        }
        if traps.iter().all(|&(pos, _)| pos == self.hero_pos()) {
            self.say("Your toes itch.");
            return true;
        }
        let is_misled = sanctity == Sanctity::Cursed;
        let glyph = |kind| if is_misled { Glyph::Object(ItemKind::GOLD_PIECE) } else { Glyph::Trap(kind) };
        let sensed: Vec<_> = traps.into_iter().map(|(pos, kind)| (pos, glyph(kind))).collect();
        for &(pos, glyph) in &sensed {
            self.remember(pos, glyph);
            if !is_misled {
                self.reveal_trap(pos);
            }
        }
        let feeling = if is_misled { "You feel very greedy." } else { "You feel entrapped." };
        self.show_vision(feeling, "trap of interest", &sensed);
        true
    }

    /// Clairvoyance: maps the ground and the things nearby, and marks where monsters are. Blessed, it shows what they are.
    pub(crate) fn sense_surroundings(&mut self, sanctity: Sanctity) {
        let (here, (across, down)) = (self.hero_pos(), CLAIRVOYANT_REACH);
        let area =
            Rect { left: here.x - across, top: here.y - down, right: here.x + across + 1, bottom: here.y + down + 1 };
        let (mut sensed, mut has_news) = (Vec::new(), false);
        for pos in area.grown(0).squares() {
            if !self.has(HERO, Property::Confused) || self.rng.happens(MUDDLED_SQUARE_IS_SENSED) {
                self.forget_unseen(pos);
                self.chart(pos);
            }
            if let Some(glyph) = self.pile(pos).next().map(|top| self.item_glyph(top)) {
                self.remember(pos, glyph);
            }
            let monster = self.monster_at(pos);
            sensed.push(match self.occupant(pos) {
                Some(occupant) => (pos, Glyph::Monster(self[occupant].species)),
                None => (pos, self.level.remembered(pos)),
            });
            has_news |= monster.is_some_and(|monster| !self.can_spot(monster));
            monster.into_iter().for_each(|monster| self.mark_if_unseen(monster));
        }
        if has_news && sanctity == Sanctity::Blessed {
            self.show_vision("You sense your surroundings.", "anything of interest", &sensed);
        }
    }
}
