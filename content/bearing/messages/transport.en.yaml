bearing:
  sound:
    broken-horn: Three blasts of a tired horn
    mended-horn: Three blasts of a cheerful horn
    engine-starts: An engine coughs and starts
    engine: An engine chugs

  transport:
    numbered: Truck {number}
    hint: A truck, reportedly
    repair: Repair the truck
    repaired: '{name} is running again. Nobody is more surprised than the truck.'
    repaired-hints:
      one: '{name} is running again. A note in the glovebox puts another truck on your map [map].'
      other: '{name} is running again. Notes in the glovebox put {count} more trucks on your map [map].'
    board: Ride from here

    horn:
      name: Horn handset
      sound: Sound horn
      network: Rides
      show-side: Cannot hear it?
      put-away: Put away
      ready: Ready
      charging: Recharging
      listening: Listen…
      silence: No truck in earshot
      broken: A truck answers
      mended: One of yours answers

    network: Motor pool
    asking: The dispatcher is looking for a pen.
    where-to: Where to?
    choose: Choose a truck here, or on the map by the truck or its roads.
    hold-to-ride: Hold to ride to {name}
    colours: Each truck picks up from the roads in its colour.
    direct: direct
    transfers:
      one: 1 transfer
      other: '{count} transfers'
    pick-up: Pick-up
    pick-up-to: This road is served by {name}. The ride there takes {time}.
    hold-to-call: Hold to call a pick-up

    bound-for: To {name}
    minutes: '{count} min'
    seconds: '{count} s'
    arriving: Arriving
    get-off: Get off
    got-off: The truck leaves you on the road, and goes home without comment.

    refused:
      no-horn: You have not been issued with a horn handset.
      recharging: The handset is still recharging.
      riding: You are already on a truck.
      timed-job: No rides during a timed job. The limit was worked out for legs.
      no-truck: Rides begin at a repaired truck.
      no-trips: Nowhere, yet. A truck drives only to a repaired neighbour, so find one in the circles on the map.
      no-link: No ride goes there. Either you are there already, or a truck on the way is still broken.
      at-truck: You are standing at the truck. It declines to fetch you.
      no-road: Stand beside a road or a track. Footpaths are not insured.
      no-service: This road joins none that the motor pool has heard of.
      broken: The truck that serves this road is still broken. Find it and repair it.
      in-water: The motor pool does not collect from water.
