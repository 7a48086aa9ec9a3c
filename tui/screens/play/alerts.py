"""Notifications about what has gone wrong behind a live table: a failed bot, or a failed save."""

from textual.worker import Worker

from cardhall.engine import BadInput
from cardhall.tui.live.keyboard import Keyboard
from cardhall.tui.live.updates import Update
from cardhall.tui.screens.table import TableScreen
from cardhall.tui.text.failures import tell_failure
from cardhall.tui.text.language import _, tell


class Alerts:
    """A table's watch on its bots and its saves, which reports each problem only once."""

    def __init__(self, table: TableScreen, keyboard: Keyboard) -> None:
        self._table, self._keyboard = table, keyboard
        self.saving_problem: BadInput | None = None
        """Why the latest save failed, or None if it succeeded."""

    def check(self, update: Update) -> None:
        """Reports the problems that are new in an update that the table is about to show."""
        table = self._table
        for takeover in update.takeovers[len(table.update.takeovers) :]:
            name, why = table.names[takeover.seat], tell_failure(takeover.kind, takeover.summary)
            table.show_error(
                _("{name} failed ({why}). Greedy takes over its seat.", name=name, why=why)
            )
        self._start_checking_the_save()

    def _start_checking_the_save(self) -> Worker[None]:
        return self._table.run_worker(self._check_save, group="save")

    async def _check_save(self) -> None:
        problem = await self._keyboard.connection.saving_problem()
        if problem and not self.saving_problem:
            self._table.show_error(_("This game is not being saved. {why}", why=tell(problem)))
        self.saving_problem = problem
