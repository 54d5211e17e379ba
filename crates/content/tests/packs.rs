//! Packs add and patch definitions, and a faulty one is refused with its file and line.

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
