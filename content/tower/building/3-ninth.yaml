# The ninth floor: three neighbours, a padlock, and the night of the fire.
rails:
  - id: out-of-lift
    points:
      - { x: 114, y: 112.4, z: 40 }
      - { x: 114, y: 110.9, z: 40 }
    speed: 3
  - id: out-of-shelter
    points:
      - { x: 138.6, y: 120.7, z: 40 }
      - { x: 138.6, y: 122, z: 40 }
    speed: 1.2

sectors:
  - id: lift-ninth
    kind: lift
    look: lift
    x: 113
    y: 112
    z: 40
    width: 2
    depth: 2
    wear: 0.5
    height: 2.4
    lamps:
      - id: lift-ninth-lamp-1
        prop: bulkhead
        x: 114
        y: 113.9
        z: 2.1
        heading: 180
        schedule: off
        colour: '#ffcf94'
        power: 0.7
    props:
      - { prop: lift-panel, x: 114.9, y: 112.7, z: 1.3, heading: 270 }
  - id: ninth-middle
    kind: corridor
    look: corridor-blue
    x: 110
    y: 110
    z: 40
    width: 8
    depth: 2
    wear: 0.7
    lamps:
      - { id: ninth-middle-lamp-1, prop: tube, x: 114, y: 111, heading: 90, schedule: buzzing, power: 0.5 }
    decals:
      - { text: tower.signs.nine, style: stencil, on: south, x: 113.6, y: 110.1, z: 1.6, size: 0.9 }
    props:
      - { prop: chute, x: 111.2, y: 111.9, z: 1, heading: 180 }
      - { prop: bottles, x: 112, y: 110.4 }
  - id: ninth-west
    kind: corridor
    look: corridor-blue
    x: 100
    y: 110
    z: 40
    width: 10
    depth: 2
    wear: 0.75
    lamps:
      - { id: ninth-west-lamp-1, prop: tube, x: 106, y: 111, heading: 90, schedule: blink, power: 0.6 }
    props:
      - { prop: doormat, x: 106, y: 110.4 }
      - { prop: radiator, x: 107.5, y: 111.9, z: 0.15, heading: 180 }
    decals:
      - { text: tower.signs.kerr-arrow, style: scrawl, on: north, x: 105, y: 111.9, z: 1.5, size: 2 }
      - { decal: footprints, on: floor, x: 104, y: 111, size: 2 }
  - id: ninth-east
    kind: corridor
    look: burnt
    x: 118
    y: 110
    z: 40
    width: 12
    depth: 2
    wear: 0.9
    lamps:
      - { id: ninth-east-lamp-1, prop: tube, x: 120.5, y: 111, heading: 90, schedule: sparking }
      - id: ninth-east-lamp-2
        prop: bulkhead
        x: 126
        y: 111.9
        z: 2.1
        heading: 180
        schedule: steady
        colour: '#ff4a32'
        power: 0.6
    decals:
      - { decal: scorch, on: north, x: 124, y: 111.9, z: 2.2, size: 2.4 }
      - { decal: hands, on: north, x: 122.6, y: 111.9, z: 1.8, size: 1 }
    props:
      - { prop: shoes, x: 124, y: 111.6 }
      - { prop: teddy, x: 122.9, y: 111.7, heading: 180 }
    things:
      - { id: padlock, prop: padlock, x: 124.75, y: 111.9, z: 1.25, heading: 180, puzzle: padlock }
  - id: flat-91
    kind: living
    look: flat
    x: 102
    y: 104
    z: 40
    width: 6
    depth: 6
    wear: 0.45
    props:
      - { prop: sofa, x: 104.6, y: 107, heading: 180 }
      - { prop: small-table, x: 102.6, y: 104.7 }
      - { prop: tv, x: 106.9, y: 104.35 }
      - { prop: sideboard, x: 102.36, y: 107.6, heading: 90 }
      - { prop: rug, x: 104.8, y: 105.6 }
      - { prop: photos, x: 103.6, y: 109.9, z: 1.6, heading: 180 }
      - { prop: curtains, x: 105, y: 104.1, z: 2.3 }
    lamps:
      - id: flat-91-lamp-1
        prop: floor-lamp
        x: 102.6
        y: 109.3
        z: 1.45
        schedule: steady
        colour: '#ffcf94'
        power: 0.8
    sprites:
      - { sprite: static, x: 106.9, y: 104.62, z: 0.5, size: 0.4 }
    things:
      - { id: tape-player, prop: radio, x: 102.6, y: 104.7, z: 0.62, heading: 45, label: play-tape }
      - { id: adeyemi, prop: letter, x: 102.45, y: 107.6, z: 0.82, note: adeyemi }
  - id: kitchen-91
    kind: kitchen
    look: kitchen
    x: 108
    y: 104
    z: 40
    width: 3
    depth: 6
    wear: 0.6
    props:
      - { prop: stove, x: 108.6, y: 109.59, heading: 180 }
      - { prop: fridge, x: 109.4, y: 109.57, heading: 180 }
      - { prop: counter, x: 109.5, y: 104.43 }
      - { prop: dishes, x: 109.5, y: 104.4, z: 0.95 }
    lamps:
      - { id: kitchen-91-lamp-1, prop: bulb, x: 109.5, y: 107, schedule: off, colour: '#ffcf94' }
    things:
      - { id: kitchen-rat, prop: rat, x: 109.5, y: 107, roams: 1.8 }
    decals:
      - { decal: bricks, on: east, x: 110.9, y: 108.4, z: 1.4, size: 1.6 }
  - id: flat-92
    kind: living
    look: flat-green
    x: 111
    y: 104
    z: 40
    width: 6
    depth: 6
    wear: 0.9
    props:
      - { prop: barricade, x: 113.6, y: 107.2, heading: 20 }
      - { prop: mattress, x: 115.8, y: 105.3 }
      - { prop: wardrobe, x: 112.2, y: 109.57, heading: 180 }
      - { prop: fallen-chair, x: 112.2, y: 104.9, heading: 70 }
      - { prop: bottles, x: 114.6, y: 104.6 }
    lamps:
      - id: flat-92-lamp-1
        prop: candles
        x: 116.4
        y: 106.8
        z: 0.2
        schedule: buzzing
        colour: '#ff9440'
        power: 0.5
    decals:
      - { text: tower.signs.not-her, style: scrawl, on: east, x: 116.9, y: 108.7, z: 1.5, size: 2.1 }
    things:
      - { id: squat-rounds, prop: rounds, x: 115.8, y: 105.2, z: 0.22, item: round }
  - id: flat-93
    kind: living
    look: flat-green
    x: 119
    y: 104
    z: 40
    width: 6
    depth: 6
    wear: 0.5
    props:
      - { prop: armchair, x: 122, y: 107.2 }
      - { prop: desk, x: 120.2, y: 104.48 }
      - { prop: bookcase, x: 119.28, y: 107, heading: 90 }
      - { prop: bookcase, x: 119.28, y: 108, heading: 90 }
      - { prop: clock, x: 123.5, y: 109.9, z: 2.05, heading: 180 }
      - { prop: picture, x: 124.9, y: 108.6, z: 1.6, heading: 270 }
      - { prop: bottles, x: 122.8, y: 107 }
    lamps:
      - id: flat-93-lamp-1
        prop: desk-lamp
        x: 119.7
        y: 104.35
        z: 1.1
        schedule: steady
        colour: '#ffcf94'
        power: 0.7
    things:
      - { id: brandt, prop: book, x: 120.3, y: 104.5, z: 0.78, note: brandt }
  - id: bedroom-93
    kind: bedroom
    look: bedroom
    x: 125
    y: 104
    z: 40
    width: 4
    depth: 6
    wear: 0.65
    props:
      - { prop: bed, x: 128.2, y: 105.11 }
      - { prop: small-table, x: 127.2, y: 104.5 }
      - { prop: wardrobe, x: 125.43, y: 108.6, heading: 90 }
      - { prop: mirror, x: 126, y: 104.1, z: 1.55 }
    lamps:
      - id: bedroom-93-lamp-1
        prop: pendant
        x: 127
        y: 107
        schedule: blink
        colour: '#ffcf94'
        power: 0.6
    things:
      - { id: pistol, prop: pistol, x: 127.2, y: 104.5, z: 0.62, item: pistol }
    decals:
      - { decal: crack, on: north, x: 126, y: 109.9, z: 1.6, size: 1.6 }
  - id: flat-94
    kind: living
    look: flat
    x: 101
    y: 112
    z: 40
    width: 6
    depth: 5
    wear: 0.85
    props:
      - { prop: table, x: 104.6, y: 115.4 }
      - { prop: sofa, x: 101.54, y: 115.2, heading: 90 }
      - { prop: papers, x: 104, y: 114 }
      - { prop: cans, x: 105.6, y: 116.3 }
      - { prop: trolley, x: 105.6, y: 112.7, heading: 80 }
    lamps:
      - id: flat-94-lamp-1
        prop: work-light
        x: 106.3
        y: 116.2
        heading: 220
        z: 1.45
        schedule: buzzing
        colour: '#fff1d6'
        power: 0.7
    things:
      - { id: kerr-first, prop: note, x: 104.6, y: 115.3, z: 0.77, note: kerr-first }
    decals:
      - { decal: tally, on: south, x: 105.4, y: 112.1, z: 1.6, size: 1.6 }
  - id: bathroom-94
    kind: bathroom
    look: bathroom
    x: 107
    y: 112
    z: 40
    width: 3
    depth: 4
    wear: 0.9
    props:
      - { prop: bath, x: 109.02, y: 113, heading: 270 }
      - { prop: basin, x: 107.9, y: 115.9, z: 0.8, heading: 180 }
      - { prop: mirror, x: 107.9, y: 115.9, z: 1.55, heading: 180 }
      - { prop: body, x: 109.2, y: 115.2, heading: 220 }
    lamps:
      - id: bathroom-94-lamp-1
        prop: bulb
        x: 108.5
        y: 114
        schedule: blink
        colour: '#bcd6ff'
        power: 0.6
    things:
      - { id: kerr-last, prop: note, x: 108.4, y: 114.7, z: 0.02, note: kerr-last }
    sprites:
      - { sprite: moths, x: 108.5, y: 114, z: 1.9, size: 0.7 }
    decals:
      - { decal: hands, on: north, x: 109.2, y: 115.9, z: 1.9, size: 1.1 }
  - id: drying-room
    kind: laundry
    look: laundry
    x: 116
    y: 112
    z: 40
    width: 5
    depth: 4
    wear: 0.7
    props:
      - { prop: washing-line, x: 118.5, y: 113.8 }
      - { prop: washing-line, x: 118.5, y: 114.6 }
      - { prop: lockers, x: 120.62, y: 115, heading: 270 }
      - { prop: sheeted, x: 116.7, y: 115.3 }
    lamps:
      - { id: drying-room-lamp-1, prop: tube, x: 118.5, y: 114, schedule: off }
    things:
      - { id: drawing, prop: note, x: 118.5, y: 115.4, z: 0.02, note: drawing }
    decals:
      - { decal: drawing, on: north, x: 118.4, y: 115.9, z: 0.8, size: 1 }
  - id: hall-96
    kind: corridor
    look: burnt
    x: 123
    y: 112
    z: 40
    width: 2
    depth: 4
    wear: 1
    props:
      - { prop: coats, x: 123.1, y: 114, z: 1.7, heading: 90 }
    decals:
      - { decal: scorch, on: east, x: 124.9, y: 114, z: 1.6, size: 2 }
    lamps:
      - { id: hall-96-lamp-1, prop: bulb, x: 124, y: 114, schedule: sparking, colour: '#ffcf94' }
  - id: living-96
    kind: living
    look: burnt
    x: 121
    y: 116
    z: 40
    width: 7
    depth: 5
    wear: 1
    props:
      - { prop: sofa, x: 127.46, y: 118.6, heading: 270 }
      - { prop: fallen-chair, x: 124, y: 119, heading: 120 }
      - { prop: tv, x: 122.4, y: 120.65, heading: 180 }
      - { prop: rubble, x: 125, y: 117.6 }
    lamps:
      - id: living-96-lamp-1
        prop: pendant
        x: 124.5
        y: 118.5
        schedule: blink
        colour: '#bcd6ff'
        power: 0.4
    decals:
      - { decal: figure, on: south, x: 126.4, y: 116.1, z: 1.3, size: 2.2 }
      - { text: tower.signs.coming, style: scrawl, on: west, x: 121.1, y: 119.9, z: 1.7, size: 1.9 }
    things:
      - { id: burnt-rat, prop: rat, x: 125, y: 118, roams: 1.4 }
      - { id: red-ball, prop: ball, x: 123, y: 118.4, onSwap: move }
  - id: bedroom-96
    kind: bedroom
    look: burnt
    x: 117
    y: 116
    z: 40
    width: 4
    depth: 4
    wear: 1
    props:
      - { prop: bed, x: 118.5, y: 118.89, heading: 180 }
      - { prop: small-table, x: 119.7, y: 119.5 }
      - { prop: curtains, x: 119.7, y: 119.9, z: 2.3, heading: 180 }
      - { prop: toy-blocks, x: 118.6, y: 116.6 }
    decals:
      - { decal: scorch, on: ceiling, x: 119.7, y: 119, size: 2.4 }
    lamps:
      - id: night-light-flame
        prop: candles
        x: 119.8
        y: 119.6
        z: 0.78
        schedule: steady
        colour: '#ff9440'
        power: 0.5
    things:
      - { id: night-light, prop: night-light, x: 119.58, y: 119.4, z: 0.62, label: touch }
  - id: street
    variantOf: living-96
    kind: street
    look: street
    x: 121
    y: 116
    z: 40
    width: 24
    depth: 20
    wear: 0.3
    height: 8
    parapet: 2.4
    props:
      - { prop: bonfire, x: 139, y: 131 }
      - { prop: bus-shelter, x: 138, y: 119.4 }
      - { prop: swing, x: 128, y: 132, heading: 20 }
      - { prop: tree, x: 124, y: 128 }
      - { prop: tree, x: 143, y: 124 }
      - { prop: tree, x: 133, y: 134.5 }
      - { prop: bin, x: 135.4, y: 119 }
      - { prop: pram, x: 129, y: 124, heading: 200 }
      - { prop: sheeted, x: 128, y: 125.5, heading: 250 }
      - { prop: sheeted, x: 129.9, y: 125.5, heading: 257 }
      - { prop: sheeted, x: 131.8, y: 125.5, heading: 264 }
      - { prop: sheeted, x: 133.7, y: 125.5, heading: 271 }
      - { prop: sheeted, x: 128.5, y: 127.2, heading: 278 }
      - { prop: sheeted, x: 130.4, y: 127.2, heading: 285 }
      - { prop: sheeted, x: 132.3, y: 127.2, heading: 292 }
      - { prop: sheeted, x: 134.2, y: 127.2, heading: 299 }
      - { prop: burning-block, x: 133, y: 116.1, z: 2.4 }
    lamps:
      - id: street-lamp-1
        prop: street-lamp
        x: 126
        y: 120
        z: 6.5
        schedule: steady
        colour: '#ffb055'
        power: 4
      - id: street-lamp-2
        prop: street-lamp
        x: 137
        y: 122
        z: 6.5
        heading: 180
        schedule: steady
        colour: '#ffb055'
        power: 4
      - id: street-lamp-3
        prop: candles
        x: 139
        y: 131
        z: 1.6
        schedule: buzzing
        colour: '#ff9440'
        power: 6
    sprites:
      - { sprite: flame, x: 139, y: 131, z: 0.6, size: 3.4 }
      - { sprite: sparks, x: 139, y: 131, z: 3, size: 2.5 }
      - { sprite: flame, x: 131.5, y: 118, z: 23.5, size: 7 }
      - { sprite: flame, x: 136, y: 118, z: 27, size: 8 }
    things:
      - { id: raincoat, prop: teddy, x: 138.3, y: 119.06, z: 0.49, label: remember }
  - id: bedroom-then
    variantOf: bedroom-96
    kind: bedroom
    look: nursery
    x: 117
    y: 116
    z: 40
    width: 4
    depth: 4
    wear: 0
    props:
      - { prop: bed, x: 118.5, y: 118.89, heading: 180 }
      - { prop: small-table, x: 119.7, y: 119.5 }
      - { prop: curtains, x: 119.7, y: 119.9, z: 2.3, heading: 180 }
      - { prop: mobile, x: 118.5, y: 118.6, z: 2.7 }
      - { prop: rocking-horse, x: 119.4, y: 116.5, heading: 90 }
      - { prop: rug, x: 119, y: 117.8 }
    lamps:
      - id: bedroom-then-lamp-1
        prop: pendant
        x: 119
        y: 118
        schedule: steady
        colour: '#ffcf94'
        power: 0.9
    decals:
      - { decal: drawing, on: south, x: 118.2, y: 116.1, z: 1.1, size: 1 }
    things:
      - { id: letter, prop: letter, x: 119.7, y: 119.45, z: 0.62, note: letter, item: letter }
  - id: cupboard
    kind: store
    look: store
    x: 117
    y: 105
    z: 40
    width: 2
    depth: 4
    wear: 1
    props:
      - { prop: mop, x: 117.4, y: 105.4 }
      - { prop: shelf, x: 118, y: 108.9, z: 1.5, heading: 180 }
    decals:
      - { decal: claws, on: south, x: 118, y: 105.1, z: 1.8, size: 1.2 }

