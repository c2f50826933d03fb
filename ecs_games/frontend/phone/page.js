"use strict";
const $ = (selector) => document.querySelector(selector);
const canvas = $("canvas"), brush = canvas.getContext("2d", {alpha: false});
const home = `${location.host}/${location.pathname.split("/")[1]}/`;

// These show when there is no server to ask for a text.
const WORDS = {
  en: {
    connecting: "Connecting…", again: "Play",
    lost: "No connection to the computer. Trying again…",
    stale: "The server was started anew. Open the address that it shows now.",
    4000: "Thanks for playing!", 4001: "This game is open in another tab.",
    1013: "Too many people are playing. Try again in a moment.",
    1011: "The game stopped with an error. The computer shows why.", 1008: "The server closed the connection.",
  },
  pl: {
    connecting: "Łączenie…", again: "Graj",
    lost: "Brak połączenia z komputerem. Ponawiam próbę…",
    stale: "Serwer uruchomiono od nowa. Otwórz adres, który teraz pokazuje.",
    4000: "Dzięki za grę!", 4001: "Ta gra jest otwarta w innej karcie.",
    1013: "Gra zbyt wiele osób. Spróbuj za chwilę.",
    1011: "Grę przerwał błąd. Komputer pokazuje przyczynę.", 1008: "Serwer zamknął połączenie.",
  },
};
const game = {lang: navigator.language.slice(0, 2)};

function notify(reason, offerAgain = false) {
  const words = WORDS[game.lang] ?? WORDS.en;
  $("#notice").hidden = !reason;
  $("#reason").textContent = words[reason] ?? "";
  $("#again").textContent = words.again;
  $("#again").hidden = !offerAgain;
}

// The connection

let socket = null, retry = 0, ended = false, painting = Promise.resolve();

function remembered(ticket) {
  try {
    if (ticket) sessionStorage.ticket = ticket;
    return sessionStorage.ticket ?? null;
  } catch {
    return game.ticket ?? null;  // The browser forbids storage.
  }
}

// The server keeps this browser's saves and its seat under this name.
const BROWSER = (() => {
  const digits = [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0"));
  try {
    if (!/^[0-9a-f]{32}$/.test(localStorage.browser)) localStorage.browser = digits.join("");
    return localStorage.browser;
  } catch {
    return digits.join("");  // The browser forbids storage, so the name lasts as long as the page.
  }
})();

function send(type, fields) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify({type, ...fields}));
}

function connect() {
  disconnect();
  ended = false;
  const own = socket = new WebSocket(`ws://${home}play`);
  const languages = navigator.languages.slice(0, 16);
  own.onopen = () => send("hello", {ticket: remembered(), browser: BROWSER, languages});
  own.onmessage = ({data}) => {
    if (typeof data === "string") hear(JSON.parse(data));
    else painting = painting.then(() => paint(data)).catch(console.error).then(() => own === socket && shown());
  };
  own.onclose = ({code}) => {
    disconnect();
    ended = code in WORDS.en;
    if (ended) notify(code, true);
    else reconnect();
  };
}

function disconnect() {
  clearTimeout(retry);
  if (socket) {
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }
  socket = null;
  pad.letGo();
  sound.setMusic(null);
}

async function reconnect() {
  notify("lost");
  const answer = await fetch(`//${home}`, {signal: AbortSignal.timeout?.(3000)}).catch(() => null);
  if (socket || document.hidden) return;
  if (answer?.status === 403) notify("stale");
  else retry = setTimeout(answer ? connect : reconnect, answer ? 300 : 1500);
}

function hear(news) {
  Object.assign(game, news);
  if (news.ticket) remembered(news.ticket);
  if (news.title) document.title = news.title;
  if (news.lang) document.documentElement.lang = news.lang;
  if (news.sky) document.body.style.backgroundImage = `linear-gradient(${news.sky})`;
  if (news.pad) pad.show(news.pad);
  if ("playing" in news) pad.setActive(news.playing);
  pad.isLooking = game.looking;
  news.sounds?.forEach((address) => sound.load(address));
  news.play?.forEach(([address, volume]) => sound.play(address, volume));
  if ("music" in news || "music_volume" in news) sound.setMusic(game.music, game.music_volume);
}

// The picture

async function paint(jpeg) {
  const frame = await createImageBitmap(jpeg);
  if (canvas.width !== frame.width || canvas.height !== frame.height) {
    [canvas.width, canvas.height] = [frame.width, frame.height];
  }
  brush.drawImage(frame, 0, 0);
  frame.close();
}

function shown() {
  send("shown");
  if (!$("#notice").hidden) notify(null);
}

// Sound and input

const sound = new SoundPlayer((address) => fetch(`//${home}${address}`).then((answer) => answer.arrayBuffer()));
const pad = new TouchPad($("main"), canvas, {
  key: (name, down) => send("key", {name, down}),
  point: send,
  drag: (motion) => send("look", motion),
  menu: () => send("menu"),
  layout: (room) => send("viewport", room),
});
listenToKeys((holder, keys) => pad.hold(holder, keys), () => $("#notice").hidden);

addEventListener("blur", () => {
  pad.letGo();
  send("blur");
});
document.addEventListener("visibilitychange", () => {
  if (document.hidden) disconnect();
  else if (!ended) connect();
});
$("#again").addEventListener("click", () => {
  notify("connecting");
  connect();
});

notify("connecting");
connect();
