//! Everything that there is to a game.

use std::collections::BTreeMap;
use std::ops::{Index, IndexMut};
use std::sync::Arc;

use luckstone_content::{Alignment, Content, Gender, RaceId, RoleId};
use serde::{Deserialize, Serialize};

use crate::hero::{Ending, Hero};
use crate::map::{Dungeon, Level, LevelId, Migrant, Pos, StoredLevel};
use crate::random::Rng;
use crate::settings::{Mode, Settings};
use crate::things::{Actor, Arena, ArtifactLedger, Creature, HERO, Holder, Item, ItemId, Lore, SquareIndex};
use crate::view::View;

/// On a first level.
const USUAL_CREATURES: usize = 8;
const USUAL_ITEMS: usize = 64;

/// The game's clock, from 1.
pub type Turn = u32;

/// The same seeds and keys give the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seeds {
    pub game: u64,
    /// Hallucinations, which never bear on the game.
    pub display: u64,
    /// With the level's id, this fixes its layout whatever has been played.
    pub levels: u64,
}

impl Seeds {
    pub fn all(seed: u64) -> Self {
        Self { game: seed, display: seed, levels: seed }
    }
}

/// Who the hero is to be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub name: String,
    pub role: RoleId,
    pub race: RaceId,
    pub gender: Gender,
    pub alignment: Alignment,
}

/// Serialize and deserialize it within `Content::with_names`, and `reattach` it afterwards.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct World {
    #[serde(skip, default = "Content::classic")]
    pub content: &'static Content,
    pub settings: Settings,
    pub seeds: Seeds,
    pub rng: Rng,
    pub turn: Turn,
    /// How many times the hero has spent time.
    pub actions: u64,
    pub hero: Hero,
    pub ending: Option<Ending>,
    pub level: Level,
    pub other_levels: BTreeMap<LevelId, Arc<StoredLevel>>,
    pub migrants: Vec<(LevelId, Migrant)>,
    pub dungeon: Dungeon,
    #[serde(default)]
    pub artifacts: ArtifactLedger,
    #[serde(default)]
    pub notes: crate::Notes,
    pub(crate) creatures: Arena<Creature>,
    pub(crate) roster: Vec<Actor>,
    pub(crate) tails: Vec<crate::things::Tail>,
    pub(crate) items: Arena<Item>,
    pub(crate) lore: Lore,
    /// No item's timer is due before this.
    pub(crate) next_timer: Turn,
    pub(crate) discarded: Vec<ItemId>,
    pub(crate) has_dead: bool,
    #[serde(skip)]
    pub(crate) item_revision: u64,
    #[serde(skip)]
    pub(crate) last_weighed: Option<(u64, [i32; 2], crate::Footing)>,
    #[serde(skip)]
    pub(crate) index: SquareIndex,
    #[serde(skip)]
    pub(crate) view: View,
}

impl World {
    /// A hero with no scores or belongings, on no square of a first level of solid rock.
    pub fn new(content: &'static Content, settings: Settings, seeds: Seeds, identity: Identity) -> Self {
        let Identity { name, role, race, gender, alignment } = identity;
        let bodies = &content.roles[role];
        let species = bodies.female_species.filter(|_| gender == Gender::Female).unwrap_or(bodies.species);
        let mut creatures = Arena::with_capacity(USUAL_CREATURES);
        let hero = creatures.insert(Creature { level: 1, gender, ..Creature::new(species, Pos::default()) });
        debug_assert_eq!(hero, HERO);
        let mut hero = Hero::new(name, role, race, alignment);
        hero.record.born_as = Some((gender, alignment));
        Self {
            content,
            settings,
            seeds,
            rng: Rng::new(seeds.game, 0),
            turn: 1,
            actions: 0,
            hero,
            ending: None,
            level: Level::solid(LevelId::FIRST),
            other_levels: BTreeMap::new(),
            migrants: Vec::new(),
            dungeon: Dungeon::default(),
            artifacts: ArtifactLedger::default(),
            notes: crate::Notes::default(),
            creatures,
            roster: Vec::new(),
            tails: Vec::new(),
            items: Arena::with_capacity(USUAL_ITEMS),
            lore: Lore::default(),
            next_timer: Turn::MAX,
            discarded: Vec::new(),
            has_dead: false,
            item_revision: 0,
            last_weighed: None,
            index: SquareIndex::default(),
            view: View::default(),
        }
    }

    /// Rebuilds what a save leaves out.
    pub fn reattach(&mut self, content: &'static Content) {
        self.content = content;
        self.reindex();
        self.refresh_view();
    }

    #[inline]
    pub fn is_over(&self) -> bool {
        self.ending.is_some()
    }

    pub fn is_wizard(&self) -> bool {
        self.settings.mode == Mode::Wizard
    }

    /// Has what was worked out from the hero's body and gear worked out again.
    pub fn note_change_of_body(&mut self) {
        self.item_revision += 1;
    }

    /// Rises whenever an item that the hero carries, what is known of one, or a property of the hero may have changed.
    /// What is worked out from those holds for as long as this stays the same.
    #[inline]
    pub fn item_revision(&self) -> u64 {
        self.item_revision
    }
}

impl Index<Actor> for World {
    type Output = Creature;

    #[inline]
    fn index(&self, actor: Actor) -> &Creature {
        self.creatures.at(actor)
    }
}

impl IndexMut<Actor> for World {
    #[inline]
    fn index_mut(&mut self, actor: Actor) -> &mut Creature {
        self.creatures.at_mut(actor)
    }
}

impl Index<ItemId> for World {
    type Output = Item;

    #[inline]
    fn index(&self, item: ItemId) -> &Item {
        self.items.at(item)
    }
}

impl IndexMut<ItemId> for World {
    #[inline]
    fn index_mut(&mut self, item: ItemId) -> &mut Item {
        let mut holder = self[item].holder;
        while let Holder::Container(outer) = holder {
            holder = self[outer].holder;
        }
        self.item_revision += u64::from(holder == Holder::Pack(HERO));
        self.items.at_mut(item)
    }
}
