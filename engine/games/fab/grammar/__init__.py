"""Flesh and Blood's share of the grammar."""

from engine.games.fab.grammar.dialect import FleshAndBloodDialect

DIALECT = FleshAndBloodDialect
