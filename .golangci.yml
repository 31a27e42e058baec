version: "2"

linters:
  enable: [bodyclose, depguard, errorlint, gocritic, nilerr, revive, rowserrcheck, sqlclosecheck, unconvert, unparam]
  exclusions:
    generated: disable # the arrows below must hold in templates too
    presets: [std-error-handling]
    rules:
      - path: _templ\.go
        linters: [errcheck, gocritic, ineffassign, nilerr, revive, staticcheck, unconvert, unparam]
      - path: _test\.go
        text: dot-imports # of internal/apptest
  settings:
    # Imports point one way: cmd → handlers → doors → guard → action → db → game.
    depguard:
      rules:
        game:
          files: ["**/game/**", "!$test"]
          allow: [meaculpa/game]
          list-mode: lax
          deny: [{pkg: meaculpa}, {pkg: database/sql}, {pkg: net/http}, {pkg: os}]
        db:
          files: ["**/db/**", "!$test"]
          deny: [{pkg: meaculpa/handlers}, {pkg: meaculpa/views}]
        ingest:
          files: ["**/handlers/ingest/**", "!$test"]
          list-mode: lax
          allow: [meaculpa/handlers/ingest]
          deny: [{pkg: meaculpa/db}, {pkg: meaculpa/handlers}]
        views:
          files: ["**/views/**", "!$test"]
          deny: [{pkg: meaculpa/db}, {pkg: meaculpa/handlers}]
        live:
          files: ["**/handlers/live/**", "!$test"]
          deny: [{pkg: meaculpa}]
        action:
          files: ["**/handlers/action/**", "!$test"]
          list-mode: lax
          allow: [meaculpa/game, meaculpa/db, meaculpa/handlers/action, meaculpa/handlers/live, meaculpa/handlers/ingest]
          deny: [{pkg: meaculpa}, {pkg: database/sql}, {pkg: github.com/labstack}]
        dungeon-apart:
          files: ["**/game/dungeon/**", "**/db/dungeon/**", "**/action/expedition/**", "**/action/catalog/**",
                  "**/internal/expedition/**", "**/internal/catalog/**", "**/internal/roster/**", "!$test"]
          deny: [{pkg: meaculpa/game/trivia}, {pkg: meaculpa/db/trivia}, {pkg: meaculpa/game/camp}, {pkg: meaculpa/db/camp}]
        trivia-apart:
          files: ["**/trivia/**", "**/action/versus/**", "**/action/match/**", "**/action/question/**",
                  "**/internal/versus/**", "**/internal/match/**", "**/internal/question/**", "!$test"]
          deny: [{pkg: meaculpa/game/dungeon}, {pkg: meaculpa/db/dungeon}, {pkg: meaculpa/game/camp}, {pkg: meaculpa/db/camp}]
        camp-apart:
          files: ["**/camp/**", "!$test"]
          deny: [{pkg: meaculpa/game/dungeon}, {pkg: meaculpa/db/dungeon}, {pkg: meaculpa/game/trivia}, {pkg: meaculpa/db/trivia}]
        shared-request-code:
          files: ["**/handlers/web/internal/page/**", "**/handlers/api/internal/call/**", "!$test"]
          list-mode: lax
          allow: [meaculpa$, meaculpa/game$, meaculpa/handlers/action$, meaculpa/handlers/action/account, meaculpa/handlers/guard,
                  meaculpa/views$, meaculpa/views/layout, meaculpa/views/ui]
          deny: [{pkg: meaculpa}]
        subjects: # each takes only the services that it uses, and none imports another
          files: ["**/handlers/web/internal/**", "**/handlers/api/internal/**", "!$test"]
          list-mode: lax
          allow: [meaculpa/handlers/web/internal/page, meaculpa/handlers/web/internal/download, meaculpa/handlers/web/internal/versusframe,
                  meaculpa/handlers/api/internal/call]
          deny: [{pkg: meaculpa/handlers/action/services}, {pkg: meaculpa/handlers/web}, {pkg: meaculpa/handlers/api}]
        pages-door:
          files: ["**/handlers/web/**", "!$test"]
          deny: [{pkg: meaculpa/handlers/api}]
        api-door:
          files: ["**/handlers/api/**", "!$test"]
          deny: [{pkg: meaculpa/handlers/web}]
        other-doors:
          files: ["**/handlers/guard/**", "**/handlers/stomp/**", "**/handlers/discord/**", "!$test"]
          deny: [{pkg: meaculpa/handlers/web}, {pkg: meaculpa/handlers/api}]
        guard-and-doors:
          files: ["**/handlers/guard/**", "**/handlers/web/**", "**/handlers/api/**", "**/handlers/stomp/**", "**/handlers/discord/**", "!$test"]
          deny: [{pkg: meaculpa/db}, {pkg: database/sql}, {pkg: meaculpa/handlers/stomp}, {pkg: meaculpa/handlers/discord}]

formatters:
  enable: [gofmt]
