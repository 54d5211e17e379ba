//! The game's inner state, as pages of text.

use crate::prelude::*;

pub(super) fn lights(world: &World) -> Vec<String> {
    let glowing = world.monsters().filter(|&monster| world.species(monster).is(Trait::Glows));
    let glowing = glowing.map(|monster| ((world[monster].pos, 1), world.species(monster).name.clone()));
    let lamps = world.all_items().filter_map(|item| Some((world.lamp_at(item)?, world.identified_name(item))));
    let lines = glowing.chain(lamps).map(|((pos, radius), name)| format!("{:>7}  radius {radius}  {name}", place(pos)));
    section("Light sources:", lines)
}

pub(super) fn timers(world: &World) -> Vec<String> {
    let of_item = |item: ItemId| {
        let Timer { due, event } = world[item].timer()?;
        Some((due, format!("{event:?}: {}", world.identified_name(item))))
    };
    let thaws = world.level.thaws.iter().map(|&(pos, due)| (due, format!("Thaw: the ice at {}", place(pos))));
    let mut events: Vec<_> = world.all_items().filter_map(of_item).chain(thaws).collect();
    events.sort();
    let properties = &world[HERO].properties;
    let timed = properties.timed().iter().map(|it| format!("{:>7}  {it:?}", properties.turns_left(it)));
    let heading = format!("It is turn {}.  Events on this level, by turn:", world.turn);
    let events = section(&heading, events.into_iter().map(|(due, event)| format!("{due:>7}  {event}")));
    [events, vec![String::new()], section("Your properties, by turns left:", timed)].concat()
}

pub(super) fn counts(world: &World) -> Vec<String> {
    let level = &world.level;
    let rows = [
        ("monsters here", world.monsters().count(), size_of::<Creature>()),
        ("items here, and carried", world.all_items().count(), size_of::<Item>()),
        ("buried items", level.buried.len(), size_of::<Buried>()),
        ("traps", level.traps().len(), size_of::<Trap>()),
        ("engravings", level.engravings.len(), size_of::<Engraving>()),
        ("rooms", level.rooms.len(), size_of::<Room>()),
        ("between levels", world.migrants.len(), size_of::<Migrant>()),
        ("maps of levels", world.other_levels.len() + 1, size_of::<Level>()),
    ];
    let lines = rows.map(|(what, count, size)| format!("{what:<26}{count:>6}{:>10}", count * size));
    section(&format!("{:<26}{:>6}{:>10}", "Records", "count", "bytes"), lines.into_iter())
}

pub(super) fn rumors(world: &World) -> Vec<String> {
    let prose = &world.content.prose;
    let summary = |(truth, lines): (&str, &[String])| {
        let ends = [lines.first(), lines.last()].into_iter().flatten().map(|line| format!("  {line}"));
        section(&format!("{} {truth} rumors; the first and the last:", lines.len()), ends)
    };
    [("true", &*prose.true_rumors.lines), ("false", &*prose.false_rumors.lines)].map(summary).concat()
}

pub(super) fn vision(world: &World) -> Vec<String> {
    chart(world, "3 is seen, 1 is in the line of sight but unseen, and 2 is seen without one.", |pos| {
        [' ', '1', '2', '3'][usize::from(world.in_line_of_sight(pos)) + 2 * usize::from(world.sees(pos))]
    })
}

pub(super) fn seen(world: &World) -> Vec<String> {
    chart(world, ". has been seen; + is a wall whose whole shape is known, and ? any other.", |pos| {
        match world.terrain(pos) {
            _ if !world.level.explored().contains(pos) => ' ',
            Terrain::Wall(shape) if world.level.remembered(pos) == Glyph::Terrain(Feature::Wall(shape)) => '+',
            Terrain::Wall(_) => '?',
            _ => '.',
        }
    })
}

pub(super) fn walls(world: &World) -> Vec<String> {
    chart(world, "0 and 1 are straight, 2 to 5 corners, 6 a cross, 7 to a tees; S is secret.", |pos| {
        match world.terrain(pos) {
            Terrain::Wall(shape) => char::from_digit(shape as u32, 16).unwrap_or('?'),
            Terrain::SecretDoor(_) => 'S',
            Terrain::Corridor => '#',
            terrain if terrain.is_solid() => ' ',
            _ => '.',
        }
    })
}

/// Each square stands where the map has it.
fn chart(world: &World, legend: &str, letter: impl Fn(Pos) -> char) -> Vec<String> {
    let row = |y| {
        let squares = (Rect::MAP.left..=Rect::MAP.right).map(|x| Pos::new(x, y));
        let text: String = squares.map(|pos| if pos == world.hero_pos() { '@' } else { letter(pos) }).collect();
        text.trim_end().to_owned()
    };
    section(legend, (Rect::MAP.top..=Rect::MAP.bottom).map(row))
}

fn section(heading: &str, lines: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = [heading.to_owned()].into_iter().chain(lines).collect();
    lines.extend((lines.len() == 1).then(|| "  none".to_owned()));
    lines
}

fn place(pos: Pos) -> String {
    Coordinates::Map.of(pos, pos)
}
