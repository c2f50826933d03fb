"use strict";

// Executes the frames of frames.py, as the desktop's executor.py does. Python calls all but the constructor.
class FrameExecutor {
  static KINDS = {lines: 4};
  static STATES = {DEPTH_TEST: 1, DEPTH_WRITE: 2, CULL_FACE: 4, BLEND: 8};
  static SAMPLING = {nearest: 0, mipmaps: 2};

  #gl; #isSoftware; #formats; #programs; #names; #items; #rows; #quad;

  constructor(gl, isSoftware) {
    [this.#gl, this.#isSoftware] = [gl, isSoftware];
  }

  // On a context that holds nothing: a new one, or one that was lost and has come back.
  begin(formats) {
    const gl = this.#gl;
    [this.#formats, this.#programs, this.#names, this.#items] = [JSON.parse(formats), [], [], new Map()];
    this.#rows = gl.createBuffer();
    const corners = new Float32Array([0, 0, 0, 1, 1, 1, 1, 0]);
    this.#quad = this.#mesh([["in_corner", 2]], corners, new Uint32Array([0, 1, 2, 0, 2, 3]));
    gl.blendFuncSeparate(gl.SRC_ALPHA, gl.ONE_MINUS_SRC_ALPHA, gl.ZERO, gl.ONE);
  }

  addName(name) {
    return this.#names.push(name) - 1;
  }

  addProgram(vertexSource, fragmentSource) {
    const gl = this.#gl, program = gl.createProgram();
    const shaders = [[gl.VERTEX_SHADER, vertexSource], [gl.FRAGMENT_SHADER, fragmentSource]].map(([stage, source]) => {
      const shader = gl.createShader(stage);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    return this.#programs.push({program, shaders, places: null, frame: null}) - 1;
  }

  addMesh(key, format, vertices, triangles) {
    withBytes(vertices, (points) => withBytes(triangles, (corners) => {
      this.#items.set(key, this.#mesh(JSON.parse(format), points, corners));
    }));
  }

  addTexture(key, width, height, pixels, sampling, repeats) {
    const gl = this.#gl, texture = gl.createTexture(), {nearest, mipmaps} = FrameExecutor.SAMPLING;
    const set = (name, value) => gl.texParameteri(gl.TEXTURE_2D, name, value);
    gl.bindTexture(gl.TEXTURE_2D, texture);
    withBytes(pixels, (bytes) => {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    });
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) set(axis, repeats ? gl.REPEAT : gl.CLAMP_TO_EDGE);
    set(gl.TEXTURE_MIN_FILTER, sampling === nearest ? gl.NEAREST : gl.LINEAR);
    set(gl.TEXTURE_MAG_FILTER, sampling === nearest ? gl.NEAREST : gl.LINEAR);
    if (sampling === mipmaps) {
      const sharper = !this.#isSoftware && gl.getExtension("EXT_texture_filter_anisotropic");
      gl.generateMipmap(gl.TEXTURE_2D);
      set(gl.TEXTURE_MIN_FILTER, this.#isSoftware ? gl.LINEAR_MIPMAP_NEAREST : gl.LINEAR_MIPMAP_LINEAR);
      if (sharper) set(sharper.TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
    this.#items.set(key, {texture});
  }

  forget(key) {
    const gl = this.#gl, {texture, vertices, triangles, arrays} = this.#items.get(key);
    this.#items.delete(key);
    if (texture) return gl.deleteTexture(texture);
    for (const array of arrays.values()) gl.deleteVertexArray(array);
    for (const buffer of [vertices, triangles]) gl.deleteBuffer(buffer);
  }

  draw(array) {
    if (this.#gl.isContextLost()) return;
    withBytes(array, (bytes) => this.#execute(new Float32Array(bytes.buffer, bytes.byteOffset, bytes.length / 4)));
  }

  #execute(numbers) {
    const gl = this.#gl, {STATES} = FrameExecutor, [end, width, height] = numbers;
    let at = 6, rowsAt = end;
    const take = (count) => numbers.subarray(at, at += count);
    const takeUniform = () => [this.#names[numbers[at++]], take(numbers[at++])];
    const takeUniforms = () => Array.from({length: numbers[at++]}, takeUniform);
    if (gl.canvas.width !== width || gl.canvas.height !== height) Object.assign(gl.canvas, {width, height});
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.depthMask(true);
    gl.clearColor(...numbers.subarray(3, 6), 1);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const shared = takeUniforms();
    while (at < end) {
      const [kind, number, state, texture, mesh, count] = take(6), program = this.#programs[number];
      if (!this.#isLinked(program)) return;
      gl.useProgram(program.program);
      if (program.frame !== shared) this.#setUniforms(program, program.frame = shared);
      this.#setUniforms(program, takeUniforms());
      for (const flag of ["DEPTH_TEST", "CULL_FACE", "BLEND"]) {
        gl[state & STATES[flag] ? "enable" : "disable"](gl[flag]);
      }
      gl.depthMask(Boolean(state & STATES.DEPTH_WRITE));
      if (texture) gl.bindTexture(gl.TEXTURE_2D, this.#items.get(texture).texture);
      if (count) {
        gl.bindBuffer(gl.ARRAY_BUFFER, this.#rows);
        const rows = numbers.subarray(rowsAt, rowsAt += count * lengthOf(this.#formats[kind]));
        gl.bufferData(gl.ARRAY_BUFFER, rows, gl.STREAM_DRAW);
      }
      this.#drawCommand(kind, program, mesh ? this.#items.get(mesh) : this.#quad, count);
    }
  }

  // Sprites and quads are instances here. Their shaders tell the corners by gl_VertexID.
  #drawCommand(kind, program, mesh, count) {
    const gl = this.#gl, {lines} = FrameExecutor.KINDS, format = this.#formats[kind];
    if (!mesh.arrays.has(program)) {
      gl.bindVertexArray(mesh.arrays.set(program, gl.createVertexArray()).get(program));
      gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, mesh.triangles);
      this.#bindInputs(program, mesh.vertices, mesh.format, 0);
      this.#bindInputs(program, this.#rows, format, kind === lines ? 0 : 1);
    }
    gl.bindVertexArray(mesh.arrays.get(program));
    if (kind === lines) gl.drawArrays(gl.LINES, 0, count);
    else gl.drawElementsInstanced(gl.TRIANGLES, mesh.corners, gl.UNSIGNED_INT, 0, format.length ? count : 1);
  }

  #bindInputs({program}, buffer, format, divisor) {
    const gl = this.#gl;
    let offset = 0;
    gl.bindBuffer(gl.ARRAY_BUFFER, buffer);
    for (const [name, size] of format) {
      const place = gl.getAttribLocation(program, name);
      if (place >= 0) {
        gl.enableVertexAttribArray(place);
        gl.vertexAttribPointer(place, size, gl.FLOAT, false, lengthOf(format) * 4, offset * 4);
        gl.vertexAttribDivisor(place, divisor);
      }
      offset += size;
    }
  }

  // It is asked only now, so that a frame's programs compile side by side.
  #isLinked(program) {
    const gl = this.#gl;
    if (!program.places && gl.getProgramParameter(program.program, gl.LINK_STATUS)) program.places = new Map();
    if (program.places || gl.isContextLost()) return Boolean(program.places);
    const complaints = program.shaders.map((shader) => gl.getShaderInfoLog(shader));
    throw new Error([gl.getProgramInfoLog(program.program), ...complaints].join("\n"));
  }

  #setUniforms({program, places}, uniforms) {
    const gl = this.#gl;
    for (const [name, values] of uniforms) {
      if (!places.has(name)) places.set(name, gl.getUniformLocation(program, name));
      if (!places.get(name)) continue;
      if (values.length === 16) gl.uniformMatrix4fv(places.get(name), false, values);
      else gl[`uniform${values.length}fv`](places.get(name), values);
    }
  }

  #mesh(format, points, corners) {
    const gl = this.#gl;
    gl.bindVertexArray(null);
    const filled = (kind, data) => {
      const buffer = gl.createBuffer();
      gl.bindBuffer(kind, buffer);
      gl.bufferData(kind, data, gl.STATIC_DRAW);
      return buffer;
    };
    const vertices = filled(gl.ARRAY_BUFFER, points), triangles = filled(gl.ELEMENT_ARRAY_BUFFER, corners);
    return {format, vertices, triangles, corners: corners.byteLength / 4, arrays: new Map()};
  }
}

function lengthOf(format) {
  return format.reduce((sum, [, size]) => sum + size, 0);
}

// Lends the memory of a Python buffer, with no copy.
function withBytes(proxy, use) {
  const buffer = proxy.getBuffer("u8");
  try {
    return use(buffer.data);
  } finally {
    buffer.release();
  }
}
