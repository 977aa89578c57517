"""Walks over a directed graph of module ids. None recurses, so long chains are safe."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeAlias

Edge: TypeAlias = tuple[str, str]
Neighbours: TypeAlias = Mapping[str, Sequence[str]]


def neighbours(nodes: Iterable[str], edges: Iterable[Edge]) -> dict[str, list[str]]:
    """For each node, where its edges lead. Edges to or from other nodes are dropped."""
    table: dict[str, list[str]] = {node: [] for node in nodes}
    for start, end in edges:
        if start in table and end in table:
            table[start].append(end)
    return table


def reverse(edges: Iterable[Edge]) -> list[Edge]:
    return [(end, start) for start, end in edges]


def post_order(table: Neighbours, roots: Iterable[str], seen: set[str] | None = None) -> list[str]:
    """The nodes reachable from `roots`, each after those that it leads to, loops aside."""
    seen = set() if seen is None else seen
    order = []
    for root in roots:
        if root in seen:
            continue
        seen.add(root)
        stack = [(root, iter(table[root]))]
        while stack:
            node, rest = stack[-1]
            following = next((other for other in rest if other not in seen), None)
            if following is None:
                order.append(node)
                stack.pop()
            else:
                seen.add(following)
                stack.append((following, iter(table[following])))
    return order


def reached(nodes: Iterable[str], edges: Iterable[Edge], roots: Iterable[str]) -> set[str]:
    return set(post_order(neighbours(nodes, edges), roots))


def loops(nodes: Sequence[str], edges: Sequence[Edge]) -> list[list[str]]:
    """Each group of nodes that feed one another."""
    forward, backward = neighbours(nodes, edges), neighbours(nodes, reverse(edges))
    seen: set[str] = set()
    groups = (post_order(backward, [node], seen) for node in reversed(post_order(forward, nodes)))
    return [
        group for group in groups if len(group) > 1 or (group and group[0] in forward[group[0]])
    ]


def columns(nodes: Sequence[str], edges: Sequence[Edge]) -> dict[str, int]:
    """A column for each node, just left of the first one that it feeds.

    Only an edge that closes a loop runs backwards. The result lists sources before their targets.
    """
    sources, targets = neighbours(nodes, reverse(edges)), neighbours(nodes, edges)
    order = post_order(sources, [*(node for node in nodes if not targets[node]), *nodes])
    depths: dict[str, int] = {}
    for node in reversed(order):
        depths[node] = max((depths[end] + 1 for end in targets[node] if end in depths), default=0)
    last = max(depths.values(), default=0)
    return {node: last - depths[node] for node in order}
