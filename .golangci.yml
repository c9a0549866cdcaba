version: "2"

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: none
  enable:
    - depguard
    - errcheck
    - errorlint
    - forbidigo
    - gocritic
    - govet
    - ineffassign
    - misspell
    - nolintlint
    - revive
    - staticcheck
    - unparam
    - unused

  exclusions:
    rules:
      # The art tool's models read best in their own vocabulary.
      - path: ^tools/art/
        linters: [revive, staticcheck]
        text: dot imports
      # syscall/js fixes the signature of a callback.
      - linters: [forbidigo]
        source: 'js\.FuncOf\(func'
      # A type parameter's constraint is not a value.
      - linters: [forbidigo]
        source: '\[([^\]]+, )?\w+ any[\],]'

  settings:
    errcheck:
      check-type-assertions: true
      # These print for a person, and a failure has nowhere left to be told.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]

    forbidigo:
      forbid:
        - {pattern: ^any$, msg: give the value a real type}
        - {pattern: "^print(ln)?$", msg: left over from debugging}

    nolintlint:
      require-explanation: true
      require-specific: true

    revive:
      enable-default-rules: true
      rules:
        - name: use-any # with forbidigo, this rules out interface{} too

    # The architecture. Imports point down this list, and each layer names
    # what it may import:
    #
    #   main, cli, game, bot, play, saves, worlds, town, dungeon, craft, hero,
    #   items, assets, internal
    depguard:
      rules:
        cli:
          files: ["${config-path}/cli/**"]
          list-mode: lax
          allow: [ponor/cli, ponor/game, ponor/bot, ponor/play, ponor/saves, ponor/worlds, ponor/town, ponor/dungeon, ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: &ours
            - {pkg: ponor/, desc: imports point down the list in .golangci.yml}
        game:
          files: ["${config-path}/game/**"]
          list-mode: lax
          allow: [ponor/game, ponor/bot, ponor/play, ponor/saves, ponor/worlds, ponor/town, ponor/dungeon, ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        bot:
          files: ["${config-path}/bot/**"]
          list-mode: lax
          allow: [ponor/bot, ponor/play, ponor/saves, ponor/worlds, ponor/town, ponor/dungeon, ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        play:
          files: ["${config-path}/play/**"]
          list-mode: lax
          allow: [ponor/play, ponor/saves, ponor/worlds, ponor/town, ponor/dungeon, ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        saves:
          files: ["${config-path}/saves/**"]
          list-mode: lax
          allow: [ponor/saves, ponor/worlds, ponor/town, ponor/dungeon, ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        worlds:
          files: ["${config-path}/worlds/**"]
          list-mode: lax
          allow: [ponor/worlds, ponor/town, ponor/dungeon, ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        town:
          files: ["${config-path}/town/**"]
          list-mode: lax
          allow: [ponor/town, ponor/dungeon, ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        dungeon:
          files: ["${config-path}/dungeon/**"]
          list-mode: lax
          allow: [ponor/dungeon, ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        craft:
          files: ["${config-path}/craft/**"]
          list-mode: lax
          allow: [ponor/craft, ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        hero:
          files: ["${config-path}/hero/**"]
          list-mode: lax
          allow: [ponor/hero, ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        items:
          files: ["${config-path}/items/**"]
          list-mode: lax
          allow: [ponor/items, ponor/assets, ponor/internal]
          deny: *ours
        assets:
          files: ["${config-path}/assets/**"]
          list-mode: lax
          allow: [ponor/assets, ponor/internal]
          deny: *ours
        internal:
          files: ["${config-path}/internal/**", "!${config-path}/internal/event/**"]
          list-mode: lax
          allow: [ponor/internal]
          deny: *ours
        event:
          files: ["${config-path}/internal/event/**"]
          list-mode: lax
          allow: [ponor/items, ponor/internal]
          deny: *ours

        window:
          files: ["!${config-path}/game/**"]
          deny:
            - {pkg: github.com/hajimehoshi/ebiten, desc: only game/ has a window}
            - {pkg: github.com/ebitengine/oto, desc: only game/ has a sound device}

        rules:
          files:
            - "${config-path}/{bot,play,town,dungeon,craft,hero,items}/**"
            - "!$test"
          deny:
            - {pkg: time, desc: the rules count ticks and have no clock}
            - {pkg: os, desc: the rules touch nothing outside the game}
            - {pkg: math/rand, desc: luck comes from internal/dice}
            - {pkg: crypto/rand, desc: luck comes from internal/dice}
