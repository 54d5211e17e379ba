//! The best games: the file `record`, and the table that ends a game.

use std::fmt;

use luckstone_content::Content;
use luckstone_world::{Mode, capitalized, ordinal};

use crate::score::{MAX_RECORD_NAME_LENGTH, Score, plain};

const MAX_ENTRIES: usize = 100;
/// For each name and role.
const MAX_EACH: usize = 3;
const HEADER: &str = " No  Points     Name                                                   Hp [max]";
const TEXT_COLUMN: usize = 16;
const HP_COLUMN: usize = 70;

#[derive(Clone, Debug, Default)]
pub struct ScoreList {
    /// Highest first.
    entries: Vec<Entry>,
    /// Lines that could not be understood, which are kept at the end for someone to mend.
    strays: Vec<String>,
    user: u32,
}

/// Which lines end a game: those at the top, those around its own, and all of the same name.
#[derive(Clone, Copy, Debug)]
pub struct Excerpt {
    pub top: usize,
    pub around: usize,
    pub own: bool,
}

impl Default for Excerpt {
    fn default() -> Self {
        Self { top: 3, around: 2, own: false }
    }
}

#[derive(Clone, Debug)]
struct Entry {
    line: String,
    points: u64,
    branch: usize,
    depth: i32,
    deepest: i32,
    hp: i32,
    max_hp: i32,
    /// "Val-Dwa-Fem-Law".
    codes: String,
    name: String,
    death: String,
}

impl ScoreList {
    pub(crate) fn parse(text: &str, user: u32) -> Self {
        let mut list = Self { user, ..Self::default() };
        for line in text.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.is_empty()) {
            match Entry::parse(line) {
                Some(entry) => list.entries.push(entry),
                None => list.strays.push(line.to_owned()),
            }
        }
        list.entries.sort_by_key(|entry| std::cmp::Reverse(entry.points));
        list
    }

    /// Enters a game if it earns a place, and returns the lines that tell the player.
    pub fn admit(&mut self, content: &Content, score: &Score) -> Vec<String> {
        let entry = Entry::parse(&score.record_line(self.user));
        let (Some(entry), Mode::Normal) = (entry, score.mode) else {
            let mode = if score.mode == Mode::Wizard { "wizard" } else { "discover" };
            return vec![String::new(), format!("Since you were in {mode} mode, the score list will not be checked.")];
        };
        let place = self.insert(&entry);
        let mut lines = vec![String::new()];
        lines.extend(place.into_iter().flat_map(|place| [congratulation(place + 1), String::new()]));
        lines.push(HEADER.to_owned());
        let Excerpt { top, around, own } = score.excerpt;
        let is_shown = |at: usize| at < top || place.is_some_and(|place| place.abs_diff(at) <= around);
        let shown =
            self.entries.iter().enumerate().filter(|&(at, other)| is_shown(at) || own && other.name == entry.name);
        lines.extend(shown.flat_map(|(at, entry)| entry.rows(content, &(at + 1).to_string())));
        lines.extend(if place.is_none() { entry.rows(content, "") } else { Vec::new() });
        lines
    }

    /// The list with a game in it, if it earns a place and is not there already.
    pub(crate) fn with(&self, line: &str) -> Self {
        let mut list = self.clone();
        if let Some(entry) = Entry::parse(line).filter(|_| self.entries.iter().all(|entry| entry.line != line)) {
            list.insert(&entry);
        }
        list
    }

    /// The whole list as a table, or the games of one name.
    pub fn table(&self, content: &Content, name: Option<&str>) -> Vec<String> {
        let is_wanted = |entry: &Entry| name.is_none_or(|name| entry.name == plain(name, MAX_RECORD_NAME_LENGTH));
        let wanted = (1..).zip(&self.entries).filter(|(_, entry)| is_wanted(entry));
        let rows: Vec<_> =
            wanted.flat_map(|(rank, entry): (usize, _)| entry.rows(content, &rank.to_string())).collect();
        if rows.is_empty() {
            vec!["There are no scores yet.".to_owned()]
        } else {
            [vec![HEADER.to_owned()], rows].concat()
        }
    }

    /// Returns its index, if it is kept.
    fn insert(&mut self, entry: &Entry) -> Option<usize> {
        let place = self.entries.partition_point(|other| other.points >= entry.points);
        let is_rival = |other: &Entry| other.name == entry.name && other.role() == entry.role();
        let better_rivals = self.entries[..place].iter().filter(|other| is_rival(other)).count();
        if entry.points == 0 || place >= MAX_ENTRIES || better_rivals >= MAX_EACH {
            return None;
        }
        self.entries.insert(place, entry.clone());
        let mut rivals = 0;
        self.entries.retain(|other| {
            rivals += usize::from(is_rival(other));
            !is_rival(other) || rivals <= MAX_EACH
        });
        self.entries.truncate(MAX_ENTRIES);
        Some(place)
    }
}

