"use strict";

// Paints text and shapes for painter.py, and gives it the pixels of images.
class CanvasPainter {
  #gl;
  #images = new Map();
  #fonts = new Map();
  #pen = newPen(1, 1);

  constructor(gl) {
    this.#gl = gl;
  }

  async addImage(name, bytes) {
    const exactly = {premultiplyAlpha: "none", colorSpaceConversion: "none"};
    this.#images.set(name, await createImageBitmap(new Blob([bytes]), exactly));
  }

  // A font that the browser refuses leaves its text to ours.
  async addFont(name, bytes, descriptors) {
    const family = `game-font-${this.#fonts.size}`;
    this.#fonts.set(name, family);
    await new FontFace(family, bytes, descriptors).load().then((face) => document.fonts.add(face), console.warn);
  }

  // Through WebGL, since a 2D canvas rounds the colours of pixels that are partly clear.
  decode(name) {
    const gl = this.#gl, image = this.#images.get(name), {width, height} = image;
    const texture = gl.createTexture(), target = gl.createFramebuffer(), pixels = new Uint8Array(width * height * 4);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, gl.RGBA, gl.UNSIGNED_BYTE, image);
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    gl.deleteFramebuffer(target);
    gl.deleteTexture(texture);
    return {width, height, pixels};
  }

  measure(text, ...font) {
    this.#pen.font = this.#font(...font);
    const {width, actualBoundingBoxAscent, actualBoundingBoxDescent} = this.#pen.measureText(text);
    return [width, -Math.round(actualBoundingBoxAscent), Math.round(actualBoundingBoxDescent)];
  }

  resize(pixels, width, height, newWidth, newHeight, crop) {
    const pen = newPen(newWidth, newHeight), scale = Math.max(newWidth / width, newHeight / height);
    const [wide, tall] = crop ? [width * scale, height * scale] : [newWidth, newHeight];
    pen.imageSmoothingQuality = "high";
    const source = withBytes(pixels, (bytes) => canvasOf(bytes, width, height));
    pen.drawImage(source, (newWidth - wide) / 2, (newHeight - tall) / 2, wide, tall);
    return pen.getImageData(0, 0, newWidth, newHeight).data;
  }

  paint(drawing, stamps) {
    const [width, height, shrink, background, figures] = JSON.parse(drawing), pen = newPen(width, height);
    let stampsAt = 0;
    pen.fillStyle = css(background);
    pen.fillRect(0, 0, width, height);
    pen.scale(1 / shrink, 1 / shrink);
    for (const [kind, ...figure] of figures) {
      pen.save();
      if (kind === "stamp") {
        const [corner, [wide, tall]] = figure;
        const start = stampsAt, end = stampsAt += wide * tall * 4;
        pen.drawImage(withBytes(stamps, (all) => canvasOf(all.subarray(start, end), wide, tall)), ...corner);
      } else if (kind === "text") this.#write(pen, ...figure);
      else if (kind === "stroke") drawStroke(pen, ...figure);
      else drawShape(pen, kind, ...figure);
      pen.restore();
    }
    // A canvas forgets the colour of clear pixels, which a filter mixes into their neighbours.
    const {data} = pen.getImageData(0, 0, width, height), words = new Uint32Array(data.buffer);
    const [clear] = new Uint32Array(new Uint8Array([...background.slice(0, 3), 0]).buffer);
    for (let index = 0; clear && index < words.length; index++) words[index] ||= clear;
    return data;
  }

  #font(name, size, weight) {
    return `${weight} ${size}px ${this.#fonts.get(name)}, ${this.#fonts.get("own")}, sans-serif`;
  }

  #write(pen, color, edge, edgeWidth, runs) {
    Object.assign(pen, {lineWidth: edgeWidth * 2, lineJoin: "round"});
    pen.strokeStyle = pen.fillStyle = css(edge ?? color);
    for (const [text, font, zoom, x, y] of edge && edgeWidth ? runs : []) {
      pen.font = this.#font(...font);
      if (!zoom) pen.strokeText(text, x, y);
      const steps = zoom ? [-zoom, 0, zoom] : [];  // A pixel font's outline has square corners.
      for (const across of steps) for (const down of steps) pen.fillText(text, x + across, y + down);
    }
    pen.fillStyle = css(color);
    for (const [text, font, , x, y] of runs) {
      pen.font = this.#font(...font);
      pen.fillText(text, x, y);
    }
  }
}

function newPen(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), {width: width || 1, height: height || 1});
  return Object.assign(canvas.getContext("2d", {willReadFrequently: true}), {textRendering: "geometricPrecision"});
}

function canvasOf(bytes, width, height) {
  const pen = newPen(width, height);
  if (width && height) pen.putImageData(new ImageData(new Uint8ClampedArray(bytes), width, height), 0, 0);
  return pen.canvas;
}

function css([red, green, blue, alpha]) {
  return `rgba(${red}, ${green}, ${blue}, ${alpha / 255})`;
}

// As Pillow's do, shapes take the place of what is under them.
function replaceWith(pen, color, draw) {
  for (const [operation, style] of [["destination-out", "#000"], ["lighter", css(color)]]) {
    Object.assign(pen, {globalCompositeOperation: operation, fillStyle: style, strokeStyle: style});
    draw();
  }
}

function drawShape(pen, kind, fill, edge, edgeWidth, points, radius) {
  const path = new Path2D();
  if (kind === "polygon") for (const [x, y] of points) path.lineTo(x + 0.5, y + 0.5);
  else {
    const [left, top, right, bottom] = points, width = right - left + 1, height = bottom - top + 1;
    path.roundRect(left, top, width, height, kind === "box" ? Math.max(0, radius) : {x: width / 2, y: height / 2});
  }
  path.closePath();
  if (fill) replaceWith(pen, fill, () => pen.fill(path));
  if (edge && edgeWidth) {
    pen.clip(path);
    pen.lineWidth = edgeWidth * 2;
    replaceWith(pen, edge, () => pen.stroke(path));
  }
}

function drawStroke(pen, color, width, ends) {
  const path = new Path2D();
  for (const [x, y] of ends) path.lineTo(x + 0.5, y + 0.5);
  pen.lineWidth = width;
  replaceWith(pen, color, () => pen.stroke(path));
}
