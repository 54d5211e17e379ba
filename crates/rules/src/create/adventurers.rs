//! Other adventurers: those met on the way, and the champions who race the hero across the Astral Plane.

use super::Spawn;
use crate::prelude::*;

const CHAMPIONS_LEVELS: std::ops::RangeInclusive<i32> = 15..=30;
const HIGHEST_COMMON_LEVEL: i32 = 16;
const SPARE_HIT_POINTS: i32 = 30;
const HAS_ARTIFACT: Chance = Chance::one_in(2);

impl Game<'_> {
    /// Makes a monster of a role's species into someone who has come a long way.
    pub(crate) fn season_adventurer(&mut self, adventurer: Actor) {
        let level = self.rng.die(HIGHEST_COMMON_LEVEL);
        self.equip_adventurer(adventurer, level, LoadoutId::ADVENTURER);
    }

    pub(crate) fn spawn_champion(&mut self) -> Option<Actor> {
        let content = self.content;
        let role = self.rng.weighted(content.roles.iter().map(|(_, role)| (role, 1)))?;
        let champion = self.spawn(Spawn::of(role.species).attitude(Attitude::Hostile).empty_handed())?;
        let level = self.rng.between(CHAMPIONS_LEVELS);
        self.equip_adventurer(champion, level, LoadoutId::CHAMPION);
        self[champion].max_hp += self.rng.die(SPARE_HIT_POINTS);
        self[champion].hp = self[champion].max_hp;
        let name = self.random_line(&content.prose.champions.lines);
        let name = format!("{name} the {}", role.rank(level as u8, self[champion].gender));
        self[champion].name = self.intern(&name);
        let weapon = self.pack(champion).find(|&item| self.def(item).class == ItemClass::Weapon);
        let is_free = |&(id, artifact): &(ArtifactId, &Artifact)| {
            weapon.is_some_and(|it| artifact.can_be(self[it].kind))
                && artifact
                    .traits
                    .is_disjoint(ArtifactTrait::Quest | ArtifactTrait::FromFountain | ArtifactTrait::Crowning)
                && !self.is_made(id)
        };
        let artifacts: Vec<_> = content.artifacts.iter().filter(is_free).map(|(id, _)| id).collect();
        if let Some((weapon, artifact)) =
            weapon.zip(self.rng.pick(&artifacts)).filter(|_| self.rng.happens(HAS_ARTIFACT))
        {
            self.make_artifact(weapon, artifact);
        }
        Some(champion)
    }

    fn equip_adventurer(&mut self, adventurer: Actor, level: i32, loadout: LoadoutId) {
        let hit_points = self.rng.dice(level, 10) + SPARE_HIT_POINTS;
        let creature = &mut self[adventurer];
        (creature.level, creature.hp, creature.max_hp) = (level as u8, hit_points, hit_points);
        self.issue(adventurer, &self.world.content.loadouts[loadout].gear);
        self.wear_best_armor(adventurer);
    }
}
