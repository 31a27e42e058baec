openapi: "3.0.3"
info:
  title: Mea Culpa
  version: "1"
  description: |
    Expeditions, Versus and the camp, for bots and clients. Every route but /auth needs an access token:
    a DM's or an admin's for expeditions, and any member's for the other two, apart from their administration.

    Unknown fields are ignored, null in an optional field counts as absent, and no body is an empty object.
    Lists are never null, and whole unless they take page and size. Replies may gain fields; none is removed or changes meaning.
servers: [{url: "/api"}]
security: [{token: []}]
paths:
  /openapi.yaml:
    get:
      operationId: getDescription
      summary: Get this document
      security: []
      responses:
        "200": {description: OK, content: {application/yaml: {schema: {type: object}}}}
        default: {$ref: "#/components/responses/Error"}
  /auth/register:
    post:
      operationId: register
      tags: [Auth]
      summary: Register a whitelisted id as a DM, or an email as a player
      description: |
        With discord_id: 403 if the id is not whitelisted, or its 48 hours are over; 409 if it has a password.
        With email, the reply and the errors have Versus's shapes: 403 if sign-up is closed; 409 if the username or the email is taken.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - type: object
                  required: [discord_id, nombre, password]
                  properties:
                    discord_id: {$ref: "#/components/schemas/DiscordId"}
                    nombre: {type: string, minLength: 1, maxLength: 100}
                    password: {type: string, minLength: 8, maxLength: 256}
                - type: object
                  required: [username, email, password]
                  properties:
                    username: {type: string, minLength: 3, maxLength: 32}
                    email: {type: string}
                    password: {type: string, minLength: 8, maxLength: 256}
      responses:
        "201":
          description: OK
          content: {application/json: {schema: {oneOf: [{$ref: "#/components/schemas/Tokens"}, {$ref: "#/components/schemas/Login"}]}}}
        default: {$ref: "#/components/responses/AuthError"}
  /auth/login:
    post:
      operationId: login
      tags: [Auth]
      summary: Log in with a Discord id or an email
      description: "With discord_id: 403 if the id is not whitelisted or the password is wrong. With email: 401, in Versus's shape."
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - type: object
                  required: [discord_id, password]
                  properties: {discord_id: {$ref: "#/components/schemas/DiscordId"}, password: {type: string}}
                - type: object
                  required: [email, password]
                  properties: {email: {type: string}, password: {type: string}}
      responses:
        "200": {description: For an email, content: {application/json: {schema: {$ref: "#/components/schemas/Login"}}}}
        "201": {description: For a Discord id, content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}}
        default: {$ref: "#/components/responses/AuthError"}
  /auth/refresh:
    post:
      operationId: refresh
      tags: [Auth]
      summary: Trade a refresh token for a new pair
      description: |
        403 (401 for refreshToken, in Versus's shape) if it is unknown, expired or used, or the id is off the whitelist.
        A used token works for 10 more seconds, for a second tab.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              anyOf:
                - {type: object, required: [refresh_token], properties: {refresh_token: {type: string}}}
                - {type: object, required: [refreshToken], properties: {refreshToken: {type: string}}}
      responses:
        "200": {description: For refreshToken, content: {application/json: {schema: {$ref: "#/components/schemas/Login"}}}}
        "201": {description: For refresh_token, content: {application/json: {schema: {$ref: "#/components/schemas/Tokens"}}}}
        default: {$ref: "#/components/responses/AuthError"}
  /usuarios:
    get:
      operationId: listUsers
      tags: [Users]
      summary: List users who have a Discord id
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/User"}}}}
        default: {$ref: "#/components/responses/Error"}
  /usuarios/jugadores:
    get:
      operationId: listPlayers
      tags: [Users]
      summary: List players
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/User"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addPlayer
      tags: [Users]
      summary: Add a player
      description: "409 if the id exists."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [discord_id, nombre]
              properties:
                discord_id: {$ref: "#/components/schemas/DiscordId"}
                nombre: {type: string, minLength: 1, maxLength: 100}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}}
        default: {$ref: "#/components/responses/Error"}
  /usuarios/{discordId}:
    get:
      operationId: getUser
      tags: [Users]
      summary: Get a user
      parameters: [{$ref: "#/components/parameters/discordId"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}}
        default: {$ref: "#/components/responses/Error"}
  /usuarios/promover-dm:
    post:
      operationId: promote
      tags: [Users]
      summary: "Whitelist an id (admin)"
      description: "409 if it is listed already."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [discord_id]
              properties:
                discord_id: {$ref: "#/components/schemas/DiscordId"}
                nota: {type: string, maxLength: 100, nullable: true}
      responses:
        "201":
          description: OK
          content:
            application/json:
              schema: {type: object, additionalProperties: false, required: [message], properties: {message: {type: string}}}
        default: {$ref: "#/components/responses/Error"}
  /usuarios/allowed:
    get:
      operationId: listAllowed
      tags: [Users]
      summary: "List the whitelist (admin)"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Allowed"}}}}
        default: {$ref: "#/components/responses/Error"}
  /usuarios/allowed/{discordId}:
    delete:
      operationId: disallow
      tags: [Users]
      summary: "Take an id off the whitelist (admin)"
      description: "409 for the last admin."
      parameters: [{$ref: "#/components/parameters/discordId"}, {$ref: "#/components/parameters/idempotencyKey"}]
      responses: {"200": {description: OK}, default: {$ref: "#/components/responses/Error"}}
  /usuarios/{discordId}/personajes:
    get:
      operationId: listCharacters
      tags: [Users]
      summary: List a user's characters
      parameters: [{$ref: "#/components/parameters/discordId"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Character"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addCharacter
      tags: [Users]
      summary: Add a character
      parameters: [{$ref: "#/components/parameters/discordId"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [nombre], properties: {nombre: {type: string, minLength: 1, maxLength: 100}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Character"}}}}
        default: {$ref: "#/components/responses/Error"}
  /usuarios/personajes/{id}:
    delete:
      operationId: deleteCharacter
      tags: [Users]
      summary: Delete a character
      description: "409 if it is in an expedition or has ledger lines."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      responses: {"200": {description: OK}, default: {$ref: "#/components/responses/Error"}}
  /usuarios/personajes/{id}/libro:
    get:
      operationId: getLedger
      tags: [Users]
      summary: Get a character's ledger
      description: Lines come newest first. Those of expeditions not yet completed are pending.
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Ledger"}}}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones:
    get:
      operationId: listExpeditions
      tags: [Expeditions]
      summary: "List expeditions, newest first"
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Expedition"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: createExpedition
      tags: [Expeditions]
      summary: Create a pending expedition
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                fecha:
                  type: string
                  description: "A day (2026-03-01), taken as noon in the community's zone, or an ISO time."
                  nullable: true
                notas: {type: string, maxLength: 10000, nullable: true}
                titulo: {type: string, maxLength: 100, nullable: true}
                empieza: {type: string, nullable: true, description: "RFC 3339. An empty text clears it."}
                piso_objetivo: {type: integer, minimum: 0, maximum: 20, nullable: true, description: "0 clears it."}
                plazas: {type: integer, minimum: 1, maximum: 50, nullable: true}
                descripcion: {type: string, nullable: true, description: "What players read. At most 2,000 characters."}
                publicada: {type: boolean, nullable: true}
                elige_dm: {type: boolean, nullable: true, description: "Otherwise seats go to the first who come."}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Expedition"}}}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/{id}:
    get:
      operationId: getExpedition
      tags: [Expeditions]
      summary: Get an expedition
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Expedition"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: updateExpedition
      tags: [Expeditions]
      summary: "Change its state, floor, notes or date"
      description: "Completing settles. 409 for a change of state that is not allowed, or while the bag holds anything. Reopening (en_curso) is for the organiser or an admin."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                estado: {type: string, enum: [pendiente, en_curso, completada, cancelada], nullable: true}
                piso_actual: {type: integer, minimum: 1, maximum: 20, nullable: true}
                notas: {type: string, maxLength: 10000, nullable: true}
                titulo: {type: string, maxLength: 100, nullable: true}
                empieza: {type: string, nullable: true, description: "RFC 3339. An empty text clears it."}
                piso_objetivo: {type: integer, minimum: 0, maximum: 20, nullable: true, description: "0 clears it."}
                plazas: {type: integer, minimum: 1, maximum: 50, nullable: true}
                descripcion: {type: string, nullable: true, description: "What players read. At most 2,000 characters."}
                publicada: {type: boolean, nullable: true}
                elige_dm: {type: boolean, nullable: true, description: "Otherwise seats go to the first who come."}
                fecha:
                  type: string
                  description: "A day (2026-03-01), taken as noon in the community's zone, or an ISO time."
                  nullable: true
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Expedition"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: binExpedition
      tags: [Expeditions]
      summary: Move it to the bin
      description: It then answers 404 until it is restored in the pages.
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      responses: {"200": {description: OK}, default: {$ref: "#/components/responses/Error"}}
  /expediciones/{id}/snapshot:
    get:
      operationId: getSnapshot
      tags: [Expeditions]
      summary: Get a client's own state
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [expedicion_id, estado_snapshot]
                properties: {expedicion_id: {type: integer}, estado_snapshot: {type: object, nullable: true}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: putSnapshot
      tags: [Expeditions]
      summary: Keep a client's own state
      description: "The object is kept as it is; null clears it."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [estado_snapshot], properties: {estado_snapshot: {type: object, nullable: true}}}
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [expedicion_id, updated_at]
                properties: {expedicion_id: {type: integer}, updated_at: {type: string, format: date-time}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/{id}/diario:
    get:
      operationId: getJournal
      tags: [Expeditions]
      summary: "List its steps, newest first"
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Step"}}}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/{id}/deshacer:
    post:
      operationId: undo
      tags: [Expeditions]
      summary: Undo its last step
      description: "409 if there is none, or if paso_id is given and is not the last."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: false
        content: {application/json: {schema: {type: object, properties: {paso_id: {type: integer, nullable: true}}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Step"}}}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/{id}/participaciones:
    get:
      operationId: listParts
      tags: [Expeditions]
      summary: List its party
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Part"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: join
      tags: [Expeditions]
      summary: Add a character to the party
      description: "Send personaje_id or else nombre_personaje, which finds the player's character of that name or creates it. 409 if the user is in already. 400 for someone else's character."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [usuario_id]
              properties: {usuario_id: {$ref: "#/components/schemas/DiscordId"}, personaje_id: {type: integer}, nombre_personaje: {type: string}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Part"}}}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/participaciones/{id}:
    delete:
      operationId: removePart
      tags: [Expeditions]
      summary: Remove a participant
      description: "409 if they have loot."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      responses: {"200": {description: OK}, default: {$ref: "#/components/responses/Error"}}
  /expediciones/participaciones/{id}/oro:
    put:
      operationId: setGold
      tags: [Expeditions]
      summary: Set oro_acumulado
      description: "The difference is written as an adjustment, which settlement keeps."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [oro]
              properties: {oro: {type: integer, minimum: 0, maximum: 1000000000}, motivo: {type: string, nullable: true}}
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [participacion_id, oro_acumulado]
                properties: {participacion_id: {type: integer}, oro_acumulado: {type: integer}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/participaciones/{id}/desactivar:
    put:
      operationId: leave
      tags: [Expeditions]
      summary: Mark a participant as gone
      description: "They still share rooms up to that orden. With none, sharing stops at once."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: false
        content:
          application/json:
            schema: {type: object, properties: {sala_salida: {type: integer, minimum: 1, maximum: 10000, nullable: true}}}
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [participacion_id, activo, sala_salida]
                properties:
                  participacion_id: {type: integer}
                  activo: {type: boolean}
                  sala_salida: {type: integer, nullable: true}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/participaciones/{id}/reactivar:
    put:
      operationId: comeBack
      tags: [Expeditions]
      summary: Undo an exit
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [participacion_id, activo]
                properties: {participacion_id: {type: integer}, activo: {type: boolean}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/generar-layout-piso:
    post:
      operationId: layout
      tags: [Gameplay]
      summary: Make a floor's rooms
      description: "400 unless en_curso. 409 if the floor is made already."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [expedicion_id, piso]
              properties:
                expedicion_id: {type: integer}
                piso: {type: integer}
                incluir_bonus: {type: boolean, nullable: true}
                incluir_evento: {type: boolean, nullable: true}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Layout"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/resolver-encuentro-habitacion:
    post:
      operationId: setEncounter
      tags: [Gameplay]
      summary: Store a room's encounter roll
      description: A repeat overwrites. 400 if the room is completed.
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [historial_habitacion_id, tirada]
              properties: {historial_habitacion_id: {type: integer}, tirada: {type: integer, minimum: 1, maximum: 20}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Encounter"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/procesar-recompensas-habitacion:
    post:
      operationId: previewRoomRewards
      tags: [Gameplay]
      summary: Preview a room's rewards
      description: "Stores nothing. The same room, enemy and roll always give the same especial. 400 if the room is completed."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [historial_habitacion_id, tiradas]
              properties:
                historial_habitacion_id: {type: integer}
                tiradas: {type: array, items: {$ref: "#/components/schemas/RewardDice"}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/RoomRewards"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/asignar-item:
    post:
      operationId: assignItem
      tags: [Gameplay]
      summary: Give an item to a participant
      description: "400 for another expedition's participant."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [historial_habitacion_id, participacion_id, item_id, tirada_original]
              properties:
                historial_habitacion_id: {type: integer}
                participacion_id: {type: integer}
                item_id: {type: integer}
                tirada_original: {type: integer, minimum: 1, maximum: 20}
                tirada_subtabla: {type: integer, minimum: 0, maximum: 20, nullable: true}
                modificador_tier: {type: integer, minimum: 0, maximum: 100, nullable: true}
                cantidad:
                  type: integer
                  minimum: 1
                  maximum: 10000
                  description: "By default, what these rolls give in this room, or else 1."
                  nullable: true
      responses:
        "201":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [id, historial_habitacion_id, participacion_id, item_id]
                properties:
                  id: {type: integer}
                  historial_habitacion_id: {type: integer}
                  participacion_id: {type: integer}
                  item_id: {type: integer}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/repartir-oro-habitacion:
    post:
      operationId: splitAmongActive
      tags: [Gameplay]
      summary: Split gold among the room's sharers
      description: "A repeat adds more. 400 if the room is completed, or nobody shares."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [historial_habitacion_id, oro_total]
              properties:
                historial_habitacion_id: {type: integer}
                oro_total: {type: integer, minimum: 0, maximum: 1000000000}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Split"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/completar-habitacion/{id}:
    post:
      operationId: finishRoom
      tags: [Gameplay]
      summary: Complete a room
      description: "Repeatable. Gold counted in the pages is split, and loot with no owner goes to the bag."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      responses:
        "201":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [id, completada]
                properties: {id: {type: integer}, completada: {type: boolean}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/participantes-activos/{id}:
    get:
      operationId: listActiveParts
      tags: [Gameplay]
      summary: List an expedition's active participants
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Part"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/resumen-expedicion/{id}:
    get:
      operationId: getSummary
      tags: [Gameplay]
      summary: Get an expedition's summary
      description: total_oro is gross gold plus sales. Adjustments stand apart.
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Summary"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/liquidar-recompensas:
    post:
      operationId: settle
      tags: [Gameplay]
      summary: Mark sales and set oro_acumulado
      description: "Repeatable, and all or nothing. Loot that is not listed stays as it is."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [expedicion_id]
              properties:
                expedicion_id: {type: integer}
                decisiones: {type: array, items: {$ref: "#/components/schemas/Decision"}, nullable: true}
                ventas: {type: array, items: {$ref: "#/components/schemas/Sale"}, nullable: true}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Settlement"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/resolver-encuentro:
    post:
      operationId: previewEncounter
      tags: [Gameplay]
      summary: Read an encounter roll
      description: Stores nothing.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [piso, tipo_habitacion_id, tirada]
              properties:
                piso: {type: integer}
                tipo_habitacion_id: {type: integer}
                tirada: {type: integer, minimum: 1, maximum: 20}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Encounter"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/resolver-recompensa:
    post:
      operationId: previewReward
      tags: [Gameplay]
      summary: Read a reward roll
      description: "Stores nothing. Send the natural face: the server adds the floor's bonus. Gold is dados_oro times oro_por_unidad."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [piso, tipo_habitacion_id, tirada_d20]
              properties:
                piso: {type: integer}
                tipo_habitacion_id: {type: integer}
                tirada_d20: {type: integer, minimum: 1, maximum: 20}
                tirada_subtabla: {type: integer, minimum: 0, maximum: 20, nullable: true}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Reward"}}}}
        default: {$ref: "#/components/responses/Error"}
  /gameplay/repartir-oro:
    post:
      operationId: splitAmongGiven
      tags: [Gameplay]
      summary: Split gold among given participants
      description: Spare coins follow the order given.
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [historial_habitacion_id, oro_total, participacion_ids]
              properties:
                historial_habitacion_id: {type: integer}
                oro_total: {type: integer, minimum: 1, maximum: 1000000000}
                participacion_ids: {type: array, items: {type: integer}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Split"}}}}
        default: {$ref: "#/components/responses/Error"}
  /dados/leer:
    post:
      operationId: readDice
      tags: [Gameplay]
      summary: "Read typed numbers, or a dice bot's message"
      description: "400, with the question to answer, if the text could mean two things."
      requestBody:
        required: true
        content:
          application/json: {schema: {type: object, required: [texto], properties: {texto: {type: string, maxLength: 8000}}}}
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                additionalProperties: false
                required: [caras, total]
                properties: {caras: {type: array, items: {type: integer}}, total: {type: integer}}
        default: {$ref: "#/components/responses/Error"}
  /historial/expedicion/{id}:
    get:
      operationId: getHistory
      tags: [History]
      summary: List an expedition's rooms
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Room"}}}}
        default: {$ref: "#/components/responses/Error"}
  /historial/habitaciones/{id}:
    get:
      operationId: getRoom
      tags: [History]
      summary: Get a room
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Room"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: editRoom
      tags: [History]
      summary: Set a room's fields
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                completada: {type: boolean, nullable: true}
                tirada_encuentro: {type: integer, minimum: 1, maximum: 20, nullable: true}
                enemigos_derrotados: {type: integer, minimum: 0, maximum: 100, nullable: true}
                notas: {type: string, maxLength: 10000, nullable: true}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Room"}}}}
        default: {$ref: "#/components/responses/Error"}
  /historial/habitaciones/{id}/recompensas:
    get:
      operationId: getRoomLoot
      tags: [History]
      summary: List a room's loot
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Loot"}}}}
        default: {$ref: "#/components/responses/Error"}
  /historial/recompensas:
    post:
      operationId: recordLoot
      tags: [History]
      summary: "Record an item, gold or both"
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [historial_habitacion_id, participacion_id, tirada_original]
              properties:
                historial_habitacion_id: {type: integer}
                participacion_id: {type: integer}
                tirada_original: {type: integer, minimum: 0, maximum: 1000}
                tirada_subtabla: {type: integer, minimum: 0, maximum: 1000, nullable: true}
                item_id: {type: integer, nullable: true}
                modificador_tier: {type: integer, minimum: 0, maximum: 100, nullable: true}
                cantidad:
                  type: integer
                  minimum: 1
                  maximum: 10000
                  description: "By default, what these rolls give in this room, or else 1."
                  nullable: true
                oro_obtenido: {type: integer, minimum: 0, maximum: 1000000000, nullable: true}
                vendido: {type: boolean, nullable: true}
                precio_venta: {type: integer, minimum: 0, maximum: 1000000000, nullable: true}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Loot"}}}}
        default: {$ref: "#/components/responses/Error"}
  /configuracion/tiers:
    get:
      operationId: listTiers
      tags: [Configuration]
      summary: List tiers
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Tier"}}}}
        default: {$ref: "#/components/responses/Error"}
  /configuracion/pisos:
    get:
      operationId: listFloors
      tags: [Configuration]
      summary: List floors
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Floor"}}}}
        default: {$ref: "#/components/responses/Error"}
  /configuracion/tipos-habitacion:
    get:
      operationId: listRoomTypes
      tags: [Configuration]
      summary: List room types
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/RoomType"}}}}
        default: {$ref: "#/components/responses/Error"}
  /configuracion/items:
    get:
      operationId: listItems
      tags: [Configuration]
      summary: List items
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Item"}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: addItem
      tags: [Configuration]
      summary: "Add an item (admin)"
      description: "400 with neither price. 409 if another item has that name."
      parameters: [{$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [nombre, tipo]
              properties:
                nombre: {type: string, minLength: 1, maxLength: 150}
                tipo: {type: string, enum: [consumible, equipo, arma, armadura, material, otro]}
                precio_base: {type: integer, minimum: 0, maximum: 1000000000, nullable: true}
                dados_precio: {type: string, maxLength: 20, nullable: true}
                descripcion: {type: string, maxLength: 10000, nullable: true}
                es_base_modificable: {type: boolean, nullable: true}
                efecto: {type: string, maxLength: 10000, nullable: true}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Item"}}}}
        default: {$ref: "#/components/responses/Error"}
  /configuracion/items/{id}:
    get:
      operationId: getItem
      tags: [Configuration]
      summary: Get an item
      parameters: [{$ref: "#/components/parameters/id"}]
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Item"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: editItem
      tags: [Configuration]
      summary: "Change an item (admin)"
      description: "A null field stays as it is, and a base price wins over dice. To take a base price away, use the item's page."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: false
        content:
          application/json:
            schema:
              type: object
              properties:
                nombre: {type: string, minLength: 1, maxLength: 150, nullable: true}
                tipo: {type: string, enum: [consumible, equipo, arma, armadura, material, otro], nullable: true}
                precio_base: {type: integer, minimum: 0, maximum: 1000000000, nullable: true}
                dados_precio: {type: string, maxLength: 20, nullable: true}
                descripcion: {type: string, maxLength: 10000, nullable: true}
                es_base_modificable: {type: boolean, nullable: true}
                efecto: {type: string, maxLength: 10000, nullable: true}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Item"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: deleteItem
      tags: [Configuration]
      summary: "Delete an item (admin)"
      description: "409 if a table or any loot uses it."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      responses: {"200": {description: OK}, default: {$ref: "#/components/responses/Error"}}
  /auth/logout:
    post:
      operationId: logout
      tags: [Auth]
      summary: End the session of a refresh token
      description: "Its access tokens stop working too. An unknown token is 204 as well."
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: One of the two names.
              properties:
                refreshToken: {type: string, nullable: true}
                refresh_token: {type: string, nullable: true}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/VersusError"}
  /users/me:
    get:
      operationId: getOwnProfile
      tags: [Profile]
      summary: Get your profile
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/OwnProfile"}}}
        default: {$ref: "#/components/responses/VersusError"}
    put:
      operationId: editProfile
      tags: [Profile]
      summary: Change your username or avatar
      description: "409 if the username is taken. avatarUrl is one of the gallery's, or the one you have."
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                username: {type: string, nullable: true, description: 3 to 32 characters}
                avatarUrl: {type: string, nullable: true}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/OwnProfile"}}}
        default: {$ref: "#/components/responses/VersusError"}
    delete:
      operationId: deleteOwnAccount
      tags: [Profile]
      summary: Delete your account
      description: "It is anonymised for good, and its sessions end. A player with a Discord id that neither Discord nor an invite link has vouched for only loses the registration. 409 for the last admin."
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/VersusError"}
  /users/me/password:
    put:
      operationId: changePassword
      tags: [Profile]
      summary: Change your password
      description: "Every session ends, this one too. 403 if the current password is wrong."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [currentPassword, newPassword]
              properties:
                currentPassword: {type: string}
                newPassword: {type: string, minLength: 8, maxLength: 256}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/VersusError"}
  /users/me/avatar:
    put:
      operationId: setAvatar
      tags: [Profile]
      summary: Choose an avatar from the gallery, or upload one
      description: "An upload is a PNG or a JPEG of at most 2 MB and 25 megapixels; fewer if it is 16-bit, interlaced, progressive or CMYK. A user has one processed at a time, else 429. Its middle square is kept, at 256 × 256."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [avatarUrl]
              properties:
                avatarUrl: {type: string}
          multipart/form-data:
            schema: {type: object, required: [file], properties: {file: {type: string, format: binary}}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/OwnProfile"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /users/avatars:
    get:
      operationId: listAvatars
      tags: [Profile]
      summary: List the addresses of the gallery's avatars
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /users/{id}:
    get:
      operationId: getProfile
      tags: [Profile]
      summary: Get a player's public profile
      description: "404 for a deleted user."
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/PublicProfile"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/users:
    get:
      operationId: listAccounts
      tags: [User administration]
      summary: List every user, newest first
      parameters:
        - {name: q, in: query, description: "Part of a name, a username or an email", schema: {type: string}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200":
          description: OK
          headers: {X-Total-Count: {required: true, schema: {type: integer}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/ManagedUser"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/users/{id}:
    delete:
      operationId: deleteAccount
      tags: [User administration]
      summary: Delete an account
      description: "409 for the last admin."
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      responses:
        "204": {description: Done}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/users/{id}/role:
    put:
      operationId: setAccountRole
      tags: [User administration]
      summary: Change a user's role
      description: "It never touches the dm role. 409 for the last admin, and for making an admin of someone off the whitelist."
      parameters:
        - {name: id, in: path, required: true, schema: {type: string, format: uuid}}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [role]
              properties:
                role: {$ref: "#/components/schemas/VersusRole"}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/ManagedUser"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /game/survival/start:
    post:
      operationId: startSurvival
      tags: [Solo games]
      summary: Start a game of Survival
      description: "It ends the game that was open in this mode. 409 if there is no question to ask."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                category: {type: string, nullable: true}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/SoloGame"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /game/survival/current:
    get:
      operationId: getCurrentSurvival
      tags: [Solo games]
      summary: Resume your game of Survival
      description: "404 if none is open."
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/SoloGame"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /game/survival/answer:
    post:
      operationId: answerSurvival
      tags: [Solo games]
      summary: Answer the open question
      description: "The last answer, sent again, gets the same reply. Any other stale answer is 409, and another user's session 404. A 400 costs no turn."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sessionId, questionId, optionId]
              properties:
                sessionId: {type: string}
                questionId: {type: string}
                optionId: {type: string}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/SurvivalTurn"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /game/precision/start:
    post:
      operationId: startPrecision
      tags: [Solo games]
      summary: Start a game of Precision
      description: "It ends the game that was open in this mode. 409 if there is no question to ask."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                category: {type: string, nullable: true}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/SoloGame"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /game/precision/current:
    get:
      operationId: getCurrentPrecision
      tags: [Solo games]
      summary: Resume your game of Precision
      description: "404 if none is open."
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/SoloGame"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /game/precision/answer:
    post:
      operationId: answerPrecision
      tags: [Solo games]
      summary: Answer the open question
      description: "The last answer, sent again, gets the same reply. Any other stale answer is 409, and another user's session 404. A 400 costs no turn."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [sessionId, questionId, value]
              properties:
                sessionId: {type: string}
                questionId: {type: string}
                value: {description: "A number in full, or text such as '650 millones'", oneOf: [{type: number}, {type: string}]}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/PrecisionTurn"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /stats/me:
    get:
      operationId: getStats
      tags: [Stats]
      summary: Get your stats in one mode, or a list of all five
      parameters:
        - {name: mode, in: query, schema: {$ref: "#/components/schemas/VersusMode"}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {oneOf: [{$ref: "#/components/schemas/ModeStats"}, {type: array, items: {$ref: "#/components/schemas/ModeStats"}}]}}}
        default: {$ref: "#/components/responses/VersusError"}
  /stats/me/history:
    get:
      operationId: listPlayedGames
      tags: [Stats]
      summary: List your games, newest first
      parameters:
        - {name: mode, in: query, schema: {$ref: "#/components/schemas/VersusMode"}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200":
          description: OK
          headers: {X-Total-Count: {required: true, schema: {type: integer}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/PlayedGame"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /ranking/{mode}:
    get:
      operationId: getRanking
      tags: [Stats]
      summary: List the top 100 of a mode
      parameters:
        - {name: mode, in: path, required: true, schema: {$ref: "#/components/schemas/VersusMode"}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/VersusRank"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /ranking/{mode}/me:
    get:
      operationId: getOwnRank
      tags: [Stats]
      summary: Get your place in a mode
      parameters:
        - {name: mode, in: path, required: true, schema: {$ref: "#/components/schemas/VersusMode"}}
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {$ref: "#/components/schemas/VersusRank"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /achievements:
    get:
      operationId: listAchievements
      tags: [Stats]
      summary: List every achievement, and whether you have it
      responses:
        "200":
          description: OK
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Achievement"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /match/queue:
    post:
      tags: [match]
      summary: Wait for a rival, or meet the one who waits
      description: >-
        409 while the user is in a queue or a match, or the mode has no questions. A place lapses after 30 s
        without a socket at /ws, where the match is then played.
      requestBody:
        required: true
        content:
          application/json:
            schema: {type: object, required: [mode], properties: {mode: {$ref: "#/components/schemas/DuelModeName"}}}
      responses:
        "200":
          description: The place, or the rated match
          content: {application/json: {schema: {$ref: "#/components/schemas/QueueStanding"}}}
        default: {$ref: "#/components/responses/VersusError"}
    get:
      tags: [match]
      summary: The queue or the match that the user is in
      description: 404 with neither.
      responses:
        "200":
          description: The place, or the match
          content: {application/json: {schema: {$ref: "#/components/schemas/QueueStanding"}}}
        default: {$ref: "#/components/responses/VersusError"}
    delete:
      tags: [match]
      summary: Leave the queue
      responses:
        "204": {description: "The user is in no queue, whether or not they were"}
        default: {$ref: "#/components/responses/VersusError"}
  /match/room:
    post:
      tags: [match]
      summary: Open a private, unrated room
      description: 409 while the user is in a queue or a match, or the mode and category have no questions.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [mode]
              properties: {mode: {$ref: "#/components/schemas/DuelModeName"}, category: {type: string, nullable: true}}
      responses:
        "201":
          description: The room, with its code
          content: {application/json: {schema: {$ref: "#/components/schemas/Match"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /match/room/join:
    post:
      tags: [match]
      summary: Join a room by its code, in any case
      description: 404 for a code that no open room has; 409 if the room is full or the user is busy. A player of the room just gets it.
      requestBody:
        required: true
        content: {application/json: {schema: {type: object, required: [code], properties: {code: {type: string}}}}}
      responses:
        "200":
          description: The room
          content: {application/json: {schema: {$ref: "#/components/schemas/Match"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /match/current:
    get:
      tags: [match]
      summary: The user's match that has not ended
      description: 404 if there is none.
      responses:
        "200":
          description: The match
          content: {application/json: {schema: {$ref: "#/components/schemas/Match"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /match/{matchId}:
    get:
      tags: [match]
      summary: A match, until a week after its end
      description: 403 for anyone but its players.
      parameters:
        - {name: matchId, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: The match
          content: {application/json: {schema: {$ref: "#/components/schemas/Match"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /match/{matchId}/rematch:
    parameters:
      - {name: matchId, in: path, required: true, description: The match that has ended, schema: {type: string}}
    post:
      tags: [match]
      summary: Offer the rival an unrated rematch, or accept theirs
      description: 409 if the match has not ended or the user is busy.
      responses:
        "200":
          description: The new match, which has one player until the other accepts
          content: {application/json: {schema: {$ref: "#/components/schemas/Match"}}}
        default: {$ref: "#/components/responses/VersusError"}
    delete:
      tags: [match]
      summary: Decline a rematch, or take the offer back
      responses:
        "204": {description: "No rematch is on offer, whether or not one was"}
        default: {$ref: "#/components/responses/VersusError"}
  /questions/random:
    get:
      tags: [questions]
      summary: Any active question
      description: 404 when no active question passes the filters.
      parameters:
        - {name: type, in: query, schema: {$ref: "#/components/schemas/QuestionType"}}
        - {name: category, in: query, schema: {type: string}}
      responses:
        "200":
          description: The question, without its answer
          content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /questions/categories:
    get:
      tags: [questions]
      summary: The categories that have active questions
      responses:
        "200":
          description: Their keys, sorted
          content: {application/json: {schema: {type: array, items: {type: string}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /questions/{id}:
    get:
      tags: [questions]
      summary: An active question
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      responses:
        "200":
          description: The question, without its answer
          content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /questions/{id}/report:
    post:
      tags: [questions]
      summary: Report a question
      description: 409 while the user has a pending report of it. The fifth pending report flags an active question.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/NewReport"}}}
      responses:
        "201":
          description: The report
          content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /moderation/reports:
    get:
      tags: [moderation]
      summary: Reports, newest first (moderator)
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/ReportStatus"}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200":
          description: A page of them
          headers: {X-Total-Count: {required: true, schema: {type: integer}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Report"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /moderation/reports/{id}/resolve:
    put:
      tags: [moderation]
      summary: Resolve a report (moderator)
      description: >-
        DISMISS closes this report, and a flagged question is active again once none is pending. The other two close
        all of the question's pending reports. DELETE_QUESTION makes it inactive. EDIT_QUESTION with `question` edits it
        and makes it active; alone, it sends it back to review. 409 if the report is closed, or the edit makes a duplicate.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ReportResolution"}}}
      responses:
        "200":
          description: The report
          content: {application/json: {schema: {$ref: "#/components/schemas/Report"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /moderation/questions:
    get:
      tags: [moderation]
      summary: Questions with their answers, newest first (moderator)
      parameters:
        - {name: status, in: query, schema: {$ref: "#/components/schemas/QuestionStatus"}}
        - {name: category, in: query, schema: {type: string}}
        - {name: q, in: query, schema: {type: string}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200":
          description: A page of them
          headers: {X-Total-Count: {required: true, schema: {type: integer}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/AnsweredQuestion"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /moderation/questions/{id}:
    put:
      tags: [moderation]
      summary: Edit a question or change its status (moderator)
      description: 409 if the edit makes it a duplicate.
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/QuestionUpdate"}}}
      responses:
        "200":
          description: The question
          content: {application/json: {schema: {$ref: "#/components/schemas/AnsweredQuestion"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/questions/{id}/status:
    put:
      tags: [moderation]
      summary: Put a question into play or take it out (admin)
      parameters:
        - {name: id, in: path, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/QuestionSwitch"}}}
      responses:
        "200":
          description: Its new status
          content: {application/json: {schema: {$ref: "#/components/schemas/SwitchedQuestion"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/spiders:
    get:
      tags: [spiders]
      summary: The five spiders (admin)
      responses:
        "200":
          description: Each with its last run
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Spider"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/spiders/{name}/run:
    post:
      tags: [spiders]
      summary: Start a run (admin)
      description: 409 while the spider is running, and until an admin has given a contact on the page /admin/spiders.
      parameters:
        - {name: name, in: path, required: true, schema: {type: string, enum: [rrss, football, boxoffice, geography, records]}}
      responses:
        "202":
          description: The run, not yet finished
          content: {application/json: {schema: {$ref: "#/components/schemas/SpiderRun"}}}
        default: {$ref: "#/components/responses/VersusError"}
  /admin/spiders/{name}/runs:
    get:
      tags: [spiders]
      summary: A spider's runs, newest first (admin)
      parameters:
        - {name: name, in: path, required: true, schema: {type: string, enum: [rrss, football, boxoffice, geography, records]}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200":
          description: A page of them
          headers: {X-Total-Count: {required: true, schema: {type: integer}}}
          content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/SpiderRun"}}}}
        default: {$ref: "#/components/responses/VersusError"}
  /campamento:
    get:
      operationId: visitCamp
      tags: [Camp]
      summary: Get my camp
      description: "Any member may call the routes of the camp, except those under /campamento/admin. A new player has the starter kit."
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Camp"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/mina:
    post:
      operationId: mine
      tags: [Camp]
      summary: Mine
      description: "409 for a locked level, fatigue or a missing tool; 429 with Retry-After during the cooldown. A refusal changes nothing."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampRun"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/pescar:
    post:
      operationId: fish
      tags: [Camp]
      summary: Fish
      description: "409 for a locked level, fatigue or a missing tool; 429 with Retry-After during the cooldown. A refusal changes nothing."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampRun"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/pelear:
    post:
      operationId: fight
      tags: [Camp]
      summary: Fight in the arena
      description: "409 for a locked level, fatigue or a missing tool; 429 with Retry-After during the cooldown. A refusal changes nothing."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampRun"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/plantar:
    post:
      operationId: farm
      tags: [Camp]
      summary: Plant the empty plot, or harvest the ripe one
      description: "409 for a locked level, a missing tool or a plot that is still growing."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampRun"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampResult"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/arma:
    put:
      operationId: equipSword
      tags: [Camp]
      summary: Equip a sword, or with no key put it away
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampWeapon"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampWeapon"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/monedas:
    get:
      operationId: listCampLedger
      tags: [Camp]
      summary: List the changes in my coins, newest first
      parameters:
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampLedgerEntry"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/roturas:
    get:
      operationId: listOwnBreaks
      tags: [Camp]
      summary: List my broken tools, newest first
      parameters:
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampBreak"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/tienda:
    get:
      operationId: listCampItems
      tags: [Camp]
      summary: List every item, with its price and wear
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampItem"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/tienda/comprar:
    post:
      operationId: buyCampItem
      tags: [Camp]
      summary: Buy a tool or an upgrade
      description: "409 for too few coins, a sixth copy or a second upgrade."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CampPurchase"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/tienda/vender:
    post:
      operationId: sellGoods
      tags: [Camp]
      summary: Sell goods
      description: "With no qty, all of that good. With no key either, every good."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampSale"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/tienda/prestamo:
    post:
      operationId: borrowPick
      tags: [Camp]
      summary: Borrow a pick
      description: "409 for a player who has a pick, or 100 coins."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/herramientas/{id}/vender:
    post:
      operationId: sellTool
      tags: [Camp]
      summary: Sell a copy of a tool
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/herramientas/{id}/reparar:
    post:
      operationId: repairTool
      tags: [Camp]
      summary: Repair a copy to full
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/herramientas/{id}/mutar:
    post:
      operationId: mutateTool
      tags: [Camp]
      summary: Give a copy Durabilidad+
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampReceipt"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/admin/desgaste:
    get:
      operationId: getCampTuning
      tags: [Camp]
      summary: Get the wear of each tool and the farming factor (admins)
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampTuning"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: putCampTuning
      tags: [Camp]
      summary: Change them (admins)
      description: "What is left out stays as it is. It takes effect from the next use."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        content: {application/json: {schema: {$ref: "#/components/schemas/CampTuning"}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampTuning"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/admin/roturas:
    get:
      operationId: listAllBreaks
      tags: [Camp]
      summary: List everyone's broken tools, newest first (admins)
      parameters:
        - {name: player, in: query, description: "An account id, a Discord id, or part of a name.", schema: {type: string}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampBreak"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/admin/ataques:
    get:
      operationId: listCampAttacks
      tags: [Camp]
      summary: List attacks, the latest to be scheduled first (admins)
      parameters:
        - {name: state, in: query, description: "Only those still to come, soonest first.", schema: {type: string, enum: [pending]}}
        - {$ref: "#/components/parameters/Page"}
        - {$ref: "#/components/parameters/Size"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CampAttack"}}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: scheduleCampAttack
      tags: [Camp]
      summary: Schedule an attack (admins)
      description: "409 if the player already has 5 pending."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/CampAttackOrder"}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampAttack"}}}}
        default: {$ref: "#/components/responses/Error"}
  /campamento/admin/ataques/{id}/cancelar:
    post:
      operationId: cancelCampAttack
      tags: [Camp]
      summary: Cancel a pending attack (admins)
      description: "409 if it has already happened."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CampAttack"}}}}
        default: {$ref: "#/components/responses/Error"}
  /personajes:
    get:
      operationId: listRoster
      tags: [Belongings]
      summary: "List every character"
      description: "DMs only. orden is nombre, jugador, nivel, estado, oro, objetos, partidas or ultima, after - for descending."
      parameters:
        - {name: q, in: query, schema: {type: string}}
        - {name: estado, in: query, schema: {type: string}}
        - {name: orden, in: query, schema: {type: string}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/RosterRow"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /mis-personajes:
    get:
      operationId: listOwnCharacters
      tags: [Belongings]
      summary: "List my characters"
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/CharacterProfile"}}}}}
        default: {$ref: "#/components/responses/Error"}
    post:
      operationId: createOwnCharacter
      tags: [Belongings]
      summary: "Create a character of my own"
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewOwnCharacter"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CharacterProfile"}}}}
        default: {$ref: "#/components/responses/Error"}
  /personajes/{id}:
    get:
      operationId: getCharacterProfile
      tags: [Belongings]
      summary: "Get a character's profile"
      description: "For the owner or a DM."
      parameters:
        - {$ref: "#/components/parameters/id"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CharacterProfile"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: editCharacterProfile
      tags: [Belongings]
      summary: "Edit a character's profile"
      description: "For the owner or a DM. An absent field stays as it is."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/ProfileEdit"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/CharacterProfile"}}}}
        default: {$ref: "#/components/responses/Error"}
  /personajes/{id}/mochila:
    get:
      operationId: getMochila
      tags: [Belongings]
      summary: "Get what a character owns"
      description: "For the owner or a DM."
      parameters:
        - {$ref: "#/components/parameters/id"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Mochila"}}}}
        default: {$ref: "#/components/responses/Error"}
  /personajes/{id}/usar:
    post:
      operationId: useItem
      tags: [Belongings]
      summary: "Use items"
      description: "For the owner or a DM. Lacking something is 409."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Spending"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Mochila"}}}}
        default: {$ref: "#/components/responses/Error"}
  /personajes/{id}/tirar:
    post:
      operationId: dropItem
      tags: [Belongings]
      summary: "Throw items away"
      description: "For the owner or a DM. Lacking something is 409."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Spending"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Mochila"}}}}
        default: {$ref: "#/components/responses/Error"}
  /personajes/{id}/ofertas:
    get:
      operationId: listOffers
      tags: [Belongings]
      summary: "List the offers to or from a character that still wait"
      description: "For the owner or a DM."
      parameters:
        - {$ref: "#/components/parameters/id"}
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/Transfer"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /personajes/{id}/lineas/{line}/anular:
    post:
      operationId: voidLine
      tags: [Belongings]
      summary: "Void a line made outside any expedition, with the rest of its deal"
      description: "DMs only. Voiding a purchase restores the stock."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {name: line, in: path, required: true, schema: {type: integer}}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Voiding"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Mochila"}}}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/{id}/dar:
    post:
      operationId: handOver
      tags: [Belongings]
      summary: "Give items to another character of the party"
      description: "DMs only. It is a step of the expedition."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/HandOver"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SpentStep"}}}}
        default: {$ref: "#/components/responses/Error"}
  /expediciones/{id}/todos-usan:
    post:
      operationId: allUse
      tags: [Belongings]
      summary: "Take one of an item from each active member"
      description: "DMs only. The description names those who had none."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Units"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/SpentStep"}}}}
        default: {$ref: "#/components/responses/Error"}
  /tienda:
    get:
      operationId: getBelongingsShop
      tags: [Belongings]
      summary: "Get the shop"
      parameters:
        - {name: q, in: query, schema: {type: string}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/BelongingsShop"}}}}
        default: {$ref: "#/components/responses/Error"}
    put:
      operationId: editBelongingsShop
      tags: [Belongings]
      summary: "Open or close the shop, or change the rules"
      description: "Admins only. An absent field stays as it is."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/BelongingsRules"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/BelongingsShop"}}}}
        default: {$ref: "#/components/responses/Error"}
  /tienda/comprar:
    post:
      operationId: buyListing
      tags: [Belongings]
      summary: "Buy from the shop"
      description: "For the owner or a DM. Lacking something is 409."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Purchase"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Mochila"}}}}
        default: {$ref: "#/components/responses/Error"}
  /tienda/vender:
    post:
      operationId: sellToShop
      tags: [Belongings]
      summary: "Sell to the shop"
      description: "For the owner or a DM. Lacking something is 409."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Resale"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Mochila"}}}}
        default: {$ref: "#/components/responses/Error"}
  /tienda/articulos:
    post:
      operationId: addListing
      tags: [Belongings]
      summary: "Put an item on sale"
      description: "Admins only."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewListing"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Listing"}}}}
        default: {$ref: "#/components/responses/Error"}
  /tienda/articulos/lote:
    post:
      operationId: addListings
      tags: [Belongings]
      summary: "Put many items on sale, by type or by search"
      description: "Admins only. Those already on sale are left as they are."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewListings"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/BelongingsShop"}}}}
        default: {$ref: "#/components/responses/Error"}
  /tienda/articulos/{id}:
    put:
      operationId: editListing
      tags: [Belongings]
      summary: "Set a listing's price and stock"
      description: "Admins only. A field left out stays as it is."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/ListingTerms"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Listing"}}}}
        default: {$ref: "#/components/responses/Error"}
    delete:
      operationId: removeListing
      tags: [Belongings]
      summary: "Take a listing off sale"
      description: "Admins only."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK}
        default: {$ref: "#/components/responses/Error"}
  /traspasos:
    post:
      operationId: transfer
      tags: [Belongings]
      summary: "Give, or offer a trade"
      description: "For the owner of de, or a DM. A gift applies at once. With a_cambio it is an offer, which holds nothing while it waits."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewTransfer"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Transfer"}}}}
        default: {$ref: "#/components/responses/Error"}
  /traspasos/{id}/aceptar:
    post:
      operationId: acceptOffer
      tags: [Belongings]
      summary: "Accept an offer"
      description: "For the owner of para, or a DM. Both Mochilas are checked now."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Transfer"}}}}
        default: {$ref: "#/components/responses/Error"}
  /traspasos/{id}/rechazar:
    post:
      operationId: declineOffer
      tags: [Belongings]
      summary: "Turn an offer down, or withdraw my own"
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Transfer"}}}}
        default: {$ref: "#/components/responses/Error"}
  /traspasos/{id}/anular:
    post:
      operationId: voidTransfer
      tags: [Belongings]
      summary: "Void both halves of a transfer"
      description: "DMs only."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Voiding"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Transfer"}}}}
        default: {$ref: "#/components/responses/Error"}
  /cargos:
    post:
      operationId: charge
      tags: [Belongings]
      summary: "Charge many characters, or grant to them, as one act"
      description: "DMs only."
      parameters:
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewCharge"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Charge"}}}}
        default: {$ref: "#/components/responses/Error"}
  /cargos/previa:
    post:
      operationId: previewCharge
      tags: [Belongings]
      summary: "Say what a charge would do"
      description: "DMs only. It stores nothing."
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewCharge"}}}}
      responses:
        "200": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/ChargePreview"}}}}
        default: {$ref: "#/components/responses/Error"}
  /cargos/{id}/anular:
    post:
      operationId: voidCharge
      tags: [Belongings]
      summary: "Void a charge"
      description: "DMs only."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Voiding"}}}}
      responses:
        "201": {description: OK}
        default: {$ref: "#/components/responses/Error"}
  /tablon:
    get:
      operationId: getBoard
      tags: [Expeditions]
      summary: "List the published expeditions, soonest first"
      description: "For any member."
      responses:
        "200": {description: OK, content: {application/json: {schema: {type: array, items: {$ref: "#/components/schemas/BoardEntry"}}}}}
        default: {$ref: "#/components/responses/Error"}
  /tablon/{id}/inscripciones:
    post:
      operationId: signUp
      tags: [Expeditions]
      summary: "Sign a character up"
      description: "For its owner or a DM. The players' rules bind both."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/NewSignUp"}}}}
      responses:
        "201": {description: OK, content: {application/json: {schema: {$ref: "#/components/schemas/Seat"}}}}
        default: {$ref: "#/components/responses/Error"}
  /tablon/inscripciones/{id}:
    delete:
      operationId: cancelSignUp
      tags: [Expeditions]
      summary: "Withdraw a sign-up before the expedition starts"
      description: "For its owner or a DM."
      parameters:
        - {$ref: "#/components/parameters/id"}
        - {$ref: "#/components/parameters/idempotencyKey"}
      responses:
        "200": {description: OK}
        default: {$ref: "#/components/responses/Error"}
