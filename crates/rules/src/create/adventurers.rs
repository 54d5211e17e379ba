//! Other adventurers: those met on the way, and the champions who race the hero across the Astral Plane.

use super::Spawn;
use crate::prelude::*;

const CHAMPIONS_LEVELS: std::ops::RangeInclusive<i32> = 15..=30;
const HIGHEST_COMMON_LEVEL: i32 = 16;
const SPARE_HIT_POINTS: i32 = 30;
const HAS_ARTIFACT: Chance = Chance::one_in(2);
const COMMON_EDGE: std::ops::RangeInclusive<i32> = 0..=3;
const CHAMPIONS_EDGE: std::ops::RangeInclusive<i32> = 4..=8;
/// Magicbane does best when it is not enchanted far.
const MAGICBANES_EDGE: i32 = 4;
const IS_PROOFED: Chance = Chance::one_in(3);
const IS_GREASED_INSTEAD: Chance = Chance::one_in(2);
const ARMOR_IS_BLESSED: Chance = Chance::one_in(3);
const ARMOR_IS_CURSED_INSTEAD: Chance = Chance::one_in(3);
const ARMOR_IS_POOR: Chance = Chance::one_in(10);
const ARMOR_IS_FINE_INSTEAD: Chance = Chance::one_in(3);

impl Game<'_> {
    /// Makes a monster of a role's species into someone who has come a long way.
    pub(crate) fn season_adventurer(&mut self, adventurer: Actor) {
        let level = self.rng.die(HIGHEST_COMMON_LEVEL);
        self.toughen(adventurer, level);
        for item in self.deal_arms(adventurer) {
            if self.def(item).armor.is_some() {
                self.destroy(item);
            } else {
                self.hone(item, COMMON_EDGE);
                self.add_spares(item);
            }
        }
        self.deal_loadout(adventurer, LoadoutId::ADVENTURER);
        self.wear_best_armor(adventurer);
    }

    pub(crate) fn spawn_champion(&mut self) -> Option<Actor> {
        let content = self.content;
        let role = self.rng.weighted(content.roles.iter().map(|(_, role)| (role, 1)))?;
        let champion = self.spawn(Spawn::of(role.species).attitude(Attitude::Hostile).empty_handed())?;
        let level = self.rng.between(CHAMPIONS_LEVELS);
        self.toughen(champion, level);
        self[champion].max_hp += self.rng.die(SPARE_HIT_POINTS);
        self[champion].hp = self[champion].max_hp;
        let name = self.random_line(&content.prose.champions.lines);
        let name = format!("{name} the {}", role.rank(level as u8, self[champion].gender));
        self[champion].name = self.intern(&name);
        self.arm_champion(champion);
        self.dress_at_once(champion);
        self.deal_loadout(champion, LoadoutId::CHAMPION);
        Some(champion)
    }

    fn toughen(&mut self, adventurer: Actor, level: i32) {
        let hit_points = self.rng.dice(level, 10) + SPARE_HIT_POINTS;
        self.set_stature(adventurer, level as u8, hit_points);
    }

    /// Returns what is new in the pack.
    fn deal_loadout(&mut self, adventurer: Actor, loadout: LoadoutId) -> Vec<ItemId> {
        let before: Vec<_> = self.pack(adventurer).collect();
        self.issue(adventurer, &self.world.content.loadouts[loadout].gear);
        self.pack(adventurer).filter(|item| !before.contains(item)).collect()
    }

    /// The weapon and armour that its role favours.
    fn deal_arms(&mut self, adventurer: Actor) -> Vec<ItemId> {
        let own = self.content.find(&format!("seasoned {}", self.content.key(self[adventurer].species)));
        self.deal_loadout(adventurer, own.unwrap_or(LoadoutId::SEASONED_ADVENTURER))
    }

    fn arm_champion(&mut self, champion: Actor) {
        let rarities = self.deal_loadout(champion, LoadoutId::CHAMPION_S_WEAPON);
        let is_held = |def: &ItemDef| def.armor.as_ref().is_none_or(|armor| armor.slot == Slot::Shield);
        let (displaced, kept): (Vec<_>, Vec<_>) =
            self.deal_arms(champion).into_iter().partition(|&item| !rarities.is_empty() && is_held(self.def(item)));
        displaced.into_iter().for_each(|item| self.destroy(item));
        for item in rarities.into_iter().chain(kept) {
            if self.def(item).armor.is_some() {
                self.temper(item);
            } else {
                self.hone(item, CHAMPIONS_EDGE);
                self.perhaps_ennoble(item);
                self.add_spares(item);
            }
        }
    }

    fn hone(&mut self, weapon: ItemId, edge: std::ops::RangeInclusive<i32>) {
        self[weapon].enchantment = self.rng.between(edge) as i8;
        if self.rng.happens(IS_PROOFED) {
            self[weapon].state |= ItemState::Proofed;
        } else if self.rng.happens(IS_GREASED_INSTEAD) {
            self[weapon].state |= ItemState::Greased;
        }
    }

    /// Of a weapon that is good to throw.
    fn add_spares(&mut self, weapon: ItemId) {
        let def = self.def(weapon);
        let most = match def.weapon.as_ref().and_then(|stats| stats.skill) {
            Some(Skill::Spear) => 3,
            Some(Skill::Dagger | Skill::Shuriken) => 7,
            _ if self[weapon].kind == ItemKind::KNIFE => 7,
            _ => return,
        };
        if def.is(ItemTrait::Stacks) && self[weapon].artifact.is_none() && self[weapon].kind != ItemKind::ATHAME {
            let spares = self.rng.between(0..=most);
            self[weapon].quantity += spares as u32;
        }
    }

    fn perhaps_ennoble(&mut self, weapon: ItemId) {
        let reserved = ArtifactTrait::Quest | ArtifactTrait::FromFountain | ArtifactTrait::Crowning;
        let is_free = |&(id, artifact): &(ArtifactId, &Artifact)| {
            artifact.can_be(self[weapon].kind) && artifact.traits.is_disjoint(reserved) && !self.is_made(id)
        };
        let artifacts: Vec<_> = self.content.artifacts.iter().filter(is_free).map(|(id, _)| id).collect();
        let Some(artifact) = self.rng.pick(&artifacts).filter(|_| self.rng.happens(HAS_ARTIFACT)) else { return };
        self.make_artifact(weapon, artifact);
        if artifact == ArtifactId::MAGICBANE {
            self[weapon].enchantment = self.rng.die(MAGICBANES_EDGE) as i8;
        }
    }

    fn temper(&mut self, armor: ItemId) {
        if self.rng.happens(IS_PROOFED) {
            self[armor].state |= ItemState::Proofed;
        }
        let sanctity = match () {
            _ if self.rng.happens(ARMOR_IS_BLESSED) => Sanctity::Blessed,
            _ if self.rng.happens(ARMOR_IS_CURSED_INSTEAD) => Sanctity::Cursed,
            _ => Sanctity::Uncursed,
        };
        let range = match () {
            _ if self.rng.happens(ARMOR_IS_POOR) => -3..=-1,
            _ if self.rng.happens(ARMOR_IS_FINE_INSTEAD) => 4..=7,
            _ => 0..=4,
        };
        let enchantment = self.rng.between(range) as i8;
        (self[armor].sanctity, self[armor].enchantment) = (sanctity, enchantment);
    }
}
