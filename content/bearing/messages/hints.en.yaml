bearing:
  hints:
    post: Post {number}
    new:
      one: A Guide's post is circled on your map [map], with a photograph taken there.
      other: '{count} more posts are circled on your map [map], each with a photograph.'
    open:
      one: Photograph
      other: Photographs ({count})
    advice: Taken a few steps from the Guide. Find what it shows on the map, then work out where the camera stood.
    advice-in-fog: Taken a few steps from the Guide, somewhere in the circle. Survey towards it, and the map will show what this is.
    enlarge: Closer
    shrink: Map
    previous: Previous photograph
    next: Next photograph
    put-away: Put away
  chair:
    take: Pick up the chair
    taken: A wooden chair. {name} is within sight of it, and standing.
    taken-early: A wooden chair. Somebody within sight of here is standing up for want of it.
    left: You put the chair down. It will be back where you found it; they always are.
  sound:
    chair: A chair scrapes
