//! One sitting: a game begun or resumed, and kept safe until the player leaves or it is over.

use chrono::Utc;
use luckstone_rules::{Page, Player, Session as Occasion, declare_trickery};
use luckstone_store::{Entry, Excerpt, Findings, Opened, Saved, Score, Slot, StoreError, Times, Trickery};
use luckstone_tty::{Console, Host, ScoreExcerpt, Tty};

use crate::crash::Crash;
use crate::dumplog::dumplog;
use crate::recorder::{Departure, Recorder, Seat, Unrecorded};
use crate::session::{Flow, Session, Setup};
use crate::undo::Undo;

const COMMANDS_PER_CHECKPOINT: u64 = 200;

pub struct Sitting<'a> {
    slot: Slot,
    recorder: Recorder<'a>,
    session: Session,
    undo: Option<Undo>,
    /// As they were when it began, which was at `stopped`.
    times: Times,
    build: u32,
    /// The player has been told that the disk is failing.
    has_complained: bool,
}

/// How a sitting ended.
#[derive(Debug)]
pub enum Parting {
    /// The player left before there was a game.
    NotBegun,
    Saved,
    /// With the score list.
    Over(Vec<String>),
}

impl<'a> Sitting<'a> {
    /// Resumes the game that was `opened` from the slot, or else begins one. `build` tells this program from others.
    pub fn play(
        mut slot: Slot,
        opened: Option<Opened>,
        setup: Setup,
        build: u32,
        seat: &'a mut dyn Seat,
    ) -> Result<Parting, StoreError> {
        let (now, playground) = (Utc::now().timestamp(), slot.playground().clone());
        let Some(Opened { saved, backlog, journal, findings }) = opened else {
            let Some(session) = Session::begin(setup, &mut Unrecorded(seat)) else { return Ok(Parting::NotBegun) };
            let times = Times { started: now, stopped: now, played: 0 };
            let recorder = Recorder::new(seat, playground, slot.begin(&session.to_saved(times, build, 0))?);
            let mut sitting = Self { slot, recorder, session, undo: None, times, build, has_complained: false };
            sitting.checkpoint()?;
            return sitting.play_on();
        };
        let (times, is_own) = (Times { stopped: now, ..saved.times }, saved.build == build);
        let recorder = Recorder { backlog: backlog.into(), ..Recorder::new(seat, playground, journal) };
        let session = Session::from_saved(saved, setup.options.preferences, Host::Person);
        Self { slot, recorder, session, undo: None, times, build, has_complained: false }
            .resume(findings, is_own, &setup)
    }

    fn resume(mut self, mut findings: Findings, is_own: bool, setup: &Setup) -> Result<Parting, StoreError> {
        if !is_own && !self.recorder.backlog.is_empty() {
            findings.repairs.push("Your last few keys were typed to another version, and are left out.".to_owned());
        }
        let (played, asked) = (self.session.world.content, setup.options.content());
        if !asked.packs.is_empty() && asked.packs != played.packs {
            let packs = if played.packs.is_empty() { "no packs".to_owned() } else { played.edition() };
            findings.repairs.push(format!("This game goes on as it began, with {packs}."));
        }
        if !is_own || findings.trickery.is_some() {
            self.recorder.backlog.clear();
            self.recorder.needs_scene = true;
        }
        while !self.recorder.backlog.is_empty() && !self.session.world.is_over() {
            if let Some(parting) = self.command()? {
                return Ok(parting);
            }
        }
        self.recorder.needs_scene = true;
        self.session.world.set_calendar(setup.options.settings.calendar);
        if setup.options.has_name() {
            // A server's guest may have signed up since.
            self.session.world.hero.name = setup.options.hero_name().to_owned();
        }
        // One who has come back in the middle of a command is not interrupted with a greeting.
        let is_greeted = !self.recorder.was_asked && findings.trickery.is_none() && !self.session.world.is_over();
        let options = setup.options.with_changes_in(&self.session.tty);
        if is_greeted {
            self.session.tty = Tty::new(setup.options.preferences, setup.host);
        }
        // The journal was typed under the options that were saved; the scene that follows has today's.
        options.resume(&mut self.session.world.settings, &mut self.session.tty);
        if is_greeted {
            self.session.greet(Occasion::Resumed, &mut self.recorder);
        }
        self.act_on(findings);
        if !self.session.world.is_over() {
            let outcome = self.checkpoint();
            self.heed(outcome);
        }
        self.play_on()
    }

