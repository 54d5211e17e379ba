//! The declarations of every type that a save holds, against a snapshot of them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

const ROOT: &str = "Document";

#[test]
fn the_format_of_saves_changes_only_on_purpose() {
    let home = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut declarations = BTreeMap::new();
    for name in ["content", "world", "store"] {
        gather(&home.join("..").join(name).join("src"), &mut declarations);
    }
    let saved: String = reachable(&declarations).into_iter().map(|name| format!("\n{}", declarations[name])).collect();
    let schema = format!("format {}\n{saved}", luckstone_store::FORMAT);
    let snapshot = home.join("tests/schema.txt");
    if std::env::var_os("UPDATE_SCHEMA").is_some() {
        fs::write(&snapshot, &schema).unwrap();
    }
    let known = fs::read_to_string(&snapshot).unwrap().replace("\r\n", "\n");
    let change = schema.lines().zip(known.lines()).find(|(now, before)| now != before);
    assert!(
        schema == known,
        "The format of saves has changed, first at (now, before) {change:?}. If older saves would no longer open, add \
         a migration in migration.rs. Then run `UPDATE_SCHEMA=1 cargo test -p luckstone-store --test schema`."
    );
}

/// Each type that derives `Serialize`, and each alias, by name and without comments or visibility.
fn gather(path: &Path, declarations: &mut BTreeMap<String, String>) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|entry| gather(&entry.unwrap().path(), declarations));
    }
    let source = fs::read_to_string(path).unwrap().replace("pub(crate) ", "").replace("pub ", "");
    let mut lines = source.lines().filter(|line| !line.trim().is_empty() && !is_remark(line));
    while let Some(line) = lines.next() {
        let mut text = String::new();
        if line.starts_with("type ") {
            text = format!("{line}\n");
        } else if line.starts_with("#[derive(") && line.contains("Serialize") {
            for line in lines.by_ref() {
                text.extend([line, "\n"]);
                if line == "}" || !line.starts_with(' ') && line.ends_with(';') {
                    break;
                }
            }
        }
        let name = words(&text).skip_while(|word| !["struct", "enum", "type"].contains(word)).nth(1);
        declarations.extend(name.map(|name| (name.to_owned(), text.clone())));
    }
}

fn is_remark(line: &str) -> bool {
    line.trim().starts_with("//") || line.starts_with("#[repr(")
}

fn reachable(declarations: &BTreeMap<String, String>) -> BTreeSet<&str> {
    let (mut found, mut pending) = (BTreeSet::new(), vec![ROOT]);
    while let Some(name) = pending.pop() {
        if found.insert(name) {
            pending.extend(words(&declarations[name]).filter(|&word| declarations.contains_key(word)));
        }
    }
    found
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').filter(|word| !word.is_empty())
}
