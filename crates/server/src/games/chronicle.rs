//! The live log: a line for each notable deed as it is done, in the format that scoreboards and chat bots read.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use enum_map::EnumMap;
use enumset::EnumSet;
use luckstone_content::{Alignment, SpeciesId};
use luckstone_store::hero_codes;
use luckstone_tty::{Prompt, Tty};
use luckstone_world::{Achievement, Conduct, Fate, Mode, Turn, World, plural};

use crate::{Error, Server, now};

pub(crate) const LIVE_LOG: &str = "livelog";
/// Nearly everyone has broken most conducts by then.
const CONDUCT_COUNTS_FROM: Turn = 3000;

/// The bits of `lltype`.
#[derive(Clone, Copy)]
enum Deed {
    Wish = 0x1,
    Achievement = 0x2,
    UniqueKill = 0x4,
    Gift = 0x8,
    LifeSaved = 0x10,
    ConductBroken = 0x20,
    Genocide = 0x80,
    Conversion = 0x200,
    WinnersDumplog = 0x400,
    Dumplog = 0x800,
}

pub(crate) fn open_live_log(folder: &Path) -> Result<File, Error> {
    let path = folder.join(LIVE_LOG);
    File::options().create(true).append(true).open(&path).map_err(Error::in_file("write", &path))
}

/// Deeds are found by comparing the hero's record from one key to the next, so the rules need not know of the log.
#[derive(Default)]
pub(super) struct Chronicle {
    started: i64,
    before: Option<Deeds>,
    /// What was last typed in answer to a question.
    answer: String,
}

struct Deeds {
    achievements: EnumSet<Achievement>,
    breaches: EnumMap<Conduct, u32>,
    uniques_killed: Vec<SpeciesId>,
    genocided: Vec<SpeciesId>,
    lives_saved: u32,
    gifts: i32,
    alignment: Alignment,
}

impl Deeds {
    fn of(world: &World) -> Self {
        let (record, mut uniques_killed, mut genocided) = (&world.hero.record, Vec::new(), Vec::new());
        for (species, tally) in record.census.written() {
            uniques_killed.extend((tally.died > 0 && world.content.species[species].is_unique()).then_some(species));
            genocided.extend(tally.genocided.then_some(species));
        }
        Self {
            achievements: world.achievements() - Achievement::Medusa,
            breaches: record.breaches,
            uniques_killed,
            genocided,
            lives_saved: record.deaths,
            gifts: world.hero.piety.gifts,
            alignment: world.own_alignment(),
        }
    }
}

impl Chronicle {
    pub(super) fn since(started: i64) -> Self {
        Self { started, ..Self::default() }
    }

    pub(super) fn follow(&mut self, server: &Server, world: &World, tty: &Tty) {
        self.catch_up(server, world, tty.awaits_command());
        if tty.waiting().for_line
            && let Prompt::Line { typed, .. } = tty.prompt(Some(world))
        {
            self.answer = typed;
        }
    }

    pub(super) fn conclude(&mut self, server: &Server, world: &World, game: i64) {
        self.catch_up(server, world, false);
        let site = server.config.public_url.clone().unwrap_or_else(|| format!("http://{}", server.config.http));
        let is_win = world.ending.as_ref().is_some_and(|ending| ending.fate == Fate::Ascended);
        let deed = if is_win { Deed::WinnersDumplog } else { Deed::Dumplog };
        self.write(server, world, deed, &format!("{site}/games/{game}/dumplog"));
    }

    /// A death is known to have been averted only once the command is over.
    fn catch_up(&mut self, server: &Server, world: &World, is_between_commands: bool) {
        let mut deeds = Deeds::of(world);
        if let Some(before) = &self.before {
            deeds.lives_saved = if is_between_commands { deeds.lives_saved } else { before.lives_saved };
            self.news(before, &deeds, world).iter().for_each(|(deed, text)| self.write(server, world, *deed, text));
        }
        self.before = Some(deeds);
    }

    fn news(&self, before: &Deeds, now: &Deeds, world: &World) -> Vec<(Deed, String)> {
        let mut news: Vec<_> = (now.achievements - before.achievements)
            .iter()
            .map(|it| (Deed::Achievement, feat(it).to_owned()))
            .collect();
        let name = |species: &SpeciesId| &world.content.species[*species].name;
        for species in now.uniques_killed.iter().filter(|it| !before.uniques_killed.contains(it)) {
            news.push((Deed::UniqueKill, format!("killed {}", name(species))));
        }
        for species in now.genocided.iter().filter(|it| !before.genocided.contains(it)) {
            news.push((Deed::Genocide, format!("genocided {}", plural(name(species)))));
        }
        for (conduct, _) in now.breaches.iter().filter(|&(conduct, &times)| times > before.breaches[conduct]) {
            if conduct == Conduct::Wishless {
                news.push((Deed::Wish, format!("wished for \"{}\"", self.answer)));
            } else if before.breaches[conduct] == 0 && world.turn >= CONDUCT_COUNTS_FROM {
                news.push((Deed::ConductBroken, format!("{} for the first time", breach(conduct))));
            }
        }
        news.extend((now.lives_saved > before.lives_saved).then(|| (Deed::LifeSaved, "averted death".to_owned())));
        news.extend((now.gifts > before.gifts).then(|| (Deed::Gift, "was given a gift by the gods".to_owned())));
        if now.alignment != before.alignment {
            news.push((Deed::Conversion, format!("permanently converted to {}", now.alignment.name())));
        }
        news
    }

