"""A ruling's prose: Markdown, card links and rule numbers."""
