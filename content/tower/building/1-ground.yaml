# The ground floor: the way in, and the loss of it.
sectors:
  - id: porch
    kind: lobby
    look: lobby
    x: 112
    y: 100
    z: 13
    width: 4
    depth: 4
    wear: 0.5
    props:
      - { prop: sealed-door, x: 114, y: 100.1 }
      - { prop: doormat, x: 114, y: 103.3 }
      - { prop: crate, x: 115.3, y: 103.2 }
      - { prop: weeds, x: 112.7, y: 100.6 }
    lamps:
      - id: porch-lamp-1
        prop: work-light
        x: 112.7
        y: 103.1
        heading: 60
        z: 1.45
        schedule: steady
        colour: '#fff1d6'
        power: 0.4
    things:
      - { id: job-sheet, prop: note, x: 115.3, y: 103.2, z: 0.72, note: job-sheet }
  - id: lobby
    kind: lobby
    look: lobby
    x: 110
    y: 104
    z: 13
    width: 8
    depth: 6
    wear: 0.55
    props:
      - { prop: mailboxes, x: 110.1, y: 106, z: 1.3, heading: 90 }
      - { prop: mailboxes, x: 110.1, y: 107.8, z: 1.3, heading: 90 }
      - { prop: bench, x: 111.6, y: 104.34 }
      - { prop: dead-plant, x: 117.3, y: 104.7 }
      - { prop: pram, x: 111.2, y: 109, heading: 40 }
      - { prop: papers, x: 113, y: 106 }
      - { prop: noticeboard, x: 111.2, y: 109.9, z: 1.5, heading: 180 }
      - { prop: charges, x: 116.2, y: 104.1, z: 1 }
      - { prop: clock, x: 116.8, y: 109.9, z: 2.05, heading: 180 }
    lamps:
      - { id: lobby-lamp-1, prop: tube, x: 112.5, y: 107, schedule: off, circuit: mains }
      - { id: lobby-lamp-2, prop: tube, x: 115.5, y: 107, schedule: off, circuit: mains }
      - id: lobby-lamp-3
        prop: work-light
        x: 116.9
        y: 108.9
        heading: 230
        z: 1.45
        schedule: steady
        colour: '#fff1d6'
    decals:
      - { text: tower.signs.halcyon, style: stencil, on: north, x: 116.7, y: 109.9, z: 1.25, size: 1.9 }
      - { decal: stain, on: floor, x: 114, y: 107, size: 2.4 }
    things:
      - { id: cutting, prop: note, x: 111.6, y: 104.35, z: 0.46, note: cutting }
  - id: lobby-sealed
    variantOf: lobby
    kind: lobby
    look: lobby
    x: 110
    y: 104
    z: 13
    width: 8
    depth: 6
    wear: 0.95
    props:
      - { prop: mailboxes, x: 110.1, y: 106, z: 1.3, heading: 90 }
      - { prop: mailboxes, x: 110.1, y: 107.8, z: 1.3, heading: 90 }
      - { prop: bench, x: 111.6, y: 104.34 }
      - { prop: noticeboard, x: 111.2, y: 109.9, z: 1.5, heading: 180 }
      - { prop: shoes, x: 112.4, y: 105.5, heading: -15 }
      - { prop: shoes, x: 113.02, y: 105.5, heading: -8 }
      - { prop: shoes, x: 113.64, y: 105.5, heading: -1 }
      - { prop: shoes, x: 114.26, y: 105.5, heading: 6 }
      - { prop: shoes, x: 114.88, y: 105.5, heading: 13 }
      - { prop: shoes, x: 115.5, y: 105.5, heading: -10 }
      - { prop: shoes, x: 112.4, y: 106.2, heading: -3 }
      - { prop: shoes, x: 113.02, y: 106.2, heading: 4 }
      - { prop: shoes, x: 113.64, y: 106.2, heading: 11 }
      - { prop: shoes, x: 114.26, y: 106.2, heading: -12 }
      - { prop: shoes, x: 114.88, y: 106.2, heading: -5 }
      - { prop: shoes, x: 115.5, y: 106.2, heading: 2 }
      - { prop: shoes, x: 112.4, y: 106.9, heading: 9 }
      - { prop: shoes, x: 113.02, y: 106.9, heading: -14 }
      - { prop: shoes, x: 113.64, y: 106.9, heading: -7 }
      - { prop: shoes, x: 114.26, y: 106.9 }
      - { prop: shoes, x: 114.88, y: 106.9, heading: 7 }
      - { prop: shoes, x: 115.5, y: 106.9, heading: 14 }
    lamps:
      - id: lobby-sealed-lamp-1
        prop: tube
        x: 114
        y: 105.6
        schedule: buzzing
        colour: '#cfe8b0'
        power: 0.8
      - { id: lobby-sealed-lamp-2, prop: tube, x: 115.5, y: 108.5, schedule: off, circuit: mains }
    decals:
      - { text: tower.signs.nobody-leaves, style: scrawl, on: south, x: 116.2, y: 104.1, z: 1.7, size: 2.8 }
      - { decal: tally, on: south, x: 112, y: 104.1, z: 1.8, size: 1.6 }
      - { decal: hands, on: east, x: 117.9, y: 105.2, z: 2.2, size: 1.2 }
    things:
      - { id: cutting-again, prop: note, x: 111.6, y: 104.35, z: 0.46, note: cutting }
  - id: ground-middle
    kind: corridor
    look: corridor
    x: 110
    y: 110
    z: 13
    width: 8
    depth: 2
    wear: 0.6
    lamps:
      - { id: ground-middle-lamp-1, prop: tube, x: 114, y: 111, heading: 90, schedule: off, circuit: mains }
      - id: ground-middle-lamp-2
        prop: exit-sign
        x: 116.5
        y: 111.9
        z: 2.25
        heading: 180
        schedule: steady
        colour: '#7dffa8'
        power: 0.35
    props:
      - { prop: extinguisher, x: 111.2, y: 111.9, z: 0.9, heading: 180 }
    things:
      - { id: lift-call, prop: button, x: 115.1, y: 111.9, z: 1.2, heading: 180, label: call-lift }
  - id: ground-west
    kind: corridor
    look: corridor
    x: 100
    y: 110
    z: 13
    width: 10
    depth: 2
    wear: 0.65
    lamps:
      - { id: ground-west-lamp-1, prop: tube, x: 107, y: 111, heading: 90, schedule: off, circuit: mains }
      - id: ground-west-lamp-2
        prop: bulkhead
        x: 100.1
        y: 111
        z: 2.1
        heading: 90
        schedule: blink
        colour: '#ffcf94'
        power: 0.6
    props:
      - { prop: hose-reel, x: 108.2, y: 111.9, z: 1.3, heading: 180 }
      - { prop: bin-bags, x: 109, y: 110.5 }
      - { prop: boarded-door, x: 107.5, y: 110.1 }
    decals:
      - { decal: peel, on: north, x: 102, y: 111.9, z: 1.5, size: 1.6 }
      - { text: tower.signs.social-club, style: stencil, on: south, x: 104.9, y: 110.1, z: 1.7, size: 1.5 }
  - id: ground-east
    kind: corridor
    look: corridor-ochre
    x: 118
    y: 110
    z: 13
    width: 12
    depth: 2
    wear: 0.7
    lamps:
      - { id: ground-east-lamp-1, prop: tube, x: 122, y: 111, heading: 90, schedule: off, circuit: mains }
      - id: ground-east-lamp-2
        prop: bulkhead
        x: 128
        y: 111.9
        z: 2.1
        heading: 180
        schedule: buzzing
        power: 0.6
    props:
      - { prop: sealed-door, x: 121, y: 111.9, heading: 180 }
      - { prop: boarded-door, x: 125.5, y: 111.9, heading: 180 }
      - { prop: charges, x: 123.3, y: 111.9, z: 1, heading: 180 }
    decals:
      - { text: tower.signs.caretaker, style: stencil, on: south, x: 122, y: 110.1, z: 1.7, size: 1.3 }
      - { text: tower.signs.plant, style: stencil, on: north, x: 128.8, y: 111.9, z: 1.4, size: 1.4 }
      - { decal: crack, on: south, x: 127.5, y: 110.1, z: 1.8, size: 1.8 }
  - id: club
    kind: hall
    look: hall
    x: 100
    y: 102
    z: 13
    width: 10
    depth: 8
    wear: 0.6
    height: 2.8
    props:
      - { prop: piano, x: 109.57, y: 107.5, heading: 270 }
      - { prop: table, x: 106, y: 105 }
      - { prop: cake, x: 106, y: 105, z: 0.76 }
      - { prop: chair, x: 106, y: 104.1 }
      - { prop: chair, x: 107.1, y: 105, heading: 270 }
      - { prop: fallen-chair, x: 104.6, y: 105.6, heading: 50 }
      - { prop: sheeted, x: 108.9, y: 103 }
      - { prop: sheeted, x: 100.9, y: 108.9 }
      - { prop: bench, x: 107, y: 109.66, heading: 180 }
      - { prop: bunting, x: 105, y: 107, z: 2.8 }
      - { prop: bunting, x: 104, y: 104, z: 2.8, heading: 20 }
      - { prop: toy-blocks, x: 103, y: 107 }
    lamps:
      - { id: mirror-ball, prop: disco-ball, x: 105, y: 106, schedule: off, power: 1.6 }
      - id: club-lamp-2
        prop: exit-sign
        x: 104.2
        y: 109.9
        z: 2.3
        heading: 180
        schedule: steady
        colour: '#7dffa8'
        power: 0.35
    decals:
      - { decal: poster, on: west, x: 100.1, y: 103.4, z: 1.4, size: 1 }
      - { decal: mould, on: ceiling, x: 107, y: 107, size: 3 }
    things:
      - { id: club-ball, prop: ball, x: 104, y: 108, onSwap: move }
      - { id: minutes, prop: note, x: 105.6, y: 104.9, z: 0.77, note: minutes }
  - id: club-kitchen
    kind: kitchen
    look: kitchen
    x: 100
    y: 98
    z: 13
    width: 4
    depth: 4
    wear: 0.75
    props:
      - { prop: counter, x: 101, y: 98.43 }
      - { prop: sink-unit, x: 102.3, y: 98.43 }
      - { prop: fridge, x: 103.57, y: 98.8, heading: 270 }
      - { prop: dishes, x: 102.3, y: 98.4, z: 0.95 }
      - { prop: wall-cupboard, x: 100.1, y: 100, z: 1.5, heading: 90 }
    lamps:
      - { id: club-kitchen-lamp-1, prop: bulb, x: 102, y: 100, schedule: sparking, colour: '#ffcf94' }
    things:
      - { id: lodge-key, prop: key, x: 101, y: 98.45, z: 0.91, item: lodge-key }
    decals:
      - { decal: mould, on: west, x: 100.1, y: 100.8, z: 1.6, size: 1.8 }
  - id: laundry
    kind: laundry
    look: laundry
    x: 102
    y: 112
    z: 13
    width: 6
    depth: 4
    wear: 0.8
    props:
      - { prop: washer, x: 103, y: 115.55, heading: 180 }
      - { prop: washer, x: 103.8, y: 115.55, heading: 180 }
      - { prop: washer, x: 104.6, y: 115.55, heading: 180 }
      - { prop: washer, x: 105.4, y: 115.55, heading: 180 }
      - { prop: sink-unit, x: 107.57, y: 114, heading: 270 }
      - { prop: washing-line, x: 104.5, y: 114 }
      - { prop: bucket, x: 107, y: 112.6 }
    lamps:
      - { id: laundry-lamp-1, prop: tube, x: 105, y: 114, heading: 90, schedule: sparking }
    sprites:
      - { sprite: drip, x: 106, y: 114.5, z: 0, size: 2.6 }
    decals:
      - { decal: puddle, on: floor, x: 106, y: 114.5, size: 1.8 }
    things:
      - { id: laundry-rat, prop: rat, x: 106, y: 113.5, roams: 2 }
      - { id: crew-note, prop: note, x: 103.8, y: 115.5, z: 0.95, note: crew }
  - id: lodge
    kind: office
    look: office
    x: 118
    y: 105
    z: 13
    width: 4
    depth: 5
    wear: 0.35
    props:
      - { prop: desk, x: 120, y: 105.48 }
      - { prop: chair, x: 121.2, y: 106.3, heading: 200 }
      - { prop: lockers, x: 121.62, y: 108, heading: 270 }
      - { prop: key-board, x: 118.1, y: 109, z: 1.5, heading: 90 }
      - { prop: calendar, x: 121.9, y: 106.5, z: 1.55, heading: 270 }
      - { prop: coats, x: 119, y: 109.9, z: 1.7, heading: 180 }
    lamps:
      - id: lodge-lamp-1
        prop: desk-lamp
        x: 119.45
        y: 105.35
        z: 1.1
        schedule: steady
        colour: '#ffcf94'
        power: 0.8
    things:
      - { id: log, prop: book, x: 120, y: 105.5, z: 0.78, note: log }
      - { id: plant-key, prop: key, x: 120.5, y: 105.55, z: 0.78, item: plant-key }
      - { id: lodge-phone, prop: wall-phone, x: 118.1, y: 106, z: 1.45, heading: 90, label: answer-phone }
  - id: bin-store
    kind: store
    look: store
    x: 123
    y: 105
    z: 13
    width: 4
    depth: 5
    wear: 0.9
    props:
      - { prop: bin, x: 123.6, y: 105.39 }
      - { prop: bin, x: 124.3, y: 105.39 }
      - { prop: bin-bags, x: 126, y: 106 }
      - { prop: chute, x: 126.9, y: 107, z: 1, heading: 270 }
      - { prop: bicycle, x: 123.35, y: 107.6, heading: 90 }
    lamps:
      - id: bin-store-lamp-1
        prop: bulb
        x: 125
        y: 107.5
        schedule: off
        circuit: mains
        colour: '#ffcf94'
    things:
      - { id: bin-rat, prop: rat, x: 125, y: 107, roams: 2.2 }
      - { id: bin-rounds, prop: rounds, x: 124.3, y: 105.4, z: 0.78, item: round }
    decals:
      - { decal: claws, on: south, x: 125.8, y: 105.1, z: 1.9, size: 1.3 }
  - id: lift-ground
    kind: lift
    look: lift
    x: 113
    y: 112
    z: 13
    width: 2
    depth: 2
    wear: 0.5
    height: 2.4
    lamps:
      - id: lift-ground-lamp-1
        prop: bulkhead
        x: 114
        y: 113.9
        z: 2.1
        heading: 180
        schedule: off
        circuit: lift
        colour: '#ffcf94'
        power: 0.7
    things:
      - { id: lift-panel, prop: lift-panel, x: 114.9, y: 112.7, z: 1.3, heading: 270, label: ninth }

