# Bombers and transports.
b10:
  tears: { engine: 3.9, nacelles: 1.5, tail: -4.2, wing: 4.6 }
  isFabric: false
  shapes:
    - {
        is: hull,
        coat: body,
        stations:
          [
            [6.8, -0.25, 0, 0],
            [6.5, -0.2, 0.45, 0.55],
            [5, -0.1, 0.62, 0.9],
            [2, -0.2, 0.7, 1.25],
            [-1, -0.05, 0.62, 1.05],
            [-4, 0.25, 0.36, 0.55],
            [-6.6, 0.45, 0.02, 0.15],
          ],
      }
    - {
        is: hull,
        coat: '#7fb3c9',
        stations: [[6.5, 0.5, 0, 0], [6.35, 0.5, 0.38, 0.5], [5.9, 0.5, 0.48, 0.62], [5.4, 0.5, 0, 0]],
      }
    - {
        is: hull,
        coat: '#7fb3c9',
        square: 0.25,
        stations: [[4.5, 0.85, 0.1, 0], [4, 0.95, 0.36, 0.48], [3, 0.98, 0.34, 0.46], [2.2, 0.98, 0, 0]],
      }
    - {
        is: hull,
        coat: '#7fb3c9',
        square: 0.25,
        stations:
          [[0.4, 0.95, 0, 0], [-0.2, 0.92, 0.36, 0.46], [-1.6, 0.85, 0.34, 0.46], [-2.3, 0.75, 0.1, 0.05]],
      }
    - { is: rod, coat: '#26272a', through: [[0, -1.9, 1.1], [0, -2.9, 1.4]] }
    - {
        is: wing,
        coat: wing,
        thickness: 0.15,
        stations: [[0, 3.7, 0, 3.9], [3.4, 3.7, 0, 3.7], [10.75, 2.7, 0.45, 1.9]],
        round: 1.2,
        moves: aileron,
        movesFrom: 6,
      }
    - {
        is: hull,
        coat: cowl,
        pair: true,
        right: 2.75,
        stations:
          [
            [5.2, 0.1, 0, 0],
            [5.2, 0.1, 0.55, 0.55],
            [5.3, 0.1, 0.62, 0.62],
            [4.9, 0.1, 0.74, 0.74],
            [3.6, 0.05, 0.66, 0.68],
            [1, 0, 0.05, 0.1],
          ],
      }
    - { is: radial, at: [2.75, 5.36, 0.1], radius: 0.56 }
    - { is: radial, at: [-2.75, 5.36, 0.1], radius: 0.56 }
    - { is: propeller, at: [2.75, 5.65, 0.1], radius: 1.7, blades: 3, coat: '#aeb2b6' }
    - { is: propeller, at: [-2.75, 5.65, 0.1], radius: 1.7, blades: 3, coat: '#aeb2b6' }
    - { is: wheel, coat: trim, pair: true, at: [2.75, 2.6, -0.5], radius: 0.55 }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -4.7, 0.6, 1.9], [3.2, -5.3, 0.6, 1.15]],
        thickness: 0.07,
        round: 1,
        moves: elevator,
        movesFrom: 0.3,
        hinge: 0.6,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[0.35, -4.6, 0, 2.25], [3.05, -5.5, 0, 1.25]],
        thickness: 0.07,
        round: 1,
        moves: rudder,
        hinge: 0.55,
      }
  paints:
    coast-patrol:
      body: '#2a62b0'
      wing: '#f5bb16'
      fin: '#f5bb16'
      marks:
        [{ is: star, on: [wing, under], at: 0.78, size: 1.8, colours: ['#1c3160', '#f6f1e4', '#c22f24'] }]
    night-raider:
      body: '#2d2d33'
      cowl: '#9c1f24'
      fin: '#9c1f24'
      marks:
        [{ is: chevron, on: [wing, under], at: 0.55, size: 0.6, colours: ['#efe6d0', '#9c1f24', '#efe6d0'] }]
    jungle:
      body: '#6f7a45'
      under: '#b5cddb'
      marks: [{ is: camouflage, on: [wing, body, fin, tailplane], size: 2.2, colours: ['#3f4f33'] }]
