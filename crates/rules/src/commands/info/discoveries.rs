//! The kinds of item, and the artifacts, that the hero has identified or named.

use crate::prelude::*;
use crate::reports::price_lines;

const NOTHING_YET: &str = "You haven't discovered anything yet...";

#[derive(Clone, Copy)]
enum Section {
    Unique,
    Artifacts,
    Class(ItemClass),
    Prices,
}

impl Section {
    fn heading(self) -> &'static str {
        match self {
            Self::Unique => "Unique items",
            Self::Artifacts => "Artifacts",
            Self::Class(class) => class.heading(),
            Self::Prices => "Prices seen",
        }
    }

    /// A star marks what the hero has always known.
    fn entries(self, world: &World) -> Vec<String> {
        let kinds = world.discoveries().iter().map(|&kind| (kind, &world.content.items[kind]));
        match self {
            Self::Unique => {
                let known = kinds.filter(|&(kind, def)| def.is(ItemTrait::Unique) && world.knows_kind(kind));
                known.map(|(_, def)| format!("  {}", def.name)).collect()
            }
            Self::Artifacts => world.artifacts.discovered.iter().map(|&id| artifact_entry(world, id)).collect(),
            Self::Prices => price_lines(world),
            Self::Class(class) => {
                let star = |kind| if world.knew_from_the_start(kind) { '*' } else { ' ' };
                let members = kinds.filter(|(_, def)| def.class == class);
                members.map(|(kind, _)| format!("{} {}", star(kind), world.discovery_name(kind))).collect()
            }
        }
    }
}

fn artifact_entry(world: &World, id: ArtifactId) -> String {
    let artifact = &world.content.artifacts[id];
    let alignment = world.alignment_of(artifact).unwrap_or(Alignment::Unaligned);
    format!("  {} [{} {}]", artifact.name, alignment.name(), world.content.items[artifact.base].name)
}

/// Those that have anything in them.
fn sections(game: &mut Game) -> Result<Vec<Section>, Cancelled> {
    let all = [Section::Unique, Section::Artifacts]
        .into_iter()
        .chain(game.classes_in_order().map(Section::Class))
        .chain([Section::Prices]);
    let sections: Vec<_> = all.filter(|section| !section.entries(game).is_empty()).collect();
    if sections.is_empty() { game.refuse(NOTHING_YET) } else { Ok(sections) }
}

pub(super) fn all(game: &mut Game) -> Outcome {
    let mut lines = vec!["Discoveries".to_owned(), String::new()];
    for section in sections(game)? {
        lines.push(section.heading().to_owned());
        lines.extend(section.entries(game));
    }
    game.show_page(Page { lines, full_screen: true });
    Ok(Time::Free)
}

pub(super) fn of_one_class(game: &mut Game) -> Outcome {
    let mut offer = Offer::titled("View discoveries for which sort of objects?");
    sections(game)?.into_iter().for_each(|section| offer.entry(None, section.heading().to_lowercase(), section));
    let (section, _) = offer.pick_one(game)?;
    let title = match section {
        Section::Class(class) => format!("Discovered {}", class.heading()),
        Section::Unique | Section::Artifacts | Section::Prices => section.heading().to_owned(),
    };
    let lines = [title].into_iter().chain(section.entries(game)).collect();
    game.show_page(Page { lines, full_screen: true });
    Ok(Time::Free)
}
