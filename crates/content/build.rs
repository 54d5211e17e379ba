//! Embeds the packs that are shipped, and gives each classic definition a constant.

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

const COUNTED: [(&str, &str); 2] = [("species", "CLASSIC_SPECIES"), ("item", "CLASSIC_ITEMS")];

fn main() {
    let shelf = Path::new(&env::var("CARGO_MANIFEST_DIR").unwrap()).join("../../content");
    let folder = shelf.join("classic");
    // A debug build reads the variants from the checkout, so that editing one compiles nothing.
    let (embedded_from, on_disk) =
        if env::var("PROFILE").unwrap() == "debug" { (&folder, Some(&shelf)) } else { (&shelf, None) };
    println!("cargo::rerun-if-changed={}", embedded_from.display());
    let manifest = read(&folder.join("pack.toml"));
    let names: Vec<&str> = manifest["files"].as_array().unwrap().iter().map(|name| name.as_str().unwrap()).collect();

    let mut embedded = format!("const ON_DISK: Option<&str> = {on_disk:?};\nconst EMBEDDED: &[(&str, &str)] = &[\n");
    for path in files_under(embedded_from) {
        let name = path.strip_prefix(&shelf).unwrap().to_str().unwrap().replace('\\', "/");
        writeln!(embedded, "({name:?}, include_str!({path:?})),").unwrap();
    }
    embedded.push_str("];");

    let files: Vec<toml::Table> = names.iter().map(|name| read(&folder.join(name))).collect();
    let mut constants = String::new();
    for (section, id) in SECTIONS {
        writeln!(constants, "impl {id} {{").unwrap();
        let keys = files.iter().filter_map(|file| file.get(section)?.as_table()).flat_map(|table| table.keys());
        let keys: Vec<_> = keys.collect();
        for (index, key) in keys.iter().enumerate() {
            let constant = key.to_uppercase().replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
            writeln!(constants, "pub const {constant}: Self = Self({index});").unwrap();
        }
        constants.push_str("}\n");
        if let Some((_, name)) = COUNTED.iter().find(|(counted, _)| *counted == section) {
            writeln!(constants, "pub(crate) const {name}: usize = {};", keys.len()).unwrap();
        }
    }

    let out = PathBuf::from(env::var("OUT_DIR").unwrap());
    fs::write(out.join("shelf.rs"), embedded).unwrap();
    fs::write(out.join("constants.rs"), constants).unwrap();
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        paths.flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] }).collect();
    files.retain(|path| path.extension().is_some_and(|it| it == "toml" || it == "des"));
    files.sort();
    files
}

fn read(path: &Path) -> toml::Table {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    text.parse().unwrap_or_else(|error| panic!("{}: {error}", path.display()))
}
