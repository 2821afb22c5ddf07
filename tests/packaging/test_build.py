import pytest

from web.build import BuildError, wire
from web.build.app import build


def test_a_download_over_its_limit_fails_the_build(app_dir):
    files = list((app_dir / "assets").glob("*.zip"))
    size = sum(file.with_suffix(".zip.br").stat().st_size for file in files)
    assert wire.hold_to_limit("Python", files, size) == size
    with pytest.raises(BuildError, match=f"Python is {size:,} bytes.*Largest: library-"):
        wire.hold_to_limit("Python", files, size - 1)


def test_a_build_never_replaces_a_folder_of_other_files(tmp_path):
    (tmp_path / "letter.txt").write_text("Dear Ada")
    with pytest.raises(BuildError, match="holds something else"):
        build(tmp_path, quick=True)
    assert (tmp_path / "letter.txt").read_text() == "Dear Ada"
