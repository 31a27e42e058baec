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
