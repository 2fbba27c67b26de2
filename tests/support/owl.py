"""The whole conversation on a real database, with a clock and dice that the test holds."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from random import Random
from zoneinfo import ZoneInfo

import yaml
from sqlalchemy import select

from tests.support import empty_database
from tests.support.lexicon import shared_lexicon
from vocab_owl.bot.app import App
from vocab_owl.bot.conversation.events import Press, Text, Upload
from vocab_owl.bot.conversation.replies import MAX_BUTTON_DATA_BYTES, Style, styled
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.push import push_next
from vocab_owl.bot.settings import Settings
from vocab_owl.core.capture.uploads import SentFile
from vocab_owl.core.classical import loan_meaning
from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.quiz.relatives import synonym_group
from vocab_owl.core.store.tables import Review
from vocab_owl.core.text import has_chinese
from vocab_owl.core.trainer import records
from vocab_owl.core.trainer.practice.modes import Mode

WRONG = "香蕉皮"  # a wrong meaning
MISSPELT = "qzxwv"  # a wrong spelling or synonym


def shanghai(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Asia/Shanghai")).astimezone(UTC)


@dataclass
class Screen:
    replies: list
    notice: str = ""

    @property
    def text(self):
        """As it is first seen, with any spoiler hidden."""
        return "\n\n".join(styled(reply.text, {Style.SPOILER: "▒"}) for reply in self.replies)

    @property
    def buttons(self):
        return [button for reply in self.replies for row in reply.rows for button in row]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    @property
    def place(self):
        match = re.search(r"^(\d+/\d+) ", self.text, re.MULTILINE)
        return match and match[1]

    @property
    def speech(self):
        return next((reply.speech for reply in self.replies if reply.speech), None)

    def button(self, label):
        matches = [each for each in self.buttons if each.label == label]
        matches += [each for each in self.buttons if label in each.label]
        assert matches, f"no {label!r} among {self.labels}"
        return matches[0]

    def __contains__(self, text):
        return text in self.text


class SilentVoice:
    installed = ready = available = True

    def fetch(self):
        pass

    def synthesise(self, speech):
        return b"silence"

    def record(self, speeches):
        return b"silence"


class Owl:
    def __init__(self, data_dir, voice=False, **settings):
        self.has_voice = voice
        self.now = shanghai("2027-03-01 09:00")
        self.rng = Random(1)
        self.settings = Settings(
            _env_file=None,
            owl_data_dir=data_dir,
            **{"owl_allowed_users": "*", "owl_database_url": None, **settings},
        )
        if not self.settings.owl_database_url:
            empty_database.place_in(data_dir)
        self.start()

    def start(self):
        self.app = App(self.settings, lambda: self.now, self.rng, shared_lexicon())
        self.dialogue = Dialogue(self.app)
        if self.has_voice:
            self.dialogue.speaker = SilentVoice()
            self.dialogue.tools = replace(self.dialogue.tools, voice=self.dialogue.speaker)

    def close(self):
        self.app.database.close()

    def restart(self, **settings):
        self.close()
        self.settings = self.settings.model_copy(update=settings)
        self.start()

    def wait(self, **duration):
        self.now += timedelta(**duration)

    def learner(self, learner_id):
        return Learner(self, learner_id)

    def tick(self):
        """The minute's pushes, by learner."""
        pushes = {}

        def deliver(chat):
            assert chat.study.learner.id not in pushes
            pushes[chat.study.learner.id] = Screen(chat.replies)

        while push_next(self.dialogue, deliver):
            pass
        return pushes


class Learner:
    def __init__(self, owl, learner_id):
        self.owl, self.id = owl, learner_id
        self.screen = None
        self.state = None

    def event(self, event):
        chat = self.owl.dialogue.converse(self.id, event)
        screen, self.state = Screen(chat.replies, chat.notice), chat.state
        assert screen.replies or screen.notice, "the owl said nothing"
        assert all(0 < len(button.data.encode()) <= MAX_BUTTON_DATA_BYTES for button in screen.buttons)
        if screen.replies:
            self.screen = screen
        return screen

    def send(self, text):
        return self.event(Text(text))

    def press(self, label, screen=None):
        return self.event(Press((screen or self.screen).button(label).data))

    def upload(self, *files):
        """Each file is a name and its bytes."""
        return self.event(Upload(tuple(SentFile(name, len(data), data) for name, data in files)))

    @property
    def question(self):
        return self.state.round and self.state.round.question

    def answer(self, right=True):
        """Answers the open question, of whatever kind, by the means that it offers. Gives the verdict."""
        question, token = self.question, self.state.round.token
        if question.options:
            index = next(
                place for place, each in enumerate(question.options) if (each == question.solution) == right
            )
            return self.event(Press(f"pick:{token}:{index}"))
        if "想起来了" in self.screen.labels:
            return self.press("想起来了" if right else "没想起来")
        if right:
            return self.send(self.right_answer())
        in_letters = question.wants_word and not has_chinese(question.entry.word)
        screen = self.send(MISSPELT if in_letters else WRONG)
        if "没对" in screen.labels:
            return self.press("没对")
        return screen if screen.text.startswith("✗") else self.press("不会")

    def right_answer(self):
        question = self.question
        meaning = next(iter(question.entry.definitions), None)
        if question.kind is Kind.SYNONYMS:
            return ", ".join(synonym_group(question.entry, self.owl.app.lexicon).synonyms)
        if question.kind is Kind.ORIGINAL:
            return f"{question.solution}，{loan_meaning(meaning)}"
        return meaning.text if question.kind in (Kind.MEANING, Kind.SENSE) else question.solution

    def finish(self, miss=()):
        """Answers the rest of the round, and gives the questions that were asked."""
        asked = []
        while question := self.question:
            asked.append(question)
            # A lesson asks a missed word until it is right.
            round = self.state.round
            again = round.mode is Mode.LEARN and question.name in (each.name for each in round.missed)
            right = question.entry.word not in miss or again
            assert self.answer(right).text.startswith("✓" if right else "✗"), self.screen.text
        return asked

    def study_day(self, miss=()):
        """Goes through /study to the day's ending, and gives the questions that were asked."""
        self.send("/study")
        return self.finish(miss)

    def review_all(self, miss=()):
        asked = []
        while self.send("/review").place:
            asked += self.finish(miss)
        return asked

    def study(self):
        return self.owl.app.study(self.id)

    def words(self):
        with self.study() as study:
            return {word.entry.word: word for word in study.db.scalars(records.own_words(study))}

    def log(self):
        with self.study() as study:
            return list(study.db.scalars(select(Review).filter_by(learner_id=self.id).order_by(Review.id)))

    @property
    def folder(self):
        return self.owl.settings.ielts_folder(self.id)

    def day_file(self, number):
        text = (self.folder / f"vocab/days/day{number:02d}.md").read_text(encoding="utf-8")
        return yaml.safe_load(text.split("---\n")[1])

    def rows(self, name):
        rows = yaml.safe_load((self.folder / f"vocab/{name}.yaml").read_text(encoding="utf-8"))
        return {row["word"]: row for row in rows}
