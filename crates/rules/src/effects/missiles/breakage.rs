//! What breaks when it strikes, is struck or is dropped.

use crate::create::Spawn;
use crate::prelude::*;

/// The percent chance that a fragile thing comes through a knock.
const LUCKY_BOUNCE: i32 = 1;
const CUSHIONED_BY_BOX: i32 = 33;
const CAMERA_HOLDS_DEMON: Chance = Chance::one_in(3);
const MOST_LUCK_FOR_EGGS: u32 = 5;

impl Game<'_> {
    fn is_glassware(&self, item: ItemId) -> bool {
        if self.is_brittle(item) {
            return self.is_apt_to_shatter(item);
        }
        self.material(item) == Material::Glass && self.def(item).class != ItemClass::Gem
    }

    pub(crate) fn is_fragile(&self, item: ItemId) -> bool {
        let def = self.def(item);
        let is_delicate = matches!(
            self[item].kind,
            ItemKind::EGG | ItemKind::CREAM_PIE | ItemKind::MELON | ItemKind::EXPENSIVE_CAMERA
        );
        self[item].artifact.is_none() && (self.is_glassware(item) || is_delicate || def.class == ItemClass::Venom)
    }

    /// Whether a knock breaks it this time.
    pub(crate) fn gives_way(&mut self, item: ItemId) -> bool {
        self.is_fragile(item) && (self.def(item).class == ItemClass::Venom || !self.withstands(item, LUCKY_BOUNCE, 99))
    }

    pub(crate) fn smash(&mut self, item: ItemId, pos: Pos) {
        self.smash_by(item, pos, None);
    }

    /// Some things are bad luck for the hero to break.
    pub(crate) fn smash_by(&mut self, item: ItemId, pos: Pos, culprit: Option<Actor>) {
        match (self.sees(pos), self.def(item).class) {
            (seen, _) if self[item].kind == ItemKind::CREAM_PIE => _ = seen.then(|| self.say("What a mess!")),
            (_, ItemClass::Food) => self.say("Splat!"),
            (_, ItemClass::Venom) => self.say("Splash!"),
            (true, class) => {
                self.behold(item);
                let how = if class == ItemClass::Potion { "" } else { " into a thousand pieces" };
                self.say(format!("{} {}{how}!", self.full_name(item), self.the_item(item).verb("shatter")));
            }
            (false, _) => _ = self.hear("something shatter!"),
        }
        if culprit == Some(HERO) {
            self.rue_breaking(item);
        }
        if self[item].kind == ItemKind::POTION_OF_OIL && self[item].is(ItemState::Lit) {
            self.ignite_oil(self[item], pos, culprit.unwrap_or(HERO));
        } else if self.def(item).class == ItemClass::Potion && pos.distance(self.hero_pos()) <= 1 {
            self.catch_whiff_of(item);
        } else if self[item].kind == ItemKind::EXPENSIVE_CAMERA {
            self.release_camera_demon(item, pos);
        }
        self.destroy(item);
    }

    fn catch_whiff_of(&mut self, potion: ItemId) {
        let body = self.species(HERO);
        if body.traits.is_superset(Trait::Breathless | Trait::Eyeless) {
            return;
        }
        if self[potion].kind != ItemKind::POTION_OF_WATER {
            self.say_of_body(if body.is(Trait::Breathless) {
                "Your {eyes} water."
            } else {
                "You smell a peculiar odor..."
            });
        }
        self.breathe_vapour(potion);
    }

    /// A mirror, or eggs of the hero's own laying.
    pub(crate) fn rue_breaking(&mut self, item: ItemId) {
        let item = self[item];
        match item.kind {
            ItemKind::MIRROR => self.change_luck(-2),
            ItemKind::EGG if item.is(ItemState::Homemade) && item.species.is_some() => {
                self.change_luck(-(item.quantity.min(MOST_LUCK_FOR_EGGS) as i32));
            }
            _ => {}
        }
    }

    pub(crate) fn release_camera_demon(&mut self, camera: ItemId, pos: Pos) {
        if !self.rng.happens(CAMERA_HOLDS_DEMON) {
            return;
        }
        let species = if self.rng.one_in(3) { SpeciesId::IMP } else { SpeciesId::HOMUNCULUS };
        let attitude = if self[camera].is_cursed() { Attitude::Hostile } else { Attitude::Peaceful };
        let demon = self.spawn(Spawn::of(species).at(pos).alone().attitude(attitude));
        if demon.is_some_and(|demon| self.can_spot(demon)) {
            self.say("The picture-painting demon is released!");
        }
    }

    /// Glass and eggs suffer in a container that is kicked or thrown, unless it is a magic one.
    pub(crate) fn jolt_contents(&mut self, container: ItemId) {
        let def = self.def(container);
        if !def.is(ItemTrait::Container) || def.is(ItemTrait::Magic) {
            return;
        }
        for item in self.contents(container).collect::<Vec<_>>() {
            let kind = self[item].kind;
            let sound = match kind {
                _ if self.is_glassware(item) && !self.withstands(item, CUSHIONED_BY_BOX, 100) => "a muffled shatter.",
                ItemKind::EGG if self.rng.one_in(3) => "a muffled cracking.",
                _ => continue,
            };
            self.hear(sound);
            let broken = self.take(item, 1);
            self.rue_breaking(broken);
            self.destroy(broken);
        }
    }

    /// Ammunition mostly breaks on hitting: less so when enchanted or blessed, more so when worn.
    pub(super) fn mulch(&mut self, missile: ItemId) {
        let (item, def) = (self[missile], self.def(missile));
        let is_expendable = matches!(def.weapon_use(), Some(WeaponUse::Ammunition | WeaponUse::Missile))
            && def.skill() != Some(Skill::Boomerang)
            && !def.is(ItemTrait::Magic)
            && def.explosive.is_none()
            && item.artifact.is_none();
        if !is_expendable {
            return;
        }
        let frailty = 3 + i32::from(item.erosion()) - i32::from(item.enchantment);
        let breaks = if frailty > 1 { !self.rng.one_in(frailty) } else { self.rng.one_in(4) };
        if breaks && !(item.is_blessed() && self.lucky_roll(4) == 0) {
            self.destroy(missile);
        }
    }
}
