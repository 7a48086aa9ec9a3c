"""No hidden card reaches a guest: two deals that look alike from a seat send it the same bytes.

The test draws each frame itself, at fixed points, so that no byte depends on the machine's speed.
"""

import asyncio

import pytest

from cardhall.tui.friends.guest_app import GuestApp
from cardhall.tui.friends.server.reception import Visit
from cardhall.tui.friends.server.terminal import Farewell, RemoteTerminal
from cardhall.tui.screens.friends.table import HostedScreen
from cardhall.tui.text.language import Reader
from tests.support.positions import pharao_position, primo_position
from tests.support.rooms import AT_ONCE, come, room_for, start
from tests.support.terminals import eventually
from tests.support.waiting import until_idle


def primo(host_hand, host_pile, guest_pile, guest_hand="1y 2y 3y 11b 12b 13b"):
    position = primo_position("9y|5b", hands=[host_hand, guest_hand], piles=[host_pile, guest_pile])
    return position, ["play 8y A", "end", "end", f"exchange {host_hand.split()[1]}"]


def pharao(host_hand, deck, guest_hand="1 2 3 3"):
    position = pharao_position() | {"hands": [host_hand, guest_hand], "deck": deck}
    position["pyramids"] = [["", ""], ["444/55/6", ""]]
    position["scores"] = [0, 0]
    return position, ["draw", "thief 1a 5", "allow", "end", "draw"]


# For each game: a deal, one that differs only in hidden cards, and one that the guest can tell.
DEALS = {
    "primo": [
        primo("8y 1b 2b 3b 4b 6b", "10y 10b take", "7b 7y"),
        primo("8y 4y 5y 6y top 12y", "11y 13y 8b", "take 9b"),
        primo("8y 1b 2b 3b 4b 6b", "10y 10b take", "7b 7y", guest_hand="1y 2y 4y 11b 12b 13b"),
    ],
    "pharao": [
        pharao("thief 6 6 7", "8 9 2 1 J"),
        pharao("thief 1 J tax", "pharaoh 7 2 1 6"),
        pharao("thief 6 6 7", "8 9 2 7 J"),
    ],
}


async def bytes_for_the_guest(position, actions):
    room, sent = room_for(position["game"]), bytearray()
    room.code, guest = "7kq2-m9xd-40bw", come(room, "Ben")
    guest.preferences = AT_ONCE
    start(room, start=position)
    game = room._table[0]

    async def send(data):
        sent.extend(data)

    async def draw():
        for _ in range(3):  # a frame can run callbacks that ask for another
            await until_idle()
            with app._context():
                app.screen._on_timer_update()
        await until_idle()

    terminal = RemoteTerminal(send, "truecolor")
    app = GuestApp(room, Visit(guest.token, terminal, Reader("en"), guest=guest), {})
    visit = asyncio.create_task(terminal.run(lambda: app))
    await eventually(lambda: app.screen_stack and isinstance(app.screen, HostedScreen))
    table = app.screen
    await draw()
    for step, text in enumerate(actions, start=1):
        action = game.state.parse(text)
        with app._context():
            table.act(action) if game.state.to_move == 1 else game.take(action)
        await eventually(lambda step=step: table.update.step == step)
        await draw()
    for key in b"l", b"l", b"+":  # the log, and the people at the table
        shown = app.screen
        terminal.type(key)
        await eventually(lambda shown=shown: app.screen is not shown)
        await draw()
    terminal.hang_up(Farewell.LEFT)
    assert await visit is None
    room.close()
    return bytes(sent)


@pytest.mark.parametrize("game", DEALS)
def test_a_guest_gets_the_same_bytes_whatever_the_hidden_cards_are(monkeypatch, game):
    monkeypatch.setattr("textual.screen.UPDATE_PERIOD", 3600)
    deal, alike, different = (asyncio.run(bytes_for_the_guest(*deal)) for deal in DEALS[game])
    assert b"Ada" in deal
    assert deal == alike
    assert deal != different
