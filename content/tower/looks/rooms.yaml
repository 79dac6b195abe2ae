groundZ: 13
looks:
  corridor:
    wall: whitewash
    dado: dado
    stripe: line
    skirting: dark-wood
    floor: lino
    under: concrete
    wet: 0.4
    beams: 0.7
    pipes: [1, 3]
    cables: [1, 4]
    duct: 0.25
    props:
      {
        sealed-door: 0.5,
        radiator: 0.3,
        switch: 0.5,
        meter: 0.4,
        junction: 0.4,
        vent: 0.3,
        wall-fan: 0.2,
        extinguisher: 0.2,
        noticeboard: 0.15,
        loose-cable: 0.5,
        papers: 1.1,
        rubble: 1.4,
        bottles: 0.3,
        cans: 0.3,
        bin-bags: 0.3,
        bucket: 0.2,
        shoes: 0.15,
      }
    decals: { peel: 0.8, bricks: 0.3, crack: 0.8, blister: 0.4, stain: 0.7, mould: 0.8, rust: 0.6, poster: 0.25, puddle: 0.4 }
  corridor-blue:
    wall: whitewash
    dado: blue-paint
    dadoM: 1.5
    stripe: line
    skirting: concrete
    floor: terrazzo
    wet: 0.5
    beams: 0.6
    pipes: [2, 4]
    cables: [0, 3]
    duct: 0.4
    frames: white-wood
    props:
      {
        sealed-door: 0.4,
        boarded-door: 0.2,
        radiator: 0.3,
        switch: 0.5,
        meter: 0.3,
        junction: 0.4,
        hose-reel: 0.2,
        chute: 0.15,
        wall-fan: 0.25,
        wall-phone: 0.12,
        loose-cable: 0.5,
        papers: 1,
        rubble: 1.3,
        suitcase: 0.2,
        bin-bags: 0.4,
        mop: 0.15,
        cans: 0.4,
      }
    decals: { peel: 0.8, bricks: 0.3, crack: 0.8, blister: 0.4, stain: 0.7, mould: 0.9, rust: 0.8, drawing: 0.12, puddle: 0.5 }
  corridor-ochre:
    wall: striped-paper
    dado: ochre-paint
    dadoM: 1.1
    stripe: line
    skirting: dark-wood
    floor: red-lino
    under: brick
    wet: 0.25
    beams: 0.5
    pipes: [0, 2]
    cables: [2, 5]
    props:
      {
        sealed-door: 0.6,
        radiator: 0.3,
        switch: 0.6,
        meter: 0.5,
        picture: 0.25,
        clock: 0.12,
        vent: 0.3,
        ceiling-fan: 0.15,
        loose-cable: 0.6,
        papers: 1.3,
        rubble: 1,
        shoes: 0.3,
        bottles: 0.4,
        suitcase: 0.2,
        teddy: 0.1,
      }
    decals: { peel: 0.9, crack: 0.7, blister: 0.5, stain: 1, mould: 0.6, poster: 0.3, hands: 0.12 }
  corridor-red:
    wall: whitewash
    dado: red-paint
    dadoM: 1.4
    stripe: line
    skirting: iron
    floor: lino
    under: brick
    stain: '#33291f'
    grime: 0.8
    beams: 0.9
    pipes: [2, 5]
    cables: [2, 5]
    duct: 0.3
    props: { boarded-door: 0.5, sealed-door: 0.2, junction: 0.6, extinguisher: 0.3, hose-reel: 0.2, wall-fan: 0.3, loose-cable: 1, rubble: 2, papers: 0.7, planks: 0.3, shoes: 0.4 }
    decals: { peel: 0.8, bricks: 0.5, crack: 1, scorch: 0.5, claws: 0.3, smear: 0.25, tally: 0.25, rust: 0.6 }
  stairwell:
    wall: concrete
    dado: dado
    stripe: line
    floor: terrazzo
    ceiling: concrete
    frames: iron
    wet: 0.45
    dust: 0.65
    pipes: [1, 2]
    props: { junction: 0.5, vent: 0.3, switch: 0.4, papers: 0.8, rubble: 1.2, cans: 0.6, bottles: 0.4 }
    decals: { crack: 1.4, stain: 1, rust: 1.4, mould: 1, peel: 0.6, poster: 0.3 }
  lobby:
    wall: whitewash
    dado: mosaic
    dadoM: 1.7
    stripe: line
    skirting: concrete
    floor: terrazzo
    frames: iron
    wet: 0.55
    beams: 1
    cables: [1, 2]
    pipes: [0, 1]
    props: { radiator: 0.4, switch: 0.4, clock: 0.2, vent: 0.3, extinguisher: 0.2, loose-cable: 0.7, papers: 2.6, rubble: 1.4, bin-bags: 0.4, bucket: 0.3, cans: 0.4 }
    decals: { peel: 0.6, crack: 0.7, stain: 1, mould: 0.6, rust: 0.6, poster: 0.5, puddle: 0.6 }
  flat:
    wall: wallpaper
    skirting: dark-wood
    floor: parquet
    under: brick
    wet: 0.1
    dust: 0.7
    props: { picture: 0.6, photos: 0.6, shelf: 0.4, switch: 0.6, radiator: 0.5, clock: 0.3, papers: 0.8, rubble: 0.7, bottles: 0.3 }
    decals: { peel: 0.7, stain: 1.2, mould: 0.7, blister: 0.6, crack: 0.5 }
  flat-green:
    wall: green-paper
    dado: panelling
    dadoM: 0.95
    stripe: dark-wood
    skirting: dark-wood
    floor: boards
    under: brick
    wet: 0.1
    dust: 0.7
    props: { picture: 0.7, photos: 0.6, shelf: 0.4, switch: 0.6, mirror: 0.3, coats: 0.3, papers: 0.8, rubble: 0.7, suitcase: 0.3 }
    decals: { peel: 0.6, stain: 1.2, mould: 0.7, blister: 0.6, crack: 0.5 }
  bedroom:
    wall: rose-paper
    skirting: white-wood
    floor: boards
    frames: white-wood
    under: brick
    wet: 0.1
    dust: 0.7
    props: { photos: 0.8, mirror: 0.4, switch: 0.6, radiator: 0.5, shoes: 0.4, suitcase: 0.4, papers: 0.5, rubble: 0.6 }
    decals: { peel: 0.7, stain: 1.2, mould: 1, blister: 0.6 }
  nursery:
    wall: nursery-paper
    dado: whitewash
    dadoM: 0.8
    stripe: red-wood
    skirting: white-wood
    floor: boards
    frames: white-wood
    wet: 0
    props: { shelf: 0.6, switch: 0.6, radiator: 0.5, toy-blocks: 1, papers: 0.6 }
    decals: { drawing: 1.2, stain: 0.8, peel: 0.5, blister: 0.5 }
  kitchen:
    wall: ochre-paint
    dado: tiles
    dadoM: 1.45
    floor: red-lino
    frames: white-wood
    grime: 0.7
    pipes: [1, 2]
    props: { wall-cupboard: 0.8, shelf: 0.6, calendar: 0.5, vent: 0.5, switch: 0.5, clock: 0.3, cans: 0.9, bottles: 0.7, rubble: 0.6, bin-bags: 0.4 }
    decals: { stain: 1.2, mould: 1, crack: 0.6, peel: 0.6, rust: 0.5 }
  bathroom:
    wall: whitewash
    dado: green-tiles
    dadoM: 1.8
    stripe: line
    floor: tiles
    frames: white-wood
    stain: '#44492c'
    grime: 0.8
    wet: 0.7
    pipes: [1, 3]
    props: { vent: 0.8, shelf: 0.5, bucket: 0.6, rubble: 1 }
    decals: { mould: 2, rust: 1.6, crack: 1, stain: 1, puddle: 0.8 }
  office:
    wall: striped-paper
    dado: panelling
    dadoM: 1.1
    stripe: dark-wood
    skirting: dark-wood
    floor: lino
    wet: 0.1
    dust: 0.7
    cables: [1, 2]
    pipes: [0, 1]
    props: { noticeboard: 0.5, key-board: 0.5, calendar: 0.6, clock: 0.5, shelf: 0.6, coats: 0.4, radiator: 0.4, switch: 0.5, papers: 2.4 }
    decals: { stain: 1.2, peel: 0.5, blister: 0.5, mould: 0.4 }
  laundry:
    wall: painted-brick
    dado: tiles
    dadoM: 1.5
    stripe: blue-paint
    floor: quarry-tiles
    frames: iron
    under: brick
    wet: 0.75
    beams: 0.8
    pipes: [3, 5]
    cables: [1, 2]
    duct: 0.9
    props: { wall-fan: 0.5, shelf: 0.4, junction: 0.5, basin: 0.3, bucket: 0.6, mop: 0.4, bin-bags: 0.5, rubble: 0.6 }
    decals: { mould: 1.4, rust: 1.4, stain: 1, puddle: 1, crack: 0.5 }
  basement:
    wall: painted-brick
    dado: green-brick
    dadoM: 1.2
    floor: screed
    ceiling: concrete
    frames: iron
    under: brick
    stain: '#3f452c'
    grime: 0.75
    wet: 0.65
    dust: 0.7
    beams: 1
    pipes: [3, 6]
    cables: [2, 5]
    duct: 0.4
    props: { junction: 0.7, meter: 0.4, wall-fan: 0.3, vent: 0.3, loose-cable: 0.7, rubble: 1.6, planks: 0.4, bucket: 0.4, bottles: 0.4, bin-bags: 0.3, cans: 0.3 }
    decals: { mould: 1.3, rust: 1.4, stain: 0.8, crack: 0.6, puddle: 0.8 }
  boiler:
    wall: concrete
    dado: red-paint
    dadoM: 1.1
    floor: screed
    ceiling: concrete
    frames: iron
    stain: '#3a2c1e'
    grime: 0.8
    wet: 0.55
    dust: 0.9
    beams: 1
    pipes: [5, 8]
    cables: [2, 4]
    duct: 0.8
    props: { junction: 0.8, meter: 0.6, wall-fan: 0.4, extinguisher: 0.3, chains: 0.3, rubble: 1.2, bucket: 0.4, cans: 0.5, planks: 0.2 }
    decals: { rust: 2, stain: 0.8, crack: 0.8, scorch: 0.3, puddle: 0.8 }
  store:
    wall: blocks
    floor: screed
    ceiling: concrete
    frames: iron
    dust: 0.8
    pipes: [1, 3]
    cables: [1, 2]
    props: { shelf: 0.8, junction: 0.4, planks: 0.7, mop: 0.4, bucket: 0.6, suitcase: 0.6, cans: 0.7, papers: 0.8, rubble: 0.8 }
    decals: { mould: 1.2, rust: 1, stain: 1, crack: 0.8 }
  lift:
    wall: panelling
    dado: steel
    dadoM: 0.9
    stripe: brass
    skirting: iron
    floor: red-lino
    ceiling: cream-metal
    frames: steel
    wet: 0
    dust: 0.3
    props: { vent: 1, papers: 0.8 }
    decals: { poster: 1, stain: 0.8 }
  hall:
    wall: ochre-paint
    dado: panelling
    dadoM: 1.2
    stripe: dark-wood
    skirting: dark-wood
    floor: parquet
    wet: 0.25
    dust: 0.8
    beams: 1
    cables: [0, 2]
    props: { bunting: 1, noticeboard: 0.3, photos: 0.5, radiator: 0.6, clock: 0.2, coats: 0.2, papers: 1.4, bottles: 1, rubble: 0.8 }
    decals: { stain: 1, peel: 0.7, poster: 0.6, crack: 0.5, mould: 0.5 }
  burnt:
    wall: soot
    skirting: iron
    floor: screed
    ceiling: soot
    frames: iron
    under: brick
    stain: '#15120f'
    grime: 1
    wet: 0.3
    dust: 1
    beams: 0.6
    cables: [1, 3]
    pipes: [0, 2]
    props: { loose-cable: 1.2, rubble: 3.5, planks: 0.5, junction: 0.4, shoes: 0.3 }
    decals: { scorch: 1.8, bricks: 0.7, crack: 1.2, blister: 1, hands: 0.3 }
  flooded:
    wall: concrete
    dado: green-brick
    dadoM: 1
    floor: water
    ceiling: concrete
    frames: rust
    under: brick
    stain: '#303d26'
    grime: 1
    wet: 1
    dust: 0.8
    beams: 1
    pipes: [3, 6]
    cables: [1, 4]
    props: { junction: 0.5, loose-cable: 1, chains: 0.2, papers: 1, bottles: 0.5, planks: 0.4 }
    decals: { mould: 2, rust: 2, stain: 1.2, crack: 0.6 }
  roof:
    wall: concrete
    floor: asphalt
    ceiling: concrete
    frames: iron
    wet: 0.65
    dust: 0.1
    props: { rubble: 1.2, weeds: 2, cans: 0.3, bottles: 0.2 }
    decals: { crack: 0.8, rust: 0.8, mould: 0.8, puddle: 0.8 }
  street:
    wall: brick
    floor: asphalt
    ceiling: concrete
    frames: iron
    under: brick
    wet: 0.7
    dust: 0.25
    props: { weeds: 2.5, papers: 1, cans: 0.5, bin-bags: 0.3 }
    decals: { poster: 0.8, mould: 0.6, puddle: 1 }
