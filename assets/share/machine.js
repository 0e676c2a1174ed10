// @ts-check
// One running copy of the C program: the page's, or a worker's. The functions
// that it is given are declared in src/base/platform/browser/browser.h.
"use strict";

/** @typedef {Record<string, (...numbers: number[]) => unknown>} Services */

class Machine {
  /**
   * @param {Map<string, Uint8Array>} files by path
   * @param {(path: string, bytes: Uint8Array) => void} keepFile
   */
  constructor(files, keepFile) {
    this.files = files;
    this.keepFile = keepFile;
    this.decoder = new TextDecoder();
    /** @type {Record<string, any>} */
    this.exports = {};
  }

  /**
   * Whatever is left out of `services` does nothing, and returns 0.
   * @param {WebAssembly.Module} module
   * @param {Services} services
   */
  async start(module, services) {
    const script = { ...this.platform(), ...services };
    /** @type {Record<string, Services>} */
    const imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module))
      (imports[group] ??= {})[name] = script[name] ?? (() => 0);
    this.exports = (await WebAssembly.instantiate(module, imports)).exports;
  }

  /** @returns {Services} */
  platform() {
    return {
      script_seconds: () => performance.now() / 1000,
      script_random: () => crypto.getRandomValues(new Uint32Array(1))[0],
      script_file_size: (path) => this.files.get(this.text(path))?.length ?? -1,
      script_file_read: (path, at) =>
        this.bytes(at).set(this.files.get(this.text(path)) ?? []),
      script_file_write: (path, at, size) =>
        this.write(this.text(path), this.bytes(at, size).slice()),
    };
  }

  /**
   * @param {string} path
   * @param {Uint8Array} bytes
   */
  write(path, bytes) {
    this.files.set(path, bytes);
    this.keepFile(path, bytes);
  }

  /**
   * A view of memory lasts only until the program next runs.
   * @param {number} at
   * @param {number} [size] or else all the rest
   */
  bytes(at, size) {
    return new Uint8Array(this.exports.memory.buffer, at, size);
  }

  /**
   * @param {number} at
   * @param {number} count
   */
  floats(at, count) {
    return new Float32Array(this.exports.memory.buffer, at, count);
  }

  /** @param {number} at */
  text(at) {
    const rest = this.bytes(at);
    return this.decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /** Copies all memory but the stack, which lies below the rest. */
  snapshot() {
    return this.bytes(this.exports.__global_base.value).slice();
  }

  /** @param {Uint8Array} snapshot */
  restore(snapshot) {
    const WASM_PAGE = 65536;
    const base = this.exports.__global_base.value;
    const lack = snapshot.length - this.bytes(base).length;
    this.exports.memory.grow(lack / WASM_PAGE);
    this.bytes(base).set(snapshot);
  }
}
