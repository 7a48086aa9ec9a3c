"""Serves a table to browsers: the web page, and the websocket that carries a guest's terminal."""

import asyncio
import socket
from contextlib import suppress
from functools import partial
from importlib.resources import files
from pathlib import Path
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler
from jinja2 import Template

from cardhall.tui.friends.room.codes import is_token, new_token
from cardhall.tui.friends.room.member import LONGEST_NAME
from cardhall.tui.friends.server import limits
from cardhall.tui.friends.server.reception import Reception, Visit
from cardhall.tui.friends.server.terminal import Farewell, RemoteTerminal
from cardhall.tui.friends.server.web_visit import WebVisit, say_goodbye
from cardhall.tui.text.catalogues import browser_language
from cardhall.tui.text.language import Reader, _, current_language, current_reader, write_for

_PAGE_FILES = Path(str(files(__package__))) / "page"
_TEXTUAL_SERVE_FILES = Path(str(files("textual_serve"))) / "static"
_FILES = {
    **{path.name: path for kind in ("*.js", "*.css") for path in _PAGE_FILES.glob(kind)},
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
        assert self._runner.server
        gate = partial(_Gate, self._runner.server)
        return await asyncio.get_running_loop().create_server(gate, sock=listener)

    async def close(self) -> None:
        await self._runner.cleanup()

    @web.middleware
    async def _check_code(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        code, token = request.match_info.get("code"), request.cookies.get(_COOKIE, "")
        if code is None or not await self._reception.admits(request.remote or "", code, token):
            raise web.HTTPNotFound(
                text=_("There is no table here. Check the link, or ask the host for a new one.")
            )
        return await handler(request)

    async def _page(self, request: web.Request) -> web.Response:
        home = f"/{self._reception.room.code_like(request.match_info['code'])}"
        # The cookie is valid only for this exact path, and the page's script expects no query.
        if request.path_qs != home:
            raise web.HTTPFound(home)
        template = Template(
            (_PAGE_FILES / "page.html").read_text(encoding="utf-8"), autoescape=True
        )
        words = {
            "language": current_language().code,
            "lost": _(Farewell.LOST.value),
            "name": _("Your name"),
            "longest_name": LONGEST_NAME,
            "join": _("Join"),
            "too_old": _("This browser cannot show the table. Update it, or use another."),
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
        socket = web.WebSocketResponse(
            heartbeat=_HEARTBEAT_SECONDS, max_msg_size=limits.MAX_MESSAGE_BYTES, timeout=1
        )
        await socket.prepare(request)
        terminal = RemoteTerminal(socket.send_bytes, "truecolor")
        with suppress(KeyError, ValueError):
            terminal.resize(int(request.query["width"]), int(request.query["height"]))
        visit = Visit(
            _token(request), terminal, current_reader(), by_touch="touch" in request.query
        )
        try:
            # A page cannot see why a handshake failed, so it is told after the handshake.
            why = Farewell.PROXY
            if _is_own_origin(request):
                why = await WebVisit(self._reception, socket, visit).run()
            await say_goodbye(socket, why)
        finally:
            if request.transport:
                request.transport.abort()  # a guest who reads nothing would keep the socket open
        return socket


class _Gate(asyncio.Protocol):
    """Hands a new TCP connection to the web server, or hangs up if that has too many.

    It counts only when the connection is made, since a burst is accepted before any of it is made.
    """

    def __init__(self, server: web.Server) -> None:
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        if len(self._server.connections) >= limits.MAX_CONNECTIONS:
            transport.close()
        else:
            transport.set_protocol(handler := self._server())
            handler.connection_made(transport)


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
