/** One observation: the weighted sum of some unknowns, plus noise. */
export interface Row {
  terms: Term[];
  value: number;
  variance: number;
}

export type Term = readonly [unknown: number, weight: number];

/** Bayesian linear regression, a row at a time: a joint normal belief about some unknowns. */
export class Regression {
  private readonly size: number;
  private readonly means: Float64Array;
  private readonly covariances: Float64Array;

  /** Every unknown starts with mean zero. */
  constructor(size: number, priorCovariance: (i: number, j: number) => number) {
    this.size = size;
    this.means = new Float64Array(size);
    this.covariances = new Float64Array(size * size);
    for (let i = 0; i < size; i++) {
      for (let j = 0; j < size; j++) this.covariances[i * size + j] = priorCovariance(i, j);
    }
  }

  covariance(i: number, j: number): number {
    return this.covariances[i * this.size + j] as number;
  }

  meanOf(terms: readonly Term[]): number {
    let mean = 0;
    for (const [i, weight] of terms) mean += weight * (this.means[i] as number);
    return mean;
  }

  /** The covariance of one unknown with a weighted sum. */
  covarianceWith(i: number, terms: readonly Term[]): number {
    let covariance = 0;
    for (const term of terms) covariance += term[1] * this.covariance(i, term[0]);
    return covariance;
  }

  varianceOf(terms: readonly Term[]): number {
    let variance = 0;
    for (const term of terms) variance += term[1] * this.covarianceWith(term[0], terms);
    return variance;
  }

  observe({ terms, value, variance }: Row): void {
    const { size, means, covariances } = this;
    const spread = variance + this.varianceOf(terms);
    const surprise = value - this.meanOf(terms);
    const links = new Float64Array(size);
    for (let i = 0; i < size; i++) links[i] = this.covarianceWith(i, terms);
    for (let i = 0; i < size; i++) {
      const gain = (links[i] as number) / spread;
      (means[i] as number) += gain * surprise;
      for (let j = 0; j < size; j++) (covariances[i * size + j] as number) -= gain * (links[j] as number);
    }
  }

  /** What the fit leaves unexplained, in units of the rows' variances, and its degrees of freedom. */
  residual(rows: readonly Row[]): { squares: number; degrees: number } {
    let squares = 0;
    let degrees = 0;
    for (const { terms, value, variance } of rows) {
      squares += (value - this.meanOf(terms)) ** 2 / variance;
      degrees += 1 - this.varianceOf(terms) / variance;
    }
    return { squares, degrees };
  }
}
