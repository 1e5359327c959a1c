from rulings.admin import accounts, cards, records, reprises, requests, rulings  # noqa: F401