marks:
  - { id: at-92, x: 115.5, y: 111, z: 40, heading: 180 }
  - { id: at-91, x: 106, y: 111, z: 40, heading: 180 }
  - { id: at-94, x: 103, y: 111, z: 40, heading: 0 }
  - { id: at-96, x: 124, y: 111, z: 40, heading: 0 }
  - { id: at-93, x: 121, y: 111, z: 40, heading: 180 }
  - { id: ninth-end, x: 129, y: 111, z: 40, heading: 270 }
  - { id: in-91, x: 106.6, y: 107, z: 40, heading: 0 }
  - { id: in-93, x: 123.4, y: 108.2, z: 40, heading: 0 }
  - { id: roll-call, x: 132.5, y: 126, z: 40, heading: 0 }
  - { id: bonfire, x: 139, y: 129, z: 40, heading: 0 }

portals:
  - { id: ninth-west-window-w1, kind: window, x: 100, y: 111, z: 40.95, width: 1.2, height: 1.3 }
  - { id: ninth-east-window-e1, kind: window, x: 130, y: 111, z: 40.95, width: 1.2, height: 1.3 }
  - { id: flat-91-window-s3, kind: window, x: 105, y: 104, z: 40.95, width: 2.2, height: 1.3 }
  - { id: kitchen-91-window-s1-5, kind: window, x: 109.5, y: 104, z: 40.95, width: 1.2, height: 1.3 }
  - { id: flat-92-window-s3, kind: window, x: 114, y: 104, z: 40.95, width: 2.2, height: 1.3 }
  - { id: flat-93-window-s3, kind: window, x: 122, y: 104, z: 40.95, width: 2.2, height: 1.3 }
  - { id: bedroom-93-window-e2-6, kind: window, x: 129, y: 106.6, z: 40.95, width: 1.6, height: 1.3 }
  - { id: flat-94-window-n3, kind: window, x: 104, y: 117, z: 40.95, width: 2, height: 1.3 }
  - { id: living-96-window-n4, kind: window, x: 125, y: 121, z: 40.95, width: 2.4, height: 1.3 }
  - { id: bedroom-96-window-n2-7, kind: window, x: 119.7, y: 120, z: 40.95, width: 1.3, height: 1.3 }
  - { id: ninth-middle-to-lift-ninth, x: 114, y: 112, z: 40 }
  - { id: ninth-middle-to-ninth-west, kind: gap, x: 110, y: 111, z: 40, width: 1.8, height: 2.35 }
  - { id: ninth-middle-to-ninth-east, x: 118, y: 111, z: 40, width: 1.2 }
  - { id: ninth-west-to-flat-91, x: 106, y: 110, z: 40 }
  - { id: flat-91-to-kitchen-91, x: 108, y: 106.5, z: 40 }
  - { id: kitchen-91-to-flat-92, kind: gap, x: 111, y: 107, z: 40 }
  - { id: ninth-middle-to-flat-92, x: 115.5, y: 110, z: 40 }
  - { id: ninth-east-to-flat-93, x: 121, y: 110, z: 40 }
  - { id: flat-93-to-bedroom-93, x: 125, y: 106.5, z: 40 }
  - { id: ninth-east-to-bedroom-93, kind: gap, x: 127.8, y: 110, z: 40 }
  - { id: flat-92-to-cupboard, kind: gap, x: 117, y: 107, z: 40 }
  - { id: cupboard-to-flat-93, kind: gap, x: 119, y: 106, z: 40 }
  - { id: ninth-west-to-flat-94, x: 103, y: 112, z: 40 }
  - { id: flat-94-to-bathroom-94, x: 107, y: 114, z: 40 }
  - { id: ninth-middle-to-drying-room, x: 117, y: 112, z: 40 }
  - { id: ninth-east-to-hall-96, x: 124, y: 112, z: 40 }
  - { id: hall-96-to-living-96, x: 124, y: 116, z: 40, notIn: [street] }
  - { id: living-96-to-bedroom-96, x: 121, y: 117.6, z: 40 }

