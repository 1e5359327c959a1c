from rulings.admin import cards, records, reprises, rulings  # noqa: F401
