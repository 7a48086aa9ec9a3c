"""Makes Textual's pilot wait exactly as long as the app has work.

Textual sleeps in steps of 20 ms until the process looks idle, several times for each key. That is
slow, and on a busy machine it can also end too early. The event loop knows better.
"""

import asyncio
import time
from weakref import WeakKeyDictionary

import textual.app
import textual.pilot
from textual._context import active_app
from textual.widgets import Button

_SOON_SECONDS = 0.009
"""A timer that is due this soon counts as work. Textual puts off a resize for 1/120 s."""
_locks = WeakKeyDictionary()
"""A lock for each event loop. Two pilots that waited at once would keep each other's loop busy."""


def install():
    textual.app.wait_for_idle = textual.pilot.wait_for_idle = until_idle
    # A button flashes for 0.2 s after a click, and ignores a test's next click meanwhile.
    Button._start_active_affect = lambda button: None


async def until_idle(min_sleep=0, max_sleep=3):
    """Returns once the event loop has nothing to run, or after `max_sleep` if it never rests.

    That limit counts this thread's work and its planned sleeps. It leaves out the time in which
    other processes had the CPU, so a busy machine does not cut the wait short.
    """
    loop = asyncio.get_running_loop()
    async with _locks.setdefault(loop, asyncio.Lock()):
        await _poll(loop, max_sleep)


async def _poll(loop, seconds):
    deadline = time.thread_time() + seconds
    while time.thread_time() < deadline:
        await asyncio.sleep(0)
        if loop._ready or _draw_the_pending_frame():
            continue
        soon = loop.time() + _SOON_SECONDS
        due = [timer.when() for timer in loop._scheduled if not timer.cancelled()]
        if min(due, default=soon) >= soon:
            return
        nap = max(min(due) - loop.time(), 0)
        deadline -= nap
        await asyncio.sleep(nap)


def _draw_the_pending_frame():
    """Draws now what Textual would draw within 1/60 s, and tells whether there was anything."""
    app = active_app.get(None)
    if not (app and app.screen_stack and app.screen._update_timer._active.is_set()):
        return False
    app.screen._on_timer_update()
    return True
