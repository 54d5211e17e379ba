//! Files that are cut short or have a bit flipped, and files from a later version.

use luckstone_store::FORMAT;
use luckstone_world::Rng;

use super::*;

#[test]
fn a_thousand_damaged_files_are_all_noticed_repaired_and_kept() {
    let (start, mut rng) = (Ground::three_levels(Mode::Normal), Rng::new(1, 0));
    let sound = start.copy().play("").state();
    for _ in 0..1000 {
        let mut ground = start.copy();
        let files = [files_in(&ground.path("save/Ada")), files_in(&ground.path("ledger"))].concat();
        let path = &files[rng.below(files.len() as i32) as usize];
        let mut bytes = fs::read(path).unwrap();
        let at = rng.below(bytes.len() as i32) as usize;
        if rng.one_in(2) {
            bytes.truncate(at);
        } else {
            bytes[at] ^= 1 << rng.below(8);
        }
        fs::write(path, &bytes).unwrap();
        let played = ground.play("").assert_said("damaged").assert_saved();
        assert!(played.state() == sound, "{path:?} at {at}");
        assert!(files_in(&ground.path("damaged")).iter().any(|kept| fs::read(kept).unwrap() == bytes));
    }
}

#[test]
fn a_save_beyond_repair_is_left_alone() {
    let mut ground = Ground::three_levels(Mode::Normal);
    ["game.save", "game.spare"].iter().for_each(|name| fs::write(ground.path("save/Ada").join(name), "?").unwrap());
    let files = files_in(&ground.path("save"));
    assert!(ground.play("").parting.unwrap_err().to_string().contains("it is damaged"));
    assert_eq!(files_in(&ground.path("save")), files);
}

#[test]
fn a_sound_save_that_is_newer_or_too_large_is_left_alone() {
    for (at, number, complaint) in [(19, FORMAT + 1, "use a newer Luckstone"), (23, u32::MAX, "larger than the limit")]
    {
        let mut ground = Ground::three_levels(Mode::Normal);
        let path = ground.path("save/Ada/game.save");
        let mut bytes = fs::read(&path).unwrap();
        bytes[at..at + 4].copy_from_slice(&number.to_le_bytes());
        let checksum = crc32fast::hash(&bytes[19..]);
        bytes[15..19].copy_from_slice(&checksum.to_le_bytes());
        fs::write(&path, &bytes).unwrap();
        assert!(ground.play("").parting.unwrap_err().to_string().contains(complaint));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

/// `STORE_PLAYGROUND=1` adds the playground of the current format.
#[test]
fn a_stored_playground_of_every_format_opens() {
    let stored = |format: u32| Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/format-{format}"));
    if std::env::var_os("STORE_PLAYGROUND").is_some() {
        copy_files(Ground::three_levels(Mode::Normal).folder.path(), &stored(FORMAT));
    }
    for format in 1..=FORMAT {
        let mut ground = Ground { folder: copy_of(&stored(format)), build: 2, ..Ground::new("") };
        let world = ground.play("s").assert_said("welcome back").assert_untroubled().world.unwrap();
        assert_eq!((world.depth(), world.other_levels.len()), (2, 2));
        world.check_invariants().unwrap();
    }
}
