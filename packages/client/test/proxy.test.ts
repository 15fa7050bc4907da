// Nothing here sends a request. The expected values follow the documentation of Go's httpproxy.
import { expect, test } from "vitest";
import { proxyFor } from "../src/auth/proxy.js";

const proxy = "http://proxy.invalid:3128";
const proxyTo = (server: string, env: NodeJS.ProcessEnv, proxyUrl?: string) =>
  proxyFor({ name: "a", server, proxyUrl }, env);

test.each([
  ["api.a.invalid", "", true],
  ["localhost", "", false],
  ["127.0.0.2", "", false],
  ["[::1]", "", false],
  ["api.a.invalid", "*", false],
  ["api.a.invalid", "b.invalid, A.invalid", false],
  ["a.invalid", "a.invalid", false],
  ["ba.invalid", "a.invalid", true],
  ["a.invalid", ".a.invalid", true],
  ["api.a.invalid", "*.a.invalid", false],
  ["a.invalid", "a.invalid:443", false],
  ["a.invalid:6443", "a.invalid:443", true],
  ["192.0.2.7", "192.0.2.0/24", false],
  ["192.0.2.7", "192.0.2.0/30,192.0.2.0/99,2.7", true],
  ["192.0.2.7:6443", "192.0.2.7:6443", false],
  ["[2001:db8::1]", "2001:db8::/32", false],
  ["[2001:db8::1]:6443", "[2001:db8:0::1]:6443", false],
])("https://%s with NO_PROXY=%j is proxied: %s", (host, NO_PROXY, isProxied) => {
  const found = proxyTo(`https://${host}`, { HTTPS_PROXY: proxy, NO_PROXY });
  expect(found).toBe(isProxied ? proxy : undefined);
});

test("the variable follows the scheme, upper case wins, and proxy-url wins over all", () => {
  const env = { HTTPS_PROXY: "upper.invalid:1", https_proxy: proxy, http_proxy: proxy };
  expect(proxyTo("https://a.invalid", env)).toBe("http://upper.invalid:1");
  expect(proxyTo("http://a.invalid", env)).toBe(proxy);
  expect(proxyTo("https://a.invalid", { HTTP_PROXY: proxy })).toBeUndefined();
  expect(proxyTo("https://localhost", { ...env, NO_PROXY: "*" }, proxy)).toBe(proxy);
});

test("a proxy that is no URL is reported without its password", () => {
  expect(() => proxyTo("https://a.invalid", { HTTPS_PROXY: "http://me:secret@" })).toThrow(
    /^The proxy of the cluster a is no URL: mend HTTPS_PROXY or HTTP_PROXY\.$/,
  );
});