regions:
  - { id: inside-96, x: 123, y: 113.2, z: 40, width: 2, depth: 2.8 }
  - { id: by-shelter, x: 133, y: 117, z: 40, width: 10, depth: 7 }

doors:
  - { id: lift-ninth-door, type: lift, x: 114, y: 112, z: 40, heading: 0, starts: locked }
  - { id: ninth-east-door, type: glazed, x: 118, y: 111, z: 40, heading: 90, starts: open }
  - { id: flat-91-door, type: flat, x: 106, y: 110, z: 40, heading: 180, plate: '91' }
  - { id: kitchen-91-door, type: inner, x: 108, y: 106.5, z: 40, heading: 90, starts: open }
  - { id: flat-92-door, type: flat, x: 115.5, y: 110, z: 40, heading: 180, plate: '92', starts: open }
  - { id: flat-93-door, type: flat, x: 121, y: 110, z: 40, heading: 180, plate: '93' }
  - { id: bedroom-93-door, type: inner, x: 125, y: 106.5, z: 40, heading: 90 }
  - { id: flat-94-door, type: flat, x: 103, y: 112, z: 40, heading: 0, plate: '94' }
  - { id: bathroom-94-door, type: inner, x: 107, y: 114, z: 40, heading: 90 }
  - { id: drying-room-door, type: inner, x: 117, y: 112, z: 40, heading: 0 }
  - { id: door-96, type: flat, x: 124, y: 112, z: 40, heading: 0, plate: '96', starts: locked }
  - { id: nellies-door, type: inner, x: 121, y: 117.6, z: 40, heading: 270 }

