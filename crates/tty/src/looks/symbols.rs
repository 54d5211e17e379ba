//! The letters that a player has chosen for the map: a set, and `SYMBOLS` over it.

use std::fmt;

use luckstone_content::nearest;
use unicode_width::UnicodeWidthChar;

use super::SymbolSet;

/// In the order of `FEATURES`.
const FEATURES: &str = "\
    stone vwall hwall tlcorn trcorn blcorn brcorn crwall tuwall tdwall tlwall trwall ndoor vodoor hodoor vcdoor hcdoor \
    bars tree room darkroom corr litcorr upstair dnstair upladder dnladder altar grave throne sink fountain pool ice \
    lava vodbridge hodbridge vcdbridge hcdbridge air cloud water arrow_trap dart_trap falling_rock_trap squeaky_board \
    bear_trap land_mine rolling_boulder_trap sleeping_gas_trap rust_trap fire_trap pit spiked_pit hole trap_door \
    teleportation_trap level_teleporter magic_portal web statue_trap magic_trap anti_magic_trap polymorph_trap \
    vibrating_square vbeam hbeam lslant rslant digbeam flashbeam boomleft boomright ss1 ss2 ss3 ss4 poisoncloud \
    goodpos sw_tl sw_tc sw_tr sw_ml sw_mr sw_bl sw_bc sw_br explode1 explode2 explode3 explode4 explode5 explode6 \
    explode7 explode8 explode9";
/// In the order of `MonsterClass`.
const MONSTERS: &str = "\
    ant blob cockatrice dog eye feline gremlin humanoid imp jelly kobold leprechaun mimic nymph orc piercer quadruped \
    rodent spider trapper unicorn vortex worm xan light zruty angel bat centaur dragon elemental fungus gnome giant \
    invisible jabberwock kop lich mummy naga ogre pudding quantmech rustmonst snake troll umber vampire wraith xorn \
    yeti zombie human ghost golem demon eel lizard worm_tail";
/// In the order of `ItemClass`. The only strange object on the map is a mimic.
const ITEMS: &str =
    "mimic_def weapon armor ring amulet tool food potion scroll book wand coin gem rock ball chain venom";
const ALIASES: [(&str, &str); 3] =
    [("armour", "armor"), ("strange_obj", "mimic_def"), ("player_override", "hero_override")];
const WARNING_LEVELS: usize = 6;

