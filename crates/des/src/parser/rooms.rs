//! Rooms, regions, and the doors and corridors of rooms.

use luckstone_world::{Direction, RoomKind};

use super::*;

#[derive(Debug, enumset::EnumSetType)]
enum RoomFlag {
    Unfilled,
    Irregular,
    Unjoined,
}

const ROOM_FLAGS: [(&str, Option<RoomFlag>); 6] = [
    ("filled", None),
    ("unfilled", Some(RoomFlag::Unfilled)),
    ("regular", None),
    ("irregular", Some(RoomFlag::Irregular)),
    ("joined", None),
    ("unjoined", Some(RoomFlag::Unjoined)),
];

impl Parser<'_> {
    pub(super) fn room(&mut self) -> Parsed<Statement> {
        self.walled_room(|it| {
            let (at, cell) = (it.offset(), it.or_random(Self::integers)?);
            if cell.is_some_and(|cell| !cell.iter().all(|place| (1..=5).contains(place))) {
                return Err(Fault(at, "a room's position is a cell from (1,1) to (5,5)".to_owned()));
            }
            let alignment = it.comma()?.or_random(|it| it.within("()", Self::alignment_in_space))?;
            Ok(Outline::Placed { cell, alignment, size: it.comma()?.room_size()? })
        })
    }

    pub(super) fn inner_room(&mut self) -> Parsed<Statement> {
        self.walled_room(|it| {
            Ok(Outline::Inner { corner: it.or_random(Self::integers)?, size: it.comma()?.room_size()? })
        })
    }

    fn room_size(&mut self) -> Parsed<Option<[i32; 2]>> {
        match (self.offset(), self.or_random(Self::integers)?) {
            (_, size @ (None | Some([1..=76, 1..=18]))) => Ok(size),
            (at, _) => Err(Fault(at, "a room's size is from (1,1) to (76,18)".to_owned())),
        }
    }

    fn walled_room(&mut self, outline: fn(&mut Self) -> Parsed<Outline>) -> Parsed<Statement> {
        let kind = self.room_kind()?;
        let percent = if self.is_at("[") { self.within("[]", Self::percent)? } else { 100 };
        let (light, outline, flags) = (self.comma()?.light()?, outline(self.comma()?)?, self.room_flags()?);
        self.room_body(outline, (kind, percent), light, flags)
    }

    pub(super) fn region(&mut self) -> Parsed<Statement> {
        let (area, light, kind) = (self.area()?, self.comma()?.light()?, self.comma()?.room_kind()?);
        let flags = self.room_flags()?;
        self.room_body(
            Outline::Marked { area, is_irregular: flags.contains(RoomFlag::Irregular) },
            (kind, 100),
            light,
            flags,
        )
    }

    fn room_kind(&mut self) -> Parsed<Option<RoomKind>> {
        let content = self.content;
        self.or_random(|it| it.quoted_as(|name| names::room(content, name)))
    }

    fn room_flags(&mut self) -> Parsed<EnumSet<RoomFlag>> {
        Ok(self.further(|it| it.list(",", |it| it.keyword(&ROOM_FLAGS)))?.into_iter().flatten().flatten().collect())
    }

    fn room_body(
        &mut self,
        outline: Outline,
        (kind, percent): (Option<RoomKind>, i32),
        light: Light,
        flags: EnumSet<RoomFlag>,
    ) -> Parsed<Statement> {
        let (is_filled, is_joined) = (!flags.contains(RoomFlag::Unfilled), !flags.contains(RoomFlag::Unjoined));
        let (kind, body) = (kind.unwrap_or(RoomKind::Ordinary), self.block_if_any()?.unwrap_or_default());
        Ok(Statement::Room(Box::new(RoomPlan { outline, kind, percent, light, is_filled, is_joined, body })))
    }

    pub(super) fn room_door(&mut self) -> Parsed<Statement> {
        let is_secret = self.or_random(Self::boolean)?;
        let door = self.comma()?.door_plan()?;
        let door = if door.is_secret == Some(true) { door } else { DoorPlan { is_secret, ..door } };
        let walls =
            self.comma()?.or_random(|it| it.list("|", Self::direction))?.unwrap_or(Direction::STRAIGHT.to_vec());
        Ok(Statement::Fixture(Fixture::RoomDoor { door, walls, along: self.comma()?.or_random(Self::integer)? }))
    }

    pub(super) fn corridor(&mut self) -> Parsed<Statement> {
        let end = |it: &mut Self| {
            if !it.is_at("(") {
                return Ok(CorridorEnd { room: it.integer()? as usize, door: None });
            }
            it.within("()", |it| {
                let (room, wall) = (it.integer()? as usize, it.comma()?.direction()?);
                Ok(CorridorEnd {
                    room,
                    door: Some((wall, it.comma()?.or_random(Self::integer)?.unwrap_or(0) as usize)),
                })
            })
        };
        Ok(Statement::Ground(Groundwork::Corridor([end(self)?, end(self.comma()?)?])))
    }
}
