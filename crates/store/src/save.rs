//! A game as bytes.
//!
//! In every format a save is `MAGIC`, then a CRC-32 of the rest, the format and the unpacked size as little-endian
//! 32-bit numbers, then one LZ4 block of MessagePack with named fields. Content is spelt by name.

use luckstone_content::Content;
use luckstone_world::World;
use serde::{Deserialize, Serialize};

use crate::migration::{FORMAT, MIGRATIONS, migrate};

const MAGIC: &[u8] = b"Luckstone save\n";
/// Packed or unpacked.
pub(crate) const MAX_SAVE_BYTES: usize = 128 << 20;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Saved {
    packs: Vec<String>,
    pub times: Times,
    pub world: World,
}

/// In seconds; the moments are Unix times.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Times {
    pub started: i64,
    pub stopped: i64,
    pub played: i64,
}

/// What can be read of a save without its content.
#[derive(Deserialize)]
struct Label {
    packs: Vec<String>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is not a Luckstone save")]
    Foreign,
    #[error("it is damaged: its checksum does not match")]
    Damaged,
    #[error("it has format {0}, and this version reads formats up to {FORMAT}; use a newer Luckstone")]
    Newer(u32),
    #[error("it is larger than the limit of {MAX_SAVE_BYTES} bytes")]
    TooLarge,
    #[error("it was played with the packs {saved:?}, but {loaded:?} are loaded")]
    OtherPacks { saved: Vec<String>, loaded: Vec<String> },
    #[error("its contents make no sense to this version: {0}")]
    Unreadable(String),
}

impl SaveError {
    pub(crate) fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string())
    }
}

impl Saved {
    pub fn new(world: World, times: Times) -> Self {
        Self { packs: world.content.packs.clone(), times, world }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, SaveError> {
        let payload = self.world.content.with_names(|| rmp_serde::to_vec_named(self)).map_err(SaveError::unreadable)?;
        if payload.len() > MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let size = payload.len() as u32;
        let body = [&FORMAT.to_le_bytes()[..], &size.to_le_bytes(), &lz4_flex::compress(&payload)].concat();
        Ok([MAGIC, &crc32fast::hash(&body).to_le_bytes(), &body].concat())
    }

    pub fn from_bytes(content: &'static Content, bytes: &[u8]) -> Result<Self, SaveError> {
        let payload = unpack(bytes)?;
        let Label { packs } = rmp_serde::from_slice(&payload).map_err(SaveError::unreadable)?;
        if packs != content.packs {
            return Err(SaveError::OtherPacks { saved: packs, loaded: content.packs.clone() });
        }
        let mut saved: Saved = content.with_names(|| rmp_serde::from_slice(&payload)).map_err(SaveError::unreadable)?;
        saved.world.reattach(content);
        Ok(saved)
    }
}

/// The MessagePack in a save, in the current format.
fn unpack(bytes: &[u8]) -> Result<Vec<u8>, SaveError> {
    if bytes.len() > MAX_SAVE_BYTES {
        return Err(SaveError::TooLarge);
    }
    let is_cut_short = MAGIC.starts_with(bytes);
    let rest = bytes.strip_prefix(MAGIC).ok_or(if is_cut_short { SaveError::Damaged } else { SaveError::Foreign })?;
    let (checksum, body) = split_number(rest)?;
    if checksum != crc32fast::hash(body) {
        return Err(SaveError::Damaged);
    }
    let (format, rest) = split_number(body)?;
    if format > FORMAT {
        return Err(SaveError::Newer(format));
    }
    let (size, packed) = split_number(rest)?;
    if size as usize > MAX_SAVE_BYTES {
        return Err(SaveError::TooLarge);
    }
    migrate(lz4_flex::decompress(packed, size as usize).map_err(SaveError::unreadable)?, format, MIGRATIONS)
}

fn split_number(bytes: &[u8]) -> Result<(u32, &[u8]), SaveError> {
    bytes.split_first_chunk().map(|(number, rest)| (u32::from_le_bytes(*number), rest)).ok_or(SaveError::Damaged)
}
