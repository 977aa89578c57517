"""Following a workflow as its text says."""

import re

from tonewire_protocol.operations import OPERATIONS


class Follower:
    """An agent that must call every operation that its workflow names, except those excused."""

    def __init__(self, agent, name, excused):
        self.agent, self.called = agent, set(excused)
        (self.workflow,) = agent.call("get_producer_workflow", name=name)["workflows"]

    def __call__(self, operation, /, **arguments):
        self.called.add(operation)
        return self.agent.call(operation, **arguments)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        named = OPERATIONS.keys() & re.findall(r"\w+", " ".join(self.workflow["steps"]))
        assert failure or named - self.called == set()
