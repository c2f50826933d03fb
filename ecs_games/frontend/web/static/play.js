"use strict";
const site = JSON.parse($("#site").textContent), canvas = $("canvas");
const ADAPTER = "ecs_games.frontend.web.page";
const game = {};  // All the news that page.py has sent.
let python = null, page = null, room = null, isStirred = true, lastFrame = null, unlockedAt = -Infinity;

// Calls a method of page.py's Page. After a failure nothing is called again, so the last good save stays.
function tell(method, ...values) {
  isStirred = true;
  try {
    return page?.[method](...values);
  } catch (error) {
    fail(error);
  }
}

function fail(error) {
  console.error(error);
  let details = String(error);
  try {
    if (error.name === "PythonError") details = python.pyimport(ADAPTER).describe_last_failure();
  } finally {
    stop("mistake", {details, button: "retry"});
  }
}

function stop(reason, offer) {
  page = null;
  sound.setMusic(null);
  document.exitPointerLock?.();
  notify(reason, offer);
}

// The frames

function playFrame(now) {
  if (!page) return;
  requestAnimationFrame(playFrame);
  const seconds = (now - (lastFrame ?? now)) / 1000;
  lastFrame = now;
  pollGamepads();
  if (!$("#cover").hidden || (game.resting && !isStirred)) return;
  hear(tell("frame", seconds));
  isStirred = false;
}

function hear(text) {
  if (!text) return;
  const news = JSON.parse(text);
  Object.assign(game, news);
  if (news.title) document.title = news.title;
  if (news.lang) document.documentElement.lang = news.lang;
  if (news.sky) document.body.style.backgroundImage = `linear-gradient(${news.sky})`;
  if (news.pad) pad.show(news.pad);
  if ("playing" in news) pad.setActive(news.playing);
  if ("looking" in news) followMouse();
  if ("fullscreen" in news) followFullscreen();
  news.sounds?.forEach((path) => sound.load(path));
  news.play?.forEach(([path, volume]) => sound.play(path, volume));
  if ("music" in news || "music_volume" in news) sound.setMusic(game.music, game.music_volume);
  if (news.finished) stop("finished", {button: "again"});
}

function pause() {
  pad.letGo();
  tell("lose_focus");
}

// Sound and input

const sound = new SoundPlayer(
  (path) => fetch(site.sounds[path].file).then((answer) => answer.arrayBuffer()),
  Object.fromEntries(Object.entries(site.sounds).map(([path, {span}]) => [path, span])),
);
const isLocked = () => document.pointerLockElement === canvas;
const layOut = () => room && tell("lay_out", room.width, room.height, devicePixelRatio, room.covered, room.touch);
const pad = new TouchPad($("main"), canvas, {
  // Some browsers also pass on the Escape that frees the mouse, which would close the menu that this has opened.
  key: (name, isDown) => (name === "ESCAPE" && performance.now() < unlockedAt + 200) || tell("key", name, isDown),
  point: (kind, {x, y}) => isLocked() ? kind === "hover" || tell("key", "mouse.left", true) : tell("point", kind, x, y),
  drag: ({right, up}) => isLocked() || tell("look", right, up),
  menu: () => [true, false].forEach((isDown) => tell("key", "ESCAPE", isDown)),
  layout: (measured) => {
    room = measured;
    layOut();
  },
});
listenToKeys((holder, keys) => pad.hold(holder, keys), () => $("#cover").hidden);

// A browser grants the mouse only soon after a click or a key. Where it never does, a drag looks around.
function followMouse() {
  pad.isLooking = game.looking;
  if (!game.looking && isLocked()) document.exitPointerLock();
  if (game.looking && !room.touch && !isLocked() && navigator.userActivation?.isActive !== false) {
    canvas.requestPointerLock?.()?.catch(() => {});
  }
}

function followFullscreen() {
  const isFull = Boolean(document.fullscreenElement);
  if (game.fullscreen === null || game.fullscreen === isFull) return;
  const change = isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => tell("note_fullscreen", isFull));
}

let lastGamepads = "[]";
function pollGamepads() {
  let found = [];
  try {
    found = [...navigator.getGamepads()].filter(Boolean);
  } catch {
    // A frame or an insecure page may have none.
  }
  const state = JSON.stringify(found.map(({buttons, axes}) => [buttons.map(({value}) => value), axes]));
  if (state !== lastGamepads) tell("note_gamepads", lastGamepads = state);
}

// The pixels' density changes with no resize when the window is moved to another screen.
function watchDensity() {
  layOut();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {once: true});
}

