# The tenth floor: the rooms that he has made, which do not keep still.
sectors:
  - id: hidden-stairs
    kind: stairs
    look: stairwell
    x: 111
    y: 116
    z: 40
    width: 6
    depth: 3
    wear: 0.9
    height: 5.7
    decks:
      - { x: 112.5, y: 116, width: 3, depth: 1.4, z: 0, rise: 1.5, towards: west }
      - { x: 111, y: 116, width: 1.5, depth: 3, z: 1.5 }
      - { x: 112.5, y: 117.6, width: 3, depth: 1.4, z: 1.5, rise: 1.5, towards: east }
      - { x: 115.5, y: 116, width: 1.5, depth: 3, z: 3 }
    blocks:
      - { x: 112.5, y: 117.4, width: 3, depth: 0.2 }
    lamps:
      - id: hidden-stairs-lamp-1
        prop: bulb
        x: 111.8
        y: 117.5
        schedule: blink
        colour: '#ffcf94'
        power: 0.8
    decals:
      - { text: tower.signs.cold, style: scrawl, on: west, x: 111.1, y: 117.5, z: 3.2, size: 1.4 }
      - { decal: drawing, on: south, x: 116.2, y: 116.1, z: 0.9, size: 1 }
  - id: tenth-landing
    kind: corridor
    look: corridor-red
    x: 117
    y: 116
    z: 43
    width: 3
    depth: 3
    wear: 0.8
    lamps:
      - id: tenth-landing-lamp-1
        prop: bulb
        x: 118.5
        y: 117.5
        schedule: buzzing
        colour: '#ffcf94'
        power: 0.7
    decals:
      - { text: tower.signs.ten, style: stencil, on: north, x: 118.5, y: 118.9, z: 1.6, size: 1 }
  - id: maze-door
    kind: corridor
    look: corridor-red
    x: 116
    y: 111
    z: 43
    width: 5
    depth: 5
    wear: 0.7
    props:
      - { prop: sealed-door, x: 120.9, y: 112.2, heading: 270 }
      - { prop: sealed-door, x: 120.9, y: 114.6, heading: 270 }
      - { prop: doormat, x: 120.4, y: 112.2, heading: 90 }
    lamps:
      - id: maze-door-lamp-1
        prop: tube
        x: 117.2
        y: 114.6
        schedule: buzzing
        circuit: maze
        power: 0.3
    blocks:
      - { x: 117.9, y: 112.9, width: 1.2, depth: 1.2 }
    decals:
      - { text: tower.signs.more-rooms, style: scrawl, on: south, x: 116.9, y: 111.1, z: 1.7, size: 1.4 }
  - id: maze-door-again
    variantOf: maze-door
    kind: corridor
    look: corridor-ochre
    x: 116
    y: 111
    z: 43
    width: 5
    depth: 5
    wear: 0.9
    props:
      - { prop: boarded-door, x: 120.9, y: 113.5, heading: 270 }
      - { prop: wheelchair, x: 120.2, y: 115.2, heading: 220 }
    lamps:
      - id: maze-door-again-lamp-1
        prop: tube
        x: 117.2
        y: 114.6
        schedule: blink
        circuit: maze
        power: 0.3
    blocks:
      - { x: 117.9, y: 112.9, width: 1.2, depth: 1.2 }
    decals:
      - { decal: tally, on: east, x: 120.9, y: 112, z: 1.6, size: 1.5 }
  - id: maze-heart
    kind: living
    look: flat
    x: 116
    y: 106
    z: 43
    width: 5
    depth: 5
    wear: 0.5
    props:
      - { prop: armchair, x: 116.8, y: 106.8, heading: 45 }
      - { prop: tv, x: 116.35, y: 109.9, heading: 90 }
      - { prop: picture, x: 118.5, y: 106.1, z: 1.6 }
    lamps:
      - id: maze-heart-lamp-1
        prop: pendant
        x: 117.2
        y: 109.6
        schedule: steady
        circuit: maze
        colour: '#ffcf94'
        power: 0.3
    blocks:
      - { x: 117.9, y: 107.9, width: 1.2, depth: 1.2 }
  - id: maze-heart-again
    variantOf: maze-heart
    kind: living
    look: burnt
    x: 116
    y: 106
    z: 43
    width: 5
    depth: 5
    wear: 1
    props:
      - { prop: dummy, x: 120.3, y: 110.3 }
      - { prop: dummy, x: 120.3, y: 106.7 }
      - { prop: chains, x: 119.8, y: 108.5, z: 2.7 }
    lamps:
      - id: maze-heart-again-lamp-1
        prop: bulb
        x: 117.2
        y: 109.6
        schedule: blink
        circuit: maze
        colour: '#ff4a32'
        power: 0.3
    blocks:
      - { x: 117.9, y: 107.9, width: 1.2, depth: 1.2 }
    decals:
      - { text: tower.signs.warmer, style: scrawl, on: east, x: 120.9, y: 108.5, z: 1.7, size: 1.8 }
  - id: maze-east
    kind: bathroom
    look: bathroom
    x: 121
    y: 106
    z: 43
    width: 5
    depth: 5
    wear: 0.6
    props:
      - { prop: bath, x: 125.02, y: 107.4, heading: 270 }
      - { prop: toilet, x: 121.8, y: 106.48 }
      - { prop: toilet, x: 122.6, y: 106.48 }
      - { prop: toilet, x: 123.4, y: 106.48 }
      - { prop: mirror, x: 125.9, y: 109.4, z: 1.55, heading: 270 }
      - { prop: mirror, x: 125.9, y: 110.2, z: 1.55, heading: 270 }
    lamps:
      - id: maze-east-lamp-1
        prop: tube
        x: 122.2
        y: 109.6
        schedule: buzzing
        circuit: maze
        colour: '#bcd6ff'
        power: 0.3
    blocks:
      - { x: 122.9, y: 107.9, width: 1.2, depth: 1.2 }
  - id: maze-east-again
    variantOf: maze-east
    kind: kitchen
    look: kitchen
    x: 121
    y: 106
    z: 43
    width: 5
    depth: 5
    wear: 0.8
    props:
      - { prop: fridge, x: 125.57, y: 106.6, heading: 270 }
      - { prop: fridge, x: 125.57, y: 107.3, heading: 270 }
      - { prop: fridge, x: 125.57, y: 109.7, heading: 270 }
      - { prop: fridge, x: 125.57, y: 110.4, heading: 270 }
      - { prop: stove, x: 121.41, y: 106.7, heading: 90 }
    lamps:
      - id: maze-east-again-lamp-1
        prop: bulb
        x: 122.2
        y: 109.6
        schedule: blink
        circuit: maze
        colour: '#ffcf94'
        power: 0.3
    blocks:
      - { x: 122.9, y: 107.9, width: 1.2, depth: 1.2 }
    decals:
      - { text: tower.signs.looked, style: scrawl, on: east, x: 125.9, y: 108.5, z: 1.8, size: 1.5 }
  - id: maze-west
    kind: store
    look: store
    x: 111
    y: 106
    z: 43
    width: 5
    depth: 5
    wear: 0.8
    props:
      - { prop: wardrobe, x: 112, y: 106.43 }
      - { prop: wardrobe, x: 113.5, y: 106.43 }
      - { prop: wardrobe, x: 115, y: 106.43 }
      - { prop: wardrobe, x: 111.43, y: 108.5, heading: 90 }
    lamps:
      - id: maze-west-lamp-1
        prop: bulb
        x: 112.2
        y: 109.6
        schedule: blink
        circuit: maze
        colour: '#ffcf94'
        power: 0.3
    blocks:
      - { x: 112.9, y: 107.9, width: 1.2, depth: 1.2 }
  - id: maze-west-again
    variantOf: maze-west
    kind: laundry
    look: laundry
    x: 111
    y: 106
    z: 43
    width: 5
    depth: 5
    wear: 0.8
    props:
      - { prop: washer, x: 111.45, y: 106.6, heading: 90 }
      - { prop: washer, x: 111.45, y: 107.3, heading: 90 }
      - { prop: washing-line, x: 114.9, y: 108.5, heading: 90 }
    lamps:
      - id: maze-west-again-lamp-1
        prop: tube
        x: 112.2
        y: 109.6
        schedule: sparking
        circuit: maze
        power: 0.3
    blocks:
      - { x: 112.9, y: 107.9, width: 1.2, depth: 1.2 }
    decals:
      - { decal: claws, on: west, x: 111.1, y: 109, z: 1.8, size: 1.5 }
  - id: maze-south
    kind: hall
    look: hall
    x: 116
    y: 101
    z: 43
    width: 5
    depth: 5
    wear: 0.7
    props:
      - { prop: chair, x: 117.2, y: 105.4 }
      - { prop: chair, x: 118, y: 105.4 }
      - { prop: chair, x: 118.8, y: 105.4 }
      - { prop: chair, x: 119.6, y: 105.4 }
      - { prop: bunting, x: 118.5, y: 102, z: 2.7 }
    lamps:
      - id: maze-south-lamp-1
        prop: bulb
        x: 117.2
        y: 104.6
        schedule: buzzing
        circuit: maze
        colour: '#ffcf94'
        power: 0.3
    blocks:
      - { x: 117.9, y: 102.9, width: 1.2, depth: 1.2 }
  - id: maze-south-again
    variantOf: maze-south
    kind: corridor
    look: corridor-red
    x: 116
    y: 101
    z: 43
    width: 5
    depth: 5
    wear: 1
    props:
      - { prop: shoes, x: 116.6, y: 102 }
      - { prop: shoes, x: 116.6, y: 102.6 }
      - { prop: shoes, x: 116.6, y: 103.2 }
      - { prop: shoes, x: 120.4, y: 102 }
      - { prop: shoes, x: 120.4, y: 103 }
    lamps:
      - id: maze-south-again-lamp-1
        prop: beacon
        x: 117.2
        y: 104.6
        schedule: rotating
        circuit: maze
        colour: '#ff4a32'
        power: 0.3
    blocks:
      - { x: 117.9, y: 102.9, width: 1.2, depth: 1.2 }
    decals:
      - { text: tower.signs.hot, style: scrawl, on: south, x: 117, y: 101.1, z: 1.7, size: 1.4 }
  - id: maze-corner
    kind: lobby
    look: lobby
    x: 121
    y: 101
    z: 43
    width: 5
    depth: 5
    wear: 0.6
    props:
      - { prop: mailboxes, x: 125.9, y: 102.2, z: 1.3, heading: 270 }
      - { prop: mailboxes, x: 125.9, y: 104.2, z: 1.3, heading: 270 }
      - { prop: mailboxes, x: 123.5, y: 101.1, z: 1.3 }
      - { prop: pram, x: 125.2, y: 101.9, heading: 300 }
    lamps:
      - id: maze-corner-lamp-1
        prop: tube
        x: 122.2
        y: 104.6
        schedule: buzzing
        circuit: maze
        power: 0.3
    blocks:
      - { x: 122.9, y: 102.9, width: 1.2, depth: 1.2 }
  - id: maze-corner-again
    variantOf: maze-corner
    kind: lift
    look: lift
    x: 121
    y: 101
    z: 43
    width: 5
    depth: 5
    wear: 0.8
    props:
      - { prop: lift-doors, x: 125.9, y: 102.2, heading: 270 }
      - { prop: lift-doors, x: 125.9, y: 104.4, heading: 270 }
      - { prop: lift-doors, x: 124.2, y: 101.1 }
    lamps:
      - id: maze-corner-again-lamp-1
        prop: bulb
        x: 122.2
        y: 104.6
        schedule: blink
        circuit: maze
        colour: '#bcd6ff'
        power: 0.3
    blocks:
      - { x: 122.9, y: 102.9, width: 1.2, depth: 1.2 }
  - id: nursery-1
    kind: bedroom
    look: nursery
    x: 121
    y: 111
    z: 43
    width: 5
    depth: 5
    wear: 0.2
    props:
      - { prop: bed, x: 122, y: 114.89, heading: 180 }
      - { prop: small-table, x: 125.3, y: 115.3 }
      - { prop: rocking-horse, x: 125.3, y: 112.2 }
      - { prop: mobile, x: 123, y: 114, z: 2.7 }
    lamps:
      - id: nursery-1-lamp-1
        prop: pendant
        x: 122.2
        y: 114.6
        schedule: steady
        circuit: maze
        colour: '#ffcf94'
        power: 0.3
    things:
      - { id: music-box-1, prop: music-box, x: 125.3, y: 115.3, z: 0.62, label: close-lid }
    decals:
      - { decal: drawing, on: east, x: 125.9, y: 113.5, z: 1, size: 1 }
  - id: nursery-2
    kind: bedroom
    look: nursery
    x: 111
    y: 101
    z: 43
    width: 5
    depth: 5
    wear: 0.6
    props:
      - { prop: bed, x: 113, y: 102.11 }
      - { prop: bed, x: 114, y: 102.11 }
      - { prop: bed, x: 115, y: 102.11 }
      - { prop: small-table, x: 111.7, y: 101.7 }
      - { prop: teddy, x: 112, y: 104 }
    lamps:
      - id: nursery-2-lamp-1
        prop: pendant
        x: 112.2
        y: 104.6
        schedule: steady
        circuit: maze
        colour: '#ffcf94'
        power: 0.3
    things:
      - { id: music-box-2, prop: music-box, x: 111.7, y: 101.7, z: 0.62, label: close-lid, hidden: true }
    decals:
      - { decal: drawing, on: west, x: 111.1, y: 103.5, z: 1, size: 1 }
  - id: nursery-3
    kind: bedroom
    look: nursery
    x: 111
    y: 111
    z: 43
    width: 5
    depth: 5
    wear: 1
    props:
      - { prop: cot, x: 113, y: 115.27, heading: 180 }
      - { prop: cot, x: 114, y: 115.27, heading: 180 }
      - { prop: wardrobe, x: 113.6, y: 113.2, heading: 180 }
      - { prop: small-table, x: 111.7, y: 115.3 }
      - { prop: mobile, x: 112, y: 112, z: 2.7 }
      - { prop: mobile, x: 115, y: 115, z: 2.7 }
    lamps:
      - id: nursery-3-lamp-1
        prop: pendant
        x: 112.2
        y: 114.6
        schedule: steady
        circuit: maze
        colour: '#ffcf94'
        power: 0.3
    things:
      - { id: music-box-3, prop: music-box, x: 111.7, y: 115.3, z: 0.62, label: close-lid, hidden: true }
    decals:
      - { decal: drawing, on: west, x: 111.1, y: 113.5, z: 1, size: 1 }
  - id: nest
    kind: nest
    look: burnt
    x: 115
    y: 94
    z: 43
    width: 7
    depth: 7
    wear: 1
    props:
      - { prop: desk, x: 118.5, y: 94.48 }
      - { prop: chair, x: 119.7, y: 95.2, heading: 160 }
      - { prop: mattress, x: 121, y: 98 }
      - { prop: key-board, x: 121.9, y: 96, z: 1.5, heading: 270 }
      - { prop: key-board, x: 121.9, y: 96.8, z: 1.5, heading: 270 }
      - { prop: key-board, x: 116.5, y: 94.1, z: 1.5 }
      - { prop: teddy, x: 120.2, y: 99.5, heading: 200 }
      - { prop: teddy, x: 120.75, y: 99.5, heading: 200 }
      - { prop: teddy, x: 121.3, y: 99.5, heading: 200 }
      - { prop: teddy, x: 120.2, y: 100, heading: 200 }
      - { prop: teddy, x: 120.75, y: 100, heading: 200 }
      - { prop: teddy, x: 121.3, y: 100, heading: 200 }
    lamps:
      - id: nest-lamp-1
        prop: candles
        x: 117.95
        y: 94.4
        z: 0.95
        schedule: buzzing
        colour: '#ff9440'
      - id: nest-lamp-2
        prop: candles
        x: 116
        y: 99.8
        z: 0.2
        schedule: buzzing
        colour: '#ff9440'
        power: 0.6
    decals:
      - { decal: tally, on: west, x: 115.1, y: 99.5, z: 1.6, size: 2.2 }
      - { decal: tally, on: east, x: 121.9, y: 98.5, z: 1.6, size: 2.2 }
      - { decal: tally, on: north, x: 116.4, y: 100.9, z: 1.6, size: 2.2 }
      - { decal: tally, on: north, x: 120.6, y: 100.9, z: 1.6, size: 2.2 }
      - { decal: tally, on: south, x: 120.6, y: 94.1, z: 1.6, size: 2.2 }
    things:
      - { id: register, prop: book, x: 118.6, y: 94.5, z: 0.78, note: register, item: register }

