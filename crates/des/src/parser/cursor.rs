//! Looking at tokens, taking them, and saying what was expected.

use super::*;

impl<'a> Parser<'a> {
    pub(super) fn peek(&self) -> Token<'a> {
        self.peek_past(0)
    }

    pub(super) fn peek_past(&self, skipped: usize) -> Token<'a> {
        self.tokens.get(self.next + skipped).map_or(Token::End, |&(_, token)| token)
    }

    /// Where the next token begins.
    pub(super) fn offset(&self) -> usize {
        self.tokens[self.next.min(self.tokens.len() - 1)].0
    }

    /// Whether a word, in any case, or a sign comes next.
    pub(super) fn is_at(&self, wanted: &str) -> bool {
        matches!(self.peek(), Token::Word(text) | Token::Sign(text) if text.eq_ignore_ascii_case(wanted))
    }

    pub(super) fn accept(&mut self, wanted: &str) -> bool {
        let is_there = self.is_at(wanted);
        self.next += usize::from(is_there);
        is_there
    }

    pub(super) fn expect(&mut self, wanted: &str) -> Parsed<&mut Self> {
        if self.accept(wanted) { Ok(self) } else { self.expected(&format!("{wanted:?}")) }
    }

    pub(super) fn comma(&mut self) -> Parsed<&mut Self> {
        self.expect(",")
    }

    pub(super) fn fail<T>(&self, problem: impl Into<String>) -> Parsed<T> {
        Err(Fault(self.offset(), problem.into()))
    }

    pub(super) fn expected<T>(&self, wanted: &str) -> Parsed<T> {
        let found = match self.peek() {
            Token::Word(text) | Token::Variable(text) | Token::Sign(text) | Token::Text(text) => {
                format!("\"{text:.40}\"")
            }
            Token::Number(number) => number.to_string(),
            Token::Percent(percent) => format!("{percent}%"),
            Token::Dice(count, sides) => format!("{count}d{sides}"),
            Token::Char(symbol) => format!("{symbol:?}"),
            Token::Map(_) => "a MAP".to_owned(),
            Token::End => "the end of the file".to_owned(),
        };
        self.fail(format!("expected {wanted}, but found {found}"))
    }

    /// Takes the next token if `read` makes something of it; a refusal is blamed on that token.
    pub(super) fn take<T>(
        &mut self,
        wanted: &str,
        read: impl FnOnce(Token<'a>) -> Option<Result<T, String>>,
    ) -> Parsed<T> {
        let value = match read(self.peek()) {
            Some(read) => read.or_else(|problem| self.fail(problem))?,
            None => return self.expected(wanted),
        };
        self.next += 1;
        Ok(value)
    }

    pub(super) fn quoted_as<T>(&mut self, read: impl FnOnce(&'a str) -> Result<T, String>) -> Parsed<T> {
        self.take("text in double quotes", |token| if let Token::Text(text) = token { Some(read(text)) } else { None })
    }

    pub(super) fn quoted(&mut self) -> Parsed<&'a str> {
        self.quoted_as(Ok)
    }

    pub(super) fn symbol_as<T>(&mut self, read: impl FnOnce(char) -> Result<T, String>) -> Parsed<T> {
        self.take(
            "a character in single quotes",
            |token| if let Token::Char(it) = token { Some(read(it)) } else { None },
        )
    }

    pub(super) fn tile(&mut self) -> Parsed<Tile> {
        self.symbol_as(names::tile)
    }

    pub(super) fn integer(&mut self) -> Parsed<i32> {
        let sign = if !self.accept("+") && self.accept("-") { -1 } else { 1 };
        self.take("a number", |token| if let Token::Number(number) = token { Some(Ok(sign * number)) } else { None })
    }

    pub(super) fn percent(&mut self) -> Parsed<i32> {
        self.take("a chance from 0% to 100%", |token| if let Token::Percent(it) = token { Some(Ok(it)) } else { None })
    }

    /// So many numbers in brackets.
    pub(super) fn integers<const N: usize>(&mut self) -> Parsed<[i32; N]> {
        let mut numbers = [0; N];
        for (index, number) in numbers.iter_mut().enumerate() {
            *number = self.expect(if index == 0 { "(" } else { "," })?.integer()?;
        }
        self.expect(")")?;
        Ok(numbers)
    }

    pub(super) fn maybe_keyword<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(word, _)| self.accept(word)).map(|&(_, value)| value)
    }

    pub(super) fn keyword<T: Copy>(&mut self, table: &[(&str, T)]) -> Parsed<T> {
        let words = || table.iter().map(|(word, _)| *word).collect::<Vec<_>>().join(", ");
        self.maybe_keyword(table).map_or_else(|| self.expected(&format!("one of {}", words())), Ok)
    }

    pub(super) fn boolean(&mut self) -> Parsed<bool> {
        self.keyword(&[("true", true), ("false", false)])
    }

    pub(super) fn or_random<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        (!self.accept("random")).then(|| rule(self)).transpose()
    }

    /// What follows a comma, if one comes.
    pub(super) fn further<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        self.accept(",").then(|| rule(self)).transpose()
    }

    pub(super) fn list<T>(&mut self, between: &str, mut rule: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut members = vec![rule(self)?];
        while self.accept(between) {
            members.push(rule(self)?);
        }
        Ok(members)
    }

    /// Between a pair of signs, such as `"()"`.
    pub(super) fn within<T>(&mut self, pair: &str, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let inside = self.expect(&pair[..1])?.nested(rule)?;
        self.expect(&pair[1..])?;
        Ok(inside)
    }

    pub(super) fn nested<T>(&mut self, rule: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.nesting >= MAX_NESTING {
            return self.fail(format!("blocks and brackets go at most {MAX_NESTING} deep"));
        }
        self.nesting += 1;
        let parsed = rule(self);
        self.nesting -= 1;
        parsed
    }
}
