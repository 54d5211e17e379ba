//! Every special level generates, and what must be reachable on it is.

use luckstone_content::Content;
use luckstone_rules::{Access, preview, survey};
use luckstone_world::{Settings, Terrain};

const SEEDS: u64 = 200;
const SHARDS: usize = 8;
/// The levels that ask for more than walking, as their originals do.
const DEMANDING: &[(&str, Access)] = &[
    ("earth", Access::ByDigging),
    ("fakewiz1", Access::ByDigging),
    ("knox", Access::OverWaterOrLava),
    ("medusa-1", Access::OverWaterOrLava),
    ("medusa-2", Access::OverWaterOrLava),
    ("medusa-3", Access::OverWaterOrLava),
    ("medusa-4", Access::OverWaterOrLava),
    ("water", Access::OverWaterOrLava),
    ("wizard1", Access::ByDigging),
    ("wizard3", Access::ByDigging),
];

fn check(name: &str) {
    let allowed = DEMANDING.iter().find(|(other, _)| *other == name).map_or(Access::OnFoot, |&(_, access)| access);
    for seed in 0..SEEDS {
        let world = preview(Content::classic(), &Settings::default(), name, seed).unwrap();
        world.check_invariants().unwrap_or_else(|fault| panic!("{name} with seed {seed}: {fault}"));
        assert!(world.terrain(world.hero_pos()).is_walkable(), "{name} with seed {seed} has no footing");
        let (id, goals) = (world.level.id, survey(&world));
        let beyond: Vec<_> = goals.iter().filter(|goal| goal.access > allowed).collect();
        assert!(beyond.is_empty(), "{name} with seed {seed}: {beyond:?}");
        let link = world.link_at(id).filter(|link| link.is_portal() || link.stairs().is_some());
        assert!(link.is_none_or(|link| world.way_to(link.to).is_some()), "{name} with seed {seed} lacks its branch");
        assert!(!goals.is_empty() && world.squares_of(Terrain::Stone).count() < 1600, "{name} is empty");
    }
}

macro_rules! shards {
    ($($test:ident: $shard:literal,)*) => {$(
        #[test]
        fn $test() {
            Content::classic().levels.keys().skip($shard).step_by(SHARDS).for_each(|name| check(name));
        }
    )*};
}

shards! {
    the_first_eighth_is_sound: 0,
    the_second_eighth_is_sound: 1,
    the_third_eighth_is_sound: 2,
    the_fourth_eighth_is_sound: 3,
    the_fifth_eighth_is_sound: 4,
    the_sixth_eighth_is_sound: 5,
    the_seventh_eighth_is_sound: 6,
    the_last_eighth_is_sound: 7,
}

#[test]
fn the_plan_and_the_files_name_the_same_levels() {
    let content = Content::classic();
    let landmarks =
        content.landmarks.iter().filter(|(_, landmark)| landmark.name != "rogue").flat_map(|(_, landmark)| {
            let numbered = |count| (1..=count).map(|variant| format!("{}-{variant}", landmark.name)).collect();
            landmark.variants.map_or(vec![landmark.name.clone()], numbered)
        });
    let fillers =
        content.branches.iter().flat_map(|(_, branch)| branch.filler.iter().chain(&branch.lower_filler).cloned());
    let for_roles = |name: String| content.roles.iter().map(move |(_, role)| name.replace("{role}", &role.code));
    let planned: std::collections::BTreeSet<String> = landmarks.chain(fillers).flat_map(for_roles).collect();
    assert_eq!(planned, content.levels.keys().cloned().collect());
    for (name, file) in &content.levels {
        let levels = luckstone_des::parse(content, name, &file.text).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(levels.iter().map(|level| &level.name).collect::<Vec<_>>(), [name]);
    }
}
