"use strict";

// Lays arrows, buttons and a menu button over a picture, and turns fingers and the mouse into a game's input.
// `picture` is a child of `stage`, which fills the screen. It needs pad.css. `on` has these callbacks:
//   key(name, isDown)
//   point(kind, {x, y})  a "tap", "click" or "hover", in shares of the picture
//   drag({right, up})    in a mouse's pixels
//   menu()
//   layout({width, height, density, covered, touch})  the picture's room has changed
class TouchPad {
  static MARKUP = `
    <div id="pad">
      <svg id="arrows" viewBox="-50 -50 100 100">
        <circle r="10"/>
        <path id="up" d="M0-38l9 12h-18z"/><path id="down" d="M0 38l9-12h-18z"/>
        <path id="left" d="M-38 0l12 9v-18z"/><path id="right" d="M38 0l-12 9v-18z"/>
      </svg>
      <div id="buttons"></div>
    </div>
    <button id="menu" tabindex="-1"><svg viewBox="0 0 64 64"><path d="M20 21h24M20 32h24M20 43h24"/></svg></button>
    <div id="hint"></div>`;
  // The more buttons, the smaller each is. `column` is how many stand on one another on a phone turned sideways.
  static SIZES = [
    {most: 2, size: 76, column: 3}, {most: 6, size: 60, column: 4}, {most: Infinity, size: 44, column: 6},
  ];
  static MOUSE_BUTTONS = {1: "mouse.left", 2: "mouse.right", 4: "mouse.middle"};
  static TOUCH_LOOK = 2.5;  // A thumb has less room than a mouse.
  static DEAD_ZONE = 0.2;
  static DIAGONAL = 0.5;
  static SMALLEST_LABEL = 9;
  static LEARNT = 40;  // The pixels of dragging after which its hint goes.

