/** Raise this whenever the same page could get other shots, painted text or gate results. */
export const CAPTURE_VERSION: string = '2';

/** Likewise for the app probe and a brief's steps. Only captures that have either carry it. */
export const USE_VERSION = '3';
