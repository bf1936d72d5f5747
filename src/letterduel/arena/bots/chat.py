"""Asking a model behind an OpenAI-compatible chat endpoint."""

from __future__ import annotations

import json
import re
import time
from contextlib import suppress
from typing import Any

from letterduel.arena.bots.endpoints import Endpoint
from letterduel.base.text import printable, quoted
from letterduel.errors import BadInput, LetterduelError

_RETRIES, _FIRST_PAUSE, _LONGEST_PAUSE = 4, 0.25, 30.0
_NO_KEY = "no-key-given"
_PLAIN_HEADERS = ("host", "accept", "connection", "content-", "user-agent")


class Chat:
    """The client retries lost connections, 408, 409 and 5xx, and heeds Retry-After."""

    def __init__(self, endpoint: Endpoint) -> None:
        try:
            import openai
        except ImportError:
            raise BadInput('a model needs: pip install "letterduel[models]"') from None
        self._endpoint, self._openai, self._fields = endpoint, openai, {**endpoint.fields}
        self._key = endpoint.key() or _NO_KEY
        self._client = openai.OpenAI(
            base_url=endpoint.url,
            api_key=self._key,
            max_retries=_RETRIES,
            timeout=endpoint.timeout,
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,  # or the endpoint would choose who gets the headers
                trust_env=not endpoint.is_plain_and_local,  # or a proxy would read the key
                event_hooks={"request": [self._keep_own_headers], "response": [_mend_status]},
            ),
        )

    def reply(self, messages: list[dict[str, str]]) -> tuple[str, str | None]:
        """Its text, and why it stopped. An endpoint's failure raises LetterduelError."""
        try:
            choice = self._completion(messages).choices[0]
            refusal = getattr(choice.message, "refusal", None)
            text = self._without_key(_text_of(refusal or choice.message.content))
            return text, "refusal" if refusal else choice.finish_reason and str(
                choice.finish_reason
            )
        except self._openai.OpenAIError as error:
            if getattr(error, "code", None) == "content_filter":  # it refused the prompt
                return "", "content_filter"
            cause = self._cause_of(error)
        except (AttributeError, LookupError, TypeError, ValueError):
            cause = "its answer is no chat completion; the address usually ends in /v1"
        raise LetterduelError(f"the endpoint of {quoted(self._endpoint.model)} failed: {cause}")

    def _completion(self, messages: list[dict[str, str]]) -> Any:
        deadline, pause = time.monotonic() + self._endpoint.patience, _FIRST_PAUSE
        while True:
            try:
                return self._client.chat.completions.create(
                    model=self._endpoint.model, messages=messages, extra_body=self._fields
                )
            except self._openai.RateLimitError as error:
                pause = _seconds_to_wait(error.response) or min(2 * pause, _LONGEST_PAUSE)
                if _is_out_of_credit(error.response) or time.monotonic() + pause > deadline:
                    raise
                time.sleep(pause)
            except self._openai.BadRequestError as error:
                if "max_completion_tokens" not in str(error) or "max_tokens" not in self._fields:
                    raise
                self._fields["max_completion_tokens"] = self._fields.pop("max_tokens")

    def _cause_of(self, error: Exception) -> str:
        cause = printable(self._without_key(" ".join(str(error).split())))[:200]
        status = getattr(error, "status_code", 0)
        if isinstance(error, self._openai.APITimeoutError):
            return f"no reply came in {self._endpoint.timeout:g} s; add ?timeout=SECONDS"
        if 300 <= status < 400:
            return "it redirects, which is not followed; give the address that it leads to"
        if status in (401, 403) and self._key == _NO_KEY:
            return f"{cause}; it was sent no key, so add ?key_env=VARIABLE to name one"
        return cause

    def _keep_own_headers(self, request: Any) -> None:
        """The client adds an organisation, a project and more from OPENAI_ variables."""
        if not self._endpoint.has_openai_s_settings:
            for name in [name for name in request.headers if not name.startswith(_PLAIN_HEADERS)]:
                del request.headers[name]
            request.headers["Authorization"] = f"Bearer {self._key}"

    def _without_key(self, text: str) -> str:
        is_secret = len(self._key) >= 8  # a local server's may be a word such as 'x'
        return text.replace(self._key, "[the key]") if is_secret else text

    def close(self) -> None:
        self._client.close()


def _text_of(content: Any) -> str:
    """It may be a list of parts, of which some are thinking."""
    if not isinstance(content, list):
        return str(content or "")
    parts = [{"text": part} if isinstance(part, str) else dict(part) for part in content]
    return "".join(part["text"] for part in parts if part.get("type", "text") == "text")


def _mend_status(response: Any) -> None:
    """A router sends 200 before it knows the result, and then puts the failure in the body."""
    with suppress(AttributeError, LookupError, TypeError, ValueError):
        if response.status_code == 200:
            body = json.loads(response.read())
            choice = (body.get("choices") or [{}])[0]
            error = body.get("error") or choice.get("error")
            if error or choice.get("finish_reason") == "error":
                code = str(error.get("code")) if isinstance(error, dict) else ""
                response.status_code = int(code) if re.fullmatch(r"[45]\d\d", code) else 502
    if response.status_code == 429:  # `_completion` waits for longer than the client would
        response.headers["x-should-retry"] = "false"


def _is_out_of_credit(response: Any) -> bool:
    return b"insufficient_quota" in response.read()


def _seconds_to_wait(response: Any) -> float | None:
    asked = response.headers.get("retry-after", "")
    return float(asked) if re.fullmatch(r"\d+(\.\d+)?", asked) else None
