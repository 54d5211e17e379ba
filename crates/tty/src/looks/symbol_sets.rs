//! NetHack's symbol sets, drawn with Unicode in place of a code page or a terminal's second alphabet.

const CODE_PAGE_437_LOW: &str = " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼";
const CODE_PAGE_437_HIGH: &str = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐\
    └┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ";
/// What a VT100's second alphabet has in place of the backquote and all that follows it.
const DEC_GRAPHICS: &str = "◆▒␉␌␍␊°±␤␋┘┐┌└┼⎺⎻─⎼⎽├┤┴┬│≤≥π≠£·";

/// Each is a list of a symbol's name and its letter.
const LINES: &str = "vwall│ hwall─ tlcorn┌ trcorn┐ blcorn└ brcorn┘ crwall┼ tuwall┴ tdwall┬ tlwall┤ trwall├ \
    sw_ml│ sw_mr│";
const DOTS: &str = "ndoor· room· darkroom· ice· vodbridge· hodbridge·";
const IBM_PASSAGES: &str = "vodoor■ hodoor■ corr░ litcorr▒";
const IBM_FURNITURE: &str = "bars≡ tree± fountain⌠ pool≈ lava≈ water≈";
const DEC: &str = "vodoor▒ hodoor▒ bars≠ tree± upladder≤ dnladder≥ altarπ pool◆ lava◆ water◆ sw_tc⎺ sw_bc⎽";
const PLAIN: &str = "tlcorn+ trcorn+ blcorn+ brcorn+ crwall+ tuwall+ tdwall+ tlwall+ trwall+";
const ROGUE_MAP: &str = "vwall║ hwall═ tlcorn╔ trcorn╗ blcorn╚ brcorn╝ crwall╬ tuwall╩ tdwall╦ tlwall╣ trwall╠ \
    ndoor╬ vodoor╬ hodoor╬ room· corr▒ litcorr▓ upstair≡ dnstair≡";
const ROGUE_THINGS: &str = "human☺ weapon↑ armor◘ ring○ amulet♀ food♣ potion¡ scroll♫ wandτ coin☼ gem☼";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum SymbolSet {
    #[default]
    Ascii,
    Plain,
    Unicode,
    Ibm,
    IbmWalls,
    IbmPassages,
    Dec,
    Curses,
    RogueIbm,
    RogueWindows,
    RogueEpyx,
}

impl SymbolSet {
    pub(crate) const NAMES: [(&str, SymbolSet); 11] = [
        ("default", Self::Ascii),
        ("plain", Self::Plain),
        ("unicode", Self::Unicode),
        ("IBMgraphics", Self::Ibm),
        ("IBMGraphics_1", Self::IbmWalls),
        ("IBMGraphics_2", Self::IbmPassages),
        ("DECgraphics", Self::Dec),
        ("curses", Self::Curses),
        ("RogueIBM", Self::RogueIbm),
        ("RogueWindows", Self::RogueWindows),
        ("RogueEpyx", Self::RogueEpyx),
    ];

    /// The symbols that it changes, by name.
    pub(super) fn letters(self) -> impl Iterator<Item = (&'static str, char)> {
        let lists: &[&str] = match self {
            Self::Ascii => &[],
            Self::Plain => &[PLAIN],
            Self::Unicode => &[LINES, DOTS, "vodoor▒ hodoor▒"],
            Self::Ibm => &[LINES, DOTS, IBM_PASSAGES, IBM_FURNITURE],
            Self::IbmWalls => &[LINES],
            Self::IbmPassages => &[LINES, DOTS, IBM_PASSAGES],
            Self::Dec | Self::Curses => &[LINES, DOTS, DEC],
            Self::RogueIbm | Self::RogueWindows => &[ROGUE_MAP],
            Self::RogueEpyx => &[ROGUE_MAP, ROGUE_THINGS],
        };
        let entries = lists.iter().flat_map(|list| list.split(' '));
        entries.filter_map(|entry| entry.char_indices().last().map(|(end, letter)| (&entry[..end], letter)))
    }

    /// What a terminal that is set up for it shows for a byte.
    pub(super) fn letter_for(self, byte: u8) -> char {
        let letter = match (byte, self) {
            (b' '..=b'~', _) => Some(byte.into()),
            (0xe0.., Self::Dec | Self::Curses) => DEC_GRAPHICS.chars().nth(usize::from(byte - 0xe0)),
            (0xa0.., Self::Dec | Self::Curses) => Some((byte & 0x7f).into()),
            (0x80.., _) => CODE_PAGE_437_HIGH.chars().nth(usize::from(byte - 0x80)),
            _ => CODE_PAGE_437_LOW.chars().nth(byte.into()),
        };
        letter.unwrap_or('?')
    }
}
