//! Statements that lay terrain.

use luckstone_world::{HEIGHT, WIDTH};

use super::*;

const MAX_MAP_WIDTH: usize = WIDTH as usize - 1;
const ACROSS: [(&str, i32); 5] = [("left", 0), ("half-left", 1), ("center", 2), ("half-right", 3), ("right", 4)];
const DOWN: [(&str, i32); 3] = [("top", 0), ("center", 2), ("bottom", 4)];

impl Parser<'_> {
    pub(super) fn foundation(&mut self) -> Parsed<Groundwork> {
        type Style = fn(&mut Parser) -> Parsed<Groundwork>;
        const STYLES: [(&str, Style); 4] = [
            ("solidfill", |it| Ok(Groundwork::Fill(it.comma()?.written_paint()?))),
            ("mazegrid", |it| Ok(Groundwork::MazeGrid(it.comma()?.tile()?))),
            ("mines", |it| it.caves()),
            ("rogue", |_| Ok(Groundwork::RogueRooms)),
        ];
        self.keyword(&STYLES)?(self)
    }

    fn caves(&mut self) -> Parsed<Groundwork> {
        let terrain = |it: &mut Self| {
            it.symbol_as(|symbol| match names::tile(symbol)? {
                Tile::Terrain(terrain) => Ok(terrain),
                _ => Err(format!("caves cannot be made of {symbol:?}")),
            })
        };
        let caves = Caves {
            floor: terrain(self.comma()?)?,
            rock: terrain(self.comma()?)?,
            is_smoothed: self.comma()?.boolean()?,
            is_joined: self.comma()?.boolean()?,
            light: self.comma()?.light()?,
            is_walled: self.comma()?.or_random(Self::boolean)?,
        };
        // The format allows a filling here, which nothing uses.
        self.further(Self::tile)?;
        Ok(Groundwork::Caves(caves))
    }

    pub(super) fn alignment_in_space(&mut self) -> Parsed<[i32; 2]> {
        Ok([self.keyword(&ACROSS)?, self.comma()?.keyword(&DOWN)?])
    }

    pub(super) fn map(&mut self) -> Parsed<Groundwork> {
        let anchor = match self.type_ahead() {
            Type::Spot => Anchor::At(self.spot()?),
            _ => self.alignment_in_space().map(|[across, down]| Anchor::Aligned(across, down))?,
        };
        let is_frame = self.further(Self::boolean)?.unwrap_or(true);
        let Token::Map(text) = self.peek() else { return self.expected("a MAP") };
        let mut rows = rows(text, self.offset())?;
        let width = rows.iter().map(Vec::len).max().unwrap_or(0);
        rows.iter_mut().for_each(|row| row.resize(width, Tile::Terrain(Terrain::Stone)));
        self.next += 1;
        Ok(Groundwork::Map(Map { anchor, width, rows, is_frame }))
    }

    pub(super) fn terrain(&mut self) -> Parsed<Groundwork> {
        Ok(Groundwork::Paint(self.selection()?, self.comma()?.paint()?))
    }

    pub(super) fn replacement(&mut self) -> Parsed<Groundwork> {
        let (area, from, to) = (self.area()?, self.comma()?.paint()?, self.comma()?.paint()?);
        Ok(Groundwork::Replace { area, from, to, percent: self.comma()?.percent()? })
    }

    pub(super) fn maze_walk(&mut self) -> Parsed<Groundwork> {
        let (start, heading) = (self.spot()?, self.comma()?.direction()?);
        let (is_stocked, floor) = (self.further(Self::boolean)?.unwrap_or(true), self.further(Self::tile)?);
        Ok(Groundwork::MazeWalk { start, heading, is_stocked, floor })
    }

    pub(super) fn minerals(&mut self) -> Parsed<Groundwork> {
        let odds = [self.number()?, self.comma()?.number()?, self.comma()?.number()?, self.comma()?.number()?];
        Ok(Groundwork::Minerals(Some(odds)))
    }
}

/// Digits number the rows and columns, and are passed over. So are the stray blanks that the `MAP` line ends with.
fn rows(text: &str, mut offset: usize) -> Parsed<Vec<Vec<Tile>>> {
    let (mut rows, mut stray) = (Vec::new(), None);
    for line in text.split_inclusive('\n') {
        let (start, bare) = (offset, line.trim_end_matches(['\r', '\n']));
        offset += line.len();
        let Some(stray) = stray else {
            stray = Some(&bare[bare.trim_end().len()..]);
            continue;
        };
        let symbols = bare.strip_suffix(stray).unwrap_or(bare).char_indices().filter(|(_, it)| !it.is_ascii_digit());
        let tiles = symbols.map(|(at, symbol)| names::tile(symbol).map_err(|problem| Fault(start + at, problem)));
        let row: Vec<Tile> = tiles.collect::<Parsed<_>>()?;
        if row.len() > MAX_MAP_WIDTH || rows.len() >= HEIGHT as usize {
            return Err(Fault(start, format!("a map has at most {HEIGHT} rows of {MAX_MAP_WIDTH} squares")));
        }
        rows.push(row);
    }
    Ok(rows)
}
