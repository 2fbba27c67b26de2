"""Keeps the import paths of earlier releases working. Our own code uses the new ones."""

import sys
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import ModuleType

# Old path -> today's, both below vocab_owl.
MOVES = {
    "bot.cli.upkeep": "bot.cli.maintenance",
    "bot.conversation.answering": "bot.conversation.rounds.answering",
    "bot.conversation.asking": "bot.conversation.rounds.asking",
    "bot.conversation.books": "bot.conversation.course.books",
    "bot.conversation.capturing": "bot.conversation.capture.intake",
    "bot.conversation.corrections": "bot.conversation.capture.corrections",
    "bot.conversation.endings": "bot.conversation.footers",
    "bot.conversation.exporting": "bot.conversation.library.exporting",
    "bot.conversation.forgetting": "bot.conversation.preferences.forgetting",
    "bot.conversation.knowing": "bot.conversation.course.known_words",
    "bot.conversation.lookup": "bot.conversation.library.lookup",
    "bot.conversation.morning": "bot.conversation.study.morning",
    "bot.conversation.passages": "bot.conversation.capture.passages",
    "bot.conversation.passive": "bot.conversation.bilingual.passive",
    "bot.conversation.passive_settings": "bot.conversation.bilingual.passive_settings",
    "bot.conversation.practice": "bot.conversation.rounds.starting",
    "bot.conversation.preview": "bot.conversation.capture.preview",
    "bot.conversation.preview_text": "bot.conversation.capture.preview_text",
    "bot.conversation.setting_values": "bot.conversation.preferences.setting_values",
    "bot.conversation.settings": "bot.conversation.preferences.settings",
    "bot.conversation.shelves": "bot.conversation.library.word_lists",
    "bot.conversation.small_talk": "bot.conversation.bilingual.small_talk",
    "bot.conversation.stats": "bot.conversation.study.stats",
    "bot.conversation.today": "bot.conversation.study.today",
    "bot.conversation.verdicts": "bot.conversation.rounds.verdicts",
    "bot.conversation.welcome": "bot.conversation.preferences.welcome",
    "bot.conversation.word_card": "bot.conversation.library.word_card",
    "bot.operating.duty": "bot.operating.standby",
    "bot.telegram.upkeep": "bot.telegram.periodic_jobs",
    "core.capture.anki": "core.capture.sources.anki_text",
    "core.capture.asides": "core.capture.notation.side_notes",
    "core.capture.cells": "core.capture.notation.entry_row",
    "core.capture.classical": "core.classical",
    "core.capture.collector": "core.capture.layout.collector",
    "core.capture.columns": "core.capture.layout.column_roles",
    "core.capture.covers": "core.capture.layout.cover_sheets",
    "core.capture.draft": "core.draft",
    "core.capture.fields": "core.capture.notation.labelled_lines",
    "core.capture.grid": "core.capture.sources.text_rows",
    "core.capture.headers": "core.capture.layout.headers",
    "core.capture.lines": "core.capture.notation.entry_line",
    "core.capture.listing": "core.capture.layout.line_records",
    "core.capture.pasted": "core.capture.sources.pasted",
    "core.capture.photo.boxes": "core.capture.photo.geometry.boxes",
    "core.capture.photo.cells": "core.capture.photo.geometry.shared_lines",
    "core.capture.photo.chinese": "core.capture.photo.pages.chinese",
    "core.capture.photo.classical": "core.capture.photo.pages.classical_table",
    "core.capture.photo.columns": "core.capture.photo.geometry.page_columns",
    "core.capture.photo.definitions": "core.capture.photo.pages.english_definitions",
    "core.capture.photo.german": "core.capture.photo.pages.german",
    "core.capture.photo.grid": "core.capture.photo.geometry.table_rows",
    "core.capture.photo.layout": "core.capture.photo.geometry.page_words",
    "core.capture.photo.ocr": "core.capture.photo.pages.latin",
    "core.capture.photo.page": "core.capture.photo.pages.choosing",
    "core.capture.photo.pairing": "core.capture.photo.geometry.pairing",
    "core.capture.photo.pieces": "core.capture.photo.geometry.fragments",
    "core.capture.photo.straighten": "core.capture.photo.geometry.straighten",
    "core.capture.photo.transcript": "core.capture.photo.pages.transcript",
    "core.capture.runs": "core.capture.layout.run_on_lines",
    "core.capture.sheets": "core.capture.sources.sheets",
    "core.capture.tables": "core.capture.layout.tables",
    "core.capture.titles": "core.capture.notation.chinese_headwords",
    "core.capture.workbooks": "core.capture.sources.workbooks",
    "core.quiz.marking.asides": "core.quiz.marking.answer_padding",
    "core.trainer.adoption": "core.trainer.transfer.folder_import",
    "core.trainer.agenda": "core.trainer.planning.agenda",
    "core.trainer.answers": "core.trainer.practice.answers",
    "core.trainer.archiving": "core.trainer.transfer.archiving",
    "core.trainer.capture": "core.trainer.library.saving",
    "core.trainer.course": "core.trainer.planning.course",
    "core.trainer.drafts": "core.trainer.library.drafts",
    "core.trainer.erasure": "core.trainer.transfer.erasure",
    "core.trainer.exports": "core.trainer.transfer.exports",
    "core.trainer.folder": "core.trainer.transfer.folder",
    "core.trainer.folder_texts": "core.trainer.transfer.folder_texts",
    "core.trainer.immersion": "core.trainer.passive_mode",
    "core.trainer.libraries": "core.trainer.library.libraries",
    "core.trainer.mornings": "core.trainer.planning.mornings",
    "core.trainer.restoring": "core.trainer.transfer.restoring",
    "core.trainer.rounds": "core.trainer.practice.rounds",
    "core.trainer.signals": "core.trainer.planning.signals",
    "core.trainer.statistics": "core.trainer.planning.statistics",
}


class MovedModules:
    """An import hook that loads a moved module only when its old path is asked for."""

    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        package, _, path = name.partition(".")
        return ModuleSpec(name, self) if package == __package__ and path in MOVES else None  # type: ignore[arg-type]

    def create_module(self, _spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        # An import gives whatever sys.modules holds once this returns.
        new_path = MOVES[module.__name__.partition(".")[2]]
        sys.modules[module.__name__] = import_module(f"{__package__}.{new_path}")
