"""A server on loopback that speaks OpenAI's protocol, records every request, and fails on demand."""

import json
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def sensible(request):
    """What a faultless model might say."""
    first, last = request["messages"][0]["content"], request["messages"][-1]["content"]
    if "response_format" in request:
        topics = request["response_format"]["json_schema"]["schema"]["properties"]["topics"]["items"]["enum"]
        return json.dumps({"topics": [topic for topic in topics if topic in last.lower()]})
    if "Shopper's line: " in last:
        return "Well, " + last.partition("Shopper's line: ")[2]
    if "Stay closer to this line: " in last and first.startswith("You are a customer"):
        return last.partition("Stay closer to this line: ")[2]
    if first.startswith("Rewrite"):
        return "black, under $300"
    if not first.startswith("You are a shopping assistant"):
        return "OK"
    found = re.search(r"^\[(\S+)\]", last, re.MULTILINE)
    name, arguments = ("recommend", {"product": found[1]}) if found else ("search", {"query": "black"})
    if last.startswith("A new shopper"):
        name, arguments = "ask", {"question": "What is your budget?"}
    if "tools" in request:
        return tool_call(name, json.dumps(arguments))
    return f"I should {name} next.\n{name}[{next(iter(arguments.values()))}]"


def tool_call(name, arguments):
    call = {"id": f"id{time.time_ns()}", "type": "function", "function": {"name": name, "arguments": arguments}}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


def ending(reason, content="", **message):
    choice = {"index": 0, "message": {"role": "assistant", "content": content, **message}, "finish_reason": reason}
    usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
    return 200, json.dumps({"id": "1", "model": "fake", "choices": [choice], "usage": usage})


def error(status, message):
    return status, json.dumps({"error": {"message": message, "type": "error"}})


class FakeProvider(ThreadingHTTPServer):
    """`behave(request)` returns the reply's text, a whole message, or a status with a raw body and any headers."""

    daemon_threads, request_queue_size = True, 128

    def __init__(self, behave=sensible):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.behave, self.requests = behave, []
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, request, address):
        """A client that timed out has hung up."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        request["path"] = self.path
        request["authorization"] = self.headers.get("Authorization", "")
        self.server.requests.append(request)
        reply = self.server.behave(request)
        if not isinstance(reply, tuple):
            message = reply if isinstance(reply, dict) else {"role": "assistant", "content": reply}
            usage = {"prompt_tokens": 90, "completion_tokens": 10, "total_tokens": 100}
            choice = {"index": 0, "message": message, "finish_reason": "stop"}
            reply = 200, json.dumps({"id": "1", "model": request["model"], "choices": [choice], "usage": usage})
        self.send_response(reply[0])
        for name, value in ({"Content-Type": "application/json"} | dict(*reply[2:])).items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(reply[1].encode())))
        self.end_headers()
        self.wfile.write(reply[1].encode())

    def log_message(self, *arguments):
        pass
