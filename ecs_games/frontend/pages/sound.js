"use strict";

// Plays sounds and music, once the player has touched the page. `read(address)` promises a file's bytes.
// `spans` has the start and the length, in seconds, of each sound that is only a part of its file.
class SoundPlayer {
  static VOLUME = 0.7;
  static MOST_VOICES = 16;

  files = new Map();
  #read;
  #spans;
  #speaker = window.AudioContext && new AudioContext();
  #voices = new Set();
  #isAllowed = false;
  #music = null;
  #musicGain = this.#speaker && this.#gain(1);
  #tune = {};

  constructor(read, spans = {}) {
    [this.#read, this.#spans] = [read, spans];
    // An iPhone with its ringer off silences any other kind of session.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    // Browsers differ in which of these lets a page make a sound.
    for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => {
        this.#isAllowed = true;
        if (this.#speaker && this.#speaker.state !== "running") this.#speaker.resume();
        this.#followMusic();
      }, true);
    }
  }

  // Gives the sound if it is ready, and otherwise starts to fetch it.
  load(address) {
    if (this.#speaker && !this.files.has(address)) {
      const file = {};
      this.files.set(address, file);
      this.#read(address)
        .then((bytes) => this.#speaker.decodeAudioData(bytes), () => void this.files.delete(address))
        .then((buffer) => { file.buffer = buffer; if (buffer) this.#followMusic(); })
        .catch(() => console.warn(`cannot play ${address}`));
    }
    return this.files.get(address)?.buffer;
  }

  play(address, volume) {
    const buffer = this.load(address);
    if (!buffer || !this.#isAllowed || this.#speaker.state !== "running") return;
    if (this.#voices.size >= SoundPlayer.MOST_VOICES) return;
    const source = new AudioBufferSourceNode(this.#speaker, {buffer});
    source.connect(this.#gain(volume));
    this.#voices.add(source);
    source.onended = () => this.#voices.delete(source);
    source.start(0, ...this.#spans[address] ?? []);
  }

  // Loops this, or with null nothing. A tune that comes back after a silence goes on from where it was.
  setMusic(address, volume = 1) {
    this.#music = address;
    if (this.#musicGain) this.#musicGain.gain.value = volume * SoundPlayer.VOLUME;
    this.#followMusic();
  }

  #gain(volume) {
    const node = new GainNode(this.#speaker, {gain: volume * SoundPlayer.VOLUME});
    node.connect(this.#speaker.destination);
    return node;
  }

  #followMusic() {
    const address = this.#music, now = this.#speaker?.currentTime;
    if (this.#tune.source && this.#tune.address !== address) {
      this.#tune.source.stop();
      this.#tune = {address: this.#tune.address, offset: now - this.#tune.zero};
    }
    const buffer = address && this.#isAllowed && this.load(address);
    if (!buffer || this.#tune.source) return;
    const [start, length] = this.#spans[address] ?? [0, buffer.duration];
    const offset = this.#tune.address === address ? this.#tune.offset % length : 0;
    const looping = {loop: true, loopStart: start, loopEnd: start + length};
    const source = new AudioBufferSourceNode(this.#speaker, {buffer, ...looping});
    source.connect(this.#musicGain);
    source.start(0, start + Math.max(0, offset));
    this.#tune = {address, source, zero: now - offset};
  }
}
