from __future__ import annotations

import base64
import hmac
import json
import time
from collections.abc import Mapping
from typing import Any, cast, get_args, get_type_hints

from ._errors import RopelineError, WebhookVerificationError
from ._models import Model
from .generated.types import WebhookEvent

_TOLERANCE_SECONDS = 300
_KINDS: dict[str, type[Model]] = {get_args(get_type_hints(kind)["type"])[0]: kind for kind in get_args(WebhookEvent)}


def verify_webhook(body: bytes | str, headers: Mapping[str, str], secret: str) -> WebhookEvent:
    """Gives the event if it was signed with this secret in the last five minutes. Pass the body exactly as it came."""
    given = {name.lower(): value for name, value in headers.items()}
    event_id, timestamp, signatures = (given.get(f"webhook-{name}", "") for name in ("id", "timestamp", "signature"))
    content = body.encode() if isinstance(body, str) else body
    expected = _signature(secret, event_id, timestamp, content).encode()
    if not timestamp.isdecimal() or abs(time.time() - float(timestamp)) > _TOLERANCE_SECONDS:
        raise WebhookVerificationError("The webhook's timestamp is missing, or more than five minutes from now.")
    if not any(hmac.compare_digest(expected, signature.encode()) for signature in signatures.split()):
        raise WebhookVerificationError("The webhook's signature does not match.")

    event = json.loads(content)
    # A newer server may have events that this package does not know.
    return cast(WebhookEvent, _KINDS.get(event.get("type"), Model)(event))


def sign_webhook(event: Mapping[str, Any], secret: str) -> tuple[bytes, dict[str, str]]:
    """The body and headers of a delivery as the server would send it, for testing a receiver."""
    body, timestamp = json.dumps(event).encode(), str(int(time.time()))
    return body, {
        "content-type": "application/json",
        "webhook-id": event["id"],
        "webhook-timestamp": timestamp,
        "webhook-signature": _signature(secret, event["id"], timestamp, body),
    }


def _signature(secret: str, event_id: str, timestamp: str, body: bytes) -> str:
    key = base64.b64decode(secret.removeprefix("whsec_"))
    if not key:
        raise RopelineError("Pass the webhook's secret. Anyone could sign with an empty one.")
    return "v1," + base64.b64encode(hmac.digest(key, f"{event_id}.{timestamp}.".encode() + body, "sha256")).decode()
