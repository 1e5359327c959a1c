"""Keeps the import paths of earlier releases working, with a `DeprecationWarning`."""

import sys
import warnings
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import FrameType, ModuleType
from typing import Any

# An old module and its new path; or `module:name`, and the module that has it now, with `:name` if that changed.
MOVED = {
    "engine.examples.phrasebook": "engine.phrasebook",
    "engine.games.fab.combat:attack": "engine.games.fab.links",
    "engine.games.fab.combat:attacking_hero": "engine.games.fab.links",
    "engine.games.fab.combat:attacks": "engine.games.fab.links",
    "engine.games.fab.combat:defending_hero": "engine.games.fab.links",
    "engine.games.fab.defending:switches_off": "engine.games.fab.abilities",
    "engine.games.fab.terms:game_of": "engine.games.fab.board",
    "engine.games.hero_realms.campaign:Campaign": "engine.games.hero_realms.records",
    "engine.games.hero_realms.game:MASTER": "engine.games.hero_realms.board",
    "engine.games.hero_realms.game:STARTING_HEALTH": "engine.games.hero_realms.board",
    "engine.games.hero_realms.playing:decider": "engine.games.hero_realms.retired",
    "engine.games.hero_realms.selectors:taker": "engine.script.selectors",
    "engine.games.hero_realms.verbs:Offer": "engine.script.verbs.flow:May",
    "engine.games.hero_realms.verbs:OneMode": "engine.script.verbs.flow:Either",
    "engine.games.hero_realms.vocabulary:realm": "engine.games.hero_realms.board",
    "engine.games.wow.characters:FACE_DOWN": "engine.kernel.objects",
    "engine.games.wow.links:VALUES_OF_X": "engine.limits",
    "engine.games.wow.links:complete": "engine.games.wow.retired",
    "engine.games.wow.links:refusals": "engine.games.wow.retired",
    "engine.games.wow.phrases:has_priority": "engine.examples.phrases",
    "engine.games.wow.phrases:passes": "engine.examples.phrases",
    "engine.games.wow.proposal:pass_priority": "engine.examples.phrases:passes",
    "engine.games.wow.turn:MAXIMUM_HAND_SIZE": "engine.games.wow.characters",
    "engine.games.wow.words:Forbid": "engine.games.wow.combat_rules",
    "engine.games.wow.words:Matchup": "engine.games.wow.combat_rules",
    "engine.games.wow.combat:resolve_strike": "engine.games.wow.striking",
    "engine.games.wow.combat:strike": "engine.games.wow.striking",
    "engine.games.riftbound.choosing:refusals": "engine.games.riftbound.retired",
    "engine.games.riftbound.finalizing:ACCELERATE": "engine.games.riftbound.retired",
    "engine.games.riftbound.finalizing:card_cost": "engine.games.riftbound.retired",
    "engine.games.riftbound.finalizing:extra_cost": "engine.games.riftbound.retired",
    "engine.games.riftbound.finalizing:split_for_repeat": "engine.games.riftbound.retired",
    "engine.games.riftbound.resources:base_cost": "engine.games.riftbound.retired",
    "engine.games.riftbound.resources:cost_in": "engine.games.riftbound.retired",
    "engine.games.riftbound.resources:fill_pool": "engine.games.riftbound.retired",
    "engine.games.riftbound.resources:pay": "engine.games.riftbound.paying",
    "engine.games.riftbound.resources:shortfall": "engine.games.riftbound.paying",
    "engine.games.riftbound.verbs:Add": "engine.games.riftbound.adding",
    "engine.games.riftbound.verbs:Banish": "engine.games.riftbound.zone_verbs",
    "engine.games.riftbound.verbs:LeavingVerb": "engine.games.riftbound.zone_verbs",
    "engine.games.riftbound.verbs:Look": "engine.games.riftbound.zone_verbs",
    "engine.games.riftbound.verbs:MayChoose": "engine.script.verbs.flow:May",
    "engine.games.riftbound.verbs:Move": "engine.games.riftbound.moving_verbs",
    "engine.games.riftbound.verbs:Recall": "engine.games.riftbound.moving_verbs",
    "engine.games.riftbound.verbs:Recycle": "engine.games.riftbound.zone_verbs",
    "engine.games.riftbound.verbs:Reveal": "engine.games.riftbound.zone_verbs",
    "engine.games.riftbound.verbs:recycle": "engine.games.riftbound.zones",
    "engine.games.riftbound.vocabulary:Greatest": "engine.script.values",
    "engine.games.riftbound.vocabulary:Legion": "engine.games.riftbound.queries",
    "engine.games.riftbound.vocabulary:base": "engine.games.riftbound.queries",
    "engine.games.riftbound.vocabulary:battlefield": "engine.games.riftbound.queries",
    "engine.games.riftbound.vocabulary:battlefields": "engine.games.riftbound.queries",
    "engine.games.riftbound.vocabulary:here": "engine.games.riftbound.queries",
    "engine.games.riftbound.vocabulary:neighbours": "engine.games.riftbound.queries",
    "engine.games.riftbound.vocabulary:there": "engine.games.riftbound.queries",
    "rulings.admin.imports:ArticleForm": "rulings.admin.article",
    "rulings.admin.imports:article": "rulings.admin.article",
    "rulings.admin.common:RevisedAdmin": "rulings.admin.revised",
    "rulings.admin.common:RevisedForm": "rulings.admin.revised_form",
    "rulings.admin.guarded": "rulings.admin.revised",
    "rulings.admin.guarded:GuardedAdmin": "rulings.admin.revised:RevisedAdmin",
    "rulings.admin.guarded:GuardedForm": "rulings.admin.revised_form:RevisedForm",
    "rulings.admin.reprises:RepriseForm": "rulings.admin.revised_form:RevisedForm",
    "rulings.admin.release:queue": "rulings.admin.review_queue",
    "rulings.admin.rulings:report_review": "rulings.admin.review_queue",
    "rulings.asides": "rulings.work.asides",
    "rulings.background": "rulings.freshness.background",
    "rulings.background:log": "rulings.work.jobs",
    "rulings.background:when_free": "rulings.work.asides",
    "rulings.backups": "rulings.archives.backups",
    "rulings.bundle": "rulings.importers.bundle",
    "rulings.citations": "rulings.text.citations",
    "rulings.desk": "faqsite.desk",
    "rulings.exporting": "rulings.archives.exporting",
    "rulings.files.sheets:MOST_IN_AN_XLSX_CELL": "rulings.files.workbooks",
    "rulings.files.sheets:MOST_UNPACKED_BYTES": "rulings.files.workbooks",
    "rulings.files.sheets:write_xlsx": "rulings.files.workbooks",
    "rulings.history": "rulings.content.history",
    "rulings.importers.report": "rulings.work.report",
    "rulings.journal": "rulings.content.journal",
    "rulings.library": "rulings.verdicts.library",
    "rulings.page_cache": "rulings.freshness.page_cache",
    "rulings.progress": "rulings.work.progress",
    "rulings.prose": "rulings.text.prose",
    "rulings.publishing": "rulings.verdicts.publishing",
    "rulings.rates": "rulings.web.rates",
    "rulings.replaying": "rulings.verdicts.replaying",
    "rulings.signals": "rulings.freshness.signals",
    "rulings.slugs": "rulings.models.slugs",
    "rulings.store": "rulings.content.store",
    "rulings.views.common": "rulings.web.listing",
    "rulings.views.ruling:MOST_RELATED": "rulings.web.ruling_page",
    "rulings.views.strip": "rulings.verdicts.strip",
    "rulings.admin.records:MissAdmin": "rulings.admin.unanswered",
    "rulings.search.ranking:FUSION_OFFSET": "rulings.search.retired",
    "rulings.views.search:MOST_MISSES": "rulings.search.misses",
}


