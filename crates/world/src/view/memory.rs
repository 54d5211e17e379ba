//! What the hero remembers of each square, and what is drawn over that.

use luckstone_content::{DenSize, Id, ItemKind, LevelTrait, Property, SpeciesId};

use super::{DoorLook, Feature, Glyph};
use crate::map::{Door, DoorState, Pos, Terrain, Trap};
use crate::random::scramble;
use crate::things::{Actor, HERO, ItemId};
use crate::world::World;

impl World {
    pub fn item_glyph(&self, id: ItemId) -> Glyph {
        match (self[id].kind, self[id].species) {
            (ItemKind::CORPSE, Some(species)) => Glyph::Corpse(species),
            (ItemKind::STATUE, Some(species)) => Glyph::Statue(species),
            (kind, _) => Glyph::Object(self.looks_of(kind)),
        }
    }

    /// The terrain, or the known trap on it.
    #[inline]
    pub fn ground_glyph(&self, pos: Pos) -> Glyph {
        let terrain = self.terrain(pos);
        if matches!(terrain, Terrain::Floor) && self.level.covers.is_empty() && !self.index.trapped.contains(pos) {
            return Glyph::Terrain(Feature::Floor);
        }
        self.rarer_ground_glyph(terrain, pos)
    }

    fn rarer_ground_glyph(&self, terrain: Terrain, pos: Pos) -> Glyph {
        match (self.trap_at(pos), terrain) {
            (Some(trap), _) if trap.seen => Glyph::Trap(trap.kind),
            (_, Terrain::Corridor) if self.level.is_lit(pos) => Glyph::Terrain(Feature::LitCorridor),
            (_, Terrain::Door(door)) if door.is_shut() => self.shut_door_glyph(door, pos),
            (_, Terrain::Floor) => Glyph::Terrain(self.level.cover_at(pos).map_or(Feature::Floor, Feature::Covered)),
            (_, terrain) => Glyph::Terrain(terrain.into()),
        }
    }

    fn shut_door_glyph(&self, door: Door, pos: Pos) -> Glyph {
        let look = match self.level.den_behind(pos).map(|den| self.content.dens[den.kind].size) {
            _ if door.state == DoorState::Locked && self.content.switches.doors.padlocks.is_some() => {
                DoorLook::Padlocked
            }
            Some(DenSize::Small) => DoorLook::Small,
            Some(DenSize::Large) => DoorLook::Large,
            None => DoorLook::Plain,
        };
        Glyph::Terrain(Feature::ClosedDoor { in_horizontal_wall: door.in_horizontal_wall, look })
    }

    /// Whether what lies on a square is hidden from the hero by water or lava.
    #[inline]
    pub fn covers_items(&self, pos: Pos) -> bool {
        let terrain = self.terrain(pos);
        terrain.is_liquid() && !(terrain.is_water() && self.hero.is_underwater)
    }

    /// What is there, creatures aside.
    #[inline]
    fn surface_glyph(&self, pos: Pos) -> Glyph {
        match self.index.piles[pos] {
            Some(top) if !self.covers_items(pos) => self.item_glyph(top),
            _ => self.ground_glyph(pos),
        }
    }

    /// Puts something on the hero's map, as detection does.
    pub fn remember(&mut self, pos: Pos, glyph: Glyph) {
        if pos.on_map() {
            self.level.remembered[pos] = glyph;
            self.touch(pos);
        }
    }

    /// Learns by touch what is on a square, forgetting any mark of an unseen monster.
    pub fn feel(&mut self, pos: Pos) {
        if pos.on_map() {
            self.level.explored.insert(pos);
            let glyph = self.made_out(self.surface_glyph(pos), pos);
            self.remember(pos, glyph);
        }
    }

    /// Learns a square's terrain, as magic mapping does; items and traps already on the map stay there.
    pub fn map_square(&mut self, pos: Pos) {
        self.level.explored.insert(pos);
        let is_left_blank = self.is_here(LevelTrait::Rogue) && self.ground_glyph(pos) == Glyph::Terrain(Feature::Floor);
        if is_left_blank {
            return;
        }
        if matches!(self.level.remembered[pos], Glyph::Terrain(_)) || self.terrain(pos).is_furniture() {
            self.remember(pos, self.ground_glyph(pos));
        }
    }

