// Adds what textual-serve's terminal lacks: a fitting font, the tab's title, a bell, and
// reconnecting.
"use strict";

const terminal = document.querySelector(".textual-terminal");
const notice = document.querySelector("dialog");
const LEAST = { columns: 80, lines: 24 };
const ROOMY = { columns: 140, lines: 45 };
const COMFORTABLE_FONT = 15;
const RETRY_MS = 2000;

// A cell is about 0.6 by 1.32 times the font's size, rounded to whole pixels.
function largestFont({ columns, lines }) {
  const wide = Math.floor((innerWidth - 20) / columns) / 0.602;
  const high = Math.floor(innerHeight / lines - 1) / 1.32;
  return Math.max(3, Math.floor(Math.min(wide, high)));
}

function fittingFont() {
  return Math.max(largestFont(ROOMY), Math.min(COMFORTABLE_FONT, largestFont(LEAST)));
}

// The terminal cannot change its font, so the page reloads, which returns to the same seat.
const font = fittingFont();
const widthAtStart = innerWidth;
let resizing;
addEventListener("resize", () => {
  clearTimeout(resizing);
  const misfits = () => largestFont(LEAST) < font || fittingFont() > 1.4 * font;
  // A phone's keyboard shrinks the window while a name is typed.
  const isTyping = () => matchMedia("(pointer: coarse)").matches && innerWidth === widthAtStart;
  resizing = setTimeout(() => misfits() && !isTyping() && !notice.open && location.reload(), 400);
});

let audio;
function ring() {
  if (!navigator.userActivation?.hasBeenActive) return;  // browsers are mute until a click or key
  audio ??= new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 880 });
  const volume = new GainNode(audio, { gain: 0.15 });
  volume.gain.exponentialRampToValueAtTime(0.001, audio.currentTime + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.5);
}

function hear(output) {
  for (const [, title] of output.matchAll(/\x1b\]2;(.*?)\x1b\\/g)) document.title = title;
  if (output.includes("\x07")) ring();
}

function tell(text, next) {
  notice.querySelector("h1").textContent = text;
  notice.querySelector("p").hidden = next !== "wait";
  notice.querySelector("button").hidden = next !== "return";
  document.title = "Cardhall";
  if (!notice.open) notice.showModal();
  if (next === "wait") setTimeout(lookForTheHost, RETRY_MS);
}

async function lookForTheHost() {
  const signal = AbortSignal.timeout(5 * RETRY_MS);
  const answer = await fetch(location.pathname, { method: "HEAD", signal }).catch(() => null);
  if (answer?.ok) location.reload();
  else if (answer?.status === 404) tell(notice.dataset.gone, "nothing");
  else setTimeout(lookForTheHost, RETRY_MS);
}

// The terminal opens its own websocket, so replacing the class is the only way to see its messages.
window.WebSocket = class extends WebSocket {
  constructor(path) {
    super(new URL(path, location.origin.replace("http", "ws")));
    let [text, next] = [notice.dataset.lost, "wait"];
    this.addEventListener("message", ({ data }) => {
      if (typeof data === "string") [, text, next] = JSON.parse(data);
      else hear(new TextDecoder().decode(data));
    });
    this.addEventListener("open", () => terminal.querySelector("textarea").focus());
    this.addEventListener("close", () => tell(text, next));
  }

  send(data) {
    if (this.readyState === WebSocket.OPEN) super.send(data);
  }
};

notice.addEventListener("cancel", (event) => event.preventDefault());
notice.querySelector("button").addEventListener("click", () => location.reload());

// The terminal measures its cells when it starts, so the font must be there first.
const start = window.onload;
window.onload = async () => {
  terminal.dataset.fontSize = font;
  await document.fonts.load(`${font}px "Roboto Mono"`);
  start();
};
