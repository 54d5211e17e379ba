//! Choosing the hero.

use luckstone_content::Content;
use luckstone_rules::{Label, Menu, Picking, Row};
use luckstone_world::{Identity, Rng, an};

use super::Dialog;
use crate::character::{Aspect, Candidates, Character, Value, Wanted};
use crate::keys::{ESCAPE, backs_out};
use crate::options::Options;
use crate::prompt::Asking;
use crate::state::Host;

/// The stream of the game's seed that rolls the hero, so that choosing leaves the game's own stream alone.
const STREAM: u64 = u64::from_be_bytes(*b"the hero");
const VARIANTS: u8 = b'v';

enum Choice {
    Hero(Identity),
    Variants,
}

impl Dialog<'_> {
    /// A person may choose packs too, which are then settled in the options.
    pub(crate) fn choose_hero(&mut self, options: &mut Options, seed: u64) -> Option<Identity> {
        loop {
            match self.ask_for_hero(options, seed)? {
                Choice::Hero(identity) => return Some(identity),
                Choice::Variants => self.choose_packs(options),
            }
        }
    }

    fn ask_for_hero(&mut self, options: &Options, seed: u64) -> Option<Choice> {
        let (content, mut rng) = (options.content(), Rng::new(seed, STREAM));
        let mut candidates = options.candidates().ok()?;
        for (aspect, _) in options.wanted().iter().filter(|(_, wanted)| **wanted == Wanted::Random) {
            candidates.roll(aspect, &mut rng);
        }
        let name = options.hero_name().to_owned();
        if candidates.open_aspects().next().is_some() {
            let answer = self.offer_to_pick(content, &candidates)?;
            self.tty.post_notice(Vec::new());
            if answer == VARIANTS {
                return Some(Choice::Variants);
            }
            candidates = self.interview(content, &name, &candidates, answer, &mut rng)?;
        }
        self.tty.remove_notice();
        let Character { role, race, gender, alignment } = candidates.first()?;
        Some(Choice::Hero(Identity { name, role, race, gender, alignment }))
    }

    fn interview(
        &mut self,
        content: &Content,
        name: &str,
        open: &Candidates,
        mut answer: u8,
        rng: &mut Rng,
    ) -> Option<Candidates> {
        loop {
            let mut candidates = open.clone();
            for aspect in Aspect::ALL {
                if answer == b'n' && candidates.values(aspect).len() > 1 {
                    self.pick_aspect(content, aspect, &mut candidates)?;
                }
                candidates.roll(aspect, rng);
            }
            if answer == b'a' || self.confirm_hero(content, name, candidates.first()?)? {
                return Some(candidates);
            }
            answer = b'n';
        }
    }

    /// `y` to roll and confirm, `a` to roll and start, `n` to choose, or `VARIANTS`.
    fn offer_to_pick(&mut self, content: &Content, open: &Candidates) -> Option<u8> {
        let whose = match open.values(Aspect::Role)[..] {
            [role] => format!("your {}", role.name(content)),
            _ => "a character".to_owned(),
        };
        let mut aspects: Vec<Aspect> = open.open_aspects().collect();
        aspects.sort_by_key(|&aspect| aspect != Aspect::Race);
        let names: Vec<&str> = aspects.into_iter().map(Aspect::name).collect();
        let list = match names.split_last()? {
            (only, []) => (*only).to_owned(),
            (last, others) => format!("{} and {last}", others.join(", ")),
        };
        let title = format!("Luckstone {}: NetHack 3.6.7, written anew.", env!("CARGO_PKG_VERSION"));
        let question = format!("Shall I pick {whose}'s {list} for you? [ynaq] ");
        let is_person = self.tty.host == Host::Person;
        let mut notice = vec![String::new(), title, String::new(), question];
        if is_person {
            let titles: Vec<_> = content.packs.iter().filter_map(|pack| Some(pack.manifest().ok()?.title)).collect();
            let playing = if titles.is_empty() { String::new() } else { format!("With {}.  ", titles.join(" and ")) };
            notice.insert(2, playing + "Press v to choose variants.");
        }
        self.tty.post_notice(notice);
        let keys = if is_person { "ynaqv" } else { "ynaq" };
        loop {
            let asking = Asking::Choice { keys: keys.to_owned(), default: Some('y') };
            match self.asking(asking, Self::key).to_ascii_lowercase() {
                ESCAPE | b'q' => return None,
                key @ (b'y' | b'n' | b'a') => return Some(key),
                VARIANTS if is_person => return Some(VARIANTS),
                b'@' | b'*' => return Some(b'a'),
                key if backs_out(key) => return Some(b'y'),
                _ => {}
            }
        }
    }

    /// Leaves the aspect open if the player wants it rolled.
    fn pick_aspect(&mut self, content: &Content, aspect: Aspect, candidates: &mut Candidates) -> Option<()> {
        let values = candidates.values(aspect);
        let mut entries: Vec<(char, String)> = Vec::new();
        for &value in &values {
            let initial = value.name(content).chars().next()?.to_ascii_lowercase();
            let is_free = |&key: &char| key != 'q' && entries.iter().all(|(other, _)| *other != key);
            let key = [initial, initial.to_ascii_uppercase()].into_iter().chain('A'..='Z').find(is_free)?;
            entries.push((key, label(content, value)));
        }
        entries.push(('*', "Random".to_owned()));
        let title = match aspect {
            Aspect::Role => "Pick a role or profession",
            Aspect::Race => "Pick a race or species",
            Aspect::Gender => "Pick a gender or sex",
            Aspect::Alignment => "Pick an alignment or creed",
        };
        let key = self.pick_or_quit(title, Vec::new(), &entries, '*')?;
        if let Some((&value, _)) = values.iter().zip(&entries).find(|(_, entry)| entry.0 == key) {
            candidates.keep(value);
        }
        Some(())
    }

    fn confirm_hero(&mut self, content: &Content, name: &str, hero: Character) -> Option<bool> {
        let summary = format!(
            "{name}, {} {} {} {}",
            hero.alignment.name(),
            hero.gender.name(),
            content.races[hero.race].adjective,
            content.roles[hero.role].title(hero.gender),
        );
        let entries = [('y', "Yes; start game".to_owned()), ('n', "No; choose role again".to_owned())];
        let preamble = vec![Row::Text(summary.into()), Row::Text("".into())];
        Some(self.pick_or_quit("Is this ok? [ynq]", preamble, &entries, 'y')? == 'y')
    }

    fn pick_or_quit(
        &mut self,
        title: &str,
        mut rows: Vec<Row>,
        entries: &[(char, String)],
        default: char,
    ) -> Option<char> {
        let quit = ('q', "Quit".to_owned());
        rows.extend(entries.iter().chain([&quit]).map(|(key, text)| Row::Entry {
            label: Label::Text(text.clone().into()),
            key: Some(*key),
            group: None,
        }));
        let menu = Menu { title: Some(title.to_owned()), picking: Picking::One, rows };
        match self.menu(&menu)?.first().map(|pick| &menu.rows[pick.row]) {
            Some(Row::Entry { key, .. }) => key.filter(|&key| key != quit.0),
            _ => Some(default),
        }
    }
}

fn label(content: &Content, value: Value) -> String {
    let Value::Role(role) = value else { return value.name(content).to_owned() };
    let role = &content.roles[role];
    an(&role.name) + &role.female_name.as_ref().map(|name| format!("/{name}")).unwrap_or_default()
}
