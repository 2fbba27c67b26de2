"""The commands and buttons of capture."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.capture import backups, corrections, decks, intake, mending, passages, preview
from vocab_owl.bot.conversation.library import suspended_words, word_sets
from vocab_owl.bot.conversation.routing import Command, Routes
from vocab_owl.core.trainer.library.books import JUST_ADDED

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
        Command("quiz", word_sets.quiz, phrasing=f"(?:考考?我?|测|复习)(?:一下)?({JUST_ADDED})"),
        Command("learn", word_sets.learn, phrasing=f"(?:学习?|背)(?:一下)?({JUST_ADDED})"),
        Command("list", word_sets.look_at, phrasing=f"看?(?=.*词)({JUST_ADDED})"),
        Command("lists", lambda chat, _: word_sets.turn_books(chat, "0"), triggers=("我的词表",)),
        Command("suspended", lambda chat, _: suspended_words.turn(chat, "0"), triggers=("暂停的词",)),
    ),
    buttons={
        word_sets.SET_PAGE: word_sets.turn,
        word_sets.BOOKS_PAGE: word_sets.turn_books,
        word_sets.UNITS_PAGE: word_sets.turn_units,
        word_sets.ASK_RENAME: word_sets.ask_rename,
        suspended_words.TURN: suspended_words.turn,
        suspended_words.RESUME: suspended_words.resume,
        suspended_words.RESUME_ALL: suspended_words.resume_all,
        intake.PREVIEW_PICKS: intake.preview_picks,
        preview.ASK_NAME: preview.ask_name,
        preview.SHOW_DECKS: decks.turn,
        decks.CHOOSE: decks.choose,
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
        buttons.RUNNER_UP: mending.read_otherwise,
        buttons.WORDS_ONLY: mending.words_only,
        buttons.KEEP: passages.add,
        buttons.PASSAGE_PAGE: passages.turn,
        buttons.RESTORE: backups.decide,
    },
    prompts={
        intake.FLOW: intake.take_value,
        backups.FLOW: backups.take_value,
        preview.NAME_FLOW: preview.take_name,
        word_sets.RENAME_FLOW: word_sets.take_name,
    },
)