portals:
  - { id: bedroom-96-to-hidden-stairs, x: 117, y: 117, z: 40, notIn: [bedroom-96] }
  - { id: maze-corner-window-s1, kind: window, x: 122, y: 101, z: 43.95, width: 1.2, height: 1.3 }
  - { id: hidden-stairs-to-tenth-landing, x: 117, y: 117.5, z: 43 }
  - { id: tenth-landing-to-maze-door, x: 118.5, y: 116, z: 43 }
  - { id: maze-door-to-nursery-3, x: 116, y: 114.8, z: 43 }
  - { id: maze-door-to-maze-heart, x: 118.5, y: 111, z: 43 }
  - { id: maze-heart-to-maze-east, x: 121, y: 108.5, z: 43, notIn: [maze-heart-again, maze-east-again] }
  - { id: maze-east-to-nursery-1, x: 123.5, y: 111, z: 43 }
  - { id: maze-east-to-maze-corner, x: 123.5, y: 106, z: 43, notIn: [maze-east] }
  - { id: maze-corner-to-maze-south, x: 121, y: 103.5, z: 43, notIn: [maze-south-again] }
  - { id: maze-south-to-nursery-2, x: 116, y: 104.5, z: 43, notIn: [maze-south-again] }
  - { id: nursery-2-to-maze-west, x: 113.5, y: 106, z: 43, notIn: [maze-west] }
  - { id: maze-west-to-nursery-3, x: 113.5, y: 111, z: 43 }
  - { id: maze-west-to-maze-heart, x: 116, y: 108.5, z: 43, notIn: [maze-heart] }
  - { id: maze-heart-to-maze-south, x: 118.5, y: 106, z: 43, notIn: [maze-heart, maze-south] }
  - { id: maze-south-to-nest, x: 118.5, y: 101, z: 43, notIn: [maze-south] }

