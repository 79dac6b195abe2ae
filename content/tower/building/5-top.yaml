# The chase, the tank room and the roof.
sectors:
  - id: run-1
    kind: corridor
    look: corridor-red
    x: 101
    y: 96
    z: 43
    width: 14
    depth: 2
    wear: 0.9
    lamps:
      - { id: run-1-lamp-1, prop: beacon, x: 111, y: 97, schedule: rotating, colour: '#ff4a32', power: 1.4 }
      - { id: run-1-lamp-2, prop: beacon, x: 104, y: 97, schedule: rotating, colour: '#ff4a32', power: 1.4 }
    props:
      - { prop: sealed-door, x: 105, y: 97.9, heading: 180 }
      - { prop: sealed-door, x: 109, y: 97.9, heading: 180 }
      - { prop: sealed-door, x: 107, y: 96.1 }
      - { prop: sealed-door, x: 111, y: 96.1 }
      - { prop: papers, x: 108, y: 97 }
    decals:
      - { text: tower.signs.roof, style: stencil, on: north, x: 102.6, y: 97.9, z: 1.6, size: 1.2 }
  - id: run-2
    kind: corridor
    look: burnt
    x: 99
    y: 84
    z: 43
    width: 2
    depth: 14
    wear: 1
    lamps:
      - id: run-2-lamp-1
        prop: candles
        x: 99.4
        y: 93
        z: 0.4
        schedule: buzzing
        colour: '#ff9440'
        power: 2
      - id: run-2-lamp-2
        prop: exit-sign
        x: 100
        y: 84.1
        z: 2.35
        schedule: steady
        colour: '#7dffa8'
        power: 0.7
    props:
      - { prop: fallen-chair, x: 100.6, y: 90 }
      - { prop: rubble, x: 99.5, y: 88 }
      - { prop: loose-cable, x: 100, y: 95, z: 2.7 }
    sprites:
      - { sprite: flame, x: 99.35, y: 93, z: 0, size: 1.3 }
      - { sprite: flame, x: 100.7, y: 87.5, z: 0, size: 1.1 }
  - id: run-3
    kind: corridor
    look: corridor-ochre
    x: 99
    y: 82
    z: 43
    width: 18
    depth: 2
    wear: 1
    lamps:
      - { id: run-3-lamp-1, prop: tube, x: 103, y: 83, heading: 90, schedule: buzzing }
      - { id: run-3-lamp-2, prop: beacon, x: 112, y: 83, schedule: rotating, colour: '#ff4a32', power: 1.4 }
    props:
      - { prop: trolley, x: 105, y: 82.5, heading: 90 }
      - { prop: boxes, x: 110, y: 83.55 }
      - { prop: hose-reel, x: 107, y: 83.9, z: 1.3, heading: 180 }
    decals:
      - { decal: smear, on: north, x: 113, y: 83.9, z: 1.6, size: 2 }
  - id: top-stairs
    kind: stairs
    look: stairwell
    x: 117
    y: 82
    z: 43
    width: 6
    depth: 3
    wear: 1
    height: 5.7
    decks:
      - { x: 118.5, y: 82, width: 3, depth: 1.4, z: 0, rise: 1.5, towards: east }
      - { x: 121.5, y: 82, width: 1.5, depth: 3, z: 1.5 }
      - { x: 118.5, y: 83.6, width: 3, depth: 1.4, z: 1.5, rise: 1.5, towards: west }
      - { x: 117, y: 82, width: 1.5, depth: 3, z: 3 }
    blocks:
      - { x: 118.5, y: 83.4, width: 3, depth: 0.2 }
    lamps:
      - id: top-stairs-lamp-1
        prop: beacon
        x: 122.2
        y: 83.5
        schedule: rotating
        colour: '#ff4a32'
        power: 2
      - { id: top-stairs-lamp-2, prop: bulkhead, x: 117.8, y: 82.1, z: 2.1, schedule: buzzing }
  - id: run-4
    kind: corridor
    look: burnt
    x: 91
    y: 82
    z: 46
    width: 26
    depth: 2
    wear: 1
    props:
      - { prop: loose-cable, x: 103, y: 83, z: 2.7, heading: 90 }
      - { prop: chains, x: 102.6, y: 82.8, z: 2.7 }
      - { prop: rubble, x: 99, y: 82.4 }
    sprites:
      - { sprite: flame, x: 107, y: 82.3, z: 0, size: 1.2 }
      - { sprite: flame, x: 97, y: 83.7, z: 0, size: 1.4 }
      - { sprite: sparks, x: 103, y: 83, z: 2, size: 1 }
    lamps:
      - { id: run-4-lamp-1, prop: beacon, x: 112, y: 83, schedule: rotating, colour: '#ff4a32', power: 1.6 }
      - id: run-4-lamp-2
        prop: candles
        x: 107
        y: 82.3
        z: 0.4
        schedule: buzzing
        colour: '#ff9440'
        power: 2
      - id: run-4-lamp-3
        prop: candles
        x: 97
        y: 83.7
        z: 0.4
        schedule: buzzing
        colour: '#ff9440'
        power: 2
      - id: run-4-lamp-4
        prop: exit-sign
        x: 91.1
        y: 83
        z: 2.35
        heading: 90
        schedule: steady
        colour: '#7dffa8'
        power: 0.7
  - id: tank-room
    kind: plant
    look: boiler
    x: 83
    y: 79
    z: 46
    width: 8
    depth: 8
    wear: 0.7
    props:
      - { prop: tank, x: 84.2, y: 80.2 }
      - { prop: tank, x: 86, y: 80.2 }
      - { prop: tank, x: 87.8, y: 80.2 }
      - { prop: winch, x: 89.8, y: 80.1 }
      - { prop: small-table, x: 90.2, y: 86.2 }
    lamps:
      - id: tank-room-lamp-1
        prop: tube
        x: 87
        y: 83
        heading: 90
        schedule: buzzing
        colour: '#bcd6ff'
      - id: gauge-1
        prop: bulkhead
        x: 85
        y: 86.9
        z: 2
        heading: 180
        schedule: off
        colour: '#7dffa8'
        power: 0.35
      - id: gauge-2
        prop: bulkhead
        x: 86.4
        y: 86.9
        z: 2
        heading: 180
        schedule: steady
        colour: '#7dffa8'
        power: 0.35
      - id: gauge-3
        prop: bulkhead
        x: 87.8
        y: 86.9
        z: 2
        heading: 180
        schedule: off
        colour: '#7dffa8'
        power: 0.35
      - id: gauge-4
        prop: bulkhead
        x: 89.2
        y: 86.9
        z: 2
        heading: 180
        schedule: off
        colour: '#7dffa8'
        power: 0.35
    sprites:
      - { sprite: drip, x: 86, y: 82, z: 0, size: 2.6 }
    things:
      - { id: riser, prop: note, x: 90.2, y: 86.2, z: 0.62, note: riser }
      - { id: valve-1, prop: valve, x: 84.5, y: 86.9, z: 1.2, heading: 180, label: turn }
      - { id: valve-2, prop: valve, x: 85.9, y: 86.9, z: 1.2, heading: 180, label: turn }
      - { id: valve-3, prop: valve, x: 87.3, y: 86.9, z: 1.2, heading: 180, label: turn }
      - { id: valve-4, prop: valve, x: 88.7, y: 86.9, z: 1.2, heading: 180, label: turn }
    decals:
      - { text: tower.signs.riser, style: stencil, on: east, x: 90.9, y: 85, z: 1.7, size: 1.6 }
  - id: roof-stairs
    kind: stairs
    look: stairwell
    x: 77
    y: 82
    z: 46
    width: 6
    depth: 3
    wear: 0.6
    height: 5.7
    decks:
      - { x: 78.5, y: 82, width: 3, depth: 1.4, z: 0, rise: 1.5, towards: west }
      - { x: 77, y: 82, width: 1.5, depth: 3, z: 1.5 }
      - { x: 78.5, y: 83.6, width: 3, depth: 1.4, z: 1.5, rise: 1.5, towards: east }
      - { x: 81.5, y: 82, width: 1.5, depth: 3, z: 3 }
    blocks:
      - { x: 78.5, y: 83.4, width: 3, depth: 0.2 }
    lamps:
      - id: roof-stairs-lamp-1
        prop: bulkhead
        x: 77.1
        y: 83.5
        z: 3.7
        heading: 90
        schedule: steady
        colour: '#bcd6ff'
      - { id: roof-stairs-lamp-2, prop: bulkhead, x: 82.2, y: 82.1, z: 2.1, schedule: steady, power: 0.5 }
  - id: roof
    kind: roof
    look: roof
    x: 83
    y: 74
    z: 49
    width: 20
    depth: 18
    wear: 0.7
    height: 8
    parapet: 1.1
    props:
      - { prop: trig-pillar, x: 96, y: 83 }
      - { prop: aerial, x: 86, y: 89 }
      - { prop: aerial, x: 101, y: 90 }
      - { prop: vent-stack, x: 89, y: 78 }
      - { prop: vent-stack, x: 90, y: 88 }
      - { prop: tank, x: 85, y: 76 }
      - { prop: weeds, x: 93, y: 76 }
      - { prop: cradle, x: 98, y: 75.1 }
      - { prop: crate, x: 98, y: 76.3 }
      - { prop: winch, x: 101, y: 75.4 }
    lamps:
      - { id: roof-lamp-1, prop: beacon, x: 101, y: 90, z: 4.3, schedule: blink, colour: '#ff4a32' }
      - id: roof-lamp-2
        prop: work-light
        x: 94
        y: 86
        heading: 150
        z: 1.45
        schedule: steady
        colour: '#fff1d6'
        power: 2
    decals:
      - { decal: puddle, on: floor, x: 92, y: 82, size: 3 }
    things:
      - { id: cradle-lever, prop: crank, x: 98, y: 76.3, z: 0.71, label: leave }
      - { id: roll, prop: book, x: 96, y: 83, z: 1.2, label: roll }

