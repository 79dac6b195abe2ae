# Control descriptions: the mapped feature that a marker is at, and which part of it.
bearing:
  part:
    side: '{feature}, {side} side'
    corner: '{feature}, {side} corner'
    behind: '{feature}, round the back ({side})'
    inside: '{feature}, inside'
    upstairs: '{feature}, upstairs'
    top: '{feature}, at the top'

  feature:
    boulder: Boulder
    tree: Lone tree
    bush: Bush
    knoll: Knoll
    knoll-top: Knoll, on top
    depression: Depression
    depression-bottom: Depression, at the bottom
    spring: Spring

    hill-top: Hilltop
    saddle: Saddle
    re-entrant-top: Top of re-entrant
    re-entrant-foot: Mouth of re-entrant
    spur-tip: Tip of spur
    cliff-foot: Cliff, at the foot
    cliff-top: Cliff, on top
    cliff-end: Cliff end
    gully-top: Head of gully
    gully-foot: Foot of gully
    gully-bend: Gully bend

    wall-corner: Wall corner
    wall-end: Wall end
    wall-junction: Wall junction
    fence-corner: Fence corner
    fence-end: Fence end
    fence-junction: Fence junction
    hedge-corner: Hedge corner
    hedge-end: Hedge end
    hedge-junction: Hedge junction
    pole: Power pole

    junction: Junction
    road-bend: Road bend
    road-end: Road end
    track-bend: Track bend
    track-end: Track end
    path-bend: Path bend
    path-end: Path end
    crossroads: Crossing of ways
    ford: Stream crossing
    gully-crossing: Gully crossing
    bridge-end: Bridge end
    stream-bend: Stream bend
    stream-junction: Stream junction

    thicket: Thicket
    thicket-corner: Thicket corner
    copse: Copse
    forest-corner: Forest corner
    clearing: Clearing
    clearing-corner: Clearing corner
    field-corner: Field corner
    orchard-corner: Orchard corner
    vineyard-corner: Vineyard corner
    scrub: Patch of scrub
    scrub-corner: Scrub tip
    marsh: Marsh
    marsh-corner: Marsh tip
    rock: Bare rock
    rock-corner: Bare rock tip
    pond: Pond
    pond-corner: Lake tip

    ground: No feature, so go by bearing
