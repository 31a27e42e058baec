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
              required: [refreshToken]
              properties:
                refreshToken: {type: string}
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
      description: "It is anonymised for good, and its sessions end. 409 for the last admin."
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
      description: "An upload is a PNG or a JPEG of at most 2 MB and 16 megapixels. Its middle square is kept, at 256 × 256."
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
