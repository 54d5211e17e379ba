//! Lays packs over one another as untyped tables, then reads the result as definitions.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::{DeserializeOwned, Error};
use toml::{Spanned, Table, Value};

use super::lenient::{self, Fault, is_spelt_like};
use super::{PackError, PackErrors, Source, SourceFile, conflicts, templates};
use crate::catalog::Catalog;
use crate::defs::{Quest, Quests, SECTIONS};
use crate::ids::{Directory, Id};
use crate::level_file::LevelFile;
use crate::spelling::{plain_text, suggestion};

const MAX_ENTRIES: usize = 2000;
const MAX_LAYERS: usize = 64;
const MAX_ANCESTORS: usize = 16;
const MAX_ERRORS: usize = 100;
const COMMON_QUEST: &str = "common";

/// An entry of a section, such as one species.
pub(crate) trait Definition: DeserializeOwned {
    /// Works out what follows from the key and the written fields, or says why they make no sense together.
    fn complete(&mut self, key: &str) -> Result<(), String>;
}

/// Each time that a file wrote an entry: the first defines it, and the rest patch it.
pub(super) struct Layer<'a> {
    pub(super) pack: &'a Source,
    pub(super) file: &'a SourceFile,
    pub(super) offset: usize,
    pub(super) fields: Table,
}

pub(super) type Section<'a> = IndexMap<String, Vec<Layer<'a>>>;

/// Reading goes on past a faulty entry, so that all of them are reported at once.
pub(crate) struct Merged<'a> {
    sections: IndexMap<&'static str, Section<'a>>,
    directory: Arc<Directory>,
    errors: RefCell<Vec<PackError>>,
}

impl<'a> Merged<'a> {
    pub(crate) fn of(packs: &'a [Source]) -> Result<Self, PackErrors> {
        let mut sections: IndexMap<_, _> = SECTIONS.iter().map(|&name| (name, Section::new())).collect();
        let files = packs.iter().flat_map(|pack| pack.definitions.iter().map(move |file| (pack, file)));
        let errors: Vec<_> = files.filter_map(|(pack, file)| add_file(&mut sections, pack, file).err()).collect();
        if !errors.is_empty() {
            return Err(PackErrors(errors));
        }
        conflicts::among(packs).map_or(Ok(()), Err)?;
        for (name, section) in &sections {
            for (key, layers) in section.iter().filter(|(_, layers)| layers.len() > 1) {
                conflicts::over(&format!("{name} {key:?}"), layers).map_or(Ok(()), Err)?;
            }
        }
        apply_templates(&mut sections)?;
        let mut directory = Directory::default();
        sections.iter().for_each(|(name, section)| section.keys().for_each(|key| directory.add(name, key)));
        Ok(Self { sections, directory: Arc::new(directory), errors: RefCell::default() })
    }

    pub(crate) fn catalog<I: Id, T: Definition>(&self) -> Catalog<I, T> {
        let complete = |key: &String, mut entry: T| entry.complete(key).map(|()| entry);
        Catalog::new(self.entries(I::SECTION, complete))
    }

    pub(crate) fn quests(&self) -> Quests {
        let of_role = |key: &String, quest: Quest| match key.as_str() {
            COMMON_QUEST => Ok((None, quest)),
            role => Ok((Some(self.directory.look_up(role)?), quest)),
        };
        let mut quests = Quests { common: Quest::default(), own: Default::default() };
        for (role, quest) in self.entries("quest", of_role) {
            match role {
                Some(role) => drop(quests.own.insert(role, quest)),
                None => quests.common = quest,
            }
        }
        quests
    }

    /// Every pack's levels, with the variables that `[level.NAME]` tables set.
    pub(crate) fn levels(&self, packs: &[Source]) -> BTreeMap<String, LevelFile> {
        let mut levels: BTreeMap<_, _> = packs.iter().flat_map(Source::levels).collect();
        let set = |name: &String, variables: BTreeMap<String, String>| {
            let names = || levels.keys().map(String::as_str);
            let known = names().find(|known| known.eq_ignore_ascii_case(name)).ok_or_else(|| {
                let advice = crate::nearest(name, names()).map(|near| format!("did you mean {near:?}?"));
                format!("there is no such level; {}", advice.unwrap_or("`luckstone level` lists them".to_owned()))
            })?;
            Ok((known.to_owned(), levels[known].with_variables(&variables)?))
        };
        let changed = self.entries("level", set);
        levels.extend(changed);
        levels
    }

