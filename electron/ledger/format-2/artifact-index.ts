/** Thousands of files may share one hash, and finding the first of them must not sort them all. */
export const ARTIFACT_INDEX = `
DROP INDEX artifacts_by_hash;
CREATE INDEX artifacts_by_hash ON artifacts (hash, path);
`;
