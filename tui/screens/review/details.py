"""The screen that shows how a bot values a position, and how `lookahead` searches it."""

from datetime import datetime
from functools import cached_property
from pathlib import Path
from random import Random

import networkx as nx
from rich.table import Table
from rich.text import Text
from textual import on, work
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import OptionList, Static, TabbedContent, TabPane, Tree
from textual.widgets.tree import TreeNode

from cardhall.ai.analysis.appraisal import appraise
from cardhall.ai.analysis.explain import Explanation, ValuedLine, explain
from cardhall.ai.protocol.bot import decision_rng
from cardhall.ai.search.move_graph import ROOT
from cardhall.ai.workers.async_worker import AsyncWorker
from cardhall.ai.workers.failure import BotFailed
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, BadInput
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage.paths import graphs_dir
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tui.games import PRESENTERS
from cardhall.tui.live.connection import Connection
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.terminal.lists import Listing
from cardhall.tui.text.failures import tell_failure
from cardhall.tui.text.language import _, figure, ngettext
from cardhall.tui.text.names import PlayerNames, Sentence, printable
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.threads import in_a_thread

_MOST_VALUES = 200
_WHERE = Sentence(
    N_("Action {number}, as {bot} sees it from your seat."),
    N_("Action {number}, as {bot} sees it from {name}'s seat."),
)
_SECOND_OPINION = Sentence(
    N_("Action {number}, by you: a second opinion from {bot}."),
    N_("Action {number}, by {name}: a second opinion from {bot}."),
)