    /// Reads a section whose entries are the fields of one value, such as the rule switches.
    pub(crate) fn settings<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        let section = &self.sections[name];
        let group = |key: &String| {
            let fields = resolve(section, key, 0).map_err(|fault| fault.within(key))?;
            Ok((key.clone(), Value::Table(fields)))
        };
        let read = section.keys().map(group).collect::<Result<Table, Fault>>().and_then(|fields| self.read(fields));
        self.noting(read.map_err(|mut fault| {
            let key = fault.trail().next().unwrap_or_default().to_owned();
            fault.path.drain(..fault.path.len().min(1));
            match section.get(&key) {
                Some(layers) => blame(name, &key, layers, &fault),
                None => PackError::in_file(name, fault),
            }
        }))
    }

    pub(crate) fn noting<T>(&self, outcome: Result<T, PackError>) -> Option<T> {
        outcome.map_err(|error| self.errors.borrow_mut().push(error)).ok()
    }

    pub(crate) fn finish(self) -> (Arc<Directory>, PackErrors) {
        let mut errors = self.errors.into_inner();
        errors.sort_by(|one, other| (&one.file, one.line).cmp(&(&other.file, other.line)));
        (self.directory, PackErrors(errors))
    }

    /// One whose parent is faulty is passed over in silence.
    fn entries<T: DeserializeOwned, U>(
        &self,
        name: &str,
        complete: impl Fn(&String, T) -> Result<U, String>,
    ) -> Vec<U> {
        let (section, mut faulty) = (&self.sections[name], Vec::new());
        let mut entries = Vec::with_capacity(section.len());
        for (key, layers) in section.iter().take_while(|_| self.errors.borrow().len() < MAX_ERRORS) {
            let read = resolve(section, key, 0).and_then(|fields| self.read(fields));
            match read.and_then(|entry| complete(key, entry).map_err(Fault::custom)) {
                Ok(entry) => entries.push(entry),
                Err(fault) => {
                    let parent = parent_of(layers).and_then(Value::as_str);
                    if !parent.is_some_and(|parent| faulty.iter().any(|&key| is_spelt_like(key, parent))) {
                        self.errors.borrow_mut().push(blame(name, key, layers, &fault));
                    }
                    faulty.push(key.as_str());
                }
            }
        }
        entries
    }

    fn read<T: DeserializeOwned>(&self, fields: Table) -> Result<T, Fault> {
        self.directory.apply(|| lenient::read(fields))
    }
}

/// What a pack writes of a species that a template makes is a patch on that.
fn apply_templates(sections: &mut IndexMap<&'static str, Section>) -> Result<(), PackError> {
    let templates = std::mem::take(&mut sections["template"]);
    for (key, layers) in &templates {
        let refuse = |fault| blame("template", key, layers, &fault);
        for (name, layer) in templates::expand(&templates, key, &sections["species"]).map_err(refuse)? {
            sections["species"].entry(name).or_default().insert(0, layer);
            if sections["species"].len() > MAX_ENTRIES {
                return Err(refuse(Fault::custom(format!("a section holds at most {MAX_ENTRIES} entries"))));
            }
        }
    }
    Ok(())
}

/// The line of the field at fault, in the last layer that has it.
fn blame(section: &str, key: &str, layers: &[Layer], fault: &Fault) -> PackError {
    let field = fault.trail().next().unwrap_or_default();
    let culprit = layers.iter().rfind(|layer| layer.fields.contains_key(field));
    let layer = culprit.unwrap_or(&layers[layers.len() - 1]);
    let offset = culprit.map_or(layer.offset, |layer| layer.file.follow(layer.offset, fault.trail()));
    layer.file.error(offset, format!("{section} {key:?}: {fault}"))
}

