id: dawn-patrol
order: 20
limitMinutes: 12
spares: 3

flights:
  - { id: red, callsign: Red, seats: 4, aircraft: goshawk, skill: 2, at: [6900, 4300, 520], heading: 25 }

wings:
  - id: scouts
    aircraft: cr32
    callsign: Gnat
    size: 3
    waves: 2
    threshold: 1
    waveDelay: [6, 12]
    skill: 2
    when: { any: [{ fired: harbour }, { after: 90 }] }
    at: { distanceM: 1500, aboveM: -60 }
    do: [{ radio: patrol.scouts }]
  - id: spotter
    aircraft: dc2
    callsign: Ledger
    toughness: 0.5
    when: { destroyed: { of: scouts, count: 4 } }
    at: { distanceM: 900, aboveM: 100 }
    task: { waypoints: [[11500, 8500, 800]], speed: 55 }
    do: [{ radio: patrol.spotter }]

objectives:
  - id: harbour
    victory: { any: [{ near: { at: [7780, 6220], withinM: 500 } }, { arrived: scouts }] }
    at: [7780, 6220, 450]
  - { id: scouts-down, from: { arrived: scouts }, victory: { destroyed: scouts }, marks: [scouts] }
  - {
      id: spotter-down,
      from: { arrived: spotter },
      victory: { destroyed: spotter },
      marks: [spotter],
      bonus: true,
    }

triggers:
  - { id: greeting, delay: 2, do: [{ radio: patrol.greeting }] }
  - { id: spotter-escapes, when: { finished: spotter }, do: [{ depart: spotter }] }
