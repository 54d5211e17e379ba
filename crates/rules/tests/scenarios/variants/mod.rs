//! The packs that are shipped: every claim that is made of each variant.

mod arsenal;
mod blades;
mod dens;
mod padlocks;
mod racial;
mod realms;
mod roles;
mod shelf;
