props:
  car-wreck:
    - { size: [1.8, 4.2, 0.7], at: [0, 0, 0.15], taper: 0.95, turn: [0, 2, 4], finish: rust }
    - { size: [1.6, 2.3, 0.55], at: [0.05, -0.3, 0.8], taper: 0.75, finish: soot, trim: true }
    - { size: [1.3, 1.8, 0.08], at: [0.05, -0.3, 1.35], finish: teal, trim: true }
    - {
        form: drum,
        size: [0.7, 0.7, 0.25],
        at: [0.75, -1.3, 0.3],
        turn: [0, 0, 90],
        repeat: [2, 0, 2.6, 0],
        paired: true,
        finish: soot,
        trim: true,
      }
  lorry-wreck:
    - { size: [2.5, 5.6, 2.4], at: [0, -1.3, 0.7], turn: [0, 0, 5], finish: rust-ribs }
    - { size: [2.3, 2, 1.2], at: [0, 2.8, 0.5], finish: olive }
    - { size: [2.1, 1.5, 0.8], at: [0, 2.6, 1.7], taper: 0.85, finish: soot, trim: true }
    - { size: [2, 1.5, 0.12], at: [0, 2.6, 2.5], finish: olive, trim: true }
    - {
        form: drum,
        size: [1.1, 1.1, 0.4],
        at: [0.9, -2.8, 0.45],
        turn: [0, 0, 90],
        repeat: [3, 0, 2.7, 0],
        paired: true,
        finish: soot,
        trim: true,
      }
  bus-wreck:
    - { size: [2.5, 10, 1.3], at: [0, 0, 0.2], finish: ochre }
    - { size: [2.35, 9.7, 0.9], at: [0, 0, 1.5], finish: soot }
    - { size: [2.5, 0.25, 0.9], at: [0, -4.8, 1.5], repeat: [7, 0, 1.6, 0], finish: ochre, trim: true }
    - { size: [2.5, 10, 0.35], at: [0, 0, 2.4], taper: 0.93, finish: white }
    - {
        form: drum,
        size: [1, 1, 0.3],
        at: [1, -3, 0.35],
        turn: [0, 0, 90],
        repeat: [2, 0, 6.2, 0],
        paired: true,
        finish: soot,
        trim: true,
      }
  tank-hulk:
    - { size: [3, 6, 1.2], at: [0, 0, 0.4], taper: 0.85, finish: rust }
    - { size: [0.7, 6.2, 0.9], at: [1.5, 0, 0], paired: true, finish: soot }
    - {
        form: drum,
        size: [2.5, 2.9, 0.9],
        at: [0.2, -0.3, 1.5],
        taper: 0.75,
        turn: [0, 6, 10],
        finish: olive,
      }
    - { form: drum, size: [0.28, 0.28, 4], at: [0.5, 0.6, 2], turn: [25, 100, 0], finish: rust, trim: true }
  bomber-wreck:
    - { form: drum, size: [3.2, 3.2, 15], at: [0, 8, 0.6], turn: [0, -78, 0], taper: 0.4, finish: tin }
    - { form: drum, size: [3.2, 3.2, 3.5], at: [0, 8, 0.6], turn: [0, 100, 0], taper: 0.4, finish: soot }
    - { size: [0.4, 4.4, 13], at: [1, 4, 1.3], turn: [12, 0, 72], taper: 0.5, finish: tin }
    - { size: [0.4, 4.4, 8], at: [-3, 3, 0.4], turn: [-30, 0, -86], taper: 0.7, finish: tin }
    - { size: [0.3, 3, 4], at: [0, -5.6, 3.8], turn: [0, -25, 0], taper: 0.5, finish: red, trim: true }
    - { size: [7, 1.8, 0.2], at: [0, -5.8, 3.6], finish: tin, trim: true }
    - { form: drum, size: [1.4, 1.4, 3], at: [5, 2.8, 2.4], turn: [10, 95, 0], finish: rust, trim: true }
  boat:
    - { form: column, size: [2.4, 7, 1.7], taper: 1.3, turn: [0, 4, 14], finish: teal }
    - { size: [1.7, 2, 1.6], at: [0.4, -0.8, 1.6], turn: [0, 4, 14], finish: white }
    - { size: [0.15, 0.15, 5], at: [0.4, 1.2, 1.5], turn: [0, 4, 14], finish: timber, trim: true }
  ship:
    - { size: [11, 40, 8], taper: 1.12, finish: red }
    - { form: column, size: [11.4, 22, 9], at: [0, 20, 0], taper: 1.15, finish: red }
    - { size: [12.6, 45, 0.9], at: [0, 0, 8], finish: soot }
    - { size: [10, 9, 7], at: [0, -15, 8.9], finish: white }
    - { size: [11, 7, 1.5], at: [0, -14, 15.9], finish: flats, trim: true }
    - { size: [12, 8, 0.4], at: [0, -14, 17.4], finish: white, trim: true }
    - { form: drum, size: [3, 4, 6], at: [0, -18, 15.9], turn: [0, -8, 0], finish: ochre, trim: true }
    - { size: [7.5, 6, 2.6], at: [0, -5, 8.9], repeat: [3, 0.4, 7, 0], finish: teal, trim: true }
    - { size: [4.8, 6, 2.6], at: [-1, 2, 11.5], turn: [12, 0, 0], finish: rust-ribs, trim: true }
    - { size: [0.5, 0.5, 15], at: [0, 19, 8.9], turn: [0, 6, 5], finish: steel, trim: true }
    - { size: [7, 0.3, 0.3], at: [1, 20.2, 20], finish: steel, trim: true }
  wagon:
    - { size: [2.8, 9, 2.6], at: [0, 0, 0.8], taper: 1.06, finish: rust-ribs }
    - {
        form: drum,
        size: [1, 1, 0.2],
        at: [1.1, -3.4, 0.45],
        turn: [0, 0, 90],
        repeat: [4, 0, 2.25, 0],
        paired: true,
        finish: soot,
        trim: true,
      }
  container: [{ size: [2.5, 6.1, 2.6], finish: teal }]
  container-stack:
    - { size: [2.5, 9, 2.6], finish: red }
    - { size: [2.5, 8, 2.6], at: [0.2, 0.4, 2.6], turn: [4, 0, 0], finish: teal }
  drums:
    - { form: drum, size: [0.7, 0.7, 1.1], repeat: [3, 0.75, 0.1, 0], finish: rust }
    - { form: drum, size: [0.7, 0.7, 1.1], at: [0.3, 0.8, 0], repeat: [2, 0.8, 0, 0], finish: ochre }
