//! Questions with typed answers.

use std::ops::RangeInclusive;

use crate::prelude::*;

const TRIES_FOR_YES_OR_NO: u8 = 6;

impl Game<'_> {
    /// The player and the world to show them, or `Cancelled` once the game is over.
    pub(super) fn asking(&mut self) -> Result<(&mut dyn Player, &mut World), Cancelled> {
        self.world.refresh_view();
        if self.is_over() { Err(Cancelled) } else { Ok((self.player, self.world)) }
    }

    pub(crate) fn choose(&mut self, prompt: &str, keys: &str, default: Option<char>) -> Result<char, Cancelled> {
        let (player, world) = self.asking()?;
        player.choose(world, &Choice { prompt, keys, default }).ok_or(Cancelled)
    }

    /// "[yn] (n)".
    pub(crate) fn confirm(&mut self, prompt: impl AsRef<str>) -> bool {
        self.choose(prompt.as_ref(), "yn", Some('n')).is_ok_and(|key| key == 'y')
    }

    /// The same, unless the player has asked to type "yes" to such questions.
    pub(crate) fn confirm_warily(&mut self, paranoia: Paranoia, prompt: impl AsRef<str>) -> bool {
        if self.settings.paranoia.contains(paranoia) {
            self.confirm_in_full(prompt.as_ref())
        } else {
            self.confirm(prompt)
        }
    }

    /// Takes a typed "yes", which no step or slip of a finger gives. It works after the end too.
    pub(crate) fn confirm_in_full(&mut self, prompt: &str) -> bool {
        let needs_no = self.settings.paranoia.contains(Paranoia::Confirm);
        let choices = if needs_no { "(yes|no)" } else { "(yes) [no]" };
        self.world.refresh_view();
        for attempt in 0..if needs_no { TRIES_FOR_YES_OR_NO } else { 1 } {
            let lead = if attempt > 0 { "\"Yes\" or \"No\": " } else { "" };
            let answer = self.player.line(self.world, &format!("{lead}{prompt} {choices}"));
            match answer.map(|answer| answer.trim().to_lowercase()).as_deref() {
                Some("yes") => return true,
                Some("no") | None => break,
                Some(_) => {}
            }
        }
        false
    }

    /// "[ynq] (q)", where `q` is `Cancelled`.
    pub(crate) fn confirm_or_quit(&mut self, prompt: impl AsRef<str>) -> Result<bool, Cancelled> {
        match self.choose(prompt.as_ref(), "ynq", Some('q'))? {
            'q' => Err(Cancelled),
            key => Ok(key == 'y'),
        }
    }

    /// "In what direction?" A stunned or confused hero may turn another way.
    pub(crate) fn ask_heading(&mut self) -> Result<Heading, Cancelled> {
        self.ask_heading_with("In what direction?")
    }

    pub(crate) fn ask_heading_with(&mut self, prompt: &str) -> Result<Heading, Cancelled> {
        let heading = self.ask_steady_heading(prompt)?;
        self.hero.last_aim = if let Heading::Compass(direction) = heading { Some(direction) } else { None };
        // From inside a monster, every way leads to it.
        let inward = self.engulfer().and_then(|engulfer| self.hero_pos().direction_to(self[engulfer].pos));
        if let (Heading::Compass(_), Some(direction)) = (heading, inward) {
            return Ok(Heading::Compass(direction));
        }
        if matches!(heading, Heading::Up | Heading::Down) || !self.is_reeling() {
            return Ok(heading);
        }
        Ok(Heading::Compass(self.random_direction()))
    }

    /// The way that the player means, whatever state the hero is in.
    pub(crate) fn ask_steady_heading(&mut self, prompt: &str) -> Result<Heading, Cancelled> {
        if let Some(direction) = self.direction_in_mind.take() {
            return Ok(Heading::Compass(direction));
        }
        let (player, world) = self.asking()?;
        player.heading(world, prompt).ok_or(Cancelled)
    }

    /// Whether the hero goes the wrong way this time.
    pub(crate) fn is_reeling(&mut self) -> bool {
        self.has(HERO, Property::Stunned) || self.has(HERO, Property::Confused) && self.rng.one_in(5)
    }

    pub(crate) fn random_direction(&mut self) -> Direction {
        Direction::West.turned(self.rng.below(8))
    }

    /// A line of text, without stray spaces.
    pub(crate) fn ask_line(&mut self, prompt: impl AsRef<str>) -> Result<String, Cancelled> {
        let (player, world) = self.asking()?;
        let line = player.line(world, prompt.as_ref()).ok_or(Cancelled)?;
        Ok(line.split_whitespace().collect::<Vec<_>>().join(" "))
    }

    pub(crate) fn ask_position(&mut self, prompt: &str, goal: &str, start: Pos) -> Result<Pos, Cancelled> {
        self.ask_gaze(prompt, &PositionQuestion { goal, start, is_terse: false, valid: None }).map(|(pos, _)| pos)
    }

    /// The same, where the cursor can visit the open ground in view at those squared distances.
    pub(crate) fn ask_position_within(
        &mut self,
        prompt: &str,
        goal: &str,
        start: Pos,
        reach: RangeInclusive<i32>,
    ) -> Result<Pos, Cancelled> {
        let here = self.hero_pos();
        let is_valid = |&pos: &Pos| {
            reach.contains(&pos.distance_squared(here)) && self.sees(pos) && !self.terrain(pos).blocks_way()
        };
        let valid: Region = Rect::around(here, reach.end().isqrt() as i8).squares().filter(is_valid).collect();
        self.ask_gaze(prompt, &PositionQuestion { goal, start, is_terse: false, valid: Some(&valid) })
            .map(|(pos, _)| pos)
    }

    pub(crate) fn ask_gaze(
        &mut self,
        prompt: &str,
        question: &PositionQuestion,
    ) -> Result<(Pos, super::Gaze), Cancelled> {
        if !prompt.is_empty() {
            self.say(prompt);
        }
        let (player, world) = self.asking()?;
        player.position(world, question).filter(|(pos, _)| pos.on_map()).ok_or(Cancelled)
    }
}