portals:
  - { id: run-2-window-w7, kind: window, x: 99, y: 91, z: 43.95, width: 1.2, height: 1.3 }
  - { id: run-3-window-s9, kind: window, x: 108, y: 82, z: 43.95, width: 1.6, height: 1.3 }
  - { id: nest-to-run-1, x: 115, y: 97, z: 43 }
  - { id: run-1-to-run-2, x: 101, y: 97, z: 43, width: 1.2 }
  - { id: run-2-to-run-3, x: 100, y: 84, z: 43 }
  - { id: run-3-to-top-stairs, x: 117, y: 83, z: 43, width: 1.2 }
  - { id: top-stairs-to-run-4, x: 117, y: 83, z: 46 }
  - { id: run-4-to-tank-room, x: 91, y: 83, z: 46 }
  - { id: tank-room-to-roof-stairs, x: 83, y: 83, z: 46 }
  - { id: roof-stairs-to-roof, x: 83, y: 83, z: 49 }

regions:
  - { id: last-stretch, x: 91, y: 82, z: 46, width: 21.5, depth: 2 }
  - { id: by-roof-door, x: 83, y: 79, z: 49, width: 7, depth: 8 }

marks:
  - { id: stair-head, x: 116.3, y: 83, z: 46, heading: 270 }
  - { id: outside-tanks, x: 92, y: 83, z: 46, heading: 270 }
  - { id: below-roof, x: 77.8, y: 83.5, z: 47.5, heading: 0 }
  - { id: roof-door-step, x: 84.2, y: 82.5, z: 49, heading: 90 }
  - { id: facing-you, x: 94.2, y: 83, z: 49, heading: 90 }
  - { id: waiting, x: 89, y: 83, z: 49, heading: 90 }

