import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { openPath } from "../src/node/index.ts";
import { type Files, tgz, zip } from "./archives.ts";
import { read } from "./read.ts";

const root = mkdtempSync(join(tmpdir(), "ksbundle-open-"));
afterAll(() => rmSync(root, { recursive: true }));

function folderWith(name: string, files: Files): string {
  mkdirSync(join(root, name));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name, path)), { recursive: true });
    writeFileSync(join(root, name, path), content);
  }
  return join(root, name);
}

it("reads a folder in a stable order, its own files first, archives included", async () => {
  const folder = folderWith("site [1]*", { "a/x.zip": zip({ y: "1" }), z: "2", ".hidden": "", "._z": "", b: "3" });
  const { texts } = await read(await openPath(folder));
  expect(Object.keys(texts)).toEqual([".hidden", "b", "z", "a/x.zip/y"]);
});

it("follows no link and opens no pipe in a folder", async () => {
  const outside = folderWith("outside", { private: "1" });
  const folder = folderWith("links", { real: "2" });
  symlinkSync(outside, join(folder, "to-folder"));
  symlinkSync(join(outside, "private"), join(folder, "to-file"));
  symlinkSync(folder, join(folder, "loop"));
  execFileSync("mkfifo", [join(folder, "pipe")]);
  expect((await read(await openPath(folder))).texts).toEqual({ real: "2" });
});

it("reads a pipe that is the input", async () => {
  const pipe = join(root, "pipe");
  execFileSync("mkfifo", [pipe]);
  const [{ texts }] = await Promise.all([read(await openPath(pipe)), writeFile(pipe, tgz({ a: "1" }))]);
  expect(texts).toEqual({ a: "1" });
});

it("takes a host from the name of the folder itself", async () => {
  const { entries } = await read(await openPath(folderWith("master2", { "df_-h.txt": "" })));
  expect(entries["df_-h.txt"].hints).toEqual({ command: "df -h", host: "master2" });
});

it("calls an empty folder and an empty file empty", async () => {
  for (const path of [folderWith("nothing", {}), join(folderWith("zero", { file: "" }), "file")]) {
    expect((await read(await openPath(path))).problems).toMatchObject([{ reason: "empty" }]);
  }
});

it("names a missing input and the cause", async () => {
  const path = join(root, "absent.tgz");
  await expect(openPath(path)).rejects.toThrow(`${path}: no such file or directory`);
});

it.runIf(process.platform === "linux")("reads files and folders whose names are GBK", async () => {
  const folder = folderWith("gbk", { "节点.txt": "1" });
  const inFolder = (name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, "latin1")]);
  mkdirSync(inFolder("\xc8\xd5\xd6\xbe"));
  writeFileSync(inFolder("\xc8\xd5\xd6\xbe/\xb4\xed.txt"), "2");
  expect((await read(await openPath(folder))).texts).toEqual({ "节点.txt": "1", "日志/错.txt": "2" });

  const asTyped = inFolder("\xc8\xd5\xd6\xbe/\xb4\xed.txt").toString();
  expect(Object.values((await read(await openPath(asTyped))).texts)).toEqual(["2"]);
});
