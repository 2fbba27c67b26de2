"""Passive mode: Chinese comes back with some English in it, and now and then an exam follows."""

from datetime import timedelta
from difflib import SequenceMatcher
from random import Random

from vocab_owl.bot.conversation import boundary, buttons
from vocab_owl.bot.conversation.bilingual import small_talk
from vocab_owl.bot.conversation.bilingual.state import Bilingual
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import bold, go, lines
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.capture.notation.code_text import is_code
from vocab_owl.core.passive.dice import ExamType, Layer, Level, roll
from vocab_owl.core.passive.glossary import spellings
from vocab_owl.core.passive.prose import HIDDEN, without_code_and_links
from vocab_owl.core.passive.weaving import Swap, Woven, weave
from vocab_owl.core.quiz.questions import Question
from vocab_owl.core.text import fold, has_chinese, shorten
from vocab_owl.core.trainer import passive_mode
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.words import Entry

MAX_CHAT_LENGTH = 80  # anything longer, unless it asks something, is a text to read
MAX_QUESTION_LENGTH = 200  # without its code
MAX_GREETING_LENGTH = 15
EXAM_REPLIES = ("lost", "fine", "undo")  # the commands that leave an exam running
MAX_ANSWER_DELAY = timedelta(minutes=10)
MAX_ASKED_REMEMBERED = 20  # words
_MIN_LIKENESS = 0.6  # of an attempt at a spelling to the word
_MIN_REPEAT_GAP = timedelta(hours=12)  # of a word, with no other asked between


def reply(chat: Chat, text: str) -> None:
    """Answers `text` if there is a model, and otherwise gives it back; either way, woven."""
    model, learner = chat.tools.model, chat.study.learner
    prose = _prose(text)
    is_question = len(prose) <= MAX_QUESTION_LENGTH and small_talk.is_question(prose)
    answer = None
    if model and (is_question or len(text) <= MAX_CHAT_LENGTH):
        answer = chat.slowly("model answer", lambda: small_talk.model_answer(model, text))
    if answer:
        woven = _weave(chat, answer)
        chat.say(woven.text)
    elif len(text) <= MAX_GREETING_LENGTH and (greeting := small_talk.greeting_back(text)):
        woven = _weave(chat, greeting)
        chat.say(woven.text)
    elif is_question and boundary.is_other_skill(prose):
        boundary.reply(chat, prose)
        return
    elif is_question:
        woven = _decline(chat, text)
    else:
        woven = _weave(chat, text)
        chat.say(woven.text if woven.swaps else "这段没有我有把握换的词。发个长点的段落试试。")
    layers = roll(Level(learner.passive_level), ExamType(learner.passive_type), chat.study.rng)
    _begin(chat, woven, () if chat.state.preview else layers)


def is_about_code(text: str) -> bool:
    """Whether `text` is code, a path or a link, and so no word to look up, word list or English passage."""
    return "```" in text or is_code(text) or (bool(text) and not _prose(text) and not has_chinese(text))


def reply_to_code(chat: Chat, text: str) -> None:
    if has_chinese(_prose(text)):
        reply(chat, text)
    else:
        chat.say("代码和链接我不动。发中文给我，夹在里面的会原样留着。")


def _prose(text: str) -> str:
    return without_code_and_links(text).replace(HIDDEN, "").strip()


def _decline(chat: Chat, question: str) -> Woven:
    """Says that the owl cannot answer; why, and what to send instead, only the first time."""
    bilingual, woven = _state(chat), _weave(chat, question)
    if chat.tools.model:
        lead = "模型没回话，这个我答不了。过会儿再问。"
    else:
        lead = "这个也答不上。" if bilingual.explained else small_talk.CANNOT_ANSWER
        bilingual.explained = True
    chat.say(lines(lead, f"你这句夹上英文是：{woven.text}" if woven.swaps else ""))
    return woven


def exam(chat: Chat, level: Level | None, exam_type: ExamType | None) -> None:
    """One roll, asked for from the command line."""
    learner = chat.study.learner
    if chat.state.round or chat.state.preview:
        chat.say("你还有题没做完，或者有词没确认，这次不抽查。")
        return
    level = level or Level(learner.passive_level)
    layers = roll(level, exam_type or ExamType(learner.passive_type), chat.study.rng)
    if not layers:
        chat.say(f"🎲 这次不考（{level}，{level.rate:.0%} 会考）。")
        return
    woven = _small_talk(chat) if Layer.DETECTION in layers else Woven("", ())
    if woven.text:
        chat.say(woven.text)
    _begin(chat, woven, layers)
    if not chat.replies:
        chat.say("生词本是空的，或者只有刚考过的，没词可考。", (go("加词", "add"),))


def next_layer(chat: Chat) -> None:
    """Starts the exam's next layer, passing over one that has nothing to ask."""
    bilingual = chat.state.bilingual
    while bilingual and bilingual.layers:
        layer = bilingual.layers.pop(0)
        bilingual.at = chat.study.now
        if layer is Layer.DETECTION and not bilingual.answered and bilingual.worth_asking:
            bilingual.checking = True
            chat.say(
                f"刚才的 {'、'.join(swap.word for swap in bilingual.worth_asking)}，看懂了吗？",
                (
                    buttons.NOT_UNDERSTOOD.button("没看懂", bilingual.serial),
                    buttons.UNDERSTOOD.button("都认识", bilingual.serial),
                ),
            )
            return
        if layer is Layer.QUIZ and (question := _next_question(chat, bilingual)):
            asking.begin(chat, Round(Mode.PASSIVE, [question]), "考考你（不想答就不理它）：")
            return


