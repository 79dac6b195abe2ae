course:
  controls: { one: '{count} control', other: '{count} controls' }
  points: { one: '{count} pt', other: '{count} pts' }
  row:
    start: Start
    control: 'Control {number}, code {code}'
    scored: { one: 'Code {code}, {count} point', other: 'Code {code}, {count} points' }
    described: '{label}: {words}'
    taped: 'Follow the tapes for {length} m'
    exchange: 'Follow the tapes for {length} m to the map exchange'
    crossing: Use the marked crossing point
    taped-finish: 'Follow the tapes for {length} m to the finish'
    finish: 'Navigate {length} m to the finish'
    score-finish: Navigate to the finish
  pair: '{first} and {second}'
  size: '{size} m'
  direction:
    N: north
    NE: north-east
    E: east
    SE: south-east
    S: south
    SW: south-west
    W: west
    NW: north-west
  which:
    N: 'northern {thing}'
    NE: 'north-eastern {thing}'
    E: 'eastern {thing}'
    SE: 'south-eastern {thing}'
    S: 'southern {thing}'
    SW: 'south-western {thing}'
    W: 'western {thing}'
    NW: 'north-western {thing}'
    upper: 'upper {thing}'
    lower: 'lower {thing}'
    middle: 'middle {thing}'
  appearance:
    low: 'low {thing}'
    shallow: 'shallow {thing}'
    deep: 'deep {thing}'
    overgrown: 'overgrown {thing}'
    open: 'open {thing}'
    rocky: 'rocky {thing}'
    marshy: 'marshy {thing}'
    sandy: 'sandy {thing}'
    needle-leaved: 'needle-leaved {thing}'
    broad-leaved: 'broad-leaved {thing}'
    ruined: 'ruined {thing}'
  combination:
    crossing: '{thing} crossing'
    junction: '{thing} junction'
    bend: '{thing} bend'
  flag:
    side: '{direction} side'
    edge: '{direction} edge'
    part: '{direction} part'
    inside-corner: '{direction} inside corner'
    outside-corner: '{direction} outside corner'
    tip: '{direction} tip'
    end: '{direction} end'
    foot: '{direction} foot'
    upper-part: upper part
    lower-part: lower part
    top: on top
    beneath: beneath
    between: 'between {thing}'
  service:
    first-aid: first aid
    refreshments: refreshments
    radio: radio control
    marshal: marshal
  feature:
    terrace: { one: terrace, other: terraces }
    spur: { one: spur, other: spurs }
    re-entrant: { one: re-entrant, other: re-entrants }
    earth-bank: { one: earth bank, other: earth banks }
    quarry: { one: quarry, other: quarries }
    earth-wall: { one: earth wall, other: earth walls }
    gully: { one: erosion gully, other: erosion gullies }
    small-gully: { one: small erosion gully, other: small erosion gullies }
    hill: { one: hill, other: hills }
    knoll: { one: knoll, other: knolls }
    saddle: { one: saddle, other: saddles }
    depression: { one: depression, other: depressions }
    small-depression: { one: small depression, other: small depressions }
    pit: { one: pit, other: pits }
    broken-ground: { one: broken ground, other: patches of broken ground }
    ant-hill: { one: anthill, other: anthills }
    cliff: { one: cliff, other: cliffs }
    rock-pillar: { one: rock pillar, other: rock pillars }
    cave: { one: cave, other: caves }
    boulder: { one: boulder, other: boulders }
    boulder-field: { one: boulder field, other: boulder fields }
    boulder-cluster: { one: boulder cluster, other: boulder clusters }
    stony-ground: { one: stony ground, other: patches of stony ground }
    bare-rock: { one: bare rock, other: patches of bare rock }
    narrow-passage: { one: narrow passage, other: narrow passages }
    trench: { one: trench, other: trenches }
    lake: { one: lake, other: lakes }
    pond: { one: pond, other: ponds }
    waterhole: { one: waterhole, other: waterholes }
    stream: { one: stream, other: streams }
    ditch: { one: ditch, other: ditches }
    narrow-marsh: { one: narrow marsh, other: narrow marshes }
    marsh: { one: marsh, other: marshes }
    firm-ground: { one: firm ground in marsh, other: patches of firm ground in marsh }
    well: { one: well, other: wells }
    spring: { one: spring, other: springs }
    water-tank: { one: water tank, other: water tanks }
    open-land: { one: open land, other: patches of open land }
    semi-open-land: { one: semi-open land, other: patches of semi-open land }
    forest-corner: { one: forest corner, other: forest corners }
    clearing: { one: clearing, other: clearings }
    thicket: { one: thicket, other: thickets }
    hedge: { one: hedge, other: hedges }
    vegetation-boundary: { one: vegetation boundary, other: vegetation boundaries }
    copse: { one: copse, other: copses }
    tree: { one: prominent tree, other: prominent trees }
    root-stock: { one: root stock, other: root stocks }
    road: { one: road, other: roads }
    path: { one: path, other: paths }
    ride: { one: ride, other: rides }
    bridge: { one: bridge, other: bridges }
    power-line: { one: power line, other: power lines }
    pylon: { one: power line pylon, other: power line pylons }
    tunnel: { one: tunnel, other: tunnels }
    wall: { one: wall, other: walls }
    fence: { one: fence, other: fences }
    crossing-point: { one: crossing point, other: crossing points }
    building: { one: building, other: buildings }
    paved-area: { one: paved area, other: paved areas }
    ruin: { one: ruin, other: ruins }
    pipeline: { one: pipeline, other: pipelines }
    tower: { one: tower, other: towers }
    shooting-platform: { one: shooting platform, other: shooting platforms }
    cairn: { one: cairn, other: cairns }
    fodder-rack: { one: fodder rack, other: fodder racks }
    platform: { one: charcoal burning ground, other: charcoal burning grounds }
    monument: { one: monument, other: monuments }
    canopy: { one: canopy, other: canopies }
    stairway: { one: stairway, other: stairways }
    out-of-bounds: { one: flower bed, other: flower beds }
    railway: { one: railway, other: railways }
    special-cross: { one: special feature (cross), other: special features (cross) }
    special-ring: { one: special feature (ring), other: special features (ring) }
