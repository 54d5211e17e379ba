//! Reads untyped tables as definitions, forgiving letter case and stray spaces, and keeping track of where a fault is.

use std::fmt;

use serde::de::value::{MapAccessDeserializer, StringDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Deserializer, IntoDeserializer, Visitor};
use toml::{Table, Value};

use crate::spelling::{plain_text, suggestion};

#[derive(Debug, thiserror::Error)]
pub(super) struct Fault {
    /// The fields that lead to it, outermost first.
    pub(super) path: Vec<String>,
    /// The text that was being read.
    word: Option<String>,
    problem: String,
}

impl Fault {
    /// The words to seek in turn in the file.
    pub(super) fn trail(&self) -> impl Iterator<Item = &str> {
        self.path.iter().chain(&self.word).map(|word| word.trim())
    }

    pub(super) fn within(mut self, field: &str) -> Self {
        self.path.insert(0, field.to_owned());
        self
    }

    pub(super) fn moved_to(self, field: &str) -> Self {
        Self { path: vec![field.to_owned()], ..self }
    }

    fn at(self, value: Option<String>) -> Self {
        Self { word: self.word.or(value), ..self }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "in `{}`, ", self.path.join("."))?;
        }
        f.write_str(&self.problem)
    }
}

impl de::Error for Fault {
    fn custom<T: fmt::Display>(problem: T) -> Self {
        Self { path: Vec::new(), word: None, problem: problem.to_string() }
    }

    fn unknown_field(field: &str, expected: &'static [&'static str]) -> Self {
        Self::custom(format!("there is no field `{field}`; {}", suggestion(field, expected)))
    }

    fn unknown_variant(variant: &str, expected: &'static [&'static str]) -> Self {
        Self::custom(format!("{variant:?} is not a choice here; {}", suggestion(variant, expected)))
    }

    fn missing_field(field: &'static str) -> Self {
        Self::custom(format!("the field `{field}` is missing; add it, or take it from another entry with `inherits`"))
    }

    fn invalid_type(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        let expected = expected.to_string();
        let wanted = match expected.as_str() {
            "u8" => "a number from 0 to 255",
            "i8" => "a number from -128 to 127",
            "u16" => "a number from 0 to 65535",
            "i16" => "a number from -32768 to 32767",
            "u32" | "i32" => "a whole number",
            "a string" => "text in quotes",
            "a boolean" => "true or false",
            "a sequence" | "a list" => "a list in [brackets]",
            other if other.starts_with("struct ") || other == "a map" => "a table in {braces}",
            other if other.starts_with("enum ") => "a name in quotes",
            other => other,
        };
        Self::custom(format!("{found} will not do; write {wanted}"))
    }

    fn invalid_value(found: de::Unexpected, expected: &dyn de::Expected) -> Self {
        Self::invalid_type(found, expected)
    }
}

pub(super) fn read<T: DeserializeOwned>(fields: Table) -> Result<T, Fault> {
    read_value(fields.into())
}

pub(super) fn read_value<T: DeserializeOwned>(value: Value) -> Result<T, Fault> {
    T::deserialize(Reader(value))
}

/// With every key in lower case, so that a patch finds its field, and no text that a terminal would act on.
pub(super) fn tidy(fields: Table) -> Table {
    fn tidy_value(value: Value) -> Value {
        match value {
            Value::Table(fields) => Value::Table(tidy(fields)),
            Value::Array(members) => Value::Array(members.into_iter().map(tidy_value).collect()),
            Value::String(text) => Value::String(plain_text(text)),
            other => other,
        }
    }
    let tidy_key = |key: String| {
        if key.contains(|it: char| it == ' ' || it.is_uppercase()) { key.trim().to_lowercase() } else { key }
    };
    fields.into_iter().map(|(key, value)| (tidy_key(key), tidy_value(value))).collect()
}

pub(super) fn is_spelt_like(one: &str, other: &str) -> bool {
    let plain = |byte: u8| if b" _".contains(&byte) { b'-' } else { byte.to_ascii_lowercase() };
    one.trim().bytes().map(plain).eq(other.trim().bytes().map(plain))
}

struct Reader(Value);

impl Reader {
    fn read<'de, S: DeserializeSeed<'de>>(value: Value, seed: S) -> Result<S::Value, Fault> {
        let word = value.as_str().map(str::to_owned);
        seed.deserialize(Self(value)).map_err(|fault| fault.at(word))
    }
}

impl<'de> Deserializer<'de> for Reader {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::String(text) => visitor.visit_string(text),
            Value::Integer(number) => visitor.visit_i64(number),
            Value::Float(number) => visitor.visit_f64(number),
            Value::Boolean(truth) => visitor.visit_bool(truth),
            Value::Datetime(date) => visitor.visit_string(date.to_string()),
            Value::Array(members) => {
                let mut members = Members(members.into_iter());
                let read = visitor.visit_seq(&mut members)?;
                members.0.next().map_or(Ok(read), |_| Err(de::Error::custom("this list is too long; shorten it")))
            }
            Value::Table(fields) => visitor.visit_map(Fields { rest: fields.into_iter(), current: None }),
        }
    }

    /// Dice that are only a number need no quotes.
    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.0 {
            Value::Integer(number) => visitor.visit_string(number.to_string()),
            _ => self.deserialize_any(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self.0 {
            Value::String(text) => {
                let meant = variants.iter().find(|variant| is_spelt_like(variant, &text));
                let name: StringDeserializer<Fault> = meant.map_or(text, |&it| it.to_owned()).into_deserializer();
                visitor.visit_enum(name)
            }
            Value::Table(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(Fields { rest: fields.into_iter(), current: None }))
            }
            _ => Err(de::Error::custom(format!("write one of {}", variants.join(", ")))),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str bytes byte_buf unit unit_struct seq tuple
        tuple_struct map struct identifier ignored_any
    }
}

struct Members(std::vec::IntoIter<Value>);

impl<'de> de::SeqAccess<'de> for Members {
    type Error = Fault;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.0.next().map(|member| Reader::read(member, seed)).transpose()
    }
}

struct Fields {
    rest: toml::map::IntoIter<String, Value>,
    current: Option<(String, Value)>,
}

impl<'de> de::MapAccess<'de> for Fields {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.current = self.rest.next();
        self.current.as_ref().map(|(key, _)| Reader::read(Value::String(key.clone()), seed)).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (key, value) = self.current.take().ok_or_else(|| de::Error::custom("a value has no key"))?;
        Reader::read(value, seed).map_err(|fault| fault.within(&key))
    }
}
