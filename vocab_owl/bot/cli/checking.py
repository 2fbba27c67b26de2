"""check."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from vocab_owl.bot.cli.common import LearnerId, open_app
from vocab_owl.bot.settings import LOCAL

commands = typer.Typer()


@commands.command()
def check(
    file: Path,
    as_json: Annotated[bool, typer.Option("--json", help="Print the findings as JSON.")] = False,
    learner: LearnerId = LOCAL,
) -> None:
    """Check the vocabulary of English writing in a text file, a document or a photo."""
    from functools import partial

    from vocab_owl.bot.conversation.replies import styled
    from vocab_owl.bot.conversation.writing.report_text import whole_report
    from vocab_owl.core.capture import uploads
    from vocab_owl.core.trainer.writing import studied_keys
    from vocab_owl.core.writing import checker, files

    with file.open("rb") as stream:
        data = stream.read(uploads.MAX_FILE_BYTES + 1)
    app = open_app()
    sent = uploads.SentFile(file.name, len(data), data)
    text = uploads.read_one(sent, partial(files.english_in, lexicon=app.lexicon))
    with app.study(learner) as study:
        studied = studied_keys(study)
    report = checker.check(text, app.lexicon, studied)
    if not as_json:
        print(styled(whole_report(report, text)))
        return
    faults = [{"text": each.text, "kind": each.kind, "suggestion": each.suggestion} for each in report.faults]
    overused = [asdict(each) for each in report.overused]
    print(json.dumps({"faults": faults, "overused": overused, "used": report.used}, ensure_ascii=False))
