"""A person at the other end of the stand-in Bot API."""

import re
import time
from dataclasses import dataclass

from tests.support.loopback import PATIENCE_SECONDS, until


@dataclass
class Sent:
    method: str
    message_id: int
    text: str  # or the caption, as it is shown
    html: str
    buttons: list[tuple[str, str]]  # label and callback data
    at: float  # time.monotonic()
    file_id: str | None = None
    file_name: str | None = None  # None for a file that was sent by its id
    data: bytes | None = None

    @property
    def place(self):
        match = re.search(r"^(\d+/\d+) ", self.text, re.MULTILINE)
        return match and match[1]

    def button(self, label):
        """The callback data of the first button whose label holds `label`, or None."""
        return next((data for shown, data in self.buttons if label in shown), None)

    def __contains__(self, text):
        return text in self.text


class User:
    """`send…` and `press` return at once. `say`, `tap` and `read` wait for the bot's next message."""

    def __init__(self, api, chat_id):
        self.api, self.id = api, chat_id
        self.messages = api.sent[chat_id]
        self._read = 0
        self._from = {"id": chat_id, "is_bot": False, "first_name": "Learner"}

    def message(self, **content):
        chat = {"id": self.id, "type": "private"}
        head = {"message_id": next(self.api.ids), "date": int(time.time()), "chat": chat, "from": self._from}
        return head | content

    def send(self, text=None, **content):
        if text is not None:
            content["text"] = text
        if command := re.match(r"/\w+", text or "", re.ASCII):
            content["entities"] = [{"type": "bot_command", "offset": 0, "length": command.end()}]
        return self.api.deliver(message=self.message(**content))

    def send_document(self, name, data, **content):
        return self.send(document={**self.api.keep_file(data), "file_name": name}, **content)

    def send_photo(self, data, **content):
        sizes = [(b"thumbnail", 90), (data, 1280)]
        photo = [{**self.api.keep_file(each), "width": side, "height": side} for each, side in sizes]
        return self.send(photo=photo, **content)

    def press(self, label, message=None):
        """Presses the latest button with that label, and gives the query's id."""
        message = message or next((each for each in reversed(self.messages) if each.button(label)), None)
        assert message, f"no {label!r} button; the last message is {self.messages[-1:]}"
        return self.press_data(message.button(label), message.message_id)

    def press_data(self, data, message_id=1):
        query = {"id": f"query-{next(self.api.ids)}", "from": self._from, "chat_instance": "1", "data": data}
        self.api.deliver(callback_query={**query, "message": self.message(message_id=message_id)})
        return query["id"]

    def notice(self, query_id):
        until(lambda: query_id in self.api.notices, "the answer to a press")
        return self.api.notices[query_id]

    @property
    def unread(self):
        return self.messages[self._read :]

    def read(self, holding="", seconds=PATIENCE_SECONDS):
        """The next unread message that holds the text. Those before it count as read."""
        with self.api.spoke:
            first = self._read
            while True:
                arrived = self.api.spoke.wait_for(lambda: len(self.messages) > self._read, seconds)
                assert arrived, f"{self.id} waited for {holding!r} and got {self.messages[first:]}"
                self._read += 1
                if holding in self.messages[self._read - 1]:
                    return self.messages[self._read - 1]

    def say(self, text, holding=""):
        self.send(text)
        return self.read(holding)

    def tap(self, label, holding=""):
        self.press(label)
        return self.read(holding)

    def catch_up(self, seconds=PATIENCE_SECONDS):
        """All unread messages, once the bot has dealt with everything sent so far."""
        first = self._read
        self.send("/ielts-mark")
        self.read("那个命令不在我这", seconds)
        return self.messages[first : self._read - 1]
