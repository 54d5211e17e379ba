//! Small ids for definitions. Packs and saves spell them by name, so that neither depends on a numbering.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

/// The place of a definition in its catalog.
pub trait Id: Copy + Eq {
    /// The heading of such definitions in a pack's files.
    const SECTION: &'static str;

    fn from_index(index: usize) -> Self;
    fn index(self) -> usize;
}

/// The keys of every section, which turn ids into names and back.
#[derive(Debug, Default)]
pub(crate) struct Directory {
    sections: HashMap<String, indexmap::IndexSet<String>>,
}

thread_local! {
    // Serde passes no context to the values that it reads and writes.
    static IN_USE: RefCell<Option<Arc<Directory>>> = const { RefCell::new(None) };
}

impl Directory {
    pub(crate) fn add(&mut self, section: &str, key: &str) {
        self.sections.entry(section.to_owned()).or_default().insert(key.to_owned());
    }

    pub(crate) fn find<I: Id>(&self, key: &str) -> Option<I> {
        let keys = self.sections.get(I::SECTION)?;
        keys.get_index_of(key).or_else(|| keys.iter().position(|it| it.eq_ignore_ascii_case(key))).map(I::from_index)
    }

    pub(crate) fn look_up<I: Id>(&self, key: &str) -> Result<I, String> {
        self.find(key).ok_or_else(|| {
            let keys = self.sections.get(I::SECTION).into_iter().flatten().map(String::as_str);
            let advice = crate::nearest(key, keys)
                .map_or(format!("define it as [{}.{key:?}]", I::SECTION), |near| format!("did you mean {near:?}?"));
            format!("there is no {} named {key:?}; {advice}", I::SECTION)
        })
    }

    pub(crate) fn key<I: Id>(&self, id: I) -> Option<&str> {
        self.sections.get(I::SECTION)?.get_index(id.index()).map(String::as_str)
    }

    /// Runs `work` with this directory as the one that ids are read and written through.
    pub(crate) fn apply<T>(self: &Arc<Self>, work: impl FnOnce() -> T) -> T {
        let outer = IN_USE.replace(Some(Arc::clone(self)));
        let result = work();
        IN_USE.set(outer);
        result
    }
}

fn write_name<I: Id, S: Serializer>(id: I, serializer: S) -> Result<S::Ok, S::Error> {
    IN_USE.with_borrow(|directory| match directory.as_ref().and_then(|directory| directory.key(id)) {
        Some(key) => serializer.serialize_str(key),
        None => Err(ser::Error::custom(format!("{} {} has no name here", I::SECTION, id.index()))),
    })
}

fn read_name<'de, I: Id, D: Deserializer<'de>>(deserializer: D) -> Result<I, D::Error> {
    let key = String::deserialize(deserializer)?;
    let found = IN_USE.with_borrow(|directory| Some(directory.as_ref()?.look_up(key.trim())));
    found.unwrap_or_else(|| Err(format!("no {} has a name here", I::SECTION))).map_err(de::Error::custom)
}

macro_rules! ids {
    ($($name:ident in $section:literal,)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u16);

        impl Id for $name {
            const SECTION: &'static str = $section;

            #[inline]
            fn from_index(index: usize) -> Self {
                Self(index as u16)
            }

            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                write_name(*self, serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                read_name(deserializer)
            }
        }
    )*};
}

ids! {
    SpeciesId in "species",
    ItemKind in "item",
    ArtifactId in "artifact",
    RoleId in "role",
    RaceId in "race",
    LoadoutId in "loadout",
    ShopKind in "shop",
    BranchId in "branch",
    LandmarkId in "landmark",
    DenId in "den",
    ItemPropertyId in "property",
}

include!(concat!(env!("OUT_DIR"), "/constants.rs"));
