import { crc32, gzipSync } from "node:zlib";
import { zipSync } from "fflate";

export type Files = Record<string, string | Uint8Array>;

const BLOCK = 512;
export const END_OF_TAR = Buffer.alloc(2 * BLOCK);

function padded(bytes: Uint8Array, unit: number): Buffer {
  return Buffer.concat([bytes, Buffer.alloc((unit - (bytes.length % unit)) % unit)]);
}

/** Written by hand, since the tests need headers that no library writes. */
export function tarHeader(name: string | Uint8Array, size: number, type = "0", edit?: (block: Buffer) => void): Buffer {
  const block = Buffer.alloc(BLOCK);
  block.set(Buffer.from(name).subarray(0, 100));
  block.write("0000644", 100);
  block.write(size.toString(8).padStart(11, "0"), 124);
  block.write(`        ${type}`, 148);
  block.write("ustar  ", 257);
  edit?.(block);
  const sum = block.reduce((total, byte) => total + byte, 0);
  block.write(`${sum.toString(8).padStart(6, "0")}\0`, 148);
  return block;
}

export function tarEntry(name: string | Uint8Array, content: string | Uint8Array = "", type = "0"): Buffer {
  const bytes = Buffer.from(content);
  const longName = Buffer.from(name).length > 100 ? [tarEntry("././@LongLink", name, "L")] : [];
  return Buffer.concat([...longName, tarHeader(name, bytes.length, type), padded(bytes, BLOCK)]);
}

export function tar(files: Files): Buffer {
  return Buffer.concat([...Object.entries(files).map(([name, content]) => tarEntry(name, content)), END_OF_TAR]);
}

export function tgz(files: Files): Buffer {
  return gzipSync(tar(files));
}

export function zip(files: Files, level: 0 | 6 = 6): Buffer {
  const members = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(members), { level }));
}

function uint32(value: number): Buffer {
  return Buffer.from(Uint32Array.of(value).buffer);
}

function varint(value: number): number[] {
  return value < 0x80 ? [value] : [(value & 0x7f) | 0x80, ...varint(value >>> 7)];
}

/** A valid xz stream of one block whose chunks are stored, so that the tests need no xz program. */
export function xz(content: string | Uint8Array): Buffer {
  const bytes = Buffer.from(content);
  const withCrc = (part: Uint8Array) => Buffer.concat([part, uint32(crc32(part))]);
  const flags = Buffer.of(0, 1);
  const parts = [withCrc(Buffer.of(2, 0, 0x21, 1, 0, 0, 0, 0))];
  for (let start = 0; start < bytes.length; start += 0x8000) {
    const chunk = bytes.subarray(start, start + 0x8000);
    parts.push(Buffer.of(1, (chunk.length - 1) >> 8, (chunk.length - 1) & 0xff), chunk);
  }
  const block = Buffer.concat([...parts, Buffer.of(0)]);
  const index = withCrc(padded(Buffer.of(0, 1, ...varint(block.length + 4), ...varint(bytes.length)), 4));
  const footer = Buffer.concat([uint32(index.length / 4 - 1), flags]);
  const head = [Buffer.from("\xfd7zXZ\0", "latin1"), withCrc(flags)];
  const tail = [uint32(crc32(bytes)), index, uint32(crc32(footer)), footer, Buffer.from("YZ")];
  return Buffer.concat([...head, padded(block, 4), ...tail]);
}

/** Numbered lines that compress about as well as a log does. */
export function logLines(count: number, tag = "line"): string {
  return Array.from({ length: count }, (_, n) => `${tag} ${n} id=${crc32(tag + n).toString(16)}\n`).join("");
}

export const PNG = Buffer.from("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "latin1");
