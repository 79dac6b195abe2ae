# Targets on land and sea. Each stands on the surface, and is scaled to the radius that a mission gives it.
freighter:
  shapes:
    - {
        is: hull,
        coat: '#2a2c31',
        square: 0.6,
        stations:
          [
            [32, 2.6, 0.05, 2.8],
            [26, 1.6, 3.2, 3.2],
            [14, 0.8, 5, 3.2],
            [-18, 0.8, 5, 3.2],
            [-28, 1.6, 3.8, 2.8],
            [-31, 3, 0.05, 1.2],
          ],
      }
    - {
        is: hull,
        coat: '#9c3424',
        square: 0.6,
        stations:
          [
            [30, 0, 0.05, 0.9],
            [25, 0, 3.4, 0.9],
            [14, 0, 5.15, 0.9],
            [-18, 0, 5.15, 0.9],
            [-28, 0, 3, 0.9],
            [-29, 0, 0, 0.9],
          ],
      }
    - { is: box, coat: '#b4946a', at: [0, -1, 4], size: [7.6, 42, 0.3] }
    - { is: box, coat: '#f1ecdd', at: [0, -2, 5.5], size: [8, 14, 3] }
    - { is: box, coat: '#f1ecdd', at: [0, 2.5, 8.1], size: [9.4, 4, 2.2] }
    - { is: box, coat: '#24323c', at: [0, 2.6, 8.4], size: [8.6, 4, 0.7] }
    - { is: box, coat: '#4f6f3e', at: [0, 13, 4.6], size: [5, 9, 1] }
    - { is: box, coat: '#4f6f3e', at: [0, -16, 4.6], size: [5, 8, 1] }
    - { is: rod, coat: '#c8432a', radius: 1.4, faired: 1.3, through: [[0, -4, 7], [0, -4.4, 12.5]] }
    - { is: rod, coat: '#1d1d20', radius: 1.4, faired: 1.3, through: [[0, -4.4, 12.5], [0, -4.5, 14]] }
    - { is: rod, coat: '#c9a25a', radius: 0.25, through: [[0, 19, 17], [0, 19, 4], [0, 10, 10]] }
    - { is: rod, coat: '#c9a25a', radius: 0.25, through: [[0, -21, 16], [0, -21, 4], [0, -13, 10]] }
    - {
        is: rod,
        coat: '#3a3b3e',
        radius: 0.04,
        through: [[0, 31, 5.5], [0, 19, 17], [0, -21, 16], [0, -30, 4]],
      }
    - {
        is: hull,
        coat: '#f6f1e4',
        pair: true,
        right: 3.6,
        stations: [[-3, 7.7, 0, 0.3], [-5.5, 7.6, 0.9, 0.6], [-8, 7.7, 0, 0.3]],
      }
gunboat:
  shapes:
    - {
        is: hull,
        coat: '#7b858d',
        square: 0.6,
        stations:
          [
            [24, 1.9, 0.05, 2],
            [17, 1.1, 2.2, 2.3],
            [5, 0.5, 3.3, 2.2],
            [-14, 0.4, 3.1, 2],
            [-22, 0.6, 2, 1.6],
            [-23, 1, 0, 1],
          ],
      }
    - { is: box, coat: '#a58a66', at: [0, -4, 2.55], size: [4.6, 28, 0.3] }
    - { is: box, coat: '#98a2a9', at: [0, 5, 4.2], size: [4, 6, 3.2] }
    - { is: box, coat: '#24323c', at: [0, 6, 5.1], size: [4.1, 4.1, 0.5] }
    - { is: rod, coat: '#33353a', radius: 0.9, faired: 1.4, through: [[0, -1, 2.5], [0, -1.8, 8]] }
    - { is: rod, coat: '#33353a', radius: 0.9, faired: 1.4, through: [[0, -6, 2.5], [0, -6.8, 7.4]] }
    - { is: rod, coat: '#33353a', radius: 0.15, through: [[0, 3, 5], [0, 2.5, 13]] }
    - { is: box, coat: '#9c1f24', at: [0, 1.4, 12.3], size: [0.1, 2, 1.1] }
    - { is: box, coat: '#98a2a9', at: [0, 13, 4], size: [2.4, 2.8, 1.7] }
    - { is: rod, coat: '#26272a', radius: 0.17, through: [[0, 13, 4.2], [0, 17.5, 6.2]] }
    - { is: box, coat: '#98a2a9', at: [0, -14, 3.4], size: [2.4, 2.8, 1.7] }
    - { is: rod, coat: '#26272a', radius: 0.17, through: [[0, -14, 3.6], [0, -18, 6.2]] }
