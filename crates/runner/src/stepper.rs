//! A game that is handed one key at a time.
//!
//! Each command runs on a coroutine, which is suspended whenever the rules wait for another key. Between commands
//! there is no coroutine, and the game is a plain [`Session`].

#![allow(unsafe_code, reason = "a suspended command lends out the world that it has borrowed")]

use std::cell::RefCell;
use std::ptr::NonNull;

use corosensei::stack::DefaultStack;
use corosensei::{Coroutine, CoroutineResult, Yielder};
use luckstone_tty::{Keys, Tty};
use luckstone_world::World;

use crate::crash::Crash;
use crate::session::{Session, Setup};

/// Only the pages that are touched take memory.
const STACK_BYTES: usize = 2 << 20;
const MAX_SPARE_STACKS: usize = 64;

thread_local! {
    static SPARE_STACKS: RefCell<Vec<DefaultStack>> = const { RefCell::new(Vec::new()) };
}

pub struct Stepper(Stage);

enum Stage {
    BetweenCommands(Box<Session>),
    Asking(Command, Loan),
    /// The player quit instead of choosing a hero.
    Declined,
    Crashed(Crash),
}

/// It is given keys, and ends by giving back the session.
type Command = Coroutine<u8, Loan, Option<Box<Session>>, DefaultStack>;

/// The arguments of the call to `Keys::next` in which a command is suspended.
struct Loan {
    world: Option<NonNull<World>>,
    tty: NonNull<Tty>,
}

// SAFETY: a suspended command's stack holds a session and the locals of the rules and of the terminal. Those crates
// keep nothing in thread-local storage while they wait for a key, and share nothing but the immutable content.
unsafe impl Send for Stepper {}
// SAFETY: a shared reference gives only shared references to the world and the terminal, which are plain data.
unsafe impl Sync for Stepper {}

/// What there is to see of a game that is waiting for a key.
pub struct Scene<'a> {
    /// There is none while the hero is being chosen.
    pub world: Option<&'a mut World>,
    pub tty: &'a Tty,
}

impl Stepper {
    /// Runs a new game until it wants its first key.
    pub fn begin(setup: Setup) -> Result<Self, Crash> {
        let mut stepper = Self(Stage::Declined);
        let command = Command::with_stack(take_stack()?, |yielder, _| {
            Session::begin(setup, &mut Lender { yielder, typed: None }).map(Box::new)
        });
        stepper.run(command, 0)?;
        Ok(stepper)
    }

    /// Types a key, and runs the game until it wants another. A game that is over ignores it.
    #[inline]
    pub fn step(&mut self, key: u8) -> Result<(), Crash> {
        let stack = match &self.0 {
            Stage::Crashed(crash) => return Err(crash.clone()),
            _ if self.is_over() => return Ok(()),
            Stage::BetweenCommands(_) => Some(take_stack()?),
            _ => None,
        };
        match (self.take_stage(), stack) {
            (Stage::BetweenCommands(mut session), Some(stack)) => {
                let command = Command::with_stack(stack, move |yielder, key| {
                    session.play_command(&mut Lender { yielder, typed: Some(key) });
                    Some(session)
                });
                self.run(command, key)
            }
            (Stage::Asking(command, _), _) => self.run(command, key),
            _ => Ok(()),
        }
    }

    /// Whether the game has ended, with its last page read.
    #[inline]
    pub fn is_over(&self) -> bool {
        match &self.0 {
            Stage::BetweenCommands(session) => session.world.is_over(),
            Stage::Asking(..) => false,
            Stage::Declined | Stage::Crashed(_) => true,
        }
    }

    /// `None` if the game crashed or never began.
    #[inline]
    pub fn scene(&mut self) -> Option<Scene<'_>> {
        match &mut self.0 {
            Stage::BetweenCommands(session) => Some(Scene { world: Some(&mut session.world), tty: &session.tty }),
            // SAFETY: the pointers come from references that the suspended command is not using, and cannot use or
            // free until it is resumed or dropped. Both need `self`, which the scene keeps borrowed.
            Stage::Asking(_, loan) => {
                Some(unsafe { Scene { world: loan.world.map(|mut world| world.as_mut()), tty: loan.tty.as_ref() } })
            }
            Stage::Declined | Stage::Crashed(_) => None,
        }
    }

    /// The same, only to be read.
    pub fn peek(&self) -> Option<(Option<&World>, &Tty)> {
        match &self.0 {
            Stage::BetweenCommands(session) => Some((Some(&session.world), &session.tty)),
            // SAFETY: as in `scene`.
            Stage::Asking(_, loan) => Some(unsafe { (loan.world.map(|world| world.as_ref()), loan.tty.as_ref()) }),
            Stage::Declined | Stage::Crashed(_) => None,
        }
    }

    /// The game as data to copy or save, unless it is in the middle of a command.
    pub fn session(&self) -> Option<&Session> {
        if let Stage::BetweenCommands(session) = &self.0 { Some(session) } else { None }
    }

    pub fn session_mut(&mut self) -> Option<&mut Session> {
        if let Stage::BetweenCommands(session) = &mut self.0 { Some(session) } else { None }
    }

    pub(crate) fn into_session(mut self) -> Option<Session> {
        if let Stage::BetweenCommands(session) = self.take_stage() { Some(*session) } else { None }
    }

    #[inline]
    fn take_stage(&mut self) -> Stage {
        std::mem::replace(&mut self.0, Stage::Declined)
    }

    #[inline]
    fn run(&mut self, mut command: Command, key: u8) -> Result<(), Crash> {
        match Crash::catch(|| command.resume(key)) {
            Ok(CoroutineResult::Yield(loan)) => self.0 = Stage::Asking(command, loan),
            Ok(CoroutineResult::Return(session)) => {
                self.0 = session.map_or(Stage::Declined, Stage::BetweenCommands);
                spare(command.into_stack());
            }
            Err(crash) => {
                self.0 = Stage::Crashed(crash.clone());
                return Err(crash);
            }
        }
        Ok(())
    }
}

/// Most episodes end at a question, and a new stack would cost the next one its page faults.
impl Drop for Stepper {
    fn drop(&mut self) {
        if let Stage::Asking(mut command, _) = self.take_stage() {
            // This frees the session.
            command.force_unwind();
            spare(command.into_stack());
        }
    }
}

impl From<Session> for Stepper {
    fn from(session: Session) -> Self {
        Self(Stage::BetweenCommands(Box::new(session)))
    }
}

/// Gets each key by suspending the command.
struct Lender<'a> {
    yielder: &'a Yielder<u8, Loan>,
    /// The key that started the command.
    typed: Option<u8>,
}

impl Keys for Lender<'_> {
    fn next(&mut self, world: Option<&mut World>, tty: &Tty) -> u8 {
        self.typed
            .take()
            .unwrap_or_else(|| self.yielder.suspend(Loan { world: world.map(NonNull::from), tty: tty.into() }))
    }
}

#[inline]
fn take_stack() -> Result<DefaultStack, Crash> {
    match SPARE_STACKS.with_borrow_mut(Vec::pop) {
        Some(stack) => Ok(stack),
        None => DefaultStack::new(STACK_BYTES).map_err(|error| Crash(format!("no memory for a stack: {error}"))),
    }
}

#[inline]
fn spare(stack: DefaultStack) {
    // A thread that is ending has no pool.
    _ = SPARE_STACKS.try_with(|stacks| {
        let mut stacks = stacks.borrow_mut();
        if stacks.len() < MAX_SPARE_STACKS {
            stacks.push(stack);
        }
    });
}
