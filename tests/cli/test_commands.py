import json
import re
from importlib import import_module
from pathlib import Path

import pytest
from typer.main import get_group

from tests.support.cli import vocab_owl
from vocab_owl.bot.cli import COMMANDS
from vocab_owl.bot.terminal import Terminal
from vocab_owl.core.lexicon.bank import load_bank


def listed(*flags):
    return [line.split("\t") for line in vocab_owl("list", *flags).out.splitlines() if "\t" in line]


def test_with_no_token_it_says_how_to_get_one_and_chats():
    out = vocab_owl(stdin="4\n背单词\n考我\n不会\n").out
    assert "@BotFather" in out.splitlines()[0] and "目标 7.0" in out and "✗ 没事" in out
    assert len(Path("data/learners/local/ielts/vocab/difficult.yaml").read_text().split("word:")) == 2
    assert "2/10" in vocab_owl("chat").out


def test_the_chat_sends_a_file_and_names_one_that_is_missing():
    Path("my list.txt").write_text("erode 侵蚀\n", encoding="gbk")
    out = vocab_owl("chat", "--learner", "42", stdin="@nowhere.csv\n@'my list.txt'\n1\n").out
    assert "打不开 nowhere.csv" in out and "存好了 1 个" in out
    assert [row[1] for row in listed("--learner", "42")] == ["erode"] and not listed()


def test_a_page_range_after_a_pdf_goes_with_it_as_its_caption(monkeypatch):
    Path("my book.pdf").write_bytes(b"%PDF-")
    sent = []
    monkeypatch.setattr(Terminal, "send", lambda _terminal, event: sent.append(event))
    vocab_owl("chat", stdin="@my book.pdf 3-10\n@'my book.pdf'\n")
    files = [(file.name, file.caption) for upload in sent[1:] for file in upload.files]
    assert files == [("my book.pdf", "3-10"), ("my book.pdf", "")]


def test_add_exchange_delete_and_clear():
    vocab_owl("add", "apple", "n.", "fruit", "--meaning", "苹果")
    vocab_owl("add", "derive")
    (short_id, *apple), derive = listed("-n")
    assert re.fullmatch("[0-9a-f]{8}", short_id) and apple == ["apple", "n.", "fruit", "default", "苹果"]
    assert derive[2] == "v." and derive[5] == load_bank().get("derive").meaning
    assert vocab_owl("exchange", "Apple", "-k").code == 1
    assert vocab_owl("exchange", "Apple").code == 0
    assert listed("-k") == [[short_id, *apple]] and listed() == [derive]
    assert "vocab-owl exchange apple" in vocab_owl("add", "APPLE").out
    assert "use -k" in vocab_owl("delete", "apple").err
    assert vocab_owl("delete", short_id, "-k").code == 0 and not listed("-k")
    assert vocab_owl("clear", stdin="n\n").code == 1 and listed()
    assert vocab_owl("clear", "--yes").code == 0 and not listed()


def test_library_files_keep_their_fields_through_import_and_export():
    def word(short_id, name):
        fields = {"pos": "n.", "field": "tech", "book": "cs", "added_time": "2026-05-13 19:00:00"}
        return {"id": short_id, "name": name, **fields}

    files = {
        "new_words.json": [word("a1b2c3d4", "Algorithm"), word("00000001", "zzxqy")],
        "known_words.json": [word("ffffffff", "apple")],
    }
    for name, words in files.items():
        Path(name).write_text(json.dumps(words), encoding="utf-8-sig")
        assert f"{len(words)} words added" in vocab_owl("import", name).out
        assert "0 words added" in vocab_owl("import", name).out
    vocab_owl("export", "--format", "libraries", "--output", "out")
    assert {name: json.loads(Path("out", name).read_text()) for name in files} == files


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("new_words.json", '[{"name": "ok"}, {"id": "1"}]', "word 2: name"),
        ("new_words.json", "[{", "not JSON"),
        ("words.json", "[]", "new_words.json or known_words.json"),
    ],
)
def test_a_bad_library_file_gets_one_line_and_changes_nothing(name, text, cause):
    Path(name).write_text(text)
    result = vocab_owl("import", name)
    assert result.code == 1 and cause in result.err and result.err.count("\n") == 1 and not listed()