puzzles:
  - { id: padlock, type: dials, code: '2157' }

items:
  - { id: letter, icon: letter }

notes:
  - { id: kerr-first, hand: pen }
  - { id: kerr-last, hand: scrawl }
  - { id: adeyemi, hand: pen }
  - { id: brandt, hand: typed }
  - { id: drawing, hand: crayon }
  - { id: letter, hand: pen }

triggers:
  - id: ninth
    when: { variable: { name: isUpstairs } }
    do:
      - { chapter: three }
      - { mood: unease }
      - { setWeather: storm }
      - { setHour: 3.9 }
      - { objective: kerr }
      - { say: { who: radio, line: ninth-1, seconds: 5.5 } }
      - { say: { who: you, line: ninth-2, seconds: 4.5 } }
      - { checkpoint: ninth }
  - id: needs-code
    needs: [ninth]
    when: { any: [{ hasRead: kerr-first }, { used: padlock }] }
    do:
      - { objective: code }
  - id: round-begins
    needs: [ninth]
    when:
      {
        all:
          [
            { any: [{ fired: needs-code }, { after: 70 }, { times: { count: 1, of: { event: kicked } } }] },
            { not: { inside: { area: ninth-east } } },
            { not: { inside: { area: bedroom-93 } } },
            { not: { sees: { what: ninth-end } } },
            { not: { solved: padlock } },
          ],
      }
    do:
      - { spawn: { who: creature, at: ninth-end } }
      - { creature: { orders: prowl, marks: [at-96, at-93, at-92, at-91, at-94, at-92, in-93, ninth-end] } }
      - { sound: { name: thunder, at: player, db: 90 } }
      - { mood: dread }
      - { checkpoint: ninth-round }
  - id: round-calls
    needs: [round-begins]
    when: { all: [{ quiet: true }, { property: { of: creature, name: doing, is: knock } }] }
    do:
      - { say: { who: caretaker, line: round, seconds: 4.5 } }
  - id: found-kerr
    regions: [bathroom-94]
    when: { all: [{ inside: { area: bathroom-94 } }, { sees: { what: kerr-last } }] }
    do:
      - { sound: { name: sting, at: player, db: 70 } }
      - { fright: 0.5 }
      - { say: { who: you, line: kerr, seconds: 6.5 } }
  - id: tape
    when: { used: tape-player }
    do:
      - { sound: { name: static, at: tape-player, db: 62, lures: true } }
      - { say: { who: tape, line: tape-1, seconds: 6.5 } }
      - { say: { who: tape, line: tape-2, seconds: 6.5 } }
  - id: armed
    when: { holds: pistol }
    do:
      - { give: round }
      - { give: round }
  - id: padlock-off
    when: { solved: padlock }
    do:
      - { hide: padlock }
      - { door: { id: door-96, to: unlock } }
      - { objective: flat-96 }
  - id: in-96
    regions: [hall-96]
    when: { inside: { area: inside-96 } }
    do:
      - { door: { id: door-96, to: slam } }
      - { door: { id: door-96, to: lock } }
      - { hide: creature }
      - { switchOff: round-begins }
      - { mood: silence }
      - { objective: bedroom }
      - { say: { who: you, line: flat-1, seconds: 5 } }
      - { say: { who: you, line: flat-2, seconds: 4 } }
      - { checkpoint: flat }
  - id: night-light
    when: { used: night-light }
    do:
      - { hide: night-light }
      - { door: { id: nellies-door, to: slam } }
      - { light: { of: night-light-flame, schedule: off } }
      - { sound: { name: swell, at: player, db: 80 } }
      - { shake: 2 }
      - { say: { who: you, line: night-light, seconds: 6.5 } }
      - { swap: street }
      - { setWeather: clear }
      - { setHour: 21.9 }
      - { mood: memory }
      - { objective: street }
  - id: street
    regions: [street]
    when: { inside: { area: street } }
    do:
      - { chapter: four }
      - { objective: shelter }
      - { sound: { name: fire, at: bonfire, db: 95 } }
      - { say: { who: memory, line: street-1, seconds: 6 } }
      - { say: { who: memory, line: street-2, seconds: 5.5 } }
      - { say: { who: caretaker, line: street-3, seconds: 4 } }
  - id: fireworks
    every: 7
    regions: [street]
    when: { inside: { area: street } }
    do:
      - { sound: { name: firework, at: bonfire, db: 100 } }
  - id: remember
    when: { used: raincoat }
    do:
      - { cinematic: shelter }
      - { swap: bedroom-then }
  - id: letter
    needs: [remember]
    when: { hasRead: letter }
    do:
      - { door: { id: nellies-door, to: slam } }
      - { door: { id: nellies-door, to: lock } }
      - { swap: living-96 }
      - { setWeather: storm }
      - { setHour: 4.2 }
      - { door: { id: bookcase, to: unlock } }
      - { door: { id: bookcase, to: open } }
      - { mood: unease }
      - { objective: register }
      - { say: { who: radio, line: letter-1, seconds: 7.5 } }
      - { say: { who: you, line: letter-2, seconds: 5.5 } }

cinematics:
  - id: shelter
    shots:
      - { rail: out-of-shelter }
      - camera: follow
        target: roll-call
        seconds: 9
        from: { x: 137.6, y: 119.6, z: 40.35 }
        do:
          - { say: { who: you, line: shelter-1, seconds: 5 } }
          - { say: { who: caretaker, line: shelter-2, seconds: 3.5 } }
      - camera: front
        seconds: 4
        prompt: { type: rapid, label: say-here, presses: 99 }
        do:
          - { sound: { name: sob, at: player, db: 55 } }
      - camera: fixed
        target: player
        seconds: 9
        from: { x: 142, y: 126, z: 44 }
        do:
          - { sound: { name: swell, at: player, db: 80 } }
          - { say: { who: you, line: silent-1, seconds: 3.5 } }
          - { say: { who: caretaker, line: silent-2, seconds: 4.5 } }
    after:
      - { objective: letter }
      - { checkpoint: street }