heyford:
  tears: { engine: 4.7, nacelles: 1.5, tail: -5.5, wing: 4.8 }
  shapes:
    - {
        is: hull,
        coat: body,
        square: 0.3,
        stations:
          [
            [8.8, 0.25, 0, 0],
            [8.6, 0.2, 0.42, 0.5],
            [6.5, 0.15, 0.62, 0.85],
            [2, 0.1, 0.65, 0.9],
            [-3, 0.2, 0.5, 0.68],
            [-8.4, 0.35, 0.08, 0.2],
          ],
      }
    - { is: pilot, at: [0, 7.9, 0.86] }
    - { is: pilot, at: [0, 5.9, 1.04] }
    - { is: pilot, at: [0, -2, 0.95] }
    - {
        is: wing,
        coat: wing,
        stations: [[0, 4.4, 0.95, 3.1], [3.6, 4.4, 0.95, 3.1], [11.43, 4.4, 1.55, 3.1]],
        round: 1.3,
        moves: aileron,
        movesFrom: 7,
      }
    - {
        is: wing,
        coat: lower,
        thickness: 0.14,
        stations: [[0, 4.2, -2.2, 3.1], [3.6, 4.2, -2.2, 3.1], [11.3, 4.2, -1.55, 3.1]],
        round: 1.3,
        moves: aileron,
        movesFrom: 7,
      }
    - {
        is: hull,
        coat: cowl,
        pair: true,
        right: 3.1,
        stations:
          [
            [6.9, 0.45, 0, 0],
            [6.5, 0.42, 0.27, 0.28],
            [5.5, 0.3, 0.48, 0.68],
            [3.6, 0.35, 0.46, 0.6],
            [1.6, 0.7, 0, 0.1],
          ],
      }
    - { is: propeller, at: [3.1, 6.5, 0.42], radius: 1.9, blades: 4, coat: '#6b4423' }
    - { is: propeller, at: [-3.1, 6.5, 0.42], radius: 1.9, blades: 4, coat: '#6b4423' }
    - {
        is: hull,
        coat: trim,
        pair: true,
        right: 3.1,
        stations:
          [[5.6, -2.55, 0, 0], [5.4, -2.5, 0.24, 0.45], [4.6, -2.45, 0.34, 0.75], [2.2, -2.35, 0, 0.05]],
      }
    - { is: wheel, coat: trim, pair: true, at: [3.1, 4.6, -2.75], radius: 0.8 }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.06,
        faired: 2.2,
        through: [[0.4, 3.8, -0.6], [3.1, 3.8, -2.1], [3.1, 3.9, 0], [3.1, 2, -2.1], [3.1, 2.1, 0.8]],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.05,
        faired: 2.2,
        through: [[6.3, 3.8, -1.95], [6.3, 4, 1.15], [6.3, 2, -1.95], [6.3, 2.2, 1.15]],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.05,
        faired: 2.2,
        through: [[9.3, 3.8, -1.7], [9.3, 4, 1.38], [9.3, 2, -1.7], [9.3, 2.2, 1.38]],
      }
    - {
        is: rod,
        coat: '#5a5c60',
        pair: true,
        radius: 0.012,
        through:
          [
            [3.1, 3.8, -2.1],
            [6.3, 4, 1.15],
            [9.3, 3.8, -1.7],
            [9.3, 4, 1.38],
            [6.3, 3.8, -1.95],
            [3.1, 4, 0.95],
          ],
      }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -6.8, 0.6, 1.9], [3.5, -6.9, 0.6, 1.7]],
        thickness: 0.06,
        round: 0.7,
        moves: elevator,
        movesFrom: 0.2,
        hinge: 0.6,
      }
    - {
        is: fin,
        coat: fin,
        pair: true,
        stations: [[0.6, -6.9, 1.8, 1.75], [2.7, -7.3, 1.8, 1.3]],
        thickness: 0.06,
        round: 0.9,
        moves: rudder,
        hinge: 0.45,
      }
  paints:
    nivo:
      body: '#4c5a44'
      marks: [{ is: roundel, on: [wing], at: 0.78, size: 2.2, colours: ['#1f3f86', '#c22f24'] }]
    moth:
      body: '#3a2f2e'
      cowl: '#9c1f24'
      fin: '#9c1f24'
      marks: [{ is: scallops, on: [wing, lower, under], size: 2.2, colours: ['#efe6d0', '#9c1f24'] }]
    pageant:
      body: '#cfd2d3'
      trim: '#2453a6'
      marks:
        [{ is: roundel, on: [wing, under], at: 0.78, size: 2.2, colours: ['#1f3f86', '#f6f1e4', '#c22f24'] }]
