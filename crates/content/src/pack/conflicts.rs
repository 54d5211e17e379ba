//! Packs that cannot be played together: neither inherits from the other, and they disagree.

use toml::{Table, Value};

use super::merge::{Layer, is_list_edit};
use super::source::level_name;
use super::{PackError, Source};

/// Those that say so, and those that each have a level of the same name.
pub(super) fn among(packs: &[Source]) -> Option<PackError> {
    let pairs = packs.iter().flat_map(|one| packs.iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| are_unrelated(one, other)).find_map(|(one, other)| {
        let (manifest, file) = &one.manifest;
        if manifest.conflicts.contains(&other.name) {
            return Some(file.error_at("conflicts", verdict(one, other, "are not meant to be played together")));
        }
        let names: Vec<String> = other.level_files.iter().map(level_name).collect();
        let file = one.level_files.iter().find(|file| names.contains(&level_name(file)))?;
        Some(PackError::in_file(&file.path, verdict(one, other, &format!("both have a level {:?}", level_name(file)))))
    })
}

/// Two that each define the entry, or that set one of its fields differently.
pub(super) fn over(entry: &str, layers: &[Layer]) -> Option<PackError> {
    let pairs =
        layers.iter().enumerate().flat_map(|(index, one)| layers[index..].iter().map(move |other| (one, other)));
    pairs.filter(|(one, other)| are_unrelated(one.pack, other.pack)).find_map(|(one, other)| {
        let is_new_to_both = !other.pack.lineage.contains(&layers[0].pack.name);
        let cause = match clash(&one.fields, &other.fields) {
            _ if is_new_to_both && one.fields != other.fields => format!("both define {entry}"),
            field => format!("both set `{}` of {entry}", field?),
        };
        Some(other.file.error(other.offset, verdict(one.pack, other.pack, &cause)))
    })
}

fn are_unrelated(one: &Source, other: &Source) -> bool {
    !one.lineage.contains(&other.name) && !other.lineage.contains(&one.name)
}

/// Two edits of one list are both made.
fn clash(one: &Table, other: &Table) -> Option<String> {
    one.iter().find_map(|(field, value)| match (value, other.get(field)?) {
        (Value::Table(one), Value::Table(other)) if is_list_edit(one) && is_list_edit(other) => None,
        (Value::Table(one), Value::Table(other)) => clash(one, other).map(|inner| format!("{field}.{inner}")),
        (one, other) => (one != other).then(|| field.clone()),
    })
}

fn verdict(one: &Source, other: &Source, cause: &str) -> String {
    format!("the packs {} and {} conflict: they {cause}; leave one of them out", one.name, other.name)
}
