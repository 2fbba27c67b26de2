"""Keeping under Telegram's limits, with replies ahead of pushes."""

import asyncio
from collections import deque
from time import monotonic

PUSH_SHARE = 0.95  # the rest of each second is kept free for replies
WINDOW_SECONDS = 1.02  # a little over, since requests do not arrive as evenly as they leave


class TokenBuckets:
    """A token bucket for each key."""

    def __init__(self, burst: float, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._full_at: dict[str, float] = {}

    def wait_for(self, key: str) -> float:
        """Seconds until `key` has a token; 0 if it has one now."""
        return max(0.0, self._full_at.get(key, 0) - monotonic() - (self._burst - 1) / self._per_second)

    def is_full(self, key: str) -> bool:
        """Or full but for one token, as just after a single take."""
        return self._full_at.get(key, 0) - monotonic() <= 1 / self._per_second

    def take(self, key: str) -> None:
        self._full_at[key] = max(self._full_at.get(key, 0), monotonic()) + 1 / self._per_second

    def try_take(self, key: str) -> bool:
        allowed = not self.wait_for(key)
        if allowed:
            self.take(key)
        return allowed

    def forget_idle(self) -> None:
        self._full_at = {key: moment for key, moment in self._full_at.items() if moment > monotonic()}


class Pacer:
    def __init__(self, rate: float) -> None:
        """A rate of 0 turns pacing off."""
        self._rate = rate
        self._sent: deque[float] = deque(maxlen=max(1, int(rate)))
        self._next_push = 0.0
        self._turn = asyncio.Lock()  # first come, first served, so a busy chat cannot keep the next slot
        self.chats = TokenBuckets(burst=4, per_second=1)

    async def before_send(self, chat: str) -> None:
        if not self._rate:
            return
        await asyncio.sleep(self.chats.wait_for(chat))
        self.chats.take(chat)
        window = WINDOW_SECONDS / min(self._rate, 1)
        async with self._turn:
            if len(self._sent) == self._sent.maxlen:
                await asyncio.sleep(self._sent[0] + window - monotonic())
            self._sent.append(monotonic())

    def take_spare_slot(self, chat: str) -> bool:
        """For a call that can be left out. False unless there is so much room that no reply will wait."""
        if not self._rate:
            return True
        recent = sum(sent > monotonic() - WINDOW_SECONDS for sent in self._sent)
        if recent > self._rate / 2 or not self.chats.is_full(chat):
            return False
        self.chats.take(chat)
        self._sent.append(monotonic())
        return True

    async def before_push(self) -> None:
        while (wait := self._next_push - monotonic()) > 0:
            await asyncio.sleep(wait)
        self.yield_push_slot()

    def yield_push_slot(self) -> None:
        """Pushes are evenly spaced, and every reply takes the place of one."""
        if self._rate:
            gap = 1 / (self._rate * PUSH_SHARE)
            self._next_push = max(self._next_push, monotonic() - gap) + gap

    def hold_pushes(self, seconds: float) -> None:
        self._next_push = max(self._next_push, monotonic() + seconds)
