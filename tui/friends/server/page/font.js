// Chooses the size of the font, so that the table fills the window at any size.

const WIDE = { columns: 80, lines: 24 };
const UPRIGHT = { columns: 48, lines: 36 };
const ROOMY = { columns: 140, lines: 45 };
const SMALL_FONT = 13;
const COMFORTABLE_FONT = 15;

// A cell is about 0.6 by 1.32 times the font's size.
function largestFont({ columns, lines }) {
  return Math.floor(Math.min(innerWidth / columns / 0.6, innerHeight / lines / 1.32));
}

// Sets the largest useful font at which one of the app's layouts fits, and resizes the terminal.
export function refit(client) {
  const wide = largestFont(WIDE);
  const least = wide < SMALL_FONT && largestFont(UPRIGHT) > wide ? UPRIGHT : WIDE;
  const useful = Math.max(largestFont(ROOMY), COMFORTABLE_FONT);
  // Cells are rounded to the screen's pixels, so only measuring shows whether a size fits.
  for (let size = Math.max(3, Math.min(useful, largestFont(least))); size >= 3; size--) {
    client.terminal.options.fontSize = size;
    const { cols, rows } = client.fitAddon.proposeDimensions();
    if (cols >= least.columns && rows >= least.lines) break;
  }
  client.terminal.element.dataset.fontSize = client.terminal.options.fontSize;
  client.fitAddon.fit();
}
