bearing:
  sound:
    arcing: A fuse box fizzes
    burn-out: A crack, and breaking glass
    power-on: A hum rises

  power:
    kind: { solar: Solar plant, wind: Wind farm, generator: Substation }
    named: '{kind}, {name}'
    repair: Mend the fuse box
    no-toolkit: A burnt fuse box. It wants a toolkit, and someone to sign for one.
    left:
      one: One box is still fizzing.
      other: '{count} boxes are still fizzing.'
    burnt-out: The next panel has burnt out in sympathy. That is one more to mend.
    repaired: '{source} is running. The telephones work, and the district has rung to add itself to your map [map].'
    climbed: You have climbed the tower, and found the hoist. From now on it takes you up or down at once.
    go-up: Take the hoist up
    go-down: Take the hoist down
    dead: '{source} (dead)'
