from __future__ import annotations

import base64
import hmac
import json
import time
from collections.abc import Mapping
from typing import Any

from ._errors import WebhookVerificationError
from ._models import Model

_TOLERANCE_SECONDS = 300


class WebhookEvent(Model):
    # The same in every delivery of one event.
    id: str
    type: str
    timestamp: str
    data: dict[str, Any]


def verify_webhook(body: bytes | str, headers: Mapping[str, str], secret: str) -> WebhookEvent:
    """Gives the event if it was signed with this secret in the last five minutes. Pass the body exactly as it came."""
    given = {name.lower(): value for name, value in headers.items()}
    event_id, timestamp, signatures = (given.get(f"webhook-{name}", "") for name in ("id", "timestamp", "signature"))
    if not timestamp.isdecimal() or abs(time.time() - float(timestamp)) > _TOLERANCE_SECONDS:
        raise WebhookVerificationError("The webhook's timestamp is missing, or more than five minutes from now.")

    content = body.encode() if isinstance(body, str) else body
    key = base64.b64decode(secret.removeprefix("whsec_"))
    expected = b"v1," + base64.b64encode(hmac.digest(key, f"{event_id}.{timestamp}.".encode() + content, "sha256"))
    if not any(hmac.compare_digest(expected, signature.encode()) for signature in signatures.split()):
        raise WebhookVerificationError("The webhook's signature does not match.")
    return WebhookEvent(json.loads(content))
