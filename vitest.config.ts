import { defineConfig } from "vitest/config";

export default defineConfig({
  define: { BUILD_FACTS: JSON.stringify({ variants: [], viewShape: "shape-1" }) },
  test: {
    include: ["tests/web/**/*.test.ts"],
    testTimeout: 60_000,
    tags: [{ name: "slow", description: "Left out of `scripts/test --quick`." }],
  },
});
