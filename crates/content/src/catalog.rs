//! All the definitions of a game, by id.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::ops::Index;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use crate::defs::{
    Artifact, Branch, Den, Habit, ItemDef, ItemProperty, Landmark, Loadout, Prose, Quests, Race, Role, Shop, Species,
    Switches,
};
use crate::encyclopedia::Encyclopedia;
use crate::ids::{
    ArtifactId, BranchId, DenId, Directory, Id, ItemKind, ItemPropertyId, LandmarkId, LoadoutId, RaceId, RoleId,
    ShopKind, SpeciesId,
};
use crate::level_file::LevelFile;
use crate::pack::{Merged, Pack, PackError, PackErrors, Source};
use crate::stand_ins::StandIns;
use crate::tables::Tables;

/// What has been loaded stays for the life of the process.
const MAX_LOADED: usize = 256;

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
    /// Those laid over the classic one, in order.
    pub packs: Vec<Pack>,
    pub species: Catalog<SpeciesId, Species>,
    pub items: Catalog<ItemKind, ItemDef>,
    pub artifacts: Catalog<ArtifactId, Artifact>,
    pub roles: Catalog<RoleId, Role>,
    pub races: Catalog<RaceId, Race>,
    pub loadouts: Catalog<LoadoutId, Loadout>,
    pub shops: Catalog<ShopKind, Shop>,
    pub branches: Catalog<BranchId, Branch>,
    pub landmarks: Catalog<LandmarkId, Landmark>,
    pub item_properties: Catalog<ItemPropertyId, ItemProperty>,
    pub dens: Catalog<DenId, Den>,
    /// Each special level, by its name.
    pub levels: BTreeMap<String, LevelFile>,
    pub quests: Quests,
    pub prose: Prose,
    pub encyclopedia: Encyclopedia,
    pub switches: Switches,
    pub tables: Tables,
    pub stand_ins: StandIns,
    directory: Arc<Directory>,
}

impl Content {
    /// NetHack 3.6.7, parsed on first use.
    pub fn classic() -> &'static Content {
        static CLASSIC: OnceLock<Content> = OnceLock::new();
        CLASSIC.get_or_init(|| Content::with_packs(&[]).expect("the build checks the classic pack"))
    }

    /// Like `with_packs`, but parsed once in a process however many games are played with it.
    pub fn shared(packs: &[Pack]) -> Result<&'static Content, PackErrors> {
        static LOADED: Mutex<Vec<&Content>> = Mutex::new(Vec::new());
        let packs = Pack::line_up(packs)?;
        if packs.is_empty() {
            return Ok(Self::classic());
        }
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&content) = loaded.iter().find(|content| content.packs == packs) {
            return Ok(content);
        } else if loaded.len() >= MAX_LOADED {
            let problem = format!("a process loads at most {MAX_LOADED} different sets of packs");
            return Err(PackError::in_file(&packs[0].name, problem).into());
        }
        let content = &*Box::leak(Box::new(Self::with_packs(&packs)?));
        loaded.push(content);
        Ok(content)
    }

    /// The classic game, patched by the packs and by those that they inherit from.
    pub fn with_packs(packs: &[Pack]) -> Result<Content, PackErrors> {
        let packs = Pack::line_up(packs)?;
        let sources = Source::of_all(&packs)?;
        let merged = Merged::of(&sources)?;
        let (mut species, items) = (merged.catalog(), merged.catalog());
        let (artifacts, roles, races) = (merged.catalog(), merged.catalog(), merged.catalog());
        let (loadouts, shops) = (merged.catalog(), merged.catalog());
        let (branches, landmarks) = (merged.catalog(), merged.catalog());
        let item_properties = merged.catalog();
        let (dens, levels) = (merged.catalog(), merged.levels(&sources));
        let (quests, prose, switches) = (merged.quests(), merged.settings("prose"), merged.settings("rules"));
        let encyclopedia = merged.noting(Encyclopedia::of(&sources));
        let (directory, errors) = merged.finish();
        let (Some(prose), Some(switches), Some(encyclopedia), true) =
            (prose, switches, encyclopedia, errors.0.is_empty())
        else {
            return Err(errors);
        };
        list_breeds(&mut species);
        return_grudges(&mut species);
        Ok(Content {
            packs,
            stand_ins: StandIns::of(&species, &items),
            tables: Tables::of(&items, &species),
            species,
            items,
            artifacts,
            roles,
            races,
            loadouts,
            shops,
            branches,
            landmarks,
            item_properties,
            dens,
            levels,
            quests,
            prose,
            encyclopedia,
            switches,
            directory,
        })
    }

    /// What sets its scores and bones apart, such as `slashem+nofirearms,wazhack`; nothing for the classic game.
    pub fn edition(&self) -> String {
        self.packs.iter().map(Pack::to_string).collect::<Vec<_>>().join(",")
    }

    pub fn class_name(&self, class: crate::MonsterClass) -> &str {
        self.switches.class_names.get(&class).map_or(class.description(), String::as_str)
    }

    /// The species that a template made this one from, or else itself.
    #[inline]
    pub fn rank_of(&self, id: SpeciesId) -> SpeciesId {
        self.species[id].breed.as_ref().map_or(id, |breed| breed.of)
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

/// Makes every grudge mutual, and shares it among the breeds of a species.
fn return_grudges(species: &mut Catalog<SpeciesId, Species>) {
    let kin = |id: SpeciesId| [id].into_iter().chain(species[id].breeds.iter().copied());
    let stated = species.iter().flat_map(|(id, it)| it.grudges.iter().map(move |&foe| (id, foe)));
    let pairs: Vec<_> = stated.flat_map(|(id, foe)| kin(foe).flat_map(move |foe| [(id, foe), (foe, id)])).collect();
    for (id, foe) in pairs {
        let bearer = &mut species.entries[id.index()];
        bearer.habits |= Habit::HasQuirks;
        if !bearer.grudges.contains(&foe) {
            bearer.grudges.push(foe);
        }
    }
}

fn list_breeds(species: &mut Catalog<SpeciesId, Species>) {
    let breeds: Vec<_> = species.iter().filter_map(|(id, it)| Some((it.breed.as_ref()?.of, id))).collect();
    breeds.into_iter().for_each(|(rank, id)| species.entries[rank.index()].breeds.push(id));
}