marks:
  - { id: start, x: 114, y: 101.1, z: 13, heading: 0 }
  - { id: in-lobby, x: 114, y: 105, z: 13, heading: 0 }
  - { id: at-lift, x: 114, y: 110.9, z: 13, heading: 0 }
  - { id: on-dance-floor, x: 105, y: 106.6, z: 13, heading: 0 }
  - { id: lift-back, x: 114, y: 113.3, z: 13, heading: 180 }

portals:
  - { id: porch-window-e2, kind: window, x: 116, y: 102, z: 13.7, width: 2, height: 1.6 }
  - { id: porch-window-w2, kind: window, x: 112, y: 102, z: 13.7, width: 2, height: 1.6 }
  - { id: club-window-s7, kind: window, x: 107, y: 102, z: 13.95, width: 2.4, height: 1.3 }
  - { id: club-window-w4, kind: window, x: 100, y: 106, z: 13.95, width: 2.4, height: 1.3 }
  - { id: laundry-window-n4-9, kind: window, x: 106.9, y: 116, z: 13.95, width: 1.2, height: 1.3 }
  - { id: porch-to-lobby, x: 114, y: 104, z: 13, width: 1.2, notIn: [lobby-sealed] }
  - { id: lobby-to-ground-middle, kind: gap, x: 114, y: 110, z: 13, width: 3, height: 2.35 }
  - { id: ground-middle-to-ground-west, x: 110, y: 111, z: 13, width: 1.2 }
  - { id: ground-middle-to-ground-east, kind: gap, x: 118, y: 111, z: 13, width: 1.8, height: 2.35 }
  - { id: ground-west-to-club, x: 103, y: 110, z: 13 }
  - { id: club-to-club-kitchen, x: 102, y: 102, z: 13 }
  - { id: ground-west-to-laundry, x: 105.5, y: 112, z: 13 }
  - { id: ground-east-to-lodge, x: 120.5, y: 110, z: 13 }
  - { id: lobby-to-lodge, kind: window, x: 118, y: 107.8, z: 14, width: 1.4, height: 1.1 }
  - { id: ground-east-to-bin-store, x: 125, y: 110, z: 13 }
  - { id: ground-middle-to-lift-ground, x: 114, y: 112, z: 13 }