class DetailsScreen(BaseScreen):
    """A screen with pages for the best lines, the move graph, and the playing bot's values."""

    AUTO_FOCUS = "OptionList"
    KEYS = {
        N_("Up, down"): N_("Choose a line, or a branch of the graph"),
        N_("Enter"): N_("Open or close a branch"),
        N_("Tab"): N_("To the pages' names, and then left or right"),
        "b, n": N_("The action before, the next action"),
        "e": N_("Export the graph as GraphML"),
        N_("Esc"): N_("Close"),
    }

    def __init__(self, connection: Connection, step: int, names: PlayerNames) -> None:
        """Shows the decision at `step`, which the connection's viewer must be allowed to see."""
        super().__init__()
        self._connection, self._names = connection, names
        decision = connection.decision(step)
        assert decision
        self._decision = decision
        self.explanation: Explanation | None = None
        self._search_heading = self._values_heading = ""

    def content(self) -> ComposeResult:
        yield TopBar(_("Details of the search"), keys_button())
        yield Static(id="where", markup=False)
        with TabbedContent():
            with TabPane(_("Best lines"), id="lines"), Horizontal():
                yield Listing(classes="list")
                yield Static(id="terms")
            with TabPane(_("Move graph"), id="graph"):
                yield Tree[int](_("Now"), ROOT, classes="list")
            with TabPane(_("The bot's values"), id="values"), VerticalScroll():
                yield Static(id="appraisal")
        with Horizontal(classes="buttons"):
            yield button(_("Action before"), "before", "b")
            yield button(_("Next action"), "next", "n")
            yield button(_("Export GraphML"), "export", "e")
            yield button(_("Close"), "back", "c")

    @cached_property
    def _worker(self) -> AsyncWorker:
        return AsyncWorker(self.context.config.move_seconds)

    def on_mount(self) -> None:
        self._explain()

    def on_unmount(self) -> None:
        self._worker.close()

    def action_before(self) -> None:
        self._step(-1)

    def action_next(self) -> None:
        self._step(1)

    def _step(self, by: int) -> None:
        decision = self._connection.decision(self._decision.step + by)
        if decision and decision.step != self._decision.step:
            self._decision = decision
            self._explain()

    def action_export(self) -> None:
        if self.explanation:
            game, step = self._decision.view.game, self._decision.step
            name = f"{datetime.now():%Y-%m-%d-%H%M%S}-{game}-action-{step + 1}.graphml"
            self._export(self.explanation, graphs_dir() / name)

    @in_a_thread("export")
    def _export(self, explanation: Explanation, path: Path) -> None:
        try:
            write_atomically(path, explanation.graphml())
        except BadInput as error:
            self.show_error(error)
        else:
            self.notify(_("Wrote {file}", file=path), markup=False, timeout=10)

    @work(group="why", exclusive=True)
    async def _explain(self) -> None:
        view, bot = self._decision.view, self._decision.bot
        self._values_heading = _("Thinking…")
        self._show("", _("Thinking…"), None)
        await self._appraise()
        if not (bot and bot.strategy == "lookahead"):
            bot = BotSpec("lookahead", "lookahead")
        where = self._where(bot, _WHERE if bot is self._decision.bot else _SECOND_OPINION)
        self._show(where, _("Thinking…"), None)
        try:
            found = await self._worker.run(explain, bot, view, self._rng())
        except BotFailed as error:
            self._show(
                where, _("It failed ({why}).", why=tell_failure(error.kind, str(error))), None
            )
            return
        positions = ngettext("{count:,} position", "{count:,} positions", len(found.graph))
        actions = ngettext("{count:,} action", "{count:,} actions", found.graph.size())
        status = f"{positions}, {actions}."
        if found.trade:
            trade = _("It bargains first: {action}.", action=self._phrase(found.trade))
            status = f"{status} {trade}"
        self._show(where, status, found)

    async def _appraise(self) -> None:
        """Fills the page of values from the `analyse` method of the bot that played.

        The page is hidden if a person played, or if the bot gives no values.
        """
        bot, pages = self._decision.bot, self.query_one(TabbedContent)
        values, status = [], ""
        self.query_one("#appraisal", Static).update("")
        if bot:
            try:
                values = await self._worker.run(appraise, bot, self._decision.view, self._rng())
            except BotFailed as error:
                status = _("It failed ({why}).", why=tell_failure(error.kind, str(error)))
        if not (bot and (values or status)):
            if pages.active == "values":
                pages.active = "lines"
            pages.hide_tab("values")
            return
        status = status or _("These are its own values. Higher is better.")
        self._values_heading = f"{self._where(bot, _WHERE)}\n{status}"
        table = Table.grid(padding=(0, 2))
        table.add_column(justify="right", style="bold")
        for action, value in values[:_MOST_VALUES]:
            mark = _("played") if action == self._decision.played else ""
            table.add_row(figure(value, "+.4g"), Text(self._phrase(action)), Text(mark, "bold"))
        self.query_one("#appraisal", Static).update(table)
        pages.show_tab("values")
        if bot.strategy != "lookahead":  # the other pages do not show this bot's thinking
            pages.active = "values"

    def _rng(self) -> Random:
        seat, step = self._decision.view.to_move, self._decision.step
        return decision_rng(str(self._connection.latest.deal), seat, step)

    def _where(self, bot: BotSpec, sentence: Sentence) -> str:
        """Returns a heading with the action's number, the bot shown, and what was played."""
        seat, step, played = self._decision.view.to_move, self._decision.step, self._decision.played
        where = self._names.say(sentence, seat, number=step + 1, bot=printable(bot.name))
        if played:
            return " ".join([where, _("Played: {action}.", action=self._phrase(played))])
        return where

    @on(TabbedContent.TabActivated)
    def _show_heading(self) -> None:
        of_values = self.query_one(TabbedContent).active == "values"
        heading = self._values_heading if of_values else self._search_heading
        self.query_one("#where", Static).update(heading)

    def _show(self, where: str, status: str, explanation: Explanation | None) -> None:
        self.explanation = explanation
        self._search_heading = f"{where}\n{status}"
        self._show_heading()
        self.query_one("#terms", Static).update("")
        lines = explanation.lines if explanation else []
        self.query_one(OptionList).set_options(map(self._option, lines)).action_first()
        root = self.query_one(Tree).clear().root
        self._add_branches(root)
        root.expand()

    def _phrase(self, action: Action) -> str:
        return PRESENTERS[self._decision.view.game].phrase(action, self._names, None)

    def _option(self, line: ValuedLine) -> Text:
        steps = ", ".join(map(self._phrase, line.actions))
        return Text.assemble((figure(line.value, "+.2f") + "  ", "bold"), steps)

    @on(OptionList.OptionHighlighted)
    def _show_terms(self, event: OptionList.OptionHighlighted) -> None:
        """Shows the features behind the highlighted line's value, against the best line's."""
        lines = self.explanation.lines if self.explanation else []
        if event.option_index >= len(lines):
            return
        terms, best = lines[event.option_index].terms, lines[0].terms
        whole = sum(map(abs, terms.values())) or 1
        table = Table(_("Feature"), box=None, pad_edge=False)
        for heading in (_("Value"), _("Share"), _("v best")):
            table.add_column(heading, justify="right")
        for name, value in terms.items():
            gap = figure(value - best[name], "+.3g") if value != best[name] else ""
            table.add_row(name, figure(value, "+.3g"), f"{abs(value) / whole:.0%}", gap)
        self.query_one("#terms", Static).update(table)

    @on(Tree.NodeExpanded)
    def _expanded(self, event: Tree.NodeExpanded[int]) -> None:
        self._add_branches(event.node)

    def _add_branches(self, branch: TreeNode[int]) -> None:
        """Adds a tree node's children when the node is first opened.

        Building the whole tree at once would repeat every position that several lines reach.
        """
        if branch.children or not self.explanation or branch.data is None:
            return
        graph = self.explanation.graph
        for node, edge in graph[branch.data].items():
            ranks = [
                graph.nodes[reachable].get("rank")
                for reachable in {node, *nx.descendants(graph, node)}
            ]
            rank = min(filter(None, ranks), default=None)
            ways = graph.in_degree(node)
            facts = dotted(
                _("features {value:+.3g}", value=graph.nodes[node]["features"]),
                _("on line {rank}", rank=rank) if rank else "",
                _("reached in {ways} ways", ways=ways) if ways > 1 else "",
            )
            action = self._phrase(edge["action"])
            label = Text.assemble((action, "bold" if rank == 1 else ""), f"  {facts}")
            branch.add(label, node, allow_expand=bool(graph.out_degree(node)))
