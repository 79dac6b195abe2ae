bearing:
  editor:
    performers: A Guide's own clip comes before everyone's. The first Guide, at the camp, is the quartermaster.
    moves:
      wave: A Guide greets a player whom they have not met, with a rest between greetings.
      talk: A Guide speaks. It plays round and round, and the mouth moves by itself.
      stand: A Guide waits. It plays round and round, in place of their pastime.
    land: This server's land
    counts: '{jobs} jobs, with {places} marker places'
    km: '{km} km of road'
    metres: '{count} m'
    round: '{metres} m, about {minutes} min'
    cut: cut
    removed: removed
    refused: Refused
    restore: Put it back
    revert: Drop my changes
    own-chair: Place the chair myself
    drop:
      guardArea: Drop the Guard's outline
      markers: Drop the fixed markers
      catchment: Drop the catchment
    balance: Balance the groups
    more-groups: One more marker
    fewer-groups: One fewer
    go-to: Select {name}
    no-job: Draw a Guard's outline over a job's area.
    no-truck: This land has no truck.
    first-remark: Somebody has been here before you.
    verdict:
      proving: Trying it on the land…
      proved: It all fits the land
      unreached: The server did not answer. Trying again…
      refused:
        one: One wish cannot be met
        other: '{count} wishes cannot be met'
    layer:
      guides: Camp and Guides
      trucks: Trucks
      stamps: Marker stamps
      links: Road links
      pylons: Pylons
      benches: Benches
      views: Scenic views
      jobs: Jobs
      markers: Marker places
    thing:
      camp: Base camp
      guides: Guide {id}
      trucks: Truck {id}
      stamps: Stamp {id}
      links: Link {id}
      pylons: Pylon {id}
      benches: Bench {id}
      views: View {id}
      jobs: Job {id}
    fact:
      land: Land
      file: Changes go to
      holds: It holds
      jobs: Offers jobs
      guide: Offered by
      round: A usual round
      places: Marker places
      counts: In each group
      deviation: Standard deviation
      catchment: Serves
      neighbours: Neighbours
      height: Height
      words: What is said
    overlay:
      guard: The Guard's plan
      territories: Job areas, by Guide
      catchments: Roads, by truck
      gaps: Dead ends and unserved roads
      neighbours: Neighbouring trucks
      walkable: Where Guards can go
      sight: Sight of pylons and cameras
    tool:
      job:
        title: Job area
        hint: Click its corners, then press Enter. The nearest Guide offers it, and its markers are found for you.
      course:
        title: Fixed markers
        hint: Click up to ten places, then press Enter, for a job that is the same on every attempt.
      guard:
        title: Guard outline
        hint: Click corners over a job, then press Enter. The job gets a Guard, which keeps within them.
      stamp:
        title: Marker stamp
        hint: Click structures in a job's area to give them the preset's marker places.
      guide:
        title: Guide
        hint: Click open ground. Drag before you let go to turn them.
      truck:
        title: Truck
        hint: Click beside a road. It parks on the nearest verge.
      catchment:
        title: Catchment
        hint: Click corners round some roads, then press Enter. They go to the selected truck, or else the nearest.
      link:
        title: Join roads
        hint: Click from one road to another, then press Enter, to lay a track that trucks can take.
      cut:
        title: Cut a road
        hint: Click on each side of a road, to keep trucks off it there.
      pylon:
        title: Pylon
        hint: Click open ground, out of reach of Guides, trucks and benches.
      view:
        title: Scenic view
        hint: Press where the title screen's camera stands, and drag the way that it looks.
      bench:
        title: Bench
        hint: Click open ground. Drag before you let go to turn it.
      remark:
        title: Remark
        hint: Click a place. A line is shown when a player first comes near it.
