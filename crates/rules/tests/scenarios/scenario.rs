//! A small scene, keys typed into it, and what came of them.

use luckstone_content::ItemKind;
use luckstone_runner::{Setup, Stepper};
use luckstone_tty::{ESCAPE, Host, Options, ROWS, Screen, Tty};
use luckstone_world::*;

const VALKYRIE: &str = "val-hum-fem-law";
const OPTIONS: &str = "name:Agent,playmode:debug,pettype:none,!autopickup,!legacy,!disclose,showexp,time";
/// Where the first character of a drawing goes.
const ORIGIN: Pos = Pos::new(10, 2);
const ROOM: &str = "
    -----------------
    |...............|
    |...............|
    |...............|
    |.......@.......|
    |...............|
    |...............|
    |...............|
    -----------------";
const MAX_PAGES: usize = 2000;

/// A game in wizard mode, with no pet, no autopickup and no monsters arriving. Invariants are checked after each command.
pub(crate) struct Scenario {
    game: Stepper,
    /// What the last typing brought up.
    heard: Vec<String>,
}

impl Scenario {
    /// A Valkyrie alone in a lit, bare room, seven squares from its side walls and three from the others.
    pub(crate) fn room(seed: u64) -> Self {
        Self::map(seed, ROOM)
    }

    /// The same for another hero, such as `"wiz-elf-mal-cha"`.
    pub(crate) fn room_as(seed: u64, hero: &str) -> Self {
        Self::dungeon(seed, hero, "").redrawn(ROOM)
    }

    /// A Valkyrie in that room with packs, such as `"slashem+nofirearms,wazhack"`.
    pub(crate) fn room_in(packs: &str, seed: u64) -> Self {
        Self::dungeon_in(packs, seed, VALKYRIE).redrawn(ROOM)
    }

    /// The first level as it is made with packs.
    pub(crate) fn dungeon_in(packs: &str, seed: u64, hero: &str) -> Self {
        Self::dungeon(seed, hero, &packs.split(',').map(|pack| format!("pack:{pack},")).collect::<String>())
    }

    /// A Valkyrie alone on a level drawn with the symbols of `terrain_for`, `@`, and `0` for a boulder.
    pub(crate) fn map(seed: u64, drawing: &str) -> Self {
        Self::dungeon(seed, VALKYRIE, "").redrawn(drawing)
    }

    /// The first level as it is made, with options such as `"pettype:cat,playmode:normal"` over the usual ones.
    pub(crate) fn dungeon(seed: u64, hero: &str, more_options: &str) -> Self {
        let aspects = ["role", "race", "gender", "align"].iter().zip(hero.split('-').chain(["random"; 4]));
        let hero: String = aspects.map(|(aspect, value)| format!("{aspect}:{value},")).collect();
        let mut options = Options::default();
        options.apply_list(&format!("{OPTIONS},{hero}{more_options}")).unwrap();
        options.settle().unwrap_or_else(|error| panic!("{error}"));
        options.settings.spawn_monsters = false;
        let game = Stepper::begin(Setup::new(options, Seeds::all(seed))).unwrap();
        let mut scenario = Self { game, heard: Vec::new() };
        scenario.page_through();
        scenario
    }

    /// Replaces the level, and all on it but the hero, with a drawing.
    pub(crate) fn redrawn(mut self, drawing: &str) -> Self {
        let world = self.world_mut();
        clear_level(world);
        draw_level(world, drawing);
        world.reattach(world.content);
        self
    }

    /// The same game at a person's terminal, which has more commands than a program's.
    pub(crate) fn for_a_person(mut self) -> Self {
        let tty = &mut self.game.session_mut().expect("no question is open").tty;
        *tty = Tty::from_memento(tty.memento(), Host::Person);
        self
    }

    /// Wishes for something.
    pub(crate) fn carrying(mut self, wish: &str) -> Self {
        self.wish(wish);
        self
    }

    pub(crate) fn wielding(self, wish: &str) -> Self {
        self.handling(wish, "w")
    }

    /// Armour, a ring, an amulet or something for the eyes.
    pub(crate) fn wearing(self, wish: &str) -> Self {
        self.handling(wish, "W")
    }

    /// Under the hero.
    pub(crate) fn on_floor(self, wish: &str) -> Self {
        self.with_item(wish, 0, 0)
    }

