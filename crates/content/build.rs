//! Embeds the classic pack, and gives each of its definitions a constant.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const SECTIONS: [(&str, &str); 9] = [
    ("species", "SpeciesId"),
    ("item", "ItemKind"),
    ("artifact", "ArtifactId"),
    ("role", "RoleId"),
    ("race", "RaceId"),
    ("loadout", "LoadoutId"),
    ("shop", "ShopKind"),
    ("branch", "BranchId"),
    ("landmark", "LandmarkId"),
];

fn main() {
    let folder = Path::new(&env::var("CARGO_MANIFEST_DIR").unwrap()).join("../../content/classic");
    println!("cargo::rerun-if-changed={}", folder.display());
    let manifest = read(&folder.join("pack.toml"));
    let listed = |key: &str| manifest[key].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
    let names: Vec<&str> = listed("files").collect();

    let mut embedded = String::from("&[\n");
    let levels = level_files(&folder, "levels");
    for name in ["pack.toml"]
        .into_iter()
        .chain(listed("files"))
        .chain(listed("encyclopedia"))
        .chain(levels.iter().map(String::as_str))
    {
        writeln!(embedded, "({name:?}, include_str!({:?})),", folder.join(name)).unwrap();
    }
    embedded.push(']');

    let files: Vec<toml::Table> = names.iter().map(|name| read(&folder.join(name))).collect();
    let mut constants = String::new();
    for (section, id) in SECTIONS {
        writeln!(constants, "impl {id} {{").unwrap();
        let keys = files.iter().filter_map(|file| file.get(section)?.as_table()).flat_map(|table| table.keys());
        for (index, key) in keys.enumerate() {
            let constant = key.to_uppercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
            writeln!(constants, "pub const {constant}: Self = Self({index});").unwrap();
        }
        constants.push_str("}\n");
    }

    let out = PathBuf::from(env::var("OUT_DIR").unwrap());
    fs::write(out.join("classic.rs"), embedded).unwrap();
    fs::write(out.join("constants.rs"), constants).unwrap();
}

/// The `.des` files under a part of the pack, which its manifest need not list.
fn level_files(pack: &Path, part: &str) -> Vec<String> {
    let entries = fs::read_dir(pack.join(part)).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let paths = entries.map(|name| format!("{part}/{name}"));
    let mut files: Vec<_> =
        paths.flat_map(|path| if pack.join(&path).is_dir() { level_files(pack, &path) } else { vec![path] }).collect();
    files.retain(|path| path.ends_with(".des"));
    files.sort();
    files
}

fn read(path: &Path) -> toml::Table {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.parse().unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
