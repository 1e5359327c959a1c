timing:
  numbers: {"1": "1.10", "2": "2.1"}
  summary: Only spells can be played on another player's turn or in response.
cost: {number: "3.1", summary: A card is played from its player's hand and paid for in full.}
limit: {number: "3.2", summary: An ability with a limit is used no more often.}
target: {number: "3.3", summary: A target must fit.}
condition: {number: "3.4", summary: An ability with a condition needs it met.}
cannot: {number: "3.5", summary: What is forbidden does not happen.}