    /// On the floor, that far from the hero.
    pub(crate) fn with_item(mut self, wish: &str, dx: i8, dy: i8) -> Self {
        let (item, pos) = (self.wish(wish), self.pos().offset(dx, dy));
        self.world_mut().link(item, Holder::Floor(pos));
        self.world_mut().refresh_view();
        // The game notices that the load has gone, before the test listens.
        self.type_keys(":");
        self
    }

    /// Such as `"hostile jackal"`, that far from the hero.
    pub(crate) fn with_monster(mut self, name: &str, dx: i8, dy: i8) -> Self {
        let before: Vec<Actor> = self.world().monsters().collect();
        self.type_keys(&format!("\x07{name}\n"));
        let made: Vec<Actor> = self.world().monsters().filter(|monster| !before.contains(monster)).collect();
        let wanted = made.iter().copied().find(|&monster| name.ends_with(&self.world().species(monster).name));
        let monster = wanted.or(made.first().copied()).unwrap_or_else(|| panic!("no {name} came: {:?}", self.heard));
        let pos = self.pos().offset(dx, dy);
        let world = self.world_mut();
        made.into_iter().filter(|&escort| escort != monster).for_each(|escort| world.remove_creature(escort));
        world.sweep();
        world.move_creature(monster, pos);
        world.refresh_view();
        self
    }

    /// Wishes for an item, and returns it or the stack that it joined.
    pub(crate) fn wish(&mut self, wish: &str) -> ItemId {
        let stacks = |world: &World| world.all_items().map(|item| (item, world[item].quantity)).collect::<Vec<_>>();
        let before = stacks(self.world());
        self.type_keys(&format!("\x17{wish}\n"));
        let is_loose = |item: ItemId| !matches!(self.world()[item].holder(), Holder::Container(_));
        let granted = stacks(self.world()).into_iter().find(|stack| !before.contains(stack) && is_loose(stack.0));
        granted.unwrap_or_else(|| panic!("the wish for {wish:?} gave nothing: {:?}", self.heard)).0
    }

    /// Types keys, reading through every `--More--`. `\n` is Enter and `\x1b` is Escape.
    pub(crate) fn type_keys(&mut self, keys: &str) -> &mut Self {
        self.heard.clear();
        for key in keys.chars() {
            self.press(if key == '\n' { '\r' } else { key });
            self.page_through();
        }
        self
    }

    /// Escapes from every open question, and declines to die.
    pub(crate) fn back_out(&mut self) {
        for _ in 0..MAX_PAGES {
            if self.game.session().is_some() {
                return;
            }
            self.press(char::from(ESCAPE));
        }
        panic!("a question would not close: {}", self.tty().message());
    }

    /// One key, with nothing dismissed.
    pub(crate) fn press(&mut self, key: char) -> &mut Self {
        let key = u8::try_from(key).expect("keys are bytes");
        let revision = self.tty().message_revision();
        self.game.step(key).unwrap();
        if let Some(session) = self.game.session() {
            session.world.check_invariants().unwrap();
        }
        self.listen(revision);
        self
    }

    /// Whether the last typing brought up this text, in a message, a question, a menu or a page.
    pub(crate) fn said(&self, text: &str) -> bool {
        self.heard.iter().any(|line| line.contains(text))
    }

    /// All that the last typing brought up, a line for each.
    pub(crate) fn messages(&self) -> String {
        self.heard.join("\n")
    }

    /// Whether the full name of something in the pack has this text.
    pub(crate) fn carries(&self, text: &str) -> bool {
        self.carried(text).is_some()
    }

    pub(crate) fn carried(&self, text: &str) -> Option<ItemId> {
        self.world().pack(HERO).find(|&item| self.world().full_name(item).contains(text))
    }

    /// The letter of the first thing in the pack whose full name has this text.
    pub(crate) fn letter(&self, text: &str) -> char {
        self.carried(text).and_then(|item| self.world()[item].letter).unwrap_or_else(|| panic!("no {text} is carried"))
    }

    pub(crate) fn is_between_commands(&mut self) -> bool {
        self.game.session().is_some()
    }

    pub(crate) fn pos(&self) -> Pos {
        self.world().hero_pos()
    }

    pub(crate) fn world(&self) -> &World {
        self.game.peek().and_then(|(world, _)| world).expect("the game has begun")
    }

    pub(crate) fn world_mut(&mut self) -> &mut World {
        self.game.scene().and_then(|scene| scene.world).expect("the game has begun")
    }

    pub(crate) fn tty(&self) -> &Tty {
        self.game.peek().expect("the game has begun").1
    }

