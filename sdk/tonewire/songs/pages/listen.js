"use strict";
const byId = (id) => document.getElementById(id);
const { versions, areTakes, isLoop } = JSON.parse(byId("song").textContent);
const sounds = [...document.querySelectorAll("audio")];
const FADE_SECONDS = 0.008;
const LEAD_SECONDS = 0.03;
const LEVELS_PER_SECOND = 10;
const MOST_DECODED_SECONDS = 20 * 60;
const UNDECODABLE = "This browser cannot decode the page's sound.";

function unpack(base64) {
  const text = atob(base64), bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes.buffer;
}

function within(region, seconds) {
  if (!region || seconds < region.end) return seconds;
  return region.start + ((seconds - region.start) % (region.end - region.start));
}

// Sound that is in the page is decoded, so that it switches and loops to the sample.
class DecodedDeck {
  context = new AudioContext({ sampleRate: 48000 });
  async load() {
    const decode = (sound) => this.context.decodeAudioData(unpack(sound.getAttribute("src").split(",")[1]));
    this.buffers = await Promise.all(sounds.map(decode));
  }
  get position() {
    this.readAt = this.context.currentTime;
    return within(this.voice.region, Math.max(this.readAt - this.voice.origin, 0));
  }
  start(index, position, region, carriesOn) {
    this.context.resume();
    const when = this.context.currentTime + LEAD_SECONDS, gain = new GainNode(this.context, { gain: 0 });
    // The music has moved on since the position was read.
    if (this.voice && carriesOn) position = within(region, position + when - this.readAt);
    const source = new AudioBufferSourceNode(this.context, { buffer: this.buffers[index] });
    if (region) Object.assign(source, { loop: true, loopStart: region.start, loopEnd: region.end });
    source.connect(gain).connect(this.context.destination);
    gain.gain.setTargetAtTime(versions[index].gain, when, FADE_SECONDS / 4);
    source.onended = () => this.voice?.source === source && ended();
    source.start(when, position);
    this.stop(when);
    this.voice = { source, gain, region, origin: when - position };
  }
  stop(when = this.context.currentTime) {
    this.voice?.gain.gain.setTargetAtTime(0, when, FADE_SECONDS / 4);
    this.voice?.source.stop(when + 3 * FADE_SECONDS);
    this.voice = null;
  }
}

// A browser lets a page play the file beside it, but not read it. Long songs are too large to decode.
class FileDeck {
  sound = sounds[0];
  async load() {
    sounds.forEach((sound, index) => {
      sound.volume = versions[index].gain;
      sound.onended = () => (this.region ? this.start(index, this.region.start, this.region) : ended());
      sound.onerror = () => fail(isInside ? UNDECODABLE : `Keep ${sound.getAttribute("src")} in the same folder as this page.`);
    });
  }
  get position() {
    return this.sound.currentTime;
  }
  start(index, position, region) {
    this.stop();
    Object.assign(this, { region, sound: sounds[index] });
    this.sound.currentTime = position;
    this.sound.play().catch(() => {});
    if (region) this.watch = setInterval(() => this.position >= region.end && (this.sound.currentTime = region.start), 5);
  }
  stop() {
    clearInterval(this.watch);
    this.sound.pause();
  }
}

const isInside = sounds[0].getAttribute("src").startsWith("data:");
const fitsInMemory = versions.reduce((sum, each) => sum + each.seconds, 0) <= MOST_DECODED_SECONDS;
const deck = isInside && fitsInMemory ? new DecodedDeck() : new FileDeck();
let isLoading = true;
const loaded = deck.load().catch(() => fail(UNDECODABLE)).then(() => ((isLoading = false), change({})));
// Takes begin with the song as it is, which is then number 0.
const firstNumber = areTakes ? 0 : 1;
const state = { index: 0, playing: false, position: 0, region: null };
const version = () => versions[state.index];
const position = () => (state.playing ? deck.position : state.position);
const sectionAt = (seconds) => version().sections.findLast((each) => each.start <= seconds + 1e-4);
const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
const percent = (seconds) => `${(100 * Math.min(seconds, version().seconds)) / version().seconds}%`;
const whole = () => ({ start: 0, end: version().seconds });

function fail(message) {
  Object.assign(byId("fault"), { hidden: false, textContent: message });
  change({ playing: false });
}

function ended() {
  change({ playing: false, position: 0 });
}

