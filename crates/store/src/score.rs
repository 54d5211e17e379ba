//! A finished game, as a line of `xlogfile`, `logfile` or `record`.

use chrono::{DateTime, Datelike, Local};
use luckstone_content::Id;
use luckstone_rules::final_score;
use luckstone_world::{Depth, Fate, HERO, Helplessness, Mode, Turn, World, capitalized};

use crate::saved::Times;

/// The rules that were played by, which is what readers of the logs go by.
const VERSION: &str = "3.6.7";
const MAX_DEATH_LENGTH: usize = 100;
pub(crate) const MAX_RECORD_NAME_LENGTH: usize = 10;
const NO_BONES: u8 = 4;

#[derive(Clone, Debug)]
pub struct Score {
    name: String,
    pub(crate) mode: Mode,
    points: u64,
    branch: u8,
    depth: Depth,
    deepest: Depth,
    hp: i32,
    max_hp: i32,
    deaths: u32,
    /// Role, race, gender and alignment, in three letters each.
    codes: [String; 4],
    /// The gender and alignment that the hero began with.
    first_codes: [String; 2],
    has_found_bones: bool,
    death: String,
    helpless: Option<&'static str>,
    /// A bit for each conduct that was kept.
    conduct: u32,
    achievements: u32,
    turns: Turn,
    times: Times,
    pub(crate) excerpt: crate::Excerpt,
}

impl Score {
    pub fn of(world: &World, times: Times) -> Self {
        let (hero, record, ending) = (&world.hero, &world.hero.record, world.ending.as_ref());
        let (first_gender, first_alignment) = record.born_as.unwrap_or((world[HERO].gender, hero.alignment));
        Self {
            name: hero.name.clone(),
            mode: world.settings.mode,
            points: final_score(world),
            branch: if record.aloft_at.is_some() { 0 } else { world.level.id.branch.index() as u8 },
            depth: record.aloft_at.unwrap_or(world.depth()),
            deepest: record.deepest,
            hp: world[HERO].hp,
            max_hp: world[HERO].max_hp,
            deaths: record.deaths,
            codes: hero_codes(world),
            first_codes: [code(first_gender.name()), code(first_alignment.name())],
            has_found_bones: record.has_found_bones,
            death: plain(ending.map_or("quit", |ending| &ending.epitaph), MAX_DEATH_LENGTH),
            helpless: ending.and_then(|ending| Some(reason(ending.while_helpless?, ending.fate))),
            achievements: world.achievements().as_u32(),
            conduct: record.breaches.values().enumerate().map(|(bit, &times)| u32::from(times == 0) << bit).sum(),
            turns: world.turn,
            times,
            excerpt: crate::Excerpt::default(),
        }
    }

    pub fn listed_with(self, excerpt: crate::Excerpt) -> Self {
        Self { excerpt, ..self }
    }

    pub(crate) fn is_ranked(&self) -> bool {
        self.mode == Mode::Normal
    }

    pub fn xlog_line(&self, user: u32) -> String {
        let [role, race, gender, alignment] = &self.codes;
        let mode_flag = match self.mode {
            Mode::Normal => 0,
            Mode::Wizard => 1,
            Mode::Explore => 2,
        };
        let mut fields: Vec<String> = self.figures(user).iter().map(|(key, value)| format!("{key}={value}")).collect();
        fields.push(format!("role={role}\trace={race}\tgender={gender}\talign={alignment}"));
        fields.push(format!("name={}\tdeath={}", plain(&self.name, usize::MAX), self.death));
        fields.extend(self.helpless.map(|reason| format!("while={reason}")));
        fields.push(format!("conduct={:#x}\tturns={}\tachieve={:#x}", self.conduct, self.turns, self.achievements));
        let Times { started, stopped, played } = self.times;
        fields.push(format!("realtime={played}\tstarttime={started}\tendtime={stopped}"));
        let ([gender, alignment], bones_flag) = (&self.first_codes, if self.has_found_bones { 0 } else { NO_BONES });
        fields.push(format!("gender0={gender}\talign0={alignment}\tflags={:#x}", mode_flag | bones_flag));
        fields.join("\t")
    }

    pub(crate) fn record_line(&self, user: u32) -> String {
        let figures = self.figures(user).map(|(_, value)| value).join(" ");
        let in_full = self.helpless.map(|reason| format!("{}, while {reason}", self.death));
        let death = in_full.as_ref().filter(|death| death.len() <= MAX_DEATH_LENGTH).unwrap_or(&self.death);
        format!("{figures} {} {},{death}", self.codes.join(" "), plain(&self.name, MAX_RECORD_NAME_LENGTH))
    }

    /// The fields that begin a line of every log.
    fn figures(&self, user: u32) -> [(&'static str, String); 11] {
        [
            ("version", VERSION.to_owned()),
            ("points", self.points.to_string()),
            ("deathdnum", self.branch.to_string()),
            ("deathlev", self.depth.to_string()),
            ("maxlvl", self.deepest.to_string()),
            ("hp", self.hp.to_string()),
            ("maxhp", self.max_hp.to_string()),
            ("deaths", self.deaths.to_string()),
            ("deathdate", date(self.times.stopped)),
            ("birthdate", date(self.times.started)),
            ("uid", user.to_string()),
        ]
    }
}

/// The role, race, gender and alignment, as logs write them.
pub fn hero_codes(world: &World) -> [String; 4] {
    let (gender, alignment) = (code(world[HERO].gender.name()), code(world.hero.alignment.name()));
    [world.role().code.clone(), world.race().code.clone(), gender, alignment]
}

fn code(word: &str) -> String {
    capitalized(&word[..3])
}

fn reason(helplessness: Helplessness, fate: Fate) -> &'static str {
    match helplessness {
        Helplessness::Asleep => "sleeping",
        Helplessness::Fainted if fate == Fate::Starved => "fainted",
        Helplessness::Fainted => "fainted from lack of food",
        Helplessness::Unconscious => "unconscious from rotten food",
        Helplessness::Praying => "praying",
        Helplessness::Writing | Helplessness::WritingShort => "engraving",
        Helplessness::Gazing => "gazing into a crystal ball",
        Helplessness::Entangled => "stuck in a spider web",
        Helplessness::Disrobing => "taking off clothes",
        Helplessness::Digesting => "digesting something",
        Helplessness::Vomiting => "vomiting",
        Helplessness::Frightened => "being frightened to death",
        Helplessness::Stumbling => "fumbling",
        Helplessness::Mimicking => "pretending to be a pile of gold",
        Helplessness::Paralysed | Helplessness::Reviving | Helplessness::Drunk => "helpless",
    }
}

/// Text that cannot be taken for a separator in any log, nor for a command by a terminal.
pub(crate) fn plain(text: &str, max_length: usize) -> String {
    let harmless = |letter| match letter {
        ',' => ';',
        '\t' => ' ',
        '=' => '_',
        ' '..='~' => letter,
        _ => '_',
    };
    text.chars().take(max_length).map(harmless).collect()
}

fn date(unix_time: i64) -> String {
    let day = DateTime::from_timestamp(unix_time, 0).unwrap_or_default().with_timezone(&Local);
    format!("{:04}{:02}{:02}", day.year(), day.month(), day.day())
}
