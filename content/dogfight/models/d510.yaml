# Long elliptical wings, a long nose with a cannon through its hub, and a wide, strutted undercarriage.
d510:
  tears: { engine: 2.45, tail: -2.5, wing: 2.1 }
  isFabric: false
  shapes:
    - {
        is: hull,
        coat: cowl,
        stations: [[3.85, 0, 0.04, 0.04], [3.55, 0, 0.22, 0.22], [3, 0, 0.38, 0.42], [1.7, 0, 0.45, 0.58]],
      }
    - {
        is: hull,
        coat: cowl,
        square: 0.35,
        stations:
          [
            [3, -0.48, 0.24, 0.22],
            [3.06, -0.48, 0.3, 0.27],
            [2.5, -0.5, 0.36, 0.34],
            [1.5, -0.42, 0.28, 0.16],
          ],
      }
    - { is: hull, coat: '#1a1917', square: 0.35, stations: [[3.03, -0.48, 0, 0], [3.02, -0.48, 0.29, 0.26]] }
    - {
        is: hull,
        coat: body,
        stations:
          [[1.75, 0, 0.445, 0.575], [0.2, 0, 0.44, 0.58], [-1.8, 0.08, 0.28, 0.4], [-3.65, 0.16, 0.02, 0.13]],
      }
    - { is: rod, coat: '#26272a', radius: 0.035, through: [[0, 3.7, 0], [0, 4.15, 0]] }
    - { is: propeller, at: [0, 3.55, 0], radius: 1.55, blades: 3, coat: '#2b2b2e' }
    - { is: pilot, at: [0, -0.05, 0.6], scarf: '#2453a6' }
    - {
        is: hull,
        coat: body,
        stations: [[-0.47, 0.58, 0, 0], [-0.52, 0.6, 0.14, 0.28], [-1.9, 0.44, 0.01, 0.04]],
      }
    - {
        is: wing,
        coat: wing,
        thickness: 0.12,
        stations: [[0, 2.05, -0.48, 1.75], [6.05, 1.95, -0.12, 1.55]],
        round: 2.3,
        moves: aileron,
        movesFrom: 1.7,
        hinge: 0.78,
      }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -2.75, 0.42, 1], [1.9, -2.85, 0.42, 0.85]],
        thickness: 0.06,
        round: 1,
        moves: elevator,
        movesFrom: 0.15,
        hinge: 0.55,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[0, -3, 0, 0.9], [0.45, -2.7, 0, 1.28], [1.65, -3.15, 0, 0.72]],
        thickness: 0.06,
        round: 0.6,
        moves: rudder,
        hinge: 0.52,
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.04,
        faired: 2.4,
        through: [[0.1, 1.8, -0.6], [1.55, 1.85, -1.35], [1.5, 1.7, -0.45]],
      }
    - { is: rod, coat: trim, pair: true, faired: 2, through: [[0.2, 0.8, -0.55], [1.55, 1.85, -1.35]] }
    - { is: rod, coat: trim, pair: true, radius: 0.018, through: [[0.05, -3.1, 0], [1, -3.1, 0.4]] }
    - {
        is: hull,
        coat: trim,
        pair: true,
        right: 1.6,
        stations:
          [[2.38, -1.42, 0, 0], [2.27, -1.4, 0.11, 0.21], [1.85, -1.37, 0.15, 0.33], [0.85, -1.44, 0, 0.03]],
      }
    - { is: wheel, coat: trim, pair: true, at: [1.6, 1.85, -1.5], radius: 0.37 }
    - {
        is: rod,
        coat: '#4a3328',
        pair: true,
        radius: 0.045,
        through: [[0.3, 3.05, 0.18], [0.42, 2.8, 0.14], [0.45, 1.9, 0.12]],
      }
    - { is: rod, coat: '#26272a', through: [[0, -3.2, 0], [0, -3.5, -0.3]] }
  paints:
    stork:
      body: '#c6cacd'
      cowl: '#e3e8ec'
      marks:
        - { is: roundel, on: [wing, under], at: 0.72, size: 1.3, colours: ['#c22f24', '#f6f1e4', '#3b6fc0'] }
        - { is: band, on: [fin], at: -0.5, size: 0.23, colours: ['#c22f24', '#f6f1e4', '#3b6fc0'] }
        - { is: flash, on: [body], size: 0.4, colours: ['#3b6fc0'] }
        - { is: band, on: [wing], at: 0.25, size: 0.16, colours: ['#3b6fc0', '#f6f1e4', '#c22f24'] }
    claret:
      body: '#5e1622'
      cowl: '#232327'
      trim: '#232327'
      marks:
        - { is: scallops, on: [wing, under, tailplane], size: 1.2, colours: ['#d9a441', '#232327'] }
        - { is: flash, on: [body], size: 0.75, colours: ['#d9a441', '#232327'] }
        - { is: star, on: [fin], at: -0.15, size: 0.5, colours: ['#d9a441'] }
    air-mail:
      body: '#1c4fa0'
      cowl: '#e3e8ec'
      trim: '#f0e4c2'
      marks:
        - { is: stripe, on: [wing, under, tailplane], at: 0.7, size: 0.5, colours: ['#f0e4c2'] }
        - { is: chevron, on: [wing, under], at: 0.55, size: 0.28, colours: ['#f0e4c2', '#c22f24', '#f0e4c2'] }
        - { is: text, on: [body], at: -0.1, size: 0.4, text: F-AMIE, colours: ['#f0e4c2'] }
