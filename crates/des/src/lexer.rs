//! Cuts a file into tokens.

use winnow::ascii::digit1;
use winnow::combinator::{alt, delimited, opt, separated_pair, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_till, take_while};

use crate::Fault;

const LARGEST_NUMBER: i32 = 1_000_000;
const LONGEST_TEXT: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Word(&'a str),
    Variable(&'a str),
    Number(i32),
    Percent(i32),
    Dice(i32, i32),
    Text(&'a str),
    Char(char),
    Sign(&'a str),
    /// The lines from `MAP` up to `ENDMAP`.
    Map(&'a str),
    End,
}

/// Each with its offset in the text. The last is `End`.
pub(crate) fn tokens(text: &str) -> Result<Vec<(usize, Token<'_>)>, Fault> {
    let (mut rest, mut tokens) = (text, Vec::with_capacity(text.len() / 3));
    loop {
        rest = rest.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '\u{feff}');
        let (start, at) = (rest, text.len() - rest.len());
        let token = match rest.chars().next() {
            None => Token::End,
            Some('#') => {
                rest = rest.split_once('\n').map_or("", |(_, after)| after);
                continue;
            }
            Some(first) => token(&mut rest, first).map_err(|_| Fault(at, misspelling(first)))?,
        };
        match token {
            Token::Word(word) if word.eq_ignore_ascii_case("map") => {
                let (map, after) = split_map(start).ok_or_else(|| Fault(at, "this MAP has no ENDMAP".to_owned()))?;
                tokens.push((at, Token::Map(map)));
                rest = after;
            }
            Token::End => break,
            token => tokens.push((at, token)),
        }
    }
    tokens.push((text.len(), Token::End));
    Ok(tokens)
}

fn token<'a>(rest: &mut &'a str, first: char) -> Result<Token<'a>, EmptyError> {
    let is_in_name = |letter: char| letter.is_ascii_alphanumeric() || letter == '_';
    match first {
        '0'..='9' => alt((
            separated_pair(number, one_of(['d', 'D']), number).map(|(count, sides)| Token::Dice(count, sides)),
            terminated(number.verify(|percent| *percent <= 100), '%').map(Token::Percent),
            number.map(Token::Number),
        ))
        .parse_next(rest),
        '"' => {
            let is_unfit = |letter: char| letter == '"' || letter.is_control() && !letter.is_whitespace();
            delimited('"', take_till(..=LONGEST_TEXT, is_unfit), '"').map(Token::Text).parse_next(rest)
        }
        '\'' => alt((delimited("'\\", any, '\''), delimited('\'', any, '\''))).map(Token::Char).parse_next(rest),
        '$' => ('$', take_while(1.., is_in_name)).take().map(Token::Variable).parse_next(rest),
        _ if is_in_name(first) => {
            let hyphenated = ('-', take_while(1.., |letter: char| letter.is_ascii_alphabetic()));
            (take_while(1.., is_in_name), opt(hyphenated)).take().map(Token::Word).parse_next(rest)
        }
        _ => alt(("==", "!=", "<>", "<=", ">=", one_of(|sign| ":,()[]{}=<>+-*/%&|".contains(sign)).take()))
            .map(Token::Sign)
            .parse_next(rest),
    }
}

fn number(rest: &mut &str) -> Result<i32, EmptyError> {
    digit1.parse_to().verify(|number| *number <= LARGEST_NUMBER).parse_next(rest)
}

fn misspelling(first: char) -> String {
    match first {
        '0'..='9' => format!("a number is at most {LARGEST_NUMBER}"),
        '"' => format!("this text has no closing quote within {LONGEST_TEXT} printable characters"),
        '\'' => "a character is written between single quotes, as in 'd'".to_owned(),
        '$' => "a variable needs a name, as in $place".to_owned(),
        _ => format!("{first:?} has no meaning here"),
    }
}

fn split_map(text: &str) -> Option<(&str, &str)> {
    let mut length = 0;
    for line in text.split_inclusive('\n') {
        let indent = line.len() - line.trim_start().len();
        if line.get(indent..indent + 6).is_some_and(|word| word.eq_ignore_ascii_case("endmap")) {
            return Some((&text[..length], &text[length + indent + 6..]));
        }
        length += line.len();
    }
    None
}
