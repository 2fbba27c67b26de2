"""What a learner may ask of the ear's training: again, slower, not now, more of it, and a recording."""

import re
from dataclasses import replace

from vocab_owl.bot.conversation import footers, voice
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.listening.buttons import HEAR_AGAIN
from vocab_owl.bot.conversation.replies import Attachment, Speech, Style, go, lines
from vocab_owl.bot.conversation.rounds import answering, asking
from vocab_owl.core.errors import OwlError
from vocab_owl.core.listening.questions import by_ear, by_eye
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.by_ear import listening
from vocab_owl.core.trainer.practice.modes import Mode

MORE_A_DAY = 10
MAX_A_DAY = 30


def press_hear_again(chat: Chat, data: str) -> None:
    token, slow = HEAR_AGAIN.read(data)
    answering.open_round(chat, token)
    hear_again(chat, "slow" if slow else "")


def hear_again(chat: Chat, pace: str) -> None:
    asking.ask(chat)
    asked = chat.replies[-1]
    if pace and asked.speech:
        chat.replies[-1] = replace(asked, speech=replace(asked.speech, slow=True))


def press_by_eye(chat: Chat, token: str) -> None:
    answering.open_round(chat, token)
    by_eye_today(chat, "")


def by_eye_today(chat: Chat, _argument: str) -> None:
    chat.state.day_of(chat.study.today).by_eye = True
    round = chat.state.round
    if round and round.mode in (Mode.NUMBERS, Mode.LIST_DICTATION):  # these mean nothing by eye
        asking.close(chat)
    elif round:
        round.questions = list(map(by_eye, round.questions))
    asking.ask(chat, "行，今天改用看的。方便了就说「可以听了」。")


def by_ear_again(chat: Chat, _argument: str) -> None:
    voice.prepare(chat)
    chat.state.day_of(chat.study.today).by_eye = False
    asking.ask(chat, "好，下一轮起接着听。")


def change_share(chat: Chat, argument: str) -> None:
    """With no number, it gives the ear ten more answers a day."""
    learner = chat.study.learner
    before = learner.listening_a_day
    if not re.fullmatch(r"\d{0,3}", argument.strip()):
        raise OwlError(f"写每天几个听力题，0 到 {MAX_A_DAY}，比如 /ear 15。现在是 {before} 个。")
    wanted = int(argument) if argument.strip() else before + MORE_A_DAY
    now = learner.listening_a_day = min(wanted, MAX_A_DAY)
    if now > before:
        said = f"那就多练耳朵：每天的听力题从 {before} 个加到 {now} 个。"
    else:
        said = f"每天的听力题是 {now} 个{'，再多就该累了' if now == MAX_A_DAY else ''}。"
    way_back = (go(f"改回 {before} 个", f"ear {before}"),) if now != before else ()
    chat.say(
        lines(said, "" if chat.tools.voice.available else "不过还没装语音，要等管理员装好才有。"),
        (go("数字听写", "dictation 数字"), go("磨耳朵", "listen"), *way_back),
        *footers.next_steps(chat),
    )


def record(chat: Chat, _argument: str) -> None:
    voice.prepare(chat)
    entries = listening.words_to_record(chat.study)
    if not entries:
        chat.say("今天还没有新词和错词。先学一轮，我再录给你。", *footers.next_steps(chat))
        return
    speeches: list[Speech] = []
    for entry in entries:
        speeches.append(voice.speech(chat, entry))
        if sentence := by_ear(entry, None, chat.study.lexicon).spoken:
            speeches.append(voice.speech(chat, entry, sentence))
    speaker = chat.tools.voice
    audio = chat.slowly("recording", lambda: speaker.record(speeches), "在录，一分钟左右。")
    listing = lines(*(f"{shorten(entry.word, 20)} {shorten(entry.gist(1), 8)}" for entry in entries))
    chat.say(
        lines(
            f"今天的 {len(entries)} 个词，每个带一句话。先下载，没信号也能听。", Style.FOLDED.around(listing)
        ),
        *footers.next_steps(chat),
        attachment=Attachment(f"vocab-owl-{chat.study.today}.mp3", audio),
    )


def point_to_dictation(chat: Chat) -> None:
    """The reply to a voice message."""
    asking.ask(chat, "语音我听不了。想动嘴的话，点键盘上的 🎤，用输入法的语音输入转成文字再发。")
