# The basement: the fuse box, and the first meeting.
sectors:
  - id: plant-stairs
    kind: stairs
    look: stairwell
    x: 130
    y: 110
    z: 10
    width: 6
    depth: 3
    wear: 0.7
    height: 5.7
    decks:
      - { x: 131.5, y: 110, width: 3, depth: 1.4, z: 0, rise: 1.5, towards: east }
      - { x: 134.5, y: 110, width: 1.5, depth: 3, z: 1.5 }
      - { x: 131.5, y: 111.6, width: 3, depth: 1.4, z: 1.5, rise: 1.5, towards: west }
      - { x: 130, y: 110, width: 1.5, depth: 3, z: 3 }
    blocks:
      - { x: 131.5, y: 111.4, width: 3, depth: 0.2 }
    lamps:
      - id: plant-stairs-lamp-1
        prop: bulkhead
        x: 135.9
        y: 111.5
        z: 3.7
        heading: 270
        schedule: buzzing
        power: 0.9
      - id: plant-stairs-lamp-2
        prop: bulkhead
        x: 130.8
        y: 110.1
        z: 2.1
        schedule: blink
        colour: '#ff4a32'
        power: 0.5
    decals:
      - { decal: stain, on: east, x: 135.9, y: 111.5, z: 2.8, size: 2 }
  - id: cellar-east
    kind: corridor
    look: basement
    x: 118
    y: 110
    z: 10
    width: 12
    depth: 2
    wear: 0.8
    lamps:
      - id: cellar-east-lamp-1
        prop: bulkhead
        x: 127
        y: 111.9
        z: 2.1
        heading: 180
        schedule: blink
        colour: '#ff4a32'
        power: 0.6
      - { id: cellar-east-lamp-2, prop: tube, x: 123, y: 111, heading: 90, schedule: off, circuit: cellar }
      - { id: cellar-east-lamp-3, prop: tube, x: 128, y: 111, heading: 90, schedule: off, circuit: cellar }
    props:
      - { prop: charges, x: 126, y: 110.1, z: 1 }
      - { prop: junction, x: 124, y: 111.9, z: 1.9, heading: 180 }
      - { prop: rubble, x: 125, y: 110.4 }
    decals:
      - { decal: puddle, on: floor, x: 127, y: 111, size: 1.6 }
      - { text: tower.signs.switch-room, style: stencil, on: south, x: 128.2, y: 110.1, z: 1.6, size: 2 }
    sprites:
      - { sprite: drip, x: 127, y: 111, z: 0, size: 2.6 }
  - id: cellar-west
    kind: corridor
    look: basement
    x: 104
    y: 110
    z: 10
    width: 14
    depth: 2
    wear: 0.85
    lamps:
      - { id: cellar-west-lamp-1, prop: tube, x: 107, y: 111, heading: 90, schedule: off, circuit: cellar }
      - { id: crossing-lamp, prop: bulb, x: 114, y: 111, schedule: buzzing, colour: '#ffcf94', power: 0.7 }
    props:
      - { prop: charges, x: 107, y: 111.9, z: 1, heading: 180 }
      - { prop: meter, x: 111, y: 110.1, z: 1.7 }
      - { prop: meter, x: 111.6, y: 110.1, z: 1.7 }
      - { prop: planks, x: 116.5, y: 110.35 }
    decals:
      - { decal: smear, on: north, x: 110, y: 111.9, z: 1.9, size: 2 }
      - { decal: tally, on: south, x: 116, y: 110.1, z: 1.6, size: 1.4 }
  - id: switch-room
    kind: plant
    look: basement
    x: 100
    y: 108
    z: 10
    width: 4
    depth: 6
    wear: 0.6
    props:
      - { prop: switchgear, x: 101.2, y: 113.63, heading: 180 }
      - { prop: switchgear, x: 101.2, y: 108.37 }
      - { prop: small-table, x: 100.5, y: 112.2 }
      - { prop: meter, x: 103.9, y: 113, z: 1.7, heading: 270 }
    lamps:
      - id: switch-room-lamp-1
        prop: bulkhead
        x: 103.9
        y: 109.2
        z: 2.1
        heading: 270
        schedule: steady
        colour: '#ff4a32'
        power: 0.6
      - { id: switch-room-lamp-2, prop: tube, x: 102, y: 111, schedule: off, circuit: cellar }
    things:
      - { id: fuse-box, prop: fuse-box, x: 100.1, y: 111, z: 1.4, heading: 90, puzzle: fuse-box }
      - { id: loads, prop: note, x: 100.5, y: 112.2, z: 0.62, note: loads }
  - id: boiler-room
    kind: plant
    look: boiler
    x: 108
    y: 112
    z: 10
    width: 10
    depth: 8
    wear: 0.85
    props:
      - { prop: tank, x: 111, y: 117.8 }
      - { prop: tank, x: 113.2, y: 117.8 }
      - { prop: tank, x: 115.4, y: 117.8 }
      - { prop: tank, x: 111, y: 114.8 }
      - { prop: barrel, x: 108.6, y: 112.7 }
      - { prop: barrel, x: 117.3, y: 119.3 }
      - { prop: wall-fan, x: 109.2, y: 119.9, z: 2.05, heading: 180 }
      - { prop: chains, x: 114, y: 115, z: 2.7 }
    lamps:
      - id: boiler-room-lamp-1
        prop: beacon
        x: 114.5
        y: 115
        schedule: rotating
        colour: '#ffab3d'
        power: 1.4
      - { id: boiler-room-lamp-2, prop: tube, x: 110, y: 116.3, schedule: off, circuit: cellar }
    sprites:
      - { sprite: steam, x: 113.2, y: 116.9, z: 1, size: 1.6 }
    decals:
      - { decal: rust, on: north, x: 113, y: 119.9, z: 1.6, size: 2.4 }
    things:
      - { id: boiler-rat, prop: rat, x: 116, y: 114, roams: 2 }
  - id: pump-room
    kind: plant
    look: flooded
    x: 118
    y: 112
    z: 10
    width: 6
    depth: 6
    wear: 0.95
    props:
      - { prop: pump, x: 119.5, y: 117.57, heading: 180 }
      - { prop: pump, x: 121.2, y: 117.57, heading: 180 }
      - { prop: crate, x: 123.3, y: 117.2 }
      - { prop: barrel, x: 123.4, y: 112.7 }
    lamps:
      - { id: pump-room-lamp-1, prop: bulb, x: 121, y: 115, schedule: sparking, colour: '#bcd6ff' }
      - id: pump-room-lamp-2
        prop: bulkhead
        x: 123.9
        y: 116.4
        z: 2.1
        heading: 270
        schedule: steady
        colour: '#bcd6ff'
        power: 0.45
    sprites:
      - { sprite: drip, x: 120, y: 115, z: 0, size: 2.6 }
    things:
      - { id: fuse-30, prop: fuse, x: 123.3, y: 117.2, z: 0.72, item: fuse-30 }
    decals:
      - { decal: hands, on: east, x: 123.9, y: 114.5, z: 2.2, size: 1.2 }
  - id: workshop
    kind: store
    look: store
    x: 120
    y: 105
    z: 10
    width: 6
    depth: 5
    wear: 0.6
    props:
      - { prop: workbench, x: 123, y: 105.48 }
      - { prop: shelves, x: 125.64, y: 106.5, heading: 270 }
      - { prop: lockers, x: 125.62, y: 108.4, heading: 270 }
      - { prop: boxes, x: 121, y: 109.2 }
      - { prop: radio, x: 123.6, y: 105.45, z: 0.92 }
    lamps:
      - id: workshop-lamp-1
        prop: desk-lamp
        x: 122.3
        y: 105.35
        z: 1.25
        schedule: buzzing
        colour: '#ffcf94'
        power: 0.7
    things:
      - { id: fuse-5, prop: fuse, x: 123, y: 105.55, z: 0.91, item: fuse-5 }
    decals:
      - { decal: poster, on: north, x: 125, y: 109.9, z: 1.4, size: 1 }
  - id: crawlway
    kind: corridor
    look: basement
    x: 116
    y: 106
    z: 10
    width: 4
    depth: 2
    wear: 1
    height: 2.4
    props:
      - { prop: wall-fan, x: 118, y: 106.1, z: 2.05 }
      - { prop: cans, x: 117, y: 107.6 }
    lamps:
      - { id: crawlway-lamp-1, prop: bulkhead, x: 118, y: 107.9, z: 2.1, heading: 180, schedule: sparking }
    decals:
      - { decal: claws, on: north, x: 117, y: 107.9, z: 1.6, size: 1.3 }
  - id: cages
    kind: store
    look: store
    x: 106
    y: 103
    z: 10
    width: 10
    depth: 7
    wear: 0.8
    props:
      - { prop: cage, x: 109.6, y: 108.8, heading: 90 }
      - { prop: cage, x: 112.4, y: 108.8, heading: 90 }
      - { prop: cage, x: 109.6, y: 104.2, heading: 90 }
      - { prop: cage, x: 112.4, y: 104.2, heading: 90 }
      - { prop: wardrobe, x: 111, y: 109.57, heading: 180 }
      - { prop: sheeted, x: 113.4, y: 109.2 }
      - { prop: sheeted, x: 110.4, y: 103.8 }
      - { prop: dummy, x: 115.2, y: 103.8 }
      - { prop: rocking-horse, x: 111.5, y: 104, heading: 30 }
      - { prop: cot, x: 114.8, y: 109, heading: 90 }
      - { prop: crate, x: 106.7, y: 103.7 }
      - { prop: suitcase, x: 107.6, y: 103.5 }
      - { prop: boxes, x: 108.7, y: 103.6 }
    lamps:
      - { id: cages-lamp-1, prop: bulb, x: 108, y: 105, schedule: blink, colour: '#ffcf94', power: 0.7 }
      - { id: cages-lamp-2, prop: tube, x: 113, y: 106.5, heading: 90, schedule: off, circuit: cellar }
    things:
      - { id: fuse-15, prop: fuse, x: 106.7, y: 103.7, z: 0.72, item: fuse-15 }
      - { id: label, prop: photo, x: 108.7, y: 103.6, z: 0.72, note: label }
    decals:
      - { text: tower.signs.pask, style: stencil, on: south, x: 107.6, y: 103.1, z: 1.7, size: 1.2 }

