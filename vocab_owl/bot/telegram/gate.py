"""Who and what is let into the inbox."""

from vocab_owl.bot.settings import Settings
from vocab_owl.bot.telegram.outbox import Outbox
from vocab_owl.bot.telegram.pacing import Allowance
from vocab_owl.bot.telegram.updates import Arrival

SLOW_DOWN = "慢点，太快了。刚才多出来的我没收，歇几秒再发。"
STRANGER = (
    "这是私人的背词 bot。你的 Telegram id 是 {0}。\n请管理员把 {0} 加进 OWL_ALLOWED_USERS 并重启，再来找我。"
)


class Gate:
    def __init__(self, settings: Settings, outbox: Outbox) -> None:
        self._settings, self._outbox = settings, outbox
        self._messages = Allowance(burst=40, per_second=1)
        self._files = Allowance(burst=20, per_second=0.1)  # two full albums
        self._warnings = Allowance(burst=1, per_second=0.1)
        self._strangers = Allowance(burst=3, per_second=0.05)

    def admits(self, arrival: Arrival) -> bool:
        """Tells the sender if not. Nothing is stored for what is turned away."""
        sender, paced = arrival.learner_id, bool(self._settings.owl_send_rate)
        if not self._settings.admits(sender):
            if not paced or self._strangers.try_take(sender):
                self._outbox.remark(sender, STRANGER.format(sender))
            return False
        if not paced or (self._files if arrival.file else self._messages).try_take(sender):
            return True
        if self._warnings.try_take(sender):
            self._outbox.remark(sender, SLOW_DOWN)
        return False

    def forget_idle(self) -> None:
        for allowance in (self._messages, self._files, self._warnings, self._strangers):
            allowance.forget_idle()
