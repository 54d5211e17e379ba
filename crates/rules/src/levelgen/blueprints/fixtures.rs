//! Doors, furniture, traps, and the ways in and out.

use luckstone_des::{AltarRank, Bounds, Creed, DoorPlan, Expr, Fixture, Selection, Tile, Way};

use super::Builder;
use super::values::area_from;
use crate::levelgen::traps::{Spider, add_trap};
use crate::levelgen::{doors, temples, ways};
use crate::prelude::*;

const LEVELS_OWN_ALIGNMENT: Chance = Chance::new(4, 5);
const MEDIA: [Medium; 5] = [Medium::Dust, Medium::Carved, Medium::Burned, Medium::Graffiti, Medium::Blood];
const DOOR_STATES: [DoorState; 5] =
    [DoorState::Missing, DoorState::Broken, DoorState::Open, DoorState::Closed, DoorState::Locked];

impl<'a> Builder<'a, '_> {
    /// `None` if there was no place for it.
    pub(super) fn install(&mut self, fixture: &Fixture) -> Option<()> {
        match *fixture {
            Fixture::Furniture(terrain, ref squares) => self.add_furniture(terrain, squares),
            Fixture::Door(door, ref squares) => {
                for pos in self.squares(squares).iter() {
                    let state = door.state.or_else(|| self.game.rng.pick(&DOOR_STATES));
                    self.put_door(pos, DoorPlan { state, ..door });
                }
            }
            Fixture::RoomDoor { door, ref walls, along } => self.add_room_door(door, walls, along),
            Fixture::Drawbridge { ref span, gate, is_lowered } => {
                let (span, is_lowered) = (self.spot(span), is_lowered.unwrap_or_else(|| self.game.rng.one_in(2)));
                if self.is_spare(span) && self.is_spare(span + gate) {
                    self.game.build_drawbridge(span, gate, is_lowered);
                }
            }
            Fixture::Altar { ref spot, creed, rank } => {
                let pos = self.free_spot(spot).filter(|&pos| self.is_spare(pos))?;
                self.add_altar(pos, creed, rank);
            }
            Fixture::Grave(ref spot, ref epitaph) => {
                let pos = self.free_spot(spot).filter(|&pos| self.is_spare(pos) && self.game.trap_at(pos).is_none())?;
                self.game.raise_headstone(pos);
                let epitaph = self.text(epitaph.as_ref()?);
                self.game.engrave(pos, epitaph, Medium::Headstone);
            }
            Fixture::Engraving(ref spot, medium, ref text) => {
                let (pos, text) = (self.free_spot(spot)?, self.text(text).replace('\n', " "));
                let medium = medium.or_else(|| self.game.rng.pick(&MEDIA)).filter(|_| !text.is_empty())?;
                self.game.engrave(pos, text, medium);
            }
            Fixture::Trap(kind, ref spot) => {
                let is_firm = |terrain: Terrain| terrain.is_walkable() && !terrain.is_furniture();
                let pos =
                    self.free_spot(spot).filter(|&pos| is_firm(self.game.terrain(pos)) && self.has_room_for_items())?;
                let kind = kind.unwrap_or_else(|| self.game.random_trap_kind());
                add_trap(self.game, kind, pos, Spider::Present);
            }
            Fixture::Traps(kind, ref squares) => {
                for pos in self.squares(squares).iter() {
                    self.step().ok()?;
                    if crate::levelgen::is_bare(self.game, pos) && self.has_room_for_items() {
                        add_trap(self.game, kind, pos, Spider::Absent);
                    }
                }
            }
            Fixture::Gold(ref amount, ref spot) => {
                let pos = self.free_spot(spot)?;
                let amount = amount.as_ref().map(|amount| self.number(amount)).filter(|&amount| amount > 0);
                let amount = amount.unwrap_or_else(|| self.game.rng.die(200));
                self.game.place_gold(amount.min(1_000_000), pos);
            }
        }
        Some(())
    }

    /// Nothing is built over stairs or a drawbridge.
    fn is_spare(&self, pos: Pos) -> bool {
        !self.game.terrain(pos).is_stairs() && self.game.drawbridge_at(pos).is_none()
    }

    fn add_furniture(&mut self, terrain: Terrain, squares: &Expr) {
        let squares = match squares {
            Expr::Selection(selection) if let Selection::Spot(spot) = &**selection => {
                self.free_spot(spot).into_iter().collect()
            }
            squares => self.squares(squares),
        };
        for pos in squares.iter() {
            if !self.game.terrain(pos).is_furniture() {
                self.put_tile(pos, Tile::Terrain(terrain));
            }
        }
    }

    /// One that a map has drawn as secret stays so.
    pub(super) fn put_door(&mut self, pos: Pos, plan: DoorPlan) {
        let was_secret = matches!(self.game.terrain(pos), Terrain::SecretDoor(_));
        let is_secret = plan.is_secret.unwrap_or_else(|| self.game.rng.one_in(2)) || was_secret;
        let state = plan.state.unwrap_or_else(|| doors::roll_state(self.game));
        let door = Door { state, trapped: false, in_horizontal_wall: false };
        let terrain = match is_secret {
            true => Terrain::SecretDoor(if door.is_shut() { door } else { door.with(DoorState::Closed) }),
            false => Terrain::Door(door),
        };
        self.put_tile(pos, Tile::Terrain(terrain));
    }

    fn add_altar(&mut self, pos: Pos, creed: Creed, rank: Option<AltarRank>) {
        let god = self.alignment(creed);
        self.game.remove_trap(pos);
        self.game.put_terrain(pos, Terrain::Altar(god));
        let rank = rank.unwrap_or_else(|| if self.game.rng.one_in(2) { AltarRank::Shrine } else { AltarRank::Plain });
        let is_in_temple = self.game.level.room_at(pos).is_some_and(|room| room.kind == RoomKind::Temple);
        if is_in_temple && rank == AltarRank::High {
            self.game.mark(pos, Mark::HighAltar);
        }
        if is_in_temple && rank != AltarRank::Plain {
            temples::install_priest(self.game, pos);
        }
    }

    pub(super) fn alignment(&mut self, creed: Creed) -> Alignment {
        let heros = self.game.first_alignment();
        match creed {
            Creed::Fixed(alignment) => alignment,
            Creed::Heros => heros,
            Creed::NotHeros => self
                .game
                .rng
                .weighted(self.alignments.map(|it| (it, i32::from(it != heros))).into_iter())
                .unwrap_or(heros),
            Creed::Shuffled(index) => self.alignments[index],
            Creed::Random => {
                let own = self.game.level_alignment().filter(|_| self.game.rng.happens(LEVELS_OWN_ALIGNMENT));
                own.unwrap_or_else(|| self.game.random_alignment())
            }
        }
    }

    pub(super) fn open(&mut self, way: &'a Way) {
        match way {
            Way::Stairs(stairs, spot) => {
                if let Some(pos) = self.free_spot(spot).filter(|&pos| self.is_spare(pos)) {
                    ways::add_stairs(self.game, *stairs, pos);
                    self.mapped.insert(pos);
                }
            }
            Way::Within([within, except], opening) => {
                let rect = |bounds: &Bounds| {
                    area_from(if bounds.is_absolute { Pos::default() } else { self.frame.corner() }, bounds.area)
                };
                let (within, except) = (rect(within), rect(except));
                self.openings.push((Zone { within, except: (except != within).then_some(except) }, opening));
            }
        }
    }
}
