props:
  sandbags:
    - { size: [4, 1, 0.8], taper: 0.9, finish: sacks }
    - { size: [2.4, 1, 0.8], at: [2.7, 0.8, 0], turn: [-45, 0, 0], taper: 0.9, paired: true, finish: sacks }
  barrier:
    - { size: [3.8, 0.9, 0.8], taper: 0.9, finish: concrete }
    - { size: [3.4, 0.4, 0.4], at: [0, 0, 0.8], finish: hazard }
  hedgehog:
    - { size: [0.8, 0.8, 0.9], taper: 0.3, finish: rust }
    - {
        size: [0.22, 0.22, 2.6],
        at: [0.9, 0, -0.1],
        turn: [0, 0, -45],
        paired: true,
        finish: rust,
        trim: true,
      }
    - { size: [0.22, 0.22, 2.6], at: [0, -0.9, -0.1], turn: [0, 45, 0], finish: rust, trim: true }
  tooth: [{ size: [1.7, 1.7, 1.5], taper: 0.3, finish: concrete }]
  ramp: [{ form: wedge, size: [5, 9, 1.7], turn: [180, 0, 0], finish: rust-ribs }]
  blast-wall:
    - { size: [0.7, 2.9, 5.5], at: [0, -3, 0], repeat: [3, 0, 3, 0], taper: 0.95, finish: concrete }
    - { size: [2, 9, 0.6], finish: blocks }
    - { size: [0.76, 8.7, 0.5], at: [0, 0, 3.8], finish: ochre, trim: true }
  bunker:
    - { form: column, size: [7, 7, 1.6], taper: 0.95, finish: concrete }
    - { form: column, size: [5.8, 5.8, 0.5], at: [0, 0, 1.6], finish: soot }
    - { form: column, size: [7, 7, 1], at: [0, 0, 2.1], taper: 0.75, finish: concrete }
  hut:
    - { size: [4, 6, 2.7], finish: red }
    - {
        form: wedge,
        size: [6.6, 2.4, 1.3],
        at: [1.2, 0, 2.7],
        turn: [90, 0, 0],
        paired: true,
        finish: tin,
        trim: true,
      }
    - { size: [1, 0.1, 2], at: [-0.8, -3, 0.1], finish: soot, trim: true }
    - { size: [4.1, 0.9, 0.7], at: [0, -1.2, 1.3], repeat: [2, 0, 2.4, 0], finish: lamp, trim: true }
  tent:
    - { form: wedge, size: [5, 2, 2.4], at: [1, 0, 0], turn: [90, 0, 0], paired: true, finish: canvas }
    - { size: [0.1, 0.1, 3], at: [0, -2.5, 0], repeat: [2, 0, 5, 0], finish: timber, trim: true }
  hangar:
    - { size: [0.5, 14, 5], at: [6.5, 0, 0], paired: true, finish: tin }
    - { size: [7.4, 15, 0.25], at: [3.4, 0, 6.1], turn: [0, 0, 20], finish: rust-ribs, trim: true }
    - { size: [7.4, 9, 0.25], at: [-3.4, 3, 6.1], turn: [0, 0, -20], finish: rust-ribs, trim: true }
    - { size: [13, 0.25, 0.3], at: [0, -6.8, 4.8], repeat: [4, 0, 4.5, 0], finish: rust, trim: true }
  ruin-wall:
    - { size: [0.7, 9.5, 3.2], finish: brick }
    - { size: [0.7, 1.7, 1.6], at: [0, -3.9, 3.2], repeat: [3, 0, 2.9, 0], finish: brick }
    - { size: [0.9, 7.6, 0.4], at: [0, -1, 4.8], finish: concrete }
    - { form: wedge, size: [0.7, 6, 2.6], at: [0, -1.7, 5.2], finish: brick }
  ruin-corner:
    - { form: wedge, size: [0.6, 7, 5], at: [-2.5, 0.5, 0], finish: masonry }
    - { size: [1.6, 0.6, 3], at: [-2, -3, 0], repeat: [2, 3, 0, 0], finish: masonry }
    - { size: [4.6, 0.6, 1.3], at: [-0.5, -3, 3], finish: masonry, trim: true }
    - { size: [1.4, 1, 0.5], at: [1, 0, 0], turn: [30, 8, 0], finish: masonry, trim: true }
  watchtower:
    - { size: [0.3, 0.3, 7], at: [1.3, -1.3, 0], repeat: [2, 0, 2.6, 0], paired: true, finish: timber }
    - {
        size: [0.15, 0.15, 4.4],
        at: [1.3, -1.3, 0.5],
        turn: [0, 0, -36],
        repeat: [2, 0, 2.6, 3],
        paired: true,
        finish: timber,
        trim: true,
      }
    - { size: [3.6, 3.6, 1.2], at: [0, 0, 7], finish: rust-ribs }
    - { size: [2.6, 2.6, 1.2], at: [0, 0, 8.2], finish: soot, trim: true }
    - { size: [4.4, 4.4, 1], at: [0, 0, 9.4], taper: 0.1, finish: tin, trim: true }
  gantry:
    - { size: [0.7, 0.7, 7.6], at: [8, 0, 0], paired: true, finish: steel }
    - { size: [17, 0.4, 0.3], at: [0, 0, 6.2], repeat: [2, 0, 0, 1.2], finish: hazard, trim: true }
    - { size: [4.4, 0.6, 2.2], at: [-2.8, 0, 5.8], finish: teal, trim: true }
    - { size: [3, 0.6, 2], at: [3, 0, 5.4], turn: [0, 0, 16], finish: ochre, trim: true }
  gate:
    - { size: [5, 5, 10], at: [9.5, 0, 0], taper: 0.85, paired: true, finish: blocks }
    - { size: [5.2, 5.2, 1.2], at: [9.5, 0, 10], paired: true, finish: concrete, trim: true }
    - { size: [15, 3, 2], at: [0, 0, 7], finish: rust-ribs }
    - { size: [0.6, 3.2, 0.4], at: [4, 0, 6.6], paired: true, finish: lamp, trim: true }
  canopy:
    - { size: [0.5, 0.5, 5], at: [0, -4, 0], repeat: [2, 0, 8, 0], finish: white }
    - { size: [9, 13, 0.7], at: [0, 0, 5], turn: [0, 0, 5], finish: hazard, trim: true }
    - { size: [0.7, 1, 1.7], at: [0, -1.5, 0], repeat: [2, 0, 3, 0], finish: red }
  billboard:
    - { size: [0.3, 0.3, 7], at: [2.6, 0, 0], paired: true, finish: rust }
    - { size: [8, 0.4, 3.6], at: [0, 0, 4.6], finish: white, trim: true }
    - { form: drum, size: [2.6, 2.6, 0.5], at: [-2, -0.25, 6.4], turn: [0, 90, 0], finish: red, trim: true }
    - { size: [3.4, 0.5, 0.5], at: [1.6, 0, 5.4], repeat: [3, 0, 0, 0.8], finish: teal, trim: true }
  fuel-tank:
    - { form: drum, size: [9, 9, 6.5], finish: white }
    - { form: drum, size: [9.1, 9.1, 0.9], at: [0, 0, 4], finish: red, trim: true }
    - { form: drum, size: [9.2, 9.2, 1.2], at: [0, 0, 6.5], taper: 0.1, finish: rust, trim: true }
  water-tower:
    - { size: [0.35, 0.35, 9], at: [1.8, -1.8, 0], repeat: [2, 0, 3.6, 0], paired: true, finish: rust }
    - { form: drum, size: [6, 6, 4], at: [0, 0, 9], finish: timber }
    - { form: drum, size: [6.6, 6.6, 1.6], at: [0, 0, 13], taper: 0, finish: tin, trim: true }
  mast:
    - { size: [1.3, 1.3, 24], taper: 0.2, finish: red }
    - { size: [4, 0.15, 0.15], at: [0, 0, 15], repeat: [3, 0, 0, 3], finish: white, trim: true }
    - { size: [0.5, 0.5, 0.6], at: [0, 0, 24], finish: ember, trim: true }
  missile:
    - { size: [3, 8, 1.4], finish: olive }
    - { form: drum, size: [1.2, 1.2, 9], at: [0, -3, 1.6], turn: [0, 40, 0], finish: white, trim: true }
    - {
        form: drum,
        size: [1.2, 1.2, 2.2],
        at: [0, 2.78, 8.5],
        turn: [0, 40, 0],
        taper: 0,
        finish: red,
        trim: true,
      }
  cross:
    - { size: [0.2, 0.2, 1.7], turn: [0, 0, 5], finish: white, trim: true }
    - { size: [1, 0.18, 0.2], at: [0.1, 0, 1.1], turn: [0, 0, 5], finish: white, trim: true }
  piles:
    [
      {
        form: column,
        size: [0.5, 0.5, 3],
        at: [1.2, -5, 0],
        repeat: [5, 0, 2.5, -0.2],
        paired: true,
        finish: timber,
      },
    ]
  pipe-run:
    - { form: drum, size: [1.5, 1.5, 14], at: [0, -7, 1.8], turn: [0, 90, 0], finish: rust }
    - { size: [2, 0.7, 1.5], at: [0, -5, 0], repeat: [3, 0, 5, 0], finish: concrete }
  chimney:
    - { size: [6, 6, 4], finish: brick }
    - { form: drum, size: [4, 4, 24], at: [0, 0, 4], taper: 0.6, finish: brick, trim: true }
    - { form: drum, size: [2.6, 2.6, 0.5], at: [0, 0, 28], finish: ember, trim: true }
    - { size: [6.1, 1.6, 1.4], at: [0, 0, 0.4], finish: ember, trim: true }
  telegraph-pole:
    - { size: [0.25, 0.25, 8], turn: [0, 3, 4], finish: timber, trim: true }
    - {
        size: [2.4, 0.15, 0.15],
        at: [0.45, 0.35, 6.6],
        repeat: [2, 0.05, 0, 0.8],
        finish: timber,
        trim: true,
      }
  marker-post:
    - { size: [0.16, 0.1, 1.1], finish: white, trim: true }
    - { size: [0.18, 0.12, 0.2], at: [0, 0, 0.8], finish: red, trim: true }
  snow-pole:
    - { size: [0.1, 0.1, 2.6], finish: red, trim: true }
    - { size: [0.18, 0.18, 0.3], at: [0, 0, 2.6], finish: lamp, trim: true }
  beacon:
    - { size: [0.4, 0.4, 1.3], taper: 0.6, finish: steel, trim: true }
    - { size: [0.3, 0.3, 0.3], at: [0, 0, 1.3], finish: lamp, trim: true }
  street-lamp:
    - { size: [0.22, 0.22, 8], taper: 0.6, finish: steel, trim: true }
    - { size: [0.13, 0.13, 2.8], at: [0, 0, 7.9], turn: [0, 0, -72], finish: steel, trim: true }
    - { size: [1, 0.4, 0.2], at: [-3, 0, 8.7], finish: white, trim: true }
