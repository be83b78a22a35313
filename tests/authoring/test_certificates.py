"""printkit pull, against a TLS server of the test's own that stands in for Google."""

import socket
import ssl
import sys
import threading
import urllib.request
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
import truststore

from tests.support.games import run, write_files
from tests.support.press import run_tool

OLD = "name\nFox\n"
NEW = "name\nOwl\n"
DECK = "cards: cards.csv\npull: https://docs.google.com/spreadsheets/d/1aB/edit"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only here can a test choose the system's certificates")


class Sheet(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Length", str(len(NEW)))
        self.end_headers()
        self.wfile.write(NEW.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def pull_from(tmp_path, monkeypatch):
    """Every connection goes to a server on this computer, whose certificate is for the given name."""
    game = write_files(tmp_path / "game", {"cards.yaml": DECK, "cards.csv": OLD})
    key = tmp_path / "key.pem"
    certificate = tmp_path / "certificate.pem"
    connect = socket.create_connection

    def pull(name, is_trusted):
        run_tool("openssl", "ecparam", "-genkey", "-name", "prime256v1", "-out", key)
        names = ("-subj", f"/CN={name}", "-addext", f"subjectAltName=DNS:{name}")
        run_tool("openssl", "req", "-x509", "-key", key, *names, "-out", certificate)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificate, key)
        if is_trusted:
            monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        with HTTPServer(("127.0.0.1", 0), Sheet) as server:
            server.socket = context.wrap_socket(server.socket, server_side=True)
            monkeypatch.setattr(urllib.request, "getproxies", dict)
            monkeypatch.setattr(socket, "create_connection", lambda _, *rest: connect(server.server_address, *rest))
            thread = threading.Thread(target=server.serve_forever, args=(0.01,))
            thread.start()
            try:
                return run("pull", game), (game / "cards.csv").read_text()
            finally:
                server.shutdown()
                thread.join()

    return pull


@on_linux
def test_a_certificate_that_the_system_trusts_is_taken(pull_from, monkeypatch):
    wrap = truststore.SSLContext.wrap_socket
    checked = []

    def note(context, *arguments, **options):
        checked.append(options["server_hostname"])
        return wrap(context, *arguments, **options)

    monkeypatch.setattr(truststore.SSLContext, "wrap_socket", note)
    result, cards = pull_from("docs.google.com", is_trusted=True)
    assert (result.exit_code, cards, checked) == (0, NEW, ["docs.google.com"])


@pytest.mark.parametrize(
    ("name", "is_trusted", "why"),
    [("docs.google.com", False, ""), pytest.param("hotel.example", True, "Hostname mismatch", marks=on_linux)],
)
def test_any_other_is_named_as_the_problem(pull_from, name, is_trusted, why):
    result, cards = pull_from(name, is_trusted)
    assert (result.exit_code, cards) == (1, OLD)
    assert "cards.yaml:2" in result.output
    assert f"does not trust the certificate that was given for Google Sheets: {why}" in result.output
    assert "check the connection" not in result.output
