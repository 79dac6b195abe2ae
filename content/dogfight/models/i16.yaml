# All engine: a flat face with shutters, a fat short body and broad wing roots, with its wheels tucked up.
i16:
  tears: { engine: 1.95, tail: -1.85, wing: 1.7 }
  shapes:
    - {
        is: hull,
        coat: cowl,
        stations:
          [
            [2.72, 0, 0, 0],
            [2.72, 0, 0.5, 0.5],
            [2.6, 0, 0.68, 0.68],
            [2.3, 0, 0.73, 0.73],
            [1.6, 0, 0.73, 0.73],
          ],
      }
    - {
        is: hull,
        coat: body,
        stations:
          [
            [1.62, 0, 0.725, 0.725],
            [0.6, 0, 0.66, 0.72],
            [-0.8, 0.04, 0.45, 0.58],
            [-2, 0.1, 0.2, 0.36],
            [-2.9, 0.14, 0, 0.06],
          ],
      }
    - { is: radial, at: [0, 2.72, 0], radius: 0.5 }
    - { is: hull, coat: trim, stations: [[3.12, 0, 0, 0], [3.05, 0, 0.15, 0.15], [2.75, 0, 0.27, 0.27]] }
    - { is: propeller, at: [0, 2.92, 0], radius: 1.4, coat: '#aeb2b6' }
    - { is: pilot, at: [0, -0.3, 0.69], scarf: '#c22f24' }
    - {
        is: hull,
        coat: body,
        stations:
          [[-0.72, 0.62, 0, 0], [-0.77, 0.62, 0.2, 0.36], [-1.4, 0.52, 0.14, 0.3], [-2.3, 0.45, 0.02, 0.15]],
      }
    - {
        is: wing,
        coat: wing,
        thickness: 0.13,
        stations:
          [[0, 1.7, -0.42, 3.1], [0.6, 1.65, -0.42, 2.7], [1.15, 1.6, -0.42, 2.2], [4.5, 1.5, -0.25, 1.15]],
        round: 0.6,
        moves: aileron,
        movesFrom: 1.5,
        hinge: 0.78,
      }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -1.7, 0.2, 1.25], [1.75, -2.2, 0.2, 0.7]],
        thickness: 0.07,
        round: 0.6,
        moves: elevator,
        movesFrom: 0.2,
        hinge: 0.58,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[-0.05, -2.1, 0, 0.95], [0.5, -1.85, 0, 1.3], [1.4, -2.3, 0, 0.75]],
        thickness: 0.08,
        round: 0.6,
        moves: rudder,
        movesFrom: -0.05,
        hinge: 0.55,
      }
    - { is: rod, coat: '#26272a', pair: true, through: [[1.5, 1.4, -0.4], [1.5, 1.9, -0.4]] }
    - {
        is: hull,
        coat: cowl,
        pair: true,
        right: 0.25,
        stations: [[2.42, 0.64, 0.04, 0.04], [2, 0.68, 0.09, 0.09], [1.1, 0.66, 0, 0]],
      }
    - { is: rod, coat: '#4a3328', pair: true, radius: 0.05, through: [[0.68, 1.9, 0.2], [0.72, 1.55, 0.2]] }
    - {
        is: rod,
        coat: '#4a3328',
        pair: true,
        radius: 0.05,
        through: [[0.68, 1.9, -0.15], [0.72, 1.55, -0.15]],
      }
    - { is: rod, coat: '#26272a', through: [[0, -2.3, -0.12], [0, -2.6, -0.36]] }
  paints:
    mosca:
      body: '#55703a'
      under: '#9cc4dc'
      cowl: '#232327'
      trim: '#c22f24'
      marks:
        - { is: band, on: [wing, under], at: 0.86, size: 1.4, colours: ['#c22f24'] }
        - { is: band, on: [body], at: -0.3, size: 0.7, colours: ['#c22f24'] }
        - { is: roundel, on: [fin], at: -0.1, size: 0.55, colours: ['#f6f1e4'] }
        - { is: text, on: [fin], at: -0.1, size: 0.32, text: '6', colours: ['#1d1d20'] }
    wasp:
      body: '#25242a'
      cowl: '#e5b012'
      marks:
        - {
            is: band,
            on: [wing, under],
            at: 0.62,
            size: 0.36,
            colours: ['#e5b012', '#25242a', '#e5b012', '#25242a', '#e5b012'],
          }
        - {
            is: band,
            on: [body],
            at: -0.35,
            size: 0.28,
            colours: ['#e5b012', '#25242a', '#e5b012', '#25242a', '#e5b012'],
          }
        - { is: checks, on: [cowl], at: -1, size: 0.37, colours: ['#e5b012', '#25242a'] }
    snow-bunting:
      body: '#eef0ee'
      cowl: '#e2661c'
      trim: '#232327'
      marks:
        - { is: scallops, on: [wing, under, tailplane], size: 1.1, colours: ['#232327', '#e2661c'] }
        - { is: flash, on: [body], size: 0.8, colours: ['#232327', '#e2661c'] }
        - { is: text, on: [fin], at: -0.1, size: 0.45, text: '21', colours: ['#232327'] }
