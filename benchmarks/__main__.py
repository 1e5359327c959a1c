"""`make bench`: every speed target beside its baseline, measured in one run.

`--rulings N` changes the size of the large site, and `--keep FOLDER` reuses both sites between runs.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from benchmarks import content, hall, pool, serving
from rulings.files import sheets
from tests.play.walks import trials
from tests.sites import ROOT, Site


def build(folder: Path, size: int) -> tuple[Site, Site]:
    is_new = not (folder / "bundled").exists()
    small = Site(folder / "bundled")
    small.run("setup")
    if is_new:
        small.add_managers("ann")
    if not (folder / "large").exists():
        print(f"Importing and replaying {size:,} rulings and their cards, which takes some minutes.", file=sys.stderr)
        building = Site(shutil.copytree(small.data, folder / "building", dirs_exist_ok=True))
        card_lists, rulings = content.generate(size)
        sheet = building.data / "sheet.csv"
        for game, cards in card_lists.items():
            sheet.write_bytes(sheets.write_csv(cards))
            building.run("import_cards", game, sheet)
        sheet.write_bytes(sheets.write_csv(rulings))
        building.run("import_rulings", sheet)
        building.data.rename(folder / "large")
    large = Site(folder / "large")
    large.run("setup")
    return small, large


def inside(site: Site, *names: str) -> dict[str, Any]:
    command = [sys.executable, "-m", "benchmarks.inside", *names]
    environment = {**site.environment, "DJANGO_SETTINGS_MODULE": "faqsite.settings"}
    return dict(
        json.loads(subprocess.run(command, env=environment, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout)
    )


def row(work: str, measured: str, baseline: str = "", ratio: str = "", met: bool | None = None) -> None:
    print(
        f"| {work} | {measured} | {baseline} | {ratio} | {'' if met is None else 'yes' if met else 'NO'} |", flush=True
    )


def report_pool(site: Site) -> None:
    replay = inside(site, "replay_beside_the_pool")["replay_beside_the_pool"]
    ratio = replay["with"] / replay["without"]
    work = f"Replaying among {replay['cards']:,} cards, of which {replay['loaded']} scripts load"
    row(work, f"{replay['with']:.2f} s", f"without the rest: {replay['without']:.2f} s", f"{ratio:.2f}", ratio <= 1.05)
    for game in pool.pooled_games():
        tried = ", ".join(f"{count} {outcome}" for outcome, count in trials(game, 200).most_common())
        row(f'"Try this card" for 200 cards of {game}', tried)
        cards, each = pool.compiling(game)
        row(f"Compiling the {cards:,} cards of {game}", f"{each:.1f} ms a card", met=each <= 30)
    with tempfile.TemporaryDirectory() as scratch:
        times = pool.setups(Path(scratch))
    ratio = times["first"] / times["first release"]
    baseline = f"release 0.1: {times['first release']:.1f} s"
    row("The first `setup`", f"{times['first']:.1f} s", baseline, f"{ratio:.2f}", ratio <= 1)
    row("A second `setup`", f"{times['second']:.1f} s", met=times["second"] <= 5)


def report_search(small: Site, large: Site) -> None:
    for name, work, most in (("typing", "Suggestions while typing", 0.5), ("search", "A whole question", 1.5)):
        for label, site in (("bundled", small), ("large", large)):
            ours, fts5 = map(inside(site, name)[name].get, ("ours", "fts5"))
            met = ours / fts5 <= most if site is large else None
            row(
                f"{work}, 95th percentile, {label}", f"{ours:.1f} ms", f"FTS5: {fts5:.1f} ms", f"{ours / fts5:.2f}", met
            )
    scores = inside(small, "quality", "real_questions")
    for name, score in scores["quality"].items():
        found = f"first {score['first']}, in three {score['in_three']} of {score['asked']}"
        row(f"Search quality, {name}", f"{found}; declined {score['declined']} of {score['uncovered']}")
    for work, (right, total, least) in scores["real_questions"].items():
        row(work, f"{right} of {total}", met=right >= least * total > 0 if least else None)


def report_hall(site: Site) -> None:
    with site.serving("--workers", "2"):
        habits = hall.Habits(site)
        hall.crowded(site, habits, seed=0, seconds=20)  # So that both workers are warm, for the lone visitor too.
        lone = hall.alone(site, habits, seed=1)
        crowds = {"The hall": hall.crowded(site, habits, seed=2)}
        with hall.beside_a_greedy_client(site) as greedy:
            crowds["The hall, beside a greedy client"] = hall.crowded(site, habits, seed=3)
    for label, crowd in crowds.items():
        measured = f"{crowd.high:.0f} ms; of {len(crowd.statuses):,} requests, not 200: {crowd.faults or 'none'}"
        ratio = crowd.high / lone.high
        baseline = f"a lone visitor: {lone.high:.0f} ms"
        row(f"{label}, 95th percentile", measured, baseline, f"{ratio:.1f}", ratio <= 5 and not crowd.faults)
    row("The greedy client", f"{len(greedy.statuses):,} requests, not 200: {greedy.faults}")


def report_bulk(site: Site) -> None:
    times = serving.bulk_downloads(site)
    row("Making the export after an edit, large", f"{times['first export'] / 1000:.0f} s")
    for name, work in (("export", "The stored export"), ("index", "The sitemap's index"), ("part", "A part of it")):
        ratio, baseline = times[name] / times["list"], f"a ruling list: {times['list']:.0f} ms"
        row(f"{work}, large", f"{times[name]:.0f} ms", baseline, f"{ratio:.2f}", ratio <= 3)


def report(small: Site, large: Site) -> None:
    few = inside(small, "replay", "play")
    print("| Work | Measured | Baseline | Ratio | Target met |\n| --- | --- | --- | --- | --- |")
    counts = "[Ruling.objects.count(), Card.objects.count()]"
    sizes = ("{:,} rulings, {:,} cards".format(*site.python(counts)) for site in (large, small))
    row("The large site, beside the bundled", *sizes)
    replay = few["replay"]
    ratio = replay["replay"] / replay["parse"]
    row(
        f"Replaying {replay['scenarios']} bundled scenarios",
        f"{replay['replay']:.2f} s",
        f"parsing: {replay['parse']:.2f} s",
        f"{ratio:.1f}",
        ratio <= 6,
    )
    play = few["play"]
    row(
        f"`play/`, 95th percentile of {play['positions']} positions",
        f"{play['play']:.0f} ms",
        f"`replay/` of the same game: {play['replay']:.0f} ms",
        f"{play['ratio']:.1f}",
        play["ratio"] <= 5,
    )
    report_pool(small)
    report_search(small, large)

    with serving.served(small), serving.served(large):
        for label, site in (("bundled", small), ("large", large)):
            page, empty = serving.throughput(site)
            row(
                f"A ruling page, {label}",
                f"{page:.0f} a second",
                f"empty view: {empty:.0f}",
                f"{page / empty:.2f}",
                page / empty >= 1 / 3,
            )
        for label, measure in (
            ("as served", serving.repeat_visits),
            ("first visit after an edit", serving.first_visits),
        ):
            times = measure(small, large)
            for path in sorted(times, key=lambda path: times[path][1] / times[path][0])[:3]:
                slow, fast = times[path]
                work, ratio = f"Of {len(times)} pages, {label}: `{path}`", slow / fast
                row(work, f"{slow:.1f} ms", f"bundled: {fast:.1f} ms", f"{ratio:.2f}", ratio <= 1.5)
        weight = serving.weight(small) / 1000
        row("A ruling page's weight, first visit", f"{weight:.0f} KB", met=weight < 100)
        edit = serving.card_edit(large)
        measured = f"{edit['replayed']} examples replayed in {edit['all']:.1f} s; "
        measured += f"the save took {edit['save']:.2f} s, the dashboard {edit['dashboard']:.2f} s"
        row(
            "One card edited, large",
            measured,
            f"{edit['using']} use it, of {edit['examples']:,}",
            met=edit["replayed"] == edit["using"],
        )
        report_bulk(large)
        for label, site in (("bundled", small), ("large", large)):
            memory = serving.worker_memory(site)
            row(f"A worker's peak memory, {label}, model loaded", f"{memory:.0f} MB", met=memory < 350)
    report_hall(large)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rulings", type=int, default=10_000)
    parser.add_argument("--keep", type=Path)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        report(*build((options.keep or Path(scratch)).resolve(), options.rulings))


if __name__ == "__main__":
    main()
