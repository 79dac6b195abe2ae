gauntlet:
  world:
    gorge:
      name: Ochre Gorge
      about: Red walls, a green river, and guns on the ledges.
    tussock:
      name: The Desert Road
      about: Gold grass and black ash under the volcanoes. There is little to hide behind.
    ice:
      name: The Ice Shelf
      about: Nothing grips here. Brake early, and steer before the bend.
    delta:
      name: The Drowned City
      about: A causeway through the towers that the sea took.
    caldera:
      name: The Caldera
      about: The works still burn. Keep your wheels out of the lava.
    arena:
      name: The Quarry
    test:
      name: The Range
  call:
    too-kind: Crates in the road. Somebody is being too kind.
    drums: Those drums still hold fuel. Shoot them from afar.
