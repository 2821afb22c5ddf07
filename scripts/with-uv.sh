# shellcheck shell=sh
# Sourced by the other scripts: goes to the project's root and puts uv on the path.
# Where there is no uv, a copy is installed in .cache/uv, and nothing outside the project changes.

cd "$(dirname "$0")/.." || exit

fail() {
  echo "$1" >&2
  exit 1
}

install_uv() {
  for python in python3 python3.14 python3.13 python3.12 python3.11 python ""; do
    [ -n "$python" ] || fail "Install Python 3.11 or later, or uv, and run this again."
    "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && break
  done
  echo "Installing uv in .cache/uv…" >&2
  # Debian leaves venv out of its Python; some systems leave out pip.
  if "$python" -m venv --clear .cache/uv >/dev/null 2>&1; then
    .cache/uv/bin/python -m pip install --quiet --disable-pip-version-check uv
  else
    "$python" -m pip install --quiet --upgrade --target .cache/uv uv
  fi || fail "Install uv, or Python's venv module (python3-venv on Debian), and run this again."
}

if ! uv --version >/dev/null 2>&1; then
  [ -x .cache/uv/bin/uv ] || install_uv
  PATH="$PWD/.cache/uv/bin:$PATH"
fi
