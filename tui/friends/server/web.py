"""Serves a table to browsers: the web page, and the websocket that carries a guest's terminal."""

import asyncio
import json
import socket
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import WSMsgType, web
from aiohttp.typedefs import Handler
from jinja2 import Template

from cardhall.tui.friends.room.codes import is_token, new_token
from cardhall.tui.friends.server import limits
from cardhall.tui.friends.server.reception import Reception, Visit
from cardhall.tui.friends.server.terminal import Farewell, RemoteTerminal
from cardhall.tui.text.catalogues import browser_language
from cardhall.tui.text.language import Reader, _, current_language, current_reader, write_for

_PAGE_FILES = Path(str(files(__package__))) / "page"
_TEXTUAL_SERVE_FILES = Path(str(files("textual_serve"))) / "static"
_FILES = {
    "page.js": _PAGE_FILES / "page.js",
    "page.css": _PAGE_FILES / "page.css",
    "terminal.js": _TEXTUAL_SERVE_FILES / "js" / "textual.js",
    "terminal.css": _TEXTUAL_SERVE_FILES / "css" / "xterm.css",
    "font.ttf": _TEXTUAL_SERVE_FILES / "fonts" / "RobotoMono-VariableFont_wght.ttf",
}
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; font-src 'self'; "
        "connect-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_COOKIE, _COOKIE_SECONDS = "seat", 90 * 24 * 3600
_HEARTBEAT_SECONDS = 10
_NEXT = {Farewell.CLOSED: "wait", Farewell.LOST: "wait", Farewell.REMOVED: "nothing"}
"""What the page does after each kind of farewell. After any other, it offers a button to return."""


class WebServer:
    def __init__(self, reception: Reception) -> None:
        self._reception = reception
        app = web.Application(
            middlewares=[_use_browser_language, self._check_code], client_max_size=1
        )
        app.router.add_get("/{code}", self._page)
        app.router.add_get("/{code}/", self._page)
        app.router.add_get("/{code}/terminal", self._terminal)
        app.router.add_get("/{code}/{file}", self._file)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1, keepalive_timeout=15)

    async def listen(self, listener: socket.socket) -> asyncio.AbstractServer:
        if not self._runner.server:
            await self._runner.setup()
        return await asyncio.get_running_loop().create_server(self._connected, sock=listener)

    async def close(self) -> None:
        await self._runner.cleanup()

    def _connected(self) -> asyncio.Protocol:
        """Makes the handler of a new TCP connection, or refuses it if there are too many."""
        server = self._runner.server
        assert server
        return server() if len(server.connections) < limits.MAX_CONNECTIONS else _Refusal()

    @web.middleware
    async def _check_code(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        code, token = request.match_info.get("code"), request.cookies.get(_COOKIE, "")
        if code is None or not await self._reception.admits(request.remote or "", code, token):
            raise web.HTTPNotFound(text=_("There is no table here. Check the link."))
        return await handler(request)

    async def _page(self, request: web.Request) -> web.Response:
        home = f"/{self._reception.room.code}"
        # The cookie is valid only for this exact path, and the page's script expects no query.
        if request.path_qs != home:
            raise web.HTTPFound(home)
        template = Template(
            (_PAGE_FILES / "page.html").read_text(encoding="utf-8"), autoescape=True
        )
        words = {
            "language": current_language().code,
            "lost": _(Farewell.LOST.value),
            "waiting": _("This page returns to your seat as soon as the table is back."),
            "gone": _("This table is over. Ask the host for a new link."),
            "back": _("Return to the table"),
            "no_script": _("This table needs JavaScript."),
        }
        response = web.Response(
            text=template.render(home=home, **words), content_type="text/html", headers=_HEADERS
        )
        response.set_cookie(
            _COOKIE,
            _token(request),
            path=home,
            max_age=_COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",
        )
        return response

    async def _file(self, request: web.Request) -> web.FileResponse:
        if not (path := _FILES.get(request.match_info["file"])):
            raise web.HTTPNotFound
        return web.FileResponse(path, headers=_HEADERS)

    async def _terminal(self, request: web.Request) -> web.WebSocketResponse:
        """Opens the websocket, and runs the guest's app over it until the visit ends."""
        if not _is_own_origin(request):
            raise web.HTTPForbidden
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=limits.MAX_MESSAGE_BYTES, timeout=1
        )
        await socket.prepare(request)
        terminal = RemoteTerminal(socket.send_bytes, "truecolor")
        with suppress(KeyError, ValueError):
            terminal.resize(int(request.query["width"]), int(request.query["height"]))
        reading = asyncio.create_task(_read(socket, terminal))
        try:
            # A dropped connection may cancel this handler, but the guest must still leave the room.
            visit = Visit(_token(request), terminal, current_reader())
            why = await asyncio.shield(self._reception.serve(visit))
            with suppress(ConnectionError, TimeoutError):
                async with asyncio.timeout(1):
                    await socket.send_json(["bye", _(why.value), _NEXT.get(why, "return")])
                    await socket.close()
        finally:
            terminal.hang_up(Farewell.LOST)
            reading.cancel()
            if request.transport:
                request.transport.abort()  # a guest who reads nothing would keep the socket open
        return socket


class _Refusal(asyncio.Protocol):
    """A connection handler that hangs up at once."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


@web.middleware
async def _use_browser_language(request: web.Request, handler: Handler) -> web.StreamResponse:
    write_for(Reader(browser_language(request.headers.get("Accept-Language", ""))))
    return await handler(request)


def _token(request: web.Request) -> str:
    """Returns the guest's token from the cookie, or a new token for a browser that has none."""
    given = request.cookies.get(_COOKIE, "")
    return given if is_token(given) else new_token()


def _is_own_origin(request: web.Request) -> bool:
    """Tells whether a websocket is opened by this server's own page, and not by another site's.

    A browser always sends the Origin header. Any other program could forge it, so it may omit it.
    """
    with suppress(ValueError):
        return urlsplit(request.headers.get("Origin", f"//{request.host}")).netloc == request.host
    return False


async def _read(socket: web.WebSocketResponse, terminal: RemoteTerminal) -> None:
    """Passes the page's input and window sizes on to the terminal, until the websocket closes."""
    try:
        async for message in socket:
            terminal.count_message()
            if message.type is not WSMsgType.TEXT:
                terminal.hang_up(
                    Farewell.TOO_MUCH if message.type is WSMsgType.ERROR else Farewell.FAILED
                )
            if terminal.farewell:
                return
            match json.loads(message.data):
                case ["stdin", str(text)]:
                    terminal.type(text.encode(errors="ignore"))
                case ["resize", {"width": int(columns), "height": int(lines)}]:
                    terminal.resize(columns, lines)
            await asyncio.sleep(0)  # messages that have piled up must not hold up other screens
    except (ValueError, RecursionError):
        terminal.hang_up(Farewell.FAILED)
    finally:
        terminal.hang_up(Farewell.LOST)
