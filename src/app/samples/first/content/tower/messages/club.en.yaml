site:
  club-motto: Mind the stairs
