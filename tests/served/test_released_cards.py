"""The cards of a site that release 0.1 made, through the migrations and the first `setup` with a pool."""

import hashlib
import json
import zipfile

from tests.sites import ROOT, Site

BODY = 'name: "Pebble"\ntypes: ["action", "attack"]\npower: 1'
PLAIN = f"# From a card list ({hashlib.sha256(BODY.encode()).hexdigest()[:8]}); imports update it until it is edited.\n{BODY}"
SCRIPTS = {
    "Pebble": PLAIN,
    "Stone": PLAIN.replace("Pebble", "Stone"),
    "Snatch": "name: Snatch\ntypes: [action, attack]\nalso_called: Snatch Away\nomits:\n  - Its draw.",
    "Sink Below": "",
}


def backup_with_cards(path):
    """The released sample, with more rows in the shape of its own."""
    with zipfile.ZipFile(ROOT / "tests/released/0.1/backup.zip") as sample, zipfile.ZipFile(path, "w") as archive:
        tables = {name: sample.read(name).decode() for name in sample.namelist()}
        card, version = (json.loads(tables[f"rulings_{name}.jsonl"]) for name in ("card", "cardversion"))
        for pk, (name, script) in enumerate(SCRIPTS.items(), 2):
            own = {"id": pk, "name": name, "slug": f"card-{pk}", "folded": name.lower()}
            tables["rulings_card.jsonl"] += json.dumps(card | own) + "\n"
            own = {"id": pk, "card_id": pk, "script": script, "official_text": "" if script else "Go again"}
            tables["rulings_cardversion.jsonl"] += json.dumps(version | own) + "\n"
        for name, text in tables.items():
            archive.writestr(name, text)
    return path


def test_it_gains_the_pool_and_keeps_its_edits_and_imports(tmp_path):
    site = Site(tmp_path / "site")
    site.run("restore", backup_with_cards(tmp_path / "backup.zip"))
    site.run("setup", "--no-model")
    columns = "'card__name', 'origin', 'engine', 'other_names', 'official_text', 'script'"
    count, rows = site.python(
        f"[Card.objects.count(), list(CardVersion.objects.filter(card__in=[2, 3, 4, 5]).order_by('card_id').values_list({columns}))]"
    )
    assert count > 6000 and [row[:5] for row in rows] == [
        ["Pebble", "compiled", "complete", "", ""],
        ["Stone", "written", "complete", "", ""],
        ["Snatch", "written", "partial", "|snatch away|", ""],
        ["Sink Below", "compiled", "complete", "", "Go again"],
    ]
    assert [row[5] for row in rows[:3]] == list(SCRIPTS.values())[:3] and "go again" in rows[3][5]
