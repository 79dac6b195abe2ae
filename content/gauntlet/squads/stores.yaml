loot:
  either:
    - { crate: crate-small, weight: 3, toLevel: 9 }
    - { crate: crate-large, weight: 2 }
    - { crate: crate-vault, fromLevel: 9 }
    - { crate: crate-vault, weight: 2, fromLevel: 16 }
prize:
  either:
    - { crate: crate-large, toLevel: 9 }
    - { crate: crate-vault }
fuel: { crate: crate-fuel }
cache: { squad: loot, spots: [[0, 0], [3, 1], [0.5, 3.4]], some: [1, 3] }
hoard:
  all:
    - { squad: prize }
    - { squad: loot, spots: [[3.5, 0], [-3.5, 0], [2, 3.5], [-2, 3.5]], some: [1, 4] }
nest:
  all: [{ squad: sentry }, { prop: sandbags, at: [0, -5] }]
redoubt:
  all:
    - { squad: gun }
    - { prop: sandbags, at: [0, -5] }
    - { prop: sandbags, at: [0, 5], turn: 180 }
wreck:
  either: [{ prop: car-wreck, weight: 2 }, { prop: lorry-wreck }, { prop: tank-hulk }]
