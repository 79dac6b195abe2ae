bearing:
  sound:
    shimmer: A marker shimmers
    cleared: A bright chime
