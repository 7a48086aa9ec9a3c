"""Hosted tables for the scenes. Their guests have no screens."""

import os
import socket
from dataclasses import replace

from cardhall.tournaments.config.merged import Config
from cardhall.tui.friends.guest_app import GuestApp
from cardhall.tui.friends.room.codes import new_token
from cardhall.tui.friends.room.room import Room
from cardhall.tui.friends.room.stored import Address
from cardhall.tui.friends.server.listening import Listeners
from cardhall.tui.friends.server.reception import Visit
from cardhall.tui.friends.server.terminal import RemoteTerminal
from cardhall.tui.preferences import Preferences
from cardhall.tui.screens import routes
from cardhall.tui.text.catalogues import system_language
from cardhall.tui.text.language import Reader
from tests.support.apps import app_on

AT_ONCE = Preferences(animations="off", step_seconds=0)


def room_for(game="primo", bots=(), **rules):
    config = Config()
    room = Room(game, config.rules(game, rules), "Ada", 60)
    room.seated += map(config.bot, bots)
    return room


def come(room, name):
    guest = room.enter(new_token())
    room.rename(guest, name)
    return guest


def start(room, **changes):
    """As the host's Start, but on cards that the test has chosen."""
    room._begin = lambda game: Room._begin(room, type(game)(replace(game.setup, **changes)))
    room.start()
    del room._begin


def host_app(*, playing):
    """Ben starts, and is away."""
    room = room_for("pharao", ["greedy"])
    room.code = "7kq2-m9xd-40bw"
    room.leave(come(room, "Ben"))
    room.seated.reverse()

    def lobby():
        if playing:
            start(room, deal=7)
        sockets = (socket.create_server(("127.0.0.1", 0)) for _ in range(2))
        return routes.host(room, Listeners(Address(port=8000, ssh_port=2222), *sockets))

    return app_on(lobby)


def guest_app():
    room = room_for("primo", ["greedy"])
    token, reader = new_token(), Reader(system_language(os.environ))
    visit = Visit(token, RemoteTerminal(None, "truecolor"), reader, guest=room.enter(token))
    visit.guest.preferences = AT_ONCE
    return GuestApp(room, visit, {})