marks:
  - { id: cellar-stairs, x: 127.5, y: 111, z: 10, heading: 270 }
  - { id: workshop-step, x: 123, y: 111, z: 10, heading: 180 }
  - { id: crossing-from, x: 120.5, y: 111, z: 10, heading: 270 }
  - { id: boiler-step, x: 114, y: 111, z: 10, heading: 0 }
  - { id: under-bulb, x: 113.4, y: 111, z: 10, heading: 270 }
  - { id: switch-step, x: 105.5, y: 111, z: 10, heading: 270 }
  - { id: among-boilers, x: 114, y: 115.8, z: 10, heading: 0 }
  - { id: by-pumps, x: 121, y: 115.6, z: 10, heading: 0 }
  - { id: in-cages, x: 111, y: 106.5, z: 10, heading: 0 }

portals:
  - { id: ground-east-to-plant-stairs, x: 130, y: 111, z: 13 }
  - { id: plant-stairs-to-cellar-east, x: 130, y: 111, z: 10 }
  - { id: cellar-east-to-cellar-west, kind: gap, x: 118, y: 111, z: 10, width: 1.8, height: 2.35 }
  - { id: cellar-west-to-switch-room, x: 104, y: 111, z: 10 }
  - { id: cellar-west-to-boiler-room, x: 114, y: 112, z: 10 }
  - { id: boiler-room-to-pump-room, x: 118, y: 115, z: 10 }
  - { id: cellar-east-to-pump-room, x: 120.5, y: 112, z: 10 }
  - { id: cellar-east-to-workshop, x: 123, y: 110, z: 10 }
  - { id: workshop-to-crawlway, kind: gap, x: 120, y: 107, z: 10 }
  - { id: crawlway-to-cages, kind: gap, x: 116, y: 107, z: 10 }
  - { id: cellar-west-to-cages, x: 107.5, y: 110, z: 10 }

