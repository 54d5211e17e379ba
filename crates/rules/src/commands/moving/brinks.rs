//! The question before a step into water or lava.

use crate::prelude::*;

/// `Cancelled` if the player thinks better of it.
pub(super) fn confirm_plunge(game: &mut Game, to: Pos) -> Result<(), Cancelled> {
    let is_attack = super::routes::stranger_at(game, to).is_some() || game.engulfer().is_some();
    if is_attack || !game.fears_liquid_at(to) {
        return Ok(());
    }
    let liquid = if game.level.known_ground(to) == Feature::Lava { "lava" } else { "water" };
    if game.confirm_in_full(&format!("Really step into the {liquid}?")) { Ok(()) } else { Err(Cancelled) }
}

impl Game<'_> {
    /// Whether the hero remembers water or lava there, and knows of nothing that makes it safe.
    pub(super) fn fears_liquid_at(&self, pos: Pos) -> bool {
        let is_known_to_float =
            |item| self.def(item).confers == Some(Property::WaterWalking) && self.is_recognized(item);
        let underfoot = self.terrain(self.hero_pos());
        let is_used_to_it = match self.level.known_ground(pos) {
            Feature::Lava => underfoot == Terrain::Lava,
            Feature::Pool | Feature::Water => underfoot.is_water() || self.worn(HERO).any(is_known_to_float),
            _ => true,
        };
        !is_used_to_it && (!self.is_airborne(HERO) || self.is_here(LevelTrait::Submerged))
    }
}
