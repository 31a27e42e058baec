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
