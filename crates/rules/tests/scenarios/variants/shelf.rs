//! What holds of every shipped pack.

use luckstone_content::{Content, Pack};
use luckstone_rules::{audit, look_up};

use crate::editions::EDITIONS;

const BUILDS: u64 = 30;

fn load(edition: &str) -> Result<&'static Content, String> {
    let packs: Vec<_> = edition.split(',').map(|name| Pack::named(name).unwrap()).collect();
    Content::shared(&packs).map_err(|errors| errors.to_string())
}

#[test]
fn every_level_of_every_pack_builds_with_nothing_cut_off() {
    for edition in EDITIONS {
        let faults = audit(load(edition).unwrap(), if edition.contains(',') { 1 } else { BUILDS });
        assert!(faults.is_empty(), "{edition}: {}", faults.join("\n"));
    }
}

#[test]
fn two_packs_either_combine_in_an_edition_or_are_both_named_in_the_conflict() {
    let packs: Vec<_> = EDITIONS.into_iter().filter(|edition| !edition.contains(',')).collect();
    for (index, one) in packs.iter().enumerate() {
        for other in &packs[index + 1..] {
            if !EDITIONS.iter().any(|edition| edition.contains(one) && edition.contains(other)) {
                let error = load(&format!("{other},{one}")).map(drop).expect_err(&format!("{one} and {other} combine"));
                assert!(["conflict", one, other].iter().all(|word| error.contains(word)), "{error}");
            }
        }
    }
}

#[test]
fn every_pack_is_in_an_edition() {
    assert!(Pack::shipped_names().iter().all(|name| EDITIONS.iter().any(|edition| edition.contains(name))));
}

#[test]
fn everything_can_be_looked_up() {
    for content in EDITIONS.into_iter().filter(|edition| edition.contains(',')).map(|edition| load(edition).unwrap()) {
        let names = content.species.iter().map(|(_, it)| &it.name).chain(content.items.iter().map(|(_, it)| &it.name));
        for name in names.chain(content.artifacts.iter().map(|(_, it)| &it.name)) {
            assert_eq!(look_up(content, &name.to_uppercase()).unwrap()[0].to_lowercase(), name.to_lowercase());
        }
    }
}
