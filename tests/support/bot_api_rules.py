"""What Telegram refuses, after the Bot API's documentation and its published server."""

import json
import re

DOWNLOAD_BYTES = 20 * 2**20
UPLOAD_BYTES = {"photo": 10 * 2**20, "document": 50 * 2**20, "voice": 50 * 2**20, "audio": 50 * 2**20}

_SENDING = "chat_id! parse_mode disable_notification protect_content reply_parameters reply_markup"
# The parameters that the stand-in understands; ! marks a required one.
PARAMETERS = {
    "getMe": "",
    "getUpdates": "offset limit timeout allowed_updates",
    "setWebhook": "url! max_connections allowed_updates drop_pending_updates secret_token",
    "deleteWebhook": "drop_pending_updates",
    "getWebhookInfo": "",
    "setMyDescription": "description language_code",
    "setMyCommands": "commands! scope language_code",
    "sendMessage": f"{_SENDING} text! link_preview_options",
    "editMessageText": "chat_id! message_id! text! parse_mode link_preview_options reply_markup",
    "editMessageReplyMarkup": "chat_id! message_id! reply_markup",
    "sendPhoto": f"{_SENDING} photo! caption",
    "sendDocument": f"{_SENDING} document! caption disable_content_type_detection",
    "sendVoice": f"{_SENDING} voice! caption duration",
    "sendAudio": f"{_SENDING} audio! caption duration",
    "sendChatAction": "chat_id! action!",
    "answerCallbackQuery": "callback_query_id! text show_alert cache_time",
    "getFile": "file_id!",
}

_TAGS = {*"b strong i em u ins s strike del a code pre blockquote span tg-spoiler tg-emoji".split()}  # noqa: SIM905
_MARKUP = re.compile(r"<(/?)([^\s<>]*)[^<>]*>|<|&(lt|gt|amp|quot|#[0-9]+|#x[0-9a-f]+);", re.IGNORECASE)
_NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}


class RefusalError(Exception):
    def __init__(self, description, status=400, retry_after=None):
        super().__init__(f"Bad Request: {description}" if status == 400 else description)
        self.status, self.retry_after = status, retry_after


def check_parameters(method, parameters):
    """Stricter than Telegram, which ignores a misspelt parameter."""
    if method not in PARAMETERS:
        raise RefusalError("Not Found", 404)
    known = PARAMETERS[method].split()
    for name in parameters:
        if name not in known and f"{name}!" not in known:
            raise RefusalError(f"unknown parameter {name}")
    for name in known:
        if name.endswith("!") and name[:-1] not in parameters:
            raise RefusalError(f"parameter {name[:-1]} is required")


def shown_text(parameters, field):
    """The text or caption as the learner sees it."""
    raw, mode = parameters.get(field, ""), parameters.get("parse_mode")
    if len(raw.encode()) > 2**15:
        raise RefusalError("text is too long")
    if mode not in (None, "HTML"):
        raise RefusalError("unsupported parse_mode")
    text = (_without_markup(raw) if mode else raw).strip()
    if field == "text" and not text:
        raise RefusalError("message text is empty")
    if len(text.encode("utf-16-le")) // 2 > (4096 if field == "text" else 1024):
        raise RefusalError("message is too long" if field == "text" else "message caption is too long")
    return text


def _without_markup(html):
    open_tags = []

    def replace(match):
        closing, tag, entity = match[1], (match[2] or "").lower(), (match[3] or "").lower()
        if entity:
            return _NAMED.get(entity) or chr(int(entity[2:], 16) if entity[1] == "x" else int(entity[1:]))
        if tag not in _TAGS:
            raise RefusalError(f"can't parse entities: Unsupported start tag {tag!r}")
        if not closing:
            open_tags.append(tag)
        elif not open_tags or open_tags.pop() != tag:
            raise RefusalError(f"can't parse entities: Unmatched end tag {tag!r}")
        return ""

    text = _MARKUP.sub(replace, html)
    if open_tags:
        raise RefusalError(f"can't parse entities: Can't find end tag for {open_tags[-1]!r}")
    return text


def buttons(parameters):
    """Each button's label and callback data."""
    rows = json.loads(parameters.get("reply_markup", "{}")).get("inline_keyboard", [])
    found = [(button.get("text"), button.get("callback_data", "")) for row in rows for button in row]
    if len(found) > 100 or any(len(row) > 8 for row in rows):
        raise RefusalError("reply markup is too long")
    for label, data in found:
        if not label:
            raise RefusalError("can't parse inline keyboard button: text is empty")
        if not 0 < len(data.encode()) <= 64:
            raise RefusalError("BUTTON_DATA_INVALID")
    return found


def commands(parameters):
    listed = json.loads(parameters["commands"])
    if len(listed) > 100:
        raise RefusalError("BOT_COMMANDS_TOO_MUCH")
    for each in listed:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", each["command"]):
            raise RefusalError("BOT_COMMAND_INVALID")
        if not 0 < len(each["description"]) <= 256:
            raise RefusalError("BOT_COMMAND_DESCRIPTION_INVALID")
    return {each["command"]: each["description"] for each in listed}
