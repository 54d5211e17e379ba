//! Lays packs over one another as untyped tables, then reads the result as definitions.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::de::DeserializeOwned;
use toml::{Spanned, Table, Value};

use super::{Pack, PackError, SourceFile};
use crate::catalog::Catalog;
use crate::defs::SECTIONS;
use crate::ids::{Directory, Id};

const MAX_ENTRIES: usize = 10_000;
const MAX_ANCESTORS: usize = 16;

/// An entry of a section, such as one species.
pub(crate) trait Definition: DeserializeOwned {
    /// Works out what follows from the key and the written fields, or says why they make no sense together.
    fn complete(&mut self, key: &str) -> Result<(), String>;
}

/// Each time that a file wrote an entry: the first defines it, and the rest patch it.
struct Layer<'a> {
    file: &'a SourceFile,
    offset: usize,
    fields: Table,
}

type Section<'a> = IndexMap<String, Vec<Layer<'a>>>;

pub(crate) struct Merged<'a> {
    sections: IndexMap<&'static str, Section<'a>>,
    pub(crate) pack_names: Vec<String>,
    pub(crate) directory: Arc<Directory>,
}

impl<'a> Merged<'a> {
    pub(crate) fn of(base: &'a Pack, packs: &'a [Pack]) -> Result<Self, PackError> {
        let mut sections: IndexMap<_, _> = SECTIONS.iter().map(|&name| (name, Section::new())).collect();
        let mut pack_names = Vec::new();
        for pack in std::iter::once(base).chain(packs) {
            if let Some(parent) = pack.inherits.as_ref().filter(|parent| !pack_names.contains(*parent)) {
                let problem = format!("inherits from {parent:?}; load that pack before it");
                return Err(PackError { file: pack.name.clone(), line: None, problem });
            }
            pack_names.push(pack.name.clone());
            pack.files.iter().try_for_each(|file| add_file(&mut sections, file))?;
        }
        let mut directory = Directory::default();
        for (name, section) in &sections {
            section.keys().for_each(|key| directory.add(name, key));
        }
        Ok(Self { sections, pack_names, directory: Arc::new(directory) })
    }

    pub(crate) fn catalog<I: Id, T: Definition>(&self) -> Result<Catalog<I, T>, PackError> {
        let section = &self.sections[I::SECTION];
        let entries = section.iter().map(|(key, layers)| {
            let read = resolve(section, key, 0).and_then(|fields| {
                let mut entry: T = self.read(fields)?;
                entry.complete(key).map(|()| entry)
            });
            read.map_err(|problem| blame(layers, format!("{} {key:?}: {problem}", I::SECTION)))
        });
        entries.collect::<Result<_, _>>().map(Catalog::new)
    }

    /// Reads a section whose entries are the fields of one value, such as the rule switches.
    pub(crate) fn settings<T: DeserializeOwned>(&self, name: &str) -> Result<T, PackError> {
        let section = &self.sections[name];
        let all_layers = || section.values().flatten();
        let fail = |problem: String| {
            let named = section.iter().find(|(key, _)| problem.contains(key.as_str()));
            let layer = named.and_then(|(_, layers)| layers.last()).or_else(|| all_layers().last());
            match layer {
                Some(layer) => layer.file.error(Some(layer.offset), format!("{name}: {problem}")),
                None => PackError { file: name.to_owned(), line: None, problem },
            }
        };
        let groups = section.keys().map(|key| Ok((key.clone(), Value::Table(resolve(section, key, 0)?))));
        groups.collect::<Result<Table, String>>().and_then(|fields| self.read(fields)).map_err(fail)
    }

    fn read<T: DeserializeOwned>(&self, fields: Table) -> Result<T, String> {
        self.directory.apply(|| fields.try_into()).map_err(|error| error.to_string().trim().replace('\n', " "))
    }
}

fn blame(layers: &[Layer], problem: String) -> PackError {
    let latest = &layers[layers.len() - 1];
    latest.file.error(Some(latest.offset), problem)
}

fn add_file<'a>(sections: &mut IndexMap<&'static str, Section<'a>>, file: &'a SourceFile) -> Result<(), PackError> {
    let written: IndexMap<Spanned<String>, IndexMap<Spanned<String>, Table>> = file.parse()?;
    for (heading, entries) in written {
        let Some(section) = sections.get_mut(heading.get_ref().as_str()) else {
            let problem = format!("there is no section {:?}; use one of {}", heading.get_ref(), SECTIONS.join(", "));
            return Err(file.error(Some(heading.span().start), problem));
        };
        for (key, fields) in entries {
            let offset = key.span().start;
            section.entry(key.get_ref().trim().to_owned()).or_default().push(Layer { file, offset, fields });
            if section.len() > MAX_ENTRIES {
                return Err(file.error(Some(offset), format!("a section holds at most {MAX_ENTRIES} entries")));
            }
        }
    }
    Ok(())
}

/// An entry's fields: those of the entry that it `inherits`, and then each of its own layers.
fn resolve(section: &Section, key: &str, ancestors: usize) -> Result<Table, String> {
    if ancestors > MAX_ANCESTORS {
        return Err(format!("inherits from itself, or through more than {MAX_ANCESTORS} others"));
    }
    let layers = section.get(key).ok_or_else(|| format!("inherits from {key:?}, which does not exist"))?;
    let mut fields = match layers.iter().rev().find_map(|layer| layer.fields.get("inherits")) {
        Some(Value::String(parent)) => resolve(section, parent.trim(), ancestors + 1)?,
        Some(_) => return Err("`inherits` must be a name in quotes".to_owned()),
        None => Table::new(),
    };
    fields.remove("name");
    layers.iter().for_each(|layer| patch(&mut fields, &layer.fields));
    fields.remove("inherits");
    Ok(fields)
}

/// Tables merge, `{ add = [..], remove = [..] }` edits a list, and anything else replaces what was there.
fn patch(fields: &mut Table, changes: &Table) {
    for (key, change) in changes {
        match (fields.get_mut(key), change) {
            (old, Value::Table(edit)) if is_list_edit(edit) => {
                let listed = |name| edit.get(name).and_then(Value::as_array).map_or(&[][..], Vec::as_slice);
                let mut list = old.and_then(|old| old.as_array().cloned()).unwrap_or_default();
                list.retain(|member| !listed("remove").contains(member));
                list.extend_from_slice(listed("add"));
                fields.insert(key.clone(), Value::Array(list));
            }
            (Some(Value::Table(old)), Value::Table(new)) => patch(old, new),
            _ => drop(fields.insert(key.clone(), change.clone())),
        }
    }
}

fn is_list_edit(table: &Table) -> bool {
    !table.is_empty() && table.iter().all(|(key, value)| (key == "add" || key == "remove") && value.is_array())
}
