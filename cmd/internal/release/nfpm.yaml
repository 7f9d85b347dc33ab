name: kitchentable
version: ${VERSION}
arch: ${ARCH}
section: games
priority: optional
maintainer: The Kitchen Table developers
description: |
  table for Magic: The Gathering, for two to five seats
  Play your own decks against AI or friends, with the rules enforced and lessons for beginners.
  It is a free, unofficial fan project.
# All but the first two are loaded while it runs, so the program's header does not list them.
depends:
  - libc6 (>= 2.34)
  - libgtk-3-0 | libgtk-3-0t64
  - libgl1
  - libx11-6
  - libxcursor1
  - libxext6
  - libxi6
  - libxinerama1
  - libxrandr2
  - libxrender1
recommends:
  - libasound2 | libasound2t64
  - xclip | xsel | wl-clipboard
contents:
  - {src: "${STAGE}/kitchentable", dst: /usr/bin/kitchentable, expand: true, file_info: {mode: 0o755}}
  - {src: "${STAGE}/share", dst: /usr/share, type: tree, expand: true}
