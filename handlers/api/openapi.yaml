openapi: "3.0.3"
info:
  title: Mea Culpa
  version: "1"
  description: |
    Expeditions, for bots and clients. Every route but /auth needs a DM's or an admin's access token.

    Unknown fields are ignored, null in an optional field counts as absent, and no body is an empty object.
    Lists are whole and never null. Replies may gain fields; none is removed or changes meaning.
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
      description: "409 if the user is in already. 400 for someone else's character."
      parameters: [{$ref: "#/components/parameters/id"}, {$ref: "#/components/parameters/idempotencyKey"}]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [usuario_id, personaje_id]
              properties: {usuario_id: {$ref: "#/components/schemas/DiscordId"}, personaje_id: {type: integer}}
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
        oro_total_expedicion: {type: integer}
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
