# A barrel with a tall headrest, wire-braced elliptical wings and great trousered spats.
p26:
  tears: { engine: 2.45, tail: -2.1, wing: 1.45 }
  isFabric: false
  shapes:
    - {
        is: hull,
        coat: body,
        stations:
          [
            [2.95, 0, 0.4, 0.4],
            [2.3, 0, 0.55, 0.56],
            [1, 0, 0.56, 0.62],
            [-0.6, 0.04, 0.44, 0.52],
            [-2.3, 0.12, 0.2, 0.28],
            [-3.45, 0.18, 0, 0.03],
          ],
      }
    - {
        is: hull,
        coat: cowl,
        stations: [[3.18, 0, 0.6, 0.6], [3.24, 0, 0.65, 0.65], [3.02, 0, 0.72, 0.72], [2.7, 0, 0.71, 0.71]],
      }
    - { is: radial, at: [0, 3.06, 0], radius: 0.64 }
    - { is: propeller, at: [0, 3.42, 0], radius: 1.35, coat: '#b9bcc0' }
    - { is: pilot, at: [0, 0.6, 0.63] }
    - {
        is: hull,
        coat: body,
        stations:
          [[0.2, 0.7, 0, 0], [0.15, 0.7, 0.17, 0.46], [-0.4, 0.62, 0.15, 0.4], [-1.9, 0.36, 0.02, 0.06]],
      }
    - {
        is: wing,
        coat: wing,
        stations: [[0, 2.05, -0.48, 1.9], [1, 2.05, -0.48, 1.9], [4.25, 2, -0.22, 1.8]],
        round: 1.7,
        moves: aileron,
        movesFrom: 1.9,
      }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -2.2, 0.25, 1.15], [1.65, -2.45, 0.25, 0.85]],
        thickness: 0.07,
        round: 0.9,
        moves: elevator,
        movesFrom: 0.2,
        hinge: 0.55,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[0.2, -2.2, 0, 1.3], [1.45, -2.65, 0, 0.8]],
        thickness: 0.07,
        round: 0.65,
        moves: rudder,
        hinge: 0.55,
      }
    - {
        is: fin,
        coat: trim,
        pair: true,
        stations: [[-1.25, 2.05, 0.85, 0.85], [-0.48, 2, 0.85, 1.25]],
        thickness: 0.22,
        round: 0,
      }
    - {
        is: hull,
        coat: trim,
        pair: true,
        right: 0.85,
        stations:
          [[2.45, -1.35, 0, 0], [2.33, -1.33, 0.13, 0.22], [1.85, -1.3, 0.19, 0.35], [0.6, -1.34, 0, 0.03]],
      }
    - { is: wheel, coat: trim, pair: true, at: [0.85, 1.85, -1.45], radius: 0.36 }
    - { is: wheel, coat: trim, at: [0, -2.7, -0.17], radius: 0.11 }
    - {
        is: rod,
        coat: '#5a5c60',
        pair: true,
        radius: 0.009,
        through:
          [[2.7, 1.7, -0.25], [0.3, 1.4, 0.52], [2.7, 0.8, -0.28], [0.9, 1.6, -1.15], [2.7, 1.7, -0.35]],
      }
    - { is: rod, coat: '#3a3b3e', radius: 0.012, through: [[0.25, 1.8, 0.5], [0.25, 1.8, 1.55]] }
    - { is: rod, coat: '#3a3b3e', radius: 0.005, through: [[0.25, 1.8, 1.55], [0, -2.95, 1.42]] }
    - { is: rod, coat: '#26272a', radius: 0.025, through: [[0, 1.2, 0.78], [0, 2.1, 0.76]] }
  paints:
    pursuit:
      body: '#2a62b0'
      wing: '#f5bb16'
      fin: '#f5bb16'
      cowl: '#c22f24'
      marks:
        - { is: star, on: [wing, under], at: 0.7, size: 1.2, colours: ['#1c3160', '#f6f1e4', '#c22f24'] }
        - { is: flash, on: [body], size: 0.5, colours: ['#f6f1e4', '#c22f24'] }
        - { is: scallops, on: [tailplane], size: 0.55, colours: ['#c22f24'] }
        - {
            is: stripe,
            on: [fin],
            size: 0.14,
            colours: ['#c22f24', '#f6f1e4', '#c22f24', '#f6f1e4', '#c22f24'],
          }
    thunderbird:
      body: '#33322a'
      wing: '#3d3c31'
      cowl: '#d98a1c'
      marks:
        - { is: chevron, on: [wing, under], at: 0.35, size: 0.3, colours: ['#d98a1c', '#8f1d1d', '#d98a1c'] }
        - { is: flash, on: [body], size: 0.5, colours: ['#d98a1c', '#8f1d1d'] }
        - { is: star, on: [fin], at: -0.1, size: 0.55, colours: ['#d98a1c'] }
    air-race:
      body: '#f4ecd6'
      cowl: '#c22f24'
      trim: '#c22f24'
      marks:
        - { is: scallops, on: [wing, under, tailplane], size: 1.05, colours: ['#1d1d20', '#c22f24'] }
        - { is: flash, on: [body], size: 1.4, colours: ['#c22f24'] }
        - { is: text, on: [fin], size: 0.5, text: '11', colours: ['#c22f24'] }
