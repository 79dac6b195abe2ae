settings:
  volume: Volume ({value}%)
  sensitivity: Looking speed ({value})
  fovDegrees: Field of view ({value}°)
  textSize: Text size ({value}%)
  captions: Captions for sounds
  soundCues: Show the direction of sounds that must be followed
  invertLook: Invert looking up and down
  reducedMotion: Reduce motion
  keys:
    hint: Choose an action, then press its new key. If another action has that key, the two swap.
    press: Press a key
    refused: Not that key
    reset: Use the usual keys

debug:
  frame: frame {mean} ms · worst {worst} ms · script {script} ms
  drawing: '{drawCalls} draw calls · {triangles} triangles · quality={quality}'
  link: '{status} · round trip {roundTrip} ms · in {in} kB/s · out {out} kB/s'
  status:
    {
      connecting: connecting,
      online: online,
      reconnecting: reconnecting,
      replaced: replaced,
      refused: refused,
      closed: closed,
    }

key:
  Escape: Esc
  Space: Space
  Enter: Enter
  NumpadEnter: Keypad Enter
  ShiftLeft: Shift
  ShiftRight: Right Shift
  CapsLock: Caps Lock
  PageUp: Page Up
  PageDown: Page Down
  Home: Home
  End: End
  Insert: Insert
  Delete: Delete
  ContextMenu: Menu
  ArrowUp: ↑
  ArrowDown: ↓
  ArrowLeft: ←
  ArrowRight: →
  Mouse0: Left click
  Mouse1: Middle click
  Mouse2: Right click
  Pad0: A
  Pad1: B
  Pad2: X
  Pad3: Y
  Pad4: LB
  Pad5: RB
  Pad6: LT
  Pad7: RT
  Pad8: View
  Pad9: Menu
  Pad10: LS
  Pad11: RS
  Pad12: ↑
  Pad13: ↓
  Pad14: ←
  Pad15: →