fn add_file<'a>(
    sections: &mut IndexMap<&'static str, Section<'a>>,
    pack: &'a Source,
    file: &'a SourceFile,
) -> Result<(), PackError> {
    let written: IndexMap<Spanned<String>, IndexMap<Spanned<String>, Table>> = file.parse()?;
    for (heading, entries) in written {
        let Some(section) = sections.get_mut(heading.get_ref().trim().to_lowercase().as_str()) else {
            let (name, offset) = (heading.get_ref(), heading.span().start);
            return Err(file.error(offset, format!("there is no section {name:?}; {}", suggestion(name, SECTIONS))));
        };
        for (key, fields) in entries {
            let (offset, key) = (key.span().start, plain_text(key.get_ref().trim().replace('\n', " ")));
            let key = key.as_str();
            // The classic pack tells some of its entries apart by case alone.
            let known = if pack.lineage.len() > 1 { find_key(section, key) } else { None };
            let layers = section.entry(known.unwrap_or(key).to_owned()).or_default();
            layers.push(Layer { pack, file, offset, fields: lenient::tidy(fields) });
            if layers.len() > MAX_LAYERS {
                return Err(file.error(offset, format!("an entry is patched at most {MAX_LAYERS} times")));
            } else if section.len() > MAX_ENTRIES {
                return Err(file.error(offset, format!("a section holds at most {MAX_ENTRIES} entries")));
            }
        }
    }
    Ok(())
}

fn find_key<'s>(section: &'s Section, written: &str) -> Option<&'s str> {
    let exact = section.get_key_value(written).map(|(key, _)| key);
    exact.or_else(|| section.keys().find(|key| key.eq_ignore_ascii_case(written))).map(String::as_str)
}

fn parent_of<'l>(layers: &'l [Layer]) -> Option<&'l Value> {
    layers.iter().rev().find_map(|layer| layer.fields.get("inherits"))
}

/// An entry's fields: those of the entry that it `inherits`, and then each of its own layers.
pub(super) fn resolve(section: &Section, key: &str, ancestors: usize) -> Result<Table, Fault> {
    let refuse = |problem: String| Fault::custom(problem).within("inherits");
    if ancestors > MAX_ANCESTORS {
        return Err(refuse(format!("it inherits from itself, or through more than {MAX_ANCESTORS} others")));
    }
    let layers = &section[find_key(section, key).ok_or_else(|| {
        let nearest = crate::nearest(key, section.keys().map(String::as_str));
        let advice =
            nearest.map_or("name an entry of the same section".to_owned(), |it| format!("did you mean {it:?}?"));
        refuse(format!("there is no {key:?}; {advice}"))
    })?];
    let mut fields = match parent_of(layers) {
        Some(Value::String(parent)) => resolve(section, parent.trim(), ancestors + 1)?,
        Some(_) => return Err(refuse("write a name in quotes".to_owned())),
        None => Table::new(),
    };
    fields.remove("name");
    layers.iter().for_each(|layer| patch(&mut fields, &layer.fields));
    fields.remove("inherits");
    Ok(fields)
}

/// Tables merge, `{ add = [..], remove = [..] }` edits a list, `unset = [..]` first drops those fields, and anything
/// else replaces what was there.
fn patch(fields: &mut Table, changes: &Table) {
    let is_same = |one: &Value, other: &Value| {
        one.as_str().zip(other.as_str()).map_or(one == other, |(a, b)| is_spelt_like(a, b))
    };
    let unset = changes.get("unset").and_then(Value::as_array);
    for field in unset.into_iter().flatten().filter_map(Value::as_str) {
        fields.remove(&field.trim().to_lowercase());
    }
    for (key, change) in changes.iter().filter(|(key, _)| unset.is_none() || *key != "unset") {
        match (fields.get_mut(key), change) {
            (old, Value::Table(edit)) if is_list_edit(edit) => {
                let listed = |name| edit.get(name).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
                let mut list = old.and_then(|old| old.as_array().cloned()).unwrap_or_default();
                list.retain(|member| !listed("remove").iter().any(|other| is_same(member, other)));
                list.extend_from_slice(listed("add"));
                fields.insert(key.clone(), Value::Array(list));
            }
            (Some(Value::Table(old)), Value::Table(new)) => patch(old, new),
            (_, Value::Table(new)) => {
                let mut fresh = Table::new();
                patch(&mut fresh, new);
                fields.insert(key.clone(), Value::Table(fresh));
            }
            _ => drop(fields.insert(key.clone(), change.clone())),
        }
    }
}

pub(super) fn is_list_edit(table: &Table) -> bool {
    !table.is_empty() && table.iter().all(|(key, value)| (key == "add" || key == "remove") && value.is_array())
}
