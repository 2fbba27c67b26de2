"""/check: the vocabulary of an essay, a sentence or any pasted English."""

from collections.abc import Sequence
from functools import partial

from vocab_owl.bot.conversation import footers
from vocab_owl.bot.conversation.buttons import Action, Serial, StaleButtonError
from vocab_owl.bot.conversation.chat import Chat, Worker
from vocab_owl.bot.conversation.replies import ButtonRow, lines, paragraphs
from vocab_owl.bot.conversation.state import Prompt
from vocab_owl.bot.conversation.writing import report_text
from vocab_owl.bot.conversation.writing.state import Essay
from vocab_owl.core.capture import uploads
from vocab_owl.core.capture.uploads import SentFile
from vocab_owl.core.text import bare
from vocab_owl.core.trainer import writing
from vocab_owl.core.writing import checker, files
from vocab_owl.core.writing.faults import Fault
from vocab_owl.core.writing.tokens import tokenise

FLOW = "check"
TRIGGERS = ("查用词", "检查用词", "查作文", "检查作文", "查拼写", "检查拼写", "作文查错")
CHECK = Action("check", tuple[Serial])
REVIEW_FAULTS = Action("faults", tuple[Serial])

MAX_IN_TEXT_WORKER = 3000  # characters
MAX_CHECKED_UNASKED = 300  # characters; longer English is likelier to be something to read


def command(chat: Chat, argument: str) -> None:
    if argument.strip():
        _report(chat, _keep(chat, argument))
        return
    chat.await_value(FLOW)
    chat.say(
        lines(
            "把作文发过来：文字、Word、PDF、照片都行，约 1,600 词以内。",
            "我挑拼写、搭配、介词的错，和用得太勤的词。" + report_text.SCOPE,
        ),
        offer(chat, "查刚才那段"),
    )


def take_value(chat: Chat, _subject: str, text: str) -> bool:
    """Chinese talk goes its own way."""
    tokens = tokenise(text)
    is_english = sum(len(token.text) for token in tokens if token.is_word) > len(tokens)
    if is_english:
        _report(chat, _keep(chat, text))
    return is_english


def is_asked_for(chat: Chat, prompt: Prompt | None, sent: Sequence[SentFile]) -> bool:
    """Whether these files came after /check, or with it as their caption."""
    is_awaited = prompt is not None and prompt.flow == FLOW and prompt.is_fresh(chat.study.now)
    return is_awaited or any(bare(file.caption) in (FLOW, *TRIGGERS) for file in sent)


def from_files(chat: Chat, sent: Sequence[SentFile]) -> None:
    read = partial(chat.tools.file_worker, partial(files.english_in, lexicon=chat.study.lexicon))
    has_photo = any(file.image_suffix for file in sent)
    pages = chat.slowly(
        "essay pages",
        lambda: [uploads.read_one(file, read) for file in sent],
        "收到，我看看…" if has_photo else "",
    )
    caution = "照片上的字是机器认的，拼写以你的原稿为准。" if has_photo else ""
    _report(chat, _keep(chat, "\n".join(pages)), caution)


def take_pasted(chat: Chat, text: str) -> bool:
    """Keeps English that came unasked, for `offer`. True if it is short and faulty, and the owl said so."""
    chat.state.essay = None
    if len(text) > checker.MAX_CHARACTERS:
        return False
    essay = _keep(chat, text)
    faults = _faults(chat, text) if len(text) <= MAX_CHECKED_UNASKED else []
    if faults:
        named = lines("这里的用词不对：", *report_text.fault_lines(faults, text))
        chat.say(paragraphs(named, report_text.SCOPE), _review_button(essay, faults))
    return bool(faults)


def offer(chat: Chat, label: str = "查用词") -> ButtonRow:
    """A button that checks the English that was last sent."""
    return (CHECK.button(label, chat.state.essay.serial),) if chat.state.essay else ()


def sentence_lines(chat: Chat, sentence: str) -> list[str]:
    """A line for each word fault in a learner's own sentence."""
    return report_text.fault_lines(_faults(chat, sentence), sentence)


def check_kept(chat: Chat, data: str) -> None:
    _report(chat, _kept(chat, *CHECK.read(data)))


def review_faults(chat: Chat, data: str) -> None:
    essay = _kept(chat, *REVIEW_FAULTS.read(data))
    if essay.faults_added:
        raise StaleButtonError
    faults = writing.worth_reviewing(_faults(chat, essay.text))
    for fault in faults:
        writing.review_fault(chat.study, fault, essay.text)
    essay.faults_added = True
    chat.say(f"{len(faults)} 处都记下了。明天拿你的原句，让你自己改。", *footers.next_steps(chat))


def _report(chat: Chat, essay: Essay, caution: str = "") -> None:
    study, worker = chat.study, _worker(chat, essay.text)
    report = chat.slowly_after(
        "essay report",
        lambda: partial(worker, checker.check, essay.text, study.lexicon, writing.studied_keys(study)),
    )
    rows = [button] if (button := _review_button(essay, report.faults)) else footers.next_steps(chat)
    chat.say(lines(report_text.whole_report(report, essay.text), caution), *rows)


def _faults(chat: Chat, text: str) -> list[Fault]:
    return chat.slowly(
        ("faults", text), partial(_worker(chat, text), checker.faults_in, text, chat.study.lexicon)
    )


def _worker(chat: Chat, text: str) -> Worker:
    """The text worker also serves other learners' short messages, which a long text must not hold up."""
    return chat.tools.file_worker if len(text) > MAX_IN_TEXT_WORKER else chat.tools.text_worker


def _review_button(essay: Essay, faults: Sequence[Fault]) -> ButtonRow:
    count = 0 if essay.faults_added else len(writing.worth_reviewing(faults))
    return (REVIEW_FAULTS.button(f"把这 {count} 处加入复习", essay.serial),) if count else ()


def _keep(chat: Chat, text: str) -> Essay:
    chat.state.essay = Essay(chat.state.next_serial(), text)
    return chat.state.essay


def _kept(chat: Chat, serial: str) -> Essay:
    essay = chat.state.essay
    if essay is None or str(essay.serial) != serial:
        raise StaleButtonError
    return essay
