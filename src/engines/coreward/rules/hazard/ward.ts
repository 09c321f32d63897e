/** How far from a galaxy's core its Wardens' ward reaches, in hexes. */
export const WARD = 8;
