//! The packs that are shipped: every claim that is made of each variant.

mod shelf;
