import { ProblemError } from "backtrail";
import type { Report } from "../scale/protocol.ts";
import type { Workers, Session } from "../scale/session.ts";
import { Board } from "./board.ts";
import type { WorkerSlot, SlotEvents } from "./worker-slot.ts";

/** How long a thread may take over its last report. Then the one before it stands. */
const GRACE_MS = 200;
/** The part of that which may lie beyond the time limit. */
const OVERTIME_MS = 40;
const DEATHS_BORNE = 3;

export interface Seat {
  index: number;
  slot: WorkerSlot;
  loan: number | undefined;
}

export type OpenSlot = (index: number, board: Board, events: SlotEvents) => WorkerSlot;

/** Slots that share one depth-first search: a busy one gives up a piece whenever another is idle. */
export class Pool implements Workers {
  strategy: string;
  protected readonly session: Session;
  protected readonly board = new Board();
  protected readonly seats: Seat[] = [];
  private readonly size: number;
  private readonly openSlot: OpenSlot;
  private deaths = 0;
  private onChange = (): void => {};

  constructor(session: Session, strategy: string, size: number, openSlot: OpenSlot) {
    this.session = session;
    this.strategy = strategy;
    this.size = size;
    this.openSlot = openSlot;
  }

  bound(): number | undefined {
    return this.session.work.bound();
  }

  start(): void {
    this.board.allowNodes(this.session.nodesLeft);
    for (let index = 0; index < this.size; index++) this.seat(index);
    this.deal();
  }

  async stop(): Promise<void> {
    const { seats, session } = this;
    this.board.stop();
    await new Promise<void>((resolve) => {
      const timer = setTimeout(
        resolve,
        Math.max(1, Math.min(GRACE_MS, session.msLeft + OVERTIME_MS)),
      );
      this.onChange = (): void => {
        if (!session.work.isSettled && seats.some(({ loan }) => loan !== undefined)) return;
        clearTimeout(timer);
        resolve();
      };
      this.onChange();
    });
    for (const { slot } of seats) slot.close();
  }

  protected take(_seat: Seat, loan: number, report: Report): void {
    const delivered = this.session.accept(loan, report);
    if (report.solutions.length > 0) void delivered.then(() => this.board.noteUnread(-1));
  }

  protected deal(): void {
    const { work } = this.session;
    let idle = 0;
    for (const seat of this.seats) {
      if (seat.loan === undefined && !this.lendTo(seat)) idle++;
    }
    // With one piece in reserve, a thread that runs dry need not wait for another to notice.
    this.board.wanted = this.size > 1 ? idle + 1 - work.waitingCount : 0;
  }

  protected lendTo(seat: Seat): boolean {
    const { work } = this.session;
    const lent = work.lend();
    if (!lent) return false;
    this.board.cost = work.best?.cost;
    seat.loan = lent.loan;
    seat.slot.assign({ piece: lent.piece });
    return true;
  }

  private seat(index: number): void {
    const { session } = this;
    const then = (action: (seat: Seat) => void): void => {
      session.guard(() => {
        action(this.seats[index]);
        this.board.cost = session.work.best?.cost;
        if (!session.hasEnded) this.deal();
      });
      this.onChange();
    };
    const slot = this.openSlot(index, this.board, {
      onReport: (report) =>
        then((seat) => {
          const loan = seat.loan!;
          if (!report.kept) seat.loan = undefined;
          this.take(seat, loan, report);
        }),
      onError: (thrown) =>
        then((seat) => {
          seat.loan = undefined;
          session.fail(thrown);
        }),
      onDeath: (cause) => then((seat) => this.replace(seat, cause)),
    });
    this.seats[index] = { index, slot, loan: undefined };
  }

  private replace(seat: Seat, cause: string): void {
    const { session } = this;
    if (seat.loan !== undefined) session.work.recall(seat.loan);
    seat.loan = undefined;
    if (session.hasEnded) return;
    if (++this.deaths > DEATHS_BORNE + this.size) {
      throw new ProblemError(`${this.deaths} threads have died, the last because ${cause}`);
    }
    session.notify(`a thread died (${cause}); its work is being done again`);
    this.seat(seat.index);
  }
}
