props:
  viaduct:
    - { size: [5, 7, 27], at: [14, 0, 0], repeat: [3, 24, 0, 0], taper: 0.75, paired: true, finish: masonry }
    - {
        size: [4, 5.2, 4],
        at: [14, 0, 23],
        repeat: [3, 24, 0, 0],
        taper: 1.9,
        paired: true,
        finish: masonry,
        trim: true,
      }
    - { size: [62, 8, 3], at: [38, 0, 27], finish: masonry }
    - { size: [58, 8, 3], at: [-40, 0, 27], finish: masonry }
    - { size: [11, 6, 1], at: [-6.5, 0, 26.5], turn: [0, 0, 24], finish: rust-ribs, trim: true }
    - { size: [9, 2.8, 3], at: [12, 0, 30], repeat: [4, 10, 0, 0], finish: rust-ribs, trim: true }
  pylon:
    - { size: [0.35, 0.35, 27], at: [3, -3, 0], turn: [0, 5.6, -5.6], paired: true, finish: steel }
    - { size: [0.35, 0.35, 27], at: [3, 3, 0], turn: [0, -5.6, -5.6], paired: true, finish: steel }
    - {
        size: [0.16, 0.16, 8.6],
        at: [3, -3, 0.1],
        turn: [0, 7.5, -38],
        paired: true,
        finish: steel,
        trim: true,
      }
    - {
        size: [0.16, 0.16, 8.6],
        at: [3, 3, 0.1],
        turn: [0, -7.5, -38],
        paired: true,
        finish: steel,
        trim: true,
      }
    - { size: [0.16, 0.16, 7], at: [2.3, 0, 7], turn: [0, 0, -35], paired: true, finish: steel, trim: true }
    - { size: [4.6, 4.6, 0.2], at: [0, 0, 6.8], finish: steel, trim: true }
    - {
        size: [0.16, 0.16, 5.6],
        at: [1.7, 0, 12.8],
        turn: [0, 0, -31],
        paired: true,
        finish: steel,
        trim: true,
      }
    - {
        size: [1, 1, 6],
        at: [0.6, 0, 17.6],
        turn: [0, 0, 88],
        taper: 0.1,
        repeat: [3, -0.3, 0, 3.6],
        paired: true,
        finish: steel,
        trim: true,
      }
  dish:
    - { form: drum, size: [9, 9, 12], taper: 0.45, finish: concrete }
    - { form: drum, size: [6, 6, 4.5], at: [0, 0, 12], turn: [0, 42, 0], taper: 4, finish: white, trim: true }
    - { form: drum, size: [21, 21, 0.2], at: [0, 3.05, 15.4], turn: [0, 42, 0], finish: tin, trim: true }
    - { size: [0.8, 0.8, 9], at: [0, 3, 15.3], turn: [0, 42, 0], taper: 0.3, finish: red, trim: true }
  radome:
    - { form: drum, size: [11, 11, 5], finish: red }
    - { form: drum, size: [9, 9, 3.4], at: [0, 0, 5], taper: 1.5, finish: white }
    - { form: drum, size: [13.5, 13.5, 3.4], at: [0, 0, 8.4], finish: white, trim: true }
    - { form: drum, size: [13.5, 13.5, 3.2], at: [0, 0, 11.8], taper: 0.67, finish: white, trim: true }
    - { form: drum, size: [9, 9, 1.6], at: [0, 0, 15], taper: 0.1, finish: white, trim: true }
    - { form: drum, size: [11.1, 11.1, 0.5], at: [0, 0, 3], finish: lamp, trim: true }
  tower-block:
    - { size: [15, 15, 42], finish: flats }
    - { size: [16.4, 16.4, 0.9], at: [0, 0, 2.6], repeat: [11, 0, 0, 3.9], finish: concrete, trim: true }
    - { size: [2.4, 16, 47], at: [6.8, 0, 0], finish: concrete, trim: true }
    - { form: wedge, size: [8, 15, 8], at: [2, 0, 42], finish: blocks, trim: true }
  leaning-block:
    - { size: [13, 17, 36], at: [0, 0, -3], turn: [0, 0, 13], finish: flats }
    - {
        size: [14.2, 18.2, 1],
        at: [0.9, 0, 0.9],
        turn: [0, 0, 13],
        repeat: [9, 0.9, 0, 3.9],
        finish: white,
        trim: true,
      }
  low-block:
    - { size: [10, 18, 10], finish: flats }
    - { size: [11, 19, 1.2], at: [0, 0, 2.2], repeat: [3, 0, 0, 3.6], finish: brick, trim: true }
    - { size: [10.8, 1.2, 11.5], at: [0, -8.8, 0], repeat: [3, 0, 8.8, 0], finish: concrete, trim: true }
  crane:
    - { size: [1, 1, 22], at: [5, -4, 0], repeat: [2, 0, 8, 0], paired: true, finish: ochre }
    - { size: [11, 9, 1], at: [0, 0, 10], repeat: [2, 0, 0, 11.5], finish: ochre, trim: true }
    - { size: [5, 7, 4], at: [0, -1, 22.5], finish: rust-ribs, trim: true }
    - { size: [1.8, 1.8, 32], at: [0, 2, 24], turn: [0, 58, 0], taper: 0.4, finish: ochre, trim: true }
    - { size: [0.12, 0.12, 18], at: [0, 28.6, 22.5], finish: soot, trim: true }
    - { size: [2.5, 6, 2.6], at: [0, 28.6, 20], turn: [30, 10, 0], finish: red, trim: true }
  cooling-tower:
    - { form: drum, size: [38, 38, 24], taper: 0.64, finish: concrete }
    - { form: drum, size: [24.3, 24.3, 12], at: [0, 0, 24], taper: 0.9, finish: concrete, trim: true }
    - { form: drum, size: [21.9, 21.9, 11], at: [0, 0, 36], taper: 1.14, finish: concrete, trim: true }
    - { form: drum, size: [37.4, 37.4, 1], at: [0, 0, 1.6], taper: 0.98, finish: ember, trim: true }
  pipe-bridge:
    - { size: [2, 6, 11], at: [11, 0, 0], repeat: [2, 16, 0, 0], taper: 0.8, paired: true, finish: blocks }
    - {
        form: drum,
        size: [2.2, 2.2, 76],
        at: [-38, -1.4, 12],
        turn: [0, 0, 90],
        repeat: [2, 0, 2.8, 0],
        finish: rust,
        trim: true,
      }
    - {
        form: drum,
        size: [2.4, 2.4, 0.5],
        at: [-18, -1.4, 12],
        turn: [0, 0, 90],
        repeat: [7, 6, 0, 0],
        finish: ember,
        trim: true,
      }
