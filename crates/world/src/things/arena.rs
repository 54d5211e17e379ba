//! Storage with four-byte generational ids. It clones as a block copy, and a saved one hands out the same ids next.

use std::fmt;
use std::marker::PhantomData;
use std::num::NonZeroU16;

use serde::{Deserialize, Serialize};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub struct Handle<T>(u16, NonZeroU16, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Handle<T> {
    /// What an empty arena hands out first.
    pub(crate) const FIRST: Self = Self(0, NonZeroU16::MIN, PhantomData);

    pub(crate) fn slot_number(self) -> u16 {
        self.0
    }
}

impl<T> Clone for Handle<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Handle<T> {}

impl<T: PartialEq> Eq for Handle<T> {}

impl<T> fmt::Debug for Handle<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "#{}.{}", self.0, self.1)
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Entry<T> {
    generation: NonZeroU16,
    occupied: bool,
    value: T,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Arena<T> {
    entries: Vec<Entry<T>>,
    vacant: Vec<u16>,
}

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), vacant: Vec::new() }
    }
}

impl<T> Arena<T> {
    pub(crate) fn with_capacity(capacity: usize) -> Self {
        Self { entries: Vec::with_capacity(capacity), vacant: Vec::new() }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len() - self.vacant.len()
    }

    pub(crate) fn insert(&mut self, value: T) -> Handle<T> {
        let Some(index) = self.vacant.pop() else {
            let index = u16::try_from(self.entries.len()).expect("a level holds fewer than 65,536 things");
            self.entries.push(Entry { generation: NonZeroU16::MIN, occupied: true, value });
            return Handle(index, NonZeroU16::MIN, PhantomData);
        };
        let entry = &mut self.entries[usize::from(index)];
        *entry =
            Entry { generation: entry.generation.checked_add(1).unwrap_or(NonZeroU16::MIN), occupied: true, value };
        Handle(index, entry.generation, PhantomData)
    }

    pub(crate) fn remove(&mut self, handle: Handle<T>) {
        if self.get(handle).is_some() {
            self.entries[usize::from(handle.0)].occupied = false;
            self.vacant.push(handle.0);
        }
    }

    #[inline]
    pub(crate) fn get(&self, handle: Handle<T>) -> Option<&T> {
        let entry = self.entries.get(usize::from(handle.0))?;
        (entry.occupied && entry.generation == handle.1).then_some(&entry.value)
    }

    #[inline]
    pub(crate) fn at(&self, handle: Handle<T>) -> &T {
        debug_assert!(self.get(handle).is_some(), "{handle:?} is stale");
        &self.entries[usize::from(handle.0)].value
    }

    #[inline]
    pub(crate) fn at_mut(&mut self, handle: Handle<T>) -> &mut T {
        debug_assert!(self.get(handle).is_some(), "{handle:?} is stale");
        &mut self.entries[usize::from(handle.0)].value
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Handle<T>, &T)> {
        let occupied = self.entries.iter().enumerate().filter(|(_, entry)| entry.occupied);
        occupied.map(|(index, entry)| (Handle(index as u16, entry.generation, PhantomData), &entry.value))
    }
}