function listen() {
  // In a frame, keys come only once the page has the focus.
  addEventListener("pointerdown", () => canvas.focus({preventScroll: true}));
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, ({code}) => code === "Escape" || followMouse());
  addEventListener("mousemove", (event) => isLocked() && tell("look", event.movementX, -event.movementY));
  document.addEventListener("pointerlockchange", () => {
    document.body.classList.toggle("is-locked", isLocked());
    if (isLocked() || !game.looking) return;
    unlockedAt = performance.now();
    pause();
  });
  document.addEventListener("fullscreenchange", () => tell("note_fullscreen", Boolean(document.fullscreenElement)));
  for (const type of ["blur", "pagehide"]) addEventListener(type, pause);
  document.addEventListener("visibilitychange", () => {
    lastFrame = null;
    if (document.hidden) pause();
    sound.setMusic(document.hidden || !page ? null : game.music, game.music_volume);
  });
  watchDensity();
  navigator.keyboard?.getLayoutMap().then((layout) => {
    const labels = [...layout].map(([code, label]) => [keyName({code}), label.toUpperCase()]);
    tell("note_key_labels", JSON.stringify(Object.fromEntries(labels)));
  }, () => {});
}

// Storage

// Null where the browser forbids it. A full one can still be read, and the game says so when it cannot save.
function openStorage() {
  try {
    if (!localStorage.length) {
      localStorage.setItem("ecs-games", "");
      localStorage.removeItem("ecs-games");
    }
  } catch {
    return null;
  }
  return (method, ...values) => {
    try {
      return {value: method === "keys" ? Object.keys(localStorage) : localStorage[method](...values), error: ""};
    } catch (error) {
      return {error: error.message || error.name};
    }
  };
}

// Starting

function openGraphics() {
  const probe = document.createElement("canvas").getContext("webgl2");
  const naming = probe?.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL ?? probe?.RENDERER;
  const isSoftware = /swiftshader|llvmpipe|softpipe|software|basic render/i.test(probe?.getParameter(naming));
  // Multisampling costs a software renderer most of its frame rate, and a dense screen does without.
  const gl = canvas.getContext("webgl2", {antialias: !isSoftware && devicePixelRatio < 2});
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    pause();
    sound.setMusic(null);
    if (page) notify("lost", {button: "retry"});
  });
  canvas.addEventListener("webglcontextrestored", () => {
    tell("begin_drawing");
    if (page) notify(null);
    sound.setMusic(page && game.music, game.music_volume);
  });
  return gl && {executor: new FrameExecutor(gl, isSoftware), painter: new CanvasPainter(gl)};
}

async function start() {
  if (location.protocol === "file:") return notify("file");
  if (!window.WebAssembly || !window.DecompressionStream) return notify("old");
  const graphics = openGraphics(), storage = openStorage(), decoding = [];
  if (!graphics) return notify("noWebGL");
  notify("loading");
  try {
    python = await startPython(site, (share) => { $("progress").value = share * 0.85; }, (path, bytes) => {
      if (site.images.includes(path)) decoding.push(graphics.painter.addImage(path, bytes));
      if (site.fonts.includes(path)) decoding.push(graphics.painter.addFont(path, bytes.slice()));
      if (path === "/own.ttf") decoding.push(graphics.painter.addFont("own", bytes.slice(), {weight: "200 1000"}));
    });
  } catch (error) {
    console.error(error);
    const reason = error instanceof WebAssembly.CompileError ? "old" : "download";
    return notify(reason, {details: error.message, button: "retry"});
  }
  notify("starting");
  $("progress").value = 0.92;
  await new Promise((resolve) => { setTimeout(resolve); });
  const adapter = python.pyimport(ADAPTER);
  await Promise.all(decoding);
  page = adapter.Page({
    ...graphics,
    languages: navigator.languages,
    canFillScreen: Boolean(document.fullscreenEnabled),
    // A host such as itch.io gives each upload an address with another number in it.
    storagePrefix: `ecs-games ${site.identity} ${location.pathname.replace(/[^/]*$/, "").replace(/\d[\d-]*/g, "")} `,
    storage,
  });
  listen();
  notify(null);
  hear(tell("frame", 0));
  performance.mark("first frame");
  python.runPython("import gc; gc.freeze(); gc.enable()");
  requestAnimationFrame(playFrame);
  if (!storage) warn("noStorage");
  // Neither may work in a frame or a private window, and the game does without.
  if (!site.isCompiled) keepBytecode(site, python).catch(console.info);
  Promise.resolve().then(() => navigator.serviceWorker.register("offline.js")).catch(console.info);
}

start().catch(fail);
