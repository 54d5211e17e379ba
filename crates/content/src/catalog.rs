//! All the definitions of a game, by id.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::Index;
use std::sync::{Arc, OnceLock};

use crate::defs::{Artifact, Branch, ItemDef, Landmark, Loadout, Prose, Quests, Race, Role, Shop, Species, Switches};
use crate::encyclopedia::Encyclopedia;
use crate::ids::{
    ArtifactId, BranchId, Directory, Id, ItemKind, LandmarkId, LoadoutId, RaceId, RoleId, ShopKind, SpeciesId,
};
use crate::level_file::LevelFile;
use crate::pack::{Merged, Pack, PackError};
use crate::tables::Tables;

/// The definitions of one section, in the order that the packs gave them.
#[derive(Debug)]
pub struct Catalog<I, T> {
    entries: Vec<T>,
    id: PhantomData<I>,
}

impl<I: Id, T> Catalog<I, T> {
    pub(crate) fn new(entries: Vec<T>) -> Self {
        Self { entries, id: PhantomData }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (I, &T)> + Clone {
        self.entries.iter().enumerate().map(|(index, entry)| (I::from_index(index), entry))
    }
}

impl<I: Id, T> Index<I> for Catalog<I, T> {
    type Output = T;

    #[inline]
    fn index(&self, id: I) -> &T {
        &self.entries[id.index()]
    }
}

/// The classic game with some packs laid over it.
#[derive(Debug)]
pub struct Content {
    /// The names of the packs, `classic` first.
    pub packs: Vec<String>,
    pub species: Catalog<SpeciesId, Species>,
    pub items: Catalog<ItemKind, ItemDef>,
    pub artifacts: Catalog<ArtifactId, Artifact>,
    pub roles: Catalog<RoleId, Role>,
    pub races: Catalog<RaceId, Race>,
    pub loadouts: Catalog<LoadoutId, Loadout>,
    pub shops: Catalog<ShopKind, Shop>,
    pub branches: Catalog<BranchId, Branch>,
    pub landmarks: Catalog<LandmarkId, Landmark>,
    /// Each special level, by its name.
    pub levels: BTreeMap<String, LevelFile>,
    pub quests: Quests,
    pub prose: Prose,
    pub encyclopedia: Encyclopedia,
    pub switches: Switches,
    pub tables: Tables,
    directory: Arc<Directory>,
}

impl Content {
    /// NetHack 3.6.7, parsed on first use.
    pub fn classic() -> &'static Content {
        static CLASSIC: OnceLock<Content> = OnceLock::new();
        CLASSIC.get_or_init(|| Content::with_packs(&[]).expect("the build checks the classic pack"))
    }

    /// The classic game, patched by each pack in turn.
    pub fn with_packs(packs: &[Pack]) -> Result<Content, PackError> {
        let classic = Pack::classic()?;
        let merged = Merged::of(&classic, packs)?;
        let (species, items) = (merged.catalog()?, merged.catalog()?);
        Ok(Content {
            tables: Tables::of(&items, &species),
            species,
            items,
            artifacts: merged.catalog()?,
            roles: merged.catalog()?,
            races: merged.catalog()?,
            loadouts: merged.catalog()?,
            shops: merged.catalog()?,
            branches: merged.catalog()?,
            landmarks: merged.catalog()?,
            levels: std::iter::once(&classic).chain(packs).flat_map(Pack::levels).collect(),
            quests: merged.settings("quest")?,
            prose: merged.settings("prose")?,
            encyclopedia: Encyclopedia::of(&classic, packs)?,
            switches: merged.settings("rules")?,
            packs: merged.pack_names,
            directory: merged.directory,
        })
    }

    /// The id of the definition with that key in a pack's files, such as `"potion of speed"`.
    pub fn find<I: Id>(&self, key: &str) -> Option<I> {
        self.directory.find(key)
    }

    /// The definition's key in a pack's files, which unlike its name is unique.
    pub fn key<I: Id>(&self, id: I) -> &str {
        self.directory.key(id).unwrap_or_default()
    }

    /// Runs `work`, in which ids serialize as their keys and deserialize from them.
    pub fn with_names<T>(&self, work: impl FnOnce() -> T) -> T {
        self.directory.apply(work)
    }
}
