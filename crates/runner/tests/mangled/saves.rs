//! A saved game that has been edited, with its checksum mended. Other damage is in the tests of sittings.

use luckstone_runner::{Session, Stepper};
use luckstone_store::{Saved, Times};
use luckstone_tty::{Host, Tty};
use rmpv::Value;

use crate::{command, mangler::Mangler, require_plain, try_many, wander, wizard_game, wizard_options};

const MAGIC: &[u8] = b"Luckstone save\n";
/// The checksum, the format and the size.
const NUMBERS_BYTES: usize = 12;
const SET_UP: [&str; 6] = ["\x17chest\r", "\x07long worm\r", "9s", "\x163\r", "\x17bag of holding\r", "\x0e"];

#[test]
fn an_edited_save_is_resumed_or_refused() {
    let mut game = wizard_game(1).unwrap();
    SET_UP.iter().for_each(|keys| command(&mut game, keys.as_bytes()).unwrap());
    let file = Saved::new(game.session().unwrap().world.clone(), Times::default()).to_bytes().unwrap();
    let (numbers, packed) = file[MAGIC.len()..].split_at(NUMBERS_BYTES);
    let size = u32::from_le_bytes(numbers[8..].try_into().unwrap());
    let tree = rmpv::decode::read_value(&mut &lz4_flex::decompress(packed, size as usize).unwrap()[..]).unwrap();
    let preferences = wizard_options().preferences;
    try_many(200, |mangler| {
        let (mut tree, mut path) = (tree.clone(), String::new());
        edit(["document", "Game", "world"].into_iter().fold(&mut tree, field), &mut path, mangler);
        mangler.note(&path);
        match Saved::from_bytes(&sealed(&tree, &numbers[4..8])) {
            Ok(saved) => {
                let mut game = Stepper::from(Session { world: saved.world, tty: Tty::new(preferences, Host::Program) });
                // The rules may break down on nonsense, and a sitting then undoes the command. They must not hang.
                _ = wander(&mut game, mangler).and_then(|()| command(&mut game, b"\x161\r"));
                Ok(true)
            }
            Err(error) => Ok(require_plain(&error.to_string()).map(|()| false)?),
        }
    });
}

fn field<'a>(record: &'a mut Value, name: &str) -> &'a mut Value {
    let Value::Map(fields) = record else { panic!("{name} is not in a record") };
    &mut fields.iter_mut().find(|(key, _)| key.as_str() == Some(name)).unwrap().1
}

fn sealed(tree: &Value, format: &[u8]) -> Vec<u8> {
    let mut payload = Vec::new();
    rmpv::encode::write_value(&mut payload, tree).unwrap();
    let body = [format, &(payload.len() as u32).to_le_bytes(), &lz4_flex::compress(&payload)].concat();
    [MAGIC, &crc32fast::hash(&body).to_le_bytes(), &body].concat()
}

/// Walks down at random, and changes what it comes to.
fn edit(value: &mut Value, path: &mut String, mangler: &mut Mangler) {
    match value {
        Value::Map(fields) if !fields.is_empty() => {
            let weights = fields.iter().map(|(_, field)| if is_nested(field) { 8 } else { 1 });
            let index = mangler.rng.weighted(weights.enumerate()).unwrap();
            *path += &format!(".{}", fields[index].0.as_str().unwrap_or_default());
            edit(&mut fields[index].1, path, mangler);
        }
        Value::Array(entries) if !entries.is_empty() => {
            let [one, other] = [(); 2].map(|()| mangler.rng.below(entries.len() as i32) as usize);
            match mangler.rng.below(12) {
                0 => drop(entries.remove(one)),
                1 => entries[one] = entries[other].clone(),
                _ => edit(&mut entries[one], path, mangler),
            }
        }
        Value::Boolean(flag) => *flag ^= true,
        Value::Binary(bytes) if !bytes.is_empty() => {
            let at = mangler.rng.below(bytes.len() as i32) as usize;
            bytes[at] = mangler.rng.below(256) as u8;
        }
        Value::String(text) => *value = mangler.mangle(text.as_str().unwrap_or_default(), "jackal").into(),
        // The shape of an id, and of a square.
        Value::Nil => *value = Value::Array(vec![mangler.rng.below(30).into(), 1.into()]),
        _ => *value = mangler.number().parse::<i64>().map_or(Value::Nil, Value::from),
    }
}

fn is_nested(value: &Value) -> bool {
    value.as_map().is_some_and(|fields| !fields.is_empty()) || value.as_array().is_some_and(|all| !all.is_empty())
}
