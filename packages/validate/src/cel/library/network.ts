import { formatIp, type Ip, parseIp } from "../../formats/ip.js";
import { fail, Tagged } from "../values.js";
import type { Library } from "./index.js";
import { chargeForText } from "./strings.js";

interface Cidr {
  readonly address: Ip;
  readonly length: number;
}

/** Rules refuse an IPv4-mapped IPv6 address, such as `::ffff:1.2.3.4`. */
function parseStrictIp(text: string): Ip | undefined {
  const address = parseIp(chargeForText(text));
  return address && address.value >> 32n !== 0xffffn ? address : undefined;
}

function parseStrictCidr(text: string): Cidr | undefined {
  const [, head = "", length] = /^([^/]*)\/(0|[1-9]\d*)$/.exec(chargeForText(text)) ?? [];
  const address = parseStrictIp(head);
  return address && Number(length) <= address.bits
    ? { address, length: Number(length) }
    : undefined;
}

const toIp = (text: string): Ip =>
  parseStrictIp(text) ?? fail(`IP Address "${text}" parse error during conversion from string`);
const toCidr = (text: string): Cidr =>
  parseStrictCidr(text) ??
  fail(`network address "${text}" parse error during conversion from string`);
const formatCidr = ({ address, length }: Cidr): string => `${formatIp(address)}/${length}`;
const ip = (address: Ip): Tagged<Ip> => new Tagged("ip", address, formatIp(address));
const cidr = (network: Cidr): Tagged<Cidr> => new Tagged("cidr", network, formatCidr(network));

function mask({ bits, value }: Ip, length: number): Ip {
  const hostBits = BigInt(Math.max(0, bits - length));
  return { bits, value: (value >> hostBits) << hostBits };
}

function containsIp({ address, length }: Cidr, other: Ip): boolean {
  return address.bits === other.bits && mask(address, length).value === mask(other, length).value;
}

const containsCidr = (outer: Cidr, inner: Cidr): boolean =>
  outer.length <= inner.length && containsIp(outer, inner.address);

const isWithin =
  (...networks: string[]) =>
  (address: Ip): boolean =>
    networks.some((network) => containsIp(toCidr(network), address));

const unspecified = ["0.0.0.0/32", "::/128"];
const loopback = ["127.0.0.0/8", "::1/128"];
const linkLocal = ["169.254.0.0/16", "fe80::/10"];
const isSpecial = isWithin(
  ...unspecified,
  ...loopback,
  ...linkLocal,
  "224.0.0.0/4",
  "ff00::/8",
  "255.255.255.255/32",
);

/** Kubernetes' IP and CIDR libraries. */
export const network: Library = {
  "isIP(string)": (text: string) => parseStrictIp(text) !== undefined,
  "ip(string)": (text: string) => ip(toIp(text)),
  "ip.isCanonical(string)": (text: string) => formatIp(toIp(text)) === text,
  "string(ip)": formatIp,
  ".family(ip)": ({ bits }: Ip) => (bits === 32 ? 4n : 6n),
  ".isUnspecified(ip)": isWithin(...unspecified),
  ".isLoopback(ip)": isWithin(...loopback),
  ".isLinkLocalUnicast(ip)": isWithin(...linkLocal),
  ".isLinkLocalMulticast(ip)": ({ bits, value }: Ip) =>
    bits === 32 ? value >> 8n === 0xe00000n : ((value >> 112n) & 0xff0fn) === 0xff02n,
  ".isGlobalUnicast(ip)": (address: Ip) => !isSpecial(address),
  "isCIDR(string)": (text: string) => parseStrictCidr(text) !== undefined,
  "cidr(string)": (text: string) => cidr(toCidr(text)),
  "string(cidr)": formatCidr,
  ".containsIP(cidr, ip)": containsIp,
  ".containsIP(cidr, string)": (outer: Cidr, text: string) => containsIp(outer, toIp(text)),
  ".containsCIDR(cidr, cidr)": containsCidr,
  ".containsCIDR(cidr, string)": (outer: Cidr, text: string) => containsCidr(outer, toCidr(text)),
  ".ip(cidr)": ({ address }: Cidr) => ip(address),
  ".masked(cidr)": ({ address, length }: Cidr) => cidr({ address: mask(address, length), length }),
  ".prefixLength(cidr)": ({ length }: Cidr) => BigInt(length),
};