doors:
  - { id: plant-door, type: steel, x: 130, y: 111, z: 13, heading: 90, needs: plant-key }
  - { id: switch-room-door, type: steel, x: 104, y: 111, z: 10, heading: 270 }
  - { id: pump-room-door, type: steel, x: 118, y: 115, z: 10, heading: 90, starts: open }
  - { id: pump-corridor-door, type: steel, x: 120.5, y: 112, z: 10, heading: 0 }
  - { id: workshop-door, type: inner, x: 123, y: 110, z: 10, heading: 180 }
  - { id: cages-door, type: gate, x: 107.5, y: 110, z: 10, heading: 180, starts: open }

items:
  - { id: fuse-5, icon: fuse, amps: 5 }
  - { id: fuse-15, icon: fuse, amps: 15 }
  - { id: fuse-30, icon: fuse, amps: 30 }

puzzles:
  - id: fuse-box
    type: fuses
    slots:
      - { label: landings, fuse: fuse-15 }
      - { label: pump }
      - { label: lift, fuse: fuse-30 }
      - { label: speakers, fuse: fuse-5 }

notes:
  - { id: loads, hand: pen }
  - { id: label, hand: pen }

triggers:
  - id: basement
    regions: [cellar-east]
    when: { inside: { area: cellar-east } }
    do:
      - { chapter: two }
      - { objective: switch-room }
      - { checkpoint: basement }
      - { sound: { name: pipes, at: among-boilers, db: 95 } }
      - { say: { who: radio, line: basement, seconds: 7.5 } }
  - id: box-empty
    regions: [switch-room]
    when: { inside: { area: switch-room } }
    do:
      - { objective: fuses }
  - id: glimpse
    needs: [box-empty]
    regions: [cellar-west]
    when:
      {
        all:
          [
            { inside: { area: cellar-west } },
            { sees: { what: boiler-step, degrees: 70 } },
            { not: { inside: { area: near-boiler-step } } },
            { not: { solved: fuse-box } },
          ],
      }
    do:
      - { spawn: { who: creature, at: under-bulb } }
      - { creature: { orders: stand } }
      - { sound: { name: sting, at: player, db: 70 } }
      - { fright: 0.5 }
  - id: glimpse-leaves
    needs: [glimpse]
    when:
      {
        all:
          [{ any: [{ after: 2.5 }, { inside: { area: near-boiler-step } }] }, { not: { solved: fuse-box } }],
      }
    do:
      - { creature: { orders: walk, marks: [among-boilers] } }
  - id: glimpse-over
    needs: [glimpse-leaves]
    when:
      {
        all:
          [
            { any: [{ inside: { area: boiler-room, who: creature } }, { after: 6 }] },
            { any: [{ not: { sees: { what: creature } } }, { inside: { area: near-boiler-step } }] },
          ],
      }
    do:
      - { hide: creature }
      - { light: { of: crossing-lamp, schedule: sparking } }
      - { sound: { name: spark, at: boiler-step, db: 75 } }
      - { say: { who: you, line: glimpse, seconds: 6 } }
  - id: pump-fright
    when: { holds: fuse-30 }
    do:
      - { door: { id: pump-corridor-door, to: slam } }
      - { door: { id: pump-room-door, to: slam } }
      - { sound: { name: knock, at: pump-corridor-door, db: 92 } }
      - { fright: 0.4 }
      - { say: { who: caretaker, line: pump, seconds: 4.5 } }
  - id: cage-fright
    when: { holds: fuse-15 }
    do:
      - { sound: { name: giggle, at: in-cages, db: 66 } }
      - { sound: { name: chain, at: in-cages, db: 70 } }
      - { fright: 0.25 }
  - id: all-fuses
    needs: [box-empty]
    when: { all: [{ fired: pump-fright }, { fired: cage-fright }, { property: { of: fuse-5, name: uses } }] }
    do:
      - { objective: fit-fuses }
  - id: fuse-blown
    repeat: true
    delay: 1.5
    when: { event: { name: failed, with: { puzzle: fuse-box } } }
    do:
      - { fright: 0.2 }
      - { sound: { name: knock, at: switch-step, db: 85 } }
  - id: power
    when: { solved: fuse-box }
    do:
      - { light: { of: cellar, schedule: buzzing } }
      - { light: { of: mains, schedule: buzzing } }
      - { light: { of: lift, schedule: steady } }
      - { hide: creature }
      - { switchOff: glimpse-over }
      - { door: { id: switch-room-door, to: slam } }
      - { door: { id: switch-room-door, to: lock } }
      - { sound: { name: static, at: player, db: 75 } }
      - { objective: back-to-lift }
      - { say: { who: tannoy, line: power-1, seconds: 6 } }
      - { say: { who: tannoy, line: power-2, seconds: 3 } }
      - { say: { who: radio, line: power-3, seconds: 8.5 } }
  - id: he-comes
    needs: [power]
    delay: 13
    do:
      - { door: { id: switch-room-door, to: unlock } }
      - { door: { id: switch-room-door, to: open } }
      - { spawn: { who: creature, at: cellar-stairs } }
      - {
          creature:
            {
              orders: prowl,
              marks: [workshop-step, boiler-step, switch-step, boiler-step, among-boilers, by-pumps],
            },
        }
      - { checkpoint: power }
  - id: he-calls
    needs: [he-comes]
    when: { all: [{ quiet: true }, { property: { of: creature, name: doing, is: knock } }] }
    do:
      - { say: { who: caretaker, line: calls, seconds: 5 } }
  - id: lift-called
    when:
      {
        all:
          [
            { any: [{ used: lift-call }, { event: { name: refused, with: { door: lift-ground-door } } }] },
            { solved: fuse-box },
          ],
      }
    do:
      - { sound: { name: liftMotor, at: lift-ground-door, db: 84, lures: true } }
      - { objective: wait }
  - id: lift-comes
    needs: [lift-called]
    delay: 12
    do:
      - { sound: { name: liftBell, at: lift-ground-door, db: 80, lures: true } }
      - { door: { id: lift-ground-door, to: open } }
      - { objective: ride }
  - id: lift-leaves
    needs: [lift-comes]
    when: { all: [{ used: lift-panel }, { inside: { area: lift-ground } }] }
    do:
      - { switchOff: he-comes }
      - { cinematic: lift }

