"""Tells a player why a bot has failed."""

from cardhall.ai.workers.failure import REFUSED
from cardhall.engine.core.messages import N_
from cardhall.tui.text.language import _
from cardhall.tui.text.names import printable

_KINDS = {
    "exception": N_("it crashed"),
    "illegal": N_("it took an illegal action"),
    "exit": N_("its process ended"),
    "timeout": N_("it thought too long"),
    "memory": N_("it used too much memory"),
    "retired": N_("it was retired, after too many time-outs"),
}


def tell_failure(kind: str, summary: str = "") -> str:
    """Returns the reason for a bot's failure, such as "it thought too long".

    `kind` is the kind of a `Fault`. For a crash or an illegal action, the `summary` of the error is
    returned instead if there is one. It is not translated, since it may be the bot's own text.
    """
    if summary and kind in ("exception", "illegal"):
        return printable(summary).replace(REFUSED, _(REFUSED))
    return _(_KINDS[kind]) if kind in _KINDS else printable(kind)
