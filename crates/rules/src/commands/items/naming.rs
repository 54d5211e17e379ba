//! Giving names to monsters, items and kinds of item.

use crate::commands::info::annotate;
use crate::prelude::*;

pub(super) fn name_something(game: &mut Game) -> Outcome {
    let mut offer: Offer<fn(&mut Game) -> Outcome> = Offer::titled("What do you want to name?");
    offer.entry(Some('m'), "a monster", name_monster);
    if game.pack(HERO).next().is_some() {
        offer.entry(Some('i'), "a particular object in inventory", name_item);
        offer.entry(Some('o'), "the type of an object in inventory", call_carried);
    }
    offer.entry(Some('f'), "the type of an object upon the floor", call_on_floor);
    offer.entry(Some('d'), "the type of an object on discoveries list", call_discovered);
    offer.entry(Some('a'), "record an annotation for the current level", annotate);
    offer.pick_one(game)?.0(game)
}

fn name_monster(game: &mut Game) -> Outcome {
    if game.has(HERO, Property::Hallucinating) {
        return game.refuse("You would never recognize it anyway.");
    }
    let pos = point_at(game, "the monster you want to name")?;
    if pos == game.hero_pos() {
        return game.refuse(format!("This creature is named {} and cannot be renamed.", game.hero.name));
    }
    let Some(monster) = game.monster_at(pos).filter(|&monster| game.can_spot(monster)) else {
        return game.refuse("I see no monster there.");
    };
    let name = game.ask_line(format!("What do you want to call {}?", game.the(monster)))?;
    let species = game.species(monster);
    if species.is_unique() {
        return game.refuse(format!("{} doesn't like being called names!", game.the(monster)));
    }
    if matches!(species.voice, Voice::Sell | Voice::Priest) || species.class == MonsterClass::Ghost {
        return game.refuse(format!("{} will not accept the name {name}.", game.the(monster)));
    }
    game[monster].name = game.intern(&name);
    game.touch(pos);
    Ok(Time::Free)
}

fn point_at(game: &mut Game, goal: &str) -> Result<Pos, Cancelled> {
    let start = game.hero_pos();
    game.ask_position("", goal, start)
}

fn name_item(game: &mut Game) -> Outcome {
    let can_be_named = |world: &World, item| Suits::only_if(world.def(item).class != ItemClass::Coin);
    let item = ItemPrompt::new("name", &can_be_named).ask(game)?.item;
    let this = if game[item].quantity == 1 { "this" } else { "these" };
    let name = game.ask_line(format!("What do you want to name {this} {}?", game.short_name(item)))?;
    game[item].name = game.intern(&name);
    Ok(Time::Free)
}

fn can_be_called(def: &ItemDef) -> bool {
    def.appearance.is_some() && def.class != ItemClass::Weapon && !is_amulet_of_yendor(def)
}

/// The real one or a fake, which a name would tell apart.
fn is_amulet_of_yendor(def: &ItemDef) -> bool {
    def.class == ItemClass::Amulet && def.shuffle.is_none()
}

fn call_carried(game: &mut Game) -> Outcome {
    let item = ItemPrompt::new("call", &|world, item| Suits::only_if(can_be_called(world.def(item)))).ask(game)?.item;
    call(game, item)
}

fn call_on_floor(game: &mut Game) -> Outcome {
    let pos = point_at(game, "the object you want to name")?;
    let top = game.pile(pos).next().filter(|_| pos == game.hero_pos() || game.shown(pos).is_item());
    match top {
        None => game.refuse("There doesn't seem to be any object there."),
        Some(item) if can_be_called(game.def(item)) => call(game, item),
        Some(item) => game.refuse(format!("{} can't be assigned a type name.", game.the_item(item))),
    }
}

fn call(game: &mut Game, item: ItemId) -> Outcome {
    if !game.knowledge_of(item).contains(Known::Appearance) {
        return game.refuse("You would never recognize another one.");
    }
    game.ask_to_call(game[item].kind)?;
    Ok(Time::Free)
}

fn call_discovered(game: &mut Game) -> Outcome {
    let items = &game.content.items;
    let kinds: Vec<_> = game.discoveries().iter().copied().filter(|&kind| can_be_called(&items[kind])).collect();
    if kinds.is_empty() {
        return game.refuse("None of your discoveries can be assigned names...");
    }
    let mut offer = Offer::titled("Pick an object type to name");
    for class in classes_in_order().filter(|&class| kinds.iter().any(|&kind| items[kind].class == class)) {
        offer.heading(class.heading());
        for &kind in kinds.iter().filter(|&&kind| items[kind].class == class) {
            offer.entry(None, game.discovery_name(kind), kind);
        }
    }
    let (kind, _) = offer.pick_one(game)?;
    game.ask_to_call(kind)?;
    Ok(Time::Free)
}
