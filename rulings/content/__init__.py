"""Writing content: the journal that every write goes through, the one shape of a ruling, and history."""