  #stage; #picture; #on;
  #shown = {
    arrows: {},  // the key of each direction
    buttons: [],  // of {label, key}
    diagonals: true,
    menu: null,  // the menu button's label, if the picture has no such button
    drag: null,  // the hint, if a drag does something
    corner: false,  // whether the picture's bottom right must stay clear
  };
  #touch = matchMedia("(pointer: coarse)").matches;
  #pointers = new Map();
  #holders = new Map();
  #held = new Set();
  #motion = null;
  #hover = null;
  #isFlushing = false;
  #dragged = 0;
  #isActive = true;
  isLooking = false;  // Whether a drag counts now.

  constructor(stage, picture, on) {
    [this.#stage, this.#picture, this.#on] = [stage, picture, on];
    stage.classList.add("stage");
    picture.classList.add("picture");
    picture.insertAdjacentHTML("afterend", TouchPad.MARKUP);
    stage.addEventListener("pointerdown", (event) => this.#press(event));
    addEventListener("pointermove", (event) => this.#move(event));
    for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => this.#lift(event));
    // Safari ignores the viewport's ban on zooming.
    for (const type of ["touchstart", "touchmove", "gesturestart", "wheel", "dblclick", "contextmenu"]) {
      const prevent = (event) => event.target.closest?.(".clickable") || event.preventDefault();
      addEventListener(type, prevent, {passive: false});
    }
    new ResizeObserver(() => this.#measure()).observe(picture);
    this.#build();
  }

  // Takes any of the fields of #shown.
  show(description) {
    Object.assign(this.#shown, description);
    this.#build();
  }

  // A menu or a dialogue must not be covered. The pad keeps its room meanwhile, so that the picture stays put.
  setActive(isActive) {
    if (this.#isActive && !isActive) this.letGo();
    this.#isActive = isActive;
    this.#stage.classList.toggle("resting", !isActive);
  }

  // A key is down for as long as any finger or real key holds it.
  hold(holder, keys) {
    if (keys.length) this.#holders.set(holder, keys);
    else this.#holders.delete(holder);
    const before = this.#held, now = this.#held = new Set([...this.#holders.values()].flat());
    for (const name of before) if (!now.has(name)) this.#on.key(name, false);
    for (const name of now) if (!before.has(name)) this.#on.key(name, true);
    for (const control of this.#stage.querySelectorAll("[data-key]")) {
      control.classList.toggle("held", now.has(control.dataset.key));
    }
  }

  letGo() {
    this.#pointers.clear();
    this.#holders.clear();
    this.hold(null, []);
  }

  #measure() {
    const {width, height} = this.#picture.getBoundingClientRect();
    const isUpright = matchMedia("(orientation: portrait)").matches;
    const padHeight = this.#part("#pad").offsetHeight;
    const covered = isUpright && height ? Math.min(1, padHeight / height) : 0;
    this.#stage.style.setProperty("--pad-height", `${padHeight}px`);
    this.#on.layout({width, height, density: devicePixelRatio, covered, touch: this.#touch});
  }

  #part(selector) {
    return this.#stage.querySelector(selector);
  }

  #build() {
    const {arrows, buttons, menu, drag, corner} = this.#shown, steers = Object.keys(arrows).length > 0;
    const isBare = !this.#touch || !(steers || buttons.length);
    for (const arrow of this.#stage.querySelectorAll("#arrows path")) {
      arrow.dataset.key = arrows[arrow.id] ?? "";
      arrow.toggleAttribute("hidden", !arrows[arrow.id]);
    }
    this.#part("#arrows").toggleAttribute("hidden", !steers);
    this.#part("#buttons").replaceChildren(...buttons.map(({label, key}) => {
      const button = Object.assign(document.createElement("button"), {textContent: label, tabIndex: -1});
      button.dataset.key = key;
      return button;
    }));
    this.#part("#pad").hidden = isBare;
    this.#part("#menu").hidden = !menu;
    this.#part("#menu").setAttribute("aria-label", menu ?? "");
    this.#part("#hint").textContent = drag ?? "";
    this.#part("#hint").hidden = !drag || this.#dragged >= TouchPad.LEARNT;
    const classes = {bare: isBare, beside: !isBare && !drag, buttons: buttons.length > 0, corner, menu};
    for (const [name, isOn] of Object.entries(classes)) this.#stage.classList.toggle(`is-${name}`, Boolean(isOn));
    const {size, column} = TouchPad.SIZES.find(({most}) => buttons.length <= most);
    const numbers = {size: `${size}px`, column, columns: Math.ceil(buttons.length / column)};
    for (const [name, value] of Object.entries(numbers)) this.#stage.style.setProperty(`--${name}`, value);
    for (const button of this.#part("#buttons").children) this.#fitLabel(button, Math.min(15, size / 5 + 2));
    this.#measure();
  }

  // It shrinks until no word is broken, for as long as it can be read.
  #fitLabel(button, pixels) {
    button.style.fontSize = `${pixels}px`;
    if (button.scrollWidth <= button.clientWidth && button.scrollHeight <= button.clientHeight) return;
    if (pixels > TouchPad.SMALLEST_LABEL) this.#fitLabel(button, pixels - 1);
    else button.style.overflowWrap = "anywhere";
  }

  #within(element, {clientX, clientY}) {
    const {left, top, width, height} = element.getBoundingClientRect();
    return {x: (clientX - left) / width, y: (clientY - top) / height};
  }

  #onPicture(event) {
    const {x, y} = this.#within(this.#picture, event), clamp = (share) => Math.min(1, Math.max(0, share));
    return {x: clamp(x), y: clamp(y)};
  }

  #steer(event) {
    const {arrows, diagonals} = this.#shown;
    const spot = this.#within(this.#part("#arrows"), event), x = spot.x * 2 - 1, y = spot.y * 2 - 1;
    const most = Math.max(Math.abs(x), Math.abs(y)), least = diagonals ? most * TouchPad.DIAGONAL : most;
    const ways = [Math.abs(x) >= least && (x < 0 ? "left" : "right"), Math.abs(y) >= least && (y < 0 ? "up" : "down")];
    const keys = most < TouchPad.DEAD_ZONE ? [] : ways.map((way) => arrows[way]).filter(Boolean);
    this.hold(event.pointerId, diagonals ? keys : keys.slice(0, 1));
  }

  #press(event) {
    const {target, pointerId} = event, isMouse = event.pointerType === "mouse";
    // Where a resting pad lay beside the picture, the thumb that is still there can turn a dialogue's page.
    if (!target.closest(".picture, #pad, #menu") && (this.#isActive || target !== this.#stage)) return;
    event.preventDefault();
    const steers = target.closest("#arrows") !== null, mouseButton = TouchPad.MOUSE_BUTTONS[event.buttons];
    this.#pointers.set(pointerId, {steers, isOnPicture: target === this.#picture, x: event.clientX, y: event.clientY});
    if (steers) this.#steer(event);
    else if (target.closest("#menu")) this.#on.menu();
    else if (target.dataset.key) this.hold(pointerId, [target.dataset.key]);
    else if (event.button === 0) this.#on.point(isMouse ? "click" : "tap", this.#onPicture(event));
    else if (mouseButton) this.hold(pointerId, [mouseButton]);
    if (!isMouse && !this.#touch) {
      this.#touch = true;
      this.#build();
    }
  }

  #move(event) {
    const pointer = this.#pointers.get(event.pointerId), isMouse = event.pointerType === "mouse";
    if (pointer?.steers) return this.#steer(event);
    if (pointer && this.isLooking) {
      const gain = isMouse ? 1 : TouchPad.TOUCH_LOOK, right = event.clientX - pointer.x, up = pointer.y - event.clientY;
      this.#motion ??= {right: 0, up: 0};
      this.#motion.right += right * gain;
      this.#motion.up += up * gain;
      if (pointer.isOnPicture) this.#dragged += Math.hypot(right, up);
      if (this.#dragged >= TouchPad.LEARNT) this.#part("#hint").hidden = true;
    } else if (isMouse) this.#hover = this.#onPicture(event);
    if (pointer) [pointer.x, pointer.y] = [event.clientX, event.clientY];
    this.#flushSoon();
  }

  #lift(event) {
    this.#pointers.delete(event.pointerId);
    this.hold(event.pointerId, []);
    if (event.pointerType === "mouse") this.#on.key("mouse.left", false);
  }

  // Motion is gathered, since a pointer may report far faster than a game can take it.
  #flushSoon() {
    if (this.#isFlushing) return;
    this.#isFlushing = true;
    setTimeout(() => {
      if (this.#motion) this.#on.drag(this.#motion);
      if (this.#hover) this.#on.point("hover", this.#hover);
      [this.#motion, this.#hover, this.#isFlushing] = [null, null, false];
    }, 12);
  }
}
