// Runs compiler.py in Pyodide. Usage: node compiler.mjs RUNTIME_FOLDER WORK_FOLDER
import {readFileSync, writeFileSync} from "node:fs";
import {join} from "node:path";
import {pathToFileURL} from "node:url";

const [runtime, work] = process.argv.slice(2);
const {loadPyodide} = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const python = await loadPyodide({indexURL: runtime, lockFileContents: JSON.parse(readFileSync(join(work, "lock")))});
for (const name of ["archive", "archives.py", "compiler.py"]) python.FS.writeFile(name, readFileSync(join(work, name)));
python.runPython("import runpy, sys; sys.argv[1:] = ['archive']; runpy.run_path('compiler.py', run_name='__main__')");
writeFileSync(join(work, "archive"), python.FS.readFile("archive"));