    fn play_on(mut self) -> Result<Parting, StoreError> {
        // A server's games, which all resume at once, must not all come due at once.
        let mut unsaved = self.session.world.seeds.game % COMMANDS_PER_CHECKPOINT;
        while !self.session.world.is_over() {
            let level = self.session.world.level.id;
            if let Some(parting) = self.command()? {
                return Ok(parting);
            }
            unsaved += 1;
            self.report_faults();
            let trouble = self.recorder.trouble.take();
            self.heed(trouble.map_or(Ok(()), Err));
            let is_due = unsaved >= COMMANDS_PER_CHECKPOINT || level != self.session.world.level.id;
            if (is_due || self.is_out_of_step()) && !self.session.world.is_over() {
                // The answer to the key is on the screen before the disk is waited for.
                self.recorder.seat.show(Some(&mut self.session.world), &self.session.tty);
                let outcome = self.save();
                self.has_complained &= outcome.is_err();
                self.heed(outcome);
                unsaved = 0;
            }
        }
        self.conclude()
    }

    /// `Some` if the player has left.
    fn command(&mut self) -> Result<Option<Parting>, StoreError> {
        let undo = self.undo.take().filter(|_| !self.recorder.needs_scene).unwrap_or_else(|| Undo::to(&self.session));
        let (place, had_autopickup) = (self.recorder.place(), self.session.world.settings.autopickup);
        self.recorder.given.clear();
        let flow = Crash::catch(|| self.session.play_command(&mut self.recorder));
        if self.recorder.departure.is_some_and(|when| when == Departure::InPlay || flow.is_err()) {
            // The journal has the keys of the command that was cut short, and the next sitting types them again.
            self.session = undo.into_session();
            let bookmark = Some(place).filter(|_| !self.is_out_of_step());
            return self.checkpoint_at(bookmark).map(|()| Some(Parting::Saved));
        }
        let autopickup = self.session.world.settings.autopickup;
        match &flow {
            Err(crash) => self.roll_back(undo.into_session(), crash),
            Ok(_) if autopickup != had_autopickup => {
                self.session.tty.note_changes(&[format!("OPTIONS=autopickup:{autopickup}")]);
            }
            Ok(_) => self.undo = undo.after(std::mem::take(&mut self.recorder.given)),
        }
        match flow {
            Err(_) => {}
            Ok(Flow::Save) if self.recorder.was_asked => match self.save() {
                Ok(()) if !self.session.world.is_over() => return Ok(Some(Parting::Saved)),
                Ok(()) => {}
                Err(error) => self.say(&format!("Not saved: {error}.")),
            },
            Ok(_) => self.keep_options(),
        }
        Ok(None)
    }

    fn keep_options(&mut self) {
        let Some(changes) = self.recorder.options_to_keep.take() else { return };
        let outcome = self.recorder.seat.keep_options(&changes);
        if outcome.is_ok() {
            self.session.tty.forget_changes(&changes);
        }
        self.say(&outcome.map_or_else(|cause| format!("Not saved: {cause}."), |file| format!("Saved in {file}.")));
    }

    fn report_faults(&mut self) {
        let Session { world, tty } = &self.session;
        if tty.looks().reports_faults
            && world.is_wizard()
            && let Err(fault) = world.check_invariants()
        {
            self.say(&format!("Sanity check: {fault}."));
        }
    }

