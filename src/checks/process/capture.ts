const LINE_FEED = 0x0a;
/** In ASCII: any wider character would double the memory that the whole text takes. */
const GAP = '[... output omitted ...]\n';
/** A line costs the judge far more memory than its bytes do. */
const LINES_AT_EACH_END = 20_000;

/** Keeps the start and the end of a stream in a limited amount of memory. */
export class Capture {
  readonly #half: number;
  /** The first half is filled once. The second is a ring, so that no chunk has to stay alive. */
  #bytes = Buffer.alloc(0);
  #length = 0;

  constructor(limit: number) {
    this.#half = limit / 2;
  }

  add(chunk: Buffer): void {
    this.#makeRoom(this.#length + chunk.length);
    for (let offset = 0; offset < chunk.length; ) {
      const copied = chunk.copy(this.#bytes, this.#position(), offset);
      offset += copied;
      this.#length += copied;
    }
  }

  /** A line that the gap cuts is left out whole: half of it could pass for another line, or be half a secret. */
  read(): { text: string; truncated: boolean } {
    const isWhole = this.#length <= this.#bytes.length;
    const head = this.#bytes.subarray(0, isWhole ? this.#length : this.#half);
    const oldest = this.#position();
    const tail = isWhole
      ? head
      : Buffer.concat([this.#bytes.subarray(oldest), this.#bytes.subarray(this.#half, oldest)]);
    const [headEnd, tailStart] = [endOfFirstLines(head), startOfLastLines(tail)];
    if (isWhole && (tailStart <= headEnd || headEnd === 0)) return { text: head.toString(), truncated: false };
    return { text: head.toString('utf8', 0, headEnd) + GAP + tail.toString('utf8', tailStart), truncated: true };
  }

  /** Most streams are short, and megabytes for each would keep the garbage collector busy. */
  #makeRoom(wanted: number): void {
    const limit = 2 * this.#half;
    if (this.#bytes.length >= Math.min(wanted, limit)) return;
    this.#bytes = Buffer.concat([this.#bytes], Math.min(2 * wanted, limit));
  }

  #position(): number {
    return this.#length < this.#half ? this.#length : this.#half + (this.#length % this.#half);
  }
}

function endOfFirstLines(bytes: Buffer): number {
  let end = 0;
  for (let lines = 0; lines < LINES_AT_EACH_END; lines += 1) {
    const next = bytes.indexOf(LINE_FEED, end);
    if (next < 0) break;
    end = next + 1;
  }
  return end;
}

/** Always just after a line feed, or at the end. */
function startOfLastLines(bytes: Buffer): number {
  let start = bytes.length;
  for (let lines = 0, at = start; lines <= LINES_AT_EACH_END && at > 0; lines += 1) {
    at = bytes.lastIndexOf(LINE_FEED, at - 1);
    if (at >= 0) start = at + 1;
  }
  return start;
}
