"""How a word is shown."""

from collections.abc import Sequence

from vocab_owl.bot.conversation.replies import Style, bold, lines
from vocab_owl.core.lexicon.bank import BankWord, Track
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.relatives import synonym_group
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.records import COURSE_BOOK, DEFAULT_BOOK, DEFAULT_FIELD
from vocab_owl.core.words import Entry, Language, Sense

GUESS_MARK = "（释义是猜的，核对一下）"
TRACK_NAMES = {Track.AWL: "学术词", Track.LISTENING: "听力词", Track.PARAPHRASE: "同义替换"}
_GROUP_NAMES = {COURSE_BOOK: "内置课程", DEFAULT_BOOK: "我加的词", DEFAULT_FIELD: "通用"} | {
    track.value: name for track, name in TRACK_NAMES.items()
}
_MAX_SENSES_ON_A_CARD = 12
_WORDINGS_IN_BRIEF = 5


def course_card(entry: Entry, lexicon: Lexicon, *, explains: bool = True) -> str:
    """A word among the day's words. With `explains`, a paraphrase word says what its synonyms are for."""
    listed = bank_word(entry, lexicon)
    examples = entry.examples or (listed.entry.examples if listed else ())
    example = f"例：{shorten(examples[0], 160)}" if examples else ""
    # A deck's meanings that follow the course's are left to the word's own card.
    taught = listed if listed and entry.definitions and entry.definitions[0].text == listed.meaning else None
    sound_and_meaning = (
        f"{sound(entry, lexicon)} {brief_meaning(taught.entry if taught else entry, 60)}".strip()
    )
    reason = (
        f"〔{why}〕" if taught and (why := "熟词僻义" if taught.is_second_sense else taught.reason) else ""
    )
    if taught and taught.track is Track.PARAPHRASE and taught.synonyms:
        return lines(
            f"{bold(entry.word)} = {' / '.join(taught.synonyms)}",
            f"题目说 {entry.word}，原文可能用上面任何一个词。" if explains else "",
            sound_and_meaning + reason,
            example,
        )
    return lines(f"{bold(entry.word)} {sound_and_meaning}{reason}", example, _synonyms(entry, lexicon))


def folded_translations(entries: Sequence[Entry], lexicon: Lexicon) -> str:
    """The Chinese of the examples on their course cards, for a learner who wants it."""
    translated = [
        f"{entry.word}：{listed.translation}"
        for entry in entries
        if (listed := bank_word(entry, lexicon))
        and listed.translation
        and entry.examples[:1] in ((), (listed.example,))
    ]
    return Style.FOLDED.around(lines("例句翻译（点开看）", *translated)) if translated else ""


def full_card(entry: Entry, lexicon: Lexicon) -> str:
    listed = bank_word(entry, lexicon)
    senses = [
        lines(
            shorten(sense_text(sense), 200) + _own_sound(sense, entry, lexicon),
            *(_example(each, listed) for each in sense.examples[:2]),
        )
        for sense in entry.definitions[:_MAX_SENSES_ON_A_CARD]
    ]
    return lines(
        f"{bold(entry.word)} {sound(entry, lexicon)}".strip() + classical_mark(entry),
        *(senses or ["还没有释义，补上才会考你。"]),
        *(f"你的句子：{shorten(sentence, 200)}" for sentence in entry.own_sentences[-2:]),
        f"你写错过：{shorten(entry.misspelling, 60)}" if entry.misspelling else "",
        _synonyms(entry, lexicon),
        f"构词：{listed.parts}" if listed and listed.parts else "",
        _other_senses(entry, listed, lexicon),
        f"同族：{', '.join(listed.family)}" if listed and listed.family else "",
        _confusions(listed, lexicon),
    )


def example_lines(entry: Entry, lexicon: Lexicon) -> str:
    """The word's first example or else the bank's, with its translation if it has one."""
    listed = bank_word(entry, lexicon)
    examples = entry.examples or (listed.entry.examples if listed else ())
    return _example(examples[0], listed) if examples else ""


def group_name(book_or_field: str) -> str:
    return _GROUP_NAMES.get(book_or_field, book_or_field)


def sense_text(sense: Sense) -> str:
    return " ".join(f"{sense.part_of_speech} {sense.text}".split())


def brief_meaning(entry: Entry, limit: int = 80) -> str:
    return shorten(entry.gist(_WORDINGS_IN_BRIEF), limit)


def classical_mark(entry: Entry) -> str:
    original = f"，本字 {entry.original_char}" if entry.original_char else ""
    return f"〔{entry.word_type}{original}〕" if entry.word_type else ""


def sound(entry: Entry, lexicon: Lexicon) -> str:
    phonetic = lexicon.phonetic_of(entry)
    return f"/{shorten(phonetic, 60)}/" if phonetic else ""


def bank_word(entry: Entry, lexicon: Lexicon) -> BankWord | None:
    return lexicon.bank.for_entry(entry)


def _example(sentence: str, listed: BankWord | None) -> str:
    translation = listed.translation if listed and sentence == listed.example else ""
    return lines(f"例：{shorten(sentence, 200)}", translation and f"译：{translation}")


def _own_sound(sense: Sense, entry: Entry, lexicon: Lexicon) -> str:
    """The noun record is not said like the verb."""
    if entry.language is not Language.EN or sense is entry.definitions[0]:
        return ""
    first, this = (
        lexicon.phonetic(entry.word, each.part_of_speech, each.text) for each in (entry.definitions[0], sense)
    )
    return f" /{this}/" if this and this != first else ""


def _confusions(listed: BankWord | None, lexicon: Lexicon) -> str:
    glossed = [
        f"{name}（{other.entry.gist(1)}）" if (other := lexicon.bank.get(name.lower())) else name
        for name in (listed.confused_with if listed else ())
    ]
    return f"别混：{'、'.join(glossed)}" if glossed else ""


def _other_senses(entry: Entry, listed: BankWord | None, lexicon: Lexicon) -> str:
    others = lexicon.other_senses(entry) if listed else []
    return f"也作：{' / '.join(map(sense_text, others))}" if others else ""


def _synonyms(entry: Entry, lexicon: Lexicon) -> str:
    group = synonym_group(entry, lexicon)
    return f"同义：{shorten(', '.join(group.synonyms), 200)}" if group else ""
