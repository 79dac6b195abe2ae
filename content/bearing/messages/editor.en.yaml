bearing:
  editor:
    overlay:
      guard: The Guard's plan
