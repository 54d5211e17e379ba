//! The sets of packs that everything is tried with.

/// Each pack that does more than inherit, and then each largest set that combines.
pub(crate) const EDITIONS: [&str; 10] = [
    "dnethack",
    "evilhack",
    "grunthack",
    "slashem",
    "sporkhack",
    "unnethack",
    "wazhack",
    "grunthack,slashem,sporkhack,wazhack",
    "grunthack,notnotdnethack,sporkhack,unnethack,wazhack",
    "evilhack,sporkhack,unnethack,wazhack",
];
