from web.build.types import generated


def test_the_typescript_types_are_fresh():
    stale = [file.name for file, text in generated().items() if file.read_text("utf-8") != text]
    assert not stale, "Run python -m web.build.types"
