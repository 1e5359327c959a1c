from rulings.admin import accounts, cards, records, reprises, requests, rulings, unanswered  # noqa: F401
