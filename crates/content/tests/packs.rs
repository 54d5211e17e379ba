//! Packs add and patch definitions, and a faulty one is refused with its file and line.

use std::fs;
use std::path::Path;

use luckstone_content::{ArtifactId, Content, Foes, Id, ItemKind, Pack, SpeciesId, Trait};

const MANIFEST: &str = "name = \"test\"\ninherits = \"classic\"\nfiles = [\"things.toml\"]\n";

fn load(text: &str) -> Result<Content, String> {
    let pack = Pack::from_files("test", &[("pack.toml", MANIFEST), ("things.toml", text)]).unwrap();
    Content::with_packs(&[pack]).map_err(|error| error.to_string())
}

#[test]
fn the_classic_game_is_whole_and_in_glyph_order() {
    let classic = Content::classic();
    assert_eq!(
        [classic.species.len(), classic.items.len(), classic.roles.len(), classic.races.len()],
        [381, 453, 13, 5]
    );
    assert_eq!([SpeciesId::GIANT_ANT.index(), SpeciesId::VALKYRIE.index()], [0, 340]);
    assert_eq!([ItemKind::KATANA.index(), ItemKind::ACID_VENOM.index()], [39, 452]);
}

#[test]
fn a_new_species_states_only_how_it_differs_and_renumbers_nothing() {
    let content = load("[species.corporal]\ninherits = \"soldier\"\nlevel = 7\ngrows_into = \"sergeant\"").unwrap();
    let id: SpeciesId = content.find("corporal").unwrap();
    let corporal = &content.species[id];
    assert_eq!((id.index(), corporal.name.as_str(), corporal.level), (381, "corporal", 7));
    assert!(corporal.is(Trait::Mercenary));
    assert_eq!(content.species[SpeciesId::SOLDIER].level, 6);
}

#[test]
fn a_patch_edits_fields_lists_and_switches() {
    let text = "[species.jackal]\ntraits = { add = [\"flies\"], remove = [\"animal\"] }\n\
                [item.dagger]\nweapon.large = 9\n[rules.force]\npatience = 5";
    let content = load(text).unwrap();
    let jackal = &content.species[SpeciesId::JACKAL];
    assert!(jackal.is(Trait::Flies) && jackal.is(Trait::Carnivore) && !jackal.is(Trait::Animal));
    let dagger = content.items[ItemKind::DAGGER].weapon.as_ref().unwrap();
    assert_eq!((dagger.small, dagger.large, content.switches.force.patience), (4, 9, 5));
}

#[test]
fn a_file_saved_on_windows_reads_like_a_clean_one() {
    let content = load("\u{feff}[species.jackal]  \r\nattacks = [\" Bite  2D4 physical\"]\r\n").unwrap();
    assert_eq!(content.species[SpeciesId::JACKAL].attacks[0].dice.to_string(), "2d4");
}

#[test]
fn letter_case_and_stray_spaces_change_nothing() {
    let text =
        "[Species.\" JACKAL \"]\nClass = \" Rust Monster\"\nGrows_Into = \"WOLF \"\nTraits = { Remove = [\"ANIMAL\"] }";
    let content = load(text).unwrap();
    let jackal = &content.species[SpeciesId::JACKAL];
    assert_eq!((content.species.len(), jackal.class.symbol(), jackal.grows_into), (381, 'R', Some(SpeciesId::WOLF)));
    assert!(!jackal.is(Trait::Animal));
}

#[test]
fn what_a_terminal_would_act_on_is_made_plain() {
    let content = load("[species.jackal]\nname = \"\\u001b[2J\u{2019}s caf\u{e9}\"\nborn.hit_points = 7").unwrap();
    assert_eq!(content.species[SpeciesId::JACKAL].name, "?[2J's cafe");
    assert!(!load("[species.jackal]\n\"\\u001b\" = 1").unwrap_err().contains('\x1b'));
}

#[test]
fn a_field_can_be_unset() {
    assert_eq!(
        load("[species.soldier]\nunset = [\"grows_into\"]").unwrap().species[SpeciesId::SOLDIER].grows_into,
        None
    );
}

#[test]
fn every_faulty_entry_is_reported_at_once_with_what_to_write() {
    let text = "[species.newt]\nsize = \"smal\"\n[species.eft]\ninherits = \"newt\"\n[item.dagger]\n\nweapon.large = 999\n\
                [level.castel]\n[template.red]\nof = [\"newt\"]\n[rules.force]\npatiance = 1";
    let errors = load(text).unwrap_err();
    let wanted = [
        "line 2",
        "did you mean \"small\"?",
        "line 7",
        "from 0 to 255",
        "line 8",
        "\"castle\"?",
        "line 12",
        "\"patience\"?",
    ];
    assert!(wanted.iter().all(|text| errors.contains(text)) && errors.lines().count() == 4, "{errors}");
}

fn pack(name: &str, manifest: &str, text: &str) -> Pack {
    Pack::from_files(name, &[("pack.toml", &format!("name = {name:?}\n{manifest}")), ("things.toml", text)]).unwrap()
}

#[test]
fn packs_that_disagree_conflict_unless_one_inherits_from_the_other() {
    let (fast, slow) = ("[species.newt]\nspeed = 20\ntraits.add = [\"flies\"]", "[species.newt]\nspeed = 1");
    let error = Content::with_packs(&[pack("fast", "", fast), pack("slow", "", slow)]).unwrap_err().to_string();
    assert!(error.contains("fast and slow conflict: they both set `speed` of species \"newt\""), "{error}");
    let content = Content::with_packs(&[pack("a", "inherits = \"fast\"", slow), pack("fast", "", fast)]).unwrap();
    assert_eq!((content.species[SpeciesId::NEWT].speed, content.edition().as_str()), (1, "~fast,~a"));
    let wet = pack("wet", "", "[species.newt]\nspeed = 20\ntraits.add = [\"clings\"]");
    let content = Content::with_packs(&[wet, pack("fast", "", fast)]).unwrap();
    assert!(content.species[SpeciesId::NEWT].traits.is_superset(Trait::Flies | Trait::Clings));
}

