"""Reading a conversation's state, whichever release stored it."""

import json
from typing import Any

from vocab_owl.bot.conversation.state import State
from vocab_owl.core.store.columns import adapter

VERSION = 2


def load(stored: str) -> State:
    if not stored.startswith(f'{{"version":{VERSION},'):  # so that the usual case is parsed once
        stored = json.dumps(_upgraded(json.loads(stored)))
    state: State = adapter(State).validate_json(stored)
    return state


def dump(state: State) -> str:
    fields = adapter(State).dump_json(state, exclude_defaults=True).decode()
    return f'{{"version":{VERSION},{fields[1:]}' if fields != "{}" else fields


def _upgraded(state: dict[str, Any]) -> dict[str, Any]:
    """Version 1, which named no version, kept a round's tally and its open question in loose fields."""
    if state.get("version") == VERSION:
        return state
    for round in filter(None, (state.get("round"), state.get("last_round"))):
        retry = {"so_far": round.get("so_far", "")} if round.get("retried") else None
        if (answer := round.get("judging")) is None:
            round["stage"] = retry or {}
        else:
            round["stage"] = {"answer": answer, "earlier": retry} if answer else {"earlier": retry}
        round["set_aside"], round["has_typed"] = round.get("remark", ""), round.get("typed", False)
        round["results"] = _results(round)
        for question in round["questions"]:
            question["guessed"] = question.get("word_id") in round.get("guessed", ())
    if state.get("undo", "").startswith(("drop:", "go:")):  # of unknown age; the others lapse by themselves
        del state["undo"]
    return state


def _results(round: dict[str, Any]) -> list[dict[str, Any]]:
    questions, misses = round["questions"][: round.get("position", 0)], dict(round.get("misses", {}))
    if picks := round.get("picks"):
        return [
            {"position": position, "correct": pick == questions[position]["solution"], "pick": pick}
            for position, pick in enumerate(picks)
        ]
    results, right_left = [], round.get("right", 0)
    for position, question in enumerate(questions):
        phrase = question.get("cue", "").replace("___", question.get("solution", ""))
        miss = next(
            (row for row, name in misses.items() if name in (question["entry"]["word"], phrase)), None
        )
        if miss:
            del misses[miss]
            results.append({"position": position, "correct": False, "review_id": int(miss)})
        elif right_left:
            right_left -= 1
            results.append({"position": position, "correct": True})
    return results
