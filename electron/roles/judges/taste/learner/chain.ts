import type { Term } from '../../../../../contract/taste.ts';
import { TRAIT_IDS, type TraitId } from '../../../../../contract/traits.ts';
import { normal, type Random, weightedIndex } from '../../../../base/random.ts';
import { sum } from '../../measured/survey/tally.ts';
import { STRAIGHT } from './curves.ts';
import { type Evidence, lookUp } from './evidence.ts';
import type { Prior } from './prior.ts';

/** A strong trait's weight, in log odds from one end to the other, is log-normal with this median and spread. */
const WEIGHT = { median: 8, spread: 0.7 };
/**
 * A taste for a whole style leans a little on many traits. This is how much, in the same units. It is log-normal and
 * wide, so that the evidence can turn it up or all but off.
 */
const BLEND = { median: 0.6, spread: 1.2 };
const BAR_SPREAD = 1.5;
const OFF = -1;

/** What one trait does in the present draw. */
interface Slot extends Prior {
  trait: TraitId;
  totalOdds: number;
  leads: Float32Array[];
  curve: number;
  weight: number;
  /** Its slope besides, of either sign, for each unit of the blend. */
  faint: number;
}

type Setting = Pick<Slot, 'curve' | 'weight'>;
const UNUSED: Setting = { curve: OFF, weight: 0 };

/** Walks over the tastes that fit the evidence, by Metropolis steps that add, drop, swap or alter one trait. */
export class Chain {
  readonly #random: Random;
  readonly #evidence: Evidence;
  readonly #slots: Slot[];
  readonly #nothing: Float32Array;
  /** By observation: its lead now, and under the step that is being tried. */
  #leads: Float64Array;
  #tried: Float64Array;
  #fit = -Infinity;
  #bar = 0;
  #blend = BLEND.median;

  constructor(evidence: Evidence, priors: Prior[], random: Random) {
    const size = evidence.bar.length;
    this.#random = random;
    this.#evidence = evidence;
    this.#nothing = new Float32Array(size);
    this.#leads = new Float64Array(size);
    this.#tried = new Float64Array(size);
    this.#slots = TRAIT_IDS.map((trait, index) => ({
      trait,
      ...(priors[index] as Prior),
      totalOdds: sum((priors[index] as Prior).odds, Number),
      faint: 0,
      leads: evidence.leads[index] as Float32Array[],
      ...UNUSED,
    })).filter(({ totalOdds }) => totalOdds > 0);
    this.#accepts(this.#nothing, 0, this.#nothing, 0, 1);
  }

  sweep(): Term[] {
    for (const slot of this.#slots) {
      if (slot.curve === OFF) this.#set(slot, this.#fresh(slot), slot.totalOdds);
      else this.#set(slot, UNUSED, 1 / slot.totalOdds);
      if (slot.curve === OFF) continue;
      this.#set(slot, { curve: this.#fresh(slot).curve, weight: slot.weight }, 1);
      this.#set(slot, { curve: slot.curve, weight: this.#draw(WEIGHT) }, 1);
      this.#swap(slot);
    }
    this.#stirBlend();
    const bar = normal(this.#random, BAR_SPREAD);
    if (this.#accepts(this.#evidence.bar, this.#bar, this.#evidence.bar, bar, 1)) this.#bar = bar;
    const terms: Term[] = [];
    for (const { trait, curve, weight, faint } of this.#slots) {
      if (curve !== OFF) terms.push([trait, curve, weight]);
      if (faint !== 0)
        terms.push([trait, faint > 0 ? STRAIGHT.rising : STRAIGHT.falling, this.#blend * Math.abs(faint)]);
    }
    return terms;
  }

  #draw({ median, spread }: typeof WEIGHT): number {
    return median * Math.exp(normal(this.#random, spread));
  }

  /** Tries a new faint slope for each trait, and then a new size for them all. */
  #stirBlend(): void {
    const together = new Float32Array(this.#leads.length);
    for (const slot of this.#slots) {
      const leads = this.#leadsOf(slot, STRAIGHT.rising);
      const faint = normal(this.#random, slot.faintSpread);
      if (this.#accepts(leads, this.#blend * slot.faint, leads, this.#blend * faint, 1)) slot.faint = faint;
      for (let row = 0; row < leads.length; row++)
        together[row] = (together[row] as number) + slot.faint * (leads[row] as number);
    }
    const blend = this.#draw(BLEND);
    if (this.#accepts(together, this.#blend, together, blend, 1)) this.#blend = blend;
  }

  #fresh({ odds }: Slot): Setting {
    return { curve: weightedIndex(this.#random, odds), weight: this.#draw(WEIGHT) };
  }

  #leadsOf({ leads }: Slot, curve: number): Float32Array {
    return curve === OFF ? this.#nothing : (leads[curve] as Float32Array);
  }

  #set(slot: Slot, { curve, weight }: Setting, odds: number): void {
    if (
      !this.#accepts(this.#leadsOf(slot, slot.curve), slot.weight, this.#leadsOf(slot, curve), weight, odds)
    )
      return;
    slot.curve = curve;
    slot.weight = weight;
  }

  /** Lets another trait take this one's place in one step, since two that go together explain the same votes. */
  #swap(slot: Slot): void {
    const other = this.#slots[Math.floor(this.#random() * this.#slots.length)] as Slot;
    if (other.curve !== OFF) return;
    const { curve } = this.#fresh(other);
    const { weight } = slot;
    const odds = other.totalOdds / slot.totalOdds;
    if (!this.#accepts(this.#leadsOf(slot, slot.curve), weight, this.#leadsOf(other, curve), weight, odds))
      return;
    Object.assign(other, { curve, weight });
    Object.assign(slot, UNUSED);
  }

  /** Tries taking one weighted column out of the leads and putting another in, at these prior odds. */
  #accepts(from: Float32Array, less: number, to: Float32Array, more: number, odds: number): boolean {
    const { logChances } = this.#evidence;
    const [leads, tried] = [this.#leads, this.#tried];
    let fit = 0;
    for (let row = 0; row < leads.length; row++) {
      const lead = (leads[row] as number) - less * (from[row] as number) + more * (to[row] as number);
      tried[row] = lead;
      fit += lookUp(logChances[row] as Float32Array, lead);
    }
    if (this.#random() >= odds * Math.exp(fit - this.#fit)) return false;
    this.#fit = fit;
    this.#leads = tried;
    this.#tried = leads;
    return true;
  }
}
