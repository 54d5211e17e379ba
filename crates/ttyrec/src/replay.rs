//! Turns frames into samples: one for each key, or for each frame of a recording without keys.

use std::io::Read;

use vte::Parser;

use crate::frames::{Content, Damage, Frames, Version};
use crate::screen::{BadSize, Edge, Screen, Size};
use crate::terminal::Terminal;

/// NLE's arrays, flat. `keys` and `scores` stay empty where a recording has none.
#[derive(Default)]
pub struct Samples {
    pub symbols: Vec<u8>,
    pub colors: Vec<i8>,
    /// A row, then a column.
    pub cursors: Vec<i16>,
    pub microseconds: Vec<i64>,
    pub keys: Vec<u8>,
    pub scores: Vec<i32>,
}

impl Samples {
    pub fn count(&self) -> usize {
        self.microseconds.len()
    }

    fn add_screen(&mut self, screen: &Screen, size: Size, microseconds: i64) {
        for (symbols, colors) in screen.crop(size) {
            self.symbols.extend_from_slice(symbols);
            self.colors.extend_from_slice(colors);
        }
        let (row, column) = screen.cursor();
        self.cursors.extend([row as i16, column as i16]);
        self.microseconds.push(microseconds);
    }

    fn add_key(&mut self, key: u8, score: Option<i32>) {
        if let Some(score) = score {
            self.scores.resize(self.keys.len(), 0);
            self.scores.push(score);
        }
        self.keys.push(key);
    }
}

pub struct Replay<R> {
    version: Version,
    shown: Size,
    terminal: Terminal,
    parser: Parser,
    frames: Option<Frames<R>>,
    score: Option<i32>,
}

impl<R: Read> Replay<R> {
    /// Samples have the top left corner of the terminal, of the size `shown`.
    pub fn new(version: Version, shown: Size, terminal: Size) -> Result<Self, BadSize> {
        shown.check_within(terminal)?;
        // People's recordings come from terminals of any width, and NLE's own from one that wraps at 80.
        let terminal = Terminal::new(terminal, if version == Version::Plain { Edge::Clips } else { Edge::Wraps });
        Ok(Self { version, shown, terminal, parser: Parser::new(), frames: None, score: None })
    }

    /// The screen stays as it is, since a game may go on from one file to the next.
    pub fn load(&mut self, packed: R) {
        self.frames = Some(Frames::new(packed, self.version));
        self.parser = Parser::new();
        self.score = None;
    }

    /// Gives `wanted` samples, or those that come before the recording's end or damage to it, which also ends it.
    pub fn read(&mut self, wanted: usize) -> (Samples, Option<Damage>) {
        let cells = wanted * self.shown.rows * self.shown.columns;
        let mut samples =
            Samples { symbols: Vec::with_capacity(cells), colors: Vec::with_capacity(cells), ..Samples::default() };
        let damage = self.fill(&mut samples, wanted).err();
        if samples.count() < wanted {
            self.frames = None;
        }
        (samples, damage)
    }

    fn fill(&mut self, samples: &mut Samples, wanted: usize) -> Result<(), Damage> {
        let Some(frames) = &mut self.frames else { return Ok(()) };
        while samples.count() < wanted
            && let Some(frame) = frames.next()?
        {
            let is_sample = self.version == Version::Plain || matches!(frame.content, Content::Key(_));
            match frame.content {
                Content::Output(output) => self.terminal.show(&mut self.parser, output),
                Content::Key(key) => samples.add_key(key, self.score),
                Content::Score(score) => self.score = Some(score),
            }
            if is_sample {
                samples.add_screen(&self.terminal.screen, self.shown, frame.microseconds);
                frames.note_sample();
            }
        }
        Ok(())
    }
}
