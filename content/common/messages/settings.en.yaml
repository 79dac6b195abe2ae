settings:
  volume: Volume ({value}%)
  sensitivity: Looking speed ({value})
  fovDegrees: Field of view ({value}°)
  textSize: Text size ({value}%)
  captions: Captions for sounds
  invertLook: Invert looking up and down
  reducedMotion: Reduce motion
  keys:
    hint: Choose an action, then press its new key. If another action has that key, the two swap.
    press: Press a key
    refused: Not that key
    reset: Use the usual keys

debug:
  frame: frame {mean} ms · worst {worst} ms · script {script} ms
  drawing: '{drawCalls} draw calls · {triangles} triangles · {quality} quality'
  link: '{status} · round trip {roundTrip} ms · in {in} kB/s · out {out} kB/s'
