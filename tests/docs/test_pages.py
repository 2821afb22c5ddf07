"""What holds for every page of the manual. Each area's own tests check what its pages say."""

import doctest
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
README = ROOT / "README.md"
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = {page: page.read_text(encoding="utf-8") for page in (README, *DOCS)}


def each(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", PAGES[page])
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each([page for page, text in PAGES.items() if "```pycon" in text])
def test_the_python_examples_give_what_is_shown(page):
    session = "\n".join(re.findall(r"(?s)```pycon\n(.*?)```", PAGES[page]))
    examples = doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried
    assert not failed


@each(PAGES)
def test_no_python_example_is_in_a_form_that_is_not_run(page):
    assert not re.findall(r"```py(?:thon)?\n", PAGES[page])


@each(PAGES)
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = (page.parent / path).resolve() if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    assert [page.name for page in DOCS if f"(docs/{page.name})" not in PAGES[README]] == []
