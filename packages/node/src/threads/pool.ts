import { ProblemError } from "backtrail";
import type { Report } from "../scale/protocol.ts";
import type { Crew, Session } from "../scale/session.ts";
import { Board } from "./board.ts";
import type { Lane, LaneEvents } from "./lane.ts";

/** How long a thread may take over its last report. Then the one before it stands. */
const GRACE_MS = 200;
const DEATHS_BORNE = 3;

export interface Seat {
  index: number;
  lane: Lane;
  loan: number | undefined;
}

export type OpenLane = (index: number, board: Board, events: LaneEvents) => Lane;

/** Lanes that share one depth-first search: a busy one gives up a piece whenever another is idle. */
export class Pool implements Crew {
  strategy: string;
  protected readonly session: Session;
  protected readonly board = new Board();
  protected readonly seats: Seat[] = [];
  private readonly size: number;
  private readonly openLane: OpenLane;
  private deaths = 0;
  private onChange = (): void => {};

  constructor(session: Session, strategy: string, size: number, openLane: OpenLane) {
    this.session = session;
    this.strategy = strategy;
    this.size = size;
    this.openLane = openLane;
  }

  bound(): number | undefined {
    return this.session.ledger.bound();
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
      const timer = setTimeout(resolve, GRACE_MS);
      this.onChange = (): void => {
        if (!session.ledger.isSettled && seats.some(({ loan }) => loan !== undefined)) return;
        clearTimeout(timer);
        resolve();
      };
      this.onChange();
    });
    for (const { lane } of seats) lane.close();
  }

  protected take(_seat: Seat, loan: number, report: Report): void {
    const delivered = this.session.accept(loan, report);
    if (report.solutions.length > 0) void delivered.then(() => this.board.noteUnread(-1));
  }

  protected deal(): void {
    const { ledger } = this.session;
    let idle = 0;
    for (const seat of this.seats) {
      if (seat.loan === undefined && !this.lendTo(seat)) idle++;
    }
    // With one piece in reserve, a thread that runs dry need not wait for another to notice.
    this.board.wanted = this.size > 1 ? idle + 1 - ledger.waitingCount : 0;
  }

  protected lendTo(seat: Seat): boolean {
    const { ledger } = this.session;
    const lent = ledger.lend();
    if (!lent) return false;
    this.board.cost = ledger.best?.cost;
    seat.loan = lent.loan;
    seat.lane.assign({ piece: lent.piece });
    return true;
  }

  private seat(index: number): void {
    const { session } = this;
    const then = (action: (seat: Seat) => void): void => {
      session.guard(() => {
        action(this.seats[index]);
        this.board.cost = session.ledger.best?.cost;
        if (!session.hasEnded) this.deal();
      });
      this.onChange();
    };
    const lane = this.openLane(index, this.board, {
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
    this.seats[index] = { index, lane, loan: undefined };
  }

  private replace(seat: Seat, cause: string): void {
    const { session } = this;
    if (seat.loan !== undefined) session.ledger.recall(seat.loan);
    seat.loan = undefined;
    if (session.hasEnded) return;
    if (++this.deaths > DEATHS_BORNE + this.size) {
      throw new ProblemError(`${this.deaths} threads have died, the last because ${cause}`);
    }
    session.notify(`a thread died (${cause}); its work is being done again`);
    this.seat(seat.index);
  }
}