regions:
  - { id: in-lift, x: 113, y: 112.5, z: 13, width: 2, depth: 1.5 }

doors:
  - { id: front-door, type: glazed, x: 114, y: 104, z: 13, heading: 0 }
  - { id: ground-west-door, type: glazed, x: 110, y: 111, z: 13, heading: 270 }
  - { id: club-door, type: flat, x: 103, y: 110, z: 13, heading: 180, starts: jammed }
  - { id: club-kitchen-door, type: inner, x: 102, y: 102, z: 13, heading: 180 }
  - { id: laundry-door, type: inner, x: 105.5, y: 112, z: 13, heading: 0, starts: open }
  - { id: lodge-door, type: flat, x: 120.5, y: 110, z: 13, heading: 180, needs: lodge-key }
  - { id: bin-store-door, type: steel, x: 125, y: 110, z: 13, heading: 180 }
  - { id: lift-ground-door, type: lift, x: 114, y: 112, z: 13, heading: 0, starts: locked }

items:
  - { id: lodge-key, icon: key }
  - { id: plant-key, icon: key }

notes:
  - { id: job-sheet, hand: typed }
  - { id: cutting, hand: print }
  - { id: minutes, hand: typed }
  - { id: crew, hand: pen }
  - { id: log, hand: pen }

