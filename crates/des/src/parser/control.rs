//! Assignments, conditions, loops and functions.

use std::cmp::Ordering::{self, *};

use super::*;

const MAX_FUNCTIONS: usize = 256;
const COMPARISONS: [(&str, &[Ordering]); 7] = [
    ("==", &[Equal]),
    ("!=", &[Less, Greater]),
    ("<>", &[Less, Greater]),
    ("<=", &[Less, Equal]),
    (">=", &[Equal, Greater]),
    ("<", &[Less]),
    (">", &[Greater]),
];
const TYPES: [(&str, Type); 5] = [
    ("selection", Type::Selection),
    ("terrain", Type::Paint),
    ("monster", Type::Monster),
    ("object", Type::Item),
    ("obj", Type::Item),
];

impl Parser<'_> {
    pub(super) fn assignment(&mut self) -> Parsed<Statement> {
        let name = self.variable_name()?;
        let stated = self.expect("=")?.maybe_keyword(&TYPES);
        if stated.is_some() {
            self.expect(":")?;
        }
        let is_array = self.accept("{");
        let holds = stated.unwrap_or(self.type_ahead());
        let values = if is_array { self.list(",", |it| it.expression(holds))? } else { vec![self.expression(holds)?] };
        if is_array {
            self.expect("}")?;
        }
        Ok(Statement::Control(Control::Assign(self.declare(name, holds, is_array)?, values)))
    }

    pub(super) fn shuffle(&mut self) -> Parsed<Statement> {
        let (at, variable) = (self.offset(), self.declared_variable()?);
        if !self.variables[variable].is_array {
            return Err(Fault(at, "only an array can be shuffled".to_owned()));
        }
        Ok(Statement::Control(Control::Shuffle(variable)))
    }

    fn test(&mut self) -> Parsed<Test> {
        self.within("[]", |it| {
            if matches!(it.peek(), Token::Percent(_)) {
                return it.percent().map(Test::Percent);
            }
            let left = it.number()?;
            Ok(match it.maybe_keyword(&COMPARISONS) {
                Some(orders) => Test::Compare(left, orders, it.number()?),
                None => Test::Compare(left, &[Less, Greater], Expr::Value(Value::Number(0))),
            })
        })
    }

    /// As in `[50%]: GOLD: 10, random`.
    pub(super) fn chancy(&mut self) -> Parsed<Statement> {
        let test = self.test()?;
        Ok(Statement::Control(Control::If(test, vec![self.expect(":")?.statement()?], Block::new())))
    }

    pub(super) fn conditional(&mut self) -> Parsed<Statement> {
        let (test, then) = (self.test()?, self.block()?);
        let otherwise = if self.accept("ELSE") { self.block()? } else { Block::new() };
        Ok(Statement::Control(Control::If(test, then, otherwise)))
    }

    pub(super) fn repetition(&mut self) -> Parsed<Statement> {
        Ok(Statement::Control(Control::Loop(self.within("[]", Self::number)?, self.block()?)))
    }

    pub(super) fn counting(&mut self) -> Parsed<Statement> {
        let name = self.variable_name()?;
        let ends = [self.expect("=")?.number()?, self.expect("TO")?.number()?];
        Ok(Statement::Control(Control::For(self.declare(name, Type::Number, false)?, ends, self.block()?)))
    }

    /// A plain number there stands for a random one below it.
    pub(super) fn switch(&mut self) -> Parsed<Statement> {
        let subject = match self.within("[]", Self::number)? {
            Expr::Value(Value::Number(bound)) => {
                Expr::Sum(Box::new(Expr::Dice(1, bound)), vec![(Operator::Minus, Expr::Value(Value::Number(1)))])
            }
            subject => subject,
        };
        let (mut cases, mut body) = (Vec::new(), Block::new());
        self.within("{}", |it| {
            while !it.is_at("}") {
                match it.maybe_keyword(&[("CASE", true), ("DEFAULT", false)]) {
                    Some(has_value) => {
                        cases.push((has_value.then(|| it.integer()).transpose()?, body.len()));
                        it.expect(":")?;
                    }
                    None => body.push(it.statement()?),
                }
            }
            Ok(())
        })?;
        Ok(Statement::Control(Control::Switch(subject, cases, body)))
    }

    /// It can be called only after its end, and so never by itself.
    pub(super) fn function(&mut self) -> Parsed<()> {
        if self.functions.len() >= MAX_FUNCTIONS {
            return self.fail(format!("a level has at most {MAX_FUNCTIONS} functions"));
        }
        let name = self.take("a name", |token| if let Token::Word(name) = token { Some(Ok(name)) } else { None })?;
        let parameter = |it: &mut Self| {
            let name = it.variable_name()?;
            let holds = it.expect(":")?.keyword(&[("int", Type::Number), ("str", Type::Text)])?;
            Ok((it.declare(name, holds, false)?, holds))
        };
        let declared = self.within("()", |it| if it.is_at(")") { Ok(Vec::new()) } else { it.list(",", parameter) })?;
        let ((parameters, types), body) = (declared.into_iter().unzip(), self.block()?);
        self.level.functions.push(Function { parameters, body });
        self.functions.push((name, types));
        Ok(())
    }

    pub(super) fn call(&mut self, function: usize) -> Parsed<Statement> {
        self.next += 1;
        let types = self.functions[function].1.clone().into_iter().enumerate();
        let argument = |it: &mut Self, (index, holds)| if index == 0 { it } else { it.comma()? }.expression(holds);
        let arguments = self.within("()", |it| types.map(|parameter| argument(it, parameter)).collect())?;
        Ok(Statement::Control(Control::Call(function, arguments)))
    }
}
