// Adds what textual-serve's terminal lacks: a fitting font, touch, a form for the guest's name, the
// tab's title, a bell, and reconnecting.
import { refit } from "./font.js";
import { followTouches } from "./touch.js";

const notice = document.querySelector("#notice");
const naming = document.querySelector("#naming");
const byTouch = matchMedia("(pointer: coarse)").matches;
const RETRY_MS = 2000;
const RESIZE_MS = 150;
let client;  // textual-serve's object, which has the terminal and the websocket
let lastHeard = 0;

const send = (...message) => client.socket?.send(JSON.stringify(message));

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

function showStatus({ question, problem, waiting }) {
  notice.querySelector("p").textContent = waiting;
  naming.querySelector("h1").textContent = question;
  naming.querySelector("p").textContent = problem;
  if (question && !naming.open) naming.showModal();
  if (!question && naming.open) {
    naming.close();
    refit(client);
  }
  if (!question && !notice.open) client.terminal.focus();
}

function tell(text, next) {
  notice.querySelector("h1").textContent = text;
  notice.querySelector("p").hidden = next !== "wait";
  notice.querySelector("button").hidden = next !== "return";
  document.title = "Cardhall";
  naming.close();
  if (!notice.open) notice.showModal();
  if (next === "wait") setTimeout(lookForTheHost, RETRY_MS);
}

async function lookForTheHost() {
  const limit = new AbortController();
  setTimeout(() => limit.abort(), 5 * RETRY_MS);
  const request = fetch(location.pathname, { method: "HEAD", signal: limit.signal });
  const answer = await request.catch(() => null);
  if (answer?.ok) location.reload();
  else if (answer?.status === 404) tell(notice.dataset.gone, "nothing");
  else setTimeout(lookForTheHost, RETRY_MS);
}

// A phone that wakes up may not know that its connection has died, so the page asks for an answer.
document.addEventListener("visibilitychange", () => {
  if (document.hidden || notice.open || !client) return;
  const asked = Date.now();
  send("ping", String(asked));
  setTimeout(() => lastHeard < asked && !notice.open && tell(notice.dataset.lost, "wait"), 2 * RETRY_MS);
});

// The terminal opens its own websocket, so replacing the class is the only way to see its messages.
window.WebSocket = class extends WebSocket {
  constructor(path) {
    super(new URL(byTouch ? `${path}&touch` : path, location.origin.replace("http", "ws")));
    let farewell = [notice.dataset.lost, "wait"];
    this.addEventListener("message", ({ data }) => {
      lastHeard = Date.now();
      if (typeof data !== "string") return hear(new TextDecoder().decode(data));
      const [kind, ...parts] = JSON.parse(data);
      if (kind === "status") showStatus(parts[0]);
      else farewell = parts;
    });
    this.addEventListener("close", () => tell(...farewell));
  }

  send(data) {
    if (this.readyState === WebSocket.OPEN) super.send(data);
  }
};

for (const dialog of [notice, naming]) {
  dialog.addEventListener("cancel", (event) => event.preventDefault());
}
notice.querySelector("button").addEventListener("click", () => location.reload());
naming.querySelector("form").addEventListener("submit", (event) => {
  event.preventDefault();
  send("name", naming.querySelector("input").value);
});

// Starts textual-serve's terminal, and returns its object. That is kept nowhere, so it is caught at
// the moment when it sets one of its fields.
function startTerminal(start) {
  let found;
  const trap = {
    configurable: true,
    set(value) {
      delete Object.prototype.websocket_url;
      found = Object.assign(this, { websocket_url: value, fit: () => refit(this) });
    },
  };
  Object.defineProperty(Object.prototype, "websocket_url", trap);
  start();
  return found;
}

const start = window.onload;
window.onload = null;
if (start && notice.showModal) {
  document.body.classList.add("can-play");
  window.onload = async () => {
    // The terminal measures its cells when it starts, so the font must be there first.
    await document.fonts.load('16px "Roboto Mono"').catch(() => null);
    client = startTerminal(start);
    client.terminal.textarea.inputMode = "none";  // a tap must not raise a phone's keyboard
    followTouches(client.terminal, (text) => send("stdin", text));
    // While the name is typed, it is the keyboard that shrinks the window.
    let resizing;
    window.onresize = () => {
      clearTimeout(resizing);
      resizing = setTimeout(() => naming.open || refit(client), RESIZE_MS);
    };
  };
}
