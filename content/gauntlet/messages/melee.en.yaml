gauntlet:
  melee:
    back: Back to the title
    briefing: >-
      Most wrecks wins. Drive over the scrap that they drop, and stop on a pad to bank it and build something
      bigger. Every part is open to everybody. If you are wrecked you come back, but your hold is empty.
    ai: '{name} (AI)'
    names:
      {
        '0': Rivet,
        '1': Gasket,
        '2': Sprocket,
        '3': Shim,
        '4': Tappet,
        '5': Cotter,
        '6': Flange,
        '7': Grommet,
      }
    leave: Leave the match
    garage: The melee goes on · {time}
    launch: Into the arena
    wrecked: '{name} was wrecked'
    wrecked-by: '{by} wrecked {name}'
    respawn: Back in {count}
  match:
    scenarios:
      melee:
        title: Melee
        text: Eight vehicles in a quarry. AI takes the empty seats, and friends can drop in at any time.
    fields:
      vehicle:
        title: Vehicle
        values: { scout: Scout, brawler: Brawler, marksman: Marksman, own: Build my own }
      minutes: { title: Length, value: '{count} min' }
      budget: { title: Starting scrap, value: '{count}' }
      radar: { title: Radar }
    figures: { kills: Wrecks, deaths: Lost, banked: Banked }
