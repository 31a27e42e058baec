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