/// Something that a letter may be chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Slot {
    Feature(usize),
    Monsters(usize),
    Items(usize),
    Warning(usize),
    Boulder,
    Pet,
    Hero,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Letter {
    /// Outside ASCII, its meaning depends on the set.
    Byte(u8),
    Unicode(char),
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Symbols {
    pub(crate) set: SymbolSet,
    own: Vec<(Slot, Letter)>,
}

impl Symbols {
    /// `S_pool:~, S_tree:\xf1`. A comma or a colon may itself be the letter.
    pub(crate) fn choose(&mut self, list: &str) -> Result<(), String> {
        let mut rest = list.trim();
        loop {
            let (name, after) = rest.split_once([':', '=']).ok_or("write it as S_NAME:LETTER")?;
            let (letter, after) = Letter::first_of(after.trim_start())?;
            self.put(Slot::named(name.trim())?, letter);
            match after.split_once(',') {
                Some((between, more)) if !between.contains('#') && !more.trim().is_empty() => rest = more,
                _ => return Ok(()),
            }
        }
    }

    pub(crate) fn choose_boulder(&mut self, text: &str) -> Result<(), String> {
        self.own.retain(|(slot, _)| *slot != Slot::Boulder);
        if text != "none" {
            self.put(Slot::Boulder, Letter::first_of(text)?.0);
        }
        Ok(())
    }

    /// Up to six letters, or their numbers with spaces between.
    pub(crate) fn choose_warnings(&mut self, text: &str) -> Result<(), String> {
        let numbers: Result<Vec<u8>, _> = text.split_whitespace().map(str::parse).collect();
        let mut letters: Vec<Letter> = Vec::new();
        match numbers {
            Ok(numbers) if numbers.len() > 1 => letters.extend(numbers.into_iter().map(Letter::Byte)),
            _ => {
                let mut rest = text;
                while !rest.is_empty() && letters.len() <= WARNING_LEVELS {
                    let (letter, after) = Letter::first_of(rest)?;
                    letters.push(letter);
                    rest = after;
                }
            }
        }
        if letters.is_empty() || letters.len() > WARNING_LEVELS {
            return Err(format!("it takes from 1 to {WARNING_LEVELS} letters"));
        }
        letters.into_iter().enumerate().for_each(|(level, letter)| self.put(Slot::Warning(level), letter));
        Ok(())
    }

    /// Every letter that differs from the usual; a later one wins.
    pub(crate) fn letters(&self) -> impl Iterator<Item = (Slot, char)> {
        let of_set = self.set.letters().filter_map(|(name, letter)| Some((Slot::called(name)?, letter)));
        of_set.chain(self.own.iter().map(|&(slot, letter)| match letter {
            Letter::Byte(byte) => (slot, self.set.letter_for(byte)),
            Letter::Unicode(letter) => (slot, letter),
        }))
    }

    /// As `choose` takes them.
    pub(crate) fn choices(&self) -> impl Iterator<Item = String> {
        let name_of = |wanted| Slot::all().find(|&(_, slot)| slot == wanted).map(|(name, _)| name);
        let others = self.own.iter().filter(|(slot, _)| *slot != Slot::Boulder);
        others.filter_map(move |&(slot, letter)| Some(format!("S_{}:{letter}", name_of(slot)?)))
    }

    /// The boulder and the warnings are options of their own, and stay.
    pub(crate) fn clear_choices(&mut self) {
        self.own.retain(|(slot, _)| matches!(slot, Slot::Boulder | Slot::Warning(_)));
    }

    pub(crate) fn boulder(&self) -> String {
        self.written(Slot::Boulder).unwrap_or_else(|| "none".to_owned())
    }

    pub(crate) fn warnings(&self) -> String {
        (0..WARNING_LEVELS).map(|level| self.written(Slot::Warning(level)).unwrap_or(level.to_string())).collect()
    }

    fn written(&self, wanted: Slot) -> Option<String> {
        self.own.iter().find(|(slot, _)| *slot == wanted).map(|(_, letter)| letter.to_string())
    }

    fn put(&mut self, slot: Slot, letter: Letter) {
        self.own.retain(|(other, _)| *other != slot);
        self.own.push((slot, letter));
    }
}

impl Slot {
    fn all() -> impl Iterator<Item = (&'static str, Slot)> {
        let family = |names: &'static str, slot: fn(usize) -> Slot| names.split(' ').zip((0..).map(slot));
        let families = family(FEATURES, Slot::Feature).chain(family(MONSTERS, Slot::Monsters));
        let others = [("boulder", Slot::Boulder), ("pet_override", Slot::Pet), ("hero_override", Slot::Hero)];
        families.chain(family(ITEMS, Slot::Items)).chain(others)
    }

    pub(crate) fn called(name: &str) -> Option<Slot> {
        let name = ALIASES.iter().find(|(alias, _)| *alias == name).map_or(name, |(_, name)| name);
        Self::all().find(|(other, _)| *other == name).map(|(_, slot)| slot)
    }

    fn named(written: &str) -> Result<Slot, String> {
        let name = written.to_lowercase();
        let name = name.strip_prefix("s_").unwrap_or(&name);
        Self::called(name).ok_or_else(|| match nearest(name, Self::all().map(|(name, _)| name)) {
            Some(other) => format!("no symbol {written:?}; did you mean \"S_{other}\"?"),
            None => format!("no symbol {written:?}"),
        })
    }
}

impl Letter {
    /// Reads `x`, `'x'`, `\120`, `\x78`, `\o170`, `\mx`, `^A` or `U+2248`, and returns what follows too.
    fn first_of(text: &str) -> Result<(Letter, &str), String> {
        let number = |prefix: &str, radix: u32, most: usize| {
            let rest =
                text.get(..prefix.len()).filter(|it| it.eq_ignore_ascii_case(prefix)).map(|_| &text[prefix.len()..])?;
            let digits = rest.chars().take(most).take_while(|digit| digit.is_digit(radix)).count();
            Some((u32::from_str_radix(&rest[..digits], radix).ok()?, &rest[digits..]))
        };
        if let Some((code, rest)) = number("\\x", 16, 2).or(number("\\o", 8, 3)).or(number("\\", 10, 3)) {
            return Ok((Letter::Byte(u8::try_from(code).map_err(|_| format!("{code} is more than 255"))?), rest));
        }
        if let Some((code, rest)) = number("U+", 16, 6) {
            return Ok((Letter::of(char::from_u32(code).unwrap_or_default())?, rest));
        }
        match text.as_bytes() {
            [b'\'', letter @ b' '..=b'~', b'\'', ..] => Ok((Letter::Byte(*letter), &text[3..])),
            [b'\'', b'\\', letter @ b' '..=b'~', b'\'', ..] => Ok((Letter::Byte(*letter), &text[4..])),
            [b'\\', b'm' | b'M', letter @ b' '..=b'~', ..] => Ok((Letter::Byte(letter | 0x80), &text[3..])),
            [b'\\', letter @ b'!'..=b'~', ..] => Ok((Letter::Byte(*letter), &text[2..])),
            [b'^', letter, ..] if letter.is_ascii_alphabetic() => Ok((Letter::Byte(letter & 0x1f), &text[2..])),
            _ => {
                let letter = text.chars().next().ok_or("a letter is missing")?;
                Ok((Letter::of(letter)?, &text[letter.len_utf8()..]))
            }
        }
    }

    fn of(letter: char) -> Result<Letter, String> {
        match letter {
            _ if letter.width() != Some(1) => Err(format!("{letter:?} does not fill exactly one square")),
            ' '..='~' => Ok(Letter::Byte(letter as u8)),
            _ => Ok(Letter::Unicode(letter)),
        }
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Letter::Byte(byte @ b'!'..=b'~') if !b",\\'^".contains(&byte) => write!(formatter, "{}", char::from(byte)),
            Letter::Byte(byte) => write!(formatter, "\\x{byte:02x}"),
            Letter::Unicode(letter) => write!(formatter, "U+{:06X}", u32::from(letter)),
        }
    }
}
