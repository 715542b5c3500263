"""The study's web server. It keeps no log of requests, since that would hold addresses and links."""

import json
import socket
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from shopsim._study.study import StaleError, Study
from shopsim._types.errors import InputError

MAX_BODY = 20_000
_ASSETS = Path(__file__).parent / "assets"
_TYPES = {".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
    "img-src data:; form-action 'none'; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_NO_LINK = "Please use the whole link that you were given."


def _json(content: object, status: int = 200) -> Response:
    return Response(json.dumps(content), status, _HEADERS, JSONResponse.media_type)


async def _body(request: Request) -> dict[str, object]:
    data = b""
    async for chunk in request.stream():
        if len(data := data + chunk) > MAX_BODY:
            raise InputError("That is too long. Please shorten it.")
    try:
        if isinstance(body := json.loads(data), dict):
            return body
    except (ValueError, RecursionError):
        pass
    raise InputError("The request must be a JSON object.")


def make_app(study: Study) -> Starlette:
    def page(request: Request) -> Response:
        if study.find(request.path_params.get("token", "")) is None:
            return Response(_NO_LINK, 404, _HEADERS, "text/plain")
        return Response((_ASSETS / "study.html").read_bytes(), 200, _HEADERS, "text/html")

    def asset(request: Request) -> Response:
        name = request.url.path.rpartition("/")[2]
        return Response((_ASSETS / name).read_bytes(), 200, _HEADERS, _TYPES[Path(name).suffix])

    async def screen(request: Request) -> Response:
        if (participant := await run_in_threadpool(study.find, request.path_params["token"])) is None:
            return _json({"error": _NO_LINK}, 404)
        try:
            step = await _body(request) if request.method == "POST" else None
            return _json(await run_in_threadpool(study.handle, participant, step))
        except StaleError:
            return _json(await run_in_threadpool(study.handle, participant), 409)
        except InputError as error:
            return _json({"error": str(error)}, 400)

    routes = [Route("/", page), Route("/p/{token}", page), Route("/p/{token}/screen", screen, methods=["GET", "POST"])]
    assets = [Route(f"/{file.name}", asset) for file in _ASSETS.iterdir() if file.suffix in _TYPES]
    return Starlette(routes=[*routes, *assets])


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error.strerror}. Try another --port.") from None


def serve(study: Study, listener: socket.socket) -> None:
    config = uvicorn.Config(make_app(study), access_log=False, log_level="warning", server_header=False)
    uvicorn.Server(config).run([listener])
