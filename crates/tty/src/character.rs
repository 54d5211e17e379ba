//! Which heroes there can be, and narrowing them down to one.

use luckstone_content::{Alignment, Content, Gender, RaceId, RoleId};
use luckstone_world::Rng;

/// Enough for the classic game.
const USUAL_COUNT: usize = 80;

/// One of the four things that make a hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, enum_map::Enum)]
pub(crate) enum Aspect {
    Role,
    Race,
    Gender,
    Alignment,
}

impl Aspect {
    /// In the order that they are chosen.
    pub(crate) const ALL: [Aspect; 4] = [Aspect::Role, Aspect::Race, Aspect::Gender, Aspect::Alignment];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Aspect::Role => "role",
            Aspect::Race => "race",
            Aspect::Gender => "gender",
            Aspect::Alignment => "alignment",
        }
    }

    pub(crate) fn option(self) -> &'static str {
        if self == Aspect::Alignment { "align" } else { self.name() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Role(RoleId),
    Race(RaceId),
    Gender(Gender),
    Alignment(Alignment),
}

impl Value {
    pub(crate) fn name(self, content: &Content) -> &str {
        match self {
            Value::Role(role) => &content.roles[role].name,
            Value::Race(race) => &content.races[race].name,
            Value::Gender(gender) => gender.name(),
            Value::Alignment(alignment) => alignment.name(),
        }
    }

    /// Whether the text begins one of its names, in any case.
    fn answers_to(self, content: &Content, text: &str) -> bool {
        let other_name = match self {
            Value::Role(role) => content.roles[role].female_name.as_deref(),
            Value::Race(race) => Some(content.races[race].adjective.as_str()),
            Value::Gender(_) | Value::Alignment(_) => None,
        };
        let begins = |name: &str| name.get(..text.len()).is_some_and(|start| start.eq_ignore_ascii_case(text));
        !text.is_empty() && (begins(self.name(content)) || other_name.is_some_and(begins))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Character {
    pub(crate) role: RoleId,
    pub(crate) race: RaceId,
    pub(crate) gender: Gender,
    pub(crate) alignment: Alignment,
}

impl Character {
    fn value(self, aspect: Aspect) -> Value {
        match aspect {
            Aspect::Role => Value::Role(self.role),
            Aspect::Race => Value::Race(self.race),
            Aspect::Gender => Value::Gender(self.gender),
            Aspect::Alignment => Value::Alignment(self.alignment),
        }
    }

    fn has(self, value: Value) -> bool {
        match value {
            Value::Role(role) => self.role == role,
            Value::Race(race) => self.race == race,
            Value::Gender(gender) => self.gender == gender,
            Value::Alignment(alignment) => self.alignment == alignment,
        }
    }
}

/// What the options say about an aspect.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Wanted {
    #[default]
    Unsaid,
    Random,
    Only(Value),
}

/// The heroes that are still possible.
#[derive(Clone, Debug)]
pub(crate) struct Candidates(Vec<Character>);

impl Candidates {
    pub(crate) fn all(content: &Content) -> Self {
        let mut all = Vec::with_capacity(USUAL_COUNT);
        for (role, def) in content.roles.iter() {
            for &race in &def.races {
                for gender in def.genders {
                    let alignments = def.alignments & content.races[race].alignments;
                    all.extend(alignments.iter().map(|alignment| Character { role, race, gender, alignment }));
                }
            }
        }
        Self(all)
    }

    pub(crate) fn values(&self, aspect: Aspect) -> Vec<Value> {
        let mut values = Vec::new();
        for value in self.0.iter().map(|character| character.value(aspect)) {
            if !values.contains(&value) {
                values.push(value);
            }
        }
        values
    }

    pub(crate) fn named(&self, content: &Content, aspect: Aspect, text: &str) -> Option<Value> {
        self.values(aspect).into_iter().find(|value| value.answers_to(content, text))
    }

    pub(crate) fn allows(&self, aspect: Aspect, value: Value) -> bool {
        self.0.iter().any(|character| character.value(aspect) == value)
    }

    pub(crate) fn keep(&mut self, value: Value) {
        self.0.retain(|character| character.has(value));
    }

    /// Each value that is left is as likely as any other.
    pub(crate) fn roll(&mut self, aspect: Aspect, rng: &mut Rng) {
        if let Some(value) = rng.pick(&self.values(aspect)) {
            self.keep(value);
        }
    }

    pub(crate) fn open_aspects(&self) -> impl Iterator<Item = Aspect> {
        Aspect::ALL.into_iter().filter(|&aspect| self.0.windows(2).any(|pair| !pair[0].has(pair[1].value(aspect))))
    }

    pub(crate) fn first(&self) -> Option<Character> {
        self.0.first().copied()
    }
}