regions:
  - { id: near-boiler-step, x: 109, y: 110, z: 10, width: 9, depth: 2 }

rails:
  - id: into-lift
    points:
      - { x: 114, y: 113.3, z: 13 }
    speed: 1.2

cinematics:
  - id: lift
    shots:
      - rail: into-lift
        target: in-lobby
        do:
          - { hide: creature }
      - target: creature
        seconds: 3.2
        do:
          - { spawn: { who: creature, at: in-lobby } }
          - { creature: { orders: walk, marks: [at-lift] } }
          - { sound: { name: sting, at: player, db: 70 } }
          - { say: { who: caretaker, line: hold-lift, seconds: 4 } }
      - target: creature
        seconds: 3
        do:
          - { door: { id: lift-ground-door, to: shut } }
          - { fright: 0.6 }
      - camera: fixed
        target: player
        seconds: 12
        from: { x: 113.3, y: 112.3, z: 15.15 }
        do:
          - { hide: creature }
          - { sound: { name: knock, at: lift-ground-door, db: 95 } }
          - { sound: { name: liftMotor, at: player, db: 75 } }
          - { shake: 1 }
          - { mood: silence }
          - { say: { who: radio, line: ride-1, seconds: 7 } }
          - { say: { who: you, line: ride-2, seconds: 5.5 } }
      - seconds: 1.2
        do:
          - { light: { of: lift, schedule: off } }
          - { sound: { name: powerDown, at: player, db: 80 } }
          - { sound: { name: crash, at: player, db: 90 } }
          - { shake: 1.5 }
      - seconds: 4
        do:
          - { carry: { from: lift-ground, to: lift-ninth } }
          - { sound: { name: footstepsAbove, at: player, db: 88 } }
      - target: lift-ninth-door
        seconds: 3
        do:
          - { light: { of: lift-ninth, schedule: sparking } }
          - { setProperty: { of: player, name: isTorchOn, to: true } }
          - { sound: { name: knock, at: player, db: 96 } }
          - { fright: 0.7 }
          - { mood: chase }
          - { say: { who: caretaker, line: roof-of-lift, seconds: 4.5 } }
      - target: lift-ninth-door
        prompt: { type: rapid, label: prise, presses: 10 }
        do:
          - { sound: { name: steelBang, at: player, db: 95 } }
          - { shake: 2 }
      - seconds: 0.5
        do:
          - { door: { id: lift-ninth-door, to: burst } }
      - { rail: out-of-lift, camera: corner, target: player, from: { x: 116.6, y: 110.5, z: 41.6 } }
      - target: lift-ninth-door
        seconds: 2
        do:
          - { door: { id: lift-ninth-door, to: slam } }
          - { sound: { name: crash, at: lift-ninth-door, db: 100 } }
          - { shake: 2 }
    after:
      - { set: { isUpstairs: true } }