    fn roll_back(&mut self, before: Session, crash: &Crash) {
        self.session = before;
        self.recorder.backlog.clear();
        self.recorder.bones_left = None;
        self.recorder.seat.wipe();
        let scene = self.saved(0).to_bytes().map(Entry::Scene).map_err(StoreError::from);
        let report = scene.and_then(|scene| {
            let entries = [vec![scene], std::mem::take(&mut self.recorder.given)].concat();
            self.slot.playground().report(&self.session.world.hero.name, Utc::now().timestamp(), &entries)
        });
        self.say(&format!("Sorry, {crash}.  That command has been undone."));
        self.say(&match report {
            Ok(path) => format!("A report is in {}.", path.display()),
            Err(error) => format!("There is no report: {error}."),
        });
    }

    /// Looks over the files, and then brings them up to date.
    fn save(&mut self) -> Result<(), StoreError> {
        let findings = self.slot.inspect()?;
        self.act_on(findings);
        if self.session.world.is_over() { Ok(()) } else { self.checkpoint() }
    }

    fn act_on(&mut self, findings: Findings) {
        if findings == Findings::default() {
            return;
        }
        self.recorder.needs_scene = true;
        findings.repairs.iter().for_each(|repair| self.say(repair));
        let Session { world, tty } = &mut self.session;
        let console = &mut Console::new(tty, &mut self.recorder);
        if let Some(trickery) = findings.trickery {
            declare_trickery(world, console, trickery == Trickery::Removal);
        }
        // The program may be about to leave.
        console.pause(world);
    }

    fn is_out_of_step(&self) -> bool {
        self.recorder.needs_scene || self.recorder.journal.has_gap()
    }

    fn checkpoint(&mut self) -> Result<(), StoreError> {
        self.checkpoint_at(None)
    }

    /// By default the game has been given all that the journal has.
    fn checkpoint_at(&mut self, bookmark: Option<u64>) -> Result<(), StoreError> {
        if self.is_out_of_step() {
            self.undo = None;
            let scene = Entry::Scene(self.saved(0).to_bytes()?);
            self.recorder.journal.append(&scene)?;
            self.recorder.needs_scene = false;
        }
        self.recorder.journal.sync()?;
        self.slot.checkpoint(self.saved(bookmark.unwrap_or(self.recorder.journal.end())))
    }

    fn conclude(mut self) -> Result<Parting, StoreError> {
        let (times, world) = (self.times_now(), &self.session.world);
        let text = dumplog(&self.session, times);
        let kept = self.slot.playground().keep("dumplog", &world.hero.name, times.started, "txt", text.as_bytes());
        self.recorder.seat.note_ending(world, times, kept.as_deref().ok());
        let ScoreExcerpt { top, around, own } = self.session.tty.preferences.scores;
        let score = Score::of(world, times).listed_with(Excerpt { top: top.into(), around: around.into(), own });
        let mut lines = self.slot.conclude(&score, self.recorder.bones_left.take())?;
        lines.extend(kept.err().map(|error| format!("There is no dumplog: {error}.")));
        let Session { world, tty } = &mut self.session;
        if tty.looks().scores_in_window && self.recorder.departure.is_none() {
            let page = Page { lines: std::mem::take(&mut lines), full_screen: true };
            Console::new(tty, &mut Unrecorded(self.recorder.seat)).page(world, &page);
        }
        Ok(Parting::Over(lines))
    }

    /// The game goes on through a failing disk, and the player is told once.
    fn heed(&mut self, outcome: Result<(), StoreError>) {
        if let Err(error) = outcome
            && !std::mem::replace(&mut self.has_complained, true)
        {
            self.say(&format!("Warning: {error}."));
        }
    }

    fn say(&mut self, text: &str) {
        self.recorder.needs_scene = true;
        let plain = text.replace(|letter: char| !(' '..='~').contains(&letter), "?");
        Console::new(&mut self.session.tty, &mut self.recorder).message(&mut self.session.world, &plain);
    }

    fn saved(&self, bookmark: u64) -> Saved {
        self.session.to_saved(self.times_now(), self.build, bookmark)
    }

    fn times_now(&self) -> Times {
        let Times { started, stopped, played } = self.times;
        let now = Utc::now().timestamp();
        Times { started, stopped: now, played: played + (now - stopped).max(0) }
    }
}
