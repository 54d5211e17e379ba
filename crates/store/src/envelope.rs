//! What every stored file but a journal is wrapped in.
//!
//! In every format that is `MAGIC`, then a CRC-32 of the rest, the format and the unpacked size as little-endian
//! 32-bit numbers, then one LZ4 block of MessagePack with named fields. Content is spelt by name.

use std::sync::Arc;

use luckstone_content::{Content, Pack};
use luckstone_world::{Bones, LevelId, StoredLevel};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::migration::{FORMAT, MIGRATIONS, migrate};
use crate::saved::Saved;

const MAGIC: &[u8] = b"Luckstone save\n";
/// Packed or unpacked.
pub(crate) const MAX_FILE_BYTES: usize = 128 << 20;

/// Which game a file belongs to, and which of that game's checkpoints wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seal {
    pub(crate) game: u64,
    pub(crate) generation: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Document {
    /// A game with all its levels, as a journal holds it.
    Game(Box<Saved>),
    /// The same, kept beside a save to repair it from.
    Spare {
        seal: Seal,
        saved: Box<Saved>,
    },
    /// A game without its levels, and the generation of each one's file.
    Manifest {
        seal: Seal,
        saved: Box<Saved>,
        levels: Vec<(LevelId, u64)>,
    },
    Level {
        seal: Seal,
        level: Arc<StoredLevel>,
    },
    Bones {
        id: u64,
        bones: Box<Bones>,
    },
    /// The latest generation of a game; `u64::MAX` once it has ended, or for bones that have been used.
    Mark(u64),
    /// The lines that a finished game has yet to be logged with.
    Ending {
        game: u64,
        edition: String,
        xlog_line: String,
        record_line: String,
        is_ranked: bool,
    },
}

#[derive(Serialize, Deserialize)]
struct Letter<P, T> {
    packs: P,
    document: T,
}

/// What can be read of a file without its content.
#[derive(Deserialize)]
struct Label {
    packs: Vec<Pack>,
}

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("it is damaged: its checksum does not match")]
    Damaged,
    #[error("it has format {0}, and this version reads formats up to {FORMAT}; use a newer Luckstone")]
    Newer(u32),
    #[error("it is larger than the limit of {MAX_FILE_BYTES} bytes")]
    TooLarge,
    #[error("its packs do not load: {0}")]
    Packs(String),
    #[error("its contents make no sense to this version: {0}")]
    Unreadable(String),
}

impl SaveError {
    pub fn unreadable(cause: impl ToString) -> Self {
        Self::Unreadable(cause.to_string().replace(char::is_control, "?"))
    }
}

impl Document {
    pub(crate) fn to_bytes(&self, content: &Content) -> Result<Vec<u8>, SaveError> {
        let letter = Letter { packs: &content.packs, document: self };
        let payload = content.with_names(|| rmp_serde::to_vec_named(&letter)).map_err(SaveError::unreadable)?;
        if payload.len() > MAX_FILE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let size = payload.len() as u32;
        let body = [&FORMAT.to_le_bytes()[..], &size.to_le_bytes(), &lz4_flex::compress(&payload)].concat();
        Ok([MAGIC, &crc32fast::hash(&body).to_le_bytes(), &body].concat())
    }

    /// With the content that it was written for. A game in it has still to be reattached to that.
    pub(crate) fn from_bytes(bytes: &[u8]) -> Result<(Self, &'static Content), SaveError> {
        let payload = unpack(bytes)?;
        let Label { packs } = rmp_serde::from_slice(&payload).map_err(SaveError::unreadable)?;
        let content = Content::shared(&packs).map_err(|errors| SaveError::Packs(errors.to_string()))?;
        let mut letter: Letter<IgnoredAny, Self> =
            content.with_names(|| rmp_serde::from_slice(&payload)).map_err(SaveError::unreadable)?;
        if let Self::Game(saved) | Self::Spare { saved, .. } | Self::Manifest { saved, .. } = &mut letter.document {
            saved.world.content = content;
        }
        Ok((letter.document, content))
    }
}

/// The MessagePack in a file, in the current format.
fn unpack(bytes: &[u8]) -> Result<Vec<u8>, SaveError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(SaveError::TooLarge);
    }
    let (checksum, body) = split_number(bytes.strip_prefix(MAGIC).ok_or(SaveError::Damaged)?)?;
    if checksum != crc32fast::hash(body) {
        return Err(SaveError::Damaged);
    }
    let (format, rest) = split_number(body)?;
    if format > FORMAT {
        return Err(SaveError::Newer(format));
    }
    let (size, packed) = split_number(rest)?;
    if size as usize > MAX_FILE_BYTES {
        return Err(SaveError::TooLarge);
    }
    migrate(lz4_flex::decompress(packed, size as usize).map_err(SaveError::unreadable)?, format, MIGRATIONS)
}

fn split_number(bytes: &[u8]) -> Result<(u32, &[u8]), SaveError> {
    bytes.split_first_chunk().map(|(number, rest)| (u32::from_le_bytes(*number), rest)).ok_or(SaveError::Damaged)
}
