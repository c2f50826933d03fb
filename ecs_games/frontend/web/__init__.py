"""The session in a browser, on Pyodide. `static/` is the page, which executes frames and passes input."""
