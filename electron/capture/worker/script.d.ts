/** A module bundled into a classic script, which leaves its exports in the variable `script`. */
declare module '*?script' {
  const source: string;
  export default source;
}
