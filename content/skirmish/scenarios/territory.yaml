id: territory
order: 3
map: two-fords
limitMinutes: 15
hasDifficulty: false
hasAi: true
respawnSeconds: 10
soldierSeconds: 5
teams:
  - { id: blue, seats: 3, at: { x: 17, y: 67 }, heading: 90 }
  - { id: red, seats: 3, at: { x: 162.3, y: 66.8 }, heading: 270 }

scoring:
  toWin: 200
  holdSeconds: 10
  hold: 1
  capture: 2
  down: 1
  wipe: 3
  kills: { earth-elemental: 8, air-elemental: 3, brute: 1 }

regions:
  - { id: blue-camp, at: { x: 17, y: 67 }, radiusM: 13, states: [refreshed], only: blue }
  - { id: red-camp, at: { x: 162.3, y: 66.8 }, radiusM: 13, states: [refreshed], only: red }

units:
  - { id: west-stones, class: banner, at: { x: 46, y: 100 }, interaction: capture, isControlPoint: true }
  - { id: west-ruin, class: banner, at: { x: 54, y: 36 }, interaction: capture, isControlPoint: true }
  - { id: north-farm, class: banner, at: { x: 91.6, y: 104 }, interaction: capture, isControlPoint: true }
  - { id: south-farm, class: banner, at: { x: 87.6, y: 29.8 }, interaction: capture, isControlPoint: true }
  - { id: east-ruin, class: banner, at: { x: 125.3, y: 97.8 }, interaction: capture, isControlPoint: true }
  - { id: east-stones, class: banner, at: { x: 133.3, y: 33.8 }, interaction: capture, isControlPoint: true }

spawners:
  - id: north-pack
    at: { x: 100, y: 118 }
    route: [{ x: 106, y: 100 }, { x: 100, y: 76 }, { x: 78, y: 70 }, { x: 80, y: 88 }, { x: 88, y: 112 }]
    patrols: true
    perHostilePlayer: emboldened
    units: [{ class: wolf, base: 5 }, { class: air-elemental, base: 1 }]
  - id: south-pack
    at: { x: 79.3, y: 15.8 }
    route: [{ x: 73, y: 34 }, { x: 79, y: 58 }, { x: 101, y: 64 }, { x: 99, y: 46 }, { x: 91, y: 22 }]
    patrols: true
    perHostilePlayer: emboldened
    units: [{ class: wolf, base: 5 }, { class: air-elemental, base: 1 }]
  - id: north-band
    at: { x: 136, y: 118 }
    route: [{ x: 112, y: 108 }, { x: 64, y: 108 }, { x: 54, y: 80 }, { x: 122, y: 74 }, { x: 142, y: 96 }]
    patrols: true
    perHostilePlayer: emboldened
    units: [{ class: brute, base: 1 }, { class: raider, base: 12 }, { class: slinger, base: 2 }]
  - id: south-band
    at: { x: 43.3, y: 15.8 }
    route: [{ x: 67, y: 26 }, { x: 115, y: 26 }, { x: 125, y: 54 }, { x: 57, y: 60 }, { x: 37, y: 38 }]
    patrols: true
    perHostilePlayer: emboldened
    units: [{ class: brute, base: 1 }, { class: raider, base: 12 }, { class: slinger, base: 2 }]
  - id: bridge-troll
    at: { x: 89.6, y: 66.9 }
    leashM: 8
    units: [{ class: earth-elemental, base: 1 }]

groups:
  - {
      id: packs,
      waves: 20,
      threshold: 2,
      delay: [40, 60],
      do: [{ spawn: north-pack }, { spawn: south-pack }],
    }
  - {
      id: bands,
      waves: 20,
      threshold: 3,
      delay: [50, 70],
      do: [{ spawn: north-band }, { spawn: south-band }],
    }
  - { id: trolls, waves: 10, delay: 75, do: [{ spawn: bridge-troll }, { say: territory.troll }] }

triggers:
  - id: begin
    do:
      - say: territory.begin
      - objective: { key: take-banners, teaches: interact }
      - startGroup: packs
  - { id: raiders, delay: 45, do: [{ startGroup: bands }] }
  - { id: troll, delay: 90, do: [{ startGroup: trolls }] }
