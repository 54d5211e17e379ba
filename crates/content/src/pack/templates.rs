//! Templates, which make a species of each race out of each rank: "elven sergeant".

use toml::{Table, Value};

use super::lenient::Fault;
use super::merge::{Layer, Section, resolve};

/// The species that a template makes, each with its key and the layer that defines it.
pub(super) fn expand<'a>(
    templates: &Section<'a>,
    key: &str,
    species: &Section<'a>,
) -> Result<Vec<(String, Layer<'a>)>, Fault> {
    let mut patch: Table = templates[key].iter().flat_map(|layer| layer.fields.clone()).collect();
    let (ranks, shift) = (patch.remove("of"), patch.remove("shift"));
    let ranks: Vec<String> = read(ranks, "of")?;
    let shift: indexmap::IndexMap<String, i64> = read(shift.or(Some(Table::new().into())), "shift")?;
    let breed: Table =
        ["stock", "native_to"].iter().filter_map(|&it| Some((it.to_owned(), patch.remove(it)?))).collect();
    let is_ranked = |name: &str| ranks.iter().any(|rank| rank.trim().eq_ignore_ascii_case(name));
    let make = |rank: &String| {
        let base = resolve(species, rank.trim(), 0).map_err(|fault| fault.moved_to("of"))?;
        let (mut fields, mut breed) = (patch.clone(), breed.clone());
        breed.insert("of".to_owned(), rank.trim().into());
        for (field, by) in &shift {
            let was = base.get(field).and_then(Value::as_integer).unwrap_or(0);
            fields.insert(field.clone(), was.saturating_add(*by).into());
        }
        let adult = base.get("grows_into").and_then(Value::as_str).filter(|&adult| is_ranked(adult));
        match adult {
            Some(adult) => _ = fields.entry("grows_into").or_insert(format!("{key} {adult}").into()),
            None => _ = fields.insert("unset".to_owned(), vec!["grows_into"].into()),
        }
        // It is drawn only in place of its rank.
        let generation = Table::from_iter([("add".to_owned(), vec!["never-random"].into())]);
        let made = [("inherits", rank.trim().into()), ("breed", breed.into()), ("frequency", Value::from(0))];
        fields.extend(made.map(|(field, value)| (field.to_owned(), value)));
        fields.insert("generation".to_owned(), generation.into());
        Ok((format!("{key} {}", rank.trim()), Layer { fields, ..templates[key][0] }))
    };
    ranks.iter().map(make).collect()
}

fn read<T: serde::de::DeserializeOwned>(value: Option<Value>, field: &'static str) -> Result<T, Fault> {
    let value = value.ok_or_else(|| serde::de::Error::missing_field(field))?;
    super::lenient::read_value(value).map_err(|fault| fault.within(field))
}
