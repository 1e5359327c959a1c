"""`POST play/`: one move at a time."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers
from rest_framework.exceptions import ParseError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from engine import games, limits, play
from engine.errors import EngineError
from engine.play.advancing import NotOffered
from engine.play.prompts import Asks
from rulings.api.serializers import TraceEntrySerializer
from rulings.verdicts.library import lasting_library
from rulings.web import rates, switches

_EXAMPLE_SET_UP = f"Given a game of {next(iter(games.TITLES.values()))} between Tyler and Nic"


@extend_schema_field({"type": "string", "example": _EXAMPLE_SET_UP})
class SetUpField(serializers.CharField):
    pass


class GameSoFarSerializer(serializers.Serializer[Any]):
    setup = SetUpField(trim_whitespace=False, help_text="Given steps of the example language.")
    choices = serializers.ListField(
        child=serializers.CharField(max_length=200), default=list, help_text="The ids of the options taken, in order."
    )
    seed = serializers.IntegerField(default=0, min_value=-(2**63), max_value=2**63, help_text="Decides chance.")

    def to_internal_value(self, data: Any) -> Any:
        """A long list is refused before its items are looked at."""
        if isinstance(data, dict) and isinstance(data.get("choices"), list):
            limits.CHOICES.check(len(data["choices"]))
        return super().to_internal_value(data)


class OptionSerializer(serializers.Serializer[Any]):
    id = serializers.CharField()
    label = serializers.CharField()  # type: ignore[assignment]
    step = serializers.CharField(allow_blank=True, help_text="What an example says for it.")
    cards = serializers.ListField(child=serializers.IntegerField(), help_text="The ids of what it uses or picks.")
    aimed_at = serializers.ListField(child=serializers.IntegerField(), help_text="The ids of its targets or places.")


class PromptSerializer(serializers.Serializer[Any]):
    player = serializers.CharField()
    type = serializers.ChoiceField([str(each) for each in Asks])
    question = serializers.CharField()
    options = OptionSerializer(many=True)
    asked_by = serializers.IntegerField(allow_null=True, help_text="The id of the card that puts the question.")


class ToldSerializer(TraceEntrySerializer):
    routine = serializers.BooleanField(help_text="Whether a short account leaves it out.")


class ChapterSerializer(serializers.Serializer[Any]):
    label = serializers.CharField()  # type: ignore[assignment]
    choices = serializers.IntegerField(help_text="How many choices had been made before it.")
    told = ToldSerializer(many=True)


class PositionSerializer(serializers.Serializer[Any]):
    prompt = PromptSerializer(allow_null=True, help_text="Null when the game is over.")
    outcome = serializers.ListField(child=serializers.CharField(), help_text="The last move, and what it changed.")
    example = serializers.CharField(help_text="The game up to its last settled point. It holds under replay/.")
    example_is_whole = serializers.BooleanField(help_text="False if the example had to stop earlier.")
    trace = TraceEntrySerializer(many=True)
    story = ChapterSerializer(many=True, help_text="The trace, move by move, with what chance decided.")
    changes = serializers.ListField(child=serializers.CharField(), help_text="The net effect of the last move.")
    choices = serializers.ListField(child=serializers.CharField(), help_text="Without any move that was taken back.")
    taken_back = TraceEntrySerializer(allow_null=True, help_text="Why the last move could not be finished.")
    frame = serializers.DictField(help_text="The table as it is.")
    before = serializers.DictField(allow_null=True, help_text="The table before the last move.")
    unusable = serializers.DictField(child=TraceEntrySerializer(), help_text="Why it cannot be used, by card id.")
    summaries = serializers.DictField(child=serializers.CharField(), help_text="What each card does, by its name.")
    omits = serializers.ListField(child=serializers.CharField())
    names = serializers.ListField(child=serializers.CharField(), help_text="Of the real cards in the game, folded.")
    game = serializers.CharField()
    edition = serializers.CharField()
    rules_edition = serializers.CharField(help_text="Whose rules the engine plays by.")


class Play(APIView):
    """Plays from a set-up through some choices, and gives the next question. Stores nothing.

    A bad set-up, or an id that was not offered, is a 400. A game whose table is switched off is a 403.
    """

    @extend_schema(request=GameSoFarSerializer, responses=PositionSerializer)
    def post(self, request: Request) -> Response:
        try:
            given = GameSoFarSerializer(data=request.data)
            given.is_valid(raise_exception=True)
            with rates.Replays().admitting(request):
                set_up = play.SetUp(given.validated_data["setup"], lasting_library())
                switches.require_play(set_up.ruleset.slug)
                position = play.advance(set_up, given.validated_data["choices"], given.validated_data["seed"])
        except RecursionError:
            raise ParseError("This JSON is nested too deeply.") from None
        except EngineError as error:
            valid = {"valid_choices": error.valid} if isinstance(error, NotOffered) else {}
            return Response({"detail": str(error), "message": error.message, "line": error.line, **valid}, status=400)
        return Response(position.as_json())
