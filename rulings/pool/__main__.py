"""`python -m rulings.pool [GAME…]` compiles the games' card lists into `fixtures/GAME/pool/`."""

import argparse
import time
from pathlib import Path

from engine import games
from rulings.files.errors import FileError
from rulings.pool.making import make_pool


def main() -> None:
    pooled = [game for game in games.TITLES if Path("fixtures", game, "pool.yaml").exists()]
    parser = argparse.ArgumentParser("python -m rulings.pool", description="Regenerates the bundled pool.")
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"Any of {', '.join(pooled)}. The default is all.")
    parser.add_argument("--data", type=Path, default=Path("../shared/data"), help="Has a folder for each game.")
    options = parser.parse_args()
    if unknown := set(options.games) - set(pooled):
        parser.error(f"there is no pool for {', '.join(sorted(unknown))}")
    for game in options.games or pooled:
        started = time.process_time()
        try:
            cards, read = make_pool(Path("fixtures", game), options.data / game)
        except (OSError, FileError) as error:
            parser.exit(2, f"{game}: {error}\n")
        print(f"{game}: {read:,} of {cards:,} cards compile completely ({time.process_time() - started:.0f} s).")


if __name__ == "__main__":
    main()
