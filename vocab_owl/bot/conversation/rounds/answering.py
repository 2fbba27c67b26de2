"""A round in progress: one question at a time, each verdict carrying the next."""

import re
from collections.abc import Sequence
from dataclasses import replace

from vocab_owl.bot.conversation import buttons, footers, voice
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.cards import course_card
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.course import placing
from vocab_owl.bot.conversation.replies import Row, lines, paragraphs
from vocab_owl.bot.conversation.rounds import endings, hints, judging, sentences
from vocab_owl.bot.conversation.rounds.asking import question_buttons, question_text
from vocab_owl.bot.conversation.rounds.state import Answered, Judgement, Round
from vocab_owl.bot.conversation.rounds.verdicts import another_try, verdict
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.quiz.marking import Outcome
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.scheduling.progress import Library
from vocab_owl.core.text import bare
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.planning import course
from vocab_owl.core.trainer.practice import answers, lessons
from vocab_owl.core.trainer.practice.answers import Effect
from vocab_owl.core.trainer.practice.rounds import Mode
from vocab_owl.core.trainer.transfer import folder

_OPTION_NAMES = ("1a一", "2b二", "3c三", "4d四")
_OPTION_NAME = re.compile("(?:我?选)?第?([0-9a-d一二三四])[个项]?吧?")
_MAY_BE_RIGHT = "（这个释义是猜的。你没错的话，点「我答对了」）"
_WITH_A_HINT = "（用了提示，只算半会）"


def begin(chat: Chat, mode: Mode, questions: list[Question], lead: str = "", length: int = 0) -> None:
    """`length` is for a round whose questions are chosen one at a time."""
    if mode is not Mode.PASSIVE:  # which opens unasked, straight after what 「撤销」 is meant for
        chat.state.undo = ""
    _open(chat, mode, questions).length = length
    ask(chat, lead)


def begin_lesson(chat: Chat, word_ids: Sequence[int], lead: str, extra: Row = ()) -> bool:
    """Asks the first group of these words. False if none of them is left to learn."""
    group, later = lessons.next_group(chat.study, word_ids)
    if group:
        _open(chat, Mode.LEARN, group).later = later
        rest = f"，后面还有 {len(later)} 个" if later else ""
        ask(chat, paragraphs(lead, f"这组 {len(group)} 个{rest}。"), extra)
    return bool(group)


def close(chat: Chat) -> None:
    if chat.state.round:
        chat.state.round, chat.state.last_round = None, chat.state.round
        folder.request_write(chat.study)


def expire(chat: Chat) -> bool:
    """Closes a round from an earlier study day, and says whether there was one."""
    state, today = chat.state, chat.study.today
    lapsed = state.round is not None and state.round.on != today
    if lapsed:
        close(chat)
    if state.last_round and state.last_round.on != today:
        state.last_round = None
    return lapsed


def ask(chat: Chat, lead: str = "", extra: Row = ()) -> None:
    """Shows the open question after `lead`, or else the next steps."""
    round = chat.state.round
    if round is None:
        chat.say(lead or "现在没有题。接下来？", extra, *footers.next_steps(chat))
    elif round.judging is not None:
        text, row = judging.request(chat, round)
        chat.say(paragraphs(lead, text), row, extra)
    else:
        speech = voice.speech(chat, round.question.entry) if round.question.kind is Kind.DICTATION else None
        text = paragraphs(lead, question_text(round, chat.study.lexicon))
        chat.say(text, *question_buttons(round, by_tap=is_by_tap(chat, round)), extra, speech=speech)


def is_by_tap(chat: Chat, round: Round) -> bool:
    return chat.study.learner.answers_by_tap or round.mode is Mode.LEARN


def open_round(chat: Chat, token: str) -> Round:
    """The round whose open question a button names."""
    round = chat.state.round
    if round is None or round.token != token:
        raise StaleButtonError
    return round


def mark_typed(chat: Chat, round: Round, text: str) -> tuple[str, Grade]:
    """The answer that `text` gives, which may name an option or finish half an answer, and its grade."""
    options, typed = round.question.options, bare(text)
    by_text = [option for option in options if bare(option) == typed]
    named = _OPTION_NAME.fullmatch(typed)
    by_place = [
        option for option, names in zip(options, _OPTION_NAMES, strict=False) if named and named[1] in names
    ]
    answer = next(iter(by_text + by_place), text)
    grade = answers.mark(chat.study, round.question, answer, retried=round.retried)
    if round.so_far and not (grade.correct or grade.off_topic):
        answer = f"{round.so_far}，{text}"
        grade = answers.mark(chat.study, round.question, answer, retried=True)
    return answer, grade


