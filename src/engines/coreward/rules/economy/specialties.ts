/** What a world can be given over to, in the words that players read. */
export const SPECIALTIES = {
  farms: "its land yields double, and half as many again are born",
  mines: "its ores yield half as much again",
  foundries: "each of its factories earns 5",
  yards: "its ships cost 15% less",
  academy: "its research goes half as far again",
  market: "it ships double the freight, and pays a quarter more for what it buys",
  bastion: "its militia is trebled",
};
export type Specialty = keyof typeof SPECIALTIES;
export const SPECIALTY_NAMES = Object.keys(SPECIALTIES) as Specialty[];

export const SPECIALTY_PRICE = 120;
export const SETTLERS_TO_SPECIALISE = 100;

export const YARDS_PRICE = 0.85;
export const ACADEMY_YIELD = 1.5;
export const MARKET_PRICE = 1.25;
export const BASTION_MILITIA = 3;