flak:
  shapes:
    - {
        is: rod,
        coat: '#b9a678',
        radius: 0.9,
        through: [[0, 5, 0.4], [3.5, 3.5, 0.4], [5, 0, 0.4], [3.5, -3.5, 0.4], [1.2, -5, 0.4]],
        pair: true,
      }
    - { is: box, coat: '#8a7a58', at: [0, 0, -1.4], size: [8, 8, 3] }
    - { is: rod, coat: '#4a5238', radius: 0.6, through: [[0, 0, 0], [0, 0, 1.6]] }
    - { is: box, coat: '#4a5238', at: [0, 0.5, 2], size: [2.6, 0.3, 1.7] }
    - { is: rod, coat: '#26272a', pair: true, radius: 0.15, through: [[0.35, -1, 1.2], [0.35, 3, 5]] }
    - { is: box, coat: '#6b4423', at: [2.4, -2, 0.5], size: [1.2, 0.8, 0.8] }
fuel-tank:
  shapes:
    - {
        is: hull,
        coat: '#e6e1d0',
        right: -3.2,
        stations: [[6, 3, 0, 0], [5, 3, 2.7, 2.7], [-5, 3, 2.7, 2.7], [-6, 3, 0, 0]],
      }
    - {
        is: hull,
        coat: '#b5482a',
        right: 3.2,
        stations: [[6, 3, 0, 0], [5, 3, 2.7, 2.7], [-5, 3, 2.7, 2.7], [-6, 3, 0, 0]],
      }
    - {
        is: rod,
        coat: '#3a3b3e',
        pair: true,
        radius: 0.2,
        through: [[3.2, 0, 5.5], [3.2, 0, 6.4], [0, 0, 6.4], [0, 7, 0.5]],
      }
    - { is: box, coat: '#6a5f4e', at: [0, 3, 0.8], size: [11, 0.7, 1.6] }
    - { is: box, coat: '#6a5f4e', at: [0, -3, 0.8], size: [11, 0.7, 1.6] }
    - { is: box, coat: '#a39a84', at: [0, 0, -1.8], size: [14, 15, 4] }
hangar:
  shapes:
    - {
        is: hull,
        coat: '#8c9488',
        stations: [[13, 0, 0, 0], [13, 0, 11, 8.5], [-13, 0, 11, 8.5], [-13, 0, 0, 0]],
      }
    - { is: hull, coat: '#9c3424', stations: [[1.5, 0, 11.1, 8.6], [-1.5, 0, 11.1, 8.6]] }
    - { is: box, coat: '#2b2c30', at: [0, 0, 2.5], size: [14, 26.4, 5] }
    - { is: box, coat: '#f1ecdd', at: [13, 6, 2], size: [5, 8, 4] }
    - { is: box, coat: '#b5482a', at: [13, 6, 4.2], size: [5.8, 8.8, 0.5] }
    - { is: rod, coat: '#3a3b3e', radius: 0.12, through: [[13, 6, 4], [13, 6, 11]] }
    - { is: hull, coat: '#e8791a', right: 13, stations: [[6, 10.6, 0.5, 0.5], [3, 10.2, 0.2, 0.2]] }
    - { is: box, coat: '#a39a84', at: [2, 0, -4.4], size: [30, 29, 9] }
bomb:
  shapes:
    - {
        is: hull,
        coat: '#3c4430',
        stations: [[0.9, 0, 0, 0], [0.7, 0, 0.18, 0.18], [0, 0, 0.24, 0.24], [-0.9, 0, 0.04, 0.04]],
      }
    - { is: box, coat: '#d9a441', at: [0, -0.75, 0], size: [0.6, 0.35, 0.03] }
    - { is: box, coat: '#d9a441', at: [0, -0.75, 0], size: [0.03, 0.35, 0.6] }
