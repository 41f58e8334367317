"""The statements of a random graph: their text, and the flow between them."""

import collections
from dataclasses import dataclass, field

JUMPS = ("goto", "break", "continue", "return")
LOOPS = ("while", "do", "for")


class Expression:
    """`form` has a `{}` for each operand, and is defined for any integers."""

    def __init__(self, form, *operands):
        self.form = form
        self.operands = operands

    def __str__(self):
        return self.form.format(*self.operands)


@dataclass(eq=False)
class Statement:
    """`kind` is a keyword, "label" or "plain". A `case` is like a label."""
    kind: str
    head: object = ""
    body: list = field(default_factory=list)
    otherwise: list = field(default_factory=list)


def plain(form, *operands):
    return Statement("plain", Expression(form, *operands))


def walk(statements):
    for statement in statements:
        yield statement
        yield from walk(statement.body + statement.otherwise)


def drop_unused_labels(statements):
    used = {each.head for each in walk(statements) if each.kind == "goto"}
    for body in [statements, *(body for each in walk(statements)
                               for body in (each.body, each.otherwise))]:
        body[:] = [each for each in body
                   if each.kind != "label" or each.head in used]


def bare(expression):
    """The text, without parentheses around all of it."""
    text, depth = str(expression), 0
    for character in text[:-1]:
        depth += (character == "(") - (character == ")")
        if not depth:
            return text
    return text[1:-1] or text


def lines(statements, indent="  "):
    for statement in statements:
        kind, head = statement.kind, bare(statement.head)
        if kind == "plain":
            yield f"{indent}{head};"
        elif kind in JUMPS:
            yield indent + f"{kind} {head}".strip() + ";"
        elif kind == "label":
            yield f"{indent[2:]}{head}:;"
        elif kind in ("case", "default"):
            yield indent[2:] + f"{kind} {head}".strip() + ":;"
        else:
            yield indent + ("do {" if kind == "do" else f"{kind} ({head}) {{")
            yield from lines(statement.body, indent + "  ")
            if statement.otherwise:
                yield indent + "} else {"
                yield from lines(statement.otherwise, indent + "  ")
            yield indent + (f"}} while ({head});" if kind == "do" else "}")


def find_successors(statements):
    """Returns the first node, and the edges. A label's node is its name."""
    edges = collections.defaultdict(set)

    def link(body, after, exits):
        for each in reversed(body):
            first = each
            if each.kind == "label":
                first = each.head
                edges[first] = {after}
            elif each.kind in JUMPS:
                first = each.head or exits[each.kind]
            elif each.kind == "if":
                edges[each] = {link(arm, after, exits)
                               for arm in (each.body, each.otherwise)}
            elif each.kind == "switch":
                link(each.body, after, {**exits, "break": after})
                edges[each] = {case for case in each.body
                               if case.kind in ("case", "default")}
                if all(case.kind != "default" for case in each.body):
                    edges[each].add(after)
            elif each.kind in LOOPS:
                top = link(each.body, each,
                           {**exits, "break": after, "continue": each})
                edges[each] = {top} if each.head == "1" else {top, after}
                first = top if each.kind == "do" else each
            else:
                edges[each] = {after}
            after = first
        return after

    return link(statements, None, {"return": None}), edges


def is_irreducible(statements):
    """Whether some loop can be entered past the target of its back edge."""
    entry, edges = find_successors(statements)
    seen, path, back_edges = set(), set(), collections.defaultdict(set)

    def search(node):
        seen.add(node)
        path.add(node)
        for successor in edges[node]:
            if successor in path:
                back_edges[successor].add(node)
            elif successor not in seen:
                search(successor)
        path.remove(node)

    def reachable_without(header):
        reached, frontier = set(), {entry}
        while frontier := frontier - reached - {header}:
            reached |= frontier
            frontier = set().union(*(edges[node] for node in frontier))
        return reached

    search(entry)
    return any(latches & reachable_without(header)
               for header, latches in back_edges.items())
