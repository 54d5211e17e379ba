//! A player who types at random, but with enough sense to get somewhere.

use std::collections::VecDeque;

use luckstone_content::{Content, Id};
use luckstone_rules::commands;
use luckstone_tty::{ENTER, ESCAPE, Tty, control};
use luckstone_world::{HERO, Rng, Terrain, World};

const DIRECTIONS: &[u8] = b"hjklyubn";
const OFFSETS: [(i8, i8); 8] = [(-1, 0), (0, 1), (0, -1), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)];
const DEEPEST: i32 = 53;
const MENU_KEYS: &[u8] = b"aaabbcdefgio$,.@-><^|~:)[%2 \r\r\r\r  \x1b";
const ADJECTIVES: [&str; 16] = [
    "",
    "",
    "",
    "",
    "cursed ",
    "blessed ",
    "3 ",
    "+3 ",
    "-9 ",
    "rusty ",
    "locked ",
    "trapped ",
    "lit ",
    "greased ",
    "partly eaten ",
    "99999999999 ",
];
const FEATURES: [&str; 14] = [
    "fountain",
    "sink",
    "altar",
    "pool",
    "pit",
    "bear trap",
    "land mine",
    "trap door",
    "throne",
    "grave",
    "lava",
    "tree",
    "web",
    "statue trap",
];

pub(crate) struct Typist {
    rng: Rng,
    planned: VecDeque<u8>,
    /// Mostly follows a script: fight, take what is underfoot, and head for the stairs.
    is_purposeful: bool,
}

impl Typist {
    pub(crate) fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed, u64::MAX);
        Self { is_purposeful: rng.one_in(8), rng, planned: VecDeque::new() }
    }

    pub(crate) fn key(&mut self, world: Option<&World>, tty: &Tty, is_between_commands: bool) -> u8 {
        if self.rng.one_in(200) {
            return self.rng.below(256) as u8;
        }
        if tty.is_at_more() {
            return self.one_of(b"   \r\x1b");
        }
        if self.planned.is_empty() {
            let waiting = tty.waiting();
            let keys = match world {
                None => vec![self.one_of(b"yynahvmelfc* ")],
                Some(world) if is_between_commands && self.is_purposeful && !self.rng.one_in(3) => self.press_on(world),
                Some(world) if is_between_commands => self.command(world),
                Some(world) if waiting.for_line => {
                    [self.line(world.content, tty.message()).as_bytes(), &[ENTER]].concat()
                }
                Some(world) if waiting.for_key => vec![self.answer(world, tty.message())],
                Some(_) if waiting.for_reader => vec![self.one_of(MENU_KEYS)],
                Some(_) => vec![self.one_of(b"hjklHJKLmod<>@?...\r\x1b")],
            };
            self.planned.extend(keys);
        }
        self.planned.pop_front().unwrap_or(ESCAPE)
    }

    fn press_on(&mut self, world: &World) -> Vec<u8> {
        let here = world.hero_pos();
        let is_foe = |&(_, (dx, dy)): &(&u8, (i8, i8))| {
            world.monster_at(here.offset(dx, dy)).is_some_and(|monster| world[monster].is_hostile())
        };
        match DIRECTIONS.iter().zip(OFFSETS).find(is_foe) {
            _ if world.is_wizard() && world.hero_level() < world.depth().min(30) => b"#levelchange\r30\r".to_vec(),
            _ if world.terrain(here) == Terrain::StairsDown => vec![b'>'],
            Some((&direction, _)) => vec![b'F', direction],
            None if world.pile(here).next().is_some() && self.rng.one_in(3) => vec![b','],
            None if world.is_wizard() => vec![control(b'f'), b'_', b'>', b'.'],
            None if self.rng.one_in(3) => b"_>.".to_vec(),
            None => vec![b'G', self.one_of(DIRECTIONS)],
        }
    }

    fn command(&mut self, world: &World) -> Vec<u8> {
        let direction = self.one_of(DIRECTIONS);
        match self.rng.below(100) {
            0..30 if world.terrain(world.hero_pos()) == Terrain::StairsDown => vec![b'>'],
            0..20 => vec![direction],
            20..30 => vec![direction.to_ascii_uppercase()],
            30..34 => vec![self.one_of(b"gGmF"), direction],
            34..37 => vec![self.one_of(b"123456789"), self.one_of(b"s.0hl")],
            37..40 => vec![b'_', self.one_of(b">>><od"), b'.'],
            40..46 => vec![b','],
            46..58 => vec![self.one_of(b"adeqrtwzEPRTWfo\x04")],
            58..72 if world.is_wizard() => vec![control(self.one_of(b"wwwwwwwgggftvi"))],
            72 if world.is_wizard() => self.visit_special_level(),
            _ => self.any_command(),
        }
    }

    /// A letter of the level teleporter's menu is tried on each of its pages.
    fn visit_special_level(&mut self) -> Vec<u8> {
        let letter = self.one_of(&(b'a'..=b'z').chain(b'A'..=b'N').collect::<Vec<_>>());
        vec![control(b'v'), b'?', ENTER, letter, b'>', letter, b'>', letter, ESCAPE]
    }

    fn any_command(&mut self) -> Vec<u8> {
        let command = commands().nth(self.rng.below(commands().count() as i32) as usize).expect("it is in range");
        command.key.map_or_else(|| format!("#{}\r", command.name).into_bytes(), |key| vec![key])
    }

    fn answer(&mut self, world: &World, question: &str) -> u8 {
        let ends_the_game = ["Die?", "Really quit?", "Still climb?"].iter().any(|text| question.contains(text));
        let offered = question.rsplit_once('[').map_or("", |(_, keys)| keys.split([']', '?']).next().unwrap_or(keys));
        if ends_the_game && !self.rng.one_in(30) {
            b'n'
        } else if offered.is_empty() {
            self.one_of(b"hjklyubnhjklyubn.<>")
        } else if question.contains("?*") && self.rng.one_in(2) {
            let carried = world.pack(HERO).filter_map(|item| world[item].letter).map(|letter| letter as u8);
            self.one_of(&carried.chain(*b"-?*2").collect::<Vec<_>>())
        } else {
            self.one_of(offered.trim_end_matches(" or ").as_bytes())
        }
    }

    fn line(&mut self, content: &Content, question: &str) -> String {
        let classic = Content::classic();
        let species = &content.species[self.any_id(classic.species.len(), content.species.len())].name;
        let item = &content.items[self.any_id(classic.items.len(), content.items.len())].name;
        if question.contains("wish") {
            match self.rng.below(12) {
                0 => format!("{species} corpse"),
                1 => self.one_of(&FEATURES).to_owned(),
                _ => format!("{}{item}", self.one_of(&ADJECTIVES)),
            }
        } else if question.contains("monster") {
            format!("{}{species}", self.one_of(&["", "hostile ", "peaceful ", "tame "]))
        } else if question.contains("level") && !self.rng.one_in(10) {
            let deepest = self.one_of(&[25, DEEPEST]);
            self.rng.die(deepest).to_string()
        } else {
            self.one_of(&["Elbereth", "", " ", "x", "-1", "99999999999999999999", "?", "*", item]).to_owned()
        }
    }

    /// Half of the time one that a pack adds, if there are any.
    fn any_id<I: Id>(&mut self, classic: usize, all: usize) -> I {
        let first = if all > classic && self.rng.one_in(2) { classic } else { 0 };
        I::from_index(first + self.rng.below((all - first) as i32) as usize)
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        self.rng.pick(choices).expect("there is something to choose")
    }
}
