"""The player's preferences, which are the `[display]` section of the config."""

from dataclasses import dataclass, replace
from pathlib import Path

from cardhall.engine.core.messages import N_
from cardhall.engine.core.values import number
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tui.text.catalogues import ENGLISH, LANGUAGES
from cardhall.tui.text.language import AUTO, current_language
from cardhall.tui.text.names import NO_NAME

LONGEST_NAME = 40
CARD_SIZES = ("small", "medium", "large")
PORTRAITS = ("cat", "ginger-cat", "penguin", "polar-bear", "green-owl", "hare", "pink-frog")
"""The animals among which the owner may choose. No shipped rival has one of them."""
_BOTS = ("opponent", "coach")
"""The preferences whose value is the name of a bot."""
_NAME = values.reader(
    lambda given: given if isinstance(given, str) and 0 < len(given) <= LONGEST_NAME else None,
    N_("{key} must be text of 1 to {most} characters, not {given}."),
    most=LONGEST_NAME,
)


@dataclass(frozen=True, kw_only=True)
class Preferences(Section):
    """The settings for the app's look and pace, and who the player and their bots are."""

    language: str = key(values.one_of(AUTO, *LANGUAGES), AUTO)
    theme: str = key(values.one_of("dark", "light", "contrast"), "dark")
    style: str = key(values.one_of("auto", "pixels", "lines"), "auto")
    card_size: str = key(values.one_of(*CARD_SIZES), "large")
    animations: str = key(values.one_of("off", "fast", "normal", "slow"), "normal")
    name: str = key(_NAME, NO_NAME)
    portrait: str = key(values.one_of(*PORTRAITS), PORTRAITS[0])
    opponent: str = key(values.text, "Puddle")
    remarks: bool = key(values.switch, True)
    coach: str = key(values.text, "grandmaster")
    live_coach: bool = key(values.switch, False)
    step_seconds: float = key(values.of_type(number(0, 10)), 0.8)
    csv_numbers: str = key(values.one_of(AUTO, "point", "comma"), AUTO)
    ascii: bool = key(values.switch, False)

    def wants_decimal_comma(self) -> bool:
        """Tells whether the app's CSV files are to suit a spreadsheet that writes a half as 0,5."""
        if self.csv_numbers == AUTO:
            return current_language().code != ENGLISH
        return self.csv_numbers == "comma"


def note_problems(config: Config) -> None:
    """Checks the `[display]` section, and adds what is wrong to the config's problems."""
    given = config.merged.get("display", {})
    for keys, problem in Preferences.problems(given):
        config.problems.note(problem, ("display",), keys[:1])
    for setting in _BOTS:
        with config.problems.collecting("display", key=setting):
            if isinstance(given.get(setting), str):
                name = config.bots.canonical_name(given[setting])
                is_variant = config.bots.variant_of(name).values
                if is_variant and (error := config.bots.problem(name, wait=False)):
                    raise error


def load_config(
    extra: Path | None = None, *, trusts_all: bool = False
) -> tuple[Config, Preferences]:
    """Loads the config and the preferences for the app.

    Raises BadInput for a bad preference or rule option. A bad setting that the app itself once
    saved, such as an opponent that no longer exists, is ignored instead.
    """
    config = Config.load(extra, trusts_all=trusts_all)
    note_problems(config)
    config.refuse(problem for problem in config.problems if problem.keys[0] in ("display", "rules"))
    given = config.merged.get("display", {})
    good = {name: value for name, value in given.items() if not config.problems.of("display", name)}
    preferences = Preferences.read(good)
    opponent, coach = (
        config.bots.canonical_name(getattr(preferences, setting)) for setting in _BOTS
    )
    return config, replace(preferences, opponent=opponent, coach=coach)
