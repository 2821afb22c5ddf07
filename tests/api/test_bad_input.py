import json
import socket
from datetime import date
from functools import partial

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.specs.openapi.checks import positive_data_acceptance

from sevenfold_api import cursors
from sevenfold_api.app import Api
from sevenfold_api.errors import Refused
from sevenfold_api.store.boards import SortKey
from sevenfold_engine import VARIANTS, Deal
from tests.api.support import NOON, TODAY, Player, refusal, win
from tests.server import Server
from tests.vectors import cases

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
DECK = Deal.of("freecell", 1).deck
ANY_TEXT = st.text(st.characters(exclude_categories=()))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), now=NOON).seed() as server:
        yield server


@pytest.fixture(scope="module")
def web(server):
    with server.client() as client:
        yield client


def verify(web, **case):
    return web.post("/api/v1/verify", content=json.dumps({"variant": "freecell", **case}))


def test_variants_are_listed(web):
    listed = web.get("/api/v1/variants").json()["variants"]
    assert [variant["id"] for variant in listed] == list(VARIANTS)
    assert {"id": "freecell", "name": "FreeCell"} in listed


def test_verify_gives_every_vector_its_answer(web):
    for case in cases("logs"):
        answer = web.post("/api/v1/verify", json=case).raise_for_status().json()
        for key, value in case["expect"].items():
            same = (
                sorted(answer[key]) == sorted(value)
                if key == "legal_moves"
                else answer[key] == value
            )
            assert same, (case, key)


@pytest.mark.parametrize(
    ("case", "cause"),
    [
        ({"variant": "chess", "number": 1}, "Unknown variant 'chess'"),
        ({"deck": DECK.replace("JD", "2D")}, "has an extra 2D and is missing JD"),
        ({"deck": DECK, "number": 2}, "not deal 2"),
        ({"deck": "AS " * 80_000}, "at most 20000 characters"),
        ({}, "number or a deck"),
        ({"number": 0}, "from 1 to 8,589,934,591"),
        ({"number": "617"}, "without quotes"),
        ({"number": True}, "number: "),
        ({"number": 1, "log": 5}, "log: "),
    ],
)
def test_a_bad_case_is_told_its_cause(web, case, cause):
    response = verify(web, **case)
    assert refusal(response) == (422, "invalid_request")
    assert cause in response.json()["detail"]


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff\xfe\xfd", b"[" * 200_000, b'{"number": %s}' % (b"9" * 9000)],
    ids=["empty", "cut", "list", "null", "bytes", "nested", "digits"],
)
def test_a_body_that_is_no_case_is_refused(web, body):
    assert refusal(web.post("/api/v1/verify", content=body)) == (422, "invalid_request")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_body_is_read_however_it_was_saved_or_labelled(web, encoding):
    body = json.dumps({"variant": "freecell", "number": 1.0}, indent=2).encode(encoding)
    response = web.post("/api/v1/verify", content=body, headers={"Content-Type": "text/plain"})
    assert response.json()["status"] == "playing"


@pytest.mark.parametrize(
    "start",
    [
        b"Content-Length: 262145\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n" + (b"10000\r\n" + b" " * 0x10000 + b"\r\n") * 5,
    ],
    ids=["declared", "chunked"],
)
def test_a_huge_body_is_refused_before_it_ends(server, start):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as connection:
        connection.sendall(b"POST /api/v1/verify HTTP/1.1\r\nHost: test\r\n" + start)
        assert connection.makefile("rb").readline().startswith(b"HTTP/1.1 413")


def test_the_limits_on_size_are_exact(web):
    case = b'{"variant": "freecell", "number": 1}'
    assert web.post("/api/v1/verify", content=case.ljust(256 * 1024)).status_code == 200
    too_large = web.post("/api/v1/verify", content=case.ljust(256 * 1024 + 1))
    assert refusal(too_large) == (413, "too_large")
    assert verify(web, number=1, log="hint " * 10_000).json()["hints"] == 10_000
    assert refusal(verify(web, number=1, log="hint," * 10_001)) == (413, "too_large")
    for limit, status in ((0, 422), (1, 200), (100, 200), (101, 422)):
        assert web.get(f"/api/v1/daily/{TODAY}/leaderboard?limit={limit}").status_code == status


