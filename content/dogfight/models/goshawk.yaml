# Stubby, with tapered wings, a short ring round its engine, single spatted legs and a belly tank.
goshawk:
  tears: { engine: 2.25, tail: -2, wing: 1.5 }
  shapes:
    - {
        is: hull,
        coat: body,
        stations:
          [
            [2.75, 0, 0.42, 0.42],
            [2.2, 0, 0.58, 0.6],
            [1, -0.03, 0.56, 0.68],
            [-0.5, 0, 0.45, 0.6],
            [-2, 0.12, 0.25, 0.38],
            [-3.1, 0.22, 0.02, 0.16],
          ],
      }
    - {
        is: hull,
        coat: cowl,
        stations: [[3.05, 0, 0.6, 0.6], [3.12, 0, 0.64, 0.64], [2.9, 0, 0.73, 0.73], [2.48, 0, 0.72, 0.72]],
      }
    - { is: radial, at: [0, 2.92, 0], radius: 0.64 }
    - { is: propeller, at: [0, 3.27, 0], radius: 1.35, blades: 3, coat: '#b9bcc0' }
    - {
        is: hull,
        coat: body,
        stations:
          [[-0.72, 0.62, 0, 0], [-0.78, 0.64, 0.16, 0.26], [-1.3, 0.55, 0.13, 0.22], [-2.3, 0.4, 0.02, 0.05]],
      }
    - { is: pilot, at: [0, -0.3, 0.63] }
    - {
        is: wing,
        coat: wing,
        stations: [[0, 2.05, 1.2, 1.95], [0.8, 2.05, 1.2, 1.95], [4.8, 1.55, 1.27, 1.1]],
        moves: aileron,
        movesFrom: 2.4,
      }
    - {
        is: wing,
        coat: lower,
        stations: [[0, 1.25, -0.52, 1.5], [0.6, 1.25, -0.52, 1.5], [3.95, 0.9, -0.4, 0.9]],
      }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -2.25, 0.36, 1.05], [1.65, -2.55, 0.36, 0.72]],
        thickness: 0.07,
        round: 0.45,
        moves: elevator,
        movesFrom: 0.15,
        hinge: 0.55,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[0.05, -2.3, 0, 1.15], [0.5, -2.3, 0, 1.2], [1.45, -2.75, 0, 0.7]],
        thickness: 0.07,
        round: 0.5,
        moves: rudder,
        hinge: 0.55,
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        faired: 2.2,
        through: [[2.95, 0.85, -0.42], [3.3, 1.55, 1.22], [2.95, 0.3, -0.42], [3.3, 0.75, 1.22]],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        faired: 2,
        through: [[0.42, 1.8, 0.4], [0.75, 1.75, 1.2], [0.42, 1, 0.45], [0.75, 0.7, 1.2]],
      }
    - {
        is: rod,
        coat: '#5a5c60',
        pair: true,
        radius: 0.008,
        through: [[0.5, 1, -0.45], [3.3, 1.55, 1.22], [0.5, 0.2, -0.45], [3.3, 0.75, 1.22]],
      }
    - {
        is: rod,
        coat: '#5a5c60',
        pair: true,
        radius: 0.008,
        through: [[2.95, 0.85, -0.42], [0.75, 1.3, 1.2], [2.95, 0.3, -0.42]],
      }
    - {
        is: rod,
        coat: '#5a5c60',
        pair: true,
        radius: 0.008,
        through: [[0, -2.85, 1.15], [1.1, -2.8, 0.38], [0, -2.8, 0.05]],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.06,
        faired: 3,
        through: [[0.35, 1.65, -0.45], [0.98, 1.75, -1.25]],
      }
    - {
        is: hull,
        coat: trim,
        pair: true,
        right: 1,
        stations:
          [[2.25, -1.36, 0, 0], [2.15, -1.34, 0.11, 0.18], [1.75, -1.3, 0.16, 0.3], [0.85, -1.36, 0, 0.03]],
      }
    - { is: wheel, coat: trim, pair: true, at: [1, 1.75, -1.45], radius: 0.37 }
    - { is: wheel, coat: trim, at: [0, -2.75, -0.17], radius: 0.12 }
    - {
        is: hull,
        coat: '#c4c7ca',
        stations: [[1.8, -0.88, 0, 0], [1.65, -0.88, 0.2, 0.17], [1, -0.88, 0.29, 0.24], [-0.1, -0.8, 0, 0]],
      }
    - { is: rod, coat: '#26272a', pair: true, through: [[0.22, 1.3, 0.62], [0.22, 2.3, 0.58]] }
  paints:
    high-hat:
      body: '#b9bec4'
      wing: '#f2b413'
      lower: '#c9ccce'
      fin: '#c22f24'
      cowl: '#c22f24'
      marks:
        - { is: chevron, on: [wing], at: 0, size: 0.4, colours: ['#c22f24'] }
        - { is: star, on: [wing, under], at: 0.74, size: 1.05, colours: ['#1c3160', '#f6f1e4', '#c22f24'] }
        - { is: band, on: [body], at: -0.42, size: 0.5, colours: ['#c22f24'] }
        - { is: text, on: [body], at: 0.02, size: 0.36, text: 1-F-1, colours: ['#1d1d20'] }
    corsair:
      body: '#26262b'
      cowl: '#b3261e'
      marks:
        - { is: scallops, on: [wing, lower, under, tailplane], size: 0.95, colours: ['#efe6d0', '#b3261e'] }
        - { is: flash, on: [body], size: 0.6, colours: ['#efe6d0', '#b3261e'] }
        - { is: star, on: [fin], at: -0.2, size: 0.55, colours: ['#efe6d0'] }
    sunburst:
      body: '#16407a'
      wing: '#f4ecd6'
      fin: '#f4ecd6'
      cowl: '#f4ecd6'
      marks:
        - { is: rays, on: [wing, lower, tailplane], size: 0.5, colours: ['#16407a'] }
        - { is: flash, on: [body], size: 0.5, colours: ['#f4ecd6', '#d9a441'] }
        - { is: text, on: [fin], size: 0.5, text: '7', colours: ['#16407a'] }
