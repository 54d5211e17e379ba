//! A level as one game leaves it for another.

use luckstone_content::{ItemKind, TrapKind};
use serde::{Deserialize, Serialize};

use super::StoredLevel;
use crate::things::{Attitude, ItemState, Spirit, TextId};
use crate::trade::Claim;
use crate::world::{Turn, World};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bones {
    /// Which level it is, as `World::site` names it.
    pub site: String,
    /// Who died there.
    pub name: String,
    level: StoredLevel,
    /// What the names on the level stood for in that game.
    texts: Vec<(TextId, String)>,
    /// The same for the numbers of its fruit.
    #[serde(default)]
    fruits: Vec<String>,
    /// When it ended.
    turn: Turn,
}

/// What earlier games have left on a level.
#[derive(Clone, Debug)]
pub enum Haunting {
    Nothing,
    Bones(Box<Bones>),
    /// Bones that belong elsewhere, or have been used before.
    Forgery,
}

impl World {
    /// The current level, with all that the hero knew of it or had tamed on it undone.
    pub fn into_bones(mut self) -> Bones {
        let (mut stored, mut names) = (self.store_level(self.level.id), Vec::new());
        stored.level.forget(|_| true);
        stored.level.annotation = None;
        stored.level.clouds.clear();
        stored
            .level
            .traps
            .iter_mut()
            .for_each(|trap| (trap.seen, trap.is_heros) = (trap.kind == TrapKind::Hole, false));
        stored.level.rooms.iter_mut().for_each(|room| room.entered = false);
        stored.level.shops.iter_mut().for_each(|shop| shop.has_been_visited = false);
        stored.level.vigil = crate::Vigil::default();
        for creature in stored.creatures() {
            if creature.is_tame() {
                creature.attitude = Attitude::Peaceful;
            }
            creature.leash = None;
            names.extend(creature.name);
        }
        stored.change_items(|item| {
            (item.known, item.letter, item.claim) = (Default::default(), None, Claim::None);
            item.state -= ItemState::Thrown;
            if item.kind == ItemKind::EGG {
                item.state -= ItemState::Homemade;
            }
            if item.kind == ItemKind::TIN {
                item.species = item.species.filter(|&meat| !self.content.species[meat].is_unique());
            }
            // The dead come back as strangers, and to no office.
            item.spirit = item.spirit.map(|spirit| Spirit { is_peaceful: false, tameness: 0, calling: None, ..spirit });
            item.name = item.name.filter(|_| item.species.is_some() || item.artifact.is_some());
            names.extend(item.name);
        });
        let texts = names.into_iter().map(|id| (id, self.text(id).to_owned())).collect();
        let fruits = self.fruit_names().cloned().collect();
        Bones { site: self.site(), name: self.hero.name.clone(), level: stored, texts, fruits, turn: self.turn }
    }

    /// Makes some bones the current level, which must be empty. An artifact that this game has already, or
    /// that the hero's Quest is for, becomes ordinary.
    pub fn adopt_bones(&mut self, bones: Bones) {
        let Bones { level: mut stored, texts, fruits, turn: then, .. } = bones;
        // The same landmark may be on another level of its branch in this game.
        let (was, is) = (stored.level.id, self.level.id);
        let keepers = stored.creatures().filter_map(|creature| creature.keeper.as_mut());
        keepers.filter(|keeper| keeper.home == was).for_each(|keeper| keeper.home = is);
        (stored.level.id, stored.level.depth) = (self.level.id, self.level.depth);
        let names: Vec<_> = texts.iter().map(|(old, text)| (*old, self.intern(text))).collect();
        let renamed = |name: Option<TextId>| names.iter().find(|(old, _)| Some(*old) == name).and_then(|(_, new)| *new);
        let (now, sought) =
            (self.turn, self.content.artifacts.iter().find(|(_, it)| self.is_sought(it)).map(|(id, _)| id));
        let shifted = |turn: Turn| turn.saturating_add(now).saturating_sub(then);
        stored.level.thaws.iter_mut().for_each(|(_, due)| *due = shifted(*due));
        stored.level.buried.iter_mut().for_each(|buried| buried.rots_at = buried.rots_at.map(shifted));
        stored.level.shops.iter_mut().flat_map(|shop| &mut shop.damage).for_each(|damage| damage.when = 0);
        stored.creatures().for_each(|creature| creature.name = renamed(creature.name));
        stored.change_items(|item| {
            (item.name, item.made) = (renamed(item.name), shifted(item.made));
            item.timer.iter_mut().for_each(|timer| timer.due = shifted(timer.due));
            if item.kind == ItemKind::SLIME_MOLD {
                let name = usize::try_from(item.enchantment).ok().and_then(|number| fruits.get(number));
                item.enchantment = name.map_or(0, |name| self.number_fruit(name));
            }
            match item.artifact {
                Some(artifact) if self.artifacts.made.contains(&artifact) || sought == Some(artifact) => {
                    (item.artifact, item.name) = (None, None)
                }
                artifact => self.artifacts.made.extend(artifact),
            }
        });
        self.restore_level(stored);
    }
}
