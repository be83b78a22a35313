"""Fetching a shared Google Sheet. This is the only code that uses the network."""

import re
import ssl
import time
from http.client import HTTPException, HTTPMessage
from typing import IO
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import HTTPRedirectHandler, HTTPSHandler, Request, build_opener

import truststore

from printkit.base.limits import MOST_PULL_SECONDS, MOST_TEXT_BYTES
from printkit.base.problems import Fault

_HOST = "docs.google.com"
_DOWNLOAD_HOSTS = re.compile(r"docs\.google\.com|[a-z0-9-]+\.googleusercontent\.com")
_ADDRESS = re.compile(
    r"(?:https://)?docs\.google\.com/(?:a/[\w.-]+/)?spreadsheets/(?:u/[0-9]+/)?d/(?P<published>e/)?(?P<id>[\w-]+)(?:[/?#]\S*)?",
    re.ASCII,
)
_FORMATS = ("csv", "tsv", "xlsx", "ods")
_SHARING = 'in Google Sheets, press Share, and set General access to "Anyone with the link"'
_PAGE = re.compile(rb"\s*<(?:!doctype html|html)", re.IGNORECASE)


def export_address(copied: str, suffix: str) -> str:
    """Only the sheet's id and tab are taken from what was copied, so nothing else in it can steer the request."""
    if not (parts := _ADDRESS.fullmatch(copied.strip())):
        hint = f"copy it from the browser while the sheet is open; it starts with https://{_HOST}/spreadsheets/d/"
        raise Fault("this is not the address of a Google Sheet", hint)
    if (form := suffix.lower().removeprefix(".")) not in _FORMATS:
        raise Fault(f"Google Sheets cannot make a {suffix} file", "name a .csv, .tsv, .xlsx or .ods file for the cards")
    tabs = re.findall(r"[?#&]gid=([0-9]+)", copied) if form in ("csv", "tsv") else []
    tab = f"&gid={tabs[-1]}" if tabs else ""
    if parts["published"]:
        return f"https://{_HOST}/spreadsheets/d/e/{parts['id']}/pub?output={form}{tab}{'&single=true' if tab else ''}"
    return f"https://{_HOST}/spreadsheets/d/{parts['id']}/export?format={form}{tab}"


class _WithinGoogle(HTTPRedirectHandler):
    def redirect_request(
        self, req: Request, fp: IO[bytes], code: int, msg: str, headers: HTTPMessage, newurl: str
    ) -> Request | None:
        fp.close()  # or the whole of its body would be read, however long
        parts = urlsplit(newurl)
        if parts.netloc == "accounts.google.com":
            raise Fault("Google asks for a sign-in, so this sheet is not shared", _SHARING)
        if parts.scheme != "https" or not _DOWNLOAD_HOSTS.fullmatch(parts.netloc):
            raise Fault(f"the reply leads away from Google Sheets, to {parts.netloc[:80]}, and printkit did not follow")
        return super().redirect_request(req, fp, code, msg, headers, newurl)


def fetch(address: str) -> bytes:
    deadline = time.monotonic() + MOST_PULL_SECONDS
    data = bytearray()
    try:
        # Python's own list of certificates is empty on many Macs, and lacks those of a school's or a firm's network.
        secure = HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        with build_opener(_WithinGoogle, secure).open(address, timeout=MOST_PULL_SECONDS) as reply:
            while chunk := reply.read1(1 << 16):
                data += chunk
                if len(data) > MOST_TEXT_BYTES:
                    raise Fault(f"the sheet is larger than the limit of {MOST_TEXT_BYTES >> 20} MB", "split it")
                if time.monotonic() > deadline:
                    raise TimeoutError
            if reply.length:
                raise Fault("the sheet stopped arriving part of the way through", "try again")
            is_page = reply.headers.get_content_type() == "text/html" or _PAGE.match(data)
    except HTTPError as error:
        error.close()
        raise _refusal(error.code) from None
    except (OSError, HTTPException, ValueError) as error:
        reason = error.reason if isinstance(error, URLError) else error
        if isinstance(reason, ssl.SSLCertVerificationError):
            raise _untrusted(reason) from None
        if isinstance(reason, TimeoutError):
            raise Fault(f"Google Sheets did not answer in {MOST_PULL_SECONDS} seconds", "try again") from None
        raise Fault(f"Google Sheets could not be reached: {reason}", "check the connection, and try again") from None
    if is_page:
        raise Fault("Google sent a web page in place of the sheet, as it does when a sheet is not shared", _SHARING)
    return bytes(data)


def _untrusted(error: ssl.SSLCertVerificationError) -> Fault:
    why = str(getattr(error, "verify_message", error)).rstrip(".")
    hint = (
        "check this computer's date and time; if the network asks for a sign-in, do that in a browser; "
        "if it inspects traffic, as at some schools and firms, add its certificate to the system's"
    )
    return Fault(f"this computer does not trust the certificate that was given for Google Sheets: {why}", hint)


def _refusal(status: int) -> Fault:
    if status in (401, 403):
        return Fault("this sheet is not shared", _SHARING)
    if status in (400, 404, 410):
        return Fault("Google has no such sheet or tab", f"copy its address again, and {_SHARING}")
    return Fault(f"Google Sheets answered with the error {status}", "try again in a while")
