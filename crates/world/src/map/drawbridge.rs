//! Drawbridges: a span, and the gate in the wall beside it.

use serde::{Deserialize, Serialize};

use super::{Direction, Door, DoorState, Pos, Terrain};
use crate::world::World;

/// While it is raised, the square of the span is plain moat, lava, ice or floor, and changes as those do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Drawbridge {
    pub span: Pos,
    pub gate: Pos,
    /// What the span covers while it is lowered.
    pub covers: Option<Terrain>,
}

impl Drawbridge {
    pub fn is_lowered(self) -> bool {
        self.covers.is_some()
    }
}

impl World {
    /// Over lava if the span's square is that, and otherwise over a moat. Returns whether the gate is straight beside
    /// the span and on the map; if not, nothing is built.
    pub fn build_drawbridge(&mut self, span: Pos, gate_direction: Direction, lowered: bool) -> bool {
        let gate = span + gate_direction;
        if gate_direction.is_diagonal() || !span.on_map() || !gate.on_map() {
            return false;
        }
        if self.terrain(span) != Terrain::Lava {
            self.put_terrain(span, Terrain::Moat);
        }
        self.put_drawbridge(Drawbridge { span, gate, covers: None }, lowered);
        true
    }

    /// The one whose span or gate is on a square.
    #[inline]
    pub fn drawbridge_at(&self, pos: Pos) -> Option<Drawbridge> {
        self.level.drawbridges.iter().find(|bridge| bridge.span == pos || bridge.gate == pos).copied()
    }

    /// Raises or lowers one, with no regard for what stands there.
    pub fn put_drawbridge(&mut self, bridge: Drawbridge, lowered: bool) {
        let Drawbridge { span, gate, covers } = bridge;
        let (bed, in_horizontal_wall) = (covers.unwrap_or(self.terrain(span)), span.x == gate.x);
        self.level.drawbridges.retain(|other| other.span != span);
        self.level.drawbridges.push(Drawbridge { span, gate, covers: lowered.then_some(bed) });
        if lowered {
            self.put_terrain(span, Terrain::LoweredBridge { runs_east_west: !in_horizontal_wall });
            self.put_terrain(
                gate,
                Terrain::Door(Door { state: DoorState::Missing, trapped: false, in_horizontal_wall }),
            );
        } else {
            self.put_terrain(span, bed);
            self.put_terrain(gate, Terrain::RaisedBridge { in_horizontal_wall });
        }
    }

    /// Leaves a bare doorway, and whatever was under the span.
    pub fn remove_drawbridge(&mut self, bridge: Drawbridge) {
        let bed = bridge.covers.unwrap_or(self.terrain(bridge.span));
        self.put_drawbridge(bridge, true);
        self.put_terrain(bridge.span, bed);
        self.level.drawbridges.retain(|other| other.span != bridge.span);
    }
}
