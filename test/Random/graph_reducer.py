"""Shrinks a random graph for as long as it keeps failing."""

from graph_syntax import Expression, walk


def simpler_expressions(expression, is_whole_statement=False):
    if not isinstance(expression, Expression):
        return
    if not is_whole_statement:
        yield from expression.operands
    for index, operand in enumerate(expression.operands):
        for simpler in simpler_expressions(operand):
            operands = list(expression.operands)
            operands[index] = simpler
            yield Expression(expression.form, *operands)


class Reducer:
    def __init__(self, kernel, still_fails):
        self.kernel = kernel
        self.still_fails = still_fails
        self.tried = {str(kernel)}

    def accepts(self):
        """Judges the kernel as it now stands. Each verdict costs a compile."""
        statements = list(walk(self.kernel.body))
        labels = {each.head for each in statements if each.kind == "label"}
        text = str(self.kernel)
        if text in self.tried or any(
                each.kind == "goto" and each.head not in labels
                for each in statements):
            return False
        self.tried.add(text)
        return self.still_fails()

    def replace(self, body, start, end, replacement):
        original = body[:]
        body[start:end] = replacement
        if self.accepts():
            return True
        body[:] = original
        return False

    def remove_statements(self, body):
        """Tries long runs first, and from the end, where the uses are."""
        length = max(len(body) // 4, 1)
        while length:
            for end in range(len(body), 0, -length):
                start = max(end - length, 0)
                self.replace(body, start, end, [
                    each for each in body[start:end] if each.kind == "label"])
            length //= 2
        for index, each in reversed(list(enumerate(body))):
            arms = [arm for arm in (each.body, each.otherwise) if arm]
            if not any(self.replace(body, index, index + 1, arm)
                       for arm in arms):
                for arm in arms:
                    self.remove_statements(arm)

    def simplify_head(self, statement):
        original = statement.head
        for statement.head in simpler_expressions(
                original, statement.kind in ("plain", "for")):
            if self.accepts():
                return True
        statement.head = original
        return False

    def run(self):
        body, before = self.kernel.body, None
        while before != str(self.kernel):
            before = str(self.kernel)
            self.remove_statements(body)
            for statement in walk(body):
                while self.simplify_head(statement):
                    pass
            for label in [each for each in body if each.kind == "label"]:
                index = body.index(label)
                self.replace(body, index, index + 1, [])
