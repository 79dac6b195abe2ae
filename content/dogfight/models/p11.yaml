# The gull wing: it rises from the shoulders, thin at the root so that the pilot sees past it.
p11:
  tears: { engine: 2.55, tail: -2.3, wing: 1.7 }
  isFabric: false
  shapes:
    - {
        is: hull,
        coat: body,
        stations:
          [
            [2.9, 0, 0.52, 0.52],
            [1.6, 0, 0.54, 0.6],
            [0, 0, 0.45, 0.56],
            [-2, 0.1, 0.24, 0.34],
            [-3.45, 0.16, 0.02, 0.14],
          ],
      }
    - { is: hull, coat: cowl, stations: [[3.2, 0, 0.7, 0.7], [2.9, 0, 0.72, 0.72], [2.6, 0, 0.69, 0.69]] }
    - {
        is: hull,
        coat: '#7a5236',
        stations: [[3.3, 0, 0.5, 0.5], [3.42, 0, 0.55, 0.55], [3.34, 0, 0.65, 0.65], [3.2, 0, 0.702, 0.702]],
      }
    - { is: radial, at: [0, 3.2, 0], radius: 0.62 }
    - { is: hull, coat: cowl, stations: [[3.82, 0, 0, 0], [3.7, 0, 0.13, 0.13], [3.4, 0, 0.22, 0.22]] }
    - { is: propeller, at: [0, 3.55, 0], radius: 1.45, coat: '#3a2c22' }
    - { is: pilot, at: [0, -0.15, 0.58] }
    - {
        is: hull,
        coat: body,
        stations: [[-0.57, 0.56, 0, 0], [-0.62, 0.58, 0.15, 0.3], [-2.3, 0.36, 0.01, 0.04]],
      }
    - {
        is: wing,
        coat: wing,
        thickness: 0.1,
        stations:
          [
            [0.15, 1.7, 0.45, 1.15],
            [0.95, 1.9, 0.86, 1.7],
            [1.3, 1.97, 0.94, 1.92],
            [2, 2, 0.97, 2],
            [5.36, 1.75, 1.02, 1.45],
          ],
        round: 0.9,
        moves: aileron,
        movesFrom: 2.3,
      }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -2.55, 0.35, 1.05], [1.7, -2.75, 0.35, 0.8]],
        thickness: 0.06,
        round: 0.5,
        moves: elevator,
        movesFrom: 0.15,
        hinge: 0.55,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[0, -2.7, 0, 1.05], [0.4, -2.55, 0, 1.25], [1.6, -3.1, 0, 0.6]],
        thickness: 0.06,
        round: 0.4,
        moves: rudder,
        hinge: 0.5,
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.035,
        faired: 2.4,
        through: [[0.42, 1.6, -0.38], [2.3, 1.65, 0.95]],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.035,
        faired: 2.4,
        through: [[0.42, 0.7, -0.38], [2.3, 0.7, 0.95]],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.04,
        faired: 2.4,
        through: [[0.38, 1.7, -0.42], [1.1, 1.85, -1.35], [0.38, 0.75, -0.42]],
      }
    - { is: rod, coat: '#5a5c60', pair: true, radius: 0.009, through: [[0, 1.7, -0.6], [1.1, 1.85, -1.35]] }
    - { is: rod, coat: trim, pair: true, radius: 0.018, through: [[0.05, -2.9, 0], [0.9, -2.9, 0.34]] }
    - { is: wheel, coat: trim, pair: true, at: [1.18, 1.85, -1.38], radius: 0.39 }
    - { is: rod, coat: '#26272a', through: [[0, -3, -0.02], [0, -3.35, -0.32]] }
    - { is: rod, coat: '#26272a', pair: true, through: [[0.53, 1, 0], [0.55, 2.2, 0]] }
    - { is: rod, coat: '#26272a', pair: true, through: [[1.9, 1.5, 0.9], [1.9, 2.15, 0.88]] }
  paints:
    swallow:
      body: '#7c7442'
      under: '#b5cddb'
      marks:
        - { is: chevron, on: [wing], at: 0.2, size: 0.24, colours: ['#f6f1e4', '#c22f24', '#f6f1e4'] }
        - { is: roundel, on: [wing, under], at: 0.76, size: 1.05, colours: ['#f6f1e4', '#c22f24'] }
        - { is: checks, on: [fin], at: -1, size: 0.4, colours: ['#c22f24', '#f6f1e4'] }
        - { is: text, on: [body], at: -0.35, size: 0.5, text: '2', colours: ['#f6f1e4'] }
    raven:
      body: '#25262e'
      cowl: '#9c1f24'
      marks:
        - { is: rays, on: [wing, under, tailplane], size: 0.75, colours: ['#9c1f24'] }
        - { is: band, on: [wing, under], at: 0.96, size: 0.7, colours: ['#efe6d0'] }
        - { is: band, on: [body], at: -0.45, size: 0.2, colours: ['#efe6d0', '#9c1f24', '#efe6d0'] }
    seagull:
      body: '#f1efe6'
      wing: '#b9c4cc'
      under: '#f1efe6'
      cowl: '#f0a81c'
      trim: '#f0a81c'
      marks:
        - { is: chevron, on: [wing, under], at: 0.68, size: 0.6, colours: ['#f1efe6', '#232327', '#232327'] }
        - { is: flash, on: [body], size: 0.35, colours: ['#1f7f96'] }
        - { is: stripe, on: [fin], at: 0.3, size: 0.3, colours: ['#1f7f96'] }