def install() -> None:
    if _FINDER not in sys.meta_path:
        sys.meta_path.insert(0, _FINDER)


def _warn(old: str, new: str) -> None:
    """Blames the importing line: Python shows a deprecation only to whoever can act on it."""
    frame: FrameType | None = sys._getframe()
    level = 1
    while frame and (frame.f_code.co_filename == __file__ or "importlib" in frame.f_code.co_filename):
        level += "_bootstrap" not in frame.f_code.co_filename  # `warn` passes over those by itself.
        frame = frame.f_back
    warnings.warn(f"{old} has moved to {new}.", DeprecationWarning, stacklevel=level)


def _lost_names() -> dict[str, dict[str, str]]:
    """For each of today's modules, the names that it no longer has, and where they are."""
    lost: dict[str, dict[str, str]] = {}
    for old, home in MOVED.items():
        module, _, name = old.partition(":")
        if name:
            lost.setdefault(MOVED.get(module, module), {})[name] = home
    return lost


def _moved_name(module: str, name: str) -> Any:
    home = _LOST_NAMES[module].get(name)
    if home is None:
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    home, _, new_name = home.partition(":")
    _warn(f"{module}.{name}", f"{home}.{new_name or name}")
    return getattr(import_module(home), new_name or name)


class _Alias(Loader):
    """The old path gives the very same module, so state and patches are shared."""

    def exec_module(self, module: ModuleType) -> None:
        old = module.__name__
        _warn(old, MOVED[old])
        sys.modules[old] = import_module(MOVED[old])


class _WithLostNames(SourceFileLoader):
    def exec_module(self, module: ModuleType) -> None:
        super().exec_module(module)
        vars(module)["__getattr__"] = partial(_moved_name, module.__name__)


class _Finder(MetaPathFinder):
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in MOVED:
            return ModuleSpec(name, _Alias())
        spec = PathFinder.find_spec(name, path) if name in _LOST_NAMES else None
        if spec and spec.origin:
            spec.loader = _WithLostNames(name, spec.origin)
        return spec


_LOST_NAMES = _lost_names()
_FINDER = _Finder()
