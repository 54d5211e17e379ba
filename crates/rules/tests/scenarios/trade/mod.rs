//! Shops, vaults and the watch.

mod aftermath;
mod buying;
mod bystanders;
mod chandlers;
mod crime;
mod escorts;
mod haggling;
mod keepers;
mod price_notes;
mod reckonings;
mod settling;
mod using;
mod vacancies;
mod vaults;
mod watch;

use luckstone_content::{Attribute, ItemKind, ShopKind, SpeciesId};
use luckstone_world::*;

use crate::scenario::Scenario;

const STREET: &str = "
    -------
    |.....|
    |..@..'####
    |.....|   #
    -------   #";
const FLOOR: Rect = Rect { left: 11, top: 3, right: 15, bottom: 5 };
const POST: Pos = Pos::new(15, 4);
const DOOR: Pos = Pos::new(16, 4);
const OUTSIDE: Pos = Pos::new(17, 4);
const FAR_OUTSIDE: Pos = Pos::new(20, 6);

/// A Valkyrie of middling Charisma, two squares from the keeper of an empty general store.
fn shop(seed: u64) -> Scenario {
    let mut game = Scenario::map(seed, STREET);
    let world = game.world_mut();
    world.hero.attributes.base[Attribute::Charisma] = 12;
    let (kind, account) = (ShopKind::GENERAL_STORE, Account::default());
    let (floor, premises) = (FLOOR.into(), FLOOR.grown(1).into());
    let business =
        Business { kind, floor, premises, door: DOOR, post: POST, account, damage: vec![], has_been_visited: true };
    world.level.shops.push(business);
    world.level.vigil.visit = Some(Visit { shop: 0, is_on_threshold: false });
    let mut keeper = Creature::new(SpeciesId::SHOPKEEPER, POST);
    (keeper.hp, keeper.max_hp, keeper.attitude, keeper.name) =
        (500, 500, Attitude::Peaceful, world.intern("Asidonhopo"));
    keeper.keeper = Some(Keeper { home: world.level.id, shop: 0, robbed: 0, is_pursuing: false, bias: 1 });
    keeper.mind.post = Some(POST);
    let keeper = world.add_creature(keeper);
    give_gold(world, keeper, 1000);
    (world[HERO].hp, world[HERO].max_hp) = (900, 900);
    game
}

/// The hero has picked this up from the stock, knowing what it is.
fn holding(seed: u64, wish: &str) -> Scenario {
    let mut game = shop(seed).on_floor(wish);
    let kind = game.world()[game.world().pile(game.pos()).next().unwrap()].kind;
    game.world_mut().learn_kind(kind);
    game.type_keys(",");
    game
}

fn give_gold(world: &mut World, owner: Actor, amount: u32) {
    let mut gold = Item::new(ItemKind::GOLD_PIECE);
    (gold.quantity, gold.letter) = (amount, Some('$'));
    let gold = world.add_item(gold);
    world.link(gold, Holder::Pack(owner));
}

impl Scenario {
    fn with_purse(mut self, amount: u32) -> Self {
        give_gold(self.world_mut(), HERO, amount);
        self
    }

    fn shopkeeper(&self) -> &Creature {
        &self.world()[self.world().keeper_of(0).expect("the keeper is on the level")]
    }

    fn owed(&self) -> u32 {
        self.world().owed_to(0)
    }

    /// A command, the letter of what is carried with that text, and then more keys.
    fn handle(&mut self, command: &str, text: &str, rest: &str) -> &mut Self {
        let letter = self.letter(text);
        self.type_keys(&format!("{command}{letter}{rest}"))
    }

    fn jump_to(&mut self, to: Pos) -> &mut Self {
        let run = |gap: i8, less: &str, more: &str| if gap < 0 { less } else { more }.repeat(gap.unsigned_abs().into());
        let from = self.pos();
        self.type_keys(&format!("\x14{}{}.", run(to.x - from.x, "h", "l"), run(to.y - from.y, "k", "j")));
        assert_eq!(self.pos(), to, "{}", self.messages());
        self
    }

    #[track_caller]
    pub(crate) fn must_say(&mut self, text: &str) -> &mut Self {
        assert!(self.said(text), "no {text:?} in {:?}", self.messages());
        self
    }
}