def test_wrong_addresses_and_methods_get_problems_too(web):
    assert refusal(web.get("/api/v1/nothing")) == (404, "not_found")
    wrong = web.put("/api/v1/players/me")
    assert refusal(wrong) == (405, "method_not_allowed")
    assert set(wrong.headers["allow"].split(", ")) == {"GET", "PATCH", "DELETE"}
    for path in ("/api/v1/daily/today", "/healthz"):
        head = web.head(path)
        assert (head.status_code, head.content) == (200, b"")


@seeded
@given(st.lists(st.sampled_from(["t1-c1", "C1-t2:1", "undo", "hint", "p1+w", ","]) | ANY_TEXT))
def test_any_log_gets_an_answer(web, words):
    response = verify(web, number=1, log=" ".join(words))
    assert response.json()["status"] in ("playing", "illegal")


@seeded
@given(st.permutations(DECK.split()), st.integers(0, 51), st.sampled_from(DECK.split()) | ANY_TEXT)
def test_a_deck_is_taken_only_if_it_is_whole(web, cards, place, other):
    assert verify(web, deck=" ".join(cards)).status_code == 200
    if cards[place] not in other.upper():
        cards[place] = other
        assert refusal(verify(web, deck=" ".join(cards))) == (422, "invalid_request")


@seeded
@given(
    st.builds(
        SortKey, st.integers(-7_000_000, 10_000), *[st.integers(0, 10**9 - 1)] * 2, st.just("f")
    ),
    st.tuples(st.dates(min_value=date.min), st.sampled_from(list(VARIANTS))),
)
def test_cursors_read_back(place, deal):
    assert cursors.read_sort_key(cursors.write_cursor(place)) == place
    assert cursors.read_deal(cursors.write_cursor(deal)) == deal
    with pytest.raises(Refused):
        cursors.read_sort_key(cursors.write_cursor(deal))


def test_any_cursor_gets_a_page_or_a_refusal(client):
    ada = Player(client)
    ada.win()
    parts = st.integers().map(str) | st.dates().map(str) | st.text(max_size=3) | st.just("f")

    @seeded
    @given(
        st.lists(parts, max_size=5).map("_".join) | st.from_regex(cursors._SORT_KEY, fullmatch=True)
    )
    def ask(cursor):
        for path in (f"/daily/{TODAY}/leaderboard", "/players/me/results"):
            response = ada.get(path, cursor=cursor)
            assert response.is_success or refusal(response) == (422, "invalid_request")

    ask()


OPERATIONS = [(path, verb) for path, verbs in Api().openapi()["paths"].items() for verb in verbs]


@pytest.fixture(scope="module")
def schema(server):
    return schemathesis.openapi.from_url(f"{server.url}/openapi.json")


@pytest.mark.parametrize(("path", "verb"), OPERATIONS)
def test_schemathesis_finds_no_error_and_no_mismatch(schema, web, path, verb):
    ada, operation = Player(web), schema[path][verb]
    ada.win()
    real = {
        "date": str(TODAY),
        "variant": "pyramid",
        "player_id": ada.id,
        "deal": "617",
        "monday": "2026-12-21",
    }
    if "{id}" in path:
        real["id"] = ada.found_club()["id"]
    real = {name: value for name, value in real.items() if f"{{{name}}}" in path}
    cases_of = partial(operation.as_strategy, headers=ada.headers)
    strategies = [cases_of(), cases_of(path_parameters=real)]
    if operation.body or operation.query or operation.path_parameters:
        strategies.append(cases_of(generation_mode=schemathesis.GenerationMode.NEGATIVE))
    if path.endswith("{variant}/results"):
        strategies.append(cases_of(path_parameters=real, body={"log": win(hints=1)}))

    @settings(seeded, max_examples=20)
    @given(st.one_of(strategies))
    def check(case):
        # No schema can say which logs, decks and names are good, so 422 is allowed for any.
        case.call_and_validate(headers=ada.headers, excluded_checks=[positive_data_acceptance])

    check()
