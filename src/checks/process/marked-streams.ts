import { randomBytes } from 'node:crypto';
import { Capture } from './capture.js';
import type { StreamName } from './run-process.js';
import { FIELD_END, NO_TRACER, RECORD_END, readTracerReport, type TracerReport } from './tracer.js';

/** What came back through a wrapper, besides the command's output. */
export type WrapperReport = {
  tracer: TracerReport;
  /** The command's own. `null` when its end was not seen on both streams. */
  exitCode: number | null;
  hasStarted: boolean;
  /** What the command wrote to one stream arrived on the other. */
  isMixed: boolean;
  /** What the wrapper itself printed before and after the command. */
  remarks: string;
};

type StreamState = { held: Buffer; isOpen: boolean; status: number | null };

const MARK_START = 0x1e;
const CAPTURE_BYTES = 2 * 1024 * 1024;
/** A record holds two commands. One that goes on beyond this was cut, and would swallow all that follows. */
const MAX_RECORD_BYTES = 512 * 1024;
const NOTHING = Buffer.alloc(0);

/**
 * Parts two streams into the command's output, the records among it, and a wrapper's own remarks. A third stream for
 * the records would not pass through a wrapper, nor from Node to a bash on Windows.
 */
export class MarkedStreams {
  readonly #id = randomBytes(8).toString('hex');
  readonly #mark = Buffer.concat([Buffer.of(MARK_START), Buffer.from(this.#id)]);
  readonly #streams: Record<StreamName, StreamState>;
  readonly #records = new Capture(CAPTURE_BYTES);
  readonly #remarks = new Capture(CAPTURE_BYTES);
  #hasStarted = false;
  #isTraced: boolean;
  #isMixed = false;

  /** Behind a wrapper, records say where the command's output starts and ends, and whether bash runs it. */
  constructor({ isWrapped }: { isWrapped: boolean }) {
    const state = { held: NOTHING, isOpen: !isWrapped, status: null };
    this.#streams = { stdout: { ...state }, stderr: { ...state } };
    this.#isTraced = !isWrapped;
  }

  /** What starts a record, as a format for `printf`. So a wrapper that echoes its script shows no record. */
  get mark(): string {
    return `\\036${this.#id}`;
  }

  /** Returns the command's own part of a chunk. */
  sift(stream: StreamName, chunk: Buffer): Buffer {
    const state = this.#streams[stream];
    const own: Buffer[] = [];
    let rest = Buffer.concat([state.held, chunk]);
    for (;;) {
      const start = this.#findRecord(rest);
      if (state.isOpen) own.push(rest.subarray(0, start));
      else this.#remarks.add(rest.subarray(0, start));
      rest = rest.subarray(start);
      const end = rest.indexOf(RECORD_END);
      if (end < 0) break;
      this.#read(stream, rest.subarray(this.#mark.length, end + 1));
      rest = rest.subarray(end + 1);
    }
    state.held = rest.length > MAX_RECORD_BYTES ? NOTHING : rest;
    if (rest.length > MAX_RECORD_BYTES) state.isOpen = false;
    return Buffer.concat(own);
  }

  report(command: string): WrapperReport {
    const { stdout, stderr } = this.#streams;
    return {
      tracer: this.#isTraced ? readTracerReport(command, this.#records.read()) : NO_TRACER,
      exitCode: stdout.status === stderr.status ? stdout.status : null,
      hasStarted: this.#hasStarted,
      isMixed: this.#isMixed,
      remarks: this.#remarks.read().text,
    };
  }

  /** Where the next record starts, also when only a part of its mark has arrived. Else the end. */
  #findRecord(bytes: Buffer): number {
    const whole = bytes.indexOf(this.#mark);
    if (whole >= 0) return whole;
    const last = bytes.lastIndexOf(MARK_START);
    const isStartOfMark = last >= 0 && bytes.subarray(last).equals(this.#mark.subarray(0, bytes.length - last));
    return isStartOfMark ? last : bytes.length;
  }

  #read(stream: StreamName, record: Buffer): void {
    const [name, writtenTo, value] = record.toString().slice(0, -1).split(FIELD_END);
    const state = this.#streams[stream];
    if (name !== 'open' && name !== 'close') {
      this.#records.add(record);
      return;
    }
    this.#isMixed ||= writtenTo !== stream;
    if (name === 'open') {
      this.#hasStarted = true;
      this.#isTraced = value === 'traced';
    } else if (state.isOpen) {
      state.status = Number(value);
    }
    state.isOpen = name === 'open';
  }
}
