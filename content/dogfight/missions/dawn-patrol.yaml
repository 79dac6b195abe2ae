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
    toughness: 0.8
    when: { destroyed: scouts }
    delay: 3
    at: { distanceM: 2000, bearing: 60, aboveM: 100 }
    task: { waypoints: [[3000, 2500, 700], [800, 1000, 800]], speed: 50 }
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
      defeat: { finished: spotter },
      marks: [spotter],
    }
  - { id: all-home, defeat: { destroyed: { of: players, count: 1 } }, bonus: true }

triggers:
  - { id: greeting, delay: 2, do: [{ radio: patrol.greeting }] }
