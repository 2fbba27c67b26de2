"""How a question is put."""

from typing import assert_never

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.cards import bank_word, brief_meaning, sound
from vocab_owl.bot.conversation.replies import Row, bold, in_rows, lines
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.questions import Kind, Question, hide_word
from vocab_owl.core.text import bare, has_chinese, shorten
from vocab_owl.core.trainer.practice.rounds import Mode
from vocab_owl.core.words import Entry, WordType

_SHORT_OPTION = 9


def question_text(round: Round, lexicon: Lexicon) -> str:
    question = round.question
    text = f"{round.position + 1}/{len(round.questions)} {_prompt(question, round.mode, lexicon)}"
    if question.kind is Kind.SPELLING and question.word_id in round.guessed:
        return lines(text, f"（释义是猜的，给个提示：{spelling_hint(question.entry)}）")
    return text


def question_buttons(round: Round) -> tuple[Row, ...]:
    question = round.question
    options = [
        buttons.PICK.button(option, round.token, index) for index, option in enumerate(question.options)
    ]
    # A Chinese character is about as wide as two letters.
    short = all(
        len(option) * (2 if has_chinese(option) else 1) <= 2 * _SHORT_OPTION for option in question.options
    )
    ways_out = [buttons.GIVE_UP.button("不会", round.token)]
    if question.word_id:
        ways_out.append(buttons.KNOW.button("我认识", round.token))
    return *in_rows(options, (3 if len(options) == 3 else 2) if short else 1), tuple(ways_out)


def spelling_hint(entry: Entry) -> str:
    return f"{entry.word[0]} 开头，{len(entry.word.replace(' ', ''))} 个字母"


def _prompt(question: Question, mode: Mode, lexicon: Lexicon) -> str:
    entry, cue = question.entry, shorten(question.cue, 400)
    word, meaning = bold(entry.word), hide_word(entry, brief_meaning(entry))
    match question.kind:
        case Kind.MEANING:
            return f"{word} 的{'中文' if has_chinese(meaning) and not has_chinese(entry.word) else ''}意思？"
        case Kind.PICK_MEANING:
            return f"{word} 是哪个意思？"
        case Kind.PICK_WORD:
            return f"「{meaning}」是哪个词？"
        case Kind.SPELLING:
            phonetic = sound(entry, lexicon)
            # The IPA of "net" is the word itself.
            phonetic = "" if entry.key in bare(phonetic).replace("ˈ", "").replace("ɡ", "g") else phonetic
            return f"{phonetic}「{meaning}」怎么{'写' if has_chinese(entry.word) else '拼'}？"
        case Kind.GAP:
            return lines(f"填空（{meaning}）：", cue)
        case Kind.DICTATION:
            return f"听写（{meaning}）：怎么拼？"
        case Kind.SYNONYMS:
            listed = bank_word(entry, lexicon)
            sense = f"（{listed.pos} {listed.meaning}）" if listed else ""
            if mode is Mode.SYNONYMS:
                return f"题目说 {word}{sense}，原文可能用什么？能写几个写几个。"
            return lines(
                f"{word} 的 3 个同义词？",
                f"{sense}写对{'一' if listed and len(listed.synonyms) < 3 else '两'}个就算过",
            )
        case Kind.COLLOCATION:
            return f"{bold(cue)}（{brief_meaning(entry)}）填哪个？"
        case Kind.ORIGINAL:
            return lines(f"「{word}」{'在这里' if cue else ''}是通假字，本字是？", cue)
        case Kind.SENSE:
            asked = "用法" if entry.word_type is WordType.FUNCTION else "词性和意思"
            return lines(f"「{word}」{'在这里' if cue else ''}的{asked}？", cue)
        case _:
            assert_never(question.kind)
