version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: error-return
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
        - name: redefines-builtin-id
        - name: unused-parameter
        - name: var-naming
    staticcheck:
      checks: [all, -ST1000, -ST1003, -ST1020, -ST1021, -ST1022] # revive checks names and doc comments
      dot-import-whitelist:
        - github.com/kitchentable-game/kitchentable/rules/card # so that a card reads like the card
    depguard:
      rules:
        engine:
          files: ["**/rules/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/decks, desc: definitions are handed to the engine}
            - {pkg: github.com/kitchentable-game/kitchentable/game, desc: the engine has no clients' code}
            - {pkg: github.com/kitchentable-game/kitchentable/render, desc: the engine draws nothing}
            - {pkg: os, desc: the engine does no I/O}
        renderer:
          files: ["**/render/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/rules, desc: the renderer knows no rules}
            - {pkg: github.com/kitchentable-game/kitchentable/game, desc: the renderer draws a Scene and nothing else}
        thinkers:
          files: ["**/game/internal/ai/**", "**/game/internal/booster/{blueprints,outcome,pack,telepathy,translation,wedding,winchester}/*.go", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/render, desc: rules and AI draw nothing}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ui, desc: rules and AI know no screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/page, desc: rules and AI know no screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/table, desc: rules and AI know no screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/booster$, desc: rules and AI know no screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/booster/felt, desc: rules and AI know no screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/session, desc: the session calls the AI and not the reverse}
        party-games:
          files: ["**/game/internal/booster/{blueprints,pack,telepathy,translation,wedding}/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/rules$, desc: a party game reads cards but plays no Magic}
            - {pkg: github.com/kitchentable-game/kitchentable/rules/play, desc: a party game reads cards but plays no Magic}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ai, desc: a party game has an AI of its own}
        windowless:
          files: ["**/game/*/**", "**/render/scene/**", "**/decks/**", "**/rules/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: only game and render touch the window}

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
