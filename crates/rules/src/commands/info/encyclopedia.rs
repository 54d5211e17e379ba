//! Finding the encyclopedia's entry for a name, as the player types it or as the game prints it.

use luckstone_world::{plural, wrapped};

use super::symbols::class_description;
use crate::prelude::*;

const LINE_WIDTH: usize = 72;

/// How sure it is that the player wants to read an entry.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Interest {
    Possible,
    Certain,
}

/// Shows the entries for a thing's own name and for its kind; returns whether there were any.
pub(super) fn look_up(game: &mut Game, description: &str, interest: Interest) -> bool {
    let description = description.to_lowercase();
    let mut articles: Vec<_> =
        subjects(&description).filter_map(|subject| Some((subject, article_on(game, subject)?))).collect();
    articles.dedup_by_key(|(_, text)| *text);
    for (subject, text) in &articles {
        if interest == Interest::Certain || game.confirm(format!("More info about \"{subject}\"?")) {
            game.show_page(Page { lines: wrapped(text, LINE_WIDTH), full_screen: false });
        }
    }
    !articles.is_empty()
}

/// "a tame dog called idefix, holding you" is about "idefix" and "dog".
fn subjects(description: &str) -> impl Iterator<Item = &str> {
    let name = bare_name(description);
    let halves = name.split_once(" named ").or_else(|| name.split_once(" called "));
    let (kind, own_name) = halves.map_or((name, None), |(kind, own_name)| (kind, Some(own_name)));
    own_name.into_iter().chain([kind]).map(bare_name)
}

/// Without the count, the article and the remarks around it.
pub(super) fn bare_name(description: &str) -> &str {
    let name = [" (", ", ", " embedded in ", " in water"]
        .iter()
        .fold(description, |name, mark| name.split(mark).next().unwrap_or(name));
    let name = name.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == ' ');
    let words =
        ["interior of ", "tail of ", "a ", "an ", "the ", "some ", "tame ", "peaceful ", "invisible ", "saddled "];
    words.iter().fold(name, |name, word| name.strip_prefix(word).unwrap_or(name))
}

/// Sheds adjectives one by one, and then whatever follows the noun: "rusty wand of zing" ends as "wand".
fn article_on(world: &World, subject: &str) -> Option<&'static str> {
    let subject = subject.split_once("pair of ").map_or(subject, |(_, things)| things);
    let noun_end = [" of ", " labeled "].iter().filter_map(|link| subject.find(link)).min().unwrap_or(subject.len());
    let starts = || [0].into_iter().chain(subject[..noun_end].match_indices(' ').map(|(space, _)| space + 1));
    let whole = starts().map(|start| &subject[start..]);
    whole.chain(starts().map(|start| &subject[start..noun_end])).find_map(|name| article_named(world, name))
}

/// A monster or an item with no entry of its own has its class's.
fn article_named(world: &World, wanted: &str) -> Option<&'static str> {
    let (content, book) = (world.content, &world.content.encyclopedia);
    let is_wanted = |name: &str| {
        let begins_alike = name.bytes().zip(wanted.bytes()).take(2).all(|(a, b)| a.eq_ignore_ascii_case(&b));
        begins_alike && (name.eq_ignore_ascii_case(wanted) || plural(name).eq_ignore_ascii_case(wanted))
    };
    let own = || book.entries().find(|(name, _)| is_wanted(name)).map(|(_, text)| text);
    let as_monster = || {
        let (_, species) = content.species.iter().find(|(_, species)| is_wanted(&species.name))?;
        book.entry(content.class_name(species.class))
    };
    let as_item = || {
        let names = |kind| [content.key(kind).to_owned(), world.apparent_kind_name(kind)];
        let is_it = |name: &String| is_wanted(name.strip_prefix("pair of ").unwrap_or(name));
        let (_, item) = content.items.iter().find(|&(kind, _)| names(kind).iter().any(is_it))?;
        book.entry(bare_name(class_description(item.class)))
    };
    book.entry(wanted).or_else(own).or_else(as_monster).or_else(as_item)
}
