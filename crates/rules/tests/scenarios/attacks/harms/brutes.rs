//! A pack of brutes: monsters that are alike but for their attacks, whose dice have one face so that damage is exact.

use luckstone_content::{Content, Pack};

/// The means and dice of an attack, and the harms that there is a brute to do with them.
const SINGLE_ATTACKS: &[(&str, &str)] = &[
    ("bite 8d1", "famine heal poison-strength steal-item wound-legs wrap"),
    ("butt 8d1", "physical"),
    ("claw 12d1", "death"),
    ("claw 8d1", "acid blind cold confuse death decay disease disenchant doubt drain-energy"),
    ("claw 8d1", "drain-life famine fire heal lava paralyse pestilence physical rust seasonal"),
    ("claw 8d1", "seduce shock slime slow steal-item stun teleport web"),
    ("explode 8d1", "blind hallucinate"),
    ("explode 9d1", "acid cold fire shock"),
    ("gaze 0d0", "petrify"),
    ("gaze 8d1", "blind confuse fire paralyse stun"),
    ("kick 8d1", "physical"),
    ("passive 0d0", "corrode petrify rust"),
    ("passive 0d1", "fire"),
    ("passive 8d1", "acid cold fire magic-missile shock stun"),
    ("sting 8d1", "physical poison-strength wound-legs"),
    ("tentacle 8d1", "eat-brain"),
    ("touch 0d0", "petrify"),
    ("touch 8d1", "blind physical poison-strength"),
    ("weapon 8d1", "flaming physical poison-strength"),
];
const ROUNDS: &[&str] = &[
    "claw 8d1 physical; claw 8d1 physical; hug 8d1 physical",
    "claw 8d1 physical; claw 8d1 physical; hug 8d1 fire",
    "claw 8d1 physical; gaze 8d1 confuse; hug 8d1 physical",
];
/// So that there is a blade whose poison tells in the hand.
const BLADE: &str = "[item.\"short sword\"]\ntraits = { add = [\"poisonable\"] }\n";

/// The classic game and the brutes, each keyed by its attacks, such as `"claw 8d1 fire"`.
pub(super) fn content() -> &'static Content {
    static CONTENT: std::sync::OnceLock<Content> = std::sync::OnceLock::new();
    CONTENT.get_or_init(|| {
        let singles =
            SINGLE_ATTACKS.iter().flat_map(|(blow, harms)| harms.split(' ').map(move |harm| format!("{blow} {harm}")));
        let brutes: String =
            singles.chain(ROUNDS.iter().map(|&round| round.to_owned())).map(|key| brute(&key)).collect();
        let files = [("pack.toml", "name = \"brutes\"\nfiles = [\"brutes.toml\"]"), ("brutes.toml", &(brutes + BLADE))];
        Content::with_packs(&[Pack::from_files("brutes", &files).unwrap()]).unwrap_or_else(|errors| panic!("{errors}"))
    })
}

/// It never misses, and has no speed with which to act a second time while the hero is helpless.
fn brute(key: &str) -> String {
    let attacks: Vec<&str> = key.split("; ").collect();
    format!(
        r#"
        [species."{key}"]
        inherits = "ogre"
        name = "brute"
        speed = 0
        to_hit = 50
        attacks = {attacks:?}
        "#
    )
}
