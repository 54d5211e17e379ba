//! Doors, furniture, traps, and the ways in and out.

use luckstone_content::Alignment;
use luckstone_world::{DoorState, Medium};

use super::*;

const DOOR_STATES: [(&str, DoorState); 5] = [
    ("open", DoorState::Open),
    ("closed", DoorState::Closed),
    ("locked", DoorState::Locked),
    ("nodoor", DoorState::Missing),
    ("broken", DoorState::Broken),
];
const CREEDS: [(&str, Creed); 6] = [
    ("law", Creed::Fixed(Alignment::Lawful)),
    ("neutral", Creed::Fixed(Alignment::Neutral)),
    ("chaos", Creed::Fixed(Alignment::Chaotic)),
    ("noalign", Creed::Fixed(Alignment::Unaligned)),
    ("coaligned", Creed::Heros),
    ("noncoaligned", Creed::NotHeros),
];
const MEDIA: [(&str, Medium); 5] = [
    ("dust", Medium::Dust),
    ("engrave", Medium::Carved),
    ("burn", Medium::Burned),
    ("mark", Medium::Graffiti),
    ("blood", Medium::Blood),
];
const STAIRS: [(&str, Terrain); 2] = [("up", Terrain::StairsUp), ("down", Terrain::StairsDown)];

impl Parser<'_> {
    pub(super) fn furniture(&mut self, terrain: Terrain) -> Parsed<Statement> {
        Ok(Statement::Fixture(Fixture::Furniture(terrain, self.selection()?)))
    }

    pub(super) fn door_plan(&mut self) -> Parsed<DoorPlan> {
        if self.accept("secret") {
            return Ok(DoorPlan { is_secret: Some(true), state: Some(DoorState::Closed) });
        }
        Ok(DoorPlan { is_secret: Some(false), state: self.or_random(|it| it.keyword(&DOOR_STATES))? })
    }

    pub(super) fn door(&mut self) -> Parsed<Statement> {
        Ok(Statement::Fixture(Fixture::Door(self.door_plan()?, self.comma()?.selection()?)))
    }

    pub(super) fn drawbridge(&mut self) -> Parsed<Statement> {
        let (span, gate) = (self.spot()?, self.comma()?.direction()?);
        let is_lowered = self.comma()?.or_random(|it| it.keyword(&[("open", true), ("closed", false)]))?;
        Ok(Statement::Fixture(Fixture::Drawbridge { span, gate, is_lowered }))
    }

    pub(super) fn is_at_creed(&self) -> bool {
        self.is_at("align") || CREEDS.iter().any(|(word, _)| self.is_at(word))
    }

    pub(super) fn creed(&mut self) -> Parsed<Creed> {
        if !self.accept("align") {
            return Ok(self.or_random(|it| it.keyword(&CREEDS))?.unwrap_or(Creed::Random));
        } else if self.accept(":") {
            return self.expect("random").map(|_| Creed::Random);
        }
        let index = |token| if let Token::Number(index @ 0..=2) = token { Some(Ok(index as usize)) } else { None };
        self.within("[]", |it| it.take("0, 1 or 2", index)).map(Creed::Shuffled)
    }

    pub(super) fn altar(&mut self) -> Parsed<Statement> {
        let ranks = [("altar", AltarRank::Plain), ("shrine", AltarRank::Shrine), ("sanctum", AltarRank::High)];
        let (spot, creed) = (self.spot()?, self.comma()?.creed()?);
        Ok(Statement::Fixture(Fixture::Altar { spot, creed, rank: self.comma()?.or_random(|it| it.keyword(&ranks))? }))
    }

    pub(super) fn grave(&mut self) -> Parsed<Statement> {
        Ok(Statement::Fixture(Fixture::Grave(self.spot()?, self.further(|it| it.or_random(Self::text))?.flatten())))
    }

    pub(super) fn engraving(&mut self) -> Parsed<Statement> {
        let (spot, medium) = (self.spot()?, self.comma()?.or_random(|it| it.keyword(&MEDIA))?);
        Ok(Statement::Fixture(Fixture::Engraving(spot, medium, self.comma()?.text()?)))
    }

    pub(super) fn trap(&mut self) -> Parsed<Statement> {
        let kind = self.or_random(|it| it.quoted_as(names::trap))?;
        Ok(Statement::Fixture(Fixture::Trap(kind, self.comma()?.spot()?)))
    }

    pub(super) fn traps(&mut self) -> Parsed<Statement> {
        Ok(Statement::Fixture(Fixture::Traps(self.quoted_as(names::trap)?, self.comma()?.selection()?)))
    }

    pub(super) fn gold(&mut self) -> Parsed<Statement> {
        Ok(Statement::Fixture(Fixture::Gold(self.or_random(Self::number)?, self.comma()?.spot()?)))
    }

    pub(super) fn stairs(&mut self) -> Parsed<Statement> {
        if self.is_at("levregion") || self.type_ahead() == Type::Area {
            return self.opening(|it| Ok(Opening::Stairs(it.comma()?.keyword(&STAIRS)?)));
        }
        let spot = self.spot()?;
        Ok(Statement::Way(Way::Stairs(self.comma()?.keyword(&STAIRS)?, spot)))
    }

    pub(super) fn ladder(&mut self) -> Parsed<Statement> {
        let (spot, ends) = (self.spot()?, [("up", Terrain::LadderUp), ("down", Terrain::LadderDown)]);
        Ok(Statement::Way(Way::Stairs(self.comma()?.keyword(&ends)?, spot)))
    }

    pub(super) fn portal(&mut self) -> Parsed<Statement> {
        self.opening(|it| Ok(Opening::Portal(it.comma()?.quoted()?.trim().to_owned())))
    }

    pub(super) fn branch(&mut self) -> Parsed<Statement> {
        self.opening(|_| Ok(Opening::Branch))
    }

    /// "up" is for those who travel upward.
    pub(super) fn landing(&mut self) -> Parsed<Statement> {
        self.opening(|it| {
            let is_up = it.further(|it| it.keyword(&[("up", true), ("down", false)]))?;
            Ok(Opening::Landing { from_above: is_up != Some(true), from_below: is_up != Some(false) })
        })
    }

    fn opening(&mut self, rest: fn(&mut Self) -> Parsed<Opening>) -> Parsed<Statement> {
        let bounds = |it: &mut Self| Ok(Bounds { is_absolute: it.accept("levregion"), area: it.integers()? });
        Ok(Statement::Way(Way::Within([bounds(self)?, bounds(self.comma()?)?], rest(self)?)))
    }
}
