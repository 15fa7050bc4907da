// The proxy variables, with the meaning that Go gives them, and so kubectl:
// https://pkg.go.dev/golang.org/x/net/http/httpproxy
import { BlockList, isIP } from "node:net";
import type { Cluster } from "@kubernetes/client-node";
import { ClientError } from "../errors.js";

/** The address of the proxy that leads to a cluster, if there is one. */
export function proxyFor(
  { name, server, proxyUrl }: Pick<Cluster, "name" | "server" | "proxyUrl">,
  env: NodeJS.ProcessEnv = process.env,
): string | undefined {
  const proxy = proxyUrl || proxyInEnvironment(new URL(server), env);
  if (!proxy) return undefined;
  // Go leaves it to a SOCKS proxy to look a name up, which client-node does only for socks5h.
  const url = proxy.includes("://") ? proxy.replace(/^socks5:/, "socks5h:") : `http://${proxy}`;
  if (URL.canParse(url)) return url;
  // The address is not quoted, because it can hold a password.
  const source = proxyUrl ? "its proxy-url" : "HTTPS_PROXY or HTTP_PROXY";
  throw new ClientError(`The proxy of the cluster ${name} is no URL: mend ${source}.`);
}

function proxyInEnvironment(server: URL, env: NodeJS.ProcessEnv): string | undefined {
  const variable = (name: string): string | undefined => env[name] || env[name.toLowerCase()];
  const secure = server.protocol === "https:";
  const proxy = variable(secure ? "HTTPS_PROXY" : "HTTP_PROXY");
  const host = server.hostname.replace(/^\[|\]$/g, "");
  if (!proxy || host === "localhost") return undefined;
  const port = server.port || (secure ? "443" : "80");
  const exceptions = ["127.0.0.0/8", "::1", ...(variable("NO_PROXY") ?? "").split(",")];
  const isDirect = exceptions.some((entry) => covers(entry.trim().toLowerCase(), host, port));
  return isDirect ? undefined : proxy;
}

/** Whether one entry of `NO_PROXY` is for this host and port. */
function covers(entry: string, host: string, port: string): boolean {
  if (entry === "*") return true;
  const [, inBrackets, plain, onlyPort] = /^(?:\[(.+)\]|([^:]+))(?::(\d+))?$/.exec(entry) ?? [];
  const pattern = inBrackets ?? plain ?? entry;
  if (pattern === "" || (onlyPort && onlyPort !== port)) return false;
  if (isIP(host)) return isInNetwork(host, pattern);
  // `example.com` includes its subdomains, while `.example.com` and `*.example.com` are only those.
  const domain = pattern.replace(/^\*\./, ".");
  return domain.startsWith(".") ? host.endsWith(domain) : `.${host}`.endsWith(`.${domain}`);
}

/** Whether an address is in a network, which is written in CIDR notation or as one address. */
function isInNetwork(address: string, network: string): boolean {
  const [family, bits] = isIP(address) === 4 ? (["ipv4", 32] as const) : (["ipv6", 128] as const);
  const [start = "", prefix = String(bits)] = network.split("/");
  if (isIP(start) !== isIP(address) || !/^\d+$/.test(prefix) || Number(prefix) > bits) return false;
  const list = new BlockList();
  list.addSubnet(start, Number(prefix), family);
  return list.check(address, family);
}