doors:
  - { id: run-1-door, type: flat, x: 115, y: 97, z: 43, heading: 270, starts: locked }
  - { id: run-2-door, type: glazed, x: 101, y: 97, z: 43, heading: 270 }
  - { id: run-3-door, type: flat, x: 100, y: 84, z: 43, heading: 180, starts: jammed }
  - { id: top-stairs-door, type: glazed, x: 117, y: 83, z: 43, heading: 90 }
  - { id: tank-room-door, type: steel, x: 91, y: 83, z: 46, heading: 270, starts: open }
  - { id: roof-stairs-door, type: gate, x: 83, y: 83, z: 46, heading: 270, starts: locked }
  - { id: roof-door, type: steel, x: 83, y: 83, z: 49, heading: 90 }

notes:
  - { id: riser, hand: typed }

triggers:
  - id: he-is-here
    when: { hasRead: register }
    do:
      - { cinematic: found }
  - id: last-stretch
    regions: [run-4]
    when: { inside: { area: last-stretch } }
    do:
      - { cinematic: last-stretch }
  - id: tanks
    when: { variable: { name: isBolted } }
    do:
      - { chapter: six }
      - { mood: dread }
      - { setHour: 5.7 }
      - { objective: valves }
      - { say: { who: radio, line: tanks, seconds: 7.5 } }
      - { checkpoint: tanks }
  - id: battering
    needs: [tanks]
    every: 6
    regions: [tank-room]
    when: { not: { fired: pressure } }
    do:
      - { sound: { name: knock, at: tank-room-door, db: 98 } }
      - { shake: 0.4 }
      - { fright: 0.1 }
  - id: valve-1
    repeat: true
    regions: [tank-room]
    when: { all: [{ used: valve-1 }, { not: { fired: pressure } }] }
    do:
      - { sound: { name: valve, at: valve-1, db: 72 } }
      - { script: { name: turnOver, with: [gauge-1, gauge-2] } }
  - id: valve-2
    repeat: true
    regions: [tank-room]
    when: { all: [{ used: valve-2 }, { not: { fired: pressure } }] }
    do:
      - { sound: { name: valve, at: valve-2, db: 72 } }
      - { script: { name: turnOver, with: [gauge-1, gauge-2, gauge-3] } }
  - id: valve-3
    repeat: true
    regions: [tank-room]
    when: { all: [{ used: valve-3 }, { not: { fired: pressure } }] }
    do:
      - { sound: { name: valve, at: valve-3, db: 72 } }
      - { script: { name: turnOver, with: [gauge-2, gauge-3, gauge-4] } }
  - id: valve-4
    repeat: true
    regions: [tank-room]
    when: { all: [{ used: valve-4 }, { not: { fired: pressure } }] }
    do:
      - { sound: { name: valve, at: valve-4, db: 72 } }
      - { script: { name: turnOver, with: [gauge-3, gauge-4] } }
  - id: pressure
    needs: [tanks]
    regions: [tank-room]
    when: { script: { name: allLit, with: [gauge-1, gauge-2, gauge-3, gauge-4] } }
    do:
      - { sound: { name: water, at: player, db: 92 } }
      - { door: { id: roof-stairs-door, to: unlock } }
      - { door: { id: roof-stairs-door, to: open } }
      - { mood: silence }
      - { setWeather: clear }
      - { setHour: 5.9 }
      - { objective: roof }
      - { say: { who: caretaker, line: pressure-1, seconds: 5.5 } }
      - { say: { who: caretaker, line: pressure-2, seconds: 3.5 } }
  - id: roof
    regions: [roof]
    when: { inside: { area: roof } }
    do:
      - { mood: dawn }
      - { objective: choose }
      - { say: { who: radio, line: roof-1, seconds: 6 } }
      - { say: { who: you, line: roof-2, seconds: 5 } }
      - { say: { who: radio, line: roof-3, seconds: 3.5 } }
      - { checkpoint: roof }
  - id: he-follows
    needs: [roof]
    regions: [roof]
    when: { all: [{ quiet: true }, { not: { inside: { area: by-roof-door } } }, { inside: { area: roof } }] }
    do:
      - { door: { id: roof-door, to: open } }
      - { spawn: { who: creature, at: roof-door-step } }
      - { creature: { orders: walk, marks: [waiting] } }
  - id: leaving
    when: { used: cradle-lever }
    do:
      - { switchOff: he-follows }
      - { cinematic: leaving }
  - id: answering
    repeat: true
    when: { used: roll }
    do:
      - { switchOff: he-follows }
      - { cinematic: roll }
  - { id: finished, goal: true, when: { any: [{ fired: leaving }, { fired: answering }] } }

