//! Builds a level by running its blueprint.

mod control;
mod finishing;
mod fixtures;
mod groundwork;
mod inhabitants;
mod rooms;
mod selections;
mod values;

use luckstone_des::{Blueprint, Finish, Opening, Statement, Value};

use super::RoomIndex;
use super::plots::Plots;
use crate::prelude::*;

/// Statements, turns of loops, and parts of selections. A level that needs more is left as far as it got.
pub const MAX_STEPS: u32 = 20_000;

/// Where new items go, if not on the floor.
#[derive(Clone, Copy)]
enum Receiver {
    Container(ItemId),
    Monster(Actor),
}

struct Builder<'a, 'g> {
    game: &'a mut Game<'g>,
    blueprint: &'a Blueprint,
    variables: Vec<Vec<Value>>,
    steps_left: u32,
    nesting: usize,
    /// The last map, from whose corner spots are counted outside any room.
    frame: Rect,
    room: Option<RoomIndex>,
    receiver: Option<Receiver>,
    /// What maps have drawn, and where they bound irregular regions.
    mapped: Region,
    boundaries: Region,
    plots: Plots,
    /// The rooms that corridors may join, and those to be stocked at the end.
    joined: Vec<RoomIndex>,
    unstocked: Vec<RoomIndex>,
    openings: Vec<(Zone, &'a Opening)>,
    alignments: [Alignment; 3],
}

/// A level's blueprint ran out of steps.
pub(crate) struct CutShort;

pub(super) fn build(game: &mut Game, blueprint: &Blueprint) -> Result<(), CutShort> {
    game.level.traits |= blueprint.traits;
    let mut alignments = [Alignment::Lawful, Alignment::Neutral, Alignment::Chaotic];
    game.rng.shuffle(&mut alignments);
    let mut builder = Builder {
        game,
        blueprint,
        variables: vec![Vec::new(); blueprint.variables],
        steps_left: MAX_STEPS,
        nesting: 0,
        frame: Rect::MAP,
        room: None,
        receiver: None,
        mapped: Region::default(),
        boundaries: Region::default(),
        plots: Plots::whole_map(),
        joined: Vec::new(),
        unstocked: Vec::new(),
        openings: Vec::new(),
        alignments,
    };
    _ = builder.run(&blueprint.body);
    builder.finish();
    if builder.steps_left > 0 { Ok(()) } else { Err(CutShort) }
}

/// Why a block ended early.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Stop {
    Break,
    Exit,
}

type Flow = Result<(), Stop>;

impl<'a> Builder<'a, '_> {
    fn run(&mut self, block: &'a [Statement]) -> Flow {
        if self.nesting > luckstone_des::MAX_NESTING {
            self.steps_left = 0;
        }
        self.nesting += 1;
        let flow = self.step().and_then(|()| block.iter().try_for_each(|statement| self.obey(statement)));
        self.nesting -= 1;
        flow
    }

    fn step(&mut self) -> Flow {
        self.steps_left = self.steps_left.checked_sub(1).ok_or(Stop::Exit)?;
        Ok(())
    }

    fn obey(&mut self, statement: &'a Statement) -> Flow {
        const MOST_MESSAGES: usize = 50;
        self.step()?;
        match statement {
            Statement::Control(control) => return self.steer(control),
            Statement::Room(plan) => return self.add_room(plan),
            Statement::Monster(plan) => return self.add_monster(plan),
            Statement::Item(plan) => return self.add_item(plan),
            Statement::Ground(work) => self.lay(work),
            Statement::Fixture(fixture) => _ = self.install(fixture),
            Statement::Way(way) => self.open(way),
            Statement::Message(text) => {
                let text = self.text(text);
                self.game.level.greeting.extend(text.lines().map(str::to_owned));
                self.game.level.greeting.truncate(MOST_MESSAGES);
            }
        }
        Ok(())
    }

    fn has_finish(&self, finish: Finish) -> bool {
        self.blueprint.finishes.contains(finish)
    }
}
