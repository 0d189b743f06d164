"""A real gateway process that serves the sample functions."""

import json
import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil

from infra.paths import ROOT

SAMPLE = Path(__file__).parent / "sample" / "serverless.yml"
SECRET_KEY = "sb_secret_sample"
PER_FUNCTION = 4
IN_TOTAL = 11  # a place for each of the eight functions, and three to share


@dataclass
class Gateway:
    process: psutil.Process
    http: httpx.Client
    log_file: Path

    def obey(self, path="/obey", **order):
        return self.http.post(path, json=order)

    def failure(self, response):
        lines = self.log_file.read_text().splitlines()
        (line,) = [line for line in lines if response.headers["apigw-requestid"] in line]
        return json.loads(line)

    @property
    def forker(self):
        (forker,) = self.process.children()
        return forker


def eventually(check, seconds=15):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)
    return result


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def marks(folder):
    return [int(path.name) for path in folder.iterdir() if path.name.isdigit()]


@contextmanager
def running_gateway(folder, supabase_url=None, **settings):
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))  # ours, and refuses every connection
        deaf_url = f"http://127.0.0.1:{deaf.getsockname()[1]}"
        config = {
            "listen_fd": listener.fileno(),
            "supabase_url": supabase_url or deaf_url,
            "aws_url": deaf_url,
            "db_url": "",
            "secret_key": SECRET_KEY,
            "variables": {"GREETING": "olá"},
            "stage": "local",
            "schedule": True,
            "swagger_dir": str(folder),
            "log_file": str(folder / "logs" / "functions.log"),
            "manifest": str(SAMPLE),
            "workers_per_function": PER_FUNCTION,
            "workers_in_total": IN_TOTAL,
        } | settings
        (folder / "gateway.json").write_text(json.dumps(config))
        process = subprocess.Popen(
            [sys.executable, "-m", "infra.gateway", folder / "gateway.json"],
            cwd=ROOT,
            env=os.environ | {"ONLY_FOR_THE_GATEWAY": "1"},
            pass_fds=[listener.fileno()],
        )
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        listener.close()
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        try:
            with httpx.Client(base_url=url, timeout=40, limits=limits, trust_env=False) as http:
                http.get("/_local/health").raise_for_status()
                yield Gateway(psutil.Process(process.pid), http, Path(config["log_file"]))
        finally:
            process.terminate()
            process.wait(15)