doors:
  - { id: bookcase, type: bookcase, x: 117, y: 117, z: 40, heading: 270, starts: locked }
  - { id: tenth-door, type: flat, x: 118.5, y: 116, z: 43, heading: 180 }
  - { id: nursery-3-door, type: inner, x: 116, y: 114.8, z: 43, heading: 270, starts: open }
  - { id: nursery-1-door, type: inner, x: 123.5, y: 111, z: 43, heading: 0 }
  - { id: nest-door, type: flat, x: 118.5, y: 101, z: 43, heading: 180, starts: locked, plate: '212' }

marks:
  - { id: maze-north, x: 119.9, y: 113.5, z: 43, heading: 90 }
  - { id: maze-middle, x: 119.9, y: 107.1, z: 43, heading: 180 }
  - { id: maze-west-side, x: 112.2, y: 109.9, z: 43, heading: 270 }
  - { id: maze-south-side, x: 116.9, y: 103.5, z: 43, heading: 90 }
  - { id: third-nursery, x: 112.2, y: 112.2, z: 43, heading: 270 }
  - { id: nest-door-step, x: 118.5, y: 100.3, z: 43, heading: 180 }

items:
  - { id: register, icon: book }

notes:
  - { id: register, hand: pen }

triggers:
  - id: maze
    regions: [maze-door]
    when: { inside: { area: maze-door } }
    do:
      - { chapter: five }
      - { mood: dread }
      - { objective: music }
      - { say: { who: radio, line: maze-1, seconds: 6.5 } }
      - { say: { who: you, line: maze-2, seconds: 2.5 } }
      - { checkpoint: maze }
  - id: music-1
    needs: [maze]
    every: 6
    when: { property: { of: music-box-1, name: isShown } }
    do:
      - { sound: { name: musicBox, at: music-box-1, db: 82 } }
  - id: music-2
    needs: [maze]
    every: 6
    when: { property: { of: music-box-2, name: isShown } }
    do:
      - { sound: { name: musicBox, at: music-box-2, db: 82 } }
  - id: music-3
    needs: [maze]
    every: 6
    when: { property: { of: music-box-3, name: isShown } }
    do:
      - { sound: { name: musicBox, at: music-box-3, db: 82 } }
  - id: lid-1
    when: { used: music-box-1 }
    do:
      - { hide: music-box-1 }
      - { show: music-box-2 }
      - { swap: maze-east-again }
      - { swap: maze-heart-again }
      - { sound: { name: groan, at: player, db: 92 } }
      - { shake: 1.5 }
      - { light: { of: maze, schedule: sparking } }
      - { say: { who: caretaker, line: lid-1, seconds: 4.5 } }
  - id: lid-1-lights
    needs: [lid-1]
    delay: 3
    do:
      - { light: { of: maze, schedule: buzzing } }
  - id: lid-2
    when: { used: music-box-2 }
    do:
      - { hide: music-box-2 }
      - { show: music-box-3 }
      - { swap: maze-south-again }
      - { swap: maze-west-again }
      - { sound: { name: groan, at: player, db: 92 } }
      - { shake: 1.5 }
      - { light: { of: maze, schedule: sparking } }
      - { spawn: { who: creature, at: maze-north } }
      - { creature: { orders: prowl, marks: [maze-north, maze-middle, maze-west-side, third-nursery] } }
      - { say: { who: caretaker, line: lid-2, seconds: 4.5 } }
      - { checkpoint: maze-round }
  - id: lid-2-lights
    needs: [lid-2]
    delay: 3
    do:
      - { light: { of: maze, schedule: blink } }
  - id: lid-3
    when: { used: music-box-3 }
    do:
      - { hide: music-box-3 }
      - { light: { of: maze, schedule: off } }
      - { sound: { name: powerDown, at: player, db: 80 } }
      - { fright: 0.3 }
      - { objective: keep-still }
      - { say: { who: caretaker, line: lid-3, seconds: 6 } }
  - id: nest-opens
    needs: [lid-3]
    delay: 9
    do:
      - { light: { of: maze, schedule: blink } }
      - { light: { of: maze-south-again-lamp-1, schedule: rotating } }
      - { door: { id: nest-door, to: unlock } }
      - { door: { id: nest-door, to: open } }
      - { sound: { name: steelBang, at: nest-door, db: 100 } }
      - { objective: nest }
  - id: rooms-wander
    needs: [maze]
    every: 9
    regions: [maze-heart, maze-heart-again, maze-east-again, maze-west-again]
    when: { variable: { name: isUpstairs } }
    do:
      - {
          script:
            {
              name: changeUnseenRoom,
              with: [[maze-door, maze-door-again], [maze-corner, maze-corner-again]],
            },
        }
  - id: nest
    regions: [nest]
    when: { inside: { area: deep-in-nest } }
    do:
      - { door: { id: nest-door, to: slam } }
      - { door: { id: nest-door, to: lock } }
      - { hide: creature }
      - { mood: silence }
      - { objective: take-register }
      - { say: { who: you, line: nest, seconds: 4.5 } }
      - { checkpoint: chase }

regions:
  - { id: deep-in-nest, x: 115, y: 94, z: 43, width: 7, depth: 5.2 }
