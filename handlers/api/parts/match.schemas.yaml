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
