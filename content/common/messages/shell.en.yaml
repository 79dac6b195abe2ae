shell:
  reconnecting: The link is down. Play on while it reconnects.
  picture-lost: The browser has taken the 3D picture away. It should come back by itself; if not, reload.
  heard:
    left: ← {sound}
    right: '{sound} →'
    ahead: '{sound}, ahead'
    behind: '{sound}, behind you'
  pause:
    title: Paused
    live-title: Menu
    live: The game goes on meanwhile.
    resume: Carry on
    help: How to play
    settings: Settings
    keys: Change keys
    lessons: Show the tips again
  stoppage:
    no-webgl:
      title: This browser cannot draw 3D
      text: "{game} needs WebGL 2. Switch on hardware acceleration in your browser's settings, or use a recent Chrome, Edge, Firefox or Safari. Your progress is safe."
      retry: Try again
    replaced:
      title: You are playing somewhere else
      text: This account has opened {game} in another tab or on another device. Nothing is lost, and you can carry on in either.
      retry: Play here
    refused:
      title: The server does not know this game
      text: It no longer has this account or this place.
      retry: Reload
