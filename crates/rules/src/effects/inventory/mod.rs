//! What happens to the hero's belongings whatever the command: noticing, lifting and identifying items.
