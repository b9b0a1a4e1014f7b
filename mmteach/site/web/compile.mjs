// For the build, in Node: turns the modules in each named zip file into Pyodide's bytecode.
// Pyodide lies in the current folder. mmteach keeps its source too, for lessons that show it.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({ indexURL: process.cwd() });

const compileArchive = pyodide.runPython(`
import marshal, zipfile
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash

NEVER_CHECKED = (1).to_bytes(4, "little")  # PEP 552

def compile_archive(source, target):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            content, keeps_source = old.read(name), name.startswith("mmteach/")
            if keeps_source or not name.endswith(".py"):
                new.writestr(zipfile.ZipInfo(name), content)
            if name.endswith(".py"):
                code = marshal.dumps(compile(content, name, "exec", dont_inherit=True))
                path = cache_from_source(name) if keeps_source else name + "c"
                header = MAGIC_NUMBER + NEVER_CHECKED + source_hash(content)
                new.writestr(zipfile.ZipInfo(path), header + code)

compile_archive
`);

for (const name of process.argv.slice(2)) {
  pyodide.FS.writeFile("/tmp/source.zip", readFileSync(name));
  compileArchive("/tmp/source.zip", "/tmp/target.zip");
  writeFileSync(name, pyodide.FS.readFile("/tmp/target.zip"));
}
