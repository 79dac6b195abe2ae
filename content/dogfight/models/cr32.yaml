# A small lower wing, struts in a W in place of wires, and a radiator under the chin.
cr32:
  tears: { engine: 2.2, tail: -2.2, wing: 1.4 }
  shapes:
    - {
        is: hull,
        coat: cowl,
        stations:
          [[3.75, 0.15, 0, 0], [3.45, 0.14, 0.22, 0.22], [2.9, 0.06, 0.38, 0.45], [1.8, 0, 0.43, 0.58]],
      }
    - {
        is: hull,
        coat: cowl,
        square: 0.2,
        stations:
          [
            [2.98, -0.4, 0.24, 0.2],
            [3.05, -0.4, 0.3, 0.25],
            [2.6, -0.42, 0.38, 0.33],
            [1.7, -0.35, 0.3, 0.22],
          ],
      }
    - { is: hull, coat: '#1a1917', stations: [[3.01, -0.4, 0, 0], [3, -0.4, 0.3, 0.25]] }
    - {
        is: hull,
        coat: body,
        stations:
          [[1.85, 0, 0.425, 0.575], [0, 0, 0.42, 0.58], [-1.8, 0.08, 0.28, 0.4], [-3.35, 0.16, 0.02, 0.14]],
      }
    - { is: propeller, at: [0, 3.42, 0.14], radius: 1.4, coat: '#aeb2b6' }
    - { is: pilot, at: [0, -0.6, 0.57], scarf: '#c22f24' }
    - {
        is: hull,
        coat: body,
        stations: [[-1.02, 0.55, 0, 0], [-1.07, 0.55, 0.14, 0.24], [-2.4, 0.38, 0.01, 0.04]],
      }
    - {
        is: wing,
        coat: wing,
        stations: [[0, 1.85, 1.05, 1.35], [0.6, 1.85, 1.05, 1.7], [4.75, 1.85, 1.14, 1.7]],
        round: 0.9,
        moves: aileron,
        movesFrom: 2.2,
      }
    - { is: wing, coat: lower, stations: [[0, 1.3, -0.5, 1.25], [3.1, 1.3, -0.42, 1.25]], round: 0.65 }
    - {
        is: wing,
        coat: tailplane,
        stations: [[0, -2.45, 0.32, 1.1], [1.5, -2.7, 0.32, 0.85]],
        thickness: 0.06,
        round: 0.7,
        moves: elevator,
        movesFrom: 0.15,
        hinge: 0.55,
      }
    - {
        is: fin,
        coat: fin,
        stations: [[0, -2.6, 0, 1.1], [0.4, -2.5, 0, 1.25], [1.3, -2.95, 0, 0.75]],
        thickness: 0.06,
        round: 0.6,
        moves: rudder,
        hinge: 0.5,
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        faired: 2,
        through:
          [
            [0.35, 1.6, 0.35],
            [0.75, 1.6, 1.05],
            [1.5, 1.1, -0.46],
            [2.15, 1.6, 1.08],
            [2.6, 1.1, -0.43],
            [3.7, 1.6, 1.11],
          ],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        faired: 2,
        through:
          [
            [0.35, 0.7, 0.35],
            [0.75, 0.75, 1.05],
            [1.5, 0.45, -0.46],
            [2.15, 0.75, 1.08],
            [2.6, 0.45, -0.43],
            [3.7, 0.75, 1.11],
          ],
      }
    - {
        is: rod,
        coat: trim,
        pair: true,
        radius: 0.05,
        faired: 3,
        through: [[0.1, 1.6, -0.55], [0.92, 1.65, -1.1], [0.45, 1.2, -0.45]],
      }
    - {
        is: hull,
        coat: trim,
        pair: true,
        right: 0.95,
        stations:
          [[2.2, -1.22, 0, 0], [2.08, -1.2, 0.12, 0.21], [1.65, -1.17, 0.17, 0.33], [0.6, -1.22, 0, 0.03]],
      }
    - { is: wheel, coat: trim, pair: true, at: [0.95, 1.65, -1.3], radius: 0.36 }
    - { is: wheel, coat: trim, at: [0, -2.95, -0.15], radius: 0.12 }
    - {
        is: rod,
        coat: '#4a3328',
        pair: true,
        radius: 0.045,
        through: [[0.3, 2.95, 0.25], [0.41, 2.7, 0.2], [0.43, 2, 0.18]],
      }
    - { is: rod, coat: '#26272a', pair: true, radius: 0.04, through: [[0.2, 1.1, 0.54], [0.2, 2.4, 0.5]] }
  paints:
    sirocco:
      body: '#d6b26c'
      under: '#cfd2d3'
      marks:
        - {
            is: camouflage,
            on: [wing, lower, body, fin, tailplane, cowl],
            size: 0.55,
            colours: ['#5c6b36', '#d6b26c', '#8a4f2c'],
          }
        - { is: band, on: [wing, under], at: 0.93, size: 0.9, colours: ['#f6f1e4'] }
        - { is: band, on: [body], at: -0.45, size: 0.5, colours: ['#f6f1e4'] }
        - { is: roundel, on: [wing], at: 0.68, size: 1.15, colours: ['#2e7d46', '#f6f1e4', '#c22f24'] }
    scarlet:
      body: '#a81e1b'
      trim: '#232327'
      cowl: '#232327'
      marks:
        - { is: rays, on: [wing, tailplane, under], size: 0.5, colours: ['#232327'] }
        - { is: flash, on: [body], size: 0.7, colours: ['#d9a441', '#232327'] }
        - { is: text, on: [fin], at: -0.15, size: 0.45, text: '13', colours: ['#efe6d0'] }
    azure:
      body: '#3b8fc4'
      wing: '#f4ecd6'
      trim: '#f4ecd6'
      marks:
        - { is: scallops, on: [wing, lower, under], size: 1.2, colours: ['#16305c', '#3b8fc4'] }
        - { is: flash, on: [body], size: 0.42, colours: ['#f4ecd6'] }
        - { is: star, on: [fin], at: -0.2, size: 0.55, colours: ['#f4ecd6'] }