triggers:
  - id: arrive
    do:
      - { give: torch }
      - { give: radio }
      - { setProperty: { of: player, name: isTorchOn, to: true } }
      - { setHour: 3 }
      - { setWeather: rain }
      - { mood: unease }
      - { chapter: one }
      - { objective: lift }
      - { say: { who: radio, line: arrive-1, seconds: 7.5 } }
      - { say: { who: radio, line: arrive-2, seconds: 4.5 } }
      - { say: { who: you, line: arrive-3, seconds: 3 } }
      - { say: { who: radio, line: arrive-4, seconds: 2.5 } }
      - { checkpoint: arrival }
  - id: in-lobby
    regions: [lobby]
    when: { all: [{ inside: { area: lobby } }, { quiet: true }] }
    do:
      - { say: { who: you, line: lobby-1, seconds: 5.5 } }
      - { say: { who: radio, line: lobby-2, seconds: 3 } }
      - { say: { who: you, line: lobby-3, seconds: 2.5 } }
  - id: lift-dead
    when:
      {
        all:
          [
            {
              any:
                [
                  { used: lift-call },
                  { event: { name: refused, with: { door: lift-ground-door } } },
                  { inside: { area: ground-west } },
                  { inside: { area: ground-east } },
                ],
            },
            { not: { holds: lodge-key } },
          ],
      }
    do:
      - { objective: lodge-key }
      - { say: { who: radio, line: lift-dead-1, seconds: 7 } }
      - { say: { who: radio, line: lift-dead-2, seconds: 7.5 } }
  - id: club-jammed
    when: { event: { name: refused, with: { door: club-door } } }
    do:
      - { say: { who: you, line: jammed, seconds: 3.5 } }
  - id: club-kicked
    delay: 2.5
    when: { event: { name: kicked, with: { door: club-door } } }
    do:
      - { sound: { name: knock, at: at-lift, db: 100 } }
      - { fright: 0.25 }
  - id: club-answered
    needs: [club-kicked]
    delay: 1.5
    do:
      - { say: { who: you, line: answered-1, seconds: 3.5 } }
      - { say: { who: radio, line: answered-2, seconds: 4.5 } }
  - id: party
    when: { holds: lodge-key }
    do:
      - { light: { of: mirror-ball, schedule: disco } }
      - { sound: { name: party, at: on-dance-floor, db: 84 } }
      - { fright: 0.35 }
      - { objective: lodge }
  - id: party-over
    needs: [party]
    regions: [club]
    when:
      { any: [{ held: { seconds: 4, of: { inside: { area: club } } } }, { inside: { area: ground-west } }] }
    do:
      - { light: { of: mirror-ball, schedule: off } }
      - { sound: { name: powerDown, at: on-dance-floor, db: 76 } }
      - { sound: { name: footstepsAbove, at: player, db: 72 } }
      - { say: { who: you, line: party-1, seconds: 3 } }
      - { say: { who: radio, line: party-2, seconds: 4.5 } }
  - id: phone-rings
    needs: [party-over]
    every: 4
    regions: [lodge]
    when: { all: [{ not: { property: { of: lodge-phone, name: uses } } }, { not: { holds: plant-key } }] }
    do:
      - { sound: { name: phone, at: lodge-phone, db: 84 } }
  - id: phone
    when: { used: lodge-phone }
    do:
      - { sound: { name: static, at: player, db: 55 } }
      - { fright: 0.3 }
      - { say: { who: caretaker, line: phone-1, seconds: 4.5 } }
      - { say: { who: you, line: phone-2, seconds: 2.5 } }
      - { say: { who: caretaker, line: phone-3, seconds: 2.5 } }
  - id: plant-key
    when: { holds: plant-key }
    do:
      - { objective: basement }
      - { door: { id: front-door, to: slam } }
      - { swap: lobby-sealed }
      - { sound: { name: groan, at: in-lobby, db: 100 } }
      - { shake: 1.5 }
      - { mood: dread }
      - { say: { who: you, line: moved, seconds: 4.5 } }
  - id: no-way-out
    regions: [lobby-sealed]
    when: { inside: { area: lobby-sealed } }
    do:
      - { sound: { name: sting, at: player, db: 70 } }
      - { fright: 0.4 }
      - { say: { who: you, line: no-way-out-1, seconds: 4 } }
      - { say: { who: radio, line: no-way-out-2, seconds: 5.5 } }
      - { say: { who: you, line: no-way-out-3, seconds: 3 } }
      - { say: { who: radio, line: no-way-out-4, seconds: 3 } }
