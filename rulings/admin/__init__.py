from rulings.admin import accounts, cards, records, reprises, rulings  # noqa: F401
