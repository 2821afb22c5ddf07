"""Throw-away PostgreSQL, PgBouncer and Redis servers, started from the installed programs."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.server import PATIENCE, free_port, wait_for


class NotInstalled(Exception):
    pass


class Postgres:
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
        initdb = debian[-1] if debian else shutil.which("initdb")
        if not initdb:
            raise NotInstalled("PostgreSQL is not installed")
        self.programs = Path(initdb).resolve().parent
        self.port = free_port()
        self.url = f"postgresql://test@127.0.0.1:{self.port}/postgres"
        self._process = None

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="sevenfold-postgres-"))
        self._as_owner = {"cwd": self._folder}
        if os.geteuid() == 0:  # PostgreSQL will not run as root.
            shutil.chown(self._folder, "nobody")
            self._as_owner["user"] = "nobody"
        options = ["--no-sync", "--auth=trust", "--username=test", "--encoding=UTF8", "--locale=C"]
        command = [self.programs / "initdb", "-D", "data", *options]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as_owner)
        self.start()
        return self

    def __exit__(self, *_):
        self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = ["-p", str(self.port), "-h", "127.0.0.1", "-c", "unix_socket_directories="]
        command = [self.programs / "postgres", "-D", "data", *options]
        with (self._folder / "log").open("ab") as log:
            self._process = subprocess.Popen(command, stderr=log, **self._as_owner)
        wait_for(self._answers, "PostgreSQL")

    def crash(self):
        """Stop with no checkpoint, so that the next start must recover from the log."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait(PATIENCE)

    def empty_database(self):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return self.url

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


class PgBouncer:
    """In transaction mode, with fewer sessions than the server has connections."""

    def __init__(self, postgres):
        # Debian puts it where only root's path looks.
        self.program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
        if not self.program:
            raise NotInstalled("PgBouncer is not installed")
        self.port = free_port()
        self.url = f"postgresql://test@127.0.0.1:{self.port}/postgres"
        self._postgres = postgres

    def __enter__(self):
        folder = self._postgres._folder
        (folder / "users.txt").write_text('"test" ""\n')
        (folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self._postgres.port}\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = trust\nauth_file = users.txt\n"
            "pool_mode = transaction\ndefault_pool_size = 2\n"
        )
        command = [self.program, "--quiet", "pgbouncer.ini"]
        self._process = subprocess.Popen(command, **self._postgres._as_owner)
        wait_for(lambda: is_listening(self.port), "PgBouncer")
        return self

    def __exit__(self, *_):
        self._process.kill()
        self._process.wait()


class Redis:
    def __init__(self):
        if not shutil.which("redis-server"):
            raise NotInstalled("Redis is not installed")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"

    def __enter__(self):
        command = ["redis-server", "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(lambda: is_listening(self.port), "Redis")
        return self

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self._process.kill()
        self._process.wait()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
