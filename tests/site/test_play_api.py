"""`POST play/`, and the switch that turns it off for a game."""

import pytest

from engine import limits
from rulings.models import Game

SETUP = """Given a game of Flesh and Blood between Tyler and Nic
And "Smash" is an attack with 6 power
And "Parry" is a block with 3 defense
And Tyler holds "Smash"
And Nic holds "Parry\""""


def post(client, route, **body):
    return client.post(f"/api/v1/{route}/", body, content_type="application/json")


def test_a_game_is_played_by_ids_and_its_example_holds(client):
    choices = []
    for wanted in ("Attack Nic with Smash", "Defend with Parry"):
        prompt = post(client, "play", setup=SETUP, choices=choices).json()["prompt"]
        choices += [option["id"] for option in prompt["options"] if option["label"] == wanted]
    position = post(client, "play", setup=SETUP, choices=choices).json()
    assert "Nic has 17 life (was 20)." in position["outcome"]
    (result,) = post(client, "replay", example=position["example"]).json()["results"]
    assert result["verdict"] == "holds"
    assert position["trace"] == [entry for entry in result["trace"] if entry["event"] != "check"]


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ({"setup": SETUP, "choices": ["defends-with-parry"]}, 'Choice 1, "defends-with-parry", was not offered'),
        ({"setup": SETUP, "choices": ["pass"] * (limits.CHOICES.most + 1)}, "Past the limit of 200 choices"),
        ({"setup": SETUP + "\nAnd Nic has 3 life" * limits.SET_UP_STEPS.most}, "Past the limit of 50 steps"),
        ({"setup": f'{SETUP}\nAnd Nic holds "Nonesuch"'}, 'Line 6: Flesh and Blood has no card "Nonesuch"'),
        ({"setup": f"{SETUP}\nWhen the turn ends"}, "Line 6: A set-up has only Given steps"),
        ({"setup": " "}, "The set-up is empty"),
        ({"setup": SETUP, "seed": "many"}, "valid integer"),
        ({"setup": SETUP, "choices": "pass"}, "Expected a list"),
        ({}, "required"),
    ],
)
def test_bad_input_is_refused_with_its_cause(client, body, message):
    response = post(client, "play", **body)
    assert response.status_code == 400
    assert message in str(response.json())


def test_a_game_can_be_switched_off_for_players_but_not_for_the_desk(client, writer):
    example = post(client, "play", setup=SETUP).json()["example"]
    game = Game.objects.get(slug="fab")
    game.offers_play = False
    game.save()
    refusal = "This site does not offer the table or the sandbox for Flesh and Blood."

    response = post(client, "play", setup=SETUP)
    assert (response.status_code, response.json()["detail"]) == (403, refusal)
    assert client.post("/table/edits/", {"setup": SETUP, "player": "Nic"}).status_code == 403
    assert post(client, "replay", example=example).json()["results"][0]["message"] == refusal
    assert refusal in client.post("/sandbox/", {"example": example}, follow=True).text
    assert "Flesh and Blood" not in client.get("/table/").text
    assert client.post("/sandbox/check/", {"example": example}).json()["results"][0]["verdict"] == "error"
    assert writer.post("/sandbox/check/", {"example": example}).json()["results"][0]["verdict"] == "holds"
    assert post(client, "play", setup="Given a game of Riftbound between Tyler and Nic").status_code == 200