    /// Maps all the level's terrain. A square is drawn as if it were lit until the hero has had it in view or a monster has been on it.
    pub fn chart_level(&mut self) {
        let charted = self.squares_where(|terrain| terrain != Terrain::Stone);
        for pos in charted.iter() {
            self.map_square(pos);
            if self.level.remembered[pos] == Glyph::Terrain(Feature::Corridor) {
                self.remember(pos, Glyph::Terrain(Feature::LitCorridor));
            }
        }
        self.level.charted = Some(Box::new(charted));
    }

    /// Wipes those squares from the hero's map, and every trap but the one underfoot.
    pub fn forget_map(&mut self, lost: &crate::map::Region) {
        let underfoot = self.trap_at(self.hero_pos());
        self.level.forget(|pos| lost.contains(pos));
        underfoot.into_iter().for_each(|trap| self.put_trap(trap));
        self.touch_all();
    }

    /// Takes back the mark of an unseen monster; returns whether there was one.
    pub fn forget_unseen(&mut self, pos: Pos) -> bool {
        let marked = self.level.remembered(pos) == Glyph::Unseen;
        if marked {
            let known = if self.level.explored.contains(pos) { self.ground_glyph(pos) } else { Glyph::default() };
            self.remember(pos, known);
        }
        marked
    }

    /// Makes the trap on a square known, and maps it.
    pub fn reveal_trap(&mut self, pos: Pos) {
        if let Some(trap) = self.trap_at(pos) {
            self.put_trap(Trap { seen: true, ..trap });
            self.remember(pos, Glyph::Trap(trap.kind));
        }
    }

    #[inline]
    pub(super) fn update_memory(&mut self, pos: Pos) -> Glyph {
        let known = self.level.remembered[pos];
        let glyph = if self.sees(pos) {
            self.level.explored.insert(pos);
            let occupant = self.index.occupants[pos];
            match occupant.and_then(|actor| self[actor].disguise.filter(|_| actor != HERO && !self.senses(actor))) {
                Some(disguise) => disguise,
                None if matches!(known, Glyph::Unseen) && !occupant.is_some_and(|actor| self.can_spot(actor)) => known,
                None => self.made_out(self.surface_glyph(pos), pos),
            }
        } else if pos == self.hero_pos() {
            self.level.explored.insert(pos);
            self.out_of_sight(self.surface_glyph(pos), pos)
        } else if self.is_here(LevelTrait::Shrouded) {
            self.backdrop()
        } else if self.level.charted.as_ref().is_some_and(|it| it.contains(pos) && !self.index.occupied.contains(pos)) {
            known
        } else {
            self.out_of_sight(known, pos)
        };
        self.level.remembered[pos] = glyph;
        glyph
    }

    /// What stands for all that is out of sight, where nothing is remembered.
    fn backdrop(&self) -> Glyph {
        match self.level.traits {
            traits if traits.contains(LevelTrait::Submerged) => Glyph::Terrain(Terrain::Water.into()),
            traits if traits.contains(LevelTrait::Airborne) => Glyph::Terrain(Terrain::Cloud.into()),
            _ => Glyph::default(),
        }
    }

    /// Rogue has no shade between lit and dark: an unlit floor vanishes.
    #[inline]
    fn out_of_sight(&self, glyph: Glyph, pos: Pos) -> Glyph {
        match glyph {
            Glyph::Terrain(Feature::Floor) if !self.is_here(LevelTrait::Rogue) => Glyph::Terrain(Feature::DarkFloor),
            Glyph::Terrain(Feature::Floor) if !self.level.is_lit(pos) => Glyph::default(),
            Glyph::Terrain(Feature::Covered(_)) if !self.level.is_lit(pos) => Glyph::Terrain(Feature::DarkFloor),
            Glyph::Terrain(Feature::LitCorridor) => Glyph::Terrain(Feature::Corridor),
            _ => glyph,
        }
    }

