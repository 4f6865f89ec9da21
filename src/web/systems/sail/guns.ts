/** The guns that a chandler keeps. A file may name any poundage. */
export const USUAL_POUNDS = [4, 6, 9, 12, 18, 24, 32, 42] as const;
