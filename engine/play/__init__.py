"""Playing one move at a time. Nothing is kept between moves: a game is its set-up, its choices and a seed."""

from engine.play.advancing import Position, advance
from engine.play.prompts import Option, Prompt
from engine.play.set_ups import SetUp
from engine.play.trying import Trial, set_up_for, trial_of

__all__ = ["Option", "Position", "Prompt", "SetUp", "Trial", "advance", "set_up_for", "trial_of"]