impl fmt::Display for ScoreList {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.entries.iter().map(|entry| &entry.line).chain(&self.strays).try_for_each(|line| writeln!(f, "{line}"))
    }
}

fn congratulation(rank: usize) -> String {
    match rank {
        ..=10 => "You made the top ten list!".to_owned(),
        _ => format!("You reached the {} place on the top {MAX_ENTRIES} list.", ordinal(rank as u32)),
    }
}

impl Entry {
    fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.splitn(16, ' ').collect();
        let (name, death) = fields.get(15)?.split_once(',')?;
        let printable = |text: &str| text.replace(|letter: char| !(' '..='~').contains(&letter), "_");
        Some(Self {
            line: line.to_owned(),
            points: fields[1].parse().ok()?,
            branch: fields[2].parse().ok()?,
            depth: fields[3].parse().ok()?,
            deepest: fields[4].parse().ok()?,
            hp: fields[5].parse().ok()?,
            max_hp: fields[6].parse().ok()?,
            codes: printable(&fields[11..15].join("-")),
            name: printable(name),
            death: printable(death),
        })
    }

    fn role(&self) -> Option<&str> {
        self.codes.split('-').next()
    }

    fn story(&self, content: &Content) -> String {
        let Self { name, codes, death, depth, deepest, .. } = self;
        let (deed, needs_cause) = match death.split([' ', ',']).next().unwrap_or_default() {
            "escaped" => {
                let manner = death.strip_prefix("escaped").filter(|it| it.starts_with(" (")).unwrap_or_default();
                return format!("{name}-{codes} escaped the dungeon{manner} [max level {deepest}].");
            }
            "ascended" if codes.contains("-Fem-") => return format!("{name}-{codes} ascended to demigoddess-hood."),
            "ascended" => return format!("{name}-{codes} ascended to demigod-hood."),
            "quit" => ("quit", false),
            "trickery" => ("was tricked", true),
            _ if death.starts_with("died of st") => ("starved to death", false),
            "choked" if codes.contains("-Fem-") => ("choked on her food", true),
            "choked" => ("choked on his food", true),
            "poisoned" => ("was poisoned", true),
            "crushed" => ("was crushed to death", true),
            "petrified" => ("turned to stone", true),
            _ => ("died", true),
        };
        let furthest = if depth == deepest { String::new() } else { format!(" [max {deepest}]") };
        let cause = if needs_cause { format!("  {}.", capitalized(death)) } else { String::new() };
        format!("{name}-{codes} {deed} {}{furthest}.{cause}", self.place(content))
    }

    fn place(&self, content: &Content) -> String {
        let Some((id, branch)) = content.branches.iter().nth(self.branch) else {
            return format!("on level {}", self.depth);
        };
        let number = i32::from(branch.levels[1]).saturating_add(self.depth);
        let plane = content.landmarks.iter().find(|(_, it)| it.branch == id && i32::from(it.place.at[0]) == number);
        match plane.and_then(|(_, plane)| plane.title.as_ref()) {
            Some(title) => format!("on the {title}"),
            None if branch.levels[1] == 1 => format!("in {}", capitalized(&branch.name)),
            None => format!("in {} on level {}", capitalized(&branch.name), self.depth),
        }
    }

    fn rows(&self, content: &Content, rank: &str) -> Vec<String> {
        let mut rows = Vec::new();
        let mut row = format!("{rank:>3} {:>10} ", self.points);
        for word in self.story(content).split(' ') {
            if row.len() + 1 + word.len() >= HP_COLUMN && row.len() >= TEXT_COLUMN {
                rows.push(std::mem::replace(&mut row, " ".repeat(TEXT_COLUMN - 1)));
            }
            if !word.is_empty() || row.len() >= TEXT_COLUMN {
                row.extend([" ", word]);
            }
        }
        let hp = if self.hp > 0 { self.hp.to_string() } else { "-".to_owned() };
        rows.push(format!("{row:<HP_COLUMN$}{hp:>3} {:>5}", format!("[{}]", self.max_hp)));
        rows
    }
}
