//! Commands that handle items.

mod actions;
mod adjust;
mod bills;
mod containers;
mod dress;
mod floor;
mod food;
mod invoking;
mod listing;
mod naming;
mod selection;
mod tools;
mod typed_selection;
mod weapons;

pub(super) use containers::loot;
pub(super) use food::choose_underfoot;
pub(super) use tools::{dig_down_unasked, dig_instead, dig_unasked, flash, use_own_horn};

use super::{Command, Need};
use crate::prelude::*;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("adjust", "adjust inventory letters", |game, _| adjust::adjust(game)).meta(b'a'),
    Command::new("apply", "apply (use) a tool", |game, _| tools::apply(game)).key(b'a'),
    Command::new("autopickup", "toggle the autopickup option", |game, _| floor::toggle_autopickup(game)).key(b'@'),
    Command::new("call", "call (name) something", |game, _| naming::name_something(game)).key(b'C'),
    Command::new("drop", "drop an item", |game, _| floor::drop_one(game)).key(b'd'),
    Command::new("droptype", "drop specific item types", |game, _| floor::drop_several(game)).key(b'D'),
    Command::new("eat", "eat something", |game, _| food::eat(game)).key(b'e'),
    Command::new("inventory", "show your inventory", |game, _| listing::inventory(game)).key(b'i'),
    Command::new("inventtype", "inventory specific item types", |game, _| listing::by_type(game)).key(b'I'),
    Command::new("invoke", "invoke an object's special powers", |game, _| invoking::invoke(game)).meta(b'i'),
    Command::new("look", "look at what is here", |game, _| floor::look(game)).key(b':'),
    Command::new("loot", "loot a box on the floor", |game, _| containers::loot(game))
        .meta(b'l')
        .needing(Need::Hands, "You have no hands!"),
    Command::new("name", "name a monster or an object", |game, _| naming::name_something(game)).meta(b'n'),
    Command::new("pickup", "pick up things at the current location", floor::pick_up)
        .key(b',')
        .needing(Need::Carrying, "You are physically incapable of picking anything up."),
    Command::new("puton", "put on an accessory (ring, amulet, etc)", |game, _| dress::put_on(game)).key(b'P'),
    Command::new("quiver", "select ammunition for quiver", |game, _| weapons::quiver(game)).key(b'Q'),
    Command::new("remove", "remove an accessory (ring, amulet, etc)", |game, _| dress::remove(game)).key(b'R'),
    Command::new("rub", "rub a lamp or a stone", |game, _| tools::rub(game)).meta(b'r'),
    Command::new("seeall", "show all equipment in use", |game, _| listing::in_use(game)).key(b'*'),
    Command::new("seeamulet", "show the amulet currently worn", |game, _| listing::amulet(game)).key(b'"'),
    Command::new("seearmor", "show the armor currently worn", |game, _| listing::armor(game)).key(b'['),
    Command::new("seegold", "count your gold", |game, _| listing::gold(game)).key(b'$'),
    Command::new("seerings", "show the rings currently worn", |game, _| listing::rings(game)).key(b'='),
    Command::new("seetools", "show the tools currently in use", |game, _| listing::tools(game)).key(b'('),
    Command::new("seeweapon", "show the weapon currently wielded", |game, _| listing::weapons(game)).key(b')'),
    Command::new("swap", "swap wielded and secondary weapons", |game, _| game.swap_weapons())
        .key(b'x')
        .needing(Need::Grip, "Don't be ridiculous!"),
    Command::new("takeoff", "take off one piece of armor", |game, _| dress::take_off(game)).key(b'T'),
    Command::new("takeoffall", "remove all armor", |game, _| dress::take_off_several(game)).key(b'A'),
    Command::new("tip", "empty a container", |game, _| containers::tip(game)).meta(b'T'),
    Command::new("twoweapon", "toggle two-weapon combat", |game, _| weapons::toggle_two(game))
        .key(b'X')
        .needing(Need::Grip, "You can't use two weapons in your current form.")
        .completing(),
    Command::new("wear", "wear a piece of armor", |game, _| dress::wear(game))
        .key(b'W')
        .needing(Need::Grip, "Don't even bother."),
    Command::new("wield", "wield (put in use) a weapon", |game, _| weapons::wield(game))
        .key(b'w')
        .needing(Need::Grip, "Don't be ridiculous!"),
    Command::new("wipe", "wipe off your face", |game, _| tools::wipe(game)).meta(b'w'),
];

/// Does one action's worth of a chore, and leaves what remains of it as the hero's activity.
pub(crate) fn continue_chore(game: &mut Game, chore: Chore) {
    match chore {
        Chore::Dressing { armor, until } => dress::go_on_dressing(game, armor, until),
        Chore::Undressing { armor, until } => dress::go_on_undressing(game, armor, until),
        Chore::Stripping(stripping) => dress::go_on_stripping(game, stripping),
        Chore::Eating(meal) => food::go_on_eating(game, meal),
        Chore::OpeningTin { tin, needed, spent } => food::go_on_opening(game, tin, needed, spent),
        Chore::Swallowing => game.say("You're finally finished."),
        Chore::Digging(dig) => tools::go_on_digging(game, dig),
        Chore::SettingTrap(work) => tools::go_on_setting(game, work),
        Chore::Wiping => tools::go_on_wiping(game),
    }
}

fn keep_at(game: &mut Game, chore: Chore) {
    if !game.is_over() {
        game.hero.activity = Some(Activity::Chore(chore));
    }
}

fn require_hands(game: &mut Game) -> Result<(), Cancelled> {
    if game.species(HERO).has_hands() { require_free_hand(game) } else { game.refuse("You have no hands!") }
}

fn require_free_hand(game: &mut Game) -> Result<(), Cancelled> {
    if game.has_free_hand() { Ok(()) } else { game.refuse("You have no free hand.") }
}

fn require_floor_in_reach(game: &mut Game) -> Result<(), Cancelled> {
    if game.can_reach_floor() {
        return Ok(());
    }
    game.refuse(format!("You cannot reach the {}.", game.surface_name(game.hero_pos())))
}

fn time_if(spent: bool) -> Outcome {
    Ok(if spent { Time::Spent } else { Time::Free })
}
