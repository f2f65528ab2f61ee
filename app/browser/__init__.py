"""The thin layer over the browser. It runs only in Pyodide."""
