"""Asking a model behind an OpenAI-compatible chat endpoint."""

from __future__ import annotations

from typing import Any

from letterduel.arena.bots.endpoints import Endpoint
from letterduel.base.text import printable, quoted
from letterduel.errors import BadInput, LetterduelError

_RETRIES, _SECONDS_FOR_A_REPLY = 4, 120
_NO_KEY = "no-key-given"
_PLAIN_HEADERS = ("host", "accept", "connection", "content-", "user-agent")


class Chat:
    """The client retries lost connections, 408, 409, 429 and 5xx, and heeds Retry-After."""

    def __init__(self, endpoint: Endpoint) -> None:
        try:
            import openai
        except ImportError:
            raise BadInput('a model needs: pip install "letterduel[models]"') from None
        self._endpoint, self._failure = endpoint, openai.OpenAIError
        self._key = endpoint.key() or _NO_KEY
        self._client = openai.OpenAI(
            base_url=endpoint.url,
            api_key=self._key,
            max_retries=_RETRIES,
            timeout=_SECONDS_FOR_A_REPLY,
            http_client=openai.DefaultHttpxClient(
                follow_redirects=False,  # or the endpoint would choose who gets the headers
                trust_env=not endpoint.is_plain_and_local,  # or a proxy would read the key
                event_hooks={"request": [self._keep_own_headers], "response": [_spare_retries]},
            ),
        )

    def reply(self, messages: list[dict[str, str]]) -> str:
        """An endpoint's failure is not the model's, so it raises LetterduelError."""
        model, fields = self._endpoint.model, self._endpoint.fields
        try:
            answer = self._client.chat.completions.create(
                model=model, messages=messages, extra_body=fields
            )
            return self._without_key(str(answer.choices[0].message.content or ""))
        except self._failure as error:
            cause = printable(self._without_key(" ".join(str(error).split())))[:200]
            status = getattr(error, "status_code", 0)
            if status in (401, 403) and self._key == _NO_KEY:
                cause += "; it was sent no key, so add ?key_env=VARIABLE to name one"
            elif 300 <= status < 400:
                cause = "it redirects, which is not followed; give the address that it leads to"
        except (AttributeError, LookupError, TypeError, ValueError):
            cause = "its answer is no chat completion; the address usually ends in /v1"
        raise LetterduelError(f"the endpoint of {quoted(model)} failed: {cause}")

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


def _spare_retries(response: Any) -> None:
    """Spent credit is a 429 too, but waiting does not mend it."""
    if response.status_code == 429 and b"insufficient_quota" in response.read():
        response.headers["x-should-retry"] = "false"
