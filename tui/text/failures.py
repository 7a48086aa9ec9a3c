"""What went wrong with a bot, in words."""

from cardhall.engine.core.messages import N_
from cardhall.tui.text.language import _
from cardhall.tui.text.names import printable

_KINDS = {
    "exception": N_("it crashed"),
    "illegal": N_("it took an illegal action"),
    "exit": N_("its process ended"),
    "timeout": N_("it thought too long"),
}


def tell_failure(kind: str, summary: str = "") -> str:
    """`kind` is that of a `Fault`. The summary of a crash is the bot's own text."""
    if summary and kind in ("exception", "illegal"):
        return printable(summary)
    return _(_KINDS[kind]) if kind in _KINDS else printable(kind)