function change(changes) {
  const before = version(), wasRegion = state.region;
  Object.assign(state, { position: position() }, changes);
  if (version() !== before) {
    // Revisions may differ in tempo or form: the bar is kept, and a loop follows its section.
    state.position *= version().barSeconds / before.barSeconds;
    if (state.position >= version().seconds) state.position = 0;
    if (wasRegion) state.region = wasRegion.name === undefined ? whole() : sectionAt(state.position);
    showVersion();
  }
  if (state.playing) deck.start(state.index, state.position, state.region, !("position" in changes));
  else deck.stop();
  byId("play").textContent = isLoading ? "Loading" : state.playing ? "Pause" : "Play";
  byId("loop").setAttribute("aria-pressed", Boolean(state.region));
  version().sections.forEach((each, at) => byId("sections").children[at].setAttribute("aria-pressed", each === state.region));
  byId("looped").hidden = !state.region;
  if (state.region) {
    const { start, end } = state.region;
    Object.assign(byId("looped").style, { left: percent(start), width: percent(end - start) });
  }
  showPosition();
}

function seek(seconds) {
  const position = Math.min(Math.max(seconds, 0), version().seconds - 0.01), { region } = state;
  const leaves = region && (position < region.start || position >= region.end);
  change({ position, region: leaves ? sectionAt(position) : region });
}

const togglePlay = () => loaded.then(() => change({ playing: !state.playing }));
const toggleLoop = () => change({ region: state.region ? null : sectionAt(position()) });
const choose = (index) => versions[index] && change({ index });

function loopSection(section) {
  if (section === state.region) change({ region: null });
  else loaded.then(() => change({ region: section, position: section.start, playing: true }));
}

