export type Pacts = object;
