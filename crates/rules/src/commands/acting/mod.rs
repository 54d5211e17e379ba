//! Acting on what is around the hero.

mod kicking;
mod speech;
mod throwing;

use super::Command;

pub(super) const COMMANDS: &[Command] = &[
    Command::new("kick", "kick something", |game, _| kicking::kick(game)).control(b'd'),
    Command::new("throw", "throw something", throwing::throw).key(b't'),
    Command::new("fire", "fire what is in your quiver", throwing::fire).key(b'f'),
    Command::new("chat", "talk to someone", |game, _| speech::chat(game)).meta(b'c'),
    Command::new("pay", "pay a shopkeeper", |game, _| speech::pay(game)).key(b'p'),
    Command::new("pray", "pray to your god", |game, _| speech::pray(game)).meta(b'p'),
    Command::new("offer", "offer a sacrifice", |game, _| speech::offer(game)).meta(b'o'),
];
