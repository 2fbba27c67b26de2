"""The same conversation at a terminal: buttons are numbered choices, and @path sends a file."""

import logging
import re
import shlex
import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from vocab_owl.bot.conversation.buttons import SAY, name_and_values
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.events import Event, Opened, Press, Text, Upload
from vocab_owl.bot.conversation.replies import Button, Reply, Style, spoilers, styled
from vocab_owl.bot.conversation.state import State
from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.core.capture.uploads import MAX_FILE_BYTES, SentFile
from vocab_owl.core.decoding import without_mark
from vocab_owl.core.errors import OwlError
from vocab_owl.core.files import write_atomically
from vocab_owl.core.text import fold, storable

log = logging.getLogger(__name__)

_PDF_AND_PAGES = re.compile(r"""(.+\.pdf["']?) +(第? ?\d[-\d,，~到至 ]*页?)""", re.IGNORECASE)


class Terminal:
    def __init__(self, dialogue: Dialogue, learner_id: str) -> None:
        self._dialogue, self._learner_id = dialogue, learner_id
        self._choices: dict[str, Button | str] = {}  # a text is a spoiler, shown when it is chosen
        self._apologised = False
        self.state = State()

    def run(self) -> None:
        with suppress(KeyboardInterrupt, BrokenPipeError):
            self.send(Opened())
            for line in typed_lines():
                self.enter(line)
        # A round may be open still; what it has changed so far belongs in the folder.
        self._dialogue.app.write_folder(self._learner_id)  # which enrols nobody, as after /forget it must not
        self.fail_if_apologised()

    def fail_if_apologised(self) -> None:
        """An apology keeps the conversation going, but a script must be able to tell."""
        if self._apologised:
            raise OwlError("A message could not be handled; the log above says where. Please report it.")

    def enter(self, line: str) -> None:
        try:
            match self._choices.get(fold(line)):
                case str(hidden):
                    print(for_screen(hidden), end="\n\n")
                case Button(data=data):
                    self.send(Press(data))
                case None:
                    self.send(Upload(_named_files(line[1:].strip())) if line.startswith("@") else Text(line))
        except OwlError as error:
            print(error, end="\n\n")

    def send(self, event: Event) -> None:
        try:
            chat = self._dialogue.converse(
                self._learner_id, event, lambda note: print(note) if note else None
            )
        except Exception:
            log.exception("An event failed")
            self._apologised = True
            chat = self._dialogue.apologise(self._learner_id)
        self.show(chat)

    def show(self, chat: Chat) -> None:
        self.state = chat.state
        if chat.notice:
            print(chat.notice, end="\n\n")
        choices: dict[str, Button | str] = {}
        for reply in chat.replies:
            print(for_screen(reply.text))
            self._save_media(reply)
            for hidden in spoilers(reply.text):
                choices[str(len(choices) + 1)] = hidden
                print(f"[{len(choices)}] 看答案")
            for row in reply.rows:
                # There is nothing here to play a sound with.
                shown = [button for button in row if name_and_values(button.data)[0] != SAY.name]
                numbered = {str(number): button for number, button in enumerate(shown, len(choices) + 1)}
                choices |= numbered
                if numbered:
                    print("  ".join(f"[{number}] {button.label}" for number, button in numbered.items()))
            print(flush=True)
        if chat.replies:
            self._choices = choices

    def _save_media(self, reply: Reply) -> None:
        if reply.attachment:
            name, data = reply.attachment.name, reply.attachment.data
        elif reply.speech:
            name, data = "voice.ogg", self._dialogue.speaker.synthesise(reply.speech)
        else:
            return
        path = self._dialogue.app.settings.sent_files(self._learner_id) / name
        write_atomically(path, data)
        print(f"文件：{path}")


def _named_files(names: str) -> tuple[SentFile, ...]:
    """One path, or several, or one that the terminal quoted when it was dragged in; then a PDF's pages."""
    pages = ""
    if match := _PDF_AND_PAGES.fullmatch(names):
        names, pages = match.groups()
    paths = [names]
    with suppress(ValueError, OSError):
        if not Path(names).expanduser().exists():
            paths = [part.lstrip("@") for part in shlex.split(names)] or ["."]
    return tuple(replace(read_file(Path(path)), caption=pages) for path in paths)


def read_file(path: Path) -> SentFile:
    try:
        with path.expanduser().open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise OwlError(f"打不开 {path}：{error.strerror}") from error
    return SentFile(path.name, len(data), data)


def for_screen(text: str) -> str:
    emphasis = "\x1b[1m{}\x1b[0m" if sys.stdout.isatty() else "{}"
    return styled(text.replace("\x1b", ""), {Style.BOLD: emphasis, Style.SPOILER: "▒▒▒"})


def typed_lines() -> Iterator[str]:
    """Lines until the end of input. Piped ones are echoed, so that the output reads as a transcript."""
    interactive = sys.stdin.isatty()
    if interactive:
        with suppress(ImportError):
            import readline  # noqa: F401  (gives input() line editing, which Chinese needs to erase whole characters)
    while True:
        try:
            line = without_mark(storable(input("> " if interactive else ""))).strip()
        except EOFError:
            return
        if line:
            if not interactive:
                print(f"> {line}")
            yield line
