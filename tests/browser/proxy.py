"""nginx on loopback, with the configuration of docs/remote.md and a certificate made for the occasion."""

import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from paravent.web.http.network import LOOPBACK
from tests.docs.pages import DOCS, blocks

# Chromium itself sends every name under `localhost` to loopback.
NAME = "table.localhost"
NGINX = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def _make_certificate(folder):
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1", "-nodes", "-keyout", "privkey.pem"]
    command = ["openssl", "req", "-x509", *key, "-subj", f"/CN={NAME}", "-out", "fullchain.pem"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)


def _configuration(folder, port, upstream, like_cloudflare):
    [documented] = blocks(DOCS / "remote.md", "nginx")
    changes = {
        "listen 443": f"listen {LOOPBACK}:{port}",
        "/etc/ssl/paravent": folder,
        ":7410": f":{upstream}",
    }
    if like_cloudflare:
        # It keeps what the visitor claims and adds their address, and passes a body on as it comes.
        changes["$remote_addr;"] = "$proxy_add_x_forwarded_for; proxy_request_buffering off;"
    for old, new in changes.items():
        assert old in documented
        documented = documented.replace(old, str(new))
    paths = "".join(f"{each}_temp_path {folder};" for each in _TEMPORARY)
    alone = f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}"
    return f"{alone} http {{ access_log off; {paths} {documented} }}"


@contextmanager
def tls_proxy(folder, upstream, like_cloudflare=True):
    """Gives its port."""
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    _make_certificate(folder)
    (folder / "nginx.conf").write_text(_configuration(folder, port, upstream, like_cloudflare))
    with subprocess.Popen([NGINX, "-e", "stderr", "-p", folder, "-c", "nginx.conf"]) as nginx:
        try:
            while not _listens(port):
                assert nginx.poll() is None
                time.sleep(0.02)
            yield port
        finally:
            nginx.terminate()


def _listens(port):
    with suppress(ConnectionRefusedError), socket.create_connection((LOOPBACK, port)):
        return True
    return False
