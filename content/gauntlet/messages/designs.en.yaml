gauntlet:
  design:
    scout:
      name: Scout
      about: Very fast, with four light guns that turn all round. Keep moving, and pick off the soft parts.
    brawler:
      name: Brawler
      about: Thick armour and two medium machine guns. Drive straight at the trouble.
    marksman:
      name: Marksman
      about: Two cannon that take a turret apart from beyond its reach. Keep your nose to the enemy.
    skirmisher:
      name: Skirmisher
    gunship:
      name: Gunship
    breaker:
      name: Breaker
    siege:
      name: Siege
    storm:
      name: Storm
    longshot:
      name: Longshot
    juggernaut:
      name: Juggernaut
    dreadnought:
      name: Dreadnought
    turret-micro:
      name: Sentry
    turret-light:
      name: Light turret
    turret-twin:
      name: Twin turret
    turret-medium:
      name: Heavy turret
    turret-cannon:
      name: Cannon turret
    turret-artillery:
      name: Artillery turret
    turret-charged:
      name: Plasma turret
    turret-fortress:
      name: Fortress
    drone-scout:
      name: Scout drone
    drone-gunner:
      name: Gun drone
    drone-plasma:
      name: Plasma drone
    micro-runner:
      name: Runner
    micro-twin:
      name: Terrier
    micro-spark:
      name: Spark
    micro-bomb:
      name: Tick
    raider:
      name: Raider
    gunner:
      name: Gunner
    rammer:
      name: Rammer
    hunter:
      name: Hunter
    bombard:
      name: Bombard
    lancer:
      name: Lancer
    warden:
      name: Warden
    special-courier:
      name: Courier
    special-baron:
      name: Baron
    special-colossus:
      name: Colossus
    crate-small:
      name: Crate
    crate-large:
      name: Cargo crate
    crate-vault:
      name: Vault
    crate-fuel:
      name: Fuel drum
