"""The interactive docs. FastAPI's own page has an inline script, which the policy forbids."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from ..middleware.observe import CONTENT_SECURITY_POLICY

router = APIRouter(include_in_schema=False)

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Sevenfold API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/swagger/swagger-ui.css">
<main id="docs"><p>The schema is at <a href="/openapi.json">/openapi.json</a>.</p></main>
<script src="/swagger/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>
"""
_START = 'SwaggerUIBundle({ url: "/openapi.json", dom_id: "#docs", validatorUrl: null });\n'


@router.get("/docs")
async def show_docs() -> Response:
    # Swagger's style sheet draws its icons from data: URLs.
    policy = f"{CONTENT_SECURITY_POLICY}; img-src 'self' data:"
    return HTMLResponse(_PAGE, headers={"content-security-policy": policy})


@router.get("/docs/start.js")
async def start_docs() -> Response:
    return Response(_START, media_type="text/javascript")
