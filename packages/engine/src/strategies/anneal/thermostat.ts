import type { Random } from "../../support/random.ts";

const SAMPLES = 256;
/** What a step uphill of the temperature's own size takes off the temperature. */
const STEP = 0.02;
/** Rises below this are rounding. */
export const TINY = 1e-9;

/**
 * Sets the temperature, whatever the scale of the costs. It holds the heat where it is told to: the
 * mean rise that is accepted for each uphill edit, as a part of the typical rise.
 */
export class Thermostat {
  temperature = 0;
  /** The median of the latest rises. */
  typicalRise = Infinity;
  private heat = 0;
  private readonly rises: number[] = [];
  private count = 0;

  /** A heat of 0 accepts no step uphill. */
  aim(heat: number): void {
    if (heat === 0 || heat > this.heat) this.temperature = 0;
    this.heat = heat;
  }

  /** The most that an edit may add to the total, drawn by the rule of Metropolis. */
  threshold(random: Random): number {
    return -this.temperature * Math.log(1 - random.fraction());
  }

  /** A rise of Infinity is one that was not measured. */
  note(rise: number, isAccepted: boolean): void {
    if (!(rise > TINY)) return;
    if (rise < Infinity) this.sample(rise);
    const { heat, typicalRise, temperature } = this;
    if (heat === 0 || typicalRise === Infinity) return;
    if (temperature === 0) this.temperature = typicalRise * Math.sqrt(heat);
    else if (isAccepted) this.temperature -= STEP * Math.min(rise, 8 * temperature);
    else if (temperature < typicalRise) this.temperature += STEP * heat * typicalRise;
  }

  private sample(rise: number): void {
    this.rises[this.count++ % SAMPLES] = rise;
    if ((this.count & (this.count - 1)) !== 0 && this.count % (64 * SAMPLES) !== 0) return;
    this.typicalRise = Float64Array.from(this.rises).sort()[this.rises.length >> 1];
  }
}
