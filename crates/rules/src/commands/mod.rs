//! What the player can order. One table gives each command its name, its key and its help.

mod acting;
mod disarming;
mod fighting;
pub(crate) mod info;
pub(crate) mod items;
pub(crate) mod locks;
pub(crate) mod magic;
mod moving;
mod nearby;
mod wizard;
mod writing;

pub(crate) use moving::search_in_passing;

use crate::prelude::*;

/// Something that the player can order by a key, or by name after `#`.
#[derive(Debug)]
pub struct Command {
    pub name: &'static str,
    /// Control keys are below 32, and meta keys have the top bit set.
    pub key: Option<u8>,
    pub help: &'static str,
    /// Whether the start of its name is completed after `#`.
    pub completes: bool,
    pub wizard_only: bool,
    audience: Audience,
    /// What the hero's body must be up to, and what is said if it is not.
    needs: [Option<(Need, &'static str)>; 2],
    run: fn(&mut Game, Option<u32>) -> Outcome,
}

impl Command {
    /// `run` is given the count typed before the command, if any.
    const fn new(name: &'static str, help: &'static str, run: fn(&mut Game, Option<u32>) -> Outcome) -> Self {
        Self {
            name,
            key: None,
            help,
            completes: false,
            wizard_only: false,
            audience: Audience::All,
            needs: [None; 2],
            run,
        }
    }

    const fn key(self, key: u8) -> Self {
        Self { key: Some(key), ..self }
    }

    const fn control(self, letter: u8) -> Self {
        self.key(letter & 0x1f)
    }

    const fn meta(self, key: u8) -> Self {
        self.key(key | 0x80).completing()
    }

    const fn completing(self) -> Self {
        Self { completes: true, ..self }
    }

    const fn needing(self, need: Need, refusal: &'static str) -> Self {
        assert!(self.needs[0].is_none(), "a command has at most two needs");
        Self { needs: [self.needs[1], Some((need, refusal))], ..self }
    }

    const fn for_wizards(self) -> Self {
        Self { wizard_only: true, ..self }
    }

    const fn for_people(self) -> Self {
        Self { audience: Audience::People, ..self }
    }

    const fn assisting(self, is_on: fn(Assistance) -> bool) -> Self {
        Self { audience: Audience::Assisted(is_on), ..self }
    }

    /// One that is not has no key and no name.
    #[inline]
    pub fn is_offered(&self, assistance: Assistance, is_person: bool) -> bool {
        match self.audience {
            Audience::All => true,
            Audience::People => is_person,
            Audience::Assisted(is_on) => is_on(assistance),
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Audience {
    All,
    People,
    Assisted(fn(Assistance) -> bool),
}

#[derive(Clone, Copy, Debug)]
enum Need {
    Hands,
    /// Hands, on a body that is not tiny.
    Grip,
    Legs,
    Stature,
    Carrying,
}

impl Need {
    fn is_met_by(self, body: &Species) -> bool {
        match self {
            Need::Hands => body.has_hands(),
            Need::Grip => body.can_wield(),
            Need::Stature => body.size > Size::Tiny,
            Need::Legs => body.traits.is_disjoint(Trait::Limbless | Trait::Slithers),
            Need::Carrying => !body.is(Trait::CannotCarry),
        }
    }
}

/// Every command but the steps.
pub fn commands() -> impl Iterator<Item = &'static Command> + Clone {
    [
        moving::COMMANDS,
        acting::COMMANDS,
        locks::COMMANDS,
        disarming::COMMANDS,
        magic::COMMANDS,
        items::COMMANDS,
        info::COMMANDS,
        nearby::COMMANDS,
        wizard::COMMANDS,
        wizard::DEBUGGING,
        writing::COMMANDS,
    ]
    .into_iter()
    .flatten()
}

impl serde::Serialize for Command {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name)
    }
}

impl<'de> serde::Deserialize<'de> for &'static Command {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        commands().find(|command| command.name == name).ok_or_else(|| serde::de::Error::custom("no such command"))
    }
}

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
#[serde(bound = "")]
pub enum Order {
    Move {
        direction: Direction,
        gait: Gait,
        count: Option<u32>,
    },
    /// It is careful if it came after the `m` prefix.
    Command {
        command: &'static Command,
        count: Option<u32>,
        is_careful: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Gait {
    Walk,
    /// Without attacking or picking up: `m`.
    Careful,
    /// Attack that square, whatever seems to be there: `F`.
    Fight,
    Run(Pace),
}

pub(crate) fn obey(game: &mut Game, order: Order) -> Outcome {
    match order {
        Order::Move { direction, gait, count } => match gait {
            Gait::Walk => moving::walk(game, direction, Pickup::Auto, count),
            Gait::Careful => moving::walk(game, direction, Pickup::None, count),
            Gait::Fight => moving::fight(game, direction),
            Gait::Run(pace) => moving::start_run(game, direction, pace),
        },
        Order::Command { command, .. } if command.wizard_only && !game.is_wizard() => {
            game.refuse(format!("Unavailable command '{}'.", command.name))
        }
        Order::Command { command, count, is_careful } => {
            game.skips_floor = is_careful;
            match command.needs.iter().flatten().find(|(need, _)| !need.is_met_by(game.species(HERO))) {
                Some((_, refusal)) => game.refuse(refusal),
                None => (command.run)(game, count),
            }
        }
    }
}

/// For a menu that stands for commands.
fn obey_by_name(game: &mut Game, name: &str) -> Outcome {
    let command = commands().find(|command| command.name == name).ok_or(Cancelled)?;
    obey(game, Order::Command { command, count: None, is_careful: false })
}

/// One more action of something begun earlier. If it is to go on after that, it says so in `hero.activity`.
pub(crate) fn carry_on(game: &mut Game, activity: Activity) -> Outcome {
    game.hero.activity = None;
    game.hero.moved = false;
    let outcome = match activity {
        Activity::Searching { left } => moving::search(game, Some(left)),
        Activity::Waiting { left } => moving::wait(game, Some(left)),
        Activity::Walking { direction, left } => moving::walk(game, direction, Pickup::Auto, Some(left)),
        Activity::Running(run) => moving::keep_running(game, run),
        Activity::Travelling { to } => moving::travel_step(game, to),
        Activity::Trekking(trek) => moving::go_on_trekking(game, trek),
        Activity::Studying(study) => magic::go_on_studying(game, study),
        Activity::Lock(work) => locks::work(game, work),
        Activity::Chore(chore) => {
            items::continue_chore(game, chore);
            Ok(Time::Spent)
        }
    };
    let mut beside = game.hero_pos().neighbours().filter_map(|pos| game.monster_at(pos));
    if game.hero.activity.is_some_and(Activity::is_absorbing) && beside.any(|monster| game.is_threat(monster)) {
        game.interrupt();
    }
    outcome
}
