"""Where the WoW TCG's words of the card language are registered."""

from engine.script.terms import Terms

terms = Terms()
