//! Acting on what is around the hero.

mod chatting;
mod kicking;
mod paying;
mod powers;
mod shop_talk;
mod sitting;
mod throwing;
mod worship;

use super::{Command, Need};

pub(super) const COMMANDS: &[Command] = &[
    Command::new("kick", "kick something", |game, _| kicking::kick(game))
        .control(b'd')
        .needing(Need::Legs, "You have no legs to kick with.")
        .needing(Need::Stature, "You are too small to do any kicking."),
    Command::new("throw", "throw something", throwing::throw)
        .key(b't')
        .needing(Need::Carrying, "You are physically incapable of throwing or shooting anything.")
        .needing(Need::Hands, "You can't throw or shoot without hands."),
    Command::new("fire", "fire what is in your quiver", throwing::fire)
        .key(b'f')
        .needing(Need::Carrying, "You are physically incapable of throwing or shooting anything.")
        .needing(Need::Hands, "You can't throw or shoot without hands."),
    Command::new("chat", "talk to someone", |game, _| chatting::chat(game)).meta(b'c'),
    Command::new("monster", "use your form's special ability", |game, _| powers::use_power(game)).meta(b'm'),
    Command::new("pay", "pay a shopkeeper", |game, _| paying::pay(game)).key(b'p'),
    Command::new("pray", "pray to your god", |game, _| worship::pray(game)).meta(b'p'),
    Command::new("offer", "offer a sacrifice", |game, _| worship::offer(game)).meta(b'o'),
    Command::new("sit", "sit down", |game, _| sitting::sit(game)).meta(b's'),
];
