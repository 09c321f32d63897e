// These names are Jack Vance's, from his four novels of the planet Tschai. Reports get them only from
// here, so that a game can do without them; one that charges fees should. The rows of the printed
// tables keep theirs, in the moderator's log. So do the rules in docs/, until renaming.ts gives a game's own.

export const VANCE = {
  world: "Tschai",
  moons: ["Az", "Braz"],
  nightBeast: "nighthound",
  money: "sequins",
  mount: "leaphorses",
  /** From the least valuable to the most. */
  coins: ["bice", "clear", "milk", "sard", "blue", "emerald", "scarlet", "purple"],
  places: {
    north: "North of Jalkh",
    heartland: "Kotan",
    waste: "Dead Steppe",
    crossroads: "Pera",
    plains: "Kislovan",
    preserve: "Carabas",
    shore: "Kislovan coast",
    hunterCity: "Hei",
    south: "South of Hei",
    farSide: "Charchan",
    court: "Cath",
    swimmerCity: "Ao Hidis",
    jungle: "Kachan",
    peaks: "Rakh",
    isle: "Vord",
  },
  peoples: {
    delvers: "Pnume",
    hermits: "Phung",
    pranksters: "Old Chasch",
    trackers: "Blue Chasch",
    riders: "Green Chasch",
    hunters: "Dirdir",
    swimmers: "Wankh",
    marsh: "Marshmen",
    nomads: "Nomads",
    highlanders: "Hoch Hars",
    seers: "Dugbos",
    traders: "Grays",
    zealots: "Khors",
    tinkers: "Lokhars",
    sharpers: "Thangs",
    pickpockets: "Kabs",
    courtiers: "Yaos",
  },
  servants: {
    delvers: "Pnumekin",
    pranksters: "Old Chaschmen",
    trackers: "Blue Chaschmen",
    hunters: "Dirdirmen",
    swimmers: "Wankhmen",
  },
  /** Peoples of whom only ruins are left. */
  vanished: { shivvan: "Shivvan", gjee: "Gjee", fesa: "Fesa", hsi: "Hsi" },
};
