"""The commands and buttons of capture."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.capture import backups, corrections, intake, mending, passages, preview
from vocab_owl.bot.conversation.routing import Command, Routes

_CAPTURE_TRIGGERS = (
    "录入词汇",
    "拍照录词",
    "添加生词",
    "采集词汇",
    "保存单词",
    "导入词汇表",
    "导入Excel文件",
    "从表格添加词汇",
    "拍照识别单词",
)

ROUTES = Routes(
    commands=(
        Command("capture", intake.command, "录入词表", _CAPTURE_TRIGGERS),
        Command("capture", intake.command, triggers=("模板", "要个模板", "导入模板"), argument="模板"),
        Command("capture", intake.command, triggers=("录入文言文",), argument="文言文"),
        Command("capture", intake.command, triggers=("录入德语", "录入德语单词"), argument="德语"),
        Command("misread", mending.command, triggers=corrections.MISREAD, phrasing=corrections.SWAPPED),
        Command("more", passages.more, triggers=("更多",)),
    ),
    buttons={
        buttons.PREVIEW_PAGE: preview.turn,
        buttons.SAVE: preview.save,
        buttons.SHELVE: preview.shelve,
        buttons.CANCEL: preview.cancel,
        buttons.RESPELL: preview.respell,
        buttons.DROP_DOUBTFUL: preview.drop_doubtful,
        buttons.MISREAD: mending.start,
        buttons.OPEN_TABLE: mending.open_part,
        buttons.CHOOSE_COLUMN: mending.choose_column,
        buttons.LEAVE_OUT: mending.leave_out,
        buttons.WORDS_ONLY: mending.words_only,
        buttons.KEEP: passages.add,
        buttons.PASSAGE_PAGE: passages.turn,
        buttons.RESTORE: backups.decide,
    },
    prompts={intake.FLOW: intake.take_value, backups.FLOW: backups.take_value},
)
