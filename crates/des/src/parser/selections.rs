//! Sets of squares.

use luckstone_world::Direction;

use super::*;

type Shape = fn(&mut Parser) -> Parsed<Selection>;

const SHAPES: [(&str, Shape); 11] = [
    ("rect", |it| Ok(Selection::Rectangle { area: it.area()?, is_filled: false })),
    ("fillrect", |it| Ok(Selection::Rectangle { area: it.area()?, is_filled: true })),
    ("line", |it| Ok(Selection::Line { from: it.spot()?, to: it.comma()?.spot()?, roughness: None })),
    ("randline", |it| it.rough_line()),
    ("floodfill", |it| Ok(Selection::Flood(it.spot()?))),
    ("complement", |it| Ok(Selection::Complement(it.nested(Parser::shape)?))),
    ("grow", |it| it.within("()", Parser::growth)),
    ("filter", |it| it.within("()", Parser::filter)),
    ("circle", |it| it.within("()", |it| it.ellipse(true))),
    ("ellipse", |it| it.within("()", |it| it.ellipse(false))),
    ("gradient", |it| it.within("()", Parser::gradient)),
];

impl Parser<'_> {
    pub(super) fn selection(&mut self) -> Parsed<Expr> {
        let mut parts = self.list("&", Self::shape)?;
        Ok(if parts.len() == 1 { parts.remove(0) } else { Expr::Selection(Box::new(Selection::Union(parts))) })
    }

    fn shape(&mut self) -> Parsed<Expr> {
        let selection = match (self.maybe_keyword(&SHAPES), self.type_ahead()) {
            (Some(shape), _) => shape(self)?,
            (None, Type::Selection) => return self.variable(Type::Selection),
            (None, Type::Number) if self.is_at("(") => return self.within("()", Self::selection),
            (None, _) => Selection::Spot(self.spot()?),
        };
        Ok(Expr::Selection(Box::new(selection)))
    }

    fn rough_line(&mut self) -> Parsed<Selection> {
        Ok(Selection::Line { from: self.spot()?, to: self.comma()?.spot()?, roughness: Some(self.comma()?.number()?) })
    }

    fn growth(&mut self) -> Parsed<Selection> {
        if !self.is_at_direction() {
            return Ok(Selection::Grown(Direction::STRAIGHT.to_vec(), self.selection()?));
        }
        Ok(Selection::Grown(self.list("|", Self::direction)?, self.comma()?.selection()?))
    }

    fn filter(&mut self) -> Parsed<Selection> {
        let is_paint =
            matches!((self.peek(), self.peek_past(1)), (Token::Char(_), _) | (Token::Sign("("), Token::Char(_)));
        Ok(match self.peek() {
            Token::Percent(_) => Selection::Sample(self.percent()?, self.comma()?.selection()?),
            _ if is_paint || self.type_ahead() == Type::Paint => {
                Selection::Matching(self.paint()?, self.comma()?.selection()?)
            }
            _ => Selection::Common(self.selection()?, self.comma()?.selection()?),
        })
    }

    fn ellipse(&mut self, is_circle: bool) -> Parsed<Selection> {
        let (centre, across) = (self.spot()?, self.comma()?.number()?);
        let down = if is_circle { None } else { Some(self.comma()?.number()?) };
        let is_filled = self.further(|it| it.keyword(&[("filled", true), ("unfilled", false)]))?.unwrap_or(false);
        Ok(Selection::Ellipse { centre, across, down, is_filled })
    }

    fn gradient(&mut self) -> Parsed<Selection> {
        let is_round = self.keyword(&[("radial", true), ("square", false)])?;
        let (distances, is_limited) = self.comma()?.within("()", |it| {
            let nearest = it.factor()?;
            let farthest = if it.accept("-") { it.number()? } else { it.comma()?.number()? };
            Ok(([nearest, farthest], it.further(|it| it.keyword(&[("limited", true), ("unlimited", false)]))?))
        })?;
        let (from, to) = (self.comma()?.spot()?, self.further(Self::spot)?);
        Ok(Selection::Gradient(Gradient { is_round, distances, is_limited: is_limited.unwrap_or(false), from, to }))
    }
}
