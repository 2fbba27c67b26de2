"""The answer to a question about a word. Each is empty where the owl has nothing on record."""

import re
from collections.abc import Callable, Collection, Sequence

from vocab_owl.bot.conversation.cards import example_lines, sense_text, sound
from vocab_owl.bot.conversation.replies import bold, lines
from vocab_owl.bot.conversation.requests.about_a_word import Aspect
from vocab_owl.core.lexicon.bank import BankWord
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import shorten
from vocab_owl.core.words import Entry
from vocab_owl.core.writing import partners
from vocab_owl.core.writing.overuse import plain_words

MAX_PHRASES = 6
MAX_WORDS = 6
_NOTHING_ON_RECORD = {
    Aspect.SENTENCE: "我没有例句，也不瞎编。",
    Aspect.OTHER_SENSES: "我这没有更多的意思了。",
    Aspect.PREPOSITION: "我这没记它跟哪个介词，也不瞎编。",
    Aspect.MEMORY: "我没有巧记的办法，也不硬编。放进生词本，我隔几天考你一次。",
    Aspect.UNRECORDED: "这个我没有资料，也不瞎编。",
}


class WordAnswers:
    """Reads no database, so that it can run as slow work."""

    def __init__(self, entry: Entry, lexicon: Lexicon, studied: Collection[str]) -> None:
        self.entry, self.lexicon, self.studied = entry, lexicon, studied
        self.rows = lexicon.own_senses(entry.key)
        self.course_rows = [row for row in self.rows if isinstance(row, BankWord)]

    def to(self, aspect: Aspect) -> str:
        answers: dict[Aspect, Callable[[], str]] = {
            Aspect.OTHER_SENSES: self._senses,
            Aspect.PREPOSITION: self._preposition,
            Aspect.BETTER_WORD: self._better_words,
            Aspect.SYNONYMS: self._synonyms,
            Aspect.SENTENCE: self._sentences,
            Aspect.PARTNERS: self._partners,
            Aspect.PARTS: self._parts,
            Aspect.FAMILY: self._family,
            Aspect.CONFUSIONS: self._confusions,
            Aspect.MEMORY: self._memory,
            Aspect.SOUND: self._sounds,
        }
        return answers[aspect]() if aspect in answers else ""

    def instead_of(self, aspect: Aspect) -> str:
        """Says that there is no answer, and gives the nearest thing that there is."""
        nearest = ""
        if aspect in (Aspect.PARTNERS, Aspect.PREPOSITION):
            nearest = self._partners() or example_lines(self.entry, self.lexicon)
        elif aspect is Aspect.PARTS:
            nearest = self._memory()
        return lines(_NOTHING_ON_RECORD.get(aspect, f"它的{aspect}我这没有，也不瞎编。"), nearest)

    def _senses(self) -> str:
        """The learner's own meanings may be fewer than a dictionary's."""
        found = self.lexicon.exact(self.entry.key)
        published = () if len(self.rows) > 1 or not found else found.entry.definitions
        told = [
            lines(f"· {row.pos} {row.meaning}", f"例：{row.example}" if isinstance(row, BankWord) else "")
            for row in self.rows
        ]
        if len(published) > 1:
            return lines(*(f"· {shorten(sense_text(sense), 200)}" for sense in published[:MAX_WORDS]))
        return lines(*told) if len(told) > 1 else ""

    def _preposition(self) -> str:
        word, right = self.entry.word, partners.corrected_prepositions(self.entry.key)
        return lines(
            " / ".join(bold(f"{word} {each}") for each in right if each),
            "直接跟宾语，不加介词。" if right == [""] else "",
            _listing(partners.with_a_preposition(self.entry.key, self.lexicon.bank)),
        )

    def _better_words(self) -> str:
        groups = next((each.substitutes for each in plain_words() if each.word == self.entry.key), [])
        told = [
            self._studied_first(group.words)
            + (f"（后接 {min(sorted(group.only_before), key=len)} 等）" if group.only_before else "")
            for group in sorted(groups, key=lambda group: bool(group.only_before))
        ]
        return lines("可以换成：", *(f"· {each}" for each in told)) if told else self._synonyms()

    def _synonyms(self) -> str:
        """A word outside the course has those of the course's words that list it."""
        told = [
            f"同义（{row.entry.gist(1)}）：{self._studied_first(row.synonyms)}"
            for row in self.course_rows
            if row.synonyms
        ]
        words = self.entry.synonyms or (
            [] if told else [row.word for row in self.lexicon.bank.words if self.entry.key in row.synonyms]
        )
        return lines(f"同义：{self._studied_first(words)}" if words else "", *told)

    def _sentences(self) -> str:
        """A course word's second example is kept unseen, for questions."""
        from_course = [example_lines(row.entry, self.lexicon) for row in self.course_rows]
        return lines(*dict.fromkeys([example_lines(self.entry, self.lexicon), *from_course]))

    def _partners(self) -> str:
        return _listing(partners.partnerships(self.entry.key, self.lexicon.bank))

    def _parts(self) -> str:
        told = (row.parts or (row.base and f"来自 {self._glossed(row.base)}") for row in self.course_rows)
        return next((f"构词：{each}" for each in told if each), "")

    def _family(self) -> str:
        relative = self.lexicon.bank.relative_of(self.entry.key)
        listed = [word for row in self.course_rows for word in row.family]
        kin = listed or ([relative.word, *relative.family] if relative else [])
        return self._labelled("同族", [word for word in kin if word != self.entry.key])

    def _confusions(self) -> str:
        return self._labelled("别混", [word for row in self.course_rows for word in row.confused_with])

    def _memory(self) -> str:
        phrase = _listing(partners.partnerships(self.entry.key, self.lexicon.bank)[:1])
        example = example_lines(self.entry, self.lexicon)
        in_use = lines("连着用法记：", phrase, example) if phrase or example else ""
        return lines(self._parts(), self._family(), self._confusions(), in_use)

    def _sounds(self) -> str:
        by_sound = {row.ipa: row for row in reversed(self.rows) if row.ipa}
        if len(by_sound) < 2:
            return sound(self.entry, self.lexicon)
        return lines(*(f"/{ipa}/ {row.pos} {row.meaning}" for ipa, row in by_sound.items()))

    def _studied_first(self, words: Sequence[str]) -> str:
        ordered = sorted(words, key=lambda word: word not in self.studied)[:MAX_WORDS]
        return ", ".join(f"{word}（学过）" if word in self.studied else word for word in ordered)

    def _labelled(self, label: str, words: Sequence[str]) -> str:
        return f"{label}：{'、'.join(map(self._glossed, words[:MAX_WORDS]))}" if words else ""

    def _glossed(self, word: str) -> str:
        rows = self.lexicon.own_senses(word)
        return f"{word}（{rows[0].pos} {re.split('[；（]', rows[0].meaning)[0]}）" if rows else word


def _listing(found: Sequence[partners.Partnership]) -> str:
    return lines(*(f"· {each.english} {each.chinese}" for each in found[:MAX_PHRASES]))
