gauntlet:
  misfit:
    full: The vehicle has as many parts as it can take.
    outside: That is too far from the chassis.
    wheel: A wheel needs that room.
    taken: Another part is there.
    loose: It must touch a part that can hold it.
    unfooted: It must stand on top of something.
    cockpit: There is a cockpit already.
    chassis: There is a chassis already.
  fault:
    noCockpit: It needs a cockpit.
    noEngine: With no engine it can only crawl.
    noGenerator: With no generator it cannot fire, and can only crawl.
    weakGenerator: Driving takes all its power. Add a generator.
    shortPower:
      one: Firing drains its power in a second. Add a generator or a capacitor.
      other: Firing drains its power in {count} seconds. Add a generator or a capacitor.
    noSink: With no heat sink it will cook itself.
    cooks: It overheats just by driving. Add a heat sink.
    shortHeat:
      one: Firing overheats it in a second. Add a heat sink.
      other: Firing overheats it in {count} seconds. Add a heat sink.
    noWeapon: It has no weapon.
    noStore: '{part} cannot store up a shot. Add a capacitor.'
    masked: '{part} has another part in its way. Raise it, or turn it.'
    overloaded: It is too heavy for its springs.
    sluggish: It is slow for its weight. Add an engine.
    topHeavy: It is top-heavy, and will lean in turns.
    lopsided: It is heavier on one side.
    tooMany: It has {count} parts, and the most is {most}.
    unknownPart: It uses a part that this game does not have, “{id}”.
    noChassis: Its first part is not a chassis.
    chassisMoved: Its chassis is out of place.
    chassis: It has a second chassis, {part}.
    outside: '{part} is too far from the chassis.'
    wheel: '{part} is where a wheel goes.'
    overlap: '{part} is in the same place as {other}.'
    loose: '{part} is not joined to the chassis.'
    cockpits: It has more than one cockpit.
    enemyPart: '{part} is not a part that players can use.'
    locked: It uses {part}, which you have not unlocked.
    overBudget: It costs {price} scrap, and you can spend {budget}.
    tooBig: That file is far too big to be a design.
    notDesign: That file is not a Gauntlet design.
    notUtf8: That file is not UTF-8 text. Save it again as UTF-8.
    damaged: That design file is damaged or cut short, and is no longer valid JSON.
    badVersion: That design’s version is not a whole number.
    newer: That design is from a newer Gauntlet (format {version}). This one cannot read it.
    badPart: Part {number} of that design is damaged. Each needs a part’s id, three whole numbers for its place, and at most a turn from 0 to 3.
    badName: That design’s name is not text.
    noParts: That design has no list of parts.