dc2:
  tears: { engine: 5.2, nacelles: 1.6, tail: -5.8, wing: 4.6 }
  isFabric: false
  shapes:
    - {
        is: hull,
        coat: body,
        square: 0.15,
        stations:
          [
            [9.45, -0.2, 0, 0],
            [9.1, -0.2, 0.45, 0.45],
            [7.4, 0.05, 0.95, 1.1],
            [4, 0.1, 1.05, 1.3],
            [-1, 0.15, 1, 1.2],
            [-6, 0.45, 0.5, 0.62],
            [-9.2, 0.6, 0.02, 0.08],
          ],
      }
    - {
        is: hull,
        coat: '#24323c',
        square: 0.4,
        stations: [[8.3, 0.5, 0.2, 0.05], [7.9, 0.66, 0.66, 0.3], [7.1, 0.7, 0.86, 0.26], [7, 0.7, 0, 0]],
      }
    - {
        is: wing,
        coat: wing,
        thickness: 0.14,
        stations: [[0, 4.9, -0.9, 4.3], [3.6, 4.9, -0.9, 4.3], [12.95, 2.2, -0.1, 1.5]],
        round: 1.1,
        moves: aileron,
        movesFrom: 7,
      }
    - {
        is: hull,
        coat: cowl,
        pair: true,
        right: 2.8,
        stations:
          [
            [6.7, -0.7, 0, 0],
            [6.7, -0.7, 0.55, 0.55],
            [6.8, -0.7, 0.62, 0.62],
            [6.4, -0.7, 0.75, 0.75],
            [4.8, -0.8, 0.68, 0.74],
            [2, -0.85, 0.05, 0.1],
          ],
      }
    - { is: radial, at: [2.8, 6.86, -0.7], radius: 0.56 }
    - { is: radial, at: [-2.8, 6.86, -0.7], radius: 0.56 }
    - { is: propeller, at: [2.8, 7.15, -0.7], radius: 1.65, blades: 3, coat: '#aeb2b6' }
    - { is: propeller, at: [-2.8, 7.15, -0.7], radius: 1.65, blades: 3, coat: '#aeb2b6' }
    - { is: wheel, coat: trim, pair: true, at: [2.8, 4.8, -1.4], radius: 0.55 }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -6.4, 0.6, 2.5], [3.9, -7.7, 0.6, 1.1]],
        thickness: 0.07,
        round: 0.8,
        moves: elevator,
        movesFrom: 0.3,
        hinge: 0.6,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[0.6, -6.1, 0, 3.2], [3.7, -7.8, 0, 1.35]],
        thickness: 0.07,
        round: 0.9,
        moves: rudder,
        hinge: 0.5,
      }
    - { is: box, coat: '#24323c', at: [0, 4.4, 0.45], size: [2.1, 0.5, 0.34] }
    - { is: box, coat: '#24323c', at: [0, 3.3, 0.45], size: [2.1, 0.5, 0.34] }
    - { is: box, coat: '#24323c', at: [0, 2.2, 0.45], size: [2.1, 0.5, 0.34] }
    - { is: box, coat: '#24323c', at: [0, 1.1, 0.45], size: [2.08, 0.5, 0.34] }
    - { is: box, coat: '#24323c', at: [0, 0, 0.45], size: [2.06, 0.5, 0.34] }
    - { is: box, coat: '#24323c', at: [0, -1.1, 0.45], size: [2, 0.5, 0.34] }
  paints:
    airliner:
      body: '#d3d8dc'
      marks:
        - { is: flash, on: [body], at: -0.1, size: 0.5, colours: ['#1c4fa0'] }
        - { is: band, on: [wing, under], at: 0.93, size: 2, colours: ['#1c4fa0'] }
        - { is: stripe, on: [fin], size: 0.4, colours: ['#1c4fa0', '#f6f1e4', '#c22f24'] }
    smuggler:
      body: '#3b3d44'
      cowl: '#9c1f24'
      marks: [{ is: flash, on: [body], size: 0.6, colours: ['#9c1f24'] }]
    neutral-orange:
      body: '#e8791a'
      cowl: '#d3d8dc'
      marks: [{ is: text, on: [body], at: -0.4, size: 0.7, text: PH-ISL, colours: ['#1d1d20'] }]
