version: "2"

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - exhaustive
    - gochecksumtype
    - gocritic
    - lll
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usestdlibvars
  settings:
    lll:
      line-length: 160 # the limit; aim for 120
    # A default hides a new kind. A switch that is right for any kind to come says why, after //nolint:exhaustive.
    exhaustive:
      default-signifies-exhaustive: false
      ignore-types: 'rules/card\.(Verb|\w+Kind|Relation|Taking)$' # the card tree is frozen
    gochecksumtype:
      default-signifies-exhaustive: false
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
        below-the-screens:
          files: ["**/game/internal/{ai,booster,manabase,cardsearch,phone,platform,script,session,store,teach,tools}/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/screen, desc: screens call logic and storage and not the reverse}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ui$, desc: only screens take input}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ui/page, desc: only screens lay out pages}
            - {pkg: github.com/kitchentable-game/kitchentable/render$, desc: only the window draws}
        below-the-window:
          files: ["**/game/internal/**", "!**/game/internal/window/*.go", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/window, desc: the window wires the rest together}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/platform/speaker, desc: screens name sounds and the window plays them}
        screen-parts:
          files: ["**/game/internal/ui/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/screen/boosternight, desc: a part knows no particular screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/screen/builder, desc: a part knows no particular screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/screen/learn, desc: a part knows no particular screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/screen/manual, desc: a part knows no particular screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/screen/menu, desc: a part knows no particular screen}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/screen/table, desc: a part knows no particular screen}
        thinkers:
          files: ["**/game/internal/{ai,booster,manabase}/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/render, desc: rules and AI draw nothing}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ui, desc: rules and AI draw nothing}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/platform, desc: rules and AI use no device}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/session$, desc: the session calls the AI and not the reverse}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/store/save, desc: the session keeps the record}
            - {pkg: os, desc: rules and AI do no I/O}
        storage:
          files: ["**/game/internal/store/**", "!**/savetest/*.go", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ai, desc: what is stored does not depend on who uses it}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/session$, desc: what is stored does not depend on who uses it}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/teach, desc: what is stored does not depend on who uses it}
        platform:
          files: ["**/game/internal/platform/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ai, desc: a device or service knows nothing of the game}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/session, desc: a device or service knows nothing of the game}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/store, desc: a device or service knows nothing of the game}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/teach, desc: a device or service knows nothing of the game}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ui, desc: a device or service knows nothing of the game}
        phones:
          files: ["**/game/internal/phone/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/session, desc: a phone is sent only what a screen lays out}
            - {pkg: github.com/kitchentable-game/kitchentable/rules, desc: a phone is sent only what a screen lays out}
        party-games:
          files: ["**/game/internal/booster/{blueprints,packs,telepathy,translation,wedding}/**", "!$test"]
          deny:
            - {pkg: github.com/kitchentable-game/kitchentable/rules$, desc: a party game reads cards but plays no Magic}
            - {pkg: github.com/kitchentable-game/kitchentable/rules/play, desc: a party game reads cards but plays no Magic}
            - {pkg: github.com/kitchentable-game/kitchentable/game/internal/ai, desc: a party game has an AI of its own}
        windowless:
          files: ["**/game/**", "!**/game/internal/window/*.go", "**/render/scene/**", "**/decks/**", "**/rules/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: only game/internal/window and render touch the window}

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