cinematics:
  - id: found
    shots:
      - target: nest-door
        seconds: 2.2
        do:
          - { sound: { name: knock, at: nest-door, db: 96 } }
      - camera: shoulder
        target: creature
        seconds: 6.5
        do:
          - { door: { id: nest-door, to: unlock } }
          - { door: { id: nest-door, to: burst } }
          - { spawn: { who: creature, at: nest-door-step } }
          - { creature: { orders: stand } }
          - { sound: { name: sting, at: player, db: 70 } }
          - { fright: 0.5 }
          - { say: { who: you, line: found-1, seconds: 3.5 } }
          - { say: { who: caretaker, line: found-2, seconds: 3.5 } }
      - target: run-1-door
        seconds: 1
        do:
          - { door: { id: run-1-door, to: unlock } }
          - { door: { id: run-1-door, to: burst } }
          - { sound: { name: alarm, at: player, db: 90 } }
          - { mood: chase }
          - { shake: 1 }
          - { objective: run }
    after:
      - { setProperty: { of: player, name: stamina, to: 1 } }
      - { creature: { orders: chase } }
  - id: last-stretch
    shots:
      - camera: front
        rail: last-stretch
        seconds: 2.4
        prompt: { type: rapid, label: run }
        do:
          - { spawn: { who: creature, at: stair-head } }
          - { creature: { orders: chase } }
      - rail: last-stretch
        seconds: 1.6
        prompt: { type: timed, label: keep-feet, ifMissed: [{ caught: true }] }
        do:
          - { sound: { name: crash, at: player, db: 90 } }
          - { shake: 1 }
      - { camera: shoulder, rail: last-stretch, prompt: { type: rapid, label: run } }
      - target: tank-room-door
        seconds: 5
        prompt: { type: rapid, label: bolt, presses: 6, ifMissed: [{ caught: true }] }
        do:
          - { creature: { orders: stand } }
          - { spawn: { who: creature, at: outside-tanks } }
          - { door: { id: tank-room-door, to: slam } }
    after:
      - { door: { id: tank-room-door, to: lock } }
      - { sound: { name: steelBang, at: tank-room-door, db: 100 } }
      - { hide: creature }
      - { set: { isBolted: true } }
  - id: leaving
    shots:
      - camera: shoulder
        target: creature
        seconds: 9
        do:
          - { spawn: { who: creature, at: waiting } }
          - { creature: { orders: stand } }
          - { sound: { name: liftMotor, at: player, db: 70 } }
          - { say: { who: caretaker, line: leaving-1, seconds: 4.5 } }
          - { say: { who: you, line: leaving-2, seconds: 3 } }
    after:
      - { end: left }
  - id: roll
    shots:
      - rail: behind-pillar
        do:
          - { door: { id: roof-door, to: open } }
          - { spawn: { who: creature, at: waiting } }
          - { creature: { orders: walk, marks: [facing-you] } }
      - camera: shoulder
        target: creature
        seconds: 11.5
        do:
          - { say: { who: you, line: roll-1, seconds: 4.5 } }
          - { say: { who: caretaker, line: roll-2, seconds: 4.5 } }
          - { say: { who: caretaker, line: roll-3, seconds: 2.5 } }
      - target: creature
        seconds: 7
        prompt:
          { type: timed, label: here, ifMissed: [{ say: { who: caretaker, line: again, seconds: 4.5 } }] }
      - target: creature
        seconds: 14
        do:
          - { sound: { name: swell, at: player, db: 75 } }
          - { say: { who: you, line: here-1, seconds: 5 } }
          - { say: { who: caretaker, line: here-2, seconds: 4.5 } }
          - { say: { who: caretaker, line: here-3, seconds: 4.5 } }
      - camera: fixed
        target: creature
        seconds: 8
        from: { x: 92.5, y: 78.5, z: 50.6 }
        do:
          - { creature: { orders: rest } }
          - { setHour: 6.1 }
          - { sound: { name: keys, at: creature, db: 70 } }
          - { say: { who: caretaker, line: count-1, seconds: 3 } }
          - { say: { who: caretaker, line: count-2, seconds: 3 } }
    after:
      - { end: answered }

rails:
  - id: last-stretch
    points:
      - { x: 111, y: 83, z: 46 }
      - { x: 89.4, y: 83, z: 46 }
    speed: 2.3
    boost: 0.45
  - id: behind-pillar
    points:
      - { x: 96, y: 84.1, z: 49 }
      - { x: 97.1, y: 83, z: 49 }
    speed: 1.2
