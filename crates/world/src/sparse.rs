//! Tables that are saved as the names and values of their non-default entries, so that keys may come and go.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use enum_map::{EnumArray, EnumMap};
use luckstone_content::Id;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(crate) fn serialize<K, V, S>(table: &EnumMap<K, V>, serializer: S) -> Result<S::Ok, S::Error>
where
    K: EnumArray<V> + Serialize,
    V: Default + PartialEq + Serialize,
    S: Serializer,
{
    table.iter().filter(|(_, value)| **value != V::default()).collect::<Vec<_>>().serialize(serializer)
}

pub(crate) fn deserialize<'de, K, V, D>(deserializer: D) -> Result<EnumMap<K, V>, D::Error>
where
    K: EnumArray<V> + Deserialize<'de>,
    V: Default + Deserialize<'de>,
    D: Deserializer<'de>,
{
    Ok(Vec::<(K, V)>::deserialize(deserializer)?.into_iter().collect())
}

const GROWTH: usize = 128;

/// A value for every species, or every kind of item, that grows as it is written.
#[derive(Clone, Debug)]
pub struct PerId<I, V> {
    values: Vec<V>,
    unwritten: V,
    id: PhantomData<I>,
}

impl<I: Id, V: Default + PartialEq> PerId<I, V> {
    /// The entries that are not the default.
    pub fn written(&self) -> impl Iterator<Item = (I, &V)> {
        let entries = self.values.iter().enumerate();
        entries.filter(|(_, value)| **value != self.unwritten).map(|(index, value)| (I::from_index(index), value))
    }
}

impl<I, V: Default> Default for PerId<I, V> {
    fn default() -> Self {
        Self { values: Vec::new(), unwritten: V::default(), id: PhantomData }
    }
}

impl<I: Id, V> Index<I> for PerId<I, V> {
    type Output = V;

    #[inline]
    fn index(&self, id: I) -> &V {
        self.values.get(id.index()).unwrap_or(&self.unwritten)
    }
}

impl<I: Id, V: Default> IndexMut<I> for PerId<I, V> {
    fn index_mut(&mut self, id: I) -> &mut V {
        if self.values.len() <= id.index() {
            self.values.resize_with((id.index() + 1).next_multiple_of(GROWTH), V::default);
        }
        &mut self.values[id.index()]
    }
}

impl<I: Id + Serialize, V: Default + PartialEq + Serialize> Serialize for PerId<I, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.written().collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de, I: Id + Deserialize<'de>, V: Default + Deserialize<'de>> Deserialize<'de> for PerId<I, V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut table = Self::default();
        for (id, value) in Vec::<(I, V)>::deserialize(deserializer)? {
            table[id] = value;
        }
        Ok(table)
    }
}
