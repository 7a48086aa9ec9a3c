// Turns what a finger does into the reports that a terminal sends for a mouse.

const [PRESS, DRAG, WHEEL_UP, WHEEL_DOWN] = [0, 32, 64, 65];
const TAP_PIXELS = 12;  // a finger that moves less than this is tapping
const LINES_PER_WHEEL_STEP = 2;

export function followTouches(terminal, type) {
  const screen = terminal.element.querySelector(".xterm-screen");
  let gesture = null;

  function cellOf({ clientX, clientY }) {
    const box = screen.getBoundingClientRect();
    const part = (share, count) => Math.max(1, Math.min(count, Math.ceil(share * count)));
    const column = part((clientX - box.left) / box.width, terminal.cols);
    return `${column};${part((clientY - box.top) / box.height, terminal.rows)}`;
  }
  const report = (button, cell, end = "M") => type(`\x1b[<${button};${cell}${end}`);

  // Only the app knows what is under the finger, so a swipe is sent as a drag and as the wheel.
  // A card follows the drag, and a page of text follows the wheel.
  function move(touch) {
    const { start } = gesture;
    if (!gesture.cell) {
      const distance = Math.hypot(touch.clientX - start.clientX, touch.clientY - start.clientY);
      if (distance < TAP_PIXELS) return;
      report(PRESS, (gesture.cell = cellOf(start)));
    }
    if (cellOf(touch) !== gesture.cell) report(DRAG, (gesture.cell = cellOf(touch)));
    const step = (LINES_PER_WHEEL_STEP * screen.clientHeight) / terminal.rows;
    while (Math.abs(touch.clientY - gesture.scrolledTo) >= step) {
      const isDown = touch.clientY > gesture.scrolledTo;
      report(isDown ? WHEEL_UP : WHEEL_DOWN, cellOf(start));
      gesture.scrolledTo += isDown ? step : -step;
    }
  }

  // A drag that is broken off ends in the top left corner, where nothing can be dropped.
  function abandon() {
    if (gesture?.cell) report(PRESS, "1;1", "m");
    gesture = null;
  }

  const listen = (kind, handle) => terminal.element.addEventListener(kind, handle, { passive: false });
  listen("touchstart", ({ touches }) => {
    abandon();
    const { clientX, clientY } = touches[0];
    if (touches.length === 1) gesture = { start: { clientX, clientY }, scrolledTo: clientY };
  });
  listen("touchmove", ({ touches }) => gesture && move(touches[0]));
  listen("touchcancel", abandon);
  listen("touchend", (event) => {
    if (event.cancelable) event.preventDefault();  // or the browser would click, too
    if (!gesture) return;
    if (!gesture.cell) report(PRESS, (gesture.cell = cellOf(gesture.start)));
    report(PRESS, gesture.cell, "m");
    gesture = null;
  });
  listen("contextmenu", (event) => gesture && event.preventDefault());
}
