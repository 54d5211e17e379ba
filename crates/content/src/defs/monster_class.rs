//! The families of monster that share a letter on the map.

use serde::Deserialize;
use strum::EnumIter;

macro_rules! classes {
    ($($name:ident $symbol:literal $description:literal,)*) => {
        /// In NetHack's order, which NLE numbers from 1.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub enum MonsterClass {
            $($name,)*
        }

        impl MonsterClass {
            pub fn symbol(self) -> char {
                match self {
                    $(Self::$name => $symbol,)*
                }
            }

            pub fn description(self) -> &'static str {
                match self {
                    $(Self::$name => $description,)*
                }
            }

            pub fn from_symbol(symbol: char) -> Option<Self> {
                match symbol {
                    $($symbol => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

classes! {
    Ant 'a' "ant or other insect",
    Blob 'b' "blob",
    Cockatrice 'c' "cockatrice",
    Dog 'd' "dog or other canine",
    Eye 'e' "eye or sphere",
    Feline 'f' "cat or other feline",
    Gremlin 'g' "gremlin",
    Humanoid 'h' "humanoid",
    Imp 'i' "imp or minor demon",
    Jelly 'j' "jelly",
    Kobold 'k' "kobold",
    Leprechaun 'l' "leprechaun",
    Mimic 'm' "mimic",
    Nymph 'n' "nymph",
    Orc 'o' "orc",
    Piercer 'p' "piercer",
    Quadruped 'q' "quadruped",
    Rodent 'r' "rodent",
    Spider 's' "arachnid or centipede",
    Trapper 't' "trapper or lurker above",
    Unicorn 'u' "unicorn or horse",
    Vortex 'v' "vortex",
    Worm 'w' "worm",
    Xan 'x' "xan or other mythical/fantastic insect",
    Light 'y' "light",
    Zruty 'z' "zruty",
    Angel 'A' "angelic being",
    Bat 'B' "bat or bird",
    Centaur 'C' "centaur",
    Dragon 'D' "dragon",
    Elemental 'E' "elemental",
    Fungus 'F' "fungus or mold",
    Gnome 'G' "gnome",
    Giant 'H' "giant humanoid",
    Invisible 'I' "invisible monster",
    Jabberwock 'J' "jabberwock",
    Kop 'K' "Keystone Kop",
    Lich 'L' "lich",
    Mummy 'M' "mummy",
    Naga 'N' "naga",
    Ogre 'O' "ogre",
    Pudding 'P' "pudding or ooze",
    QuantumMechanic 'Q' "quantum mechanic",
    RustMonster 'R' "rust monster or disenchanter",
    Snake 'S' "snake",
    Troll 'T' "troll",
    UmberHulk 'U' "umber hulk",
    Vampire 'V' "vampire",
    Wraith 'W' "wraith",
    Xorn 'X' "xorn",
    Ape 'Y' "apelike creature",
    Zombie 'Z' "zombie",
    Human '@' "human or elf",
    Ghost ' ' "ghost",
    Golem '\'' "golem",
    Demon '&' "major demon",
    Eel ';' "sea monster",
    Lizard ':' "lizard",
    WormTail '~' "long worm tail",
}
