//! The kinds of item that the hero has identified or named.

use crate::prelude::*;

const NOTHING_YET: &str = "You haven't discovered anything yet...";

pub(super) fn all(game: &mut Game) -> Outcome {
    let classes = discovered_classes(game);
    if classes.is_empty() {
        return game.refuse(NOTHING_YET);
    }
    let mut lines = vec!["Discoveries".to_owned(), String::new()];
    for class in classes {
        lines.push(class.heading().to_owned());
        lines.extend(entries(game, class));
    }
    game.show_page(Page { lines, full_screen: true });
    Ok(Time::Free)
}

pub(super) fn of_one_class(game: &mut Game) -> Outcome {
    let classes = discovered_classes(game);
    if classes.is_empty() {
        return game.refuse(NOTHING_YET);
    }
    let mut offer = Offer::titled("View discoveries for which sort of objects?");
    classes.into_iter().for_each(|class| offer.entry(None, class.heading().to_lowercase(), class));
    let (class, _) = offer.pick_one(game)?;
    let lines = [format!("Discovered {}", class.heading())].into_iter().chain(entries(game, class)).collect();
    game.show_page(Page { lines, full_screen: true });
    Ok(Time::Free)
}

fn discovered_classes(world: &World) -> Vec<ItemClass> {
    let found: EnumSet<_> = world.discoveries().iter().map(|&kind| world.content.items[kind].class).collect();
    classes_in_order().filter(|&class| found.contains(class)).collect()
}

/// A star marks what the hero has always known.
fn entries(world: &World, class: ItemClass) -> impl Iterator<Item = String> {
    let kinds = world.discoveries().iter().filter(move |&&kind| world.content.items[kind].class == class);
    kinds.map(|&kind| {
        format!("{} {}", if world.knew_from_the_start(kind) { '*' } else { ' ' }, world.discovery_name(kind))
    })
}
