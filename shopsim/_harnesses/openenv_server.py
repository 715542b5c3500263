"""`shopsim serve --openenv`: many sessions at once on loopback, one for each WebSocket."""

import signal
import socket
import sys
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import uvicorn
from openenv.core.env_server.http_server import create_fastapi_app
from openenv.core.env_server.interfaces import Environment
from openenv.core.env_server.types import Action, ConcurrencyConfig, Observation, State
from pydantic import Field
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from shopsim._envs.common import STREAMS
from shopsim._harnesses.limits import LONGEST_ACTION, check_length
from shopsim._harnesses.session_store import SessionStore
from shopsim._rules.episode import streamed_task
from shopsim._runner.session import Session
from shopsim._types.errors import InputError, unknown
from shopsim._visit.visit import Context

HOST = "127.0.0.1"
_LARGEST_MESSAGE = 16 * LONGEST_ACTION  # In bytes. JSON may spend twelve on one character.
_PING_S = 20.0  # A client that leaves a ping unanswered for as long again has vanished.


class ShopAction(Action):
    text: str = Field(description="The model's reply, with one action in it, such as ask[What is your budget?].")


class ShopObservation(Observation):
    text: str = Field(description="What is new since the last action.")
    instructions: str | None = Field(None, description="The system prompt, at a reset.")


class ShopState(State):
    """For the trainer, and not for the model."""

    total_reward: float | None = Field(None, description="The return if the rollout stopped here.")
    tools: list[dict[str, Any]] | None = Field(None, description="The actions as function schemas.")
    result: dict[str, Any] | None = Field(None, description="Session.result(), once the rollout is done.")


@dataclass(frozen=True)
class Shop:
    """What all of a server's connections share."""

    context: Context
    store: SessionStore | None


class ShopEnvironment(Environment):
    """One connection's sessions, one after another."""

    SUPPORTS_CONCURRENT_SESSIONS = True

    def __init__(self, shop: Shop) -> None:
        super().__init__()
        self._shop = shop
        self._session: Session | None = None
        self._place: int | None = None  # Of that session in the store.

    def reset(self, seed: int | None = None, episode_id: str | None = None, task: Any = None, **others: Any) -> Any:
        """Start the `task`, or else the first of the `seed`'s stream, as the text environment does."""
        if others:
            raise InputError(unknown("reset argument", next(iter(others)), ("task", "seed")))
        if seed is not None and (type(seed) is not int or seed < 0):
            raise InputError(f"seed must be a whole number from 0, not {seed!r:.80}.")
        if task is None:
            task = int(streamed_task(np.random.SeedSequence(seed).entropy % STREAMS, 0))  # type: ignore[operator]
        session = Session._of(self._shop.context, task)
        self.close()
        self._session, self._place, self._episode_id, self._steps, self._paid = session, None, episode_id, 0, 0.0
        self._save()
        return ShopObservation(text=session.observation, instructions=session.instructions)

    def step(self, action: ShopAction, timeout_s: float | None = None, **others: Any) -> Any:
        """Play an action. The rewards so far always add up to the score of a rollout that stops there."""
        if not (session := self._session):
            raise InputError("No shopper has arrived yet. Reset first, on the same WebSocket.")
        check_length(action.text)
        sendable = action.text.encode(errors="replace").decode()  # A lone surrogate could not be sent back.
        was_done, text, total = session.done, session.step(sendable), session._reward
        reward, self._paid, self._steps = total - self._paid, total, self._steps + (not was_done)
        if session.done and not was_done:
            self._save()
        return ShopObservation(text=text, reward=reward, done=session.done)

    @property
    def state(self) -> ShopState:
        if not (session := self._session):
            return ShopState()
        return ShopState(
            episode_id=self._episode_id,
            step_count=self._steps,
            total_reward=session._reward,
            tools=session.tools,
            result=session.result() if session.done else None,
        )

    def close(self) -> None:
        if self._session and not self._session.done:
            self._save()
        self._session = None

    def _save(self) -> None:
        if self._shop.store and self._session:
            self._place = self._shop.store.save(self._session.result(), self._place)


class _OnlyItsOwnProtocol:
    """Refuses web pages, which may reach loopback too, and every HTTP call that would start a session and drop it."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "websocket" and (scope["path"] != "/ws" or b"origin" in dict(scope["headers"])):
            await send({"type": "websocket.close"})
        elif scope["type"] == "http" and scope["method"] != "GET":
            await JSONResponse({"detail": "A session lives on a WebSocket. Connect to /ws."}, 405)(scope, receive, send)
        else:
            await self._app(scope, receive, send)


def serve(context: Context, store: SessionStore | None, port: int, max_sessions: int) -> None:
    """Serve until the process is told to stop, then write any results."""
    Session._of(context, 0).result()  # The rules compile now, and not while a client waits.
    app = create_fastapi_app(
        partial(ShopEnvironment, Shop(context, store)),
        ShopAction,
        ShopObservation,
        concurrency_config=ConcurrencyConfig(max_concurrent_envs=max_sessions),
        env_name="shopsim",
        state_cls=ShopState,
        mode="simulation",
    )
    app.add_middleware(_OnlyItsOwnProtocol)
    app.add_middleware(TrustedHostMiddleware, allowed_hosts=[HOST, "localhost"])
    try:
        listener = socket.create_server((HOST, port), backlog=2 * max_sessions)
    except OSError as error:
        raise InputError(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.") from None
    limits = {"ws_max_size": _LARGEST_MESSAGE, "ws_ping_interval": _PING_S, "ws_ping_timeout": _PING_S}
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", **limits))  # type: ignore[arg-type]
    # uvicorn raises a signal again once it has stopped, which would end the process before the results are written.
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, server.handle_exit)
    print(f"Serving up to {max_sessions} sessions at http://{HOST}:{listener.getsockname()[1]}", file=sys.stderr)
    server.run([listener])
    if store:
        store.publish()
        store.close()
