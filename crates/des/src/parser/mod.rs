//! From tokens to blueprints. Names and the types of variables are checked here, so that building cannot fail.

mod control;
mod cursor;
mod expressions;
mod fixtures;
mod groundwork;
mod inhabitants;
mod rooms;
mod selections;

use enumset::EnumSet;
use luckstone_content::{Content, LevelTrait};
use luckstone_world::{Terrain, WallShape};

use crate::blueprint::*;
use crate::files::{MAX_FILE_BYTES, refusal};
use crate::lexer::{Token, tokens};
use crate::values::*;
use crate::{DesError, Fault, names};
use expressions::{Declaration, Type};

/// How deep blocks, brackets and calls may go.
pub const MAX_NESTING: usize = 32;

type Parsed<T> = Result<T, Fault>;
type Flag = (Option<LevelTrait>, Option<Finish>);
type Rule = fn(&mut Parser) -> Parsed<Statement>;

/// The statements that begin with a word and a colon.
const STATEMENTS: [(&str, Rule); 37] = [
    ("MONSTER", |it| it.monster()),
    ("OBJECT", |it| it.item()),
    ("CONTAINER", |it| it.item()),
    ("TRAP", |it| it.trap()),
    ("TRAPS", |it| it.traps()),
    ("DOOR", |it| it.door()),
    ("REGION", |it| it.region()),
    ("ROOM", |it| it.room()),
    ("SUBROOM", |it| it.inner_room()),
    ("ROOMDOOR", |it| it.room_door()),
    ("CORRIDOR", |it| it.corridor()),
    ("STAIR", |it| it.stairs()),
    ("LADDER", |it| it.ladder()),
    ("PORTAL", |it| it.portal()),
    ("BRANCH", |it| it.branch()),
    ("TELEPORT_REGION", |it| it.landing()),
    ("DRAWBRIDGE", |it| it.drawbridge()),
    ("ALTAR", |it| it.altar()),
    ("FOUNTAIN", |it| it.furniture(Terrain::Fountain)),
    ("FORGE", |it| it.furniture(Terrain::Forge)),
    ("SINK", |it| it.furniture(Terrain::Sink)),
    ("POOL", |it| it.furniture(Terrain::Pool)),
    ("GRAVE", |it| it.grave()),
    ("ENGRAVING", |it| it.engraving()),
    ("GOLD", |it| it.gold()),
    ("INIT_MAP", |it| it.foundation().map(Statement::Ground)),
    ("GEOMETRY", |it| it.map().map(Statement::Ground)),
    ("TERRAIN", |it| it.terrain().map(Statement::Ground)),
    ("REPLACE_TERRAIN", |it| it.replacement().map(Statement::Ground)),
    ("MAZEWALK", |it| it.maze_walk().map(Statement::Ground)),
    ("WALLIFY", |it| Ok(Statement::Ground(Groundwork::Wallify(Some(it.selection()?))))),
    ("NON_DIGGABLE", |it| Ok(Statement::Ground(Groundwork::Undiggable(it.area()?)))),
    ("NON_PASSWALL", |it| Ok(Statement::Ground(Groundwork::Unphasable(it.area()?)))),
    ("MINERALIZE", |it| it.minerals().map(Statement::Ground)),
    ("RANDOM_CORRIDORS", |it| it.or_random(Parser::integer).map(|_| Statement::Ground(Groundwork::RandomCorridors))),
    ("SHUFFLE", |it| it.shuffle()),
    ("MESSAGE", |it| Ok(Statement::Message(it.text()?))),
];
const BARE_STATEMENTS: [(&str, Rule); 10] = [
    ("IF", |it| it.conditional()),
    ("LOOP", |it| it.repetition()),
    ("FOR", |it| it.counting()),
    ("SWITCH", |it| it.switch()),
    ("BREAK", |_| Ok(Statement::Control(Control::Break))),
    ("EXIT", |_| Ok(Statement::Control(Control::Exit))),
    ("NOMAP", |_| Ok(Statement::Ground(Groundwork::NoMap))),
    ("WALLIFY", |_| Ok(Statement::Ground(Groundwork::Wallify(None)))),
    ("MINERALIZE", |_| Ok(Statement::Ground(Groundwork::Minerals(None)))),
    ("RANDOM_CORRIDORS", |_| Ok(Statement::Ground(Groundwork::RandomCorridors))),
];
const FLAGS: [(&str, Flag); 13] = [
    ("noteleport", (Some(LevelTrait::NoTeleport), None)),
    ("hardfloor", (Some(LevelTrait::HardFloor), None)),
    ("nommap", (Some(LevelTrait::NoMapping), None)),
    ("arboreal", (Some(LevelTrait::Arboreal), None)),
    ("shortsighted", (Some(LevelTrait::ShortSighted), None)),
    ("mazelevel", (Some(LevelTrait::Maze), None)),
    ("graveyard", (Some(LevelTrait::Graveyard), None)),
    ("premapped", (None, Some(Finish::Premapped))),
    ("icedpools", (None, Some(Finish::IcedPools))),
    ("solidify", (None, Some(Finish::Solidify))),
    ("corrmaze", (None, Some(Finish::CorridorMaze))),
    ("inaccessibles", (None, Some(Finish::WaysOut))),
    ("shroud", (Some(LevelTrait::Shrouded), None)),
];

