//! What only a game that is broken on purpose can show of a batch.

use luckstone_env::batch::{Arguments, Batch, Moment, Plan, Report};
use luckstone_runner::{Setup, Snapshot, Stepper};
use luckstone_tty::Options;
use luckstone_world::{Pos, Seeds};

const GAMES: usize = 24;
const BROKEN: usize = 9;

fn batch() -> (Batch, Vec<u8>) {
    let arguments = Arguments {
        observations: vec!["text".to_owned()],
        actions: vec![b's'],
        task: "score".to_owned(),
        character: "@".to_owned(),
        options: Vec::new(),
        packs: Vec::new(),
        level: None,
        kit: Vec::new(),
        depth: 1,
        max_steps: None,
        spawn_monsters: true,
        crop: [1, 1],
        tiles: Vec::new(),
    };
    let mut batch = Batch::new(Plan::new(arguments).unwrap(), GAMES, 2).unwrap();
    let mut memory = vec![0; batch.layout().size()];
    batch.trials_mut().iter_mut().zip(0..).for_each(|(trial, seed)| trial.next_seed = seed);
    assert_eq!(batch.reset(&[true; GAMES], &mut memory), []);
    (batch, memory)
}

/// Its pet is far off the map, which goes unnoticed until the pet moves.
fn broken_game() -> Moment {
    let mut options = Options::default();
    options.apply_list("name:A-val-@,!legacy").and_then(|()| options.settle()).unwrap();
    let mut session = Stepper::begin(Setup::new(options, Seeds::all(1))).unwrap().session().unwrap().clone();
    let world = &mut session.world;
    world.monsters().collect::<Vec<_>>().into_iter().for_each(|it| world[it].pos = Pos::new(120, 120));
    Moment::of(Snapshot::from(session))
}

#[test]
fn one_games_failure_ends_that_episode_only() {
    let ((mut troubled, mut memory), (mut sound, mut other_memory)) = (batch(), batch());
    assert_eq!(troubled.restore(BROKEN, &broken_game(), None, &mut memory), None);
    let reports: Vec<_> = (0..5).flat_map(|_| troubled.step(&[b's'; GAMES], &mut memory)).collect();
    (0..5).for_each(|_| _ = sound.step(&[b's'; GAMES], &mut other_memory));

    assert!(matches!(reports[..], [(BROKEN, Report::Failed(_))]), "{reports:?}");
    for (index, (ours, theirs)) in troubled.trials().iter().zip(sound.trials()).enumerate() {
        assert!(ours.is_running());
        assert_eq!(ours.text() == theirs.text(), index != BROKEN);
    }
}
