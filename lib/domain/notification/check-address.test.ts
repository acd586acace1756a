// Nothing here connects to anything: the check is a pure function.
import { expect, it } from "vitest";
import { readNetwork, refuseAddress } from "./check-address";
import { readChannelUrl } from "./read-channel-url";

const networks = (...texts: string[]) => texts.map((text) => readNetwork(text));
const SPECIAL = `
  0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 100.100.100.200 127.0.0.1 127.255.255.254 168.63.129.16 169.254.169.254
  172.16.0.1 172.31.255.255 192.0.0.192 192.0.2.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
  :: ::1 ::8.8.8.8 ::7f00:1 ::ffff:127.0.0.1 ::ffff:a9fe:a9fe 0:0:0:0:0:FFFF:10.0.0.1 ::ffff:0:7f00:1 64:ff9b::a00:1
  64:ff9b:1::1 100::1 2001::1 2001:db8::1 2002:7f00:1::1 3fff::1 4000::1 fc00::1 fd00:ec2::254 fe80::1 fec0::1 ff02::1`;

it("refuses every special range, in every spelling", () => {
  for (const address of SPECIAL.trim().split(/\s+/))
    expect(refuseAddress(address, true, []), address).toContain("OBLIGO_WEBHOOK_NETWORKS");
});

it("refuses what it cannot read", () => {
  for (const text of ["", "localhost", "0x7f.1", "010.0.0.1", "fe80::1%eth0", "1::2::3"])
    expect(refuseAddress(text, true, networks("0.0.0.0/0", "::/0")), text).toContain(
      "not one that Obligo can check",
    );
});

it("allows a public address, with TLS", () => {
  for (const address of ["9.255.255.255", "172.32.0.1", "::ffff:11.0.0.1", "2a00:1::1"]) {
    expect(refuseAddress(address, true, []), address).toBeNull();
    expect(refuseAddress(address, false, networks("10.0.0.0/8")), address).toContain("https");
  }
});

it("allows a listed network, and no more", () => {
  const passes = (address: string) => refuseAddress(address, false, networks("10.1.0.0/16", "::1")) === null;
  expect(["10.1.2.3", "::ffff:10.1.2.3", "::1", "10.2.0.1", "127.0.0.1", "::2"].filter(passes)).toEqual([
    "10.1.2.3",
    "::ffff:10.1.2.3",
    "::1",
  ]);
  expect(networks("10.0.0.0/33", "10/8", "::/129", "example.com", "")).toEqual(Array(5).fill(null));
});

it("refuses a URL that could never be delivered to, without quoting it", () => {
  const hosts = [
    "127.1",
    "2130706433",
    "0x7f000001",
    "0177.0.0.1",
    "[::ffff:7f00:1]",
    "10.0.0.1.",
    "user:zqtoken@example.com",
  ];
  const urls = [
    ...hosts.map((host) => `https://${host}/zqtoken`),
    "http://example.com/zqtoken",
    "ftp://example.com/zqtoken",
    "zqtoken",
  ];
  for (const url of urls) {
    const read = readChannelUrl(url, []);
    expect(read.ok, url).toBe(false);
    expect(JSON.stringify(read)).not.toContain("zqtoken");
  }
  expect(readChannelUrl("https://example.com/a?b=c", []).ok).toBe(true);
});
