# A role is cast when a task first names it: the handiest Guide on the way, in one of its settings if there is one.
roles:
  quartermaster: { guide: 0 }
  wireless: { guide: 1 }
  cook: { settings: [village, town] }
  scientist: { settings: [summit, fields] }
  engineer: { settings: [fields, village] }
  safety: { settings: [fields, coast, summit] }
  colonel: { settings: [summit, coast] }
  doctor: { settings: [village, town] }
  statistician: { settings: [fields, forest] }
  chaplain: { settings: [village, town] }
  interpreter: { settings: [town, village] }
  property: { settings: [town, village] }
  director: { settings: [coast, village] }
  first-witness: { isExtra: true }
  second-witness: { isExtra: true }
  third-witness: { isExtra: true }
  fourth-witness: { isExtra: true }
  telephonist: { isExtra: true }
  sentry: { isExtra: true }
  dog-warden: { isExtra: true }
  tea-maker: { isExtra: true }
  secretary: { isExtra: true }

# The other Guides, by the setting that their lines fit. Their words are in messages/extras.en.yaml.
extras:
  # prettier-ignore
  town: [
    traffic-warden, postmaster, planner, librarian, bank-clerk, tourist-officer, clock-winder, crier,
    drains, night-porter
  ]
  # prettier-ignore
  village: [
    parish-clerk, bell-ringer, cat-feeder, doorknocker, marrow-judge, washing, pump-keeper, gossip,
    schoolteacher, publican, notice-board, gnome-census, thatcher, bus-stop, key-holder, bee-teller, fete,
    milk, historian, curtain, kettle, sexton, piano, twinning, allotment, duck-warden
  ]
  # prettier-ignore
  coast: [
    tide-clerk, customs, lifeguard, wave-counter, bottle-post, gull-officer, horizon, shell-listener,
    coast-measurer, pebble-sorter, harbour-pilot, foghorn, crab-liaison, deckchair, salt, erosion,
    wreck-receiver, sandcastle, seaweed, semaphore, angler, lighthouse-relief, sea-level, whale,
    quarantine
  ]
  # prettier-ignore
  summit: [
    flag-holder, wind-gauge, cloud-namer, astronomer, beacon, echo, altitude, hermit, cairn, kite,
    heliograph, vertigo, lightning, watershed, panorama, ski-patrol, contour, lookout, boiling-point,
    raven, gravity, rescue, summit-talks, yodel, descent
  ]
  # prettier-ignore
  fields: [
    sheep-counter, scarecrow, gate-keeper, crop-circles, grass, mole, cow-compass, hedge, dowser,
    footpath, haystack, picnic, soil, fence, lark, tractor, bull, pollen, archaeology, middle, rabbit,
    mushroom-ring, landing-strip, ditch, sundial, outstanding, butterfly
  ]
  # prettier-ignore
  forest: [
    tree-counter, falling-tree, owl, fungus, lost-ranger, moss, squirrel, fire-watch, breadcrumb,
    ring-counter, camouflage, bear, charcoal, woodpecker, shade, ant, twig, leaf, clearing, nettle
  ]
  # prettier-ignore
  anywhere: [
    deputy, intern, consultant, spare, complaints, press, ethics, control, minutes, optimist, pessimist,
    poet, insurance, training, stowaway, archive, time-motion, volunteer, uniforms, liaison
  ]
