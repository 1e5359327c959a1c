"""Replaying rulings with the site's cards, and what may be published."""
