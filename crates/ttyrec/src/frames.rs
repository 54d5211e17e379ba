//! The frames of a recording, unpacked.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use bzip2::read::BzDecoder;

/// The most that may come between two samples, since a kilobyte of bzip2 can unpack to gigabytes.
const MAX_MEBIBYTES: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    /// Version 1, which has only the terminal's output.
    Plain,
    /// Versions 2 and 3, where each frame names its channel: output, a key or the score.
    Channelled,
}

/// Why a recording stops before its end.
#[derive(Debug, thiserror::Error)]
pub enum Damage {
    #[error("it is cut short")]
    CutShort,
    #[error("it is not packed with bzip2")]
    NotPacked,
    #[error("its packed data is corrupt")]
    Corrupt,
    #[error("a frame is empty")]
    EmptyFrame,
    #[error("a frame has {length} bytes on channel {channel}; is the version right?")]
    StrangeFrame { channel: u8, length: usize },
    #[error("one screen takes more than {MAX_MEBIBYTES} MiB; is the version right?")]
    TooLong,
    #[error(transparent)]
    Unreadable(io::Error),
}

impl From<io::Error> for Damage {
    fn from(error: io::Error) -> Self {
        match error.get_ref().and_then(|cause| cause.downcast_ref()) {
            Some(bzip2::Error::DataMagic) => Self::NotPacked,
            Some(_) => Self::Corrupt,
            None if error.kind() == ErrorKind::UnexpectedEof => Self::CutShort,
            None => Self::Unreadable(error),
        }
    }
}

pub(crate) enum Content<'a> {
    Output(&'a [u8]),
    Key(u8),
    Score(i32),
}

pub(crate) struct Frame<'a> {
    pub(crate) microseconds: i64,
    pub(crate) content: Content<'a>,
}

/// Reads the first bzip2 stream only: NLE appends the episodes that it was told to pass over as further ones.
pub(crate) struct Frames<R> {
    unpacked: BufReader<BzDecoder<R>>,
    version: Version,
    body: Vec<u8>,
    bytes_since_sample: usize,
    trouble_ahead: Option<io::Error>,
}

impl<R: Read> Frames<R> {
    pub(crate) fn new(packed: R, version: Version) -> Self {
        let unpacked = BufReader::new(BzDecoder::new(packed));
        Self { unpacked, version, body: Vec::new(), bytes_since_sample: 0, trouble_ahead: None }
    }

    pub(crate) fn note_sample(&mut self) {
        self.bytes_since_sample = 0;
    }

    /// As in NLE, the very last frame is nearly always left out.
    pub(crate) fn next(&mut self) -> Result<Option<Frame<'_>>, Damage> {
        if let Some(error) = self.trouble_ahead.take() {
            return Err(error.into());
        }
        if self.unpacked.fill_buf()?.is_empty() {
            return Ok(None);
        }
        let seconds = i32::from_le_bytes(self.bytes()?);
        let microseconds = i64::from(seconds) * 1_000_000 + i64::from(i32::from_le_bytes(self.bytes()?));
        let length = u32::from_le_bytes(self.bytes()?) as usize;
        let [channel] = if self.version == Version::Plain { [0] } else { self.bytes()? };
        self.read_body(length)?;
        match self.unpacked.fill_buf().map(<[u8]>::is_empty) {
            Ok(true) if !keeps_last_frame(self.unpacked.get_ref().total_in()) => return Ok(None),
            Ok(_) => {}
            Err(error) => self.trouble_ahead = Some(error),
        }
        let content = match (channel, &self.body[..]) {
            (0, output) => Content::Output(output),
            (1, &[key, ..]) => Content::Key(key),
            (2, &[a, b, c, d]) => Content::Score(i32::from_le_bytes([a, b, c, d])),
            _ => return Err(Damage::StrangeFrame { channel, length }),
        };
        Ok(Some(Frame { microseconds, content }))
    }

    fn read_body(&mut self, length: usize) -> Result<(), Damage> {
        if length == 0 {
            return Err(Damage::EmptyFrame);
        }
        self.bytes_since_sample = self.bytes_since_sample.saturating_add(length);
        if self.bytes_since_sample > MAX_MEBIBYTES << 20 {
            return Err(Damage::TooLong);
        }
        self.body.resize(length, 0);
        Ok(self.unpacked.read_exact(&mut self.body)?)
    }

    fn bytes<const N: usize>(&mut self) -> io::Result<[u8; N]> {
        let mut bytes = [0; N];
        self.unpacked.read_exact(&mut bytes)?;
        Ok(bytes)
    }
}

/// NLE drops a frame if it meets bzip2's closing mark while reading it. It takes a file in pieces, and does not meet a
/// mark that is split between two.
fn keeps_last_frame(packed_length: u64) -> bool {
    const PIECE: u64 = 5000;
    const CLOSING_MARK: u64 = 10;
    (1..CLOSING_MARK).contains(&(packed_length % PIECE))
}
