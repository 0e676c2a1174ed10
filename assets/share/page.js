// @ts-check
/// <reference path="input.js" />
/// <reference path="painter.js" />
/// <reference path="worker.js" />
// Starts the program, and gives it storage, workers, sound and frames.
"use strict";

/** @param {string} id */
const element = (id) => /** @type {any} */ (document.getElementById(id));

/** @param {string} text with a byte in each character */
function bytesOf(text) {
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Uint8Array} bytes */
function textOf(bytes) {
  const PIECE = 8192;
  let text = "";
  for (let at = 0; at < bytes.length; at += PIECE)
    text += Reflect.apply(
      String.fromCharCode,
      null,
      bytes.subarray(at, at + PIECE),
    );
  return text;
}

/** @param {string} words shown above the table, until they are clicked */
function tell(words) {
  Object.assign(element("notice"), { textContent: words, hidden: !words });
}

// All pages opened from files may have one store, so each game has a prefix.
const PREFIX = `parlour:${document.body.dataset.game}:`;
let storageFailed = false;

/** Returns the files that came with the page, and those that it has kept. */
function loadFiles() {
  /** @type {Map<string, Uint8Array>} */
  const files = new Map();
  try {
    for (const [key, text] of Object.entries(localStorage))
      if (key.startsWith(PREFIX))
        files.set(key.slice(PREFIX.length), bytesOf(text));
  } catch {
    // keepFile() says so, once there is something to lose.
  }
  for (const file of document.querySelectorAll("[data-file]"))
    files.set(
      `/parlour/${file.getAttribute("data-file")}`,
      bytesOf(atob(file.textContent ?? "")),
    );
  return files;
}

/**
 * Studies are large and can be made again, so they give way to all else.
 * @param {string} path
 * @param {Uint8Array} bytes
 */
function keepFile(path, bytes) {
  const store = () => localStorage.setItem(PREFIX + path, textOf(bytes));
  try {
    try {
      store();
    } catch {
      for (const key of Object.keys(localStorage))
        if (/^parlour:.*\.study$/.test(key)) localStorage.removeItem(key);
      store();
    }
  } catch {
    if (storageFailed || !path.endsWith(".parlour")) return;
    storageFailed = true;
    tell("This browser will not keep your game. To save it, download it.");
  }
}

/**
 * @param {Machine} machine
 * @param {WebAssembly.Module} module
 * @param {() => void} wake
 * @returns {Services}
 */
function threadServices(machine, module, wake) {
  const source = [element("machine").text, element("worker").text];
  const url = URL.createObjectURL(
    new Blob(source, { type: "text/javascript" }),
  );
  const fail = () => tell("The computer cannot go on. Reload this page.");
  /** @type {Map<number, Worker>} */
  const busy = new Map();
  /** @type {Worker[]} */
  const idle = [];
  /**
   * @param {number} thread
   * @param {Worker} worker
   * @param {WorkerReport} report
   */
  const hear = (thread, worker, report) => {
    if (report.kind === "bytes") machine.bytes(report.at).set(report.bytes);
    else if (report.kind === "file") machine.write(report.path, report.bytes);
    else if (report.kind === "wake") wake();
    else if (report.kind === "failed") fail();
    else if (busy.delete(thread)) idle.push(worker);
  };
  return {
    script_thread_start(thread) {
      const worker = idle.pop() ?? new Worker(url);
      const snapshot = machine.snapshot();
      busy.set(thread, worker);
      worker.onerror = fail;
      worker.onmessage = ({ data }) => {
        for (const report of data) hear(thread, worker, report);
      };
      /** @type {Job} */
      const job = { module, snapshot, files: machine.files, thread };
      worker.postMessage(job, [snapshot.buffer]);
      return 1;
    },
    script_thread_end(thread) {
      const worker = busy.get(thread);
      if (!worker) return;
      busy.delete(thread);
      worker.onmessage = null;
      worker.terminate();
    },
  };
}

/**
 * @param {Machine} machine
 * @returns {Services}
 */
function hostServices(machine) {
  /** @type {AudioContext | undefined} */
  let audio;
  // A browser allows sound only in answer to a click or a key.
  onpointerup = onkeyup = () => (audio ??= new AudioContext()).resume();
  return {
    script_download(name, at, size) {
      const link = document.createElement("a");
      const type = "application/octet-stream";
      link.download = machine.text(name);
      link.href = URL.createObjectURL(
        new Blob([machine.bytes(at, size)], { type }),
      );
      link.click();
    },
    script_play(at, count, rate) {
      if (audio?.state !== "running") return;
      const buffer = audio.createBuffer(1, count, rate);
      buffer.getChannelData(0).set(machine.floats(at, count));
      const source = new AudioBufferSourceNode(audio, { buffer });
      source.connect(audio.destination);
      source.start();
    },
    script_want_keyboard: (isWanted) =>
      isWanted ? element("field").focus() : element("field").blur(),
  };
}

class Page {
  machine = new Machine(loadFiles(), keepFile);
  painter = new Painter(this.machine, element("table"), () => this.wake());
  timer = 0;
  request = 0;

  async start() {
    const { machine, painter } = this;
    const wake = () => this.wake();
    const matches = (/** @type {string} */ query) => matchMedia(query).matches;
    const module = await WebAssembly.compile(
      bytesOf(atob(element("module").text)),
    );
    await machine.start(module, {
      ...painter.services(),
      ...threadServices(machine, module, wake),
      ...hostServices(machine),
      script_wake: wake,
    });
    machine.exports._initialize();
    const hasBegun = machine.exports.page_start(
      "seeded" in document.body.dataset,
      matches("(prefers-color-scheme: light)"),
      matches("(pointer: coarse)"),
    );
    if (!hasBegun) throw new Error("the game does not load");
    tell("");
    this.frame();
    new ResizeObserver(wake).observe(element("table"));
    listenToPointer(element("table"), (input) => this.give(input));
    listenToKeys(element("field"), (input) => this.give(input));
    element("notice").onclick = () => tell("");
  }

  wake() {
    this.request ||= requestAnimationFrame(() => this.frame());
  }

  frame() {
    this.request = 0;
    const seconds = this.machine.exports.page_frame(...this.painter.begin());
    clearTimeout(this.timer);
    if (seconds <= 0) this.wake();
    else if (seconds < Infinity)
      this.timer = setTimeout(() => this.wake(), 1000 * seconds);
  }

  /** @type {Listener} */
  give({ kind, x = 0, y = 0, notches = 0, key = 0, text = "", ...held }) {
    const program = this.machine.exports;
    const bytes = new TextEncoder().encode(`${text}\0`);
    const at = program.malloc(bytes.length);
    this.machine.bytes(at).set(bytes);
    const isUsed = program.page_input(
      INPUT_KINDS.split(" ").indexOf(kind),
      ...[x, y, notches, key, held.shift, held.control, held.byFinger],
      text ? at : 0,
    );
    program.free(at);
    this.wake();
    return Boolean(isUsed);
  }
}

const page = new Page();
page.start().catch((error) =>
  tell(`This game cannot start (${error.message}). It needs a browser from
    2023 or later. If this is one, ask for the file again.`),
);
