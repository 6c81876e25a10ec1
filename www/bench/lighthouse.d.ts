/** The score from 0 to 100, and the total blocking time in milliseconds. */
export function score(path: string): Promise<{ score: number; blocking: number }>;
