"""What a client on another origin, which knows no rule, needs."""

import pytest
from limits import parse
from starlette.testclient import TestClient

from sevenfold_api.rate_limits import LIMITS
from sevenfold_api.store import packs
from sevenfold_engine import VARIANTS, Deal
from tests.api.support import TODAY, refusal
from tests.cli.command import sevenfold

ORIGIN = {"Origin": "https://example.org"}


@pytest.fixture
def client(open_app):
    return open_app()


def test_every_answer_of_the_api_is_open_to_any_origin(client, monkeypatch):
    routed, cached = (client.get("/api/v1/daily/today") for _ in range(2))
    answers = [
        routed,
        cached,
        client.get("/api/v1/daily/today", headers={"If-None-Match": cached.headers["etag"]}),
        client.get("/openapi.json", headers=ORIGIN),
        client.get("/api/v1/players/me", headers=ORIGIN),
        client.get("/api/nothing", headers=ORIGIN),
        client.post("/api/v1/verify", content=" " * 300_000, headers=ORIGIN),
    ]
    monkeypatch.setattr(packs, "dates_since", lambda *_: 1 / 0)
    answers.append(TestClient(client.app, raise_server_exceptions=False).get("/api/v1/about"))
    monkeypatch.setitem(LIMITS, "address", parse("1/hour"))
    answers.append([client.get("/api/v1/variants") for _ in range(2)][-1])
    assert [it.status_code for it in answers] == [200, 200, 304, 200, 401, 404, 413, 500, 429]
    for answer in answers:
        assert answer.headers["access-control-allow-origin"] == "*"
        assert answer.headers["access-control-expose-headers"] == "ETag, Retry-After"
        assert "access-control-allow-credentials" not in answer.headers
    assert "access-control-allow-origin" not in client.get("/healthz", headers=ORIGIN).headers


def test_a_preflight_is_answered_even_past_the_rate_limit(client, monkeypatch):
    monkeypatch.setitem(LIMITS, "address", parse("1/hour"))
    for method, path in (
        ("POST", f"/daily/{TODAY}/pyramid/results"),
        ("PATCH", "/players/me"),
        ("DELETE", "/clubs/1"),
    ):
        asked = {"Access-Control-Request-Method": method, **ORIGIN}
        answer = client.options(f"/api/v1{path}", headers=asked)
        assert (answer.status_code, answer.headers["access-control-allow-origin"]) == (204, "*")
        assert method in answer.headers["access-control-allow-methods"]
        assert "Authorization, Content-Type" in answer.headers["access-control-allow-headers"]
    assert refusal(client.options("/api/v1/variants")) == (405, "method_not_allowed")


def test_any_deal_is_had_by_number_or_code_and_shown_by_verify(client):
    for variant in VARIANTS:
        deal = client.get(f"/api/v1/deals/{variant}/617").json()
        assert [deal] == sevenfold("deal", variant, 617, "--json").results
        by_code = client.get(f"/api/v1/deals/{variant}/{deal['code'].upper()}").json()
        assert by_code == deal | {"number": None}
        case = {"variant": variant, "code": deal["code"], "table": True}
        table = client.post("/api/v1/verify", json=case).json()["table"]
        assert sum(map(len, table.values())) == len(deal["deck"].split())


def test_the_table_follows_the_log_and_comes_only_when_asked_for(client):
    def verify(**case):
        return client.post(
            "/api/v1/verify", json={"variant": "klondike-1", "number": 1, **case}
        ).json()

    opening, turned = verify(table=True)["table"], verify(table=True, log="deal")["table"]
    assert opening["t3"][:2] == ["??", "??"] != opening["t3"][1:]
    assert turned != opening
    assert verify(table=True, log="deal nonsense")["table"] == turned
    assert (
        set(verify()) == set(verify(table=False)) == {"status", "actions", "hints", "legal_moves"}
    )


def test_a_deal_that_is_not_one_is_told_its_cause(client):
    code = Deal.of("freecell", 1).code
    mistyped = code[:-1] + ("2" if code[-1] != "2" else "3")
    for path, cause in (
        ("chess/1", "chess"),
        ("freecell/0", "from 1 to"),
        ("freecell/" + "9" * 1999, "from 1 to"),
        ("freecell/abc", "abc"),
        (f"freecell/{mistyped}", "code"),
    ):
        answer = client.get(f"/api/v1/deals/{path}")
        assert refusal(answer) == (422, "invalid_request")
        assert cause in answer.json()["detail"]
