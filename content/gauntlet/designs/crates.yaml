designs:
  - id: crate-small
    role: crate
    parts:
      - { part: small-crate, at: [-1, -1, 0] }

  - id: crate-large
    role: crate
    parts:
      - { part: large-crate, at: [-1, -2, 0] }

  - id: crate-vault
    role: crate
    parts:
      - { part: vault, at: [-1, -1, 0] }

  - id: crate-fuel
    role: crate
    parts:
      - { part: fuel-drum, at: [-1, -1, 0] }
