editor:
  triggers:
    title: Triggers
    at-once: at once
