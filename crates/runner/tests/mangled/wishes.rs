//! Wishes, and the names of monsters, as a wizard types them.

use luckstone_content::Content;
use luckstone_tty::{ENTER, control};

use crate::{check, command, try_many, wander, wizard_game};

const FORMS: [&str; 12] = [
    "blessed greased +2 ITEM",
    "3 cursed thoroughly rusty -1 ITEM named Sting",
    "a very burnt poisoned ITEM called rock (1:5)",
    "7 partly eaten SPECIES corpses",
    "the historic statue of a SPECIES",
    "tin of SPECIES meat",
    "2 figurines of SPECIES",
    "5 uncursed SPECIES eggs",
    "lit diluted ITEM (3)",
    "pair of empty locked trapped ITEM",
    "2 scrolls labeled ITEM",
    "SPECIES scale mail",
];

#[test]
fn a_wish_is_granted_or_asked_again() {
    let content = Content::classic();
    let items: Vec<&str> = content.items.iter().map(|(_, item)| item.name.as_str()).collect();
    let species: Vec<&str> = content.species.iter().map(|(_, species)| species.name.as_str()).collect();
    let donor = [&FORMS[..]; 20].concat().join("\n") + "\n" + &items.join("\n");
    try_many(200, |mangler| {
        let mut game = wizard_game(mangler.rng.below(50) as u64)?;
        let form =
            mangler.pick(&FORMS).replace("ITEM", mangler.pick(&items)).replace("SPECIES", mangler.pick(&species));
        let wish = mangler.mangle(&form, &donor).replace(char::is_control, " ");
        [&[control(b'w')], wish.as_bytes(), &[ENTER]].concat().into_iter().try_for_each(|key| game.step(key))?;
        let is_refused = game.peek().is_some_and(|(_, tty)| tty.message().contains("Nothing fitting"));
        command(&mut game, b"")?;
        let monster = format!("2 tame {}", mangler.pick(&species));
        let monster = mangler.mangle(&monster, &donor).replace(char::is_control, " ");
        command(&mut game, &[&[control(b'g')], monster.as_bytes(), &[ENTER]].concat())?;
        wander(&mut game, mangler)?;
        Ok(check(&game)? && !is_refused)
    });
}