def test_capture_json_prints_a_line_a_file_and_saves_nothing():
    Path("a.csv").write_text("单词,释义\nerode,侵蚀\nzzxqy,\n,孤儿\n", encoding="utf-8")
    result = vocab_owl("capture", "a.csv", "missing.csv", "--json")
    first, second = map(json.loads, result.out.splitlines())
    assert [(each["word"], len(each["definitions"])) for each in first["entries"]] == [
        ("erode", 1),
        ("zzxqy", 0),
    ]
    assert [error["where"] for error in first["errors"]] == ["第 4 行"]
    assert second["entries"] == [] and second["errors"] and result.code == 1 and not listed()


@pytest.mark.parametrize(
    ("flags", "typed", "saved"),
    [([], "", []), ([], "n\n", []), ([], "删 1\n确认\n", ["zeal"]), (["--yes"], "", ["erode", "zeal"])],
)
def test_capture_saves_only_what_is_confirmed(flags, typed, saved):
    Path("a.txt").write_text("erode 侵蚀\nzeal 热情\n", encoding="utf-8")
    assert vocab_owl("capture", "a.txt", *flags, stdin=typed).code == 0
    assert [row[1] for row in listed()] == saved


def test_exam_rolls_and_runs_one_question():
    vocab_owl("add", "erode", "--meaning", "侵蚀")
    outs = (vocab_owl("exam", "pure_l2", "dense", stdin="erode\n背单词\n").out for _ in range(30))
    fired = next(out for out in outs if "这次不考" not in out)
    assert "1/1" in fired and "✓" in fired and "背单词" not in fired
    assert vocab_owl("exam", "often").code == 1


def test_dice_shows_a_roll_or_the_rates():
    assert vocab_owl("dice").out.startswith("medium (50%), hybrid: ")
    rates = re.findall(r"^\w+: ([\d.]+)%", vocab_owl("dice", "demo").out, re.MULTILINE)
    assert [float(rate) for rate in rates] == pytest.approx([30, 50, 80], abs=3)


def test_weave_filters_its_input_and_leaves_code_untouched():
    vocab_owl("add", "erode", "v.", "--meaning", "侵蚀")
    code = "```\r\n海水会侵蚀海岸\r\n```\r\n"
    out = vocab_owl("weave", stdin=f"{code}海水会侵蚀岩石。").out
    assert out.startswith(f"{code}海水会erode") and out.endswith("。")


def test_dictionary_install_imports_a_file():
    header = "word,phonetic,definition,translation,pos,collins,oxford,tag,bnc,frq,exchange,detail,audio\n"
    Path("ecdict.csv").write_text(f"{header}zeal,zi:l,,n. 热忱,,,,,1,1,,,\n", encoding="utf-8")
    assert "1 words" in vocab_owl("dictionary", "install", "ecdict.csv").out
    assert "OWL_DOWNLOADS" in vocab_owl("dictionary", "install").err


def test_add_takes_a_meaning_in_place_of_a_part_of_speech_and_merges_another():
    vocab_owl("add", "bank", "银行")
    assert "银行；河岸" in vocab_owl("add", "bank", "--meaning", "河岸").out
    assert [row[5] for row in listed()] == ["银行；河岸"]


def test_help_lists_exactly_the_commands_that_the_modules_have():
    found = {
        name: module
        for module in {module for module, _ in COMMANDS.values()}
        for name in get_group(import_module(f"vocab_owl.bot.cli.{module}").commands).commands
    }
    assert found == {name: module for name, (module, _) in COMMANDS.items()}
