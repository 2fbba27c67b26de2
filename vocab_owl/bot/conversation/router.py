"""Which flow an event goes to."""

from vocab_owl.bot.conversation import boundary, commands, footers, texts
from vocab_owl.bot.conversation.bilingual import own_words, passive
from vocab_owl.bot.conversation.capture import intake, preview
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.events import Event, Exam, Opened, Press, Text, Unsupported, Upload, VoiceNote
from vocab_owl.bot.conversation.listening.requests import point_to_dictation
from vocab_owl.bot.conversation.preferences import welcome
from vocab_owl.bot.conversation.replies import go
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.writing import checking
from vocab_owl.core.text import storable
from vocab_owl.core.trainer import days
from vocab_owl.core.trainer.library import drafts
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.trainer.transfer import folder


def respond(chat: Chat, event: Event) -> None:
    with own_words.woven(chat, event):
        _route(chat, event)


def _route(chat: Chat, event: Event) -> None:
    lapsed = asking.expire(chat)
    prompt, chat.state.prompt = chat.state.prompt, None
    round = chat.state.round
    if not isinstance(event, Text | Press):
        passive.dismiss(chat)
    match event:
        case Text(text):
            texts.respond(chat, storable(text).strip(), prompt, round_lapsed=lapsed)
        case Press(data):
            chat.pressed = True
            commands.press(chat, storable(data))
        case Upload(files) if checking.is_asked_for(chat, prompt, files):
            checking.from_files(chat, files)
        case Upload(files):
            intake.from_files(chat, files)
        case Unsupported():
            boundary.unsupported(chat)
        case VoiceNote():
            point_to_dictation(chat)
        case Opened():
            _pick_up(chat)
        case Exam(level, exam_type):
            passive.exam(chat, level, exam_type)
    if round and round.mode is Mode.PASSIVE and round.finished:
        passive.next_layer(chat)


def _pick_up(chat: Chat) -> None:
    folder.take_in(chat.study)
    if chat.state.round:
        asking.ask(chat, "接着上次的来。")
    elif drafts.was_edited_recently(chat.study):
        preview.show(chat, "这份还没确认。")
    elif drafts.current(chat.study):
        chat.say("🦉 来了？有份词表还没确认。", *footers.next_steps(chat), (go("看那份词表", "capture"),))
    elif days.latest_number(chat.study):
        chat.say("🦉 来了？", *footers.next_steps(chat))
    else:
        welcome.start(chat)
