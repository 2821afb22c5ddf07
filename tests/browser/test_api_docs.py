from playwright.sync_api import expect


def test_the_interactive_docs_call_the_api_under_the_policy(new_page, site):
    page = new_page(f"{site.url}/docs")
    page.get_by_text("/api/v1/variants").click()
    page.get_by_role("button", name="Try it out").click()
    page.get_by_role("button", name="Execute").click()
    expect(page.get_by_text('"Klondike, draw three"')).to_be_visible()
