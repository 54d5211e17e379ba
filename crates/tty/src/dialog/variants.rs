//! Choosing packs for a new game.

use luckstone_content::Pack;
use luckstone_rules::{Label, Menu, Picking, Row};

use super::Dialog;
use crate::options::Options;

/// A pack, or one of its switches set the other way.
struct Offer {
    pack: Pack,
    switch: Option<String>,
    text: String,
}

impl Dialog<'_> {
    /// Those that are picked replace the shipped ones chosen so far. A set that will not do is refused, with the reason.
    pub(super) fn choose_packs(&mut self, options: &mut Options) {
        let offers = offers();
        let entry =
            |offer: &Offer| Row::Entry { label: Label::Text(offer.text.clone().into()), key: None, group: None };
        let title = Some("Pick any variants, or none for the classic game".to_owned());
        let menu = Menu { title, picking: Picking::Many, rows: offers.iter().map(entry).collect() };
        let Some(picks) = self.menu(&menu) else { return };
        let mut changed = options.clone();
        changed.packs.retain(|pack| !pack.is_shipped());
        for Offer { pack, switch, .. } in picks.iter().map(|pick| &offers[pick.row]) {
            let known = changed.packs.iter().position(|other| other.name == pack.name);
            let mut pack = known.map_or_else(|| pack.clone(), |index| changed.packs.remove(index));
            switch.iter().for_each(|switch| _ = pack.flip(switch));
            changed.packs.push(pack);
        }
        match changed.settle_anew() {
            Ok(()) => *options = changed,
            Err(error) => {
                self.tty.post_notice(vec![
                    String::new(),
                    error.to_string(),
                    String::new(),
                    "Press any key. ".to_owned(),
                ]);
                self.key();
            }
        }
    }
}

fn offers() -> Vec<Offer> {
    let mut offers = Vec::new();
    for pack in Pack::shipped_names().iter().filter_map(|name| Pack::named(name).ok()) {
        let Ok(manifest) = pack.manifest() else { continue };
        offers.push(Offer {
            pack: pack.clone(),
            switch: None,
            text: format!("{}: {}", manifest.title, manifest.about),
        });
        for (name, switch) in &manifest.switch {
            let (prefix, way) = if switch.on { ("no", "without") } else { ("", "with") };
            let text = format!("  {} {way} {}", manifest.title, switch.about);
            offers.push(Offer { pack: pack.clone(), switch: Some(format!("{prefix}{name}")), text });
        }
    }
    offers
}
