//! Digging through the floor, by pick or by magic.

use super::traps::snare_of;
use crate::create::Spawn;
use crate::prelude::*;

const BOULDER_SETTLES: Chance = Chance::one_in(2);
const ITEM_FALLS: Chance = Chance::one_in(3);
const AGE_OF_BURIED_CORPSE: Turn = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Excavation {
    Pit,
    Hole,
}

impl Game<'_> {
    /// Why the floor of a square cannot be dug, if it cannot.
    pub(crate) fn bar_to_digging(&self, pos: Pos) -> Option<String> {
        let is_fixed =
            |trap: Trap| !self.can_dig_down() || matches!(trap.kind, TrapKind::MagicPortal | TrapKind::VibratingSquare);
        Some(match self.terrain(pos) {
            Terrain::StairsUp | Terrain::StairsDown => "The stairs are too hard to dig in.".to_owned(),
            Terrain::LadderUp | Terrain::LadderDown => "The ladder resists your effort.".to_owned(),
            Terrain::Air | Terrain::Cloud => "You cannot dig thin air.".to_owned(),
            Terrain::Water => "The water splashes and subsides.".to_owned(),
            Terrain::Throne => "The throne is too hard to break apart.".to_owned(),
            Terrain::Altar(_) => "The altar is too hard to break apart.".to_owned(),
            _ if self.is_too_hard(pos) || self.trap_at(pos).is_some_and(is_fixed) => {
                format!("The {} here is too hard to dig in.", self.surface_name(pos))
            }
            _ => return None,
        })
    }

    /// Opens the floor of a square, under whoever is there. A hard floor yields only a pit.
    pub(crate) fn excavate(&mut self, digger: Actor, pos: Pos, wanted: Excavation) {
        if let Some(reason) = self.bar_to_digging(pos) {
            self.report(digger, |_| reason);
            return;
        }
        match self.terrain(pos) {
            terrain if terrain.is_liquid() => {
                let liquid = if terrain.is_water() { "water" } else { "lava" };
                self.say(format!("The {liquid} sloshes furiously for a moment, then subsides."));
                self.make_noise();
            }
            _ if let Some(bridge) = self.drawbridge_at(pos).filter(|it| it.is_lowered()) => match wanted {
                Excavation::Pit => self.say("The drawbridge seems too hard to dig through."),
                Excavation::Hole => self.wreck_drawbridge(bridge, Some(digger)),
            },
            _ if self.has_boulder(pos) => self.undermine_boulder(pos),
            Terrain::Grave => {
                self.open_floor(digger, pos, TrapKind::Pit);
                self.rob_grave(digger, pos);
            }
            _ if let Some(flood) = self.seepage(pos) => {
                let liquid = if flood.is_water() { "water" } else { "lava" };
                self.report(digger, |digger| format!("As {}, the hole fills with {liquid}!", digger.does("dig")));
                self.set_terrain(pos, flood);
            }
            Terrain::Fountain => self.burst_fountain(pos, digger),
            Terrain::Sink => self.break_sink(pos),
            _ if wanted == Excavation::Pit || !self.can_dig_down() => {
                self.open_floor(digger, pos, TrapKind::Pit);
            }
            _ => self.open_floor(digger, pos, TrapKind::Hole),
        }
    }

    fn undermine_boulder(&mut self, pos: Pos) {
        match self.trap_at(pos).filter(|trap| trap.kind.is_pit()) {
            Some(trap) if self.rng.happens(BOULDER_SETTLES) => {
                self.say("The boulder settles into the pit.");
                self.put_trap(Trap { kind: TrapKind::Pit, ..trap });
            }
            _ => {
                self.say("KADOOM!  The boulder falls in!");
                self.remove_trap(pos);
            }
        }
        self.find_held(Holder::Floor(pos), ItemKind::BOULDER).into_iter().for_each(|boulder| self.use_up(boulder));
    }

    /// What runs into a new hole from beside it, if anything. Three pools count for one square of moat or lava.
    fn seepage(&mut self, pos: Pos) -> Option<Terrain> {
        let count = |liquid| pos.neighbours().filter(|&near| self.terrain(near) == liquid).count() as i32;
        let (lava, moat, pools) = (count(Terrain::Lava), count(Terrain::Moat), count(Terrain::Pool) / 3);
        let pressures = [
            (Terrain::Lava, if lava > moat + pools { lava } else { 0 }),
            (Terrain::Moat, moat),
            (Terrain::Pool, pools),
        ];
        pressures.into_iter().find(|&(_, pressure)| !self.rng.one_in(pressure + 1)).map(|(liquid, _)| liquid)
    }

    /// Replaces whatever is built or written on a square with a known pit or hole.
    pub(crate) fn sink_floor(&mut self, pos: Pos, kind: TrapKind) {
        if self.terrain(pos).is_furniture() || self.terrain(pos).is_solid() {
            self.set_terrain(pos, Terrain::Floor);
        }
        self.erase_engraving(pos);
        self.put_trap(Trap { seen: true, ..Trap::new(kind, pos) });
        self.unearth(pos);
    }

    fn open_floor(&mut self, digger: Actor, pos: Pos, kind: TrapKind) {
        let surface = if self.terrain(pos) == Terrain::Grave { "grave" } else { self.surface_name(pos) };
        let shape = match kind.is_pit() {
            true if digger == HERO && pos != self.hero_pos() => "an adjacent pit".to_owned(),
            true => format!("a pit in the {surface}"),
            false => format!("a hole through the {surface}"),
        };
        self.dismantle_snare(pos);
        self.sink_floor(pos, kind);
        let trap = Trap { seen: digger == HERO || self.sees(pos), is_heros: digger == HERO, ..Trap::new(kind, pos) };
        self.put_trap(trap);
        if !self.report(digger, |digger| format!("{} {shape}.", digger.does("dig"))) && self.sees(pos) {
            self.say(format!("A {} appears in the {surface}.", kind.name()));
        }
        let is_leashed = kind.is_hole() && pos == self.hero_pos() && self.is_held_by_pet();
        match self.occupant(pos).filter(|&faller| !self.is_airborne(faller)) {
            Some(HERO) if kind.is_pit() => self[HERO].trapped = self.rng.between(2..=5) as u8,
            Some(HERO) if self.hero.held_by.is_some() => self[HERO].trapped = 0,
            Some(HERO) if is_leashed => {
                self[HERO].trapped = 0;
                self.say("You are jerked back by your pet!");
            }
            Some(HERO) => {
                self.say("You fall through...");
                return self.fall_to(self.level.id.below());
            }
            Some(monster) => self.spring_trap(monster, trap),
            None => {}
        }
        if kind.is_hole() {
            self.shake_down(pos);
        }
    }

    /// A mine or a bear trap that has lost the ground under it is only a tool again.
    pub(super) fn dismantle_snare(&mut self, pos: Pos) {
        if let Some(kind) = self.trap_at(pos).and_then(snare_of) {
            self.clear_trap(pos);
            let item = self.plain_item(kind);
            self.place(item, pos);
        }
    }

    /// Some of what lies on a hole that has just opened goes down it.
    pub(super) fn shake_down(&mut self, pos: Pos) {
        if let Some(below) = self.level_below() {
            let fallen = self.shake_loose(pos);
            self.migrants.extend(fallen.into_iter().map(|item| (below, Migrant::Item(item))));
        }
    }

    /// The hero falls to that level, with some of what lay underfoot.
    pub(super) fn fall_to(&mut self, level: LevelId) {
        let fallen = self.shake_loose(self.hero_pos());
        self.go_to_level(level, Arrival::Fall);
        for stored in fallen {
            let item = self.restore_item(stored);
            self.place(item, self.hero_pos());
        }
    }

    /// Takes off the level those things on a new hole that fall down it.
    fn shake_loose(&mut self, pos: Pos) -> Vec<StoredItem> {
        let is_loose = |&item: &ItemId| !matches!(self.def(item).class, ItemClass::Ball | ItemClass::Chain);
        let mut loose: Vec<_> = self.pile(pos).filter(is_loose).collect();
        loose.retain(|_| self.rng.happens(ITEM_FALLS));
        let fall = |item| {
            let item = self.take(item, u32::MAX);
            self.charge_for_loss(item);
            self.store_item(item)
        };
        loose.into_iter().map(fall).collect()
    }

    fn rob_grave(&mut self, digger: Actor, pos: Pos) {
        if digger == HERO {
            self.repent_of_robbing();
        }
        let (class, sight) = match self.rng.below(5) {
            0 | 1 => {
                self.say("You unearth a corpse.");
                let corpse = self.new_corpse(SpeciesId::HUMAN);
                self[corpse].made = self.turn.saturating_sub(AGE_OF_BURIED_CORPSE);
                self.place(corpse, pos);
                return;
            }
            2 => (MonsterClass::Zombie, self.sober_or("The grave's owner is very upset!", "Dude!  The living dead!")),
            3 => (MonsterClass::Mummy, self.sober_or("You've disturbed a tomb!", "I want my mummy!")),
            _ => return self.say("The grave seems unused.  Strange...."),
        };
        if !self.is_blind(HERO) {
            self.say(sight);
        }
        self.random_of_class(class).and_then(|species| self.spawn(Spawn::of(species).at(pos)));
    }

    fn repent_of_robbing(&mut self) {
        self.abuse(Attribute::Wisdom);
        let (remorse, weight) = match self.hero.alignment {
            _ if self.hero.role == RoleId::ARCHEOLOGIST => ("You feel like a despicable grave-robber!", 3),
            _ if self.role().is(RoleTrait::Honorable) => ("You disturb the honorable dead!", 1),
            Alignment::Lawful if self.hero.piety.record > -10 => ("You have violated the sanctity of this grave!", 1),
            _ => return,
        };
        self.say(remorse);
        self.adjust_record(-weight * self.hero.alignment.sign());
    }
}
