"""How the cards of Hero Realms are worded, as the community's list has them."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from engine.games.hero_realms.grammar import abilities, effects, facts, markup, nouns, quests
from engine.text.dialect import Dialect
from engine.text.drafts import Draft
from engine.text.grammar import Grammar
from engine.text.meanings import Piece, Unreadable
from engine.text.printed import Printed


class HeroRealmsDialect(Dialect):
    grammar = Grammar(nouns.grammar, effects.grammar, abilities.grammar, quests.grammar)

    def types(self, listed: Collection[str]) -> Collection[str]:
        words = {word for phrase in listed for word in phrase.split() if word.isalpha()}
        return set(super().types(words)) - {"health", "campaign", "of", "part", "up", "gain", "hand", "back", "the"}

    def printings(self, rows: Sequence[Printed]) -> Sequence[Printed]:
        return facts.whole(rows)

    def text(self, card: Printed) -> str:
        if not card.faces:
            return super().text(card)
        if ["Campaign" in face.name for face in card.faces] != [True, False]:
            raise Unreadable("It has several faces.")
        campaign, duel = (face.text or "" for face in card.faces)
        if re.search(r"\bopponent", campaign):
            raise Unreadable("The card list seems to have its two sides the wrong way round.")
        return f"{markup.CAMPAIGN}\n{campaign}\n{markup.DUEL}\n{duel}"

    def tidy(self, text: str, card: Printed) -> str:
        return markup.tidy(text, card)

    def facts(self, card: Printed) -> Piece:
        return facts.of(card)

    def complete(self, draft: Draft) -> Draft:
        return replace(draft, keywords=list(dict.fromkeys([*facts.keywords(draft.card), *draft.keywords])))

    def finish(self, ability: Piece, card: Printed) -> list[Piece]:
        return [abilities.finished(ability, card)]


DIALECT = HeroRealmsDialect
