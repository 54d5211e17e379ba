//! Variables, and an expression of each type.

use luckstone_world::Direction;

use super::*;

const MAX_VARIABLES: usize = 256;
const GROUNDS: [(&str, Ground); 5] =
    [("dry", Ground::Dry), ("wet", Ground::Wet), ("hot", Ground::Hot), ("solid", Ground::Solid), ("any", Ground::Any)];
const DIRECTIONS: [(&str, Direction); 4] =
    [("north", Direction::North), ("east", Direction::East), ("south", Direction::South), ("west", Direction::West)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Type {
    Number,
    Text,
    Spot,
    Area,
    Paint,
    Monster,
    Item,
    Selection,
}

impl Type {
    fn name(self) -> &'static str {
        match self {
            Type::Number => "a number",
            Type::Text => "text",
            Type::Spot => "a coordinate",
            Type::Area => "a region",
            Type::Paint => "terrain",
            Type::Monster => "a monster",
            Type::Item => "an object",
            Type::Selection => "a selection",
        }
    }
}

pub(super) struct Declaration<'a> {
    name: &'a str,
    holds: Type,
    pub(super) is_array: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn variable_name(&mut self) -> Parsed<&'a str> {
        self.take("a variable", |token| if let Token::Variable(name) = token { Some(Ok(name)) } else { None })
    }

    fn find_variable(&self, name: &str) -> Option<Variable> {
        self.variables.iter().position(|declared| declared.name.eq_ignore_ascii_case(name))
    }

    pub(super) fn declare(&mut self, name: &'a str, holds: Type, is_array: bool) -> Parsed<Variable> {
        let declaration = Declaration { name, holds, is_array };
        match self.find_variable(name) {
            Some(known) => self.variables[known] = declaration,
            None if self.variables.len() < MAX_VARIABLES => self.variables.push(declaration),
            None => return self.fail(format!("a level has at most {MAX_VARIABLES} variables")),
        }
        Ok(self.find_variable(name).unwrap_or_default())
    }

    pub(super) fn declared_variable(&mut self) -> Parsed<Variable> {
        let Token::Variable(name) = self.peek() else { return self.expected("a variable") };
        let hint = || names::hint(name, self.variables.iter().map(|declared| declared.name));
        let found = self.find_variable(name).ok_or_else(|| format!("{name} has not been set{}", hint()));
        self.take("a variable", |_| Some(found))
    }

    /// What the next tokens look like the start of.
    pub(super) fn type_ahead(&self) -> Type {
        match (self.peek(), self.peek_past(2), self.peek_past(4)) {
            (Token::Variable(name), ..) => self.find_variable(name).map_or(Type::Number, |it| self.variables[it].holds),
            (Token::Text(_), ..) => Type::Text,
            (Token::Sign("("), Token::Sign(","), Token::Sign(",")) => Type::Area,
            (Token::Sign("("), Token::Sign(","), _) => Type::Spot,
            _ if self.is_at("random") || self.is_at("rndcoord") => Type::Spot,
            _ => Type::Number,
        }
    }

    pub(super) fn expression(&mut self, wanted: Type) -> Parsed<Expr> {
        let value = match wanted {
            Type::Number => return self.number(),
            Type::Selection => return self.selection(),
            _ if matches!(self.peek(), Token::Variable(_)) => return self.variable(wanted),
            Type::Spot if self.accept("rndcoord") => {
                return Ok(Expr::SpotIn(Box::new(self.within("()", Self::selection)?)));
            }
            Type::Spot => self.written_spot()?,
            Type::Text => Value::Text(self.quoted()?.replace("\r\n", "\n").replace('\t', " ")),
            Type::Area => Value::Area(self.integers()?),
            Type::Paint => Value::Paint(self.written_paint()?),
            Type::Monster => Value::Monster(self.monster_choice()?),
            Type::Item => Value::Item(self.item_choice()?),
        };
        Ok(Expr::Value(value))
    }

    pub(super) fn spot(&mut self) -> Parsed<Expr> {
        self.expression(Type::Spot)
    }

    pub(super) fn area(&mut self) -> Parsed<Expr> {
        self.expression(Type::Area)
    }

    pub(super) fn text(&mut self) -> Parsed<Expr> {
        self.expression(Type::Text)
    }

    pub(super) fn paint(&mut self) -> Parsed<Expr> {
        self.expression(Type::Paint)
    }

    pub(super) fn variable(&mut self, wanted: Type) -> Parsed<Expr> {
        let at = self.offset();
        let variable = self.declared_variable()?;
        let Declaration { name, holds, is_array } = self.variables[variable];
        if holds != wanted {
            return Err(Fault(at, format!("{name} holds {}, and {} is needed here", holds.name(), wanted.name())));
        }
        let index = is_array.then(|| self.within("[]", Self::number)).transpose()?;
        Ok(Expr::Variable(variable, index.map(Box::new)))
    }

    pub(super) fn number(&mut self) -> Parsed<Expr> {
        const PRODUCTS: [(&str, Operator); 3] =
            [("*", Operator::Times), ("/", Operator::Over), ("%", Operator::Remainder)];
        self.chain(&[("+", Operator::Plus), ("-", Operator::Minus)], |it| it.chain(&PRODUCTS, Self::factor))
    }

    fn chain(&mut self, operators: &[(&str, Operator)], operand: fn(&mut Self) -> Parsed<Expr>) -> Parsed<Expr> {
        let (first, mut rest) = (operand(self)?, Vec::new());
        while let Some(operator) = self.maybe_keyword(operators) {
            rest.push((operator, operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { Expr::Sum(Box::new(first), rest) })
    }

    pub(super) fn factor(&mut self) -> Parsed<Expr> {
        match self.peek() {
            Token::Variable(_) => self.variable(Type::Number),
            Token::Sign("(") => self.within("()", Self::number),
            Token::Dice(count, sides) => self.take("dice", |_| {
                Some(if count <= 1000 {
                    Ok(Expr::Dice(count, sides))
                } else {
                    Err("at most 1000 dice are rolled".to_owned())
                })
            }),
            _ => Ok(Expr::Value(Value::Number(self.integer()?))),
        }
    }

    fn written_spot(&mut self) -> Parsed<Value> {
        if self.accept("random") {
            let has_grounds = self.is_at("[") && matches!(self.peek_past(1), Token::Word(_));
            let grounds = has_grounds.then(|| self.within("[]", |it| it.list(",", |it| it.keyword(&GROUNDS))));
            return Ok(Value::AnySpot(grounds.transpose()?.into_iter().flatten().collect()));
        } else if !self.is_at("(") {
            return self.expected("a coordinate, such as (3,4) or random");
        }
        let [x, y] = self.integers()?;
        Ok(if x < 0 && y < 0 { Value::AnySpot(EnumSet::new()) } else { Value::Spot(x, y) })
    }

    pub(super) fn written_paint(&mut self) -> Parsed<Paint> {
        if self.is_at("(") {
            self.within("()", |it| Ok(Paint { tile: it.tile()?, light: it.comma()?.light()? }))
        } else {
            Ok(Paint { tile: self.tile()?, light: Light::Unchanged })
        }
    }

    pub(super) fn light(&mut self) -> Parsed<Light> {
        self.keyword(&[("lit", Light::Lit), ("unlit", Light::Unlit), ("random", Light::Random)])
    }

    pub(super) fn is_at_direction(&self) -> bool {
        DIRECTIONS.iter().any(|(word, _)| self.is_at(word))
    }

    pub(super) fn direction(&mut self) -> Parsed<Direction> {
        self.keyword(&DIRECTIONS)
    }

    pub(super) fn monster_choice(&mut self) -> Parsed<MonsterChoice> {
        let content = self.content;
        let species = |it: &mut Self, class| it.quoted_as(|name| names::species(content, class, name));
        Ok(match self.peek() {
            Token::Char(_) => MonsterChoice::Class(self.symbol_as(names::monster_class)?),
            Token::Text(_) => MonsterChoice::Species(species(self, None)?),
            _ if self.accept("random") => MonsterChoice::Any,
            _ => MonsterChoice::Species(self.within("()", |it| {
                let class = it.symbol_as(names::monster_class)?;
                species(it.comma()?, Some(class))
            })?),
        })
    }

    fn item_choice(&mut self) -> Parsed<ItemChoice> {
        let content = self.content;
        let kind = |it: &mut Self, class| it.quoted_as(|name| names::item(content, class, name));
        Ok(match self.peek() {
            Token::Char(_) => ItemChoice::Class(self.symbol_as(names::item_class)?),
            Token::Text(_) => ItemChoice::Kind(kind(self, None)?),
            _ if self.accept("random") => ItemChoice::Any,
            _ => ItemChoice::Kind(self.within("()", |it| {
                let class = it.symbol_as(names::item_class)?;
                kind(it.comma()?, Some(class))
            })?),
        })
    }
}
