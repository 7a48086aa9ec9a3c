"""A canvas widget over which cards fly, effects play, and dragged cards follow the pointer."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from textual.geometry import Offset
from textual.reactive import var

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.effects import Effect, draw_effect
from cardhall.tui.drawing.flights import Flight, draw_bundle, draw_flights
from cardhall.tui.widgets.canvas_widget import CanvasWidget


@dataclass(frozen=True)
class Scene:
    """The animation of one action: first its cards fly, and then its effects play one by one."""

    before: Canvas
    """The picture of the table before the action, in which the cards start."""
    flights: Sequence[Flight]
    effects: Sequence[Effect]
    seat: int | None
    """The seat of the person who watches, or None for a spectator."""

    @property
    def length(self) -> int:
        """The scene's duration, as a multiple of the time that a card takes to fly."""
        return self._flight_length + sum(effect.length for effect in self.effects)

    @property
    def _flight_length(self) -> int:
        return 1 if self.flights else 0

    def draw(self, canvas: Canvas, progress: float) -> None:
        """Draws the scene over the canvas, as it looks at `progress`, which runs from 0 to 1."""
        time = progress * self.length - self._flight_length
        if time < 0:
            draw_flights(canvas, self.before, self.flights, time + 1)
        for effect in self.effects:
            if 0 <= time < effect.length:
                draw_effect(canvas, self.before, effect, time / effect.length, self.seat)
            time -= effect.length


class AnimatedCanvas(CanvasWidget):
    """A canvas widget that can play a scene, and can show cards under the mouse pointer."""

    progress = var(1.0, init=False)
    """How much of the current scene has played, from 0 to 1."""
    _scene: Scene | None = None
    _carried: Sequence[Face] = ()
    _pointer: Offset | None = None

    def play(self, scene: Scene, flight_seconds: float) -> None:
        """Starts a scene, in place of any that is still playing."""
        self.skip_animation()
        if seconds := flight_seconds * scene.length:
            self._scene = scene
            self._ended.clear()
            self.set_reactive(AnimatedCanvas.progress, 0.0)
            self.animate("progress", 1.0, duration=seconds, easing="linear")

    def skip_animation(self) -> None:
        """Ends the current scene at once, if one is playing."""
        if self._scene:
            self._scene = None
            self._ended.set()
            self._show_soon()

    async def wait_for_animation(self) -> None:
        if self._scene:
            await self._ended.wait()

    def carry(self, faces: Sequence[Face]) -> None:
        """Shows these cards under the mouse pointer, for as long as the drag lasts."""
        self._carried = faces if self._pointer else ()
        self._show_soon()

    def point_at(self, pointer: Offset | None) -> None:
        """Moves the dragged cards to the pointer's position. None ends the drag."""
        self._pointer = pointer
        if self._carried:
            self.carry(self._carried)

    def watch_progress(self, progress: float) -> None:
        if progress == 1:
            self.skip_animation()
        elif self._scene:
            self._show_soon()

    @cached_property
    def _ended(self) -> asyncio.Event:
        return asyncio.Event()

    def _frame(self) -> Canvas:
        frame = self.canvas.copy()
        if self._scene and self._scene.before.area == frame.area:
            self._scene.draw(frame, self.progress)
        if self._carried and self._pointer:
            draw_bundle(frame, self._pointer, self._carried)
        return frame
