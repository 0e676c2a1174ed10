// @ts-check
/// <reference path="machine.js" />
// Paints the table's marks. The functions are declared in src/web/script.h.
"use strict";

const SANS = 'Inter, system-ui, -apple-system, Roboto, "Segoe UI", sans-serif';
const FACES = [`400 SIZE ${SANS}`, `600 SIZE ${SANS}`, "400 SIZE monospace"];
const CAPITAL_HEIGHT = 0.727;
const MOST_WIDTHS = 8000;
const MOST_PICTURES = 60;

/**
 * @param {number} width
 * @param {number} height
 */
function newSheet(width, height) {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

class Painter {
  /**
   * @param {Machine} machine
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} wake asks for another frame
   */
  constructor(machine, canvas, wake) {
    this.machine = machine;
    this.wake = wake;
    this.pen = /** @type {CanvasRenderingContext2D} */ (
      canvas.getContext("2d", { alpha: false })
    );
    this.ruler = newSheet(1, 1);
    this.scale = 1;
    this.isClipped = false;
    /** @type {Map<string, number>} */
    this.widths = new Map();
    /** @type {Map<string, HTMLImageElement>} */
    this.drawings = new Map();
    /** @type {Map<string, HTMLCanvasElement>} */
    this.pictures = new Map();
    /** @type {HTMLCanvasElement[]} */
    this.sprites = [];
  }

  /** @returns {Services} */
  services() {
    const text = (/** @type {number} */ at) => this.machine.text(at);
    return {
      script_measure: (face, size, at) => this.measure(face, size, text(at)),
      script_prepare: (colour, clip) => this.prepare(colour, clip),
      script_box: (rect, radius, thickness) =>
        this.box(this.pixels(rect, 4), radius, thickness),
      script_path: (points, count, thickness) =>
        this.path(this.pixels(points, 2 * count), thickness),
      script_text: (rect, face, size, at) => {
        const [x, y, width, height] = this.pixels(rect, 4);
        size *= this.scale;
        const baseline = y + (height + size * CAPITAL_HEIGHT) / 2;
        this.pen.font = FACES[face].replace("SIZE", `${size}px`);
        this.pen.fillText(text(at), x, Math.round(baseline), width + size);
      },
      script_picture: (rect, name, svg) =>
        this.picture(this.pixels(rect, 4).map(Math.round), text(name), svg),
      script_set_sprite: (number, at, side) => {
        const sheet = newSheet(side, side);
        const image = sheet.createImageData(side, side);
        image.data.set(this.machine.bytes(at, image.data.length));
        sheet.putImageData(image, 0, 0);
        this.sprites[number] = sheet.canvas;
      },
      script_sprite: (rect, number) => {
        const [x, y, width, height] = this.pixels(rect, 4).map(Math.round);
        this.pen.drawImage(this.sprites[number], x, y, width, height);
      },
    };
  }

  /**
   * Fits the canvas to its place, with a pixel for each of the screen's.
   * @returns {[number, number, number]} width and height in points, and scale
   */
  begin() {
    const canvas = this.pen.canvas;
    const place = canvas.getBoundingClientRect();
    this.unclip();
    this.scale = devicePixelRatio;
    const width = Math.round(place.width * this.scale);
    const height = Math.round(place.height * this.scale);
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    this.pen.lineCap = this.pen.lineJoin = "round";
    return [width / this.scale, height / this.scale, this.scale];
  }

  /**
   * @param {number} at of lengths in points
   * @param {number} count
   */
  pixels(at, count) {
    return this.machine.floats(at, count).map((length) => length * this.scale);
  }

  /**
   * @param {number} face
   * @param {number} size
   * @param {string} text
   */
  measure(face, size, text) {
    const pixels = `${size * this.scale}px`;
    const key = `${face} ${pixels} ${text}`;
    let width = this.widths.get(key);
    if (width === undefined) {
      if (this.widths.size > MOST_WIDTHS) this.widths.clear();
      this.ruler.font = FACES[face].replace("SIZE", pixels);
      this.widths.set(key, (width = this.ruler.measureText(text).width));
    }
    return width / this.scale;
  }

  unclip() {
    if (this.isClipped) this.pen.restore();
    this.isClipped = false;
  }

  /**
   * @param {number} colour
   * @param {number} clip
   */
  prepare(colour, clip) {
    const pen = this.pen;
    this.unclip();
    if (clip) {
      const [x, y, width, height] = this.pixels(clip, 4).map(Math.round);
      this.isClipped = true;
      pen.save();
      pen.beginPath();
      pen.rect(x, y, width, height);
      pen.clip();
    }
    const [red, green, blue, alpha] = this.machine.bytes(colour, 4);
    pen.fillStyle = pen.strokeStyle = `rgb(${red},${green},${blue})`;
    pen.globalAlpha = alpha / 255;
  }

  /** @param {number} thickness in pixels, or 0 to fill */
  finish(thickness) {
    if (thickness === 0) return this.pen.fill();
    this.pen.lineWidth = thickness;
    this.pen.stroke();
  }

  /**
   * Straight edges fall between pixels, so that neighbours leave no seam.
   * @param {Float32Array} rect
   * @param {number} radius
   * @param {number} thickness
   */
  box([x, y, width, height], radius, thickness) {
    radius *= this.scale;
    thickness *= this.scale;
    if (2 * radius + 1 < Math.max(width, height)) {
      width = Math.max(1, Math.round(x + width) - Math.round(x));
      height = Math.max(1, Math.round(y + height) - Math.round(y));
      [x, y] = [Math.round(x), Math.round(y)];
      thickness &&= Math.max(1, Math.round(thickness));
    }
    if (radius === 0 && thickness === 0)
      return this.pen.fillRect(x, y, width, height);
    const inset = thickness / 2;
    this.pen.beginPath();
    this.pen.roundRect(
      x + inset,
      y + inset,
      width - thickness,
      height - thickness,
      Math.max(0, radius - inset),
    );
    this.finish(thickness);
  }

  /**
   * @param {Float32Array} places
   * @param {number} thickness
   */
  path(places, thickness) {
    this.pen.beginPath();
    this.pen.moveTo(places[0], places[1]);
    for (let i = 0; i < places.length; i += 2)
      this.pen.lineTo(places[i], places[i + 1]);
    this.finish(thickness * this.scale);
  }

  /**
   * A drawing is slow to paint, so each size of it is painted once.
   * @param {Float32Array} rect
   * @param {string} name
   * @param {number} svg
   */
  picture([x, y, width, height], name, svg) {
    const side = Math.max(width, height, 1);
    let picture = this.pictures.get(`${name} ${side}`);
    if (!picture) {
      const drawing = this.drawing(name, svg);
      if (!drawing.complete || !drawing.naturalWidth) return;
      if (this.pictures.size > MOST_PICTURES) this.pictures.clear();
      const sheet = newSheet(side, side);
      sheet.drawImage(drawing, 0, 0, side, side);
      this.pictures.set(`${name} ${side}`, (picture = sheet.canvas));
    }
    this.pen.drawImage(picture, x, y, width, height);
  }

  /**
   * @param {string} name
   * @param {number} svg
   */
  drawing(name, svg) {
    let drawing = this.drawings.get(name);
    if (!drawing) {
      const source = encodeURIComponent(this.machine.text(svg));
      this.drawings.set(name, (drawing = new Image()));
      drawing.onload = this.wake;
      drawing.src = `data:image/svg+xml,${source}`;
    }
    return drawing;
  }
}
