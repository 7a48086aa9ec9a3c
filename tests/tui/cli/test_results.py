import pytest

from tests.support.results import made_up_folder, plan_for
from tests.support.runs import logged


@pytest.fixture
def folder(tmp_path):
    return made_up_folder(tmp_path / "run", plan_for(["Ann", "Bea", "Cem", "Dan"], deals=12)).path


def test_it_prints_what_the_run_printed(cardhall, tmp_path):
    command = "tournament primo --kind knockout --bots greedy,random,hasty --deals 1 --out"
    printed = cardhall(command, tmp_path).stdout
    _, found, settings = cardhall("results", tmp_path).stdout.partition(printed)
    assert found
    assert "the best 2 of each group" in settings
    document = cardhall("results --json", tmp_path)
    assert document == cardhall(command, tmp_path, "--json")
    parameters = {each["bot"]: each["parameters"] for each in document["standings"]}
    assert (parameters["greedy"], parameters["hasty"]["max_nodes"]) == ({}, 40)


@pytest.mark.parametrize(
    ("flags", "wanted"),
    [
        ("--bot bea", lambda game: "Bea" in game["players"]),
        ("--bot Ann --lost", lambda game: "Ann" in game["players"] and "Ann" not in winners(game)),
        ("--faults", lambda game: "fault" in game),
        ("--faults --bot Ann", lambda game: False),
    ],
)
def test_games_are_listed_by_bot_loss_and_fault(cardhall, folder, flags, wanted):
    expected = [game["id"] for game in logged(folder).values() if wanted(game)]
    assert [each["id"] for each in cardhall("results --json", folder, flags)["listed"]] == expected
    lines = cardhall("results", folder, flags).stdout.splitlines()
    assert [line.split()[0] for line in lines] == (expected or ["0"])


def winners(game):
    return [game["players"][seat] for seat in game["outcome"]["winners"]]


def test_an_upset_is_a_win_that_had_less_than_half_an_even_chance(cardhall, folder):
    result = cardhall("results --json --bot Cem", folder)
    rating = {each["bot"]: each["rating"] for each in result["standings"]}
    for game in result["listed"]:
        gap = max(map(rating.get, game["players"])) - max(
            rating[game["players"][seat]] for seat in game["winners"]
        )
        assert game["upset"] == (gap > 190.85 and not game["fault"])  # odds of 3 to 1
    upsets = cardhall("results --json --bot Cem --upsets", folder)["listed"]
    assert upsets == [game for game in result["listed"] if game["upset"]] != []


@pytest.mark.parametrize(
    ("flags", "cause"), [("--lost", "--bot NAME"), ("--bot Anne", "Known: Ann, Bea")]
)
def test_bad_flags_are_explained(cardhall, folder, flags, cause):
    assert cause in cardhall("results", folder, flags, status=2).stderr


def test_unfinished_results_say_so(cardhall, tmp_path):
    made_up_folder(tmp_path, plan_for(3), games=4)
    for flags in ("", "--bot bot1"):
        assert "unfinished, with 4 of 6 games" in cardhall("results", tmp_path, flags).output
    document = cardhall("results --json", tmp_path)
    assert [document[key] for key in ("finished", "played", "total")] == [False, 4, 6]


def test_the_bar_of_a_duel_that_the_sprt_stops_is_full(cardhall):
    told = cardhall("duel primo greedy random --sprt").stderr
    assert told.splitlines()[-1].endswith(" 40/40 games 0:00:00")


def test_the_command_for_a_forfeit_works_for_a_bot_that_was_given_by_path(cardhall, tmp_path):
    (bot := tmp_path / "anna.py").write_text(
        "from cardhall.ai import Bot\nclass It(Bot):\n    def choose(self, view, rng): 1 / 0\n"
    )
    cardhall("duel primo", bot, "greedy --deals 1 --out", tmp_path / "run")
    told = cardhall("results --faults", tmp_path / "run").stderr
    command = told.partition("To repeat a forfeit of anna: cardhall ")[2].splitlines()[0]
    assert "ZeroDivisionError" in cardhall(command.removesuffix("PATH"), bot, status=2).stdout


def test_a_run_tells_only_the_first_forfeits_and_says_how_to_list_the_rest(cardhall, plug_in):
    plug_in("faulty", "Faulty")
    told = cardhall("duel primo faulty greedy --deals 4").stderr
    assert told.count("To repeat it") == 4
    listing = told.partition("To list them: cardhall ")[2].splitlines()[0]
    assert cardhall(listing).stdout.count("faulty forfeited to greedy: it crashed") == 8
