//! Assignments, conditions, loops and calls.

use luckstone_des::{Control, Statement, Test, Value};

use super::{Builder, Flow, Stop};

impl<'a> Builder<'a, '_> {
    pub(super) fn steer(&mut self, control: &'a Control) -> Flow {
        match control {
            Control::Assign(variable, values) => {
                values.iter().try_for_each(|_| self.step())?;
                self.variables[*variable] = values.iter().map(|value| self.value(value)).collect();
            }
            Control::Shuffle(variable) => self.game.rng.shuffle(&mut self.variables[*variable]),
            Control::If(test, then, otherwise) => {
                let block = if self.holds(test) { then } else { otherwise };
                return self.run(block);
            }
            Control::Loop(times, body) => return until_break((0..self.number(times)).try_for_each(|_| self.run(body))),
            Control::For(variable, [first, last], body) => {
                let (first, last) = (i64::from(self.number(first)), i64::from(self.number(last)));
                return until_break((0..=(last - first).abs()).try_for_each(|step| {
                    self.variables[*variable] = vec![Value::Number((first + step * (last - first).signum()) as i32)];
                    self.run(body)
                }));
            }
            Control::Switch(subject, cases, body) => {
                let subject = self.number(subject);
                return self.switch(subject, cases, body);
            }
            Control::Call(function, arguments) => {
                let function = &self.blueprint.functions[*function];
                let values: Vec<_> = arguments.iter().map(|argument| self.value(argument)).collect();
                function
                    .parameters
                    .iter()
                    .zip(values)
                    .for_each(|(&parameter, value)| self.variables[parameter] = vec![value]);
                return until_break(self.run(&function.body));
            }
            Control::Break => return Err(Stop::Break),
            Control::Exit => return Err(Stop::Exit),
        }
        Ok(())
    }

    fn switch(&mut self, subject: i32, cases: &[(Option<i32>, usize)], body: &'a [Statement]) -> Flow {
        let case = |wanted| cases.iter().find(|(value, _)| *value == wanted);
        case(Some(subject)).or(case(None)).map_or(Ok(()), |&(_, start)| until_break(self.run(&body[start..])))
    }

    fn holds(&mut self, test: &Test) -> bool {
        match test {
            Test::Percent(percent) => self.game.rng.percent(*percent),
            Test::Compare(left, orders, right) => orders.contains(&self.number(left).cmp(&self.number(right))),
        }
    }
}

fn until_break(flow: Flow) -> Flow {
    if flow == Err(Stop::Break) { Ok(()) } else { flow }
}
