"""Fetching a shared Google Sheet. This is the only code that uses the network."""

import re
import ssl
import time
from http.client import HTTPException, HTTPMessage, HTTPResponse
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
_FORMATS_OF_ONE_TAB = ("csv", "tsv")
_FORMATS = (*_FORMATS_OF_ONE_TAB, "xlsx", "ods")  # that Google can make
_CHUNK = 64 * 1024  # bytes
_SHARING = 'in Google Sheets, press Share, and set General access to "Anyone with the link"'
_PAGE = re.compile(rb"\s*<(?:!doctype html|html)", re.IGNORECASE)


def export_address(copied: str, suffix: str) -> str:
    """Make the address that gives a sheet as a file with this ending.

    Only the sheet's id and tab are taken from what was copied, so nothing else in it can steer the request.
    """
    parts = _ADDRESS.fullmatch(copied.strip())
    if not parts:
        hint = f"copy it from the browser while the sheet is open; it starts with https://{_HOST}/spreadsheets/d/"
        raise Fault("this is not the address of a Google Sheet", hint)
    form = suffix.lower().removeprefix(".")
    if form not in _FORMATS:
        raise Fault(f"Google Sheets cannot make a {suffix} file", "name a .csv, .tsv, .xlsx or .ods file for the cards")
    if parts["published"]:
        address = f"https://{_HOST}/spreadsheets/d/e/{parts['id']}/pub?output={form}"
    else:
        address = f"https://{_HOST}/spreadsheets/d/{parts['id']}/export?format={form}"
    tabs = re.findall(r"[?#&]gid=([0-9]+)", copied)
    if tabs and form in _FORMATS_OF_ONE_TAB:
        address += f"&gid={tabs[-1]}"
        if parts["published"]:
            address += "&single=true"
    return address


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
    """Download a sheet whole, or raise a Fault that says why not."""
    deadline = time.monotonic() + MOST_PULL_SECONDS
    try:
        # Python's own list of certificates is empty on many Macs, and lacks those of a school's or a firm's network.
        secure = HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT))
        with build_opener(_WithinGoogle, secure).open(address, timeout=MOST_PULL_SECONDS) as reply:
            data = _body_of(reply, deadline)
            is_page = reply.headers.get_content_type() == "text/html" or _PAGE.match(data)
    except HTTPError as error:
        error.close()
        raise _refusal(error.code) from None
    except URLError as error:
        raise _unreachable(error.reason) from None
    except (OSError, HTTPException, ValueError) as error:
        raise _unreachable(error) from None
    if is_page:
        raise Fault("Google sent a web page in place of the sheet, as it does when a sheet is not shared", _SHARING)
    return data


def _body_of(reply: HTTPResponse, deadline: float) -> bytes:
    data = bytearray()
    while chunk := reply.read1(_CHUNK):
        data += chunk
        if len(data) > MOST_TEXT_BYTES:
            raise Fault(f"the sheet is larger than the limit of {MOST_TEXT_BYTES >> 20} MB", "split it")
        if time.monotonic() > deadline:
            raise TimeoutError
    if reply.length:
        raise Fault("the sheet stopped arriving part of the way through", "try again")
    return bytes(data)


def _unreachable(reason: object) -> Fault:
    if isinstance(reason, ssl.SSLCertVerificationError):
        return _untrusted(reason)
    if isinstance(reason, TimeoutError):
        return Fault(f"Google Sheets did not answer in {MOST_PULL_SECONDS} seconds", "try again")
    return Fault(f"Google Sheets could not be reached: {reason}", "check the connection, and try again")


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
