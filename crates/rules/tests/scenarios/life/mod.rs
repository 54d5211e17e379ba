//! Bodies and their changes: the hero's forms, shapeshifters, worms, steeds and the revived.

mod forms;
mod knacks;
mod matrix;
mod powers;
mod riding;
mod shifters;