#[test]
fn a_set_of_packs_is_loaded_once_however_it_is_chosen() {
    let shared = |names: &[&str]| Content::shared(&names.iter().map(|it| Pack::named(it).unwrap()).collect::<Vec<_>>());
    let content = shared(&["notdnethack", "grunthack"]).unwrap();
    assert!(std::ptr::eq(content, shared(&["GruntHack", "dnethack", "notdnethack"]).unwrap()));
    assert!(std::ptr::eq(content, Content::shared(&content.packs).unwrap()));
}

#[test]
fn inheritance_among_packs_has_a_limit() {
    let link = |number: u32| pack(&format!("p{number}"), &format!("inherits = \"p{}\"", number + 1), "");
    let chain = |length| (0..length).map(link).chain([pack(&format!("p{length}"), "", "")]).collect::<Vec<_>>();
    assert!(Content::with_packs(&chain(7)).is_ok());
    assert!(Content::with_packs(&chain(8)).unwrap_err().to_string().contains("more than 8 packs"));
    let ring = [pack("a", "inherits = \"b\"", ""), pack("b", "inherits = \"a\"", "")];
    assert!(Content::with_packs(&ring).unwrap_err().to_string().contains("inherits from itself"));
}

#[test]
fn errors_name_the_file_the_line_and_the_cause() {
    for (text, expected) in [
        (
            "\n[species.jackal]\nlevle = 3",
            "line 3: species \"jackal\": there is no field `levle`; did you mean \"level\"?",
        ),
        (
            "[species.jackal]\ngrows_into = \"hyena\"",
            "line 2: species \"jackal\": in `grows_into`, there is no species named \"hyena\"",
        ),
        ("[species.jackal]\nattacks = [\"bite\"]", "write it like \"bite 2d4 physical\""),
        ("[species.a]\ninherits = \"b\"\n[species.b]\ninherits = \"a\"", "inherits from itself"),
        ("\n\n[speces.jackal]\nlevel = 3", "line 3: there is no section \"speces\""),
        ("[species.jackal\n", "line 1: "),
        ("[rules.force]\nwrecks_box = \"4/3\"", "is not a chance"),
    ] {
        let error = load(text).unwrap_err();
        assert!(error.starts_with("test/things.toml") && error.contains(expected), "{error}");
    }
}

#[test]
fn a_pack_cannot_read_outside_its_folder() {
    let manifest = "name = \"test\"\nfiles = [\"../secret.toml\"]";
    let error = Content::with_packs(&[Pack::from_files("test", &[("pack.toml", manifest)]).unwrap()]).unwrap_err();
    assert!(error.to_string().contains("is not in the pack's folder"));
}

#[test]
fn a_pack_adds_and_patches_artifacts() {
    let text = "[artifact.Sting]\ncost = 9\n[artifact.Glamdring]\ninherits = \"Orcrist\"\nbase = \"long sword\"";
    let content = load(text).unwrap();
    let glamdring = &content.artifacts[content.find("Glamdring").unwrap()];
    assert_eq!((content.artifacts.len(), content.artifacts[ArtifactId::STING].cost), (34, 9));
    assert_eq!((glamdring.base, glamdring.foes), (ItemKind::LONG_SWORD, Some(Foes::Kin(Trait::Orc))));
}

#[test]
fn a_pack_adds_to_the_encyclopedia_and_rewrites_it() {
    let load = |text| {
        let manifest = "name = \"test\"";
        Content::with_packs(&[
            Pack::from_files("test", &[("pack.toml", manifest), ("encyclopedia/lore.toml", text)]).unwrap()
        ])
    };
    let text = "[corporal]\nalso = [\"NCO\"]\ntext = \"Two\\n stripes.\"\n[\"Wizard of Yendor\"]\ntext = \"Retired.\"";
    let book = load(text).unwrap().encyclopedia;
    assert_eq!([book.entry("nco"), book.entry("Rodney")], [Some("Two stripes."), Some("Retired.")]);
    assert_eq!(book.entry("newt"), Content::classic().encyclopedia.entry("newt"));
    let error = load("[corporal]\ntxet = \"\"").unwrap_err().to_string();
    assert!(
        error.starts_with("test/encyclopedia/lore.toml line 2: in `corporal`, there is no field `txet`"),
        "{error}"
    );
}

#[test]
fn every_shipped_pack_has_a_page_and_no_rule_knows_one_by_name() {
    let (crates, names) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), Pack::shipped_names());
    for name in &names {
        let page = crates.join("../docs/variants").join(name.trim_start_matches("not")).with_extension("md");
        assert!(fs::read_to_string(page).unwrap().contains(name), "{name}");
    }
    let mut pending = Vec::from(["rules", "world", "des"].map(|it| crates.join(it).join("src")));
    while let Some(path) = pending.pop() {
        if let Ok(entries) = fs::read_dir(&path) {
            pending.extend(entries.map(|entry| entry.unwrap().path()));
        } else {
            let text = fs::read_to_string(&path).unwrap().to_lowercase().replace('\'', "");
            assert!(!names.iter().any(|name| text.contains(name)), "{} names a pack", path.display());
        }
    }
}