def _next_question(chat: Chat, bilingual: Bilingual) -> Question | None:
    # "work overtime" also shows how to spell overtime.
    shown = {
        key for swap in bilingual.swaps for word in (swap.word, *swap.word.split()) for key in spellings(word)
    }
    asked = bilingual.asked
    question = passive_mode.spelling_question(chat.study, shown, asked)
    if question is None:
        return None
    key, now = question.entry.key, chat.study.now
    if asked[-1:] == [key] and bilingual.asked_at and now - bilingual.asked_at < _MIN_REPEAT_GAP:
        return None
    bilingual.asked = [*(each for each in asked if each != key), key][-MAX_ASKED_REMEMBERED:]
    bilingual.asked_at = now
    return question


def seems_an_answer(chat: Chat, text: str) -> bool:
    """Whether a wrong `text` is a try at the exam's word. Anything else ignores the exam, at no cost."""
    bilingual, round = chat.state.bilingual, chat.state.round
    if bilingual is None or round is None or chat.study.now - bilingual.at > MAX_ANSWER_DELAY:
        return False
    typed, word = fold(text), round.question.entry.key
    return (
        len(typed) <= 2 * len(word)
        and len(typed.split()) <= len(word.split())
        and not has_chinese(text)
        and not is_code(text)
        and SequenceMatcher(None, typed, word).ratio() >= _MIN_LIKENESS
    )


def dismiss(chat: Chat) -> None:
    """The learner has moved on, which costs nothing."""
    if chat.state.round and chat.state.round.mode is Mode.PASSIVE:
        chat.state.round = None
    if chat.state.bilingual:
        chat.state.bilingual.layers, chat.state.bilingual.checking = [], False


def not_understood(chat: Chat, serial: str) -> None:
    bilingual = _take(chat, serial)
    if bilingual is None:
        return
    records = passive_mode.not_understood(chat.study, bilingual.swaps)
    bilingual.added = [word.id for word, is_new in records if is_new]
    meanings = [_glossed(swap, word.entry) for swap, (word, _) in zip(bilingual.swaps, records, strict=True)]
    done = (
        f"{len(bilingual.added)} 个新词进了生词本，明天考你。"
        if bilingual.added
        else "都在你的生词本里，再看一眼。"
    )
    chat.say(
        lines(*meanings, done),
        (chat.undoable(buttons.UNDO_ADDING.button("撤销", bilingual.serial)),) if bilingual.added else (),
    )
    next_layer(chat)


def understood(chat: Chat, serial: str) -> None:
    if bilingual := _take(chat, serial):
        passive_mode.understood(chat.study, bilingual.swaps)
        chat.say("漂亮。这几个以后少出。")
        next_layer(chat)


def undo(chat: Chat, serial: str) -> None:
    bilingual = chat.state.bilingual
    if bilingual is None or not bilingual.added or serial not in ("", str(bilingual.serial)):
        if serial:
            raise StaleButtonError
        asking.ask(chat, "没有能撤销的。")
        return
    words = passive_mode.take_back(chat.study, bilingual.added)
    bilingual.added = []
    chat.say(f"撤销了，{'、'.join(word.entry.word for word in words) or '它们'} 不进生词本。")


def _take(chat: Chat, serial: str) -> Bilingual | None:
    """The words just used, once. A typed trigger names no serial."""
    bilingual = chat.state.bilingual
    if bilingual and bilingual.swaps and not bilingual.answered and serial in ("", str(bilingual.serial)):
        bilingual.answered, bilingual.checking = True, False
        if chat.state.round:  # one thing at a time
            bilingual.layers = []
        return bilingual
    if serial:
        raise StaleButtonError
    chat.say("哪个词不懂，直接发给我。")
    return None


def _glossed(swap: Swap, entry: Entry) -> str:
    """The wording that the text had, then the word's others."""
    others = [each for each in entry.gist(3).split("；") if each and swap.chinese not in each]
    return f"{bold(swap.shown)} {shorten('；'.join([swap.chinese, *others]), 40)}"


def _state(chat: Chat) -> Bilingual:
    chat.state.bilingual = chat.state.bilingual or Bilingual(0, [], [], chat.study.now)
    return chat.state.bilingual


def _begin(chat: Chat, woven: Woven, layers: tuple[Layer, ...]) -> None:
    last = _state(chat)
    chat.state.bilingual = Bilingual(
        chat.state.next_serial(),
        list(woven.swaps),
        list(layers),
        chat.study.now,
        explained=last.explained,
        asked=last.asked,
        asked_at=last.asked_at,
    )
    next_layer(chat)


def _small_talk(chat: Chat) -> Woven:
    return _weave(chat, *chat.study.rng.sample(small_talk.LINES, len(small_talk.LINES)))


def _weave(chat: Chat, *texts: str) -> Woven:
    """The first of `texts` that takes a swap, or else the last."""
    study, worker = chat.study, chat.tools.text_worker
    taste, dice = passive_mode.taste(study), Random(study.rng.getrandbits(64))

    def work() -> Woven:
        for text in texts:
            woven = worker(weave, text, study.lexicon, taste, dice)
            if woven.swaps:
                break
        return woven

    return chat.slowly(("weave", texts), work)
