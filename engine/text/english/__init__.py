"""The grammar that the games share. Each supplies its own `stat`, `state`, `pile`, `resources` and idioms."""

from engine.text.english import amounts, conditions, continuous, effects, events, nouns, sentences, sequences
from engine.text.grammar import Grammar

ENGLISH = Grammar(
    *(each.grammar for each in (nouns, amounts, conditions, events, effects, sequences, continuous, sentences))
)
