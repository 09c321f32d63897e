/** Markdown. The kit adds the orders, and how to send them. */
export const RULEBOOK = `Two mining cartels fight for an asteroid shaped like a ring, with a tiny black hole at its centre. Three alien bases stand on its inner face, and whoever holds more of them after ten turns wins. A missile that misses stays in orbit, and comes round again on friend and foe.

## The ring

The map is the whole surface: 30 columns round the ring, and 15 rows round its thickness. Go off any edge and you come in at the opposite one. Hex 1508 is column 15, row 08. The six directions are N, NE, SE, S, SW and NW.

Rows 05 to 11 are the **inside**, which faces the hole, and the rest are the **outside**. The bases are Kiln at 0508, Lantern at 1508 and Obelisk at 2508. Each game has its own 10 mountains, which stop salvos, and 24 craters, which give shelter. If your map has no mountains, the moderator has chosen to count them as plain ground.

## Vehicles

| Vehicle | Move | Missiles | Attack | Price | With a laser |
|---|---|---|---|---|---|
| PSV | 4 | 1 | 2 | 3 | 5 |
| MPV | 3 | 2 | 4 | 4 | 6 |
| HEV | 2 | 3 | 6 | 4 | 7 |

A PSV or MPV flies, so it can cross a mountain, though not stop on one. An HEV must go round. Each kind has a twin with a laser in place of its missiles. Missiles are reloaded every turn.

You start with 20 points and get 4 more after each turn, but can never have more than 20 in hand. \`LAND\` buys a vehicle and sets it down anywhere on the outside but a mountain. It gets a number that you have not used before, and acts from the next turn. You can order a landing while you have fewer than 6 vehicles, counting those that are landing. Any number of vehicles, of either side, can share a hex.

You see the whole ring. You do not see the other side's orders or points, or whether a vehicle of theirs has missiles or a laser until it has fired.

## A turn

A turn is one minute. Both sides write their orders in secret, and all are carried out together:

1. **Four impulses.** In each, every vehicle that has not finished its move goes one hex, and then every salvo in orbit flies five.
2. **Jumps** arrive.
3. **Fire.** Lasers shoot, and then new salvos fly. A vehicle that a laser destroys still fires.
4. **Landings** arrive.
5. **Bases.** Each goes to the side with more vehicles on it and in the six hexes round it. With equal numbers, or none, it stays with its holder.

After the last turn, the side with more bases wins. Equal numbers are a draw.

## Moving

\`MOVE 1407\` or \`MOVE LANTERN\` goes as near to that place as the vehicle can, and keeps clear of salvos if that leaves it no farther off. \`MOVE NE 2 N\` gives the steps yourself. Orders last one turn, and a vehicle without any stands still.

In place of moving, a PSV on the inside can \`JUMP\` across the hole, to any inside hex but a mountain that is 8 or more columns away. No salvo can touch it on the way, and it can fire when it arrives. But it rolls a die, and on a 1 the black hole has it.

## Missiles

\`FIRE\` launches a salvo from where the vehicle has stopped. It flies 6 hexes under control: toward a hex (\`FIRE 1407\`), toward where an enemy stood in your report (\`FIRE B2\`), or by the steps that you give (\`FIRE N NE\`). Then, or once it has passed its mark, it keeps to its last direction. The enemy moves before you fire, so aim where you think they will be.

A salvo has all the missiles that the vehicle has left, with an attack of 2 for each. To cover more ground, split them: \`FIRE NE WITH 1\`.

A salvo **bursts** when it enters a hex with any vehicle or a mountain. It attacks every vehicle and salvo in that hex, and with half its attack those in the six hexes round it. A salvo that is destroyed bursts too, so one can set off a chain.

A salvo that meets nothing is **in orbit**, and flies 20 hexes a turn in a straight line until it bursts. Going N or S it laps its column every 15 hexes; on a slant it is back where it began after 30. Your report draws each one's coming track, with a number where each impulse ends. You can cross a track before or after the salvo passes. A receipt says DANGER where a vehicle would meet one, moving or standing, and names a hex that is clear. It says so too where your own new salvo is likely to burst next to a vehicle of yours.

## Lasers

A laser needs no guess, and leaves nothing in orbit, but it must see its target. Anywhere, it sees 2 hexes. From the inside it also sees all the inside, except 13 or more columns away, where the hole is between.

| Range in hexes | PSV | MPV | HEV |
|---|---|---|---|
| Up to 2 | 2 | 4 | 6 |
| 3 to 5 | 1 | 2 | 3 |
| 6 or more | 0 | 1 | 1 |

Those are its attacks. It fires once a turn, at the nearest enemy that it can harm, unless you name another target that it can: a vehicle (\`FIRE B2\`) or a salvo in orbit (\`FIRE S7\`).

## Combat

A vehicle's defence is 1, or 2 in a crater. A salvo's is 2. Divide the attack by the defence, drop any fraction, and roll one die.

| Odds | Destroys on |
|---|---|
| Under 1 | No roll |
| 1 | 1 |
| 2 | 1 to 3 |
| 3 | 1 to 4 |
| 4 or more | 1 to 5 |

## A turn's orders

\`\`\`
VEHICLE 1
MOVE LANTERN
FIRE 1507 WITH 1
FIRE NE
VEHICLE 2
MOVE S 2
LAND LASER MPV 0504
\`\`\`

Your vehicle A1 or B1 is headed \`VEHICLE 1\`, or just \`A1\` or \`B1\`. Later orders for a vehicle replace its earlier ones, and later landings replace all earlier landings.

Black Hole follows Robert Taylor's account of designing his game of that name. The ring, the bases, the vehicles' figures, the two weapons and the orbits are his. The prices, the turn, the tables, the bursts' reach, the risk of a jump and the victory are Turnsheet's own.`;