def settle(chat: Chat, round: Round, answer: str, grade: Grade) -> None:
    """Gives another try, puts the answer to the learner's judgement, or takes it."""
    if grade.deserves_retry:
        # In a gap, another word that fits must not use up the retry for the form.
        fits = grade.spelling and grade.spelling.outcome is Outcome.OTHER_WORD
        round.retried = not (fits and round.question.kind is Kind.GAP)
        round.so_far = answer if grade.half_right else ""
        ask(chat, another_try(round.question, grade))
    elif grade.doubtful:
        round.judging = answer
        ask(chat)
    else:
        _take(chat, round, answer, grade)


def pick(chat: Chat, data: str) -> None:
    token, index = buttons.PICK.read(data)
    round = open_round(chat, token)
    answer = dict(enumerate(round.question.options)).get(index)
    if answer is None or round.judging is not None:
        raise StaleButtonError
    settle(chat, round, answer, answers.mark(chat.study, round.question, answer))


def give_up(chat: Chat, token: str) -> None:
    round = open_round(chat, token)
    _take(chat, round, "", _missed(chat, round))


def hint(chat: Chat, token: str) -> None:
    round = open_round(chat, token)
    if round.judging is not None:
        raise StaleButtonError
    if round.mode is Mode.PLACEMENT:
        ask(chat, "测词汇量没有提示，不认识就点「不会」。")
        return
    round.hinted = True
    ask(chat, f"提示：{hints.hint(round.question, chat.study.lexicon)}")


def reveal(chat: Chat, token: str) -> None:
    round = open_round(chat, token)
    if round.judging is not None:
        raise StaleButtonError
    round.judging = ""
    ask(chat)


def judge(chat: Chat, data: str) -> None:
    token, judgement = buttons.JUDGE.read(data)
    round = open_round(chat, token)
    answer, round.judging = round.judging, None
    if answer is None:
        raise StaleButtonError
    if judgement is Judgement.NO_ANSWER:
        ask(chat, "行，当你没说。")
    else:
        grade = Grade(correct=True) if judgement is Judgement.RIGHT else _missed(chat, round)
        _take(chat, round, answer, grade, judged=True)


def know(chat: Chat, token: str) -> None:
    round = open_round(chat, token)
    if round.mode is Mode.PLACEMENT:
        ask(chat, "认识就选出它的意思。")
        return
    round.last = None
    word = records.by_id(chat.study, round.question.word_id)
    if word is None:
        _advance(chat, round, "行，跳过。")
        return
    replacements = course.mark_known(chat.study, [word])
    round.last = Answered(token, known=word.id)
    chat.undoable(buttons.UNDO_ANSWER.button("撤销", token))
    if round.mode is Mode.LEARN:
        round.later += [new.id for new in replacements]
    cards = [course_card(new.entry, chat.study.lexicon) for new in replacements]
    _advance(chat, round, lines(f"行，{word.entry.word} 进熟词库。{'换一个：' if cards else ''}", *cards))


def overrule(chat: Chat, review_id: str) -> None:
    (miss,) = buttons.OVERRULE.read(review_id)
    reversal = answers.overrule(chat.study, miss)
    if reversal is None:
        raise StaleButtonError
    for round in (chat.state.round, chat.state.last_round):
        if round and round.misses.pop(miss, None):
            round.right += 1
    folder.request_write(chat.study)
    ask(chat, f"✓ 行，{reversal.word} 算你对。{'以后这样答也算。' if reversal.answer else ''}")


def overrule_last(chat: Chat, _argument: str) -> None:
    try:
        overrule(chat, str(chat.state.last_miss or 0))
    except StaleButtonError:
        ask(chat, "没有能改判的题。")


def undo(chat: Chat, token: str) -> None:
    """Takes the last answer back and asks its question again, even if that ended the round."""
    rounds = (chat.state.round, chat.state.last_round)
    round = next((each for each in rounds if each and each.last and each.last.token == token), None)
    if round is None or round.last is None:
        raise StaleButtonError
    if round.last.known:
        _offer_to_relearn(chat, round.last.known)
        return
    if round.mode is Mode.PLACEMENT:
        placing.take_back(chat, round)
    elif round.mode is Mode.RECAP or answers.undo(chat.study, round.last.review_id, round.last.before):
        round.step_back()
    else:
        raise StaleButtonError
    chat.state.round, chat.state.last_round = round, None
    folder.request_write(chat.study)
    ask(chat, "撤销了，这题重来。")