components:
  securitySchemes:
    token: {type: http, scheme: bearer, bearerFormat: JWT}
  parameters:
    id: {name: id, in: path, required: true, schema: {type: integer}}
    discordId: {name: discordId, in: path, required: true, schema: {type: string}}
    idempotencyKey:
      name: Idempotency-Key
      in: header
      description: "For 7 days, a repeat by the same user gets the first answer and changes nothing. The same key with another request is 409."
      schema: {type: string, maxLength: 255}
    Page: {name: page, in: query, schema: {type: integer, minimum: 0, default: 0}}
    Size: {name: size, in: query, schema: {type: integer, minimum: 1, maximum: 100, default: 20}}
  responses:
    VersusError:
      description: A refusal, as Versus words it
      content:
        application/json:
          schema:
            type: object
            required: [error, message, status]
            properties:
              error: {type: string, enum: [VALIDATION_ERROR, UNAUTHORIZED, FORBIDDEN, NOT_FOUND, CONFLICT, RATE_LIMITED, INTERNAL_ERROR]}
              message: {type: string}
              status: {type: integer}
    AuthError:
      description: A refusal, in the shape of the game whose fields the request has
      content:
        application/json:
          schema:
            oneOf:
              - {$ref: "#/components/schemas/Error"}
              - {type: object, required: [error, message, status], properties: {error: {type: string}, message: {type: string}, status: {type: integer}}}
    Error:
      description: "400 bad field, 401 token missing or expired, 403 role or whitelist, 404 unknown id or route, 409 conflict, 413 body over 1 MB, 429 too many attempts."
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
  schemas:
    Error:
      type: object
      additionalProperties: false
      required: [statusCode, message, error]
      properties: {statusCode: {type: integer}, message: {type: string}, error: {type: string}}
    Tokens:
      type: object
      additionalProperties: false
      required: [access_token, refresh_token]
      properties: {access_token: {type: string}, refresh_token: {type: string}}
    User:
      type: object
      additionalProperties: false
      required: [discord_id, nombre, roles, created_at]
      properties:
        discord_id: {type: string}
        nombre: {type: string}
        roles: {type: array, items: {type: string, enum: [player, dm, moderator, admin]}}
        created_at: {type: string, format: date-time}
    Allowed:
      type: object
      additionalProperties: false
      required: [discord_id, nota, created_at]
      properties:
        discord_id: {type: string}
        nota: {type: string, nullable: true}
        created_at: {type: string, format: date-time}
    Character:
      type: object
      additionalProperties: false
      required: [id, usuario_id, nombre, created_at]
      properties:
        id: {type: integer}
        usuario_id: {type: string}
        nombre: {type: string}
        created_at: {type: string, format: date-time}
    Expedition:
      type: object
      additionalProperties: false
      required: [id, organizador_id, organizador_nombre, fecha, estado, piso_actual, notas, tiene_snapshot, created_at, updated_at]
      properties:
        id: {type: integer}
        organizador_id: {type: string}
        organizador_nombre: {type: string}
        fecha: {type: string, format: date-time}
        estado: {type: string, enum: [pendiente, en_curso, completada, cancelada]}
        piso_actual: {type: integer}
        notas: {type: string, nullable: true}
        tiene_snapshot: {type: boolean}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        titulo: {type: string, maxLength: 100, nullable: true}
        empieza: {type: string, format: date-time, nullable: true}
        piso_objetivo: {type: integer, nullable: true}
        plazas: {type: integer, minimum: 1, maximum: 50}
        descripcion: {type: string, nullable: true, description: "What players read. At most 2,000 characters."}
        publicada: {type: boolean}
        elige_dm: {type: boolean, description: "Otherwise seats go to the first who come."}
    Part:
      type: object
      additionalProperties: false
      required: [id, expedicion_id, usuario_id, usuario_nombre, personaje_id, nombre_personaje, oro_acumulado, activo, sala_salida, created_at]
      properties:
        id: {type: integer}
        expedicion_id: {type: integer}
        usuario_id: {type: string}
        usuario_nombre: {type: string}
        personaje_id: {type: integer}
        nombre_personaje: {type: string}
        oro_acumulado: {type: integer}
        activo: {type: boolean}
        sala_salida: {type: integer, nullable: true}
        created_at: {type: string, format: date-time}
    Item:
      type: object
      additionalProperties: false
      required: [id, nombre, tipo, precio_base, dados_precio, descripcion, es_base_modificable]
      properties:
        id: {type: integer}
        nombre: {type: string}
        tipo: {type: string, enum: [consumible, equipo, arma, armadura, material, otro]}
        precio_base: {type: integer, nullable: true}
        dados_precio: {type: string, nullable: true}
        descripcion: {type: string, nullable: true}
        es_base_modificable: {type: boolean}
        efecto: {type: string, nullable: true}
    Room:
      type: object
      additionalProperties: false
      required: [id, expedicion_id, piso_numero, tipo_habitacion_id, tipo_habitacion_nombre, orden, tirada_encuentro, enemigos_derrotados, completada, notas, created_at, recompensas]
      properties:
        id: {type: integer}
        expedicion_id: {type: integer}
        piso_numero: {type: integer}
        tipo_habitacion_id: {type: integer}
        tipo_habitacion_nombre: {type: string, enum: [comun, bonus, jefe, evento]}
        orden: {type: integer}
        tirada_encuentro: {type: integer, nullable: true}
        enemigos_derrotados: {type: integer}
        completada: {type: boolean}
        notas: {type: string, nullable: true}
        created_at: {type: string, format: date-time}
        recompensas: {type: array, items: {$ref: "#/components/schemas/Loot"}}
    Loot:
      type: object
      additionalProperties: false
      required: [id, historial_habitacion_id, participacion_id, participacion_personaje, tirada_original, tirada_subtabla, item_id, item_nombre, modificador_tier, cantidad, oro_obtenido, vendido, precio_venta, created_at]
      properties:
        id: {type: integer}
        historial_habitacion_id: {type: integer}
        participacion_id: {type: integer}
        participacion_personaje: {type: string}
        tirada_original: {type: integer}
        tirada_subtabla: {type: integer, nullable: true}
        item_id: {type: integer, nullable: true}
        item_nombre: {type: string, nullable: true}
        modificador_tier: {type: integer, nullable: true}
        cantidad: {type: integer}
        oro_obtenido: {type: integer}
        vendido: {type: boolean}
        precio_venta: {type: integer, nullable: true}
        created_at: {type: string, format: date-time}
    Layout:
      type: object
      additionalProperties: false
      required: [expedicion_id, piso, total_habitaciones, habitaciones]
      properties:
        expedicion_id: {type: integer}
        piso: {type: integer}
        total_habitaciones: {type: integer}
        habitaciones: {type: array, items: {$ref: "#/components/schemas/LaidRoom"}}
    LaidRoom:
      type: object
      additionalProperties: false
      required: [id, orden, tipo_habitacion_id, tipo_nombre, completada]
      properties:
        id: {type: integer}
        orden: {type: integer}
        tipo_habitacion_id: {type: integer}
        tipo_nombre: {type: string, enum: [comun, bonus, jefe, evento]}
        completada: {type: boolean}
    Encounter:
      type: object
      additionalProperties: false
      required: [piso, tipo_habitacion_id, tirada, cantidad_total, enemigos]
      properties:
        piso: {type: integer}
        tipo_habitacion_id: {type: integer}
        tirada: {type: integer}
        cantidad_total: {type: integer}
        enemigos: {type: array, items: {$ref: "#/components/schemas/Foe"}}
        descripcion: {type: string}
    Foe:
      type: object
      additionalProperties: false
      required: [nombre, max_cantidad]
      properties: {nombre: {type: string}, max_cantidad: {type: integer}}
    Reward:
      type: object
      additionalProperties: false
      required: [piso, tipo_habitacion_id, tirada_original, bonus_recompensa, tirada_con_bonus, tipo_resultado, requiere_subtabla, descripcion]
      properties:
        piso: {type: integer}
        tipo_habitacion_id: {type: integer}
        tirada_original: {type: integer}
        bonus_recompensa: {type: integer}
        tirada_con_bonus: {type: integer}
        tipo_resultado: {type: string, enum: [nada, oro, subtabla]}
        requiere_subtabla: {type: boolean}
        descripcion: {type: string}
        dados_oro: {type: string}
        oro_por_unidad: {type: integer}
        subtabla_nombre: {type: string}
        dados_subtabla: {type: string}
        tirada_subtabla: {type: integer}
        item_id: {type: integer}
        item_nombre: {type: string}
        modificador_tier: {type: integer}
        item_con_modificador: {type: string}
        cantidad: {type: integer}
    RoomRewards:
      type: object
      additionalProperties: false
      required: [historial_habitacion_id, piso, tipo_habitacion_id, resultados, items_pendientes, oro_dados]
      properties:
        historial_habitacion_id: {type: integer}
        piso: {type: integer}
        tipo_habitacion_id: {type: integer}
        resultados: {type: array, items: {$ref: "#/components/schemas/Reward"}}
        items_pendientes: {type: array, items: {$ref: "#/components/schemas/PendingItem"}}
        oro_dados: {type: array, items: {type: string}}
    PendingItem:
      type: object
      additionalProperties: false
      required: [indice, tirada_d20, tirada_subtabla, subtabla_nombre, item_id, item_nombre, modificador_tier]
      properties:
        indice: {type: integer}
        tirada_d20: {type: integer}
        tirada_subtabla: {type: integer}
        subtabla_nombre: {type: string}
        item_id: {type: integer}
        item_nombre: {type: string}
        modificador_tier: {type: integer}
    Split:
      type: object
      additionalProperties: false
      required: [repartos]
      properties: {repartos: {type: array, items: {$ref: "#/components/schemas/Share"}}}
    Share:
      type: object
      additionalProperties: false
      required: [participacion_id, nombre_personaje, oro]
      properties: {participacion_id: {type: integer}, nombre_personaje: {type: string}, oro: {type: integer}}
    Summary:
      type: object
      additionalProperties: false
      required: [expedicion_id, estado, piso_actual, total_habitaciones, participantes, oro_total_expedicion]
      properties:
        expedicion_id: {type: integer}
        estado: {type: string, enum: [pendiente, en_curso, completada, cancelada]}
        piso_actual: {type: integer}
        total_habitaciones: {type: integer}
        participantes: {type: array, items: {$ref: "#/components/schemas/Account"}}
        oro_total_expedicion: {type: integer, description: "Rooms and sales, before adjustments and losses."}
        oro_neto: {type: integer, description: "What the party's ledgers gain, which is the total that the pages show."}
        vendido_para_el_grupo: {type: array, items: {$ref: "#/components/schemas/PartySale"}}
    Account:
      type: object
      additionalProperties: false
      required: [participacion_id, nombre_personaje, usuario_id, items, total_oro_bruto, total_oro_ventas, total_oro, total_oro_ajustes, oro_acumulado_actual]
      properties:
        participacion_id: {type: integer}
        nombre_personaje: {type: string}
        usuario_id: {type: string}
        items: {type: array, items: {$ref: "#/components/schemas/HeldItem"}}
        total_oro_bruto: {type: integer}
        total_oro_ventas: {type: integer}
        total_oro: {type: integer}
        total_oro_ajustes: {type: integer}
        oro_acumulado_actual: {type: integer}
        oro_neto: {type: integer, description: "total_oro plus total_oro_ajustes, or 0 if the expedition was cancelled."}
    HeldItem:
      type: object
      additionalProperties: false
      required: [recompensa_id, habitacion_orden, tirada_original, tirada_subtabla, item_id, item_nombre, modificador_tier, cantidad, oro_obtenido, vendido, precio_venta]
      properties:
        recompensa_id: {type: integer}
        habitacion_orden: {type: integer}
        tirada_original: {type: integer}
        tirada_subtabla: {type: integer, nullable: true}
        item_id: {type: integer, nullable: true}
        item_nombre: {type: string, nullable: true}
        modificador_tier: {type: integer, nullable: true}
        cantidad: {type: integer}
        oro_obtenido: {type: integer}
        vendido: {type: boolean}
        precio_venta: {type: integer, nullable: true}
    Settlement:
      type: object
      additionalProperties: false
      required: [expedicion_id, decisiones_aplicadas, participantes, oro_total_expedicion]
      properties:
        expedicion_id: {type: integer}
        decisiones_aplicadas: {type: integer}
        participantes: {type: array, items: {$ref: "#/components/schemas/Payout"}}
        oro_total_expedicion: {type: integer}
    Payout:
      type: object
      additionalProperties: false
      required: [participacion_id, nombre_personaje, oro_bruto, oro_ventas, oro_total, oro_ajustes]
      properties:
        participacion_id: {type: integer}
        nombre_personaje: {type: string}
        oro_bruto: {type: integer}
        oro_ventas: {type: integer}
        oro_total: {type: integer}
        oro_ajustes: {type: integer}
    Tier:
      type: object
      additionalProperties: false
      required: [id, numero, piso_min, piso_max, mod_armas, mod_armaduras, descripcion]
      properties:
        id: {type: integer}
        numero: {type: integer}
        piso_min: {type: integer}
        piso_max: {type: integer}
        mod_armas: {type: integer}
        mod_armaduras: {type: integer}
        descripcion: {type: string, nullable: true}
    Floor:
      type: object
      additionalProperties: false
      required: [numero, tier_id, tier_numero, bonus_recompensa, num_habitaciones_comunes]
      properties:
        numero: {type: integer}
        tier_id: {type: integer}
        tier_numero: {type: integer}
        bonus_recompensa: {type: integer}
        num_habitaciones_comunes: {type: integer}
    RoomType:
      type: object
      additionalProperties: false
      required: [id, nombre, usa_tabla_boss, descripcion]
      properties:
        id: {type: integer}
        nombre: {type: string, enum: [comun, bonus, jefe, evento]}
        usa_tabla_boss: {type: boolean}
        descripcion: {type: string}
    Step:
      type: object
      additionalProperties: false
      required: [id, descripcion, autor, created_at, deshecho_por]
      properties:
        id: {type: integer}
        descripcion: {type: string}
        autor: {type: string}
        created_at: {type: string, format: date-time}
        deshecho_por: {type: string, nullable: true}
    Ledger:
      type: object
      additionalProperties: false
      required: [personaje, oro, oro_pendiente, objetos, lineas]
      properties:
        personaje: {$ref: "#/components/schemas/Character"}
        oro: {type: integer}
        oro_pendiente: {type: integer}
        objetos: {type: array, items: {$ref: "#/components/schemas/Holding"}}
        lineas: {type: array, items: {$ref: "#/components/schemas/LedgerLine"}}
    Holding:
      type: object
      additionalProperties: false
      required: [nombre, cantidad, cantidad_pendiente]
      properties: {nombre: {type: string}, cantidad: {type: integer}, cantidad_pendiente: {type: integer}}
    LedgerLine:
      type: object
      additionalProperties: false
      required: [id, tipo, oro, objeto, cantidad, motivo, pendiente, expedicion_id, historial_habitacion_id, tiradas, dm, created_at]
      properties:
        id: {type: integer}
        tipo: {type: string, enum: [reparto, objeto, venta, ajuste, perdida, apertura]}
        concepto: {type: string, description: "What the line is for, in Spanish. A purchase, a use, a transfer or a charge has the tipo ajuste."}
        oro: {type: integer}
        objeto: {type: string, nullable: true}
        cantidad: {type: integer}
        motivo: {type: string, nullable: true}
        pendiente: {type: boolean}
        expedicion_id: {type: integer, nullable: true}
        historial_habitacion_id: {type: integer, nullable: true}
        tiradas: {type: array, items: {type: integer}}
        dm: {type: string}
        created_at: {type: string, format: date-time}
    PartySale:
      description: "An item sold into its room's gold."
      type: object
      additionalProperties: false
      required: [objeto, cantidad, habitacion_orden, precio_venta]
      properties:
        objeto: {type: string}
        cantidad: {type: integer}
        habitacion_orden: {type: integer}
        precio_venta: {type: integer}
    Mochila:
      type: object
      additionalProperties: false
      required: [oro, oro_pendiente, oro_disponible, objetos]
      properties:
        oro: {type: integer, description: "Saved."}
        oro_pendiente: {type: integer, description: "Net, in open expeditions."}
        oro_disponible: {type: integer, description: "What can be spent outside an expedition. Below 0 it is a debt."}
        objetos: {type: array, items: {$ref: "#/components/schemas/MochilaItem"}}
    MochilaItem:
      type: object
      additionalProperties: false
      required: [nombre, efecto, cantidad, cantidad_pendiente, cantidad_disponible]
      properties:
        nombre: {type: string}
        efecto: {type: string, nullable: true}
        cantidad: {type: integer, description: "Saved."}
        cantidad_pendiente: {type: integer}
        cantidad_disponible: {type: integer, description: "Below 0 it is a debt."}
    CharacterProfile:
      type: object
      additionalProperties: false
      required: [id, nombre, usuario_id, usuario_nombre, nivel, clase, ficha, estado, estado_desde, motivo, partidas, ultima_partida, piso_maximo]
      properties:
        id: {type: integer}
        nombre: {type: string}
        usuario_id: {type: string}
        usuario_nombre: {type: string}
        nivel: {type: integer}
        clase: {type: string, nullable: true}
        ficha: {type: string, nullable: true}
        estado: {type: string, description: "activo, muerto or retirado."}
        estado_desde: {type: string, format: date-time, nullable: true}
        motivo: {type: string, nullable: true}
        partidas: {type: integer, description: "Completed expeditions."}
        ultima_partida: {type: string, format: date-time, nullable: true}
        piso_maximo: {type: integer}
    RosterRow:
      type: object
      additionalProperties: false
      required: [id, nombre, usuario_id, usuario_nombre, nivel, clase, ficha, estado, estado_desde, motivo, partidas, ultima_partida, piso_maximo, oro_disponible, objetos]
      properties:
        id: {type: integer}
        nombre: {type: string}
        usuario_id: {type: string}
        usuario_nombre: {type: string}
        nivel: {type: integer}
        clase: {type: string, nullable: true}
        ficha: {type: string, nullable: true}
        estado: {type: string, description: "activo, muerto or retirado."}
        estado_desde: {type: string, format: date-time, nullable: true}
        motivo: {type: string, nullable: true}
        partidas: {type: integer, description: "Completed expeditions."}
        ultima_partida: {type: string, format: date-time, nullable: true}
        piso_maximo: {type: integer}
        oro_disponible: {type: integer}
        objetos: {type: integer, description: "Units."}
    ProfileEdit:
      type: object
      properties:
        clase: {type: string, nullable: true}
        ficha: {type: string, nullable: true, description: "An https address, or empty."}
        nivel: {type: integer, nullable: true, description: "DMs only. 1 to 20."}
        estado: {type: string, nullable: true, description: "DMs only. activo, muerto or retirado."}
        motivo: {type: string, nullable: true, description: "DMs only."}
    NewOwnCharacter:
      type: object
      required: [nombre]
      properties:
        nombre: {type: string}
        clase: {type: string, nullable: true}
        ficha: {type: string, nullable: true, description: "An https address, or empty."}
        nivel: {type: integer, nullable: true, description: "DMs only. 1 to 20."}
        estado: {type: string, nullable: true, description: "DMs only. activo, muerto or retirado."}
        motivo: {type: string, nullable: true, description: "DMs only."}
    Units:
      type: object
      required: [objeto]
      properties:
        objeto: {type: string, description: "As the Mochila names it, such as Espada larga +1."}
        cantidad: {type: integer, nullable: true, description: "1 if absent."}
    Spending:
      type: object
      required: [objeto]
      properties:
        objeto: {type: string, description: "As the Mochila names it, such as Espada larga +1."}
        cantidad: {type: integer, nullable: true, description: "1 if absent."}
        expedicion_id: {type: integer, nullable: true, description: "DMs only. It becomes a step of that expedition, whose finds go first."}
    HandOver:
      type: object
      required: [de, para, objeto]
      properties:
        de: {type: integer}
        para: {type: integer}
        objeto: {type: string, description: "As the Mochila names it, such as Espada larga +1."}
        cantidad: {type: integer, nullable: true, description: "1 if absent."}
    SpentStep:
      type: object
      additionalProperties: false
      required: [paso_id, descripcion]
      properties:
        paso_id: {type: integer}
        descripcion: {type: string}
    Voiding:
      type: object
      properties:
        deuda: {type: boolean, nullable: true, description: "Go on even if someone is left short. Without it that is 409."}
    BelongingsShop:
      type: object
      additionalProperties: false
      required: [abierta, cerrada_en_expedicion, recompra, precio_por_mejora, traspasos_de_jugadores, dias_oferta, max_personajes, articulos]
      properties:
        abierta: {type: boolean}
        cerrada_en_expedicion: {type: boolean}
        recompra: {type: integer, description: "Percent."}
        precio_por_mejora: {type: integer}
        traspasos_de_jugadores: {type: boolean}
        dias_oferta: {type: integer}
        max_personajes: {type: integer}
        articulos: {type: array, items: {$ref: "#/components/schemas/Listing"}, description: "Empty for a player while the shop is closed."}
    BelongingsRules:
      type: object
      properties:
        abierta: {type: boolean, nullable: true}
        cerrada_en_expedicion: {type: boolean, nullable: true}
        recompra: {type: integer, nullable: true, description: "Percent."}
        precio_por_mejora: {type: integer, nullable: true}
        traspasos_de_jugadores: {type: boolean, nullable: true}
        dias_oferta: {type: integer, nullable: true}
        max_personajes: {type: integer, nullable: true}
    Listing:
      type: object
      additionalProperties: false
      required: [id, item_id, nombre, efecto, modificador, precio, existencias]
      properties:
        id: {type: integer}
        item_id: {type: integer}
        nombre: {type: string}
        efecto: {type: string, nullable: true}
        modificador: {type: integer}
        precio: {type: integer}
        existencias: {type: integer, nullable: true, description: "Null is unlimited."}
    NewListing:
      type: object
      required: [item_id]
      properties:
        item_id: {type: integer}
        modificador: {type: integer, nullable: true}
        precio: {type: integer, nullable: true, description: "Null follows the item's."}
        existencias: {type: integer, nullable: true, description: "Null is unlimited."}
    NewListings:
      type: object
      properties:
        tipo: {type: string, nullable: true}
        buscar: {type: string, nullable: true, description: "Part of a name."}
        modificador: {type: integer, nullable: true}
        precio: {type: integer, nullable: true, description: "Null follows the item's."}
        existencias: {type: integer, nullable: true, description: "Null is unlimited."}
    ListingTerms:
      type: object
      properties:
        precio: {type: integer, nullable: true, description: "Null follows the item's."}
        existencias: {type: integer, nullable: true, description: "Null is unlimited."}
    Purchase:
      type: object
      required: [personaje_id, articulo_id]
      properties:
        personaje_id: {type: integer}
        articulo_id: {type: integer}
        cantidad: {type: integer, nullable: true, description: "1 if absent."}
        precio: {type: integer, nullable: true, description: "The price of one as it was shown. If it has changed, 409."}
    Resale:
      type: object
      required: [personaje_id, objeto]
      properties:
        personaje_id: {type: integer}
        objeto: {type: string, description: "As the Mochila names it, such as Espada larga +1."}
        cantidad: {type: integer, nullable: true, description: "1 if absent."}
        precio: {type: integer, nullable: true, description: "The price of one as it was shown. If it has changed, 409."}
    Goods:
      type: object
      nullable: true
      properties:
        oro: {type: integer, nullable: true}
        objetos: {type: array, nullable: true, items: {$ref: "#/components/schemas/Units"}}
    NewTransfer:
      type: object
      required: [de, para]
      properties:
        de: {type: integer}
        para: {type: integer}
        oro: {type: integer, nullable: true}
        objetos: {type: array, nullable: true, items: {$ref: "#/components/schemas/Units"}}
        a_cambio: {$ref: "#/components/schemas/Goods"}
    Transfer:
      type: object
      additionalProperties: false
      required: [id, estado, de, para, oro, objetos, a_cambio, caduca]
      properties:
        id: {type: integer}
        estado: {type: string, description: "pendiente, completado, rechazado, retirado or anulado."}
        de: {type: integer}
        para: {type: integer}
        oro: {type: integer}
        objetos: {type: array, items: {$ref: "#/components/schemas/Units"}}
        a_cambio: {$ref: "#/components/schemas/Goods"}
        caduca: {type: string, format: date-time}
    NewCharge:
      type: object
      required: [personajes, motivo]
      properties:
        personajes: {type: array, items: {type: integer}}
        oro: {type: integer, nullable: true, description: "Negative to charge."}
        objeto: {type: string, nullable: true}
        cantidad: {type: integer, nullable: true, description: "Negative to take. 1 if absent."}
        motivo: {type: string}
        si_no_alcanza: {type: string, nullable: true, description: "omitir, lo_que_tenga or deuda. Without it, a charge that someone cannot pay is 409."}
    Charge:
      type: object
      additionalProperties: false
      required: [id, total, personajes]
      properties:
        id: {type: integer}
        total: {type: integer, description: "Gold in all, negative if it was taken."}
        personajes: {type: integer, description: "How many it reached."}
    ChargePreview:
      type: object
      additionalProperties: false
      required: [total, no_alcanzan]
      properties:
        total: {type: integer}
        no_alcanzan: {type: array, items: {$ref: "#/components/schemas/ShortCharacter"}}
    ShortCharacter:
      type: object
      additionalProperties: false
      required: [personaje_id, nombre, falta]
      properties:
        personaje_id: {type: integer}
        nombre: {type: string}
        falta: {$ref: "#/components/schemas/Goods"}
    Seat:
      type: object
      additionalProperties: false
      required: [id, personaje_id, nombre_personaje, usuario_nombre, estado]
      properties:
        id: {type: integer, nullable: true, description: "The sign-up, or null for someone whom a DM added."}
        personaje_id: {type: integer, nullable: true}
        nombre_personaje: {type: string}
        usuario_nombre: {type: string}
        estado: {type: string, description: "apuntado, en_espera or solicitado."}
    BoardEntry:
      type: object
      additionalProperties: false
      required: [id, titulo, empieza, piso_objetivo, plazas, descripcion, publicada, elige_dm, organizador_nombre, apuntados, en_espera]
      properties:
        id: {type: integer}
        titulo: {type: string, nullable: true}
        empieza: {type: string, format: date-time, nullable: true}
        piso_objetivo: {type: integer, nullable: true}
        plazas: {type: integer}
        descripcion: {type: string, nullable: true}
        publicada: {type: boolean}
        elige_dm: {type: boolean}
        organizador_nombre: {type: string}
        apuntados: {type: array, items: {$ref: "#/components/schemas/Seat"}}
        en_espera: {type: array, items: {$ref: "#/components/schemas/Seat"}}
    NewSignUp:
      type: object
      required: [personaje_id]
      properties:
        personaje_id: {type: integer}
    DiscordId:
      description: "Text. A bare JSON integer is taken with all its digits, but a JavaScript client will have rounded it already."
      oneOf: [{type: string, minLength: 1, maxLength: 32}, {type: integer, minimum: 0}]
    RewardDice:
      type: object
      required: [tirada_d20]
      properties:
        tirada_d20: {type: integer, minimum: 1, maximum: 20}
        tirada_subtabla: {type: integer, minimum: 0, maximum: 20, nullable: true}
    Decision:
      type: object
      required: [recompensa_id, vendido]
      properties:
        recompensa_id: {type: integer}
        vendido: {type: boolean}
        precio_venta: {type: integer, minimum: 0, maximum: 1000000000, nullable: true}
    Sale:
      type: object
      required: [recompensa_id, precio_venta]
      properties: {recompensa_id: {type: integer}, precio_venta: {type: integer, minimum: 0, maximum: 1000000000}}
    VersusMode: {type: string, enum: [SURVIVAL, PRECISION, BINARY_DUEL, PRECISION_DUEL, SABOTAGE]}
    VersusRole: {type: string, enum: [PLAYER, MODERATOR, ADMIN]}
    VersusUser:
      type: object
      additionalProperties: false
      required: [id, username, avatarUrl]
      properties:
        id: {type: string}
        username: {type: string}
        avatarUrl: {type: string, nullable: true, description: A path on this server}
    LoginUser:
      type: object
      additionalProperties: false
      required: [id, username, avatarUrl, role]
      properties:
        id: {type: string}
        username: {type: string}
        avatarUrl: {type: string, nullable: true, description: A path on this server}
        role: {$ref: "#/components/schemas/VersusRole"}
    Login:
      type: object
      additionalProperties: false
      required: [accessToken, refreshToken, user]
      properties:
        accessToken: {type: string}
        refreshToken: {type: string}
        user: {$ref: "#/components/schemas/LoginUser"}
    PublicProfile:
      type: object
      additionalProperties: false
      required: [id, username, avatarUrl, role, createdAt, xp]
      properties:
        id: {type: string}
        username: {type: string}
        avatarUrl: {type: string, nullable: true, description: A path on this server}
        role: {$ref: "#/components/schemas/VersusRole"}
        createdAt: {type: string, format: date-time}
        xp: {type: integer}
    OwnProfile:
      type: object
      additionalProperties: false
      required: [id, username, avatarUrl, role, email, createdAt, xp]
      properties:
        id: {type: string}
        username: {type: string}
        avatarUrl: {type: string, nullable: true, description: A path on this server}
        role: {$ref: "#/components/schemas/VersusRole"}
        email: {type: string, nullable: true}
        createdAt: {type: string, format: date-time}
        xp: {type: integer}
    ManagedUser:
      type: object
      additionalProperties: false
      required: [id, username, avatarUrl, role, email, status, createdAt]
      properties:
        id: {type: string}
        username: {type: string}
        avatarUrl: {type: string, nullable: true, description: A path on this server}
        role: {$ref: "#/components/schemas/VersusRole"}
        email: {type: string, nullable: true}
        status: {type: string, enum: [ACTIVE, DELETED]}
        createdAt: {type: string, format: date-time}
    SoloGame:
      type: object
      additionalProperties: false
      required: [sessionId, question, livesRemaining, score, streak]
      properties:
        sessionId: {type: string}
        question: {$ref: "#/components/schemas/Question"}
        livesRemaining: {type: integer}
        score: {type: integer}
        streak: {type: integer}
    SurvivalTurn:
      type: object
      additionalProperties: false
      required: [correct, correctOptionId, livesRemaining, lifeDelta, streak, score, scoreDelta, source, nextQuestion, gameOver, achievementsUnlocked]
      properties:
        correct: {type: boolean}
        correctOptionId: {type: string}
        livesRemaining: {type: integer, minimum: 0}
        lifeDelta: {type: integer}
        streak: {type: integer}
        score: {type: integer}
        scoreDelta: {type: integer}
        source: {$ref: "#/components/schemas/QuestionSource"}
        nextQuestion: {nullable: true, allOf: [{$ref: "#/components/schemas/Question"}]}
        gameOver: {type: boolean}
        achievementsUnlocked: {type: array, items: {$ref: "#/components/schemas/Achievement"}}
        voided: {type: boolean, description: "Present if the question had been changed or taken out of play. The answer cost and earned nothing, and is compared with the question as it is now."}
    PrecisionTurn:
      type: object
      additionalProperties: false
      required: [correctValue, deviation, deviationPercent, livesRemaining, lifeDelta, streak, score, scoreDelta, source, nextQuestion, gameOver, achievementsUnlocked]
      properties:
        correctValue: {type: number}
        deviation: {type: number, description: In percent}
        deviationPercent: {type: number, description: The same as deviation}
        livesRemaining: {type: integer, minimum: 0}
        lifeDelta: {type: integer}
        streak: {type: integer}
        score: {type: integer}
        scoreDelta: {type: integer}
        source: {$ref: "#/components/schemas/QuestionSource"}
        nextQuestion: {nullable: true, allOf: [{$ref: "#/components/schemas/Question"}]}
        gameOver: {type: boolean}
        achievementsUnlocked: {type: array, items: {$ref: "#/components/schemas/Achievement"}}
        voided: {type: boolean, description: "Present if the question had been changed or taken out of play. The answer cost and earned nothing, and is compared with the question as it is now."}
    ModeStats:
      type: object
      additionalProperties: false
      required: [mode, gamesPlayed, gamesWon, winRate, bestStreak, currentStreak, avgDeviation]
      properties:
        mode: {$ref: "#/components/schemas/VersusMode"}
        gamesPlayed: {type: integer}
        gamesWon: {type: integer}
        winRate: {type: number, description: "In percent, cut to one decimal"}
        bestStreak: {type: integer, description: Within one game}
        currentStreak: {type: integer, description: Games won in a row}
        avgDeviation: {type: number, nullable: true, description: Only in PRECISION and PRECISION_DUEL}
    PlayedGame:
      type: object
      additionalProperties: false
      required: [id, mode, result, score, rounds, bestStreak, avgDeviation, opponent, eloDelta, finishedAt]
      properties:
        id: {type: string, description: Of the session or the match}
        mode: {$ref: "#/components/schemas/VersusMode"}
        result: {type: string, enum: [WIN, LOSS, DRAW]}
        score: {type: integer}
        rounds: {type: integer}
        bestStreak: {type: integer}
        avgDeviation: {type: number, nullable: true, description: Only in PRECISION and PRECISION_DUEL}
        opponent: {nullable: true, allOf: [{$ref: "#/components/schemas/VersusUser"}]}
        eloDelta: {type: integer, nullable: true, description: Null unless the game was rated}
        finishedAt: {type: string, format: date-time}
    VersusRank:
      type: object
      additionalProperties: false
      required: [position, user, value, gamesPlayed, gamesWon]
      properties:
        position: {type: integer, nullable: true, description: Null while unranked}
        user: {$ref: "#/components/schemas/VersusUser"}
        value: {type: integer, nullable: true, description: "The best score, or the Elo in a duel mode"}
        gamesPlayed: {type: integer}
        gamesWon: {type: integer}
    Achievement:
      type: object
      additionalProperties: false
      required: [id, key, name, description, iconKey, category, unlocked, unlockedAt]
      properties:
        id: {type: string}
        key: {type: string}
        name: {type: string, description: "??? while locked"}
        description: {type: string, description: "??? while locked"}
        iconKey: {type: string, description: lock while locked}
        category: {type: string}
        unlocked: {type: boolean}
        unlockedAt: {type: string, format: date-time, nullable: true}
    DuelMode: {type: string, enum: [BINARY_DUEL, PRECISION_DUEL, SABOTAGE]}
    DuelModeName: {type: string, description: "BINARY_DUEL, PRECISION_DUEL or SABOTAGE, in any case", example: SABOTAGE}
    QueueStanding:
      type: object
      additionalProperties: false
      required: [status, mode, matchId]
      properties:
        status: {type: string, enum: [QUEUED, MATCHED]}
        mode: {$ref: "#/components/schemas/DuelMode"}
        matchId: {type: string, nullable: true}
    MatchPlayer:
      type: object
      additionalProperties: false
      required: [user, ready, connected, answered, lives, score]
      properties:
        user: {$ref: "#/components/schemas/VersusUser"}
        ready: {type: boolean}
        connected: {type: boolean, description: "Subscribed to /topic/match/{matchId}"}
        answered: {type: boolean, description: In the open round}
        lives: {type: integer, minimum: 0}
        score: {type: integer}
    Match:
      type: object
      additionalProperties: false
      required: [matchId, mode, status, rated, roomCode, round, question, deadline, serverNow, players, winner]
      properties:
        matchId: {type: string}
        mode: {$ref: "#/components/schemas/DuelMode"}
        status: {type: string, enum: [WAITING, IN_PROGRESS, FINISHED, CANCELLED]}
        rated: {type: boolean}
        roomCode: {type: string, nullable: true}
        round: {type: integer, description: "The open round, or else the last closed one; 0 before the start"}
        question: {nullable: true, description: Of the open round, allOf: [{$ref: "#/components/schemas/Question"}]}
        deadline: {type: string, format: date-time, nullable: true, description: When the match moves on by itself}
        serverNow: {type: string, format: date-time}
        players: {type: array, minItems: 1, maxItems: 2, items: {$ref: "#/components/schemas/MatchPlayer"}}
        winner: {type: string, nullable: true, description: A user id}
    QuestionType: {type: string, enum: [BINARY, NUMERIC]}
    QuestionStatus: {type: string, enum: [PENDING_REVIEW, ACTIVE, FLAGGED, INACTIVE]}
    Question:
      type: object
      additionalProperties: false
      required: [id, type, text, category, scrapedAt]
      properties:
        id: {type: string, format: uuid}
        type: {$ref: "#/components/schemas/QuestionType"}
        text: {type: string}
        category: {type: string}
        options:
          description: Of a BINARY question, shuffled
          type: array
          minItems: 2
          maxItems: 2
          items:
            type: object
            additionalProperties: false
            required: [id, text]
            properties: {id: {type: string, format: uuid}, text: {type: string}}
        unit: {type: string, description: Of a NUMERIC question; it may be empty}
        scale: {type: integer, enum: [1, 1000000], description: It labels the input box. Values are always sent in full.}
        scrapedAt: {type: string, format: date-time, description: When it entered the bank}
    QuestionSource:
      description: Where an answer comes from. Any part may be empty.
      type: object
      required: [name, url, license, date, revision]
      properties:
        name: {type: string}
        url: {type: string}
        license: {type: string}
        date: {type: string, description: "A year, a month or a day: 2023, 2023-06 or 2023-06-27"}
        revision: {type: string}
    AnsweredQuestion:
      type: object
      required: [id, type, text, category, scrapedAt, status, source]
      properties:
        id: {type: string, format: uuid}
        type: {$ref: "#/components/schemas/QuestionType"}
        text: {type: string}
        category: {type: string}
        options:
          type: array
          items:
            type: object
            required: [id, text, correct]
            properties: {id: {type: string, format: uuid}, text: {type: string}, correct: {type: boolean}}
        correctValue: {type: number}
        unit: {type: string}
        scale: {type: integer, enum: [1, 1000000]}
        scrapedAt: {type: string, format: date-time}
        status: {$ref: "#/components/schemas/QuestionStatus"}
        source: {$ref: "#/components/schemas/QuestionSource"}
    QuestionEdit:
      description: What is left out, or null, stays as it is.
      type: object
      nullable: true
      properties:
        text: {type: string, nullable: true, maxLength: 300}
        category: {type: string, nullable: true, maxLength: 40}
        unit: {type: string, nullable: true, maxLength: 40}
        scale: {type: integer, nullable: true, description: '1 or 1000000. The unit begins with "millones" exactly when it is 1000000, and setting either adjusts the other.'}
        correctValue: {nullable: true, description: "A number in full, or a string as a player would type it"}
        options:
          type: array
          nullable: true
          minItems: 2
          maxItems: 2
          items:
            type: object
            required: [text]
            properties: {text: {type: string, maxLength: 150}, correct: {type: boolean}}
    QuestionUpdate:
      allOf:
        - {$ref: "#/components/schemas/QuestionEdit"}
        - {type: object, properties: {status: {type: string, nullable: true, enum: [PENDING_REVIEW, ACTIVE, FLAGGED, INACTIVE, null]}}}
    QuestionSwitch:
      type: object
      required: [status]
      properties: {status: {type: string, enum: [ACTIVE, INACTIVE]}}
    SwitchedQuestion:
      type: object
      required: [id, status]
      properties: {id: {type: string, format: uuid}, status: {type: string, enum: [ACTIVE, INACTIVE]}}
    ReportReason: {type: string, enum: [WRONG_ANSWER, OUTDATED, OFFENSIVE, OTHER]}
    ReportStatus: {type: string, enum: [PENDING, RESOLVED, DISMISSED]}
    NewReport:
      type: object
      required: [reason]
      properties:
        reason: {$ref: "#/components/schemas/ReportReason"}
        comment: {type: string, nullable: true, maxLength: 500}
    ReportResolution:
      type: object
      required: [action]
      properties:
        action: {type: string, enum: [DISMISS, EDIT_QUESTION, DELETE_QUESTION]}
        question: {$ref: "#/components/schemas/QuestionEdit"}
    Report:
      type: object
      additionalProperties: false
      required: [id, questionId, questionText, questionType, questionCategory, reason, comment, status, createdAt, resolvedBy, resolvedAt, action]
      properties:
        id: {type: string, format: uuid}
        questionId: {type: string, format: uuid}
        questionText: {type: string}
        questionType: {$ref: "#/components/schemas/QuestionType"}
        questionCategory: {type: string}
        reason: {$ref: "#/components/schemas/ReportReason"}
        comment: {type: string, nullable: true}
        status: {$ref: "#/components/schemas/ReportStatus"}
        createdAt: {type: string, format: date-time}
        resolvedBy: {type: string, format: uuid, nullable: true, description: The moderator's id}
        resolvedAt: {type: string, format: date-time, nullable: true}
        action: {type: string, nullable: true, enum: [DISMISS, EDIT_QUESTION, DELETE_QUESTION, null]}
    SpiderRun:
      type: object
      nullable: true
      required: [id, startedAt, finishedAt, questionsInserted, errors, failed, message]
      properties:
        id: {type: string, format: uuid}
        startedAt: {type: string, format: date-time}
        finishedAt: {type: string, format: date-time, nullable: true}
        questionsInserted: {type: integer, description: They wait for review}
        errors: {type: integer, description: "Rows that could not be read, and 1 for a failure"}
        failed: {type: boolean, description: A run that fails adds nothing}
        message: {type: string, description: "Its progress, and then its outcome or why it failed"}
    Spider:
      type: object
      required: [id, name, targetUrl, status, lastRunAt, lastRun]
      properties:
        id: {type: string, format: uuid}
        name: {type: string}
        targetUrl: {type: string, description: The first of its pages}
        status: {type: string, enum: [IDLE, RUNNING, FAILED]}
        lastRunAt: {type: string, format: date-time, nullable: true}
        lastRun: {$ref: "#/components/schemas/SpiderRun"}
    CampAreaKey: {type: string, enum: [mine.cavern, lagoon.shore, fight.arena, farm.field]}
    CampMob: {type: string, enum: [slime, goblin, cangrejo, orco, trol]}
    CampRun:
      type: object
      properties:
        nivel: {type: integer, minimum: 1, maximum: 3, default: 1, nullable: true}
    CampWeapon:
      type: object
      properties:
        key: {type: string, nullable: true}
    CampPurchase:
      type: object
      required: [key]
      properties:
        key: {type: string, description: "An item's key, or its Spanish name."}
    CampSale:
      type: object
      properties:
        key: {type: string, nullable: true}
        qty: {type: integer, minimum: 1, nullable: true}
    CampStack:
      type: object
      additionalProperties: false
      required: [key, qty]
      properties:
        key: {type: string}
        qty: {type: integer, minimum: 1}
    CampPlayer:
      type: object
      additionalProperties: false
      required: [id, name]
      properties:
        id: {type: string}
        name: {type: string}
    CampToolUse:
      type: object
      additionalProperties: false
      required: [key, durabilityDelta, remaining, max, brokenInstance, broken, instancesRemaining, toolSource]
      properties:
        key: {type: string}
        durabilityDelta: {type: integer, minimum: 0, description: "Points really lost."}
        remaining: {type: integer, minimum: 0}
        max: {type: integer, minimum: 0}
        brokenInstance: {type: boolean, description: "This copy broke."}
        broken: {type: boolean, description: "It broke, and none is left."}
        instancesRemaining: {type: integer, minimum: 0}
        toolSource: {type: string, enum: [auto, equipped]}
        unbreakable: {type: boolean, description: "Present while its wear is switched off."}
    CampCombat:
      type: object
      description: "The totals count only HP really removed."
      additionalProperties: false
      required: [mobs, defeated, dealt, taken]
      properties:
        mobs: {type: array, items: {$ref: "#/components/schemas/CampMob"}}
        defeated: {type: integer, minimum: 0}
        dealt: {type: integer, minimum: 0}
        taken: {type: integer, minimum: 0}
    CampPenalty:
      type: object
      additionalProperties: false
      required: [coinsLost, fatigueUntil]
      properties:
        coinsLost: {type: integer, minimum: 0}
        fatigueUntil: {type: string, format: date-time}
    CampRewards:
      type: object
      additionalProperties: false
      required: [coins, items]
      properties:
        coins: {type: integer, minimum: 0}
        items: {type: array, items: {$ref: "#/components/schemas/CampStack"}}
    CampResult:
      type: object
      description: "tool is the activity's own; secondTool the watering can; weaponTool the equipped sword, if it only defended. attacks are those the player had not been told of."
      additionalProperties: false
      required: [area, level, outcome, rewards, hp, maxHp, readyAt]
      properties:
        area: {$ref: "#/components/schemas/CampAreaKey"}
        level: {type: integer, minimum: 1, maximum: 3}
        outcome: {type: string, enum: [win, defeat, planted, harvested]}
        tool: {$ref: "#/components/schemas/CampToolUse"}
        secondTool: {$ref: "#/components/schemas/CampToolUse"}
        weaponTool: {$ref: "#/components/schemas/CampToolUse"}
        rewards: {$ref: "#/components/schemas/CampRewards"}
        combat: {$ref: "#/components/schemas/CampCombat"}
        hp: {type: integer, minimum: 0}
        maxHp: {type: integer, minimum: 0}
        penalty: {$ref: "#/components/schemas/CampPenalty"}
        readyAt: {type: string, format: date-time, description: "When the cooldown ends, or the crop is ripe."}
        ambushAt: {type: string, format: date-time, description: "A mob has followed the player, and attacks then."}
        attacks: {type: array, items: {$ref: "#/components/schemas/CampReport"}}
    CampReport:
      type: object
      description: "How an attack went. A player is told once, of 5 at most in one reply."
      additionalProperties: false
      required: [at, outcome, combat, hp, maxHp]
      properties:
        at: {type: string, format: date-time}
        outcome: {type: string, enum: [win, defeat]}
        weaponTool: {$ref: "#/components/schemas/CampToolUse"}
        combat: {$ref: "#/components/schemas/CampCombat"}
        hp: {type: integer, minimum: 0}
        maxHp: {type: integer, minimum: 0}
        penalty: {$ref: "#/components/schemas/CampPenalty"}
    CampTool:
      type: object
      description: "A price is null if the shop will not make that trade."
      additionalProperties: false
      required: [id, key, remaining, max, mutated, usesLeft, sellsFor, repairCost, mutationCost]
      properties:
        id: {type: integer, minimum: 0, description: "The copy's number within this camp."}
        key: {type: string}
        remaining: {type: integer, minimum: 1}
        max: {type: integer, minimum: 0}
        mutated: {type: boolean}
        usesLeft: {type: integer, minimum: 0, nullable: true, description: "As a run's own tool. Null while it does not wear."}
        sellsFor: {type: integer, minimum: 0, nullable: true}
        repairCost: {type: integer, minimum: 0, nullable: true}
        mutationCost: {type: integer, minimum: 0, nullable: true}
    CampArea:
      type: object
      additionalProperties: false
      required: [area, openLevel, wins, readyAt]
      properties:
        area: {$ref: "#/components/schemas/CampAreaKey"}
        openLevel: {type: integer, minimum: 1, maximum: 3}
        wins: {type: array, items: {type: integer}, description: "At each level. On the farm, harvests."}
        readyAt: {type: string, format: date-time, nullable: true, description: "Null outside the cooldown."}
    Camp:
      type: object
      additionalProperties: false
      required: [coins, hp, maxHp, fatigueUntil, weapon, tools, items, upgrades, areas, plot, canBorrow, pendingAttacks, attacks]
      properties:
        coins: {type: integer, minimum: 0}
        hp: {type: integer, minimum: 1}
        maxHp: {type: integer, minimum: 0}
        fatigueUntil: {type: string, format: date-time, nullable: true}
        weapon: {type: string, nullable: true}
        tools: {type: array, items: {$ref: "#/components/schemas/CampTool"}}
        items: {type: array, items: {$ref: "#/components/schemas/CampStack"}}
        upgrades: {type: array, items: {type: string}}
        areas: {type: array, items: {$ref: "#/components/schemas/CampArea"}}
        plot:
          type: object
          nullable: true
          required: [level, crop, readyAt]
          properties: {level: {type: integer}, crop: {type: string}, readyAt: {type: string, format: date-time}}
        canBorrow: {type: boolean}
        pendingAttacks:
          type: array
          items: {type: object, required: [mob, dueAt], properties: {mob: {$ref: "#/components/schemas/CampMob"}, dueAt: {type: string, format: date-time}}}
        attacks: {type: array, items: {$ref: "#/components/schemas/CampReport"}}
    CampItem:
      type: object
      additionalProperties: false
      required: [key, name, kind]
      properties:
        key: {type: string}
        name: {type: string}
        kind: {type: string, enum: [pickaxe, rod, sword, hoe, watering_can, upgrade, good]}
        price: {type: integer, minimum: 0, description: "Absent if the shop does not sell it."}
        sellsFor: {type: integer, minimum: 0, description: "What the shop pays for a good."}
        damage: {type: integer, minimum: 0}
        defence: {type: integer, minimum: 0}
        extraHp: {type: integer, minimum: 0}
        tool:
          type: object
          required: [tier, max, perUse, enabled]
          properties: {tier: {type: integer}, max: {type: integer}, perUse: {type: integer}, enabled: {type: boolean}}
    CampReceipt:
      type: object
      additionalProperties: false
      required: [deal, items, coinsDelta, coins, message]
      properties:
        deal: {type: string, enum: [bought, borrowed, soldTool, soldGoods, repaired, mutated]}
        items: {type: array, items: {$ref: "#/components/schemas/CampStack"}}
        toolId: {type: integer, minimum: 0}
        coinsDelta: {type: integer}
        coins: {type: integer, minimum: 0, description: "After the trade."}
        message: {type: string}
    CampLedgerEntry:
      type: object
      additionalProperties: false
      required: [at, reason, coinsDelta, coins, area, level, attackId, items, message]
      properties:
        at: {type: string, format: date-time}
        reason: {type: string, description: "opening, starter, reward, defeat, adjustment, or the deal of a trade."}
        coinsDelta: {type: integer}
        coins: {type: integer, description: "Afterwards."}
        area: {type: string, nullable: true}
        level: {type: integer, minimum: 1, maximum: 3, nullable: true}
        attackId: {type: integer, minimum: 0, nullable: true}
        items: {type: array, items: {$ref: "#/components/schemas/CampStack"}}
        message: {type: string}
    CampBreak:
      type: object
      additionalProperties: false
      required: [at, player, key, toolId, usage, area, level, attackId, mutated, instancesRemaining]
      properties:
        at: {type: string, format: date-time}
        player: {$ref: "#/components/schemas/CampPlayer"}
        key: {type: string}
        toolId: {type: integer, minimum: 0}
        usage: {type: string, enum: [gather, combat, farming]}
        area: {type: string, nullable: true}
        level: {type: integer, minimum: 1, maximum: 3, nullable: true}
        attackId: {type: integer, minimum: 0, nullable: true}
        mutated: {type: boolean}
        instancesRemaining: {type: integer, minimum: 0}
    CampWear:
      type: object
      required: [key]
      properties:
        key: {type: string}
        perUse: {type: integer, minimum: 1, maximum: 100, nullable: true}
        enabled: {type: boolean, nullable: true, description: "If false, the tool never wears or breaks."}
    CampTuning:
      type: object
      properties:
        farmingFactor: {type: integer, minimum: 10, maximum: 200, nullable: true, description: "Percent."}
        tools: {type: array, items: {$ref: "#/components/schemas/CampWear"}, nullable: true}
    CampAttackOrder:
      type: object
      required: [player, mob]
      properties:
        player: {type: string, description: "An account id, a Discord id or an email address."}
        mob: {$ref: "#/components/schemas/CampMob"}
        minutes: {type: integer, minimum: 0, maximum: 10080, default: 0, nullable: true, description: "From now."}
    CampAttack:
      type: object
      additionalProperties: false
      required: [id, player, mob, dueAt, state, seen]
      properties:
        id: {type: integer, minimum: 0}
        player: {$ref: "#/components/schemas/CampPlayer"}
        mob: {$ref: "#/components/schemas/CampMob"}
        dueAt: {type: string, format: date-time}
        state: {type: string, enum: [pending, done, cancelled]}
        result: {$ref: "#/components/schemas/CampReport"}
        seen: {type: boolean, description: "The player has been told how it went."}
