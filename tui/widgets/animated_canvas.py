"""A picture with cards and effects that move over it."""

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
    """What one action looks like: its cards fly, and then its effects play in turn."""

    before: Canvas
    flights: Sequence[Flight]
    effects: Sequence[Effect]
    seat: int | None
    """Of the one who watches."""

    @property
    def length(self) -> int:
        return self._flight_length + sum(effect.length for effect in self.effects)

    @property
    def _flight_length(self) -> int:
        return 1 if self.flights else 0

    def draw(self, canvas: Canvas, progress: float) -> None:
        time = progress * self.length - self._flight_length
        if time < 0:
            draw_flights(canvas, self.before, self.flights, time + 1)
        for effect in self.effects:
            if 0 <= time < effect.length:
                draw_effect(canvas, self.before, effect, time / effect.length, self.seat)
            time -= effect.length


class AnimatedCanvas(CanvasWidget):
    progress = var(1.0, init=False)
    """Of the scene, from 0 to 1."""
    _scene: Scene | None = None
    _carried: Sequence[Face] = ()
    _pointer: Offset | None = None

    def play(self, scene: Scene, flight_seconds: float) -> None:
        self.skip_animation()
        if seconds := flight_seconds * scene.length:
            self._scene = scene
            self._ended.clear()
            self.set_reactive(AnimatedCanvas.progress, 0.0)
            self.animate("progress", 1.0, duration=seconds, easing="linear")

    def skip_animation(self) -> None:
        """Skips the rest of the scene."""
        if self._scene:
            self._scene = None
            self._ended.set()
            self._show_soon()

    async def wait_for_animation(self) -> None:
        if self._scene:
            await self._ended.wait()

    def carry(self, faces: Sequence[Face]) -> None:
        self._carried = faces if self._pointer else ()
        self._show_soon()

    def point_at(self, pointer: Offset | None) -> None:
        """Moves the carried cards. None puts them down."""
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
