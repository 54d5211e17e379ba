//! Monsters and items, and all that can be said of one.

use luckstone_content::Property;
use luckstone_world::{Glyph, ItemState, Sanctity, Status};

use super::*;

type Note<T> = fn(&mut T);
type Detail<T> = fn(&mut Parser, &mut T) -> Parsed<()>;

const MONSTER_WORDS: [(&str, Note<MonsterDetails>); 11] = [
    ("peaceful", |it| it.is_peaceful = Some(true)),
    ("hostile", |it| it.is_peaceful = Some(false)),
    ("asleep", |it| it.is_asleep = Some(true)),
    ("awake", |it| it.is_asleep = Some(false)),
    ("female", |it| it.is_female = true),
    ("invisible", |it| it.properties |= Property::Invisible),
    ("stunned", |it| it.properties |= Property::Stunned),
    ("confused", |it| it.properties |= Property::Confused),
    ("cancelled", |it| it.status |= Status::Cancelled),
    ("revived", |it| it.status |= Status::Revived),
    ("avenge", |it| it.is_peaceful = Some(false)),
];
const MONSTER_PHRASES: [(&str, Detail<MonsterDetails>); 7] = [
    ("fleeing", |it, monster| it.amount().map(|turns| monster.fleeing = turns)),
    ("blinded", |it, monster| it.amount().map(|turns| monster.blinded = turns)),
    ("paralyzed", |it, monster| it.amount().map(|turns| monster.paralyzed = turns)),
    ("seen_traps", |it, monster| it.expect(":")?.trap_kinds().map(|kinds| monster.known_traps = kinds)),
    ("m_feature", |it, monster| it.quoted_as(names::feature).map(|pose| monster.disguise = Some(Glyph::Terrain(pose)))),
    ("m_object", |it, monster| {
        let content = it.content;
        it.quoted_as(|name| names::item(content, None, name)).map(|pose| monster.disguise = Some(Glyph::Object(pose)))
    }),
    ("m_monster", |it, monster| {
        let content = it.content;
        it.quoted_as(|name| names::species(content, None, name))
            .map(|pose| monster.disguise = Some(Glyph::Monster(pose)))
    }),
];
const ITEM_WORDS: [(&str, Note<ItemDetails>); 15] = [
    ("blessed", |it| it.sanctity = Some(Sanctity::Blessed)),
    ("uncursed", |it| it.sanctity = Some(Sanctity::Uncursed)),
    ("cursed", |it| it.sanctity = Some(Sanctity::Cursed)),
    ("buried", |it| it.is_buried = true),
    ("lit", |it| it.with |= ItemState::Lit),
    ("unlit", |it| it.with -= ItemState::Lit),
    ("erodeproof", |it| it.with |= ItemState::Proofed),
    ("greased", |it| it.with |= ItemState::Greased),
    ("locked", |it| it.with |= ItemState::Locked),
    ("closed", |it| it.without |= ItemState::Locked),
    ("open", |it| it.without |= ItemState::Locked),
    ("broken", |it| (it.with, it.without) = (it.with | ItemState::BrokenLock, it.without | ItemState::Locked)),
    ("trapped", |it| it.with |= ItemState::Trapped),
    ("not_trapped", |it| it.without |= ItemState::Trapped),
    // The format has it, but no item can be.
    ("invisible", |_| {}),
];
const ITEM_PHRASES: [(&str, Detail<ItemDetails>); 8] = [
    ("material", |it, item| it.expect(":")?.quoted_as(names::material).map(|stuff| item.make.material = Some(stuff))),
    ("gem", |it, item| {
        let (content, class) = (it.content, Some(luckstone_content::ItemClass::Gem));
        it.expect(":")?.quoted_as(|name| names::item(content, class, name)).map(|gem| item.make.gem = Some(gem))
    }),
    ("property", |it, item| {
        let content = it.content;
        it.expect(":")?.quoted_as(|name| names::item_property(content, name)).map(|found| item.make.add(found))
    }),
    ("quantity", |it, item| it.amount().map(|count| item.quantity = count)),
    ("eroded", |it, item| it.amount().map(|degrees| item.erosion = degrees)),
    ("recharged", |it, item| it.amount().map(|times| item.recharges = times)),
    ("name", |it, item| it.expect(":")?.text().map(|name| item.name = Some(name))),
    ("montype", |it, item| it.expect(":")?.expression(Type::Monster).map(|species| item.species = Some(species))),
];

impl Parser<'_> {
    pub(super) fn monster(&mut self) -> Parsed<Statement> {
        let (choice, spot) = (self.expression(Type::Monster)?, self.comma()?.spot()?);
        let mut details = MonsterDetails::default();
        while self.accept(",") {
            if self.type_ahead() == Type::Text {
                details.name = Some(self.text()?);
            } else if self.is_at_creed() {
                details.creed = Some(self.creed()?);
            } else {
                self.detail(&mut details, &MONSTER_WORDS, &MONSTER_PHRASES)?;
            }
        }
        Ok(Statement::Monster(Box::new(MonsterPlan { choice, spot, details, pack: self.block_if_any()? })))
    }

    pub(super) fn item(&mut self) -> Parsed<Statement> {
        let (choice, mut details) = (self.expression(Type::Item)?, ItemDetails::default());
        while self.accept(",") {
            if self.type_ahead() == Type::Spot {
                details.spot = Some(self.spot()?);
            } else if matches!(self.peek(), Token::Word(_)) {
                self.detail(&mut details, &ITEM_WORDS, &ITEM_PHRASES)?;
            } else {
                details.enchantment = Some(self.number()?);
            }
        }
        Ok(Statement::Item(Box::new(ItemPlan { choice, details, contents: self.block_if_any()? })))
    }

    fn detail<T>(&mut self, details: &mut T, words: &[(&str, Note<T>)], phrases: &[(&str, Detail<T>)]) -> Parsed<()> {
        if let Some(note) = self.maybe_keyword(words) {
            note(details);
            return Ok(());
        } else if let Some(read) = self.maybe_keyword(phrases) {
            return read(self, details);
        }
        let known: Vec<_> = words.iter().map(|word| word.0).chain(phrases.iter().map(|phrase| phrase.0)).collect();
        self.expected(&format!("one of {}", known.join(", ")))
    }

    fn amount(&mut self) -> Parsed<Option<Expr>> {
        self.expect(":")?.number().map(Some)
    }

    fn trap_kinds(&mut self) -> Parsed<EnumSet<luckstone_world::TrapKind>> {
        if self.accept("all") {
            return Ok(EnumSet::all());
        }
        Ok(self.list("|", |it| it.quoted_as(names::trap))?.into_iter().collect())
    }
}
