const BLOCK_LINES = 256;

/** Many lines in little more memory than their text: one string for each block of them. */
export class LineStore {
  count = 0;
  characters = 0;
  readonly #blocks: string[] = [];
  #last: string[] = [];

  add(lines: readonly string[]): void {
    for (const line of lines) {
      this.characters += line.length + 1;
      if (this.#last.push(line) < BLOCK_LINES) continue;
      this.#blocks.push(this.#last.join("\n"));
      this.#last = [];
    }
    this.count += lines.length;
  }

  /** As an array's. */
  slice(start: number, end: number): string[] {
    const first = Math.floor(start / BLOCK_LINES);
    const lines: string[] = [];
    for (let block = first; block * BLOCK_LINES < Math.min(end, this.count); block++) lines.push(...this.#block(block));
    return lines.slice(start - first * BLOCK_LINES, end - first * BLOCK_LINES);
  }

  /** The index of the next line after or before `from` that fits. It goes round at the ends. */
  find(pattern: RegExp, from: number, step: 1 | -1): number | undefined {
    let held = -1;
    let lines: readonly string[] = [];
    for (let passed = 1; passed <= this.count; passed++) {
      const index = (from + step * passed + this.count) % this.count;
      const block = Math.floor(index / BLOCK_LINES);
      if (block !== held) lines = this.#block((held = block));
      if (pattern.test(lines[index % BLOCK_LINES] ?? "")) return index;
    }
    return undefined;
  }

  #block(index: number): readonly string[] {
    return this.#blocks[index]?.split("\n") ?? this.#last;
  }
}
