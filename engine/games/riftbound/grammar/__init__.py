"""Riftbound's share of the grammar."""

from engine.games.riftbound.grammar.dialect import RiftboundDialect

DIALECT = RiftboundDialect
