"""「晚上9点再提醒我」: one reminder later today, which leaves the daily push alone."""

import re
from datetime import datetime, timedelta

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.preferences.numerals import in_digits
from vocab_owl.bot.conversation.preferences.setting_values import clock_time
from vocab_owl.bot.conversation.replies import go
from vocab_owl.core.scheduling.study_day import latest_date_past, moment_on, study_date
from vocab_owl.core.trainer.study import Study

_NUMBER = "[0-9一二两三四五六七八九十]+"
_CLOCK = f"(?:[今早晚][上晚]?|[上中下]午)?{_NUMBER}(?:点(?:半|{_NUMBER}分?)?)?"
_DELAY = f"(?:{_NUMBER}|半)个?(?:小时|钟头|分钟)[以之]?后"
_REMIND = "(?:叫|催|喊|提醒)(?:一下)?我(?:一[次遍])?"
PHRASING = (
    f"({_CLOCK})再{_REMIND}|(今晚{_CLOCK}|{_DELAY})再?{_REMIND}"
    f"|(?:晚一?[点些]|[等待过]一?[会下]儿?|稍后|回头|(晚上|今晚))(?:再?{_REMIND}|再[说学背])"
)
_USUAL_DELAY = timedelta(hours=3)
_EVENING = "20:00"


def put_off(chat: Chat, argument: str) -> None:
    study = chat.study
    at = _moment(study, in_digits(argument))
    if at is None or study_date(at, study.learner.zone) != study.today:
        chat.say("今天来不及了，或者我没看懂时间。这样说：晚上9点再提醒我。", (go("现在就学", "study"),))
        return
    study.learner.remind_at = at
    chat.state.day_of(study.today).stopped = False
    chat.say(f"行，{at.astimezone(study.learner.zone):%H:%M} 再叫你一次。")


def _moment(study: Study, text: str) -> datetime | None:
    if not text:
        return study.now + _USUAL_DELAY
    if delay := re.fullmatch(r"(\d{1,3}|半)个?(小时|钟头|分钟)[以之]?后", text):
        unit = timedelta(minutes=1) if delay[2] == "分钟" else timedelta(hours=1)
        return study.now + unit * (0.5 if delay[1] == "半" else int(delay[1]))
    text = re.sub("^(?:今晚(?:晚上)?|晚上?)", "晚上", text)
    # 9点 in the afternoon means the evening's.
    readings = [_EVENING] if text == "晚上" else [text, f"晚上{text}"]
    times = [at for reading in readings if (at := clock_time(reading)) is not None]
    zone = study.learner.zone
    return min(
        (moment_on(latest_date_past(at, study.now, zone) + timedelta(1), at, zone) for at in times),
        default=None,
    )
