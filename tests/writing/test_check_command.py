import io
import json
import sys

import docx
import pytest

from vocab_owl.bot import cli

ESSAY = (
    "Many people think that the goverment should make research on traffic, and that success depends of the "
    "money that it has. In my view, trees mitigate the heat in a city and make it a better place to live in."
)


def word_file(text):
    document, stream = docx.Document(), io.BytesIO()
    document.add_paragraph(text)
    document.save(stream)
    return stream.getvalue()


def test_the_reply_names_the_worst_first_and_says_what_it_does_not_judge(learner):
    learner.send("/add mitigate")
    learner.send("查用词")
    text = learner.send(ESSAY).text
    assert text.index("goverment → government") < text.index("do research") < text.index("depends on")
    assert "学过的词用上了：mitigate" in text
    assert "不判语法，也不估分" in text


@pytest.mark.parametrize("file", [("essay.txt", ESSAY.encode("utf-16")), ("essay.docx", word_file(ESSAY))])
def test_a_file_after_the_command_is_checked(learner, file):
    learner.send("/check")
    assert "挑出 3 处" in learner.upload(file)


def test_a_bare_sentence_gets_its_fault_named(learner):
    assert "constitute of → constitute" in learner.send("Young people constitute of the majority")


def test_pasted_english_has_a_button_that_checks_it(learner):
    assert "government" not in learner.send(f"{ESSAY} {ESSAY}")
    assert "goverment → government（拼写，2 次）" in learner.press("查用词")


def test_too_long_a_text_is_refused_with_the_limit(learner):
    assert "10,000" in learner.send("/check " + ESSAY * 60)


def test_one_tap_brings_the_faults_back_tomorrow_as_corrections(owl, learner):
    report = learner.send(f"/check {ESSAY}")
    learner.press("加入复习")
    assert learner.press("加入复习", report).notice
    owl.wait(days=1)
    learner.send("/review")
    answers = {"goverment": "government", "make research": "do research on traffic", "depends of": "on"}
    while question := learner.question:
        assert f"把「{question.wording}」改对" in learner.screen
        assert learner.send(answers.pop(question.wording)).text.startswith("✓")
    assert not answers


def test_the_command_prints_json(tmp_path, monkeypatch, capsys):
    (tmp_path / "essay.txt").write_text("It is important, important, important advices.")
    monkeypatch.setattr(sys, "argv", ["vocab-owl", "check", "essay.txt", "--json"])
    with pytest.raises(SystemExit, match="0"):
        cli.main()
    assert json.loads(capsys.readouterr().out) == {
        "faults": [{"text": "advices", "kind": "uncountable", "suggestion": "advice"}],
        "overused": [
            {
                "word": "important",
                "count": 3,
                "alternatives": ["crucial", "vital", "essential", "significant"],
            }
        ],
        "used": [],
    }


def test_a_mended_phrase_with_no_meaning_is_only_ever_asked_as_a_correction(owl, learner):
    learner.send("/check We got many informations from the teacher.")
    learner.press("加入复习")
    owl.wait(days=1)
    assert "正确写法" not in " ".join(owl.tick()[learner.id].labels)
    assert "把「many informations」改对" in learner.send("/study 5")
