"""The download, against a server of the test's own on loopback. The real address is never used."""

import hashlib
import shutil
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from ecs_games.errors import MachineError
from ecs_games.exporting import runtime_files
from ecs_games.exporting.runtime_files import Runtime, download_wheels

WASM = "pyodide.asm.wasm"


class Mirror(HTTPServer):
    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.asked, self.fault = folder, [], None
        self.address = f"http://127.0.0.1:{self.server_port}/"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        name = self.path[1:]
        self.server.asked.append(name)
        data, fault = (self.server.folder / name).read_bytes(), self.server.fault if name == WASM else None
        self.send_response(404 if fault == "gone" else 200)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write({"cut": data[:40], "wrong": data[::-1]}.get(fault, data))

    def log_message(self, *arguments):
        pass


@pytest.fixture
def mirror(toy_runtime, monkeypatch):
    def copy_wheels(folder):
        for name in runtime_files.WHEELS:
            shutil.copy(toy_runtime / name, folder)

    monkeypatch.setattr(runtime_files, "download_wheels", copy_wheels)
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with Mirror(toy_runtime) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_each_file_is_fetched_once_with_a_progress_bar(mirror, tmp_path, capsys):
    folder = Runtime.downloaded(tmp_path, mirror.address).folder
    assert "100%" in capsys.readouterr().err
    Runtime.downloaded(tmp_path, mirror.address)
    assert mirror.asked == list(runtime_files.PYODIDE_FILES)
    (folder / WASM).write_bytes(b"rotten")
    Runtime.downloaded(tmp_path, mirror.address)
    assert mirror.asked[4:] == [WASM]


@pytest.mark.parametrize(("fault", "complaint"), [("wrong", "wrong hash"), ("cut", "cannot fetch"), ("gone", "404")])
def test_a_bad_download_is_named_and_not_kept_and_the_next_try_goes_on(mirror, tmp_path, fault, complaint):
    mirror.fault = fault
    with pytest.raises(MachineError, match=f"(?s){complaint}.*--runtime") as raised:
        Runtime.downloaded(tmp_path, mirror.address)
    assert WASM in str(raised.value)
    assert sorted(path.name for path in tmp_path.glob("*/*")) == ["pyodide.asm.mjs", "pyodide.mjs"]
    mirror.fault, mirror.asked = None, []
    Runtime.downloaded(tmp_path, mirror.address)
    assert mirror.asked == [WASM, "python_stdlib.zip"]


def test_a_folder_with_a_missing_or_another_file_is_refused(toy_runtime):
    (toy_runtime / WASM).write_bytes(b"another")
    with pytest.raises(MachineError, match=f"{WASM} is not the version"):
        Runtime.in_folder(toy_runtime)
    (toy_runtime / WASM).unlink()
    with pytest.raises(MachineError, match=f"{WASM} is missing"):
        Runtime.in_folder(toy_runtime)


@pytest.mark.slow
def test_pip_takes_a_wheel_only_with_its_pinned_hash(tmp_path, monkeypatch):
    wheel = tmp_path / "toy-1.0-cp314-cp314-pyemscripten_2026_0_wasm32.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("toy-1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: toy\nVersion: 1.0\n")
        archive.writestr("toy-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    monkeypatch.setattr(runtime_files, "WHEELS", {wheel.name: "0" * 64})
    with pytest.raises(MachineError, match="pip could not"):
        download_wheels(tmp_path / "got")
    monkeypatch.setattr(runtime_files, "WHEELS", {wheel.name: hashlib.sha256(wheel.read_bytes()).hexdigest()})
    download_wheels(tmp_path / "got")
    assert (tmp_path / "got" / wheel.name).read_bytes() == wheel.read_bytes()