    /// The 24 rows, without trailing blanks.
    pub(crate) fn screen(&self) -> String {
        let screen = Screen::of(self.tty(), Some(self.world()));
        (0..ROWS).map(|row| screen.text(row)).collect::<Vec<_>>().join("\n")
    }

    fn handling(mut self, wish: &str, command: &str) -> Self {
        let item = self.wish(wish);
        let letter = self.world()[item].letter.expect("it is light enough to carry");
        self.type_keys(&format!("{command}{letter}"));
        if self.tty().message().contains("Right or Left?") && self.tty().waiting().for_key {
            self.type_keys("r");
        }
        assert!(self.world()[item].slot().is_some(), "{wish} is not in use: {:?}", self.heard);
        self.type_keys(&char::from(ESCAPE).to_string());
        self
    }

    fn listen(&mut self, old_revision: u64) {
        let Some((Some(_), tty)) = self.game.peek() else { return };
        let (message, waiting) = (tty.message().replace('\n', " "), tty.waiting());
        if waiting.for_reader && message.is_empty() {
            self.heard.extend(self.screen().lines().map(str::to_owned));
        } else if !message.is_empty() && tty.message_revision() != old_revision {
            self.heard.push(message);
        }
    }

    fn page_through(&mut self) {
        for _ in 0..MAX_PAGES {
            if !self.tty().is_at_more() {
                return;
            }
            self.press(' ');
        }
        panic!("--More-- without end");
    }
}

fn clear_level(world: &mut World) {
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|monster| world.remove_creature(monster));
    let litter: Vec<ItemId> = world.littered().iter().flat_map(|pos| world.pile(pos)).collect();
    litter.into_iter().for_each(|item| world.discard_item(item));
    world.sweep();
    let Hero { role, race, alignment, .. } = world.hero;
    let nobody = Identity { name: String::new(), role, race, gender: world[HERO].gender, alignment };
    world.level = World::new(world.content, Settings::default(), world.seeds, nobody).level;
}

fn draw_level(world: &mut World, drawing: &str) {
    let rows: Vec<&str> = drawing.lines().filter(|row| !row.trim().is_empty()).collect();
    let indent = rows.iter().map(|row| row.len() - row.trim_start().len()).min().unwrap_or(0);
    for (y, row) in rows.iter().map(|row| &row.as_bytes()[indent..]).enumerate() {
        for (x, &symbol) in row.iter().enumerate() {
            let pos = ORIGIN.offset(x as i8, y as i8);
            let beside = [x.wrapping_sub(1), x + 1].map(|x| row.get(x).copied());
            let terrain = terrain_for(symbol, beside.contains(&Some(b'-')));
            world.put_terrain(pos, terrain);
            world.set_lit(pos, !b" #H,".contains(&symbol));
            match symbol {
                b'@' => world.move_creature(HERO, pos),
                b'<' => world.level.stairs_up = Some(pos),
                b'>' => world.level.stairs_down = Some(pos),
                b'0' => {
                    let boulder = world.add_item(Item::new(ItemKind::BOULDER));
                    world.link(boulder, Holder::Floor(pos));
                }
                _ => {}
            }
        }
    }
}

fn terrain_for(symbol: u8, in_horizontal_wall: bool) -> Terrain {
    let door = |state| Door { state, trapped: false, in_horizontal_wall };
    match symbol {
        b' ' => Terrain::Stone,
        b'-' => Terrain::Wall(WallShape::Horizontal),
        b'|' => Terrain::Wall(WallShape::Vertical),
        // A comma is floor in the dark.
        b'.' | b',' | b'@' | b'0' => Terrain::Floor,
        b'#' => Terrain::Corridor,
        b'H' => Terrain::SecretCorridor,
        b'+' => Terrain::Door(door(DoorState::Closed)),
        b'L' => Terrain::Door(door(DoorState::Locked)),
        b'\'' => Terrain::Door(door(DoorState::Open)),
        b':' => Terrain::Door(door(DoorState::Missing)),
        b'S' => Terrain::SecretDoor(door(DoorState::Closed)),
        b'<' => Terrain::StairsUp,
        b'>' => Terrain::StairsDown,
        b'{' => Terrain::Fountain,
        b'}' => Terrain::Pool,
        b'_' => Terrain::Altar(luckstone_content::Alignment::Neutral),
        _ => panic!("{:?} stands for no terrain", char::from(symbol)),
    }
}
