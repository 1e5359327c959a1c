from rulings.models.cards import Card, CardVersion, Engine, Origin
from rulings.models.desk import Batch, ProblemReport, Review, Revision, RuleMatch, RulingRequest, SearchMiss
from rulings.models.games import Edition, Game, RuleSection, Topic
from rulings.models.reprises import Reprise, RepriseItem
from rulings.models.rulings import CardUse, Change, Example, FormerSlug, Ruling, Status, Verdict
from rulings.models.state import Bundled, SiteState, Touched

__all__ = [
    "Batch", "Bundled", "Card", "CardUse", "CardVersion", "Change", "Edition", "Engine", "Example", "FormerSlug",
    "Game", "Origin", "ProblemReport", "Reprise", "RepriseItem", "Review", "Revision", "RuleMatch", "RuleSection",
    "Ruling", "RulingRequest", "SearchMiss", "SiteState", "Status", "Topic", "Touched", "Verdict",
]  # fmt: skip
