"""The columns of a card list, under the headings and keys that the games' communities give them."""

from engine.games import PROFILES

# Any game may be given any list, since one that is added in the admin has no profile to say which is its own.
LISTS = [profile.card_list for profile in PROFILES.values()]
STATS = list(dict.fromkeys(column for each in LISTS for column in each.stats))
FACTS = list(dict.fromkeys(column for each in LISTS for column in each.facts))
QUIRKS = [each.quirks for each in LISTS if each.quirks]

_USUAL_HEADINGS = {
    "name": ["full name", "name", "card name", "name.en", "card title", "card", "title", "front name"],
    "subtitle": ["subtitle", "version", "title"],
    "face": ["face name"],
    "text": [
        "official text", "oracle text", "card text", "rules text", "rules", "text", "text.en", "full text", "body text",
        "ability text", "effect text", "ability", "effect", "description", "desc", "front text",
    ],
    "back name": ["back name", "back title"],
    "back text": ["back text"],
    "type line": ["type line", "type", "types", "card type", "type code"],
    "types": ["types", "type", "card type", "type code"],
    "subtypes": ["subtypes", "subtype"],
    "supertypes": ["supertypes", "supertype"],
    "variant": ["color", "colour"],
    "domains": ["domains", "domain"],
    "set": ["set code", "set id", "set.code", "set.id", "set", "set name", "expansion"],
    "faction": ["faction", "faction code"],
    **dict.fromkeys(("tags", "keywords", "damage type", "race", "class", "level"), ()),
}  # fmt: skip
COLUMNS = {
    column: [
        *(heading for each in LISTS for heading in each.columns.get(column, ())),
        *_USUAL_HEADINGS.get(column, ()),
    ]
    for column in (*_USUAL_HEADINGS, *(each.column for each in QUIRKS), *STATS, *FACTS)
}