let frame;
function showPosition() {
  const seconds = Math.min(position(), version().seconds - 1e-3), section = sectionAt(seconds);
  const bar = version().firstBar + Math.floor(seconds / version().barSeconds + 1e-4);
  byId("playhead").style.left = percent(seconds);
  byId("clock").textContent = `${clock(seconds)} / ${clock(version().seconds)}`;
  byId("place").textContent = `bar ${bar} · ${section.name} · ${section.key}`;
  byId("chord").textContent = version().chords.findLast(([start]) => start <= seconds + 1e-4)?.[1] ?? "";
  byId("timeline").setAttribute("aria-valuenow", seconds.toFixed(3));
  byId("timeline").setAttribute("aria-valuetext", `bar ${bar}`);
  cancelAnimationFrame(frame);
  if (state.playing) frame = requestAnimationFrame(showPosition);
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function showVersion() {
  const { sections, facts, seconds } = version();
  byId("facts").textContent = `${sections[0].key} · ${facts}`;
  byId("timeline").setAttribute("aria-valuemax", seconds);
  byId("sections").replaceChildren(
    ...sections.map((each) => {
      const button = element("button", { title: `Loop ${each.name}`, onclick: () => loopSection(each) }, each.name);
      button.style.width = percent(each.end - each.start);
      return button;
    }),
  );
  byId("versions").querySelectorAll("button").forEach((each, at) => each.setAttribute("aria-pressed", at === state.index));
  draw();
}

function draw() {
  const { lanes, chords, sections, levels, seconds } = version();
  const canvas = byId("picture"), pen = canvas.getContext("2d"), width = canvas.clientWidth;
  // The height is the same for every version, so that nothing moves when they switch.
  const most = Math.max(1, ...versions.map((each) => each.lanes.length));
  const room = versions.length > 2 ? 230 : 400, chordHeight = 22, levelHeight = 44;
  const laneHeight = Math.max(22, Math.min(48, Math.floor(room / most)));
  const height = chordHeight + most * laneHeight + levelHeight, x = (at) => (at / seconds) * width;
  Object.assign(canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
  canvas.style.height = `${height}px`;
  pen.scale(devicePixelRatio, devicePixelRatio);
  Object.assign(pen, { font: "12px system-ui, sans-serif", textBaseline: "top" });
  const box = (fillStyle, ...sides) => Object.assign(pen, { fillStyle }).fillRect(...sides);
  const write = (fillStyle, ...text) => Object.assign(pen, { fillStyle }).fillText(...text);
  const label = (text, top, tall) => {
    const name = element("span", { title: text }, text);
    Object.assign(name.style, { top: `${top}px`, lineHeight: `${tall}px` });
    byId("names").append(name);
  };
  byId("names").replaceChildren();

  const widthOf = (text) => pen.measureText(text).width + 6;
  if (chords.every(([start, symbol], at) => at + 1 === chords.length || x(chords[at + 1][0] - start) >= widthOf(symbol))) {
    for (const [start, symbol] of chords) write("#5ed6c8", symbol, x(start) + 3, 4);
  } else {
    // Where they would overlap, each section lists as many of its chords as fit.
    for (const { start, end } of sections) {
      const its = chords.filter(([at], next) => at < end && (chords[next + 1]?.[0] ?? seconds) > start + 1e-4);
      const symbols = [...new Set(its.map(([, symbol]) => symbol))];
      while (symbols.length && widthOf(symbols.join(" ")) > x(end - start)) symbols.pop();
      write("#5ed6c8", symbols.join(" "), x(start) + 3, 4);
    }
  }
  lanes.forEach((lane, row) => {
    const top = chordHeight + row * laneHeight, notes = new Uint16Array(unpack(lane.notes));
    const pitches = notes.filter((_, at) => at % 3 === 2).sort(), low = pitches[0], range = pitches.at(-1) - low;
    const inner = laneHeight - 6, thickness = Math.max(2, Math.min(inner / (range + 1), 8));
    box("#171a23", 0, top, width, laneHeight - 2);
    for (let at = 0; at < notes.length; at += 3) {
      const depth = range ? 1 - (notes[at + 2] - low) / range : 0.5, length = ((notes[at + 1] - notes[at]) / 0xffff) * width;
      box(lane.muted ? "#4a5060" : lane.colour, (notes[at] / 0xffff) * width, top + 2 + depth * (inner - thickness), Math.max(length, 1), thickness);
    }
    label(lane.muted ? `${lane.name} (muted)` : lane.name, top, laneHeight - 2);
  });
  box("#171a23", 0, height - levelHeight, width, levelHeight);
  const loudest = levels.reduce((a, b) => Math.max(a, b), -70);
  for (let column = 0; column < width; column++) {
    const [first, last] = [column, column + 1].map((edge) => Math.floor((edge / width) * seconds * LEVELS_PER_SECOND));
    const tall = Math.max(0, 1 + (Math.max(...levels.slice(first, last + 1)) - loudest) / 24) * (levelHeight - 2);
    box("#3d8f88", column, height - tall, 1, tall);
  }
  label("Loudness", height - levelHeight, levelHeight);
  for (const { start } of sections.slice(1)) box("#929aad66", x(start), 0, 1, height);
}

versions.forEach(({ label, summary, command }, at) => {
  const key = at + firstNumber < 10 ? [element("kbd", {}, String(at + firstNumber))] : [];
  const button = element("button", { onclick: () => choose(at) }, ...key, element("strong", {}, label), element("span", {}, summary));
  byId("versions").append(element("li", {}, button, command ? element("code", {}, command) : element("p", {}, "The song is this now.")));
});
byId("versions").hidden = versions.length === 1 && !versions[0].command;
byId("switching").hidden = versions.length === 1;
byId("play").onclick = togglePlay;
byId("loop").onclick = toggleLoop;
byId("timeline").onclick = (click) => {
  const { left, width } = byId("timeline").getBoundingClientRect();
  seek(((click.clientX - left) / width) * version().seconds);
};
// Space would otherwise also press whichever button was clicked last.
document.addEventListener("click", (click) => click.detail && click.target.closest("button")?.blur());
document.addEventListener("keydown", (press) => {
  const action = {
    " ": press.target instanceof HTMLButtonElement ? null : togglePlay,
    l: toggleLoop,
    arrowleft: () => seek(position() - version().barSeconds),
    arrowright: () => seek(position() + version().barSeconds),
    arrowup: () => choose((state.index + versions.length - 1) % versions.length),
    arrowdown: () => choose((state.index + 1) % versions.length),
    home: () => seek(0),
  }[press.key.toLowerCase()] ?? (/^\d$/.test(press.key) && (() => choose(press.key - firstNumber)));
  if (!action || press.ctrlKey || press.metaKey || press.altKey) return;
  press.preventDefault();
  action();
});
window.addEventListener("resize", draw);
showVersion();
change({ region: areTakes || isLoop ? (version().sections.length === 1 ? version().sections[0] : whole()) : null });