    fn write(&self, server: &Server, world: &World, deed: Deed, message: &str) {
        if world.settings.mode != Mode::Normal {
            return;
        }
        let [role, race, gender, alignment] = hero_codes(world);
        let fields = [
            ("lltype", (deed as u32).to_string()),
            ("player", world.hero.name.clone()),
            ("role", role),
            ("race", race),
            ("gender", gender),
            ("align", alignment),
            ("turns", world.turn.to_string()),
            ("starttime", self.started.to_string()),
            ("curtime", now().to_string()),
            ("message", message.replace(char::is_control, "_")),
        ];
        let line = fields.map(|(key, value)| format!("{key}={value}")).join("\t") + "\n";
        let write = |mut log: File| log.write_all(line.as_bytes()).map_err(Error::in_trying("add to the live log"));
        if let Err(error) = open_live_log(&server.config.folder).and_then(write) {
            tracing::error!(%error, "a deed went untold");
        }
    }
}

fn feat(achievement: Achievement) -> &'static str {
    match achievement {
        Achievement::Bell => "acquired the Bell of Opening",
        Achievement::Gehennom => "entered Gehennom",
        Achievement::Candelabrum => "acquired the Candelabrum of Invocation",
        Achievement::Book => "acquired the Book of the Dead",
        Achievement::Invocation => "performed the invocation",
        Achievement::Amulet => "acquired the Amulet of Yendor",
        Achievement::Endgame => "entered the Planes",
        Achievement::Astral => "entered the Astral Plane",
        Achievement::Ascension => "ascended",
        Achievement::MinesPrize => "acquired the luckstone from Mines' End",
        Achievement::SokobanPrize => "completed Sokoban",
        Achievement::Medusa => "killed Medusa",
    }
}

fn breach(conduct: Conduct) -> &'static str {
    match conduct {
        Conduct::Foodless => "ate",
        Conduct::Vegan => "consumed animal products",
        Conduct::Vegetarian => "tasted meat",
        Conduct::Atheist => "turned to the gods",
        Conduct::Weaponless => "hit with a wielded weapon",
        Conduct::Pacifist => "killed",
        Conduct::Illiterate => "read or wrote",
        Conduct::Polypileless => "polymorphed an object",
        Conduct::Polyselfless => "changed form",
        Conduct::Wishless => "made a wish",
        Conduct::ArtifactWishless => "wished for an artifact",
        Conduct::Genocideless => "committed genocide",
    }
}

#[cfg(test)]
mod tests {
    use luckstone_content::{Content, Gender};
    use luckstone_world::{Identity, Seeds, Settings};

    use super::*;

    #[test]
    fn each_change_in_the_record_is_news_once() {
        let (content, name) = (Content::classic(), "Ada".to_owned());
        let (role, def) = content.roles.iter().next().unwrap();
        let hero = Identity { name, role, race: def.races[0], gender: Gender::Female, alignment: Alignment::Neutral };
        let mut world = luckstone_rules::new_game(content, Settings::default(), Seeds::all(1), hero);
        let (chronicle, before) = (Chronicle { answer: "a pie".to_owned(), ..Chronicle::default() }, Deeds::of(&world));
        let record = &mut world.hero.record;
        (record.deaths, record.achievements) = (1, Achievement::SokobanPrize.into());
        (record.breaches[Conduct::Wishless], record.breaches[Conduct::Pacifist]) = (1, 1);
        (record.census[SpeciesId::MEDUSA].died, record.census[SpeciesId::KITTEN].genocided) = (1, true);

        let told = |before, world: &World| -> Vec<_> {
            chronicle.news(before, &Deeds::of(world), world).into_iter().map(|(_, text)| text).collect()
        };
        let early =
            ["completed Sokoban", "killed Medusa", "genocided kittens", "wished for \"a pie\"", "averted death"];
        assert_eq!(told(&before, &world), early);
        world.turn = CONDUCT_COUNTS_FROM;
        assert!(told(&before, &world).contains(&"killed for the first time".to_owned()));
        assert!(chronicle.news(&Deeds::of(&world), &Deeds::of(&world), &world).is_empty());
    }
}
