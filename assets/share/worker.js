// @ts-check
/// <reference path="machine.js" />
// A worker: it runs one thread at a time, each in a new copy of the program.
"use strict";

/**
 * @typedef {object} Job
 * @property {WebAssembly.Module} module
 * @property {Uint8Array} snapshot
 * @property {Map<string, Uint8Array>} files
 * @property {number} thread
 *
 * @typedef {{kind: "bytes", at: number, bytes: Uint8Array}
 *   | {kind: "file", path: string, bytes: Uint8Array}
 *   | {kind: "wake" | "done" | "failed"}} WorkerReport
 */

/** @param {Job} job */
async function runJob({ module, snapshot, files, thread }) {
  /** @type {WorkerReport[]} */
  let reports = [];
  let sentAt = 0;
  // The last bytes must arrive together with "done", or the page would take
  // the worker for a busy one, and end it. Progress can wait a little.
  const send = () => {
    postMessage(reports);
    reports = [];
    sentAt = performance.now();
  };
  const machine = new Machine(files, (path, bytes) =>
    reports.push({ kind: "file", path, bytes }),
  );
  try {
    await machine.start(module, {
      script_wake: () => reports.push({ kind: "wake" }),
      script_hand_back(at, size) {
        if (reports.length > 0 && performance.now() - sentAt > 100) send();
        const bytes = machine.bytes(at, size).slice();
        reports.push({ kind: "bytes", at, bytes });
      },
    });
    machine.restore(snapshot);
    machine.exports.browser_run_thread(thread);
    reports.push({ kind: "done" });
  } catch {
    reports.push({ kind: "failed" });
  }
  send();
}

onmessage = (message) => runJob(message.data);
