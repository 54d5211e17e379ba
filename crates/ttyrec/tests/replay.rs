//! Recordings made by hand, sound and damaged.

use std::io::{Cursor, Read};

use bzip2::Compression;
use bzip2::read::BzEncoder;
use luckstone_ttyrec::{Replay, Samples, Size, Version};

const SIZE: Size = Size { rows: 3, columns: 4 };

fn frame(channel: u8, body: &[u8]) -> Vec<u8> {
    [&2_i32.to_le_bytes()[..], &5_i32.to_le_bytes(), &(body.len() as i32).to_le_bytes(), &[channel], body].concat()
}

fn pack(frames: &[Vec<u8>]) -> Vec<u8> {
    let mut packed = Vec::new();
    BzEncoder::new(&frames.concat()[..], Compression::fast()).read_to_end(&mut packed).unwrap();
    packed
}

fn replay(packed: Vec<u8>) -> (Samples, String) {
    let mut replay = Replay::new(Version::Channelled, SIZE, SIZE).unwrap();
    replay.load(Cursor::new(packed));
    let (samples, damage) = replay.read(100);
    let (more, more_damage) = replay.read(1);
    assert!(more.count() == 0 && more_damage.is_none());
    (samples, damage.map(|damage| damage.to_string()).unwrap_or_default())
}

fn shown(output: &[u8]) -> Samples {
    replay(pack(&[frame(0, output), frame(1, b"k"), frame(0, b"end")])).0
}

#[test]
fn a_key_comes_with_the_screen_and_score_before_it() {
    let score = |points: i32| frame(2, &points.to_le_bytes());
    let (samples, damage) =
        replay(pack(&[frame(0, b"a"), frame(1, b"h"), score(7), frame(0, b"\n"), frame(1, b"j"), score(9)]));
    assert_eq!((samples.keys, samples.scores, damage), (b"hj".to_vec(), vec![0, 7], String::new()));
    assert_eq!((samples.cursors, samples.microseconds), (vec![0, 1, 1, 1], vec![2_000_005; 2]));
}

#[test]
fn commands_draw_what_they_should() {
    let cases: [(&[u8], &str); 11] = [
        (b"abcdefg\r\nh", "abcd/efg /h   "),
        (b"a\r\nb\r\nc\r\nd", "b   /c   /d   "),
        (b"abcdefghijk\x1b[2;3H\x1b[J", "abcd/ef  /    "),
        (b"abcdefgh\x1b[2;2H\x1b[1K", "abcd/  gh/    "),
        (b"abcd\x1b[1;2H\x1b[2P", "ad  /    /    "),
        (b"abcd\x1b[1;2H\x1b[@", "a bc/    /    "),
        (b"a\r\nb\x1b[L", "a   /    /b   "),
        (b"a\x1b[2b\x1b7\x1b[3;1Hb\x1b8c", "aaac/    /b   "),
        (b"\x1b(0qx\x1b(Bq\r\n\x0e~\x0f~", "-|q /.~  /    "),
        (b"\xc4\xb3\xfaa", "-|.a/    /    "),
        (b"\x1b]0;title\x07\x1b[1;2;3za", "a   /    /    "),
    ];
    for (output, screen) in cases {
        let symbols = shown(output).symbols;
        let rows: Vec<_> = symbols.chunks(SIZE.columns).map(String::from_utf8_lossy).collect();
        assert_eq!(rows.join("/"), screen, "{}", output.escape_ascii());
    }
    assert_eq!(shown(b"a\x1b[1;31mb\x1b[7mc\x1b[m ").colors[..4], [7, 9, 25, 0]);
}

#[test]
fn without_keys_each_frame_is_a_sample_and_long_lines_are_clipped() {
    let plain = |body| [&frame(0, body)[..12], body].concat();
    let mut replay = Replay::new(Version::Plain, SIZE, SIZE).unwrap();
    replay.load(Cursor::new(pack(&[plain(b"abc"), plain(b"defg"), plain(b"end")])));
    let (samples, _) = replay.read(9);
    assert_eq!(samples.symbols, b"abc         abcd        ");
    assert_eq!((samples.cursors, samples.keys), (vec![0, 3, 0, 4], vec![]));
}

#[test]
fn no_count_takes_a_command_off_the_screen() {
    for command in '@'..='~' {
        let moves = ["1;1", "99;99"].map(|place| format!("\x1b[{place}Hx\x1b[99999999999{command}\x1b[1{command}x"));
        let cursor = shown(moves.concat().as_bytes()).cursors;
        assert!(cursor[0] < 3 && cursor[1] < 4, "{command}");
    }
}

#[test]
fn damage_is_named_and_what_came_before_is_kept() {
    let key = || frame(1, b"k");
    let cases = [
        (pack(&[key(), frame(0, b"abc")[..15].to_vec()]), "cut short"),
        (pack(&[key(), frame(0, b""), key()]), "empty"),
        (pack(&[key(), frame(9, b"a"), key()]), "channel 9"),
        (pack(&[key(), frame(2, b"a"), key()]), "channel 2"),
        (pack(&[key(), vec![0xff; 20]]), "16 MiB"),
        (pack(&[key(), frame(0, &[0; 1 << 20]).repeat(17), key()]), "16 MiB"),
    ];
    for (packed, complaint) in cases {
        let (samples, damage) = replay(packed);
        assert!(samples.count() == 1 && damage.contains(complaint), "{complaint}: {damage}");
    }
    assert!(replay(key()).1.contains("bzip2"));
}

#[test]
fn a_file_cut_or_changed_at_any_byte_is_noticed() {
    let sound = pack(&[frame(0, b"\x1b[31mhello"), frame(1, b"k"), frame(0, b"end")]);
    for index in 0..sound.len() {
        assert_eq!(replay(sound[..index].to_vec()).1, "it is cut short");
        let mut changed = sound.clone();
        changed[index] ^= 0x80;
        let (samples, damage) = replay(changed);
        assert!(!damage.is_empty() || samples.symbols.starts_with(b"hell"), "byte {index}");
    }
}
