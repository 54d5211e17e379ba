//! Rings that go down sinks, and heroes who float over them.

use crate::prelude::*;

const SINK_BACKS_UP: Chance = Chance::one_in(20);
const RING_LODGES_BELOW: Chance = Chance::one_in(5);
const FAVOURITE_FRUIT: &str = "slime molds";

impl Game<'_> {
    /// `ring` is held by nothing.
    pub(crate) fn drop_down_sink(&mut self, ring: ItemId, sign: &SinkSign) {
        let here = self.hero_pos();
        self.say(format!("You drop {} down the drain.", self.full_name(ring)));
        if self.show_sign(ring, sign) {
            self.offer_to_call(ring);
        } else {
            self.hear("the ring bouncing down the drainpipe.");
        }
        if matches!(sign, SinkSign::Returns(_)) {
            self.place(ring, here);
        } else if self.terrain(here) == Terrain::Sink && self.rng.happens(SINK_BACKS_UP) {
            self.say(format!("The sink backs up, leaving {}.", self.full_name(ring)));
            self.place(ring, here);
        } else if self.rng.happens(RING_LODGES_BELOW) {
            self.bury(ring, here);
        } else {
            self.destroy(ring);
        }
    }

    /// Returns whether the hero noticed.
    fn show_sign(&mut self, ring: ItemId, sign: &SinkSign) -> bool {
        match sign {
            SinkSign::Seen(_) if self.is_blind(HERO) => return false,
            SinkSign::Seen(text) | SinkSign::Felt(text) | SinkSign::Returns(text) => {
                self.say(text.replace(FAVOURITE_FRUIT, &plural(&self.settings.fruit)));
            }
            SinkSign::Heard(sound) => return self.hear(sound),
            SinkSign::Graded { worse, better } => self.say(if self[ring].enchantment < 0 { worse } else { better }),
            SinkSign::Devours => return self.empty_sink(),
            SinkSign::Teleports => self.teleport_sink(),
            SinkSign::Transforms => self.transform_sink(),
        }
        true
    }

    fn empty_sink(&mut self) -> bool {
        let is_lost = |def: &ItemDef| !def.is(ItemTrait::Unique) && def.class < ItemClass::Ball;
        let lost: Vec<_> = self.pile(self.hero_pos()).filter(|&item| is_lost(self.def(item))).collect();
        let is_seen = !lost.is_empty() && !self.is_blind(HERO);
        for item in lost {
            if is_seen {
                let vanishes = self.the_item(item).verb("vanish");
                self.say(format!("Suddenly, {} {vanishes} from the sink!", self.full_name(item)));
            }
            self.destroy(item);
        }
        is_seen
    }

    fn teleport_sink(&mut self) {
        let here = self.hero_pos();
        let is_bare = |world: &World, pos| {
            world.terrain(pos) == Terrain::Floor
                && world.level.engraving_at(pos).is_none()
                && (!world.sees(pos) || pos.distance_squared(here) > 9)
        };
        let Some(pos) = self.random_landing(HERO, is_bare) else { return self.say("The sink momentarily vanishes.") };
        self.say("The sink vanishes.");
        self.set_terrain(pos, Terrain::Sink);
        self.set_terrain(here, Terrain::Floor);
    }

    fn transform_sink(&mut self) {
        let here = self.hero_pos();
        let side = self.rng.pick(&[Alignment::Lawful, Alignment::Neutral, Alignment::Chaotic]);
        let (terrain, name) = match (self.rng.below(4), side) {
            (0, _) => (Terrain::Throne, "a throne"),
            (1, Some(side)) => (Terrain::Altar(side), "an altar"),
            (2, _) => (Terrain::Grave, "a grave"),
            _ => (Terrain::Fountain, "a fountain"),
        };
        self.set_terrain(here, terrain);
        self.say(format!("The sink transforms into {name}!"));
        if terrain == Terrain::Grave {
            let epitaph = self.random_line(&self.world.content.prose.epitaphs.lines);
            self.engrave(here, epitaph.to_owned(), Medium::Headstone);
        }
    }

    /// A sink puts an end to levitation, and knocks off whatever conferred it.
    pub(crate) fn crash_onto_sink(&mut self) {
        let sources = &self[HERO].properties;
        if self.species(HERO).is(Trait::Floats) || sources.intrinsic.contains(Property::Levitation) {
            self.say("You wobble unsteadily for a moment.");
        } else if self.has(HERO, Property::Flying) {
            self.say("You gain control of your flight.");
        } else {
            self.hit_the_floor();
        }
        let buoyant = self.pack(HERO).filter(|&item| self.artifact_gifts(item).contains(Property::Levitation));
        buoyant.collect::<Vec<_>>().into_iter().for_each(|artifact| self.end_invocation(artifact));
        let lifts = |&item: &ItemId| self.def(item).confers == Some(Property::Levitation);
        let shed: Vec<_> = self.worn(HERO).filter(lifts).collect();
        // Not through the rules, which would have the hero float gently down.
        self[HERO].properties.set_turns_left(Property::Levitation, 0);
        self.recount_properties(HERO);
        for item in shed {
            self.take_from_slot(item);
            self.say(format!("You were wearing {}.", self.full_name(item)));
        }
    }

    fn hit_the_floor(&mut self) {
        let blame = Blame::of(Fate::Died, "fell onto a sink");
        self.say("You crash to the floor!");
        let damage = self.rng.below(8) + 25 - self.attribute(Attribute::Constitution);
        self.batter(HERO, damage, &blame);
        self.abuse(Attribute::Dexterity);
        self.fall_on_weapon(HERO);
        for weapon in self.pile(self.hero_pos()).filter(|&item| self.def(item).is_weapon_like()).collect::<Vec<_>>() {
            self.say(format!("You fell on {}.", self.full_name(weapon)));
            let damage = self.rng.die(3);
            self.batter(HERO, damage, &blame);
            self.abuse(Attribute::Constitution);
        }
    }
}
