//! Handling items, and commands that only show something.
