import re
from difflib import SequenceMatcher
from functools import cache
from typing import Any

from django import template
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from rulings.models import Edition, Game, Verdict
from rulings.models.games import is_numeric, rule_anchor
from rulings.web.table_links import set_up_of, table_url

register = template.Library()


@register.filter
@cache
def badge(verdict: str) -> SafeString:
    return format_html('<span class="verdict {}">{}</span>', verdict, Verdict(verdict).label)


@register.filter
def verdict_label(verdict: str) -> str:
    return Verdict(verdict).label


@register.filter
def rule_label(number: str) -> str:
    return f"Rule {number}" if is_numeric(number) else number


@register.simple_tag
def rule_url(game: str, edition: str, number: str) -> str:
    return f"{reverse('rules', args=[game, edition])}#{rule_anchor(number)}"


@register.filter
def message(text: str) -> SafeString:
    """An engine's message puts steps between backticks, and a phrase's gaps in braces."""
    with_code = re.sub(r"`([^`]*)`", r"<code>\1</code>", escape(text))
    return mark_safe(re.sub(r"\{(\w+)\}", r"<var>\1</var>", with_code))


@register.filter
def rules_in_message(result: dict[str, Any]) -> list[dict[str, Any]]:
    cited = {entry["rule"]["number"]: entry["rule"] for entry in result["trace"] if entry["rule"]}
    return [rule for number, rule in cited.items() if number and f" {number})" in result["message"]]


@register.simple_tag
def table_link(result: dict[str, Any], game: Game) -> str:
    return table_url(set_up_of(result, game.current_edition.name if game.current_edition else ""))


@register.simple_tag
def desk_facts(record: Any) -> dict[str, Any]:
    """What static/js/desk.js needs to know of the form that it is on."""
    games, editions = Game.objects.values_list("pk", "slug", "current_edition__name"), Edition.objects.all()
    playable = {game.slug for game in Game.objects.all() if game.is_playable}
    return {
        "record": record.pk if record else "",
        "game": record.game_id if record else None,
        "games": {
            pk: {
                "slug": slug,
                "table": f"{reverse('table')}?game={slug}" if slug in playable else "",
                "edition": edition or "",
                "editions": [each.pk for each in editions if each.game_id == pk],
            }
            for pk, slug, edition in games
        },
        "editions": {each.pk: each.name for each in editions},
        "render": reverse("admin:ruling-render"),
        "try": reverse("admin:card-try"),
        "read": reverse("admin:card-read"),
    }


@register.simple_tag
def word_diff(old: str, new: str) -> SafeString:
    """One text with what went struck out and what came underlined."""
    before, after = (re.findall(r"\S+\s*|\s+", text) for text in (old, new))
    matcher = SequenceMatcher(
        None, [w.strip() for w in before], [w.strip() for w in after], autojunk=len(before) > 1000
    )
    parts = []
    for kind, start, end, new_start, new_end in matcher.get_opcodes():
        went, came = escape("".join(before[start:end])), escape("".join(after[new_start:new_end]))
        if kind == "equal":
            parts.append(str(came))
        else:
            parts.append(f"<del>{went}</del>" * bool(went) + f"<ins>{came}</ins>" * bool(came))
    return mark_safe(f'<span class="diff">{"".join(parts)}</span>')
