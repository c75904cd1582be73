"""A scripted OpenAI-compatible server on loopback.

    with FakeLLM({"dish": "..."}, "some text", Status(429), dialect="deepseek") as server:
        client = LLMClient(server.settings())  # or set the variables in server.environment
        ...
        server.requests[0].body, server.requests[0].prompt

A reply is a str, a dict (sent as JSON text), a Say, a fault (Cut, Status, Hang, Drip, Raw, HTML_PAGE,
INVALID_JSON), or a function from the request to one of these. The dialects follow the providers'
documentation and users' reports; they are not recordings.
"""

import json
from dataclasses import dataclass

from cookgraph.settings import LLMSettings
from tests.llm.loopback import HTML_PAGE, INVALID_JSON, Drip, Hang, Raw, ScriptedServer, Status

__all__ = ["DIALECTS", "HTML_PAGE", "INVALID_JSON", "Cut", "Drip", "FakeLLM", "Hang", "Raw", "Say", "Status"]

MODEL = "fake-model"


@dataclass(frozen=True)
class Say:
    text: str
    reasoning: str = ""
    finish: str = "stop"
    usage: tuple[int, int] | None = (20, 10)
    chunk_size: int = 3


@dataclass(frozen=True)
class Cut:
    """Sends the text but no finish reason, then closes the connection or, with `stall`, drips for ever."""

    text: str
    stall: bool = False


def _json_mode(body):
    return body.get("response_format", {}).get("type")


def _needs_the_word_json(body):
    if _json_mode(body) == "json_object" and "json" not in json.dumps(body["messages"]).lower():
        return Status(
            400, "Prompt must contain the word 'json' to use 'response_format' of type 'json_object'."
        )
    return None


def _openai(body):
    for name in ("chat_template_kwargs", "enable_thinking", "thinking", "reasoning_effort"):
        if name in body:
            return Status(400, f"Unrecognized request argument supplied: {name}")
    if "stream_options" in body and not body["stream"]:
        return Status(400, "The 'stream_options' parameter is only allowed when 'stream' is enabled.")
    return _needs_the_word_json(body)


def _openai_reasoning(body):
    if "max_tokens" in body:
        return Status(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
    if body.get("temperature", 1) != 1:
        return Status(400, "Unsupported value: 'temperature' does not support 0 with this model.")
    return _openai(body)


def _deepseek(body):
    if _json_mode(body) == "json_schema":
        return Status(422, "This response_format type is unavailable now")
    return _needs_the_word_json(body)


def _qwen(body):
    if not body["stream"] and body.get("enable_thinking") is not False:
        return Status(400, "parameter.enable_thinking must be set to false for non-streaming calls")
    if _json_mode(body) == "json_schema":
        return Status(400, "InternalError.Algo.InvalidParameter")
    return _needs_the_word_json(body)


def _lmstudio(body):
    if _json_mode(body) == "json_object":
        return Status(400, "'response_format.type' must be 'json_schema' or 'text'")
    return None


def _minimal(body):
    if body.keys() - {"model", "messages", "stream", "max_tokens"}:
        return Status(400, "Bad request")
    return None


def _no_stream_options(body):
    return Status(422, "stream_options: Extra inputs are not permitted") if "stream_options" in body else None


def _no_streaming(body):
    return Status(400, "Unsupported value: 'stream' does not support true.") if body["stream"] else None


def _lenient(body):
    return None


DIALECTS = {
    "openai": _openai,
    "openai-reasoning": _openai_reasoning,
    "deepseek": _deepseek,
    "qwen": _qwen,
    "lmstudio": _lmstudio,
    "ollama": _lenient,
    "vllm": _lenient,
    "llama.cpp": _lenient,
    "minimal": _minimal,
    "no-stream-options": _no_stream_options,
    "no-streaming": _no_streaming,
}


class FakeLLM(ScriptedServer):
    def __init__(self, *replies, dialect="llama.cpp"):
        super().__init__(*replies)
        self._dialect = DIALECTS[dialect]
        self._reasoning_field = "reasoning" if dialect in ("ollama", "vllm") else "reasoning_content"

    @property
    def url(self):
        return f"{self.origin}/v1"

    @property
    def environment(self):
        return {"LLM_BASE_URL": self.url, "LLM_MODEL": MODEL}

    def settings(self, **changes):
        return LLMSettings(**{"base_url": self.url, "model": MODEL, **changes})

    def objection(self, request):
        return self._dialect(request.body) if request.path == "/v1/chat/completions" else Status(404)

    def answer(self, handler, request, reply):
        if isinstance(reply, dict):
            reply = json.dumps(reply, ensure_ascii=False)
        if isinstance(reply, str):
            reply = Say(reply)
        if isinstance(reply, Cut):
            self._cut(handler, request, reply)
        elif request.body["stream"]:
            self._stream(handler, request, reply)
        else:
            handler.send_whole(self._completion(reply))

    def _completion(self, say):
        message = {"role": "assistant", "content": say.text, self._reasoning_field: say.reasoning or None}
        choice = {"index": 0, "message": message, "finish_reason": say.finish}
        return json.dumps({"object": "chat.completion", "choices": [choice], "usage": _usage(say)})

    def _stream(self, handler, request, say):
        self._stream_text(handler, say)
        _delta(handler, {}, say.finish)
        if say.usage and request.body.get("stream_options", {}).get("include_usage"):
            _event(handler, {"choices": [], "usage": _usage(say)})
        handler.wfile.write(b"data: [DONE]\n\n")

    def _stream_text(self, handler, say):
        handler.begin("text/event-stream")
        _delta(handler, {"role": "assistant", "content": None, self._reasoning_field: say.reasoning or None})
        for start in range(0, len(say.text), say.chunk_size):
            _delta(handler, {"content": say.text[start : start + say.chunk_size]})

    def _cut(self, handler, request, cut):
        if request.body["stream"]:
            self._stream_text(handler, Say(cut.text))
        else:
            whole = self._completion(Say(cut.text)).encode()
            handler.send_response(200)
            handler.send_header("Content-Type", "application/json")
            handler.send_header("Content-Length", str(len(whole) + 1_000_000))
            handler.send_header("Connection", "close")
            handler.end_headers()
            handler.wfile.write(whole[: len(whole) // 2])
        if cut.stall:
            self.drip(handler)


def _usage(say):
    if not say.usage:
        return None
    prompt, completion = say.usage
    return {"prompt_tokens": prompt, "completion_tokens": completion, "total_tokens": prompt + completion}


def _delta(handler, delta, finish=None):
    _event(handler, {"choices": [{"index": 0, "delta": delta, "finish_reason": finish}]})


def _event(handler, data):
    handler.wfile.write(f"data: {json.dumps({'object': 'chat.completion.chunk', **data})}\n\n".encode())