    #[inline]
    pub(super) fn glyph_due(&self, pos: Pos) -> Glyph {
        if let Some(engulfer) = self.engulfer() {
            return self.glyph_from_within(engulfer, pos);
        }
        if self.is_in_murk() && !self.sees(pos) && pos != self.hero_pos() {
            let sensed = self.monster_at(pos).filter(|&monster| self.senses(monster));
            return sensed.and_then(|monster| self.creature_glyph(monster)).unwrap_or_default();
        }
        if self.is_in_cloud(pos) && self.sees(pos) {
            return Glyph::Terrain(Feature::PoisonCloud);
        }
        let creature = self.index.occupants[pos].and_then(|actor| match self[actor].pos == pos {
            true => self.creature_glyph(actor),
            false => self.sees(pos).then_some(Glyph::Monster(SpeciesId::LONG_WORM_TAIL)),
        });
        let glyph = creature.unwrap_or(self.level.remembered[pos]);
        if self.has(HERO, Property::Hallucinating) && pos != self.hero_pos() && (creature.is_some() || self.sees(pos)) {
            return self.hallucinate(glyph, pos);
        }
        glyph
    }

    fn glyph_from_within(&self, engulfer: Actor, pos: Pos) -> Glyph {
        let (here, is_sober) = (self.hero_pos(), !self.has(HERO, Property::Hallucinating));
        let species = if is_sober { self[engulfer].species } else { self.imagined_species(pos) };
        match pos.distance(here) {
            0 => self.creature_glyph(HERO).unwrap_or_default(),
            1 => {
                let place = (3 * (pos.y - here.y + 1) + pos.x - here.x + 1) as u8;
                Glyph::Innards(species, place - u8::from(place > 4))
            }
            _ => Glyph::default(),
        }
    }

    fn creature_glyph(&self, actor: Actor) -> Option<Glyph> {
        let creature = &self[actor];
        if let Some(steed) = self.steed().filter(|_| actor == HERO) {
            return Some(Glyph::Ridden(self[steed].species));
        } else if actor == HERO {
            let unseen = self.has(HERO, Property::Invisible) && !self.has(HERO, Property::SeeInvisible)
                || creature.is(crate::Status::Hidden) && creature.disguise.is_none();
            return (!unseen || self.is_blind(HERO) || self.senses(HERO))
                .then(|| creature.disguise.unwrap_or(Glyph::Monster(creature.species)));
        }
        if !self.can_spot(actor) {
            self.warning_of(actor).filter(|_| !self.can_see(actor)).map(Glyph::Warning)
        } else if creature.is_tame() && !self.has(HERO, Property::Hallucinating) {
            Some(Glyph::Pet(creature.species))
        } else if self.can_see(actor) || self.senses_mind(actor) || self.is_warned_of(actor) {
            Some(Glyph::Monster(creature.guise.filter(|_| !self.senses(actor)).unwrap_or(creature.species)))
        } else {
            Some(Glyph::Detected(creature.species))
        }
    }

    fn hallucinate(&self, glyph: Glyph, pos: Pos) -> Glyph {
        match glyph {
            Glyph::Monster(_) | Glyph::Statue(_) => Glyph::Monster(self.imagined_species(pos)),
            Glyph::Detected(_) => Glyph::Detected(self.imagined_species(pos)),
            Glyph::Object(_) | Glyph::Corpse(_) => {
                Glyph::Object(ItemKind::from_index(1 + self.whim(pos, self.content.items.len() - 1)))
            }
            Glyph::Warning(_) => Glyph::Warning(1 + self.whim(pos, 5) as u8),
            _ => glyph,
        }
    }

    pub(crate) fn imagined_species(&self, pos: Pos) -> SpeciesId {
        SpeciesId::from_index(self.whim(pos, self.content.species.len()))
    }

    /// A number below `bound` that is fixed for a square and an action, so that looking changes nothing.
    pub fn whim(&self, pos: Pos, bound: usize) -> usize {
        let moment = self.actions << 16 | (pos.y as u64) << 8 | pos.x as u64;
        (scramble(self.seeds.display, moment) % bound as u64) as usize
    }
}
