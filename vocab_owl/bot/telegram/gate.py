"""Who and what is let into the inbox."""

from time import time

from vocab_owl.bot.settings import Settings
from vocab_owl.bot.telegram.outbox import Outbox
from vocab_owl.bot.telegram.pacing import TokenBuckets
from vocab_owl.bot.telegram.updates import Arrival

SLOW_DOWN = "慢点，太快了。刚才多出来的我没收，歇几秒再发。"
STRANGER = (
    "这是私人的背词 bot。你的 Telegram id 是 {0}。\n请管理员把 {0} 加进 OWL_ALLOWED_USERS 并重启，再来找我。"
)


class _FloodGuard:
    """A leaky bucket for each sender. It goes by when things were sent, since a backlog arrives at once."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._levels: dict[str, tuple[float, float]] = {}  # how full it was, and when

    def admits(self, sender: str, sent_at: float) -> bool:
        level, then = self._levels.get(sender, (0, sent_at))
        level = max(0, level - abs(sent_at - then) * self._per_second)  # a webhook's may come out of order
        has_room = level + 1 <= self._burst
        self._levels[sender] = level + 1 if has_room else level, sent_at
        return has_room

    def forget_idle(self) -> None:
        drained = time() - self._burst / self._per_second
        self._levels = {sender: each for sender, each in self._levels.items() if each[1] > drained}


class Gate:
    def __init__(self, settings: Settings, outbox: Outbox) -> None:
        self._settings, self._outbox = settings, outbox
        self._messages = _FloodGuard(burst=40, per_second=1)
        self._presses = _FloodGuard(burst=40, per_second=1)  # Telegram does not say when these were made
        self._files = _FloodGuard(burst=20, per_second=0.1)  # two full albums
        self._warnings = TokenBuckets(burst=1, per_second=0.1)
        self._strangers = TokenBuckets(burst=3, per_second=0.05)

    def admits(self, arrival: Arrival) -> bool:
        """Tells the sender if not. Nothing is stored for what is turned away."""
        sender, paced = arrival.learner_id, bool(self._settings.owl_send_rate)
        if not self._settings.admits(sender):
            if not paced or self._strangers.try_take(sender):
                self._outbox.remark(sender, STRANGER.format(sender))
            return False
        guard = self._files if arrival.file else self._presses if arrival.query_id else self._messages
        if not paced or guard.admits(sender, arrival.sent_at or time()):
            return True
        if self._warnings.try_take(sender):
            self._outbox.remark(sender, SLOW_DOWN)
        return False

    def forget_idle(self) -> None:
        for limit in (self._messages, self._presses, self._files, self._warnings, self._strangers):
            limit.forget_idle()
