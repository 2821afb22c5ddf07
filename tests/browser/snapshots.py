"""Scripts that mark Python's snapshot. A start that does not use it writes an unmarked one."""

STAMP = """async (bytesKept) => {
  const cache = await caches.open("sevenfold-python");
  const [key] = await cache.keys();
  const saved = await cache.match(key);
  const headers = [...saved.headers, ["Stamp", "yes"]];
  const body = (await saved.blob()).slice(0, bytesKept ?? undefined);
  await cache.put(key, new Response(body, { headers }));
}"""

STAMPS = """async () => {
  const saved = await (await caches.open("sevenfold-python")).matchAll();
  return saved.map((snapshot) => snapshot.headers.has("Stamp"));
}"""
