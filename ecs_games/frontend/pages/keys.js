"use strict";

const KEY_NAMES = {
  ShiftLeft: "LSHIFT", ShiftRight: "RSHIFT", ControlLeft: "LCTRL", ControlRight: "RCTRL", AltLeft: "LALT",
  AltRight: "RALT", NumpadEnter: "ENTER", Backquote: "GRAVE", Quote: "APOSTROPHE",
};

// As in the window, a key is named by its place.
function keyName({code}) {
  return KEY_NAMES[code] ?? code.replace(/^(Key|Digit|Arrow)/, "").replace("Numpad", "NUM_").toUpperCase().slice(0, 24);
}

// Calls `hold(holder, names)` as a real key goes down, if `isWanted()`, and with no names as it goes up.
function listenToKeys(hold, isWanted) {
  addEventListener("keydown", (event) => {
    const forBrowser = event.metaKey || /^F\d/.test(event.code) || (event.ctrlKey && /^[lrtw]$/i.test(event.key));
    if (forBrowser || !isWanted()) return;
    event.preventDefault();
    if (!event.repeat) hold(event.code, [keyName(event)]);
  });
  addEventListener("keyup", (event) => hold(event.code, []));
}
