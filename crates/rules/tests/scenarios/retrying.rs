//! A scene played over with other dice, until a rare thing comes of it.

use luckstone_content::Property;
use luckstone_world::{Actor, Rng};

use crate::scenario::Scenario;

const ATTEMPTS: u64 = 600;

impl Scenario {
    /// Types the keys from the same start until they bring up the text. Only that attempt leaves any trace.
    #[track_caller]
    pub(crate) fn retry(&mut self, keys: &str, text: &str) -> &mut Self {
        let start = self.world().clone();
        for attempt in 0..ATTEMPTS {
            self.world_mut().clone_from(&start);
            self.world_mut().rng = Rng::new(attempt, 0);
            if self.act(keys).said(text) {
                return self;
            }
            self.back_out();
        }
        panic!("{text:?} was never said; the last was {:?}", self.messages());
    }

    pub(crate) fn endow(&mut self, actor: Actor, property: Property) -> &mut Self {
        self.world_mut()[actor].properties.intrinsic |= property;
        self.world_mut().recount_properties(actor);
        self
    }
}
