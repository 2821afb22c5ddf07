ARG BASE=docker.io/library/python:3.11-slim-bookworm

FROM ${BASE} AS build
RUN python3 -m venv /uv && /uv/bin/pip install --no-cache-dir uv==0.13.15
ENV UV_PROJECT_ENVIRONMENT=/app UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never
WORKDIR /source
# Libraries first, so that a change to the source leaves their layer alone.
COPY pyproject.toml uv.lock ./
RUN /uv/bin/uv sync --frozen --no-default-groups --all-extras --no-install-project
# Installing the project builds the app too, with a Node that comes as a wheel.
COPY . .
RUN /uv/bin/uv sync --frozen --no-default-groups --all-extras --no-editable

FROM ${BASE}
RUN useradd --uid 10001 --no-create-home --home-dir /data sevenfold \
    && install -d -o sevenfold -g sevenfold /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH SEVENFOLD_DATABASE_URL=sqlite:////data/sevenfold.db
USER 10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "from http.client import HTTPConnection as C; c = C('127.0.0.1', 8000); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
CMD ["sevenfold", "serve", "--host", "0.0.0.0"]
