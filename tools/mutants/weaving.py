"""Writes all of a file's mutants into it at once, each behind a switch."""

import re
from collections import defaultdict
from dataclasses import dataclass
from typing import Any

import tree_sitter_rust
from tree_sitter import Language, Node, Parser

SWITCH = b"luckstone_content::switch::at(%d)"
MARKS = re.compile(rb"/\*<(\d+)\*/.*?/\*>\*/", re.DOTALL)
OPERATIONS = {"binary_expression", "unary_expression", "compound_assignment_expr"}
PARSER = Parser(Language(tree_sitter_rust.language()))


@dataclass
class Mutant:
    """One entry of `cargo mutants --list --json`."""

    number: int
    listing: dict[str, Any]
    # It names the mutant whatever lines are added above it.
    key: str
    site: int | None = None
    choice: int = 0


def ancestors(node: Node | None) -> list[Node]:
    return [node, *ancestors(node.parent)] if node else []


def site_of(genre: str, node: Node) -> Node | None:
    """What is written once for each choice. None in a constant or a chain of `let`, where no switch can stand."""
    above = ancestors(node)
    function = next((it for it in above if it.type == "function_item"), None)
    if function is None or any(
        it.type == "const_item" or it.type.endswith("_pattern") and it.type != "match_pattern" for it in above
    ):
        return None
    if genre == "FnValue":
        return function.child_by_field_name("body")
    if genre == "StructField":
        return next(it for it in above if it.type == "struct_expression")
    if genre == "MatchArm":
        # Without a last arm that takes anything, the deletion would not compile.
        arm, arms = (next(it for it in above if it.type == kind) for kind in ("match_arm", "match_block"))
        return arm if (arms.named_children[-1].text or b"").startswith(b"_ =>") else None
    if genre == "MatchArmGuard":
        node = next(it for it in above if it.type == "match_pattern").child_by_field_name("condition") or node
    # A new operator may bind otherwise, so the whole of the formula is the site.
    while node.parent and node.parent.type in OPERATIONS:
        node = node.parent
    return node if node.is_named and not node.type.startswith("let_") else None


class Loom:
    def __init__(self, source: bytes, mutants: list[Mutant]) -> None:
        self.source, self.lines = source, source.decode().splitlines(keepends=True)
        self.root = PARSER.parse(source).root_node
        self.sites: dict[Node, list[Mutant]] = defaultdict(list)
        for mutant in mutants:
            node = self.root.descendant_for_byte_range(*self.span_of(mutant))
            if site := node and site_of(mutant.listing["genre"], node):
                self.sites[site].append(mutant)
                mutant.site, mutant.choice = self.sites[site][0].number, len(self.sites[site])

    def span_of(self, mutant: Mutant) -> tuple[int, int]:
        def offset(place: dict[str, int]) -> int:
            row, column = place["line"] - 1, place["column"] - 1
            return len(("".join(self.lines[:row]) + self.lines[row][:column]).encode())

        return offset(mutant.listing["span"]["start"]), offset(mutant.listing["span"]["end"])

    def weave(self, node: Node) -> bytes:
        parts, done = [], node.start_byte
        for child in node.children:
            parts += [self.source[done : child.start_byte], self.weave(child)]
            done = child.end_byte
        text = b"".join(parts) + self.source[done : node.end_byte]
        if not (mutants := self.sites.get(node)):
            return text
        switch = SWITCH % mutants[0].number
        if node.type == "match_arm":
            return text.replace(b"=>", b"if %s == 0 =>" % switch, 1)
        choices = b"".join(
            b"%d => /*<%d*/(%s)/*>*/, " % (it.choice, it.number, self.mutated(node, it)) for it in mutants
        )
        return (b"{%s}" if node.type == "block" else b"(%s)") % (
            b"match %s { 0 => (%s), %s_ => unreachable!() }" % (switch, text, choices)
        )

    def mutated(self, site: Node, mutant: Mutant) -> bytes:
        start, end = self.span_of(mutant)
        replacement: bytes = mutant.listing["replacement"].encode()
        if mutant.listing["genre"] == "FnValue":
            return b"{ %s }" % replacement
        rest = self.source[end : site.end_byte]
        rest = rest.removeprefix(b",") if mutant.listing["genre"] == "StructField" else rest
        return self.source[site.start_byte : start] + replacement + rest


def weave(source: bytes, mutants: list[Mutant]) -> bytes:
    """Also gives each mutant its site and its choice there."""
    loom = Loom(source, mutants)
    return loom.weave(loom.root)


def mutant_at(woven: bytes, offset: int) -> int | None:
    """The number of the mutant that a byte of a woven file belongs to."""
    return next((int(mark[1]) for mark in MARKS.finditer(woven) if mark.start() <= offset < mark.end()), None)
