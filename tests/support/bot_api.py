"""A stand-in for Telegram's Bot API.

with BotApi() as api, BotProcess(api, folder):
    ann = api.user(1001)
    ann.say("/start")
    print(ann.tap("7.0").text)
"""

import json
import threading
import time
from collections import Counter, defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from itertools import count
from urllib.parse import parse_qsl, unquote, urlsplit

from tornado.httputil import parse_body_arguments

from tests.support import bot_api_rules as rules
from tests.support.bot_api_rules import RefusalError
from tests.support.bot_api_user import Sent, User
from tests.support.loopback import HttpHandler, LoopbackServer

TOKEN = "123456:AAstand-in_secret_of_the_test_bot_0000"
_ME = {"id": 123456, "is_bot": True, "first_name": "Owl", "username": "owl_test_bot"}
_MEDIA = {"sendPhoto": "photo", "sendDocument": "document", "sendVoice": "voice", "sendAudio": "audio"}


@dataclass
class Fault:
    method: str  # or "download"
    status: int | None  # None hangs up without an answer
    times: float
    when: Callable[[dict], bool]
    retry_after: int | None
    stall: float
    hits: int = 0


class BotApi(LoopbackServer):
    def __init__(self, rate=0, chat_rate=0):
        """The rates are the messages allowed in any one second, overall and per chat; 0 is no limit."""
        self.token, self.rate, self.chat_rate = TOKEN, rate, chat_rate
        self.down = False  # hangs up on every request
        self.blocked = set()  # chat ids that answer 403
        self.no_voice = set()  # chat ids whose privacy setting refuses voice messages
        self.local_paths = {}  # by file id, as a server that runs with --local gives them
        self.sent = defaultdict(list)  # by chat id; an edit is one more item
        self.buttons_removed = set()  # chat and message ids
        self.calls = Counter()
        self.refusals = []  # of requests that broke a rule
        self.throttled = 0
        self.description = ""
        self.commands, self.notices, self.files = {}, {}, {}
        self.webhook, self.webhook_statuses = None, []
        self.pending = deque()  # updates that the bot has not confirmed
        self.next_update_id, self.ids = 1000, count(1)
        self.idle = False  # a poll is waiting, with everything confirmed and no offset
        self._lock = threading.RLock()
        self.spoke, self._heard = threading.Condition(self._lock), threading.Condition(self._lock)
        self._faults, self._users, self._shown, self._poll = [], {}, {}, 0
        self._recent = defaultdict(deque)
        super().__init__(HttpHandler)
        self.url = f"http://127.0.0.1:{self.port}"

    def close(self):
        self.down, self.webhook = True, None
        super().close()

    def user(self, chat_id):
        return self._users.setdefault(chat_id, User(self, chat_id))

    def deliver(self, **update):
        """Queues an update, such as message={...}. Give an update_id to deliver one again."""
        with self._lock:
            if "update_id" not in update:
                update["update_id"] = self.next_update_id
                self.next_update_id += 1
            self.pending.append(update)
            self.idle = False
            self._heard.notify_all()
        return update

    def fail(self, method, status=None, *, times=1, when=lambda _parameters: True, retry_after=None, stall=0):
        """Matching calls have no effect, and get `status` after `stall` seconds. `times = 0` ends it."""
        self._faults.append(fault := Fault(method, status, times, when, retry_after, stall))
        return fault

    def keep_file(self, data):
        file_id = f"file-{next(self.ids)}"
        self.files[file_id] = data
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": len(data)}

    def respond(self, path, content_type, body):
        if self.down:
            return None
        root, _, name = unquote(urlsplit(path).path).rpartition("/")
        method = "download" if root.startswith("/file/") else name
        parameters = _parameters(content_type, body)
        if fault := self._fault_for(method, parameters):
            time.sleep(fault.stall)
            return fault.status and _failure(RefusalError("Injected fault", fault.status, fault.retry_after))
        try:
            if root.removeprefix("/file") != f"/bot{self.token}":
                raise RefusalError("Unauthorized", 401)
            if method == "download":
                return (200, self.files[name]) if name in self.files else (404, b"")
            rules.check_parameters(method, parameters)
            with self._lock:
                result = self._call(method, parameters)
        except RefusalError as refusal:
            if refusal.status in (400, 404) and "not modified" not in str(refusal):
                self.refusals.append(f"{method}: {refusal}")
            return _failure(refusal)
        if self.down and method == "getUpdates":
            return None
        return 200, json.dumps({"ok": True, "result": result}).encode()

    def _fault_for(self, method, parameters):
        with self._lock:
            self.calls[method] += 1
            for fault in self._faults:
                if fault.method == method and fault.hits < fault.times and fault.when(parameters):
                    fault.hits += 1
                    return fault
        return None

    def _call(self, method, parameters):
        match method:
            case "getMe":
                return _ME
            case "getUpdates":
                return self._get_updates(parameters)
            case "setWebhook":
                self._set_webhook(parameters)
            case "deleteWebhook":
                self.webhook = None
            case "getWebhookInfo":
                url = self.webhook["url"] if self.webhook else ""
                return {
                    "url": url,
                    "has_custom_certificate": False,
                    "pending_update_count": len(self.pending),
                }
            case "setMyDescription":
                if len(parameters["description"]) > 512:
                    raise RefusalError("BOT_DESCRIPTION_INVALID")
                self.description = parameters["description"]
            case "setMyCommands":
                self.commands = rules.commands(parameters)
            case "answerCallbackQuery":
                if len(parameters.get("text", "")) > 200:
                    raise RefusalError("MESSAGE_TOO_LONG")
                self.notices[parameters["callback_query_id"]] = parameters.get("text", "")
            case "getFile":
                file_id = parameters["file_id"]
                if len(self._file(file_id)) > rules.DOWNLOAD_BYTES:
                    raise RefusalError("file is too big")
                path = str(self.local_paths.get(file_id, file_id))
                return {"file_id": file_id, "file_unique_id": file_id, "file_path": path}
            case "sendMessage" | "editMessageText" | "sendPhoto" | "sendDocument" | "sendVoice" | "sendAudio":
                return self._send(method, parameters)
            case "editMessageReplyMarkup":
                chat_id = int(parameters["chat_id"])
                self._throttle(chat_id)
                self.buttons_removed.add((chat_id, int(parameters["message_id"])))
        return True

    def _get_updates(self, parameters):
        if self.webhook:
            raise RefusalError("Conflict: can't use getUpdates method while webhook is active", 409)
        offset = int(parameters.get("offset", 0))
        while self.pending and self.pending[0]["update_id"] < offset:
            self.pending.popleft()
        self._poll = mine = self._poll + 1
        self.idle = not self.pending and not offset
        self._heard.notify_all()
        self._heard.wait_for(lambda: self.pending or self._poll != mine, int(parameters.get("timeout", 0)))
        if self._poll != mine:
            raise RefusalError("Conflict: terminated by other getUpdates request", 409)
        return list(self.pending)[: int(parameters.get("limit", 100))]

    def _send(self, method, parameters):
        chat_id, kind = int(parameters["chat_id"]), _MEDIA.get(method)
        field = "caption" if kind else "text"
        text, buttons = rules.shown_text(parameters, field), rules.buttons(parameters)
        if chat_id in self.blocked:
            raise RefusalError("Forbidden: bot was blocked by the user", 403)
        if kind == "voice" and chat_id in self.no_voice:
            raise RefusalError("VOICE_MESSAGES_FORBIDDEN")
        self._throttle(chat_id)
        message_id = int(parameters.get("message_id") or next(self.ids))
        sent = Sent(method, message_id, text, parameters.get(field, ""), buttons, time.monotonic())
        if method == "editMessageText":
            old = self._shown.get((chat_id, message_id))
            if old is None or old.file_id:
                raise RefusalError("message to edit not found")
            if (old.html, old.buttons) == (sent.html, buttons):
                raise RefusalError("message is not modified")
        message = {
            "message_id": message_id,
            "date": 1,
            "chat": {"id": chat_id, "type": "private"},
            field: text,
        }
        if kind:
            message[kind] = self._attach(sent, kind, parameters[kind])
        self._shown[chat_id, message_id] = sent
        self.sent[chat_id].append(sent)
        self.spoke.notify_all()
        return message

    def _attach(self, sent, kind, file):
        if isinstance(file, str):
            sent.file_id, sent.data = file, self._file(file)
        else:
            if not 0 < len(file.body) <= rules.UPLOAD_BYTES[kind]:
                raise RefusalError("file must be non-empty and within the size limit")
            sent.file_name, sent.data = file.filename, file.body
            sent.file_id = self.keep_file(file.body)["file_id"]
        described = {"file_id": sent.file_id, "file_unique_id": sent.file_id}
        return [{**described, "width": 1, "height": 1}] if kind == "photo" else {**described, "duration": 1}

    def _file(self, file_id):
        if file_id not in self.files:
            raise RefusalError("wrong file identifier/HTTP URL specified")
        return self.files[file_id]

    def _throttle(self, chat_id):
        now = time.monotonic()
        limited = [
            (self._recent[key], rate) for key, rate in ((None, self.rate), (chat_id, self.chat_rate)) if rate
        ]
        if any(len(recent) >= rate and now - recent[-rate] < 1 for recent, rate in limited):
            self.throttled += 1
            raise RefusalError("Too Many Requests: retry after 1", 429, retry_after=1)
        for recent, _rate in limited:
            recent.append(now)

    def _set_webhook(self, parameters):
        if urlsplit(parameters["url"]).hostname != "127.0.0.1":
            raise RefusalError("bad webhook: Failed to resolve host")
        self.webhook = parameters
        threading.Thread(target=self._post_updates, args=[parameters], daemon=True).start()

    def _post_updates(self, webhook):
        while True:
            with self._lock:
                self._heard.wait_for(lambda: self.pending, 0.2)
                if self.webhook is not webhook:
                    return
                if not self.pending:
                    continue
                update = self.pending[0]
            status = post_update(webhook["url"], json.dumps(update), webhook.get("secret_token"))
            with self._lock:
                self.webhook_statuses.append(status)
                if status == 200 and self.pending and self.pending[0] is update:
                    self.pending.popleft()
            if status != 200:
                time.sleep(0.1)


def post_update(url, body, secret):
    """The webhook's status, or None if it gave none."""
    parts = urlsplit(url)
    connection = HTTPConnection(parts.netloc, timeout=60)
    headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
    try:
        connection.request("POST", parts.path or "/", body, {"Content-Type": "application/json", **headers})
        return connection.getresponse().status
    except (OSError, HTTPException):
        return None
    finally:
        connection.close()


def _parameters(content_type, body):
    if not content_type.startswith("multipart/"):
        return dict(parse_qsl(body.decode(), keep_blank_values=True))
    fields, files = {}, {}
    parse_body_arguments(content_type, body, fields, files)
    return {name: each[0].decode() for name, each in fields.items()} | {
        name: each[0] for name, each in files.items()
    }


def _failure(refusal):
    body = {"ok": False, "error_code": refusal.status, "description": str(refusal)}
    if refusal.retry_after:
        body["parameters"] = {"retry_after": refusal.retry_after}
    return refusal.status, json.dumps(body).encode()