struct Parser<'a> {
    content: &'a Content,
    tokens: Vec<(usize, Token<'a>)>,
    next: usize,
    nesting: usize,
    /// The level in hand, and what has been declared in it.
    level: Blueprint,
    variables: Vec<Declaration<'a>>,
    functions: Vec<(&'a str, Vec<Type>)>,
}

/// The levels of a file, in order. `file` is what errors call it.
pub fn parse(content: &Content, file: &str, text: &str) -> Result<Vec<Blueprint>, DesError> {
    if text.len() > MAX_FILE_BYTES {
        return Err(refusal(file, format!("is larger than the limit of {MAX_FILE_BYTES} bytes")));
    }
    let levels = tokens(text).and_then(|tokens| {
        let (level, variables, functions) = Default::default();
        let mut parser = Parser { content, tokens, next: 0, nesting: 0, level, variables, functions };
        std::iter::from_fn(|| (parser.peek() != Token::End).then(|| parser.level())).collect()
    });
    levels.map_err(|fault| fault.in_file(file, text))
}

impl Parser<'_> {
    fn level(&mut self) -> Parsed<Blueprint> {
        let is_maze = self.keyword(&[("MAZE", true), ("LEVEL", false)])?;
        self.expect(":")?;
        self.level.name = self.quoted()?.trim().to_owned();
        let mut body = Block::new();
        if is_maze {
            self.level.traits |= LevelTrait::Maze;
            body.push(Statement::Ground(match self.comma()?.or_random(Parser::tile)? {
                Some(tile) => Groundwork::Fill(Paint { tile, light: Light::Unlit }),
                None => Groundwork::MazeGrid(Tile::Terrain(Terrain::Wall(WallShape::Horizontal))),
            }));
        }
        while self.peek() != Token::End && !self.is_at("MAZE") && !self.is_at("LEVEL") {
            if self.accept("FLAGS") {
                self.flags()?;
            } else if self.accept("FUNCTION") {
                self.function()?;
            } else {
                body.push(self.statement()?);
            }
        }
        self.functions.clear();
        Ok(Blueprint { body, variables: std::mem::take(&mut self.variables).len(), ..std::mem::take(&mut self.level) })
    }

    fn flags(&mut self) -> Parsed<()> {
        self.expect(":")?;
        for (level_trait, finish) in self.list(",", |it| it.keyword(&FLAGS))? {
            self.level.traits |= EnumSet::from_iter(level_trait);
            self.level.finishes |= EnumSet::from_iter(finish);
        }
        Ok(())
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let word = match self.peek() {
            Token::Variable(_) => return self.assignment(),
            Token::Sign("[") => return self.nested(Parser::chancy),
            Token::Map(_) => return self.fail("a MAP needs a GEOMETRY line before it"),
            Token::Word(word) => word,
            _ => return self.expected("a statement"),
        };
        let has_colon = self.peek_past(1) == Token::Sign(":");
        let rules = if has_colon { &STATEMENTS[..] } else { &BARE_STATEMENTS[..] };
        if let Some((_, rule)) = rules.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)) {
            self.next += 1 + usize::from(has_colon);
            return rule(self);
        }
        if let Some(function) = self.functions.iter().position(|(name, _)| *name == word) {
            return self.call(function);
        }
        let known = STATEMENTS.iter().chain(&BARE_STATEMENTS).map(|(name, _)| *name);
        match known.clone().find(|name| name.eq_ignore_ascii_case(word)) {
            Some(name) => {
                self.fail(format!("{name} {} colon after it", if has_colon { "takes no" } else { "needs a" }))
            }
            None => self.fail(format!("there is no statement {word:?}{}", names::hint(word, known))),
        }
    }

    fn block(&mut self) -> Parsed<Block> {
        self.expect("{")?;
        self.nested(|it| std::iter::from_fn(|| (!it.accept("}")).then(|| it.statement())).collect())
    }

    fn block_if_any(&mut self) -> Parsed<Option<Block>> {
        self.is_at("{").then(|| self.block()).transpose()
    }
}
