"""The answers to plain HTTP requests, with their headers."""

import re
from collections.abc import Mapping
from http import HTTPStatus

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from ..addresses import CODE_LENGTH
from .page_files import INDEX, PageFile, never_changes, page_file

# A mistyped code gets the page too, which can say what is wrong with it.
_TABLE = re.compile(rf"(?!static)([A-Za-z0-9]{{{CODE_LENGTH}}})(/?)")
_ACCEPTS_GZIP = re.compile(r"\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))", re.IGNORECASE)
_DECORATION = ("static/faces/", "static/icons/", "static/sounds/")  # unlike code, need not match the server
_PAGE_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; frame-src 'none'; worker-src 'none'; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Frame-Options": "DENY",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
}


def is_for_page(request: Request) -> bool:
    path = _path(request)
    return path == INDEX or bool(_TABLE.fullmatch(path))


def file_response(request: Request, front_code: str) -> Response:
    if request.method not in ("GET", "HEAD"):
        return error_response(request, HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET, HEAD"})
    path = _path(request)
    if path == INDEX and front_code:
        return _redirect(request, front_code)
    table = _TABLE.fullmatch(path)
    if table and table[2]:  # the page's relative URLs would be wrong after a slash
        return _redirect(request, f"../{table[1]}")
    file = page_file(INDEX if table else path)
    if not file:
        return error_response(request, HTTPStatus.NOT_FOUND)
    headers = {"ETag": f"W/{file.tag}", "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
    if never_changes(path):
        headers["Cache-Control"] = "max-age=31536000, immutable"
    elif path.startswith(_DECORATION):
        headers["Cache-Control"] = "max-age=86400"
    headers |= _security_headers(file)
    if any(file.tag in tags for tags in request.headers.get_all("If-None-Match")):
        return _response(request, HTTPStatus.NOT_MODIFIED, headers, None)
    headers["Content-Type"] = file.media_type
    if _ACCEPTS_GZIP.search(",".join(request.headers.get_all("Accept-Encoding"))):
        return _response(request, HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, file.compressed)
    return _response(request, HTTPStatus.OK, headers, file.content)


def error_response(
    request: Request, status: HTTPStatus, headers: Mapping[str, str] | None = None
) -> Response:
    headers = {"Content-Type": "text/plain", "Cache-Control": "no-store", **(headers or {})}
    return _response(request, status, headers, f"{status.phrase}\n".encode())


def _path(request: Request) -> str:
    return request.path.partition("?")[0].lstrip("/")


def _redirect(request: Request, location: str) -> Response:
    """The location is relative, since a proxy may have taken a prefix off the path."""
    return _response(request, HTTPStatus.FOUND, {"Location": location, "Cache-Control": "no-store"}, b"")


def _security_headers(file: PageFile) -> dict[str, str]:
    """Only what a browser can show as a document needs these."""
    if file.media_type.startswith("image/"):
        return {"Content-Security-Policy": "default-src 'none'"}
    return _PAGE_HEADERS if file.media_type.startswith("text/html") else {}


def _response(
    request: Request, status: HTTPStatus, headers: Mapping[str, str], body: bytes | None
) -> Response:
    # websockets answers one request on a connection, and then closes it.
    all_headers = Headers({**headers, "X-Content-Type-Options": "nosniff", "Connection": "close"})
    if body is not None:
        all_headers["Content-Length"] = str(len(body))
    return Response(status, status.phrase, all_headers, body if body and request.method != "HEAD" else b"")
