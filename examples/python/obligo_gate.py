"""Obligo's cycle on the standard library: propose, wait, start, run, report."""

import http.client
import json
import os
import time
import urllib.error
import urllib.parse
import urllib.request
import uuid

RETRY_SECONDS = float(os.environ.get("OBLIGO_RETRY_SECONDS", 30))
# The action moved on between reading and starting it. Reading it again says how.
OVERTAKEN = {"already-started", "wrong-status", "halted", "binding-mismatch", "obligations-unmet"}


class ObligoError(Exception):
    def __init__(self, code, detail):
        super().__init__(detail)
        self.code = code


class CertainFailure(Exception):
    """Raised by an effect that certainly did not take place."""


class NoRedirects(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None  # urllib would send the key on to the new address.


def refusal(reply):
    try:
        problem = json.load(reply)
        return ObligoError(problem["code"], problem["detail"])
    except (OSError, http.client.HTTPException, ValueError, KeyError, TypeError):
        return ObligoError("bad-reply", f"OBLIGO_URL answered {reply.code}, and not as Obligo does.")


def retry_after(error):
    """The seconds for which a reply asks to be left alone. Obligo never gives a date."""
    asked = error.headers.get("Retry-After", "") if isinstance(error, urllib.error.HTTPError) else ""
    return int(asked) if asked.strip().isdecimal() else 0


def server_url():
    """urllib would report a bad address as it does an outage. It is not quoted, as it may hold a password."""
    text = os.environ.get("OBLIGO_URL", "").strip() or "http://127.0.0.1:4280"
    try:
        url = urllib.parse.urlsplit(text)
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and "@" not in url.netloc:
            return text.rstrip("/")
    except ValueError:
        pass  # Such as a port that is not a number.
    wanted = "an http or https address with no password, such as http://127.0.0.1:4280"
    raise ObligoError("bad-settings", f"OBLIGO_URL must be {wanted}.")


def call(path, body=None):
    """Repeats the same bytes until they are answered, which every step of the cycle allows."""
    key = os.environ.get("OBLIGO_KEY", "").strip()
    if not key:
        raise ObligoError("bad-settings", "Set OBLIGO_KEY to an agent key.")
    request = urllib.request.Request(
        server_url() + "/api/v1" + path,
        data=None if body is None else json.dumps(body).encode(),
        headers={"Authorization": f"Bearer {key}", "Content-Type": "application/json"},
    )
    give_up = None
    while True:
        try:
            with urllib.request.build_opener(NoRedirects).open(request, timeout=35) as reply:
                return json.load(reply)
        except (OSError, http.client.HTTPException, json.JSONDecodeError) as error:
            if isinstance(error, urllib.error.HTTPError) and error.code < 500 and error.code != 429:
                raise refusal(error) from None
            give_up = give_up or time.monotonic() + RETRY_SECONDS
            if time.monotonic() + retry_after(error) >= give_up:
                raise ObligoError("unreachable", f"Obligo did not answer ({error}).") from None
            time.sleep(max(0.5, retry_after(error)))


def start(action, attempt):
    """The started action, or None if it must be read again."""
    approved = {name: action["proposed_action"][name] for name in ("operation", "target", "payload")}
    try:
        return call(f"/actions/{action['id']}/start", {"attempt": attempt, **approved})
    except ObligoError as error:
        if error.code in OVERTAKEN:
            return None
        raise


def run(action, attempt, effect):
    """Once the effect has been tried, nothing may cost the caller its outcome."""
    try:
        value = effect(action["proposed_action"]["payload"], action["id"])
        status, report = "succeeded", {}
    except Exception as error:
        # An error does not prove that nothing happened: the provider may have paid first.
        value, status = None, "failed" if isinstance(error, CertainFailure) else "unknown"
        report = {"detail": ascii(error)[:1000]}
    message = report.get("detail", "It ran.")
    if status == "unknown":
        message += " It may have taken effect. Do not try it again: a person must check."
    try:
        call(f"/actions/{action['id']}/outcome", {"attempt": attempt, "result": status, **report})
    except ObligoError as error:
        message += f" The outcome was not recorded, which is no reason to run it again. {error}"
    return {"status": status, "value": value, "message": message}


def carry_out(proposal, effect):
    action = call("/actions", proposal)
    while action["next"]["step"] in ("wait", "start"):
        if action["next"]["step"] == "start":
            # Never stored, so that a process that dies after its start cannot run the effect again.
            attempt = str(uuid.uuid4())
            if started := start(action, attempt):
                return run(started, attempt, effect)
        time.sleep(0.25)  # A server that is stopping ends each wait at once.
        action = call(f"/actions/{action['id']}?wait=25s")

    reason = (action["closed"] or {}).get("reason") or action["next"]["message"]
    status = "already-started" if action["claims"]["started"] else action["status"]
    message = f"This call ran nothing. It is {action['status']}: {reason}"
    return {"status": status, "value": None, "message": message}


def guard(request_id, operation, payload, effect):
    """Runs effect(approved_payload, idempotency_key) at most once for a request id.

    It raises ObligoError only before the effect has run.
    """
    proposal = {"request_id": request_id, "proposed_action": {"operation": operation, "payload": payload}}
    try:
        return carry_out(proposal, effect)
    except ObligoError as error:
        if error.code != "erased":
            raise
        # It had come to an end, perhaps by running. To say that nothing was run would invite a second try.
        message = f"{error} This call did not run it. Do not try it again."
        return {"status": "erased", "value": None, "message": message}
