"""Random kernels that are all control flow. Prints the kernel of a seed.

A jump backwards counts towards a limit, so every kernel ends. All work-items of
a group pass the same sequence of barriers, but by any paths.
"""

import random
import sys
from dataclasses import dataclass

from graph_syntax import (Expression, Statement, drop_unused_labels, lines,
                          plain)
from graph_values import WORDS, Values

# Of structured loops, whose trips multiply.
MAX_DEPTH = 3
# The oracle has its own, which look for races.
PRELUDE = """\
#ifndef GET
#define GET(place) place
#define PUT(place, value) place = value
#endif
"""


def goto(label):
    return Statement("goto", label)


def negated(condition):
    return Expression("(!{})", condition)


def both(first, second):
    return Expression("({} && {})", first, second)


def switch(selector, arms):
    """The last arm is the default. One that does not jump falls through."""
    body = []
    for number, arm in enumerate(arms[:-1]):
        body += [Statement("case", number), *arm]
    return Statement("switch", selector,
                     [*body, Statement("default"), *arms[-1]])


class Gotos(Values):
    """Dense graphs. A `leave` returns statements that end in a jump."""

    def new_labels(self, count):
        return [self.new_name("L") for _ in range(count)]

    def choose_targets(self, labels, free):
        """None stands for leaving. Unless `free`, the last is not backwards."""
        reached = set()
        for index, label in enumerate(labels):
            backward = [*labels[:index] * 2, label]
            later = labels[index + 1:]
            onward = [*later, *later[:2], None]
            targets = [self.pick(backward if self.chance(0.5) else onward)
                       for _ in range(self.weighted((1, 0), (6, 1), (3, 2),
                                                    (1.5, 3)))]
            if later and later[0] not in reached.union(targets):
                targets.append(later[0])
            else:
                targets.append(self.pick(onward + free * backward))
            reached.update(targets)
            yield targets

    def region(self, labels, counters, leave, extra):
        """Blocks that jump to each other. `extra` adds to each of them."""
        # Counting in the loops' heads leaves the branches free of extra tests.
        free = self.chance(0.35)
        edges = list(self.choose_targets(labels, free))
        statements = []
        for index, (label, targets) in enumerate(zip(labels, edges)):
            statements += [Statement("label", label), *self.work(), *extra()]
            if free and any(label in each for each in edges[index:]):
                fuel = self.has_fuel(counters[0], len(labels) + 2)
                statements.append(Statement("if", negated(fuel), leave()))
            arms = [self.edge(target, leave) for target in targets]
            backwards = [not free and target in labels[:index + 1]
                         for target in targets]
            statements += self.branch(arms, backwards, self.pick(counters))
        return statements

    def edge(self, target, leave):
        work = [self.assignment()] if self.chance(0.15) else []
        return work + ([goto(target)] if target else leave())

    def has_fuel(self, counter, least=2):
        return Expression(f"({counter}++ < {{}})", self.limit(least))

    def branch(self, arms, backwards, counter):
        if len(arms) > 1 and self.chance(0.15 * len(arms) - 0.15):
            selector = Expression("({} & 3)", self.any_value())
            if any(backwards):
                selector = Expression("({} ? {} : 9)", self.has_fuel(counter),
                                      selector)
            return [switch(selector, arms)]
        if sum(backwards) > 1 and self.chance(0.4):
            # One test for all, so that the choice of back edge is free.
            *first, last = (arm for arm, back in zip(arms, backwards) if back)
            loop = [*(Statement("if", self.condition(), arm) for arm in first),
                    *last]
            rest = [arm for arm, back in zip(arms, backwards) if not back]
            return [Statement("if", self.has_fuel(counter), loop),
                    *self.branch(rest, [False] * len(rest), counter)]
        return [*(Statement("if", self.back_condition(counter) if back
                            else self.condition(), arm)
                  for arm, back in zip(arms[:-1], backwards)), *arms[-1]]

    def back_condition(self, counter):
        fuel = self.has_fuel(counter)
        return self.weighted(
            (3, fuel), (2, both(self.condition(), fuel)),
            (1, both(fuel, self.condition())),
            (2, Expression("({} & !{})", fuel, self.test("h"))))

    def early_return(self):
        return [*self.store_results(0.4), Statement("return")]

    def graph(self, size, exits=()):
        """A region as a statement. `exits` are other ways to leave it."""
        end = self.new_name("E")
        counters = [self.new_counter()
                    for _ in range(self.random.randint(1, 1 + size // 4))]

        def leave():
            if exits and self.chance(0.3):
                return self.pick(exits)()
            return [goto(end)]

        def extra():
            if size > 3 and self.chance(0.04):
                return self.statement(2, (leave,))
            return []

        labels = self.new_labels(size)
        side_entries = [Statement("if", self.condition(), [goto(label)])
                        for label in labels[1:] if self.chance(0.8 / size)]
        return [*(plain(f"{counter} = 0") for counter in counters),
                *side_entries, *self.region(labels, counters, leave, extra),
                Statement("label", end)]


class Structured(Gotos):
    """Ordinary code. `size` is about its blocks, and `exits` are `leave`s."""

    depth = 0

    def nested(self, make, size, exits):
        """Makes the body of a loop."""
        self.depth += 1
        body = make(size, exits)
        self.depth -= 1
        return body

    def split(self, size):
        """Divides a size among the statements of a sequence."""
        while size > 0:
            part = self.random.randint((size + 1) // 2, size)
            size -= part
            yield part

    def sequence(self, size, exits):
        parts = [self.work(),
                 *(self.statement(part, exits) for part in self.split(size))]
        self.random.shuffle(parts)
        return sum(parts, [])

    def statement(self, size, exits):
        if size == 1:
            leave = self.pick(exits)() if exits and self.chance(0.75) else []
            body = [*self.work(), *leave] or [self.assignment()]
            return [Statement("if", self.condition(0.35), body)]
        return self.weighted((5 * (self.depth < MAX_DEPTH), self.loop),
                             (3, self.choice),
                             (0.7, self.long_switch),
                             (size > 2, self.graph))(size, exits)

    def choice(self, size, exits):
        first = self.random.randrange(size)
        return [Statement("if", self.condition(0.5),
                          self.sequence(first, exits),
                          self.sequence(size - 1 - first, exits))]

    def long_switch(self, size, exits):
        arms = [[*self.work(), *self.weighted(
            (5, list), (2, lambda: [Statement("break")]),
            (bool(exits), lambda: self.pick(exits)()),
            (1, lambda: self.statement(1, exits)))()]
            for _ in range(size + self.random.randint(1, 6))]
        mask = (1 << (len(arms) - 1).bit_length()) - 1
        return [switch(Expression(f"({{}} & {mask})", self.any_value()), arms)]

    def loop_exits(self, exits, end):
        """An outer `break` or `continue` would now mean this loop's."""
        return (lambda: [Statement("break")], lambda: [Statement("continue")],
                lambda: [goto(end)], *exits[2:])

    def counted(self, counter, limit, condition, body):
        """One of the ways to write a loop. `condition` may end it sooner."""
        def head(test):
            test = Expression(f"({test} < {{}})", limit)
            return both(test, condition) if self.chance(0.3) else test

        stop = Statement("if", negated(head(f"{counter}++")),
                         [Statement("break")])
        return [plain(f"{counter} = 0"), self.pick([
            Statement("for", Expression(f"; {{}}; {counter}++", head(counter)),
                      body),
            Statement("while", head(f"{counter}++"), body),
            Statement("do", head(f"++{counter}"), body),
            Statement("while", "1", [stop, *body])])]

    def loop(self, size, exits):
        counter, end = self.new_counter(), self.new_name("E")
        body = self.nested(self.sequence, size - 1, self.loop_exits(exits, end))
        side_entry = []
        if self.chance(0.2):
            label = self.new_name("L")
            body.insert(self.random.randint(0, len(body)),
                        Statement("label", label))
            side_entry = [Statement("if", self.condition(), [goto(label)])]
        start, loop = self.counted(counter, self.limit(1), self.condition(),
                                   body)
        return [start, *side_entry, loop, *self.work(), Statement("label", end)]


class StructuredBarriers(Structured):
    """Ordinary code that the whole group runs through, with divergent parts."""

    def together(self, size, exits):
        """A sequence with at least one barrier."""
        first, *others = self.split(max(size, 1))
        parts = [self.synchronising(first, exits)]
        for part in others:
            parts.append(self.weighted(
                (2, self.synchronising), (2 * bool(exits), self.group_exit),
                (3, lambda size, _: self.statement(size, ())))(part, exits))
        self.random.shuffle(parts)
        return sum(parts, [])

    def synchronising(self, size, exits):
        if size <= 2:
            return self.barrier()
        if self.depth < MAX_DEPTH and self.chance(0.7):
            return self.barrier_loop(size, exits)
        return [Statement("if", self.disguised(self.group_condition()),
                          self.together(size // 2, exits),
                          self.together(size // 2, exits)
                          if self.chance(0.7) else self.work())]

    def group_exit(self, size, exits):
        """All work-items leave or none, though by different tests."""
        condition, leave = self.group_condition(), self.pick(exits)

        def test():
            return [*self.work(),
                    Statement("if", self.disguised(condition), leave())]

        if self.chance(0.4):
            return test()
        return [Statement("if", self.lane_condition(), test(), test())]

    def barrier_loop(self, size, exits):
        counter, end = self.declare("r", 0), self.new_name("E")
        self.group_counters.append(counter)
        limit = self.pick(["2u", "3u", "((n & 1) + 2)", "(zero + 2)"])
        inner = self.loop_exits(exits, end)
        predicate = self.pick(self.predicates)
        top = [self.publish(predicate)] if self.chance(0.6) else []
        bottom = self.weighted(
            (3, [Statement("if", predicate, [self.store(), *self.work()])]),
            (2, [Statement("if", self.lane_condition(),
                           [*self.work(), Statement("continue")]),
                 self.assignment()]),
            (1, self.statement(1, inner[1:2])),
            (1, []))
        if self.chance(0.5):
            body = self.nested(self.together, size - 2, inner)
            loop = self.counted(counter, limit, self.group_condition(),
                                [*top, *body, *bottom])
        else:
            # With no test between them, the bottom is threaded into the top.
            # The body must not skip the count by a `continue`.
            body = self.nested(self.together, size - 2,
                               (inner[0], inner[0], *inner[2:]))
            stop = Statement("if", Expression(f"(++{counter} >= {{}})", limit),
                             [Statement("break")])
            loop = [plain(f"{counter} = 0"),
                    Statement("do", "1", [*top, *body, stop, *bottom])]
        return [*loop, *self.work(), Statement("label", end)]


@dataclass
class Stage:
    """A barrier, with the blocks that lead to it and the region after it."""
    approach: list
    label: str
    blocks: list
    # The label of the first copy of the decision, and how many there are.
    decision_label: str
    copies: int = 0
    # Where the group goes next: the first pair of a group condition and a
    # `leave` whose condition holds. The last has no condition.
    decision: list = None


class GotoBarriers(Structured):
    """Barriers in a graph. The first stage is the start, and has none."""

    def stages(self, size):
        count = self.random.randint(1, min(4, 1 + size // 3))
        approaches = [0, *self.random.choices([0, 1, 1, 2], k=count)]
        stages = [Stage(self.new_labels(approach), self.new_name("B"), [],
                        self.new_name("D")) for approach in approaches]
        for _ in range(size - count - sum(len(s.approach) for s in stages)):
            self.pick(stages).blocks += self.new_labels(1)
        self.rounds = self.declare("r", self.pick(["0", "0", "zero"]))
        self.group_counters.append(self.rounds)
        end = self.new_name("E")
        for index, stage in enumerate(stages):
            stage.decision = self.decide(stages[1:index + 1],
                                         stages[index + 1:], end)
        counters = [self.new_counter() for _ in range(self.pick([1, 1, 2]))]
        statements = []
        for stage in stages:
            if stage is not stages[0]:
                statements += self.arrival(stage, counters)
            statements += self.departure(stage, counters)
        return [*statements, Statement("label", end)]

    def decide(self, earlier, later, end):
        def finish():
            return self.early_return() if self.chance(0.3) else [goto(end)]

        def towards(way, stage):
            return lambda: way(stage)

        decision = []
        for _ in range(self.pick([0, 1, 1, 2] if later else [1, 1, 2])):
            if earlier and self.chance(0.5 if later else 0.95):
                again = f"({self.rounds} < {self.random.randint(3, 8)})"
                if self.chance(0.4):
                    again = both(again, self.group_condition())
                decision.append(
                    (again, towards(self.reach, self.pick(earlier))))
            elif later:
                decision.append((self.group_condition(), self.weighted(
                    (1, finish), (3, towards(self.reach, self.pick(later))),
                    (3, towards(self.skip, self.pick(later))))))
        return [*decision,
                (None, towards(self.reach, later[0]) if later else finish)]

    def scatter(self, labels):
        """Each work-item goes to one of the labels, or one by two edges."""
        if self.chance(0.4 if len(labels) > 1 else 0.6):
            return [goto(self.pick(labels))]
        first, second = self.random.sample(labels * (1 + (len(labels) < 2)), 2)
        return [Statement("if", self.lane_condition(), [goto(first)]),
                *self.work(), goto(second)]

    def reach(self, stage):
        return self.scatter([*stage.approach, stage.label])

    def skip(self, stage):
        """Shares the region after a barrier, without passing the barrier."""
        return self.scatter([*stage.blocks, stage.decision_label])

    def conclude(self, stage):
        """Leaves a stage, by a copy of its decision or by jumping to one."""
        if stage.copies and not self.chance(0.6 / stage.copies):
            return [goto(stage.decision_label)]
        stage.copies += 1
        label = [Statement("label", stage.decision_label)] * (stage.copies == 1)
        return [*label, *self.dispatch(stage.decision)]

    def dispatch(self, decision):
        """One of several equivalent ways to make a decision."""
        (condition, leave), *rest = decision
        if not rest:
            return leave()
        if len(rest) == 2 and self.chance(0.3):
            selector = Expression("({} ? 0 : {} ? 1 : 2)", condition,
                                  rest[0][0])
            return [switch(selector, [leave() for _, leave in decision])]
        condition = self.disguised(condition)
        if self.chance(0.5):
            return [Statement("if", condition, leave()), *self.dispatch(rest)]
        return [Statement("if", negated(condition), self.dispatch(rest)),
                *leave()]

    def arrival(self, stage, counters):
        return [*self.region(stage.approach, counters,
                             lambda: [goto(stage.label)],
                             lambda: [self.put()] if self.chance(0.5) else []),
                Statement("label", stage.label), *self.barrier(),
                plain(f"{self.rounds}++"),
                *(plain(f"{counter} = 0") for counter in counters
                  if self.chance(0.7))]

    def departure(self, stage, counters):
        condition, leave = stage.decision[0]

        def shortcut():
            """Only the work-items that pass here see this test."""
            if condition and self.chance(0.2):
                return [Statement("if", self.disguised(condition), leave())]
            return []

        if not stage.blocks:
            return self.conclude(stage)
        return self.region(stage.blocks, counters,
                           lambda: self.conclude(stage), shortcut)


class Kernel(StructuredBarriers, GotoBarriers):
    def __init__(self, seed):
        generator = random.Random(f"graph {seed}")
        super().__init__(generator, has_barriers=generator.random() < 0.4)
        self.seed = seed
        self.name = f"k{seed}"
        self.words = WORDS * self.items
        size = round(generator.triangular(2.5, 14.5, 5))
        body = self.prepare_sharing() if self.has_barriers else []
        # The first two exits are the places of `break` and `continue`.
        exits = (self.early_return,) * 3
        if not self.has_barriers:
            shape = self.graph if self.chance(0.7) else self.sequence
            body += shape(size, exits)
        elif self.chance(0.65):
            body += self.stages(size)
        else:
            body += self.together(size + 1, exits)
        self.body = [*self.declarations, *body, *self.store_results()]
        drop_unused_labels(self.body)

    def __str__(self):
        return "\n".join([
            f"kernel void {self.name}(global uint *out, global uint *boards, "
            "uint n) {", *lines(self.body), "}\n"])


def program(kernels):
    return "\n".join([PRELUDE, *map(str, kernels)])


if __name__ == "__main__":
    print(program([Kernel(int(sys.argv[1]))]), end="")
