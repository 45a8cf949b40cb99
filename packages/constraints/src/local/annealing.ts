import type { Random } from "backtrail";
import type { Structure, Temperatures } from "./structure.ts";

/** The work between two looks at the temperature. */
const STAGE = 20_000;
const FIRST_ROUND = 1_000_000;
/** Each round is so many times as long as the one before. */
const GROWTH = 4;

/** Simulated annealing, in rounds of cooling that grow. Once it has a plan, the last takes all that is left of a limit. */
export class Annealing {
  readonly structure: Structure;
  /** The cost of the plan that the structure remembers. */
  least = Infinity;
  private readonly random: Random;
  private readonly used: () => number | undefined;
  private temperatures!: Temperatures;
  /** The work that the round is to take. Infinity for the last. */
  private length = FIRST_ROUND / GROWTH;
  private begun: { work: number; used: number } | undefined;

  /** `used` gives the part of the run's limit that is spent. */
  constructor(structure: Structure, random: Random, used: () => number | undefined) {
    this.structure = structure;
    this.random = random;
    this.used = used;
  }

  /** Starts a round. */
  begin(better: Int32Array | undefined): void {
    const { structure, begun } = this;
    const [work, used] = [structure.work, this.used() ?? 0];
    const left = begun ? ((work - begun.work) / (used - begun.used)) * (1 - used) : Infinity;
    this.begun = { work, used };
    this.temperatures = structure.begin(better);
    this.keepIfLeast();
    this.length *= GROWTH;
    if (this.least < Infinity && left < (1 + GROWTH / 2) * this.length) this.length = Infinity;
  }

  /** Takes a stage of the round. False once the round is over. */
  advance(): boolean {
    const { structure, random } = this;
    const { hot, cold } = this.temperatures;
    const progress = this.progress();
    const temperature = hot > 0 ? hot * (cold / hot) ** progress : 0;
    for (const until = structure.work + STAGE; structure.work < until;) {
      structure.step(-temperature * Math.log(1 - random.fraction()));
      this.keepIfLeast();
    }
    return progress < 1;
  }

  private keepIfLeast(): void {
    const { structure } = this;
    if (structure.cost >= this.least) return;
    this.least = structure.cost;
    structure.keep();
  }

  private progress(): number {
    const { work, used } = this.begun!;
    const ofLimit = ((this.used() ?? 0) - used) / (1 - used);
    return Math.min(1, Math.max((this.structure.work - work) / this.length, ofLimit));
  }
}
