"""What 「提示」 gives away: enough to jog the memory, and never the answer."""

from vocab_owl.bot.conversation.cards import bank_word, sound
from vocab_owl.bot.conversation.replies import lines
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking.spelling import without_article
from vocab_owl.core.quiz.marking.wordings import wordings
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.quiz.relatives import synonym_group
from vocab_owl.core.text import bare, has_chinese, shorten
from vocab_owl.core.words import Entry


def hint(question: Question, lexicon: Lexicon) -> str:
    entry, listed = question.entry, bank_word(question.entry, lexicon)
    if ruled_out := sorted(set(question.options) - {question.solution})[1:]:
        return f"排除{''.join(f'「{option}」' for option in ruled_out)}"
    match question.kind:
        case Kind.GAP:
            return _opening(without_article(question.solution))
        case Kind.SYNONYMS:
            group = synonym_group(entry, lexicon)
            return "；".join(map(_opening, group.synonyms[:3] if group else ()))
        case Kind.MEANING | Kind.PICK_MEANING | Kind.SENSE:
            examples = () if question.cue else (listed.entry if listed else entry).examples
            example = next((each for each in examples if not has_chinese(each)), "")
            return lines(_opening(next(iter(wordings(entry.meaning)), entry.meaning)), shorten(example, 160))
        case Kind.ORIGINAL:
            return f"本字读 {entry.phonetic}" if entry.phonetic else "本字和它读音相近，或者字形相近"
        case _:
            opening = _opening(without_article(question.solution or entry.word))
            return f"{opening} {telling_sound(entry, lexicon)}".strip()


def telling_sound(entry: Entry, lexicon: Lexicon) -> str:
    """The IPA, unless it spells the word, as that of "net" does."""
    phonetic = sound(entry, lexicon)
    return "" if entry.key in bare(phonetic).replace("ˈ", "").replace("ɡ", "g") else phonetic


def _opening(text: str) -> str:
    """About a third of it, and its length."""
    length = f"{sum(map(str.isalnum, text))} 个字{'' if has_chinese(text) else '母'}"
    return f"{text[: max(1, len(text) // 3)].strip()} 开头，{length}" if len(text) > 1 else length
