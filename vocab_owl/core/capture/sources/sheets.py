"""Any file of rows or lines as a draft, and the template that learners can ask for."""

import io

from vocab_owl.core.capture.sources.catalogue import identify, naming_damage
from vocab_owl.core.capture.sources.drafting import draft_of
from vocab_owl.core.draft import Choices, Draft, UnreadableError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import shorten
from vocab_owl.core.words import STANDARD_COLUMNS, SYNONYMS_COLUMN

_TEMPLATE_ROWS = [
    (
        "erode",
        "ɪˈrəʊd",
        "v.",
        "侵蚀",
        "Waves erode the cliffs.\nThe soil has eroded.",
        "en",
        "",
        "",
        "wear away, corrode",
    ),
    ("erode", "", "v.", "削弱", "Inflation erodes our savings.", "en"),
    ("Apfel", "", "n.", "苹果", "Der Apfel ist rot.", "de"),
    ("踌躇", "chóu chú", "动词", "犹豫", "他踌躇了半天。", "zh"),
    ("之", "zhī", "助词", "的", "以子之矛，陷子之盾", "zh_classical", "虚词"),
    ("说", "yuè", "形容词", "愉快", "学而时习之，不亦说乎", "zh_classical", "通假字", "悦"),
]


def read_sheet(
    data: bytes, name: str, choices: Choices | None = None, heading: str = "", lexicon: Lexicon | None = None
) -> Draft:
    """Reads any source but photos and PDFs, whichever the content is. The name is for messages."""
    source = identify(data, name)
    if source.sheets is None:
        raise source.refused()
    with naming_damage(name, source.kind):
        sheets = source.sheets(data)
    draft = draft_of(sheets, choices, heading, lexicon)
    # A learner who left everything out gets the tables back, to choose again.
    if draft.candidates or draft.failures or draft.passage or choices:
        return draft
    notes = "".join(f"{note}。" for sheet in sheets for note in sheet.notes)
    problem = "里没找到单词" if draft.tables or notes else "是空的"
    raise UnreadableError(f"「{shorten(name, 40)}」{problem}。{notes}可以直接把单词打给我。")


def template() -> bytes:
    """An .xlsx with the standard columns and a few rows to overwrite."""
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = "词汇表", "A2"
    for row in ((*STANDARD_COLUMNS, SYNONYMS_COLUMN), *_TEMPLATE_ROWS):
        sheet.append(row)
    for cell in sheet[1]:
        cell.font = Font(bold=True)
        sheet.column_dimensions[cell.coordinate[0]].width = 36 if cell.value == "examples" else 16
    for cell in sheet["E"]:
        cell.alignment = Alignment(wrap_text=True)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
