//! Which packs a game has once each has brought those that it inherits from, and in what order.

use super::{CLASSIC, MANIFEST, Pack, PackError};
use crate::suggestion;

const MAX_PACKS: usize = 32;
pub(super) const MAX_GENERATIONS: usize = 8;

impl Pack {
    /// Each after those that it inherits from, and otherwise by name, so that the order of choosing does not matter.
    pub(crate) fn line_up(chosen: &[Pack]) -> Result<Vec<Pack>, PackError> {
        // The second time, those that were only inherited take their places by name too.
        Self::with_ancestors(&Self::with_ancestors(chosen)?)
    }

    fn with_ancestors(chosen: &[Pack]) -> Result<Vec<Pack>, PackError> {
        let mut chosen: Vec<&Pack> = chosen.iter().filter(|pack| pack.name != CLASSIC).collect();
        chosen.sort_by_key(|pack| (!pack.is_shipped(), &pack.name));
        chosen.dedup();
        if let Some(extra) = chosen.get(MAX_PACKS) {
            return Err(PackError::in_file(extra.label(), format!("a game takes at most {MAX_PACKS} packs")));
        }
        let mut line = Vec::new();
        for (index, pack) in chosen.iter().enumerate() {
            if let Some(twin) = chosen[..index].iter().find(|other| other.name == pack.name) {
                return Err(PackError::in_file(pack.label(), format!("{twin} and {pack} conflict; choose one")));
            }
            pack.join(&mut line, &chosen, 0)?;
        }
        Ok(line)
    }

    fn join(&self, line: &mut Vec<Pack>, chosen: &[&Pack], descendants: usize) -> Result<(), PackError> {
        let refuse = |problem: String| PackError::in_file(&format!("{}/{MANIFEST}", self.label()), problem);
        if descendants > MAX_GENERATIONS {
            return Err(refuse(format!("inherits from itself, or through more than {MAX_GENERATIONS} packs")));
        }
        for parent in self.manifest()?.inherits.iter().filter(|&parent| parent != CLASSIC) {
            let found = chosen.iter().find(|pack| pack.name == *parent).map(|&pack| pack.clone());
            let found = found.or_else(|| Pack::shipped(parent)).ok_or_else(|| {
                let shipped = Pack::shipped_names();
                let advice = suggestion(parent, &shipped.iter().map(String::as_str).collect::<Vec<_>>());
                refuse(format!("inherits from {parent:?}, which is neither shipped nor chosen with it; {advice}"))
            })?;
            if !line.contains(&found) {
                found.join(line, chosen, descendants + 1)?;
            }
        }
        if !line.contains(self) {
            line.push(self.clone());
        }
        Ok(())
    }
}
