export const CENSUS_EVERY = 5;
