id: convoy
order: 60
limitMinutes: 12
spares: 3

flights:
  - {
      id: red,
      callsign: Red,
      seats: 4,
      aircraft: d510,
      skill: 4,
      toughness: 2.5,
      at: [4700, 5200, 560],
      heading: -130,
    }

targets:
  - {
      id: ships,
      type: freighter,
      at: [[2700, 3600], [2900, 3780], [3120, 3900]],
      path: [[1500, 2700], [300, 2300]],
      speed: 6,
    }
  - {
      id: gunboats,
      type: gunboat,
      at: [[2480, 3760], [3000, 3480]],
      path: [[1280, 2860], [80, 2460]],
      speed: 6,
    }
  - { id: battery, type: gun, at: [[3760, 4250], [3760, 3760]] }

wings:
  - id: cover
    aircraft: cr32
    callsign: Petrel
    size: 2
    skill: 4
    at: [2300, 3000, 600]
    task: { patrol: [2300, 3300, 550], radiusM: 1500 }
  - id: avengers
    aircraft: i16
    callsign: Skua
    size: 3
    waves: 2
    waveDelay: [20, 30]
    skill: 5
    when: { destroyed: { of: ships, count: 1 } }
    delay: [5, 10]
    at: { from: ships, distanceM: 2200, aboveM: 600 }
    do: [{ radio: convoy.avengers }]

objectives:
  - { id: sink, victory: { destroyed: ships }, defeat: { finished: ships }, marks: [ships] }
  - { id: escorts, victory: { destroyed: gunboats }, marks: [gunboats], bonus: true }

triggers:
  - { id: greeting, delay: 2, do: [{ radio: convoy.greeting }] }
  - { id: hurry, when: { reached: { of: ships, waypoint: 1 } }, do: [{ radio: convoy.hurry }] }
