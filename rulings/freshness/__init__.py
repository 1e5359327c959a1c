"""What an edit makes out of date, and how pages, verdicts and the index catch up."""
