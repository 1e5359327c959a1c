"""How long work tells of its progress and its outcome, and writes that may wait. No model is known here."""
