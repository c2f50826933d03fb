"use strict";

// Starts Pyodide on the site's own files. `onFile(path, bytes)` sees each one that is unpacked.
async function startPython(site, onProgress, onFile) {
  const address = (name) => new URL(name, location.href).href;
  const plainFetch = window.fetch;
  let fetched = 0;

  // Pyodide fetches its WebAssembly by itself, so this is where to count it, and to mend a host's wrong type for it.
  window.fetch = async (url, options) => {
    const response = await plainFetch(url, options);
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const count = (chunk) => onProgress((fetched += chunk.length) / site.bytes);
    response.clone().body.pipeTo(new WritableStream({write: count})).catch(() => {});
    const isMistyped = String(url).endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    return isMistyped ? new Response(response.body, {headers: {"Content-Type": "application/wasm"}}) : response;
  };
  try {
    const archives = Promise.all([
      ...site.archives.map(async (name) => unpack(unzipped((await fetch(name)).body))),
      keptBytecode(site),
    ]);
    archives.catch(() => {});  // It is awaited below.
    const [{loadPyodide}, {default: createPyodideModule}] =
      await Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(address(site.runtime + name))));
    const starting = loadPyodide({
      createPyodideModule,
      indexURL: address(site.runtime), packageBaseUrl: address(site.runtime), lockFileContents: site.lock,
      stdLibURL: address(`${site.runtime}nothing.zip`),
      env: {PYTHONPATH: site.library},
      fsInit: async (FS) => {
        for (const [name, bytes] of (await archives).flat()) {
          FS.mkdirTree(`/${name}`.replace(/[^/]*$/, ""));
          FS.writeFile(`/${name}`, bytes, {canOwn: true});
          FS.utime(`/${name}`, 1000, 1000);  // Kept bytecode notes its source's time.
          onFile(`/${name}`, bytes);
        }
        FS.mkdirTree(BYTECODE);
        // Collecting garbage only slows the start, so it waits for the first frame.
        const keeping = `sys.dont_write_bytecode = ${Number(site.isCompiled)}; sys.pycache_prefix = "${BYTECODE}"`;
        FS.writeFile(`${site.library}sitecustomize.py`, `import gc, sys; gc.disable(); ${keeping}`);
      },
    });
    // Pyodide only warns when its WebAssembly fails, and then waits for ever.
    const failure = new Promise((_, reject) => {
      const plainWarn = console.warn;
      console.warn = (...parts) => parts[0] instanceof Error ? reject(parts[0]) : plainWarn(...parts);
      starting.finally(() => { console.warn = plainWarn; }).catch(reject);
      archives.catch(reject);
    });
    return await Promise.race([starting, failure]);
  } finally {
    window.fetch = plainFetch;
  }
}

const unzipped = (stream) => stream.pipeThrough(new DecompressionStream("gzip"));

// See archives.py.
async function unpack(stream) {
  const all = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = all.indexOf(10) + 1;
  const listed = JSON.parse(new TextDecoder().decode(all.subarray(0, at)));
  return listed.map(([name, length]) => [name, all.subarray(at, at += length)]);
}

// Where the export had nothing to compile Python with, the first visit does that, and keeps what it makes.
const BYTECODE = "/bytecode";
const bytecodeCache = () => caches.open(`ecs-games bytecode ${new URL(".", location.href)}`);

async function keptBytecode(site) {
  try {
    const kept = !site.isCompiled && await (await bytecodeCache()).match(`bytecode-${site.version}`);
    site.isCompiled ||= Boolean(kept);
    return kept ? await unpack(kept.body) : [];
  } catch {
    return [];  // The browser forbids storage.
  }
}

async function keepBytecode(site, {FS}) {
  const walk = (path) => !FS.isDir(FS.stat(path).mode) ? [[path.slice(1), FS.readFile(path)]] :
    FS.readdir(path).filter((name) => !name.startsWith(".")).flatMap((name) => walk(`${path}/${name}`));
  const files = walk(BYTECODE), cache = await bytecodeCache();
  const head = `${JSON.stringify(files.map(([name, bytes]) => [name, bytes.length]))}\n`;
  for (const old of await cache.keys()) await cache.delete(old);
  await cache.put(`bytecode-${site.version}`, new Response(new Blob([head, ...files.map(([, bytes]) => bytes)])));
}
