//! The one resolver of attacks: hero on monster, monster on hero, and monster on monster.

mod weapons;
