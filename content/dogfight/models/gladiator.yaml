# The last of the biplanes: equal wings, a long cowling with a bronze lip, a canopy and bare wheels.
gladiator:
  tears: { engine: 2.7, tail: -2.6, wing: 1.4 }
  shapes:
    - {
        is: hull,
        coat: body,
        stations:
          [
            [3.1, 0, 0.55, 0.55],
            [1.6, 0, 0.58, 0.66],
            [0, 0.03, 0.52, 0.66],
            [-2, 0.12, 0.32, 0.5],
            [-3.7, 0.18, 0.02, 0.24],
          ],
      }
    - { is: hull, coat: cowl, stations: [[3.6, 0, 0.71, 0.71], [3.2, 0, 0.73, 0.73], [2.75, 0, 0.69, 0.69]] }
    - {
        is: hull,
        coat: '#8a5a36',
        stations: [[3.75, 0, 0.5, 0.5], [3.88, 0, 0.55, 0.55], [3.78, 0, 0.66, 0.66], [3.6, 0, 0.712, 0.712]],
      }
    - { is: radial, at: [0, 3.62, 0], radius: 0.62 }
    - { is: propeller, at: [0, 4.02, 0], radius: 1.6, coat: '#2b2b2e' }
    - {
        is: hull,
        coat: '#7fb3c9',
        square: 0.25,
        stations:
          [
            [0.55, 0.62, 0.1, 0.02],
            [0.15, 0.66, 0.29, 0.38],
            [-0.6, 0.66, 0.28, 0.38],
            [-1.45, 0.56, 0.08, 0.06],
          ],
      }
    - {
        is: rod,
        coat: body,
        radius: 0.022,
        through:
          [[-0.3, 0.12, 0.62], [-0.25, 0.12, 0.93], [0, 0.12, 1.05], [0.25, 0.12, 0.93], [0.3, 0.12, 0.62]],
      }
    - {
        is: rod,
        coat: body,
        radius: 0.022,
        through:
          [[-0.29, -0.6, 0.62], [-0.24, -0.6, 0.93], [0, -0.6, 1.05], [0.24, -0.6, 0.93], [0.29, -0.6, 0.62]],
      }
    - {
        is: wing,
        coat: wing,
        stations: [[0, 2.4, 1.1, 1.35], [0.7, 2.4, 1.1, 1.7], [1.1, 2.4, 1.1, 1.7], [4.92, 2.4, 1.3, 1.7]],
        round: 0.85,
        moves: aileron,
        movesFrom: 2.8,
      }
    - {
        is: wing,
        coat: lower,
        stations: [[0, 1.65, -0.58, 1.65], [1.1, 1.65, -0.58, 1.65], [4.9, 1.65, -0.38, 1.65]],
        round: 0.85,
        moves: aileron,
        movesFrom: 2.8,
      }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -2.9, 0.35, 1.1], [1.7, -3.05, 0.35, 0.95]],
        thickness: 0.06,
        round: 0.7,
        moves: elevator,
        movesFrom: 0.2,
        hinge: 0.55,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[-0.1, -3.2, 0, 0.85], [0.5, -2.9, 0, 1.3], [1.75, -3.2, 0, 0.95]],
        thickness: 0.06,
        round: 0.8,
        moves: rudder,
        movesFrom: -0.1,
        hinge: 0.5,
      }
    - { is: rod, coat: trim, pair: true, faired: 2.2, through: [[3.3, 1.4, -0.45], [3.3, 2.15, 1.2]] }
    - { is: rod, coat: trim, pair: true, faired: 2.2, through: [[3.3, 0.55, -0.45], [3.3, 1.3, 1.2]] }
    - {
        is: rod,
        coat: trim,
        pair: true,
        faired: 2,
        through: [[0.45, 2.2, 0.4], [1, 2.15, 1.1], [0.45, 1.3, 0.42], [1, 1.3, 1.1]],
      }
    - {
        is: rod,
        coat: '#5a5c60',
        pair: true,
        radius: 0.008,
        through:
          [
            [1, 2.15, 1.1],
            [3.3, 1.4, -0.45],
            [3.3, 1.3, 1.2],
            [0.6, 0.55, -0.5],
            [3.3, 2.15, 1.2],
            [3.3, 0.55, -0.45],
            [1, 1.3, 1.1],
          ],
      }
    - { is: rod, coat: '#3a3b3e', radius: 0.007, through: [[0, -1.3, 0.6], [0, -1.3, 1.4], [0, -3.6, 1.7]] }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.055,
        faired: 2.8,
        through: [[0.35, 1.9, -0.45], [0.98, 2.1, -1.55]],
      }
    - { is: wheel, coat: trim, pair: true, at: [1.08, 2.1, -1.58], radius: 0.42 }
    - { is: wheel, coat: trim, at: [0, -3.3, -0.28], radius: 0.14 }
    - {
        is: hull,
        coat: lower,
        pair: true,
        right: 1.8,
        stations: [[1.65, -0.66, 0, 0], [1.45, -0.66, 0.1, 0.12], [0.5, -0.58, 0, 0.02]],
      }
    - { is: rod, coat: '#26272a', pair: true, through: [[1.8, 1.5, -0.65], [1.8, 1.9, -0.65]] }
    - { is: rod, coat: '#26272a', pair: true, through: [[0.57, 1, 0], [0.6, 2.4, 0]] }
  paints:
    silver-wings:
      body: '#d0d3d4'
      fin: '#2453a6'
      marks:
        - { is: checks, on: [wing], at: -0.6, size: 0.45, colours: ['#2453a6', '#f2c21b'] }
        - { is: band, on: [wing], at: 0.8, size: 2.2, colours: ['#d0d3d4'] }
        - { is: roundel, on: [wing, under], at: 0.77, size: 1.35, colours: ['#1f3f86', '#f6f1e4', '#c22f24'] }
        - { is: flash, on: [body], size: 0.55, colours: ['#2453a6', '#f2c21b'] }
        - { is: roundel, on: [body], at: -0.3, size: 0.82, colours: ['#1f3f86', '#f6f1e4', '#c22f24'] }
    hornet:
      body: '#26252a'
      cowl: '#e8791a'
      fin: '#e8791a'
      marks:
        - {
            is: chevron,
            on: [wing, lower, under],
            at: 0.4,
            size: 0.38,
            colours: ['#e8791a', '#26252a', '#e8791a'],
          }
        - { is: band, on: [body], at: -0.45, size: 0.3, colours: ['#e8791a', '#26252a', '#e8791a'] }
    faith:
      body: '#7d8a80'
      under: '#c4d6c6'
      marks:
        - { is: camouflage, on: [wing, lower, body, fin, tailplane, cowl], size: 1.1, colours: ['#46545e'] }
        - {
            is: roundel,
            on: [wing],
            at: 0.75,
            size: 1.3,
            colours: ['#f2c21b', '#1f3f86', '#f6f1e4', '#c22f24'],
          }
        - {
            is: roundel,
            on: [body],
            at: -0.3,
            size: 0.85,
            colours: ['#f2c21b', '#1f3f86', '#f6f1e4', '#c22f24'],
          }
        - { is: text, on: [body], at: 0.02, size: 0.5, text: R, colours: ['#e8e6dc'] }
