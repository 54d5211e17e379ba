//! What can be looked up: the `["name"]` tables in a pack's `encyclopedia` folder.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::pack::{PackError, Source, SourceFile};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// Other names that lead to it.
    #[serde(default)]
    also: Vec<String>,
    text: String,
}

#[derive(Debug, Default)]
struct Articles {
    /// One paragraph each.
    texts: Vec<String>,
    /// The place in `texts` for each name, in lower case.
    names: BTreeMap<String, usize>,
}

impl Articles {
    /// An entry under an earlier heading replaces its text, for its aliases too.
    fn read(files: &[SourceFile]) -> Result<Self, PackError> {
        let mut articles = Self::default();
        let mut headings = BTreeMap::new();
        for file in files {
            for (heading, entry) in file.read::<IndexMap<String, Entry>>()? {
                let fresh = articles.texts.len();
                let place = *headings.entry(heading.trim().to_lowercase()).or_insert(fresh);
                articles.texts.resize(fresh.max(place + 1), String::new());
                articles.texts[place] = entry.text.split_whitespace().collect::<Vec<_>>().join(" ");
                articles
                    .names
                    .extend(entry.also.iter().chain([&heading]).map(|name| (name.trim().to_lowercase(), place)));
            }
        }
        Ok(articles)
    }
}

/// Most games never open it, so the classic files stay unparsed until one does.
#[derive(Debug)]
pub struct Encyclopedia {
    files: Vec<SourceFile>,
    articles: OnceLock<Articles>,
}

impl Encyclopedia {
    /// The files of all but the classic pack are checked at once, while a fault can still be reported.
    pub(crate) fn of(packs: &[Source]) -> Result<Self, PackError> {
        packs.iter().skip(1).try_for_each(|pack| Articles::read(&pack.encyclopedia).map(drop))?;
        let files = packs.iter().flat_map(|pack| pack.encyclopedia.iter().cloned()).collect();
        Ok(Self { files, articles: OnceLock::new() })
    }

    /// Every name and alias, in lower case, with its text.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &str)> {
        let articles = self.articles();
        articles.names.iter().map(|(name, &place)| (name.as_str(), articles.texts[place].as_str()))
    }

    /// The text under exactly that name or alias, in any case.
    pub fn entry(&self, name: &str) -> Option<&str> {
        let articles = self.articles();
        articles.names.get(&name.to_lowercase()).map(|&place| articles.texts[place].as_str())
    }

    fn articles(&self) -> &Articles {
        self.articles.get_or_init(|| Articles::read(&self.files).expect("the tests read the classic files"))
    }
}
