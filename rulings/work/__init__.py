"""How long work shares the server, and tells of its progress and its outcome. No model is known here."""
