//! A recording of the terminal, in the format that `ttyplay` and its like read.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use chrono::Utc;

use crate::Failure;

/// It stops at the first write that fails; the game does not.
pub(crate) struct Ttyrec(Option<File>);

impl Ttyrec {
    pub(crate) fn create(path: &Path) -> Result<Self, Failure> {
        let file = File::create(path).map_err(|cause| format!("cannot write {}: {cause}", path.display()))?;
        Ok(Self(Some(file)))
    }

    pub(crate) fn add(&mut self, output: &[u8]) {
        let now = Utc::now();
        let header = [now.timestamp() as u32, now.timestamp_subsec_micros(), output.len() as u32].map(u32::to_le_bytes);
        self.0.take_if(|file| file.write_all(&[header.as_flattened(), output].concat()).is_err());
    }
}
