//! Text as people really save and spell it.

/// How alike two names must be for one to be suggested for the other, from 0 to 1.
const RESEMBLANCE: f64 = 0.6;
const LONGEST_COMPARED: usize = 60;

/// UTF-8, UTF-16 with its mark, or failing those Latin-1; without the mark, and with plain line ends.
pub fn decode_text(bytes: Vec<u8>) -> String {
    let wide = |join: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&bytes.as_chunks().0.iter().map(|&pair| join(pair)).collect::<Vec<_>>())
    };
    let text = match bytes[..] {
        [0xFF, 0xFE, ..] => wide(u16::from_le_bytes),
        [0xFE, 0xFF, ..] => wide(u16::from_be_bytes),
        _ => {
            String::from_utf8(bytes).unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect())
        }
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Printable ASCII and line ends, which is all that the screen has.
pub(crate) fn plain_text(text: String) -> String {
    let is_plain = |letter| matches!(letter, ' '..='~' | '\n');
    if text.chars().all(is_plain) {
        return text;
    }
    let text = text.replace('\t', " ").replace(|letter: char| letter.is_control() && letter != '\n', "?");
    deunicode::deunicode_with_tofu(&text, "?").replace(|letter| !is_plain(letter), "?")
}

/// The name that is most like what was written, if any is much like it.
pub fn nearest<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let written: String = written.trim().chars().take(LONGEST_COMPARED).collect::<String>().to_lowercase();
    let likeness = |name: &'a str| (name, strsim::normalized_damerau_levenshtein(&name.to_lowercase(), &written));
    let best = names.into_iter().map(likeness).max_by(|a, b| a.1.total_cmp(&b.1));
    best.filter(|&(_, likeness)| likeness >= RESEMBLANCE).map(|(name, _)| name)
}

/// What to write instead: the nearest of the names, or else all of them.
pub fn suggestion(written: &str, names: &[&str]) -> String {
    match nearest(written, names.iter().copied()) {
        Some(name) => format!("did you mean {name:?}?"),
        None if names.is_empty() => "leave it out".to_owned(),
        None => format!("use one of {}", names.join(", ")),
    }
}
