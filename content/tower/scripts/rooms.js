/** Swaps one of some pairs of variants, so long as the player cannot see it happen. */
function changeUnseenRoom(pairs, game) {
  const unseen = pairs.filter(([first]) => !game.sees(first));
  if (unseen.length === 0) return;
  const [first, second] = unseen[Math.floor(game.random() * unseen.length)];
  game.act({ swap: game.property(first, 'isActive') ? second : first });
}

/** Lights those of some lamps that are out, and puts out the rest. */
function turnOver(lamps, game) {
  for (const of of lamps) game.act({ light: { of, schedule: allLit([of], game) ? 'off' : 'steady' } });
}

function allLit(lamps, game) {
  return lamps.every((lamp) => game.property(lamp, 'schedule') !== 'off');
}
