// Turns each figure.game of the lab's report into a board to step through.
// Its data-steps has a line for each position: the squares row by row (a
// kind's letter follows in lower case), then who led to it and how. Its
// data-hands, if any, has a line for each too, and data-moment is where it opens.
"use strict";

const MILLISECONDS_PER_STEP = 450;

/** @typedef {{squares: string[], side?: string, action?: string}} Step */

/**
 * @param {HTMLElement} parent
 * @param {string} tag
 * @param {object} properties
 * @returns {HTMLElement} a new last child of `parent`
 */
function add(parent, tag, properties) {
  const child = Object.assign(document.createElement(tag), properties);
  return parent.appendChild(child);
}

/**
 * @param {HTMLElement} figure
 * @param {number} count of squares
 * @returns {HTMLElement[]} the squares, row by row, each titled with its name
 */
function addBoard(figure, count) {
  const { blueGoal = "", redGoal = "" } = figure.dataset;
  const letters = [..."ABCDEFGH".slice(0, Number(figure.dataset.columns))];
  const board = add(figure, "div", { className: "board" });
  board.style.setProperty("--columns", String(letters.length));
  for (const textContent of ["", ...letters])
    add(board, "span", { textContent });
  for (let y = 1; y <= count / letters.length; y++) {
    add(board, "span", { textContent: y });
    letters.forEach((letter, x) => {
      const title = letter + y;
      const { classList } = add(board, "div", { className: "square", title });
      classList.toggle("dark", (x + y) % 2 === 0);
      classList.toggle("blue-goal", blueGoal.includes(title));
      classList.toggle("red-goal", redGoal.includes(title));
    });
  }
  return [...board.querySelectorAll(".square")];
}

/**
 * @param {HTMLElement} tray
 * @param {string} line such as " B3 Bk1 R": pieces, each with its number
 */
function showHands(tray, line) {
  tray.replaceChildren();
  for (const name of ["Blue", "Red"]) {
    const hand = add(tray, "div", { textContent: `${name}'s hand` });
    const held = [...line.matchAll(new RegExp(`${name[0]}([a-z]?)(\\d*)`, "g"))];
    for (const [, kind, count] of held) {
      const { dataset } = add(hand, "div", { className: "square" });
      dataset.holds = name[0];
      dataset.kind = kind.toUpperCase();
      add(hand, "span", { textContent: count ? `\u00d7${count}` : "no limit" });
    }
    if (!held.length) hand.append(" is empty");
  }
}

class Stepper {
  /** @param {HTMLElement} figure */
  constructor(figure) {
    /** @type {Step[]} */
    this.steps = figure.dataset.steps.split("\n").map((line) => {
      const [board, side, action] = line.split(" ");
      return { squares: board.match(/.[a-z]?/g), side, action };
    });
    this.last = this.steps.length - 1;
    this.squares = addBoard(figure, this.steps[0].squares.length);
    this.hands = figure.dataset.hands?.split("\n");
    if (this.hands) this.tray = add(figure, "div", { className: "hands" });
    this.addControls(add(figure, "div", { className: "controls" }));
    this.caption = figure.appendChild(figure.querySelector("figcaption"));
    this.caption.ariaLive = "polite";
    this.ending = this.caption.textContent;
    figure.tabIndex = -1;
    figure.onkeydown = (event) => this.pressKey(event);
    this.show(Number(figure.dataset.moment));
  }

  /** @param {HTMLElement} bar */
  addControls(bar) {
    const button = (textContent, onclick) =>
      add(bar, "button", { textContent, onclick });
    button("First", () => this.go(0));
    button("Back", () => this.go(this.index - 1));
    this.playButton = button("Play", () => this.playOrPause());
    button("Next", () => this.go(this.index + 1));
    button("Last", () => this.go(this.last));
    this.slider = add(bar, "input", {
      type: "range",
      max: this.last,
      ariaLabel: "Actions played",
      oninput: () => this.go(Number(this.slider.value)),
    });
  }

  /** @param {KeyboardEvent} event */
  pressKey(event) {
    const stride = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!stride) return;
    event.preventDefault();
    this.go(this.index + stride);
  }

  /** @param {number} index of the step to stop at */
  go(index) {
    this.pause();
    this.show(Math.max(0, Math.min(index, this.last)));
  }

  pause() {
    clearInterval(this.timer);
    this.timer = 0;
    this.playButton.textContent = "Play";
  }

  playOrPause() {
    if (this.timer) return this.pause();
    if (this.index === this.last) this.show(0);
    this.playButton.textContent = "Pause";
    this.timer = setInterval(
      () => (this.index < this.last ? this.show(this.index + 1) : this.pause()),
      MILLISECONDS_PER_STEP,
    );
  }

  /** @param {number} index */
  show(index) {
    const { squares, side, action = "" } = this.steps[index];
    this.index = index;
    this.slider.value = index;
    this.squares.forEach((square, i) => {
      const [holds, kind = ""] = squares[i];
      square.dataset.holds = holds;
      square.dataset.kind = kind.toUpperCase();
      square.classList.toggle("moved", action.includes(square.title));
    });
    if (this.hands) showHands(this.tray, this.hands[index]);
    const where = index
      ? `${index} of ${this.last}: ${side} ${action}.`
      : `The start of a game of ${this.last} actions.`;
    this.caption.textContent =
      index === this.last ? `${where} ${this.ending}` : where;
  }
}

for (const figure of document.querySelectorAll("figure.game"))
  new Stepper(figure);
