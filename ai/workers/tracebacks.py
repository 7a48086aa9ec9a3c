"""Formats a bot's errors and stacks without the frames of the code that has called the bot."""

import traceback
from itertools import takewhile
from pathlib import Path
from types import FrameType

_HERE = Path(__file__).parent
_CALLING_CODE = (_HERE, _HERE / "sandbox", _HERE.with_name("programs"))


def kind_of(error: BaseException) -> str:
    """Returns the kind of forfeit, as in `Fault.kind`, for an error that a bot has raised."""
    return "exit" if isinstance(error, SystemExit) else "exception"


def own_traceback(error: BaseException) -> str:
    stack = error.__traceback__
    while stack and _is_calling_code(stack.tb_frame.f_code.co_filename):
        stack = stack.tb_next
    return "".join(traceback.format_exception(type(error), error, stack))


def own_stack(innermost: FrameType | None) -> str:
    frames = traceback.extract_stack(innermost)
    own = takewhile(lambda frame: not _is_calling_code(frame.filename), reversed(frames))
    return "".join(traceback.format_list(list(own)[::-1]))


def _is_calling_code(file: str) -> bool:
    return Path(file).parent in _CALLING_CODE
