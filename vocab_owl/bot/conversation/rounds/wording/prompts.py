"""What a question says."""

from vocab_owl.bot.conversation.cards import bank_word, brief_meaning
from vocab_owl.bot.conversation.replies import bold, lines
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.bot.conversation.rounds.wording.hints import telling_sound
from vocab_owl.core.classical import loan_meaning
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking.spelling import without_article
from vocab_owl.core.quiz.marking.synonyms import synonyms_needed
from vocab_owl.core.quiz.marking.wordings import wordings
from vocab_owl.core.quiz.questions import Kind, Question, hide_word
from vocab_owl.core.quiz.relatives import synonym_group
from vocab_owl.core.text import has_chinese, shorten
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.words import Entry, Language, WordType


def spelling_hint(entry: Entry) -> str:
    word = without_article(entry.word)
    return f"{word[0]} 开头，{sum(map(str.isalpha, word))} 个字母"


def prompt(round: Round, lexicon: Lexicon) -> str:
    question = round.question
    entry, cue = question.entry, shorten(question.cue, 400)
    language = "德语" if entry.language is Language.DE else ""
    word, meaning = f"{language} {bold(entry.word)}".lstrip(), hide_word(entry, brief_meaning(entry))
    here = "在这里" if cue else ""
    match question.kind:
        case Kind.PICK_MEANING:
            return f"{word} 是哪个意思？{_which_sense(entry, lexicon)}"
        case Kind.PICK_WORD:
            return f"「{meaning}」是哪个{language}词？"
        case Kind.SPELLING:
            phonetic = "" if question.by_heart else telling_sound(entry, lexicon)
            return lines(
                f"{phonetic}「{meaning}」{language}怎么{'写' if has_chinese(entry.word) else '拼'}？",
                f"（释义是猜的，给个提示：{spelling_hint(entry)}）" if question.guessed else "",
            )
        case Kind.GAP:
            initial = f"，{question.solution[0]} 开头" if _another_word_fits(question, lexicon) else ""
            return lines(f"{language}填空（{meaning}{initial}）：", cue)
        case Kind.SYNONYMS:
            return _synonyms_prompt(entry, round.mode, lexicon)
        case Kind.COLLOCATION:
            return f"{bold(cue)}（{brief_meaning(entry)}）填哪个？"
        case Kind.ORIGINAL if round.so_far:
            return lines(f"「{word}」{here}的意思呢？", cue)
        case Kind.ORIGINAL:
            asked = "本字和意思" if loan_meaning(entry.definitions[0]) else "本字"
            return lines(f"「{word}」{here}是通假字，{asked}是？", cue)
        case Kind.SENSE:
            asked = "用法" if entry.word_type is WordType.FUNCTION else "词性和意思"
            return lines(f"「{word}」{here}的{asked}？", cue)
        case _:
            in_chinese = "中文" if has_chinese(meaning) and not has_chinese(entry.word) else ""
            return f"{word} 的{in_chinese}意思？{_which_sense(entry, lexicon)}"


def _which_sense(entry: Entry, lexicon: Lexicon) -> str:
    """Asked about a bare *plant*, anyone would answer 植物."""
    listed = bank_word(entry, lexicon)
    is_second = listed and listed.is_second_sense and entry.meaning == listed.meaning
    if not (listed and is_second and (everyday := lexicon.other_senses(listed.entry))):
        return ""
    return f"（不是「{wordings(everyday[0].text)[0]}」那个）"


def _synonyms_prompt(entry: Entry, mode: Mode, lexicon: Lexicon) -> str:
    listed = synonym_group(entry, lexicon)
    sense = f"（{f'{listed.pos} {listed.meaning}'.strip()}）" if listed else ""
    wants_several = listed is not None and synonyms_needed(listed) > 1
    passing = f"写对{'两' if wants_several else '一'}个就算过"
    if mode is Mode.SYNONYMS:
        return f"题目说 {bold(entry.word)}{sense}，原文可能用什么？{passing}，多多益善。"
    return lines(f"{bold(entry.word)} 的{' 3 个' if wants_several else ''}同义词？", sense + passing)


def _another_word_fits(question: Question, lexicon: Lexicon) -> bool:
    """Of an English word outside the bank we cannot tell, so it gets its first letter too."""
    listed = bank_word(question.entry, lexicon)
    return (
        bool(listed.synonyms or listed.other_synonyms) if listed else question.entry.language is Language.EN
    )
