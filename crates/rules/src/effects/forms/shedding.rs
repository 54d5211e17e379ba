//! The gear that a new body bursts, slips out of or cannot hold.

use crate::prelude::*;

impl Game<'_> {
    pub(crate) fn shed_gear(&mut self, actor: Actor) {
        use Slot::*;
        for slot in [Suit, Cloak, Shirt, Gloves, Shield, Helm, Boots, Weapon, Saddle] {
            let Some(item) = self.equipped(actor, slot).filter(|_| self.is_alive(actor)) else { continue };
            let body = self.species(actor);
            let is_kept = match slot {
                Weapon => body.can_wield() || self.is_welded(item) && actor == HERO,
                Shield if self.wielded(actor).is_some_and(|weapon| self.is_two_handed(weapon)) => false,
                Saddle => body.takes_a_saddle(),
                _ => self.fits_body(actor, item),
            };
            if is_kept {
                continue;
            }
            let name = self.owned_item(item);
            let bursts = matches!(slot, Suit | Cloak | Shirt) && body.bursts_armor() && !self.withstands(item, 0, 100);
            let is_seen = if bursts {
                self.report(actor, |who| match slot {
                    Suit => format!("{} out of {name}!", who.does("break")),
                    Cloak => format!("{name} tears apart!"),
                    _ => format!("{name} rips to shreds!"),
                })
            } else {
                self.report(actor, |who| match slot {
                    Weapon if actor == HERO => format!("You find you must drop {name}!"),
                    Shield => format!("{who} can no longer hold {name}!"),
                    Suit | Cloak | Shirt => format!("{name} falls around {who}!"),
                    _ => format!("{name} falls to the floor!"),
                })
            };
            match slot {
                _ if is_seen => {}
                Suit => _ = self.hear(if bursts { "a cracking sound." } else { "a thud." }),
                Cloak | Shirt if bursts => _ = self.hear("a ripping sound."),
                Shield | Helm => _ = self.hear("a clank."),
                _ => {}
            }
            if bursts {
                self.destroy(item);
            } else {
                self.place(item, self[actor].pos);
            }
        }
    }
}
