# Slim and sharp-nosed, with a polished cowling and a radiator between its legs.
fury:
  tears: { engine: 2.3, tail: -2.5, wing: 1.4 }
  shapes:
    - {
        is: hull,
        coat: cowl,
        stations: [[4.1, 0.08, 0, 0], [3.75, 0.08, 0.19, 0.2], [3, 0.04, 0.36, 0.44], [1.5, 0, 0.43, 0.6]],
      }
    - {
        is: hull,
        coat: body,
        square: 0.1,
        stations:
          [[1.55, 0, 0.425, 0.595], [0, 0, 0.42, 0.6], [-2, 0.08, 0.27, 0.44], [-3.6, 0.16, 0.02, 0.22]],
      }
    - { is: propeller, at: [0, 3.72, 0.08], radius: 1.5, coat: '#6b4423' }
    - { is: pilot, at: [0, -0.45, 0.62] }
    - {
        is: hull,
        coat: body,
        stations: [[-0.87, 0.6, 0, 0], [-0.92, 0.6, 0.12, 0.2], [-1.9, 0.48, 0.01, 0.04]],
      }
    - {
        is: wing,
        coat: wing,
        stations: [[0, 1.95, 1.15, 1.3], [0.6, 1.95, 1.15, 1.55], [4.57, 1.8, 1.25, 1.55]],
        round: 0.7,
        moves: aileron,
        movesFrom: 2.3,
      }
    - {
        is: wing,
        coat: lower,
        stations: [[0, 1.1, -0.55, 1.35], [0.5, 1.1, -0.55, 1.35], [3.95, 1.1, -0.32, 1.35]],
        round: 0.65,
      }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -2.85, 0.38, 1.05], [1.6, -2.92, 0.38, 0.98]],
        thickness: 0.06,
        round: 0.4,
        moves: elevator,
        movesFrom: 0.2,
        hinge: 0.55,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[-0.05, -3.1, 0, 0.85], [0.45, -2.75, 0, 1.35], [1.45, -3, 0, 1.05]],
        thickness: 0.06,
        round: 0.85,
        moves: rudder,
        movesFrom: -0.05,
        hinge: 0.52,
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        faired: 2.2,
        through: [[2.6, 0.9, -0.4], [3.1, 1.6, 1.2], [2.6, 0.2, -0.4], [3.1, 0.8, 1.2]],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        faired: 2,
        through: [[0.33, 1.8, 0.35], [0.62, 1.7, 1.15], [0.33, 0.9, 0.4], [0.62, 0.85, 1.15]],
      }
    - {
        is: rod,
        coat: '#5a5c60',
        pair: true,
        radius: 0.008,
        through: [[0.4, 0.9, -0.5], [3.1, 1.6, 1.2], [0.4, 0.2, -0.5], [3.1, 0.8, 1.2]],
      }
    - {
        is: rod,
        coat: '#5a5c60',
        pair: true,
        radius: 0.008,
        through: [[2.6, 0.9, -0.4], [0.62, 1.3, 1.15], [2.6, 0.2, -0.4]],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.04,
        faired: 2.2,
        through: [[0.3, 1.95, -0.42], [0.85, 1.7, -1.35], [0.3, 0.8, -0.55]],
      }
    - { is: rod, coat: trim, through: [[-0.9, 1.7, -1.42], [0.9, 1.7, -1.42]] }
    - {
        is: hull,
        coat: trim,
        pair: true,
        right: 0.92,
        stations:
          [[2.2, -1.38, 0, 0], [2.1, -1.36, 0.1, 0.2], [1.7, -1.33, 0.14, 0.33], [0.8, -1.42, 0, 0.03]],
      }
    - { is: wheel, coat: trim, pair: true, at: [0.92, 1.7, -1.45], radius: 0.37 }
    - {
        is: hull,
        coat: cowl,
        square: 0.5,
        stations:
          [[1.6, -0.7, 0, 0], [1.6, -0.7, 0.28, 0.18], [1.1, -0.7, 0.3, 0.2], [0.6, -0.6, 0.22, 0.05]],
      }
    - {
        is: rod,
        coat: '#4a3328',
        pair: true,
        radius: 0.045,
        through: [[0.28, 3.15, 0.2], [0.4, 2.9, 0.18], [0.44, 2.1, 0.16]],
      }
    - { is: rod, coat: '#26272a', pair: true, through: [[0.2, 1.2, 0.56], [0.2, 2.4, 0.5]] }
    - { is: rod, coat: '#26272a', through: [[0, -3.2, -0.05], [0, -3.55, -0.35]] }
  paints:
    fighting-cock:
      body: '#cfd2d3'
      cowl: '#e6ebf0'
      marks:
        - { is: stripe, on: [wing, body], size: 0.2, colours: ['#1d1d20', '#f6f1e4', '#1d1d20'] }
        - { is: roundel, on: [wing, under], at: 0.76, size: 1.3, colours: ['#1f3f86', '#f6f1e4', '#c22f24'] }
        - { is: roundel, on: [body], at: -0.15, size: 0.8, colours: ['#1f3f86', '#f6f1e4', '#c22f24'] }
        - { is: band, on: [fin], at: -0.55, size: 0.22, colours: ['#c22f24', '#f6f1e4', '#1f3f86'] }
    harlequin:
      body: '#8f1d1d'
      cowl: '#232327'
      trim: '#232327'
      marks:
        - { is: checks, on: [wing, tailplane], at: 0.45, size: 0.42, colours: ['#232327', '#efe6d0'] }
        - { is: checks, on: [fin], at: -1, size: 0.28, colours: ['#232327', '#efe6d0'] }
        - { is: band, on: [body], at: -0.4, size: 0.18, colours: ['#232327', '#efe6d0', '#232327'] }
    racing-green:
      body: '#17523a'
      wing: '#f0e4c2'
      cowl: '#dfe4e8'
      marks:
        - {
            is: band,
            on: [wing, lower, under],
            at: 0.62,
            size: 0.25,
            colours: ['#17523a', '#d9a441', '#17523a'],
          }
        - { is: stripe, on: [body], size: 0.07, colours: ['#d9a441'] }
        - { is: roundel, on: [body], at: -0.2, size: 0.72, colours: ['#f0e4c2'] }
        - { is: text, on: [body], at: -0.2, size: 0.45, text: '3', colours: ['#1d1d20'] }
