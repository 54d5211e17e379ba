//! What a body brings forth, whoever wears it: breath, venom, and a were-creature's pack.

use crate::create::Spawn;
use crate::prelude::*;

const BREATHS: [Ray; 8] = {
    use Ray::*;
    [MagicMissile, Fire, Cold, Sleep, Disintegration, Lightning, PoisonGas, Acid]
};
const LARGEST_PACK: i32 = 5;

impl Game<'_> {
    /// Any harm that no ray does is a breath of a random kind.
    pub(crate) fn ray_of_breath(&mut self, harm: Harm) -> Ray {
        use Harm::*;
        let harms = [MagicMissile, Fire, Cold, Sleep, Disintegration, Shock, PoisonStrength, Acid];
        let place = harms.into_iter().position(|other| other == harm);
        BREATHS[place.unwrap_or_else(|| self.rng.below(BREATHS.len() as i32) as usize)]
    }

    /// A new mouthful, held by nothing.
    pub(crate) fn venom_of(&mut self, spitter: Actor) -> Option<ItemId> {
        let is_acid = self.species(spitter).attack_by(Means::Spit)?.harm == Harm::Acid;
        Some(self.plain_item(if is_acid { ItemKind::ACID_VENOM } else { ItemKind::BLINDING_VENOM }))
    }

    /// Brings the were-creature's kin to the hero's side, tame if the hero called. Returns how many came.
    pub(crate) fn summon_pack(&mut self, caller: Actor) -> usize {
        let (kin, mut count) = (&self.species(caller).pack, 0);
        if caller != HERO && self.has(HERO, Property::ProtectionFromShapeChangers) {
            return 0;
        }
        for _ in 0..self.rng.die(LARGEST_PACK) {
            let species = self.rng.weighted(kin.iter().map(|(&species, &weight)| (species, weight.into())));
            let Some(beast) = species.and_then(|species| self.spawn(Spawn::of(species).at(self.hero_pos()))) else {
                continue;
            };
            count += 1;
            if caller == HERO {
                self.tame(beast);
            }
        }
        count
    }
}
