timing:
  numbers: {"1": "1.10", "2": "2.1"}
  summary: Only spells can be played on another player's turn or in response.
