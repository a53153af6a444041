import { proxyFor } from "@wrapsmith/node";
import { expect, onTestFinished, test, vi } from "vitest";

test.each([
  ["localhost, 10.0.0.0/8", "http://10.2.3.4:8080", true],
  ["10.0.0.0/8", "http://11.2.3.4", false],
  ["10.0.0.0/8,fd00::/8", "https://[fd12::1]", true],
  ["0.0.0.0/0", "http://shop.test", false],
  ["10.0.0.0/99,shop/8", "http://10.0.0.1", false],
])("NO_PROXY=%s lets %s go direct: %s", (ranges, url, isDirect) => {
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv("ALL_PROXY", "proxy.test:1");
  vi.stubEnv("NO_PROXY", ranges);
  expect(proxyFor(new URL(url)) === undefined).toBe(isDirect);
});
