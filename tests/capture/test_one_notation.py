"""The same entries come of a list whether it is typed, in a sheet or in a picture."""

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.capture.test_photo_layout import entries, lines, table
from tests.support.pages import HEADWORDS
from vocab_owl.core.capture.layout.collector import Collector
from vocab_owl.core.capture.layout.tables.blocks import read_rows
from vocab_owl.core.capture.notation.word_classes import DOTTED_PARTS, NAMED_PARTS, PLAIN_PARTS
from vocab_owl.core.capture.sources.pasted import read_text

words = st.sampled_from([*HEADWORDS, "alas", "long-term", "give rise to", "o'clock"])
parts = st.one_of(
    st.sampled_from(f"{PLAIN_PARTS}|{DOTTED_PARTS}|{NAMED_PARTS}".split("|")).map("{}. ".format),
    st.sampled_from(["vt.&vi. ", "n./v. ", "(adj.) ", "[n] ", "phr. v. ", "adv "]),
)
WORDINGS = ["唉", "侵蚀；腐蚀", "轨道，路线", "（使）波动", "把……考虑在内", "[医] 症状", "场地", "退款，偿还"]
side_notes = st.sampled_from(["", "", " (12)", " P34", "（de+grade→向下）", " 【记】联想"])


@st.composite
def word_lists(draw):
    """No wording comes twice, as what every row repeats is furniture."""
    wordings, rows = list(draw(st.permutations(WORDINGS))), []
    for word in draw(st.lists(words, min_size=3, max_size=4, unique=True)):
        senses = [draw(parts) + wordings.pop() for _ in range(draw(st.integers(1, 2)))]
        rows.append((word, " ".join(senses) + draw(side_notes)))
    return rows


@settings(max_examples=60, derandomize=True, deadline=None, database=None, phases=[Phase.generate])
@given(word_lists())
def test_text_a_sheet_and_boxes_give_the_same_entries(rows):
    typed = [" ".join(row) for row in rows]
    sheet = Collector()
    read_rows([(number, list(row)) for number, row in enumerate(rows, 1)], sheet)

    expected = [candidate.entry for candidate in read_text("\n".join(typed)).candidates]
    assert [entry.word for entry in expected] == [word for word, _ in rows]
    assert [candidate.entry for candidate in sheet.draft().candidates] == expected
    assert entries(lines(*typed)) == expected
    assert entries(table(rows)) == expected
