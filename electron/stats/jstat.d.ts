declare module 'jstat' {
  const jStat: {
    normal: {
      pdf(x: number, mean: number, sd: number): number;
      cdf(x: number, mean: number, sd: number): number;
      inv(p: number, mean: number, sd: number): number;
    };
    studentt: { inv(p: number, degrees: number): number };
    beta: { inv(p: number, alpha: number, beta: number): number };
    chisquare: { inv(p: number, degrees: number): number };
    variance(values: number[], ofSample: boolean): number;
    corrcoeff(xs: number[], ys: number[]): number;
  };
  export default jStat;
}