def stop(chat: Chat, _argument: str) -> None:
    close(chat)
    chat.say("行，明天见")


def _open(chat: Chat, mode: Mode, questions: list[Question]) -> Round:
    close(chat)
    guessed = records.unchecked_among(chat.study, [each.word_id for each in questions if each.word_id])
    chat.state.round = Round(chat.state.next_serial(), mode, chat.study.today, questions, guessed=guessed)
    return chat.state.round


def _offer_to_relearn(chat: Chat, word_id: int) -> None:
    """Another word may have taken its place in the day, so the way back is the one on its card."""
    word = records.by_id(chat.study, word_id)
    if word is None or word.library != Library.KNOWN:
        raise StaleButtonError
    way_back = buttons.MOVE.button("移到生词本", word.id, Library.NEW)
    ask(chat, f"{word.entry.word} 已经进熟词库了。想接着背它，点「{way_back.label}」。", (way_back,))


def _missed(chat: Chat, round: Round) -> Grade:
    """A miss that the learner owns up to still gets credit for a synonym given earlier."""
    earlier = answers.mark(chat.study, round.question, round.so_far).synonyms if round.so_far else None
    return Grade(correct=False, synonyms=earlier)


def _take(chat: Chat, round: Round, answer: str, grade: Grade, *, judged: bool = False) -> None:
    """Records the answer, gives the verdict, and moves on."""
    study, question, mode = chat.study, round.question, round.mode
    chat.state.last_round = None
    chat.undoable(buttons.UNDO_ANSWER.button("撤销", round.token))
    if mode is Mode.PLACEMENT:
        ask(chat, placing.take_answer(chat, round, question.solution if grade.correct else answer))
        return
    if mode is Mode.RECAP:
        effect = Effect(chat.state.next_serial())  # nothing is logged, so a serial stands in for the row
    else:
        vouched = judged and grade.correct and bool(answer)
        effect = answers.record(
            study, mode, question, answer, grade.correct, hinted=round.hinted, vouched=vouched
        )
    round.last = Answered(round.token, effect.review_id, effect.before, round.hinted)
    if grade.correct:
        round.right += 1
        note, offers = _WITH_A_HINT if round.hinted and effect.before else "", Row()
    else:
        disputable = bool(answer) and not judged
        offers = _note_miss(chat, round, effect, disputable=disputable)
        note = _MAY_BE_RIGHT if offers and disputable and question.word_id in round.guessed else ""
    sound = () if question.kind is Kind.COLLOCATION else voice.buttons(chat, question.entry)
    _advance(chat, round, lines(verdict(study, question, grade, effect, answer, mode), note), offers + sound)


def _note_miss(chat: Chat, round: Round, effect: Effect, *, disputable: bool) -> Row:
    """Gives the buttons that go with the miss."""
    question = round.question
    round.misses[effect.review_id] = question.short_name
    if round.mode is Mode.LEARN:
        options = chat.study.rng.sample(question.options, len(question.options))
        round.questions.append(replace(question, options=tuple(options)))
    if round.mode in (Mode.LEARN, Mode.RECAP):
        chat.state.last_miss = None
        return ()
    chat.state.last_miss = effect.review_id
    if effect.stubborn and round.position + 1 == len(round.questions):  # else the next text is an answer
        sentences.invite(chat, [question.entry.word])
    ways_back = [buttons.OVERRULE.button("我答对了", effect.review_id)] if disputable else []
    if question.options or not disputable:  # a finger can slip
        ways_back.append(buttons.UNDO_ANSWER.button("撤销", round.token))
    return *ways_back, *(sentences.offer(question.word_id) if effect.stubborn else ())


def _advance(chat: Chat, round: Round, lead: str, extra: Row = ()) -> None:
    round.go_to(round.position + 1)
    if round.finished:
        close(chat)
        if round.later and begin_lesson(chat, round.later, lead, extra):
            return
        summary, offers = endings.ending(chat, round)
        offers = tuple(offer for offer in offers if all(offer.label != each.label for each in extra))
        chat.say(paragraphs(lead, summary), extra, offers, *footers.next_steps(chat))
    else:
        ask(chat, lead, extra)
