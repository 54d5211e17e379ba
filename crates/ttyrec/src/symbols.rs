//! NetHack's IBM and DEC graphics, as the plain symbols that they stand for.

pub(crate) fn from_ibm(byte: u8) -> u8 {
    match byte {
        0xbf..=0xc2 | 0xc4 | 0xc5 | 0xd9 | 0xda => b'-',
        0xb3 | 0xb4 | 0xc3 | 0xfe => b'|',
        0xb0 | 0xb1 | 0xf0 | 0xf1 => b'#',
        0xf4 => b'{',
        0xf7 => b'}',
        0xfa => b'.',
        _ => byte,
    }
}

pub(crate) fn from_dec(byte: u8) -> u8 {
    match byte {
        b'j'..=b'o' | b'q' | b's' | b'v' | b'w' => b'-',
        b'a' | b't' | b'u' | b'x' => b'|',
        b'g' | b'{' => b'#',
        b'`' => b'}',
        b'y' => b'<',
        b'z' => b'>',
        b'~' => b'.',
        _ => byte,
    }
}
